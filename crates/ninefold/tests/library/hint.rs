//! Hints for games in progress, and the forms in which games are saved.

use ninefold::explain::{Correction, Depth, Game, Stop, Tutor};
use ninefold::logic::Candidate;
use ninefold::{Cell, Digit, DigitSet, Geometry, Puzzle};
use ninefold_oracle::{Sampler, cells, legal_digits};

const EASY: &str =
    ".5..6...9......35...8.....1.....7843..21.4......5...7.2.135....3...8......79.....";
const TWO_ENDINGS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

fn cell(at: usize) -> Cell {
    Geometry::classic().cells()[at]
}

fn set(digits: &[u8]) -> DigitSet {
    digits.iter().filter_map(|&digit| Digit::new(digit)).collect()
}

fn texts(game: &Game) -> [String; 3] {
    [Depth::Place, Depth::Technique, Depth::Step].map(|depth| Tutor::new().hint(game).text(depth))
}

/// Some entries and some marked cells, one in ten of them at random and so mostly wrong.
fn careless_game(sampler: &mut Sampler, puzzle: &str, solution: &[u8; 81]) -> Game {
    let mut game: Game = puzzle.parse().unwrap();
    for at in (0..81).filter(|&at| puzzle.as_bytes()[at] == b'.') {
        let [one, two, three] = [(); 3].map(|()| 1 + sampler.below(9) as u8);
        let digit = if sampler.below(10) == 0 { one } else { solution[at] };
        match sampler.below(20) {
            0 => game.set_entry(cell(at), Digit::new(digit)).unwrap(),
            1..4 => game.set_marks(cell(at), set(&[digit, two, three])).unwrap(),
            _ => {}
        }
    }
    game
}

#[test]
fn following_hints_finishes_any_game_and_mistakes_come_first() {
    let (mut sampler, mut corrections) = (Sampler::new(7), 0);
    for line in include_str!("../data/rated.tsv").lines().step_by(5) {
        let solution = legal_digits(&cells(line), 1)[0];
        let mut game = careless_game(&mut sampler, &line[..81], &solution);
        let mut has_stepped = false;
        loop {
            let (hint, before) = (Tutor::new().hint(&game), game.clone());
            match hint.step() {
                Ok(step) => {
                    // Do only what the hint says, as a player would.
                    for it in step.placements() {
                        game.set_entry(it.cell, Some(it.digit)).unwrap();
                    }
                    for it in step.eliminations() {
                        game.set_marks(it.cell, game.marks(it.cell) - it.digit.into()).unwrap();
                    }
                    hint.new_marks()
                        .iter()
                        .for_each(|&(cell, marks)| game.set_marks(cell, marks).unwrap());
                    has_stepped = true;
                }
                Err(Stop::Mistake(correction)) => {
                    let Candidate { cell, digit } = correction.candidate();
                    let is_right =
                        solution[usize::from(cell.row() * 9 + cell.column())] == digit.get();
                    assert_eq!(is_right, matches!(correction, Correction::Restore(_)));
                    assert!(!has_stepped, "{correction} came after a step");
                    game.correct(correction);
                    corrections += 1;
                }
                Err(stop) => break assert_eq!(stop, Stop::Solved),
            }
            assert_ne!(game, before, "{hint:?} changes nothing");
        }
        let digit = |at| game.puzzle().given(cell(at)).or(game.entry(cell(at))).unwrap().get();
        assert_eq!(std::array::from_fn(digit), solution);
    }
    assert!(corrections > 10);
}

#[test]
fn each_depth_adds_one_thing() {
    let mut game: Game = EASY.parse().unwrap();
    let expected = [
        "Look at box 2.",
        "Look at box 2, and try this technique: Hidden Single.",
        "In box 2, 5 fits only in r3c6.",
    ];
    assert_eq!(texts(&game), expected);

    game.set_marks(cell(23), set(&[2, 9])).unwrap();
    let expected = [
        "There is a mistake in box 2.",
        "A cell in box 2 has lost a mark that it needs.",
        "The marks in r3c6 leave out 5, which is still possible. Put it back.",
    ];
    assert_eq!(texts(&game), expected);

    game.set_entry(cell(80), Digit::new(9)).unwrap();
    let expected = [
        "There is a mistake in box 9.",
        "An entry in box 9 is wrong.",
        "The 9 in r9c9 is wrong. Rub it out.",
    ];
    assert_eq!(texts(&game), expected);
}

#[test]
fn shallow_hints_name_no_cell_and_only_the_second_names_the_technique() {
    for line in include_str!("../data/rated.tsv").lines().step_by(9) {
        let mut game: Game = line[..81].parse().unwrap();
        while let hint = Tutor::new().hint(&game)
            && let Ok(step) = hint.step()
        {
            let [place, technique] =
                [Depth::Place, Depth::Technique].map(|it| hint.to_json(&game, it));
            for json in [&place, &technique] {
                assert!(
                    !json.contains("\"row\":")
                        && !(0..81).any(|at| json.contains(&cell(at).to_string())),
                    "{json}"
                );
            }
            let names = [step.technique().name(), step.technique().title()];
            assert!(
                names.iter().all(|name| technique.contains(name) && !place.contains(name)),
                "{place}"
            );
            assert!(hint.digit().is_some() == hint.houses().is_empty(), "{hint:?}");
            assert!(hint.digit().is_none() || step.placements().is_empty(), "{hint:?}");
            game.apply(step);
        }
    }
}

#[test]
fn with_several_solutions_only_an_entry_that_fits_none_is_wrong() {
    let mut game: Game = TWO_ENDINGS.parse().unwrap();
    for digit in [4, 6] {
        game.set_entry(cell(15), Digit::new(digit)).unwrap();
        assert_eq!(Tutor::new().explain(&game).stop(), Stop::Solved);
    }
    game.set_entry(cell(15), Digit::new(1)).unwrap();
    assert_eq!(texts(&game)[2], "The 1 in r2c7 is wrong. Rub it out.");
}

