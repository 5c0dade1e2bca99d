//! Finds a short way to the next digit of a variant.
//!
//! A variant offers dozens of small eliminations at any time, and few of them matter yet. So we first
//! explore: each wave takes every step of the simplest kind that has any, until a digit can be
//! placed. Then we go back from that digit to the steps that it relies on, and leave out each of
//! those without which it still follows.

use std::cmp::Reverse;

use super::reliance::reliance;
use crate::budget::{GaveUp, Poll};
use crate::logic::bitsets::CandidateSet;
use crate::logic::board::{Board, Changes};
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Finding, STOP};
use crate::logic::rung::Rung;
use crate::logic::step_finder::{StepFinder, find_patterns};
use crate::logic::variant::argument::{Argument, Line};
use crate::logic::{Candidate, Step, Technique};
use crate::sort::StableSort;

/// The rungs up to this one count as equally simple, and share their waves.
const LAST_OF_FIRST_WAVES: Technique = Technique::InnieOrOutie;

/// The most steps in a wave of a technique that is slow to search for.
const MOST_IN_A_SLOW_WAVE: usize = 20;

/// The most cells of an almost locked set that a person would spot among a variant's candidates.
const LARGEST_SET: usize = 5;

/// Sets are not sought while the open cells have more candidates than this on average. They are then
/// slow to find, and a person would look to the clues.
const MOST_CANDIDATES_FOR_SETS: usize = 4;

/// How much searching is done for one digit, in waves of slow patterns: for a hint, and for a whole
/// path. After that, the latest step is aimed at in place of a digit.
pub(super) const HINT_PATIENCE: usize = 12;
const PATH_PATIENCE: usize = 400;

/// Above this many cells a slow wave takes so long that its first step is aimed at straight away.
const MOST_CELLS_FOR_PATIENCE: usize = 100;

/// How many assumptions a whole path may follow in its trials, times the grid's cells. After that,
/// `brute-force` takes their place.
const MOST_TRIAL_WORK: usize = 81 * 100_000;

/// How many waves of slow patterns a wave of nested chains or trials counts as.
const NESTED_WEIGHT: usize = 12;

/// How many of the digits that can be placed are traced back, and how many of those are shortened.
const MOST_TRACED: usize = 16;
const MOST_SHORTENED: usize = 4;

/// How much searching a path may still do.
pub(super) struct Allowance {
    pub patience: usize,
    assumptions: usize,
}

impl Allowance {
    pub fn new(cells: usize) -> Self {
        let patience = if cells > MOST_CELLS_FOR_PATIENCE { 1 } else { PATH_PATIENCE };
        Self { patience, assumptions: MOST_TRIAL_WORK / cells }
    }
}

/// A deduction that was made while exploring.
struct Deduction<const W: usize> {
    wave: usize,
    /// Its rung's place on the ladder.
    height: usize,
    technique: Technique,
    effect: Effect<W>,
    /// The candidates that it was the first to remove.
    first_to_remove: CandidateSet<W>,
    /// A quick deduction is found again on whichever board it is wanted. A slow one is kept as it is.
    is_quick: bool,
    /// Written out when first needed.
    details: Option<Details<W>>,
}

struct Details<const W: usize> {
    step: Step,
    /// The candidates that had been removed on the way to it, and that its reasoning may rest on.
    relies_on: CandidateSet<W>,
}

struct Exploration<'a, const W: usize> {
    /// The board before each wave.
    boards: Vec<Board<'a, W>>,
    deductions: Vec<Deduction<W>>,
}

