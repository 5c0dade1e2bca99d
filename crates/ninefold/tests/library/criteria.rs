//! `Criteria`, against published ratings, whole explanations and the backtracker.

use ninefold::explain::{Game, Tutor};
use ninefold::logic::Technique;
use ninefold::rate::{Level, Score};
use ninefold::{Budget, Criteria, DigitSet, Puzzle, Solver, Undecided};
use ninefold_oracle::{Cells, Sampler, cells, legal_digits};

fn puzzle(cells: &Cells) -> Puzzle {
    Puzzle::from_givens(cells).unwrap()
}

/// Minimal puzzles, with Sudoku Explainer's ER in tenths.
fn rated() -> (Vec<Puzzle>, Vec<u8>) {
    let tenths = |line: &str| line.split('\t').nth(1).unwrap().replace('.', "").parse::<u8>();
    let lines = include_str!("../data/rated.tsv").lines();
    lines.map(|line| (puzzle(&cells(line)), tenths(line).unwrap())).unzip()
}

#[track_caller]
fn assert_selects(puzzles: &[Puzzle], criteria: Criteria, expected: impl Fn(usize) -> bool) {
    let expected: Vec<_> = (0..puzzles.len()).map(|at| Ok(expected(at))).collect();
    assert_eq!(Solver::new().meets_batch(puzzles, &criteria), expected, "{criteria:?}");
}

#[test]
fn ratings_and_levels_select_what_was_published() {
    let (puzzles, ers) = rated();
    let any = Criteria::new;
    let score = Score::from_tenths;
    for (low, high) in [(0, 12), (15, 15), (20, 34), (45, 66), (72, 73), (26, 255), (67, 255)] {
        let criteria = any().rating(score(low)..=score(high));
        assert_selects(&puzzles, criteria, |at| (low..=high).contains(&ers[at]));
    }
    assert_selects(&puzzles, any().rating(..score(20)), |at| ers[at] < 20);
    assert_selects(&puzzles, any().level(Level::Hard), |at| (26..=44).contains(&ers[at]));
    assert_selects(&puzzles, any().level(Level::Extreme), |at| ers[at] >= 70);
    assert_selects(&puzzles, any().levels(..Level::Hard), |at| ers[at] < 26);
    assert_selects(&puzzles, any().level(Level::Easy).rating(score(30)..), |_| false);
    assert_selects(&puzzles, any().level(Level::Hard).rating(score(40)..).clues(..25), |at| {
        (40..=44).contains(&ers[at]) && puzzles[at].clue_count() < 25
    });
}

#[test]
fn a_technique_is_the_highest_rung_of_the_explanation() {
    let (puzzles, ers) = rated();
    let puzzles = &puzzles[..ers.partition_point(|&er| er < 50)];
    let rung = |technique| Technique::PLAYERS_LADDER.iter().position(|&rung| rung == technique);
    let highest = |puzzle: &Puzzle| {
        let explanation = Tutor::new().explain(&Game::new(puzzle.clone()));
        explanation.steps().iter().map(|step| rung(step.technique())).max().flatten()
    };
    let highest: Vec<_> = puzzles.iter().map(highest).collect();
    for technique in [Technique::HiddenSingle, Technique::Pointing, Technique::XyWing] {
        assert!(highest.contains(&rung(technique)));
        let criteria = Criteria::new().technique(technique);
        assert_selects(puzzles, criteria, |at| highest[at] == rung(technique));
    }
    assert_selects(puzzles, Criteria::new().technique(Technique::DirectPointing), |_| false);
}

