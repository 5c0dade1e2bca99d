//! Sheets, books and figures.

#[cfg(feature = "publishing")]
pub mod fonts;
#[cfg(feature = "publishing")]
pub mod plan;
mod values;

use ninefold::Puzzle;
use ninefold::format::Record;
use ninefold::rules::Kind;
use ninefold_print::{Alphabet, Item, Language, Paper, Printer, Stock};

pub use self::values::{Messages, PerPage};
use crate::Failure;
use crate::criteria::EditionOptions;
use crate::options::{Whole, options};
use crate::read::{first_record, puzzle_of};

options! {
    /// How to lay puzzles out. A font is no option here, since each front end loads it its own way.
    pub struct PrintOptions {
        ..edition: EditionOptions,
        /// A4, which is the default, A5, Letter, or WxH in in, mm, cm or pt, such as 6x9in.
        paper: Paper,
        /// Puzzles on a page. The default is 1.
        per_page: PerPage,
        /// Make a book: title page, contents, rules, sections by kind and level, mirrored margins.
        book: bool,
        /// The book's title, or a heading for each sheet.
        title: String,
        /// A line under the title.
        subtitle: String,
        /// The name under the title.
        author: String,
        /// Print the answers too. By default a PDF has them, and a folder of figures does not.
        answers: bool,
        /// Set digits in 16 pt or more.
        large_print: bool,
        /// Pencil in the digits that no given rules out.
        marks: bool,
        /// The language of headings, captions and rules. The default is en. ja, ko and zh need a font.
        language: Language,
        /// Wording to use in place of the language's own, in Fluent's syntax.
        messages: Messages,
        /// What stands for the digits: letters, hex, or symbols of your own, such as WORD.
        alphabet: Alphabet,
        /// Start each sheet with lines for a name and a date.
        name_line: bool,
        /// Keep a book's puzzles in the order given.
        keep_order: bool,
        /// The number of the first puzzle. The default is 1.
        first_number: Whole<0, 1_000_000_000>,
        /// Print a puzzle with several solutions too, as a draft with no answer.
        drafts: bool,
        /// Print each puzzle's own title, author and rules text. That is the default.
        own_text: bool,
        /// Give a book a page on how to play. That is the default.
        how_to_play: bool,
        /// Give a PDF bookmarks and metadata. That is the default.
        bookmarks: bool,
        /// The colour of a book's paper, which decides its thickness. The default is white.
        stock: Stock,
    }
}

options! {
    /// What only figures have.
    pub struct FigureOptions {
        /// Dots per inch of a PNG; 300 by default. With this, a folder gets PNG and not SVG.
        dpi: Whole<18, 2400>,
        /// Give a picture its number, level and rules. That is the default.
        caption: bool,
        /// Give a picture a clear ground.
        transparent: bool,
    }
}

/// What a printer is asked to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Sheets or a book.
    Pdf,
    /// One puzzle's figure, as SVG.
    Svg,
    /// The same as PNG.
    Png,
    /// A folder with a figure for each puzzle.
    Folder,
}

