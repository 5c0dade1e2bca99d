//! Follows an assumption through singles, clues, pointing and pairs, and keeps a record of it.

use super::clues::{GridClue, digits};
use super::masks::{Digits, Marks, each, is_single};
use crate::logic::bitsets::{CandidateSet, CellSet};
use crate::logic::board::Board;
use crate::logic::layout::Layout;
use crate::{Digit, DigitSet};

/// Why some candidates went, or what was broken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed(usize, Digits),
    /// The cell has one digit left, which leaves the cells that see it. As a fault: it has none.
    Cell(usize),
    /// The house has one place left for the digit. As a fault: it has none.
    House(usize, Digits),
    /// The house's places for the digit all see the cells that lose it.
    HousePoints(usize, Digits),
    Clue(usize),
    /// The clue holds the digit, in places that all see the cells that lose it.
    CluePoints(usize, Digits),
    Pair([usize; 2]),
    /// The digit in this cell leads to a fault.
    Refuted(usize, Digits),
}

/// The digits that a cell lost, and why. The losses of one move follow each other.
#[derive(Clone, Copy)]
pub(super) struct Loss {
    pub cell: usize,
    pub digits: Digits,
    pub cause: Cause,
    pub starts_move: bool,
}

/// The rules that a trial follows.
pub(super) struct Rules<'a, const W: usize> {
    pub layout: &'a Layout<W>,
    /// The puzzle's clues, and then sums over houses.
    pub clues: Vec<&'a GridClue<W>>,
    pub first_house_sum: usize,
    /// The digit or candidates of each cell before any assumption.
    pub start: Vec<Digits>,
}

/// Candidates under assumptions, with the losses that led to them.
#[derive(Clone)]
pub(super) struct Trial<'r, const W: usize> {
    pub rules: &'r Rules<'r, W>,
    pub marks: Vec<Digits>,
    /// The same candidates, digit by digit.
    places: CandidateSet<W>,
    pub losses: Vec<Loss>,
    /// How many rounds of moves have been made since the latest assumption.
    pub rounds: usize,
    /// The cells that have changed since the basic moves last looked, and since the others did.
    changed: [CellSet<W>; 2],
    /// The digits that have lost a place since pointing was last looked for.
    lost_digits: Digits,
}

/// An error is the fault that was met.
type Outcome = Result<(), Cause>;

impl<'a, const W: usize> Rules<'a, W> {
    pub fn new(board: &Board<'a, W>, house_sums: impl Iterator<Item = &'a GridClue<W>>) -> Self {
        let layout = board.layout();
        // Dots that touch read better one at a time.
        let is_wanted = |it: &&GridClue<W>| {
            it.cells.intersects(board.open()) && (!it.is_joint() || it.clue.pairs.is_empty())
        };
        let mut clues: Vec<_> = layout.whole_clues().all.iter().filter(is_wanted).collect();
        let first_house_sum = clues.len();
        clues.extend(house_sums);
        let start = (0..layout.cells().len()).map(|cell| digits(board, cell)).collect();
        Self { layout, clues, first_house_sum, start }
    }
}

pub(super) fn digit_of(digits: Digits) -> Digit {
    Digit::from_index(digits.trailing_zeros() as usize)
}

impl<'r, const W: usize> Trial<'r, W> {
    pub fn new(rules: &'r Rules<'r, W>) -> Self {
        let (marks, changed) = (rules.start.clone(), [CellSet::EMPTY; 2]);
        let mut places = CandidateSet::EMPTY;
        for (cell, &digits) in marks.iter().enumerate() {
            places.add(CellSet::of(cell), DigitSet::from_bits(digits));
        }
        Self { rules, marks, places, losses: Vec::new(), rounds: 0, changed, lost_digits: 0 }
    }

    /// Whether nothing is left to follow.
    pub fn has_run_dry(&self) -> bool {
        self.changed.iter().all(|cells| cells.is_empty())
    }

    /// Takes back all but the first `count` losses, after which nothing was left to follow.
    pub fn rewind(&mut self, count: usize) {
        for loss in self.losses.drain(count..) {
            self.marks[loss.cell] |= loss.digits;
            self.places.add(CellSet::of(loss.cell), DigitSet::from_bits(loss.digits));
        }
        (self.changed, self.lost_digits) = ([CellSet::EMPTY; 2], 0);
    }

    /// Puts `digit` in `cell`, and follows that for at most `rounds` rounds.
    pub fn assume(&mut self, cell: usize, digit: Digits, rounds: usize) -> Outcome {
        self.rounds = 0;
        self.take(Cause::Assumed(cell, digit), [(cell, !digit)])?;
        self.follow(rounds)
    }

    /// Takes `digit` from `cell` because it has been refuted there, and follows that.
    pub fn deny(&mut self, cell: usize, digit: Digits) -> Outcome {
        self.take(Cause::Refuted(cell, digit), [(cell, digit)])?;
        self.follow(usize::MAX)
    }

    /// Makes one move, which takes these digits from these cells.
    fn take(&mut self, cause: Cause, losses: impl IntoIterator<Item = (usize, Digits)>) -> Outcome {
        let count = self.losses.len();
        for (cell, digits) in losses {
            let digits = digits & self.marks[cell];
            if digits == 0 {
                continue;
            }
            let starts_move = self.losses.len() == count;
            self.losses.push(Loss { cell, digits, cause, starts_move });
            self.marks[cell] &= !digits;
            self.lost_digits |= digits;
            each(digits).for_each(|digit| self.places[digit_of(digit)].remove(cell));
            self.changed.iter_mut().for_each(|changed| changed.insert(cell));
            if self.marks[cell] == 0 {
                return Err(Cause::Cell(cell));
            }
        }
        Ok(())
    }

