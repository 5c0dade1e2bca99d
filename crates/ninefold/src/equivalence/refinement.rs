//! A canonical form for puzzles of any size whose rows and columns may be reordered.
//!
//! A puzzle is a list of entries, each a row, a column and a label. A label is a digit that the
//! cell may hold, or an extra house that it is in. The form comes from individualisation and
//! refinement, as in programs for graph isomorphism. Each row, column and label gets a colour, a
//! hash of its entries' colours, until no more of them are told apart. Where lines still look alike,
//! each in turn is singled out. Once all differ, their colours put them in order.
//!
//! No choice depends on where a line stands, so equivalent puzzles end in the same form. The form is
//! the reordered puzzle itself, so a collision of colours could never make two others equal.

use std::ops::Range;

use super::Fingerprint;
use crate::random::Random;
use crate::sort::StableSort;
use crate::{Geometry, HouseKind, Puzzle, Shape};

/// The most times that one line is singled out. A full Latin square of size 25 takes about 16,000.
/// More are needed only where a puzzle has thousands of symmetries.
const MOST_BRANCHES: usize = 40_000;

/// A colour for each row, then each column, and then each label.
type Colours = Vec<u64>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Label {
    Digit,
    /// It marks the cells that may hold no digit at all.
    NoDigit,
    Diagonal,
    Window,
    DisjointGroup,
}

struct Graph {
    size: usize,
    /// How many rows a band has, and how many columns a stack has. Without boxes, both are 1.
    box_sides: [usize; 2],
    labels: Vec<Label>,
    /// The row, column and label of each entry, as indexes into [`Colours`].
    entries: Vec<[usize; 3]>,
    /// For each row and column, whether it has an entry. The order of the others does not matter.
    is_used: Vec<bool>,
}

/// A digest that the puzzle shares with exactly those that it becomes when it is transposed, its
/// lines are reordered and its digits renamed. Its only rules must be whole sets of extra houses.
/// It is `None` for a puzzle with too many symmetries, and then for all its equivalents too.
pub(super) fn fingerprint(puzzle: &Puzzle) -> Option<Fingerprint> {
    let graphs = [false, true].map(|transposes| Graph::new(puzzle, transposes));
    let upright = graphs.iter().filter(|graph| graph.box_sides.is_sorted());
    let digests: Option<Vec<Fingerprint>> = upright.map(Graph::fingerprint).collect();
    digests?.into_iter().min()
}

/// A hash of two numbers, in which their order counts.
fn mix(first: u64, second: u64) -> u64 {
    Random::new(first.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ second).next()
}

/// A hash of some colours, whatever their order.
fn total(colours: &[u64]) -> u64 {
    colours.iter().fold(0, |sum, &colour| sum.wrapping_add(colour))
}

fn count_different(colours: &[u64]) -> usize {
    let mut colours = colours.to_vec();
    colours.stable_sort();
    colours.dedup();
    colours.len()
}

/// Each label of the puzzle, with the positions of its cells.
fn labelled_cells(puzzle: &Puzzle) -> Vec<(Label, Vec<usize>)> {
    let geometry: &Geometry = puzzle.geometry();
    let marks = puzzle.all_marks();
    let narrowed = || (0..marks.len()).filter(|&at| marks[at] != geometry.digits());
    let mut labels =
        vec![(Label::NoDigit, narrowed().filter(|&at| marks[at].is_empty()).collect())];
    for digit in geometry.digits().iter() {
        labels.push((Label::Digit, narrowed().filter(|&at| marks[at].contains(digit)).collect()));
    }
    for (house, cells) in geometry.houses() {
        let label = match house.kind() {
            HouseKind::Diagonal => Label::Diagonal,
            HouseKind::Window => Label::Window,
            HouseKind::DisjointGroup => Label::DisjointGroup,
            _ => continue,
        };
        labels.push((label, geometry.positions(cells).collect()));
    }
    labels
}

impl Graph {
    fn new(puzzle: &Puzzle, transposes: bool) -> Self {
        let size = usize::from(puzzle.geometry().order());
        let oriented = |[a, b]: [usize; 2]| if transposes { [b, a] } else { [a, b] };
        let box_sides = match puzzle.geometry().shape() {
            Shape::Boxes { height, width } => oriented([height.into(), width.into()]),
            _ => [1, 1],
        };
        let is_used = vec![false; 2 * size];
        let mut graph = Self { size, box_sides, labels: Vec::new(), entries: Vec::new(), is_used };
        for (label, positions) in labelled_cells(puzzle) {
            for at in positions {
                let [row, column] = oriented([at / size, at % size]);
                graph.entries.push([row, size + column, 2 * size + graph.labels.len()]);
                graph.is_used[row] = true;
                graph.is_used[size + column] = true;
            }
            graph.labels.push(label);
        }
        graph
    }

