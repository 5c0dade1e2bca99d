//! The pages of a book before its first puzzle: title, contents and rules.

use ninefold::{Geometry, Grids, Puzzle};

use super::column::Column;
use super::error::PrintError;
use super::page::{Page, Section};
use super::page_metrics::{Frame, Sizes};
use super::panel::text;
use super::settings::Settings;
use super::typesetter::Typesetter;
use super::validate::Entry;
use crate::draw::{Canvas, digits};
use crate::primitives::{Anchor, Ink, Lettering, Outline, Primitive};
use crate::{Picture, rule_sentences};

/// What those pages need to know about the book.
pub struct FrontMatter<'a> {
    pub settings: &'a Settings,
    pub typesetter: &'a Typesetter<'a>,
    pub entries: &'a [Entry<'a>],
    pub sections: &'a [Section],
    pub frame: Frame,
    /// The height of a page above its page number.
    pub page_height: f32,
}

impl<'a> FrontMatter<'a> {
    pub fn pages(&self) -> Result<Vec<Page>, PrintError> {
        let mut pages = vec![Page::Plain(title_page(self).ok_or(PrintError::TitleTooLong)?)];
        pages.extend(contents(self));
        pages.extend(rules(self));
        Ok(pages)
    }

    fn column(&self) -> Column<'a> {
        Column::new(self.typesetter, self.frame.width, self.page_height)
    }
}

fn count(puzzles: usize) -> String {
    format!("{puzzles} puzzle{}", if puzzles == 1 { "" } else { "s" })
}

/// Sets the title in the largest size that leaves room for the rest of the page, if any does.
fn title_page(book: &FrontMatter<'_>) -> Option<Vec<Primitive>> {
    let FrontMatter { settings, frame, entries, .. } = book;
    let title = if settings.title.is_empty() { "Sudoku" } else { &settings.title };
    let mut levels = entries.iter().filter_map(|entry| entry.level);
    let summary = match (levels.next(), levels.next_back()) {
        (Some(low), Some(high)) if low != high => {
            format!("{}, {low} to {high}", count(entries.len()))
        }
        _ => count(entries.len()),
    };
    let body = settings.sizes.body;
    let attempt = |size: f32| {
        let mut page = book.column();
        let style = Lettering::new(size, Anchor::Middle).bold();
        let splits_word = |word| book.typesetter.width(word, style) > frame.width;
        if size > settings.sizes.heading && title.split(' ').any(splits_word) {
            return None;
        }
        page.y = 0.2 * frame.height;
        page.paragraph(title, style, 0.3 * size);
        page.paragraph(&summary, Lettering::new(body, Anchor::Middle).inked(Ink::Line), 0.0);
        let side = frame.width.min(frame.height) / 6.0;
        let top = page.take(2.2 * side) + 0.6 * side;
        page.primitives.extend(emblem([(frame.width - side) / 2.0, top], side, settings.sizes));
        page.paragraph(&settings.author, Lettering::new(1.3 * body, Anchor::Middle), 0.0);
        page.full_pages.is_empty().then_some(page.primitives)
    };
    let largest = (frame.width / 10.0).max(settings.sizes.heading);
    let sizes = std::iter::successors(Some(largest), |size| Some(0.9 * size));
    sizes.take_while(|&size| size >= body).find_map(attempt)
}

/// A box of nine tiles.
fn emblem(corner: [f32; 2], side: f32, sizes: Sizes) -> Vec<Primitive> {
    let mut canvas = Canvas::new(corner, side / 3.0, sizes.limits);
    for tile in 0..9u8 {
        let middle = [tile % 3, tile / 3].map(|at| f32::from(at) + 0.5);
        let ink = if tile % 4 == 0 { Ink::Text } else { Ink::Tint };
        canvas.fill("emblem", Outline::rectangle(middle, [0.44; 2]), ink);
    }
    canvas.primitives
}

