//! Files that are recognised only so that they can be refused by name.

use super::codec::FileCodec;

pub const ZIP: FileCodec = FileCodec {
    recognise: |start| matches!(start, [b'P', b'K', 3 | 5, 4 | 6, ..]),
    open: || {
        Err("a zip archive, such as .xlsx, .ods or .docx; unpack it, or save it as CSV or text")
    },
};

pub const OLD_OFFICE: FileCodec = FileCodec {
    recognise: |start| matches!(start, [0xD0, 0xCF, 0x11, 0xE0, ..]),
    open: || Err("an .xls or .doc file; save it as CSV or text"),
};

pub const GZIP: FileCodec = FileCodec {
    recognise: |start| matches!(start, [0x1F, 0x8B, ..]),
    open: || Err("gzip data; unpack it first"),
};

pub const ZSTD: FileCodec = FileCodec {
    recognise: |start| matches!(start, [0x28, 0xB5, 0x2F, 0xFD, ..]),
    open: || Err("zstd data; unpack it first"),
};

pub const XZ: FileCodec = FileCodec {
    recognise: |start| matches!(start, [0xFD, b'7', b'z', b'X', b'Z', ..]),
    open: || Err("xz data; unpack it first"),
};

pub const BZIP2: FileCodec = FileCodec {
    recognise: |start| matches!(start, [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..]),
    open: || Err("bzip2 data; unpack it first"),
};

pub const SEVEN_ZIP: FileCodec = FileCodec {
    recognise: |start| matches!(start, [b'7', b'z', 0xBC, 0xAF, ..]),
    open: || Err("a 7z archive; unpack it first"),
};

pub const PDF: FileCodec = FileCodec {
    recognise: |start| matches!(start, [b'%', b'P', b'D', b'F', b'-', ..]),
    open: || Err("a PDF document"),
};

pub const RTF: FileCodec = FileCodec {
    recognise: |start| matches!(start, [b'{', b'\\', b'r', b't', b'f', ..]),
    open: || Err("an RTF document; save it as plain text"),
};

pub const IMAGE: FileCodec = FileCodec {
    recognise: |start| matches!(start, [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..]),
    open: || Err("an image"),
};

pub const NUMPY: FileCodec = FileCodec {
    recognise: |start| matches!(start, [0x93, b'N', b'U', b'M', b'P', b'Y', ..]),
    open: || Err("a NumPy .npy file; write it with savetxt"),
};

pub const PARQUET: FileCodec = FileCodec {
    recognise: |start| matches!(start, [b'P', b'A', b'R', b'1', 0x15, ..]),
    open: || Err("a Parquet file; save it as CSV"),
};

pub const UTF32: FileCodec = FileCodec {
    recognise: |start| matches!(start, [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..]),
    open: || Err("UTF-32; save it as UTF-8"),
};
