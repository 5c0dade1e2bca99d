//! Editions: the fixed choices that ratings and seeded puzzles depend on.

use std::fmt;
use std::str::FromStr;

use ninefold_engine::Strength;

use crate::name::{self, UnknownName};

/// A fixed set of ladders and generator choices. Within an edition a seed always yields the same
/// puzzles and a puzzle always gets the same rating, so improvements come as a new edition.
///
/// Solving and counting have no edition. `Display` and `FromStr` use the edition's number.
///
/// ```
/// use ninefold::Edition;
///
/// assert_eq!("2".parse(), Ok(Edition::Second));
/// assert_eq!(Edition::default(), Edition::First);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// `1`: the first release's, and the default.
    #[default]
    First,
    /// `2`: the first edition with more techniques, such as the WXYZ-Wing, and a quicker search for
    /// difficult puzzles.
    Second,
}

impl Edition {
    /// Every edition, oldest first.
    pub const ALL: &[Self] = &[Self::First, Self::Second];

    /// The newest edition, which has the most techniques.
    pub(crate) const LATEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// How much the frozen finders in `logic/first_edition` deduce from a variant's rules. Only a
    /// frozen strength may be named here, never the search's own.
    pub(crate) const fn narrowing(self) -> Strength {
        match self {
            Self::First | Self::Second => Strength::Basic,
        }
    }

    /// The stable name, which is the edition's number.
    pub const fn name(self) -> &'static str {
        match self {
            Self::First => "1",
            Self::Second => "2",
        }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Edition {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::find(Self::ALL, Self::name, text)
    }
}
