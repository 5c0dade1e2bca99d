//! The players' ladder: techniques in a fixed order, simplest to spot first.

use super::board::Board;
use super::chains::{Chainer, Family, Goal};
use super::finding::{ENOUGH, Finder, Finding, MORE, Sink};
use super::technique::Technique::{self, *};
use super::{
    aligned, als, alternating, bug, clues, colouring, finned, fish, locked, loops, rectangles,
    single_digit, singles, subsets, sue_de_coq, sums, w_wing, wings,
};
use crate::budget::{GaveUp, Poll};

/// The order is public, and seeded puzzles depend on it.
pub(crate) const RUNGS: &[Technique] = &[
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    NakedQuad,
    Swordfish,
    RemotePairs,
    Skyscraper,
    TwoStringKite,
    XyWing,
    UniqueRectangle1,
    Bug1,
    XyzWing,
    WWing,
    EmptyRectangle,
    UniqueRectangle2,
    UniqueRectangle4,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
    UniqueRectangle3,
    HiddenQuad,
    Jellyfish,
    SimpleColouring,
    FinnedXWing,
    SashimiXWing,
    UniqueLoop1,
    UniqueLoop2,
    UniqueLoop4,
    UniqueLoop3,
    Bug2,
    Bug4,
    Bug3,
    FinnedSwordfish,
    SashimiSwordfish,
    FinnedJellyfish,
    SashimiJellyfish,
    XChain,
    XyChain,
    SueDeCoq,
    AlignedPairExclusion,
    Aic,
    GroupedAic,
    AlsXz,
    AlsXyWing,
    AlignedTripleExclusion,
    Nishio,
    CellForcingChain,
    RegionForcingChain,
    DynamicForcingChain,
    DynamicForcingChainPlus,
    NestedForcingChain,
];

/// The techniques of variants, each with the rung that it follows.
pub(super) const FOR_VARIANTS: [(Technique, Technique); 6] = [
    (CageRemainder, FullHouse),
    (CageCombination, NakedSingle),
    (DirectRule, NakedSingle),
    (InnieOrOutie, NakedSingle),
    (CagePointing, Claiming),
    (InniesAndOuties, HiddenPair),
];

/// The ladder of large grids, and of rules beyond houses. Nested chains would take hours on some, and know
/// nothing of the rules of others, so it ends in another way.
pub(crate) fn variant_rungs() -> Vec<Technique> {
    let with_followers = |&rung: &Technique| {
        let followers = FOR_VARIANTS.iter().filter(move |(_, after)| *after == rung);
        [rung].into_iter().chain(followers.map(|(technique, _)| *technique))
    };
    let shared = RUNGS.iter().take_while(|&&rung| rung != DynamicForcingChainPlus);
    shared.flat_map(with_followers).chain([Trial, BruteForce]).collect()
}

/// The levels of nested chains. No known puzzle needs more than level 5.
const NESTED_LEVELS: std::ops::RangeInclusive<u8> = 2..=12;

/// Where `technique` stands on the ladder.
pub(crate) fn rung_of(technique: Technique) -> Option<usize> {
    RUNGS.iter().position(|&rung| rung == technique)
}

pub(super) enum Search<const W: usize> {
    Pattern(Finder<W>),
    Chains(Family),
}

