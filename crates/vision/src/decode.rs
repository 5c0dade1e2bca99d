//! Picture files, recognised by their first bytes.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::picture::check_size;
use crate::{Picture, ScanError};

enum Format {
    Jpeg,
    Png,
    WebP,
    Other(&'static str),
}

fn format_of(start: &[u8]) -> Option<Format> {
    let has = |at: usize, name: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(name));
    Some(match start {
        [0xFF, 0xD8, 0xFF, ..] => Format::Jpeg,
        [0x89, b'P', b'N', b'G', ..] => Format::Png,
        _ if has(0, b"RIFF") && has(8, b"WEBP") => Format::WebP,
        _ if has(4, b"ftypavi") => Format::Other("AVIF"),
        _ if has(4, b"ftyphe") || has(4, b"ftypmif1") => Format::Other("HEIC"),
        _ if has(0, b"GIF87a") || has(0, b"GIF89a") => Format::Other("GIF"),
        _ if has(0, b"II*\0") || has(0, b"MM\0*") => Format::Other("TIFF"),
        _ if has(0, b"BM") && has(6, &[0; 4]) => Format::Other("BMP"),
        _ => return None,
    })
}

impl Picture {
    /// Whether a file that begins with `start` is a picture, even one that cannot be decoded.
    /// Twelve bytes are enough to tell.
    pub fn is_picture(start: &[u8]) -> bool {
        format_of(start).is_some()
    }

    /// Decodes a JPEG, PNG or WebP file. Of an animation it takes the first frame.
    pub fn decode(file: &[u8]) -> Result<Self, ScanError> {
        match format_of(file).ok_or(ScanError::NotAPicture)? {
            Format::Jpeg => jpeg(file),
            Format::Png => png(file),
            Format::WebP => webp(file),
            Format::Other(name) => Err(ScanError::OtherFormat(name)),
        }
    }
}

fn damaged(cause: impl Display) -> ScanError {
    ScanError::Damaged(cause.to_string().trim().to_owned())
}

fn jpeg(file: &[u8]) -> Result<Picture, ScanError> {
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    // Otherwise the rest of a file that is cut short is grey, and its cells look empty.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height)?;
    let pixels = decoder.decode().map_err(|why| match why {
        DecodeErrors::ExhaustedData => damaged("unexpected end of file"),
        _ => damaged(why),
    })?;
    Picture::from_pixels(width, height, &pixels)
}

fn png(file: &[u8]) -> Result<Picture, ScanError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    Picture::from_pixels(
        frame.width as usize,
        frame.height as usize,
        &pixels[..frame.buffer_size()],
    )
}

fn webp(file: &[u8]) -> Result<Picture, ScanError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    let mut pixels = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut pixels).map_err(damaged)?;
    Picture::from_pixels(width as usize, height as usize, &pixels)
}
