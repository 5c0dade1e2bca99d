//! The sentences for a 3D Medusa.

use super::phrases::{cells_of, digits_of, outcome};
use crate::list::{and, joined};
use crate::logic::{Candidate, Step};

/// "3 in r1c1 and r2c5; 4 in r2c2".
fn choice(colour: &[Candidate]) -> String {
    let places = |digit| {
        let cells = colour.iter().filter(|it| it.digit == digit).map(|it| it.cell);
        format!("{digit} in {}", and(cells))
    };
    joined(digits_of(colour).iter().map(places), "; ")
}

/// Why the first colour is false, if it is.
fn fault(step: &Step) -> Option<String> {
    let extras = step.extras();
    let Candidate { cell, digit } = *extras.first()?;
    Some(match (cells_of(extras).as_slice(), step.houses()) {
        (_, [house]) => format!("puts {digit} twice in {house}"),
        ([one, other], _) => format!("puts {digit} in {one} and {other}, which must differ"),
        _ if step.groups()[0].contains(&extras[0]) => format!("puts two digits in {cell}"),
        _ => format!("leaves no digit for {cell}"),
    })
}

pub(super) fn medusa(step: &Step) -> String {
    let [one, other] = [0, 1].map(|colour| choice(&step.groups()[colour]));
    let colours = format!(
        "Follow the cells with two candidates, and the houses where a digit has two places. That \
         leaves two choices. The first has {one}. The second has {other}."
    );
    match fault(step) {
        Some(fault) => format!("{colours} The first {fault}, so {}.", outcome(step)),
        None => format!("{colours} Either way, {}.", outcome(step)),
    }
}
