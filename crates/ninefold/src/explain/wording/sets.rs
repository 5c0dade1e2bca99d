//! Sentences for the techniques that use almost locked sets.

use super::alternating::{denied, ending, next_truth};
use super::phrases::{cells_of, digits_of, one_of, outcome};
use crate::list::{and, or};
use crate::logic::{Candidate, Link, Step};

/// The letter that a step's group goes by: A to Z, then A2 and so on.
fn letter(group: usize) -> String {
    let letter = char::from(b'A' + (group % 26) as u8);
    if group < 26 { letter.to_string() } else { format!("{letter}{}", group / 26 + 1) }
}

/// Names the step's groups, and says what makes them almost locked.
fn introduce(sets: &[&Vec<Candidate>]) -> String {
    let describe = |(at, set): (usize, &&Vec<Candidate>)| {
        format!("{} is {} ({})", letter(at), and(cells_of(set)), or(digits_of(set).iter()))
    };
    let described: Vec<String> = sets.iter().enumerate().map(describe).collect();
    let subject = if sets.len() == 1 { "It" } else { "Each" };
    format!("Set {}. {subject} holds all its digits but one.", described.join("; set "))
}

/// The step's groups, each once.
fn distinct_sets(step: &Step) -> Vec<&Vec<Candidate>> {
    let mut sets = Vec::new();
    for set in step.groups() {
        if !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}

fn letter_of(sets: &[&Vec<Candidate>], set: &[Candidate]) -> String {
    letter(sets.iter().take_while(|other| other.as_slice() != set).count())
}

/// The group that makes `link` strong: its places for two digits are just the link's ends.
pub(super) fn set_of<'s>(step: &'s Step, link: &Link) -> Option<&'s Vec<Candidate>> {
    let ends = [link.from.as_slice(), &link.to].concat();
    let digits = digits_of(&ends);
    let has_just_the_ends = |set: &&Vec<Candidate>| {
        ends.iter().all(|end| set.contains(end))
            && set.iter().filter(|it| digits.contains(it.digit)).count() == ends.len()
    };
    step.groups().iter().find(has_just_the_ends).filter(|_| link.strong && digits.len() == 2)
}

/// ALS-XZ and ALS-XY-Wing.
pub(super) fn almost_locked_sets(step: &Step) -> String {
    let sets: Vec<_> = step.groups().iter().collect();
    let joints: Vec<_> =
        step.links().iter().filter(|it| !it.strong).map(|it| it.to[0].digit).collect();
    let ends = digits_of(&step.links()[0].from);
    let ends =
        if ends.len() > 1 { format!("each of {}", and(ends.iter())) } else { and(ends.iter()) };
    let reason = match (sets.len(), joints.as_slice()) {
        (2, [x, y]) => format!(
            "They cannot both hold {x}, nor both hold {y}, so each holds one of those and all of its \
             other digits"
        ),
        (2, [x]) => format!("They cannot both hold {x}, so {ends} is in A or B"),
        _ => format!(
            "A and B cannot both hold {}, nor B and C both hold {}, so {ends} is in A or C",
            joints[0], joints[1]
        ),
    };
    format!("{} {reason}. So {}.", introduce(&sets), outcome(step))
}

pub(super) fn chain_of_sets(step: &Step) -> String {
    let sets = distinct_sets(step);
    let letters: Vec<String> = step.groups().iter().map(|set| letter_of(&sets, set)).collect();
    let ends = digits_of(&step.links()[0].from);
    let mut walk = Vec::new();
    for (letter, link) in letters.iter().zip(step.links().iter().step_by(2)) {
        let [lacked, held] = [&link.from, &link.to].map(|end| digits_of(end));
        walk.push(if walk.is_empty() {
            format!("If {letter} lacks {}, it holds {}", or(lacked.iter()), and(held.iter()))
        } else {
            format!("{letter} lacks {} and holds {}", or(lacked.iter()), and(held.iter()))
        });
    }
    let each = if ends.len() > 1 { "each of " } else { "" };
    format!(
        "{} {}. So {each}{} is in {} or {}, and {}.",
        introduce(&sets),
        walk.join(", so "),
        and(ends.iter()),
        letters[0],
        letters[letters.len() - 1],
        outcome(step)
    )
}

pub(super) fn chain_with_sets(step: &Step) -> String {
    let sets = distinct_sets(step);
    let truth = |(at, link): (usize, &Link)| match set_of(step, link) {
        Some(set) => {
            let letter = letter_of(&sets, set);
            format!("{letter} lacks {} and {}", link.from[0].digit, one_of(&link.to))
        }
        None => next_truth(at, link),
    };
    let links = step.links();
    let truths: Vec<String> = links.iter().step_by(2).enumerate().map(truth).collect();
    let walk = format!("If {}, then {}.", denied(&links[0].from), truths.join(", so "));
    if sets.is_empty() {
        return format!("{walk} {}", ending(step, ""));
    }
    let in_a_loop = "; and each set holds all its digits that are not on the loop";
    format!("{} {walk} {}", introduce(&sets), ending(step, in_a_loop))
}

pub(super) fn death_blossom(step: &Step) -> String {
    let sets = distinct_sets(step);
    let stem = step.cells()[0];
    let digits: Vec<_> = step.links().iter().step_by(2).map(|link| link.from[0].digit).collect();
    let case = |(digit, petal): (_, &Vec<Candidate>)| {
        format!("if it is {digit}, {} lacks {digit}", letter_of(&sets, petal))
    };
    let cases: Vec<String> = digits.iter().zip(step.groups()).map(case).collect();
    format!(
        "{} {stem} is {}: {}. That set then holds {}, so {}.",
        introduce(&sets),
        or(&digits),
        cases.join("; "),
        and(digits_of(step.eliminations()).iter()),
        outcome(step)
    )
}
