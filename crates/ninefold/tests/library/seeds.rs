//! What seed 5 yielded in the first release, on the generator's less common paths. The tables hold
//! the output of that release's command, and may gain rows but never change.

use std::fmt::Debug;
use std::ops::Bound;
use std::str::FromStr;

use ninefold::rate::{Level, Score};
use ninefold::rules::Kind;
use ninefold::{Cell, Criteria, Generator, Puzzle, Solver};

const SEED: u64 = 5;

fn parse<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// Reads `LO-HI`, `LO+` or one value.
fn range<T: FromStr<Err: Debug>>(text: &str) -> (Bound<T>, Bound<T>) {
    if let Some(low) = text.strip_suffix('+') {
        return (Bound::Included(parse(low)), Bound::Unbounded);
    }
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    (Bound::Included(parse(low)), Bound::Included(parse(high)))
}

/// The cells marked `x` in a square that is written on one line.
fn pattern(text: &str) -> Vec<Cell> {
    let side = text.len().isqrt();
    text.match_indices('x').map(|(at, _)| Cell::new((at / side) as u8, (at % side) as u8)).collect()
}

/// The puzzle for options such as `size=6 level=easy`. Its number is 3 unless they give one.
fn generate(options: &str) -> Puzzle {
    let mut generator = Generator::new(SEED);
    let mut kind = Kind::new();
    let mut criteria = Criteria::new();
    let mut number = 3;
    for option in options.split(' ') {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        match name {
            "number" => number = parse(value),
            "size" => kind = kind.size(parse(value)),
            "box" => match value.split_once('x') {
                Some((height, width)) => kind = kind.boxes(parse(height), parse(width)),
                None => kind = kind.no_boxes(),
            },
            "variant" => kind = value.split(',').map(parse).fold(kind, Kind::variant),
            "level" => criteria = criteria.levels(range::<Level>(value)),
            "rating" => criteria = criteria.rating(range::<Score>(value)),
            "clues" => criteria = criteria.clues(range::<usize>(value)),
            "technique" => criteria = criteria.technique(parse(value)),
            "minimal" => criteria = criteria.minimal(true),
            "symmetry" => generator = generator.symmetry(parse(value)),
            "pattern" => generator = generator.pattern(pattern(value)),
            "blanks-per-box" => generator = generator.blanks_per_box(parse(value)),
            _ => panic!("unknown option {name}"),
        }
    }
    generator.kind(kind).criteria(criteria).get(number).expect(options).into()
}

fn rows(table: &str) -> impl Iterator<Item = (&str, Puzzle)> {
    table.lines().map(|line| {
        let (input, expected) = line.split_once('\t').unwrap();
        (input, parse(expected))
    })
}

#[test]
fn each_request_yields_what_it_always_has() {
    for (options, expected) in rows(include_str!("../data/seeded_requests.tsv")) {
        assert_eq!(generate(options), expected, "{options}");
    }
}

#[test]
fn minimizing_leaves_the_clues_that_it_always_has() {
    let solver = Solver::new();
    for (input, expected) in rows(include_str!("../data/seeded_minimized.tsv")) {
        let puzzle: Puzzle = parse(input);
        assert_eq!(solver.minimize(&puzzle, SEED).as_ref(), Ok(&expected), "{input}");
        assert_eq!(solver.minimize_batch([&puzzle], SEED), [Ok(expected)], "{input}");
    }
}
