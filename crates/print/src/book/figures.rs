//! Puzzles as pictures of their own.

use super::column::Column;
use super::error::PrintError;
use super::manuscript::Book;
use super::output::{Figure, Printed};
use super::page::Slots;
use super::page_metrics::Frame;
use super::panel::Panel;
use super::warning::Warning;
use crate::primitives::Primitive;

/// Room for the outer half of the grid's border.
const BORDER: f32 = 4.0;

/// Makes a file of primitives, given their left, top, width and height.
pub type Render<'a, T> = &'a dyn Fn(&[Primitive], [f32; 4]) -> Result<T, PrintError>;

/// `needs_glyphs` is whether the pictures can show only the characters that the fonts have.
pub fn figures<T>(
    book: Book<'_>,
    needs_glyphs: bool,
    render: Render<'_, T>,
) -> Result<Printed<Vec<Figure<T>>>, PrintError> {
    let Book { settings, typesetter, .. } = book;
    let frame = Frame::new(settings.paper, None);
    let area = [frame.width, frame.height];
    let draw = |mut panel: Panel<'_>, layouts: &[Slots], is_titled: bool| {
        if !settings.has_caption {
            panel.remove_text();
        }
        let fit = layouts.iter().find_map(|slots| panel.fit(slots.room, typesetter));
        let fit = fit.ok_or(PrintError::DoesNotFit(panel.place))?;
        let mut head = Column::new(typesetter, fit.width, f32::MAX);
        if is_titled && settings.has_caption {
            head.title_block(settings);
        }
        let top = head.height();
        let primitives =
            [head.primitives, panel.draw(&fit, [fit.width / 2.0, top], typesetter)].concat();
        let [width, height] = [fit.width, top + fit.height].map(|it| it + 2.0 * BORDER);
        render(&primitives, [-BORDER, -BORDER, width, height])
    };
    let for_answers = Slots::for_answers(settings.sizes, area);
    let mut printed = Printed { output: Vec::new(), warnings: Vec::new() };
    for (chapter, entry) in book.entries() {
        let mut panel = Panel::puzzle(entry, chapter, book);
        if settings.has_caption && !panel.keep_own_text(area, typesetter, needs_glyphs) {
            printed.warnings.push(Warning::TextLeftOut(entry.place));
        }
        let answer = Panel::answer(entry, chapter, book);
        printed.output.push(Figure {
            puzzle: draw(panel, &Slots::for_puzzles(chapter.style.per_page, area), true)?,
            answer: answer.map(|answer| draw(answer, &for_answers, false)).transpose()?,
        });
    }
    Ok(printed)
}
