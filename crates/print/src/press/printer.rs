//! The options, and the two things that can be made with them.

use std::fmt;
use std::sync::Arc;

use ninefold::{Backend, Budget, Puzzle};

use super::figures::{Figure, figures};
use super::house_style::Sizes;
use super::plan::{PUZZLES_A_PAGE, Plan};
use super::typesetter::Typesetter;
use super::vetting::Vetting;
use super::{Paper, PrintError, Warning, pdf};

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
#[derive(Clone)]
#[must_use]
pub struct Printer {
    pub(super) paper: Paper,
    pub(super) per_page: usize,
    pub(super) is_book: bool,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) has_answers: bool,
    pub(super) has_marks: bool,
    pub(super) sizes: Sizes,
    font: Option<Arc<Vec<u8>>>,
    vetting: Vetting,
}

/// What a [`Printer`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed<T> {
    /// The PDF file, or the figures.
    pub output: T,
    /// What the user should hear of.
    pub warnings: Vec<Warning>,
}

impl Default for Printer {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            per_page: 1,
            is_book: false,
            title: String::new(),
            author: String::new(),
            has_answers: true,
            has_marks: false,
            sizes: Sizes::USUAL,
            font: None,
            vetting: Vetting::default(),
        }
    }
}

impl fmt::Debug for Printer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printer").field("paper", &self.paper).finish_non_exhaustive()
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
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Puts 1, 2, 4 or 6 puzzles on a page, or fewer where they would be too small to read.
    /// Printing fails with any other number.
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page, ..self }
    }

    /// Adds a title page, contents and rules, sorts the puzzles into a section for each level, and
    /// mirrors the margins for binding.
    pub fn book(self, is_book: bool) -> Self {
        Self { is_book, ..self }
    }

    /// The title of a book, or the heading of each sheet or figure.
    pub fn title(self, title: &str) -> Self {
        Self { title: one_line(title), ..self }
    }

    /// The name under the title.
    pub fn author(self, author: &str) -> Self {
        Self { author: one_line(author), ..self }
    }

    /// Whether to print the answers.
    pub fn answers(self, has_answers: bool) -> Self {
        Self { has_answers, ..self }
    }

    /// Sets digits and wording in 16 points or more, and sums and pencil marks in 12 or more.
    pub fn large_print(self, is_large: bool) -> Self {
        Self { sizes: if is_large { Sizes::LARGE } else { Sizes::USUAL }, ..self }
    }

    /// Pencils into each blank cell the digits that no given rules out.
    pub fn marks(self, has_marks: bool) -> Self {
        Self { has_marks, ..self }
    }

    /// Sets text in this TrueType or OpenType font, or the first of a collection. The built-in
    /// font supplies any character that it lacks.
    pub fn font(self, file: Vec<u8>) -> Self {
        Self { font: Some(Arc::new(file)), ..self }
    }

    /// Limits solving and rating. A puzzle that is not solved within it is refused, and one that
    /// is not rated has no level.
    pub fn budget(mut self, budget: Budget) -> Self {
        self.vetting.budget = budget;
        self
    }

    /// Solves with `backend`.
    pub fn backend(mut self, backend: Backend) -> Self {
        self.vetting.backend = backend;
        self
    }

    /// Solves and rates on at most this many threads; 0 means one a core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.vetting.threads = threads;
        self
    }

    /// Tells `report` now and then how many puzzles have been rated, which is the slow part.
    pub fn progress(mut self, report: impl Fn(usize) + Send + Sync + 'static) -> Self {
        self.vetting.progress = Some(Arc::new(report));
        self
    }

    /// The sheets or the book, as a PDF file.
    pub fn pdf(&self, puzzles: &[Puzzle]) -> Result<Printed<Vec<u8>>, PrintError> {
        let typesetter = self.typesetter()?;
        for (field, text) in [("title", &self.title), ("author", &self.author)] {
            if let Some(character) = typesetter.first_missing(text) {
                return Err(PrintError::MissingGlyph { field, character });
            }
        }
        let (mut entries, mut warnings) = self.vetting.admit(puzzles)?;
        if self.is_book {
            entries.sort_by_key(|entry| (entry.level.is_none(), entry.level));
        }
        let plan = Plan::new(self, &typesetter, &entries)?;
        warnings.extend(plan.warnings());
        Ok(Printed { output: pdf::write(&plan)?, warnings })
    }

    /// Each puzzle as an SVG file for a layout program, with its number, level and rules, in the
    /// order given and at the size that it would have on a sheet.
    pub fn figures(&self, puzzles: &[Puzzle]) -> Result<Printed<Vec<Figure>>, PrintError> {
        let typesetter = self.typesetter()?;
        let (entries, warnings) = self.vetting.admit(puzzles)?;
        Ok(Printed { output: figures(self, &typesetter, &entries)?, warnings })
    }

    /// Also checks the options, before any time goes into the puzzles.
    fn typesetter(&self) -> Result<Typesetter<'_>, PrintError> {
        if !PUZZLES_A_PAGE.contains(&self.per_page) {
            return Err(PrintError::PerPage(self.per_page));
        }
        Typesetter::new(self.font.as_ref().map(|file| &file[..]))
    }
}
