//! Decides what goes on which page.

use std::ops::Range;

use super::front::{self, Column};
use super::house_style::{BINDABLE_PAGES, Frame, GUTTERS, Sizes};
use super::panel::{Fit, Panel};
use super::typesetter::Typesetter;
use super::vetting::Entry;
use super::{PrintError, Printer, Warning};
use crate::marks::Mark;

pub const PUZZLES_A_PAGE: [usize; 4] = [6, 4, 2, 1];
const ANSWERS_A_PAGE: [usize; 6] = [12, 9, 6, 4, 2, 1];
const PUZZLE_GAP: f32 = 22.0;

/// Equal slots that fill an area in reading order.
#[derive(Clone, Copy)]
pub struct Slots {
    pub count: usize,
    pub columns: usize,
    pub room: [f32; 2],
    pub gap: f32,
}

impl Slots {
    /// The rows and columns that give a captioned square the most room.
    fn new(count: usize, area: [f32; 2], gap: f32) -> Self {
        let with_columns = |columns: usize| {
            let share = |length: f32, parts: usize| (length + gap) / parts as f32 - gap;
            let room = [share(area[0], columns), share(area[1], count / columns)];
            Self { count, columns, room, gap }
        };
        let side = |slots: &Self| slots.room[0].min(slots.room[1] - gap);
        let others = (2..=count).filter(|&it| count.is_multiple_of(it)).map(with_columns);
        others.fold(with_columns(1), |best, it| if side(&it) > side(&best) { it } else { best })
    }

    /// The layouts to try for puzzles, fullest first.
    pub fn for_puzzles(per_page: usize, area: [f32; 2]) -> Vec<Self> {
        let counts = PUZZLES_A_PAGE.into_iter().filter(|&count| count <= per_page);
        counts.map(|count| Self::new(count, area, PUZZLE_GAP)).collect()
    }

    /// The same for answers.
    pub fn for_answers(sizes: Sizes, area: [f32; 2]) -> Vec<Self> {
        ANSWERS_A_PAGE.map(|count| Self::new(count, area, 1.6 * sizes.note)).into()
    }
}

/// A page of puzzles or answers.
pub struct Sheet {
    /// The index of its first panel. The others follow.
    pub first: usize,
    pub fits: Vec<Fit>,
    pub slots: Slots,
    pub section: usize,
}

pub enum Page {
    /// With no page number: the title page, or a blank.
    Plain(Vec<Mark>),
    Prose(Vec<Mark>),
    Grids(Sheet),
}

pub struct Section {
    pub name: String,
    pub panels: Range<usize>,
    pub first_page: usize,
    pub is_answers: bool,
}

pub struct Plan<'a> {
    pub printer: &'a Printer,
    pub typesetter: &'a Typesetter<'a>,
    pub entries: &'a [Entry<'a>],
    pub frame: Frame,
    /// The puzzles, then their answers.
    pub panels: Vec<Panel<'a>>,
    pub sections: Vec<Section>,
    pub pages: Vec<Page>,
    /// The title and author at the top of a loose sheet.
    pub masthead: Column<'a>,
}

