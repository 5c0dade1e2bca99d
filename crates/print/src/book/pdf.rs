//! Writes planned pages as PDF.

use krilla::Document;
use krilla::color::luma;
use krilla::destination::XyzDestination;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{self, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::Font;

use super::error::PrintError;
use super::plan::Plan;
use super::typesetter::{Typesetter, unreadable_font};
use crate::primitives::{Anchor, Cap, Ink, Outline, Pen, Primitive};

pub fn write(plan: &Plan<'_>) -> Result<Vec<u8>, PrintError> {
    let load = |file: &&[u8]| Font::new(file.to_vec().into(), 0).ok_or_else(unreadable_font);
    let fonts = plan.typesetter.files.iter().map(load).collect::<Result<Vec<_>, _>>()?;
    let [width, height] = plan.settings.paper.points();
    let settings = PageSettings::from_wh(width, height).expect("paper has a positive size");
    let mut document = Document::new();
    for number in 1..=plan.pages.len() {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        let [left, top] = plan.frame.corner(number);
        surface.push_transform(&Transform::from_translate(left, top));
        for primitive in &plan.compose(number) {
            draw(&mut surface, primitive, plan.typesetter, &fonts);
        }
        surface.pop();
    }
    document.set_metadata(metadata(plan));
    let mut bookmarks = outline::Outline::new();
    for section in &plan.sections {
        let top = XyzDestination::new(section.first_page - 1, Point::from_xy(0.0, 0.0));
        bookmarks.push_child(OutlineNode::new(section.name.clone(), top));
    }
    document.set_outline(bookmarks);
    // With no images and no standard to conform to, only a font can be at fault.
    document.finish().map_err(|_| PrintError::Font("it is damaged, and cannot be embedded".into()))
}

/// There is no date, so that the same input gives the same bytes.
fn metadata(Plan { settings, .. }: &Plan<'_>) -> Metadata {
    let mut metadata = Metadata::new().creator("Ninefold".into()).language("en".into());
    if !settings.title.is_empty() {
        metadata = metadata.title(settings.title.clone());
    }
    if !settings.author.is_empty() {
        metadata = metadata.authors(vec![settings.author.clone()]);
    }
    if settings.is_book { metadata.page_layout(PageLayout::TwoPageRight) } else { metadata }
}

fn draw(
    surface: &mut Surface<'_>,
    primitive: &Primitive,
    typesetter: &Typesetter<'_>,
    fonts: &[Font],
) {
    match primitive {
        Primitive::Shape { outline, fill: ink, pen, .. } => {
            surface.set_fill(ink.map(fill));
            surface.set_stroke(pen.map(stroke));
            if let Some(path) = path(outline) {
                surface.draw_path(&path);
            }
        }
        Primitive::Text { text, at: [x, y], lettering, .. } => {
            surface.set_fill(Some(fill(lettering.ink)));
            surface.set_stroke(None);
            let runs = typesetter.shape(text, lettering.is_bold);
            let size = lettering.size;
            let share_before = match lettering.anchor {
                Anchor::Start => 0.0,
                Anchor::Middle => 0.5,
                Anchor::End => 1.0,
            };
            let mut x = x - share_before * typesetter.width(text, *lettering);
            let baseline = y + size * typesetter.figure_height() / 2.0;
            for run in runs.iter() {
                let start = Point::from_xy(x, baseline);
                let font = fonts[run.font].clone();
                surface.draw_glyphs(start, &run.glyphs, font, &text[run.text.clone()], size, false);
                x += run.width * size;
            }
        }
    }
}

fn fill(ink: Ink) -> Fill {
    Fill { paint: luma::Color::new(ink.lightness()).into(), ..Fill::default() }
}

fn stroke(pen: Pen) -> Stroke {
    let (line_cap, line_join) = match pen.cap {
        Cap::Butt => (LineCap::Butt, LineJoin::Miter),
        Cap::Round => (LineCap::Round, LineJoin::Round),
        Cap::Square => (LineCap::Square, LineJoin::Miter),
    };
    let dash = pen.dash.map(|lengths| StrokeDash { array: lengths.into(), offset: 0.0 });
    let paint = fill(pen.ink).paint;
    Stroke { paint, width: pen.width, line_cap, line_join, dash, ..Stroke::default() }
}

fn path(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    match outline {
        Outline::Lines(lines) | Outline::Loops(lines) => {
            for (&[x, y], rest) in lines.iter().filter_map(|line| line.split_first()) {
                path.move_to(x, y);
                for &[x, y] in rest {
                    path.line_to(x, y);
                }
                if let Outline::Loops(_) = outline {
                    path.close();
                }
            }
        }
        &Outline::Circle([x, y], radius) => {
            // The length of the handles that bend a cubic curve closest to a quarter circle.
            const HANDLE: f32 = 0.552_285;
            let [mut a, mut b] = [radius, 0.0];
            path.move_to(x + a, y + b);
            for _ in 0..4 {
                let (c, d) = (-b, a);
                let [x1, y1] = [x + a + HANDLE * c, y + b + HANDLE * d];
                path.cubic_to(x1, y1, x + c + HANDLE * a, y + d + HANDLE * b, x + c, y + d);
                [a, b] = [c, d];
            }
            path.close();
        }
    }
    path.finish()
}
