//! Sets headings and paragraphs.

use super::page::Page;
use super::page_metrics::{LEADING, Sizes};
use super::panel::text;
use super::settings::Settings;
use super::typesetter::Typesetter;
use crate::primitives::{Anchor, Cap, Ink, Lettering, Outline, Pen, Primitive};

pub fn heading_lettering(sizes: Sizes) -> Lettering {
    Lettering::new(sizes.heading, Anchor::Start).bold()
}

/// A thin line across the page.
pub fn divider(width: f32, y: f32, sizes: Sizes) -> Primitive {
    let pen = Some(Pen::new(Ink::Band, sizes.limits.line, Cap::Butt));
    let outline = Outline::Lines(vec![vec![[0.0, y], [width, y]]]);
    Primitive::Shape { class: "heading", outline, fill: None, pen }
}

/// Text that flows down a page, and on to the next.
pub struct Column<'a> {
    typesetter: &'a Typesetter<'a>,
    pub width: f32,
    pub page_height: f32,
    pub y: f32,
    pub full_pages: Vec<Vec<Primitive>>,
    pub primitives: Vec<Primitive>,
}

impl<'a> Column<'a> {
    pub fn new(typesetter: &'a Typesetter<'a>, width: f32, page_height: f32) -> Self {
        Self {
            typesetter,
            width,
            page_height,
            y: 0.0,
            full_pages: Vec::new(),
            primitives: Vec::new(),
        }
    }

    /// How much of the current page is used.
    pub fn height(&self) -> f32 {
        self.y
    }

    /// Reserves `height` on this page, or on the next if it does not fit, and returns where it starts.
    pub fn take(&mut self, height: f32) -> f32 {
        if self.y + height > self.page_height {
            self.full_pages.push(std::mem::take(&mut self.primitives));
            self.y = 0.0;
        }
        self.y += height;
        self.y - height
    }

    pub fn paragraph(&mut self, words: &str, style: Lettering, space_after: f32) {
        let is_centred = style.anchor == Anchor::Middle;
        let x = if is_centred { self.width / 2.0 } else { 0.0 };
        let wrap = if is_centred { Typesetter::wrap_evenly } else { Typesetter::wrap };
        let lines = wrap(self.typesetter, words, style, self.width);
        for line in &lines {
            let y = self.take(LEADING * style.size) + style.size / 2.0;
            self.primitives.push(text("prose", line, [x, y], style));
        }
        if !lines.is_empty() {
            self.y += space_after;
        }
    }

    pub fn heading(&mut self, words: &str, sizes: Sizes) {
        self.paragraph(words, heading_lettering(sizes), sizes.heading);
        self.primitives.push(divider(self.width, self.y - 1.1 * sizes.heading, sizes));
    }

    pub fn into_pages(self) -> impl Iterator<Item = Page> {
        self.full_pages.into_iter().chain([self.primitives]).map(Page::Prose)
    }
}

/// The title and author over a sheet or a figure.
pub fn title_block<'a>(
    settings: &Settings,
    typesetter: &'a Typesetter<'a>,
    width: f32,
) -> Column<'a> {
    let sizes = settings.sizes;
    let mut column = Column::new(typesetter, width, f32::MAX);
    column.paragraph(&settings.title, Lettering::new(sizes.heading, Anchor::Middle).bold(), 0.0);
    let author = Lettering::new(sizes.body, Anchor::Middle).inked(Ink::Line);
    column.paragraph(&settings.author, author, 0.0);
    if !column.primitives.is_empty() {
        column.y += sizes.body;
    }
    column
}
