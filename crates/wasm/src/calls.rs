//! The package's calls. Each is one of the request layer's, with the option `timeoutMs`.

use ninefold_api::calls;
use ninefold_wasm_boundary::{Reply, Timeout};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read(input: &[u8], options: &str) -> Reply {
    Ok(calls::read(input, options)?)
}

#[wasm_bindgen]
pub fn generate(options: &str, fresh_seed: u64) -> Reply {
    Ok(calls::generate(options, fresh_seed, Timeout::default())?)
}

/// Exports the calls that take a puzzle or a game as text.
macro_rules! export {
    ($($name:ident),*) => {$(
        #[wasm_bindgen]
        pub fn $name(text: &str, options: &str) -> Reply {
            Ok(calls::$name(text, options, Timeout::default())?)
        }
    )*};
}

export!(solve, count, check, candidates, minimize, rate, hint, explain);
