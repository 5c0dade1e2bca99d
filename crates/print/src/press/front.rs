//! The pages of words: title, contents and rules.

use ninefold::{Geometry, Grids, Puzzle};

use super::house_style::{LEADING, Sizes};
use super::panel::text;
use super::plan::{Page, Plan};
use super::typesetter::Typesetter;
use super::{PrintError, Printer};
use crate::draw::{Canvas, digits};
use crate::marks::{Anchor, Cap, Ink, Lettering, Mark, Outline, Pen};
use crate::{Picture, rule_sentences};

pub fn heading_lettering(sizes: Sizes) -> Lettering {
    Lettering::new(sizes.heading, Anchor::Start).bold()
}

/// A thin line across the page.
pub fn rule(width: f32, y: f32, sizes: Sizes) -> Mark {
    let pen = Some(Pen::new(Ink::Band, sizes.limits.line, Cap::Butt));
    let outline = Outline::Lines(vec![vec![[0.0, y], [width, y]]]);
    Mark::Shape { class: "heading", outline, fill: None, pen }
}

/// Text that flows down a page, and on to the next.
pub struct Column<'a> {
    typesetter: &'a Typesetter<'a>,
    width: f32,
    page_height: f32,
    y: f32,
    full_pages: Vec<Vec<Mark>>,
    marks: Vec<Mark>,
}

impl<'a> Column<'a> {
    fn new(typesetter: &'a Typesetter<'a>, width: f32, page_height: f32) -> Self {
        Self { typesetter, width, page_height, y: 0.0, full_pages: Vec::new(), marks: Vec::new() }
    }

    /// How much of the current page is used.
    pub fn height(&self) -> f32 {
        self.y
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Takes `height` of this page or else the next, and returns the top of it.
    fn take(&mut self, height: f32) -> f32 {
        if self.y + height > self.page_height {
            self.full_pages.push(std::mem::take(&mut self.marks));
            self.y = 0.0;
        }
        self.y += height;
        self.y - height
    }

    fn paragraph(&mut self, words: &str, look: Lettering, space_after: f32) {
        let is_centred = look.anchor == Anchor::Middle;
        let x = if is_centred { self.width / 2.0 } else { 0.0 };
        let wrap = if is_centred { Typesetter::wrap_evenly } else { Typesetter::wrap };
        let lines = wrap(self.typesetter, words, look, self.width);
        for line in &lines {
            let y = self.take(LEADING * look.size) + look.size / 2.0;
            self.marks.push(text("prose", line, [x, y], look));
        }
        self.y += if lines.is_empty() { 0.0 } else { space_after };
    }

    fn heading(&mut self, words: &str, sizes: Sizes) {
        self.paragraph(words, heading_lettering(sizes), sizes.heading);
        self.marks.push(rule(self.width, self.y - 1.1 * sizes.heading, sizes));
    }

    fn into_pages(self) -> impl Iterator<Item = Page> {
        self.full_pages.into_iter().chain([self.marks]).map(Page::Prose)
    }
}

/// The title and author over a sheet or a figure.
pub fn masthead<'a>(printer: &Printer, typesetter: &'a Typesetter<'a>, width: f32) -> Column<'a> {
    let (sizes, mut column) = (printer.sizes, Column::new(typesetter, width, f32::MAX));
    column.paragraph(&printer.title, Lettering::new(sizes.heading, Anchor::Middle).bold(), 0.0);
    let author = Lettering::new(sizes.body, Anchor::Middle).inked(Ink::Line);
    column.paragraph(&printer.author, author, 0.0);
    column.y += if column.marks.is_empty() { 0.0 } else { sizes.body };
    column
}

/// Every page of a book before its first puzzle.
pub fn matter(plan: &Plan<'_>) -> Result<Vec<Page>, PrintError> {
    let title = Page::Plain(title_page(plan).ok_or(PrintError::TitleTooLong)?);
    Ok([title].into_iter().chain(contents(plan)).chain(rules(plan)).collect())
}

fn column<'a>(plan: &Plan<'a>) -> Column<'a> {
    Column::new(plan.typesetter, plan.frame.width, plan.prose_height())
}

fn count(puzzles: usize) -> String {
    format!("{puzzles} puzzle{}", if puzzles == 1 { "" } else { "s" })
}

