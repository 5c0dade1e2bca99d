//! The steps of variants: that they are true, and that they say why.

use std::collections::BTreeSet;

use ninefold::explain::{Depth, Game, Ladder, Stop, Tutor};
use ninefold::logic::Technique::{self, *};
use ninefold::logic::{Candidate, Step};
use ninefold::rate::Rater;
use ninefold::rules::{Heading, Kind, Ray, Rule, Variant};
use ninefold::{Cell, Digit, Edition, Generator, Geometry, Grid, Puzzle, Solver};
use ninefold_oracle::Sampler;

use super::{cells, fitted};

const PATTERNS: [Technique; 20] = [
    CageRemainder,
    CageCombination,
    DirectRule,
    HighsAndLows,
    InnieOrOutie,
    ClueCombination,
    CagePointing,
    CluePointing,
    RulePointing,
    LawOfLeftovers,
    InniesAndOuties,
    RequiredDigit,
    BlockedCombination,
    ClueCases,
    Parity,
    ClueSubset,
    HouseSum,
    RuleChain,
    LongRuleChain,
    RuleForcingChain,
];

/// The step agrees with `solution`, changes the game, and is put into whole sentences.
pub fn check(game: &Game, step: &Step, solution: &Grid) {
    let text = step.text();
    let context = || format!("{}: {text}\n{}", step.technique(), game.to_json());
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    assert!(step.placements().iter().all(is_true), "{}", context());
    assert!(!step.eliminations().iter().any(is_true), "{}", context());

    let (geometry, marks) = (game.puzzle().geometry(), game.candidates());
    let changed = [step.placements(), step.eliminations()].concat();
    let is_there = |it: &Candidate| marks[geometry.position(it.cell).unwrap()].contains(it.digit);
    assert!(!changed.is_empty() && changed.iter().all(is_there), "{}", context());
    assert!(step.pattern().iter().all(is_there), "{}", context());
    assert!(changed.iter().all(|it| text.contains(&it.cell.to_string())), "{}", context());
    for line in step.proof().iter().map(|line| line.trim_start()).chain([&text[..]]) {
        let faults = ["  ", " ,", " .", "..", "()", " a 8", " a 11", " a 18"];
        assert!(!faults.iter().any(|it| line.contains(it)), "{line}\n{}", context());
        assert!(line.ends_with(['.', ':']), "{line}\n{}", context());
    }
}

/// Full grids of many sizes and shapes, each with a random mix of rules that it obeys.
fn mixes(kinds: &[Kind], count: usize, seed: u64) -> impl Iterator<Item = (Geometry, Grid)> {
    let mut sampler = Sampler::new(seed);
    (0..count).map(move |number| {
        let made = Generator::new(seed).kind(kinds[number % kinds.len()]).get(number as u64 / 4);
        let grid = made.unwrap().solution().clone();
        let rules =
            fitted::rules(&grid, number, 2 * usize::from(grid.geometry().order()), &mut sampler);
        let own = grid.geometry().rules().iter().cloned();
        (grid.geometry().with_rules(own.chain(rules)).unwrap(), grid)
    })
}

/// How many times over the random tests run.
fn rounds() -> usize {
    if std::env::var_os("SUDOKU_ALL").is_some() { 20 } else { 1 }
}

#[test]
fn every_step_that_can_be_found_agrees_with_a_solution() {
    let of_size = |size| Kind::new().size(size);
    let kinds = [4, 5, 6, 7, 8, 9, 12].map(of_size);
    let shaped = [of_size(7).variant(Variant::Jigsaw), Kind::new().variant(Variant::AntiKnight)];
    let (mut sampler, mut used) = (Sampler::new(5), BTreeSet::new());
    for (geometry, grid) in mixes(&[&kinds[..], &shaped].concat(), 70 * rounds(), 1) {
        // A third of the cells are given. The others keep their true digit and some more.
        let givens = grid.digits().iter().map(|&it| if sampler.below(3) == 0 { it } else { 0 });
        let mut game = Game::new(Puzzle::new(&geometry, &givens.collect::<Vec<u8>>()).unwrap());
        for (&cell, marks) in geometry.cells().iter().zip(game.candidates()) {
            let kept =
                marks.iter().filter(|&it| sampler.below(4) > 0 || grid.get(cell) == Some(it));
            game.set_marks(cell, kept.collect()).unwrap();
        }
        for technique in PATTERNS {
            for step in Tutor::new().find(&game, technique).unwrap() {
                check(&game, &step, &grid);
                used.insert(technique.name());
            }
        }
    }
    assert_eq!(used, PATTERNS.map(Technique::name).into());
}

