//! Sentences for chains of alternating strong and weak links.

use super::phrases::{cells_of, houses, one_of, outcome};
use crate::list::{and, or};
use crate::logic::{Candidate, Link, Step};

/// "r1c1 is not 3", or "none of r1c1, r1c2 and r1c3 is 3".
pub(super) fn denied(node: &[Candidate]) -> String {
    match (cells_of(node).as_slice(), node[0].digit) {
        ([cell], digit) => format!("{cell} is not {digit}"),
        ([one, other], digit) => format!("neither {one} nor {other} is {digit}"),
        (cells, digit) => format!("none of {} is {digit}", and(cells)),
    }
}

fn both_ends(link: &Link) -> String {
    format!("{} and {}", link.from[0].cell, link.to[0].cell)
}

/// Skyscrapers and kites.
pub(super) fn turbot(step: &Step) -> String {
    let links = step.links();
    let digit = and(step.digits().iter());
    format!(
        "In {}, {digit} fits only in {}; in {}, only in {}. As {} share {}, {}, so {}.",
        step.houses()[0],
        both_ends(&links[0]),
        step.houses()[1],
        both_ends(&links[2]),
        both_ends(&links[1]),
        step.covers()[0],
        one_of(&[links[0].from[0], links[2].to[0]]),
        outcome(step)
    )
}

pub(super) fn empty_rectangle(step: &Step) -> String {
    let link = &step.links()[0];
    let digit = and(step.digits().iter());
    let line = step.houses()[0];
    let region = step.houses()[1];
    format!(
        "In {region}, {digit} fits only in {}; in {line}, only in {}. Either {}, or {} and {region} \
         has its {digit} in {}. Either way, {}.",
        houses(step.covers()),
        both_ends(link),
        one_of(&link.from),
        one_of(&link.to),
        step.covers()[1],
        outcome(step)
    )
}

pub(super) fn w_wing(step: &Step) -> String {
    let links = step.links();
    let first = links[0].from[0];
    let last = links[4].to[0];
    let x = links[0].to[0].digit;
    format!(
        "{} and {} are each {}. In {}, {x} fits only in {}, so they cannot both be {x}: that \
         would rule out both places. So one of them is {}, and {}.",
        first.cell,
        last.cell,
        or(step.digits().iter()),
        step.houses()[0],
        both_ends(&links[2]),
        first.digit,
        outcome(step)
    )
}

pub(super) fn remote_pairs(step: &Step) -> String {
    let cells = step.cells();
    format!(
        "{} are each {}, and each sees the next, so the two digits alternate. {} and {} hold one \
         each, so {}.",
        and(cells),
        or(step.digits().iter()),
        cells[0],
        cells[cells.len() - 1],
        outcome(step)
    )
}

pub(super) fn chain(step: &Step) -> String {
    let links = step.links();
    let strong = links.iter().filter(|it| it.strong).enumerate();
    let truths: Vec<String> = strong.map(|(at, link)| next_truth(at, link)).collect();
    format!("If {}, then {}. {}", denied(&links[0].from), truths.join(", so "), ending(step, ""))
}

/// What the strong link with the index `at` makes true.
pub(super) fn next_truth(at: usize, link: &Link) -> String {
    if at > 0 && link.from[0].digit == link.to[0].digit {
        // Name the place that was ruled out, or the reader would have to search for the link.
        format!("{} and {} is", denied(&link.from), or(cells_of(&link.to)))
    } else {
        one_of(&link.to)
    }
}

/// What follows from a whole chain. If it is a loop, `more` is added to what holds in that.
pub(super) fn ending(step: &Step, more: &str) -> String {
    let links = step.links();
    let outcome = outcome(step);
    let first = &links[0].from;
    let last = &links[links.len() - 1];
    if !last.strong {
        let pair = |link: &Link| one_of(&[link.from.as_slice(), &link.to].concat());
        let pairs: Vec<String> = links.iter().filter(|link| !link.strong).map(pair).collect();
        format!("That closes a loop, in which {}{more}. So {outcome}.", pairs.join("; "))
    } else if *first == last.to {
        format!("That is a contradiction, so {outcome}.")
    } else {
        format!("So {}. Either way, {outcome}.", one_of(&[first.as_slice(), &last.to].concat()))
    }
}
