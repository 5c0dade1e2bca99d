//! Solves a classic puzzle in rounds, each of which places all the singles of the easiest kind.
//!
//! Nothing here depends on where a step is or on its digit, until the pairs are stuck. So equivalent
//! puzzles have the same rounds up to there.

use std::cmp::Reverse;

use crate::budget::Meter;
use crate::logic::bitsets::CellSet;
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Finder};
use crate::logic::layout::Layout;
use crate::logic::sweep::sweep;
use crate::logic::{locked, singles, subsets};
use crate::{Digit, GaveUp, Puzzle, Solver};

/// The kinds of single, easiest to see first. The last cell of a house counts as one in a box.
const SINGLES: [&[Finder<2>]; 3] = [
    &[singles::full_houses, singles::hidden_in_boxes],
    &[singles::hidden_in_lines],
    &[singles::naked_singles],
];
const LOCKED_CANDIDATES: &[Finder<2>] = &[locked::pointing, locked::claiming];
const PAIRS: &[Finder<2>] = &[subsets::naked::<2, 2>, subsets::hidden::<2, 2>];

/// What it takes to go on when there is no single.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    LockedCandidates,
    Pairs,
    /// Anything harder. One cell is filled from the solution instead.
    Beyond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    /// How many cells are empty at its start.
    pub open: u8,
    /// The hardest thing that had to be done before any digit could be placed.
    pub obstacle: Option<Obstacle>,
    /// How many cells are singles of each kind in [`SINGLES`]. A cell counts for its easiest kind.
    pub singles: [u8; 3],
}

/// The rounds of a classic puzzle with one solution and no pencil marks.
pub(super) fn rounds(
    puzzle: &Puzzle,
    solver: &Solver,
    meter: &mut Meter<'_>,
) -> Result<Vec<Round>, GaveUp> {
    let mut board = Board::new(Layout::classic(), puzzle, true);
    let mut rounds = Vec::with_capacity(32);
    let mut solution = None;
    let mut obstacle = None;
    while !board.is_solved() {
        let open = board.open().len() as u8;
        let singles = place_easiest_singles(&mut board);
        if singles == [0; 3] {
            let needed = eliminate(&mut board);
            obstacle = obstacle.max(Some(needed));
            if needed != Obstacle::Beyond {
                continue;
            }
            if solution.is_none() {
                solution = solver.solve_any_within(puzzle, meter)?;
            }
            let grid = solution.as_ref().expect("the puzzle has a solution");
            reveal(&mut board, grid.digits());
        }
        rounds.push(Round { open, obstacle: obstacle.take(), singles });
    }
    Ok(rounds)
}

/// Places the singles of the easiest kind that has any, and returns how many each kind had.
fn place_easiest_singles(board: &mut Board<'_, 2>) -> [u8; 3] {
    let mut digits = [Digit::from_index(0); 81];
    let mut counted = CellSet::<2>::EMPTY;
    let cells_by_kind = SINGLES.map(|finders| {
        let easier = counted;
        for finder in finders {
            let _ = finder(board, &mut |found| {
                if let Effect::Place(cell, digit) = found.effect {
                    counted.insert(cell);
                    digits[cell] = digit;
                }
                CONTINUE
            });
        }
        counted - easier
    });
    for cell in cells_by_kind.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default() {
        board.place(cell, digits[cell]);
    }
    cells_by_kind.map(|cells| cells.len() as u8)
}

/// Fills a cell from the `solution`: of those with the fewest candidates, the first that clears most.
fn reveal(board: &mut Board<'_, 2>, solution: &[u8]) {
    let digit = |cell: usize| Digit::from_index(usize::from(solution[cell]) - 1);
    let cleared = |cell| (board.layout().peers(cell) & board.places(digit(cell))).len();
    let best =
        board.open().iter().min_by_key(|&cell| (board.marks(cell).len(), Reverse(cleared(cell))));
    let cell = best.expect("the board is not full");
    board.place(cell, digit(cell));
}

/// Takes all the locked candidates, or else all the pairs, and says which it was.
fn eliminate(board: &mut Board<'_, 2>) -> Obstacle {
    for (obstacle, finders) in
        [(Obstacle::LockedCandidates, LOCKED_CANDIDATES), (Obstacle::Pairs, PAIRS)]
    {
        let mut has_moved = false;
        for &finder in finders {
            has_moved |= sweep(board, finder).is_some();
        }
        if has_moved {
            return obstacle;
        }
    }
    Obstacle::Beyond
}
