//! Rules about the digits along a line.

use ninefold_engine::{Case, Strength};

use super::Compiler;
use crate::rules::Rule;
use crate::rules::groups::without_repeats;
use crate::rules::rule::entropic_lows;
use crate::{Cell, Geometry};

impl Rule {
    /// The parts of a region sum line or a zipper line, which all have the same sum.
    pub(crate) fn equal_parts(&self, geometry: &Geometry) -> Vec<Vec<Cell>> {
        match self {
            Self::RegionSum(line) => {
                let together = |a: &Cell, b: &Cell| geometry.region(*a) == geometry.region(*b);
                let mut line = line.clone();
                if line.len() > 1 && line.first() == line.last() {
                    // A loop has no ends, so it is read from where it enters a region.
                    line.pop();
                    let tail = line.iter().rev().take_while(|it| together(it, &line[0])).count();
                    line.rotate_right(tail);
                }
                line.chunk_by(together).map(Vec::from).collect()
            }
            Self::Zipper(line) => {
                let half = line.len() / 2;
                let pairs = (0..half).map(|at| vec![line[at], line[line.len() - 1 - at]]);
                pairs.chain((line.len() % 2 == 1).then(|| vec![line[half]])).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Compiler<'_> {
    pub(super) fn neighbours(&mut self, line: &[Cell], test: impl Fn(u8, u8) -> bool) {
        for pair in line.windows(2) {
            self.pair([pair[0], pair[1]], &test);
        }
    }

    pub(super) fn thermometer(&mut self, line: &[Cell]) {
        self.neighbours(line, |a, b| a < b);
        // This follows, and makes sums along the line tighter.
        self.distinct(&without_repeats(line));
    }

    pub(super) fn arrow(&mut self, bulb: &[Cell], shaft: &[Cell]) {
        let number = bulb.iter().rev().copied().zip([-1, -10, -100]);
        self.sum(shaft.iter().map(|&cell| (cell, 1)).chain(number), 0);
    }

    pub(super) fn between(&mut self, line: &[Cell]) {
        let [first, ref inner @ .., last] = *line else { return };
        // The two ends are read first, and the state then holds the lower and the higher of them.
        let cells = [&[first, last], &without_repeats(inner)[..]].concat();
        self.sequence(&cells, |[low, high, ..], _, digit| match (low, high) {
            (0, _) => Some([digit, 0, 0, 0]),
            (_, 0) => Some([low.min(digit), low.max(digit), 0, 0]),
            _ => (low < digit && digit < high).then_some([low, high, 0, 0]),
        });
    }

    /// Different digits are consecutive if they span no more than their number.
    pub(super) fn renban(&mut self, line: &[Cell]) {
        let cells = without_repeats(line);
        let count = cells.len() as u16;
        if self.strength >= Strength::Best && count <= self.size().into() {
            let runs = (0..=u16::from(self.size()) - count).map(|low| ((1 << count) - 1) << low);
            self.cases(&cells, runs.map(|run| Case::set(cells.len(), run)));
            return;
        }
        self.sequence(&cells, move |[low, high, ..], left, digit| {
            let low = if low == 0 { digit } else { low.min(digit) };
            let high = high.max(digit);
            let span = high - low + 1;
            (count - left <= span && span <= count).then_some([low, high, 0, 0])
        });
    }

    /// Equates the sum of each group with that of the group before it, and with that of the
    /// shortest group, which is known soonest.
    pub(super) fn equal_sums(&mut self, groups: &[&[Cell]]) {
        let Some(shortest) = (0..groups.len()).min_by_key(|&i| groups[i].len()) else { return };
        let to_shortest = (0..groups.len()).filter(|i| i.abs_diff(shortest) > 1);
        for (a, b) in
            (1..groups.len()).map(|i| (i - 1, i)).chain(to_shortest.map(|i| (shortest, i)))
        {
            let weighted = |group: usize, weight| groups[group].iter().map(move |&it| (it, weight));
            self.sum(weighted(a, 1).chain(weighted(b, -1)), 0);
        }
    }

    pub(super) fn entropic(&mut self, line: &[Cell]) {
        let size = self.size();
        let outer = entropic_lows(size);
        let third = move |digit: u8| u8::from(digit > outer) + u8::from(digit > size - outer);
        self.cycle_of_three(line, third);
    }

    /// Any three cells in a row hold digits of three different classes, so the classes repeat.
    pub(super) fn cycle_of_three(&mut self, line: &[Cell], class: impl Fn(u8) -> u8) {
        for (at, &cell) in line.iter().enumerate() {
            for (distance, &other) in (1..=3).zip(&line[at + 1..]) {
                self.pair([cell, other], |a, b| (class(a) == class(b)) == (distance == 3));
            }
        }
    }

    pub(super) fn nabner(&mut self, line: &[Cell]) {
        let cells = without_repeats(line);
        for (at, &cell) in cells.iter().enumerate() {
            for &other in &cells[at + 1..] {
                self.pair([cell, other], |a, b| a.abs_diff(b) > 1);
            }
        }
    }

    pub(super) fn double_arrow(&mut self, line: &[Cell]) {
        if let [first, ref inner @ .., last] = *line {
            self.equal_sums(&[&[first, last], inner]);
        }
    }

    pub(super) fn lockout(&mut self, line: &[Cell], gap: u16) {
        let [first, ref inner @ .., last] = *line else { return };
        // The two ends are read first, and the state then holds the lower and the higher of them.
        let cells = [&[first, last], &without_repeats(inner)[..]].concat();
        self.sequence(&cells, move |[low, high, ..], _, digit| match (low, high) {
            (0, _) => Some([digit, 0, 0, 0]),
            (_, 0) => {
                (low.abs_diff(digit) >= gap).then_some([low.min(digit), low.max(digit), 0, 0])
            }
            _ => (digit < low || high < digit).then_some([low, high, 0, 0]),
        });
    }
}
