//! A paperback's cover: back, spine and front on one sheet.

use super::column::Column;
use super::cover::Cover;
use super::error::PrintError;
use super::manuscript::Book;
use super::page_metrics::Sizes;
use super::paper::INCH;
use super::title::{largest_title, summary, title};
use crate::Picture;
use crate::draw::{self, Canvas};
use crate::primitives::{Anchor, Ink, Lettering, Outline, Point, Primitive};

/// How far the ground reaches past where the cover is cut.
pub const BLEED: f32 = INCH / 8.0;
/// A fold may be this far out, so words keep as far from it.
const FOLD_TOLERANCE: f32 = INCH / 16.0;
/// The foot of the back, which is left empty for the printer's barcode.
const BARCODE_ROOM: f32 = 1.6 * INCH;

/// A cover as it is laid out, in points.
pub struct Spread {
    /// With the bleed.
    pub size: [f32; 2],
    pub color: [u8; 3],
    /// The back and the front, each with its top left corner.
    pub faces: [(Point, Vec<Primitive>); 2],
    /// Measured from the middle of the sheet, before it is turned to read downwards.
    pub spine: Vec<Primitive>,
}

impl Spread {
    pub fn new(cover: &Cover, book: Book<'_>, pages: usize) -> Result<Self, PrintError> {
        let [width, height] = book.settings.paper.points();
        let spine_width = book.settings.stock.spine(pages);
        let margin = (width.min(height) / 10.0).max(INCH / 4.0);
        let area = [width - 2.0 * margin, height - 2.0 * margin];
        let corner = |left: f32| [BLEED + left + margin, BLEED + margin];
        Ok(Self {
            size: [2.0 * (BLEED + width) + spine_width, 2.0 * BLEED + height],
            color: cover.color,
            faces: [
                (corner(0.0), back(cover, book, [area[0], height - margin - BARCODE_ROOM])?),
                (corner(width + spine_width), front(cover, book, area)?),
            ],
            spine: Vec::from_iter(spine(cover, book, [area[1], spine_width])),
        })
    }
}

fn back(cover: &Cover, book: Book<'_>, area: [f32; 2]) -> Result<Vec<Primitive>, PrintError> {
    let sizes = book.settings.sizes;
    let attempt = |size: f32| {
        let mut column = Column::new(book.typesetter, area[0], area[1]);
        column.prose(&cover.back, Lettering::new(size, Anchor::Start).inked(cover.ink()), sizes);
        column.full_pages.is_empty().then_some(column.primitives)
    };
    let shares = [1.25, 1.1, 1.0, 0.9];
    shares
        .into_iter()
        .find_map(|share| attempt(share * sizes.body))
        .ok_or(PrintError::CoverTextTooLong)
}

fn front(cover: &Cover, book: Book<'_>, area: [f32; 2]) -> Result<Vec<Primitive>, PrintError> {
    let Book { settings, typesetter, .. } = book;
    let [width, height] = area;
    let lettering = |size| Lettering::new(size, Anchor::Middle).inked(cover.ink());
    let lesser = (width / 22.0).max(settings.sizes.note);
    let attempt = |size: f32| {
        let mut column = Column::new(typesetter, width, height);
        column.y = 0.04 * height;
        column.paragraph(&title(book), lettering(size).bold(), 0.1 * size);
        let subtitle = Some(settings.subtitle.clone()).filter(|it| !it.is_empty());
        column.paragraph(&subtitle.unwrap_or_else(|| summary(book)), lettering(lesser), 0.0);
        let side = (0.82 * width).min(0.5 * height);
        let spare = (height - column.y - side - 3.0 * lesser).max(2.0 * lesser);
        let top = column.take(side + 0.9 * spare) + 0.45 * spare;
        column.primitives.extend(first_puzzle(book, [width / 2.0, top + side / 2.0], side));
        column.paragraph(&settings.author, lettering(lesser).bold(), 0.0);
        column.full_pages.is_empty().then_some(column.primitives)
    };
    largest_title(book, width, width / 7.5, attempt)
}

/// The book's first puzzle on a white square.
fn first_puzzle(book: Book<'_>, middle: Point, side: f32) -> Vec<Primitive> {
    let chapter = &book.chapters[0];
    let puzzle = chapter.entries[0].puzzle();
    let [left, top, columns, rows] = draw::extent(puzzle.geometry());
    let cell = 0.93 * side / columns.max(rows);
    let origin = [middle[0] - (left + columns / 2.0) * cell, middle[1] - (top + rows / 2.0) * cell];
    // It is an ornament, so its text may be as small as it must.
    let limits = draw::Limits { text: 0.0, digit: 0.0, ..Sizes::USUAL.limits };
    let mut canvas = Canvas::new(origin, cell, limits);
    canvas.symbols = chapter.style.alphabet.symbols();
    let outline = Outline::rectangle(middle, [side / 2.0; 2]);
    let ground = Primitive::Shape { class: "cover", outline, fill: Some(Ink::White), pen: None };
    canvas.primitives.push(ground);
    Picture::new(puzzle).draw(&mut canvas);
    canvas.primitives
}

/// The title and the author, or the title alone, if there is room.
fn spine(cover: &Cover, book: Book<'_>, [length, width]: [f32; 2]) -> Option<Primitive> {
    // The least needs 90 pages or more, and KDP allows no words on a spine of under 80.
    const SIZES: [f32; 2] = [6.0, 20.0];
    let title = title(book);
    let both = format!("{title}   ·   {}", book.settings.author);
    let choices = Some(both).filter(|_| !book.settings.author.is_empty());
    choices.into_iter().chain([title]).find_map(|words| {
        let unit = Lettering::new(1.0, Anchor::Middle).bold().inked(cover.ink());
        // Accents and descenders reach a little beyond the font's size.
        let across = (width - 2.0 * FOLD_TOLERANCE) / 1.2;
        let size = across.min(length / book.typesetter.width(&words, unit)).min(SIZES[1]);
        (size >= SIZES[0])
            .then(|| Primitive::text("cover", words, [0.0; 2], Lettering { size, ..unit }))
    })
}
