//! The choice of ladder.

use std::fmt;
use std::str::FromStr;

use crate::logic::Technique;
use crate::logic::players::RUNGS;

/// An order in which to try techniques. `Display` and `FromStr` use `players` and `se`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ladder {
    /// The techniques that players learn today, in the order of [`Technique::PLAYERS_LADDER`].
    #[default]
    Players,
    /// Sudoku Explainer 1.2.1's, which ratings follow.
    Se,
}

impl Technique {
    /// The rungs of [`Ladder::Players`], simplest to spot first.
    pub const PLAYERS_LADDER: &[Self] = RUNGS;
}

impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Players => "players",
            Self::Se => "se",
        })
    }
}

/// Text that is not the name of a [`Ladder`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected players or se, found {0:?}")]
pub struct UnknownLadder(String);

impl FromStr for Ladder {
    type Err = UnknownLadder;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_named = |ladder: &Self| ladder.to_string().eq_ignore_ascii_case(name);
        [Self::Players, Self::Se]
            .into_iter()
            .find(is_named)
            .ok_or_else(|| UnknownLadder(name.to_owned()))
    }
}
