//! A saved game reads back as it was, and its hint agrees with the solution.
#![no_main]

use ninefold::explain::{Game, Tutor};
use ninefold::logic::Candidate;
use ninefold::{Budget, Outcome, Solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Some(game)) = Game::from_saved(bytes) else { return };
    assert_eq!(game.to_json().parse().as_ref(), Ok(&game));
    if game.puzzle().geometry().order() > 9 {
        return;
    }
    let budget = Budget::new().work(2000);
    let hint = Tutor::new().budget(budget.clone()).hint(&game);
    if let Ok(step) = hint.step()
        && let Outcome::Unique(solution) = Solver::new().budget(budget).solve(game.puzzle())
    {
        let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
        assert!(step.placements().iter().all(is_true), "{}", step.text());
        assert!(!step.eliminations().iter().any(is_true), "{}", step.text());
    }
});
