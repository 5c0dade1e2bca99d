//! Clues that relate cells two at a time: dots, thermometers, whispers and their like.

use super::names::statement;
use super::numbers::{capital, changes, choice, digit_list};
use super::view::View;
use crate::list::{and, or};
use crate::logic::variant::masks::{Digits, Marks, highest, lowest, slot_set, slots, span, union};
use crate::logic::variant::one_clue::lows_and_highs;
use crate::logic::variant::shares::EVENS;
use crate::rules::Rule;

/// The most cells that a reader matches with a list of as many digits.
const MOST_MATCHED: usize = 4;

/// One cell's digits leave another with only some.
struct Move {
    from: usize,
    /// What `from` may hold.
    digits: Digits,
    to: usize,
    /// What the rule then allows in `to`, whatever its candidates.
    allowed: Digits,
    removed: Digits,
}

/// Compares the cells of each pair until nothing changes. Returns the moves that lead to the step's
/// losses, and leaves in `marks` what all the moves leave.
fn moves(view: &View<'_>, marks: &mut Marks) -> Vec<Move> {
    let mut moves = Vec::new();
    loop {
        let count = moves.len();
        // Cells with fewer digits speak first, so that a line is read from where it is tightest.
        let sides = view.clue.pairs.iter().flat_map(|pair| [(pair, 0), (pair, 1)]);
        let tightest = sides
            .filter(|(pair, side)| {
                marks[pair.cells[1 - side]] & !pair.allows(*side, marks[pair.cells[*side]]) != 0
            })
            .map(|(pair, side)| pair.cells[side])
            .min_by_key(|&at| marks[at].count_ones());
        for pair in &view.clue.pairs {
            let Some(side) = pair.cells.iter().position(|&at| Some(at) == tightest) else {
                continue;
            };
            let (from, to) = (pair.cells[side], pair.cells[1 - side]);
            let allowed = pair.allows(side, marks[from]);
            if marks[to] & !allowed != 0 {
                moves.push(Move {
                    from,
                    digits: marks[from],
                    to,
                    allowed,
                    removed: marks[to] & !allowed,
                });
                marks[to] &= allowed;
            }
        }
        if moves.len() == count {
            break;
        }
    }
    let mut needed = view.lost.clone();
    moves.reverse();
    moves.retain(|it| {
        let is_needed = it.removed & needed[it.to] != 0;
        if is_needed {
            needed[it.from] |= !it.digits;
        }
        is_needed
    });
    moves.reverse();
    moves
}

/// "odd" or "even", if `digits` are three or more of one parity.
fn parity(digits: Digits) -> Option<&'static str> {
    match (digits & EVENS, digits & !EVENS) {
        _ if digits.count_ones() < 3 => None,
        (0, _) => Some("odd"),
        (_, 0) => Some("even"),
        _ => None,
    }
}

fn sentences(view: &View<'_>, moves: &[Move]) -> Vec<String> {
    let (names, all) = (&view.clue.names, view.clue.digits());
    let is_whole_parity = |digits| digits == all & EVENS || digits == all & !EVENS;
    let sentence = |same: &[Move]| {
        let Move { from, digits, allowed, to, .. } = same[0];
        let effects = changes(same.iter().map(|it| (names[it.to], it.allowed, all & !it.allowed)));
        let is_open_to_all = |it: &Move| {
            let pairs = view.clue.pairs.iter();
            let mut sides = pairs
                .filter_map(|pair| Some((pair, pair.cells.iter().position(|&at| at == from)?)));
            sides.any(|(pair, side)| {
                pair.cells[1 - side] == it.to && pair.allows(side, all) == it.allowed
            })
        };
        match (parity(digits), parity(allowed)) {
            _ if same.iter().all(is_open_to_all) => {
                format!("Whatever {} is, {effects}.", names[from])
            }
            (Some(own), Some(other)) if same.len() == 1 && is_whole_parity(allowed) => {
                format!("{} is {own}, so {} is {other}.", names[from], names[to])
            }
            _ if digits.count_ones() > 5 => {
                format!(
                    "{} cannot be {}, so {effects}.",
                    names[from],
                    digit_list(all & !digits, or)
                )
            }
            _ => format!("{} is {}, so {effects}.", names[from], choice(digits)),
        }
    };
    moves
        .chunk_by(|one, other| (one.from, one.digits) == (other.from, other.digits))
        .map(sentence)
        .collect()
}

