//! Chains through clues, and proofs by contradiction.

use super::names::clue_name;
use super::numbers::{capital, choice, digit_list, supposed};
use crate::explain::wording::phrases::{digits_of, outcome};
use crate::explain::wording::reasoning::Statement;
use crate::list::{and, joined, or};
use crate::logic::Step;
use crate::logic::variant::argument::{Argument, Claim, Ground, Line, links_by_line};
use crate::logic::variant::clue::Source;

/// The claims as one clause, of which those about cells come last.
fn said(claims: &[Claim]) -> String {
    let mut parts = Vec::new();
    let mut cells = Vec::new();
    for claim in claims {
        match claim {
            Claim::Somewhere { digit, cells, .. } => {
                parts.push(format!("{} is {digit}", or(cells)))
            }
            Claim::Cell { cell, left, lost } => cells.push((*cell, *left, *lost)),
        }
    }
    if !cells.is_empty() {
        parts.push(supposed(cells));
    }
    parts.join(", so ")
}

/// The reason for a statement, unless it goes without saying.
pub(super) fn because(ground: &Ground) -> Option<String> {
    match ground {
        Ground::Clue(clue) => Some(format!("by {}", clue_name(clue))),
        Ground::House(house, digit) => Some(format!("as {house} needs its {digit}")),
        Ground::Pair(cells, digits) => {
            Some(format!("as {} hold {}", and(cells), digit_list(*digits, and)))
        }
        Ground::Assumed | Ground::Cell(_) | Ground::Sees | Ground::Refuted(_) => None,
    }
}

/// What is wrong, in a line that claims nothing.
fn fault(ground: &Ground) -> String {
    match ground {
        Ground::Cell(cell) => format!("no digit fits in {cell}"),
        Ground::House(house, digit) => format!("{digit} fits nowhere in {house}"),
        Ground::Clue(clue) => match clue.source {
            Source::Unmarked(_) => format!("nothing fits around {}", clue.names[0]),
            _ => format!("{} cannot be met", clue_name(clue)),
        },
        _ => "a rule is broken".to_owned(),
    }
}

pub(super) fn chain(lines: &[Line], ends: &[Ground; 2], step: &Step) -> String {
    let with_reason = |claim: String, ground: &Ground| match because(ground) {
        Some(reason) => format!("{claim} ({reason})"),
        None => claim,
    };
    let link = |line: &Line| match &line.claims[..] {
        [] => fault(&line.ground),
        claims => with_reason(said(claims), &line.ground),
    };
    let mut links: Vec<String> = lines[1..].iter().map(link).collect();
    let (first, outcome) = (said(&lines[0].claims), outcome(step));
    let Some(&Claim::Cell { cell, left, lost }) = lines[0].claims.first() else { return outcome };
    if lines[lines.len() - 1].claims.is_empty() {
        return format!("If {first}, then {}. So {outcome}.", links.join(", so "));
    }
    let opposite = said(&[Claim::Cell { cell, left: lost, lost: left }]);
    let removed = digits_of(step.eliminations()).bits();
    if ends[0] == Ground::Cell(cell) && (removed == left || removed == 0 && lost.is_power_of_two())
    {
        links.push(with_reason(opposite, &ends[1]));
        return format!(
            "If {first}, then {}. That is a contradiction, so {outcome}.",
            links.join(", so ")
        );
    }
    let cases = match (left.count_ones(), lost.count_ones()) {
        (1, 1) => format!("{cell} is {}. If it is {}", choice(left | lost), choice(left)),
        (1, _) => format!("Either {first}, or it is not. If it is"),
        _ => format!("Either {opposite}, or it is not. If it is not"),
    };
    let otherwise = if left.count_ones() == 1 && lost.count_ones() > 1 {
        "it is not".to_owned()
    } else {
        format!("it is {}", choice(lost))
    };
    let is_reached = matches!(ends[1], Ground::Cell(_))
        && lines[lines.len() - 1].claims[0].settled() == step.placements().first().copied();
    if !is_reached || step.placements().is_empty() {
        links.push(with_reason(outcome.clone(), &ends[1]));
    }
    let again = with_reason(format!("again {outcome}"), &ends[0]);
    format!("{cases}, then {}. If {otherwise}, then {again}.", links.join(", so "))
}

