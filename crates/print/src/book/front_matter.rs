//! The pages that a book makes for itself: title, copyright, contents and how to play.

use ninefold::{Geometry, Grids, Puzzle};

use super::column::Column;
use super::error::PrintError;
use super::language::paragraph;
use super::manuscript::Book;
use super::page::{Page, Part};
use super::page_metrics::{Frame, LEADING, Sizes};
use super::rule_words;
use super::title::{largest_title, summary, title};
use crate::Picture;
use crate::draw::{Canvas, digits};
use crate::primitives::{Anchor, Ink, Lettering, Outline, Primitive};

/// What those pages need to know.
pub struct FrontMatter<'a> {
    pub book: Book<'a>,
    pub frame: Frame,
    /// The height of a page above its page number.
    pub page_height: f32,
}

impl<'a> FrontMatter<'a> {
    /// The pages up to the end of the contents, which list `parts`.
    pub fn pages(&self, parts: &[Part]) -> Result<Vec<Page>, PrintError> {
        let mut pages = vec![Page::Plain(self.title_page()?)];
        pages.extend(self.copyright().into_iter().map(Page::Plain));
        pages.extend(self.contents(parts).into_iter().map(Page::Prose));
        Ok(pages)
    }

    fn column(&self) -> Column<'a> {
        Column::new(self.book.typesetter, self.frame.width, self.page_height)
    }

    fn title_page(&self) -> Result<Vec<Primitive>, PrintError> {
        let Self { book, frame, .. } = *self;
        let settings = book.settings;
        let centred = |share: f32| Lettering::new(share * settings.sizes.body, Anchor::Middle);
        largest_title(book, frame.width, frame.width / 10.0, |size| {
            let mut page = self.column();
            page.y = 0.2 * frame.height;
            page.paragraph(&title(book), Lettering::new(size, Anchor::Middle).bold(), 0.3 * size);
            page.paragraph(&settings.subtitle, centred(1.4), 0.3 * size);
            page.paragraph(&summary(book), centred(1.0).inked(Ink::Line), 0.0);
            let side = frame.width.min(frame.height) / 6.0;
            let top = page.take(2.2 * side) + 0.6 * side;
            page.primitives.extend(emblem([(frame.width - side) / 2.0, top], side, settings.sizes));
            page.paragraph(&settings.author, centred(1.3), 0.0);
            page.full_pages.is_empty().then_some(page.primitives)
        })
    }

    /// Small text at the foot of the title page's back.
    fn copyright(&self) -> Vec<Vec<Primitive>> {
        let settings = self.book.settings;
        let set_from = |top: f32| {
            let mut page = self.column();
            page.y = top;
            let style = Lettering::new(settings.sizes.note, Anchor::Start);
            page.prose(&settings.copyright, style, settings.sizes);
            page
        };
        let trial = set_from(0.0);
        let fits = trial.full_pages.is_empty() && trial.height() < self.page_height;
        let page = if fits { set_from(self.page_height - trial.height()) } else { trial };
        page.into_pages()
    }

    fn contents(&self, parts: &[Part]) -> Vec<Vec<Primitive>> {
        let Book { settings, typesetter, words, .. } = self.book;
        let style = Lettering::new(settings.sizes.body, Anchor::Start);
        let range = |part: &Part| match part.numbers? {
            [first, last] if first == last => {
                Some(words.with("puzzle-number", &[("number", first.into())]))
            }
            [first, last] => Some(
                words.with("puzzle-numbers", &[("first", first.into()), ("last", last.into())]),
            ),
        };
        let widest = |texts: &mut dyn Iterator<Item = String>, style| {
            texts.fold(0.0, |most, text| typesetter.width(&text, style).max(most))
        };
        let mut page = self.column();
        // The ranges of puzzles have a column of their own, if the names leave room for it.
        let before_folios = page.width - 3.5 * style.size;
        let room = before_folios - widest(&mut parts.iter().filter_map(range), style);
        let chapters = parts.iter().filter(|part| part.numbers.is_some());
        let names = widest(&mut chapters.map(|part| part.name.clone()), style.bold());
        let gap = 1.5 * style.size;
        let indent = (names + gap).max(7.0 * style.size).min(room);
        let has_ranges = indent >= (names + gap).min(0.45 * page.width);
        page.heading(&words.get("contents"), settings.sizes);
        page.y += 0.35 * settings.sizes.heading;
        for part in parts {
            let range = range(part).filter(|_| has_ranges);
            let width = if range.is_some() { indent - 0.5 * gap } else { before_folios };
            let name_style = if part.numbers.is_some() { style.bold() } else { style };
            let mut y = 0.0;
            for line in typesetter.wrap(&part.name, name_style, width) {
                y = page.take(LEADING * style.size) + style.size / 2.0;
                page.primitives.push(Primitive::text("prose", line, [0.0, y], name_style));
            }
            if let Some(range) = range {
                page.primitives.push(Primitive::text(
                    "prose",
                    range,
                    [indent, y],
                    style.inked(Ink::Line),
                ));
            }
            let number = Lettering { anchor: Anchor::End, ..style };
            page.primitives.push(Primitive::text(
                "prose",
                part.first_page,
                [page.width, y],
                number,
            ));
            page.y += 0.85 * style.size;
        }
        page.into_pages()
    }

    /// The basic rule, and what holds for the whole book. Each chapter says its own rules.
    pub fn how_to_play(&self) -> Vec<Vec<Primitive>> {
        let book = self.book;
        let Book { settings, words, .. } = book;
        let sizes = settings.sizes;
        let plain = book.entries().find(|(chapter, entry)| chapter.is_plain(entry));
        let (chapter, entry) = plain.or(book.entries().next()).expect("a book has a puzzle");
        let basic_rule = rule_words::sentences(entry.puzzle(), &chapter.style.alphabet, words);
        let advice = [
            ("one-solution", book.entries().all(|(_, entry)| entry.solution.is_some())),
            ("further-rules", book.entries().any(|(chapter, entry)| !chapter.is_plain(entry))),
            ("marks-advice", book.chapters.iter().any(|chapter| chapter.style.has_marks)),
            ("answers-advice", settings.has_answers),
        ];
        let advice = advice.into_iter().filter(|it| it.1).map(|(name, _)| words.get(name));
        let mut page = self.column();
        let style = Lettering::new(sizes.body, Anchor::Start);
        page.heading(&words.get("how-to-play"), sizes);
        for text in [&basic_rule[0], &paragraph(&Vec::from_iter(advice))] {
            page.paragraph(text, style, 0.7 * style.size);
        }
        if plain.is_some() {
            example(&mut page, &words.get("example"), sizes);
        }
        page.into_pages()
    }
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

/// A row, a column and a box of some grid, if the page has room for them.
fn example(page: &mut Column<'_>, caption: &str, sizes: Sizes) -> Option<()> {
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
    page.paragraph(caption, style, 1.5 * sizes.body);
    Some(())
}
