//! Puzzles made to order, judged by the oracle and by the rater.

use std::collections::HashSet;

use ninefold::explain::{Game, Tutor};
use ninefold::format::Reader;
use ninefold::logic::Technique;
use ninefold::rate::{Level, Score};
use ninefold::{
    Backend, Budget, Cell, Criteria, Generated, Generator, NotGenerated, NotMinimized, Puzzle,
    Solver, Symmetry,
};
use ninefold_oracle::{Cells, Sampler, legal_digits};

const PATTERN: &str = "\
xx..x....
x..xxx...
.xx....x.
x...x...x
x..x.x..x
x...x...x
.x....xx.
...xxx..x
....x..xx
";

fn givens(puzzle: &Puzzle) -> Cells {
    puzzle.givens().try_into().unwrap()
}

/// The first `count` puzzles, once the oracle has confirmed each one's only solution.
fn made(generator: &Generator, count: u64) -> Vec<Puzzle> {
    let all: Vec<Generated> = generator.range(0..count).unwrap().into_iter().flatten().collect();
    for it in &all {
        assert_eq!(legal_digits(&givens(it.puzzle()), 2), [it.solution().digits()], "{it:?}");
    }
    assert_eq!(all.iter().map(Generated::solution).collect::<HashSet<_>>().len() as u64, count);
    all.into_iter().map(Puzzle::from).collect()
}

fn can_lose(puzzle: &Puzzle, cells: &[usize]) -> bool {
    let mut fewer = givens(puzzle);
    cells.iter().for_each(|&cell| fewer[cell] = 0);
    legal_digits(&fewer, 2).len() == 1
}

fn is_minimal(puzzle: &Puzzle) -> bool {
    (0..81).all(|cell| puzzle.givens()[cell] == 0 || !can_lose(puzzle, &[cell]))
}

fn score(text: &str) -> Score {
    text.parse().unwrap()
}

fn order(criteria: Criteria) -> Generator {
    Generator::new(1).criteria(criteria)
}

fn pattern() -> Vec<Cell> {
    Reader::new(PATTERN.as_bytes()).read_pattern().unwrap().unwrap()
}

#[test]
fn with_no_order_puzzles_are_minimal() {
    assert!(made(&Generator::new(1), 8).iter().all(is_minimal));
}

#[test]
fn each_symmetry_holds_and_leaves_no_spare_set_of_clues() {
    type Map = fn(usize, usize) -> (usize, usize);
    let (turn, mirror): (Map, Map) = (|r, c| (c, 8 - r), |r, c| (r, 8 - c));
    let maps: [(Symmetry, &[Map]); 7] = [
        (Symmetry::Rotate180, &[|r, c| (8 - r, 8 - c)]),
        (Symmetry::Rotate90, &[turn]),
        (Symmetry::Mirror, &[mirror]),
        (Symmetry::Flip, &[|r, c| (8 - r, c)]),
        (Symmetry::Diagonal, &[|r, c| (c, r)]),
        (Symmetry::Antidiagonal, &[|r, c| (8 - c, 8 - r)]),
        (Symmetry::Full, &[turn, mirror]),
    ];
    for (symmetry, maps) in maps {
        for puzzle in made(&Generator::new(2).symmetry(symmetry), 3) {
            for cell in (0..81).filter(|&cell| puzzle.givens()[cell] != 0) {
                let mut orbit = vec![cell];
                for at in 0..16 {
                    let (row, column) = (orbit[at] / 9, orbit[at] % 9);
                    orbit.extend(maps.iter().map(|map| map(row, column)).map(|(r, c)| 9 * r + c));
                }
                assert!(orbit.iter().all(|&it| puzzle.givens()[it] != 0), "{symmetry} {puzzle}");
                assert!(!can_lose(&puzzle, &orbit), "{symmetry} {puzzle}");
            }
        }
    }
}

#[test]
fn levels_are_true_and_the_low_ones_have_friendly_clue_counts() {
    let clues = [38..=45, 32..=37, 27..=32, 17..=40, 17..=40, 17..=40];
    for (&level, clues) in Level::ALL.iter().zip(clues) {
        for symmetry in [Symmetry::None, Symmetry::Rotate180] {
            for puzzle in made(&order(Criteria::new().level(level)).symmetry(symmetry), 6) {
                assert_eq!(puzzle.rate().unwrap().level(), level, "{puzzle}");
                assert!(clues.contains(&puzzle.clue_count()), "{level} {puzzle}");
            }
        }
    }
}

#[test]
fn ratings_and_clue_counts_combine() {
    let ratings = score("4.2")..=score("4.6");
    for puzzle in made(&order(Criteria::new().rating(ratings.clone()).clues(26..=27)), 5) {
        assert!(ratings.contains(&puzzle.rate().unwrap().er()), "{puzzle}");
        assert!((26..=27).contains(&puzzle.clue_count()), "{puzzle}");
    }
    assert_eq!(made(&order(Criteria::new().clues(..=20)), 1)[0].clue_count(), 20);
    assert!(
        made(&order(Criteria::new().level(Level::Easy).minimal(true)), 3).iter().all(is_minimal)
    );
}

