//! How much propagation deduces.

/// How much a [`Model`](crate::Model) deduces without guessing. Every strength leaves the same
/// solutions.
///
/// Ratings and seeded puzzles depend on exactly which candidates propagation removes, while
/// searches only want it strong and quick. So every improvement, here or in how rules are compiled,
/// is written behind a test such as `strength >= Strength::Best`. To give a new edition some of
/// them, add a strength before `Best`, make their tests name it, and specify it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Exactly what `docs/narrowing.md` specifies. It must never change.
    Basic,
    /// Whatever makes searches quickest. It may change in any release.
    Best,
}
