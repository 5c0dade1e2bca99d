//! Refuses the requests that no puzzle is known to meet, since their search would never end.

use std::ops::RangeInclusive;

use super::impossible::{Impossible, require};
use super::request::Request;
use super::symmetry::Symmetry;
use crate::Shape;
use crate::logic::Technique;
use crate::logic::ladder::PlayersLadder;
use crate::rate::{Level, Minutes, Score};
use crate::rules::Variant;

/// Proved by McGuire, Tugemann and Civario in 2012.
const FEWEST_CLASSIC_CLUES: usize = 17;
const MOST_CLUES_OF_A_MINIMAL_PUZZLE: usize = 40;
/// Each full house settles one of the 21 independent sums of the 27 houses.
const FEWEST_CLUES_FOR_FULL_HOUSES: usize = 60;
/// With more clues than this, hidden singles solve every puzzle that the search finds.
const MOST_CLUES_BEYOND_SINGLES: usize = 72;
const HIGHEST_CLASSIC_RATING: Score = Score::from_tenths(119);
const HIGHEST_VARIANT_RATING: Score = Score::from_tenths(85);

/// First what holds for every kind of puzzle, then what is known of the request's own kind.
pub(super) fn check(request: &Request) -> Result<(), Impossible> {
    check_families(request)?;
    let clues = clue_counts(request)?;
    request.options.check(request.is_classic, *clues.start())?;
    if let Some(tenths) = &request.options.criteria.minutes {
        check_minutes(request, tenths, *clues.end())?;
    }
    let technique_ratings = match request.technique {
        Some(technique) => {
            let rung = PlayersLadder::of(request.edition).rung(technique);
            rung.map_err(Impossible::new)?.ratings()
        }
        None => 0..=u8::MAX,
    };
    if request.is_classic {
        if let Some(pattern) = &request.pattern {
            check_classic_pattern(pattern, request.options.symmetry)?;
        }
        check_classic_clues(request, &clues)?;
        let ratings = classic_ratings(request, &technique_ratings)?;
        check_classic_difficulty(request, &clues, ratings)
    } else {
        check_variant_difficulty(request)
    }
}

fn check_families(request: &Request) -> Result<(), Impossible> {
    let size = request.geometry.order();
    for family in &request.families {
        let sizes = family.sizes();
        require!(
            sizes.contains(&size),
            "{} puzzles are made in sizes {} to {}, not {size}",
            family.variant(),
            sizes.start(),
            sizes.end()
        );
    }
    // With more, it is too rare that a clue of each kind is needed.
    let most = usize::from(size) * 2 / 3;
    require!(
        request.families.len() <= most,
        "a puzzle of size {size} is made with at most {most} kinds of clue"
    );
    Ok(())
}

/// The numbers of givens that the request allows and a puzzle with one solution can have.
fn clue_counts(request: &Request) -> Result<RangeInclusive<usize>, Impossible> {
    let cells = request.geometry.cells().len();
    let allowed = &request.clues.allowed;
    require!(*allowed.start() <= cells, "the grid has only {cells} cells");
    require!(!allowed.is_empty(), "the range of clues is empty");
    let needed = fewest_clues(request);
    let size = usize::from(request.geometry.order());
    let is_only_a_record = !request.is_classic && size > 8 && needed >= size;
    let too_few = || match request.families[..] {
        [] if is_only_a_record => {
            format!(
                "no puzzle with fewer than {needed} clues is known to have exactly one solution"
            )
        }
        [] => format!("no puzzle with fewer than {needed} clues has exactly one solution"),
        _ => format!("with these rules, it takes {needed} or more givens to have one solution"),
    };
    let Some(pattern) = &request.pattern else {
        require!(*allowed.end() >= needed, "{}", too_few());
        return Ok(needed.max(*allowed.start())..=*allowed.end());
    };
    let count = pattern.len();
    require!(count >= needed, "the pattern has {count} cells, and {}", too_few());
    require!(allowed.contains(&count), "the pattern has {count} clues, which is out of range");
    Ok(count..=count)
}

/// The fewest givens with which a puzzle of the request's kind can have one solution.
fn fewest_clues(request: &Request) -> usize {
    if request.is_classic {
        FEWEST_CLASSIC_CLUES
    } else if request.is_killer {
        0
    } else if request.families.is_empty() {
        fewest_clues_without_others(request)
    } else {
        let size = request.geometry.order().into();
        request.families.iter().map(|it| it.amounts(size).fewest_givens).min().unwrap_or(0)
    }
}

