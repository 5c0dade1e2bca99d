//! Lists of digits, sums and equations, in words.

use std::fmt::Display;

use crate::Cell;
use crate::explain::wording::phrases::{clauses, grouped};
use crate::list::{and, joined, or};
use crate::logic::variant::clue::Clue;
use crate::logic::variant::masks::{Digits, highest, is_single, lowest, span, values};
use crate::logic::variant::sum::Sum;

pub(super) fn capital(text: &str) -> String {
    // A cell's name keeps its small letter.
    match text.as_bytes() {
        [first, second, ..] if !second.is_ascii_digit() => {
            format!("{}{}", first.to_ascii_uppercase() as char, &text[1..])
        }
        _ => text.to_owned(),
    }
}

/// "1, 2 or 5", with `list` to join them.
pub(super) fn digit_list(digits: Digits, list: fn(Vec<i32>) -> String) -> String {
    list(values(digits).collect())
}

/// "1, 2 or 5", or "from 2 to 7" for a long run.
pub(super) fn choice(digits: Digits) -> String {
    if digits.count_ones() > 3 && digits == span(lowest(digits), highest(digits)) {
        return format!("from {} to {}", lowest(digits), highest(digits));
    }
    digit_list(digits, or)
}

/// "1 + 2 + 5".
pub(super) fn added<T: Display>(addends: impl IntoIterator<Item = T>) -> String {
    joined(addends, " + ")
}

/// "1 + 2 + 5 = 8", or just the number if there is one.
pub(super) fn worked_out(addends: &[i32]) -> String {
    match addends {
        [] | [_] => addends.iter().sum::<i32>().to_string(),
        _ => format!("{} = {}", added(addends), addends.iter().sum::<i32>()),
    }
}

/// "r1c1 and r1c2 are each 7 or 9, and r1c3 cannot be 5". Each cell comes with the digits that it
/// keeps and those that it loses, and the shorter list is given.
pub(super) fn changes(cells: impl IntoIterator<Item = (Cell, Digits, Digits)>) -> String {
    describe(cells, ["cannot be", "cannot be"])
}

/// As [`changes`], but with "is not", for what is only supposed.
pub(super) fn supposed(cells: impl IntoIterator<Item = (Cell, Digits, Digits)>) -> String {
    describe(cells, ["is not", "are not"])
}

/// `denials` are the verbs for one cell and for several that lose digits.
fn describe(cells: impl IntoIterator<Item = (Cell, Digits, Digits)>, denials: [&str; 2]) -> String {
    let groups = grouped(cells.into_iter().map(|(cell, left, lost)| {
        let is_kept = is_single(left) || lost == 0 || left.count_ones() <= lost.count_ones();
        ((is_kept, if is_kept { left } else { lost }), cell)
    }));
    let clause = |((is_kept, digits), cells): ((bool, Digits), Vec<Cell>)| match cells.len() {
        count if !is_kept => {
            format!("{} {} {}", and(cells), denials[usize::from(count > 1)], digit_list(digits, or))
        }
        1 => format!("{} is {}", and(cells), choice(digits)),
        _ => format!("{} are each {}", and(cells), choice(digits)),
    };
    clauses(groups.into_iter().map(clause).collect(), "and")
}

/// "r1c1", or "2 × r1c1".
pub(super) fn weighted(name: impl Display, weight: i32) -> String {
    if weight == 1 { name.to_string() } else { format!("{weight} × {name}") }
}

/// "r1c1 = r1c2 + 4 + r1c4", with the digits of the cells that are not `open`.
pub(super) fn equation(clue: &Clue, sum: &Sum, marks: &[Digits], open: u64) -> String {
    let side = |sign: i32| {
        let term = |&(at, weight): &(usize, i32)| match open >> at & 1 {
            1 => weighted(clue.names[at], sign * weight),
            _ => weighted(lowest(marks[at]), sign * weight),
        };
        let mut terms: Vec<String> =
            sum.terms.iter().filter(|it| it.1 * sign > 0).map(term).collect();
        if sum.total * sign < 0 || terms.is_empty() {
            terms.push((-sum.total * sign).to_string());
        }
        added(terms)
    };
    format!("{} = {}", side(1), side(-1))
}
