//! What a print-on-demand paperback can be. The figures are those of Amazon's KDP.

use std::ops::RangeInclusive;

use super::paper::{INCH, Paper};

/// The most pages that each inner margin, in inches, is enough for.
pub const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
/// Large or cream pages allow fewer.
pub const BINDABLE_PAGES: RangeInclusive<usize> = 24..=828;
/// The widths, then the heights, in inches.
pub const TRIM_SIZES: [RangeInclusive<f32>; 2] = [4.0..=8.5, 6.0..=11.69];

/// The paper that a book is printed on. It decides how thick the book is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stock {
    /// 0.002252 inches a page.
    #[default]
    White,
    /// 0.0025 inches a page.
    Cream,
}

impl Stock {
    /// The width of the spine, in points.
    pub(crate) fn spine(self, pages: usize) -> f32 {
        let page = match self {
            Self::White => 0.002_252,
            Self::Cream => 0.0025,
        };
        pages as f32 * page * INCH
    }
}

/// To a hundredth, as printers list their sizes.
fn inches(paper: Paper) -> [f32; 2] {
    paper.points().map(|side| (side / INCH * 100.0).round() / 100.0)
}

pub fn is_trim_size(paper: Paper) -> bool {
    TRIM_SIZES.iter().zip(inches(paper)).all(|(sides, side)| sides.contains(&side))
}

/// A size between two of KDP's has the limit of the wider.
pub fn most_pages(paper: Paper, stock: Stock) -> usize {
    let [white, cream] = match inches(paper) {
        [width, _] if width > 8.27 => [590, 550],
        [width, height] if width > 8.0 && height > 8.25 => [780, 730],
        [width, _] if width > 8.0 => [800, 750],
        _ => [828, 776],
    };
    if stock == Stock::Cream { cream } else { white }
}
