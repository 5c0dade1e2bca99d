//! Every technique with the search that finds it, in the order in which players try them.
//!
//! An edition's ladder is the rows that it has, in this order. Seeded puzzles depend on that, so
//! the rows of a released edition never move or change. A new row may go anywhere, provided that
//! it is marked with the edition that is not yet released.

use std::ops::RangeInclusive;

use self::Search::{Chains, NestedChains, Pattern, Slow};
use super::brute_force::brute_force;
use super::chains::Family;
use super::finding::{Finder, SlowFinder};
use super::first_edition::{cages, rules};
use super::rung::Rung;
use super::rung::Scope::{Never, VariantRules, WithNesting, WithoutNesting};
use super::technique::Technique;
use super::variant::{chain, forcing, house_sums, leftovers, one_clue, pointing, shares};
use super::{
    aligned, als, alternating, avoidable, bug, colouring, death_blossom, finned, fish, locked,
    loops, medusa, rectangles, single_digit, singles, subsets, sue_de_coq, w_wing, wings,
};
use crate::Edition;
use crate::Edition::Second;

/// How to find a technique's steps. A search may report the steps of related techniques too.
pub(super) enum Search<const W: usize> {
    Pattern(Finder<W>),
    Slow(SlowFinder<W>),
    Chains(Family),
    /// Dynamic chains at each of [`NESTED_LEVELS`] in turn.
    NestedChains,
}

/// The levels of nested chains. No known puzzle needs more than level 5.
pub(super) const NESTED_LEVELS: RangeInclusive<u8> = 2..=12;

/// Each row is `technique: search, settings;`, where the settings are methods of [`Rung`].
/// The rows become a `match`, so a technique without a row does not compile.
macro_rules! table {
    ($($technique:ident: $search:expr $(, $setting:ident($($value:expr),*))*;)*) => {
        /// The rungs of all editions, simplest to spot first.
        pub(super) const RUNGS: &[Rung] =
            &[$(Rung::new(Technique::$technique)$(.$setting($($value),*))*),*];

        /// The search that finds `technique`.
        pub(super) fn search_for<const W: usize>(technique: Technique) -> Search<W> {
            match technique {
                $(Technique::$technique => $search,)*
            }
        }
    };
}

/// The search of a technique for variants that has one finder in the first edition, and another since.
macro_rules! by_edition {
    ($first:path, $later:path) => {
        Pattern(|board, sink| match board.edition() {
            Edition::First => $first(board, sink),
            _ => $later(board, sink),
        })
    };
}

