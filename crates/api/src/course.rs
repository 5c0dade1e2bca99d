//! The puzzles that a widely set software-engineering assignment asks for.

use std::ops::RangeInclusive;

use ninefold::rate::Level;
use ninefold::{Criteria, Generator};

/// How many blanks a puzzle may have.
const BLANKS: RangeInclusive<usize> = 20..=55;
const BLANKS_PER_BOX: usize = 2;

/// What mode 1, 2 or 3 asks for.
pub fn of_mode(mode: u64) -> Option<Criteria> {
    let level = match mode {
        1 => Level::Easy,
        2 => Level::Medium,
        3 => Level::Hard,
        _ => return None,
    };
    Some(Criteria::new().level(level))
}

/// What a range of blanks asks for, if it lies within 20 to 55.
pub fn of_blanks(fewest: usize, most: usize) -> Option<Criteria> {
    (BLANKS.contains(&fewest) && BLANKS.contains(&most) && fewest <= most)
        .then(|| Criteria::new().clues(81 - most..=81 - fewest))
}

/// What no range of blanks asks for: the widest.
pub fn of_any_blanks() -> Criteria {
    Criteria::new().clues(81 - BLANKS.end()..=81 - BLANKS.start())
}

/// The generator of such puzzles.
pub fn generator(criteria: Criteria, seed: u64) -> Generator {
    Generator::new(seed).criteria(criteria).blanks_per_box(BLANKS_PER_BOX)
}
