//! The families of chains, and their base ratings.

/// The kinds of chain that are searched together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Family {
    /// Cycles, and single chains from an assumption to its negation.
    Linear,
    /// Dynamic refutations on one digit.
    Nishio,
    /// A single chain from each member of a cell or a house.
    Multiple,
    /// Chains that build on their own eliminations. Level 1 adds simple patterns, and higher
    /// levels add ever stronger inner chains.
    Dynamic(u8),
}

impl Family {
    /// The rating of the family's shortest chains, in tenths.
    pub const fn base_tenths(self) -> u8 {
        match self {
            Self::Linear => 65,
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level,
        }
    }
}