#[test]
fn unique_and_minimal_agree_with_the_backtracker() {
    let mut sampler = Sampler::new(1);
    let is_unique = |cells: &Cells| legal_digits(cells, 2).len() == 1;
    let without = |cells: &Cells, at| std::array::from_fn(|i| if i == at { 0 } else { cells[i] });
    let mut samples: Vec<Cells> = (0..40).map(|_| sampler.mixed()).collect();
    for _ in 0..4 {
        // Every stage of thinning a grid, of which the last have one spare clue or none.
        let mut cells = sampler.grid();
        for at in (0..81).map(|at| at * 38 % 81) {
            if is_unique(&without(&cells, at)) {
                cells = without(&cells, at);
                samples.push(cells);
            }
        }
    }
    let has_spare = |it: &Cells| (0..81).any(|at| it[at] != 0 && is_unique(&without(it, at)));
    let minimal: Vec<bool> = samples.iter().map(|it| is_unique(it) && !has_spare(it)).collect();
    assert_eq!(minimal.iter().filter(|&&minimal| minimal).count(), 4);
    let puzzles: Vec<Puzzle> = samples.iter().map(puzzle).collect();
    assert_selects(&puzzles, Criteria::new().unique(true), |at| is_unique(&samples[at]));
    assert_selects(&puzzles, Criteria::new().levels(..), |at| is_unique(&samples[at]));
    assert_selects(&puzzles, Criteria::new().minimal(true), |at| minimal[at]);
    for (puzzle, minimal) in puzzles.iter().zip(minimal) {
        assert_eq!(Solver::new().meets(puzzle, &Criteria::new().minimal(true)), Ok(minimal));
    }
}

#[test]
fn clues_are_counted_in_any_puzzle() {
    let ones = |count| puzzle(&std::array::from_fn(|at| u8::from(at < count)));
    let puzzles: Vec<Puzzle> = (0..=81).map(ones).collect();
    assert_selects(&puzzles, Criteria::new(), |_| true);
    assert_selects(&puzzles, Criteria::new().clues(17..=20), |count| (17..=20).contains(&count));
    assert_selects(&puzzles, Criteria::new().clues(80..), |count| count >= 80);
    assert_selects(&puzzles, Criteria::new().clues(..0), |_| false);
}

#[test]
fn pencil_marks_never_stand_in_for_a_clue() {
    let plain = &rated().0[100];
    let minimal = Criteria::new().minimal(true);
    let mut marks: Vec<DigitSet> =
        plain.geometry().cells().iter().map(|&cell| plain.marks(cell)).collect();
    let (blanks, givens): (Vec<_>, Vec<_>) = (0..81).partition(|&at| plain.givens()[at] == 0);
    for &at in &blanks {
        let in_line = givens.iter().filter(|&&given| given / 9 == at / 9);
        marks[at] = in_line.fold(marks[at], |left, &given| left - marks[given]);
    }
    let meets =
        |marks: &[DigitSet]| Solver::new().meets(&Puzzle::from_marks(marks).unwrap(), &minimal);
    assert_eq!(meets(&marks), Ok(true));
    let solved = Puzzle::from(plain.solve().solution().unwrap().clone());
    for &at in &blanks {
        let right = solved.marks(solved.geometry().cells()[at]);
        marks[at] = right | (marks[at] - right).iter().take(1).collect();
    }
    assert_eq!(meets(&marks), Err(Undecided::PencilMarks));
}

#[test]
fn a_variants_marks_that_follow_from_its_givens_are_no_clues() {
    use ninefold::rules::{Kind, Variant};

    let solver = Solver::new();
    let minimal = Criteria::new().minimal(true);
    let generator = ninefold::Generator::new(1).kind(Kind::new().variant(Variant::AntiKnight));
    let plain = Puzzle::from(generator.get(0).unwrap());
    let geometry = plain.geometry();
    let game = Game::new(plain.clone());
    // A lone mark would count as a given.
    let cells = geometry.cells().iter().zip(game.candidates());
    let marks = cells.map(|(&cell, left)| if left.len() > 1 { left } else { plain.marks(cell) });
    let marked = Puzzle::new_marked(geometry, &marks.collect::<Vec<_>>()).unwrap();
    assert!(marked.has_marks());
    assert_eq!(solver.meets(&marked, &minimal), Ok(true));
    assert_eq!(solver.minimize(&marked, 0), Ok(plain));
}

#[test]
fn a_spent_budget_leaves_the_question_open() {
    let (puzzles, _) = rated();
    let hard = Criteria::new().rating(..=Score::from_tenths(110));
    let solver = Solver::new().budget(Budget::new().work(20));
    assert_eq!(solver.meets(puzzles.last().unwrap(), &hard), Err(Undecided::GaveUp));
}
