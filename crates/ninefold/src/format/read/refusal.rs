//! Names the things that are recognised but not read.

/// Text for a message: short, quoted, and without control codes.
pub(super) fn quoted(text: &str) -> String {
    const SHOWN: usize = 30;
    let start: String = text.chars().take(SHOWN).collect();
    format!("{start:?}{}", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

pub(super) fn unsupported(what: &str) -> String {
    format!("{what} is not supported here; f-puzzles JSON is the format for variants")
}

/// Why a run of `count` cells is no puzzle.
pub(super) fn cell_count(count: usize) -> String {
    match count.isqrt() {
        order @ (4..=8 | 10..=25) if order * order == count => {
            format!("expected 81 cells, found {count}, which are no {order}x{order} grid either")
        }
        _ => format!("expected 81 cells, found {count}"),
    }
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
