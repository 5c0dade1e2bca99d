//! Follows the ladder step by step, and checks every step against a known solution.

use ninefold_oracle::{Sampler, cells, legal_digits, legal_marks};

use super::climb::climb;
use super::ladder::{Rungs, SeLadder, Search};
use super::lookahead::Lookahead;
use super::{Rating, Score};
use crate::logic::board::Board;
use crate::logic::chains::{ChainFinder, Family, Goal};
use crate::logic::finding::{CONTINUE, Finding, STOP};
use crate::logic::layout::Layout;
use crate::logic::{Candidate, Chain, Reason, Step, aligned};
use crate::{DigitSet, Geometry, Puzzle};

const RATED: &str = include_str!("../../tests/data/rated.tsv");

/// A full grid that a board's puzzle allows.
struct Solution<'a> {
    geometry: &'a Geometry,
    digits: &'a [u8],
}

impl Solution<'_> {
    fn has(&self, candidate: Candidate) -> bool {
        self.digits[self.geometry.position(candidate.cell).unwrap()] == candidate.digit.get()
    }

    fn check<const W: usize>(&self, board: &Board<'_, W>, step: &Step) {
        let changes = [step.placements(), step.eliminations()].concat();
        assert!(!changes.is_empty() && !step.cells().is_empty(), "{step:?}");
        assert!(step.placements().iter().all(|&it| self.has(it)), "{step:?}");
        assert!(!step.eliminations().iter().any(|&it| self.has(it)), "{step:?}");
        for it in [&changes, step.pattern(), step.extras()].concat() {
            let cell = self.geometry.position(it.cell).unwrap();
            assert!(board.marks(cell).contains(it.digit), "{it} is not on the board: {step:?}");
        }
        assert_eq!(step.proof().is_empty(), step.chains().len() < 2, "{step:?}");
        step.chains().iter().for_each(|chain| self.check_chain(board, chain));
    }

    /// Each inference must follow from its premises by the rule that it names.
    fn check_chain<const W: usize>(&self, board: &Board<'_, W>, chain: &Chain) {
        let digits = self.geometry.digits();
        for (at, it) in chain.inferences.iter().enumerate() {
            assert!(it.premises.iter().all(|&premise| premise < at), "{chain:?}");
            assert_eq!(it.reason == Reason::Assumption, at == 0, "{chain:?}");
            let premises = it.premises.iter().map(|&premise| &chain.inferences[premise]);
            assert!(premises.clone().all(|premise| {
                premise.holds == (!it.holds && !matches!(it.reason, Reason::Step(_)))
            }));
            let cell = self.geometry.position(it.candidate.cell).unwrap();
            let mut others = match &it.reason {
                Reason::Assumption => continue,
                Reason::Step(step) => {
                    let displaces = |placed: &Candidate| placed.cell == it.candidate.cell;
                    let is_placed_over = step.placements().iter().any(displaces);
                    assert!(step.eliminations().contains(&it.candidate) || is_placed_over);
                    continue;
                }
                Reason::Cell => board.candidates([cell].into_iter().collect(), digits),
                Reason::House(house) => {
                    let unit = board.layout().houses_of(cell).find(|unit| unit.house == *house);
                    board.candidates(unit.unwrap().cells, it.candidate.digit.into())
                }
            };
            others.retain(|&other| other != it.candidate);
            let mut given: Vec<_> = premises.map(|premise| premise.candidate).collect();
            given.sort();
            if it.holds {
                assert_eq!(given, others, "{chain:?}");
            } else {
                assert!(given.len() == 1 && others.contains(&given[0]), "{chain:?}");
            }
        }
    }

    /// Checks everything that each rung below the dynamic chains can find, not only its choice.
    fn check_every_finder<const W: usize>(&self, board: &Board<'_, W>) {
        let mut check = |finding: &Finding<'_, W>| {
            self.check(board, &finding.step(board));
            CONTINUE
        };
        for rung in Rungs::of(board).fixed {
            match rung.search {
                Search::First(finder) => _ = finder(board, &mut check),
                Search::Slow(finder) => finder(board, &mut || Ok(()), &mut check).unwrap(),
                Search::EasiestLoop => _ = crate::logic::loops::unique_loops(board, &mut check),
                Search::EasiestChain(family) => {
                    let go_on = &mut || Ok(());
                    ChainFinder::default()
                        .find(board, family, Goal::All, go_on, &mut check)
                        .unwrap();
                }
            }
        }
    }

    /// The rating of a board with one solution, taken one checked step at a time.
    fn follow(&self, mut board: Board<'_, 2>) -> Rating {
        let (mut ladder, mut rating) = (SeLadder::default(), Rating::OF_FULL_GRID);
        while let Some((step, score)) =
            ladder.next_step(&board, Score::MAX, &mut || Ok(())).unwrap()
        {
            self.check(&board, &step);
            rating.record_step(step.technique(), score, !step.placements().is_empty());
            board.apply_step(&step);
        }
        assert!(board.is_solved());
        rating
    }
}

