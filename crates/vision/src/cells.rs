//! What the networks see in each cell, before the rules have any say.

use crate::Picture;
use crate::glyph::{self, Size};
use crate::locate::Mesh;
use crate::network::{CELLS, MARKS};
use crate::patch::Patch;
use crate::point::Quad;
use crate::statistics::{argmax, mean, normalise, quantile, sigmoid};

/// The cell network's outputs. The first ten are a blank and the digits.
const ONLY_MARKS: usize = 10;
const FOREIGN: usize = 11;
const WRITTEN: usize = 12;
const UPRIGHT: usize = 13;
const CAGED: usize = 14;

/// A cell that is less certain than this is cut out again, shifted and resized a little.
const CERTAIN: f32 = 0.999;
/// Steps right and down, and the margin, in cells.
const SECOND_LOOKS: [(f32, f32, f32); 4] =
    [(0.04, 0.03, 0.0), (-0.04, -0.03, 0.0), (0.02, -0.03, 0.05), (-0.02, 0.03, -0.04)];

/// One cell's probabilities.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// Of no large digit, and of each digit from 1 to 9. They add up to 1.
    pub digits: [f32; 10],
    /// Of pencil marks and no large digit.
    pub marks: f32,
    /// Of something that no Sudoku has, such as a letter.
    pub foreign: f32,
    /// Of a cage's outline.
    pub caged: f32,
    /// The log-odds that its digit is handwritten.
    pub written: f32,
    /// What was looked at: the cell, or its middle if its digit is small.
    pub view: Quad,
}

impl Sighting {
    /// The likeliest large digit, or 0.
    pub fn digit(&self) -> usize {
        argmax(self.digits)
    }
}

/// Shows the cells of one grid to the networks.
pub struct CellReader<'a> {
    picture: &'a Picture,
    /// The contrast of a typical digit in this grid.
    usual_contrast: f32,
    /// The grid the right way up.
    pub mesh: Mesh,
}

impl<'a> CellReader<'a> {
    pub fn new(picture: &'a Picture, mesh: &Mesh) -> Self {
        let contrast = |cell| Patch::cut(&picture.brightness, &cell, CELLS.side).contrast.abs();
        let contrasts: Vec<f32> = mesh.cells().map(contrast).collect();
        let usual_contrast = quantile(contrasts.iter().copied(), 0.9);
        let mut reader = Self { picture, usual_contrast, mesh: mesh.clone() };
        reader.mesh = reader.upright(&contrasts);
        reader
    }

    fn outputs(&self, cell: &Quad) -> [f32; 16] {
        let patch = Patch::cut(&self.picture.brightness, cell, CELLS.side);
        CELLS.run(patch.normalised(self.usual_contrast))
    }

    /// The turn or mirror image in which the digits stand upright. If none do, the picture's own.
    fn upright(&self, contrasts: &[f32]) -> Mesh {
        /// The log-likelihood by which one way must lead before the others are dropped.
        const LEAD: f32 = 14.0;
        const MOST_CELLS: usize = 24;
        let mirrored = self.mesh.transposed();
        let prior = |mesh: &Mesh| {
            let [a, b, _, d] = mesh.outline().0;
            (b - a).x / (b - a).length() + if (b - a).cross(d - a) > 0.0 { 0.0 } else { -4.0 }
        };
        let mut ways: Vec<(Mesh, f32)> =
            self.mesh.turns().chain(mirrored.turns()).map(|it| (it.clone(), prior(&it))).collect();
        let inked = self.mesh.cells().zip(contrasts).filter(|it| *it.1 > 0.5 * self.usual_contrast);
        let has_digit = |cell: &Quad| {
            let outputs = self.outputs(cell);
            ![0, ONLY_MARKS].contains(&argmax(outputs[..=FOREIGN].iter().copied()))
                || outputs[UPRIGHT] < -2.0
        };
        let mut votes = 0;
        for cell in inked.map(|it| it.0).filter(has_digit) {
            let look = |(mesh, _): &(Mesh, f32)| {
                self.outputs(&mesh.cells().find(|it| it.contains(cell.centre())).unwrap_or(cell))
            };
            let looks: Vec<[f32; 16]> = ways.iter().map(look).collect();
            // The network was not taught which way up pencil marks are.
            if mean(looks.iter().map(|it| classes(it)[ONLY_MARKS])) > 0.5 {
                continue;
            }
            for ((_, score), outputs) in ways.iter_mut().zip(looks) {
                *score += (sigmoid(outputs[UPRIGHT]) + 0.01).ln();
            }
            votes += 1;
            let best = ways.iter().map(|it| it.1).fold(f32::NEG_INFINITY, f32::max);
            ways.retain(|it| it.1 > best - LEAD);
            if ways.len() == 1 || votes == MOST_CELLS {
                break;
            }
        }
        ways.swap_remove(argmax(ways.iter().map(|it| it.1))).0
    }

