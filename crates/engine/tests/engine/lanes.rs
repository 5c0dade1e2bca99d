//! The search in lanes against brute force, on every instruction set that this processor has.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use ninefold_engine::{
    Lanes, ParallelLanes, Progress, Quota, Simd, Solution, Stopped, Strength, Work,
};

use crate::problem::{Problem, Rule, members, set_of};
use crate::random::Builder;

const SIZES: [u8; 5] = [3, 4, 6, 9, 9];

fn start(problem: &Problem, simd: Simd) -> Lanes {
    Lanes::new(Arc::new(problem.model(Strength::Best)), simd, &problem.candidates)
}

fn digits(solution: &Solution) -> Vec<u8> {
    solution.iter().flat_map(|&set| members(set)).collect()
}

/// Runs a search for `work` units, and adds what it finds to `found`.
fn list(lanes: &mut Lanes, work: u64, found: &mut Vec<Vec<u8>>) -> Progress {
    let progress = lanes.run(Quota { limit: u64::MAX, kept: usize::MAX, work }, &mut |_| Ok(()));
    found.extend(lanes.take_solutions().iter().map(digits));
    progress.unwrap()
}

fn count(lanes: &mut Lanes, limit: u64) -> u64 {
    let progress = lanes.run(Quota { limit, kept: 1, work: u64::MAX }, &mut |_| Ok(()));
    assert_eq!(progress, Ok(Progress::Done));
    lanes.found().min(limit)
}

/// Counts and lists the problem's solutions in every way. Returns how many there are.
fn assert_agrees(problem: &Problem) -> usize {
    let expected = problem.solutions();
    for simd in Simd::available() {
        let mut lanes = start(problem, simd);
        for limit in [1, 2, 300, u64::MAX] {
            assert_eq!(
                count(&mut lanes, limit),
                limit.min(expected.len() as u64),
                "{simd:?} {problem:?}"
            );
        }
        let kept = lanes.take_solutions();
        assert_eq!(kept.len(), expected.len().min(1));
        assert!(kept.iter().all(|solution| expected.contains(&digits(solution))));

        // A turn at a time.
        lanes.reset(&problem.candidates);
        let mut found = Vec::new();
        while list(&mut lanes, 1, &mut found) == Progress::Paused {}
        found.sort();
        assert_eq!(found, expected, "{simd:?} {problem:?}");

        // Split after every other turn.
        lanes.reset(&problem.candidates);
        let (mut parts, mut found, mut total, mut turns) = (vec![lanes], Vec::new(), 0, 0);
        while let Some(mut part) = parts.pop() {
            while list(&mut part, 1, &mut found) == Progress::Paused {
                turns += 1;
                if turns % 2 == 0 && turns < 200 {
                    parts.extend(part.split());
                }
            }
            total += part.found() as usize;
        }
        found.sort();
        assert_eq!((total, &found), (expected.len(), &expected), "{simd:?} {problem:?}");
    }
    expected.len()
}

#[test]
fn mixed_rules_agree_with_brute_force() {
    // How many problems had no solution, one, a few, and more than a vector has lanes.
    let mut tally = [0; 4];
    for seed in 0..700 {
        let (cells, most_rules) =
            [(10, 6), (14, 3), (28, 8), (45, 12), (90, 110), (10, 6), (13, 9)][seed % 7];
        let mut builder = Builder::new(seed as u64, SIZES[seed % SIZES.len()], cells);
        for _ in 0..builder.between(1, most_rules) {
            builder.any_rule();
        }
        let solutions = assert_agrees(&builder.finish(10_000.0));
        tally[[0, 1, 512].partition_point(|&most| most < solutions)] += 1;
    }
    assert!(tally.iter().all(|&count| count > 20), "{tally:?}");
}

#[test]
fn houses_and_cages_of_every_size_agree_with_brute_force() {
    let mut solutions = 0;
    for seed in 0..90 {
        let mut builder = Builder::new(seed, 9, 11);
        let cells = builder.distinct(1 + seed as usize % 9);
        builder.sum(&cells, &[1]);
        builder.distinct(9);
        solutions += assert_agrees(&builder.finish(3_000_000.0));
    }
    assert!(solutions > 5000, "{solutions}");
}

#[test]
fn sums_too_wide_for_partial_sums_agree_with_brute_force() {
    let mut solutions = 0;
    for seed in 0..40 {
        let mut builder = Builder::new(seed, 9, 14);
        let cells = builder.cells(14);
        builder.sum(&cells, &[1, -1, 10, -10, 100, -100]);
        solutions += assert_agrees(&builder.finish(100_000.0));
    }
    assert!(solutions > 500, "{solutions}");
}

