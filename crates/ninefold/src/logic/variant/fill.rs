//! What one clue allows: at a glance, and by trying the ways to fill it.

use super::clue::{Case, Clue, MOST_CELLS};
use super::masks::{Digits, Marks, each, is_single, slot_set, slots, union};
use super::skyline::narrow_skyline;

/// The most digits that are tried in answering one question about a clue. A candidate that is not
/// ruled out by then stays.
const MOST_TRIES: u32 = 4000;

/// What the ways to fill a clue have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Narrowed {
    /// For each cell, the digits that it has in some way.
    pub marks: Marks,
    /// The digits that every way has in a cell that keeps several candidates.
    pub held: Digits,
}

impl Narrowed {
    /// The cells that keep `digit` and another candidate.
    pub fn places(&self, digit: Digits) -> u64 {
        let has_choice = |&at: &usize| self.marks[at] & digit != 0 && self.marks[at] != digit;
        slot_set((0..self.marks.len()).filter(has_choice))
    }
}

/// `marks`, with `digits` taken from `cells`.
pub(crate) fn without(marks: &[Digits], cells: u64, digits: Digits) -> Marks {
    let mut marks = Marks::from_slice(marks);
    for at in slots(cells) {
        marks[at] &= !digits;
    }
    marks
}

/// `marks`, with only `digits` left in the cell `at`.
pub(crate) fn with(marks: &[Digits], at: usize, digits: Digits) -> Marks {
    without(marks, 1 << at, !digits)
}

fn add(all: &mut [Digits], more: &[Digits]) {
    for (all, more) in all.iter_mut().zip(more) {
        *all |= more;
    }
}

impl Clue {
    /// What is left after comparing neighbours, checking bounds, and dropping the cases that some
    /// cell cannot take part in. There is nothing if the clue cannot be met.
    pub fn glance(&self, marks: &[Digits]) -> Option<Marks> {
        let mut used = Marks::from_elem(0, marks.len());
        for left in self.cases.iter().filter_map(|case| self.glance_at(case, marks)) {
            add(&mut used, &left);
        }
        (used[0] != 0).then_some(used)
    }

    /// What one case leaves at a glance, if it remains possible.
    pub fn glance_at(&self, case: &Case, marks: &[Digits]) -> Option<Marks> {
        let mut left = case.applied_to(marks)?;
        let mut sums = self.sums.iter().chain(&case.sums);
        (self.propagate(case, &mut left, self.every_cell(), false)
            && sums.all(|sum| sum.trim(&mut left)))
        .then_some(left)
    }

    /// What the ways to fill the clue have in common, if there is one.
    pub fn narrow(&self, marks: &[Digits]) -> Option<Narrowed> {
        let mut tries = MOST_TRIES;
        let mut used = Marks::from_elem(0, marks.len());
        let mut in_every_way = self.digits();
        for case in &self.cases {
            let Some(mut left) = case.applied_to(marks) else { continue };
            if !self.propagate(case, &mut left, self.every_cell(), true) {
                continue;
            }
            let Some(first) = self.fill(case, left.clone(), 0, &used, &mut tries) else { continue };
            add(&mut used, &first);
            in_every_way &= union(first);
            for at in 0..left.len() {
                for digit in each(left[at]) {
                    if used[at] & digit != 0 {
                        continue;
                    }
                    if let Some(way) =
                        self.fill(case, with(&left, at, digit), 1 << at, &used, &mut tries)
                    {
                        add(&mut used, &way);
                        in_every_way &= union(way);
                    }
                }
            }
        }
        if used[0] == 0 {
            return None;
        }
        let mut narrowed = Narrowed { marks: used, held: 0 };
        if !self.is_house() && self.is_tried() {
            let is_held = |&digit: &Digits| {
                let places = narrowed.places(digit);
                places != 0 && !self.can_fill(&without(&narrowed.marks, places, digit))
            };
            narrowed.held = union(each(in_every_way).filter(is_held));
        }
        Some(narrowed)
    }

    /// Whether there may be a way to fill the clue.
    pub fn can_fill(&self, marks: &[Digits]) -> bool {
        let mut tries = MOST_TRIES;
        self.cases.iter().any(|case| self.can_fill_within(case, marks, &mut tries))
    }

    /// The cases in which there may be a way to fill the clue.
    pub fn possible_cases(&self, marks: &[Digits]) -> Vec<&Case> {
        let mut tries = MOST_TRIES;
        self.cases.iter().filter(|case| self.can_fill_within(case, marks, &mut tries)).collect()
    }

    fn can_fill_within(&self, case: &Case, marks: &[Digits], tries: &mut u32) -> bool {
        let left = case.applied_to(marks);
        left.and_then(|left| self.fill(case, left, self.every_cell(), marks, tries)).is_some()
    }

