//! Finders that assume a candidate and follow it through the rules to a contradiction.

use super::argument::{Argument, Line};
use super::house_sums::FEW_CELLS;
use super::masks::{Digits, each, is_single};
use super::proof::proof;
use super::show::show_proofs;
use super::trial::{Cause, Rules, Trial};
use crate::DigitSet;
use crate::budget::{GaveUp, Poll};
use crate::logic::bitsets::CellSet;
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{Sink, report};
use crate::logic::{Step, Technique};
use crate::sort::StableSort;

/// Assumptions are followed for each of these numbers of rounds in turn, until some fail.
const ROUNDS: [usize; 3] = [6, 14, usize::MAX];

/// The most innies and outies that are followed. Those of fewer cells come first.
const MOST_HOUSE_SUMS: usize = 40;

/// How many of the soonest contradictions are written out, to find the shortest proofs.
const MOST_COMPARED: usize = 32;

/// How many inner assumptions are followed in one search for nested trials, times the grid's cells.
const MOST_NESTED_WORK: usize = 81 * 60_000;

/// How many nested trials are written out.
const MOST_NESTED: usize = 3;

/// A cell and one of its digits.
type Choice = (usize, Digits);

/// Tries assumptions on one board.
struct Prover<'t, 'p, const W: usize> {
    trial: Trial<'t, W>,
    poll: &'t mut Poll<'p>,
    /// What is left of [`MOST_NESTED_WORK`].
    work: usize,
}

/// Calls `visit` with a prover that has assumed nothing yet.
fn with_prover<const W: usize, T>(
    board: &Board<'_, W>,
    poll: &mut Poll<'_>,
    visit: impl FnOnce(&mut Prover<'_, '_, W>) -> T,
) -> T {
    let remainders = board.layout().whole_clues().house_sums.on(board);
    let few = remainders.all.iter().filter(|it| it.terms.len() <= FEW_CELLS).take(MOST_HOUSE_SUMS);
    let rules = Rules::new(board, few.filter_map(|it| it.clue(board.layout())));
    visit(&mut Prover { trial: Trial::new(&rules), poll, work: MOST_NESTED_WORK })
}

impl<const W: usize> Prover<'_, '_, W> {
    /// Follows a choice for at most `rounds`, takes it back, and returns the round in which it
    /// failed. If it runs dry, then so would each digit that it settles, and those become `safe`.
    fn attempt(
        &mut self,
        (cell, digit): Choice,
        rounds: usize,
        safe: &mut [Digits],
    ) -> Result<Option<usize>, GaveUp> {
        let trial = &mut self.trial;
        if safe[cell] & digit != 0 {
            return Ok(None);
        }
        (self.poll)()?;
        self.work = self.work.saturating_sub(trial.marks.len());
        let count = trial.losses.len();
        let failed_in = trial.assume(cell, digit, rounds).is_err().then_some(trial.rounds);
        if failed_in.is_none() && trial.has_run_dry() {
            for (safe, &marks) in safe.iter_mut().zip(&trial.marks).filter(|it| is_single(*it.1)) {
                *safe |= marks;
            }
        }
        trial.rewind(count);
        Ok(failed_in)
    }

    /// The choices that fail within the fewest of [`ROUNDS`], soonest first.
    fn failures(&mut self) -> Result<Vec<Choice>, GaveUp> {
        let mut safe = vec![0; self.trial.marks.len()];
        let mut failures = Vec::new();
        for rounds in ROUNDS {
            for choice in self.trial.choices() {
                failures
                    .extend(self.attempt(choice, rounds, &mut safe)?.map(|round| (round, choice)));
            }
            if !failures.is_empty() {
                break;
            }
        }
        failures.stable_sort_by_key(|failure| failure.0);
        Ok(failures.into_iter().map(|(_, choice)| choice).collect())
    }

    /// The proof that a choice is wrong. If following it does not show that, the inner choices that
    /// fail are denied in turn, for as long as there is work left.
    fn refute(&mut self, (cell, digit): Choice) -> Result<Option<Vec<Line>>, GaveUp> {
        let mut fault = self.trial.assume(cell, digit, usize::MAX).err();
        // Inner choices that fail soon make shorter proofs.
        let mut level = 0;
        let mut safe = vec![0; self.trial.marks.len()];
        while fault.is_none() && self.work > 0 && level < ROUNDS.len() {
            let count = self.trial.losses.len();
            fault = self.deny_failures(ROUNDS[level], &mut safe)?;
            level = if self.trial.losses.len() > count { 0 } else { level + 1 };
        }
        let lines = fault.map(|fault| proof(&mut self.trial, fault));
        self.trial.rewind(0);
        Ok(lines)
    }

    /// Tries each choice once, denies those that fail, and returns any fault that this leads to.
    fn deny_failures(
        &mut self,
        rounds: usize,
        safe: &mut [Digits],
    ) -> Result<Option<Cause>, GaveUp> {
        for (cell, digit) in self.trial.choices() {
            let marks = self.trial.marks[cell];
            let is_open = marks != digit && marks & digit != 0;
            if is_open && self.work > 0 && self.attempt((cell, digit), rounds, safe)?.is_some() {
                safe.fill(0);
                if let Err(fault) = self.trial.deny(cell, digit) {
                    return Ok(Some(fault));
                }
            }
        }
        Ok(None)
    }

