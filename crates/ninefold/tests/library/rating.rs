//! The rater, through its public interface. `data/rated.tsv` holds random minimal puzzles with
//! the ER, EP and ED that Sudoku Explainer 1.2.1.3 gives them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold::logic::Technique;
use ninefold::rate::{Level, Rater, Score, Unrated};
use ninefold::{Budget, DigitSet, Puzzle};
use ninefold_oracle::{Sampler, cells, legal_digits};

fn rated() -> impl Iterator<Item = (Puzzle, Vec<Score>)> {
    include_str!("../data/rated.tsv").lines().map(|line| {
        let scores = line.split('\t').skip(1).map(|score| score.parse().unwrap());
        (Puzzle::from_givens(&cells(line)).unwrap(), scores.collect())
    })
}

fn rated_at(er: &str) -> Puzzle {
    rated().find(|(_, scores)| scores[0].to_string() == er).unwrap().0
}

#[test]
fn ratings_are_sudoku_explainers() {
    for (puzzle, scores) in rated() {
        let rating = puzzle.rate().unwrap();
        assert_eq!([rating.er(), rating.ep(), rating.ed()], scores[..], "{puzzle}");
    }
}

#[test]
fn the_hardest_technique_is_the_one_at_er() {
    for (er, technique) in [
        ("1.5", Technique::HiddenSingle),
        ("2.3", Technique::NakedSingle),
        ("3.2", Technique::XWing),
        ("4.4", Technique::XyzWing),
        ("5.6", Technique::Bug1),
        ("6.2", Technique::AlignedPairExclusion),
        ("9.0", Technique::DynamicForcingChain),
    ] {
        assert_eq!(rated_at(er).rate().unwrap().hardest(), Some(technique));
    }
}

#[test]
fn a_bound_refuses_exactly_the_puzzles_above_it() {
    for (puzzle, scores) in rated() {
        let (rating, er) = (puzzle.rate(), scores[0].tenths());
        for bound in [0, 12, 25, 44, 50, 66, 72, 75, 80, 84, 85, er - 1, er, er + 1] {
            let expected = if er <= bound { rating } else { Err(Unrated::AboveBound) };
            let rater = Rater::new().up_to(Score::from_tenths(bound));
            assert_eq!(rater.rate(&puzzle), expected, "{puzzle} up to {bound}");
        }
    }
}

#[test]
fn only_puzzles_with_one_solution_are_rated() {
    let mut sampler = Sampler::new(0);
    let givens: Vec<_> = (0..300).map(|_| sampler.mixed()).collect();
    let puzzles: Vec<_> = givens.iter().map(|it| Puzzle::from_givens(it).unwrap()).collect();
    let batch = Rater::new().rate_batch(&puzzles);
    let mut met = [0; 3];
    for ((givens, puzzle), in_batch) in givens.iter().zip(&puzzles).zip(batch) {
        let solutions = legal_digits(givens, 2).len();
        let expected = [Some(Unrated::NoSolution), None, Some(Unrated::NotUnique)][solutions];
        assert_eq!((puzzle.rate().err(), in_batch), (expected, puzzle.rate()), "{puzzle}");
        met[solutions] += 1;
    }
    assert!(met.iter().all(|&count| count > 10), "{met:?}");
}

#[test]
fn a_full_grid_takes_no_step_and_one_blank_takes_the_easiest() {
    let mut givens = Sampler::new(0).grid();
    let rating = Puzzle::from_givens(&givens).unwrap().rate().unwrap();
    assert_eq!(
        (rating.er(), rating.hardest(), rating.level()),
        (Score::ZERO, None, Level::Beginner)
    );
    givens[40] = 0;
    assert_eq!(Puzzle::from_givens(&givens).unwrap().rate().unwrap().to_string(), "1.0/1.0/1.0");
}

#[test]
fn marks_that_only_repeat_the_givens_change_no_rating() {
    for (puzzle, _) in rated().step_by(7) {
        let geometry = puzzle.geometry();
        let marks = geometry.cells().iter().map(|&cell| {
            let houses = geometry.houses().filter(|(_, cells)| cells.contains(&cell));
            let seen = houses.flat_map(|(_, cells)| cells).filter_map(|&peer| puzzle.given(peer));
            let narrowed = puzzle.marks(cell) - seen.collect::<DigitSet>();
            // A cell with one mark would count as a given.
            if narrowed.len() > 1 { narrowed } else { puzzle.marks(cell) }
        });
        let marked = Puzzle::from_marks(&marks.collect::<Vec<_>>()).unwrap();
        assert!(marked.has_marks());
        assert_eq!(marked.rate(), puzzle.rate(), "{puzzle}");
    }
}

#[test]
fn a_spent_budget_ends_in_giving_up() {
    let puzzle = rated_at("9.2");
    let with = |budget| Rater::new().budget(budget).rate(&puzzle);
    assert_eq!(with(Budget::new().work(5_000)), Err(Unrated::GaveUp));
    assert_eq!(with(Budget::new().work(100_000_000)), puzzle.rate());

    let polls = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&polls);
    let stop = move || counter.fetch_add(1, Ordering::Relaxed) >= 2_000;
    assert_eq!(with(Budget::new().stop_when(stop)), Err(Unrated::GaveUp));
    assert_eq!(polls.load(Ordering::Relaxed), 2_001, "the search went on after the signal");
}

#[test]
fn scores_read_what_they_write() {
    for score in (0..=u8::MAX).map(Score::from_tenths) {
        assert_eq!(score.to_string().parse(), Ok(score));
    }
    for (text, tenths) in [("7", 70), ("7.20", 72), ("011.9", 119)] {
        assert_eq!(text.parse(), Ok(Score::from_tenths(tenths)));
    }
    for text in ["", ".", "7.", ".5", "7.25", "-1", "+1", "25.6", "300", "1e1", "7.é", "7.2.1"] {
        assert!(text.parse::<Score>().is_err(), "{text}");
    }
}

#[test]
fn levels_divide_the_scale() {
    let edges = [12, 15, 17, 25, 26, 44, 45, 69, 70, 119];
    let names = edges.map(|tenths| Level::of(Score::from_tenths(tenths)).to_string());
    let expected = "beginner easy medium medium hard hard expert expert extreme extreme";
    assert_eq!(names.join(" "), expected);
    for &level in Level::ALL {
        assert_eq!(level.name().parse(), Ok(level));
    }
    // Killers take steps of 1.1 and 1.4.
    for score in edges.into_iter().chain([11, 14]).map(Score::from_tenths) {
        assert!(Level::of(score).scores().contains(&score), "{score}");
    }
}