    /// Makes one move, which takes one digit from `cells`.
    fn take_from(&mut self, cause: Cause, cells: CellSet<W>, digit: Digits) -> Outcome {
        self.take(cause, (cells & self.places[digit_of(digit)]).iter().map(|cell| (cell, digit)))
    }

    /// Makes the move that takes `digit` from those of `others` that see all of `places`.
    fn point(
        &mut self,
        cause: Cause,
        digit: Digits,
        places: CellSet<W>,
        others: CellSet<W>,
    ) -> Outcome {
        let mut seen = others;
        for cell in places {
            seen &= self.rules.layout.peers(cell);
            if seen.is_empty() {
                return Ok(());
            }
        }
        self.take_from(cause, seen, digit)
    }

    fn follow(&mut self, rounds: usize) -> Outcome {
        while self.rounds < rounds {
            self.rounds += 1;
            match self.changed.map(CellSet::is_empty) {
                [false, _] => self.basic_round()?,
                [true, false] => self.further_round()?,
                [true, true] => break,
            }
        }
        Ok(())
    }

    fn basic_round(&mut self) -> Outcome {
        let rules = self.rules;
        let changed = std::mem::take(&mut self.changed[0]);
        let settled: CellSet<W> = changed.iter().filter(|&it| is_single(self.marks[it])).collect();
        for cell in settled {
            let digit = self.marks[cell];
            self.take_from(Cause::Cell(cell), rules.layout.peers(cell), digit)?;
        }
        for index in 0..rules.first_house_sum {
            self.narrow(index, changed)?;
        }
        for unit in rules.layout.houses().iter().filter(|unit| unit.cells.intersects(changed)) {
            let (mut once, mut twice) = (0, 0);
            for &cell in &unit.members {
                twice |= once & self.marks[cell];
                once |= self.marks[cell];
            }
            if let Some(digit) = each(rules.layout.digits().bits() & !once).next() {
                return Err(Cause::House(unit.id, digit));
            }
            for &cell in &unit.members {
                let lone = self.marks[cell] & !twice;
                if lone != 0 && !is_single(self.marks[cell]) {
                    let digit = lone & lone.wrapping_neg();
                    self.take(Cause::House(unit.id, digit), [(cell, !digit)])?;
                }
            }
        }
        Ok(())
    }

    /// The moves that are tried only once singles and clues have run dry.
    fn further_round(&mut self) -> Outcome {
        let rules = self.rules;
        let changed = std::mem::take(&mut self.changed[1]);
        let lost_digits = std::mem::take(&mut self.lost_digits);
        for (index, on_grid) in rules.clues.iter().enumerate() {
            if index >= rules.first_house_sum {
                self.narrow(index, changed)?;
            }
            if !on_grid.cells.intersects(changed) || !on_grid.clue.is_tried() {
                continue;
            }
            let Some(narrowed) = on_grid.narrow(&self.marks_of(index)) else {
                return Err(Cause::Clue(index));
            };
            for digit in each(narrowed.held) {
                let places = on_grid.cells_at(narrowed.places(digit));
                let others = self.places[digit_of(digit)] - on_grid.cells;
                self.point(Cause::CluePoints(index, digit), digit, places, others)?;
            }
        }
        for one in changed {
            let digits = self.marks[one];
            if digits.count_ones() != 2 {
                continue;
            }
            let peers = rules.layout.peers(one);
            for other in each(digits).fold(peers, |all, it| all & self.places[digit_of(it)]) {
                if self.marks[other] == digits {
                    let seen = peers & rules.layout.peers(other);
                    self.take(Cause::Pair([one, other]), seen.iter().map(|cell| (cell, digits)))?;
                }
            }
        }
        for unit in rules.layout.houses().iter().filter(|unit| unit.cells.intersects(changed)) {
            for digit in each(lost_digits) {
                let all = self.places[digit_of(digit)];
                if (all & unit.cells).has_several() {
                    let cause = Cause::HousePoints(unit.id, digit);
                    self.point(cause, digit, all & unit.cells, all - unit.cells)?;
                }
            }
        }
        Ok(())
    }

    pub fn places(&self, house: usize, digit: Digits) -> CellSet<W> {
        self.places[digit_of(digit)] & self.rules.layout.houses()[house].cells
    }

    pub fn marks_of(&self, clue: usize) -> Marks {
        self.rules.clues[clue].clue.cells.iter().map(|&cell| self.marks[cell]).collect()
    }

    fn narrow(&mut self, index: usize, changed: CellSet<W>) -> Outcome {
        let on_grid = self.rules.clues[index];
        if !on_grid.triggers.intersects(changed) {
            return Ok(());
        }
        let narrowed = on_grid.narrow(&self.marks_of(index)).ok_or(Cause::Clue(index))?;
        let lost = narrowed.marks.iter().map(|left| !left);
        self.take(Cause::Clue(index), on_grid.clue.cells.iter().copied().zip(lost))
    }

    /// The candidates of the cells that have several, fewest first.
    pub fn choices(&self) -> Vec<(usize, Digits)> {
        let mut by_count = vec![Vec::new(); self.rules.layout.size() + 1];
        for (cell, &marks) in self.marks.iter().enumerate().filter(|it| !is_single(*it.1)) {
            by_count[DigitSet::from_bits(marks).len()]
                .extend(each(marks).map(|digit| (cell, digit)));
        }
        by_count.concat()
    }
}