impl<'a> Plan<'a> {
    pub fn new(
        printer: &'a Printer,
        typesetter: &'a Typesetter<'a>,
        entries: &'a [Entry<'a>],
    ) -> Result<Self, PrintError> {
        let with_gutter =
            |gutter| Self::within(Frame::new(printer.paper, gutter), printer, typesetter, entries);
        if !printer.is_book {
            return with_gutter(None);
        }
        // A thicker book needs a wider gutter, which may in turn add pages.
        let [thinner @ .., (_, widest)] = GUTTERS;
        for (most_pages, gutter) in thinner {
            if entries.len() <= most_pages * printer.per_page {
                let plan = with_gutter(Some(gutter))?;
                if plan.pages.len() <= most_pages {
                    return Ok(plan);
                }
            }
        }
        with_gutter(Some(widest))
    }

    fn within(
        frame: Frame,
        printer: &'a Printer,
        typesetter: &'a Typesetter<'a>,
        entries: &'a [Entry<'a>],
    ) -> Result<Self, PrintError> {
        let masthead = front::masthead(printer, typesetter, frame.width);
        let (panels, sections, pages) = Default::default();
        let mut plan =
            Self { printer, typesetter, entries, frame, panels, sections, pages, masthead };
        if !printer.is_book && plan.masthead.height() > frame.height / 3.0 {
            return Err(PrintError::TitleTooLong);
        }
        plan.make_panels();
        if printer.is_book {
            plan.pages = front::matter(&plan)?;
        }
        for section in 0..plan.sections.len() {
            plan.deal(section)?;
        }
        plan.refer_both_ways();
        if printer.is_book {
            // The contents take as many pages as before, but now have their page numbers.
            let matter = front::matter(&plan)?;
            plan.pages.splice(..matter.len(), matter);
            if plan.pages.len() % 2 == 1 {
                plan.pages.push(Page::Plain(Vec::new()));
            }
        }
        Ok(plan)
    }

    fn make_panels(&mut self) {
        let (printer, numbered) = (self.printer, self.entries.iter().zip(1..));
        self.panels.extend(numbered.clone().map(|(it, number)| Panel::puzzle(it, number, printer)));
        let mut start = 0;
        let mut add = |name, count, is_answers| {
            let panels = start..start + count;
            self.sections.push(Section { name, panels, first_page: 0, is_answers });
            start += count;
        };
        if printer.is_book {
            for level in self.entries.chunk_by(|a, b| a.level == b.level) {
                add(level[0].level_name().unwrap_or("Unrated".into()), level.len(), false);
            }
        } else {
            add("Puzzles".into(), self.entries.len(), false);
        }
        if printer.has_answers {
            add("Answers".into(), self.entries.len(), true);
            self.panels
                .extend(numbered.map(|(it, number)| Panel::answer(it, number, printer.sizes)));
            // Room is kept for a page number as wide as any can be.
            let widest = "4".repeat((2 * self.entries.len() + 20).to_string().len());
            self.set_references(|_| widest.clone());
        }
    }

    /// The top and the height of the part of a page that holds grids.
    pub fn grid_area(&self, section: &Section) -> [f32; 2] {
        let sizes = self.printer.sizes;
        let has_heading = self.printer.is_book || section.is_answers;
        let top = if has_heading { 2.0 * sizes.heading } else { self.masthead.height() };
        [top, self.prose_height() - top]
    }

    /// The height of a page above its page number.
    pub fn prose_height(&self) -> f32 {
        self.frame.height - self.printer.sizes.note - 17.0
    }

    /// Puts as many of a section's panels on each page as stay legible.
    fn deal(&mut self, section: usize) -> Result<(), PrintError> {
        self.sections[section].first_page = self.pages.len() + 1;
        let area = [self.frame.width, self.grid_area(&self.sections[section])[1]];
        let Range { start: mut first, end } = self.sections[section].panels;
        let layouts = if self.sections[section].is_answers {
            Slots::for_answers(self.printer.sizes, area)
        } else {
            Slots::for_puzzles(self.printer.per_page, area)
        };
        while first < end {
            let sheet = layouts.iter().find_map(|&slots| {
                let mut panels = &self.panels[first..end.min(first + slots.count)];
                if self.sections[section].is_answers {
                    // A large answer ends the page, so that small ones are not blown up to suit it.
                    let fits = |it: &&Panel<'_>| it.fit(slots.room, self.typesetter).is_some();
                    panels = &panels[..panels.iter().take_while(fits).count().max(1)];
                }
                Some(Sheet { first, fits: self.fit_together(panels, slots)?, slots, section })
            });
            let place = self.entries[first % self.entries.len()].place;
            let sheet = sheet.ok_or(PrintError::DoesNotFit(place))?;
            first += sheet.fits.len();
            self.pages.push(Page::Grids(sheet));
        }
        Ok(())
    }

    /// Grids of one order on one page are made the same size.
    fn fit_together(&self, panels: &[Panel<'_>], slots: Slots) -> Option<Vec<Fit>> {
        let alone = |panel: &Panel<'_>| Some(panel.fit(slots.room, self.typesetter)?.cell);
        let cells = panels.iter().map(alone).collect::<Option<Vec<f32>>>()?;
        let together = |panel: &Panel<'_>| {
            let peers = panels.iter().zip(&cells).filter(|(other, _)| other.side() == panel.side());
            let cell = peers.fold(f32::MAX, |least, (_, &cell)| least.min(cell));
            panel.fit_up_to(cell, slots.room, self.typesetter)
        };
        panels.iter().map(together).collect()
    }

    /// Each sheet with its page number.
    fn sheets(&self) -> impl Iterator<Item = (&Sheet, usize)> {
        self.pages.iter().zip(1..).filter_map(|(page, number)| match page {
            Page::Grids(sheet) => Some((sheet, number)),
            _ => None,
        })
    }

    fn refer_both_ways(&mut self) {
        let pages = self.sheets().flat_map(|(sheet, page)| sheet.fits.iter().map(move |_| page));
        let pages = Vec::from_iter(pages);
        self.set_references(|panel| pages[panel].to_string());
    }

    fn set_references(&mut self, page_of: impl Fn(usize) -> String) {
        let count = self.entries.len();
        let (puzzles, answers) = self.panels.split_at_mut(count);
        for (at, (puzzle, answer)) in puzzles.iter_mut().zip(answers).enumerate() {
            puzzle.footnote = format!("Answer on page {}", page_of(count + at));
            answer.aside = format!("page {}", page_of(at));
        }
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let area = [self.frame.width, self.grid_area(&self.sections[0])[1]];
        let asked = Slots::for_puzzles(self.printer.per_page, area)[0];
        let enlarged = (self.entries.iter().zip(&self.panels))
            .filter(|(_, panel)| panel.fit(asked.room, self.typesetter).is_none());
        let mut warnings = Vec::from_iter(enlarged.map(|(it, _)| Warning::Enlarged(it.place)));
        if self.printer.is_book && !BINDABLE_PAGES.contains(&self.pages.len()) {
            warnings.push(Warning::PageCount(self.pages.len()));
        }
        warnings
    }
}
