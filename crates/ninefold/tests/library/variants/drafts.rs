//! Half-set puzzles whose answers other solvers have found.

use ninefold::explain::{Depth, Game, Tutor};
use ninefold::format::Reader;
use ninefold::{Cause, Cell, Digit, Mend, Outcome, Puzzle, Solver, Verdict};

fn text(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/drafts/");
    std::fs::read_to_string(format!("{folder}{name}")).unwrap()
}

fn puzzle(text: &str) -> Puzzle {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().puzzle().unwrap().clone()
}

fn stall(name: &str) -> Puzzle {
    puzzle(&text(&format!("stalls/{name}")))
}

/// The grids that `answers.txt` lists for a file.
fn known_solutions(name: &str) -> Vec<String> {
    let answers = text("stalls/answers.txt");
    let line = answers.lines().find(|line| line.starts_with(name)).unwrap();
    line.split(' ').filter(|word| word.len() == 81).map(str::to_owned).collect()
}

/// A row of the table has a name, the count, and the candidates and seconds of Interactive Sudoku
/// Solver. `?` stands for what it did not finish.
#[test]
fn drafts_have_their_known_counts_and_candidates() {
    let (solver, mut compared) = (Solver::new(), 0);
    for (document, row) in text("drafts.jsonl").lines().zip(text("drafts.tsv").lines()) {
        let [name, count, marks, seconds] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        if name.starts_with("little-killer") {
            continue;
        }
        let puzzle = puzzle(document);
        let expected: u64 = count.trim_end_matches('+').parse().unwrap();
        assert_eq!(solver.count(&puzzle, 2).unwrap().get(), expected, "{name}");
        if seconds.parse().is_ok_and(|seconds: f64| seconds < 0.3) {
            let marks = if expected == 0 { "no solution" } else { marks };
            assert_eq!(solver.candidates(&puzzle).to_string(), marks, "{name}");
            compared += 1;
        }
    }
    assert!(compared > 50, "only {compared} were compared");
}

#[test]
fn drafts_that_once_stalled_have_their_known_solutions() {
    let solver = Solver::new();
    for (name, wanted) in [
        ("three-quadruples.json", 1),
        ("three-solutions.json", 9),
        ("unique-solutions-slow.json", 9),
    ] {
        let found = solver.solutions(&stall(name)).take(wanted).map(|it| it.unwrap().to_string());
        assert_eq!(Vec::from_iter(found), known_solutions(name), "{name}");
    }
    assert!(matches!(stall("empty-nonconsecutive.json").solve(), Outcome::Multiple(_)));
}

#[test]
fn a_diagnosis_finds_the_known_fault() {
    let solver = Solver::new();
    let clashing = solver.diagnose(&stall("clashing-clues.json"));
    assert_eq!(
        clashing.to_string(),
        "these cannot all hold: the sandwich sum 12 left of r4c1, the sandwich sum 20 right of r4c9"
    );
    let stuck = solver.diagnose(&stall("stuck-near-the-end.txt"));
    assert_eq!(stuck.cause, Some(Cause::Cell(Cell::new(6, 3))));
    assert!(stuck.to_string().starts_with("r7c4 has no candidate; "));
    let loose = solver.diagnose(&stall("one-clue-dropped.txt"));
    assert!(matches!(loose.verdict, Verdict::Multiple(_)));
    assert!(loose.mends.unwrap().contains(&Mend::Add(Cell::new(0, 8), Digit::new(5).unwrap())));
}

#[test]
fn a_hint_names_the_fault_or_warns() {
    let hint = |name| Tutor::new().hint(&Game::new(stall(name)));
    let clashing = hint("clashing-clues.json");
    assert_eq!(clashing.text(Depth::Place).matches("the sandwich sum").count(), 2);
    assert_eq!(clashing.warning(), None);
    let loose = hint("one-clue-dropped.txt");
    assert!(loose.step().is_ok() && loose.warning().is_some());
    assert_eq!(hint("unique-solutions-slow.json").warning(), None);
}
