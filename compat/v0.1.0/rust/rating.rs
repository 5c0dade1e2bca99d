//! Ratings, levels and criteria.

use ninefold::logic::Technique;
use ninefold::rate::{Level, ParseScoreError, Rater, Rating, Score, Unrated};
use ninefold::{Backend, Criteria, Solver, Undecided};

use crate::*;

#[test]
fn ratings() {
    let rating: Rating = puzzle(HARD).rate().unwrap();
    assert_eq!([rating.er(), rating.ep(), rating.ed()].map(Score::tenths), [72, 12, 12]);
    assert_eq!(
        format!("{rating} {} {}", rating.level(), rating.hardest().unwrap()),
        "7.2/1.2/1.2 extreme forcing-chain"
    );

    let rater = Rater::new().backend(Backend::default()).budget(Budget::new()).threads(1);
    let puzzles = [puzzle(HARD), puzzle(TWO_SOLUTIONS), clashing()];
    assert_eq!(
        rater.rate_batch(&puzzles),
        [Ok(rating), Err(Unrated::NotUnique), Err(Unrated::NoSolution)]
    );
    let invariant = Rater::default().invariant(true);
    assert_eq!(invariant.rate(&puzzles[0]).unwrap().to_string(), "7.2/1.2/1.2");
    assert_eq!(invariant.rate(&puzzle(SMALL)), Err(Unrated::NoMinlexForm));
    assert_eq!(
        Rater::new().up_to(Score::from_tenths(20)).rate(&puzzles[0]),
        Err(Unrated::AboveBound)
    );
    assert_eq!(Rater::new().budget(Budget::new().work(0)).rate(&puzzles[0]), Err(Unrated::GaveUp));
}

#[test]
fn scores_and_levels() {
    let score: Score = "7.2".parse().unwrap();
    assert_eq!(
        (score.tenths(), f64::from(score), Score::ZERO.tenths(), Score::MAX.tenths()),
        (72, 7.2, 0, 255)
    );
    assert!(matches!("high".parse::<Score>(), Err(ParseScoreError { .. })));
    assert_eq!(Level::of(score).name(), "extreme");

    // `Level` is closed, so this needs no wildcard.
    let name = |level| match level {
        Level::Beginner => "beginner",
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Expert => "expert",
        Level::Extreme => "extreme",
    };
    let named: Vec<_> = Level::ALL.iter().map(|&level| (level, name(level))).collect();
    check_names(Level::ALL, Level::name, &named);
    assert_eq!(
        joined(Level::ALL.iter().map(|level| *level.scores().end())),
        "1.2 1.5 2.5 4.4 6.9 25.5"
    );
}

#[test]
fn criteria() {
    let solver = Solver::new();
    let meets = |criteria: Criteria| solver.meets(&puzzle(HARD), &criteria).unwrap();
    assert_eq!(
        [meets(Criteria::new().minimal(true)), meets(Criteria::new().unique(false))],
        [true, true]
    );
    assert_eq!(
        [meets(Criteria::new().clues(..=23)), meets(Criteria::new().clues(24..=30))],
        [true, false]
    );
    assert_eq!(
        Level::ALL.iter().map(|&level| meets(Criteria::new().level(level))).collect::<Vec<_>>(),
        [false, false, false, false, false, true]
    );
    assert_eq!(
        [
            meets(Criteria::new().levels(Level::Hard..)),
            meets(Criteria::new().levels(..Level::Hard))
        ],
        [true, false]
    );
    assert_eq!(
        [30, 90].map(|tenths| meets(Criteria::new().rating(Score::from_tenths(tenths)..))),
        [true, false]
    );
    assert_eq!(
        [Technique::Aic, Technique::XWing].map(|it| meets(Criteria::new().technique(it))),
        [true, false]
    );

    let puzzles = [puzzle(HARD), puzzle(TWO_SOLUTIONS)];
    assert_eq!(
        solver.meets_batch(&puzzles, &Criteria::default().unique(true)),
        [Ok(true), Ok(false)]
    );
    let mut marks: Vec<DigitSet> = Vec::new();
    for (&given, &answer) in puzzle(HARD).givens().iter().zip(solution(HARD).digits()) {
        marks.push(if given > 0 { digits(&[given]) } else { digits(&[answer, answer % 9 + 1]) });
    }
    let marked = Puzzle::from_marks(&marks).unwrap();
    assert_eq!(solver.meets(&marked, &Criteria::new().minimal(true)), Err(Undecided::PencilMarks));
    assert_eq!(Undecided::from(ninefold::GaveUp), Undecided::GaveUp);
}
