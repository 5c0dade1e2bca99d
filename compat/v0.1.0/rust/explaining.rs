//! Games, hints and explanations.

use ninefold::Backend;
use ninefold::explain::{
    Correction, DeadEnd, Depth, Explanation, Game, GameError, Hint, Ladder, Stop, Tutor,
};
use ninefold::format::Reader;
use ninefold::logic::{Candidate, Link, Step, Technique};

use crate::*;

#[test]
fn games() {
    let mut game = Game::new(puzzle(SMALL));
    assert_eq!(game, Game::from(puzzle(SMALL)));
    game.set_entry(cell(12), Some(digit(1))).unwrap();
    game.set_marks(cell(13), digits(&[3, 4])).unwrap();
    assert_eq!((game.entry(cell(12)), game.marks(cell(13))), (Some(digit(1)), digits(&[3, 4])));
    assert_eq!(joined(game.clashing_cells()), "r1c1 r1c2");
    assert_eq!(
        game.candidates().iter().map(|set| set.len()).collect::<Vec<_>>(),
        [0, 0, 2, 1, 2, 1, 3, 0, 2, 0, 2, 1, 1, 1, 3, 0]
    );

    let json = game.to_json();
    assert_eq!(
        json,
        "{\"ninefold_game\":1,\"puzzle\":\"1......2.3.....4\",\"entries\":[{\"row\":1,\"column\":2,\"digit\":1}],\"marks\":[{\"row\":1,\"column\":3,\"digits\":[3,4]}]}"
    );
    assert_eq!(json.parse(), Ok(game.clone()));
    assert_eq!(Game::from_saved(&json), Ok(Some(game.clone())));
    assert_eq!(Game::from_saved(HARD), Ok(None));
    assert_eq!(Game::restore(game.puzzle().clone(), &json), Ok(game.clone()));
    let record = Reader::new(json.as_bytes()).next().unwrap().unwrap();
    assert_eq!(Game::from_record(&record), Ok(Some(game.clone())));
    assert!(Game::restore(puzzle(HARD), solution(HARD).to_string()).unwrap().is_solved());

    let error = game.set_entry(cell(11), Some(digit(2))).unwrap_err();
    assert!(
        matches!(error, GameError::Given { cell: at, given, .. } if at == cell(11) && given == digit(1))
    );
    assert_eq!(game.set_entry(cell(99), None), Err(GameError::NoSuchCell(cell(99))));
    assert_eq!(game.set_marks(cell(13), digits(&[9])), Err(GameError::NoSuchDigit(digit(9))));
    assert_eq!(Game::restore(puzzle(HARD), &json), Err(GameError::OtherPuzzle));
    assert!(matches!("123".parse::<Game>(), Err(GameError::Unreadable(_))));
}

