//! The choice of ladder.

use std::fmt;
use std::str::FromStr;

use crate::name::{self, UnknownName};

/// An order in which to try techniques. `Display` and `FromStr` use its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ladder {
    /// `players`: the techniques that players learn today, in the order of
    /// [`Edition::players_ladder`](crate::Edition::players_ladder).
    #[default]
    Players,
    /// `se`: Sudoku Explainer 1.2.1's, which ratings follow.
    Se,
}

impl Ladder {
    /// Every ladder.
    pub const ALL: &[Self] = &[Self::Players, Self::Se];

    /// The stable name, such as `players`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Players => "players",
            Self::Se => "se",
        }
    }
}

impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Ladder {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::find(Self::ALL, Self::name, text)
    }
}
