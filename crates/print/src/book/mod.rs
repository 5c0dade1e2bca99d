//! From a list of puzzles to finished pages.
//!
//! `validate` solves and rates the puzzles. `panel` sizes one grid with its caption, and `plan`
//! assigns panels to pages. `compose` and `front_matter` turn pages into primitives, which `pdf`
//! writes.

mod column;
mod compose;
mod error;
mod figures;
mod front_matter;
mod page;
mod page_metrics;
mod panel;
mod paper;
mod pdf;
mod plan;
mod printer;
mod settings;
mod typesetter;
mod validate;

pub use error::{Fault, PrintError, Refusal, Warning};
pub use figures::Figure;
pub use paper::{Paper, ParsePaperError};
pub use printer::{Printed, Printer};
