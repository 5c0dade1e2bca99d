//! Captioned puzzles as SVG files of their own.

use super::front::masthead;
use super::house_style::Frame;
use super::panel::Panel;
use super::plan::Slots;
use super::typesetter::Typesetter;
use super::vetting::Entry;
use super::{PrintError, Printer};
use crate::svg::{Medium, Svg};

/// Room for the outer half of the grid's border.
const BORDER: f32 = 4.0;

/// One puzzle for a layout program. Its text is text, and its sizes are in points.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// An SVG document of the puzzle.
    pub puzzle: String,
    /// One of its answer, unless answers were turned off.
    pub answer: Option<String>,
}

pub fn figures(
    printer: &Printer,
    typesetter: &Typesetter<'_>,
    entries: &[Entry<'_>],
) -> Result<Vec<Figure>, PrintError> {
    let (frame, family) = (Frame::new(printer.paper, None), typesetter.family());
    let area = [frame.width, frame.height];
    let for_puzzles = Slots::for_puzzles(printer.per_page, area);
    let for_answers = Slots::for_answers(printer.sizes, area);
    let untitled = Printer::new();
    let figure = |entry: &Entry<'_>| {
        let svg = |panel: Panel<'_>, layouts: &[Slots], titled_by: &Printer| {
            let fit = layouts.iter().find_map(|slots| panel.fit(slots.room, typesetter));
            let fit = fit.ok_or(PrintError::DoesNotFit(entry.place))?;
            let head = masthead(titled_by, typesetter, fit.width);
            let marks =
                [head.marks(), &panel.draw(&fit, [fit.width / 2.0, head.height()])].concat();
            let [width, height] =
                [fit.width, head.height() + fit.height].map(|it| it + 2.0 * BORDER);
            let (view_box, medium) = ([-BORDER, -BORDER, width, height], Medium::Alone("pt"));
            Ok(Svg { marks: &marks, view_box, medium, family: family.as_deref() }.to_string())
        };
        let answer =
            || svg(Panel::answer(entry, entry.place, printer.sizes), &for_answers, &untitled);
        Ok(Figure {
            puzzle: svg(Panel::puzzle(entry, entry.place, printer), &for_puzzles, printer)?,
            answer: printer.has_answers.then(answer).transpose()?,
        })
    };
    entries.iter().map(figure).collect()
}
