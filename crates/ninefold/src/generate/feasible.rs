//! Refuses orders that no puzzle meets, which would otherwise be searched for ever.

use std::ops::RangeInclusive;

use super::Symmetry;
use super::impossible::{Impossible, require};
use super::judge::box_of;
use super::order::Order;
use crate::logic::{Technique, players};
use crate::rate::{Level, Score};

/// Proved by McGuire, Tugemann and Civario in 2012.
const FEWEST_CLUES: usize = 17;
const MOST_CLUES_OF_A_MINIMAL_PUZZLE: usize = 40;
/// Each full house settles one of the 21 independent sums of the 27 houses.
const FEWEST_CLUES_FOR_FULL_HOUSES: usize = 60;
/// With fewer blanks than this leaves, the search finds no puzzle that hidden singles do not solve.
const MOST_CLUES_BEYOND_SINGLES: usize = 72;
/// In tenths.
const HIGHEST_RATING: u8 = 119;

pub(super) fn check(order: &Order) -> Result<(), Impossible> {
    if let Some(cells) = &order.pattern {
        check_pattern(order, cells)?;
    }
    let clues = order.pattern.as_ref().map_or(order.clues.clone(), |all| all.len()..=all.len());
    check_clues(order, &clues)?;
    let tenths = ratings(order)?;
    let (fewest, most) = clues.into_inner();
    let only_full_houses = *tenths.end() <= 10;
    require!(
        !only_full_houses || (most >= FEWEST_CLUES_FOR_FULL_HOUSES && !order.minimal),
        "a puzzle that full houses alone solve has at least {FEWEST_CLUES_FOR_FULL_HOUSES} clues, \
         and is not minimal"
    );
    require!(*tenths.end() > 0 || most == 81, "only a full grid is rated below 1.0");
    let most_for_rating = match tenths.start() {
        0 => 81,
        1..=10 => 80,
        // Up to three blanks always include the last of some house.
        11..=15 => 77,
        _ => MOST_CLUES_BEYOND_SINGLES,
    };
    require!(
        fewest <= most_for_rating,
        "no puzzle with more than {most_for_rating} clues is known to be that hard"
    );
    Ok(())
}

fn check_clues(order: &Order, clues: &RangeInclusive<usize>) -> Result<(), Impossible> {
    let (fewest, most) = (*clues.start(), *clues.end());
    require!(fewest <= 81, "a grid has only 81 cells");
    require!(
        most >= FEWEST_CLUES,
        "no puzzle with fewer than {FEWEST_CLUES} clues has exactly one solution"
    );
    require!(fewest <= most, "the range of clues is empty");
    require!(
        !order.minimal || fewest <= MOST_CLUES_OF_A_MINIMAL_PUZZLE,
        "no minimal puzzle with more than {MOST_CLUES_OF_A_MINIMAL_PUZZLE} clues is known"
    );
    let (blanks, symmetry) = (order.blanks_per_box, order.symmetry);
    require!(
        blanks <= 9 && fewest.max(FEWEST_CLUES) + 9 * blanks <= 81,
        "{blanks} blanks in every box leave too few cells for the clues"
    );
    let by_fours = matches!(symmetry, Symmetry::Rotate90 | Symmetry::Full);
    let mut counts = (fewest.max(FEWEST_CLUES)..=most).filter(|count| !by_fours || count % 4 < 2);
    require!(
        counts.clone().next().is_some(),
        "with {symmetry} symmetry clues come in fours, and perhaps the centre"
    );
    let is_diagonal = matches!(symmetry, Symmetry::Diagonal | Symmetry::Antidiagonal);
    require!(
        symmetry == Symmetry::None || is_diagonal || counts.any(|count| count > FEWEST_CLUES),
        "none of the 49,158 known puzzles with {FEWEST_CLUES} clues has {symmetry} symmetry"
    );
    Ok(())
}

