//! The parts that messages about unreadable input share.

/// Text for a message: short, quoted, and without control codes.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 30;
    let start: String = text.chars().take(SHOWN).collect();
    format!("{start:?}{}", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

pub fn unsupported(what: &str) -> String {
    format!("{what} is not supported here; f-puzzles JSON is the format for variants")
}

/// Why a run of `count` cells is no puzzle.
pub fn cell_count(count: usize) -> String {
    match count.isqrt() {
        size @ (4..=8 | 10..=25) if size * size == count => {
            format!("expected 81 cells, found {count}, which are no {size}x{size} grid either")
        }
        _ => format!("expected 81 cells, found {count}"),
    }
}

/// Whether a line has too many control codes to be text.
pub fn is_binary(line: &[u8]) -> bool {
    line.iter().filter(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F)).count() > 2
}
