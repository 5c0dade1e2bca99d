//! Turns a grid's rules into whole clues.
//!
//! Most rules are the pairs and sums that they state to the engine. Those that a person solves by
//! listing cases, such as the places of a sandwich's crusts, are listed here in the same way.

use ninefold_engine::{Constraint, Strength};

use super::clue::{Case, Clue, MOST_CELLS, Need, Source, Way};
use super::masks::{Digits, only, slot_set, span, union};
use super::sum::Sum;
use crate::Cell;
use crate::logic::layout::Layout;
use crate::rules::Rule;

/// The most cells of a group of dots that is read as one clue. Larger ones are read in parts.
const MOST_JOINT_CELLS: usize = 6;

/// A sum that a rule states, on positions in the grid.
pub(super) struct Equation {
    pub rule: Rule,
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
}

/// A rule with its pairs and sums.
struct Stated<'g> {
    rule: &'g Rule,
    constraints: Vec<Constraint>,
    cells: Vec<usize>,
}

impl Clue {
    /// A clue that demands nothing yet. There is none if it has more than [`MOST_CELLS`].
    pub(super) fn on<const W: usize>(
        layout: &Layout<W>,
        source: Source,
        listed: impl IntoIterator<Item = usize>,
    ) -> Option<Self> {
        let mut cells = Vec::new();
        for cell in listed {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
            if cells.len() > MOST_CELLS {
                return None;
            }
        }
        let seen = |&cell: &usize| {
            slot_set((0..cells.len()).filter(|&at| layout.peers(cell).contains(cells[at])))
        };
        let mut clue = Self {
            source,
            size: layout.size() as i32,
            names: cells.iter().map(|&cell| layout.cells()[cell]).collect(),
            peers: cells.iter().map(seen).collect(),
            cells,
            pairs: Vec::new(),
            sums: Vec::new(),
            needs: Vec::new(),
            skyline: None,
            cases: Vec::new(),
        };
        clue.cases.push(clue.case(Way::Only));
        (!clue.cells.is_empty()).then_some(clue)
    }
}

/// The clues of a layout, and every sum that its rules state.
pub(super) fn compile<const W: usize>(layout: &Layout<W>) -> (Vec<Clue>, Vec<Equation>) {
    let geometry = layout.geometry();
    let mut clues = Vec::new();
    let mut equations = Vec::new();
    let (mut dots, mut arrows, mut unmarked) = (Vec::new(), Vec::new(), Vec::new());
    for rule in geometry.rules() {
        if let Some(clue) = by_cases(layout, rule) {
            clues.push(clue);
            if !matches!(rule, Rule::RegionSum(_) | Rule::Zipper(_)) {
                continue;
            }
        }
        let mut constraints = rule.constraints(geometry, Strength::Basic);
        constraints.retain(|constraint| !cells_of(constraint).is_empty());
        for constraint in &constraints {
            if let Constraint::Sum(terms, total) = constraint {
                equations.push(Equation {
                    rule: rule.clone(),
                    terms: terms.clone(),
                    total: *total,
                });
            }
        }
        let cells: Vec<usize> = constraints.iter().flat_map(cells_of).collect();
        let stated = Stated { rule, constraints, cells };
        let source = || Source::Rule(rule.clone());
        match rule {
            Rule::NonConsecutive | Rule::NegativeRatio | Rule::NegativeXv => {
                unmarked.push(stated);
                continue;
            }
            _ if clues.last().is_some_and(|last| last.rule() == Some(rule)) => continue,
            _ => {}
        }
        match assemble(layout, source(), &[], &Vec::from_iter(&stated.constraints)) {
            Some(clue) => clues.push(clue),
            None => {
                let parts = stated.constraints.iter();
                clues.extend(parts.filter_map(|part| assemble(layout, source(), &[], &[part])));
            }
        }
        match rule {
            Rule::Arrow { .. } => arrows.push(stated),
            Rule::Difference(..)
            | Rule::Ratio(..)
            | Rule::X(_)
            | Rule::V(_)
            | Rule::GreaterThan(_) => dots.push(stated),
            _ => {}
        }
    }
    clues.extend(around_each_cell(layout, &unmarked));
    clues.extend(touching_dots(layout, &dots));
    clues.extend(arrows_of_one_bulb(layout, &arrows));
    (clues, equations)
}

