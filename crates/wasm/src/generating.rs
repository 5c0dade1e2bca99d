//! Puzzles made to order.

use std::ops::RangeInclusive;

use ninefold::rate::{Level, Score};
use ninefold::{Criteria, Generator};
use ninefold_wasm_boundary::failure::Failure;
use ninefold_wasm_boundary::options::{Options, Reading, expected, parsed, switch, whole};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{MAX_SAFE_INTEGER, MOST_AT_ONCE, Reply, kind};

const OPTIONS: &[&str] = &[
    "count",
    "seed",
    "start",
    "level",
    "rating",
    "technique",
    "clues",
    "symmetry",
    "minimal",
    "size",
    "box",
    "variant",
    "timeoutMs",
];

#[wasm_bindgen]
pub fn generate(options: &str, fresh_seed: u64) -> Reply {
    let options = Options::new(options, OPTIONS)?;
    let seed = options.get("seed", seed)?.unwrap_or(fresh_seed);
    let start = options.get("start", whole(0, MAX_SAFE_INTEGER))?.unwrap_or(0);
    let count = options.get("count", whole(1, MOST_AT_ONCE))?.unwrap_or(1);
    let generator = Generator::new(seed)
        .kind(kind::read(&options)?)
        .criteria(criteria(&options)?)
        .budget(options.budget()?);
    let generator = options.apply(generator, "symmetry", parsed, Generator::symmetry)?;

    let made = generator.range(start..start + count).map_err(Failure::impossible)?;
    let status = if made.iter().all(Result::is_ok) { "done" } else { "gave up" };
    let puzzles = made.iter().zip(start..).filter_map(|(made, number)| {
        let made = made.as_ref().ok()?;
        let (puzzle, solution) = (made.puzzle().to_text(), made.solution().to_string());
        Some(json!({ "puzzle": puzzle, "solution": solution, "number": number }))
    });
    let puzzles = Value::from_iter(puzzles);
    Ok(json!({ "status": status, "seed": seed.to_string(), "puzzles": puzzles }).to_string())
}

fn criteria(options: &Options) -> Result<Criteria, Failure> {
    let mut criteria = options.apply(Criteria::new(), "minimal", switch, Criteria::minimal)?;
    criteria = options.apply(criteria, "level", range(parsed::<Level>), Criteria::levels)?;
    criteria = options.apply(criteria, "rating", range(score), Criteria::rating)?;
    criteria = options.apply(criteria, "clues", range(whole::<usize>(0, 625)), Criteria::clues)?;
    options.apply(criteria, "technique", parsed, Criteria::technique)
}

fn seed(value: &Value) -> Reading<u64> {
    let number = value.as_u64().filter(|&number| number <= MAX_SAFE_INTEGER);
    number.or_else(|| value.as_str()?.parse().ok()).ok_or_else(|| {
        expected("a whole number below 2^64, as a string or bigint from 2^53 up", value)
    })
}

fn score(value: &Value) -> Reading<Score> {
    let number = value.as_number().ok_or_else(|| expected("a number", value))?;
    parsed(&number.to_string().into())
}

/// One value, or a list of the lowest and the highest.
fn range<T: Ord>(
    end: impl Fn(&Value) -> Reading<T>,
) -> impl Fn(&Value) -> Reading<RangeInclusive<T>> {
    move |value| match value.as_array().map(Vec::as_slice) {
        None => Ok(end(value)?..=end(value)?),
        Some([low, high]) if end(low)? <= end(high)? => Ok(end(low)?..=end(high)?),
        Some(_) => Err(expected("one value, or [lowest, highest]", value)),
    }
}
