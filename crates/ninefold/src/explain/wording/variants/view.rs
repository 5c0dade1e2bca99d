//! A clue before and after a step, and the reasons that suit any kind of clue.

use super::numbers::{changes, choice, digit_list};
use crate::explain::wording::phrases::clauses;
use crate::list::{and, joined, or};
use crate::logic::variant::argument::Reading;
use crate::logic::variant::clue::Clue;
use crate::logic::variant::fill::{with, without};
use crate::logic::variant::masks::{Digits, Marks, each, lowest, slot_set, slots, union, values};
use crate::logic::{Candidate, Step};
use crate::sort::StableSort;
use crate::{Cell, DigitSet};

/// The most ways to fill a clue that are listed.
pub(super) const MOST_LISTED: usize = 8;

/// The most cells that are shown to have too few digits between them.
const MOST_CROWDED: u32 = 5;

pub(super) struct View<'a> {
    pub clue: &'a Clue,
    pub marks: &'a [Digits],
    pub open: u64,
    /// What each cell loses by the step.
    pub lost: Marks,
}

impl<'a> View<'a> {
    pub fn of_step(reading: &'a Reading, step: &Step) -> Self {
        let Reading { clue, marks, open } = reading;
        let lost = |(&cell, &marks): (&Cell, &Digits)| {
            let in_cell = |all: &[Candidate]| {
                all.iter()
                    .filter(|it| it.cell == cell)
                    .map(|it| it.digit)
                    .collect::<DigitSet>()
                    .bits()
            };
            match in_cell(step.placements()) {
                0 => in_cell(step.eliminations()),
                placed => marks & !placed,
            }
        };
        Self { clue, marks, open: *open, lost: clue.names.iter().zip(marks).map(lost).collect() }
    }

    pub fn names(&self, cells: u64) -> Vec<Cell> {
        slots(cells).map(|at| self.clue.names[at]).collect()
    }

    /// The digits of the filled cells.
    pub fn placed(&self) -> Digits {
        union(slots(self.clue.every_cell() & !self.open).map(|at| self.marks[at]))
    }

    /// The cells that lose a digit which `left` keeps, each with those digits.
    pub fn unexplained(&self, left: &[Digits]) -> Vec<(usize, Digits)> {
        let kept = self.lost.iter().zip(left).map(|(lost, left)| lost & left);
        kept.enumerate().filter(|it| it.1 != 0).collect()
    }

    /// What the step does to the clue's cells.
    pub fn outcome(&self) -> String {
        let changed = (0..self.marks.len()).filter(|&at| self.lost[at] != 0);
        changes(
            changed.map(|at| (self.clue.names[at], self.marks[at] & !self.lost[at], self.lost[at])),
        )
    }

    /// A sentence, after a space, on the cell that the step settles, if it does.
    pub fn settlement(&self) -> String {
        let left = |at: usize| self.marks[at] & !self.lost[at];
        match (0..self.marks.len()).find(|&at| self.lost[at] != 0 && left(at).is_power_of_two()) {
            Some(at) => {
                format!(" Only {0} is left, so {1} is {0}.", lowest(left(at)), self.clue.names[at])
            }
            None => String::new(),
        }
    }

    /// "r1c1 (1 2 5)".
    pub fn with_marks(&self, at: usize) -> String {
        format!("{} ({})", self.clue.names[at], joined(values(self.marks[at]), " "))
    }

    /// "From their candidates, r1c1 and r1c2 can only be 1-9 or 3-7, in that order", if the ways to
    /// fill the clue are few.
    pub fn fillings(&self) -> Option<String> {
        let mut ways =
            self.clue.fillings(self.marks, MOST_LISTED).filter(|ways| !ways.is_empty())?;
        ways.stable_sort();
        let way = |way: &Marks| joined(slots(self.open).map(|at| lowest(way[at])), "-");
        let (cells, ways) = (self.names(self.open), or(ways.iter().map(way)));
        Some(match cells[..] {
            [cell] => format!("Only {ways} will do for {cell}"),
            _ => format!("From their candidates, {} can only be {ways}, in that order", and(cells)),
        })
    }

