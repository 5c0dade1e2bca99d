//! What is worth knowing about pages that were printed.

use std::fmt;
use std::mem::discriminant;

use super::binding::{self, BINDABLE_PAGES, Stock, TRIM_SIZES};
use super::paper::Paper;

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
    /// The book has more pages than are usually bound at its size and on its stock.
    TooThick {
        /// How many it has.
        pages: usize,
        /// The limit.
        most: usize,
    },
    /// The book's pages are smaller or larger than printers usually bind.
    TrimSize,
    /// This puzzle has several solutions, and is printed as a draft.
    Draft(usize),
    /// Some of this puzzle's own title, author and rules text is left out, because the font cannot
    /// show it or the page has no room.
    TextLeftOut(usize),
}

impl Warning {
    /// One sentence for each kind of warning, however many puzzles it concerns.
    ///
    /// ```
    /// use ninefold_print::Warning;
    ///
    /// assert_eq!(
    ///     Warning::summarize(&[Warning::Unrated(2), Warning::Unrated(5)]),
    ///     ["2 puzzles of the input could not be rated, and have no level: 2, 5"]
    /// );
    /// ```
    pub fn summarize(warnings: &[Self]) -> Vec<String> {
        let mut kinds = Vec::<Vec<&Self>>::new();
        for warning in warnings {
            match kinds.iter_mut().find(|kind| discriminant(kind[0]) == discriminant(warning)) {
                Some(kind) => kind.push(warning),
                None => kinds.push(vec![warning]),
            }
        }
        kinds.iter().map(|kind| summary(kind)).collect()
    }

    /// Why a printer might not bind this book.
    pub(crate) fn of_binding(paper: Paper, stock: Stock, pages: usize) -> Vec<Self> {
        let mut warnings = Vec::new();
        if !BINDABLE_PAGES.contains(&pages) {
            warnings.push(Self::PageCount(pages));
        }
        let most = binding::most_pages(paper, stock);
        if !binding::is_trim_size(paper) {
            warnings.push(Self::TrimSize);
        } else if pages > most && most < *BINDABLE_PAGES.end() {
            warnings.push(Self::TooThick { pages, most });
        }
        warnings
    }

    /// What is said of several puzzles with this warning, and how this one is listed among them.
    fn among_several(&self) -> Option<(&'static str, String)> {
        let (said, puzzle) = match self {
            Self::Equivalent(first, second) => {
                return Some(("are equivalent to earlier ones", format!("{second} to {first}")));
            }
            Self::Unrated(puzzle) => ("could not be rated, and have no level", puzzle),
            Self::Enlarged(puzzle) => {
                ("would be too small to read, so their pages hold fewer", puzzle)
            }
            Self::Draft(puzzle) => ("have several solutions, and are printed as drafts", puzzle),
            Self::TextLeftOut(puzzle) => {
                ("have text that is left out, since it is too long or the font lacks it", puzzle)
            }
            Self::PageCount(_) | Self::TooThick { .. } | Self::TrimSize => return None,
        };
        Some((said, puzzle.to_string()))
    }
}

fn summary(alike: &[&Warning]) -> String {
    const FEW: usize = 5;
    let (said, listed): (Vec<_>, Vec<_>) =
        alike.iter().take(FEW).filter_map(|warning| warning.among_several()).unzip();
    if listed.len() < 2 {
        return alike[0].to_string();
    }
    let count = alike.len();
    let rest = if count > FEW { format!(" and {} more", count - FEW) } else { String::new() };
    format!("{count} puzzles of the input {}: {}{rest}", said[0], listed.join(", "))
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
            Self::TooThick { pages, most } => write!(
                f,
                "the book has {pages} pages; on this paper, printers usually bind at most {most}"
            ),
            Self::TrimSize => {
                let [(narrowest, widest), (lowest, highest)] = TRIM_SIZES.map(|it| it.into_inner());
                write!(
                    f,
                    "printers usually bind pages of {narrowest}x{lowest} to {widest}x{highest} \
                     inches, which this paper is not"
                )
            }
            Self::Draft(puzzle) => write!(
                f,
                "puzzle {puzzle} of the input has several solutions, and is printed as a draft"
            ),
            Self::TextLeftOut(puzzle) => write!(
                f,
                "puzzle {puzzle} of the input has text that is left out, since it is too long or \
                 the font lacks it"
            ),
        }
    }
}
