//! The arithmetic of innies, outies and other sums over whole houses.

use super::names::rule_name;
use super::numbers::{added, equation, weighted, worked_out};
use super::view::View;
use crate::explain::wording::phrases::houses;
use crate::list::and;
use crate::logic::variant::clue::Tally;
use crate::logic::variant::sum::Sum;

/// "box 7 adds up to 45 and its cages to 12 + 30 = 42".
pub(super) fn totals(tally: &Tally, sum: &Sum) -> String {
    let (verb, its, it) =
        if tally.houses.len() == 1 { ("adds", "its", "it") } else { ("add", "their", "them") };
    let inside: Vec<i32> = tally.placed.iter().copied().filter(|&it| it > 0).collect();
    let outside: Vec<i32> = tally.placed.iter().filter(|&&it| it < 0).map(|it| -it).collect();
    let sticks_out =
        tally.is_of_outies || !outside.is_empty() || sum.terms.iter().any(|it| it.1 < 0);
    let (fixed, balanced): (Vec<_>, Vec<_>) = tally.others.iter().partition(|other| other.1 > 0);

    let mut parts = vec![format!("{} {verb} up to {}", houses(&tally.houses), tally.total)];
    if !tally.cages.is_empty() {
        let cages = match (tally.cages.len() == 1, sticks_out) {
            (true, false) => format!("{its} cage"),
            (false, false) => format!("{its} cages"),
            (true, true) => format!("the cage that reaches into {it}"),
            (false, true) => format!("the cages that reach into {it}"),
        };
        parts.push(format!("{cages} to {}", worked_out(&tally.cages)));
    }
    parts.extend(fixed.iter().map(|(rule, total)| format!("{} to {total}", rule_name(rule))));
    if !inside.is_empty() {
        let other = if parts.len() > 1 { "other" } else { "placed" };
        parts.push(format!("{its} {other} digits to {}", worked_out(&inside)));
    }
    let mut text = and(parts);
    if !outside.is_empty() {
        text += &format!(
            ". Of that, {} is already placed outside {it}{}",
            worked_out(&outside),
            if tally.others.is_empty() { "" } else { " or counted twice" }
        );
    }
    if !balanced.is_empty() {
        let names = and(balanced.iter().map(|other| rule_name(&other.0)));
        text += &format!(". On {names}, one side can stand in for the other");
    }
    text
}

/// What the totals leave for the open cells: "r9c3 + r9c4 = 45 - 37 = 8".
pub(super) fn leftover(view: &View<'_>, tally: &Tally, sum: &Sum) -> String {
    if sum.terms.iter().all(|&(_, weight)| weight > 0) {
        let cells = sum.terms.iter().map(|&(at, weight)| weighted(view.clue.names[at], weight));
        return format!("{} = {}", added(cells), subtraction(tally, tally.is_of_outies));
    }
    // With cells on both sides, the number stands on the side where it is positive.
    let equation = equation(view.clue, sum, view.marks, view.open);
    let working = subtraction(tally, sum.total < 0);
    if working.contains('=') { format!("{equation}, as {working}") } else { equation }
}

/// The same for one cell: "r9c3 is 45 - 42 = 3".
pub(super) fn lone_cell(view: &View<'_>, tally: &Tally, sum: &Sum) -> String {
    let (at, weight) = sum.terms[0];
    let cell = view.clue.names[at];
    if weight == 1 {
        format!("{cell} is {}", subtraction(tally, tally.is_of_outies))
    } else {
        format!("{}, and {cell} is {}", leftover(view, tally, sum), sum.total / weight)
    }
}

/// The total of the houses less what is known of them, as in "45 - 32 - 6 = 7", or the reverse. The
/// numbers are those that [`totals`] gives.
fn subtraction(tally: &Tally, is_reversed: bool) -> String {
    let inside: i32 = tally.placed.iter().filter(|&&digit| digit > 0).sum();
    let outside: i32 = tally.placed.iter().filter(|&&digit| digit < 0).sum();
    let mut terms = vec![tally.total, -tally.cages.iter().sum::<i32>()];
    terms.extend(tally.others.iter().map(|(_, total)| -total));
    terms.extend([-inside, -outside]);
    if is_reversed {
        terms.iter_mut().for_each(|term| *term = -*term);
    }
    let result: i32 = terms.iter().sum();
    terms.retain(|&term| term != 0);
    if terms.len() == 1 {
        return result.to_string();
    }
    let mut text = added(terms.iter().filter(|&&term| term > 0));
    for term in terms.iter().filter(|&&term| term < 0) {
        text += &format!(" - {}", -term);
    }
    format!("{text} = {result}")
}
