//! Solving, counting and checking through the public interface, on every back end.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold::{
    Backend, Budget, Contradiction, Count, GaveUp, Grid, Outcome, Puzzle, Solver, Verdict,
};
use ninefold_oracle::{Cells, Sampler, cells, classic_cases, legal_digits, line};

fn puzzle(givens: &Cells) -> Puzzle {
    Puzzle::from_givens(givens).unwrap()
}

fn solvers() -> impl Iterator<Item = Solver> {
    Backend::available().map(|backend| Solver::new().backend(backend).threads(3))
}

fn digits(grid: &Grid) -> Cells {
    grid.digits().try_into().unwrap()
}

#[test]
fn the_known_cases_get_their_answers() {
    assert_eq!(classic_cases().count(), 10);
    for (solver, case) in
        solvers().flat_map(|solver| classic_cases().map(move |case| (solver.clone(), case)))
    {
        let puzzle: Puzzle = case.puzzle.parse().unwrap();
        let outcome = solver.solve(&puzzle);
        assert_eq!(outcome.solution().map(Grid::to_string).as_deref(), case.smallest);
        assert_eq!(matches!(outcome, Outcome::Unique(_)), case.count == "1");
        assert_eq!(solver.count(&puzzle, 1000).unwrap().to_string(), case.count);
        let first = solver.solutions(&puzzle).next().transpose().unwrap();
        assert_eq!(first.as_ref(), outcome.solution());
    }
}

#[test]
fn batches_across_threads_match_the_oracle_in_order() {
    let mut sampler = Sampler::new(11);
    let givens: Vec<Cells> = (0..9000).map(|_| sampler.mixed()).collect();
    let expected: Vec<Vec<Cells>> = givens.iter().map(|givens| legal_digits(givens, 3)).collect();
    let puzzles: Vec<Puzzle> = givens.iter().map(puzzle).collect();
    for (solver, length) in solvers().flat_map(|solver| [0, 5, 9000].map(|n| (solver.clone(), n))) {
        let puzzles = &puzzles[..length];
        let (outcomes, any) = (solver.solve_batch(puzzles), solver.solve_any_batch(puzzles));
        let counts = solver.count_batch(puzzles, 3);
        assert_eq!([outcomes.len(), any.len(), counts.len()], [length; 3]);
        for (at, expected) in expected[..length].iter().enumerate() {
            assert_eq!(
                outcomes[at].solution().map(digits).as_ref(),
                expected.first(),
                "{}",
                puzzles[at]
            );
            assert_eq!(matches!(outcomes[at], Outcome::Unique(_)), expected.len() == 1);
            assert_eq!(counts[at].unwrap().get(), expected.len() as u64);
            let any = any[at].clone().unwrap();
            assert_eq!(
                any.is_some_and(|grid| ninefold_oracle::solves(&givens[at], &digits(&grid))),
                !expected.is_empty()
            );
        }
    }
}

#[test]
fn sparse_puzzles_get_the_same_smallest_solution_every_way() {
    let mut sampler = Sampler::new(12);
    let mut givens: Vec<Cells> = (0..3000).map(|i| sampler.non_clashing(12 + i % 12)).collect();
    givens.extend(
        classic_cases().flat_map(|case| [(); 40].map(|()| sampler.equivalent(&cells(case.puzzle)))),
    );
    let puzzles: Vec<Puzzle> = givens.iter().map(puzzle).collect();
    let solver = Solver::new();
    let streamed: Vec<_> =
        puzzles.iter().map(|p| solver.solutions(p).next().transpose().unwrap()).collect();
    for solver in solvers() {
        for ((outcome, puzzle), first) in
            solver.solve_batch(&puzzles).iter().zip(&puzzles).zip(&streamed)
        {
            assert_eq!(outcome.solution(), first.as_ref(), "{puzzle}");
            assert_eq!(*outcome, solver.solve(puzzle), "{puzzle}");
        }
    }
}

#[test]
fn a_count_at_the_limit_is_only_a_lower_bound() {
    let ten: Puzzle =
        classic_cases().find(|case| case.count == "10").unwrap().puzzle.parse().unwrap();
    let counts = [0, 9, 10, 11].map(|limit| Solver::new().count(&ten, limit).unwrap());
    assert_eq!(
        counts,
        [Count::AtLeast(0), Count::AtLeast(9), Count::AtLeast(10), Count::Exactly(10)]
    );
}