/// The search that finds `technique`, perhaps among its relatives.
pub(super) fn search_for<const W: usize>(technique: Technique) -> Search<W> {
    Search::Pattern(match technique {
        FullHouse => singles::full_houses,
        HiddenSingle => singles::hidden_singles,
        NakedSingle => singles::naked_singles,
        DirectPointing => locked::direct_pointing,
        DirectClaiming => locked::direct_claiming,
        DirectHiddenPair => subsets::direct_hidden::<W, 2>,
        DirectHiddenTriple => subsets::direct_hidden::<W, 3>,
        Pointing => locked::pointing,
        Claiming => locked::claiming,
        NakedPair => subsets::naked::<W, 2>,
        NakedTriple => subsets::naked::<W, 3>,
        NakedQuad => subsets::naked::<W, 4>,
        HiddenPair => subsets::hidden::<W, 2>,
        HiddenTriple => subsets::hidden::<W, 3>,
        HiddenQuad => subsets::hidden::<W, 4>,
        XWing => fish::basic::<W, 2>,
        Swordfish => fish::basic::<W, 3>,
        Jellyfish => fish::basic::<W, 4>,
        FinnedXWing | SashimiXWing => finned::finned::<W, 2>,
        FinnedSwordfish | SashimiSwordfish => finned::finned::<W, 3>,
        FinnedJellyfish | SashimiJellyfish => finned::finned::<W, 4>,
        Skyscraper => single_digit::skyscrapers,
        TwoStringKite => single_digit::kites,
        EmptyRectangle => single_digit::empty_rectangles,
        XyWing => wings::xy_wings,
        XyzWing => wings::xyz_wings,
        WWing => w_wing::w_wings,
        SimpleColouring => colouring::colourings,
        RemotePairs => alternating::remote_pairs,
        UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle4 | UniqueRectangle5 => {
            rectangles::with_extras
        }
        UniqueRectangle3 => rectangles::with_subset,
        UniqueRectangle6 => rectangles::crossed,
        HiddenRectangle => rectangles::hidden,
        UniqueLoop1 | UniqueLoop2 | UniqueLoop3 | UniqueLoop4 => loops::unique_loops,
        Bug1 | Bug2 | Bug3 | Bug4 => bug::graves,
        AlignedPairExclusion => aligned::pairs,
        AlignedTripleExclusion => aligned::triples,
        XChain => alternating::x_chains,
        XyChain => alternating::xy_chains,
        Aic => alternating::aics,
        GroupedAic => alternating::grouped_aics,
        CageRemainder => sums::cage_remainders,
        CageCombination => sums::cage_combinations,
        DirectRule => clues::direct,
        InnieOrOutie => sums::lone_leftovers,
        CagePointing => sums::cage_pointing,
        InniesAndOuties => sums::leftovers,
        Trial => clues::trials,
        BruteForce => clues::brute_force,
        SueDeCoq => sue_de_coq::sue_de_coqs,
        AlsXz => als::xz,
        AlsXyWing => als::xy_wings,
        XCycle | YCycle | Cycle | ForcingXChain | ForcingChain => {
            return Search::Chains(Family::Linear);
        }
        Nishio => return Search::Chains(Family::Nishio),
        CellForcingChain | RegionForcingChain => return Search::Chains(Family::Multiple),
        DynamicForcingChain => return Search::Chains(Family::Dynamic(0)),
        DynamicForcingChainPlus => return Search::Chains(Family::Dynamic(1)),
        NestedForcingChain => return Search::Chains(Family::Dynamic(*NESTED_LEVELS.start())),
    })
}

/// Takes steps on successive boards of one layout.
#[derive(Default)]
pub(crate) struct Players<const W: usize> {
    /// Made when first needed, which for most puzzles is never.
    chainer: Option<Box<Chainer<W>>>,
}

impl<const W: usize> Players<W> {
    /// Reports the steps of one technique, whether or not it is on the ladder. Forcing chains come
    /// one for each candidate, and only where no relative rules it out more simply.
    pub fn each(
        &mut self,
        board: &Board<'_, W>,
        technique: Technique,
        poll: &mut Poll<'_>,
        sink: &mut Sink<'_, W>,
    ) -> Result<(), GaveUp> {
        let mut only =
            |found: &Finding<'_, W>| if found.technique == technique { sink(found) } else { MORE };
        match search_for(technique) {
            Search::Pattern(finder) => _ = finder(board, &mut only),
            Search::Chains(family) => {
                self.chainer.get_or_insert_default().find(
                    board,
                    family,
                    Goal::All,
                    poll,
                    &mut only,
                )?;
            }
        }
        Ok(())
    }

    /// What `keep` makes of the step from the first of `rungs` that has one.
    ///
    /// Cell and region forcing chains are sought together, and the shorter is taken. So the step
    /// may be a region forcing chain although `rungs` ends just below those.
    pub fn next<T>(
        &mut self,
        board: &Board<'_, W>,
        rungs: &[Technique],
        poll: &mut Poll<'_>,
        keep: impl Fn(&Finding<'_, W>) -> T,
    ) -> Result<Option<T>, GaveUp> {
        for &rung in rungs.iter().filter(|&&rung| rung != RegionForcingChain) {
            poll()?;
            let mut kept = None;
            match search_for::<W>(rung) {
                Search::Pattern(_) => self.each(board, rung, poll, &mut |found| {
                    kept = Some(keep(found));
                    ENOUGH
                })?,
                Search::Chains(_) if rung == NestedForcingChain => {
                    let mut levels = NESTED_LEVELS.map(Family::Dynamic);
                    while let (None, Some(level)) = (&kept, levels.next()) {
                        kept = self.easiest(board, level, poll, &keep)?;
                    }
                }
                Search::Chains(family) => kept = self.easiest(board, family, poll, &keep)?,
            }
            if kept.is_some() {
                return Ok(kept);
            }
        }
        Ok(None)
    }

    fn easiest<T>(
        &mut self,
        board: &Board<'_, W>,
        family: Family,
        poll: &mut Poll<'_>,
        keep: impl Fn(&Finding<'_, W>) -> T,
    ) -> Result<Option<T>, GaveUp> {
        let (chainer, mut kept) = (self.chainer.get_or_insert_default(), None);
        chainer.find(board, family, Goal::Easiest(u8::MAX), poll, &mut |found| {
            kept = Some(keep(found));
            ENOUGH
        })?;
        Ok(kept)
    }
}
