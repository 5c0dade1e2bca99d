//! Lays cells out as lines, rows and boxes. The formats' writers are built from these parts.

pub mod any_size;
pub mod classic;
mod style;

pub use style::Style;

use super::Format;
use crate::Geometry;

/// A grid in the layout of pencil marks, with one of `texts` at each place of its square.
pub fn marks_grid(geometry: &Geometry, texts: &[String]) -> String {
    let style = Style { format: Format::Marks, crlf: false, symbols: None, columns: vec![] };
    let mut out = Vec::new();
    any_size::boxed(&style, &mut out, geometry, texts);
    String::from_utf8_lossy(out.trim_ascii_end()).into_owned()
}
