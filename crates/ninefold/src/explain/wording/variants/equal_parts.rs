//! The arithmetic of region sum lines and zipper lines.

use super::numbers::{added, weighted, worked_out};
use super::sums::{at_end, gaps, limits, remainder};
use super::view::View;
use crate::list::{joined, or};
use crate::logic::variant::masks::{lowest, slot_set};
use crate::logic::variant::sum::{End, Sum};

/// The least or the most that one part of a line can add up to.
struct Bound {
    part: String,
    value: i32,
    words: String,
}

/// The parts of a line that all have the same sum, which is one of `totals`.
pub(super) fn equal_parts(view: &View<'_>, parts: &[Sum], totals: &[i32]) -> String {
    let (least, most) = (totals[0], totals[totals.len() - 1]);
    let with_digits = |part: &Sum| {
        let term = |&(at, weight): &(usize, i32)| match view.open >> at & 1 {
            1 => weighted(view.clue.names[at], weight),
            _ => weighted(lowest(view.marks[at]), weight),
        };
        added(part.terms.iter().map(term))
    };
    let mut sentences = vec![format!("So {}.", joined(parts.iter().map(with_digits), " = "))];
    // The part that sets the tightest bound on the sum at one end.
    let tightest = |end: End| {
        let bounds = parts.iter().filter_map(|part| Some((part, part.bound(view.marks, end)?)));
        let sign = if end == End::Least { -1 } else { 1 };
        let key = |(part, addends): &(&Sum, Vec<i32>)| {
            (sign * addends.iter().sum::<i32>(), part.terms.len())
        };
        let (part, addends) = bounds.min_by_key(key)?;
        let words = format!("{} is {} {}", with_digits(part), at_end(end), worked_out(&addends));
        Some(Bound { part: with_digits(part), value: addends.iter().sum(), words })
    };
    let range = match totals.len() {
        4.. if most - least + 1 == totals.len() as i32 => format!("from {least} to {most}"),
        _ => or(totals),
    };
    let is_settled =
        parts.iter().any(|part| part.terms.iter().all(|it| view.open >> it.0 & 1 == 0));
    sentences.push(match (tightest(End::Least), tightest(End::Most)) {
        _ if is_settled => format!("So each part makes {range}."),
        (Some(low), Some(high)) if (high.value - low.value + 1) as usize == totals.len() => {
            if low.part == high.part {
                format!("From its candidates, {} is {range}.", low.part)
            } else {
                format!("As {} and {}, that sum is {range}.", low.words, high.words)
            }
        }
        _ => format!("For every part to make it from its candidates, that sum must be {range}."),
    });
    for part in parts {
        let placed = part.total - remainder(view, part).0;
        let target = least - placed..=most - placed;
        let cells = slot_set(part.terms.iter().map(|term| term.0)) & view.open;
        if cells.count_ones() < 2 {
            continue;
        }
        let (reasons, left) = limits(view, part, &target);
        sentences.extend(reasons);
        let mut rest = view.unexplained(&left);
        rest.retain(|&(at, _)| cells >> at & 1 == 1);
        let totals: Vec<i32> = totals.iter().map(|total| total - placed).collect();
        sentences.extend(gaps(view, part, &totals, &rest));
    }
    sentences.join(" ")
}