/// The same, where the givens are the only clues.
fn fewest_clues_without_others(request: &Request) -> usize {
    let size = usize::from(request.geometry.order());
    let is_plain = request.geometry.rules().is_empty() && request.options.kind.has_fixed_geometry();
    match (request.geometry.shape(), size) {
        // These are the fewest known. Exhaustive searches have proved them up to size 8.
        (Shape::Latin, _) if is_plain => size * size / 4,
        (_, 4) if is_plain => 4,
        (_, 6) if is_plain => 8,
        (_, 8) if is_plain => 14,
        (_, 10) if is_plain => 22,
        (_, 12) if is_plain => 30,
        (_, 16) if is_plain => 55,
        // If two digits were both missing from the givens, they could be swapped.
        _ => size - 1,
    }
}

/// Checks that a puzzle with at most `most_clues` clues can take so many `tenths` of a minute.
fn check_minutes(
    request: &Request,
    tenths: &RangeInclusive<usize>,
    most_clues: usize,
) -> Result<(), Impossible> {
    require!(request.is_classic, "only classic puzzles have an estimate of minutes");
    require!(!tenths.is_empty(), "the range of minutes is empty");
    let [easiest, hardest] =
        [request.scores.start(), request.scores.end()].map(|&it| Level::of(it));
    let (shortest, longest) = (*known_minutes(easiest).start(), *known_minutes(hardest).end());
    require!(
        *tenths.start() <= longest.tenths().into(),
        "no such puzzle is known to take more than {longest} minutes"
    );
    require!(
        *tenths.end() >= shortest.tenths().into(),
        "no puzzle that hard is known to take less than {shortest} minutes"
    );
    let most_clues =
        if request.minimal { most_clues.min(MOST_CLUES_OF_A_MINIMAL_PUZZLE) } else { most_clues };
    let least = Minutes::least_for(81 - most_clues);
    require!(
        *tenths.end() >= least.tenths().into(),
        "a puzzle with {most_clues} clues or fewer takes at least {least} minutes"
    );
    Ok(())
}

/// A range that holds the estimates of all the puzzles of `level` that the search and the public
/// sets have shown, with room to spare.
fn known_minutes(level: Level) -> RangeInclusive<Minutes> {
    let (shortest, longest) = match level {
        Level::Beginner => (0, 120),
        Level::Easy => (0, 220),
        Level::Medium | Level::Hard | Level::Expert => (12, 1500),
        Level::Extreme => (22, 1500),
    };
    Minutes::from_tenths(shortest)..=Minutes::from_tenths(longest)
}

fn check_classic_pattern(pattern: &[usize], symmetry: Symmetry) -> Result<(), Impossible> {
    for (lines, line_step, cell_step) in [("rows", 9, 1), ("columns", 1, 9)] {
        let is_empty =
            |line: &usize| (0..9).all(|i| !pattern.contains(&(line * line_step + i * cell_step)));
        let empty: Vec<usize> = (0..9).filter(is_empty).collect();
        for pair in empty.windows(2) {
            require!(
                pair[0] / 3 != pair[1] / 3,
                "{lines} {} and {} of the pattern are both empty, so any solution could swap them",
                pair[0] + 1,
                pair[1] + 1
            );
        }
    }
    for orbit in symmetry.orbits(9) {
        let given = orbit.iter().filter(|&&cell| pattern.contains(&cell.into())).count();
        require!(
            given == 0 || given == orbit.len(),
            "the pattern does not have {symmetry} symmetry"
        );
    }
    Ok(())
}

fn check_classic_clues(request: &Request, clues: &RangeInclusive<usize>) -> Result<(), Impossible> {
    require!(
        !request.minimal || *clues.start() <= MOST_CLUES_OF_A_MINIMAL_PUZZLE,
        "no minimal puzzle with more than {MOST_CLUES_OF_A_MINIMAL_PUZZLE} clues is known"
    );
    let symmetry = request.options.symmetry;
    let comes_in_fours = matches!(symmetry, Symmetry::Rotate90 | Symmetry::Full);
    let Some(most) = clues.clone().rfind(|count| !comes_in_fours || count % 4 < 2) else {
        return Err(Impossible::new(format!(
            "with {symmetry} symmetry clues come in fours, and perhaps the centre"
        )));
    };
    let is_known_with_fewest =
        matches!(symmetry, Symmetry::None | Symmetry::Diagonal | Symmetry::Antidiagonal);
    require!(
        is_known_with_fewest || most > FEWEST_CLASSIC_CLUES,
        "none of the 49,158 known puzzles with {FEWEST_CLASSIC_CLUES} clues has {symmetry} symmetry"
    );
    Ok(())
}