    /// The choices, starting with those that change most and have fewest alternatives.
    fn promising_choices(&mut self) -> Vec<Choice> {
        let trial = &mut self.trial;
        let mut ranked = Vec::new();
        for (cell, digit) in trial.choices() {
            let alternatives = trial.marks[cell].count_ones() as usize;
            let _ = trial.assume(cell, digit, usize::MAX);
            ranked.push((usize::MAX - 60 * trial.losses.len() / alternatives, (cell, digit)));
            trial.rewind(0);
        }
        ranked.stable_sort_by_key(|it| it.0);
        ranked.into_iter().map(|(_, choice)| choice).collect()
    }

    /// The proofs against the first `most` of `choices` that have one, shortest first.
    fn proofs(
        &mut self,
        choices: Vec<Choice>,
        most: usize,
    ) -> Result<Vec<(Choice, Vec<Line>)>, GaveUp> {
        let mut proofs = Vec::new();
        for choice in choices {
            proofs.extend(self.refute(choice)?.map(|lines| (choice, lines)));
            // Once there is one, a shorter is not worth much more work.
            if proofs.len() == most || !proofs.is_empty() && self.work < MOST_NESTED_WORK * 7 / 8 {
                break;
            }
        }
        proofs.stable_sort_by_key(|proof| Line::count(&proof.1));
        Ok(proofs)
    }
}

/// The effect of ruling a choice out.
fn denial<const W: usize>(board: &Board<'_, W>, (cell, digit): Choice) -> Option<Effect<W>> {
    let digit = DigitSet::from_bits(digit);
    match (board.marks(cell) - digit).single() {
        Some(other) => Some(Effect::Place(cell, other)),
        None => board.elimination(CellSet::of(cell), digit),
    }
}

fn argue(proofs: Vec<Vec<Line>>, step: &mut Step) {
    show_proofs(&proofs, step);
    step.rule = proofs.iter().flatten().find_map(|line| line.ground.clue()?.rule()).cloned();
    step.argument = Some(Box::new(Argument::Refutations(proofs)));
}

/// Gives `step` the proofs that `cell` holds none of `digits`, if they can all be found.
pub(crate) fn justify<const W: usize>(
    board: &Board<'_, W>,
    cell: usize,
    digits: Digits,
    step: &mut Step,
) {
    let proofs = with_prover(board, &mut || Ok(()), |prover| {
        each(digits).map(|digit| prover.refute((cell, digit)).ok()?).collect::<Option<Vec<_>>>()
    });
    if let Some(proofs) = proofs {
        argue(proofs, step);
    }
}

/// All the candidates that fail soonest. No proof is written unless it is asked for.
pub(crate) fn unranked<const W: usize>(
    board: &Board<'_, W>,
    poll: &mut Poll<'_>,
    sink: &mut Sink<'_, W>,
) -> Result<(), GaveUp> {
    let _ =
        with_prover(board, poll, |prover| prover.failures())?.into_iter().try_for_each(|choice| {
            report(sink, Technique::RuleForcingChain, denial(board, choice), &|step| {
                justify(board, choice.0, choice.1, step)
            })
        });
    Ok(())
}

/// Some of the candidates that fail soonest, shortest proof first.
pub(crate) fn chains<const W: usize>(
    board: &Board<'_, W>,
    poll: &mut Poll<'_>,
    sink: &mut Sink<'_, W>,
) -> Result<(), GaveUp> {
    report_proofs(board, Technique::RuleForcingChain, poll, sink, |prover| {
        let failures = prover.failures()?;
        prover.proofs(failures, MOST_COMPARED)
    })
}

/// Some candidates that fail once further assumptions are refuted under them, shortest proof first.
pub(crate) fn nested<const W: usize>(
    board: &Board<'_, W>,
    poll: &mut Poll<'_>,
    sink: &mut Sink<'_, W>,
) -> Result<(), GaveUp> {
    report_proofs(board, Technique::Trial, poll, sink, |prover| {
        let choices = prover.promising_choices();
        prover.proofs(choices, MOST_NESTED)
    })
}

/// Reports a step for each proof that `prove` finds. A plain grid has none.
fn report_proofs<const W: usize>(
    board: &Board<'_, W>,
    technique: Technique,
    poll: &mut Poll<'_>,
    sink: &mut Sink<'_, W>,
    prove: impl FnOnce(&mut Prover<'_, '_, W>) -> Result<Vec<(Choice, Vec<Line>)>, GaveUp>,
) -> Result<(), GaveUp> {
    if board.layout().is_plain() {
        return Ok(());
    }
    let _ = with_prover(board, poll, prove)?.iter().try_for_each(|(choice, lines)| {
        report(sink, technique, denial(board, *choice), &|step| argue(vec![lines.clone()], step))
    });
    Ok(())
}
