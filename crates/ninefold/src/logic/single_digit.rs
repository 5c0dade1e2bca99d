//! Two strong links on one digit, joined by a weak one: Skyscrapers, Two-String Kites and Empty
//! Rectangles. One of the two outer ends is true, so the digit leaves the cells that see both.

use smallvec::SmallVec;

use super::bitsets::{CellSet, bits, two_to};
use super::board::Board;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::layout::Unit;
use super::technique::Technique;
use crate::Digit;

/// The only two places of a digit in a house.
#[derive(Clone, Copy)]
pub(super) struct Conjugates<'a, const W: usize> {
    pub unit: &'a Unit<W>,
    pub ends: [usize; 2],
}

impl<'a, const W: usize> Conjugates<'a, W> {
    pub fn of(board: &Board<'_, W>, unit: &'a Unit<W>, digit: Digit) -> Option<Self> {
        let spots = board.spots_of(unit.id, digit);
        two_to(spots, 2).then(|| {
            let ends = [spots.trailing_zeros(), spots.ilog2()];
            Self { unit, ends: ends.map(|spot| unit.members[spot as usize]) }
        })
    }

    pub fn both_ways(self) -> [[usize; 2]; 2] {
        [self.ends, [self.ends[1], self.ends[0]]]
    }
}

/// A chain of two strong links and a weak one: `nodes[0] = nodes[1] - nodes[2] = nodes[3]`.
struct Turbot<'a, const W: usize> {
    digit: Digit,
    nodes: [CellSet<W>; 4],
    /// The houses of the two strong links, and that of the weak one.
    strong: [&'a Unit<W>; 2],
    weak: &'a Unit<W>,
}

impl<const W: usize> Turbot<'_, W> {
    fn report(&self, board: &Board<'_, W>, technique: Technique, sink: &mut Sink<'_, W>) -> Flow {
        let [first, second, third, last] = self.nodes;
        let victims = board.layout().common_peers(first | last) - second - third;
        report(sink, technique, board.elimination(victims, self.digit.into()), &|step| {
            step.alternate(&self.nodes.map(|cells| board.candidates(cells, self.digit.into())));
            step.houses.extend(self.strong.map(|unit| unit.house));
            step.covers.push(self.weak.house);
        })
    }
}

/// Strong links in two parallel lines, joined in a crossing line.
pub(crate) fn skyscrapers<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    joined_lines(board, Technique::Skyscraper, sink)
}

/// Strong links in a row and a column, joined in a box.
pub(crate) fn kites<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    joined_lines(board, Technique::TwoStringKite, sink)
}

fn joined_lines<const W: usize>(
    board: &Board<'_, W>,
    technique: Technique,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let layout = board.layout();
    let parallel = technique == Technique::Skyscraper;
    for digit in layout.digits().iter() {
        let links: SmallVec<[_; 18]> =
            layout.lines().iter().filter_map(|unit| Conjugates::of(board, unit, digit)).collect();
        for (at, one) in links.iter().enumerate() {
            for other in &links[at + 1..] {
                if (one.unit.house.kind() == other.unit.house.kind()) != parallel
                    || one.ends.iter().any(|end| other.ends.contains(end))
                {
                    continue;
                }
                let joint = |from, to| {
                    let fits =
                        |unit: &&Unit<W>| unit.cells.contains(to) && unit.is_line() == parallel;
                    layout.houses_of(from).find(fits)
                };
                for [first, second] in one.both_ways() {
                    for [third, last] in other.both_ways() {
                        // Parallel links that are joined at both ends are an X-Wing.
                        if layout.peers(second).contains(third)
                            && let Some(weak) = joint(second, third)
                            && !(parallel && joint(first, last).is_some())
                        {
                            let nodes = [first, second, third, last].map(CellSet::of);
                            Turbot { digit, nodes, strong: [one.unit, other.unit], weak }
                                .report(board, technique, sink)?;
                        }
                    }
                }
            }
        }
    }
    CONTINUE
}

/// A box whose places lie on two crossing lines, one of which meets a strong link. The other line
/// is the step's second cover.
pub(crate) fn empty_rectangles<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let houses = board.layout().houses();
    for region in board.layout().regions() {
        for digit in board.marks_in(region.cells & board.open()).iter() {
            let spots = board.spots_of(region.id, digit);
            for arm in region.crossings.iter().filter(|arm| spots & arm.here != 0) {
                let rest = spots & !arm.here;
                for leg in region.crossings.iter().filter(|leg| rest != 0 && rest & !leg.here == 0)
                {
                    let lines = [&houses[arm.other], &houses[leg.other]];
                    if lines[0].house.kind() != lines[1].house.kind() {
                        let outside = board.spots_of(arm.other, digit) & !arm.there;
                        bits(outside).try_for_each(|spot| {
                            complete_rectangle(
                                board,
                                digit,
                                region,
                                lines,
                                lines[0].members[spot],
                                sink,
                            )
                        })?;
                    }
                }
            }
        }
    }
    CONTINUE
}

/// Reports the Empty Rectangle whose strong link starts at `near` and runs parallel to `leg`, if
/// there is one. `arm` and `leg` are the two lines that hold the box's places, and `near` is in `arm`.
fn complete_rectangle<const W: usize>(
    board: &Board<'_, W>,
    digit: Digit,
    region: &Unit<W>,
    [arm, leg]: [&Unit<W>; 2],
    near: usize,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let layout = board.layout();
    let places = board.places(digit);
    let Some(line) = layout.houses_of(near).find(|unit| unit.house.kind() == leg.house.kind())
    else {
        return CONTINUE;
    };
    let Some(far) = ((places & line.cells) - CellSet::of(near)).single() else { return CONTINUE };
    let victims = layout.peers(far) & (leg.cells - region.cells);
    let effect = board.elimination(victims, digit.into());
    report(sink, Technique::EmptyRectangle, effect, &|step| {
        let inside = places & region.cells;
        let nodes = [CellSet::of(far), CellSet::of(near), inside & arm.cells, inside - arm.cells];
        step.alternate(&nodes.map(|cells| board.candidates(cells, digit.into())));
        step.houses.extend([line.house, region.house]);
        step.covers.extend([arm.house, leg.house]);
    })
}
