//! The arithmetic of cages, arrows, little killers and sums over houses.

use std::ops::RangeInclusive;

use super::combinations::{Ways, combinations};
use super::house_sums;
use super::names::clue_name;
use super::numbers::{added, capital, digit_list, equation, weighted, worked_out};
use super::view::View;
use crate::Cell;
use crate::explain::wording::phrases::clauses;
use crate::list::{and, or};
use crate::logic::variant::clue::Source;
use crate::logic::variant::fill::with;
use crate::logic::variant::masks::{Digits, Marks, each, lowest, span, union, values};
use crate::logic::variant::sum::{End, Sum};
use crate::rules::Rule;
use crate::sort::StableSort;

/// The most cells whose candidates are written out beside them.
const MOST_SHOWN: usize = 3;

/// What the open cells must add up to, and the digits of the filled ones, each times its weight.
pub(super) fn remainder(view: &View<'_>, sum: &Sum) -> (i32, Vec<i32>) {
    let filled = sum.terms.iter().filter(|term| view.open >> term.0 & 1 == 0);
    let placed: Vec<i32> = filled.map(|&(at, weight)| weight * lowest(view.marks[at])).collect();
    (sum.total - placed.iter().sum::<i32>(), placed)
}

/// Where the sum comes from, without what it leaves for the open cells.
fn origin(view: &View<'_>, sum: &Sum) -> String {
    let name = clue_name(view.clue);
    let (_, placed) = remainder(view, sum);
    capital(&match &view.clue.source {
        Source::Houses(tally) => house_sums::totals(tally, sum),
        _ if placed.is_empty() || sum.terms.iter().any(|term| term.1 < 0) => {
            format!("by {name}, {}", equation(view.clue, sum, view.marks, view.open))
        }
        _ => format!("{name} has {} so far", worked_out(&placed)),
    })
}

/// Where the sum comes from, and what it leaves for the open cells.
pub(super) fn opening(view: &View<'_>, sum: &Sum) -> String {
    let origin = origin(view, sum);
    let (total, placed) = remainder(view, sum);
    match &view.clue.source {
        Source::Houses(tally) => format!("{origin}, so {}", house_sums::leftover(view, tally, sum)),
        _ if placed.is_empty() || sum.terms.iter().any(|term| term.1 < 0) => origin,
        _ => format!("{origin}, which leaves {total} for {}", and(view.names(view.open))),
    }
}

/// The `opening` of a clue and its `ways`. A whole cage needs only its name.
pub(super) fn with_ways(view: &View<'_>, opening: &str, ways: &Ways) -> String {
    match view.clue.rule() {
        Some(Rule::Cage { .. }) if view.placed() == 0 => ways.of(&clue_name(view.clue)),
        Some(Rule::Renban(_)) => format!("{opening}. {}", ways.of("they")),
        _ => format!("{opening}. {}", ways.of("that")),
    }
}

/// What a clue that is one equation rules out in its cells.
pub(super) fn narrowing(view: &View<'_>, sum: &Sum) -> String {
    let (total, _) = remainder(view, sum);
    let open: Vec<_> = sum.terms.iter().filter(|term| view.open >> term.0 & 1 == 1).collect();
    if let [&(at, weight)] = open[..] {
        let result = match &view.clue.source {
            Source::Houses(tally) => house_sums::lone_cell(view, tally, sum),
            _ => format!("{} is {}", view.clue.names[at], total / weight),
        };
        return format!("{}, so {result}.", origin(view, sum));
    }
    let (opening, outcome) = (opening(view, sum), view.outcome());
    let ways = combinations(view).map(|(ways, left)| (ways, view.unexplained(&left)));
    if let Some((ways, _)) = ways.as_ref().filter(|(_, rest)| rest.is_empty()) {
        return format!("{}, so {outcome}.", with_ways(view, &opening, ways));
    }
    let (limits, left) = limits(view, sum, &(total..=total));
    let rest = view.unexplained(&left);
    if rest.is_empty() {
        return format!("{opening}. {}{}", limits.join(" "), view.settlement());
    }
    if let Some(fillings) = view.fillings() {
        return format!("{opening}. {fillings}. So {outcome}.");
    }
    let count = |rest: &[(usize, Digits)]| rest.iter().map(|it| it.1.count_ones()).sum::<u32>();
    match ways.filter(|(_, unlisted)| count(unlisted) < count(&rest)) {
        Some((ways, rest)) => {
            let gaps = gaps(view, sum, &[total], &rest).join(" ");
            format!("{}. {gaps} So {outcome}.", with_ways(view, &opening, &ways))
        }
        None => {
            let reasons = [limits, gaps(view, sum, &[total], &rest)].concat().join(" ");
            format!("{opening}. {reasons} So {outcome}.")
        }
    }
}

