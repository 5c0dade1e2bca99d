//! Generating puzzles.

use std::ops::Range;

use ninefold::format::{Format, Reader, Writer};
use ninefold::rules::Kind;
use ninefold::{Budget, Cell, Generator, Symmetry};

use crate::Failure;
use crate::criteria::CriteriaOptions;
use crate::options::{OptionValue, Shape, Value, Whole, options, text};
use crate::reply::{MOST_ITEMS, reply};

options! {
    /// The choice of a sequence.
    pub struct SeedOptions {
        /// Chooses the sequence: a whole number below 2^64. The default is a fresh one.
        seed: Whole,
    }
}

impl SeedOptions {
    /// The seed, if one was given.
    pub fn seed(&self) -> Option<u64> {
        self.seed.map(|seed| seed.0)
    }
}

options! {
    /// The choice of a sequence, and of a place in it.
    pub struct SequenceOptions {
        ..seed: SeedOptions,
        /// The number of the first one in the sequence, from 0.
        start: Whole,
    }
}

impl SequenceOptions {
    /// The seed, if one was given.
    pub fn seed(&self) -> Option<u64> {
        self.seed.seed()
    }

    /// The first `count` numbers from the start.
    pub fn numbers(&self, count: u64) -> Range<u64> {
        let start = self.start.map_or(0, |start| start.0);
        start..start.saturating_add(count)
    }
}

options! {
    /// What generated puzzles must be.
    pub struct GenerateOptions {
        ..sequence: SequenceOptions,
        ..criteria: CriteriaOptions,
        /// The symmetry of the clues' places. The default is none. It shapes cages and regions too
        /// in edition 2, but not in edition 1.
        symmetry: Symmetry,
        /// Put clues exactly where this grid has a digit, an x or a #.
        pattern: Pattern,
        /// No single clue is spare, even with a symmetry, a number of clues, a pattern or a low
        /// level.
        minimal: bool,
        /// Start from grids that are drawn with exactly equal probability.
        uniform: bool,
    }
}

impl GenerateOptions {
    /// What the user may not expect of these options with this `kind`.
    pub fn caveat(&self, kind: Kind) -> Option<&'static str> {
        let is_asked = self.symmetry.is_some_and(|it| it != Symmetry::None);
        let generator = self.generator(kind, 0).ok()?;
        (is_asked && !generator.has_symmetric_layout()).then_some(
            "in edition 1 a symmetry applies to the givens alone; edition 2 shapes cages and \
             regions too",
        )
    }

    /// The generator of `seed`, which the caller takes from these options or draws.
    pub fn generator(&self, kind: Kind, seed: u64) -> Result<Generator, Failure> {
        let criteria = self.criteria.criteria()?.minimal(self.minimal.unwrap_or(false));
        let mut generator = Generator::new(seed)
            .kind(kind)
            .criteria(criteria)
            .uniform(self.uniform.unwrap_or(false));

        if let Some(symmetry) = self.symmetry {
            generator = generator.symmetry(symmetry);
        }
        if let Some(Pattern(cells)) = &self.pattern {
            generator = generator.pattern(cells.iter().copied());
        }
        Ok(generator)
    }
}

options! {
    /// How many puzzles one reply has, and what comes with each.
    pub struct AmountOptions {
        /// How many: 1 by default, and at most 100,000 in one call.
        count: Whole<1, MOST_ITEMS>,
        /// Give each puzzle a `link` that opens it in SudokuPad, and holds its solution.
        link: bool,
    }
}

impl AmountOptions {
    /// Generates them all at once.
    pub fn answer(
        &self,
        request: &GenerateOptions,
        kind: Kind,
        fresh_seed: u64,
        budget: Budget,
        threads: usize,
    ) -> Result<Generated, Failure> {
        let seed = request.sequence.seed().unwrap_or(fresh_seed);
        let numbers = request.sequence.numbers(self.count.map_or(1, |count| count.0));
        let generator = request.generator(kind, seed)?.budget(budget).threads(threads);
        let results = generator.range(numbers.clone()).map_err(Failure::impossible)?;
        let mut reply =
            Generated { status: Progress::Done, seed: seed.to_string(), puzzles: Vec::new() };
        for (number, result) in numbers.zip(results) {
            match result {
                Ok(made) => reply.puzzles.push(NumberedPuzzle {
                    link: (self.link == Some(true)).then(|| link(&made)).transpose()?,
                    puzzle: made.puzzle().to_text(),
                    solution: made.solution().to_string(),
                    number,
                }),
                Err(_) => reply.status = Progress::GaveUp,
            }
        }
        Ok(reply)
    }
}

fn link(made: &ninefold::Generated) -> Result<String, Failure> {
    let mut line = Vec::new();
    Writer::new(Format::Link)
        .puzzle_with_solution(&mut line, 0, made.puzzle(), made.solution())
        .map_err(Failure::impossible)?;
    Ok(String::from_utf8_lossy(&line).trim_end().to_owned())
}

/// The cells that must be clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(pub Vec<Cell>);

impl OptionValue for Pattern {
    fn shape() -> Shape {
        Shape::Document
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        let cells = Reader::new(text(value)?.as_bytes()).read_pattern();
        Ok(Self(cells.map_err(Failure::bad_option)??))
    }
}

reply! {
    /// What `generate` made.
    pub struct Generated {
        /// After `gave up`, some of the puzzles are missing.
        #[cfg_attr(test, ts(inline))]
        status: Progress,
        seed: String,
        #[cfg_attr(test, ts(inline))]
        puzzles: Vec<NumberedPuzzle>,
    }

    enum Progress {
        #[serde(rename = "done")]
        Done,
        #[serde(rename = "gave up")]
        GaveUp,
    }

    struct NumberedPuzzle {
        puzzle: String,
        solution: String,
        number: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        link: Option<String>,
    }
}
