//! The options that decide how pages look.

use super::page_metrics::Sizes;
use super::paper::Paper;

#[derive(Clone)]
pub struct Settings {
    pub paper: Paper,
    pub per_page: usize,
    pub is_book: bool,
    pub title: String,
    pub author: String,
    pub has_answers: bool,
    pub has_marks: bool,
    pub sizes: Sizes,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            per_page: 1,
            is_book: false,
            title: String::new(),
            author: String::new(),
            has_answers: true,
            has_marks: false,
            sizes: Sizes::USUAL,
        }
    }
}