    /// The rows for the `side` 0, and the columns for 1.
    fn lines(&self, side: usize) -> Range<usize> {
        side * self.size..(side + 1) * self.size
    }

    /// The bands for the `side` 0, and the stacks for 1.
    fn bands(&self, side: usize) -> impl Iterator<Item = Range<usize>> {
        let width = self.box_sides[side];
        self.lines(side).step_by(width).map(move |first| first..first + width)
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        let lines = (0..2 * self.size).map(|line| (line / self.size) as u64);
        let start = lines.chain(self.labels.iter().map(|&label| 2 + label as u64));
        let mut level = vec![self.refined(start.collect())];
        let mut best: Option<Fingerprint> = None;
        let mut branches = 0;
        for depth in 0..=2 * self.size {
            let mut next: Vec<Colours> = Vec::new();
            for colours in level {
                let alike = self.lines_to_tell_apart(&colours, depth);
                if alike.is_empty() {
                    best = best.into_iter().chain([self.form(&colours)]).min();
                }
                branches += alike.len();
                if branches > MOST_BRANCHES {
                    return None;
                }
                for line in alike {
                    let mut branch = colours.clone();
                    branch[line] = mix(branch[line], 1);
                    keep_if_least(&mut next, self.refined(branch));
                }
            }
            level = next;
        }
        best
    }

    /// Recolours everything by its entries, and each line by its band, until that shows nothing new.
    fn refined(&self, mut colours: Colours) -> Colours {
        let mut different = count_different(&colours);
        loop {
            let mut seen = vec![0_u64; colours.len()];
            for band in self.bands(0).chain(self.bands(1)) {
                seen[band.clone()].fill(total(&colours[band]));
            }
            for entry in &self.entries {
                let [row, column, label] = entry.map(|at| colours[at]);
                let colour = mix(row ^ column.rotate_left(21), label);
                for &at in entry {
                    seen[at] = seen[at].wrapping_add(colour);
                }
            }
            for (colour, seen) in colours.iter_mut().zip(seen) {
                *colour = mix(*colour, seen);
            }
            let now = count_different(&colours);
            if now <= different {
                return colours;
            }
            different = now;
        }
    }

    /// A smallest set of rows or columns that have entries and share a colour, if there is one.
    /// Rows come first for two steps and then columns, since those three mostly settle a full grid.
    fn lines_to_tell_apart(&self, colours: &[u64], depth: usize) -> Vec<usize> {
        let sides = if depth < 2 { [0, 1] } else { [1, 0] };
        let smallest_set = |side| {
            let mut lines = Vec::from_iter(self.lines(side).filter(|&line| self.is_used[line]));
            lines.stable_sort_by_key(|&line| colours[line]);
            let sets = lines.chunk_by(|&a, &b| colours[a] == colours[b]);
            sets.filter(|set| set.len() > 1).min_by_key(|set| set.len()).map(<[usize]>::to_vec)
        };
        sides.into_iter().find_map(smallest_set).unwrap_or_default()
    }

    /// A digest of the puzzle with its lines in the order of their `colours`, and bands kept whole.
    fn form(&self, colours: &[u64]) -> Fingerprint {
        let rank = |line: usize| (!self.is_used[line], colours[line]);
        let mut places = vec![0; 2 * self.size];
        for side in [0, 1] {
            let mut bands = Vec::from_iter(self.bands(side).map(Vec::from_iter));
            for band in &mut bands {
                band.stable_sort_by_key(|&line| rank(line));
            }
            bands.stable_sort_by_key(|band| rank(band[0]));
            for (place, line) in bands.into_iter().flatten().enumerate() {
                places[line] = place;
            }
        }
        let mut labels = Vec::from_iter(self.labels.iter().map(|&label| (label, Vec::new())));
        for &[row, column, label] in &self.entries {
            labels[label - 2 * self.size].1.push(places[row] * self.size + places[column]);
        }
        for (_, cells) in &mut labels {
            cells.stable_sort();
        }
        labels.stable_sort();
        Fingerprint::of_parts(("lines", self.size, self.box_sides, labels))
    }
}

/// Only the branches whose colours have the least total go on, which is the same choice in every
/// equivalent puzzle.
fn keep_if_least(kept: &mut Vec<Colours>, colours: Colours) {
    let own = total(&colours);
    let least = kept.first().map_or(own, |first| total(first));
    if own < least {
        kept.clear();
    }
    if own <= least {
        kept.push(colours);
    }
}
