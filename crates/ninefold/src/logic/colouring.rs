//! Simple colouring. Two colours alternate along a digit's strong links, so one colour is all true
//! and the other all false. A colour that sees itself is false (a *wrap*), and so is any other
//! place that sees both (a *trap*).

use super::bitsets::CellSet;
use super::board::Board;
use super::candidate::Link;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::single_digit::Conjugates;
use super::technique::Technique;
use crate::Digit;

pub(crate) fn colourings<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for digit in board.layout().digits().iter() {
        let mut uncoloured = board.places(digit);
        while let Some(start) = uncoloured.first() {
            let colours = colour_cluster(board, digit, start, |_| {});
            let coloured = colours[0] | colours[1];
            uncoloured -= coloured;
            // Smaller clusters are locked candidates.
            if coloured.len() >= 4 {
                deduce(board, digit, start, colours, sink)?;
            }
        }
    }
    CONTINUE
}

/// The two colours of the cluster round `start`. `follow` gets each link that colours a cell.
fn colour_cluster<const W: usize>(
    board: &Board<'_, W>,
    digit: Digit,
    start: usize,
    mut follow: impl FnMut([usize; 2]),
) -> [CellSet<W>; 2] {
    let mut colours = [CellSet::of(start), CellSet::EMPTY];
    let mut to_visit = colours[0];
    while let Some(cell) = to_visit.first() {
        to_visit.remove(cell);
        let opposite = usize::from(colours[0].contains(cell));
        for link in board.layout().houses_of(cell).filter_map(|it| Conjugates::of(board, it, digit))
        {
            let other = link.ends[usize::from(link.ends[0] == cell)];
            if !(colours[0] | colours[1]).contains(other) {
                colours[opposite].insert(other);
                to_visit.insert(other);
                follow([cell, other]);
            }
        }
    }
    colours
}

/// Reports the wraps and traps of a cluster. A wrap's step names the house that holds one colour twice.
fn deduce<const W: usize>(
    board: &Board<'_, W>,
    digit: Digit,
    start: usize,
    [one, other]: [CellSet<W>; 2],
    sink: &mut Sink<'_, W>,
) -> Flow {
    let layout = board.layout();
    let seen = [one, other].map(|colour| layout.any_peers(colour));
    // A wrap on each colour, then a trap: whether it applies, its victims, and the colours to show.
    let outcomes = [
        (one.intersects(seen[0]), one, [one, other]),
        (other.intersects(seen[1]), other, [other, one]),
        (true, (seen[0] & seen[1]) - one - other, [one, other]),
    ];
    for (applies, victims, colours) in outcomes {
        if !applies {
            continue;
        }
        let effect = board.elimination(victims, digit.into());
        report(sink, Technique::SimpleColouring, effect, &|step| {
            step.show(board.candidates(one | other, digit.into()));
            step.groups.extend(colours.map(|colour| board.candidates(colour, digit.into())));
            colour_cluster(board, digit, start, |ends| {
                let [from, to] = ends.map(|cell| board.name(cell, digit));
                step.links.push(Link::between(from, to, true));
            });
            let twice =
                layout.houses().iter().find(|it| (it.cells & victims & colours[0]).has_several());
            step.houses.extend(twice.map(|unit| unit.house));
        })?;
    }
    CONTINUE
}
