//! Captioned puzzles as SVG files of their own.

use super::column::title_block;
use super::error::PrintError;
use super::page::Slots;
use super::page_metrics::Frame;
use super::panel::Panel;
use super::settings::Settings;
use super::typesetter::Typesetter;
use super::validate::Entry;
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
    settings: &Settings,
    typesetter: &Typesetter<'_>,
    entries: &[Entry<'_>],
) -> Result<Vec<Figure>, PrintError> {
    let frame = Frame::new(settings.paper, None);
    let family = typesetter.family();
    let area = [frame.width, frame.height];
    let for_puzzles = Slots::for_puzzles(settings.per_page, area);
    let for_answers = Slots::for_answers(settings.sizes, area);
    let untitled = Settings::default();
    let figure = |entry: &Entry<'_>| {
        let svg = |panel: Panel<'_>, layouts: &[Slots], titled_by: &Settings| {
            let fit = layouts.iter().find_map(|slots| panel.fit(slots.room, typesetter));
            let fit = fit.ok_or(PrintError::DoesNotFit(entry.place))?;
            let head = title_block(titled_by, typesetter, fit.width);
            let primitives =
                [&head.primitives[..], &panel.draw(&fit, [fit.width / 2.0, head.height()])]
                    .concat();
            let [width, height] =
                [fit.width, head.height() + fit.height].map(|it| it + 2.0 * BORDER);
            let view_box = [-BORDER, -BORDER, width, height];
            let medium = Medium::Standalone("pt");
            Ok(Svg { primitives: &primitives, view_box, medium, family: family.as_deref() }
                .to_string())
        };
        let answer =
            || svg(Panel::answer(entry, entry.place, settings.sizes), &for_answers, &untitled);
        Ok(Figure {
            puzzle: svg(Panel::puzzle(entry, entry.place, settings), &for_puzzles, settings)?,
            answer: settings.has_answers.then(answer).transpose()?,
        })
    };
    entries.iter().map(figure).collect()
}