/// The cells of a pair, a sum or a lone cell's demand. Other constraints are not used.
fn cells_of(constraint: &Constraint) -> Vec<usize> {
    match constraint {
        Constraint::Within(cell, _) => vec![*cell],
        Constraint::Pair(cells, _) => cells.to_vec(),
        Constraint::Sum(terms, _) => terms.iter().map(|term| term.0).collect(),
        Constraint::Distinct(_) | Constraint::Sequence(..) | Constraint::Cases(..) => Vec::new(),
    }
}

/// One clue of all these constraints, whose cells start with `first`.
fn assemble<const W: usize>(
    layout: &Layout<W>,
    source: Source,
    first: &[usize],
    constraints: &[&Constraint],
) -> Option<Clue> {
    let cells = first.iter().copied().chain(constraints.iter().flat_map(|it| cells_of(it)));
    let mut clue = Clue::on(layout, source, cells)?;
    for constraint in constraints {
        match (constraint, &clue.source) {
            (Constraint::Within(cell, digits), _) => clue.restrict(*cell, *digits),
            (Constraint::Pair(cells, table), _) => clue.add_pair(*cells, table),
            (Constraint::Sum(terms, total), Source::Joint(_)) if terms.len() == 2 && *total > 0 => {
                let partner = |digit| span(total - digit, total - digit) & clue.digits();
                let table: Vec<Digits> = (1..=clue.size).map(partner).collect();
                clue.add_pair([terms[0].0, terms[1].0], &table);
            }
            (Constraint::Sum(terms, total), _) => clue.add_sum(terms, *total),
            _ => {}
        }
    }
    clue.list_combinations();
    // A person takes the pairs of these one at a time.
    if matches!(
        clue.source,
        Source::Unmarked(_)
            | Source::Rule(
                Rule::RowIndex(_)
                    | Rule::ColumnIndex(_)
                    | Rule::BoxIndex(_)
                    | Rule::Palindrome(_)
                    | Rule::Clone { .. }
            )
    ) {
        clue.cases[0].tried = 0;
    }
    Some(clue)
}

