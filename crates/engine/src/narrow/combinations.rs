//! Sums of different digits, narrowed by trying each set of digits that makes the sum.

use std::sync::OnceLock;

use super::{Conflict, Narrowed, State, require};
use crate::{Digits, Model, bits};

/// Larger grids have too many sets to list.
pub(super) const HIGHEST_ORDER: usize = 16;
const SUMS: usize = HIGHEST_ORDER * (HIGHEST_ORDER + 1) / 2 + 1;

/// The sets of `count` digits up to `order` that add up to `sum`.
#[inline]
fn sets(order: usize, count: usize, sum: i32) -> &'static [Digits] {
    static ALL: [OnceLock<Vec<Vec<Digits>>>; HIGHEST_ORDER + 1] = [const { OnceLock::new() }; _];
    let all = ALL[order].get_or_init(|| {
        let mut all = vec![Vec::new(); (order + 1) * SUMS];
        for set in 1..1u32 << order {
            let sum: usize = bits(set).map(|digit| digit + 1).sum();
            all[set.count_ones() as usize * SUMS + sum].push(set);
        }
        all
    });
    let sum = usize::try_from(sum).ok().filter(|&sum| sum < SUMS);
    sum.and_then(|sum| all.get(count * SUMS + sum)).map_or(&[], Vec::as_slice)
}

/// `cells` are open, and all see each other.
#[inline]
pub(super) fn narrow(cells: &[u16], sum: i32, state: &mut State, model: &Model) -> Narrowed {
    match (model.order, cells.len()) {
        (..=9, ..=6) => narrow_packed::<10, 1>(cells, sum, state, model),
        (..=9, ..=9) => narrow_packed::<10, 2>(cells, sum, state, model),
        (order, count) if count > order => Err(Conflict),
        _ => narrow_packed::<17, 6>(cells, sum, state, model),
    }
}

/// A word holds the candidates of several cells, in fields of `WIDTH` bits. The top bit of each is
/// spare, and takes carries.
struct Fields<const WIDTH: usize>;

impl<const WIDTH: usize> Fields<WIDTH> {
    const COUNT: usize = 64 / WIDTH;
    const ONES: u64 = ((1 << (Self::COUNT * WIDTH)) - 1) / ((1 << WIDTH) - 1);
    const DIGITS: u64 = (1 << (WIDTH - 1)) - 1;
    const TOPS: u64 = Self::ONES << (WIDTH - 1);

    /// The top bit of each field that is not empty.
    fn filled(word: u64) -> u64 {
        (word + Self::DIGITS * Self::ONES) & Self::TOPS
    }

    /// The fields that hold one digit.
    fn singles(word: u64) -> u64 {
        let several = Self::filled(word & ((word | Self::TOPS) - Self::ONES));
        word & !(several - (several >> (WIDTH - 1)))
    }

    fn union(word: u64) -> u64 {
        let word = if Self::COUNT > 3 { word | word >> (3 * WIDTH) } else { word };
        (word | word >> WIDTH | word >> (2 * WIDTH)) & Self::DIGITS
    }

    /// It equals the union only if no two fields share a digit.
    fn sum(word: u64) -> u64 {
        word.wrapping_mul(Self::ONES) >> ((Self::COUNT - 1) * WIDTH) & Self::DIGITS
    }
}

#[inline]
fn narrow_packed<const WIDTH: usize, const WORDS: usize>(
    cells: &[u16],
    sum: i32,
    state: &mut State,
    model: &Model,
) -> Narrowed {
    let place =
        |at: usize| (at / Fields::<WIDTH>::COUNT % WORDS, at % Fields::<WIDTH>::COUNT * WIDTH);
    let (mut own, mut any) = ([0; WORDS], 0);
    for (at, &cell) in cells.iter().enumerate() {
        own[place(at).0] |= u64::from(state.digits[usize::from(cell)]) << place(at).1;
        any |= state.digits[usize::from(cell)];
    }
    let (mut kept, mut needed) = ([0; WORDS], any);
    for &set in sets(model.order, cells.len(), sum) {
        // A cell with one digit of this set takes it from the others.
        let within = own.map(|word| word & (u64::from(set) * Fields::<WIDTH>::ONES));
        let singles = within.map(Fields::<WIDTH>::singles);
        let taken = Fields::<WIDTH>::union(singles.iter().fold(0, |all, word| all | word));
        let mut fits =
            (set & !any == 0) & (singles.map(Fields::<WIDTH>::sum).iter().sum::<u64>() == taken);
        let left: [u64; WORDS] = std::array::from_fn(|at| {
            let left = within[at] & !(taken * Fields::<WIDTH>::ONES) | singles[at];
            fits &= Fields::<WIDTH>::filled(left) == Fields::<WIDTH>::filled(own[at]);
            left
        });
        let mask = u64::from(fits).wrapping_neg();
        kept.iter_mut().zip(left).for_each(|(kept, left)| *kept |= left & mask);
        needed &= set | !mask as Digits;
    }
    if kept != own {
        for (at, &cell) in cells.iter().enumerate() {
            state.keep(
                model,
                cell.into(),
                (kept[place(at).0] >> place(at).1 & Fields::<WIDTH>::DIGITS) as Digits,
            )?;
        }
        state.rest();
    }
    bits(needed).try_for_each(|digit| lock(cells, digit, state, model))
}

/// A digit that is in one of `cells` is in no cell that sees all its places there.
#[inline]
fn lock(cells: &[u16], digit: usize, state: &mut State, model: &Model) -> Narrowed {
    for word in 0..model.sees.width {
        let (mut seers, mut places, mut place) = (u64::MAX, 0, 0);
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            let has = u64::from(state.digits[cell] >> digit & 1);
            seers &= model.sees.row(cell)[word] | has.wrapping_sub(1);
            (places, place) = (places + has, place + has as usize * cell);
        }
        if places < 2 {
            require(places == 1)?;
            return state.keep(model, place, 1 << digit);
        }
        bits(seers).try_for_each(|at| state.keep(model, 64 * word + at, !(1 << digit)))?;
    }
    Ok(())
}