/// The title is as large as leaves room for the rest.
fn title_page(plan: &Plan<'_>) -> Option<Vec<Mark>> {
    let Plan { printer, frame, entries, .. } = plan;
    let title = if printer.title.is_empty() { "Sudoku" } else { &printer.title };
    let mut levels = entries.iter().filter_map(|entry| entry.level);
    let summary = match (levels.next(), levels.next_back()) {
        (Some(low), Some(high)) if low != high => {
            format!("{}, {low} to {high}", count(entries.len()))
        }
        _ => count(entries.len()),
    };
    let body = printer.sizes.body;
    let attempt = |size: f32| {
        let (mut page, look) = (column(plan), Lettering::new(size, Anchor::Middle).bold());
        let splits_word = |word| plan.typesetter.width(word, look) > frame.width;
        if size > printer.sizes.heading && title.split(' ').any(splits_word) {
            return None;
        }
        page.y = 0.2 * frame.height;
        page.paragraph(title, look, 0.3 * size);
        page.paragraph(&summary, Lettering::new(body, Anchor::Middle).inked(Ink::Line), 0.0);
        let side = frame.width.min(frame.height) / 6.0;
        let top = page.take(2.2 * side) + 0.6 * side;
        page.marks.extend(emblem([(frame.width - side) / 2.0, top], side, printer.sizes));
        page.paragraph(&printer.author, Lettering::new(1.3 * body, Anchor::Middle), 0.0);
        page.full_pages.is_empty().then_some(page.marks)
    };
    let largest = (frame.width / 10.0).max(printer.sizes.heading);
    let sizes = std::iter::successors(Some(largest), |size| Some(0.9 * size));
    sizes.take_while(|&size| size >= body).find_map(attempt)
}

/// A box of nine tiles.
fn emblem(corner: [f32; 2], side: f32, sizes: Sizes) -> Vec<Mark> {
    let mut canvas = Canvas::new(corner, side / 3.0, sizes.limits);
    for tile in 0..9u8 {
        let middle = [tile % 3, tile / 3].map(|at| f32::from(at) + 0.5);
        let ink = if tile % 4 == 0 { Ink::Text } else { Ink::Tint };
        canvas.fill("emblem", Outline::rectangle(middle, [0.44; 2]), ink);
    }
    canvas.marks
}

fn contents(plan: &Plan<'_>) -> impl Iterator<Item = Page> {
    let (sizes, mut page) = (plan.printer.sizes, column(plan));
    let look = Lettering::new(sizes.body, Anchor::Start);
    page.heading("Contents", sizes);
    for section in &plan.sections {
        let y = page.take(2.2 * look.size) + look.size / 2.0;
        let number = Lettering { anchor: Anchor::End, ..look };
        page.marks.push(text("prose", &section.name, [0.0, y], look.bold()));
        let range = match (section.panels.start + 1, section.panels.end) {
            (first, last) if first == last => format!("Puzzle {first}"),
            (first, last) => format!("Puzzles {first}–{last}"),
        };
        let indent = 7.0 * look.size;
        let has_room = indent + plan.typesetter.width(&range, look) + 3.5 * look.size < page.width;
        if has_room && !section.is_answers {
            page.marks.push(text("prose", range, [indent, y], look.inked(Ink::Line)));
        }
        page.marks.push(text("prose", section.first_page, [page.width, y], number));
    }
    page.into_pages()
}

fn rules(plan: &Plan<'_>) -> impl Iterator<Item = Page> {
    let (sizes, mut page) = (plan.printer.sizes, column(plan));
    let look = Lettering::new(sizes.body, Anchor::Start);
    let (mut basics, mut clues) = (Vec::new(), Vec::new());
    for entry in plan.entries {
        for (at, sentence) in rule_sentences(entry.puzzle.geometry()).into_iter().enumerate() {
            let list = if at == 0 { &mut basics } else { &mut clues };
            if !list.contains(&sentence) {
                list.push(sentence);
            }
        }
    }
    let mut advice = String::from("Every puzzle has exactly one solution.");
    if plan.entries.iter().any(|entry| !entry.puzzle.is_classic()) {
        advice += " Where a puzzle has rules under its grid, those are the ones that apply.";
    }
    if plan.printer.has_marks {
        advice += " The small digits in a cell are those that no given digit rules out.";
    }
    if plan.printer.has_answers {
        advice += " The answers are at the back, with the given digits shaded.";
    }
    page.heading("How to play", sizes);
    for paragraph in basics.iter().chain([&advice]) {
        page.paragraph(paragraph, look, 0.7 * look.size);
    }
    if plan.entries.iter().any(|entry| entry.puzzle.is_classic()) {
        example(&mut page, sizes);
    }
    clues.sort();
    for paragraph in &clues {
        page.paragraph(paragraph, look, 0.5 * look.size);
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
    page.marks.extend(canvas.marks);
    let look = Lettering::new(sizes.note, Anchor::Middle).inked(Ink::Line);
    page.paragraph("A finished row, column and box", look, 1.5 * sizes.body);
    Some(())
}