/// Rating takes shortcuts that the step-by-step path does not.
fn check_path(puzzle: &Puzzle, solution: &[u8]) {
    let board = Board::new(Layout::classic(), puzzle, true);
    let solution = Solution { geometry: puzzle.geometry(), digits: solution };
    let rating = climb(board.clone(), Score::MAX, &mut || Ok(()));
    assert_eq!(rating, Ok(solution.follow(board)), "{puzzle}");
}

#[test]
fn steps_of_shuffled_puzzles_are_sound_and_add_up_to_the_rating() {
    let mut sampler = Sampler::new(1);
    for line in RATED.lines() {
        let givens = sampler.equivalent(&cells(line));
        check_path(&Puzzle::from_givens(&givens).unwrap(), &legal_digits(&givens, 1)[0]);
    }
}

/// Pencil marks for `solution` that allow nothing else, with as many candidates as a few tries add.
fn unique_marks(sampler: &mut Sampler, solution: &[u8; 81], tries: usize) -> Puzzle {
    let mut marks = solution.map(|digit| 1 << (digit - 1));
    for _ in 0..tries {
        let mut wider = marks;
        wider[sampler.below(81)] |= 1 << sampler.below(9);
        if legal_marks(&wider, 2).len() == 1 {
            marks = wider;
        }
    }
    Puzzle::from_marks(&marks.map(|bits| DigitSet::from_bits(bits.into()))).unwrap()
}

#[test]
fn steps_of_pencil_mark_puzzles_are_sound() {
    for seed in 0..60 {
        let mut sampler = Sampler::new(seed);
        let solution = sampler.grid();
        let puzzle = unique_marks(&mut sampler, &solution, 150 + 4 * seed as usize);
        check_path(&puzzle, &solution);
        let board = Board::new(Layout::classic(), &puzzle, true);
        Solution { geometry: puzzle.geometry(), digits: &solution }.check_every_finder(&board);
    }
}

#[test]
fn every_finder_is_sound_all_along_the_path() {
    for givens in RATED.lines().step_by(5).map(cells) {
        let digits = &legal_digits(&givens, 1)[0];
        let solution = Solution { geometry: Geometry::classic(), digits };
        let mut board = Board::from_givens(Layout::classic(), &givens, true);
        let mut ladder = SeLadder::default();
        while let Some((step, score)) =
            ladder.next_step(&board, Score::MAX, &mut || Ok(())).unwrap()
        {
            if score > Score::from_tenths(25) {
                solution.check_every_finder(&board);
            }
            board.apply_step(&step);
        }
    }
}

/// The boards of a puzzle's path below the dynamic chains, each with the rating of its step. The
/// last has `Score::MAX` if the path needs those chains.
fn path(givens: &[u8]) -> Vec<(Board<'static, 2>, Score)> {
    let mut board = Board::from_givens(Layout::classic(), givens, true);
    let (mut ladder, mut path) = (SeLadder::default(), Vec::new());
    let last = Score::from_tenths(80);
    while let Some((step, score)) = ladder.next_step(&board, last, &mut || Ok(())).unwrap() {
        path.push((board.clone(), score));
        board.apply_step(&step);
    }
    if !board.is_solved() {
        path.push((board, Score::MAX));
    }
    path
}

#[test]
fn the_lookahead_finishes_only_if_no_later_step_is_rated_higher() {
    let (mut finished, mut stuck) = (0, 0);
    for givens in RATED.lines().step_by(2).map(cells) {
        let path = path(&givens);
        for (at, (board, _)) in path.iter().enumerate().filter(|(_, it)| it.1.tenths() >= 65) {
            let highest = path[at..].iter().map(|it| it.1).max().unwrap();
            let (mut lookahead, mut finder) = (Lookahead::new(board), ChainFinder::default());
            let lowest = (65..=76).map(Score::from_tenths).find(|&rating| {
                lookahead.can_finish(board, rating, &mut finder, &mut || Ok(())).unwrap()
            });
            assert!(lowest.is_none_or(|lowest| highest <= lowest), "{givens:?} at step {at}");
            *(if lowest.is_some() { &mut finished } else { &mut stuck }) += 1;
        }
    }
    assert!(finished > 20 && stuck > 20, "{finished} finished and {stuck} stuck");
}

