//! One grid with its caption above and its rules below.

use super::page_metrics::{LEADING, Sizes};
use super::settings::Settings;
use super::typesetter::Typesetter;
use super::validate::Entry;
use crate::draw::{self, Canvas};
use crate::primitives::{Anchor, FIGURE_HEIGHT, Ink, Lettering, Point, Primitive};
use crate::{Picture, rule_sentences};

/// Nobody needs more room than this to write a digit.
const LARGEST_CELL: f32 = 60.0;

pub struct Panel<'a> {
    picture: Picture<'a>,
    /// The left, top, width and height of the picture, in cells.
    extent: [f32; 4],
    side: f32,
    smallest_cell: f32,
    sizes: Sizes,
    name: String,
    name_size: f32,
    /// At the right of the caption, opposite the name.
    pub aside: String,
    rules: String,
    /// Under the grid, on the right.
    pub footnote: String,
}

/// How a panel is set in the room that it has.
pub struct Fit {
    pub cell: f32,
    pub width: f32,
    pub height: f32,
    /// The width of the caption and the rules.
    text_width: f32,
    rules: Vec<String>,
}

pub fn text(
    class: &'static str,
    text: impl ToString,
    at: Point,
    lettering: Lettering,
) -> Primitive {
    Primitive::Text { class, text: text.to_string(), at, lettering }
}

impl<'a> Panel<'a> {
    fn new(picture: Picture<'a>, name: String, name_size: f32, sizes: Sizes) -> Self {
        let geometry = picture.geometry();
        Self {
            picture,
            extent: draw::extent(&geometry),
            side: geometry.side().into(),
            smallest_cell: picture.smallest_cell(sizes.limits),
            sizes,
            name,
            name_size,
            aside: String::new(),
            rules: String::new(),
            footnote: String::new(),
        }
    }

    pub fn puzzle(entry: &Entry<'a>, number: usize, settings: &Settings) -> Self {
        let puzzle = entry.puzzle;
        let sizes = settings.sizes;
        let picture =
            if settings.has_marks { Picture::with_marks(puzzle) } else { Picture::new(puzzle) };
        let mut rules =
            if puzzle.is_classic() { Vec::new() } else { rule_sentences(puzzle.geometry()) };
        if puzzle.has_marks() {
            rules.push("A cell with small digits holds one of them.".into());
        }
        Self {
            aside: entry.level_name().unwrap_or_default(),
            rules: rules.join(" "),
            ..Self::new(picture, format!("Puzzle {number}"), sizes.body, sizes)
        }
    }

    pub fn answer(entry: &'a Entry<'_>, number: usize, sizes: Sizes) -> Self {
        let picture = Picture::answer(entry.puzzle, &entry.solution);
        Self::new(picture, format!("Answer {number}"), sizes.note, sizes)
    }

    /// How many cells wide the grid is.
    pub fn side(&self) -> f32 {
        self.side
    }

    fn name_lettering(&self) -> Lettering {
        Lettering::new(self.name_size, Anchor::Start).bold()
    }

    fn aside_lettering(&self) -> Lettering {
        Lettering::new((0.85 * self.name_size).max(self.sizes.note), Anchor::End).inked(Ink::Line)
    }

    fn note_lettering(&self) -> Lettering {
        Lettering::new(self.sizes.note, Anchor::Start)
    }

    fn caption_height(&self) -> f32 {
        1.5 * self.name_size
    }

    fn notes_height(&self, rule_lines: usize) -> f32 {
        let lines = rule_lines + usize::from(!self.footnote.is_empty());
        if lines == 0 { 0.0 } else { (lines as f32 * LEADING + 0.5) * self.sizes.note }
    }

    /// The largest setting that fits in `room`, if any is legible.
    pub fn fit(&self, room: [f32; 2], typesetter: &Typesetter<'_>) -> Option<Fit> {
        self.fit_up_to(LARGEST_CELL, room, typesetter)
    }

    /// As [`fit`](Self::fit), with cells no larger than `largest` unless they must be.
    pub fn fit_up_to(&self, largest: f32, room: [f32; 2], setter: &Typesetter<'_>) -> Option<Fit> {
        let [_, _, columns, rows] = self.extent;
        let caption = setter.width(&self.name, self.name_lettering())
            + setter.width(&self.aside, self.aside_lettering())
            + self.name_size;
        let narrowest = caption.max(setter.width(&self.footnote, self.note_lettering()));
        let largest = largest.max(self.smallest_cell).min(room[0] / columns);
        let with_text_width = |text_width: f32, largest: f32| {
            let text_width = text_width.max(narrowest);
            let rules = setter.wrap(&self.rules, self.note_lettering(), text_width);
            let text_height = self.caption_height() + self.notes_height(rules.len());
            let cell = largest.min((room[1] - text_height) / rows);
            let width = text_width.max(cell * columns);
            let height = text_height + cell * rows;
            (cell >= self.smallest_cell && narrowest <= room[0]).then_some(Fit {
                cell,
                width,
                height,
                text_width,
                rules,
            })
        };
        // Text looks best when it is as wide as the grid, but then it takes more lines, which may
        // shrink the grid. If that costs over 12%, the text takes the whole width of the room.
        let wide = with_text_width(room[0], largest)?;
        let mut cell = wide.cell;
        while let Some(fit) = with_text_width(cell * self.side, cell) {
            if fit.cell == cell {
                return Some(fit);
            } else if fit.cell < 0.88 * wide.cell {
                break;
            }
            cell = fit.cell;
        }
        Some(wide)
    }

    /// Draws the panel down from `top`, centred on `middle`.
    pub fn draw(&self, fit: &Fit, [middle, top]: Point) -> Vec<Primitive> {
        let [first_column, first_row, columns, rows] = self.extent.map(|cells| cells * fit.cell);
        let origin =
            [middle - columns / 2.0 - first_column, top + self.caption_height() - first_row];
        let over_grid = origin[0] + (self.side * fit.cell - fit.text_width) / 2.0;
        let left =
            over_grid.min(middle + fit.width / 2.0 - fit.text_width).max(middle - fit.width / 2.0);
        let right = left + fit.text_width;
        let baseline = top + 0.85 * self.name_size;
        let on_baseline = |x, style: Lettering| [x, baseline - style.size * FIGURE_HEIGHT / 2.0];
        let caption = [
            (&self.name, left, self.name_lettering()),
            (&self.aside, right, self.aside_lettering()),
        ];
        let mut canvas = Canvas::new(origin, fit.cell, self.sizes.limits);
        for (words, x, style) in caption.into_iter().filter(|part| !part.0.is_empty()) {
            canvas.primitives.push(text("caption", words, on_baseline(x, style), style));
        }
        self.picture.draw(&mut canvas);
        let mut primitives = canvas.primitives;
        let note = self.note_lettering();
        let mut y = origin[1] + first_row + rows + 1.3 * note.size;
        for line in &fit.rules {
            primitives.push(text("rules", line, [left, y], note));
            y += LEADING * note.size;
        }
        if !self.footnote.is_empty() {
            let style = Lettering { anchor: Anchor::End, ..note.inked(Ink::Line) };
            primitives.push(text("caption", &self.footnote, [right, y], style));
        }
        primitives
    }
}
