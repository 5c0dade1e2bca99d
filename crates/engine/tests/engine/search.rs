//! Searches against brute force.

use std::sync::Arc;

use ninefold_engine::{Search, SearchOrder, Stopped, Strength, Work};

use crate::problem::{Problem, Rule, set_of};
use crate::random::{Builder, mixed};

fn unlimited(_: u64) -> Result<(), Stopped> {
    Ok(())
}

/// Counts and lists the problem's solutions in every way. Returns how many there are.
fn assert_agrees(problem: &Problem, strength: Strength) -> usize {
    let expected = problem.solutions();
    let model = Arc::new(problem.model(strength));
    for order in [SearchOrder::Smallest, SearchOrder::Any] {
        let start = || Search::new(Arc::clone(&model), &problem.candidates, order);
        for limit in [1, 2, 16, u64::MAX] {
            let (count, first) = start().count(limit, &mut unlimited).unwrap();
            assert_eq!(count, limit.min(expected.len() as u64), "{order:?} {problem:?}");
            assert!(count == 0 || expected.contains(&first), "{order:?} {problem:?}");
        }
        let mut search = start();
        let mut found: Vec<Vec<u8>> =
            std::iter::from_fn(|| search.advance(&mut unlimited).unwrap()).collect();
        if order == SearchOrder::Any {
            found.sort();
        }
        assert_eq!(found, expected, "{order:?} {problem:?}");
    }
    expected.len()
}

/// Adds cells that leave the number of solutions as it is, but only after a long search. If the
/// first holds 1, then `pigeons` others must differ and have one digit too few between them. If
/// it holds 2, they hold 1, 2, 3 and so on.
fn with_pigeonhole_trap(mut problem: Problem, pigeons: u8) -> Problem {
    assert!(pigeons < problem.size, "a house would see the contradiction at once");
    let switch = problem.candidates.len();
    problem.candidates.push(set_of([1, 2]));
    for pigeon in 1..=pigeons {
        let mut allowed: Vec<[u8; 2]> = (1..pigeons).map(|hole| [1, hole]).collect();
        allowed.push([2, pigeon]);
        problem.rules.push(Rule::Pair([switch, problem.candidates.len()], allowed));
        problem.candidates.push(set_of(1..=pigeons));
    }
    problem.rules.push(Rule::Distinct((switch + 1..problem.candidates.len()).collect()));
    problem
}

/// A problem of size 9 that clause learning can express.
fn without_arithmetic(seed: u64, most_grids: f64) -> Problem {
    let mut builder = Builder::new(seed, 9, 10);
    for _ in 0..builder.between(1, 6) {
        builder.rule_without_arithmetic();
    }
    builder.finish(most_grids)
}

#[test]
fn searches_of_mixed_rules_agree_with_brute_force() {
    // How many problems had no solution, one, and several.
    let mut tally = [0; 3];
    for seed in 0..600 {
        let strength = if seed % 5 == 0 { Strength::Basic } else { Strength::Best };
        tally[assert_agrees(&mixed(seed, 2000.0), strength).min(2)] += 1;
    }
    assert!(tally.iter().all(|&count| count > 50), "{tally:?}");
}

#[test]
fn ordered_searches_of_large_houses_agree_with_brute_force() {
    // Above size 9 these also propagate the subsets of houses.
    let mut solutions = 0;
    for seed in 0..40 {
        let mut builder = Builder::new(seed, 10, 12);
        builder.distinct(10);
        builder.distinct(10);
        solutions += assert_agrees(&builder.finish(100_000.0), Strength::Best);
    }
    assert!(solutions > 100, "{solutions}");
}

#[test]
fn clause_learning_agrees_with_brute_force() {
    let mut learned = 0;
    for seed in 0..60 {
        let problem = with_pigeonhole_trap(without_arithmetic(seed, 20.0), 6);
        let (count, work) = Work::measure(|| assert_agrees(&problem, Strength::Best));
        assert!(count == 0 || work.learner_conflicts > 0, "seed {seed}: {work:?}");
        learned += usize::from(count > 1);
    }
    assert!(learned > 20, "{learned}");
}