    /// Every cell, in reading order.
    pub fn sightings(&self) -> Vec<Sighting> {
        self.mesh.cells().zip(self.sizes()).map(|(cell, size)| self.sighting(&cell, size)).collect()
    }

    fn sizes(&self) -> Vec<Size> {
        let height = |cell| glyph::height(&self.picture.brightness, &cell, self.usual_contrast);
        glyph::sizes(&self.mesh.cells().map(height).collect::<Vec<_>>())
    }

    fn sighting(&self, cell: &Quad, size: Size) -> Sighting {
        let cell = &if let Size::SmallDigit(margin) = size { cell.widened(-margin) } else { *cell };
        let first = self.outputs(cell);
        let mut looks = vec![first];
        if classes(&first).iter().all(|&it| it < CERTAIN) {
            let look = |(x, y, margin)| self.outputs(&cell.shifted(x, y).widened(margin));
            looks.extend(SECOND_LOOKS.map(look));
        }
        let outputs = std::array::from_fn(|at| mean(looks.iter().map(|look| look[at])));
        let mut classes = classes(&outputs);
        // A hand may write an entry as small as it likes.
        if size == Size::Mark && outputs[WRITTEN] < 0.0 {
            classes[ONLY_MARKS] += classes[1..=9].iter().sum::<f32>();
            classes[1..=9].fill(0.0);
        }
        let mut digits: [f32; 10] = std::array::from_fn(|at| classes[at]);
        digits[0] += classes[ONLY_MARKS];
        // What looks foreign could be anything.
        digits = digits.map(|it| it + classes[FOREIGN] / 10.0);
        Sighting {
            digits,
            marks: classes[ONLY_MARKS],
            foreign: classes[FOREIGN],
            caged: sigmoid(outputs[CAGED]),
            written: outputs[WRITTEN],
            view: *cell,
        }
    }

    /// For each digit from 1 to 9, the probability that the cell has it as a pencil mark.
    pub fn marks(&self, cell: &Quad) -> [f32; 9] {
        let look = |cell: &Quad| {
            let patch = Patch::cut(&self.picture.brightness, cell, MARKS.side);
            MARKS.run(patch.normalised(self.usual_contrast))
        };
        let mut looks = vec![look(cell)];
        if looks[0][..9].iter().any(|it| it.abs() < 4.0) {
            let again = |(x, y, margin): (f32, f32, f32)| {
                look(&cell.shifted(x / 3.0, y / 3.0).widened(margin / 2.0))
            };
            looks.extend(SECOND_LOOKS.map(again));
        }
        std::array::from_fn(|digit| sigmoid(mean(looks.iter().map(|look| look[digit]))))
    }
}

/// The probability of each class, by softmax.
fn classes(outputs: &[f32; 16]) -> [f32; FOREIGN + 1] {
    let greatest = outputs[..=FOREIGN].iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let mut classes = std::array::from_fn(|at| (outputs[at] - greatest).exp());
    normalise(&mut classes);
    classes
}
