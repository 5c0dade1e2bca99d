//! Cuts a cell out of the picture, as the networks were trained to see it.
//!
//! `training/camera.py` does the same to the cells that it renders.

use crate::plane::Pyramid;
use crate::point::Quad;
use crate::statistics::select;

/// This share of a cell is included on each side of it.
pub const MARGIN: f32 = 1.0 / 16.0;
/// Ink with less than this share of the grid's usual contrast is not made any stronger.
const LEAST_CONTRAST: f32 = 0.3;

/// A square of brightness.
pub struct Patch {
    pixels: Vec<f32>,
    background: f32,
    /// How far the ink is from the background: below 0 for dark ink.
    pub contrast: f32,
}

impl Patch {
    pub fn cut(brightness: &Pyramid, cell: &Quad, side: usize) -> Self {
        let quad = cell.widened(MARGIN);
        let plane = brightness.plane_for(quad.side(), 1.25 * side as f32);
        let step = 1.0 / side as f32;
        let mut pixels = vec![0.0; side * side];
        for half_row in 0..2 * side {
            let y = (half_row as f32 + 0.5) * step / 2.0;
            let (left, right) = (quad.at(0.0, y), quad.at(1.0, y));
            for (x, pixel) in pixels[half_row / 2 * side..][..side].iter_mut().enumerate() {
                let sample =
                    |part: f32| plane.sample(left.towards(right, (x as f32 + part) * step));
                *pixel += (sample(0.25) + sample(0.75)) / 4.0;
            }
        }

        let inner = side * 3 / 16..side - side * 3 / 16;
        let rows = inner.clone().map(|y| &pixels[y * side..][inner.clone()]);
        let mut middle: Vec<f32> = rows.flatten().copied().collect();
        let (count, tail) = (middle.len(), middle.len() / 100);
        let background = select(&mut middle, count / 2);
        let dark = select(&mut middle, tail) - background;
        let light = select(&mut middle, count - 1 - tail) - background;
        Self { pixels, background, contrast: if light > -dark { light } else { dark } }
    }

    /// The pixels, with paper as 0 and ink as about 1.
    pub fn normalised(&self, usual_contrast: f32) -> Vec<f32> {
        let size = self.contrast.abs().max(LEAST_CONTRAST * usual_contrast).max(4.0);
        let scale = size.copysign(self.contrast).recip();
        self.pixels.iter().map(|it| ((it - self.background) * scale).clamp(-1.5, 1.5)).collect()
    }
}
