//! Parsers for the values of options.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::Digit;
use ninefold::format::Format;

pub fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

/// A whole number, which may group its digits: `1,000,000` or `1_000_000`.
pub fn number(text: &str) -> Result<u64, String> {
    let mut groups = text.split([',', '_']);
    let is_grouped =
        groups.next().is_some_and(|first| !first.is_empty()) && groups.all(|g| g.len() == 3);
    match text.replace([',', '_'], "").parse() {
        Ok(number) if is_grouped => Ok(number),
        _ => Err(format!("expected a whole number from 0 to {}", u64::MAX)),
    }
}

pub fn positive(text: &str) -> Result<u64, String> {
    number(text)
        .ok()
        .filter(|&number| number > 0)
        .ok_or_else(|| "expected a whole number, 1 or more".into())
}

pub fn digit(text: &str) -> Result<Digit, &'static str> {
    let value = text.parse().ok().filter(|&value| value <= 9);
    value.and_then(Digit::new).ok_or("expected a digit from 1 to 9")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    // Longer than any run, and short enough to add to any clock.
    const FOREVER: f64 = 1e9;
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.map(|seconds| Duration::from_secs_f64(seconds.min(FOREVER)));
    duration.ok_or("expected a number of seconds above 0, such as 2 or 0.05")
}

/// The rows and columns of a box, written `RxC`. `none` stands for boxes of one cell.
pub fn boxes(text: &str) -> Result<[u8; 2], &'static str> {
    if text.eq_ignore_ascii_case("none") {
        return Ok([1, 1]);
    }
    if let Some((rows, columns)) = text.split_once(['x', 'X', '×'])
        && let Ok(rows) = rows.trim().parse::<u8>()
        && let Ok(columns) = columns.trim().parse::<u8>()
        && (1..=25).contains(&rows.saturating_mul(columns))
    {
        return Ok([rows, columns]);
    }
    Err("expected rows and columns such as 2x3, making up to 25 cells, or none")
}
