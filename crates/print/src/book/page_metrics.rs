//! Type sizes and margins, in points. The limits are those in print-on-demand publishers' guides.

use super::paper::{INCH, Paper};
use crate::draw::Limits;

/// From one line of text to the next, as a multiple of its size.
pub const LEADING: f32 = 1.35;
pub const TITLE_LEADING: f32 = 1.18;

#[derive(Clone, Copy)]
pub struct Sizes {
    pub limits: Limits,
    pub heading: f32,
    /// A puzzle's number, and running text.
    pub body: f32,
    /// A variant's rules, page numbers and references.
    pub note: f32,
    /// Text is so large that it may stand beside a grid, to leave that the height of its room.
    pub is_large: bool,
}

impl Sizes {
    pub const USUAL: Self = Self {
        limits: Limits { line: 0.75, text: 7.0, digit: 7.0 },
        heading: 17.0,
        body: 11.0,
        note: 8.0,
        is_large: false,
    };
    pub const LARGE: Self = Self {
        limits: Limits { line: 1.0, text: 12.0, digit: 16.0 },
        heading: 22.0,
        body: 18.0,
        note: 16.0,
        is_large: true,
    };
}

/// The part of a page that is printed on, page number and running head included.
#[derive(Clone, Copy)]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    outer: f32,
    inner: f32,
}

impl Frame {
    /// `gutter` is the least inner margin of a bound book, in inches.
    pub fn new(paper: Paper, gutter: Option<f32>) -> Self {
        let [width, height] = paper.points();
        let outer = (width.min(height) / 12.0).clamp(0.3 * INCH, 0.7 * INCH);
        // An eighth more, so that a pencil can reach the innermost cells.
        let inner = gutter.map_or(outer, |gutter| outer.max(gutter * INCH) + INCH / 8.0);
        Self { width: width - outer - inner, height: height - 2.0 * outer, outer, inner }
    }

    /// Its top left corner on a page. Odd pages are on the right, so they are bound on their left.
    pub fn corner(&self, page: usize) -> [f32; 2] {
        [if page % 2 == 1 { self.inner } else { self.outer }, self.outer]
    }
}
