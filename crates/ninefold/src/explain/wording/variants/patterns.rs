//! Patterns that join clues with houses.

use super::names::clue_name;
use super::numbers::{capital, changes, digit_list};
use super::proofs::because;
use super::view::MOST_LISTED;
use crate::Cell;
use crate::explain::wording::phrases::{cells_of, clauses, grouped, houses, outcome};
use crate::list::{and, joined, or};
use crate::logic::variant::argument::{Ground, Share};
use crate::logic::variant::masks::{Digits, is_single, lowest, union, values};
use crate::logic::variant::shares::EVENS;
use crate::logic::{Candidate, Step, Technique};

/// Pointing through rules.
pub(super) fn places(grounds: &[Ground], step: &Step) -> String {
    let (digit, cells) = (and(step.digits().iter()), step.cells());
    let start = format!("In {}, {digit} fits only in {}.", step.houses()[0], and(cells));
    let outcome = outcome(step);
    if grounds.iter().all(|ground| *ground == Ground::Sees) {
        let victims = cells_of(step.eliminations());
        let verb = if victims.len() == 1 { "sees" } else { "see" };
        return format!("{start} {} {verb} all of those, and so cannot be {digit}.", and(victims));
    }
    let reason = |ground| because(ground).unwrap_or_else(|| "directly".to_owned());
    let groups = grouped(grounds.iter().map(reason).zip(cells));
    let reasons = groups.iter().map(|(reason, cells)| format!("from {}, {reason}", or(cells)));
    format!("{start} Wherever it goes, {outcome}: {}.", joined(reasons, "; "))
}

/// "{1 4} or {2 3}".
fn sets(sets: impl IntoIterator<Item = Digits>) -> String {
    or(sets.into_iter().map(|digits| format!("{{{}}}", joined(values(digits), " "))))
}

/// "r1c1 and r1c2 hold {1 4} or {2 3}, by the 5 cage at r1c1", or "r1c5 is 1 or 2".
fn holds(share: &Share) -> String {
    let cells = and(&share.cells);
    match &share.clue {
        Some(clue) => {
            format!("by {}: {cells} hold {}", clue_name(clue), sets(share.sets.iter().copied()))
        }
        None => format!("{cells} is {}", digit_list(union(share.sets.iter().copied()), or)),
    }
}

pub(super) fn blocked(share: &Share, other: &Share, step: &Step) -> String {
    let (open, blocked): (Vec<Digits>, Vec<Digits>) =
        share.sets.iter().partition(|&set| other.sets.iter().any(|other| other & set == 0));
    // The pattern has all the candidates of the share's cells. Those of other cells are not known.
    let change = |cell: Cell| {
        let digits = |all: &[Candidate]| {
            union(all.iter().filter(|it| it.cell == cell).map(|it| 1 << it.digit.index()))
        };
        let lost = digits(step.eliminations());
        (
            cell,
            if share.cells.contains(&cell) { digits(step.pattern()) & !lost } else { !lost },
            lost,
        )
    };
    let own = match &other.clue {
        Some(clue) => format!("hold {} by {}", sets(other.sets.iter().copied()), clue_name(clue)),
        None => format!("is {}", digit_list(union(other.sets.iter().copied()), or)),
    };
    format!(
        "{}. In {}, {} would leave nothing for {}, which {own}. That leaves {}, so {}.",
        capital(&holds(share)),
        step.houses()[0],
        sets(blocked),
        and(&other.cells),
        sets(open),
        changes(cells_of(step.eliminations()).into_iter().map(change))
    )
}

pub(super) fn count(digits: Digits, shares: &[(Share, u32)], step: &Step) -> String {
    let (house, listed) = (step.houses()[0], digit_list(digits, and));
    let start = match (step.technique(), digits & EVENS) {
        (Technique::Parity, 0) => format!("The odd digits that {house} lacks are {listed}"),
        (Technique::Parity, _) => format!("The even digits that {house} lacks are {listed}"),
        _ => format!("Count where {house} has its {listed}"),
    };
    let number = |count: u32| {
        ["none", "one", "two", "three", "four"]
            .get(count as usize)
            .map_or(count.to_string(), ToString::to_string)
    };
    let mut sentences = Vec::new();
    let mut lone = Vec::new();
    for (share, count) in shares {
        let (cells, count) = (and(&share.cells), number(*count));
        match &share.clue {
            None => lone.push(share.cells[0]),
            Some(clue) if clue.cells.len() == 2 => {
                sentences.push(capital(&format!("{} takes at least {count}.", clue_name(clue))))
            }
            Some(_) if share.sets.len() <= MOST_LISTED / 2 => {
                sentences
                    .push(capital(&format!("{}, which takes at least {count}.", holds(share))));
            }
            Some(clue) => {
                sentences.push(format!("By {}: {cells} take at least {count}.", clue_name(clue)))
            }
        }
    }
    match lone[..] {
        [] => {}
        [cell] => sentences.push(format!("{cell} has no other candidates.")),
        _ => sentences.push(format!("{} have no other candidates.", and(lone))),
    }
    format!("{start}. {} That uses them all, so {}.", sentences.join(" "), outcome(step))
}

pub(super) fn leftovers(sides: &[Vec<(Cell, Digits)>; 2], step: &Step) -> String {
    let side = |side: &Vec<(Cell, Digits)>| {
        let cell = |&(cell, digits): &(Cell, Digits)| match is_single(digits) {
            true => format!("{cell} ({})", lowest(digits)),
            false => format!("{cell} ({})", digit_list(digits, or)),
        };
        clauses(side.iter().map(cell).collect(), "and")
    };
    let verb = if step.houses().len() == 1 { "holds" } else { "hold" };
    format!(
        "{} {verb} the same digits as {}. Take away the cells that they share: {} must match {}. So {}.",
        capital(&houses(step.houses())),
        houses(step.covers()),
        side(&sides[0]),
        side(&sides[1]),
        outcome(step)
    )
}
