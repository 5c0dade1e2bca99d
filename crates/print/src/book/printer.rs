//! The entry point for PDF files and figures.

use std::fmt;
use std::sync::Arc;

use ninefold::{Backend, Budget, Edition, Puzzle};

use super::alphabet::Alphabet;
use super::binding::Stock;
use super::chapters::{Purpose, arrange};
use super::cover::Cover;
use super::cover_spread::Spread;
use super::error::PrintError;
use super::figures::figures;
use super::language::{Language, Words};
use super::layout::Layout;
use super::manuscript::Book;
use super::output::{Document, Figure, Printed};
use super::page_metrics::Sizes;
use super::paper::Paper;
use super::prose::{Prose, one_line};
use super::section::Section;
use super::settings::Settings;
use super::typesetter::Typesetter;
use super::validate::Validator;
use super::{pdf, preflight};
use crate::svg::{Medium, Svg};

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

impl fmt::Debug for Printer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printer").field("paper", &self.settings.paper).finish_non_exhaustive()
    }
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

    /// Puts 1, 2, 4, 6, 8, 9 or 12 puzzles on a page, or fewer where they would be too small to
    /// read. Printing fails with any other number.
    pub fn per_page(mut self, per_page: usize) -> Self {
        self.settings.style.per_page = per_page;
        self
    }

    /// Adds a title page, contents and rules, sorts the puzzles by kind and level, and mirrors
    /// the margins for binding.
    pub fn book(mut self, is_book: bool) -> Self {
        self.settings.is_book = is_book;
        self
    }

    /// The title of a book, or the heading of each sheet or figure.
    pub fn title(mut self, title: &str) -> Self {
        self.settings.title = one_line(title);
        self
    }

    /// A line under the title.
    pub fn subtitle(mut self, subtitle: &str) -> Self {
        self.settings.subtitle = one_line(subtitle);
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
        self.settings.style.has_marks = has_marks;
        self
    }

    /// The language of headings, captions and rules. Japanese, Korean and Chinese need a
    /// [`font`](Self::font).
    pub fn language(mut self, language: Language) -> Self {
        self.settings.language = language;
        self
    }

    /// What stands for the digits.
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.settings.style.alphabet = alphabet;
        self
    }

    /// Keeps the puzzles of a book in the order given. Sheets always do.
    pub fn keep_order(mut self, keeps_order: bool) -> Self {
        self.settings.style.keeps_order = keeps_order;
        self
    }

    /// The number of the first puzzle. The default is 1.
    pub fn first_number(mut self, number: usize) -> Self {
        self.settings.first_number = number;
        self
    }

    /// Whether to print each puzzle's own title, author and rules text. The default is to.
    pub fn own_text(mut self, has_own_text: bool) -> Self {
        self.settings.has_own_text = has_own_text;
        self
    }

    /// Prints a puzzle with several solutions as a draft, with no level and no answer.
    pub fn drafts(mut self, allows_drafts: bool) -> Self {
        self.validator.allows_drafts = allows_drafts;
        self
    }

    /// Starts each loose sheet of puzzles with lines for a name and a date.
    pub fn name_line(mut self, has_name_line: bool) -> Self {
        self.settings.has_name_line = has_name_line;
        self
    }

    /// Whether a book has a page on how to play. The default is that it does.
    pub fn how_to_play(mut self, has_page: bool) -> Self {
        self.settings.has_how_to_play = has_page;
        self
    }

    /// Small text for the back of a book's title page.
    pub fn copyright(mut self, text: Prose) -> Self {
        self.settings.copyright = text;
        self
    }

    /// Adds pages before the puzzles, and in a book after the contents.
    pub fn front_page(mut self, text: Prose) -> Self {
        self.settings.front_pages.push(text);
        self
    }

    /// Adds pages after the answers.
    pub fn back_page(mut self, text: Prose) -> Self {
        self.settings.back_pages.push(text);
        self
    }

    /// Makes a cover too, as [`Document::cover`].
    pub fn cover(mut self, cover: Cover) -> Self {
        self.settings.cover = Some(cover);
        self
    }

    /// The paper that a book will be printed on, for the width of its spine and its page limit.
    pub fn stock(mut self, stock: Stock) -> Self {
        self.settings.stock = stock;
        self
    }

    /// Whether a PDF has bookmarks and metadata, which some printers ask to be left out. The
    /// default is that it does.
    pub fn bookmarks(mut self, has_bookmarks: bool) -> Self {
        self.settings.has_bookmarks = has_bookmarks;
        self
    }

    /// Whether a figure has any text around its grid. The default is that it does.
    pub fn caption(mut self, has_caption: bool) -> Self {
        self.settings.has_caption = has_caption;
        self
    }

    /// Gives figures a clear ground instead of a white one.
    pub fn transparent(mut self, is_transparent: bool) -> Self {
        self.settings.is_transparent = is_transparent;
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
        let Printed { output, warnings } = self.document(&[Section::new(puzzles.to_vec())])?;
        Ok(Printed { output: output.pdf, warnings })
    }

    /// As [`pdf`](Self::pdf), for puzzles in sections, and with the cover if there is one.
    pub fn document(&self, sections: &[Section]) -> Result<Printed<Document>, PrintError> {
        let purpose = if self.settings.is_book { Purpose::Book } else { Purpose::Sheets };
        self.print(sections, purpose, true, |book| {
            let layout = Layout::new(book)?;
            let pages = layout.pages.len();
            let cover =
                self.settings.cover.as_ref().map(|cover| {
                    pdf::write_cover(&Spread::new(cover, book, pages)?, book.typesetter)
                });
            let output = Document { cover: cover.transpose()?, pdf: pdf::write(&layout)?, pages };
            Ok(Printed { output, warnings: layout.warnings })
        })
    }

    /// Each puzzle as an SVG file for a layout program, with its number, level and rules, in the
    /// order given and at the size that it would have on a sheet.
    pub fn figures(&self, puzzles: &[Puzzle]) -> Result<Printed<Vec<Figure>>, PrintError> {
        self.svg(&[Section::new(puzzles.to_vec())])
    }

    /// As [`figures`](Self::figures), for puzzles in sections.
    pub fn svg(&self, sections: &[Section]) -> Result<Printed<Vec<Figure>>, PrintError> {
        self.print(sections, Purpose::Figures, false, |book| {
            let family = book.typesetter.family();
            let medium =
                Medium::Standalone { unit: "pt", is_transparent: self.settings.is_transparent };
            figures(book, false, &|primitives, view_box| {
                Ok(Svg { primitives, view_box, medium, family: family.as_deref() }.to_string())
            })
        })
    }

    /// The same pictures as [`svg`](Self::svg), as PNG files with `dpi` dots to the inch.
    #[cfg(feature = "png")]
    pub fn png(
        &self,
        sections: &[Section],
        dpi: u16,
    ) -> Result<Printed<Vec<Figure<Vec<u8>>>>, PrintError> {
        self.print(sections, Purpose::Figures, true, |book| {
            let is_transparent = self.settings.is_transparent;
            let raster = super::png::Raster { typesetter: book.typesetter, dpi, is_transparent };
            figures(book, true, &|primitives, view_box| raster.png(primitives, view_box))
        })
    }

    /// Finds what would stop a PDF or a PNG whatever the puzzles are: a bad option, or a font that
    /// cannot show the text. The sections need no puzzles yet.
    pub fn check(&self, sections: &[Section]) -> Result<(), PrintError> {
        let typesetter = self.typesetter(&Words::new(&self.settings.language))?;
        preflight::check(&self.settings, sections, &typesetter, true)
    }

    fn typesetter(&self, words: &Words) -> Result<Typesetter<'_>, PrintError> {
        Typesetter::new(self.font.as_ref().map(|file| &file[..]), words)
    }

    /// Checks the options and the font before any time is spent on the puzzles, then has `make` print
    /// them. `needs_glyphs` is whether that can show only the characters that the fonts have.
    fn print<T>(
        &self,
        sections: &[Section],
        purpose: Purpose,
        needs_glyphs: bool,
        make: impl FnOnce(Book<'_>) -> Result<Printed<T>, PrintError>,
    ) -> Result<Printed<T>, PrintError> {
        let settings = &self.settings;
        let words = Words::new(&settings.language);
        let typesetter = self.typesetter(&words)?;
        preflight::check(settings, sections, &typesetter, needs_glyphs)?;
        let (entries, mut warnings) = self.validator.validate(sections)?;
        let chapters = arrange(sections, entries, purpose, settings, &words);
        let printed =
            make(Book { settings, typesetter: &typesetter, words: &words, chapters: &chapters })?;
        words.check()?;
        warnings.extend(printed.warnings);
        Ok(Printed { output: printed.output, warnings })
    }
}
