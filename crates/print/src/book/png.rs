//! Writes primitives as PNG.

use png::{ColorType, Encoder, PixelDimensions, Unit};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::error::PrintError;
use super::paper::INCH;
use super::typesetter::{SLANT, Typesetter};
use crate::primitives::{Cap, Ink, Lettering, Outline, Pen, Point, Primitive};

/// A picture takes four bytes a pixel while it is drawn.
const MOST_PIXELS: f32 = 1e8;

pub struct Raster<'a> {
    pub typesetter: &'a Typesetter<'a>,
    pub dpi: u16,
    pub is_transparent: bool,
}

impl Raster<'_> {
    /// A picture in greys of what lies within a left, top, width and height in points.
    pub fn png(&self, primitives: &[Primitive], view_box: [f32; 4]) -> Result<Vec<u8>, PrintError> {
        let scale = f32::from(self.dpi) / INCH;
        let [left, top, width, height] = view_box.map(|points| points * scale);
        let most_dpi = (INCH * (MOST_PIXELS / (view_box[2] * view_box[3])).sqrt()) as u16;
        let pixmap =
            (self.dpi <= most_dpi).then(|| Pixmap::new(width.ceil() as u32, height.ceil() as u32));
        let mut pixmap = pixmap.flatten().ok_or(PrintError::Resolution { most_dpi })?;
        if !self.is_transparent {
            pixmap.fill(Color::WHITE);
        }
        let view = Transform::from_row(scale, 0.0, 0.0, scale, -left, -top);
        for primitive in primitives {
            match primitive {
                Primitive::Shape { outline, fill, pen, .. } => {
                    if let Some(path) = path(outline) {
                        draw(&mut pixmap, &path, *fill, *pen, view);
                    }
                }
                Primitive::Text { text, at, lettering, .. } => {
                    self.text(&mut pixmap, text, *at, *lettering, view);
                }
            }
        }
        Ok(self.encode(&pixmap).expect("a picture with a size can be written to memory"))
    }

    fn text(&self, pixmap: &mut Pixmap, text: &str, at: Point, style: Lettering, view: Transform) {
        let [mut x, baseline] = self.typesetter.start(text, at, style);
        let slant = if style.is_italic { SLANT } else { 0.0 };
        for run in self.typesetter.shape(text, style.is_bold).iter() {
            let face = &self.typesetter.faces[run.font];
            let unit = style.size / face.units_per_em() as f32;
            for glyph in &run.glyphs {
                let mut outline = Glyph(PathBuilder::new());
                face.outline_glyph(GlyphId(glyph.glyph_id.to_u32() as u16), &mut outline);
                if let Some(path) = outline.0.finish() {
                    let [right, up] = [glyph.x_offset, glyph.y_offset].map(|it| it * style.size);
                    let place = Transform::from_row(
                        unit,
                        0.0,
                        slant * unit,
                        -unit,
                        x + right,
                        baseline - up,
                    );
                    if let Some(path) = path.transform(place) {
                        draw(pixmap, &path, Some(style.ink), run.pen(style), view);
                    }
                }
                x += glyph.x_advance * style.size;
            }
        }
    }

    fn encode(&self, pixmap: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
        let (colour, samples): (_, Vec<u8>) = if self.is_transparent {
            let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
            (ColorType::GrayscaleAlpha, pixels.flat_map(|it| [it.red(), it.alpha()]).collect())
        } else {
            (ColorType::Grayscale, pixmap.pixels().iter().map(|pixel| pixel.red()).collect())
        };
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
        encoder.set_color(colour);
        let per_metre = (f32::from(self.dpi) / 0.0254).round() as u32;
        let density = PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter };
        encoder.set_pixel_dims(Some(density));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()?;
        Ok(file)
    }
}

fn draw(pixmap: &mut Pixmap, path: &Path, fill: Option<Ink>, pen: Option<Pen>, view: Transform) {
    if let Some(ink) = fill {
        pixmap.fill_path(path, &paint(ink), FillRule::Winding, view, None);
    }
    if let Some(pen) = pen {
        pixmap.stroke_path(path, &paint(pen.ink), &stroke(pen), view, None);
    }
}

fn paint(ink: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    let grey = ink.lightness();
    paint.set_color_rgba8(grey, grey, grey, u8::MAX);
    paint
}

fn stroke(pen: Pen) -> Stroke {
    let (line_cap, line_join) = match pen.cap {
        Cap::Butt => (LineCap::Butt, LineJoin::Miter),
        Cap::Round => (LineCap::Round, LineJoin::Round),
        Cap::Square => (LineCap::Square, LineJoin::Miter),
    };
    let dash = pen.dash.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
    Stroke { width: pen.width, line_cap, line_join, dash, ..Stroke::default() }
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
        &Outline::Circle([x, y], radius) => path.push_circle(x, y, radius),
    }
    path.finish()
}

/// Collects a glyph's outline.
struct Glyph(PathBuilder);

impl OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