/// Checks that the numbers of clues go together with the `ratings`, which are in tenths.
fn check_classic_difficulty(
    request: &Request,
    clues: &RangeInclusive<usize>,
    ratings: RangeInclusive<u8>,
) -> Result<(), Impossible> {
    let (lowest, highest) = ratings.into_inner();
    let only_full_houses = highest <= 10;
    require!(
        !only_full_houses || (*clues.end() >= FEWEST_CLUES_FOR_FULL_HOUSES && !request.minimal),
        "a puzzle that full houses alone solve has at least {FEWEST_CLUES_FOR_FULL_HOUSES} clues, \
         and is not minimal"
    );
    require!(highest > 0 || *clues.end() == 81, "only a full grid is rated below 1.0");
    let most_clues = match lowest {
        0 => 81,
        1..=10 => 80,
        // Up to three blanks always include the last of some house.
        11..=15 => 77,
        _ => MOST_CLUES_BEYOND_SINGLES,
    };
    require!(
        *clues.start() <= most_clues,
        "no puzzle with more than {most_clues} clues is known to be that hard"
    );
    Ok(())
}

/// The lowest and highest rating, in tenths, that a classic puzzle which meets the request can have.
/// `bounds` are those that its technique allows.
fn classic_ratings(
    request: &Request,
    bounds: &RangeInclusive<u8>,
) -> Result<RangeInclusive<u8>, Impossible> {
    let (low, high) = request.scores.clone().into_inner();
    require!(
        low <= HIGHEST_CLASSIC_RATING,
        "no puzzle rated above {HIGHEST_CLASSIC_RATING} is known"
    );
    let mut possible: Vec<u8> =
        (low.tenths()..=high.tenths()).filter(|&tenths| is_on_the_scale(tenths)).collect();
    require!(
        !possible.is_empty(),
        "no step on the scale is rated {}",
        if low == high { low.to_string() } else { format!("from {low} to {high}") }
    );
    if let Some(technique) = request.technique {
        possible.retain(|tenths| bounds.contains(tenths));
        let (bound, side) = if low.tenths() > *bounds.end() {
            (Score::from_tenths(*bounds.end()), "less")
        } else {
            (Score::from_tenths(*bounds.start()), "more")
        };
        require!(
            !possible.is_empty(),
            "a puzzle that needs {technique} is rated {bound} ({}) or {side}",
            Level::of(bound)
        );
    }
    Ok(possible[0]..=possible[possible.len() - 1])
}

fn check_variant_difficulty(request: &Request) -> Result<(), Impossible> {
    let hardest = hardest_level(request);
    let ladder = PlayersLadder::of(request.edition);
    let is_beyond_singles = request
        .technique
        .is_some_and(|technique| ladder.is_above(technique, Technique::HiddenSingle));
    require!(
        Level::of(*request.scores.start()) <= hardest
            && (hardest > Level::Beginner || !is_beyond_singles),
        "puzzles of size {} are too small to be harder than {hardest}",
        request.geometry.order()
    );
    require!(
        *request.scores.start() <= HIGHEST_VARIANT_RATING,
        "only classic puzzles are made to ratings above {HIGHEST_VARIANT_RATING}"
    );
    Ok(())
}

/// The highest level that puzzles of the request's kind reach.
fn hardest_level(request: &Request) -> Level {
    let geometry = &request.geometry;
    let size = geometry.order();
    if request.is_killer {
        return if size <= 4 { Level::Medium } else { Level::Extreme };
    }
    if !request.families.is_empty() {
        return if size <= 4 { Level::Easy } else { Level::Extreme };
    }
    let has_only_boxes = geometry.rules().is_empty()
        && geometry.shape() != Shape::Latin
        && !request.options.kind.has(Variant::Jigsaw);
    match size {
        ..=4 if has_only_boxes => Level::Beginner,
        ..=4 => Level::Hard,
        _ => Level::Extreme,
    }
}

/// Whether some step of the rating scale has this rating, in tenths.
fn is_on_the_scale(tenths: u8) -> bool {
    match tenths {
        0 | 10 | 12 | 15 | 17 | 19 | 20 | 23 | 25 => true,
        26..=44 => tenths.is_multiple_of(2),
        45..=62 => tenths != 55,
        _ => tenths >= 65,
    }
}