/// The steps to the next digit, or towards it if it is far off. There are none if no rung has a step.
pub(super) fn plan<const W: usize>(
    board: &Board<'_, W>,
    rungs: &[&'static Rung],
    allowance: &mut Allowance,
    finder: &mut StepFinder<W>,
    poll: &mut Poll<'_>,
) -> Result<Vec<Step>, GaveUp> {
    let mut exploration = Exploration { boards: vec![board.clone()], deductions: Vec::new() };
    let goals = match exploration.explore(rungs, allowance, finder, poll) {
        Err(GaveUp) if exploration.deductions.is_empty() => return Err(GaveUp),
        Err(GaveUp) => vec![exploration.deductions.len() - 1],
        Ok(goals) => goals,
    };
    let mut routes: Vec<Vec<usize>> =
        goals.iter().take(MOST_TRACED).map(|&it| exploration.trace(it)).collect();
    routes.stable_sort_by_key(|route| exploration.cost(route));
    routes.truncate(MOST_SHORTENED);
    let shortened = routes.into_iter().filter_map(|route| exploration.shorten(route));
    let best = shortened.min_by_key(|route| exploration.cost(route));
    let mut steps = Vec::new();
    if let Some(route) = best {
        exploration.replay(&mut board.clone(), &route, Some(&mut steps));
    } else if !exploration.deductions.is_empty() {
        steps.extend(exploration.details(0).map(|it| it.step.clone()));
    }
    Ok(steps)
}

/// How much there is to read in a step.
fn length(step: &Step) -> usize {
    match step.argument.as_deref() {
        Some(Argument::Refutations(proofs)) => proofs.iter().map(|it| Line::count(it)).sum(),
        Some(Argument::Chain(lines, _)) => lines.len(),
        _ => step.links().len() / 2,
    }
}

/// Whether a chain passes through a candidate twice before its end, which reads as a circle.
fn doubles_back(step: &Step) -> bool {
    let links = step.links();
    let is_alternating = matches!(
        step.technique(),
        Technique::XChain
            | Technique::XyChain
            | Technique::Aic
            | Technique::GroupedAic
            | Technique::AlsAic
    );
    is_alternating
        && (1..links.len()).any(|at| {
            links[..at].iter().any(|earlier| {
                earlier.from == links[at].from
                    || at + 1 < links.len() && earlier.from == links[at].to
            })
        })
}

/// Whether the technique is made of almost locked sets, or of the ways to fill unrelated cells.
fn uses_sets(technique: Technique) -> bool {
    use Technique::*;
    matches!(
        technique,
        SueDeCoq
            | AlignedPairExclusion
            | AlignedTripleExclusion
            | AlsXz
            | AlsXyWing
            | AlsChain
            | DeathBlossom
            | AlsAic
    )
}

fn has_large_set(step: &Step) -> bool {
    let is_large =
        |set: &Vec<Candidate>| set.chunk_by(|a, b| a.cell == b.cell).count() > LARGEST_SET;
    uses_sets(step.technique()) && step.groups().iter().any(is_large)
}

impl<'a, const W: usize> Exploration<'a, W> {
    /// Takes waves until one places a digit, and returns the deductions that do.
    fn explore(
        &mut self,
        rungs: &[&'static Rung],
        allowance: &mut Allowance,
        finder: &mut StepFinder<W>,
        poll: &mut Poll<'_>,
    ) -> Result<Vec<usize>, GaveUp> {
        let shared =
            rungs.iter().position(|rung| rung.technique == LAST_OF_FIRST_WAVES).unwrap_or(0);
        let mut slow_waves = 0;
        loop {
            let first = self.deductions.len();
            let is_placement = |it: &Deduction<W>| matches!(it.effect, Effect::Place(..));
            for (height, rung) in rungs.iter().enumerate() {
                poll()?;
                if rung.technique != Technique::Trial {
                    self.search(height, rung, finder, poll)?;
                } else if allowance.assumptions > 0 {
                    // The finder polls once for each assumption.
                    self.search(height, rung, finder, &mut || {
                        allowance.assumptions = allowance.assumptions.saturating_sub(1);
                        poll()
                    })?;
                }
                let found = &self.deductions[first..];
                if first == 0
                    && let Some(at) = found.iter().position(is_placement)
                {
                    return Ok(vec![at]);
                }
                if height >= shared && !found.is_empty() {
                    slow_waves += weight(rung);
                    break;
                }
            }
            let wave = first..self.deductions.len();
            let goals: Vec<usize> =
                wave.clone().filter(|&at| is_placement(&self.deductions[at])).collect();
            if !goals.is_empty() || wave.is_empty() {
                return Ok(goals);
            }
            if slow_waves >= allowance.patience {
                return Ok(vec![first]);
            }
            let mut board = self.boards[self.boards.len() - 1].clone();
            for deduction in &mut self.deductions[wave] {
                if let Effect::Eliminate(eliminated) = &deduction.effect {
                    deduction.first_to_remove = eliminated.common(board.all_places());
                }
                board.apply(&deduction.effect);
            }
            self.boards.push(board);
        }
    }

    /// Adds the deductions of one rung on the latest board.
    fn search(
        &mut self,
        height: usize,
        rung: &'static Rung,
        finder: &mut StepFinder<W>,
        poll: &mut Poll<'_>,
    ) -> Result<(), GaveUp> {
        let wave = self.boards.len() - 1;
        let (boards, deductions) = (&self.boards, &mut self.deductions);
        let most = MOST_CANDIDATES_FOR_SETS * boards[wave].open().len();
        if uses_sets(rung.technique) && boards[wave].candidate_count() > most {
            return Ok(());
        }
        let (mut count, mut longest) = (0, usize::MAX);
        finder.find_simplest(&boards[wave], rung, poll, &mut |found| {
            let step = (!rung.can_sweep).then(|| found.step(&boards[wave]));
            if let Some(step) = &step {
                if doubles_back(step) || has_large_set(step) {
                    return CONTINUE;
                }
                if length(step) > longest {
                    return STOP;
                }
                longest = longest.min(length(step) * 5 / 4 + 2);
                count += 1;
            }
            deductions.push(Deduction {
                wave,
                height,
                technique: found.technique,
                effect: found.effect.clone(),
                first_to_remove: CandidateSet::EMPTY,
                is_quick: rung.can_sweep,
                details: step.map(|step| Details::new(step, &boards[0], &boards[wave])),
            });
            if count < MOST_IN_A_SLOW_WAVE { CONTINUE } else { STOP }
        })
    }

    fn details(&mut self, index: usize) -> Option<&Details<W>> {
        let Deduction { wave, technique, effect, details, .. } = &mut self.deductions[index];
        let board = &self.boards[*wave];
        if details.is_none() {
            find_patterns(board, *technique, &mut |found| {
                if (found.technique, &found.effect) != (*technique, &*effect) {
                    return CONTINUE;
                }
                *details = Some(Details::new(found.step(board), &self.boards[0], board));
                STOP
            });
        }
        details.as_ref()
    }

    /// The deductions that `goal` may rest on, in order, and then `goal`.
    fn trace(&mut self, goal: usize) -> Vec<usize> {
        let mut needed = CandidateSet::EMPTY;
        let mut route = Vec::new();
        for index in (0..=goal).rev() {
            if (index == goal || !self.deductions[index].first_to_remove.common(&needed).is_empty())
                && let Some(details) = self.details(index)
            {
                needed.extend(&details.relies_on);
                route.push(index);
            }
        }
        route.reverse();
        route
    }

    fn cost(&self, route: &[usize]) -> (usize, usize) {
        let deductions = route.iter().map(|&index| &self.deductions[index]);
        let effort = |it: &Deduction<W>| match &it.details {
            Some(details) if !it.is_quick => 3 + length(&details.step),
            _ => 1,
        };
        (deductions.clone().map(effort).sum(), deductions.map(|it| it.height).sum())
    }

    /// Leaves out the deductions that are not needed, hardest first.
    fn shorten(&self, route: Vec<usize>) -> Option<Vec<usize>> {
        let mut route = self.replay(&mut self.boards[0].clone(), &route, None)?;
        let mut doubtful = route.clone();
        doubtful.reverse();
        doubtful.stable_sort_by_key(|&index| Reverse(self.deductions[index].height));
        for index in doubtful {
            if route.last() != Some(&index) && route.contains(&index) {
                let others: Vec<usize> = route.iter().copied().filter(|&it| it != index).collect();
                route = self.replay(&mut self.boards[0].clone(), &others, None).unwrap_or(route);
            }
        }
        Some(route)
    }

    /// Follows `route` on `board`. If that reaches a digit or the route's goal, it returns the
    /// deductions that took part.
    fn replay(
        &self,
        board: &mut Board<'a, W>,
        route: &[usize],
        mut steps: Option<&mut Vec<Step>>,
    ) -> Option<Vec<usize>> {
        let mut taken = Vec::new();
        for &index in route {
            let deduction = &self.deductions[index];
            let Some((effect, step)) = deduction.again(board, steps.is_some()) else { continue };
            taken.push(index);
            if let Some(steps) = &mut steps {
                steps.extend(step);
            }
            if matches!(effect, Effect::Place(..)) || route.last() == Some(&index) {
                return Some(taken);
            }
            board.apply(&effect);
        }
        None
    }
}

/// How many waves of slow patterns a wave of this rung counts as.
fn weight(rung: &Rung) -> usize {
    match rung.technique {
        Technique::Trial | Technique::NestedForcingChain | Technique::DynamicForcingChainPlus => {
            NESTED_WEIGHT
        }
        _ => usize::from(!rung.can_sweep),
    }
}

impl<const W: usize> Details<W> {
    fn new(step: Step, start: &Board<'_, W>, board: &Board<'_, W>) -> Self {
        let mut relies_on = reliance(&step, board.layout()).common(start.all_places());
        for digit in board.layout().digits().iter() {
            relies_on[digit] -= board.places(digit);
        }
        Self { step, relies_on }
    }
}

impl<const W: usize> Deduction<W> {
    /// What the deduction does on another board, if it holds there, and its step if that is wanted.
    fn again(
        &self,
        board: &mut Board<'_, W>,
        wants_step: bool,
    ) -> Option<(Effect<W>, Option<Step>)> {
        let Details { step, relies_on } = self.details.as_ref()?;
        let geometry = board.layout().geometry();
        if !self.is_quick {
            let is_there = |it: &Candidate| {
                geometry.position(it.cell).is_some_and(|cell| board.marks(cell).contains(it.digit))
            };
            let mut named =
                step.pattern().iter().chain(step.eliminations()).chain(step.placements());
            let holds = relies_on.common(board.all_places()).is_empty() && named.all(is_there);
            return holds.then(|| (self.effect.clone(), wants_step.then(|| step.clone())));
        }
        let cells = geometry.positions(step.cells()).collect();
        let focus = Changes { cells, digits: board.layout().digits() };
        board.set_focus(step.argument.is_some().then_some(focus));
        let likeness = |found: &Finding<'_, W>| match (&found.effect, &self.effect) {
            (Effect::Eliminate(found), Effect::Eliminate(own)) => found.common(own).iter().count(),
            (Effect::Place(cell, _), Effect::Eliminate(own))
                if own.iter().any(|it| it.0 == *cell) =>
            {
                usize::MAX
            }
            (found, own) => usize::from(found == own),
        };
        let (mut best, mut again) = (0, None);
        find_patterns(board, self.technique, &mut |found| {
            if likeness(found) > best {
                best = likeness(found);
                again = Some((found.effect.clone(), wants_step.then(|| found.step(board))));
            }
            CONTINUE
        });
        board.set_focus(None);
        again
    }
}
