//! Names the things that are recognised but not read.

/// Text for a message: short, quoted, and without control codes.
pub(super) fn quoted(text: &str) -> String {
    const SHOWN: usize = 30;
    let start: String = text.chars().take(SHOWN).collect();
    format!("{start:?}{}", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

pub(super) fn unsupported(what: &str) -> String {
    format!("{what} is not supported; expected a classic 9x9 puzzle")
}

/// Why a run of `count` cells is no puzzle.
pub(super) fn cell_count(count: usize) -> String {
    match other_size(count) {
        Some(size) => format!("found {count} cells: {}", unsupported(&size)),
        None => format!("expected 81 cells, found {count}"),
    }
}

/// The other kind of Sudoku that has `count` cells.
pub(super) fn other_size(count: usize) -> Option<String> {
    match count.isqrt() {
        21 if count == 441 => Some("a samurai puzzle".into()),
        order @ (4..=8 | 10..=25) if order * order == count => {
            Some(format!("a {order}x{order} grid"))
        }
        _ => None,
    }
}

pub(super) fn block_size(order: usize) -> String {
    let size = other_size(order * order).unwrap_or_else(|| "that size".into());
    format!("found {order} rows of {order} cells: {}", unsupported(&size))
}

/// A line that holds a puzzle in some packed form. Any other link is taken for a credit.
pub(super) fn packed_puzzle(line: &str) -> Option<String> {
    const SITES: [&str; 4] =
        ["f-puzzles.com/?", "sudokupad.app/", "crackingthecryptic.com/", "sudokumaker.app/?"];
    if !line.contains([':', '/', 'N']) {
        return None;
    }
    let mut words = line.split_whitespace();
    if words.clone().next()?.starts_with("3x3:") && line.contains(":k:") {
        return Some(unsupported("a killer puzzle"));
    }
    let names_puzzle = |word: &str| {
        SITES.iter().any(|site| word.split_once(site).is_some_and(|(_, rest)| !rest.is_empty()))
    };
    let holds_cells =
        |word: &str| word.split(|c| !matches!(c, '0'..='9' | '.')).any(|run| run.len() >= 81);
    let is_link = |word: &str| names_puzzle(word) || word.contains("://") && holds_cells(word);
    let is_packed = |word: &str| word.trim_start_matches(char::is_lowercase).starts_with("N4Ig");
    let is_alone = words.clone().count() == 1;
    let is_refused = |word| is_link(word) && (is_alone || word.len() > 100) || is_packed(word);
    words.any(is_refused).then(|| unsupported("a puzzle link"))
}

/// The kind of file that starts with these bytes, if it is not text, and what to do about it.
pub(super) fn file_kind(start: &[u8]) -> Option<&'static str> {
    Some(match start {
        [b'P', b'K', 3 | 5, 4 | 6, ..] => {
            "a zip archive, such as .xlsx, .ods or .docx; unpack it, or save it as CSV or text"
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => "an .xls or .doc file; save it as CSV or text",
        [0x1F, 0x8B, ..] => "gzip data; unpack it first",
        [0x28, 0xB5, 0x2F, 0xFD, ..] => "zstd data; unpack it first",
        [0xFD, b'7', b'z', b'X', b'Z', ..] => "xz data; unpack it first",
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => "bzip2 data; unpack it first",
        [b'7', b'z', 0xBC, 0xAF, ..] => "a 7z archive; unpack it first",
        [b'%', b'P', b'D', b'F', b'-', ..] => "a PDF document",
        [b'{', b'\\', b'r', b't', b'f', ..] => "an RTF document; save it as plain text",
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] => "an image",
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => "a NumPy .npy file; write it with savetxt",
        [b'P', b'A', b'R', b'1', 0x15, ..] => "a Parquet file; save it as CSV",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "UTF-32; save it as UTF-8",
        _ => return None,
    })
}

pub(super) fn is_binary(line: &[u8]) -> bool {
    line.iter().filter(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F)).count() > 2
}