table! {
    FullHouse: Pattern(singles::full_houses), swept(), case_of_next(), rated(0, 10);
    CageRemainder: by_edition!(cages::cage_remainders, one_clue::cage_remainders), swept(), scope(VariantRules);
    HiddenSingle: Pattern(singles::hidden_singles), swept(), rated(12, 15);
    NakedSingle: Pattern(singles::naked_singles), swept(), rated(17, 23);
    CageCombination: by_edition!(cages::cage_combinations, one_clue::cage_combinations), swept(), scope(VariantRules);
    DirectRule: by_edition!(rules::direct, one_clue::direct), swept(), scope(VariantRules);
    HighsAndLows: Pattern(one_clue::direct), swept(), scope(VariantRules), since(Second);
    InnieOrOutie: by_edition!(cages::lone_leftovers, house_sums::lone), swept(), scope(VariantRules);
    ClueCombination: Pattern(one_clue::combinations), swept(), scope(VariantRules), since(Second);
    Pointing: Pattern(locked::pointing), swept(), rated(17, 26);
    Claiming: Pattern(locked::claiming), swept(), rated(19, 28);
    CagePointing: by_edition!(cages::cage_pointing, one_clue::cage_pointing), swept(), scope(VariantRules);
    CluePointing: Pattern(one_clue::clue_pointing), swept(), scope(VariantRules), since(Second);
    NakedPair: Pattern(subsets::naked::<W, 2>), swept(), rated(20, 30);
    HiddenPair: Pattern(subsets::hidden::<W, 2>), swept(), rated(20, 34);
    RulePointing: Pattern(pointing::through_rules), swept(), scope(VariantRules), since(Second);
    LawOfLeftovers: Pattern(leftovers::leftovers), swept(), scope(VariantRules), since(Second);
    InniesAndOuties: by_edition!(cages::leftovers, house_sums::few), swept(), scope(VariantRules);
    RequiredDigit: Pattern(one_clue::required_digits), swept(), scope(VariantRules), since(Second);
    NakedTriple: Pattern(subsets::naked::<W, 3>), swept(), rated(25, 36);
    HiddenTriple: Pattern(subsets::hidden::<W, 3>), swept(), rated(25, 40);
    BlockedCombination: Pattern(shares::blocked), swept(), scope(VariantRules), since(Second);
    ClueCases: Pattern(one_clue::cases), swept(), scope(VariantRules), since(Second);
    Parity: Pattern(shares::parity), swept(), scope(VariantRules), since(Second);
    XWing: Pattern(fish::basic::<W, 2>), swept(), rated(32, 40);
    ClueSubset: Pattern(shares::subsets), swept(), scope(VariantRules), since(Second);
    HouseSum: Pattern(house_sums::others), swept(), scope(VariantRules), since(Second);
    NakedQuad: Pattern(subsets::naked::<W, 4>), swept(), rated(38, 50);
    Swordfish: Pattern(fish::basic::<W, 3>), swept(), rated(38, 50);

    RemotePairs: Pattern(alternating::remote_pairs), rated(42, 84);
    Skyscraper: Pattern(single_digit::skyscrapers), rated(42, 84);
    TwoStringKite: Pattern(single_digit::kites), rated(42, 84);
    XyWing: Pattern(wings::xy_wings), rated(42, 84);
    UniqueRectangle1: Pattern(rectangles::with_extras), rated(44, 84);
    Bug1: Pattern(bug::graves), rated(44, 84);
    XyzWing: Pattern(wings::xyz_wings), rated(44, 84);
    WWing: Pattern(w_wing::w_wings), rated(44, 84);
    EmptyRectangle: Pattern(single_digit::empty_rectangles), rated(44, 84);
    RuleChain: Slow(chain::short), scope(WithoutNesting), since(Second);

    UniqueRectangle2: Pattern(rectangles::with_extras), rated_from(45);
    UniqueRectangle4: Pattern(rectangles::with_extras), rated_from(45);
    UniqueRectangle5: Pattern(rectangles::with_extras), rated_from(45);
    UniqueRectangle6: Pattern(rectangles::crossed), rated_from(45);
    HiddenRectangle: Pattern(rectangles::hidden), rated_from(45);
    UniqueRectangle3: Pattern(rectangles::with_subset), rated_from(45);
    AvoidableRectangle1: Pattern(avoidable::with_one_open), since(Second), rated_from(45);
    AvoidableRectangle2: Pattern(avoidable::with_two_open), since(Second), rated_from(45);
    HiddenQuad: Pattern(subsets::hidden::<W, 4>), rated_from(45);
    Jellyfish: Pattern(fish::basic::<W, 4>), rated_from(45);
    SimpleColouring: Pattern(colouring::colourings), rated_from(45);
    FinnedXWing: Pattern(finned::finned::<W, 2>), rated_from(45);
    SashimiXWing: Pattern(finned::finned::<W, 2>), rated_from(45);
    UniqueLoop1: Pattern(loops::unique_loops), rated_from(45);
    UniqueLoop2: Pattern(loops::unique_loops), rated_from(45);
    UniqueLoop4: Pattern(loops::unique_loops), rated_from(45);
    UniqueLoop3: Pattern(loops::unique_loops), rated_from(45);
    Bug2: Pattern(bug::graves), rated_from(45);
    Bug4: Pattern(bug::graves), rated_from(45);
    Bug3: Pattern(bug::graves), rated_from(45);
    WxyzWing: Pattern(wings::wxyz_wings), since(Second), rated_from(45);
    FinnedSwordfish: Pattern(finned::finned::<W, 3>), rated_from(45);
    SashimiSwordfish: Pattern(finned::finned::<W, 3>), rated_from(45);
    FinnedJellyfish: Pattern(finned::finned::<W, 4>), rated_from(45);
    SashimiJellyfish: Pattern(finned::finned::<W, 4>), rated_from(45);
    XChain: Pattern(alternating::x_chains), rated_from(45);
    XyChain: Pattern(alternating::xy_chains), rated_from(45);
    Medusa: Pattern(medusa::medusas), since(Second), rated_from(45);
    SueDeCoq: Pattern(sue_de_coq::sue_de_coqs), rated_from(45);
    AlignedPairExclusion: Pattern(aligned::pairs), rated_from(45);
    ContinuousLoop: Pattern(alternating::loops), since(Second), rated_from(45);
    Aic: Pattern(alternating::aics), rated_from(45);
    GroupedContinuousLoop: Pattern(alternating::grouped_loops), since(Second), rated_from(45);
    GroupedAic: Pattern(alternating::grouped_aics), rated_from(45);
    LongRuleChain: Slow(chain::long), scope(WithoutNesting), since(Second);
    AlsXz: Pattern(als::xz), rated_from(45);
    AlsXyWing: Pattern(als::xy_wings), rated_from(45);
    AlignedTripleExclusion: Pattern(aligned::triples), rated_from(45);
    AlsChain: Pattern(alternating::als_chains), since(Second), rated_from(45);
    DeathBlossom: Pattern(death_blossom::blossoms), since(Second), rated_from(45);
    AlsAic: Pattern(alternating::als_aics), since(Second), rated_from(45);

    RuleForcingChain: Slow(forcing::chains), scope(WithoutNesting), since(Second);
    Nishio: Chains(Family::Nishio), rated_from(70);
    CellForcingChain: Chains(Family::Multiple), rated_from(70);
    RegionForcingChain: Chains(Family::Multiple), found_with_previous(), rated_from(70);
    DynamicForcingChain: Chains(Family::Dynamic(0)), rated_from(70);
    DynamicForcingChainPlus: Chains(Family::Dynamic(1)), scope(WithNesting), rated_from(70);
    // On the open boards of broken puzzles, nested chains can take hours to find nothing.
    NestedForcingChain: NestedChains, scope(WithNesting), proper_only(), rated_from(70);
    Trial: Slow(forcing::nested), scope(WithoutNesting), proper_only();
    BruteForce: Pattern(brute_force), scope(WithoutNesting);

    DirectPointing: Pattern(locked::direct_pointing), scope(Never);
    DirectClaiming: Pattern(locked::direct_claiming), scope(Never);
    DirectHiddenPair: Pattern(subsets::direct_hidden::<W, 2>), scope(Never);
    DirectHiddenTriple: Pattern(subsets::direct_hidden::<W, 3>), scope(Never);
    XCycle: Chains(Family::Linear), scope(Never);
    YCycle: Chains(Family::Linear), scope(Never);
    Cycle: Chains(Family::Linear), scope(Never);
    ForcingXChain: Chains(Family::Linear), scope(Never);
    ForcingChain: Chains(Family::Linear), scope(Never);
}
