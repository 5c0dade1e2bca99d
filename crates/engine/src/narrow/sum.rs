//! A weighted sum of cells, some of which may see each other.

use super::{Narrowed, State, combinations, require};
use crate::model::Matrix;
use crate::{Digits, Model, bits, highest, is_fixed, lowest};

/// The open terms of a sum are tracked as bits, while there are no more terms than this.
const TRACKED: usize = 32;

pub(crate) struct Sum {
    /// Group by group.
    pub cells: Vec<usize>,
    weights: Vec<i32>,
    total: i32,
    /// Where each group ends. Its cells have one weight, and all see each other.
    ends: Vec<usize>,
    /// For each term, itself and the terms that it sees and shares its weight with.
    alike: Vec<u32>,
}

impl Sum {
    pub fn new(mut terms: Vec<(usize, i32)>, total: i32, sees: &Matrix) -> Self {
        terms.sort_unstable();
        let same_cell = terms.chunk_by(|a, b| a.0 == b.0);
        let merged = same_cell.map(|same| (same[0].0, same.iter().map(|term| term.1).sum()));
        let mut left: Vec<(usize, i32)> = merged.filter(|term| term.1 != 0).collect();
        let are_alike = |a: (usize, i32), b: (usize, i32)| a.1 == b.1 && sees.has(a.0, b.0);
        let (mut terms, mut ends) = (Vec::new(), Vec::new());
        while !left.is_empty() {
            let grown = |from: usize| {
                let mut group = Vec::new();
                for &term in &left[from..] {
                    if group.iter().all(|&member| are_alike(member, term)) {
                        group.push(term);
                    }
                }
                group
            };
            let largest = (0..left.len().min(TRACKED)).map(grown).max_by_key(Vec::len);
            terms.extend(largest.into_iter().flatten());
            left.retain(|term| !terms.contains(term));
            ends.push(terms.len());
        }
        let alike = |&term: &(usize, i32)| {
            let others = terms.iter().take(TRACKED).map(|&it| it == term || are_alike(it, term));
            others.rfold(0, |mask, is_alike| mask << 1 | u32::from(is_alike))
        };
        let alike = terms.iter().map(alike).collect();
        let (cells, weights) = terms.into_iter().unzip();
        Self { cells, weights, total, ends, alike }
    }

    #[inline]
    pub(super) fn narrow(&self, state: &mut State, model: &Model) -> Narrowed {
        if self.cells.len() > TRACKED {
            return self.narrow_by_bounds(state, model);
        }
        let (mut open, mut alike, mut owed) = (0u32, u32::MAX, self.total);
        let (mut cells, mut count) = ([0u16; TRACKED], 0);
        for (at, ((&cell, weight), mask)) in
            self.cells.iter().zip(&self.weights).zip(&self.alike).enumerate()
        {
            let digits = state.digits[cell];
            let is_open = !is_fixed(digits);
            cells[count % TRACKED] = cell as u16;
            count += usize::from(is_open);
            open |= u32::from(is_open) << at;
            alike &= if is_open { *mask } else { u32::MAX };
            owed -= if is_open { 0 } else { weight * lowest(digits) };
        }
        let Some(first) = bits(open).next() else { return require(owed == 0) };
        match (self.weights[first], count) {
            (weight, 1) => state.keep(model, cells[0].into(), digit_for(owed, weight)),
            (weight @ (1 | -1), _)
                if open & !alike == 0 && model.order <= combinations::HIGHEST_ORDER =>
            {
                combinations::narrow(&cells[..count], owed * weight, state, model)
            }
            (weight, 2) => {
                let weights = [weight, self.weights[open.ilog2() as usize]];
                narrow_two([cells[0].into(), cells[1].into()], weights, owed, state, model)
            }
            _ => self.narrow_by_bounds(state, model),
        }
    }

    fn groups(&self) -> impl Iterator<Item = (&[usize], i32)> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| (&self.cells[start..end], self.weights[start]))
    }

    /// No cell can move further from its group's least or most than the other terms leave room for.
    fn narrow_by_bounds(&self, state: &mut State, model: &Model) -> Narrowed {
        let (mut to_rise, mut to_fall) = (self.total, -self.total);
        for (cells, weight) in self.groups() {
            let [least, most] = Extremes::of(cells, state).sums.map(|sum| sum * weight);
            to_rise -= least.min(most);
            to_fall += least.max(most);
        }
        require(to_rise >= 0 && to_fall >= 0)?;
        for (cells, weight) in self.groups() {
            let (up, down) = if weight > 0 { (to_rise, to_fall) } else { (to_fall, to_rise) };
            let [up, down] =
                [up, down].map(|room| if weight.abs() == 1 { room } else { room / weight.abs() });
            if up.min(down) >= model.order as i32 - 1 {
                continue;
            }
            let Extremes { low, high, .. } = Extremes::of(cells, state);
            for &cell in cells {
                // The run of taken digits that a cell's own starts ends at the one that it would free.
                let digits = state.digits[cell];
                let freed_low =
                    lowest(digits) + (low >> (lowest(digits) - 1)).trailing_ones() as i32 - 1;
                let freed_high =
                    highest(digits) - (high << (32 - highest(digits))).leading_ones() as i32 + 1;
                state.keep(model, cell, up_to(freed_low + up) & !up_to(freed_high - down - 1))?;
            }
        }
        Ok(())
    }
}

/// The lowest and the highest different digits that a group could take, going by each cell's range.
struct Extremes {
    low: Digits,
    high: Digits,
    sums: [i32; 2],
}

impl Extremes {
    #[inline]
    fn of(cells: &[usize], state: &State) -> Self {
        let (mut low, mut high, mut sums) = (0u64, 0u64, [0; 2]);
        for &cell in cells {
            let digits = state.digits[cell];
            // Adding carries through a run of taken digits, to the first free one. The high digits
            // are counted from the top, for the same effect.
            let next_low = (low + (1 << digits.trailing_zeros())) & !low;
            let next_high = (high + (1 << digits.leading_zeros())) & !high;
            (low, high) = (low | next_low, high | next_high);
            sums[0] += next_low.trailing_zeros() as i32 + 1;
            sums[1] += 32 - next_high.trailing_zeros() as i32;
        }
        Self { low: low as Digits, high: (high as Digits).reverse_bits(), sums }
    }
}

#[inline]
fn up_to(digit: i32) -> Digits {
    (1 << digit.clamp(0, 31)) - 1
}

/// The digit that makes `owed` with this weight, if there is one.
#[inline]
fn digit_for(owed: i32, weight: i32) -> Digits {
    let digit = if weight.abs() == 1 { owed * weight } else { owed / weight };
    if digit * weight == owed && (1..32).contains(&digit) { 1 << (digit - 1) } else { 0 }
}

fn narrow_two(
    cells: [usize; 2],
    weights: [i32; 2],
    owed: i32,
    state: &mut State,
    model: &Model,
) -> Narrowed {
    let (differ, mut kept) = (Digits::from(model.sees.has(cells[0], cells[1])), [0; 2]);
    for digit in bits(state.digits[cells[0]]) {
        let partner = digit_for(owed - weights[0] * (digit as i32 + 1), weights[1]);
        let partner = partner & state.digits[cells[1]] & !(differ << digit);
        kept = [kept[0] | Digits::from(partner != 0) << digit, kept[1] | partner];
    }
    state.keep(model, cells[0], kept[0])?;
    state.keep(model, cells[1], kept[1])?;
    state.rest();
    Ok(())
}