#[test]
fn a_spent_budget_is_never_taken_for_an_answer() {
    let hard: Puzzle = classic_cases().last().unwrap().puzzle.parse().unwrap();
    for budget in [Budget::new().work(1), Budget::new().stop_when(|| true)] {
        let solver = Solver::new().budget(budget);
        assert_eq!(solver.solve(&hard), Outcome::GaveUp);
        assert_eq!(solver.solve_batch(vec![&hard; 200]), vec![Outcome::GaveUp; 200]);
        assert_eq!(solver.count(&hard, 5), Err(GaveUp));
        assert_eq!(solver.check(&hard), Verdict::GaveUp);
        assert_eq!(solver.solutions(&hard).collect::<Vec<_>>(), [Err(GaveUp)]);
    }
}

#[test]
fn each_long_search_of_a_batch_gets_its_own_signal() {
    let started = Arc::new(AtomicUsize::new(0));
    let counter = started.clone();
    let budget = Budget::new().stop_each_when(move || {
        counter.fetch_add(1, Ordering::Relaxed);
        let mut polls = 0..100;
        move || polls.next().is_none()
    });
    let (empty, full) = (puzzle(&[0; 81]), puzzle(&Sampler::new(1).grid()));
    let puzzles = [&full, &empty].repeat(50);
    let counts = Solver::new().budget(budget).count_batch(puzzles, u64::MAX);
    assert_eq!(counts, [Ok(Count::Exactly(1)), Err(GaveUp)].repeat(50));
    assert_eq!(started.load(Ordering::Relaxed), 50);
}

/// `base` with each of `clues` but the one at `skipped`.
fn with_clues(mut base: Cells, clues: &[(usize, u8)], skipped: Option<usize>) -> Cells {
    for (at, &(cell, digit)) in clues.iter().enumerate() {
        if Some(at) != skipped {
            base[cell] = digit;
        }
    }
    base
}

#[test]
fn verdicts_hold_what_they_claim() {
    let mut sampler = Sampler::new(13);
    let givens: Vec<Cells> = (0..600).map(|_| sampler.mixed()).collect();
    let puzzles: Vec<Puzzle> = givens.iter().map(puzzle).collect();
    let verdicts = Solver::new().check_batch(&puzzles);
    let index = |cell: ninefold::Cell| usize::from(cell.row() * 9 + cell.column());
    let mut cores = 0;
    for (givens, verdict) in givens.iter().zip(&verdicts) {
        let solutions = legal_digits(givens, 2);
        match verdict {
            Verdict::Unique(grid) => assert_eq!(solutions, [digits(grid)]),
            Verdict::Multiple(ambiguity) => {
                assert_eq!(solutions, ambiguity.solutions.each_ref().map(digits));
                let clues: Vec<_> = ambiguity
                    .clues
                    .iter()
                    .map(|&(cell, digit)| (index(cell), digit.get()))
                    .collect();
                assert_eq!(legal_digits(&with_clues(*givens, &clues, None), 2), solutions[..1]);
                for skipped in 0..clues.len() {
                    assert_eq!(
                        legal_digits(&with_clues(*givens, &clues, Some(skipped)), 2).len(),
                        2
                    );
                }
            }
            Verdict::NoSolution(Contradiction::Irreducible(core)) => {
                // The backtracker would take hours on so few givens.
                let clues: Vec<_> =
                    core.iter().map(|&(cell, _)| (index(cell), givens[index(cell)])).collect();
                let solve = |skipped| puzzle(&with_clues([0; 81], &clues, skipped)).solve();
                assert!(
                    solutions.is_empty() && solve(None) == Outcome::NoSolution,
                    "{}",
                    line(givens)
                );
                assert!((0..clues.len()).all(|skipped| solve(Some(skipped)).solution().is_some()));
                cores += 1;
            }
            Verdict::NoSolution(Contradiction::Clashes(clashes)) => {
                assert!(!clashes.is_empty());
                assert!(
                    clashes.iter().all(|clash| clash.cells.map(|cell| givens[index(cell)])
                        == [clash.digit.get(); 2])
                );
            }
            other => panic!("{other:?}"),
        }
    }
    assert!(cores > 5);
    for solver in solvers() {
        assert_eq!(solver.check_batch(&puzzles), verdicts);
    }
}
