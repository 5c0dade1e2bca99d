//! One grid with its caption above and its rules below, or in large print both beside it.

use super::alphabet::Alphabet;
use super::chapters::{Chapter, level_name};
use super::language::paragraph;
use super::manuscript::Book;
use super::page_metrics::{LEADING, Sizes};
use super::typesetter::Typesetter;
use super::validate::Entry;
use crate::Picture;
use crate::draw::{self, Canvas};
use crate::primitives::{Anchor, FIGURE_HEIGHT, Ink, Lettering, Point, Primitive};

/// Nobody needs more room than this to write a digit.
const LARGEST_CELL: f32 = 60.0;

pub struct Panel<'a> {
    picture: Picture<'a>,
    alphabet: &'a Alphabet,
    /// Its puzzle's place in the input.
    pub place: usize,
    /// The left, top, width and height of the picture, in cells.
    extent: [f32; 4],
    side: f32,
    smallest_cell: f32,
    sizes: Sizes,
    name: String,
    name_size: f32,
    /// At the right of the caption, opposite the name.
    pub aside: String,
    /// The puzzle's own title and author, under the name.
    credit: String,
    /// The setter's wording of the rules, before ours.
    own_rules: String,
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
    lines: Lines,
    /// Whether all the text is to the left of the grid.
    is_beside: bool,
}

/// A panel's longer texts, broken into lines.
struct Lines {
    credit: Vec<String>,
    rules: Vec<String>,
    /// Only how many, since the page number in it is not yet known.
    footnote: usize,
}

/// `text` as the only line, unless it is empty.
fn one_or_none(text: &String) -> &[String] {
    if text.is_empty() { &[] } else { std::slice::from_ref(text) }
}

impl<'a> Panel<'a> {
    fn new(
        picture: Picture<'a>,
        entry: &Entry<'_>,
        chapter: &'a Chapter<'_>,
        sizes: Sizes,
    ) -> Self {
        let geometry = picture.geometry();
        Self {
            picture,
            alphabet: &chapter.style.alphabet,
            place: entry.place,
            extent: draw::extent(&geometry),
            side: geometry.side().into(),
            smallest_cell: picture.smallest_cell(sizes.limits),
            sizes,
            name: String::new(),
            name_size: sizes.body,
            aside: String::new(),
            credit: String::new(),
            own_rules: String::new(),
            rules: String::new(),
            footnote: String::new(),
        }
    }

    pub fn puzzle(entry: &Entry<'a>, chapter: &'a Chapter<'_>, book: Book<'_>) -> Self {
        let Book { settings, words, .. } = book;
        let picture = if chapter.style.has_marks { Picture::with_marks } else { Picture::new };
        let mut panel = Self::new(picture(entry.puzzle()), entry, chapter, settings.sizes);
        panel.name = words.with("puzzle-number", &[("number", entry.number.into())]);
        panel.rules = paragraph(&entry.rules);
        if entry.solution.is_none() {
            panel.aside = words.get("draft");
        } else if entry.level.is_some() && !chapter.names_level {
            panel.aside = level_name(entry.level, words);
        }
        if settings.has_own_text {
            let (title, author) = (entry.item.title.as_str(), entry.item.author.as_str());
            let both = [("title", title.into()), ("author", author.into())];
            panel.credit = match (title, author) {
                (_, "") => title.into(),
                ("", _) => words.with("by-author", &both),
                _ => words.with("title-by-author", &both),
            };
            panel.own_rules = entry.item.rules_text.clone();
        }
        panel
    }

    /// `None` if the puzzle has no answer, or answers are not wanted.
    pub fn answer(entry: &'a Entry<'_>, chapter: &'a Chapter<'_>, book: Book<'_>) -> Option<Self> {
        let solution = entry.solution.as_ref().filter(|_| book.settings.has_answers)?;
        let sizes = book.settings.sizes;
        Some(Self {
            name: book.words.with("answer-number", &[("number", entry.number.into())]),
            name_size: sizes.note,
            ..Self::new(Picture::answer(entry.puzzle(), solution), entry, chapter, sizes)
        })
    }

    /// Leaves only the grid.
    pub fn remove_text(&mut self) {
        let Self { name, aside, credit, own_rules, rules, .. } = self;
        for text in [name, aside, credit, own_rules, rules] {
            text.clear();
        }
    }

