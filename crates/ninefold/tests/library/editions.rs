//! The second edition has a rung that the first lacks, and the first is untouched by it.

use std::collections::BTreeSet;

use ninefold::explain::{Game, Ladder, Stop, Tutor};
use ninefold::logic::Technique::{self, *};
use ninefold::logic::{Candidate, Step};
use ninefold::rate::Rater;
use ninefold::rules::{Kind, Variant};
use ninefold::{Cell, Criteria, DigitSet, Edition, Generator, Geometry, Puzzle, Solver};
use ninefold_oracle::{Cells, cells, legal_digits};

use crate::steps::{check, index, see};

/// A line of `first_edition.tsv`, which holds what the first release printed for
/// `generate --technique T --seed 7`, and then for `rate` and `explain`.
struct Pinned {
    technique: Technique,
    number: u64,
    puzzle: Puzzle,
    rating: &'static str,
    /// The path's techniques other than singles.
    path: &'static str,
}

fn pinned() -> Vec<Pinned> {
    let read = |line: &'static str| {
        let fields: Vec<&str> = line.split('\t').collect();
        Pinned {
            technique: fields[0].parse().unwrap(),
            number: fields[1].parse().unwrap(),
            puzzle: fields[2].parse().unwrap(),
            rating: fields[3],
            path: fields[4],
        }
    };
    include_str!("../data/first_edition.tsv").lines().map(read).collect()
}

fn solution(puzzle: &Puzzle) -> Cells {
    legal_digits(&cells(&puzzle.to_string()), 1)[0]
}

