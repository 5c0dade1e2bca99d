//! The last resort of every edition, for puzzles that do not suit nested chains.

use super::bitsets::CellSet;
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Finding, Flow, Sink};
use super::technique::Technique;

/// Takes the digit of a cell with the fewest candidates from the solution, if the board knows that.
pub(crate) fn brute_force<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let cell = board.open().iter().min_by_key(|&cell| board.marks(cell).len());
    let Some((cell, digit)) = cell.and_then(|cell| Some((cell, board.solution_digit(cell)?)))
    else {
        return CONTINUE;
    };
    sink(&Finding::new(Technique::BruteForce, Effect::Place(cell, digit), &|step| {
        step.show(board.candidates(CellSet::of(cell), board.layout().digits()));
    }))
}
