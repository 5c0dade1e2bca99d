//! Pointing through any rule: every place of a digit in a house rules out the same candidate.

use std::collections::HashMap;
use std::sync::Arc;

use super::argument::{Argument, Ground};
use super::fill::with;
use crate::logic::Technique;
use crate::logic::bitsets::{CandidateSet, CellSet};
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Flow, Sink, report};
use crate::{Digit, DigitSet};

/// The most places that are followed through clues. More can only point by what they see.
const MOST_PLACES: usize = 6;

/// A candidate that a digit in a cell rules out, and the index of the clue by which it does so.
type Victim = (usize, Digit, usize);

/// What `digit` in `cell` rules out at a glance, by the clues of that cell.
fn victims<const W: usize>(board: &Board<'_, W>, cell: usize, digit: Digit) -> Vec<Victim> {
    let clues = board.layout().whole_clues();
    let mut victims = Vec::new();
    for &index in clues.of_cell[cell].iter().filter(|&&index| !clues.all[index].is_joint()) {
        let on_grid = &clues.all[index];
        let marks =
            with(&on_grid.marks(board), on_grid.clue.slot(cell), DigitSet::from(digit).bits());
        for (&other, left) in on_grid.clue.cells.iter().zip(on_grid.glance(&marks).unwrap_or(marks))
        {
            let lost = board.marks(other) - DigitSet::from_bits(left);
            victims.extend(lost.iter().map(|digit| (other, digit, index)));
        }
    }
    victims
}

pub(crate) fn through_rules<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let layout = board.layout();
    let mut known: HashMap<(usize, Digit), (Vec<Victim>, CandidateSet<W>)> = HashMap::new();
    for unit in layout.houses() {
        for digit in layout.digits().iter() {
            let places = board.places(digit) & unit.cells;
            if !places.has_several() {
                continue;
            }
            let mut common = board.all_places().clone();
            let is_followed = places.len() <= MOST_PLACES;
            if !is_followed {
                common = CandidateSet::EMPTY;
                common[digit] = board.places(digit) & layout.common_peers(places);
            }
            for cell in places.iter().filter(|_| is_followed) {
                let (_, ruled_out) = known.entry((cell, digit)).or_insert_with(|| {
                    let victims = victims(board, cell, digit);
                    let mut all = CandidateSet::EMPTY;
                    all[digit] = layout.peers(cell);
                    all.add(CellSet::of(cell), layout.digits() - digit.into());
                    victims.iter().for_each(|&(cell, digit, _)| all[digit].insert(cell));
                    (victims, all)
                });
                layout.digits().iter().for_each(|digit| common[digit] &= ruled_out[digit]);
                if common.is_empty() {
                    break;
                }
            }
            // Plain pointing and claiming have names of their own.
            for house in layout.houses_with(places) {
                common[digit] -= house.cells;
            }
            // For each place, the clue that rules out a candidate, unless no clue is needed.
            let grounds = |(victim, lost): (usize, Digit)| -> Vec<Option<usize>> {
                let ground = |cell: usize| {
                    let is_plain =
                        cell == victim || lost == digit && layout.peers(cell).contains(victim);
                    let mut victims = known.get(&(cell, digit)).filter(|_| !is_plain)?.0.iter();
                    victims.find(|it| (it.0, it.1) == (victim, lost)).map(|it| it.2)
                };
                places.iter().map(ground).collect()
            };
            let mut left: Vec<(usize, Digit)> = common.iter().collect();
            while let Some(&first) = left.first() {
                let shared = grounds(first);
                let own_cell = |cell: usize| places.contains(cell).then_some(cell);
                let mut eliminated = CandidateSet::EMPTY;
                left.retain(|&(cell, lost)| {
                    let is_alike =
                        own_cell(cell) == own_cell(first.0) && grounds((cell, lost)) == shared;
                    eliminated[lost].set_if(cell, is_alike);
                    !is_alike
                });
                report(
                    sink,
                    Technique::RulePointing,
                    Some(Effect::Eliminate(eliminated)),
                    &|step| {
                        step.show(board.candidates(places, digit.into()));
                        step.houses.push(unit.house);
                        let clue = |index: usize| &layout.whole_clues().all[index].clue;
                        let ground = |(cell, index): (usize, &Option<usize>)| match *index {
                            Some(index) => Ground::Clue(Arc::clone(clue(index))),
                            None if cell == first.0 => Ground::Cell(layout.cells()[cell]),
                            None => Ground::Sees,
                        };
                        step.rule = shared.iter().find_map(|&index| clue(index?).rule()).cloned();
                        let grounds = places.iter().zip(&shared).map(ground).collect();
                        step.argument = Some(Box::new(Argument::Places(grounds)));
                    },
                )?;
            }
        }
    }
    CONTINUE
}
