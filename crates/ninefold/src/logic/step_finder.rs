//! Runs the search for one technique, or for each rung of a ladder until one has a step.

use super::board::Board;
use super::chains::{ChainFinder, Family, Goal};
use super::finding::{CONTINUE, Finding, STOP, Sink};
use super::rung::Rung;
use super::table::{NESTED_LEVELS, Search, search_for};
use super::technique::Technique;
use crate::budget::{GaveUp, Poll};

/// Finds steps on successive boards, which must all have the same layout.
#[derive(Default)]
pub(crate) struct StepFinder<const W: usize> {
    /// Made when first needed, which for most puzzles is never.
    chain_finder: Option<Box<ChainFinder<W>>>,
}

impl<const W: usize> StepFinder<W> {
    /// Reports the steps of one technique, whether or not it is on a ladder. A forcing chain is
    /// reported once for each candidate, and only if no related chain rules that out more simply.
    pub fn find_all(
        &mut self,
        board: &Board<'_, W>,
        technique: Technique,
        poll: &mut Poll<'_>,
        sink: &mut Sink<'_, W>,
    ) -> Result<(), GaveUp> {
        let mut only_technique = |found: &Finding<'_, W>| {
            if found.technique == technique { sink(found) } else { CONTINUE }
        };
        let family = match search_for(technique) {
            Search::Pattern(finder) => {
                let _ = finder(board, &mut only_technique);
                return Ok(());
            }
            Search::Slow(finder) => return finder(board, poll, &mut only_technique),
            Search::Chains(family) => family,
            Search::NestedChains => Family::Dynamic(*NESTED_LEVELS.start()),
        };
        let chain_finder = self.chain_finder.get_or_insert_default();
        chain_finder.find(board, family, Goal::All, poll, &mut only_technique)
    }

    /// Finds a step of the first of `rungs` that has one, and returns what `extract` takes from it.
    ///
    /// Cell and region forcing chains are sought together, and the shorter is taken. So the step
    /// may be a region forcing chain although `rungs` ends just below those.
    pub fn find_next<T>(
        &mut self,
        board: &Board<'_, W>,
        rungs: impl IntoIterator<Item = &'static Rung>,
        poll: &mut Poll<'_>,
        extract: impl Fn(&Finding<'_, W>) -> T,
    ) -> Result<Option<T>, GaveUp> {
        let mut step = None;
        for rung in rungs.into_iter().filter(|rung| !rung.is_found_with_previous) {
            poll()?;
            self.find_simplest(board, rung, poll, &mut |found| {
                step = Some(extract(found));
                STOP
            })?;
            if step.is_some() {
                break;
            }
        }
        Ok(step)
    }

    /// Reports the steps of one rung: all those of a pattern, or the easiest forcing chain.
    pub fn find_simplest(
        &mut self,
        board: &Board<'_, W>,
        rung: &Rung,
        poll: &mut Poll<'_>,
        sink: &mut Sink<'_, W>,
    ) -> Result<(), GaveUp> {
        match search_for::<W>(rung.technique) {
            _ if rung.is_found_with_previous => {}
            Search::Pattern(_) | Search::Slow(_) => {
                self.find_all(board, rung.technique, poll, sink)?
            }
            Search::Chains(family) => {
                self.easiest_chain(board, family, poll, sink)?;
            }
            Search::NestedChains => {
                for level in NESTED_LEVELS {
                    if self.easiest_chain(board, Family::Dynamic(level), poll, sink)? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Reports the easiest chain of `family`, and says whether there is one.
    fn easiest_chain(
        &mut self,
        board: &Board<'_, W>,
        family: Family,
        poll: &mut Poll<'_>,
        sink: &mut Sink<'_, W>,
    ) -> Result<bool, GaveUp> {
        let chain_finder = self.chain_finder.get_or_insert_default();
        let mut is_found = false;
        chain_finder.find(board, family, Goal::Easiest(u8::MAX), poll, &mut |found| {
            is_found = true;
            let _ = sink(found);
            STOP
        })?;
        Ok(is_found)
    }
}

/// Reports what the finder of `technique` does, which may include the steps of related techniques.
/// Slow searches and forcing chains are left out.
pub(crate) fn find_patterns<const W: usize>(
    board: &Board<'_, W>,
    technique: Technique,
    sink: &mut Sink<'_, W>,
) {
    if let Search::Pattern(finder) = search_for(technique) {
        let _ = finder(board, sink);
    }
}
