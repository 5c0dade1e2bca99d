//! The search kernels for classic 9x9 Sudoku, on plain arrays.
//!
//! This crate is a part of [`ninefold`](https://docs.rs/ninefold) and has no stable interface of
//! its own. `docs/kernels.md` in the repository explains how it works.
//!
//! | Module | Job |
//! |---|---|
//! | `batch` | Hundreds of searches at once, one in each bit of a vector. |
//! | `single` | One search, quick to start. |
//! | `learn` | Clause learning, for searches that those two cannot finish. |
//! | `strategy`, `solutions` | Which of the three works on a puzzle, and for how long. |
//! | `vector` | The operations that the kernels are written in, for each instruction set. |

mod batch;
mod learn;
mod single;
mod solutions;
mod strategy;
mod translate;
mod vector;

pub use solutions::Solutions;
pub use vector::{InstructionSet, Kernel};

/// A grid in reading order: digits from 1 to 9, and 0 for a blank.
pub type Cells = [u8; 81];

/// Each cell's candidates in reading order: bit `d - 1` stands for digit `d`.
pub type Marks = [u16; 81];

/// A puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// A plain puzzle.
    Givens(&'a Cells),
    /// A pencil-mark puzzle.
    Marks(&'a Marks),
}

impl Start<'_> {
    fn marks(self) -> Marks {
        match self {
            Self::Givens(givens) => givens.map(|d| if d == 0 { 0x1FF } else { 1 << (d - 1) }),
            Self::Marks(marks) => *marks,
        }
    }
}

/// The order in which a search meets solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Lexicographic order.
    Smallest,
    /// Whatever is quickest.
    Any,
}

/// What a search is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The number of solutions, up to a limit of 1 or more.
    Count(u64),
    /// That, and any one solution.
    Solve(u64),
    /// The smallest solution.
    Smallest,
}

impl Goal {
    fn order(self) -> Order {
        if self == Self::Smallest { Order::Smallest } else { Order::Any }
    }

    fn limit(self) -> u64 {
        match self {
            Self::Count(limit) | Self::Solve(limit) => limit,
            Self::Smallest => 1,
        }
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// How many solutions there are, up to the goal's limit.
    pub count: u64,
    /// A solution, if there is one and the goal asks for it.
    pub solution: Cells,
    /// False if a batch gave the puzzle up. The other fields then mean nothing.
    pub settled: bool,
}

impl Tally {
    const NONE: Self = Self { count: 0, solution: [0; 81], settled: true };

    fn add(&mut self, solution: Cells) {
        self.count += 1;
        self.solution = solution;
    }
}

/// Hears of work as it is done, in guesses or their equivalent, and may stop the search.
pub type Meter<'a> = &'a mut dyn FnMut(u64) -> Result<(), Stopped>;

/// The single-puzzle kernel's guesses between reports to a meter.
const GUESSES_PER_REPORT: u32 = 32;

/// A [`Meter`] ended the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;
