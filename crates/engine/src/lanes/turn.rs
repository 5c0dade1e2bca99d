//! One turn of the search: positions go into lanes, are narrowed, and come back as their branches.

use std::sync::Arc;

use ninefold_vector::{Job, Vector, vectors};

use super::agenda::Agenda;
use super::choice::Classes;
use super::grid::{Cell, DIGITS, Grid, Tally, any_of, binary, outlined};
use super::rules::Rules;
use super::search::{Lanes, Progress, Quota, rules_of};
use super::stack::{DROPPED, SOLVED, Stack, UNCHECKED};
use crate::digits::{Digits, highest, lowest};
use crate::work::{Meter, Stopped};

const MOST_LANES: usize = 512;

impl Lanes {
    /// Searches on. It may be called again after any outcome, with a higher limit too.
    pub fn run(&mut self, quota: Quota, meter: Meter<'_>) -> Result<Progress, Stopped> {
        let model = Arc::clone(&self.model);
        self.simd.run(Turns { search: self, rules: rules_of(&model), quota, meter })
    }
}

/// Turns until the search pauses.
struct Turns<'a> {
    search: &'a mut Lanes,
    rules: &'a Rules,
    quota: Quota,
    meter: Meter<'a>,
}

impl Job for Turns<'_> {
    type Output = Result<Progress, Stopped>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let Self { search, rules, quota, meter } = self;
        let mut scratch = Scratch::<V>::new(search);
        let mut spent = 0;
        while search.found < quota.limit && !search.is_exhausted() {
            if spent >= quota.work {
                return Ok(Progress::Paused);
            }
            scratch.turn(search, rules, quota.kept);
            search.end_turn(rules, V::BITS);
            spent += rules.work_of_turn;
            meter(rules.work_of_turn)?;
        }
        Ok(Progress::Done)
    }
}

/// The space that a turn works in. Nothing in it need outlast a pause.
struct Scratch<V> {
    grid: Grid<V>,
    agenda: Agenda<V>,
    classes: Classes<V>,
    /// The union of the last turn that a lane survived. The rules hold among its fixed cells.
    checked: Vec<Digits>,
    /// The lanes' positions at the end of a turn, with their notes.
    narrowed: Stack,
}

impl<V: Vector> Scratch<V> {
    #[inline(always)]
    fn new(search: &Lanes) -> Self {
        let cells = search.root.len();
        let empty = [V::zero(); DIGITS];
        Self {
            grid: Grid { cells: vec![empty; search.stack.padded_cells()], union: vec![0; cells] },
            agenda: Agenda::new(),
            classes: Classes::new(cells),
            checked: vec![0; cells],
            narrowed: Stack::new(cells + 1),
        }
    }

    #[inline(always)]
    fn turn(&mut self, search: &mut Lanes, rules: &Rules, kept: usize) {
        let Self { grid, agenda, classes, checked, narrowed } = self;
        let (note, count) = (search.root.len(), search.stack.len().min(V::BITS));
        outlined!(search.stack.pop_into(count, grid));
        let is_hard = search.is_mostly_failing();
        agenda.plan(rules, grid, checked, is_hard);

        let failures = search.weights.failures_of_rules();
        let live = any_of(&grid.cells[0]);
        let live = agenda.round(rules, grid, live, failures, false);
        // A full grid is a solution once every rule has seen it so.
        let full = !open_lanes(grid);
        let live = agenda.round(rules, grid, live, failures, true);
        let (empty, open) = outlined!(classes.measure(grid));
        let live = live & !empty;
        if live.any() {
            checked.copy_from_slice(&grid.union);
        }

        let (solved, guessing) = (live & full, live & open);
        search.found += solved.count_ones() as u64;
        search.guesses += guessing.count_ones() as u64;
        search.failures += (count - live.count_ones()) as u64;
        grid.cells[note] = outlined!(classes.choose(&search.weights, grid, guessing));
        write_note(&mut grid.cells[note], UNCHECKED, live & !open & !full);
        write_note(&mut grid.cells[note], SOLVED, solved);
        write_note(&mut grid.cells[note], DROPPED, !live);

        outlined!(narrowed.fill_from(grid));
        branch(narrowed, count, note, is_hard, &mut search.stack);
        let wanted = kept.saturating_sub(search.solutions.len()).min(solved.count_ones());
        for at in (0..count).filter(|&at| narrowed.get(at, note) == SOLVED).take(wanted) {
            search.solutions.push((0..note).map(|cell| narrowed.get(at, cell)).collect());
        }
    }
}

/// The lanes in which some cell has several candidates.
#[inline(always)]
fn open_lanes<V: Vector>(grid: &Grid<V>) -> V {
    let mut open = V::zero();
    for cell in 0..grid.union.len() {
        if !grid.is_fixed(cell) {
            open = open | Tally::of(grid.cells[cell]).twice;
        }
    }
    open
}

/// Gives `note` to `lanes`, which have none yet.
#[inline(always)]
fn write_note<V: Vector>(notes: &mut Cell<V>, note: Digits, lanes: V) {
    let bits: Cell<V> = binary(note as i32);
    *notes = vectors!(|bit| notes[bit].or_both(lanes, bits[bit]));
}

/// Puts on `stack` what is left to do of the first `count` positions. One with a guess has two
/// branches, which stay side by side so that the next turn's lanes are near relatives.
fn branch(positions: &Stack, count: usize, note: usize, is_hard: bool, stack: &mut Stack) {
    // What became of a position is unpredictable, so each is listed, and then kept or overwritten.
    let (mut parents, mut listed) = ([0; 2 * MOST_LANES], 0);
    let (mut guesses, mut guessed) = ([(0, 0); MOST_LANES], 0);
    for at in 0..count {
        let note = positions.get(at, note);
        parents[listed..listed + 2].fill(at as u16);
        guesses[guessed] = (listed as u16, note as u16);
        guessed += usize::from(note < UNCHECKED);
        listed += usize::from(note < UNCHECKED) + usize::from(note <= UNCHECKED);
    }
    let start = stack.len();
    stack.extend(positions, &parents[..listed]);
    for &(at, cell) in &guesses[..guessed] {
        let (at, cell) = (usize::from(at), usize::from(cell));
        let digits = positions.get(usize::from(parents[at]), cell);
        // Half a range tells sums the most, and one digit gets to a solution soonest.
        let last = if is_hard { (lowest(digits) + highest(digits)) / 2 } else { lowest(digits) };
        let lower = digits & ((1 << last) - 1);
        stack.toggle(start + at, cell, lower);
        stack.toggle(start + at + 1, cell, digits ^ lower);
    }
}
