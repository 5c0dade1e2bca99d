//! Steps that use the rules of variants.

mod cases;
mod combinations;
mod equal_parts;
mod house_sums;
mod names;
mod numbers;
mod pairs;
mod patterns;
mod proofs;
mod sums;
mod view;

use self::names::statement;
use self::numbers::{capital, digit_list};
pub(super) use self::proofs::{prove, statements};
use self::view::View;
use super::phrases::{clauses, houses, outcome};
use crate::Cell;
use crate::list::{and, or};
use crate::logic::variant::argument::{Argument, Ground, Reading};
use crate::logic::variant::clue::{Clue, Source, Way};
use crate::logic::variant::fill::without;
use crate::logic::variant::masks::{Digits, each, slots, union};
use crate::logic::{Sighting, Step, Technique};
use crate::rules::Rule;

pub(super) fn text(step: &Step) -> String {
    match step.argument.as_deref() {
        Some(Argument::Clue(reading)) => match (View::of_step(reading, step), step.placements()) {
            // The first edition's cages also place a digit that is its cell's last candidate.
            (view, [placed])
                if view.open.count_ones() > 1 && view.lost.iter().all(|&it| it == 0) =>
            {
                format!("The only digit that fits in {} is {}.", placed.cell, placed.digit)
            }
            (view, _) => narrowing(&view),
        },
        Some(Argument::Holds(reading, holdings)) => holding(reading, holdings, step),
        Some(Argument::Places(grounds)) => patterns::places(grounds, step),
        Some(Argument::Blocked(share, other)) => patterns::blocked(share, other, step),
        Some(Argument::Count(digits, shares)) => patterns::count(*digits, shares, step),
        Some(Argument::Leftovers(sides)) => patterns::leftovers(sides, step),
        Some(Argument::Chain(lines, ends)) => proofs::chain(lines, ends, step),
        Some(Argument::Refutations(proofs)) => proofs::refutations(proofs, step),
        None => without_argument(step),
    }
}

/// The name of the clue that a step reads, or the houses that it adds up.
pub(in crate::explain) fn clue_to_look_at(step: &Step) -> Option<String> {
    let (Argument::Clue(reading) | Argument::Holds(reading, _)) = step.argument.as_deref()? else {
        return None;
    };
    Some(match &reading.clue.source {
        Source::Houses(tally) => houses(&tally.houses),
        _ => names::clue_name(&reading.clue),
    })
}

/// The cells of each clue that a step reads. Those of a proof by contradiction are left to its lines.
pub(in crate::explain) fn clue_cells(step: &Step) -> Vec<&[Cell]> {
    let clues: Vec<&Clue> = match step.argument.as_deref() {
        Some(Argument::Clue(reading) | Argument::Holds(reading, _)) => vec![&reading.clue],
        Some(Argument::Places(grounds)) => grounds.iter().filter_map(Ground::clue).collect(),
        Some(Argument::Blocked(one, other)) => {
            [one, other].into_iter().filter_map(|share| share.clue.as_deref()).collect()
        }
        Some(Argument::Count(_, shares)) => {
            shares.iter().filter_map(|(share, _)| share.clue.as_deref()).collect()
        }
        Some(Argument::Chain(lines, ends)) => {
            lines.iter().map(|line| &line.ground).chain(ends).filter_map(Ground::clue).collect()
        }
        Some(Argument::Leftovers(_) | Argument::Refutations(_)) | None => Vec::new(),
    };
    let mut cells: Vec<&[Cell]> = Vec::new();
    for clue in clues {
        if !cells.contains(&&clue.names[..]) {
            cells.push(&clue.names);
        }
    }
    cells
}

/// A sentence, after a space, on the cells of the step that see each other by a rule.
pub(super) fn sightings(step: &Step) -> String {
    const MOST_NAMED: usize = 3;
    let mut text = String::new();
    let mut rules: Vec<&Rule> = Vec::new();
    for (.., rule) in &step.sightings {
        if !rules.contains(&rule) && step.rule() != Some(rule) {
            rules.push(rule);
        }
    }
    if step.sightings.iter().filter(|it| rules.contains(&&it.2)).count() > MOST_NAMED {
        return format!(
            " Some of these cells see each other by {}.",
            or(rules.into_iter().map(names::rule_name))
        );
    }
    for rule in rules {
        let pairs: Vec<_> = step.sightings.iter().filter(|it| it.2 == *rule).collect();
        let sees =
            |same: &[&Sighting]| format!("{} sees {}", same[0].0, and(same.iter().map(|it| it.1)));
        let named: Vec<String> = pairs.chunk_by(|one, other| one.0 == other.0).map(sees).collect();
        let name = names::rule_name(rule);
        text += &format!(" By {name}, {}.", clauses(named, "and"));
    }
    text
}

