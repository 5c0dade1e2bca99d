//! Clues that are solved by listing cases: combinations, sandwiches, X-sums, and the ends of lines.

use super::combinations::{cases_to_list, list_combinations};
use super::equal_parts::equal_parts;
use super::names::statement;
use super::numbers::{added, capital, choice, digit_list};
use super::view::{MOST_LISTED, View};
use crate::explain::wording::phrases::{clauses, grouped};
use crate::list::{and, joined, or};
use crate::logic::bitsets::bits;
use crate::logic::variant::clue::{Case, Way};
use crate::logic::variant::fill::with;
use crate::logic::variant::masks::{Digits, only, slots, span, union, values};
use crate::logic::variant::skyline::visible_counts;
use crate::rules::Rule;
use crate::sort::StableSort;

/// The most stretches of a line, or groups of ends, that are listed.
const MOST_PLACES: usize = 6;

/// What a clue with cases, or one that is not made of pairs or of one sum, rules out in its cells.
pub(super) fn narrowing(view: &View<'_>) -> String {
    let clue = view.clue;
    let (opening, outcome) = (capital(&statement(view)), view.outcome());
    let is_by_total = clue.cases.first().is_some_and(|case| matches!(case.way, Way::Total(_)));
    let (cases, left) = cases_to_list(view, |_, left| match is_by_total {
        true => clue.glance(view.marks).is_some_and(|left| view.unexplained(&left).is_empty()),
        false => view.unexplained(left).is_empty(),
    });
    let rest = view.unexplained(&left);
    let listed = match (cases.first().map(|case| case.way), clue.rule()) {
        (_, Some(&Rule::Skyscraper(_, seen))) => {
            return format!("{opening}. {} So {outcome}.", skyline(view, seen, &rest));
        }
        (_, Some(Rule::Quadruple { .. })) => {
            return format!("{opening}. {} So {outcome}.", quadruple(view, &rest));
        }
        (Some(Way::Total(_)), _) => {
            let total =
                |case: &&Case| if let Way::Total(total) = case.way { Some(total) } else { None };
            let totals: Vec<i32> = cases.iter().filter_map(total).collect();
            return format!(
                "{opening}. {} So {outcome}.",
                equal_parts(view, &cases[0].sums, &totals)
            );
        }
        (Some(Way::Only), _) if rest.is_empty() => return format!("{opening}, so {outcome}."),
        (Some(Way::Digits(_)), _) => list_combinations(view, &cases).map(|ways| ways.of("they")),
        (Some(Way::Ends(_)), _) => Some(ends(view, &cases)),
        (Some(Way::Stretch { .. }), Some(Rule::Sandwich(..))) => Some(sandwich(view, &cases)),
        (Some(Way::Stretch { .. }), _) => Some(x_sum(&cases)),
        (Some(Way::Only) | None, _) => None,
    };
    let fillings = (!rest.is_empty() && !clue.is_house()).then(|| view.fillings()).flatten();
    let reasons: Vec<String> = match (fillings, listed) {
        (Some(fillings), _) => vec![format!("{fillings}.")],
        (None, Some(listed)) => [vec![format!("{listed}.")], view.refutations(&rest)].concat(),
        (None, None) => view.refutations(&view.unexplained(view.marks)),
    };
    format!("{opening}. {} So {outcome}.", reasons.join(" "))
}

/// The digits that the two ends of a line can hold together.
fn ends(view: &View<'_>, cases: &[&Case]) -> String {
    let Some([first, .., last]) = view.clue.rule().and_then(Rule::line) else {
        return String::new();
    };
    let mut partners = vec![0; view.clue.size as usize + 1];
    for case in cases {
        if let Way::Ends([one, other]) = case.way {
            partners[one as usize] |= only(other);
        }
    }
    let mut groups: Vec<(Digits, Digits)> = Vec::new();
    for (digit, &others) in (0..).zip(&partners).filter(|it| *it.1 != 0) {
        match groups.iter_mut().find(|group| group.1 == others) {
            Some(group) => group.0 |= only(digit),
            None => groups.push((only(digit), others)),
        }
    }
    if groups.len() > MOST_PLACES {
        let gaps = cases.iter().filter_map(|case| match case.way {
            Way::Ends([one, other]) => Some((one.min(other), one.max(other))),
            _ => None,
        });
        let (lows, highs): (Vec<i32>, Vec<i32>) = gaps.clone().unzip();
        let [lows, highs] = [lows, highs].map(|ends| choice(union(ends.into_iter().map(only))));
        let gap = gaps.map(|(low, high)| high - low).min().unwrap_or(0);
        return format!(
            "To leave room for the other cells, the ends are at least {gap} apart: the lower is \
             {lows}, and the higher {highs}"
        );
    }
    let pair = |&(one, other): &(Digits, Digits)| {
        format!("{} with {}", digit_list(one, or), digit_list(other, or))
    };
    let pairs = joined(groups.iter().map(pair), "; ");
    format!("To leave room for the other cells, {first} and {last} can only be {pairs}")
}

/// The stretches of the cases in order, each with its sets of digits.
fn stretches(cases: &[&Case]) -> Vec<((usize, usize), Vec<Digits>)> {
    let mut all = grouped(cases.iter().filter_map(|case| match case.way {
        Way::Stretch { from, to, digits } => Some(((from, to), digits)),
        _ => None,
    }));
    all.stable_sort_by_key(|stretch| stretch.0);
    all
}

