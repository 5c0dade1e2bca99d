//! Recognising and making equivalent puzzles of every size and variant.

use super::turns::{moved, renamed};
use super::{Fingerprint, Transformation, refinement, turns};
use crate::format::Record;
use crate::random::Random;
use crate::rules::{Rule, Turn};
use crate::{Cell, Geometry, Grid, Puzzle, Shape};

/// Keeps a seed's shuffles unrelated to its grids and puzzles.
const STREAM: u64 = u64::from_be_bytes(*b"reshaped");
/// Smaller sizes have few grids that are no reordering of each other: size 6 has 49.
const LEAST_SIZE_OF_MANY_GRIDS: u8 = 8;

/// Whether its houses are the rows, the columns and perhaps boxes, and it is one square.
fn is_regular(geometry: &Geometry) -> bool {
    matches!(geometry.shape(), Shape::Boxes { .. } | Shape::Latin)
}

impl Puzzle {
    /// A digest that only equivalent puzzles share. The puzzle need not be proper. Pencil marks
    /// count, unless they only cross out what the givens exclude.
    ///
    /// | Puzzle | Shares it with the puzzles that it becomes when |
    /// |---|---|
    /// | Any size, plain or with diagonals, windoku or disjoint groups | It is transposed, its lines are reordered within its boxes and rules, and its digits are renamed |
    /// | Any other, or one with thousands of symmetries | It is turned or reflected, and its digits are renamed or counted from the other end, as far as its rules can follow |
    ///
    /// For a classic puzzle it is the [`fingerprint`](super::Canonical::fingerprint) of its minlex form.
    ///
    /// ```
    /// use ninefold::rules::Rule;
    /// use ninefold::{Cell, Geometry, Puzzle};
    ///
    /// let with_cage = |row, sum| {
    ///     let cage = Rule::Cage { cells: vec![Cell::new(row, 0), Cell::new(row, 1)], sum: Some(sum) };
    ///     Puzzle::new(&Geometry::classic().with_rules([cage]).unwrap(), &[0; 81]).unwrap()
    /// };
    /// // Upside down, and with 8 and 9 for 1 and 2.
    /// assert_eq!(with_cage(0, 3).fingerprint(), with_cage(8, 17).fingerprint());
    /// assert_ne!(with_cage(0, 3).fingerprint(), with_cage(8, 4).fingerprint());
    /// ```
    pub fn fingerprint(&self) -> Fingerprint {
        if let Ok(canonical) = self.canonical() {
            return canonical.fingerprint();
        }
        let puzzle = &self.without_implied_marks();
        let adds_houses = |rule: &Rule| {
            matches!(
                rule,
                Rule::FallingDiagonal | Rule::RisingDiagonal | Rule::Windoku | Rule::DisjointGroups
            )
        };
        let geometry = puzzle.geometry();
        let lines_may_move = is_regular(geometry) && geometry.rules().iter().all(adds_houses);
        let by_lines = lines_may_move.then(|| refinement::fingerprint(puzzle)).flatten();
        by_lines.unwrap_or_else(|| turns::fingerprint(puzzle))
    }

    /// An equivalent puzzle with boxes of the same shape, by change `number` of the sequence of
    /// `seed`. A classic puzzle gets [`Transformation::random`].
    ///
    /// A plain puzzle of another size has its lines reordered and its digits renamed. A variant is
    /// turned or reflected, and its digits are renamed or counted from the other end, as far as its
    /// rules can follow. That may leave it as it is. The change depends only on the geometry, so the
    /// same call moves a solution to match.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "1......2.3.....4".parse()?;
    /// assert_ne!(puzzle.shuffled(7, 0), puzzle);
    /// assert_eq!(puzzle.shuffled(7, 0).fingerprint(), puzzle.fingerprint());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn shuffled(&self, seed: u64, number: u64) -> Self {
        if let Ok(classic) = Transformation::random(seed, number).apply(self) {
            return classic;
        }
        let geometry = self.geometry();
        let mut random = Random::new(seed).branch(STREAM).branch(number);
        let mut turns = Vec::from_iter(Turn::all(geometry));
        random.shuffle(&mut turns);
        let mut turned = turns.into_iter().filter_map(|turn| self.turned(turn));
        let turned = turned.find(|it| it.geometry().shape() == geometry.shape());
        let turned = turned.expect("one turn changes nothing");
        if !self.ignores_values() {
            return turned.complemented().filter(|_| random.below(2) == 1).unwrap_or(turned);
        }
        let mut digits = Vec::from_iter(geometry.digits().iter());
        random.shuffle(&mut digits);
        let mut marks = renamed(&turned.all_marks(), &digits);
        if is_regular(geometry) && geometry.rules().is_empty() {
            let box_sides = match geometry.shape() {
                Shape::Boxes { height, width } => [height, width],
                _ => [1, 1],
            };
            let [rows, columns] = box_sides.map(|it| line_order(geometry.order(), it, &mut random));
            marks = moved(geometry, &marks, |cell| {
                Cell::new(rows[usize::from(cell.row())], columns[usize::from(cell.column())])
            });
        }
        Self::marked_by(turned.geometry(), &marks)
    }
}

/// A random order of `size` lines that keeps together each band of `width`.
fn line_order(size: u8, width: u8, random: &mut Random) -> Vec<u8> {
    let lines = Vec::from_iter(0..size);
    let mut bands = Vec::from_iter(lines.chunks(width.into()).map(<[u8]>::to_vec));
    random.shuffle(&mut bands);
    for band in &mut bands {
        random.shuffle(band);
    }
    bands.concat()
}

impl Grid {
    /// A digest that only equivalent grids share. Rules and a jigsaw's regions are left out, so a
    /// killer's solution has the digest of the same classic grid.
    ///
    /// It is the [`Puzzle::fingerprint`] of the digits, but for one case. Under size 8 nearly all
    /// grids are reorderings of a few. So there, a grid with regions or drawn clues shares its digest
    /// only with its turns, reflections and renamings.
    pub fn fingerprint(&self) -> Fingerprint {
        if let Ok(canonical) = self.canonical() {
            return canonical.fingerprint();
        }
        let geometry = self.geometry();
        let is_jigsaw = geometry.shape() == Shape::Jigsaw;
        let latin = Geometry::latin(geometry.order()).ok().filter(|_| is_jigsaw);
        let plain = latin.unwrap_or_else(|| geometry.without_rules());
        let digits = Puzzle::given_by(&plain, self.digits());
        let is_drawn = is_jigsaw || geometry.rules().iter().any(Rule::is_clue);
        if is_drawn && geometry.order() < LEAST_SIZE_OF_MANY_GRIDS {
            turns::fingerprint(&digits)
        } else {
            digits.fingerprint()
        }
    }
}

impl Record {
    /// A digest of the puzzle just as it is, together with its rules text and drawings, if it
    /// [may hide rules](Self::may_hide_rules) in them. Two such puzzles may differ in nothing else.
    #[doc(hidden)]
    pub fn fingerprint_with_drawings(&self) -> Option<Fingerprint> {
        let document = self.document().filter(|document| document.may_hide_rules)?;
        let drawings = Vec::from_iter(document.drawings.iter().map(|it| (it.key, &it.json)));
        // Only the original document has the shading.
        let original = document.original.as_ref().map(|original| &original.json);
        Some(Fingerprint::of_parts((self.puzzle()?, &document.rules_text, drawings, original)))
    }
}
