//! Cells that hold every digit once.

use super::state::{Propagated, State, require};
use crate::digits::{Digits, bits, is_fixed};
use crate::graph::Graph;

const MOST_CELLS: usize = 25;

/// Places each digit that has one cell left.
#[inline]
pub(super) fn hidden_singles(cells: &[usize], state: &mut State, graph: &Graph) -> Propagated {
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
            state.keep(graph, cell, digit)?;
        }
    }
    Ok(())
}

/// Keeps the candidates that are in some way of filling the house, which finds every naked and
/// hidden subset.
///
/// It first matches each digit with a cell, its holder. A cell can take another digit only if that
/// digit's holder can move on to a third, and so on in a cycle that ends at the first cell's own.
pub(crate) fn subsets(cells: &[usize], state: &mut State, graph: &Graph) -> Propagated {
    let mut holders = [None; MOST_CELLS];
    for &cell in cells {
        require(augment(cell, &state.digits, &mut holders, &mut 0))?;
    }
    let holders = holders.iter().flatten().copied();
    // For each digit, the digits that such a chain of moves leads to: a transitive closure.
    let mut reach = [0; MOST_CELLS];
    for (reach, cell) in reach.iter_mut().zip(holders.clone()) {
        *reach = state.digits[cell];
    }
    for via in 0..cells.len() {
        let onward = reach[via];
        for reach in &mut reach {
            *reach |= onward * (*reach >> via & 1);
        }
    }
    for (own, cell) in holders.enumerate() {
        let mut kept = 0;
        for other in bits(state.digits[cell]) {
            kept |= (reach[other] >> own & 1) << other;
        }
        state.keep(graph, cell, kept)?;
    }
    Ok(())
}

/// Matches `cell` with a digit, moving other cells on to other digits if it must. Returns whether
/// there is such an augmenting path among the digits not yet `tried`.
fn augment(
    cell: usize,
    digits: &[Digits],
    holders: &mut [Option<usize>],
    tried: &mut Digits,
) -> bool {
    let untried = digits[cell] & !*tried;
    *tried |= untried;
    if let Some(free) = bits(untried).find(|&digit| holders[digit].is_none()) {
        holders[free] = Some(cell);
        return true;
    }
    for digit in bits(untried) {
        if holders[digit].is_some_and(|holder| augment(holder, digits, holders, tried)) {
            holders[digit] = Some(cell);
            return true;
        }
    }
    false
}
