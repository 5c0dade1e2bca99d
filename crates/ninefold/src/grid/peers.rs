//! Which cells see each other, and the candidates that this leaves.

use super::{Cell, Digit, DigitSet, Geometry, Puzzle};
use crate::sort::StableSort;

impl Geometry {
    /// For each of the [cells](Self::cells), the [positions](Self::position) of the others that
    /// cannot hold the same digit, in order.
    pub fn peers(&self) -> Vec<Vec<usize>> {
        let mut peers = vec![Vec::new(); self.cells().len()];
        self.each_distinct_group(|cells| {
            for at in self.positions(cells) {
                peers[at].extend(self.positions(cells).filter(|&other| other != at));
            }
        });
        for seen in &mut peers {
            seen.stable_sort();
            seen.dedup();
        }
        peers
    }

    /// Takes from each cell's `marks` the `digits` of the cell itself and of its peers.
    pub(crate) fn eliminate(&self, digits: &[u8], marks: &mut [DigitSet]) {
        self.each_distinct_group(|cells| {
            let seen: DigitSet =
                self.positions(cells).filter_map(|at| Digit::new(digits[at])).collect();
            for at in self.positions(cells) {
                marks[at] = marks[at] - seen;
            }
        });
    }

    /// Visits each house, and then each pair of cells that another rule keeps different.
    fn each_distinct_group(&self, mut visit: impl FnMut(&[Cell])) {
        for (_, cells) in self.houses() {
            visit(cells);
        }
        for pair in self.extra_peers() {
            visit(&pair);
        }
    }
}

impl Puzzle {
    /// Each cell's given, or else the digits that none of its peers is given.
    pub(crate) fn marks_by_elimination(&self) -> Vec<DigitSet> {
        let geometry = self.geometry();
        let givens = self.givens();
        let mut marks = vec![geometry.digits(); givens.len()];
        geometry.eliminate(givens, &mut marks);
        let cells = givens.iter().zip(marks);
        cells.map(|(&given, left)| Digit::new(given).map_or(left, DigitSet::from)).collect()
    }

    /// Each cell's marks, less the digits that its peers are given.
    pub(crate) fn marks_after_elimination(&self) -> Vec<DigitSet> {
        let cells = self.marks_by_elimination().into_iter().zip(self.all_marks());
        cells.map(|(left, marks)| left & marks).collect()
    }

    /// Whether pencil marks rule out a digit that elimination leaves.
    #[inline]
    pub(crate) fn marks_add_to_givens(&self) -> bool {
        if !self.has_marks() {
            return false;
        }
        let mut cells = self.marks_by_elimination().into_iter().zip(self.all_marks());
        cells.any(|(left, marks)| !(left - marks).is_empty())
    }

    /// The puzzle without its marks, if those only follow from its givens. Such marks would keep
    /// a given's eliminations in force after that given was removed.
    pub(crate) fn givens_alone(&self) -> Option<Self> {
        (!self.marks_add_to_givens()).then(|| Self::given_by(self.geometry(), self.givens()))
    }

    /// The [givens alone](Self::givens_alone) if the marks add nothing, and otherwise the puzzle itself.
    pub(crate) fn without_implied_marks(&self) -> Self {
        self.givens_alone().unwrap_or_else(|| self.clone())
    }
}