#[test]
fn paths_and_ratings_of_random_mixes_are_sound() {
    // Larger puzzles without a spare given can take many seconds each.
    let kinds = [4, 5, 6, 6, 6 + u8::from(rounds() > 1)].map(|size| Kind::new().size(size));
    for (geometry, grid) in mixes(&kinds, 35 * rounds(), 2) {
        let puzzle =
            Solver::new().minimize(&Puzzle::new(&geometry, grid.digits()).unwrap(), 0).unwrap();
        let se = |edition| Tutor::new().ladder(Ladder::Se).edition(edition);
        for tutor in [Tutor::new(), se(Edition::First), se(Edition::Second)] {
            let mut game = Game::new(puzzle.clone());
            let path = tutor.explain(&game);
            for step in path.steps() {
                check(&game, step, &grid);
                game.apply(step);
            }
            assert!(path.stop() == Stop::Solved && game.is_solved(), "{}", puzzle.to_text());
        }
        let rating = Rater::new().edition(Edition::Second).rate(&puzzle).unwrap();
        // Larger mixes can be beyond even nested trials.
        let is_reasoned = rating.hardest() != Some(BruteForce);
        assert!(is_reasoned || geometry.order() > 6, "{}", puzzle.to_text());
    }
}

/// The steps of one technique in a 9x9 grid with these rules, entries and marks. A cell's one digit
/// is an entry: `"11:5 12:123"`.
fn texts(rules: Vec<Rule>, state: &str, technique: Technique) -> Vec<String> {
    let geometry = Geometry::classic().with_rules(rules).unwrap();
    let mut game = Game::new(Puzzle::new(&geometry, &[0; 81]).unwrap());
    for (cell, digits) in state.split(' ').filter_map(|word| word.split_once(':')) {
        let marks: ninefold::DigitSet =
            digits.bytes().filter_map(|it| Digit::new(it - b'0')).collect();
        match marks.single() {
            Some(digit) => game.set_entry(cells(cell)[0], Some(digit)).unwrap(),
            None => game.set_marks(cells(cell)[0], marks).unwrap(),
        }
    }
    Tutor::new().find(&game, technique).unwrap().iter().map(Step::text).collect()
}

fn cage(sum: u16, at: &str) -> Rule {
    Rule::Cage { cells: cells(at), sum: Some(sum) }
}

fn pair(at: &str) -> [Cell; 2] {
    cells(at).try_into().unwrap()
}

