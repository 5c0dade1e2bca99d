//! Decides what goes on which page.

use std::ops::Range;

use super::binding::GUTTERS;
use super::chapters::Chapter;
use super::column::Column;
use super::error::PrintError;
use super::front_matter::FrontMatter;
use super::language::paragraph;
use super::manuscript::Book;
use super::page::{Page, Part, Sheet, Slots};
use super::page_metrics::Frame;
use super::panel::{Fit, Panel};
use super::prose::{Prose, Role, one_line};
use super::warning::Warning;
use crate::primitives::{Anchor, Lettering, Primitive};

/// On a page with more puzzles than this, a line under each would cost too much room.
const MOST_WITH_FOOTNOTES: usize = 6;

pub struct Layout<'a> {
    pub book: Book<'a>,
    pub frame: Frame,
    /// The puzzles, then their answers.
    pub panels: Vec<Panel<'a>>,
    /// For each puzzle with an answer: its panel, the answer's, and whether it says where that is.
    references: Vec<(usize, usize, bool)>,
    pub parts: Vec<Part>,
    pub pages: Vec<Page>,
    pub warnings: Vec<Warning>,
}

/// What stands over the grids of a page.
#[derive(Clone)]
struct Head {
    /// A running head has none, since it is composed with its page.
    primitives: Option<Vec<Primitive>>,
    height: f32,
}

impl Head {
    /// What `column` has on its current page.
    fn of(column: &Column<'_>) -> Self {
        Self { primitives: Some(column.primitives.clone()), height: column.height() }
    }
}

impl<'a> Layout<'a> {
    pub fn new(book: Book<'a>) -> Result<Self, PrintError> {
        let with_gutter = |gutter| Self::within(Frame::new(book.settings.paper, gutter), book);
        if !book.settings.is_book {
            return with_gutter(None);
        }
        // A thicker book needs a wider gutter, which may in turn add pages.
        let fewest_pages: usize =
            book.chapters.iter().map(|it| it.entries.len() / it.style.per_page).sum();
        let [thinner @ .., (_, widest)] = GUTTERS;
        for (most_pages, gutter) in thinner {
            if fewest_pages <= most_pages {
                let layout = with_gutter(Some(gutter))?;
                if layout.pages.len() <= most_pages {
                    return Ok(layout);
                }
            }
        }
        with_gutter(Some(widest))
    }

    fn within(frame: Frame, book: Book<'a>) -> Result<Self, PrintError> {
        let settings = book.settings;
        let mut layout = Self {
            book,
            frame,
            panels: Vec::new(),
            references: Vec::new(),
            parts: Vec::new(),
            pages: Vec::new(),
            warnings: Vec::new(),
        };
        let front = FrontMatter { book, frame, page_height: layout.page_height() };
        let answers = layout.make_panels();
        for prose in &settings.front_pages {
            layout.add_prose(prose);
        }
        if settings.is_book && settings.has_how_to_play {
            layout.start_part(book.words.get("how-to-play"), None);
            layout.pages.extend(front.how_to_play().into_iter().map(Page::Prose));
        }
        let mut first = 0;
        for chapter in book.chapters {
            layout.add_chapter(chapter, first..first + chapter.entries.len())?;
            first += chapter.entries.len();
        }
        if !answers.is_empty() {
            layout.add_answers(answers)?;
        }
        for prose in &settings.back_pages {
            layout.add_prose(prose);
        }
        if settings.is_book {
            // The contents take as many pages whatever the numbers in them are.
            let count = front.pages(&layout.parts)?.len();
            for part in &mut layout.parts {
                part.first_page += count;
            }
            layout.pages.splice(..0, front.pages(&layout.parts)?);
            if layout.pages.len() % 2 == 1 {
                layout.pages.push(Page::Plain(Vec::new()));
            }
            let pages = layout.pages.len();
            layout.warnings.extend(Warning::of_binding(settings.paper, settings.stock, pages));
        }
        layout.add_page_references();
        layout.warnings.sort_by_key(|warning| match *warning {
            Warning::Enlarged(place) | Warning::TextLeftOut(place) => place,
            _ => usize::MAX,
        });
        Ok(layout)
    }

    /// The height of a page above its page number.
    fn page_height(&self) -> f32 {
        self.frame.height - self.book.settings.sizes.note - 17.0
    }

