//! Solving, counting and checking.

use ninefold::{
    Ambiguity, Backend, BackendError, Budget, Contradiction, Count, GaveUp, Outcome, Solver,
    Verdict,
};

use crate::*;

/// `Outcome` is closed, so this needs no wildcard.
fn describe(outcome: Outcome) -> String {
    match outcome {
        Outcome::Unique(grid) => format!("unique {grid}"),
        Outcome::Multiple(grid) => format!("multiple {grid}"),
        Outcome::NoSolution => "no solution".into(),
        Outcome::GaveUp => "gave up".into(),
    }
}

#[test]
fn solving() {
    let solver = Solver::new().backend(Backend::default()).budget(Budget::new()).threads(2);
    let puzzles = [puzzle(HARD), puzzle(TWO_SOLUTIONS), clashing(), puzzle(SMALL)];
    let outcomes = solver.solve_batch(&puzzles);
    assert_eq!(outcomes, puzzles.each_ref().map(|puzzle| solver.solve(puzzle)));
    assert_eq!(
        outcomes.into_iter().map(describe).collect::<Vec<_>>(),
        [
            "unique 269874531857613294143952687785346129931728456426195378618537942594281763372469815",
            "multiple 349618572782359416651742389273895641195476238864231957527164893918523764436987125",
            "no solution",
            "unique 1243341243212134"
        ]
    );
    assert_eq!(solver.solve_any(&puzzles[0]), Ok(Some(solution(HARD))));
    assert_eq!(solver.solve_any_batch(&puzzles[2..]), [Ok(None), Ok(Some(solution(SMALL)))]);
}

#[test]
fn counting_and_listing() {
    let solver = Solver::default();
    let two = puzzle(TWO_SOLUTIONS);
    let describe = |count: Count| match count {
        Count::Exactly(number) => format!("exactly {number}, {}, {count}", count.get()),
        Count::AtLeast(number) => format!("at least {number}, {}, {count}", count.get()),
    };
    assert_eq!(describe(solver.count(&two, 10).unwrap()), "exactly 2, 2, 2");
    assert_eq!(describe(solver.count(&empty(), 10).unwrap()), "at least 10, 10, 10+");
    assert_eq!(solver.count_batch([&clashing()], 5), [Ok(Count::Exactly(0))]);

    let sorted: Vec<Grid> = solver.solutions(&two).map(Result::unwrap).collect();
    assert_eq!(
        joined(&sorted),
        "349618572782359416651742389273895641195476238864231957527164893918523764436987125 349618572782359641651742389273895416195476238864231957527164893918523764436987125"
    );
    let mut unsorted: Vec<Grid> = solver.solutions_in_any_order(&two).map(Result::unwrap).collect();
    unsorted.sort();
    assert_eq!(unsorted, sorted);
}

#[test]
fn checking() {
    let describe = |verdict: Verdict| match verdict {
        Verdict::Unique(grid) => format!("unique {grid}"),
        Verdict::Multiple(ambiguity) => {
            let differing = joined(ambiguity.cells());
            let Ambiguity { solutions: [first, second], clues, .. } = *ambiguity;
            assert!(first < second);
            let clues = clues.iter().map(|(cell, digit)| format!("{cell}={digit}"));
            format!("differ in {differing}; add {}", joined(clues))
        }
        Verdict::NoSolution(contradiction) => {
            let cause = match &contradiction {
                Contradiction::Clashes(clashes) => format!("{} clashes", clashes.len()),
                Contradiction::Irreducible(givens) => format!("{} givens", givens.len()),
                _ => "other".into(),
            };
            format!("{cause}: {}", joined(contradiction.cells()))
        }
        Verdict::GaveUp => "gave up".into(),
    };
    let puzzles = [puzzle(SMALL), puzzle(TWO_SOLUTIONS), clashing(), puzzle("123....4........")];
    let verdicts = Solver::new().check_batch(&puzzles);
    assert_eq!(verdicts[1], Solver::new().check(&puzzles[1]));
    assert_eq!(
        verdicts.into_iter().map(describe).collect::<Vec<_>>(),
        [
            "unique 1243341243212134",
            "differ in r2c7 r2c8 r2c9 r4c7 r4c8 r4c9; add r2c7=4",
            "1 clashes: r1c1 r1c2",
            "3 givens: r1c1 r1c2 r2c4"
        ]
    );
}

#[test]
fn budgets() {
    for budget in [Budget::new().work(1), stopped(), Budget::default().stop_each_when(|| || true)] {
        assert_eq!(Solver::new().budget(budget).count(&empty(), u64::MAX), Err(GaveUp));
    }
}

#[test]
fn backends() {
    assert_eq!("portable".parse::<Backend>().unwrap().to_string(), "portable");
    assert_eq!("abacus".parse::<Backend>(), Err(BackendError::Unknown));
    // No processor has both.
    assert!(["avx2", "neon"].map(str::parse::<Backend>).contains(&Err(BackendError::Unsupported)));
    for backend in Backend::available() {
        assert_eq!(backend.name().parse(), Ok(backend));
        assert_eq!(
            Solver::new().backend(backend).solve(&puzzle(HARD)),
            Outcome::Unique(solution(HARD))
        );
    }
}
