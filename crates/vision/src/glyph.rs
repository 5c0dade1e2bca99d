//! Where the ink of a cell is, which tells small digits from pencil marks.
//!
//! Some apps set their digits no larger than others set their marks. One cell does not show which
//! it has, but the whole grid does.

use crate::patch::{MARGIN, Patch};
use crate::plane::Pyramid;
use crate::point::Quad;
use crate::statistics::median;

/// The cell network takes digits under this height, in cells, for marks now and then.
const SMALL: f32 = 0.35;
/// The height that it knows best.
const USUAL: f32 = 0.48;

/// The height, in cells, of one upright shape in the middle of a cell, if that is all its ink.
pub fn height(brightness: &Pyramid, cell: &Quad, usual_contrast: f32) -> Option<f32> {
    const SIDE: usize = 48;
    const INNER: std::ops::Range<usize> = 8..SIDE - 8;
    let ink = Patch::cut(brightness, cell, SIDE).normalised(usual_contrast);
    // The middle and the length of the ink, along one axis.
    let extent = |step: usize, across: usize| {
        let is_inked = |at: &usize| INNER.clone().any(|it| ink[at * step + it * across] > 0.45);
        let (first, last) = (INNER.clone().find(is_inked)?, INNER.clone().rfind(is_inked)?);
        let pixel = (1.0 + 2.0 * MARGIN) / SIDE as f32;
        Some(((first + last + 1) as f32 / 2.0 * pixel - MARGIN, (last + 1 - first) as f32 * pixel))
    };
    let ((x, width), (y, height)) = (extent(1, SIDE)?, extent(SIDE, 1)?);
    let is_central = (x - 0.5).abs() < 0.1 && (y - 0.5).abs() < 0.12;
    (is_central && width < 1.05 * height && height > 0.13).then_some(height)
}

/// How a shape compares with the grid's digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Ordinary,
    /// It is one of the grid's small digits. Cutting this margin off its cell makes it ordinary.
    SmallDigit(f32),
    /// It is much smaller than the grid's digits.
    Mark,
}

/// The size of what each cell has, from the [`height`] of each.
pub fn sizes(heights: &[Option<f32>]) -> Vec<Size> {
    let typical = median(heights.iter().flatten().copied());
    let size = |height: f32| match height / typical {
        0.8..1.25 if typical < SMALL => Size::SmallDigit((1.0 - typical / USUAL) / 2.0),
        ..0.65 if height < SMALL => Size::Mark,
        _ => Size::Ordinary,
    };
    let are_enough = heights.iter().flatten().count() * 8 >= heights.len();
    heights.iter().map(|it| it.filter(|_| are_enough).map_or(Size::Ordinary, size)).collect()
}