fn beyond_singles(steps: &[Step]) -> String {
    let techniques = steps.iter().map(Step::technique);
    let harder = techniques.filter(|it| !matches!(it, FullHouse | HiddenSingle | NakedSingle));
    harder.map(Technique::name).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_first_edition_keeps_its_seeds_and_paths() {
    for Pinned { technique, number, puzzle, path, .. } in pinned() {
        let generator = Generator::new(7).criteria(Criteria::new().technique(technique));
        assert_eq!(generator.get(number).unwrap().puzzle(), &puzzle);
        for tutor in [Tutor::new(), Tutor::new().edition(Edition::First)] {
            assert_eq!(beyond_singles(tutor.explain(&puzzle.clone().into()).steps()), path);
            assert_eq!(tutor.needs(&puzzle, NestedForcingChain), Ok(Some(technique)));
        }
    }
}

#[test]
fn classic_ratings_and_their_paths_are_the_same_in_every_edition() {
    for Pinned { puzzle, rating, .. } in pinned() {
        let game = Game::new(puzzle.clone());
        let tutor = Tutor::new().ladder(Ladder::Se);
        for &edition in Edition::ALL {
            assert_eq!(Rater::new().edition(edition).rate(&puzzle).unwrap().to_string(), rating);
            assert_eq!(tutor.clone().edition(edition).explain(&game), tutor.explain(&game));
        }
    }
}

#[test]
fn the_first_editions_techniques_keep_their_numbers() {
    assert_eq!(Technique::PLAYERS_LADDER.len(), 58);
    assert_eq!((BruteForce as usize, Technique::ALL[74]), (74, BruteForce));
    let mut second = Edition::Second.players_ladder().to_vec();
    second.retain(|&technique| technique as usize <= BruteForce as usize);
    assert_eq!(second, Technique::PLAYERS_LADDER);
}

#[test]
fn the_second_editions_hints_use_wxyz_wings_soundly() {
    let tutor = Tutor::new().edition(Edition::Second);
    let mut wings = 0;
    for Pinned { puzzle, .. } in pinned() {
        let solutions = [solution(&puzzle)];
        let mut game = Game::new(puzzle);
        while let Ok(step) = tutor.hint(&game).step() {
            check(&game, step, &solutions);
            if step.technique() == WxyzWing {
                assert_ne!(Tutor::new().hint(&game).step().unwrap().technique(), WxyzWing);
                wings += 1;
            }
            game.apply(step);
        }
        assert!(game.is_solved());
    }
    assert!(wings > 0);
}

#[test]
fn criteria_grade_by_their_edition() {
    let tutor = Tutor::new().edition(Edition::Second);
    let ladder = Edition::Second.players_ladder();
    let mut regraded = 0;
    for Pinned { technique, puzzle, .. } in pinned() {
        let path = tutor.explain(&puzzle.clone().into());
        let is_used = |rung: &&Technique| path.steps().iter().any(|it| it.technique() == **rung);
        let highest = *ladder.iter().rfind(is_used).unwrap();
        assert_eq!(tutor.needs(&puzzle, NestedForcingChain), Ok(Some(highest)));

        let meets = |criteria: Criteria| Solver::new().meets(&puzzle, &criteria).unwrap();
        assert!(meets(Criteria::new().edition(Edition::Second).technique(highest)));
        assert_eq!(meets(Criteria::new().technique(highest)), highest == technique);
        regraded += usize::from(highest != technique);
    }
    assert!(regraded > 0);
}

#[test]
fn a_technique_that_the_edition_lacks_is_refused() {
    let refusal =
        |edition: Edition, technique| edition.check_technique(technique).unwrap_err().to_string();
    assert_eq!(
        refusal(Edition::First, WxyzWing),
        "wxyz-wing is not on the players' ladder of edition 1; it needs edition 2"
    );
    assert_eq!(refusal(Edition::Second, Trial), "trial is not on the players' ladder");
    assert_eq!(Edition::Second.check_technique(WxyzWing), Ok(()));
}

#[test]
fn paths_through_a_variant_use_every_technique_in_any_edition() {
    let generator = Generator::new(1)
        .kind(Kind::new().variant(Variant::Jigsaw))
        .criteria(Criteria::new().technique(XyChain));
    let mut wings = 0;
    for made in generator.range(0..6).unwrap().into_iter().flatten() {
        let game = Game::new(made.puzzle().clone());
        let path = Tutor::new().explain(&game);
        assert_eq!(path, Tutor::new().edition(Edition::Second).explain(&game));
        assert_eq!(path.stop(), Stop::Solved);
        for step in path.steps().iter().filter(|step| step.technique() == WxyzWing) {
            let is_false = |it: &Candidate| made.solution().get(it.cell) != Some(it.digit);
            assert!(step.eliminations().iter().all(is_false), "{}", step.text());
            wings += 1;
        }
    }
    assert!(wings > 0);
}

/// What these four cells eliminate as a WXYZ-Wing, by its definition.
fn eliminations_of_wing(marks: &[DigitSet], wing: [Cell; 4]) -> Vec<Candidate> {
    let digits_without = |left_out: Option<Cell>| -> DigitSet {
        let kept = wing.iter().filter(|&&cell| Some(cell) != left_out);
        kept.flat_map(|&cell| marks[index(cell)].iter()).collect()
    };
    let sees_all = |cell, others: &[Cell]| others.iter().all(|&it| it == cell || see(cell, it));
    if digits_without(None).len() != 4
        || wing.iter().any(|&cell| digits_without(Some(cell)).len() < 4)
        || !wing.iter().any(|&pivot| sees_all(pivot, &wing))
    {
        return Vec::new();
    }
    let mut repeatable = Vec::new();
    for digit in digits_without(None).iter() {
        let places: Vec<Cell> =
            wing.into_iter().filter(|&cell| marks[index(cell)].contains(digit)).collect();
        if !places.iter().all(|&cell| sees_all(cell, &places)) {
            repeatable.push((digit, places));
        }
    }
    let [(z, places)] = &repeatable[..] else { return Vec::new() };
    let is_eliminated =
        |&&cell: &&Cell| marks[index(cell)].contains(*z) && places.iter().all(|&it| see(cell, it));
    let eliminated = Geometry::classic().cells().iter().filter(is_eliminated);
    eliminated.map(|&cell| Candidate::new(cell, *z)).collect()
}

#[test]
fn the_wxyz_wing_finder_agrees_with_trying_every_four_cells() {
    let mut wings = 0;
    for Pinned { technique, puzzle, .. } in pinned() {
        let solutions = [solution(&puzzle)];
        let mut game = Game::new(puzzle);
        for step in Tutor::new().explain(&game).steps() {
            if step.technique() == technique {
                break;
            }
            game.apply(step);
        }
        let marks = game.candidates();
        let mut open = Geometry::classic().cells().to_vec();
        open.retain(|&cell| marks[index(cell)].len() > 1);
        let mut expected = Vec::new();
        for (i, &a) in open.iter().enumerate() {
            for (j, &b) in open[..i].iter().enumerate() {
                for (k, &c) in open[..j].iter().enumerate() {
                    for &d in &open[..k] {
                        let eliminations = eliminations_of_wing(&marks, [a, b, c, d]);
                        if !eliminations.is_empty() {
                            expected.push((BTreeSet::from([a, b, c, d]), eliminations));
                        }
                    }
                }
            }
        }
        let mut found = Vec::new();
        for step in Tutor::new().find(&game, WxyzWing).unwrap() {
            check(&game, &step, &solutions);
            found.push((step.cells().iter().copied().collect(), step.eliminations().to_vec()));
        }
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{}", game.puzzle());
        wings += found.len();
    }
    assert!(wings > 0);
}

#[test]
fn the_manuals_wxyz_wing_is_a_step_of_its_puzzles_path() {
    let manual = include_str!("../../../../docs/techniques.md");
    let section = manual.split_once("### WXYZ-Wing").unwrap().1;
    let mut lines = section.lines().skip_while(|&line| line != "```text").skip(1);
    let game: Game = lines.next().unwrap().parse().unwrap();
    let path = Tutor::new().edition(Edition::Second).explain(&game);
    assert_eq!(lines.next().unwrap(), format!("WXYZ-Wing: {}", path.steps()[25].text()));
}
