//! The options for size, boxes and variants.

use ninefold::rules::{Kind, Variant};
use ninefold_wasm_boundary::failure::Failure;
use ninefold_wasm_boundary::options::{Options, Reading, expected, parsed, whole};
use serde_json::Value;

pub fn read(options: &Options) -> Result<Kind, Failure> {
    let mut kind = options.apply(Kind::new(), "size", whole(3, 25), Kind::size)?;
    kind = options.apply(kind, "box", boxes, |kind, [rows, columns]| kind.boxes(rows, columns))?;
    options.apply(kind, "variant", variants, |kind, all| all.into_iter().fold(kind, Kind::variant))
}

fn boxes(value: &Value) -> Reading<[u8; 2]> {
    match value.as_array().map(Vec::as_slice) {
        Some([rows, columns]) => Ok([whole(1, 25)(rows)?, whole(1, 25)(columns)?]),
        _ if value == "none" => Ok([1, 1]),
        _ => Err(expected("[rows, columns] or \"none\"", value)),
    }
}

/// One name, or a list of them.
fn variants(value: &Value) -> Reading<Vec<Variant>> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(parsed).collect()
}