/// Writes a word for each cell of `EASY`: its own for the first three cells, of which the second
/// is a given 5.
fn grid(first: [&str; 3], given: fn(char) -> String, blank: &str, separator: &str) -> String {
    let word = |(at, c): (usize, char)| match (first.get(at), c) {
        (Some(word), _) => str::to_owned(word),
        (None, '.') => blank.to_owned(),
        (None, digit) => given(digit),
    };
    let words: Vec<String> = EASY.chars().enumerate().map(word).collect();
    words.chunks(9).map(|row| row.join(separator) + "\r\n").collect()
}

#[test]
fn every_form_of_state_gives_the_same_game() {
    let puzzle: Puzzle = EASY.parse().unwrap();
    let mut entered = Game::new(puzzle.clone());
    entered.set_entry(cell(0), Digit::new(7)).unwrap();
    let mut marked = entered.clone();
    marked.set_marks(cell(2), set(&[3, 4])).unwrap();

    let (plain, none) = (|c: char| c.to_string(), |_| String::new());
    let rows = grid(["7", "5", "."], plain, ".", "");
    let sadman = format!(
        "#A someone\n[Puzzle]\n{}[State]\n{rows}[PencilMarks]\n{}",
        grid([".", "5", "."], plain, ".", ""),
        grid(["", "", "34"], none, "", ","),
    );
    let slots = |c| ('1'..='9').map(|digit| if digit == c { c } else { '.' }).collect();
    let sukaku =
        grid(["......7..", "....5....", "..34....."], slots, "123456789", "").replace("\r\n", "");
    let self_contained = [
        sadman,
        grid(["u7", "5", "34"], plain, ".", " "),
        grid(["*7*", "<5>", "34"], |c| format!("<{c}>"), ".", " | "),
    ];
    for state in &self_contained {
        assert_eq!(state.parse::<Game>().unwrap(), marked, "{state}");
    }
    for state in self_contained.iter().chain([&sukaku, &grid(["7", "5", "34"], plain, ".", " ")]) {
        assert_eq!(Game::restore(puzzle.clone(), state).unwrap(), marked, "{state}");
    }
    for state in [format!("7{}", &EASY[1..]), format!("7{}", ".".repeat(80)), rows.clone()] {
        assert_eq!(Game::restore(puzzle.clone(), &state).unwrap(), entered, "{state}");
    }
    let utf16: Vec<u8> =
        format!("\u{FEFF}{rows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Game::restore(puzzle, utf16).unwrap(), entered);
}

#[test]
fn our_own_form_keeps_any_game() {
    let mut sampler = Sampler::new(8);
    for line in include_str!("../data/rated.tsv").lines().step_by(5) {
        let mut game = careless_game(&mut sampler, &line[..81], &legal_digits(&cells(line), 1)[0]);
        // Some entries hide marks.
        for at in (0..81).step_by(1 + sampler.below(9)).filter(|&at| &line[at..=at] == ".") {
            game.set_marks(cell(at), set(&[1, 9])).unwrap();
        }
        let sukaku = Puzzle::from_marks(&sampler.marks().map(|bits| {
            set(&Vec::from_iter((1..=9).filter(|digit| (bits | 1) >> (digit - 1) & 1 == 1)))
        }));
        for game in [game, sukaku.unwrap().into()] {
            assert_eq!(game.to_json().parse(), Ok(game.clone()));
            assert_eq!(Game::restore(game.puzzle().clone(), game.to_json()), Ok(game));
        }
    }
}

/// Players have stored this, so it must keep opening.
#[test]
fn version_1_of_our_own_form_stays_as_it_is() {
    let stored = format!(
        r#"{{"ninefold_game":1,"puzzle":"{EASY}","entries":[{{"row":1,"column":1,"digit":7}}],"marks":[{{"row":1,"column":3,"digits":[3,4]}}]}}"#
    );
    let game: Game = stored.parse().unwrap();
    assert_eq!((game.entry(cell(0)), game.marks(cell(2))), (Digit::new(7), set(&[3, 4])));
    assert_eq!(game.to_json(), stored);

    let error = |from, to| stored.replace(from, to).parse::<Game>().unwrap_err().to_string();
    assert!(error("game\":1", "game\":2").contains("expected a game of version 1, found \"2\""));
    assert!(error("[3,4]", "[0]").contains("expected \"marks\" to list objects"));
    assert!(error("\"column\":1", "\"column\":0").contains("expected \"entries\" to list"));
    assert_eq!(error("\"column\":1", "\"column\":10"), "the grid has no cell r1c10");
    let other = Game::restore(TWO_ENDINGS.parse().unwrap(), &stored).unwrap_err();
    assert_eq!(other.to_string(), "the game was saved from another puzzle");
}

#[test]
fn a_bad_state_is_refused_with_its_place() {
    let error = |state: &str| Game::restore(EASY.parse().unwrap(), state).unwrap_err().to_string();
    let expected = "r1c2 is a given 5, but the game has something else there";
    assert_eq!(error(&format!(".6{}", &EASY[2..])), expected);
    assert_eq!(error(&grid([".", "67", "."], |c| c.to_string(), ".", " ")), expected);
    assert!(error(&EASY[1..]).contains("expected 81 cells, found 80"));
    assert!(error("").contains("found nothing"));
    let marks = format!("[PencilMarks]\n{},x,,,,,,,\n", ",,,,,,,,\n".repeat(8));
    assert!(error(&marks).starts_with("line 10, column 1: expected 9 fields"));
}