fn contents(book: &FrontMatter<'_>) -> impl Iterator<Item = Page> {
    let sizes = book.settings.sizes;
    let mut page = book.column();
    let style = Lettering::new(sizes.body, Anchor::Start);
    page.heading("Contents", sizes);
    for section in book.sections {
        let y = page.take(2.2 * style.size) + style.size / 2.0;
        let number = Lettering { anchor: Anchor::End, ..style };
        page.primitives.push(text("prose", &section.name, [0.0, y], style.bold()));
        let range = match (section.panels.start + 1, section.panels.end) {
            (first, last) if first == last => format!("Puzzle {first}"),
            (first, last) => format!("Puzzles {first}–{last}"),
        };
        let indent = 7.0 * style.size;
        let has_room =
            indent + book.typesetter.width(&range, style) + 3.5 * style.size < page.width;
        if has_room && !section.is_answers {
            page.primitives.push(text("prose", range, [indent, y], style.inked(Ink::Line)));
        }
        page.primitives.push(text("prose", section.first_page, [page.width, y], number));
    }
    page.into_pages()
}

fn rules(book: &FrontMatter<'_>) -> impl Iterator<Item = Page> {
    let sizes = book.settings.sizes;
    let mut page = book.column();
    let style = Lettering::new(sizes.body, Anchor::Start);
    let mut basics = Vec::new();
    let mut clues = Vec::new();
    for entry in book.entries {
        for (at, sentence) in rule_sentences(entry.puzzle.geometry()).into_iter().enumerate() {
            let list = if at == 0 { &mut basics } else { &mut clues };
            if !list.contains(&sentence) {
                list.push(sentence);
            }
        }
    }
    let mut advice = String::from("Every puzzle has exactly one solution.");
    if book.entries.iter().any(|entry| !entry.puzzle.is_classic()) {
        advice += " Where a puzzle has rules under its grid, those are the ones that apply.";
    }
    if book.settings.has_marks {
        advice += " The small digits in a cell are those that no given digit rules out.";
    }
    if book.settings.has_answers {
        advice += " The answers are at the back, with the given digits shaded.";
    }
    page.heading("How to play", sizes);
    for paragraph in basics.iter().chain([&advice]) {
        page.paragraph(paragraph, style, 0.7 * style.size);
    }
    if book.entries.iter().any(|entry| entry.puzzle.is_classic()) {
        example(&mut page, sizes);
    }
    clues.sort();
    for paragraph in &clues {
        page.paragraph(paragraph, style, 0.5 * style.size);
    }
    page.into_pages()
}

/// A row, a column and a box of some grid, if the page has room for them.
fn example(page: &mut Column<'_>, sizes: Sizes) -> Option<()> {
    let grid = Grids::new(0).range(0..1).ok()?.pop()?;
    let shown = Geometry::classic().cells().iter().zip(grid.digits()).map(|(cell, &digit)| {
        let (row, column) = (cell.row(), cell.column());
        if row == 1 || column == 1 || (row >= 6 && column >= 6) { digit } else { 0 }
    });
    let puzzle = Puzzle::from_givens(&Vec::from_iter(shown)).ok()?;
    let picture = Picture::new(&puzzle);
    let cell = (page.width / 16.0).max(picture.smallest_cell(sizes.limits));
    let height = 10.5 * cell;
    if 9.0 * cell > page.width || page.y + height + 3.0 * sizes.note > page.page_height {
        return None;
    }
    let corner = [(page.width - 9.0 * cell) / 2.0, page.take(height) + cell];
    let mut canvas = Canvas::new(corner, cell, sizes.limits);
    digits::shade_givens(&mut canvas, &puzzle);
    picture.draw(&mut canvas);
    page.primitives.extend(canvas.primitives);
    let style = Lettering::new(sizes.note, Anchor::Middle).inked(Ink::Line);
    page.paragraph("A finished row, column and box", style, 1.5 * sizes.body);
    Some(())
}