/// Brute force, and steps of the first edition that no whole clue or proof accounts for.
fn without_argument(step: &Step) -> String {
    let outcome = outcome(step);
    match (step.technique(), step.rule()) {
        (Technique::Trial, _) => format!(
            "With {} in {}, following the singles and the rules leads to a contradiction, so {outcome}.",
            or(step.digits().iter()),
            and(step.cells())
        ),
        (_, Some(rule)) => format!("By {}: {outcome}.", names::rule_name(rule)),
        _ => format!("No technique applies here. A search shows that {outcome}."),
    }
}

/// What a clue rules out in its own cells.
fn narrowing(view: &View<'_>) -> String {
    let clue = view.clue;
    let mut text = String::new();
    for need in &clue.needs {
        if let Some(house) = need.house {
            let (digit, places) = (digit_list(need.digit, or), and(view.names(need.among)));
            text += &format!("In {house}, {digit} fits only in {places}. ");
        }
    }
    text += &match (clue.as_sum(), clue.cases.first().map(|case| case.way)) {
        (Some(sum), _) => sums::narrowing(view, &sum),
        (None, Some(Way::Only)) if !clue.pairs.is_empty() => pairs::narrowing(view),
        _ => cases::narrowing(view),
    };
    text
}

/// The digits that a clue must hold, and where they cannot be as a result.
fn holding(reading: &Reading, holdings: &[(u64, Digits)], step: &Step) -> String {
    let view = View::of_step(reading, step);
    let clue = view.clue;
    let held = union(holdings.iter().map(|&(_, digits)| digits));
    let is_held = |&(places, digits): &(u64, Digits)| {
        let cells = view.names(places);
        match (cells.len(), digits.count_ones() as usize) {
            (count, held) if count == held => {
                format!("{} hold {}", and(cells), digit_list(digits, and))
            }
            (_, 1) => format!("{} is {}", or(cells), digit_list(digits, and)),
            _ => format!("{} include {}", and(cells), digit_list(digits, and)),
        }
    };
    let conclusion = format!(
        "So {}. Then {}.",
        clauses(holdings.iter().map(is_held).collect(), "and"),
        outcome(step)
    );
    let sum = clue.as_sum();
    let opening = match &sum {
        Some(sum) => sums::opening(&view, sum),
        None => capital(&statement(&view)),
    };
    let is_stated = union(clue.needs.iter().map(|need| need.digit)) & held == held;
    if is_stated && holdings.iter().all(|holding| holding.0 == clue.every_cell()) {
        return format!("{opening}, so {}.", outcome(step));
    }
    if is_stated {
        return format!("{opening}. {conclusion}");
    }
    if let Some(ways) = combinations::combinations_with(&view, held) {
        return format!("{}. {conclusion}", sums::with_ways(&view, &opening, &ways));
    }
    if let Some(ways) = view.fillings() {
        return format!("{opening}. {ways}. {conclusion}");
    }
    let lacking = |(places, digit): (u64, Digits)| {
        let fault = sums::out_of_reach(&view, sum.as_ref()?, &without(view.marks, places, digit))?;
        Some(format!("Without {} in {}, {fault}.", digit_list(digit, or), or(view.names(places))))
    };
    let each_held =
        holdings.iter().flat_map(|&(places, all)| each(all).map(move |it| (places, it)));
    let reasons = match each_held.map(lacking).collect::<Option<Vec<String>>>() {
        Some(reasons) => reasons.join(" "),
        None => format!(
            "Every way to fill {} uses {}.",
            and(slots(view.open).map(|at| view.with_marks(at))),
            digit_list(held, and)
        ),
    };
    format!("{opening}. {reasons} {conclusion}")
}