#[test]
fn the_learner_expresses_houses_and_pairs() {
    let mut learned = 0;
    for seed in 0..200 {
        let problem = without_arithmetic(seed, 3000.0);
        let expected = problem.solutions();
        let trapped = with_pigeonhole_trap(problem, 7);
        let model = Arc::new(trapped.model(Strength::Best));
        let search = Search::new(model, &trapped.candidates, SearchOrder::Any);
        let (found, work) = Work::measure(move || search.count(16, &mut unlimited).unwrap());
        assert_eq!(found.0, expected.len().min(16) as u64, "seed {seed}");
        assert!(found.0 == 0 || expected.contains(&found.1[..10].to_vec()), "seed {seed}");
        learned += usize::from(work.learner_conflicts > 0);
    }
    assert!(learned > 100, "{learned}");
}

#[test]
fn deleting_clauses_loses_no_solution_and_repeats_none() {
    let mut with_deletion = 0;
    for seed in 0..20 {
        let problem = without_arithmetic(seed, 15.0);
        let expected = problem.solutions().len() as u64;
        let trapped = with_pigeonhole_trap(problem, 8);
        let model = Arc::new(trapped.model(Strength::Best));
        // The learner counts by itself up to 16, and advises the search beyond that.
        for limit in [16, u64::MAX] {
            let search = Search::new(Arc::clone(&model), &trapped.candidates, SearchOrder::Any);
            let (found, work) = Work::measure(move || search.count(limit, &mut unlimited).unwrap());
            assert_eq!(found.0, expected, "seed {seed}");
            with_deletion += usize::from(expected > 1 && work.deleted_clauses > 0);
        }
    }
    assert!(with_deletion > 10, "{with_deletion}");
}

#[test]
fn restarts_lose_no_solution_and_repeat_none() {
    let mut restarted = 0;
    for seed in 0..30 {
        let mut builder = Builder::new(seed, 9, 6);
        builder.sum(&[0, 1, 2, 3], &[1, -1]);
        builder.sequence(&[2, 3, 4, 5]);
        let problem = with_pigeonhole_trap(builder.finish(150.0), 6);
        let (count, work) = Work::measure(|| assert_agrees(&problem, Strength::Best));
        // Ten searches were run, and one restarts after a hundred conflicts.
        restarted += usize::from(count > 0 && work.guesses > 1000 && work.learner_conflicts == 0);
    }
    assert!(restarted > 15, "{restarted}");
}

#[test]
fn guesses_are_counted_exactly() {
    // Without rules, each guess splits the grids in two, so 64 of them take 63 guesses.
    let free = Problem { size: 4, candidates: vec![set_of(1..=4); 3], rules: Vec::new() };
    let count = || {
        let model = Arc::new(free.model(Strength::Best));
        Search::new(model, &free.candidates, SearchOrder::Any).count(100, &mut unlimited).unwrap().0
    };
    let (inner, outer) = Work::measure(|| (count(), Work::measure(count).1.guesses));
    assert_eq!((inner, outer.guesses), ((64, 63), 126));
}

#[test]
fn a_meter_stops_the_search_and_the_learner() {
    let empty = Problem { size: 16, candidates: Vec::new(), rules: Vec::new() };
    let problem = with_pigeonhole_trap(empty, 14);
    let model = Arc::new(problem.model(Strength::Best));
    for (mut allowance, reaches_learner) in [(50u64, false), (5000, true)] {
        let meter = &mut |units| {
            allowance = allowance.checked_sub(units).ok_or(Stopped)?;
            Ok(())
        };
        let search = Search::new(Arc::clone(&model), &problem.candidates, SearchOrder::Any);
        let (found, work) = Work::measure(move || search.count(2, meter));
        assert_eq!((found, work.learner_conflicts > 0), (Err(Stopped), reaches_learner));
    }
}
