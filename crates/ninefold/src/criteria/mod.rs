//! Conditions on puzzles, by which to filter a collection.

mod meets;
pub(crate) mod minimal;

use std::ops::{Bound, RangeBounds, RangeInclusive};

use crate::logic::Technique;
use crate::logic::needs::needed_technique;
use crate::rate::{Level, Minutes, Rater, Score, Unrated};
use crate::{Budget, Edition, GaveUp, Puzzle};

/// What a puzzle must be. [`Solver::meets`](crate::Solver::meets) tests all conditions together.
///
/// Every condition but [`clues`](Self::clues) also asks for exactly one solution. Setting a
/// condition again replaces it.
///
/// ```
/// use ninefold::rate::Level;
/// use ninefold::{Criteria, Puzzle, Solver};
///
/// let puzzle: Puzzle =
///     "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6....".parse()?;
/// let (solver, sparse) = (Solver::new(), Criteria::new().clues(..=25));
/// assert!(solver.meets(&puzzle, &sparse.clone().levels(Level::Expert..))?);
/// assert!(!solver.meets(&puzzle, &sparse.level(Level::Easy))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Criteria {
    pub(crate) unique: bool,
    pub(crate) minimal: bool,
    pub(crate) clues: RangeInclusive<usize>,
    pub(crate) levels: Option<Span<Level>>,
    pub(crate) rating: Option<Span<Score>>,
    pub(crate) technique: Option<Technique>,
    /// In tenths of a minute.
    pub(crate) minutes: Option<RangeInclusive<usize>>,
    /// None unless an edition has been named.
    pub(crate) edition: Option<Edition>,
}

type Span<T> = (Bound<T>, Bound<T>);

/// Why it is not known whether a puzzle meets some [`Criteria`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Undecided {
    /// The [`Budget`] ran out.
    #[error("gave up")]
    GaveUp,
    /// A minimal puzzle was asked for, and this one's pencil marks say more than its givens.
    #[error(
        "a puzzle whose pencil marks say more than its givens cannot be tested for spare clues"
    )]
    PencilMarks,
    /// Minutes were asked for, and this puzzle has no [estimate](Rater::minutes).
    #[error("only classic 9x9 puzzles without pencil marks have an estimate of minutes")]
    NoMinutes,
}

impl From<GaveUp> for Undecided {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// Whether one puzzle meets the conditions.
type Decision = Result<bool, Undecided>;

impl Default for Criteria {
    fn default() -> Self {
        Self {
            unique: false,
            minimal: false,
            clues: 0..=usize::MAX,
            levels: None,
            rating: None,
            technique: None,
            minutes: None,
            edition: None,
        }
    }
}

fn span<T: Copy>(range: impl RangeBounds<T>) -> Span<T> {
    (range.start_bound().cloned(), range.end_bound().cloned())
}

/// The whole numbers in `range`, as a range that includes its ends.
fn inclusive(range: impl RangeBounds<usize>) -> RangeInclusive<usize> {
    let least = match range.start_bound() {
        Bound::Included(&least) => Some(least),
        Bound::Excluded(below) => below.checked_add(1),
        Bound::Unbounded => Some(0),
    };
    let most = match range.end_bound() {
        Bound::Included(&most) => Some(most),
        Bound::Excluded(above) => above.checked_sub(1),
        Bound::Unbounded => Some(usize::MAX),
    };
    match (least, most) {
        (Some(least), Some(most)) => least..=most,
        // A bound that overflows leaves the range empty.
        _ => RangeInclusive::new(1, 0),
    }
}

impl Criteria {
    /// No condition: every puzzle meets this.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the puzzle must have exactly one solution.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Whether the puzzle must have one solution, and several without any one of its clues.
    #[must_use]
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// The number of givens must be in `range`.
    #[must_use]
    pub fn clues(self, range: impl RangeBounds<usize>) -> Self {
        Self { clues: inclusive(range), ..self }
    }

    /// The puzzle's [level](crate::rate::Rating::level) must be `level`.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        self.levels(level..=level)
    }

    /// The puzzle's [level](crate::rate::Rating::level) must be in `range`.
    #[must_use]
    pub fn levels(self, range: impl RangeBounds<Level>) -> Self {
        Self { levels: Some(span(range)), ..self }
    }

    /// The puzzle's [ER](crate::rate::Rating::er) must be in `range`.
    #[must_use]
    pub fn rating(self, range: impl RangeBounds<Score>) -> Self {
        Self { rating: Some(span(range)), ..self }
    }

    /// The players' ladder must solve the puzzle with the rungs up to `technique`, and not with
    /// those below. No puzzle needs a technique that is not on the [edition](Self::edition)'s
    /// ladder, which [`Edition::check_technique`] tests.
    #[must_use]
    pub fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// The puzzle's [estimated time](Rater::minutes) must be in `range`.
    #[must_use]
    pub fn minutes(self, range: impl RangeBounds<Minutes>) -> Self {
        let tenths = |end: Bound<&Minutes>| end.map(|minutes| usize::from(minutes.tenths()));
        let ends = (tenths(range.start_bound()), tenths(range.end_bound()));
        Self { minutes: Some(inclusive(ends)), ..self }
    }

    /// Judges the level, the rating and the technique by the ladders of `edition`; the default is
    /// the first.
    #[must_use]
    pub fn edition(self, edition: Edition) -> Self {
        Self { edition: Some(edition), ..self }
    }

    /// The ratings that both the levels and the rating allow; none if the two exclude each other.
    pub(crate) fn scores(&self) -> Option<RangeInclusive<Score>> {
        let mut scores = (0..=u8::MAX).map(Score::from_tenths).filter(|score| {
            self.rating.is_none_or(|rating| rating.contains(score))
                && self.levels.is_none_or(|levels| levels.contains(&Level::of(*score)))
        });
        let lowest = scores.next()?;
        Some(lowest..=scores.next_back().unwrap_or(lowest))
    }

    fn asks_difficulty(&self) -> bool {
        self.levels.is_some() || self.rating.is_some() || self.technique.is_some()
    }

    /// Whether a puzzle that is known to have one solution meets the levels, the rating and the
    /// technique. It is rated only as far as that takes.
    pub(crate) fn difficulty_fits(&self, puzzle: &Puzzle, budget: &Budget) -> Decision {
        let Some(scores) = self.scores() else { return Ok(false) };
        let edition = self.edition.unwrap_or_default();
        if let Some(technique) = self.technique
            && needed_technique(puzzle, edition, technique, &mut budget.meter().poll(1))?
                != Some(technique)
        {
            return Ok(false);
        }
        // If the range has no upper end, it is enough to find that the rungs below it fail.
        let is_unbounded = *scores.end() == Score::MAX;
        let bound = match scores.start().tenths().checked_sub(1) {
            None if is_unbounded => return Ok(true),
            Some(below) if is_unbounded => Score::from_tenths(below),
            _ => *scores.end(),
        };
        match Rater::new().edition(edition).up_to(bound).rate_proper(puzzle, &mut budget.meter()) {
            Ok(rating) => Ok(scores.contains(&rating.er())),
            Err(Unrated::AboveBound) => Ok(is_unbounded),
            Err(_) => Err(Undecided::GaveUp),
        }
    }
}
