//! Decides what goes on which page.

use std::ops::Range;

use super::column::{Column, title_block};
use super::error::{PrintError, Warning};
use super::front_matter::FrontMatter;
use super::page::{Page, Section, Sheet, Slots};
use super::page_metrics::{BINDABLE_PAGES, Frame, GUTTERS};
use super::panel::{Fit, Panel};
use super::settings::Settings;
use super::typesetter::Typesetter;
use super::validate::Entry;

pub struct Plan<'a> {
    pub settings: &'a Settings,
    pub typesetter: &'a Typesetter<'a>,
    pub entries: &'a [Entry<'a>],
    pub frame: Frame,
    /// The puzzles, then their answers.
    pub panels: Vec<Panel<'a>>,
    pub sections: Vec<Section>,
    pub pages: Vec<Page>,
    /// The title and author at the top of a loose sheet.
    pub title_block: Column<'a>,
}

impl<'a> Plan<'a> {
    pub fn new(
        settings: &'a Settings,
        typesetter: &'a Typesetter<'a>,
        entries: &'a [Entry<'a>],
    ) -> Result<Self, PrintError> {
        let with_gutter = |gutter| {
            Self::within(Frame::new(settings.paper, gutter), settings, typesetter, entries)
        };
        if !settings.is_book {
            return with_gutter(None);
        }
        // A thicker book needs a wider gutter, which may in turn add pages.
        let [thinner @ .., (_, widest)] = GUTTERS;
        for (most_pages, gutter) in thinner {
            if entries.len() <= most_pages * settings.per_page {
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
        settings: &'a Settings,
        typesetter: &'a Typesetter<'a>,
        entries: &'a [Entry<'a>],
    ) -> Result<Self, PrintError> {
        let title_block = title_block(settings, typesetter, frame.width);
        let mut plan = Self {
            settings,
            typesetter,
            entries,
            frame,
            panels: Vec::new(),
            sections: Vec::new(),
            pages: Vec::new(),
            title_block,
        };
        if !settings.is_book && plan.title_block.height() > frame.height / 3.0 {
            return Err(PrintError::TitleTooLong);
        }
        plan.make_panels();
        if settings.is_book {
            plan.pages = plan.front_matter()?;
        }
        for section in 0..plan.sections.len() {
            plan.paginate(section)?;
        }
        plan.add_page_references();
        if settings.is_book {
            // The contents take as many pages as before, but now have their page numbers.
            let matter = plan.front_matter()?;
            plan.pages.splice(..matter.len(), matter);
            if plan.pages.len() % 2 == 1 {
                plan.pages.push(Page::Plain(Vec::new()));
            }
        }
        Ok(plan)
    }

    fn front_matter(&self) -> Result<Vec<Page>, PrintError> {
        let Self { settings, typesetter, entries, frame, ref sections, .. } = *self;
        FrontMatter {
            settings,
            typesetter,
            entries,
            frame,
            sections,
            page_height: self.prose_height(),
        }
        .pages()
    }

    fn make_panels(&mut self) {
        let settings = self.settings;
        let numbered = self.entries.iter().zip(1..);
        self.panels
            .extend(numbered.clone().map(|(it, number)| Panel::puzzle(it, number, settings)));
        let mut start = 0;
        let mut add = |name, count, is_answers| {
            let panels = start..start + count;
            self.sections.push(Section { name, panels, first_page: 0, is_answers });
            start += count;
        };
        if settings.is_book {
            for level in self.entries.chunk_by(|a, b| a.level == b.level) {
                add(level[0].level_name().unwrap_or("Unrated".into()), level.len(), false);
            }
        } else {
            add("Puzzles".into(), self.entries.len(), false);
        }
        if settings.has_answers {
            add("Answers".into(), self.entries.len(), true);
            self.panels
                .extend(numbered.map(|(it, number)| Panel::answer(it, number, settings.sizes)));
            // Room is kept for a page number as wide as any can be.
            let widest = "4".repeat((2 * self.entries.len() + 20).to_string().len());
            self.set_references(|_| widest.clone());
        }
    }

    /// The top and the height of the part of a page that holds grids.
    pub fn grid_area(&self, section: &Section) -> [f32; 2] {
        let sizes = self.settings.sizes;
        let has_heading = self.settings.is_book || section.is_answers;
        let top = if has_heading { 2.0 * sizes.heading } else { self.title_block.height() };
        [top, self.prose_height() - top]
    }

    /// The height of a page above its page number.
    pub fn prose_height(&self) -> f32 {
        self.frame.height - self.settings.sizes.note - 17.0
    }

    /// Puts as many of a section's panels on each page as stay legible.
    fn paginate(&mut self, section: usize) -> Result<(), PrintError> {
        self.sections[section].first_page = self.pages.len() + 1;
        let area = [self.frame.width, self.grid_area(&self.sections[section])[1]];
        let Range { start: mut first, end } = self.sections[section].panels;
        let layouts = if self.sections[section].is_answers {
            Slots::for_answers(self.settings.sizes, area)
        } else {
            Slots::for_puzzles(self.settings.per_page, area)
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

    /// Fits the panels of one page, giving grids with the same number of cells the same cell size.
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

    fn add_page_references(&mut self) {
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
        let asked = Slots::for_puzzles(self.settings.per_page, area)[0];
        let enlarged = (self.entries.iter().zip(&self.panels))
            .filter(|(_, panel)| panel.fit(asked.room, self.typesetter).is_none());
        let mut warnings = Vec::from_iter(enlarged.map(|(it, _)| Warning::Enlarged(it.place)));
        if self.settings.is_book && !BINDABLE_PAGES.contains(&self.pages.len()) {
            warnings.push(Warning::PageCount(self.pages.len()));
        }
        warnings
    }
}
