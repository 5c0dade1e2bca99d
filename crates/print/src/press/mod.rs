//! From a list of puzzles to finished pages.
//!
//! `vetting` solves and rates; `panel` sizes one captioned grid; `plan` deals panels out to pages;
//! `compose` and `front` turn pages into marks; `pdf` writes them.

mod compose;
mod error;
mod figures;
mod front;
mod house_style;
mod panel;
mod paper;
mod pdf;
mod plan;
mod printer;
mod typesetter;
mod vetting;

pub use error::{Fault, PrintError, Refusal, Warning};
pub use figures::Figure;
pub use paper::{Paper, ParsePaperError};
pub use printer::{Printed, Printer};
