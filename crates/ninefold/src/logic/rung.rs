//! What a ladder needs to know about a technique. The values are in `table.rs`.

use std::ops::RangeInclusive;

use super::technique::Technique;
use crate::Edition;

/// The puzzles for which the players' ladder tries a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Every puzzle.
    Always,
    /// Puzzles with rules beyond the classic ones. Such a technique is allowed at every grade.
    VariantRules,
    /// Puzzles that [suit nested chains](super::layout::Layout::suits_nesting).
    WithNesting,
    /// Puzzles that do not. Nested chains are too slow on large grids and ignore variant rules, so
    /// these techniques end the ladder instead. They are not used to grade a puzzle.
    WithoutNesting,
    /// None. The technique is on the rating ladder, and can be searched for by name.
    Never,
}

/// One technique's place on the players' ladder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rung {
    pub technique: Technique,
    pub scope: Scope,
    /// The first edition that has this rung. All later editions have it too.
    pub since: Edition,
    /// Whether its steps can be taken all at once and in any order; see `sweep.rs`.
    pub can_sweep: bool,
    /// Whether the next rung finds all of its steps too.
    pub is_case_of_next: bool,
    /// Whether the previous rung's search reports its steps too, so that it needs no search.
    pub is_found_with_previous: bool,
    /// Whether it is left out for puzzles with no solution or several.
    pub needs_proper_puzzle: bool,
    lowest_rating: u8,
    highest_rating: u8,
}

impl Rung {
    /// A rung of the first edition that is tried for every puzzle, one step at a time.
    pub const fn new(technique: Technique) -> Self {
        Self {
            technique,
            scope: Scope::Always,
            since: Edition::First,
            can_sweep: false,
            is_case_of_next: false,
            is_found_with_previous: false,
            needs_proper_puzzle: false,
            lowest_rating: 0,
            highest_rating: u8::MAX,
        }
    }

    pub const fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub const fn since(self, since: Edition) -> Self {
        Self { since, ..self }
    }

    pub const fn swept(self) -> Self {
        Self { can_sweep: true, ..self }
    }

    pub const fn case_of_next(self) -> Self {
        Self { is_case_of_next: true, ..self }
    }

    pub const fn found_with_previous(self) -> Self {
        Self { is_found_with_previous: true, ..self }
    }

    pub const fn proper_only(self) -> Self {
        Self { needs_proper_puzzle: true, ..self }
    }

    /// Sets both ends of [`ratings`](Self::ratings).
    pub const fn rated(self, lowest: u8, highest: u8) -> Self {
        Self { lowest_rating: lowest, highest_rating: highest, ..self }
    }

    /// Sets the lower end of [`ratings`](Self::ratings), where no upper end is known.
    pub const fn rated_from(self, lowest: u8) -> Self {
        Self { lowest_rating: lowest, ..self }
    }

    /// The ratings, in tenths, that a classic puzzle can have if it needs this rung.
    ///
    /// Lower rungs can do every step that is rated below the range. Steps rated up to the end of
    /// the range can do everything that this rung and the lower ones do.
    pub fn ratings(&self) -> RangeInclusive<u8> {
        self.lowest_rating..=self.highest_rating
    }

    /// Whether a puzzle can be said to need this rung.
    pub const fn is_grade(&self) -> bool {
        matches!(self.scope, Scope::Always | Scope::WithNesting)
    }

    pub const fn is_in(&self, edition: Edition) -> bool {
        self.since as usize <= edition as usize
    }
}