/// For each cell, what the negative rules together demand of it and its neighbours.
fn around_each_cell<const W: usize>(layout: &Layout<W>, rules: &[Stated<'_>]) -> Vec<Clue> {
    if rules.is_empty() {
        return Vec::new();
    }
    let mut around: Vec<Vec<Constraint>> = layout.cells().iter().map(|_| Vec::new()).collect();
    for constraint in rules.iter().flat_map(|it| &it.constraints) {
        let Constraint::Pair(cells, table) = constraint else { continue };
        for cell in cells {
            let known = around[*cell].iter_mut().find_map(|known| match known {
                Constraint::Pair(same, table) if same == cells => Some(table),
                _ => None,
            });
            match known {
                Some(known) => known.iter_mut().zip(table).for_each(|(row, more)| *row &= more),
                None => around[*cell].push(Constraint::Pair(*cells, table.clone())),
            }
        }
    }
    let source = Source::Unmarked(rules.iter().map(|it| it.rule.clone()).collect());
    let star = |(cell, pairs): (usize, &Vec<Constraint>)| {
        assemble(layout, source.clone(), &[cell], &Vec::from_iter(pairs))
    };
    around.iter().enumerate().filter(|it| !it.1.is_empty()).filter_map(star).collect()
}

fn joint<const W: usize>(layout: &Layout<W>, parts: &[&Stated<'_>]) -> Option<Clue> {
    if parts.len() < 2 {
        return None;
    }
    let source = Source::Joint(parts.iter().map(|it| it.rule.clone()).collect());
    assemble(layout, source, &[], &Vec::from_iter(parts.iter().flat_map(|it| &it.constraints)))
}

/// Each small group of dots that touch. Of a large group, those at each cell and around each dot.
fn touching_dots<const W: usize>(layout: &Layout<W>, dots: &[Stated<'_>]) -> Vec<Clue> {
    let mut clues = Vec::new();
    let mut left: Vec<&Stated<'_>> = dots.iter().rev().collect();
    while let Some(first) = left.pop() {
        let mut cells = first.cells.clone();
        let mut group = vec![first];
        while let Some(at) =
            left.iter().rposition(|it| it.cells.iter().any(|it| cells.contains(it)))
        {
            let dot = left.remove(at);
            let new: Vec<usize> =
                dot.cells.iter().copied().filter(|it| !cells.contains(it)).collect();
            cells.extend(new);
            group.push(dot);
        }
        if cells.len() <= MOST_JOINT_CELLS {
            clues.extend(joint(layout, &group));
            continue;
        }
        let at = |cells: &[usize]| {
            let touches = |dot: &&Stated<'_>| dot.cells.iter().any(|cell| cells.contains(cell));
            joint(layout, &Vec::from_iter(group.iter().copied().filter(touches)))
        };
        let around = cells.chunks(1).chain(group.iter().map(|dot| &dot.cells[..])).filter_map(at);
        for clue in around.filter(|clue| clue.cells.len() <= MOST_JOINT_CELLS) {
            if !clues.contains(&clue) {
                clues.push(clue);
            }
        }
    }
    clues
}

fn arrows_of_one_bulb<const W: usize>(layout: &Layout<W>, arrows: &[Stated<'_>]) -> Vec<Clue> {
    let share_bulb = |one: &Stated<'_>, other: &Stated<'_>| match (one.rule, other.rule) {
        (Rule::Arrow { bulb, .. }, Rule::Arrow { bulb: other, .. }) => bulb == other,
        _ => false,
    };
    arrows.chunk_by(share_bulb).filter_map(|same| joint(layout, &Vec::from_iter(same))).collect()
}

/// The clue of a rule that is solved by listing its cases.
fn by_cases<const W: usize>(layout: &Layout<W>, rule: &Rule) -> Option<Clue> {
    let geometry = layout.geometry();
    let on =
        |cells: &[Cell]| Clue::on(layout, Source::Rule(rule.clone()), geometry.positions(cells));
    let positions = |cells: &[Cell]| Vec::from_iter(geometry.positions(cells));
    let mut clue;
    match rule {
        Rule::Renban(line) => {
            clue = on(line)?;
            let length = clue.cells.len() as i32;
            let runs = (1..=clue.size - length + 1).map(|low| span(low, low + length - 1));
            clue.cases = runs.map(|run| clue.case_of_digits(run)).collect();
        }
        Rule::Between(line) if line.len() > 2 => {
            clue = on(line)?;
            clue.cases =
                by_ends(&clue, &positions(line), |low, high| Some(span(low + 1, high - 1)));
        }
        Rule::Lockout { line, gap } if line.len() > 1 => {
            clue = on(line)?;
            let outside = |low, high| (high - low >= i32::from(*gap)).then(|| !span(low, high));
            clue.cases = by_ends(&clue, &positions(line), outside);
        }
        Rule::Sandwich(ray, sum) => {
            clue = on(&ray.cells(geometry))?;
            clue.cases = sandwiches(&clue, (*sum).into());
        }
        Rule::XSum(ray, sum) => {
            clue = on(&ray.cells(geometry))?;
            clue.cases = x_sums(&clue, (*sum).into());
        }
        Rule::Skyscraper(ray, seen) => {
            clue = on(&ray.cells(geometry))?;
            clue.skyline = Some(*seen);
            let case = &mut clue.cases[0];
            case.tried = 0;
            for (before, allowed) in (0..).zip(&mut case.allowed) {
                *allowed &= span(1, clue.size - i32::from(*seen) + before + 1);
            }
            if *seen == 1 {
                case.allowed[0] = only(clue.size);
            }
        }
        Rule::Quadruple { cells, digits } => {
            clue = on(cells)?;
            for same in digits.chunk_by(|one, other| one == other) {
                let (digit, among) = (only(same[0].get().into()), clue.every_cell());
                clue.needs.push(Need { digit, among, times: same.len(), house: None });
                clue.cases[0].required |= digit;
            }
        }
        Rule::RegionSum(line) | Rule::Zipper(line) => {
            clue = on(line)?;
            let parts: Vec<Vec<usize>> =
                rule.equal_parts(geometry).iter().map(|part| positions(part)).collect();
            let shortest = parts.iter().map(Vec::len).min().filter(|_| parts.len() > 1)?;
            let case = |total| {
                let terms =
                    |part: &[usize]| Vec::from_iter(part.iter().map(|&it| (clue.slot(it), 1)));
                let sums = parts.iter().map(|part| Sum::new(terms(part), total, &clue.peers));
                Case { sums: sums.collect(), ..clue.case(Way::Total(total)) }
            };
            clue.cases = (1..=shortest as i32 * clue.size).map(case).collect();
        }
        _ => return None,
    }
    Some(clue)
}

/// A case for each two digits at the ends of `line`. `inside` takes the lower and the higher, and
/// gives the digits that the other cells may then hold.
fn by_ends(clue: &Clue, line: &[usize], inside: impl Fn(i32, i32) -> Option<Digits>) -> Vec<Case> {
    let [first, ref inner @ .., last] = *line else { return Vec::new() };
    let [first, last] = [first, last].map(|cell| clue.slot(cell));
    let inner: Vec<usize> = inner.iter().map(|&cell| clue.slot(cell)).collect();
    let mut cases = Vec::new();
    for one in 1..=clue.size {
        for other in 1..=clue.size {
            let Some(digits) = inside(one.min(other), one.max(other)) else { continue };
            let mut case = clue.case(Way::Ends([one, other]));
            case.allowed[first] &= only(one);
            case.allowed[last] &= only(other);
            for &at in &inner {
                case.allowed[at] &= digits;
            }
            // Cells that see each other need a digit each.
            let is_crowded = clue.all_differ(slot_set(inner.iter().copied()))
                && union(inner.iter().map(|&at| case.allowed[at])).count_ones()
                    < slot_set(inner.iter().copied()).count_ones();
            if !is_crowded && !case.allowed.contains(&0) {
                cases.push(case);
            }
        }
    }
    cases
}

/// The cases in which the cells `from..to` of a house make `total` with some of `digits`, and the
/// other cells hold the rest of those. `sets` are the combinations, unless there are too many.
fn stretches(
    clue: &Clue,
    [from, to]: [usize; 2],
    total: i32,
    digits: Digits,
    sets: Option<&[Digits]>,
) -> Vec<Case> {
    let case = |set: Digits| {
        let mut case = clue.case(Way::Stretch { from, to, digits: set });
        case.allowed.fill(digits & !set);
        case.allowed[from..to].fill(if set == 0 { digits } else { set });
        Case { required: clue.digits(), tried: slot_set(from..to), ..case }
    };
    match sets {
        Some(sets) => sets.iter().map(|&set| case(set)).collect(),
        None => {
            let sum = Sum::new((from..to).map(|at| (at, 1)), total, &clue.peers);
            vec![Case { sums: vec![sum], ..case(0) }]
        }
    }
}

fn sandwiches(clue: &Clue, total: i32) -> Vec<Case> {
    let size = clue.cells.len();
    let crusts = only(1) | only(clue.size);
    let fillings = clue.digits() & !crusts;
    let mut cases = Vec::new();
    for length in 0..size - 1 {
        let sets = clue.combinations(fillings, length, total);
        for from in 1..size - length {
            let to = from + length;
            for mut case in stretches(clue, [from, to], total, fillings, sets.as_deref()) {
                (case.allowed[from - 1], case.allowed[to]) = (crusts, crusts);
                case.tried |= slot_set([from - 1, to]);
                cases.push(case);
            }
        }
    }
    cases
}

fn x_sums(clue: &Clue, total: i32) -> Vec<Case> {
    let mut cases = Vec::new();
    for first in 1..=clue.size {
        let (rest, to) = (clue.digits() & !only(first), first as usize);
        let sets = clue.combinations(rest, to - 1, total - first);
        for mut case in stretches(clue, [1, to], total - first, rest, sets.as_deref()) {
            case.allowed[0] = only(first);
            cases.push(case);
        }
    }
    cases
}
