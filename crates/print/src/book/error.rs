//! What stops printing, and what is only worth knowing. Puzzles count from 1, in the input's order.

use std::fmt;

use ninefold::rules::Rule;

use super::page_metrics::BINDABLE_PAGES;

/// Why nothing was printed. Puzzles are numbered from 1, in the order in which they were given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// No puzzle was given.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// These puzzles are not known to have exactly one solution.
    #[error("{}", first_few(.0))]
    Refused(Vec<Refusal>),
    /// There is no layout with this many puzzles on a page.
    #[error("expected 1, 2, 4 or 6 puzzles a page, found {0}")]
    PerPage(usize),
    /// Even alone on a page, this puzzle's text would be too small.
    #[error(
        "puzzle {0} does not fit on this paper with text of the size required; choose larger paper"
    )]
    DoesNotFit(usize),
    /// The title and the author leave no room on the page.
    #[error("the title and author do not fit on this paper")]
    TitleTooLong,
    /// The font cannot be used, for this reason.
    #[error("cannot use the font: {0}")]
    Font(String),
    /// The font has no glyph for a character of the title or the author.
    #[error(
        "the font cannot show {character:?} (U+{:04X}) in the {field}; choose a font that can",
        u32::from(*character)
    )]
    #[non_exhaustive]
    MissingGlyph {
        /// `title` or `author`.
        field: &'static str,
        /// The first such character.
        character: char,
    },
    /// A puzzle has a rule that this crate cannot draw.
    #[error("puzzle {puzzle} cannot be printed: there is no way to draw {rule}")]
    #[non_exhaustive]
    UnknownRule {
        /// The puzzle's number, from 1.
        puzzle: usize,
        /// The first such rule.
        rule: Rule,
    },
}

fn first_few(refusals: &[Refusal]) -> String {
    const FEW: usize = 5;
    let mut parts = Vec::from_iter(refusals.iter().take(FEW).map(Refusal::to_string));
    if refusals.len() > FEW {
        parts.push(format!("and {} more", refusals.len() - FEW));
    }
    parts.join("; ")
}

/// A puzzle that cannot be printed. It displays as "puzzle 3 has no solution".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// Its number, from 1.
    pub puzzle: usize,
    /// What is wrong with it.
    pub fault: Fault,
}

/// Why a puzzle is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It has no solution.
    NoSolution,
    /// It has several.
    NotUnique,
    /// The budget ran out before that was known.
    GaveUp,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.fault {
            Fault::NoSolution => "has no solution",
            Fault::NotUnique => "has more than one solution",
            Fault::GaveUp => "was not solved in the time allowed",
        };
        write!(f, "puzzle {} {fault}", self.puzzle)
    }
}

/// Something to know before sending pages to a printer. Puzzles are numbered from 1, in the order
/// in which they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The second puzzle is equivalent to the first.
    Equivalent(usize, usize),
    /// This puzzle could not be rated, and is printed without a level.
    Unrated(usize),
    /// This puzzle would have been too small to read, so its page holds fewer than was asked for.
    Enlarged(usize),
    /// The book has this many pages, which is too few or too many for the usual binding.
    PageCount(usize),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equivalent(first, second) => {
                write!(f, "puzzles {first} and {second} of the input are equivalent")
            }
            Self::Unrated(puzzle) => {
                write!(f, "puzzle {puzzle} of the input could not be rated, and has no level")
            }
            Self::Enlarged(puzzle) => write!(
                f,
                "puzzle {puzzle} of the input would be too small to read, so its page holds fewer"
            ),
            Self::PageCount(pages) => {
                let (fewest, most) = BINDABLE_PAGES.into_inner();
                write!(f, "the book has {pages} pages; printers usually bind {fewest} to {most}")
            }
        }
    }
}
