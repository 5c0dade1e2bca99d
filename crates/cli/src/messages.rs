//! Writes messages to standard error.

use std::fmt::Display;
use std::io::Write;

use crate::io::bar;

/// Whether `c` could control a terminal, or reverse the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{FFFD}")
}

/// Writes a line, even under `--quiet`. Control codes in it, as from a file's name, are replaced.
pub fn say(message: impl Display) {
    let line = format!("sudoku: {}\n", printable(&message.to_string()));
    // If standard error is closed, there is nowhere left to report that.
    let _ = bar::hide_during(|| std::io::stderr().write_all(line.as_bytes()));
}

/// Writes a line, unless the run is `quiet`.
pub fn note(quiet: bool, message: impl Display) {
    if !quiet {
        say(message);
    }
}