/// The text that sums up proofs by contradiction.
pub(super) fn refutations(proofs: &[Vec<Line>], step: &Step) -> String {
    let summary = |lines: &Vec<Line>| {
        let (first, last) = (&lines[0], &lines[lines.len() - 1]);
        format!("If {}, it follows that {}.", said(&first.claims), fault(&last.ground))
    };
    format!("{} So {}.", joined(proofs.iter().map(summary), " "), outcome(step))
}

/// Appends the lines of a step's proofs by contradiction, if it has any.
pub(in crate::explain::wording) fn prove(step: &Step, text: &mut Vec<String>) {
    if let Some(Argument::Refutations(proofs)) = step.argument.as_deref() {
        proofs.iter().for_each(|lines| write(lines, 0, text));
    }
}

fn write(lines: &[Line], depth: usize, text: &mut Vec<String>) {
    let indent = "  ".repeat(depth);
    text.push(format!("{indent}If {}:", said(&lines[0].claims)));
    for line in &lines[1..] {
        if let Ground::Refuted(inner) = &line.ground {
            write(inner, depth + 1, text);
        }
        text.push(format!("{indent}  {}", sentence(line)));
    }
}

/// A line that follows from earlier ones, with its reason.
fn sentence(line: &Line) -> String {
    let claims = said(&line.claims);
    let given = match &line.premises[..] {
        [] => String::new(),
        premises => format!("{}, so ", said(premises)),
    };
    capital(&match (&line.ground, because(&line.ground)) {
        (ground, _) if line.claims.is_empty() => format!("{given}{}.", fault(ground)),
        (Ground::Sees, _) => match line.claims[0] {
            Claim::Cell { cell, lost, .. } => {
                format!("{cell} sees that {}, so {claims}.", digit_list(lost, or))
            }
            Claim::Somewhere { .. } => format!("So {claims}."),
        },
        (Ground::Refuted(_), _) => format!("So {claims}."),
        (Ground::House(house, digit), _) => match &line.claims[..] {
            [Claim::Somewhere { cells, .. }, rest @ ..] => {
                let rest =
                    if rest.is_empty() { String::new() } else { format!(", so {}", said(rest)) };
                format!("In {house}, {digit} now fits only in {}{rest}.", and(cells))
            }
            _ => format!("{claims}, as {house} needs its {digit}."),
        },
        (Ground::Clue(clue), _) => format!("By {}: {given}{claims}.", clue_name(clue)),
        (_, Some(reason)) => format!("{claims}, {reason}."),
        (_, None) => format!("{claims}, its last candidate."),
    })
}

/// The lines of a step's chain through clues, or of its proofs by contradiction.
pub(in crate::explain::wording) fn statements(step: &Step) -> Vec<Statement> {
    let mut statements = Vec::new();
    match step.argument.as_deref() {
        Some(Argument::Chain(lines, _)) => {
            state(lines, 1, &mut statements);
            for (statement, links) in statements.iter_mut().zip(links_by_line(lines)) {
                statement.links = links;
            }
        }
        Some(Argument::Refutations(proofs)) => {
            proofs.iter().for_each(|lines| state(lines, 1, &mut statements));
        }
        _ => {}
    }
    statements
}

fn state(lines: &[Line], depth: usize, statements: &mut Vec<Statement>) {
    for (at, line) in lines.iter().enumerate() {
        let is_assumed = at == 0;
        let text = match is_assumed {
            true => format!("Suppose that {}.", said(&line.claims)),
            false => sentence(line),
        };
        let mut statement = Statement { text, depth, is_assumed, ..Statement::default() };
        for claim in &line.claims {
            let [_, fails] = claim.sides();
            statement.holds.extend(claim.settled());
            statement.fails.extend(fails);
        }
        match &line.ground {
            Ground::Refuted(inner) => state(inner, depth + 1, statements),
            Ground::House(house, _) => statement.houses.push(*house),
            Ground::Clue(clue) => statement.cells.clone_from(&clue.names),
            Ground::Pair(cells, _) => statement.cells = cells.to_vec(),
            Ground::Cell(cell) if line.claims.is_empty() => statement.cells.push(*cell),
            Ground::Cell(_) | Ground::Assumed | Ground::Sees => {}
        }
        statements.push(statement);
    }
}
