//! The state of a solve: what is placed, and which candidates are left.

use super::bitsets::{CandidateSet, CellSet};
use super::candidate::Candidate;
use super::effect::Effect;
use super::layout::{Layout, SPOTS_PER_WORD, Unit};
use super::step::Step;
use crate::{Digit, DigitSet, Edition, Puzzle};

/// The cells and digits that have lost candidates.
#[derive(Clone, Copy)]
pub(crate) struct Changes<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

impl<const W: usize> Changes<W> {
    pub const NONE: Self = Self { cells: CellSet::EMPTY, digits: DigitSet::EMPTY };

    pub fn add(&mut self, other: Self) {
        self.cells |= other.cells;
        self.digits = self.digits | other.digits;
    }
}

/// Candidates, kept three ways at once: by cell, by digit, and by house and digit.
///
/// A filled cell has no candidates.
#[derive(Clone)]
pub(crate) struct Board<'a, const W: usize> {
    layout: &'a Layout<W>,
    edition: Edition,
    is_unique: bool,
    /// Empty unless it has been set.
    solution: &'a [u8],
    is_from_marks: bool,
    givens: CellSet<W>,
    open: CellSet<W>,
    /// For each house, how many of its cells are open.
    open_counts: [[u8; SPOTS_PER_WORD]; W],
    /// What has changed since `take_changes` was last called.
    changes: Changes<W>,
    focus: Option<Changes<W>>,
    values: [[Option<Digit>; 64]; W],
    marks: [[DigitSet; 64]; W],
    places: CandidateSet<W>,
    /// Indexed by `house * size + digit`.
    spots: [[u32; SPOTS_PER_WORD]; W],
}

impl<'a, const W: usize> Board<'a, W> {
    /// The board at the start of `puzzle`, whose geometry `layout` describes.
    ///
    /// `unique` says that the puzzle is proved to have one solution, which switches on the
    /// techniques that rely on that.
    pub fn new(layout: &'a Layout<W>, puzzle: &Puzzle, unique: bool) -> Self {
        let mut board = Self::from_givens(layout, puzzle.givens(), unique);
        if puzzle.has_marks() {
            board.is_from_marks = true;
            for cell in board.open {
                let barred = board.marks(cell) - puzzle.marks(layout.cells()[cell]);
                for digit in barred.iter() {
                    board.eliminate(cell, digit);
                }
            }
        }
        board
    }

    /// The board with these digits, 0 for a blank, and every candidate that they allow.
    pub fn from_givens(layout: &'a Layout<W>, givens: &[u8], unique: bool) -> Self {
        let mut board = Self {
            layout,
            edition: Edition::First,
            is_unique: unique && layout.is_plain(),
            solution: &[],
            is_from_marks: false,
            givens: CellSet::EMPTY,
            open: CellSet::EMPTY,
            open_counts: [[0; SPOTS_PER_WORD]; W],
            changes: Changes::NONE,
            focus: None,
            values: [[None; 64]; W],
            marks: [[DigitSet::EMPTY; 64]; W],
            places: CandidateSet::EMPTY,
            spots: [[0; SPOTS_PER_WORD]; W],
        };
        let mut taken = CandidateSet::EMPTY;
        for (cell, &given) in givens.iter().enumerate() {
            board.values.as_flattened_mut()[cell] = Digit::new(given);
            match Digit::new(given) {
                Some(digit) => taken[digit] |= layout.peers(cell),
                None => board.open.insert(cell),
            }
        }
        board.givens = CellSet::before(givens.len()) - board.open;
        for (count, unit) in board.open_counts.as_flattened_mut().iter_mut().zip(layout.houses()) {
            *count = (unit.cells & board.open).len() as u8;
        }
        for digit in layout.digits().iter() {
            board.places[digit] = board.open - taken[digit];
            for cell in board.places[digit] {
                board.marks.as_flattened_mut()[cell].insert(digit);
                for membership in layout.memberships(cell) {
                    *board.spots_mut(membership.house, digit) |= membership.spot;
                }
            }
        }
        board
    }

    /// Gives the board the puzzle's solution, which only brute force reads.
    pub fn set_solution(&mut self, solution: &'a [u8]) {
        self.solution = solution;
    }

