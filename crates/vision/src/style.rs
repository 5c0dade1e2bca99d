//! How a cell looks apart from its shape: its colours, and the weight of its strokes.

use std::ops::Range;

use crate::Picture;
use crate::patch::Patch;
use crate::picture::{Colour, brightness_of};
use crate::point::Quad;
use crate::statistics::{mean, median};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub ink: Colour,
    pub paper: Colour,
    /// The width of the strokes, in cells.
    pub stroke: f32,
}

impl Style {
    pub fn measure(picture: &Picture, cell: &Quad) -> Self {
        const SAMPLES: usize = 32;
        let place = |at: usize| 0.17 + 0.66 * at as f32 / (SAMPLES - 1) as f32;
        let mut colours: Vec<[u8; 3]> = (0..SAMPLES * SAMPLES)
            .map(|at| picture.colour(cell.at(place(at % SAMPLES), place(at / SAMPLES))))
            .collect();
        // From the ink to the paper. A bold digit takes up nearly half of the samples.
        colours.sort_by_key(|&it| brightness_of(it));
        let [dark, middle, light] =
            [10, colours.len() / 2, colours.len() - 11].map(|at| brightness_of(colours[at]));
        if light - middle > middle - dark {
            colours.reverse();
        }
        let channel =
            |part: Range<usize>, at: usize| colours[part].iter().map(move |it| f32::from(it[at]));
        let ink = [0, 1, 2].map(|at| mean(channel(0..20, at)));
        let paper = [0, 1, 2].map(|at| median(channel(colours.len() / 3..colours.len(), at)));
        Self { ink, paper, stroke: stroke_width(picture, cell) }
    }

    /// The share of each colour that the ink lets through, which does not change with the light.
    pub fn tint(&self) -> Colour {
        [0, 1, 2].map(|at| 255.0 * (self.ink[at] + 8.0) / (self.paper[at] + 8.0))
    }

    /// Whether the ink is lighter than the paper.
    pub fn is_negative(&self) -> bool {
        mean(self.ink) > mean(self.paper)
    }

    /// How far the ink is from any grey.
    pub fn colourfulness(&self) -> f32 {
        distance(self.ink, [mean(self.ink); 3])
    }

    /// Whether this is how `plain` looks under a translucent highlight, which weakens the
    /// contrast in each colour alike.
    pub fn is_veiled(&self, plain: &Self) -> bool {
        let share = distance(self.ink, self.paper) / distance(plain.ink, plain.paper);
        let veiled = [0, 1, 2].map(|at| self.paper[at] + share * (plain.ink[at] - plain.paper[at]));
        (0.7..1.02).contains(&share) && distance(self.ink, veiled) < 12.0
    }

    /// Givens are set in the plainest and strongest ink. This is greater the more it is so.
    pub fn plainness(&self) -> f32 {
        distance(self.ink, self.paper) - 2.0 * self.colourfulness()
    }
}

pub fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|at| (a[at] - b[at]) * (a[at] - b[at])).sum::<f32>().sqrt()
}

/// Twice the ink's area over the length of its outline.
fn stroke_width(picture: &Picture, cell: &Quad) -> f32 {
    const SIDE: usize = 48;
    let ink = Patch::cut(&picture.brightness, cell, SIDE).normalised(0.0);
    let (mut area, mut outline) = (0.0, f32::EPSILON);
    for at in (8..SIDE - 8).flat_map(|y| (10..SIDE - 10).map(move |x| y * SIDE + x)) {
        let [here, right, below] = [at, at + 1, at + SIDE].map(|it| (ink[it] - 0.1).max(0.0));
        area += here;
        outline += ((right - here).powi(2) + (below - here).powi(2)).sqrt();
    }
    2.0 * area / outline / SIDE as f32
}
