//! Characters in users' text that need care: invisible ones, controls, and the signs of a formula.

/// Byte-order marks, zero-width characters, and DOS's end-of-file mark.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}')
}

/// Whether a spreadsheet may run `text` as a formula.
pub(super) fn is_formula(text: &str) -> bool {
    let visible = text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
    visible.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// `text` with a space for each control character.
pub(super) fn without_controls(text: &str) -> String {
    text.replace(char::is_control, " ")
}