impl PrintOptions {
    /// A printer with these options, and no font or limits yet.
    pub fn printer(&self, target: Target) -> Result<Printer, Failure> {
        let is_book = self.book.unwrap_or(false);
        let has_answers = self.answers.unwrap_or(target == Target::Pdf);
        let has_name_line = self.name_line.unwrap_or(false);
        if is_book && target != Target::Pdf {
            return Err(Failure::bad_option("a book needs FILE.pdf as its output"));
        }
        if has_answers && matches!(target, Target::Svg | Target::Png) {
            return Err(Failure::bad_option("answers need FOLDER/ or FILE.pdf as their output"));
        }
        if has_name_line && (is_book || target != Target::Pdf) {
            return Err(Failure::bad_option("a name line is for sheets, not a book or a picture"));
        }
        let mut language = self.language.clone().unwrap_or_default();
        if let Some(Messages(messages)) = &self.messages {
            language = language.with_messages(messages).map_err(Failure::bad_option)?;
        }
        Ok(Printer::new()
            .edition(self.edition.edition())
            .paper(self.paper.unwrap_or_default())
            .per_page(self.per_page.map_or(1, PerPage::get))
            .book(is_book)
            .title(self.title.as_deref().unwrap_or_default())
            .subtitle(self.subtitle.as_deref().unwrap_or_default())
            .author(self.author.as_deref().unwrap_or_default())
            .answers(has_answers)
            .large_print(self.large_print.unwrap_or(false))
            .marks(self.marks.unwrap_or(false))
            .language(language)
            .alphabet(self.alphabet.clone().unwrap_or_default())
            .name_line(has_name_line)
            .keep_order(self.keep_order.unwrap_or(false))
            .first_number(self.first_number.map_or(1, |number| number.0 as usize))
            .drafts(self.drafts.unwrap_or(false))
            .own_text(self.own_text.unwrap_or(true))
            .how_to_play(self.how_to_play.unwrap_or(true))
            .bookmarks(self.bookmarks.unwrap_or(true))
            .stock(self.stock.unwrap_or_default()))
    }

    /// These options, and those of `other` where these give none.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self {
            edition: EditionOptions { edition: self.edition.edition.or(other.edition.edition) },
            paper: self.paper.or(other.paper),
            per_page: self.per_page.or(other.per_page),
            book: self.book.or(other.book),
            title: self.title.or(other.title),
            subtitle: self.subtitle.or(other.subtitle),
            author: self.author.or(other.author),
            answers: self.answers.or(other.answers),
            large_print: self.large_print.or(other.large_print),
            marks: self.marks.or(other.marks),
            language: self.language.or(other.language),
            messages: self.messages.or(other.messages),
            alphabet: self.alphabet.or(other.alphabet),
            name_line: self.name_line.or(other.name_line),
            keep_order: self.keep_order.or(other.keep_order),
            first_number: self.first_number.or(other.first_number),
            drafts: self.drafts.or(other.drafts),
            own_text: self.own_text.or(other.own_text),
            how_to_play: self.how_to_play.or(other.how_to_play),
            bookmarks: self.bookmarks.or(other.bookmarks),
            stock: self.stock.or(other.stock),
        }
    }
}

impl FigureOptions {
    /// Gives `printer` these options, unless they mean nothing for `target`.
    pub fn apply(&self, printer: Printer, target: Target) -> Result<Printer, Failure> {
        let has_caption = self.caption.unwrap_or(true);
        let is_transparent = self.transparent.unwrap_or(false);
        if self.dpi.is_some() && matches!(target, Target::Pdf | Target::Svg) {
            return Err(Failure::bad_option("dpi needs FILE.png or FOLDER/ as the output"));
        }
        if target == Target::Pdf && (is_transparent || !has_caption) {
            return Err(Failure::bad_option(
                "only SVG and PNG can have a clear ground, or go without a caption",
            ));
        }
        Ok(printer.caption(has_caption).transparent(is_transparent))
    }

    /// The dots per inch, if `target` is to have PNG.
    pub fn png_dpi(&self, target: Target) -> Option<u16> {
        self.dpi.map(|dpi| dpi.0 as u16).or((target == Target::Png).then_some(300))
    }
}

/// The record's puzzle with its own text, or the reason why it has none.
pub fn item_of(record: Record) -> Result<Item, Failure> {
    Item::from_record(&record).map_or_else(|| puzzle_of(record).map(Item::from), Ok)
}

/// `puzzle` with the title, author and rules text of the `text` that it was read from.
pub fn item(puzzle: Puzzle, text: &str) -> Item {
    let item = Item::from(puzzle);
    let Some(record) = first_record(text, Kind::new()) else { return item };
    item.title(record.title().unwrap_or_default())
        .author(record.author().unwrap_or_default())
        .rules_text(&record.rules_text().unwrap_or_default())
}
