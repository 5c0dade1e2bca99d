//! What the name of a CSV column or JSON key says about its value.

use crate::format::parse::refusal::{quoted, unsupported};

/// Names of a puzzle's field, likeliest first. A plural adds `s`, which is why `quizze` is here.
const PUZZLE: [&str; 15] = [
    "puzzle", "quiz", "quizze", "question", "problem", "unsolved", "mission", "givens", "initial",
    "board", "sudoku", "grid", "input", "task", "clues",
];
/// How many of the first of those never name anything else. `clues`, for one, is as often a count.
const CERTAIN: usize = 12;
const SOLUTION: [&str; 6] = ["solution", "answer", "solved", "completed", "target", "output"];
/// Words that a name may add without changing its meaning, as in `puzzle_string`.
const PADDING: [&str; 7] = ["sudoku", "string", "str", "grid", "board", "data", "puzzle"];
/// A name that starts with one of these holds a rule that classic Sudoku lacks.
const RULES: [&str; 17] = [
    "cages",
    "killer",
    "diagonal",
    "regions",
    "extraregion",
    "jigsaw",
    "thermo",
    "arrow",
    "kropki",
    "antiknight",
    "antiking",
    "nonconsecutive",
    "windoku",
    "hypersudoku",
    "sandwich",
    "disjoint",
    "constraints",
];
/// Values of `variant` or `type` that name another game.
const VARIANTS: [&str; 7] = ["x", "hyper", "sudokux", "xsudoku", "samurai", "irregular", "latin"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// The lowest rank is the likeliest to hold the puzzle.
    Puzzle {
        rank: usize,
    },
    Solution,
    Status,
    Rule,
    Variant,
    Other,
}

fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

impl Role {
    pub fn of(name: &str) -> Self {
        let name = letters(name);
        let is_padding = |rest: &str| rest.is_empty() || rest == "s" || PADDING.contains(&rest);
        let is_called = |known: &&str| {
            name.strip_prefix(known).or_else(|| name.strip_suffix(known)).is_some_and(is_padding)
        };
        if SOLUTION.iter().any(is_called) {
            Self::Solution
        } else if let Some(rank) = PUZZLE.iter().position(is_called) {
            Self::Puzzle { rank }
        } else if name == "status" || name == "ninefoldstatus" {
            Self::Status
        } else if RULES.iter().any(|rule| name.starts_with(rule)) && !name.contains("symmetr") {
            Self::Rule
        } else if matches!(name.as_str(), "variant" | "type" | "kind" | "rules") {
            Self::Variant
        } else {
            Self::Other
        }
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle { .. })
    }

    pub fn is_surely_puzzle(self) -> bool {
        self < Self::Puzzle { rank: CERTAIN }
    }

    /// The refusal, if a field with this role states a rule that would be dropped.
    pub fn refusal(self, name: &str, value: &str) -> Option<String> {
        let word = || letters(value);
        let is_variant =
            |word: &str| VARIANTS.contains(&word) || RULES.iter().any(|r| word.starts_with(r));
        let rule = match self {
            Self::Rule if !["", "0", "false", "no", "none", "null"].contains(&&*word()) => name,
            Self::Variant if is_variant(&word()) => value,
            _ => return None,
        };
        Some(unsupported(&format!("the rule {}", quoted(rule))))
    }
}
