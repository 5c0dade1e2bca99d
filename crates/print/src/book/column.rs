//! Sets headings and paragraphs.

use std::ops::Range;

use super::line_breaks::{self, Breaks};
use super::page_metrics::{LEADING, Sizes, TITLE_LEADING};
use super::prose::{Block, Emphasis, Prose, Role};
use super::settings::Settings;
use super::typesetter::Typesetter;
use crate::primitives::{Anchor, Cap, Ink, Lettering, Outline, Pen, Primitive};

/// A thin line from one side of `span` to the other.
pub fn divider([left, right]: [f32; 2], y: f32, ink: Ink, sizes: Sizes) -> Primitive {
    let pen = Some(Pen::new(ink, sizes.limits.line, Cap::Butt));
    let outline = Outline::Lines(vec![vec![[left, y], [right, y]]]);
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

    /// Starts a new page, unless this one is empty.
    pub fn turn_page(&mut self) {
        if !self.primitives.is_empty() {
            self.full_pages.push(std::mem::take(&mut self.primitives));
        }
        self.y = 0.0;
    }

    /// Starts a new page unless this one has `height` left.
    fn need(&mut self, height: f32) {
        if self.y + height > self.page_height {
            self.turn_page();
        }
    }

    /// Reserves `height` on this page, or on the next if it does not fit, and returns where it starts.
    pub fn take(&mut self, height: f32) -> f32 {
        self.need(height);
        self.y += height;
        self.y - height
    }

    pub fn paragraph(&mut self, words: &str, style: Lettering, space_after: f32) {
        let is_centred = style.anchor == Anchor::Middle;
        let x = if is_centred { self.width / 2.0 } else { 0.0 };
        let wrap = if is_centred { Typesetter::wrap_evenly } else { Typesetter::wrap };
        let lines = wrap(self.typesetter, words, style, self.width);
        let leading = if is_centred && style.is_bold { TITLE_LEADING } else { LEADING };
        for line in &lines {
            let y = self.take(leading * style.size) + style.size / 2.0;
            self.primitives.push(Primitive::text("prose", line, [x, y], style));
        }
        if !lines.is_empty() {
            self.y += (LEADING - leading) * style.size + space_after;
        }
    }

    pub fn heading(&mut self, words: &str, sizes: Sizes) {
        let style = Lettering::new(sizes.heading, Anchor::Start).bold();
        self.paragraph(words, style, 0.65 * sizes.heading);
        let y = self.y - 0.75 * sizes.heading;
        self.primitives.push(divider([0.0, self.width], y, Ink::Band, sizes));
    }

    /// Sets a publisher's text in `style`. Its headings are all set alike, and start no page.
    pub fn prose(&mut self, prose: &Prose, style: Lettering, sizes: Sizes) {
        for block in &prose.blocks {
            self.block(block, style, sizes);
        }
    }

    pub fn block(&mut self, block: &Block, style: Lettering, sizes: Sizes) {
        let block = &block.with_quotation_marks(&self.typesetter.quotation_marks);
        let line_height = LEADING * style.size;
        match block.role {
            Role::Divider => {
                let y = self.take(line_height) + 0.2 * style.size;
                self.primitives.push(divider([0.0, self.width], y, Ink::Band, sizes));
            }
            Role::Heading | Role::Subheading => {
                if !self.primitives.is_empty() {
                    self.y += 0.5 * style.size;
                }
                // A heading stays with the first lines under it.
                self.need(4.0 * line_height);
                self.emphasised(block, Lettering { size: 1.15 * style.size, ..style.bold() });
                self.y += 0.25 * style.size;
            }
            Role::Paragraph => {
                self.emphasised(block, style);
                self.y += if block.marker.is_empty() { 0.7 } else { 0.45 } * style.size;
            }
        }
    }

    fn emphasised(&mut self, block: &Block, style: Lettering) {
        let typesetter = self.typesetter;
        let indent = (1.8 * style.size * f32::from(block.depth)).min(self.width / 2.0);
        let width =
            |(span, style): (Range<usize>, Lettering)| typesetter.width(&block.text[span], style);
        let measure = |range| spans(block, range, style).into_iter().map(width).sum();
        let lines = line_breaks::lines(&block.text, Breaks::Prose, self.width - indent, &measure);
        for (at, line) in lines.into_iter().enumerate() {
            let y = self.take(LEADING * style.size) + style.size / 2.0;
            if at == 0 && !block.marker.is_empty() {
                let before = Lettering { anchor: Anchor::End, ..style };
                let x = indent - 0.5 * style.size;
                self.primitives.push(Primitive::text("prose", &block.marker, [x, y], before));
            }
            let mut x = indent;
            for (span, style) in spans(block, line, style) {
                self.primitives.push(Primitive::text(
                    "prose",
                    &block.text[span.clone()],
                    [x, y],
                    style,
                ));
                x += width((span, style));
            }
        }
    }

    /// The title, subtitle and author over a sheet or a figure.
    pub fn title_block(&mut self, settings: &Settings) {
        let sizes = settings.sizes;
        let top = self.y;
        self.paragraph(&settings.title, Lettering::new(sizes.heading, Anchor::Middle).bold(), 0.0);
        let lesser = Lettering::new(sizes.body, Anchor::Middle);
        self.paragraph(&settings.subtitle, lesser, 0.0);
        self.paragraph(&settings.author, lesser.inked(Ink::Line), 0.0);
        if self.y > top {
            self.y += sizes.body;
        }
    }

    /// Two labels, each with a line to write on.
    pub fn name_line(&mut self, [name, date]: [String; 2], sizes: Sizes) {
        let style = Lettering::new(sizes.body, Anchor::Start);
        let y = self.take(3.2 * style.size) + style.size;
        for (label, shares) in [(name, [0.0, 0.56]), (date, [0.6, 1.0])] {
            let [left, right] = shares.map(|share| share * self.width);
            let start = left + self.typesetter.width(&label, style) + 0.5 * style.size;
            self.primitives.push(Primitive::text("prose", label, [left, y], style));
            let line = divider([start.min(right), right], y + 0.5 * style.size, Ink::Line, sizes);
            self.primitives.push(line);
        }
    }

    /// The pages that have something on them.
    pub fn into_pages(mut self) -> Vec<Vec<Primitive>> {
        self.turn_page();
        self.full_pages
    }
}

/// The parts of `range` that each have one emphasis.
fn spans(block: &Block, range: Range<usize>, style: Lettering) -> Vec<(Range<usize>, Lettering)> {
    let [first, last] =
        [range.start, range.end].map(|at| block.changes.partition_point(|change| change.0 <= at));
    let opening = block.changes[..first].last().map_or(Emphasis::default(), |change| change.1);
    let changes = &block.changes[first..last];
    let starts = [(range.start, opening)].into_iter().chain(changes.iter().copied());
    let ends = changes.iter().map(|change| change.0).chain([range.end]);
    let mut spans = Vec::new();
    for ((start, Emphasis { is_bold, is_italic }), end) in starts.zip(ends) {
        let span = start..end;
        if !span.is_empty() {
            spans.push((span, Lettering { is_bold: is_bold || style.is_bold, is_italic, ..style }));
        }
    }
    spans
}