    /// For each of these candidates, what would go wrong.
    pub fn refutations(&self, rest: &[(usize, Digits)]) -> Vec<String> {
        // Each fault, with the digits that lead to it in each cell.
        let mut faults: Vec<(String, Vec<(usize, Digits)>)> = Vec::new();
        for (at, digit) in rest.iter().flat_map(|&(at, all)| each(all).map(move |it| (at, it))) {
            let fault = self.crowding(&with(self.marks, at, digit));
            let known = faults.iter().position(|known| known.0 == fault).unwrap_or_else(|| {
                faults.push((fault, Vec::new()));
                faults.len() - 1
            });
            match faults[known].1.last_mut() {
                Some(last) if last.0 == at => last.1 |= digit,
                _ => faults[known].1.push((at, digit)),
            }
        }
        let supposition = |same: &[(usize, Digits)]| {
            let cells = or(same.iter().map(|it| self.clue.names[it.0]));
            format!("{} in {cells}", digit_list(same[0].1, or))
        };
        let sentence = |(fault, causes): &(String, Vec<(usize, Digits)>)| {
            let causes = causes.chunk_by(|one, other| one.1 == other.1).map(supposition).collect();
            format!("With {}, {fault}.", clauses(causes, "or"))
        };
        faults.iter().map(sentence).collect()
    }

    /// Why the clue cannot be filled from `marks`: some cells that see each other are left with too
    /// few digits, or else nothing fits.
    pub fn crowding(&self, marks: &[Digits]) -> String {
        let clue = self.clue;
        let changed = slot_set((0..marks.len()).filter(|&at| marks[at] != self.marks[at]));
        let Some(left) = clue.glance(marks) else { return self.nothing_fits(changed) };
        if let Some(cells) =
            (2..=MOST_CROWDED).find_map(|count| crowd(clue, &left, 0, self.open, count))
        {
            let digits = union(slots(cells).map(|at| left[at]));
            if let [other] = self.names(cells & !changed)[..]
                && cells.count_ones() == 2
            {
                return format!("{other} would have to be {} too", lowest(digits));
            }
            let (names, each) =
                (and(self.names(cells)), if cells.count_ones() == 2 { "both" } else { "all" });
            return format!(
                "{names} would {each} be {}, though they see each other",
                choice(digits)
            );
        }
        // Follow the first settled digit into the cells that see it.
        let settled = slots(self.open).filter(|&at| left[at].is_power_of_two());
        let mut forced = settled.filter(|&at| changed >> at & 1 == 0 && left[at] != self.marks[at]);
        match forced.find(|&at| clue.glance(&without(&left, clue.peers[at], left[at])).is_none()) {
            Some(at) => format!(
                "{} would be {}, and then {}",
                clue.names[at],
                lowest(left[at]),
                self.nothing_fits(changed | 1 << at)
            ),
            None => self.nothing_fits(changed),
        }
    }

    fn nothing_fits(&self, settled: u64) -> String {
        match self.open & !settled {
            others if (1..=4).contains(&others.count_ones()) => {
                format!("nothing would fit in {}", and(slots(others).map(|at| self.with_marks(at))))
            }
            _ => "the other cells could not all be filled from their candidates".to_owned(),
        }
    }
}

/// `chosen` and `count` more of `among`, which all see each other and have too few digits.
fn crowd(clue: &Clue, marks: &[Digits], chosen: u64, among: u64, count: u32) -> Option<u64> {
    let digits = union(slots(chosen).map(|at| marks[at])).count_ones();
    if digits >= chosen.count_ones() + count {
        return None;
    }
    if count == 0 {
        return Some(chosen);
    }
    slots(among).find_map(|at| {
        let later = among & clue.peers[at] & u64::MAX << at;
        crowd(clue, marks, chosen | 1 << at, later, count - 1)
    })
}