    /// Every way to fill all the cells, unless there are more than `most`.
    pub fn fillings(&self, marks: &[Digits], most: usize) -> Option<Vec<Marks>> {
        let mut found = Vec::new();
        let mut tries = MOST_TRIES;
        for case in &self.cases {
            let case = Case { tried: self.every_cell(), ..case.clone() };
            let mut pending = Vec::from_iter(case.applied_to(marks));
            while let Some(mut left) = pending.pop() {
                tries = tries.checked_sub(1)?;
                if !self.propagate(&case, &mut left, self.every_cell(), true) {
                    continue;
                }
                match left.iter().position(|&digits| !is_single(digits)) {
                    Some(at) => pending.extend(each(left[at]).map(|it| with(&left, at, it))),
                    None if found.len() == most => return None,
                    None => found.push(left),
                }
            }
        }
        Some(found)
    }

    /// A way to fill the case's cells, which favours digits not yet `used`. Once the tries have run
    /// out, cells keep whatever they might still hold.
    fn fill(
        &self,
        case: &Case,
        mut marks: Marks,
        changed: u64,
        used: &[Digits],
        tries: &mut u32,
    ) -> Option<Marks> {
        if !self.propagate(case, &mut marks, changed, true) {
            return None;
        }
        let open = slots(case.tried).filter(|&at| !is_single(marks[at]));
        let Some(at) = open.min_by_key(|&at| marks[at].count_ones()) else { return Some(marks) };
        for digit in each(marks[at] & !used[at]).chain(each(marks[at] & used[at])) {
            if *tries == 0 {
                return Some(marks);
            }
            *tries -= 1;
            if let Some(way) = self.fill(case, with(&marks, at, digit), 1 << at, used, tries) {
                return Some(way);
            }
        }
        None
    }

    /// Narrows `marks` until nothing changes, and returns whether the case remains possible. Only
    /// a thorough pass follows the digits that become settled. Pairs are looked at again only if one
    /// of their cells is among those `changed`.
    fn propagate(
        &self,
        case: &Case,
        marks: &mut [Digits],
        mut changed: u64,
        is_thorough: bool,
    ) -> bool {
        let mut before = [0; MOST_CELLS];
        while changed != 0 {
            before[..marks.len()].copy_from_slice(marks);
            for pair in &self.pairs {
                for side in 0..2 {
                    if changed >> pair.cells[side] & 1 == 1 {
                        pair.narrow(side, marks);
                    }
                }
            }
            for at in slots(if is_thorough { changed & case.tried } else { 0 }) {
                if is_single(marks[at]) {
                    for peer in slots(self.peers[at]) {
                        marks[peer] &= !marks[at];
                    }
                }
            }
            let is_possible = !marks.contains(&0)
                && self.sums.iter().chain(&case.sums).all(|sum| sum.narrow(marks))
                && case.place_required(marks, is_thorough)
                && self.has_room_for_needs(marks)
                && self.skyline.is_none_or(|seen| !is_thorough || narrow_skyline(marks, seen));
            if !is_possible {
                return false;
            }
            changed = slot_set((0..marks.len()).filter(|&at| marks[at] != before[at]));
        }
        true
    }

    /// Whether each needed digit has enough places, and there are cells for those not yet settled.
    fn has_room_for_needs(&self, marks: &[Digits]) -> bool {
        let mut missing = 0;
        for need in &self.needs {
            let places = slots(need.among).filter(|&at| marks[at] & need.digit != 0);
            if places.clone().count() < need.times {
                return false;
            }
            if places.filter(|&at| marks[at] == need.digit).count() < need.times {
                missing |= need.digit;
            }
        }
        let free = || marks.iter().filter(|&&it| it & missing != 0 && !is_single(it)).count();
        missing == 0 || free() >= missing.count_ones() as usize
    }
}

impl Case {
    fn applied_to(&self, marks: &[Digits]) -> Option<Marks> {
        let both = || marks.iter().zip(&self.allowed).map(|(marks, allowed)| marks & allowed);
        both().all(|digits| digits != 0).then(|| both().collect())
    }

    /// Checks that each required digit has a place, and may settle those that have just one.
    fn place_required(&self, marks: &mut [Digits], settles: bool) -> bool {
        if self.required == 0 {
            return true;
        }
        let (mut once, mut twice) = (0, 0);
        for &digits in marks.iter() {
            twice |= once & digits;
            once |= digits;
        }
        let lone = self.required & !twice;
        for at in slots(if settles { self.tried } else { 0 }) {
            match marks[at] & lone {
                0 => {}
                digit if is_single(digit) => marks[at] = digit,
                _ => return false,
            }
        }
        self.required & !once == 0
    }
}
