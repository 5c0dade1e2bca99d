//! Attempts whose clues stand on given cells.
//!
//! Few grids have one solution on a sparse pattern, so these attempts change the clues' digits,
//! towards fewer solutions. That loses the grid. Instead each number owns one order of the digits,
//! and its puzzle is relabelled to have that as its solution's first row.

use super::attempts::{Attempt, Origin, Request, Workshop};
use super::difficulty::Fault;
use super::hunt::{Draft, Hunt};
use super::judge::box_of;
use crate::random::{Random, arrangement, factorial};
use crate::{Count, Digit, DigitSet, GaveUp, Puzzle};

/// How many puzzles an order with a pattern has.
pub(super) const LENGTH: u64 = factorial(9) as u64;

/// Puzzles with this many solutions are dropped. It doubles with each fresh start, ten times at most.
const HOPELESS: u64 = 256;

pub(super) fn make(
    workshop: &Workshop<'_>,
    cells: &[u16],
    requests: &[Request<'_>],
    origins: Vec<Origin>,
) -> Result<Vec<Attempt>, GaveUp> {
    let (mut origins, mut attempts) = (origins.into_iter(), Vec::new());
    for (hunt, numbers) in requests {
        let drafts = numbers.clone().zip(&mut origins).map(|(_, origin)| draft(cells, origin));
        let drafts: Vec<Draft> = drafts.collect();
        let puzzles: Vec<Puzzle> = drafts.iter().map(|it| Puzzle::classic(it.givens)).collect();
        let counts = workshop.solver.count_batch(&puzzles, limit(hunt));
        for ((draft, puzzle), count) in drafts.into_iter().zip(&puzzles).zip(counts) {
            attempts.push(match count? {
                Count::Exactly(1) => relabelled(workshop, puzzle, hunt.number)?,
                Count::Exactly(count @ 2..) => Attempt::Loose(Fault::Solutions(count), draft),
                _ => Attempt::Useless,
            });
        }
    }
    Ok(attempts)
}

/// The number of solutions from which a puzzle is of no use to `hunt`.
fn limit(hunt: &Hunt) -> u64 {
    match hunt.bar() {
        None => HOPELESS << hunt.restarts.min(10),
        Some(Fault::Solutions(worst)) => worst + 1,
        Some(_) => 2,
    }
}

fn draft(cells: &[u16], Origin { mut draft, fault, mut random }: Origin) -> Draft {
    if fault.is_none() {
        draft.givens = [0; 81];
        cells.iter().for_each(|&cell| draft.givens[cell as usize] = draft.grid[cell as usize]);
        return draft;
    }
    let mut changed = [0; 3].map(|_| usize::from(cells[random.below(cells.len() as u32) as usize]));
    let changed = &mut changed[..1 + random.below(3) as usize];
    let old = draft.givens;
    changed.iter().for_each(|&cell| draft.givens[cell] = 0);
    for &mut cell in changed {
        draft.givens[cell] = other_digit(&draft.givens, cell, old[cell], &mut random);
    }
    draft
}

/// A digit for `cell` that no peer has, or else `old`.
fn other_digit(givens: &[u8; 81], cell: usize, old: u8, random: &mut Random) -> u8 {
    let corner = box_of(cell) / 3 * 27 + box_of(cell) % 3 * 3;
    let peers =
        (0..9).flat_map(|i| [cell / 9 * 9 + i, cell % 9 + 9 * i, corner + i / 3 * 9 + i % 3]);
    let taken: DigitSet =
        peers.map(|peer| givens[peer]).chain([old]).filter_map(Digit::new).collect();
    let free = DigitSet::from_bits(0x1FF & !taken.bits());
    free.iter().nth(random.below(free.len() as u32) as usize).map_or(old, Digit::get)
}

fn relabelled(workshop: &Workshop<'_>, puzzle: &Puzzle, number: u64) -> Result<Attempt, GaveUp> {
    let Some(solution) = workshop.solver.solve_any(puzzle)? else { return Ok(Attempt::Useless) };
    let [low, high] = workshop.random.branch(2).shuffled(number, [factorial(6), 7 * 8 * 9]);
    let mut labels = [0; 10];
    for (&digit, label) in solution.digits().iter().zip(arrangement::<9>(high * factorial(6) + low))
    {
        labels[usize::from(digit)] = label + 1;
    }
    let relabel = |digits: &[u8]| std::array::from_fn(|cell| labels[usize::from(digits[cell])]);
    Ok(Attempt::Proper(Draft {
        givens: relabel(puzzle.givens()),
        grid: relabel(solution.digits()),
    }))
}
