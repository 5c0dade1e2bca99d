//! What the generator needs to know about a family of clues.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use crate::Grid;
use crate::random::Random;
use crate::rate::{Level, Score};
use crate::rules::{Rule, Variant};

/// Clues other than givens that are drawn for each puzzle, such as a killer's cages.
///
/// An attempt asks each family of its kind to [`propose`](Self::propose) clues for a full grid. It
/// then digs out givens, and last tries the [`weakenings`](Self::weakenings) of each clue.
pub(in crate::generate) trait ClueFamily: Debug + Sync {
    /// The variant that asks for these clues.
    fn variant(&self) -> Variant;

    /// Clues that fit the geometry of `grid` and hold for its digits, for a puzzle that is to be
    /// rated within `scores`. The geometry already has the clues of earlier families.
    fn propose(
        &self,
        grid: &Grid,
        scores: &RangeInclusive<Score>,
        random: &mut Random,
    ) -> Vec<Rule>;

    /// What may stand in the place of `rule`, which this family made, in the order to be tried.
    /// Each choice is a list of rules that follow from `rule` and say strictly less; an empty list
    /// removes it. With no choices, the rule stays as it is.
    fn weakenings(&self, rule: &Rule) -> Vec<Vec<Rule>>;

    /// Whether proposed clues often have one solution with no givens at this size. Attempts above
    /// the beginner level then start without givens.
    fn can_replace_all_givens(&self, size: u8) -> bool;

    /// The highest level that these puzzles reach at this size. Higher ones are refused.
    fn hardest_level(&self, size: u8) -> Level;
}
