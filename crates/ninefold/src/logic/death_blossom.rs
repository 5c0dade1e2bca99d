//! Death Blossom: a cell, the *stem*, with an almost locked set for each of its candidates.
//!
//! The stem sees all the places of that candidate in that set, which is its *petal*. Whichever digit
//! the stem takes, one petal loses it and so holds all its other digits. A digit that every petal
//! has, and the stem has not, is therefore in one of them.

use smallvec::SmallVec;

use super::als::Sets;
use super::bitsets::{CandidateSet, CellSet};
use super::board::Board;
use super::candidate::Link;
use super::effect::Effect;
use super::finding::{Flow, Sink, report};
use super::technique::Technique;
use crate::sort::StableSort;
use crate::{Digit, DigitSet};

/// A set for each candidate of the stem, in order.
type Petals = SmallVec<[usize; 4]>;

/// Blossoms with the fewest cells come first. Each candidate that a stem can eliminate is reported
/// with the smallest petals that do it.
pub(crate) fn blossoms<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let sets = Sets::new(board);
    let mut blossoms: Vec<(usize, usize, Petals)> = Vec::new();
    for stem in board.open() {
        let marks = board.marks(stem);
        if marks.len() < 2 {
            continue;
        }
        let petals_for = |digit| -> Vec<usize> {
            (0..sets.all.len()).filter(|&set| sets.seen(set, digit).contains(stem)).collect()
        };
        let choices: Vec<Vec<usize>> = marks.iter().map(petals_for).collect();
        for z in (board.layout().digits() - marks).iter() {
            for victim in victims_of_some_choice(&sets, &choices, z) {
                let sees_victim = |&set: &usize| sets.seen(set, z).contains(victim);
                let petals: Petals =
                    choices.iter().filter_map(|it| it.iter().copied().find(sees_victim)).collect();
                blossoms.push((petals.iter().map(|&set| sets.all[set].size).sum(), stem, petals));
            }
        }
    }
    blossoms.stable_sort();
    blossoms.dedup();
    blossoms.iter().try_for_each(|(_, stem, petals)| report_blossom(&sets, *stem, petals, sink))
}

/// The places of `z` that see all its places in at least one set of each of `choices`.
fn victims_of_some_choice<const W: usize>(
    sets: &Sets<'_, W>,
    choices: &[Vec<usize>],
    z: Digit,
) -> CellSet<W> {
    let mut victims = sets.board.places(z);
    for choice in choices {
        victims &= choice.iter().fold(CellSet::EMPTY, |seen, &set| seen | sets.seen(set, z));
    }
    victims
}

fn report_blossom<const W: usize>(
    sets: &Sets<'_, W>,
    stem: usize,
    petals: &[usize],
    sink: &mut Sink<'_, W>,
) -> Flow {
    let board = sets.board;
    let marks = board.marks(stem);
    let mut eliminated = CandidateSet::EMPTY;
    for z in (board.layout().digits() - marks).iter() {
        eliminated[z] = petals.iter().fold(board.places(z), |seen, &set| seen & sets.seen(set, z));
    }
    let digits: DigitSet = eliminated.iter().map(|(_, digit)| digit).collect();
    report(sink, Technique::DeathBlossom, Some(Effect::Eliminate(eliminated)), &|step| {
        for (digit, &petal) in marks.iter().zip(petals) {
            let cells = sets.all[petal].cells;
            let lost = board.candidates(cells, digit.into());
            let from = vec![board.name(stem, digit)];
            step.links.push(Link { from, to: lost.clone(), strong: false });
            step.links.push(Link { from: lost, to: board.candidates(cells, digits), strong: true });
            step.groups.push(sets.candidates(petal));
        }
        step.show_once([board.candidates(CellSet::of(stem), marks), step.groups.concat()].concat());
    })
}
