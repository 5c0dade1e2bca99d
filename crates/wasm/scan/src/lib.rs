//! The npm package's third module: puzzles in photographs and screenshots.
#![allow(missing_docs, reason = "the exports are private to the package, and `js/` documents it")]

use ninefold_api::scan::reply;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn scan_file(file: &[u8]) -> String {
    reply(file, None)
}

#[wasm_bindgen]
pub fn scan_pixels(width: usize, height: usize, pixels: &[u8]) -> String {
    reply(pixels, Some((width, height)))
}
