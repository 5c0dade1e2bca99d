//! What the rules of variants say outright, and the last resorts of puzzles that have such rules.

use std::sync::Arc;

use ninefold_engine::{Constraint, Model};

use super::board::Board;
use super::finding::{Effect, Finding, Flow, MORE, Sink, report};
use super::sets::{CandidateSet, CellSet};
use super::technique::Technique;
use crate::rules::Rule;
use crate::{DigitSet, Geometry};

/// One demand of a rule, such as that between two neighbours on a thermometer.
pub(crate) struct Clue {
    /// Shared, since a long line makes many demands.
    rule: Arc<Rule>,
    cells: Vec<usize>,
    /// Of those cells alone.
    model: Model,
}

impl Clue {
    /// Those that are not dealt with as houses, peers or cages.
    pub fn all(geometry: &Geometry, are_peers: impl Fn(usize, usize) -> bool) -> Vec<Self> {
        let mut clues = Vec::new();
        for rule in geometry.rules().iter().filter(|rule| !matches!(rule, Rule::Cage { .. })) {
            let shared = Arc::new(rule.clone());
            for demand in rule
                .constraints(geometry)
                .into_iter()
                .filter(|it| !matches!(it, Constraint::Distinct(_)))
            {
                let (cells, demand) = demand.on_its_own();
                let pairs = (0..cells.len()).flat_map(|a| (0..a).map(move |b| vec![a, b]));
                let peers = pairs.filter(|pair| are_peers(cells[pair[0]], cells[pair[1]]));
                let demands = peers.map(Constraint::Distinct).chain([demand]).collect();
                clues.push(Self {
                    rule: Arc::clone(&shared),
                    model: Model::new(geometry.order(), cells.len(), demands),
                    cells,
                });
            }
        }
        clues
    }
}

/// The cell's digit, or else its candidates.
fn digits<const W: usize>(board: &Board<'_, W>, cell: usize) -> u32 {
    board.value(cell).map_or(board.marks(cell), DigitSet::from).bits()
}

pub(crate) fn direct<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for Clue { rule, cells, model } in board.layout().clues() {
        let mut left: Vec<u32> = cells.iter().map(|&cell| digits(board, cell)).collect();
        if !model.narrow(&mut left) {
            continue;
        }
        let mut gone = CandidateSet::EMPTY;
        for (&cell, left) in cells.iter().zip(left) {
            gone.add(CellSet::of(cell), board.marks(cell) - DigitSet::from_bits(left));
        }
        report(
            sink,
            Technique::DirectRule,
            (!gone.is_empty()).then_some(Effect::Eliminate(gone)),
            &|step| {
                step.show(
                    board.candidates(cells.iter().copied().collect(), board.layout().digits()),
                );
                step.cells = cells.iter().map(|&cell| board.layout().cells()[cell]).collect();
                step.rule = Some(Rule::clone(rule));
            },
        )?;
    }
    MORE
}

/// Candidates that lead to a contradiction once all the rules are followed, fewest in a cell first.
pub(crate) fn trials<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let Some(model) = board.layout().model() else { return MORE };
    let all: Vec<u32> = (0..board.layout().cells().len()).map(|cell| digits(board, cell)).collect();
    let mut cells: Vec<usize> = board.open().iter().collect();
    cells.sort_by_key(|&cell| board.marks(cell).len());
    for cell in cells {
        let fails = |&digit: &_| {
            let mut trial = all.clone();
            trial[cell] = DigitSet::from(digit).bits();
            !model.narrow(&mut trial)
        };
        let failing = board.marks(cell).iter().filter(fails).collect();
        let effect = Effect::eliminating(board, CellSet::of(cell), failing);
        report(sink, Technique::Trial, effect, &|step| {
            step.show(board.candidates(CellSet::of(cell), failing))
        })?;
    }
    MORE
}

/// Takes the digit of a cell with the fewest candidates from the solution, if the board knows that.
pub(crate) fn brute_force<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let cell = board.open().iter().min_by_key(|&cell| board.marks(cell).len());
    let Some((cell, digit)) = cell.and_then(|cell| Some((cell, board.answer(cell)?))) else {
        return MORE;
    };
    sink(&Finding::new(Technique::BruteForce, Effect::Place(cell, digit), &|step| {
        step.show(board.candidates(CellSet::of(cell), board.layout().digits()));
    }))
}