/// The open terms of `sum` that have this sign, but for `skipped`, with their weights made positive.
fn side(view: &View<'_>, sum: &Sum, sign: i32, skipped: Option<usize>) -> Sum {
    let is_wanted = |&&(at, weight): &&(usize, i32)| {
        weight * sign > 0 && view.open >> at & 1 == 1 && Some(at) != skipped
    };
    let terms = sum.terms.iter().filter(is_wanted).map(|&(at, weight)| (at, sign * weight));
    Sum::new(terms, 0, &view.clue.peers)
}

fn expression(view: &View<'_>, side: &Sum) -> String {
    added(side.terms.iter().map(|&(at, weight)| weighted(view.clue.names[at], weight)))
}

pub(super) fn at_end(end: End) -> &'static str {
    if end == End::Least { "at least" } else { "at most" }
}

/// One sentence about bounds, which may serve several cells.
#[derive(PartialEq)]
struct Limit {
    end: End,
    digit: i32,
    /// The other cells on the same side of the equation, at their opposite end.
    beside: Vec<i32>,
    /// The sentence's part about the other side.
    across: Option<String>,
}

/// Sentences that put bounds on the cells that lose digits, and what those bounds leave.
pub(super) fn limits(
    view: &View<'_>,
    sum: &Sum,
    target: &RangeInclusive<i32>,
) -> (Vec<String>, Marks) {
    let mut left = Marks::from_slice(view.marks);
    let mut limits: Vec<(Limit, String, Vec<Cell>)> = Vec::new();
    for (sign, end) in [(1, End::Most), (-1, End::Least), (1, End::Least), (-1, End::Most)] {
        for &(at, weight) in sum.terms.iter().filter(|it| view.lost[it.0] != 0 && it.1 * sign > 0) {
            let (same, other) = (side(view, sum, sign, Some(at)), side(view, sum, -sign, None));
            let bounds = (same.bound(view.marks, end.opposite()), other.bound(view.marks, end));
            let (Some(beside), Some(across)) = bounds else { continue };
            let total =
                if (end == End::Most) == (sign > 0) { *target.end() } else { *target.start() };
            let room = sign * total + across.iter().sum::<i32>() - beside.iter().sum::<i32>();
            let step = weight.abs();
            let (digit, allowed) = match end {
                End::Most => (room.div_euclid(step), span(1, room.div_euclid(step))),
                End::Least => {
                    let digit = (room + step - 1).div_euclid(step);
                    (digit, span(digit, view.clue.size))
                }
            };
            if view.lost[at] & !allowed == 0 {
                continue;
            }
            left[at] &= allowed;
            let across = match across[..] {
                [] => None,
                _ => Some(format!(
                    "{} is {} {}",
                    expression(view, &other),
                    at_end(end),
                    worked_out(&across)
                )),
            };
            let limit = Limit { end, digit, beside, across };
            match limits.iter_mut().find(|known| known.0 == limit) {
                Some(known) => known.2.push(view.clue.names[at]),
                None => limits.push((limit, expression(view, &same), vec![view.clue.names[at]])),
            }
        }
    }
    (
        limits
            .chunk_by(|a, b| (a.0.end, &a.0.across) == (b.0.end, &b.0.across))
            .map(limit_sentence)
            .collect(),
        left,
    )
}

/// Limits at one end that rest on the same fact about the other side. Each comes with the cells
/// beside its first cell, and with all its cells.
fn limit_sentence(limits: &[(Limit, String, Vec<Cell>)]) -> String {
    let clause = |(limit, others, cells): &(Limit, String, Vec<Cell>)| {
        let (verb, others) =
            if cells.len() == 1 { ("is", &others[..]) } else { ("are each", "the rest") };
        let bound = format!("{} {verb} {} {}", and(cells), at_end(limit.end), limit.digit);
        match &limit.beside[..] {
            [] => bound,
            beside => {
                let others = if beside.len() > MOST_SHOWN { "the rest" } else { others };
                format!(
                    "{bound} ({others} being {} {})",
                    at_end(limit.end.opposite()),
                    worked_out(beside)
                )
            }
        }
    };
    let bounds = clauses(limits.iter().map(clause).collect(), "and");
    match &limits[0].0.across {
        Some(across) => format!("{across}, so {bounds}."),
        None => format!("Then {bounds}."),
    }
}

