//! Candidates, mends, spare clues and minimizing agree with the oracle, in the kernel and the engine.
//!
//! The input is a seed for a full grid, then pairs of bytes that blank or change its cells.
#![no_main]

use ninefold::rules::Rule;
use ninefold::{Digit, Geometry, Grids, Mend, Puzzle, Solver};
use ninefold_oracle::{Cells, legal_digits};

/// The most solutions that the oracle lists.
const MOST_LISTED: usize = 200;
/// With more blanks, the oracle may take long.
const MOST_BLANKS: usize = 48;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&seed, changes)) = bytes.split_first() else { return };
    let grids = Grids::new(seed.into()).threads(1).range(0..1).expect("there is no budget");
    let mut givens: Cells = grids[0].digits().try_into().expect("the grid is classic");
    for &[cell, change] in changes.as_chunks().0.iter().take(MOST_BLANKS) {
        givens[usize::from(cell) % 81] = if change <= 9 { change } else { 0 };
    }
    let solutions = legal_digits(&givens, MOST_LISTED);
    if solutions.len() == MOST_LISTED {
        return;
    }
    // A rule that says nothing new sends a puzzle to the general engine.
    let rule =
        (seed % 2 == 1).then(|| Rule::ExtraRegion(Geometry::classic().cells()[..2].to_vec()));
    let geometry = Geometry::classic().with_rules(rule).expect("the rule fits");
    let puzzle = Puzzle::new(&geometry, &givens).expect("the givens fit");
    check_candidates(&puzzle, &solutions);
    if let [solution] = &solutions[..] {
        check_spare(&puzzle, &givens);
        check_minimize(&puzzle, solution, seed.into());
    } else {
        check_mends(&puzzle, &givens, &solutions);
    }
});

fn is_proper_with(givens: &Cells, at: usize, digit: u8) -> bool {
    let mut changed = *givens;
    changed[at] = digit;
    legal_digits(&changed, 2).len() == 1
}

fn check_candidates(puzzle: &Puzzle, solutions: &[Cells]) {
    let found = Solver::new().candidates(puzzle);
    assert!(found.is_complete());
    for (at, &cell) in puzzle.geometry().cells().iter().enumerate() {
        let expected = solutions.iter().filter_map(|solution| Digit::new(solution[at])).collect();
        assert_eq!(found.possible(cell), expected, "{cell} of {puzzle}");
    }
}

fn check_spare(puzzle: &Puzzle, givens: &Cells) {
    let spare = Solver::new().spare(puzzle).expect("it has one solution");
    for (at, &cell) in puzzle.geometry().cells().iter().enumerate() {
        let can_go = givens[at] != 0 && is_proper_with(givens, at, 0);
        assert_eq!(spare.givens.iter().any(|it| it.0 == cell), can_go, "{cell} of {puzzle}");
    }
}

fn check_minimize(puzzle: &Puzzle, solution: &Cells, seed: u64) {
    let minimal = Solver::new().minimize(puzzle, seed).expect("it has one solution");
    let left: Cells = minimal.givens().try_into().expect("the size stays");
    assert_eq!(legal_digits(&left, 2), [*solution], "{puzzle}");
    for at in (0..81).filter(|&at| left[at] != 0) {
        assert!(left[at] == puzzle.givens()[at] && !is_proper_with(&left, at, 0), "{puzzle}");
    }
}

fn check_mends(puzzle: &Puzzle, givens: &Cells, solutions: &[Cells]) {
    let mut expected = Vec::new();
    for (at, &cell) in puzzle.geometry().cells().iter().enumerate() {
        for digit in puzzle.geometry().digits().iter() {
            let with_digit = solutions.iter().filter(|solution| solution[at] == digit.get());
            if with_digit.count() == 1 {
                expected.push(Mend::Add(cell, digit));
            }
        }
        if solutions.is_empty() && givens[at] != 0 {
            let digits = puzzle.geometry().digits().iter();
            let mending = digits.filter(|digit| is_proper_with(givens, at, digit.get()));
            expected.extend(mending.map(|digit| Mend::Change(cell, digit)));
            expected.extend(is_proper_with(givens, at, 0).then_some(Mend::Remove(cell)));
        }
    }
    assert_eq!(Solver::new().diagnose(puzzle).mends, Some(expected), "{puzzle}");
}