/// What a clue that is made of pairs rules out in its cells.
pub(super) fn narrowing(view: &View<'_>) -> String {
    let (opening, outcome) = (capital(&statement(view)), view.outcome());
    let mut left = Marks::from_slice(view.marks);
    let mut reasons = match view.clue.rule() {
        Some(Rule::Thermometer(line) | Rule::SlowThermometer(line)) if line.len() == left.len() => {
            thermometer(view, &mut left)
        }
        _ => Vec::from_iter(alternation(view, &mut left)),
    };
    let is_by_bounds = !reasons.is_empty() && lows_and_highs(view.clue).is_none();
    if is_by_bounds && view.unexplained(&left).is_empty() {
        return format!("{opening}. {}{}", reasons.join(" "), view.settlement());
    }
    let lonely = remove_lonely(view, &mut left);
    let moves = moves(view, &mut left);
    reasons.extend(lonely_sentence(view, &lonely, &moves));
    reasons.extend(sentences(view, &moves));
    let rest = view.unexplained(&left);
    if !rest.is_empty() {
        match view.fillings() {
            Some(fillings) => reasons = vec![format!("{fillings}.")],
            None => reasons.extend(view.refutations(&rest)),
        }
    }
    let reasons = reasons.join(" ");
    if reasons.ends_with(&format!(" so {outcome}.")) {
        return format!("{opening}. {reasons}");
    }
    let settlement = view.settlement();
    if rest.is_empty() && (state_every_loss(view, &moves) || !settlement.is_empty()) {
        format!("{opening}. {reasons}{settlement}")
    } else {
        format!("{opening}. {reasons} So {outcome}.")
    }
}

/// Whether one or two moves say all that the step does, so that a summary would only repeat them.
fn state_every_loss(view: &View<'_>, moves: &[Move]) -> bool {
    let is_stated = |(at, &lost): (usize, &Digits)| {
        lost == 0 || moves.iter().any(|it| it.to == at && lost & it.allowed == 0)
    };
    moves.len() <= 2 && view.lost.iter().enumerate().all(is_stated)
}

/// Removes the digits that go with no other from each cell, and returns them.
fn remove_lonely(view: &View<'_>, left: &mut Marks) -> Marks {
    let all = view.clue.digits();
    let partnered = union(view.clue.pairs.iter().map(|it| it.allows(0, all) | it.allows(1, all)));
    let lonely = left.iter().map(|digits| digits & !partnered).collect();
    left.iter_mut().for_each(|digits| *digits &= partnered);
    lonely
}

/// Names those of the `lonely` digits that matter: a move takes their loss for granted, or they are
/// lost and no move says so.
fn lonely_sentence(view: &View<'_>, lonely: &[Digits], moves: &[Move]) -> Option<String> {
    let matter = |at: usize| match moves.iter().find(|it| it.from == at || it.to == at) {
        Some(first) if first.from == at => lonely[at],
        Some(_) => 0,
        None => lonely[at] & view.lost[at],
    };
    let digits = union((0..lonely.len()).map(matter));
    (digits != 0).then(|| format!("No digit goes with {}.", digit_list(digits, or)))
}