#[test]
fn the_easiest_chain_is_the_first_of_them_all() {
    let mut compared = 0;
    for (board, score) in RATED.lines().step_by(4).flat_map(|line| path(&cells(line))) {
        for family in [Family::Linear, Family::Nishio, Family::Multiple] {
            if score.tenths() < family.base_tenths() {
                continue;
            }
            let [easiest, first] = [Goal::Easiest(u8::MAX), Goal::All].map(|goal| {
                let mut step = None;
                let mut take = |finding: &Finding<'_, 2>| {
                    step = Some(finding.step(&board));
                    STOP
                };
                let mut finder = ChainFinder::default();
                finder.find(&board, family, goal, &mut || Ok(()), &mut take).unwrap();
                step
            });
            assert_eq!(easiest, first);
            compared += usize::from(first.is_some());
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn the_quick_test_for_aligned_triples_misses_none() {
    let mut found = 0;
    for (mut board, score) in RATED.lines().flat_map(|line| path(&cells(line))) {
        if score.tenths() >= 65 {
            let has_triple = aligned::triples(&board, &mut |_| STOP).is_break();
            board.set_focus(Some(board.everything_open()));
            assert_eq!(aligned::triples(&board, &mut |_| STOP).is_break(), has_triple);
            found += usize::from(has_triple);
        }
    }
    assert!(found > 20, "{found}");
}

#[test]
fn dynamic_and_nested_chains_are_sound() {
    let givens = cells(RATED.lines().last().unwrap());
    let digits = &legal_digits(&givens, 1)[0];
    let solution = Solution { geometry: Geometry::classic(), digits };
    let mut board = Board::from_givens(Layout::classic(), &givens, true);
    let (mut ladder, go_on) = (SeLadder::default(), &mut || Ok(()));
    let below_dynamic = Score::from_tenths(80);
    while let Some((step, _)) = ladder.next_step(&board, below_dynamic, go_on).unwrap() {
        board.apply_step(&step);
    }
    for level in 0..=4 {
        let (family, mut lemmas) = (Family::Dynamic(level), 0);
        let found = ChainFinder::default().find(&board, family, Goal::All, go_on, &mut |finding| {
            let step = finding.step(&board);
            solution.check(&board, &step);
            let inferences = step.chains().iter().flat_map(|chain| &chain.inferences);
            lemmas += inferences.filter(|it| matches!(it.reason, Reason::Step(_))).count();
            if lemmas < 50 { CONTINUE } else { STOP }
        });
        assert_eq!((found, lemmas > 0), (Ok(()), level > 0), "level {level}");
    }
}

#[test]
fn no_step_loses_a_solution_of_a_puzzle_that_has_several() {
    for seed in 0..40 {
        let givens = Sampler::new(seed).solvable(32);
        let board = Board::from_givens(Layout::classic(), &givens, false);
        for digits in &legal_digits(&givens, 3) {
            Solution { geometry: Geometry::classic(), digits }.check_every_finder(&board);
        }
    }
}

fn check_other_size<const W: usize>(height: u8, width: u8) {
    let geometry = Geometry::boxed(height, width).unwrap();
    let layout = Layout::<W>::new(&geometry);
    let shift = |row: u8| row % height * width + row / height;
    let digit = |cell: &crate::Cell| (shift(cell.row()) + cell.column()) % geometry.order() + 1;
    let digits: Vec<u8> = geometry.cells().iter().map(digit).collect();
    for seed in 0..3 {
        let mut sampler = Sampler::new(seed);
        let givens: Vec<u8> =
            digits.iter().map(|&it| it * u8::from(sampler.below(2) == 0)).collect();
        let board = Board::from_givens(&layout, &givens, false);
        Solution { geometry: &geometry, digits: &digits }.check_every_finder(&board);
    }
}

#[test]
fn finders_are_sound_on_other_sizes() {
    check_other_size::<1>(2, 2);
    check_other_size::<1>(2, 3);
    check_other_size::<3>(3, 4);
    check_other_size::<4>(4, 4);
}