#[test]
fn the_technique_asked_for_is_the_hardest_on_the_path() {
    let rung = |it: Technique| Technique::PLAYERS_LADDER.iter().position(|&rung| rung == it);
    for technique in [Technique::NakedPair, Technique::XWing, Technique::WWing, Technique::Aic] {
        for puzzle in made(&order(Criteria::new().technique(technique)), 3) {
            let path = Tutor::new().explain(&Game::new(puzzle.clone()));
            let hardest = path.steps().iter().map(|step| rung(step.technique())).max();
            assert_eq!(hardest, Some(rung(technique)), "{puzzle}");
        }
    }
}

#[test]
fn a_pattern_gets_clues_on_exactly_its_cells() {
    let marked: Vec<bool> = PATTERN.replace('\n', "").chars().map(|c| c == 'x').collect();
    for puzzle in made(&Generator::new(1).pattern(pattern()), 5) {
        assert!(puzzle.givens().iter().map(|&digit| digit != 0).eq(marked.iter().copied()));
    }
}

#[test]
fn a_puzzle_depends_on_seed_order_and_number_alone() {
    let orders = [
        Generator::new(3),
        order(Criteria::new().level(Level::Hard)),
        Generator::new(3).pattern(pattern()),
    ];
    for generator in orders {
        let all = generator.range(0..70).unwrap();
        for backend in Backend::available() {
            assert_eq!(
                generator.clone().backend(backend).threads(1).range(3..70).unwrap(),
                all[3..]
            );
        }
        assert_eq!(generator.get(69).ok(), all[69].clone().ok());
    }
}

/// These are promised to every later release.
#[test]
fn seeds_yield_what_they_always_have() {
    let new = Criteria::new;
    let orders = [
        order(new()),
        order(new()).symmetry(Symmetry::Rotate180),
        order(new().level(Level::Beginner)),
        order(new().level(Level::Medium)).symmetry(Symmetry::Mirror),
        order(new().level(Level::Extreme)),
        order(new().rating(score("4.4")..=score("4.4"))),
        order(new().technique(Technique::XWing)),
        order(new().clues(21..=21)),
        order(new().clues(26..=61)).blanks_per_box(2),
        order(new()).pattern(pattern()),
    ];
    let lines = orders.map(|generator| generator.get(12_345).unwrap().puzzle().to_string());
    let minimized = Solver::new().minimize(&lines[2].parse().unwrap(), 1).unwrap();
    let lines = lines.join("\n") + &format!("\n{minimized}\n");
    assert_eq!(lines, include_str!("../data/seeded.txt"), "\n{lines}");
}

#[test]
fn orders_do_not_share_their_solutions() {
    let solution = |level| order(Criteria::new().level(level)).get(0).unwrap().solution().clone();
    assert_ne!(solution(Level::Easy), solution(Level::Hard));
}

#[test]
fn impossible_orders_are_refused_with_the_reason() {
    let new = Criteria::new;
    let low_rows = (18..81).map(|cell| Cell::new(cell / 9, cell % 9));
    for (generator, reason) in [
        (order(new().clues(16..=16)), "no puzzle with fewer than 17 clues"),
        (order(new().level(Level::Beginner).technique(Technique::Jellyfish)), "needs jellyfish"),
        (order(new()).pattern(low_rows), "rows 1 and 2 of the pattern are both empty"),
        (order(new()).pattern(pattern()).symmetry(Symmetry::Mirror), "does not have mirror"),
        (order(new().clues(22..=23)).symmetry(Symmetry::Rotate90), "clues come in fours"),
        (order(new().rating(score("1.3")..=score("1.4"))), "no step on the scale"),
        (order(new().level(Level::Easy).rating(score("7.0")..)), "no rating in that range"),
    ] {
        let refusal = generator.check(0..1).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn no_real_puzzle_meets_an_order_that_is_refused() {
    for line in include_str!("../data/rated.tsv").lines() {
        let puzzle: Puzzle = line[..81].parse().unwrap();
        let (rating, clues) = (puzzle.rate().unwrap().er(), puzzle.clue_count());
        let needs = Tutor::new().needs(&puzzle, Technique::NestedForcingChain).unwrap().unwrap();
        let criteria =
            Criteria::new().rating(rating..=rating).technique(needs).clues(clues..=clues);
        assert_eq!(order(criteria).check(0..1), Ok(()), "{puzzle} is {rating} and needs {needs}");
    }
}

#[test]
fn a_rare_order_ends_with_its_budget() {
    let generator = order(Criteria::new().clues(17..=17)).budget(Budget::new().work(10_000));
    assert_eq!(generator.get(0), Err(NotGenerated::GaveUp));
}

#[test]
fn minimizing_keeps_the_solution_and_only_needed_clues() {
    let mut sampler = Sampler::new(4);
    let puzzles: Vec<Puzzle> =
        (0..200).map(|_| Puzzle::from_givens(&sampler.mixed()).unwrap()).collect();
    let solver = Solver::new();
    for (at, (puzzle, least)) in puzzles.iter().zip(solver.minimize_batch(&puzzles, 5)).enumerate()
    {
        assert_eq!(least, solver.minimize(puzzle, 5));
        match (legal_digits(&givens(puzzle), 2).len(), least) {
            (1, Ok(least)) => {
                let mut pairs = least.givens().iter().zip(puzzle.givens());
                assert!(pairs.all(|(kept, given)| *kept == 0 || kept == given));
                assert!(can_lose(&least, &[]) && (at > 30 || is_minimal(&least)), "{puzzle}");
            }
            (0, Err(NotMinimized::NoSolution)) | (2, Err(NotMinimized::NotUnique)) => {}
            other => panic!("{puzzle}: {other:?}"),
        }
    }
}