    fn column(&self) -> Column<'a> {
        Column::new(self.book.typesetter, self.frame.width, self.page_height())
    }

    fn later_head(&self) -> Head {
        Head { primitives: None, height: 2.0 * self.book.settings.sizes.heading }
    }

    /// Returns where the answers are among the panels.
    fn make_panels(&mut self) -> Range<usize> {
        let book = self.book;
        // Whatever stands over it, a puzzle alone on a page has this much room.
        let alone = [self.frame.width, 0.66 * self.page_height()];
        for (chapter, entry) in book.entries() {
            let mut panel = Panel::puzzle(entry, chapter, book);
            if !panel.keep_own_text(alone, book.typesetter, true) {
                self.warnings.push(Warning::TextLeftOut(entry.place));
            }
            self.panels.push(panel);
        }
        let puzzles = self.panels.len();
        for (puzzle, (chapter, entry)) in book.entries().enumerate() {
            if let Some(answer) = Panel::answer(entry, chapter, book) {
                let has_footnote = chapter.style.per_page <= MOST_WITH_FOOTNOTES;
                self.references.push((puzzle, self.panels.len(), has_footnote));
                self.panels.push(answer);
            }
        }
        // Room is kept for a page number as wide as any is likely to be.
        let digits = (2 * puzzles + 20).ilog10() + 1;
        let widest = (0..digits).fold(0, |number, _| 10 * number + 4);
        self.set_references(|_| widest);
        puzzles..self.panels.len()
    }

    /// Lists what starts on the next page in the contents and the bookmarks.
    fn start_part(&mut self, name: String, numbers: Option<[usize; 2]>) {
        self.parts.push(Part { name, numbers, first_page: self.pages.len() + 1 });
    }

    fn add_prose(&mut self, prose: &Prose) {
        let sizes = self.book.settings.sizes;
        let marks = &self.book.typesetter.quotation_marks;
        for blocks in prose.blocks.chunk_by(|_, next| next.role != Role::Heading) {
            let mut column = self.column();
            for block in blocks {
                if block.role == Role::Heading {
                    let heading = block.with_quotation_marks(marks).text;
                    self.start_part(one_line(&heading), None);
                    column.heading(&heading, sizes);
                } else {
                    column.block(block, Lettering::new(sizes.body, Anchor::Start), sizes);
                }
            }
            self.pages.extend(column.into_pages().into_iter().map(Page::Prose));
        }
    }

    /// What stands over every loose sheet of puzzles.
    fn sheet_head(&self, column: &mut Column<'a>) -> Result<(), PrintError> {
        let Book { settings, words, .. } = self.book;
        if settings.has_name_line {
            column.name_line(["pupil-name", "date"].map(|name| words.get(name)), settings.sizes);
        }
        column.title_block(settings);
        let is_too_long = !column.full_pages.is_empty() || column.y > self.frame.height / 3.0;
        if is_too_long { Err(PrintError::TitleTooLong) } else { Ok(()) }
    }

    /// A chapter's heading, introduction and rules.
    fn opening(&self, chapter: &Chapter<'_>, column: &mut Column<'a>) {
        let sizes = self.book.settings.sizes;
        if !chapter.name.is_empty() {
            column.heading(&chapter.name, sizes);
        }
        let style = Lettering::new((0.86 * sizes.body).max(sizes.note), Anchor::Start);
        if let Some(introduction) = chapter.introduction {
            column.prose(introduction, style, sizes);
        }
        column.paragraph(&paragraph(&chapter.rules), style, 1.1 * style.size);
    }

    fn add_chapter(
        &mut self,
        chapter: &Chapter<'_>,
        panels: Range<usize>,
    ) -> Result<(), PrintError> {
        let numbers = [0, panels.len() - 1].map(|at| chapter.entries[at].number);
        let name = Some(chapter.name.clone()).filter(|name| !name.is_empty());
        self.start_part(name.unwrap_or_else(|| self.book.words.get("puzzles")), Some(numbers));
        let is_book = self.book.settings.is_book;
        let mut column = self.column();
        let mut later = self.later_head();
        if !is_book {
            self.sheet_head(&mut column)?;
            later = Head::of(&column);
        }
        self.opening(chapter, &mut column);
        let (width, height) = (self.frame.width, self.page_height());
        let layouts = |top: f32| Slots::for_puzzles(chapter.style.per_page, [width, height - top]);
        let typesetter = self.book.typesetter;
        let mut first = Head::of(&column);
        // A loose sheet is handed out alone, so each has the opening.
        let under_opening = &self.panels[panels.clone()][..if is_book { 1 } else { panels.len() }];
        let leaves_room = column.full_pages.is_empty()
            && first.height < 0.45 * height
            && under_opening
                .iter()
                .all(|it| it.fit([width, height - first.height], typesetter).is_some());
        if !leaves_room {
            self.pages.extend(column.into_pages().into_iter().map(Page::Prose));
            first = later.clone();
        } else if !is_book {
            later = first.clone();
        }
        let asked = layouts(later.height)[0].room;
        let cramped =
            self.panels[panels.clone()].iter().filter(|it| it.fit(asked, typesetter).is_none());
        self.warnings.extend(cramped.map(|panel| Warning::Enlarged(panel.place)));
        self.paginate(panels, [first, later], false, layouts)
    }

    fn add_answers(&mut self, panels: Range<usize>) -> Result<(), PrintError> {
        let sizes = self.book.settings.sizes;
        let name = self.book.words.get("answers");
        let mut column = self.column();
        column.heading(&name, sizes);
        self.start_part(name, None);
        let heads = [Head::of(&column), self.later_head()];
        let (width, height) = (self.frame.width, self.page_height());
        self.paginate(panels, heads, true, |top| Slots::for_answers(sizes, [width, height - top]))
    }

    /// Puts as many panels on each page as stay legible. `heads` are for the first page and the rest.
    fn paginate(
        &mut self,
        Range { start: mut first, end }: Range<usize>,
        [mut head, later]: [Head; 2],
        are_answers: bool,
        layouts_below: impl Fn(f32) -> Vec<Slots>,
    ) -> Result<(), PrintError> {
        while first < end {
            let Head { primitives, height: top } = std::mem::replace(&mut head, later.clone());
            let filled = layouts_below(top).into_iter().find_map(|slots| {
                let mut panels = &self.panels[first..end.min(first + slots.count)];
                if are_answers {
                    // A large answer ends the page, so that small ones are not blown up to suit it.
                    let fits = |it: &&Panel<'_>| it.fit(slots.room, self.book.typesetter).is_some();
                    panels = &panels[..panels.iter().take_while(fits).count().max(1)];
                }
                Some((self.fit_together(panels, slots)?, slots))
            });
            let (fits, slots) = filled.ok_or(PrintError::DoesNotFit(self.panels[first].place))?;
            let part = self.parts.len() - 1;
            let sheet = Sheet { first, fits, slots, part, head: primitives, top };
            first += sheet.fits.len();
            self.pages.push(Page::Grids(sheet));
        }
        Ok(())
    }

    /// Fits the panels of one page, giving grids with the same number of cells the same cell size.
    fn fit_together(&self, panels: &[Panel<'_>], slots: Slots) -> Option<Vec<Fit>> {
        let typesetter = self.book.typesetter;
        let alone = |panel: &Panel<'_>| Some(panel.fit(slots.room, typesetter)?.cell);
        let cells = panels.iter().map(alone).collect::<Option<Vec<f32>>>()?;
        let together = |panel: &Panel<'_>| {
            let peers = panels.iter().zip(&cells).filter(|(other, _)| other.side() == panel.side());
            let cell = peers.fold(f32::MAX, |least, (_, &cell)| least.min(cell));
            panel.fit_up_to(cell, slots.room, typesetter)
        };
        panels.iter().map(together).collect()
    }

    fn add_page_references(&mut self) {
        let mut page_of_panel = Vec::new();
        for (page, number) in self.pages.iter().zip(1..) {
            if let Page::Grids(sheet) = page {
                page_of_panel.extend(sheet.fits.iter().map(|_| number));
            }
        }
        self.set_references(|panel| page_of_panel[panel]);
    }

    fn set_references(&mut self, page_of: impl Fn(usize) -> usize) {
        let refer = |name, panel| self.book.words.with(name, &[("page", page_of(panel).into())]);
        for &(puzzle, answer, has_footnote) in &self.references {
            if has_footnote {
                self.panels[puzzle].footnote = refer("answer-page", answer);
            }
            self.panels[answer].aside = refer("puzzle-page", puzzle);
        }
    }
}
