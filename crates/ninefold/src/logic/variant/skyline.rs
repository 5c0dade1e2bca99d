//! What a skyscraper clue allows along its line.

use super::masks::{Digits, only, span, values};
use crate::logic::bitsets::MAX_SIZE;

/// For each number of cells read and each highest digit among them, a bit for each count of digits
/// that can have been seen.
type Skylines = [[u32; MAX_SIZE + 1]; MAX_SIZE + 1];

fn skylines(marks: &[Digits]) -> Skylines {
    let mut counts = [[0; MAX_SIZE + 1]; MAX_SIZE + 1];
    counts[0][0] = 1;
    for (at, &digits) in marks.iter().enumerate() {
        // Digits differ, so the highest of the first few is at least their number.
        for top in at..=marks.len() {
            let seen = counts[at][top];
            if seen == 0 {
                continue;
            }
            if top > at && digits & span(1, top as i32 - 1) != 0 {
                counts[at + 1][top] |= seen;
            }
            for higher in values(digits & !span(1, top as i32)) {
                counts[at + 1][higher as usize] |= seen << 1;
            }
        }
    }
    counts
}

/// A bit for each number of skyscrapers that might be seen along a whole line.
pub(crate) fn visible_counts(marks: &[Digits]) -> u32 {
    skylines(marks)[marks.len()][marks.len()]
}

/// Keeps the digits with which `seen` skyscrapers can be seen, and returns whether any are left.
pub(super) fn narrow_skyline(marks: &mut [Digits], seen: u16) -> bool {
    let size = marks.len();
    let reached = skylines(marks);
    // For each highest digit so far, the counts from which the rest of the line gets to `seen`.
    let mut wanted = [0; MAX_SIZE + 1];
    wanted[size] = 1u32.checked_shl(seen.into()).unwrap_or(0);
    for at in (0..size).rev() {
        let mut earlier = [0; MAX_SIZE + 1];
        let mut kept = 0;
        for top in (at..=size).filter(|&top| reached[at][top] != 0) {
            let lower = marks[at] & span(1, top as i32 - 1);
            if top > at && lower != 0 && reached[at][top] & wanted[top] != 0 {
                earlier[top] |= reached[at][top] & wanted[top];
                kept |= lower;
            }
            for higher in values(marks[at] & !span(1, top as i32)) {
                let counts = reached[at][top] & wanted[higher as usize] >> 1;
                earlier[top] |= counts;
                kept |= if counts == 0 { 0 } else { only(higher) };
            }
        }
        marks[at] = kept;
        wanted = earlier;
    }
    !marks.contains(&0)
}
