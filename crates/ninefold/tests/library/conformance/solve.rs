//! The public benchmark sets, on every back end.

use ninefold::format::Reader;
use ninefold::{Backend, Count, Outcome, Puzzle, Solver};
use ninefold_oracle::{corpus, solves};

fn read(file: &str) -> Vec<Puzzle> {
    let records = Reader::new(std::fs::File::open(corpus(file)).unwrap());
    records.map(|record| record.unwrap().puzzle().unwrap().clone()).collect()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn each_puzzle_of_the_six_sets_has_one_solution() {
    for (set, count) in [
        ("kaggle", 20_000),
        ("unbiased", 21_375),
        ("17_clue", 49_158),
        ("top1465", 1465),
        ("hardest_11plus", 48_766),
        ("hardest_1106", 375),
    ] {
        let puzzles = read(&format!("bench/{set}.txt"));
        let outcomes = Solver::new().solve_batch(&puzzles);
        assert_eq!(outcomes.len(), count);
        for (puzzle, outcome) in puzzles.iter().zip(&outcomes) {
            let Outcome::Unique(grid) = outcome else { panic!("{puzzle}: {outcome:?}") };
            assert!(solves(puzzle.givens().try_into().unwrap(), grid.digits().try_into().unwrap()));
        }
        for solver in Backend::available().map(|backend| Solver::new().backend(backend)) {
            assert!(solver.solve_batch(&puzzles) == outcomes, "{set} {solver:?}");
            assert!(
                puzzles
                    .iter()
                    .zip(&outcomes)
                    .step_by(20)
                    .all(|(puzzle, outcome)| solver.solve(puzzle) == *outcome)
            );
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn each_of_sergs_puzzles_has_several() {
    let puzzles = read("bench/serg.txt");
    for backend in Backend::available() {
        assert!(
            Solver::new().backend(backend).count_batch(&puzzles, 2)
                == [Ok(Count::AtLeast(2)); 10_000]
        );
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn a_hard_pencil_mark_puzzle_is_solved() {
    let puzzle = &read("formats/sukaku_hard.txt")[0];
    let Outcome::Unique(grid) = puzzle.solve() else { panic!("not unique") };
    assert!(solves(&[0; 81], grid.digits().try_into().unwrap()));
    assert!(
        puzzle
            .geometry()
            .cells()
            .iter()
            .all(|&cell| puzzle.marks(cell).contains(grid.get(cell).unwrap()))
    );
}
