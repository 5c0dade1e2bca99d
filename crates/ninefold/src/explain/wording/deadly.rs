//! Sentences for the techniques that avoid a second solution.

use super::phrases::{cells_of, digits_of, houses, one_of, outcome};
use crate::list::{and, or};
use crate::logic::{Candidate, Step, Technique};

fn is_bug(step: &Step) -> bool {
    matches!(
        step.technique(),
        Technique::Bug1 | Technique::Bug2 | Technique::Bug3 | Technique::Bug4
    )
}

/// Describes the pattern that would allow a second solution.
fn deadly_pattern(step: &Step) -> String {
    if is_bug(step) {
        return format!(
            "Without the extra candidates in {}, every empty cell would have two candidates and \
             every digit two places in each house, which never gives just one solution.",
            and(cells_of(step.extras()))
        );
    }
    let subset = step.groups().first().map_or(0, |subset| cells_of(subset).len());
    format!(
        "If {} held only {}, the two digits could be swapped for a second solution.",
        and(&step.cells()[..step.cells().len() - subset]),
        and(step.digits().iter())
    )
}

/// Types 1, 2 and 5.
pub(super) fn extra_is_true(step: &Step) -> String {
    if let [cell] = cells_of(&[step.extras(), step.eliminations()].concat())[..] {
        let [kept, eliminated] =
            [step.extras(), step.eliminations()].map(|it| or(digits_of(it).iter()));
        return format!("{} So {cell} must be {kept}, not {eliminated}.", deadly_pattern(step));
    }
    format!("{} So {}, and {}.", deadly_pattern(step), one_of(step.extras()), outcome(step))
}

/// Type 3.
pub(super) fn subset(step: &Step) -> String {
    let subset = &step.groups()[0];
    let house = houses(step.houses());
    let roof = and(cells_of(step.extras()));
    let others = cells_of(subset);
    let is_hidden = step.eliminations().iter().all(|it| others.contains(&it.cell));
    let reason = if is_hidden {
        format!(
            "So at most one of {roof} is {}. Then in {house}, the digits {} also need {}",
            or(step.digits().iter()),
            and((digits_of(subset) | step.digits()).iter()),
            and(others)
        )
    } else {
        format!(
            "So one of {roof} is {}. With {}, that uses up {} in {house}",
            or(digits_of(step.extras()).iter()),
            and(others),
            and((digits_of(subset) | digits_of(step.extras())).iter())
        )
    };
    format!("{} {reason}, so {}.", deadly_pattern(step), outcome(step))
}

/// Type 4.
pub(super) fn locked_digit(step: &Step) -> String {
    let link = &step.links()[0];
    let Candidate { cell, digit } = link.from[0];
    format!(
        "{} So {}. In {}, {digit} fits only in {cell} and {}, so the other of the two is {digit}. \
         Either way, {}.",
        deadly_pattern(step),
        one_of(step.extras()),
        step.houses()[0],
        link.to[0].cell,
        outcome(step)
    )
}

/// Type 6 and hidden rectangles.
pub(super) fn strong_sides(step: &Step) -> String {
    format!(
        "{} In {}, the digit {} fits only in those cells, so {} in {} would force that \
         pattern. So {}.",
        deadly_pattern(step),
        houses(step.houses()),
        step.links()[0].from[0].digit,
        step.eliminations()[0].digit,
        or(cells_of(step.eliminations())),
        outcome(step)
    )
}

/// Avoidable rectangles of both types.
pub(super) fn avoidable(step: &Step) -> String {
    let is_type_1 = step.extras().is_empty();
    let open_cells = cells_of(if is_type_1 { step.eliminations() } else { step.extras() });
    let (open, filled): (Vec<Candidate>, Vec<Candidate>) =
        step.pattern().iter().partition(|it| open_cells.contains(&it.cell));
    let were = open.iter().map(|it| format!("{} were {}", it.cell, it.digit));
    let danger = format!(
        "{} are filled, but are not givens. If {}, the {} in those four cells could be swapped for \
         a second solution.",
        and(cells_of(&filled)),
        and(were),
        and(step.digits().iter().map(|digit| format!("{digit}s")))
    );
    if is_type_1 {
        format!("{danger} So {}.", outcome(step))
    } else {
        format!("{danger} So {}, and {}.", one_of(step.extras()), outcome(step))
    }
}