/// The least that each cell can be, counting from the bulb, and the most, counting from the tip.
fn thermometer(view: &View<'_>, left: &mut Marks) -> Vec<String> {
    let (names, size) = (&view.clue.names, view.clue.size);
    let mut sentences = Vec::new();
    for is_upwards in [true, false] {
        let length = left.len();
        let order = (0..length).map(|at| if is_upwards { at } else { length - 1 - at });
        // Runs of cells that each take their bound from the one before.
        let mut runs: Vec<Vec<(usize, i32)>> = Vec::new();
        let mut allowed = view.clue.digits();
        for at in order {
            let digits = view.marks[at] & allowed;
            let bound = if is_upwards { lowest(digits) } else { highest(digits) };
            match runs.last_mut() {
                Some(run) if view.marks[at] & !allowed != 0 => run.push((at, bound)),
                _ => runs.push(vec![(at, bound)]),
            }
            left[at] &= allowed;
            let onward = if is_upwards { Some(at) } else { at.checked_sub(1) };
            if let Some(pair) = onward.and_then(|onward| view.clue.pairs.get(onward)) {
                allowed = pair.allows(usize::from(!is_upwards), digits);
            }
        }
        let word = if is_upwards { "at least" } else { "at most" };
        for run in &runs {
            let beyond = |&(at, bound): &(usize, i32)| {
                view.lost[at] & !if is_upwards { span(bound, size) } else { span(1, bound) } != 0
            };
            let Some(last) = run.iter().rposition(beyond).filter(|&last| last > 0) else {
                continue;
            };
            let ((first, bound), rest) = (run[0], &run[1..=last]);
            let known = if view.open >> first & 1 == 1 {
                format!("{word} {bound}")
            } else {
                bound.to_string()
            };
            let (cells, bounds) =
                (and(rest.iter().map(|it| names[it.0])), and(rest.iter().map(|it| it.1)));
            let verb = if rest.len() == 1 { "is" } else { "are" };
            let limits = match rest.len() {
                ..=MOST_MATCHED => format!("{cells} {verb} {word} {bounds}"),
                _ => format!(
                    "the line has {word} {}",
                    and(rest.iter().map(|it| format!("{} in {}", it.1, names[it.0])))
                ),
            };
            let skips = run[..=last].windows(2).any(|two| two[0].1.abs_diff(two[1].1) > 1);
            let how = if skips { "with the candidates that are left, " } else { "" };
            sentences.push(format!("{} is {known}, so {how}{limits}.", names[first]));
        }
    }
    sentences
}

/// On a whisper line whose digits alternate between low and high, which are which.
fn alternation(view: &View<'_>, left: &mut Marks) -> Option<String> {
    let clue = view.clue;
    let sides = lows_and_highs(clue)?;
    let is_one_sided = |at: usize| sides.iter().any(|side| view.marks[at] & side == 0);
    let loses_a_side = |at: usize| {
        !is_one_sided(at) && sides.iter().any(|side| view.marks[at] & !view.lost[at] & side == 0)
    };
    let last = (0..left.len()).rfind(|&at| loses_a_side(at))?;
    let known =
        (0..left.len()).filter(|&at| is_one_sided(at)).min_by_key(|at| at.abs_diff(last))?;
    // The cells that are low, and those that are high.
    let known_side = usize::from(view.marks[known] & sides[0] == 0);
    let mut cells = [0u64; 2];
    cells[known_side] = 1 << known;
    for _ in 0..left.len() {
        for [one, other] in clue.pairs.iter().map(|pair| pair.cells) {
            for side in [0, 1] {
                cells[1 - side] |=
                    (cells[side] >> one & 1) << other | (cells[side] >> other & 1) << one;
            }
        }
    }
    let middle = clue.digits() & !union(sides);
    let changed = slot_set((0..left.len()).filter(|&at| view.lost[at] != 0 && !is_one_sided(at)));
    let mut clauses = Vec::new();
    let words = ["low", "high"];
    let range = |digits| format!("{} to {}", lowest(digits), highest(digits));
    for side in [1 - known_side, known_side] {
        let word = words[side];
        slots(cells[side] & changed).for_each(|at| left[at] &= sides[side]);
        match view.names(cells[side] & changed)[..] {
            [] => {}
            [cell] => clauses.push(format!("{cell} is {word}")),
            ref cells => clauses.push(format!("{} are {word}", and(cells))),
        }
    }
    let skipping = if middle == 0 {
        String::new()
    } else {
        format!(", and are never {}", digit_list(middle, or))
    };
    Some(format!(
        "So its digits alternate between low ({}) and high ({}){skipping}. {} is {}, so {}.",
        range(sides[0]),
        range(sides[1]),
        clue.names[known],
        words[known_side],
        clauses.join(", and ")
    ))
}