/// For each of these candidates, why the other cells cannot make up any of `totals` with it.
pub(super) fn gaps(
    view: &View<'_>,
    sum: &Sum,
    totals: &[i32],
    rest: &[(usize, Digits)],
) -> Vec<String> {
    let needs = union(view.clue.needs.iter().map(|need| need.digit));
    let sentence = |&(at, digits): &(usize, Digits)| {
        let weight = sum.terms.iter().find(|term| term.0 == at)?.1;
        let is_other = |term: &&(usize, i32)| term.0 != at && view.open >> term.0 & 1 == 1;
        let others: Vec<(usize, i32)> = sum.terms.iter().filter(is_other).copied().collect();
        let start = format!("With {} in {}", digit_list(digits, or), view.clue.names[at]);
        let beyond = |digit| beyond_reach(view, sum, &with(view.marks, at, digit));
        if others.len() > MOST_SHOWN
            && totals.len() == 1
            && let Some(all) = each(digits).map(beyond).collect::<Option<Vec<_>>>()
            && all.iter().all(|it| it.0.signum() == all[0].0.signum())
        {
            let (_, nearest) = all.into_iter().min_by_key(|it| it.0.abs())?;
            return Some(format!("{start}, {nearest}."));
        }
        let sign = if others.iter().all(|term| term.1 < 0) { -1 } else { 1 };
        let name = |at: usize| match others.len() {
            ..=MOST_SHOWN => view.with_marks(at),
            _ => view.clue.names[at].to_string(),
        };
        let part = |wanted: i32| {
            let terms = others.iter().filter(move |term| term.1 * wanted > 0);
            terms.map(move |&(at, weight)| weighted(name(at), weight * wanted))
        };
        let mut expression = added(part(sign));
        expression.extend(part(-sign).map(|term| format!(" - {term}")));
        let left = |digit: i32| totals.iter().map(move |total| total - weight * digit);
        let wanted: Vec<i32> = values(digits).flat_map(left).collect();
        let condition = match reachable(view, &others).iter().any(|it| wanted.contains(it)) {
            false => String::new(),
            true if needs != 0 => {
                format!(", with {} in the clue and no repeat", digit_list(needs, and))
            }
            true => " without a repeat".to_owned(),
        };
        let amount = match totals {
            [_] => or(wanted.iter().map(|total| sign * total)),
            _ => "up the rest".to_owned(),
        };
        Some(format!("{start}, {expression} cannot make {amount}{condition}."))
    };
    rest.iter().filter_map(sentence).collect()
}

/// What `terms` can add up to if digits may repeat.
fn reachable(view: &View<'_>, terms: &[(usize, i32)]) -> Vec<i32> {
    terms.iter().fold(vec![0], |sums, &(at, weight)| {
        let more = |sum| values(view.marks[at]).map(move |digit| sum + weight * digit);
        let mut sums: Vec<i32> = sums.into_iter().flat_map(more).collect();
        sums.stable_sort();
        sums.dedup();
        sums
    })
}

/// "r1c1 + r1c2 + r1c3 would be at least 2 + 3 + 4 = 9", if that shows that `marks` cannot make the sum.
pub(super) fn out_of_reach(view: &View<'_>, sum: &Sum, marks: &[Digits]) -> Option<String> {
    beyond_reach(view, sum, marks).map(|(_, words)| words)
}

/// The same, with how far the bound is from the total.
fn beyond_reach(view: &View<'_>, sum: &Sum, marks: &[Digits]) -> Option<(i32, String)> {
    let (total, _) = remainder(view, sum);
    let [added, taken] = [1, -1].map(|sign| side(view, sum, sign, None));
    [End::Least, End::Most].into_iter().find_map(|end| {
        let (one, other) = (added.bound(marks, end)?, taken.bound(marks, end.opposite())?);
        let excess = one.iter().sum::<i32>() - other.iter().sum::<i32>() - total;
        let claim = |side, end, addends: &[i32]| {
            let words = format!(
                "{} would be {} {}",
                expression(view, side),
                at_end(end),
                worked_out(addends)
            );
            (!addends.is_empty()).then_some(words)
        };
        let claims =
            claim(&added, end, &one).into_iter().chain(claim(&taken, end.opposite(), &other));
        (if end == End::Least { excess > 0 } else { excess < 0 }).then(|| (excess, and(claims)))
    })
}
