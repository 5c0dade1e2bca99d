//! From sections of puzzles to finished pages.
//!
//! `validate` solves and rates the puzzles, and `chapters` orders them and words their rules.
//! `panel` sizes one grid with its caption, and `layout` assigns panels to pages. `compose`,
//! `front_matter` and `cover_spread` turn pages into primitives, which `pdf` writes.

mod alphabet;
mod binding;
mod chapters;
mod column;
mod compose;
mod cover;
mod cover_spread;
mod error;
mod figures;
mod front_matter;
mod language;
mod layout;
mod line_breaks;
mod manuscript;
#[cfg(feature = "markdown")]
mod markdown;
mod output;
mod page;
mod page_metrics;
mod panel;
mod paper;
mod pdf;
#[cfg(feature = "png")]
mod png;
mod preflight;
mod printer;
mod prose;
mod rule_words;
mod section;
mod settings;
mod title;
mod typesetter;
mod validate;
mod warning;

pub use alphabet::{Alphabet, ParseAlphabetError};
pub use binding::Stock;
pub use cover::Cover;
pub use error::{Fault, PrintError, Refusal, TextError};
pub use language::{Language, ParseLanguageError};
pub use output::{Document, Figure, Printed};
pub use paper::{Paper, ParsePaperError};
pub use printer::Printer;
pub use prose::Prose;
pub use section::{Item, Section};
pub use warning::Warning;