    /// The edition whose ladders and narrowing apply. A new board has the first.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    pub fn set_edition(&mut self, edition: Edition) {
        self.edition = edition;
    }

    /// The digit of `cell` in the solution, if the board has been given that.
    pub fn solution_digit(&self, cell: usize) -> Option<Digit> {
        Digit::new(*self.solution.get(cell)?)
    }

    pub fn layout(&self) -> &'a Layout<W> {
        self.layout
    }

    /// Whether the techniques that rely on one solution apply.
    pub fn is_unique(&self) -> bool {
        self.is_unique
    }

    /// Whether the setter's pencil marks, and not only deductions, may have removed a candidate.
    pub fn is_from_marks(&self) -> bool {
        self.is_from_marks
    }

    /// The cells that the puzzle fills, as opposed to the player.
    pub fn givens(&self) -> CellSet<W> {
        self.givens
    }

    /// For a board that was made in the middle of a solve, says which filled cells are the puzzle's.
    pub fn set_givens(&mut self, givens: CellSet<W>) {
        self.givens = givens;
    }

    /// The cells that are not filled yet.
    pub fn open(&self) -> CellSet<W> {
        self.open
    }

    /// How many cells of `unit` are open.
    pub fn open_count(&self, unit: &Unit<W>) -> usize {
        self.open_counts.as_flattened()[unit.id].into()
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The digit in `cell`, given or placed.
    pub fn value(&self, cell: usize) -> Option<Digit> {
        self.values.as_flattened()[cell]
    }

    /// The candidates of `cell`.
    pub fn marks(&self, cell: usize) -> DigitSet {
        self.marks.as_flattened()[cell]
    }

    /// Every digit that is a candidate in one of `cells`.
    pub fn marks_in(&self, cells: CellSet<W>) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.marks(cell))
    }

    /// The cells in which `digit` is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit]
    }

    /// How many candidates are left.
    pub fn candidate_count(&self) -> usize {
        self.layout.digits().iter().map(|digit| self.places[digit].len()).sum()
    }

    /// Every candidate.
    pub fn all_places(&self) -> &CandidateSet<W> {
        &self.places
    }

    /// For each digit in turn, the mask of its spots in `unit`.
    pub fn spots(&self, unit: &Unit<W>) -> &[u32] {
        &self.all_spots()[unit.id * self.layout.size()..][..self.layout.size()]
    }

    /// The mask of the spots of `digit` in the house whose index is `house`.
    pub fn spots_of(&self, house: usize, digit: Digit) -> u32 {
        self.spots.as_flattened()[house * self.layout.size() + digit.index()]
    }

    /// [`spots`](Self::spots) for one house after another.
    pub fn all_spots(&self) -> &[u32] {
        &self.spots.as_flattened()[..self.layout.houses().len() * self.layout.size()]
    }

    /// The cells with exactly `N` candidates.
    pub fn cells_with<const N: usize>(&self) -> CellSet<W> {
        // `at_least[i]` holds the cells seen with more than `i` digits so far.
        let mut at_least = [CellSet::EMPTY; N];
        let mut more = CellSet::EMPTY;
        for index in 0..self.layout.size() {
            let places = self.places[Digit::from_index(index)];
            more |= at_least[N - 1] & places;
            for i in (1..N).rev() {
                at_least[i] |= at_least[i - 1] & places;
            }
            at_least[0] |= places;
        }
        at_least[N - 1] - more
    }

    /// Those of `digits` that are candidates in `cells`, in reading order, for a [`Step`].
    pub fn candidates(&self, cells: CellSet<W>, digits: DigitSet) -> Vec<Candidate> {
        let in_cell =
            |cell| (self.marks(cell) & digits).iter().map(move |digit| self.name(cell, digit));
        cells.iter().flat_map(in_cell).collect()
    }

    /// The public name of a candidate.
    pub fn name(&self, cell: usize, digit: Digit) -> Candidate {
        Candidate::new(self.layout.cells()[cell], digit)
    }

    /// The effect of removing `digits` from `cells`, unless that would change nothing.
    pub fn elimination(&self, cells: CellSet<W>, digits: DigitSet) -> Option<Effect<W>> {
        if !digits.iter().any(|digit| self.places(digit).intersects(cells)) {
            return None;
        }
        let mut eliminated = CandidateSet::EMPTY;
        for digit in digits.iter() {
            eliminated[digit] = self.places(digit) & cells;
        }
        Some(Effect::Eliminate(eliminated))
    }

    /// Every open cell and every digit: the focus for a finder that has not run yet.
    pub fn everything_open(&self) -> Changes<W> {
        Changes { cells: self.open, digits: self.layout.digits() }
    }

    /// What [`take_changes`](Self::take_changes) would return.
    pub fn changes(&self) -> Changes<W> {
        self.changes
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> Changes<W> {
        std::mem::replace(&mut self.changes, Changes::NONE)
    }

    /// Lets the next finder look only at what has changed. By setting a focus, the caller promises
    /// that this finder had nothing left before these changes, and that the rungs below it have
    /// nothing either, such as a smaller subset or fish.
    pub fn set_focus(&mut self, focus: Option<Changes<W>>) {
        self.focus = focus;
    }

    /// Those of `houses` that have a cell in focus.
    pub fn in_focus<'h>(
        &self,
        houses: &'h [Unit<W>],
    ) -> impl Iterator<Item = &'h Unit<W>> + use<'h, W> {
        let cells = self.cells_in_focus();
        houses.iter().filter(move |unit| unit.cells.intersects(cells))
    }

    /// The changed cells, or all open ones if there is no focus. Any new pattern includes one.
    pub fn cells_in_focus(&self) -> CellSet<W> {
        self.focus.map_or(self.open, |focus| focus.cells)
    }

    /// The digits that have lost candidates, or all digits if there is no focus.
    pub fn digits_in_focus(&self) -> DigitSet {
        self.focus.map_or(self.layout.digits(), |focus| focus.digits)
    }

    pub fn has_focus(&self) -> bool {
        self.focus.is_some()
    }

    /// Takes a candidate away, if it is there.
    pub fn eliminate(&mut self, cell: usize, digit: Digit) {
        self.places[digit].remove(cell);
        self.changes.add(Changes { cells: CellSet::of(cell), digits: digit.into() });
        self.unmark(cell, digit);
    }

    /// Takes a candidate out of `marks` and `spots`. The caller sees to `places` and `changes`.
    #[inline(always)]
    fn unmark(&mut self, cell: usize, digit: Digit) {
        self.marks.as_flattened_mut()[cell].remove(digit);
        for membership in self.layout.memberships(cell) {
            *self.spots_mut(membership.house, digit) &= !membership.spot;
        }
    }

    fn spots_mut(&mut self, house: u16, digit: Digit) -> &mut u32 {
        &mut self.spots.as_flattened_mut()[usize::from(house) * self.layout.size() + digit.index()]
    }

    /// Fills `cell` and takes `digit` away from its peers.
    pub fn place(&mut self, cell: usize, digit: Digit) {
        self.values.as_flattened_mut()[cell] = Some(digit);
        let alone = CellSet::of(cell);
        let marks = self.marks(cell);
        let peers = self.places[digit] & self.layout.peers(cell);
        if self.open.contains(cell) {
            for membership in self.layout.memberships(cell) {
                self.open_counts.as_flattened_mut()[usize::from(membership.house)] -= 1;
            }
        }
        self.open -= alone;
        self.changes.add(Changes { cells: peers | alone, digits: marks | digit.into() });
        for mark in marks.iter() {
            self.places[mark] -= alone;
            self.unmark(cell, mark);
        }
        self.places[digit] -= peers;
        for peer in peers {
            self.unmark(peer, digit);
        }
    }

    /// Takes over the placements and eliminations of another board of the same solve.
    pub fn learn_from(&mut self, other: &Self) {
        for cell in self.open - other.open {
            if let Some(digit) = other.value(cell) {
                self.place(cell, digit);
            }
        }
        for digit in self.layout.digits().iter() {
            for cell in self.places[digit] - other.places[digit] {
                self.eliminate(cell, digit);
            }
        }
    }

    /// Carries out what a finder found.
    pub fn apply(&mut self, effect: &Effect<W>) {
        match effect {
            Effect::Place(cell, digit) => self.place(*cell, *digit),
            Effect::Eliminate(candidates) => {
                for digit in self.layout.digits().iter() {
                    for cell in candidates[digit].iter() {
                        self.eliminate(cell, digit);
                    }
                }
            }
        }
    }

    /// Carries out a step that was found on this board.
    pub fn apply_step(&mut self, step: &Step) {
        let cells = self.layout.cells();
        let index = |it: &Candidate| Some((cells.binary_search(&it.cell).ok()?, it.digit));
        for (cell, digit) in step.eliminations().iter().filter_map(index) {
            self.eliminate(cell, digit);
        }
        for (cell, digit) in step.placements().iter().filter_map(index) {
            self.place(cell, digit);
        }
    }
}