#[test]
fn steps_treat_a_whole_clue_and_show_its_arithmetic() {
    let row_1 = Ray { first: Cell::new(0, 0), heading: Heading::Right };
    let dots = ["11 12", "13 14", "15 16", "17 18"].map(|at| Rule::Difference(pair(at), 1));
    let cases = [
        (
            vec![cage(20, "71 72 73 81"), cage(22, "82 83 91 92")],
            "",
            InnieOrOutie,
            "Box 7 adds up to 45 and its cages to 20 + 22 = 42, so r9c3 is 45 - 42 = 3.",
        ),
        (
            vec![cage(20, "71 72 73 81"), cage(16, "82 83 91")],
            "92:6",
            InnieOrOutie,
            "Box 7 adds up to 45, its cages to 20 + 16 = 36 and its other digits to 6, so r9c3 is \
             45 - 36 - 6 = 3.",
        ),
        (
            vec![cage(20, "71 72 73 81"), cage(32, "82 83 91 92 93 94")],
            "",
            InnieOrOutie,
            "Box 7 adds up to 45 and the cages that reach into it to 20 + 32 = 52, so r9c4 is \
             52 - 45 = 7.",
        ),
        (
            vec![cage(8, "11 12 13")],
            "",
            CageCombination,
            "The 8 cage at r1c1 can only be 1 + 2 + 5 or 1 + 3 + 4, so r1c1, r1c2 and r1c3 cannot \
             be 6, 7, 8 or 9.",
        ),
        (
            vec![cage(16, "11 21")],
            "",
            CagePointing,
            "The 16 cage at r1c1 can only be 7 + 9. So r1c1 and r2c1 hold 7 and 9. Then r1c2, \
             r1c3, r2c2, r2c3, r3c1, r3c2, r3c3, r4c1, r5c1, r6c1, r7c1, r8c1 and r9c1 cannot be \
             7 or 9.",
        ),
        (
            vec![Rule::Thermometer(cells("11 12 13 14 15"))],
            "12:4",
            DirectRule,
            "Digits rise along the thermometer from r1c1 to r1c5. r1c2 is 4, so r1c3, r1c4 and \
             r1c5 are at least 5, 6 and 7. r1c5 is at most 9, so r1c4 and r1c3 are at most 8 and \
             7. r1c2 is 4, so r1c1 is at most 3.",
        ),
        (
            vec![Rule::Arrow { bulb: cells("11"), line: cells("11 12 13 14") }],
            "",
            DirectRule,
            "By the arrow from r1c1 to r1c4, r1c2 + r1c3 + r1c4 = r1c1. r1c1 is at most 9, so \
             r1c2, r1c3 and r1c4 are each at most 6 (the rest being at least 1 + 2 = 3). r1c2 + \
             r1c3 + r1c4 is at least 1 + 2 + 3 = 6, so r1c1 is at least 6.",
        ),
        (
            vec![Rule::Sandwich(row_1, 5)],
            "12:1",
            DirectRule,
            "The sandwich between 1 and 9 in row 1 adds up to 5. With the candidates there, 1 and \
             9 can only be in r1c2 and r1c4, around 5; or in r1c2 and r1c5, around 2 + 3. So \
             r1c1, r1c6, r1c7, r1c8 and r1c9 cannot be 9, r1c3 is 2, 3 or 5, r1c4 is 2, 3 or 9, \
             and r1c5 cannot be 5.",
        ),
        (
            vec![Rule::Whisper { line: cells("11 12 13"), gap: 5 }],
            "11:123",
            HighsAndLows,
            "Neighbours on the whisper line from r1c1 to r1c3 differ by at least 5. So its digits \
             alternate between low (1 to 4) and high (6 to 9), and are never 5. r1c1 is low, so \
             r1c2 is high, and r1c3 is low. So r1c2 is from 6 to 9, and r1c3 is from 1 to 4.",
        ),
        (
            vec![Rule::GreaterThan(pair("11 12"))],
            "11:234",
            DirectRule,
            "By the sign between them, r1c1 is greater than r1c2. r1c1 is 2, 3 or 4, so r1c2 is \
             1, 2 or 3.",
        ),
        (
            vec![Rule::Ratio(pair("11 12"), 2)],
            "11:3",
            DirectRule,
            "On the black dot between r1c1 and r1c2, one digit is double the other. r1c1 is 3, so \
             r1c2 is 6.",
        ),
        (
            vec![Rule::Ratio(pair("11 12"), 2)],
            "11:35",
            DirectRule,
            "On the black dot between r1c1 and r1c2, one digit is double the other. No digit goes \
             with 5. Only 3 is left, so r1c1 is 3.",
        ),
        (
            vec![Rule::Difference(pair("11 12"), 1)],
            "11:129 12:235",
            DirectRule,
            "The digits on the white dot between r1c1 and r1c2 differ by 1. r1c1 is 1, 2 or 9, so \
             r1c2 is 1, 2, 3 or 8. r1c2 is 2 or 3, so r1c1 is from 1 to 4.",
        ),
        (
            dots.into(),
            "",
            Parity,
            "The even digits that row 1 lacks are 2, 4, 6 and 8. The white dot between r1c1 and \
             r1c2 takes at least one. The white dot between r1c3 and r1c4 takes at least one. The \
             white dot between r1c5 and r1c6 takes at least one. The white dot between r1c7 and \
             r1c8 takes at least one. That uses them all, so r1c9 cannot be 2, 4, 6 or 8.",
        ),
        (
            vec![cage(5, "11 12"), cage(6, "14 15")],
            "",
            BlockedCombination,
            "By the 5 cage at r1c1: r1c1 and r1c2 hold {1 4} or {2 3}. In row 1, {1 4} would \
             leave nothing for r1c4 and r1c5, which hold {1 5} or {2 4} by the 6 cage at r1c4. That \
             leaves {2 3}, so r1c1 and r1c2 are each 2 or 3, and r1c3, r1c4, r1c5, r1c6, r1c7, \
             r1c8 and r1c9 cannot be 2 or 3.",
        ),
        (
            vec![Rule::AntiKnight],
            "11:1 12:2 13:3 21:4 31:6 32:7 33:8",
            RulePointing,
            "In box 1, 5 fits only in r2c2 and r2c3. r4c2 and r4c3 see all of those, and so \
             cannot be 5. By the anti-knight rule, r4c2 sees r2c3, and r4c3 sees r2c2.",
        ),
    ];
    let mut wrong = Vec::new();
    for (rules, state, technique, expected) in cases {
        let texts = texts(rules, state, technique);
        if !texts.iter().any(|text| text == expected) {
            wrong.push(format!("{technique}: {:?}", texts.first()));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_innie_of_the_first_edition_lists_the_sum_of_each_cage() {
    let killers =
        Generator::new(1).edition(Edition::First).kind(Kind::new().variant(Variant::Killer));
    let game = Game::new(killers.get(0).unwrap().puzzle().clone());
    let path = Tutor::new().ladder(Ladder::Se).edition(Edition::First).explain(&game);
    let innie = path.steps().iter().map(Step::text).find(|text| text.starts_with("Box 2 adds up"));
    let innie = innie.unwrap();
    assert!(
        innie.contains("its cages to 22 + 8 + 11 = 41, so r3c4 + r3c5 = 45 - 41 = 4."),
        "{innie}"
    );
}

#[test]
fn a_path_leaves_out_the_steps_that_its_next_digit_does_not_need() {
    // Without the last elimination before a killer's first digit, that digit does not follow.
    let killers = Generator::new(3).kind(Kind::new().size(6).variant(Variant::Killer));
    let mut eliminations = 0;
    for made in killers.range(0..12).unwrap().into_iter().flatten() {
        let game = Game::new(made.puzzle().clone());
        let path = Tutor::new().explain(&game);
        let first = path.steps().iter().position(|it| !it.placements().is_empty()).unwrap();
        let run = &path.steps()[..=first];
        assert_eq!(Tutor::new().hint(&game).step(), Ok(&run[0]));
        if let [.., last, digit] = run {
            let mut before = game.clone();
            run[..first - 1].iter().for_each(|step| before.apply(step));
            let found = Tutor::new().find(&before, digit.technique()).unwrap();
            assert!(
                found.iter().all(|it| it.placements() != digit.placements()),
                "{}",
                last.text()
            );
            eliminations += first;
        }
    }
    assert!((1..12 * 8).contains(&eliminations), "{eliminations}");
}

#[test]
fn a_hint_names_the_clue_to_look_at() {
    let geometry = Geometry::classic().with_rules([cage(3, "11 12")]).unwrap();
    let hint = Tutor::new().hint(&Game::new(Puzzle::new(&geometry, &[0; 81]).unwrap()));
    assert_eq!(hint.text(Depth::Place), "Look at the 3 cage at r1c1.");
}
