//! Writes pages and covers as PDF.

use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{Path, PathBuilder, Point, Rect, Transform};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{self, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::Font;
use krilla::{Document, SerializeSettings};

use super::cover_spread::{BLEED, Spread};
use super::error::PrintError;
use super::layout::Layout;
use super::manuscript::Book;
use super::typesetter::{SLANT, Typesetter, unreadable_font};
use crate::primitives::{Cap, Ink, Lettering, Outline, Pen, Primitive};

pub fn write(layout: &Layout<'_>) -> Result<Vec<u8>, PrintError> {
    let Book { settings, typesetter, .. } = layout.book;
    let painter = Painter::new(typesetter)?;
    let page_settings = page_settings(settings.paper.points(), 0.0);
    let mut document = new_document(settings.has_bookmarks);
    for number in 1..=layout.pages.len() {
        let mut page = document.start_page_with(page_settings.clone());
        let [left, top] = layout.frame.corner(number);
        let place = Transform::from_translate(left, top);
        painter.paint(&mut page.surface(), &layout.compose(number), place);
    }
    if settings.has_bookmarks {
        document.set_metadata(metadata(layout.book));
        let mut bookmarks = outline::Outline::new();
        for part in &layout.parts {
            let top = XyzDestination::new(part.first_page - 1, Point::from_xy(0.0, 0.0));
            bookmarks.push_child(OutlineNode::new(part.name.clone(), top));
        }
        document.set_outline(bookmarks);
    }
    finish(document)
}

pub fn write_cover(spread: &Spread, typesetter: &Typesetter<'_>) -> Result<Vec<u8>, PrintError> {
    let painter = Painter::new(typesetter)?;
    let mut document = new_document(false);
    let mut page = document.start_page_with(page_settings(spread.size, BLEED));
    let mut surface = page.surface();
    let [red, green, blue] = spread.color;
    let middle = spread.size.map(|side| side / 2.0);
    surface.set_fill(Some(Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        ..Fill::default()
    }));
    surface.draw_path(&path(&Outline::rectangle(middle, middle)).expect("a cover has a size"));
    for ([left, top], primitives) in &spread.faces {
        painter.paint(&mut surface, primitives, Transform::from_translate(*left, *top));
    }
    let downwards = Transform::from_row(0.0, 1.0, -1.0, 0.0, middle[0], middle[1]);
    painter.paint(&mut surface, &spread.spine, downwards);
    surface.finish();
    page.finish();
    finish(document)
}

fn new_document(has_metadata: bool) -> Document {
    Document::new_with(SerializeSettings { xmp_metadata: has_metadata, ..Default::default() })
}

/// A page that is cut `bleed` inside its edges.
fn page_settings([width, height]: [f32; 2], bleed: f32) -> PageSettings {
    let inset = |by: f32| Rect::from_ltrb(by, by, width - by, height - by);
    let settings = PageSettings::from_wh(width, height).expect("paper has a positive size");
    settings.with_trim_box(inset(bleed)).with_bleed_box(inset(0.0).filter(|_| bleed > 0.0))
}

fn finish(document: Document) -> Result<Vec<u8>, PrintError> {
    // With no images and no standard to conform to, only a font can be at fault.
    document.finish().map_err(|_| PrintError::Font("it is damaged, and cannot be embedded".into()))
}

/// There is no date, so that the same input gives the same bytes.
fn metadata(Book { settings, words, .. }: Book<'_>) -> Metadata {
    let mut metadata = Metadata::new().creator("Ninefold".into()).language(words.tag());
    if !settings.title.is_empty() {
        metadata = metadata.title(settings.title.clone());
    }
    if !settings.author.is_empty() {
        metadata = metadata.authors(vec![settings.author.clone()]);
    }
    if settings.is_book { metadata.page_layout(PageLayout::TwoPageRight) } else { metadata }
}

struct Painter<'a> {
    typesetter: &'a Typesetter<'a>,
    fonts: Vec<Font>,
}

impl<'a> Painter<'a> {
    fn new(typesetter: &'a Typesetter<'a>) -> Result<Self, PrintError> {
        let load = |file: &&[u8]| Font::new(file.to_vec().into(), 0).ok_or_else(unreadable_font);
        Ok(Self { typesetter, fonts: typesetter.files.iter().map(load).collect::<Result<_, _>>()? })
    }

    fn paint(&self, surface: &mut Surface<'_>, primitives: &[Primitive], place: Transform) {
        surface.push_transform(&place);
        for primitive in primitives {
            match primitive {
                Primitive::Shape { outline, fill: ink, pen, .. } => {
                    surface.set_fill(ink.map(fill));
                    surface.set_stroke(pen.map(stroke));
                    if let Some(path) = path(outline) {
                        surface.draw_path(&path);
                    }
                }
                Primitive::Text { text, at, lettering, .. } => {
                    self.text(surface, text, *at, *lettering);
                }
            }
        }
        surface.pop();
    }

    fn text(&self, surface: &mut Surface<'_>, text: &str, at: [f32; 2], style: Lettering) {
        surface.set_fill(Some(fill(style.ink)));
        let [mut x, baseline] = self.typesetter.start(text, at, style);
        if style.is_italic {
            surface.push_transform(&Transform::from_row(
                1.0,
                0.0,
                -SLANT,
                1.0,
                SLANT * baseline,
                0.0,
            ));
        }
        for run in self.typesetter.shape(text, style.is_bold).iter() {
            surface.set_stroke(run.pen(style).map(stroke));
            let start = Point::from_xy(x, baseline);
            let font = self.fonts[run.font].clone();
            surface.draw_glyphs(
                start,
                &run.glyphs,
                font,
                &text[run.text.clone()],
                style.size,
                false,
            );
            x += run.width * style.size;
        }
        if style.is_italic {
            surface.pop();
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