#[test]
fn hints() {
    let tutor = Tutor::new().backend(Backend::default()).budget(Budget::new());
    let mut game = Game::new(puzzle(HARD));
    let hint: Hint = tutor.hint(&game);
    let step: &Step = hint.step().unwrap();
    assert_eq!(
        format!("{} {}", step.technique(), joined(step.placements())),
        "hidden-single (1)r3c1"
    );
    assert_eq!(joined(hint.houses()), "box 1");
    assert_eq!((hint.digit().map(Digit::get), hint.new_marks().len()), (None, 0));
    assert_eq!(Depth::default(), Depth::Step);
    for depth in [Depth::Place, Depth::Technique, Depth::Step] {
        assert!(!hint.text(depth).is_empty());
        assert!(hint.to_json(&game, depth).contains(r#""status":"step""#));
    }
    game.apply(step);
    let Candidate { cell: at, digit: placed } = step.placements()[0];
    assert_eq!(game.entry(at), Some(placed));

    game.set_entry(cell(12), Some(digit(2))).unwrap();
    let erase = Correction::Erase(Candidate::new(cell(12), digit(2)));
    assert_eq!(tutor.hint(&game).step(), Err(Stop::Mistake(erase)));
    game.correct(erase);
    game.set_marks(cell(12), digits(&[2])).unwrap();
    let Err(Stop::Mistake(restore @ Correction::Restore(_))) = tutor.hint(&game).step() else {
        panic!("the right digit is missing from the marks");
    };
    assert_eq!(restore.candidate().to_string(), "(6)r1c2");
}

#[test]
fn explanations() {
    assert_eq!(Ladder::default(), Ladder::Players);
    check_names(Ladder::ALL, Ladder::name, &[(Ladder::Players, "players"), (Ladder::Se, "se")]);
    let game = Game::new(puzzle(HARD));
    let eliminating = |ladder| {
        let path = Tutor::default().ladder(ladder).explain(&game);
        let steps = path.steps().iter().filter(|step| !step.eliminations().is_empty());
        joined(steps.map(Step::technique))
    };
    assert_eq!(
        eliminating(Ladder::Players),
        "pointing pointing claiming claiming hidden-pair two-string-kite xyz-wing unique-rectangle-4 empty-rectangle claiming xy-chain pointing xy-chain pointing aic w-wing xy-chain pointing xyz-wing xy-chain"
    );
    assert_eq!(
        eliminating(Ladder::Se),
        "claiming hidden-pair xyz-wing unique-rectangle-4 forcing-x-chain forcing-x-chain pointing forcing-chain pointing forcing-chain pointing forcing-chain forcing-chain y-cycle xyz-wing y-cycle forcing-chain forcing-chain pointing forcing-chain bug-1"
    );

    let path: Explanation = Tutor::new().explain(&game);
    assert_eq!(path.stop(), Stop::Solved);
    assert!(path.to_json(&game).contains(r#""status":"solved""#));
    let find = |technique| path.steps().iter().find(|step| step.technique() == technique).unwrap();
    let pointing = find(Technique::Pointing);
    assert_eq!(
        [joined(pointing.houses()), joined(pointing.covers()), joined(pointing.digits().iter())],
        ["box 1", "row 3", "4"]
    );
    assert_eq!(
        [joined(pointing.cells()), joined(pointing.pattern()), joined(pointing.eliminations())],
        ["r3c2 r3c3", "(4)r3c2 (4)r3c3", "(4)r3c4 (4)r3c6"]
    );
    let chain = find(Technique::XyChain);
    let Link { from, to, strong, .. } = &chain.links()[0];
    assert_eq!(format!("{} {} {strong}", joined(from), joined(to)), "(1)r4c7 (9)r4c7 true");
    assert_eq!(
        (chain.extras().len(), chain.groups().len(), chain.rule().is_some(), chain.proof().len()),
        (0, 0, false, 0)
    );
    assert!(chain.eureka().is_some() && !chain.text().is_empty());

    assert_eq!(Tutor::new().find(&game, Technique::HiddenSingle).unwrap().len(), 2);
    let needs = |limit| Tutor::new().needs(game.puzzle(), limit).unwrap().map(Technique::name);
    assert_eq!([needs(Technique::Nishio), needs(Technique::XWing)], [Some("aic"), None]);
}

#[test]
fn paths_that_stop() {
    let stop = |puzzle: Puzzle| Tutor::new().explain(&puzzle.into()).stop();
    assert_eq!(stop(puzzle(TWO_SOLUTIONS)), Stop::NotUnique);
    let describe = |stop| match stop {
        Stop::NoSolution(Some(DeadEnd::Clash(clash))) => format!("clash {}", joined(clash.cells)),
        Stop::NoSolution(Some(DeadEnd::EmptyCell(cell))) => format!("empty {cell}"),
        Stop::NoSolution(Some(DeadEnd::NoPlace(house, digit))) => format!("no {digit} in {house}"),
        Stop::GaveUp => "gave up".into(),
        _ => "other".into(),
    };
    assert_eq!(describe(stop(clashing())), "clash r1c1 r1c2");
    assert_eq!(describe(stop(puzzle("123....4........"))), "empty r1c4");
    assert_eq!(describe(stop(puzzle("12.....3........"))), "no 3 in box 1");
}
