//! The public builder, which hands each request to the generator for its kind of puzzle.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::classic::ClassicGenerator;
use super::feasibility;
use super::generated::{Generated, NotGenerated};
use super::impossible::{Impossible, within};
use super::options::Options;
use super::request::Request;
use super::symmetry::Symmetry;
use super::variant::{Sequence, VariantGenerator};
use crate::rules::Kind;
use crate::{Backend, Budget, Cell, Criteria, Edition, GaveUp, Solver};

/// A seed's sequence of puzzles that meet a request. Each has one solution, and none repeats.
///
/// A puzzle depends on the seed, the options and its own number alone, so any range can be made
/// anywhere. With no options, puzzles are minimal.
///
/// ```
/// use ninefold::rate::Level;
/// use ninefold::{Criteria, Generator, Symmetry};
///
/// let generator =
///     Generator::new(7).criteria(Criteria::new().level(Level::Hard)).symmetry(Symmetry::Rotate180);
/// let third = generator.get(2)?;
/// assert_eq!(third.puzzle().rate()?.level(), Level::Hard);
/// assert_eq!(generator.range(0..100)?[2], Ok(third));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    options: Options,
    /// The grids of a kind that is not classic, found when first needed. They depend on the kind,
    /// the symmetry and the edition.
    sequence: Arc<OnceLock<Result<Sequence, Impossible>>>,
    backend: Backend,
    budget: Budget,
    threads: Option<NonZeroUsize>,
}

impl Generator {
    /// The minimal puzzles of `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            options: Options::default(),
            sequence: Arc::default(),
            backend: Backend::default(),
            budget: Budget::new(),
            threads: None,
        }
    }

    /// Makes puzzles of another size or variant. Above size 12, and with clues such as lines or
    /// dots, they have a level, usually medium, unless the criteria say otherwise. Puzzles with such clues come from
    /// the second edition, and have the level that was asked for in the first too.
    ///
    /// ```
    /// use ninefold::rules::{Kind, Variant};
    ///
    /// let made = ninefold::Generator::new(7).kind(Kind::new().size(6).variant(Variant::Killer)).get(0)?;
    /// assert_eq!(made.puzzle().clue_count(), 0);
    /// # Ok::<(), ninefold::NotGenerated>(())
    /// ```
    #[must_use]
    pub fn kind(mut self, kind: Kind) -> Self {
        self.options.kind = kind;
        self.sequence = Arc::default();
        self
    }

    /// Makes puzzles that meet `criteria`. Unless those say otherwise, a beginner puzzle has 38 to
    /// 45 clues, an easy one 32 to 37 and a medium one 27 to 32, as in newspapers.
    #[must_use]
    pub fn criteria(mut self, criteria: Criteria) -> Self {
        self.options.criteria = criteria;
        self.sequence = Arc::default();
        self
    }

    /// Lays the clues out with `symmetry`. Where puzzles would be minimal, no symmetric set of clues
    /// can go; a single clue may, unless the criteria ask for minimal puzzles.
    ///
    /// From the second edition on, cages, regions, lines and other clues have the symmetry too.
    #[must_use]
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.options.symmetry = symmetry;
        self.sequence = Arc::default();
        self
    }

    /// Puts clues on these cells and no others.
    #[must_use]
    pub fn pattern(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.options.pattern = Some(cells.into_iter().collect());
        self
    }

    /// Leaves at least this many blanks in every box.
    #[must_use]
    pub fn blanks_per_box(mut self, blanks: usize) -> Self {
        self.options.blanks_per_box = blanks;
        self
    }

    /// Whether to start from [uniform](crate::Grids::uniform) grids. The puzzles must be classic,
    /// and have no pattern.
    #[must_use]
    pub fn uniform(mut self, is_uniform: bool) -> Self {
        self.options.is_uniform = is_uniform;
        self
    }

    /// Grades puzzles and makes its choices as `edition` does. Each edition has sequences of its
    /// own.
    ///
    /// Without this, the generator uses the edition that its criteria name, or else the first. If
    /// both name one and they differ, the request is [`Impossible`].
    ///
    /// ```
    /// use ninefold::{Edition, Generator};
    ///
    /// let first = Generator::new(7).get(0)?;
    /// assert_eq!(Generator::new(7).edition(Edition::First).get(0)?, first);
    /// assert_ne!(Generator::new(7).edition(Edition::Second).get(0)?, first);
    /// # Ok::<(), ninefold::NotGenerated>(())
    /// ```
    #[must_use]
    pub fn edition(mut self, edition: Edition) -> Self {
        self.options.edition = Some(edition);
        self.sequence = Arc::default();
        self
    }

    /// Searches with `backend`. The puzzles stay the same.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Gives up when `budget` runs out. Without one, the search for a rare puzzle may never end.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Uses at most this many threads; 0, the default, means one a core. The puzzles stay the same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Whether the [`symmetry`](Self::symmetry) applies to all that is drawn for a puzzle. In the
    /// first edition it does not apply to a killer's cages or a jigsaw's regions.
    #[doc(hidden)]
    pub fn has_symmetric_layout(&self) -> bool {
        self.options.kind.has_fixed_geometry()
            || Request::new(&self.options).is_ok_and(|request| request.tuning.shapes_layouts)
    }

    /// Says at once whether the request is known to be impossible, or `numbers` lie past the end of
    /// its sequence. A classic one has 10^12 puzzles, or 362,880 with a pattern.
    pub fn check(&self, numbers: Range<u64>) -> Result<(), Impossible> {
        self.prepare(&numbers)?;
        Ok(())
    }

    /// The puzzle with this number, which counts from 0.
    pub fn get(&self, number: u64) -> Result<Generated, NotGenerated> {
        match self.range(number..number.saturating_add(1))?.pop() {
            Some(Ok(generated)) => Ok(generated),
            _ => Err(NotGenerated::GaveUp),
        }
    }

    /// The puzzles with these numbers. Many at once are far quicker each than one at a time.
    ///
    /// In a small grid the search may show a request to be [`Impossible`] that has passed
    /// [`check`](Self::check).
    pub fn range(&self, numbers: Range<u64>) -> Result<Vec<Result<Generated, GaveUp>>, Impossible> {
        let (request, sequence) = self.prepare(&numbers)?;
        // Work and time for each puzzle are counted over all its attempts, not for each search.
        let solver = Solver::new().backend(self.backend).budget(self.budget.shared()).threads(1);
        Ok(match sequence {
            None => ClassicGenerator::new(&request, self.seed, &solver, self.backend).generate(
                numbers,
                &self.budget,
                self.threads,
            ),
            Some(sequence) => VariantGenerator::new(&request, self.seed, &solver, sequence)
                .generate(numbers, &self.budget, self.threads)?,
        })
    }

    /// The request, once it has been checked, and the grids of its kind unless that is classic.
    fn prepare(&self, numbers: &Range<u64>) -> Result<(Request, Option<&Sequence>), Impossible> {
        let request = Request::new(&self.options)?;
        let sequence = if request.is_classic { None } else { Some(self.sequence(&request)?) };
        feasibility::check(&request)?;
        let length = match sequence {
            None => ClassicGenerator::length(&request),
            Some(sequence) => VariantGenerator::length(sequence),
        };
        within(numbers, length, "puzzles")?;
        Ok((request, sequence))
    }

    fn sequence(&self, request: &Request) -> Result<&Sequence, Impossible> {
        let sequence =
            self.sequence.get_or_init(|| Sequence::new(self.options.kind, request.regions()));
        sequence.as_ref().map_err(Impossible::clone)
    }
}
