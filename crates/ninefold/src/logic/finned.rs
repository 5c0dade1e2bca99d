//! Finned and sashimi fish: a fish but for some *fins*, places in its base lines that its cover
//! lines miss. A fin is true or the fish is, so the digit leaves the cover cells that see every fin.

use super::bitsets::{CellSet, MAX_SIZE, at_most, bits, two_to};
use super::board::Board;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::fish::{Fish, lines};
use super::layout::Layout;
use super::technique::Technique;

/// Fish of `N` lines, for `N` of 2, 3 or 4. One is sashimi if a base line has one place left
/// without the fins.
pub(crate) fn finned<const W: usize, const N: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let layout = board.layout();
    for square in layout.squares() {
        for (bases, covers) in [(&square.rows, &square.columns), (&square.columns, &square.rows)] {
            let widest = N + most_fin_lines(layout, covers[0]);
            for digit in layout.digits().iter() {
                let mut masks = [0; MAX_SIZE];
                let mut pool = 0;
                let mut open = 0;
                for (at, &line) in bases.iter().enumerate() {
                    masks[at] = board.spots_of(line, digit);
                    pool |= u32::from(two_to(masks[at], widest)) << at;
                    open += usize::from(masks[at] != 0);
                }
                // An elimination lies outside the base lines, so the digit must be open in another.
                if open <= N {
                    continue;
                }
                choose_bases(&masks, pool, N, widest, (0, 0), &mut |chosen, crossed| {
                    let fish = Fish { digit, bases: (bases, chosen), covers: (covers, crossed) };
                    try_fins::<W, N>(board, &fish, sink)
                })?;
            }
        }
    }
    CONTINUE
}

/// The most lines, parallel to the house `like`, that can hold fins. Fins share a box with a cover
/// line, so they can lie in all but one of the lines that cross a box.
fn most_fin_lines<const W: usize>(layout: &Layout<W>, like: usize) -> usize {
    let kind = |house: usize| layout.houses()[house].house.kind();
    let widths = layout.regions().iter().map(|region| {
        region.crossings.iter().filter(|crossing| kind(crossing.other) == kind(like)).count()
    });
    widths.max().unwrap_or(0).saturating_sub(1)
}

/// Extends a choice by `more` masks from `pool`, while their union keeps within `widest` bits.
fn choose_bases(
    masks: &[u32],
    mut pool: u32,
    more: usize,
    widest: usize,
    (chosen, union): (u32, u32),
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    if more == 0 {
        return visit(chosen, union);
    }
    for line in bits(pool) {
        pool &= pool - 1;
        let union = union | masks[line];
        if at_most(union, widest) {
            choose_bases(masks, pool, more - 1, widest, (chosen | 1 << line, union), visit)?;
        }
    }
    CONTINUE
}

/// Tries every way to turn the surplus cover lines of `wide` into fins.
fn try_fins<const W: usize, const N: usize>(
    board: &Board<'_, W>,
    wide: &Fish<'_>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let layout = board.layout();
    let places = board.places(wide.digit);
    let (ids, crossed) = wide.covers;
    let surplus = (crossed.count_ones() as usize).saturating_sub(N);
    if surplus == 0 {
        return CONTINUE;
    }
    let [bases, covers] = wide.cells(board);
    // For each line, what could be eliminated if its places were fins.
    let mut victims = [CellSet::EMPTY; MAX_SIZE];
    let mut lines_with_victims = 0;
    for line in bits(crossed) {
        let cells = layout.houses()[ids[line]].cells;
        victims[line] =
            layout.common_peers(places & bases & cells) & ((places & covers) - bases - cells);
        lines_with_victims |= u32::from(!victims[line].is_empty()) << line;
    }
    // With empty masks, this visits every choice of `surplus` lines.
    choose_bases(&[0; MAX_SIZE], lines_with_victims, surplus, 0, (0, 0), &mut |fin_lines, _| {
        let victims = bits(fin_lines).fold(places, |left, line| left & victims[line]);
        if victims.is_empty() {
            return CONTINUE;
        }
        let fish = Fish { covers: (ids, crossed & !fin_lines), ..*wide };
        report_fish::<W, N>(board, &fish, victims, sink)
    })
}

fn report_fish<const W: usize, const N: usize>(
    board: &Board<'_, W>,
    fish: &Fish<'_>,
    victims: CellSet<W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    use Technique::*;
    let [bases, covers] = fish.cells(board);
    let body = board.places(fish.digit) & bases & covers;
    let technique = match lines(board, fish.bases).map(|unit| (unit.cells & body).len()).min() {
        None | Some(0) => return CONTINUE,
        Some(1) => [SashimiXWing, SashimiSwordfish, SashimiJellyfish][N - 2],
        Some(_) => [FinnedXWing, FinnedSwordfish, FinnedJellyfish][N - 2],
    };
    report(sink, technique, board.elimination(victims, fish.digit.into()), &|step| {
        fish.justify(board, step);
        step.show(board.candidates(body, fish.digit.into()));
        step.extras = board.candidates(bases - covers, fish.digit.into());
    })
}
