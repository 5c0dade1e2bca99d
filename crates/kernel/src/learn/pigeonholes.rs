//! Finds digits of a house that have too few cells between them.
//!
//! Clauses alone need exponentially many steps to see that, so each house keeps a matching of
//! digits to cells, and repairs it when a matched candidate is ruled out. Each digit likewise
//! keeps a matching of rows to columns.

use super::rules::{GROUPS, Literal, members};

/// Nine groups that need a different place each: 27 houses' digits, then nine digits' rows.
const FAMILIES: usize = 36;

fn groups_of(family: usize) -> [usize; 9] {
    std::array::from_fn(|i| match family.checked_sub(27) {
        None => 81 + 9 * family + i,
        Some(digit) => 81 + 9 * i + digit,
    })
}

pub(super) struct Pigeonholes {
    /// By family and group: its place as a bit, or 0.
    matchings: [[u16; 9]; FAMILIES],
}

impl Pigeonholes {
    pub fn new() -> Self {
        Self { matchings: [[0; 9]; FAMILIES] }
    }

    /// Whether some groups have fewer places than they need. If so, adds to `conflict` the clause
    /// that one of them needs a place elsewhere.
    pub fn overfull(&mut self, places_left: &[u16; GROUPS], conflict: &mut Vec<Literal>) -> bool {
        for (family, matching) in self.matchings.iter_mut().enumerate() {
            let groups = groups_of(family);
            let places_left = groups.map(|group| places_left[group]);
            *matching = std::array::from_fn(|i| matching[i] & places_left[i]);
            for unmatched in 0..9 {
                let mut tried = 0;
                if matching[unmatched] == 0
                    && !find_place(unmatched, &places_left, matching, &mut tried)
                {
                    for i in (0..9).filter(|&i| i == unmatched || matching[i] & tried != 0) {
                        conflict.extend(members(groups[i], 0x1FF & !tried));
                    }
                    return true;
                }
            }
        }
        false
    }
}

/// Matches `group` to a place, moving others along if it must. On failure, `tried` holds all the
/// places of `group` and of the groups now in those places.
fn find_place(
    group: usize,
    places_left: &[u16; 9],
    matching: &mut [u16; 9],
    tried: &mut u16,
) -> bool {
    let vacant = matching.iter().fold(places_left[group], |vacant, taken| vacant & !taken);
    if vacant != 0 {
        matching[group] = vacant & vacant.wrapping_neg();
        return true;
    }
    for holder in 0..9 {
        let place = matching[holder] & places_left[group] & !*tried;
        *tried |= place;
        if place != 0 && find_place(holder, places_left, matching, tried) {
            matching[group] = place;
            return true;
        }
    }
    false
}
