//! Eureka notation: `=` is a strong link, `-` a weak one, and `(1=2)r1c1` a link inside a cell.

use super::phrases::{cells_of, digits_of};
use super::sets::set_of;
use crate::list::joined;
use crate::logic::{Candidate, Chain, Reason, Step, Technique};
use crate::{Cell, DigitSet};

/// Digits in cells, with the link that leads to them.
struct Term {
    link: String,
    digits: DigitSet,
    cells: Vec<Cell>,
}

pub(super) fn notation(step: &Step) -> Option<String> {
    use Technique::*;
    let chains: Vec<String> = match step.technique() {
        Skyscraper
        | TwoStringKite
        | EmptyRectangle
        | WWing
        | RemotePairs
        | XChain
        | XyChain
        | Aic
        | GroupedAic
        | AlsXz
        | AlsXyWing
        | ContinuousLoop
        | GroupedContinuousLoop
        | AlsChain
        | AlsAic => vec![along_links(step)],
        XyWing => vec![xy_wing(step)],
        _ => step.chains().iter().map(|chain| main_line(step, chain)).collect(),
    };
    (!chains.is_empty()).then(|| format!("{} => {}", chains.join(" || "), results(step)))
}

fn term(link: &str, node: &[Candidate]) -> Term {
    Term { link: link.to_owned(), digits: digits_of(node), cells: cells_of(node) }
}

/// A chain whose step lists its links in order.
fn along_links(step: &Step) -> String {
    let links = step.links();
    let is_loop = links.len().is_multiple_of(2);
    let mut terms = vec![term("", &links[0].from)];
    let open = &links[..links.len() - usize::from(is_loop)];
    terms.extend(open.iter().map(|link| term(if link.strong { "=" } else { "-" }, &link.to)));
    for (at, ends) in terms.chunks_mut(2).enumerate() {
        // In the other chains with sets, every strong link has one.
        let set = match step.technique() {
            Technique::AlsAic => set_of(step, &links[2 * at]),
            _ => step.groups().get(at),
        };
        if let Some(set) = set {
            ends.iter_mut().for_each(|end| end.cells = cells_of(set));
        }
    }
    join(step, &terms) + if is_loop { " - loop" } else { "" }
}

/// A wing's links lead outwards from its pivot, so the first two are written backwards.
fn xy_wing(step: &Step) -> String {
    let links = step.links();
    join(
        step,
        &[
            term("", &links[1].to),
            term("=", &links[1].from),
            term("-", &links[0].from),
            term("=", &links[2].from),
            term("-", &links[3].from),
            term("=", &links[3].to),
        ],
    )
}

/// The way from the assumption to the conclusion through each statement's latest premise. A link's
/// other premises, and any technique that it uses, follow it in square brackets.
fn main_line(step: &Step, chain: &Chain) -> String {
    let mut terms = Vec::new();
    let mut next = chain.inferences.last();
    while let Some(inference) = next {
        let (latest, others) = inference.premises.split_last().unzip();
        let mut notes = Vec::new();
        if let Reason::Step(inner) = &inference.reason {
            notes.push(inner.technique().to_string());
        }
        let others = others.unwrap_or_default().iter();
        notes.extend(others.map(|&at| chain.inferences[at].candidate.to_string()));
        let sign = if inference.holds { "=" } else { "-" };
        let link =
            if notes.is_empty() { sign.to_owned() } else { format!("{sign}[{}]", notes.join(",")) };
        terms.push(term(&link, &[inference.candidate]));
        next = latest.map(|&at| &chain.inferences[at]);
    }
    terms.reverse();
    join(step, &terms)
}

/// Writes the terms out. Successive terms in the same cells share one pair of brackets.
fn join(step: &Step, terms: &[Term]) -> String {
    let digits = |term: &Term| numbers(step, term.digits.iter().map(|digit| digit.get()));
    let mut text = String::new();
    for run in terms.chunk_by(|one, other| one.cells == other.cells && other.link.len() == 1) {
        if !text.is_empty() {
            text += &format!(" {} ", run[0].link);
        }
        text += &format!("({}", digits(&run[0]));
        for term in &run[1..] {
            text += &format!("{}{}", term.link, digits(term));
        }
        text += &format!("){}", cells(step, &run[0].cells));
    }
    text
}

/// Numbers run together, except in a grid where 12 could also be twelve.
fn numbers(step: &Step, numbers: impl Iterator<Item = u8>) -> String {
    let separator = if step.is_in_large_grid { "," } else { "" };
    joined(numbers, separator)
}

/// `r1c23`, `r12c3`, or such runs for each row.
fn cells(step: &Step, cells: &[Cell]) -> String {
    if cells.iter().all(|cell| cell.column() == cells[0].column()) {
        return format!(
            "r{}c{}",
            numbers(step, cells.iter().map(|it| it.row() + 1)),
            cells[0].column() + 1
        );
    }
    let row = |row: &[Cell]| {
        format!("r{}c{}", row[0].row() + 1, numbers(step, row.iter().map(|it| it.column() + 1)))
    };
    joined(cells.chunk_by(|one, other| one.row() == other.row()).map(row), ",")
}

/// What the step changes, such as `r1c1=3` or `r1c23<>4`.
fn results(step: &Step) -> String {
    let placed = step.placements().iter().map(|it| format!("{}={}", it.cell, it.digit));
    let eliminated = digits_of(step.eliminations()).iter().map(|digit| {
        let of_digit = step.eliminations().iter().filter(|it| it.digit == digit);
        format!("{}<>{digit}", cells(step, &of_digit.map(|it| it.cell).collect::<Vec<_>>()))
    });
    joined(placed.chain(eliminated), ", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_rows_are_told_from_row_twelve() {
        let mut step = Step::new(Technique::XChain);
        let two_rows = [Cell::new(0, 2), Cell::new(1, 2)];
        assert_eq!(cells(&step, &two_rows), "r12c3");
        step.is_in_large_grid = true;
        assert_eq!(cells(&step, &two_rows), "r1,2c3");
        assert_eq!(cells(&step, &[Cell::new(11, 2)]), "r12c3");
    }
}