    /// Removes what the fonts cannot show of the setter's text, or `room` cannot hold. Returns whether
    /// all of it is kept.
    pub fn keep_own_text(
        &mut self,
        room: [f32; 2],
        typesetter: &Typesetter<'_>,
        needs_glyphs: bool,
    ) -> bool {
        let length = |panel: &Self| panel.credit.len() + panel.own_rules.len();
        let before = length(self);
        for text in [&mut self.credit, &mut self.own_rules] {
            if needs_glyphs && typesetter.first_missing(text).is_some() {
                text.clear();
            }
        }
        if !self.own_rules.is_empty() && self.fit(room, typesetter).is_none() {
            self.own_rules.clear();
        }
        if !self.credit.is_empty() && self.fit(room, typesetter).is_none() {
            self.credit.clear();
        }
        length(self) == before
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

    fn line_height(&self) -> f32 {
        LEADING * self.sizes.note
    }

    fn name_height(&self) -> f32 {
        if self.name.is_empty() { 0.0 } else { 1.5 * self.name_size }
    }

    fn caption_height(&self, lines: &Lines) -> f32 {
        self.name_height() + lines.credit.len() as f32 * self.line_height()
    }

    fn notes_height(&self, lines: &Lines) -> f32 {
        match lines.rules.len() + lines.footnote {
            0 => 0.0,
            count => count as f32 * self.line_height() + 0.5 * self.sizes.note,
        }
    }

    fn lines(&self, width: f32, typesetter: &Typesetter<'_>) -> Lines {
        let wrap = |text: &str| typesetter.wrap(text, self.note_lettering(), width);
        Lines {
            credit: wrap(&self.credit),
            rules: [wrap(&self.own_rules), wrap(&self.rules)].concat(),
            footnote: wrap(&self.footnote).len(),
        }
    }

    /// The largest setting that fits in `room`, if any is legible.
    pub fn fit(&self, room: [f32; 2], typesetter: &Typesetter<'_>) -> Option<Fit> {
        self.fit_up_to(LARGEST_CELL, room, typesetter)
    }

    /// As [`fit`](Self::fit), with cells no larger than `largest` unless they must be.
    pub fn fit_up_to(
        &self,
        largest: f32,
        room: [f32; 2],
        typesetter: &Typesetter<'_>,
    ) -> Option<Fit> {
        let largest = largest.max(self.smallest_cell).min(room[0] / self.extent[2]);
        let stacked = self.fit_stacked(largest, room, typesetter);
        if self.sizes.is_large
            && !self.name.is_empty()
            && let Some(beside) = self.fit_beside(largest, room, typesetter)
            && stacked.as_ref().is_none_or(|stacked| beside.cell > stacked.cell)
        {
            return Some(beside);
        }
        stacked
    }

    fn fit_stacked(
        &self,
        largest: f32,
        room: [f32; 2],
        typesetter: &Typesetter<'_>,
    ) -> Option<Fit> {
        let [_, _, columns, rows] = self.extent;
        let caption = typesetter.width(&self.name, self.name_lettering())
            + typesetter.width(&self.aside, self.aside_lettering())
            + self.name_size;
        let narrowest = caption.max(typesetter.width(&self.footnote, self.note_lettering()) + 0.01);
        let has_own_text = !self.credit.is_empty() || !self.own_rules.is_empty();
        let with_text_width = |text_width: f32, largest: f32| {
            let text_width = text_width.max(narrowest);
            let lines = self.lines(text_width, typesetter);
            let text_height = self.caption_height(&lines) + self.notes_height(&lines);
            let cell = largest.min((room[1] - text_height) / rows);
            // A setter's text may be of any length, and must not crowd the grid out.
            let is_crowded = has_own_text && text_height > 0.45 * room[1];
            (cell >= self.smallest_cell && narrowest <= room[0] && !is_crowded).then_some(Fit {
                cell,
                width: text_width.max(cell * columns),
                height: text_height + cell * rows,
                text_width,
                lines,
                is_beside: false,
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

    fn fit_beside(&self, largest: f32, room: [f32; 2], typesetter: &Typesetter<'_>) -> Option<Fit> {
        let [_, _, columns, rows] = self.extent;
        let gap = 0.8 * self.name_size;
        let narrowest = typesetter
            .width(&self.name, self.name_lettering())
            .max(typesetter.width(&self.aside, self.aside_lettering()))
            .max(typesetter.longest_word(&self.footnote, self.note_lettering()));
        let cell = largest.min(room[1] / rows).min((room[0] - narrowest - gap) / columns);
        if cell < self.smallest_cell {
            return None;
        }
        let text_width =
            (room[0] - gap - cell * columns).min(narrowest.max(12.0 * self.sizes.note));
        let lines = self.lines(text_width, typesetter);
        let text_height =
            self.caption_height(&lines) + self.notes_height(&lines) + self.line_height();
        let (width, height) = (text_width + gap + cell * columns, cell * rows);
        (text_height <= height).then_some(Fit {
            cell,
            width,
            height,
            text_width,
            lines,
            is_beside: true,
        })
    }

    /// Draws the panel down from `top`, centred on `middle`.
    pub fn draw(
        &self,
        fit: &Fit,
        [middle, top]: Point,
        typesetter: &Typesetter<'_>,
    ) -> Vec<Primitive> {
        let [first_column, first_row, columns, _] = self.extent.map(|cells| cells * fit.cell);
        let [left, right] = [middle - fit.width / 2.0, middle + fit.width / 2.0];
        let corner = if fit.is_beside {
            [right - columns, top]
        } else {
            [middle - columns / 2.0, top + self.caption_height(&fit.lines)]
        };
        let origin = [corner[0] - first_column, corner[1] - first_row];
        let [caption, notes] = if fit.is_beside {
            [self.text_beside(fit, [left, top], typesetter), Vec::new()]
        } else {
            let over_grid = origin[0] + (self.side * fit.cell - fit.text_width) / 2.0;
            self.text_stacked(fit, [over_grid.min(right - fit.text_width).max(left), top])
        };
        let mut canvas = Canvas::new(origin, fit.cell, self.sizes.limits);
        canvas.symbols = self.alphabet.symbols();
        canvas.primitives = caption;
        self.picture.draw(&mut canvas);
        canvas.primitives.extend(notes);
        canvas.primitives
    }

    /// The caption, and what follows the grid.
    fn text_stacked(&self, fit: &Fit, [left, top]: Point) -> [Vec<Primitive>; 2] {
        let Lines { credit, rules, .. } = &fit.lines;
        let right = left + fit.text_width;
        let note = self.note_lettering();
        let mut caption = Vec::new();
        caption.extend(self.on_name_line(&self.name, [left, top], self.name_lettering()));
        caption.extend(self.on_name_line(&self.aside, [right, top], self.aside_lettering()));
        caption.extend(self.set("credit", credit, [left, top + self.name_height()], note));
        let below = top + fit.height - self.notes_height(&fit.lines) + 0.8 * note.size;
        let mut notes = self.set("rules", rules, [left, below], note);
        let at = [right, below + rules.len() as f32 * self.line_height()];
        let style = Lettering { anchor: Anchor::End, ..note.inked(Ink::Line) };
        notes.extend(self.set("caption", one_or_none(&self.footnote), at, style));
        [caption, notes]
    }

    /// All the text, in one column.
    fn text_beside(
        &self,
        fit: &Fit,
        [left, top]: Point,
        typesetter: &Typesetter<'_>,
    ) -> Vec<Primitive> {
        let note = self.note_lettering();
        let lesser = note.inked(Ink::Line);
        let name = self.on_name_line(&self.name, [left, top], self.name_lettering());
        let mut column = Vec::from_iter(name);
        let mut y = top + self.name_height();
        for (class, lines, style) in [
            ("caption", one_or_none(&self.aside), lesser),
            ("credit", &fit.lines.credit, note),
            ("rules", &fit.lines.rules, note),
            ("caption", &typesetter.wrap(&self.footnote, note, fit.text_width), lesser),
        ] {
            column.extend(self.set(class, lines, [left, y], style));
            y += lines.len() as f32 * self.line_height();
        }
        column
    }

    /// Text on the baseline of the name, if there is any.
    fn on_name_line(&self, words: &str, [x, top]: Point, style: Lettering) -> Option<Primitive> {
        let y = top + 0.85 * self.name_size - style.size * FIGURE_HEIGHT / 2.0;
        (!words.is_empty()).then(|| Primitive::text("caption", words, [x, y], style))
    }

    /// Lines of small text, down from `top`.
    fn set(
        &self,
        class: &'static str,
        lines: &[String],
        [x, top]: Point,
        style: Lettering,
    ) -> Vec<Primitive> {
        let y = |at: usize| top + at as f32 * self.line_height() + style.size / 2.0;
        lines
            .iter()
            .enumerate()
            .map(|(at, line)| Primitive::text(class, line, [x, y(at)], style))
            .collect()
    }
}
