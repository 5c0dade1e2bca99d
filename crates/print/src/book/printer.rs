//! The entry point for PDF files and captioned figures.

use std::fmt;
use std::sync::Arc;

use ninefold::{Backend, Budget, Edition, Puzzle};

use super::error::{PrintError, Warning};
use super::figures::{Figure, figures};
use super::page::PUZZLES_A_PAGE;
use super::page_metrics::Sizes;
use super::paper::Paper;
use super::pdf;
use super::plan::Plan;
use super::settings::Settings;
use super::typesetter::Typesetter;
use super::validate::Validator;

/// Makes sheets and books. It proves that each puzzle has one solution, rates it, and looks for
/// puzzles that repeat.
///
/// ```
/// use ninefold_print::{Printer, Warning};
///
/// let puzzle: ninefold::Puzzle =
///     "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9".parse()?;
/// let printer = Printer::new().book(true).paper("6x9in".parse()?).title("One Good Puzzle");
/// let printed = printer.pdf(&[puzzle])?;
/// assert!(printed.output.starts_with(b"%PDF"));
/// assert_eq!(printed.warnings, [Warning::PageCount(6)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Printer {
    settings: Settings,
    font: Option<Arc<Vec<u8>>>,
    validator: Validator,
}

/// What a [`Printer`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed<T> {
    /// The PDF file, or the figures.
    pub output: T,
    /// What to tell the user before the output is used.
    pub warnings: Vec<Warning>,
}

impl fmt::Debug for Printer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printer").field("paper", &self.settings.paper).finish_non_exhaustive()
    }
}

/// Control characters have no glyph, so they count as spaces.
fn one_line(text: &str) -> String {
    let words =
        text.split(|it: char| it == ' ' || it.is_control() || "\u{2028}\u{2029}".contains(it));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

impl Printer {
    /// A4 sheets with one puzzle each, and answers at the back.
    pub fn new() -> Self {
        Self::default()
    }

    /// The size of the pages.
    pub fn paper(mut self, paper: Paper) -> Self {
        self.settings.paper = paper;
        self
    }

    /// Puts 1, 2, 4 or 6 puzzles on a page, or fewer where they would be too small to read.
    /// Printing fails with any other number.
    pub fn per_page(mut self, per_page: usize) -> Self {
        self.settings.per_page = per_page;
        self
    }

    /// Adds a title page, contents and rules, sorts the puzzles into a section for each level, and
    /// mirrors the margins for binding.
    pub fn book(mut self, is_book: bool) -> Self {
        self.settings.is_book = is_book;
        self
    }

    /// The title of a book, or the heading of each sheet or figure.
    pub fn title(mut self, title: &str) -> Self {
        self.settings.title = one_line(title);
        self
    }

    /// The name under the title.
    pub fn author(mut self, author: &str) -> Self {
        self.settings.author = one_line(author);
        self
    }

    /// Whether to print the answers.
    pub fn answers(mut self, has_answers: bool) -> Self {
        self.settings.has_answers = has_answers;
        self
    }

    /// Sets digits and wording in 16 points or more, and sums and pencil marks in 12 or more.
    pub fn large_print(mut self, is_large: bool) -> Self {
        self.settings.sizes = if is_large { Sizes::LARGE } else { Sizes::USUAL };
        self
    }

    /// Pencils into each blank cell the digits that no given rules out.
    pub fn marks(mut self, has_marks: bool) -> Self {
        self.settings.has_marks = has_marks;
        self
    }

    /// Sets text in this TrueType or OpenType font, or the first of a collection. The built-in
    /// font supplies any character that it lacks.
    pub fn font(mut self, file: Vec<u8>) -> Self {
        self.font = Some(Arc::new(file));
        self
    }

    /// Limits solving and rating. A puzzle that is not solved within it is refused, and one that
    /// is not rated has no level.
    pub fn budget(mut self, budget: Budget) -> Self {
        self.validator.budget = budget;
        self
    }

    /// Finds the levels of variants by the ladder of `edition`; the default is the first. Classic
    /// puzzles have the same levels in every edition.
    pub fn edition(mut self, edition: Edition) -> Self {
        self.validator.edition = edition;
        self
    }

    /// Solves with `backend`.
    pub fn backend(mut self, backend: Backend) -> Self {
        self.validator.backend = backend;
        self
    }

    /// Solves and rates on at most this many threads; 0 means one a core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.validator.threads = threads;
        self
    }

    /// Tells `report` now and then how many puzzles have been rated, which is the slow part.
    pub fn progress(mut self, report: impl Fn(usize) + Send + Sync + 'static) -> Self {
        self.validator.progress = Some(Arc::new(report));
        self
    }

    /// The sheets or the book, as a PDF file.
    pub fn pdf(&self, puzzles: &[Puzzle]) -> Result<Printed<Vec<u8>>, PrintError> {
        let typesetter = self.typesetter()?;
        for (field, text) in [("title", &self.settings.title), ("author", &self.settings.author)] {
            if let Some(character) = typesetter.first_missing(text) {
                return Err(PrintError::MissingGlyph { field, character });
            }
        }
        let (mut entries, mut warnings) = self.validator.validate(puzzles)?;
        if self.settings.is_book {
            entries.sort_by_key(|entry| (entry.level.is_none(), entry.level));
        }
        let plan = Plan::new(&self.settings, &typesetter, &entries)?;
        warnings.extend(plan.warnings());
        Ok(Printed { output: pdf::write(&plan)?, warnings })
    }

    /// Each puzzle as an SVG file for a layout program, with its number, level and rules, in the
    /// order given and at the size that it would have on a sheet.
    pub fn figures(&self, puzzles: &[Puzzle]) -> Result<Printed<Vec<Figure>>, PrintError> {
        let typesetter = self.typesetter()?;
        let (entries, warnings) = self.validator.validate(puzzles)?;
        Ok(Printed { output: figures(&self.settings, &typesetter, &entries)?, warnings })
    }

    /// Checks the options and loads the font, before any time is spent on the puzzles.
    fn typesetter(&self) -> Result<Typesetter<'_>, PrintError> {
        if !PUZZLES_A_PAGE.contains(&self.settings.per_page) {
            return Err(PrintError::PerPage(self.settings.per_page));
        }
        Typesetter::new(self.font.as_ref().map(|file| &file[..]))
    }
}
