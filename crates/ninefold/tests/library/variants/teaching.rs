//! Ratings and explanations of other sizes and variants.

use ninefold::explain::{Game, Ladder, Stop, Tutor};
use ninefold::logic::Technique;
use ninefold::rules::{Kind, Variant};
use ninefold::{Generator, Geometry, Grid, Grids, Puzzle, Solver};
use ninefold_oracle::Sampler;

use super::brute;

/// Checks that the path solves the puzzle with no false step, and returns its techniques.
pub fn assert_explained(ladder: Ladder, puzzle: &Puzzle, solution: &Grid) -> Vec<Technique> {
    let mut game = Game::new(puzzle.clone());
    let path = Tutor::new().ladder(ladder).explain(&game);
    for step in path.steps() {
        let is_true = |it: &ninefold::logic::Candidate| solution.get(it.cell) == Some(it.digit);
        let is_sound =
            step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
        assert!(is_sound && step.text().ends_with('.'), "{}: {}", puzzle.to_text(), step.text());
        let _ = (step.eureka(), step.proof());
        game.apply(step);
    }
    assert_eq!(path.stop(), Stop::Solved, "{}", puzzle.to_text());
    assert_eq!(Tutor::new().hint(&game).step(), Err(Stop::Solved));
    path.steps().iter().map(|step| step.technique()).collect()
}

#[test]
fn every_kind_is_explained_without_a_false_step() {
    let sizes =
        [Kind::new().size(6), Kind::new().size(7), Kind::new().boxes(4, 2), Kind::new().size(16)];
    let variants = Variant::ALL
        .iter()
        .filter(|&&it| it != Variant::NonConsecutive)
        .map(|&it| Kind::new().variant(it));
    let mut used = Vec::new();
    for kind in sizes.into_iter().chain(variants) {
        for made in Generator::new(1).kind(kind).range(0..2).unwrap().into_iter().flatten() {
            for ladder in [Ladder::Players, Ladder::Se] {
                used.extend(assert_explained(ladder, made.puzzle(), made.solution()));
            }
        }
    }
    use Technique::*;
    for technique in [CageRemainder, CageCombination, InnieOrOutie, CagePointing, InniesAndOuties] {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn every_rule_is_explained_without_a_false_step() {
    let (mut sampler, mut used) = (Sampler::new(3), Vec::new());
    for grid in Grids::new(2).kind(Kind::new().size(6)).unwrap().range(0..30).unwrap() {
        let plain = Geometry::standard(6).unwrap();
        let rules = brute::random_rules(6, &mut sampler).into_iter();
        let ruled = plain.with_rules(rules.filter(|rule| {
            brute::obeys(rule, &plain.with_rules([rule.clone()]).unwrap(), grid.digits())
        }));
        let Ok(puzzle) =
            Solver::new().minimize(&Puzzle::new(&ruled.unwrap(), grid.digits()).unwrap(), 0)
        else {
            continue;
        };
        used.extend(assert_explained(Ladder::Players, &puzzle, &grid));
        assert!(puzzle.rate().is_ok());
    }
    assert!(used.contains(&Technique::DirectRule));
}

#[test]
fn a_saved_game_keeps_its_rules() {
    let made = Generator::new(1).kind(Kind::new().variant(Variant::Killer)).get(0).unwrap();
    let mut game = Game::new(made.puzzle().clone());
    Tutor::new().explain(&game).steps()[..20].iter().for_each(|step| game.apply(step));
    assert_eq!(game.to_json().parse(), Ok(game));
}