/// "2 + 8 or 3 + 7", unless the sets are many or not settled.
fn sums_of(sets: &[Digits], first: Option<i32>) -> Option<String> {
    let sum = |&set: &Digits| added(first.into_iter().chain(values(set)));
    (sets.len() <= MOST_LISTED && !sets.contains(&0)).then(|| or(sets.iter().map(sum)))
}

fn sandwich(view: &View<'_>, cases: &[&Case]) -> String {
    let (names, size) = (&view.clue.names, view.clue.size);
    let stretches = stretches(cases);
    let mut sets: Vec<Digits> = stretches.iter().flat_map(|it| it.1.iter().copied()).collect();
    sets.stable_sort_by_key(|set| (set.count_ones(), !set.reverse_bits()));
    sets.dedup();
    let crusts = |&(from, to): &(usize, usize)| format!("{} and {}", names[from - 1], names[to]);
    let lengths = union(stretches.iter().map(|((from, to), _)| 1 << (to - from)));
    let is_alike = stretches.iter().all(|it| it.1.len() == sets.len());
    let filling = match (lengths, sums_of(&sets, None)) {
        (1, _) => "So it is empty".to_owned(),
        (2, _) => "With the candidates there, that can only be one cell".to_owned(),
        (_, Some(sums)) if is_alike || stretches.len() > MOST_PLACES => {
            format!("With the candidates there, that can only be {sums}")
        }
        (_, _) if stretches.len() > MOST_PLACES => {
            format!("That takes {} cells", or(bits(lengths)))
        }
        _ => {
            let way = |(ends, sets): &(_, Vec<Digits>)| match sums_of(sets, None) {
                Some(sums) => format!("in {}, around {sums}", crusts(ends)),
                None => format!("in {}", crusts(ends)),
            };
            let ways = joined(stretches.iter().map(way), "; or ");
            return format!("With the candidates there, 1 and {size} can only be {ways}");
        }
    };
    if stretches.len() <= MOST_PLACES {
        let places =
            clauses(stretches.iter().map(|it| format!("in {}", crusts(&it.0))).collect(), "or");
        return format!("{filling}, with 1 and {size} {places}");
    }
    let apart = or(bits(lengths).map(|length| length + 1));
    let places = |digit| {
        and((0..names.len()).filter(|&at| view.marks[at] & only(digit) != 0).map(|at| names[at]))
    };
    format!(
        "{filling}, so 1 and {size} are {apart} apart. Compare the places of 1 ({}) with those of {size} ({})",
        places(1),
        places(size)
    )
}

fn x_sum(cases: &[&Case]) -> String {
    let way =
        |((_, to), sets): &((usize, usize), Vec<Digits>)| match sums_of(sets, Some(*to as i32))
            .filter(|_| sets.len() <= MOST_LISTED / 2)
        {
            Some(sums) => format!("{to} ({sums})"),
            None => to.to_string(),
        };
    format!("With the candidates there, it can only be {}", or(stretches(cases).iter().map(way)))
}

/// `rest` are the candidates that the plain limits of a skyscraper clue leave.
fn skyline(view: &View<'_>, seen: u16, rest: &[(usize, Digits)]) -> String {
    let (names, size, seen) = (&view.clue.names, view.clue.size, i32::from(seen));
    let mut sentences = Vec::new();
    if seen == 1 && view.lost[0] != 0 {
        sentences.push("The tallest stands first.".to_owned());
    } else if rest.len() < view.unexplained(view.marks).len()
        || rest.iter().any(|&(at, it)| it != view.lost[at])
    {
        sentences.push(format!(
            "To leave room for the taller ones, {} is at most {}, and each later cell at most one more.",
            names[0],
            size - seen + 1
        ));
    }
    for &(at, digits) in rest {
        let counts = |digit| visible_counts(&with(view.marks, at, only(digit)));
        let too_few = union(values(digits).filter(|&it| counts(it) >> seen == 0).map(only));
        let too_many =
            union(values(digits).filter(|&it| counts(it) & span(1, seen + 1) == 0).map(only))
                & !too_few;
        let groups = [
            (too_few, "fewer"),
            (too_many, "more"),
            (digits & !too_few & !too_many, "more or fewer"),
        ];
        sentences.extend(groups.iter().filter(|group| group.0 != 0).map(|&(digits, word)| {
            format!("With {} in {}, {word} would be seen.", digit_list(digits, or), names[at])
        }));
    }
    sentences.join(" ")
}

fn quadruple(view: &View<'_>, rest: &[(usize, Digits)]) -> String {
    let placed = |digit| {
        (0..view.marks.len())
            .filter(|&at| view.open >> at & 1 == 0 && view.marks[at] == digit)
            .count()
    };
    let needs = view.clue.needs.iter().filter(|need| need.house.is_none());
    let missing: Vec<Digits> =
        needs.flat_map(|it| vec![it.digit; it.times.saturating_sub(placed(it.digit))]).collect();
    let wanted = union(missing.iter().copied());
    let fills_all = missing.len() == view.open.count_ones() as usize;
    if fills_all && rest.iter().all(|it| it.1 & wanted == 0) {
        return "Those leave no room for another digit.".to_owned();
    }
    let places = |digit| {
        let places = slots(view.open).filter(|&at| view.marks[at] & only(digit) != 0);
        format!("{digit} fits only in {}", and(places.map(|at| view.clue.names[at])))
    };
    format!("Of those, {}.", joined(values(wanted).map(places), "; "))
}
