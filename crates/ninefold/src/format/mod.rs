//! Reading puzzles as people save them, and writing them for other programs.
//!
//! A [`Reader`] recognises its input and yields one [`Record`] for each puzzle, readable or not.
//! A [`Writer`] appends records to a buffer, so that threads can each fill their own. A [`Rewriter`]
//! gives back the input's own text, with fields added.
//!
//! ```
//! use ninefold::format::{Format, Reader, Writer};
//!
//! let text = "Grid 01\n003020600\n900305001\n001806400\n008102900\n700000008\n\
//!             006708200\n002609500\n800203009\n005010300\n";
//! let writer = Writer::new(Format::Line);
//! let mut out = Vec::new();
//! writer.begin(&mut out);
//! for (index, record) in (0..).zip(Reader::new(text.as_bytes())) {
//!     writer.record(&mut out, index, &record?)?;
//! }
//! writer.end(&mut out);
//! assert!(out.starts_with(b"..3.2.6..9..3.5..1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each of these folders imports only from those below it:
//
//   read, write     Reader and Writer
//   codecs          the tables of formats, and a file for each
//   parse, layout   cells from free text; cells as text
//   record          a puzzle with what came with it

mod capacity;
mod characters;
mod codecs;
mod container;
mod encoding;
mod error;
mod names;
mod parse;
mod read;
mod record;
mod render;
mod symbols;
mod write;

pub(crate) use codecs::game_json::write as game_json;
pub use codecs::tabular::Value;
pub use container::Container;
pub use error::ParseError;
pub use names::{Format, Status};
pub use read::Reader;
#[doc(hidden)]
pub use read::{BarePuzzles, Batch, Collector};
pub(crate) use read::{game_state, saved_game};
pub(crate) use record::Move;
pub use record::{Content, Record};
pub(crate) use render::marks_grid;
pub use symbols::Symbols;
pub use write::{CannotRewrite, DropsRule, Edit, Rewriter, Writer};
