//! Cells that hold every digit once.

use super::{Narrowed, State, require};
use crate::{Digits, Model, bits, is_fixed};

const MOST_CELLS: usize = 25;

#[inline]
pub(super) fn hidden_singles(cells: &[usize], state: &mut State, model: &Model) -> Narrowed {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &cell in cells {
        let digits = state.digits[cell];
        twice |= once & digits;
        once |= digits;
        placed |= if is_fixed(digits) { digits } else { 0 };
    }
    require(once == (1 << cells.len()) - 1)?;
    let hidden = once & !twice & !placed;
    if hidden == 0 {
        return Ok(());
    }
    for &cell in cells {
        let digit = state.digits[cell] & hidden;
        if digit != 0 {
            require(is_fixed(digit))?;
            state.keep(model, cell, digit)?;
        }
    }
    Ok(())
}

/// Keeps the candidates that are in some way of filling the house. Given one such way, a cell can
/// take another digit only if that digit's holder can pass its turn back round to the first.
pub(super) fn subsets(cells: &[usize], state: &mut State, model: &Model) -> Narrowed {
    let mut holders = [None; MOST_CELLS];
    for &cell in cells {
        require(seat(cell, &state.digits, &mut holders, &mut 0))?;
    }
    let holders = holders.iter().flatten().copied();
    let mut reach = [0; MOST_CELLS];
    reach.iter_mut().zip(holders.clone()).for_each(|(reach, cell)| *reach = state.digits[cell]);
    for via in 0..cells.len() {
        let onward = reach[via];
        reach.iter_mut().for_each(|reach| *reach |= onward * (*reach >> via & 1));
    }
    for (digit, cell) in holders.enumerate() {
        let returns = bits(state.digits[cell]).filter(|&other| reach[other] >> digit & 1 == 1);
        state.keep(model, cell, returns.fold(0, |kept, other| kept | 1 << other))?;
    }
    Ok(())
}

/// Finds `cell` a digit, moving other cells on to other digits if it must.
fn seat(cell: usize, digits: &[Digits], holders: &mut [Option<usize>], tried: &mut Digits) -> bool {
    let untried = digits[cell] & !*tried;
    *tried |= untried;
    let free = bits(untried).find(|&digit| holders[digit].is_none());
    let freed = || {
        bits(untried)
            .find(|&digit| holders[digit].is_some_and(|it| seat(it, digits, holders, tried)))
    };
    free.or_else(freed).map(|digit| holders[digit] = Some(cell)).is_some()
}
