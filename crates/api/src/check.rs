//! Checking a puzzle: its verdict, what would mend it, and which clues it can spare.

use ninefold::rules::Rule;
use ninefold::{Diagnosis, Grid, Puzzle, Solver};

use crate::options::options;
use crate::reply::{Candidate, Cell, cells, reply};

options! {
    /// What else to find out.
    pub struct CheckOptions {
        /// If there is one solution, also list the givens and rules that can each go.
        spare: bool,
    }
}

impl CheckOptions {
    /// Whether spare clues are asked for.
    pub fn wants_spare(&self) -> bool {
        self.spare == Some(true)
    }

    /// Checks one puzzle. It gives up if spare clues are asked for, and are not all found.
    pub fn answer(&self, solver: &Solver, puzzle: &Puzzle) -> Verdict {
        match Verdict::new(puzzle, &solver.diagnose(puzzle)) {
            Verdict::Unique { solution, .. } if self.wants_spare() => match solver.spare(puzzle) {
                Ok(spare) => Verdict::Unique { solution, spare: Some((&spare).into()) },
                Err(_) => Verdict::GaveUp,
            },
            verdict => verdict,
        }
    }
}

reply! {
    /// One change to the givens that leaves exactly one solution.
    pub struct Mend {
        #[cfg_attr(test, ts(type = "\"add\" | \"change\" | \"remove\""))]
        action: &'static str,
        row: u8,
        column: u8,
        /// The digit to give, or the one to remove.
        digit: u8,
    }

    /// The clues that can go. Any one of them can, but two together may not.
    pub struct Spare {
        givens: Vec<Candidate>,
        /// A phrase for each rule.
        rules: Vec<String>,
    }

    /// Whether a puzzle has one solution, and if not, why. A part that was not settled is null.
    #[serde(tag = "status")]
    pub enum Verdict {
        #[serde(rename = "unique")]
        Unique {
            solution: String,
            /// It is there if it was asked for.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[cfg_attr(test, ts(optional))]
            spare: Option<Spare>,
        },
        #[serde(rename = "not unique")]
        NotUnique {
            reason: String,
            /// The two smallest.
            solutions: [String; 2],
            /// Where they differ.
            cells: Vec<Cell>,
            /// Givens that would leave only the first. None can be spared.
            clues: Vec<Candidate>,
            /// Each single clue that leaves one solution.
            mends: Option<Vec<Mend>>,
        },
        #[serde(rename = "no solution")]
        NoSolution {
            reason: String,
            /// The simplest reason, if one can be seen without trying any digit.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[cfg_attr(test, ts(optional))]
            cause: Option<String>,
            /// The givens that clash, or cannot all hold.
            cells: Vec<Cell>,
            /// A phrase for each rule that cannot hold with them. None can be left out.
            rules: Option<Vec<String>>,
            /// Each change or removal of one given that leaves one solution.
            mends: Option<Vec<Mend>>,
        },
        #[serde(rename = "gave up")]
        GaveUp,
    }
}

fn phrases(rules: &[Rule]) -> Vec<String> {
    rules.iter().map(|rule| format!("{rule:#}")).collect()
}

impl Mend {
    fn new(puzzle: &Puzzle, mend: ninefold::Mend) -> Option<Self> {
        let (action, cell, digit) = match mend {
            ninefold::Mend::Add(cell, digit) => ("add", cell, digit),
            ninefold::Mend::Change(cell, digit) => ("change", cell, digit),
            ninefold::Mend::Remove(cell) => ("remove", cell, puzzle.given(cell)?),
            _ => return None,
        };
        Some(Self { action, row: cell.row() + 1, column: cell.column() + 1, digit: digit.get() })
    }
}

impl From<&ninefold::Spare> for Spare {
    fn from(spare: &ninefold::Spare) -> Self {
        let givens = spare.givens.iter().map(|&given| given.into()).collect();
        Self { givens, rules: phrases(&spare.rules) }
    }
}

impl Verdict {
    /// The reply for a puzzle's diagnosis.
    pub fn new(puzzle: &Puzzle, diagnosis: &Diagnosis) -> Self {
        let mends = diagnosis.mends.as_ref();
        let mends = mends.map(|all| all.iter().filter_map(|&it| Mend::new(puzzle, it)).collect());
        match &diagnosis.verdict {
            ninefold::Verdict::Unique(only) => {
                Self::Unique { solution: only.to_string(), spare: None }
            }
            ninefold::Verdict::Multiple(ambiguity) => Self::NotUnique {
                reason: diagnosis.to_string(),
                solutions: ambiguity.solutions.each_ref().map(Grid::to_string),
                cells: cells(ambiguity.cells()),
                clues: ambiguity.clues.iter().map(|&clue| clue.into()).collect(),
                mends,
            },
            ninefold::Verdict::NoSolution(why) => Self::NoSolution {
                reason: diagnosis.to_string(),
                cause: match why {
                    ninefold::Contradiction::Clashes(all) => all.first().map(ToString::to_string),
                    _ => diagnosis.cause.as_ref().map(ToString::to_string),
                },
                cells: cells(why.cells()),
                rules: diagnosis.rules.as_deref().map(phrases),
                mends,
            },
            ninefold::Verdict::GaveUp => Self::GaveUp,
        }
    }
}
