//! 3D Medusa: colouring on all digits at once.
//!
//! Two colours alternate along the strong links of houses and of two-candidate cells, so one colour
//! is all true and the other all false. A colour is false if it rules out one of its own candidates,
//! or all those of a cell. Any candidate that both colours rule out is false too.

use smallvec::{SmallVec, smallvec};

use super::bitsets::{CandidateSet, CellSet};
use super::board::Board;
use super::candidate::{Candidate, Link};
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::single_digit::Conjugates;
use super::step::Step;
use super::technique::Technique;
use crate::Digit;
use crate::sort::StableSort;

/// A cell, and one of its candidates.
type Node = (usize, Digit);

/// Candidates that strong links join.
struct Cluster<const W: usize> {
    colours: [CandidateSet<W>; 2],
    /// The link by which each candidate but the first got its colour.
    links: SmallVec<[[Node; 2]; 32]>,
}

pub(crate) fn medusas<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let mut coloured = CandidateSet::<W>::EMPTY;
    // A cluster without such a cell has only one digit, which is simple colouring.
    for cell in board.cells_with::<2>() {
        let Some(digit) = board.marks(cell).iter().next() else { continue };
        if coloured[digit].contains(cell) {
            continue;
        }
        let cluster = Cluster::around(board, (cell, digit));
        cluster.colours.iter().for_each(|colour| coloured.extend(colour));
        if cluster.links.len() >= 3 {
            cluster.deduce(board, sink)?;
        }
    }
    CONTINUE
}

impl<const W: usize> Cluster<W> {
    fn around(board: &Board<'_, W>, start: Node) -> Self {
        let mut colours = [CandidateSet::EMPTY; 2];
        let mut links = SmallVec::new();
        colours[0][start.1].insert(start.0);
        let mut queue: SmallVec<[Node; 64]> = smallvec![start];
        let mut done = 0;
        while let Some(&(cell, digit)) = queue.get(done) {
            done += 1;
            let opposite = usize::from(colours[0][digit].contains(cell));
            for (other_cell, other_digit) in strong_partners(board, (cell, digit)) {
                if !colours.iter().any(|colour| colour[other_digit].contains(other_cell)) {
                    colours[opposite][other_digit].insert(other_cell);
                    queue.push((other_cell, other_digit));
                    links.push([(cell, digit), (other_cell, other_digit)]);
                }
            }
        }
        Self { colours, links }
    }

    /// Reports a false colour, with the candidates that show it as extras. Then reports what both
    /// colours rule out.
    fn deduce(&self, board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
        let ruled_out = self.colours.each_ref().map(|colour| ruled_out_by(board, colour));
        for (at, colour) in self.colours.iter().enumerate() {
            let Some(fault) = fault(board, colour, &ruled_out[at]) else { continue };
            report(sink, Technique::Medusa, Some(Effect::Eliminate(colour.clone())), &|step| {
                self.justify(board, at, step);
                step.extras = fault.iter().map(|&(cell, digit)| board.name(cell, digit)).collect();
                let cells: CellSet<W> = fault.iter().map(|node| node.0).collect();
                if cells.has_several() {
                    step.houses.extend(board.layout().houses_with(cells).next().map(|it| it.house));
                }
            })?;
        }
        let mut trapped = CandidateSet::EMPTY;
        for it in board.layout().digits().iter() {
            trapped[it] =
                (ruled_out[0][it] & ruled_out[1][it]) - self.colours[0][it] - self.colours[1][it];
        }
        let effect = (!trapped.is_empty()).then_some(Effect::Eliminate(trapped));
        report(sink, Technique::Medusa, effect, &|step| self.justify(board, 0, step))
    }

    /// Shows the colours as groups, with colour number `first` before the other.
    fn justify(&self, board: &Board<'_, W>, first: usize, step: &mut Step) {
        let name = |(cell, digit): Node| board.name(cell, digit);
        for colour in [&self.colours[first], &self.colours[1 - first]] {
            let mut group: Vec<Candidate> = colour.iter().map(name).collect();
            group.stable_sort();
            step.groups.push(group);
        }
        let mut pattern = step.groups.concat();
        pattern.stable_sort();
        step.show(pattern);
        let link = |&[from, to]: &[Node; 2]| Link::between(name(from), name(to), true);
        step.links = self.links.iter().map(link).collect();
    }
}

/// The candidates that are true if `node` is false.
fn strong_partners<const W: usize>(
    board: &Board<'_, W>,
    (cell, digit): Node,
) -> impl Iterator<Item = Node> {
    let in_cell = (board.marks(cell) - digit.into()).single().map(|other| (cell, other));
    let in_houses = board.layout().houses_of(cell).filter_map(move |unit| {
        let ends = Conjugates::of(board, unit, digit)?.ends;
        Some((ends[usize::from(ends[0] == cell)], digit))
    });
    in_cell.into_iter().chain(in_houses)
}

/// The candidates that are false if all of `colour` is true.
fn ruled_out_by<const W: usize>(board: &Board<'_, W>, colour: &CandidateSet<W>) -> CandidateSet<W> {
    let mut ruled_out = CandidateSet::EMPTY;
    for (cell, digit) in colour.iter() {
        ruled_out[digit] |= board.layout().peers(cell) & board.places(digit);
        ruled_out.add(CellSet::of(cell), board.marks(cell) - digit.into());
    }
    ruled_out
}

/// Two candidates of `colour` that clash, or else all those of a cell that it leaves empty.
fn fault<const W: usize>(
    board: &Board<'_, W>,
    colour: &CandidateSet<W>,
    ruled_out: &CandidateSet<W>,
) -> Option<SmallVec<[Node; 4]>> {
    if let Some((cell, digit)) = colour.iter().find(|&(cell, it)| ruled_out[it].contains(cell)) {
        let clashes = |&(other_cell, other_digit): &Node| match other_digit == digit {
            true => board.layout().peers(cell).contains(other_cell),
            false => other_cell == cell,
        };
        return Some(smallvec![(cell, digit), colour.iter().find(clashes)?]);
    }
    let digits = board.layout().digits();
    let left =
        digits.iter().fold(CellSet::EMPTY, |left, it| left | (board.places(it) - ruled_out[it]));
    let emptied = (board.open() - left).iter().find(|&cell| !board.marks(cell).is_empty())?;
    Some(board.marks(emptied).iter().map(|digit| (emptied, digit)).collect())
}
