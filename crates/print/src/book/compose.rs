//! Turns a planned page into primitives, measured from the corner of its frame.

use super::column::{divider, heading_lettering};
use super::page::{Page, Sheet};
use super::panel::text;
use super::plan::Plan;
use crate::primitives::{Anchor, Ink, Lettering, Primitive};

impl Plan<'_> {
    /// The primitives of page `number`, counted from 1.
    pub fn compose(&self, number: usize) -> Vec<Primitive> {
        let mut primitives = match &self.pages[number - 1] {
            Page::Plain(primitives) => return primitives.clone(),
            Page::Prose(primitives) => primitives.clone(),
            Page::Grids(sheet) => [self.head(sheet, number), self.grids(sheet)].concat(),
        };
        if self.pages.len() > 1 {
            let size = self.settings.sizes.note.max(9.0);
            let (x, anchor) = if self.settings.is_book {
                self.outer_edge(number)
            } else {
                (self.frame.width / 2.0, Anchor::Middle)
            };
            let at = [x, self.frame.height - size / 2.0];
            primitives.push(text("folio", number, at, Lettering::new(size, anchor)));
        }
        primitives
    }

    fn outer_edge(&self, page: usize) -> (f32, Anchor) {
        if page % 2 == 1 { (self.frame.width, Anchor::End) } else { (0.0, Anchor::Start) }
    }

    /// The top of a page: a section's name as a heading on its first page, then a running head.
    fn head(&self, sheet: &Sheet, page: usize) -> Vec<Primitive> {
        let section = &self.sections[sheet.section];
        let sizes = self.settings.sizes;
        if !self.settings.is_book && !section.is_answers {
            return self.title_block.primitives.clone();
        }
        let line = divider(self.frame.width, 1.25 * sizes.heading, sizes);
        if section.first_page == page {
            let at = [0.0, 0.5 * sizes.heading];
            return vec![text("heading", &section.name, at, heading_lettering(sizes)), line];
        }
        let (x, anchor) = self.outer_edge(page);
        let style = Lettering::new(sizes.note, anchor).inked(Ink::Line);
        let title = &self.settings.title;
        let has_room = !title.is_empty() && self.typesetter.width(title, style) <= self.frame.width;
        let words = if page.is_multiple_of(2) && has_room { title } else { &section.name };
        vec![text("heading", words, [x, 1.25 * sizes.heading - sizes.note], style), line]
    }

    fn grids(&self, Sheet { first, fits, slots, section }: &Sheet) -> Vec<Primitive> {
        let [top, _] = self.grid_area(&self.sections[*section]);
        let tallest = fits.iter().fold(0.0, |tallest, fit| fit.height.max(tallest));
        // A little above the middle looks centred.
        let top = top + 0.35 * (slots.room[1] - tallest);
        let panels = self.panels[*first..].iter().zip(fits).enumerate();
        let drawn = panels.flat_map(|(at, (panel, fit))| {
            let [column, row] = [at % slots.columns, at / slots.columns].map(|it| it as f32);
            let middle = column * (slots.room[0] + slots.gap) + slots.room[0] / 2.0;
            panel.draw(fit, [middle, top + row * (slots.room[1] + slots.gap)])
        });
        drawn.collect()
    }
}