fn check_pattern(order: &Order, cells: &[u16]) -> Result<(), Impossible> {
    let has = |cell: usize| cells.contains(&(cell as u16));
    let count = cells.len();
    require!(
        count >= FEWEST_CLUES,
        "the pattern has {count} cells, and no puzzle with fewer than {FEWEST_CLUES} clues has \
         exactly one solution"
    );
    for (lines, across, along) in [("rows", 9, 1), ("columns", 1, 9)] {
        let is_empty = |line: &usize| !(0..9).any(|i| has(line * across + i * along));
        let empty: Vec<usize> = (0..9).filter(is_empty).collect();
        for (first, second) in empty.iter().zip(empty.iter().skip(1)) {
            require!(
                first / 3 != second / 3,
                "{lines} {} and {} of the pattern are both empty, so any solution could swap them",
                first + 1,
                second + 1
            );
        }
    }
    require!(order.clues.contains(&count), "the pattern has {count} clues, which is out of range");
    let is_whole =
        |orbit: &[u16]| orbit.iter().all(|&cell| has(cell.into()) == has(orbit[0].into()));
    require!(
        order.symmetry.orbits(9).iter().all(|orbit| is_whole(orbit)),
        "the pattern does not have {} symmetry",
        order.symmetry
    );
    let blanks_in = |at| (0..81).filter(|&cell| box_of(cell) == at && !has(cell)).count();
    require!(
        (0..9).all(|at| blanks_in(at) >= order.blanks_per_box),
        "a box of the pattern has fewer than {} blanks",
        order.blanks_per_box
    );
    Ok(())
}

/// The ratings, in tenths, that a puzzle of this order can have.
fn ratings(order: &Order) -> Result<RangeInclusive<u8>, Impossible> {
    let (low, high) = (*order.scores.start(), *order.scores.end());
    let highest = Score::from_tenths(HIGHEST_RATING);
    require!(low <= highest, "no puzzle rated above {highest} is known");
    let mut possible = (low.tenths()..=high.tenths()).filter(|&tenths| is_on_the_scale(tenths));
    let range = if low == high { format!("{low}") } else { format!("from {low} to {high}") };
    require!(possible.clone().next().is_some(), "no step on the scale is rated {range}");
    let mut allowed = 0..=u8::MAX;
    if let Some(technique) = order.technique {
        let rung = players::rung_of(technique);
        require!(rung.is_some(), "{technique} is not on the players' ladder");
        allowed = ratings_with(rung.unwrap_or_default());
        let (bound, side) = match low.tenths() > *allowed.end() {
            true => (Score::from_tenths(*allowed.end()), "less"),
            false => (Score::from_tenths(*allowed.start()), "more"),
        };
        require!(
            possible.clone().any(|tenths| allowed.contains(&tenths)),
            "a puzzle that needs {technique} is rated {bound} ({}) or {side}",
            Level::of(bound)
        );
    }
    let first = possible.find(|tenths| allowed.contains(tenths)).unwrap_or_default();
    Ok(first..=possible.rfind(|tenths| allowed.contains(tenths)).unwrap_or(first))
}

fn is_on_the_scale(tenths: u8) -> bool {
    match tenths {
        0 | 10 | 12 | 15 | 17 | 19 | 20 | 23 | 25 => true,
        26..=44 => tenths.is_multiple_of(2),
        45..=62 => tenths != 55,
        _ => tenths >= 65,
    }
}

/// The ratings, in tenths, of puzzles that need a rung of the players' ladder. The scale's steps
/// below the range are all done by lower rungs, and those within it do all that these rungs do.
fn ratings_with(rung: usize) -> RangeInclusive<u8> {
    use Technique::*;
    const UP_TO: [(Technique, u8, u8); 15] = [
        (FullHouse, 0, 10),
        (HiddenSingle, 12, 15),
        (NakedSingle, 17, 23),
        (Pointing, 17, 26),
        (Claiming, 19, 28),
        (NakedPair, 20, 30),
        (HiddenPair, 20, 34),
        (NakedTriple, 25, 36),
        (HiddenTriple, 25, 40),
        (XWing, 32, 40),
        (Swordfish, 38, 50),
        (XyWing, 42, 84),
        (EmptyRectangle, 44, 84),
        (AlignedTripleExclusion, 45, u8::MAX),
        (NestedForcingChain, 70, u8::MAX),
    ];
    let found = UP_TO.iter().find(|(last, ..)| players::rung_of(*last) >= Some(rung));
    found.map_or(0..=u8::MAX, |&(_, low, high)| low..=high)
}
