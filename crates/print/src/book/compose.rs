//! Turns a page of the layout into primitives, measured from the corner of its frame.

use super::column::divider;
use super::layout::Layout;
use super::page::{Page, Sheet};
use crate::primitives::{Anchor, Ink, Lettering, Primitive};

impl Layout<'_> {
    /// The primitives of page `number`, counted from 1.
    pub fn compose(&self, number: usize) -> Vec<Primitive> {
        let settings = self.book.settings;
        let mut primitives = match &self.pages[number - 1] {
            Page::Plain(primitives) => return primitives.clone(),
            Page::Prose(primitives) => primitives.clone(),
            Page::Grids(sheet) => {
                let head = sheet.head.clone().unwrap_or_else(|| self.running_head(sheet, number));
                [head, self.grids(sheet)].concat()
            }
        };
        if self.pages.len() > 1 {
            let size = settings.sizes.note.max(9.0);
            let (x, anchor) = if settings.is_book {
                self.outer_edge(number)
            } else {
                (self.frame.width / 2.0, Anchor::Middle)
            };
            let at = [x, self.frame.height - size / 2.0];
            primitives.push(Primitive::text("folio", number, at, Lettering::new(size, anchor)));
        }
        primitives
    }

    fn outer_edge(&self, page: usize) -> (f32, Anchor) {
        if page % 2 == 1 { (self.frame.width, Anchor::End) } else { (0.0, Anchor::Start) }
    }

    /// The title over a left page, and the part's name over a right one. What is too long is left out.
    fn running_head(&self, sheet: &Sheet, page: usize) -> Vec<Primitive> {
        let sizes = self.book.settings.sizes;
        let (x, anchor) = self.outer_edge(page);
        let style = Lettering::new(sizes.note, anchor).inked(Ink::Line);
        let title = Some(&self.book.settings.title).filter(|_| page.is_multiple_of(2));
        let fits = |words: &&String| {
            !words.is_empty() && self.book.typesetter.width(words, style) <= self.frame.width
        };
        let y = 1.25 * sizes.heading;
        let mut head = vec![divider([0.0, self.frame.width], y, Ink::Band, sizes)];
        if let Some(words) = title.into_iter().chain([&self.parts[sheet.part].name]).find(fits) {
            head.insert(0, Primitive::text("heading", words, [x, y - sizes.note], style));
        }
        head
    }

    fn grids(&self, Sheet { first, fits, slots, top, .. }: &Sheet) -> Vec<Primitive> {
        let tallest = fits.iter().fold(0.0, |tallest, fit| fit.height.max(tallest));
        // A little above the middle looks centred.
        let top = top + 0.35 * (slots.room[1] - tallest);
        let panels = self.panels[*first..].iter().zip(fits).enumerate();
        let drawn = panels.flat_map(|(at, (panel, fit))| {
            let [column, row] = [at % slots.columns, at / slots.columns].map(|it| it as f32);
            let middle = column * (slots.room[0] + slots.gap) + slots.room[0] / 2.0;
            panel.draw(fit, [middle, top + row * (slots.room[1] + slots.gap)], self.book.typesetter)
        });
        drawn.collect()
    }
}
