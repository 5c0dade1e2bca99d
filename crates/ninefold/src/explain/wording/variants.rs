//! Steps that use the rules of variants.

use super::phrases::{and, cells_of, houses, or, outcome};
use crate::logic::{Step, Technique};

fn rule(step: &Step) -> String {
    step.rule().map(ToString::to_string).unwrap_or_default()
}

pub(super) fn cage(step: &Step) -> String {
    let cage = rule(step);
    let total = step.total;
    let outcome = outcome(step);
    match step.technique() {
        Technique::CageRemainder => {
            format!("In {cage}, {total} is left for the last cell, so {outcome}.")
        }
        Technique::CagePointing => {
            let digit = and(step.digits().iter());
            let places = or(step.cells());
            format!(
                "Every way to make the {total} that is left in {cage} has a {digit}, in {places}, so {outcome}."
            )
        }
        _ => format!("In {cage}, {} must add up to {total}, so {outcome}.", and(step.cells())),
    }
}

pub(super) fn leftover(step: &Step) -> String {
    let inside = step.cells();
    let outside = cells_of(step.extras());
    let total = step.total;
    let sum = |cells: &[_]| cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" + ");
    let equation = match (inside, &outside[..]) {
        ([_], []) | ([], [_]) => String::new(),
        (_, []) => format!("{} = {total}, so ", sum(inside)),
        ([], _) => format!("{} = {}, so ", sum(&outside), -total),
        _ if total == 0 => format!("{} = {}, so ", sum(inside), sum(&outside)),
        _ if total > 0 => format!("{} = {} + {total}, so ", sum(inside), sum(&outside)),
        _ => format!("{} = {} + {}, so ", sum(&outside), sum(inside), -total),
    };
    format!(
        "Set the total of {} against the cages and digits there: {equation}{}.",
        houses(step.houses()),
        outcome(step)
    )
}

pub(super) fn direct(step: &Step) -> String {
    let cells = if step.cells().len() == 2 {
        format!(", for {}", and(step.cells()))
    } else {
        String::new()
    };
    format!("By {}{cells}, {}.", rule(step), outcome(step))
}

pub(super) fn last_resort(step: &Step) -> String {
    match step.technique() {
        Technique::Trial => {
            let digits = or(step.digits().iter());
            let cell = and(step.cells());
            format!(
                "With {digits} in {cell}, following the singles and the rules leads to a contradiction, so {}.",
                outcome(step)
            )
        }
        _ => format!("No technique applies here. A search shows that {}.", outcome(step)),
    }
}
