//! The cases of a clue that are worth listing, and its sets of digits in words.

use super::numbers::{added, capital, digit_list};
use super::view::{MOST_LISTED, View};
use crate::list::{and, or};
use crate::logic::variant::clue::{Case, Way};
use crate::logic::variant::masks::{Digits, Marks, highest, lowest, union, values};
use crate::rules::Rule;

/// The cases to list, and what they leave of the marks. They are those that pass a glance, if that
/// `is_enough`, since a reader can check that. Otherwise they are those that can be filled.
pub(super) fn cases_to_list<'a>(
    view: &View<'a>,
    is_enough: impl Fn(&[&Case], &Marks) -> bool,
) -> (Vec<&'a Case>, Marks) {
    let leave = |cases: &[&Case]| -> Marks {
        let in_cell = |at: usize| view.marks[at] & union(cases.iter().map(|case| case.allowed[at]));
        (0..view.marks.len()).map(in_cell).collect()
    };
    let clue = view.clue;
    let glanced: Vec<&Case> =
        clue.cases.iter().filter(|it| clue.glance_at(it, view.marks).is_some()).collect();
    let left = leave(&glanced);
    if is_enough(&glanced, &left) {
        return (glanced, left);
    }
    let possible = clue.possible_cases(view.marks);
    let left = leave(&possible);
    (possible, left)
}

/// The sets of digits that a clue can hold.
pub(super) struct Ways {
    /// Why there are no others, if the clue alone would allow more.
    condition: String,
    list: String,
}

impl Ways {
    /// "That can only be 1 + 8 or 2 + 7".
    pub fn of(&self, subject: &str) -> String {
        capital(&format!("{}{subject} can only be {}", self.condition, self.list))
    }
}

/// The cases, if they are a few sets of digits.
pub(super) fn list_combinations(view: &View<'_>, cases: &[&Case]) -> Option<Ways> {
    let is_run = matches!(view.clue.rule(), Some(Rule::Renban(_)));
    let written = |case: &&Case| match case.way {
        Way::Digits(digits) if is_run => Some(format!("{} to {}", lowest(digits), highest(digits))),
        Way::Digits(digits) => Some(added(values(digits & !view.placed()))),
        _ => None,
    };
    let ways: Vec<String> = cases.iter().map(written).collect::<Option<_>>()?;
    let keeps_placed = |case: &&Case| case.required & view.placed() == view.placed();
    let is_narrowed = cases.len() < view.clue.cases.iter().filter(keeps_placed).count();
    let condition = match is_narrowed {
        true => "with the candidates there, ".to_owned(),
        false if is_run && view.placed() != 0 => {
            format!("with the {} there, ", digit_list(view.placed(), and))
        }
        false => String::new(),
    };
    (1..=MOST_LISTED).contains(&ways.len()).then(|| Ways { condition, list: or(ways) })
}

/// A clue's combinations if they are few, and what they leave.
pub(super) fn combinations(view: &View<'_>) -> Option<(Ways, Marks)> {
    let (cases, left) = cases_to_list(view, |_, left| view.unexplained(left).is_empty());
    Some((list_combinations(view, &cases)?, left))
}

/// The same, if each combination has all of `digits`.
pub(super) fn combinations_with(view: &View<'_>, digits: Digits) -> Option<Ways> {
    let all_have = |cases: &[&Case]| cases.iter().all(|case| case.required & digits == digits);
    let (cases, _) = cases_to_list(view, |cases, _| all_have(cases));
    list_combinations(view, &cases).filter(|_| all_have(&cases))
}
