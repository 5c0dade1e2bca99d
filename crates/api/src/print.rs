//! Sheets, books and figures.

use ninefold_print::{Paper, Printer};

use crate::criteria::EditionOptions;
use crate::options::{OptionValue, Shape, Value, Whole, expected, options};
use crate::{Cause, Failure};

options! {
    /// How to lay puzzles out. A font is no option here, since each front end loads it its own way.
    pub struct PrintOptions {
        ..edition: EditionOptions,
        /// A4, which is the default, A5, Letter, or WxH in in, mm, cm or pt, such as 6x9in.
        paper: Paper,
        /// Puzzles on a page. The default is 1.
        per_page: PerPage,
        /// Make a book: title page, contents, rules, a section for each level, mirrored margins.
        book: bool,
        /// The book's title, or a heading for each sheet.
        title: String,
        /// The name under the title.
        author: String,
        /// Print the answers too. By default a PDF has them, and a folder of figures does not.
        answers: bool,
        /// Set digits in 16 pt or more.
        large_print: bool,
        /// Pencil in the digits that no given rules out.
        marks: bool,
    }
}

/// What a printer is asked to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Sheets or a book.
    Pdf,
    /// One puzzle's figure.
    Svg,
    /// A folder with a figure for each puzzle.
    Folder,
}

impl PrintOptions {
    /// A printer with these options, and no font or limits yet.
    pub fn printer(&self, target: Target) -> Result<Printer, Failure> {
        let is_book = self.book.unwrap_or(false);
        let has_answers = self.answers.unwrap_or(target == Target::Pdf);
        if is_book && target != Target::Pdf {
            return Err(Failure::bad_option("a book needs FILE.pdf as its output"));
        }
        if has_answers && target == Target::Svg {
            return Err(Failure::bad_option("answers need FOLDER/ or FILE.pdf as their output"));
        }
        Ok(Printer::new()
            .edition(self.edition.edition())
            .paper(self.paper.unwrap_or_default())
            .per_page(self.per_page.map_or(1, |count| count.0.into()))
            .book(is_book)
            .title(self.title.as_deref().unwrap_or_default())
            .author(self.author.as_deref().unwrap_or_default())
            .answers(has_answers)
            .large_print(self.large_print.unwrap_or(false))
            .marks(self.marks.unwrap_or(false)))
    }
}

/// A number of puzzles that a page can be laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerPage(u8);

const LAYOUTS: [u8; 4] = [1, 2, 4, 6];

impl OptionValue for PerPage {
    fn shape() -> Shape {
        Shape::Numbers(LAYOUTS.to_vec())
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        let cause = match Whole::<1, 6>::read(value) {
            Ok(Whole(count)) if LAYOUTS.contains(&(count as u8)) => return Ok(Self(count as u8)),
            Ok(_) => Cause::Impossible,
            Err(failure) => failure.cause,
        };
        Err(expected(cause, "1, 2, 4 or 6", value))
    }
}