/// Eight cells that differ. They have seven digits between them unless the cell before them holds
/// one of its `ways_out`, and then each has one digit. Only a long search shows that.
fn pigeonholes(ways_out: &[u8]) -> Problem {
    let mut rules = vec![Rule::Distinct((1..=8).collect())];
    for pigeon in 1..=8 {
        let holes = |switch| if ways_out.contains(&switch) { pigeon..=pigeon } else { 1..=7 };
        let allowed = (1..=9).flat_map(|switch| holes(switch).map(move |hole| [switch, hole]));
        rules.push(Rule::Pair([0, pigeon.into()], allowed.collect()));
    }
    Problem { size: 9, candidates: vec![set_of(1..=9); 9], rules }
}

#[test]
fn restarts_lose_no_solution_and_repeat_none() {
    for ways_out in [&[][..], &[1], &[9], &[1, 5, 9], &[1, 2, 3, 4, 5, 6]] {
        assert_eq!(assert_agrees(&pigeonholes(ways_out)), ways_out.len());
    }
}

#[test]
fn a_search_that_a_meter_stops_can_go_on() {
    let free = Problem { size: 6, candidates: vec![set_of(1..=6); 6], rules: Vec::new() };
    for simd in Simd::available() {
        let (stops, work) = Work::measure(|| {
            let (mut lanes, mut stops) = (start(&free, simd), 0);
            let quota = || Quota { limit: u64::MAX, kept: 0, work: u64::MAX };
            while lanes.run(quota(), &mut |_| Err(Stopped)).is_err() {
                stops += 1;
            }
            assert_eq!(lanes.found(), 46_656);
            stops
        });
        // Each guess splits the grids in two.
        assert!(stops > 100 && work.guesses >= 46_655, "{stops} {work:?}");
    }
}

/// An empty Latin square, or one with boxes of these rows and columns.
fn empty_grid(size: usize, boxes: Option<[usize; 2]>) -> Problem {
    let house = |is_in: &dyn Fn(usize, usize) -> bool| {
        Rule::Distinct((0..size * size).filter(|cell| is_in(cell / size, cell % size)).collect())
    };
    let mut rules = Vec::new();
    for at in 0..size {
        rules.extend([house(&|row, _| row == at), house(&|_, column| column == at)]);
        rules.extend(
            boxes.map(|[high, wide]| house(&|row, column| row / high * high + column / wide == at)),
        );
    }
    Problem { size: size as u8, candidates: vec![set_of(1..=size as u8); size * size], rules }
}

#[test]
fn empty_grids_have_their_known_numbers_of_solutions() {
    let mut six = empty_grid(6, Some([2, 3]));
    (0..6).for_each(|column| six.candidates[column] = 1 << column);
    for simd in Simd::available() {
        assert_eq!(count(&mut start(&empty_grid(4, Some([2, 2])), simd), u64::MAX), 288);
        assert_eq!(count(&mut start(&empty_grid(5, None), simd), u64::MAX), 161_280);
        assert_eq!(count(&mut start(&six, simd), u64::MAX), 28_200_960 / 720);
    }
}

#[test]
fn threads_find_each_solution_once() {
    let square = empty_grid(5, None);
    for (threads, limit) in [(1, u64::MAX), (2, u64::MAX), (7, u64::MAX), (3, 150_000)] {
        let mut lanes = start(&square, Simd::fastest());
        let mut parallel =
            ParallelLanes::new(&mut lanes, limit, usize::MAX, NonZeroUsize::new(threads));
        let mut metered = 0;
        while parallel.run(700, &mut |units| {
            metered += units;
            Ok(())
        }) == Ok(Progress::Paused)
        {}
        let found = parallel.found();
        assert_eq!(found.min(limit), limit.min(161_280), "{threads} threads");
        let solutions = parallel.into_solutions();
        assert!(solutions.len() as u64 >= found && metered > 5000, "{metered}");
        assert_eq!(HashSet::<&Solution>::from_iter(&solutions).len(), solutions.len());
    }
}

#[test]
fn a_meter_stops_every_thread() {
    let mut lanes = start(&empty_grid(9, Some([3, 3])), Simd::fastest());
    let mut parallel = ParallelLanes::new(&mut lanes, u64::MAX, 0, NonZeroUsize::new(3));
    let mut allowance = 30_000u64;
    let outcome = parallel.run(u64::MAX, &mut |units| {
        allowance = allowance.checked_sub(units).ok_or(Stopped)?;
        Ok(())
    });
    assert_eq!((outcome, parallel.found() > 0), (Err(Stopped), true));
}

#[test]
fn lanes_suit_up_to_nine_digits_and_a_samurai() {
    let suits = |size, cells| {
        Lanes::suit(
            &Problem { size, candidates: vec![1; cells], rules: Vec::new() }.model(Strength::Best),
        )
    };
    assert_eq!(
        [suits(9, 369), suits(10, 100), suits(9, 600), suits(4, 0)],
        [true, false, false, false]
    );
}
