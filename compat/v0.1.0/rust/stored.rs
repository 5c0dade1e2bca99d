//! What the release stored opens whole.
//!
//! The expected puzzles come from seeds or are built here, so no reader has a part in them.

use std::path::{Path, PathBuf};

use ninefold::explain::Game;
use ninefold::format::{Content, Reader, Record, Status};
use ninefold::rate::Level;
use ninefold::rules::{Heading, Kind, Ray, Rule, Variant};
use ninefold::{Criteria, Generator, Geometry};

use crate::*;

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../stored").join(name)
}

fn read(path: &Path) -> Vec<Record> {
    Reader::new(std::fs::File::open(path).unwrap()).map(Result::unwrap).collect()
}

/// Checks that a folder under `puzzles` has so many files, and that each holds these puzzles.
fn check_folder(name: &str, files: usize, expected: &[Puzzle]) {
    let folder = std::fs::read_dir(stored("puzzles").join(name)).unwrap();
    let paths: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), files, "{name}");
    for path in paths {
        let found: Vec<Content> = read(&path).into_iter().map(Record::into_content).collect();
        let expected: Vec<Content> = expected.iter().cloned().map(Content::Puzzle).collect();
        assert_eq!(found, expected, "{}", path.display());
    }
}

/// The puzzles of `sudoku generate COUNT --seed 5 --level LEVEL`.
fn seeded(count: u64, level: Level, kind: Kind) -> Vec<Puzzle> {
    let generator = Generator::new(5).kind(kind).criteria(Criteria::new().level(level));
    generator.range(0..count).unwrap().into_iter().map(|made| made.unwrap().into()).collect()
}

fn variant(variant: Variant) -> Puzzle {
    seeded(1, Level::Easy, Kind::new().variant(variant)).remove(0)
}

/// A puzzle of pencil marks alone: in each cell its solution's digit, and one or two others.
fn sukaku() -> Puzzle {
    let grid = solution(HARD);
    let marks = |(at, &answer): (u8, &u8)| digits(&[answer, answer % 9 + 1, at % 9 + 1]);
    Puzzle::from_marks(&(0..).zip(grid.digits()).map(marks).collect::<Vec<_>>()).unwrap()
}

/// A puzzle with one of each rule. It need not have a solution.
fn every_rule() -> Puzzle {
    let ray = |first, heading| Ray { first: cell(first), heading };
    let rules = [
        Rule::FallingDiagonal,
        Rule::RisingDiagonal,
        Rule::Windoku,
        Rule::DisjointGroups,
        Rule::ExtraRegion(cells(&[11, 12, 21])),
        Rule::AntiKnight,
        Rule::AntiKing,
        Rule::NonConsecutive,
        Rule::NegativeRatio,
        Rule::NegativeXv,
        Rule::Cage { cells: cells(&[14, 15, 25]), sum: Some(17) },
        Rule::Cage { cells: cells(&[23, 24]), sum: None },
        Rule::LittleKiller(ray(13, Heading::DownLeft), 14),
        Rule::Sandwich(ray(21, Heading::Right), 20),
        Rule::XSum(ray(39, Heading::Left), 20),
        Rule::Skyscraper(ray(95, Heading::Up), 3),
        Rule::Thermometer(cells(&[17, 18, 29])),
        Rule::SlowThermometer(cells(&[27, 38, 39])),
        Rule::Arrow { bulb: cells(&[34, 35]), line: cells(&[35, 36, 26, 16]) },
        Rule::Palindrome(cells(&[41, 42, 43])),
        Rule::Between(cells(&[44, 45, 46])),
        Rule::Whisper { line: cells(&[47, 48, 49]), gap: 5 },
        Rule::Whisper { line: cells(&[58, 59]), gap: 4 },
        Rule::Renban(cells(&[51, 52, 63])),
        Rule::RegionSum(cells(&[53, 54, 55, 66])),
        Rule::Entropic(cells(&[56, 57, 68, 69])),
        Rule::Zipper(cells(&[61, 71, 72])),
        Rule::Difference([cell(73), cell(74)], 1),
        Rule::Difference([cell(74), cell(75)], 3),
        Rule::Ratio([cell(75), cell(76)], 2),
        Rule::Ratio([cell(76), cell(77)], 3),
        Rule::X([cell(77), cell(78)]),
        Rule::V([cell(78), cell(79)]),
        Rule::Odd(cell(81)),
        Rule::Even(cell(91)),
        Rule::Minimum(cell(83)),
        Rule::Maximum(cell(85)),
        Rule::Clone { cells: cells(&[92, 93]), copies: cells(&[64, 65]) },
        Rule::Quadruple { cells: cells(&[87, 88, 97, 98]), digits: vec![digit(1), digit(4)] },
        Rule::RowIndex(cell(94)),
        Rule::ColumnIndex(cell(96)),
        Rule::BoxIndex(cell(99)),
    ];
    puzzle(HARD).with_geometry(&Geometry::classic().with_rules(rules).unwrap()).unwrap()
}

/// Games in which the first blank has the highest digit, and the last is marked 1 and 2.
fn games() -> Vec<Game> {
    let large = seeded(1, Level::Easy, Kind::new().size(16)).remove(0);
    let puzzles = [
        puzzle(HARD),
        puzzle(SMALL),
        large,
        sukaku(),
        variant(Variant::Killer),
        variant(Variant::Samurai),
    ];
    let play = |puzzle: Puzzle| {
        let mut blanks = puzzle.geometry().cells().iter().filter(|&&it| puzzle.given(it).is_none());
        let mut game = Game::new(puzzle.clone());
        game.set_entry(*blanks.next().unwrap(), Some(digit(puzzle.geometry().order()))).unwrap();
        game.set_marks(*blanks.next_back().unwrap(), digits(&[1, 2])).unwrap();
        game
    };
    puzzles.into_iter().map(play).collect()
}

#[test]
fn classic_puzzles_and_pencil_marks() {
    check_folder("classic", 13, &seeded(2, Level::Easy, Kind::new()));
    check_folder("sukaku", 6, &[sukaku()]);
}

#[test]
fn other_sizes() {
    let size = |size| Kind::new().size(size);
    check_folder("size-4", 8, &seeded(2, Level::Beginner, size(4)));
    check_folder("size-5", 8, &seeded(1, Level::Easy, size(5)));
    check_folder("size-6", 8, &seeded(2, Level::Easy, size(6)));
    check_folder("boxes-4x2", 4, &seeded(1, Level::Easy, size(8).boxes(4, 2)));
    check_folder("size-12", 8, &seeded(1, Level::Easy, size(12)));
    check_folder("size-16", 11, &seeded(1, Level::Easy, size(16)));
    check_folder("size-25", 8, &seeded(1, Level::Easy, size(25)));
}

#[test]
fn variants() {
    use Variant::{AntiKing, AntiKnight, Disjoint, Jigsaw, Killer, Windoku, X};
    for name in [X, Windoku, Jigsaw, Killer, AntiKnight, AntiKing, Disjoint] {
        check_folder(name.name(), 4, &[variant(name)]);
    }
    check_folder("samurai", 6, &[variant(Variant::Samurai)]);
    check_folder("every-rule", 4, &[every_rule()]);
}

#[test]
fn results_keep_their_fields_and_statuses() {
    let answer = Puzzle::from(solution(HARD));
    let first_record = |name: &str| {
        let records = read(&stored("results").join(name));
        assert_eq!(records.len(), 2, "{name}");
        // Tables keep the puzzle that has no solution. The other formats have only its status.
        let is_table = name.contains("csv") || name.contains("jsonl");
        let second = if is_table {
            Content::Puzzle(clashing())
        } else {
            Content::Status(Status::NoSolution)
        };
        assert_eq!(records[1].content(), &second, "{name}");
        records[0].clone()
    };
    for name in ["solve-line.txt", "solve-ipuz.txt", "solve-opensudoku.txt"] {
        assert_eq!(first_record(name).puzzle(), Some(&answer), "{name}");
    }
    for name in ["solve-csv.txt", "solve-jsonl.txt"] {
        let record = first_record(name);
        assert_eq!((record.puzzle(), record.solution()), (Some(&puzzle(HARD)), Some(Ok(&answer))));
    }
    let fields = [
        ("rating", "7.2"),
        ("ep", "1.2"),
        ("ed", "1.2"),
        ("level", "extreme"),
        ("technique", "forcing-chain"),
        ("note", "=tea, \"and\" café"),
    ];
    for name in ["rate-csv.txt", "rate-jsonl.txt"] {
        let record = first_record(name);
        let found: Vec<_> = record.fields().filter(|field| field.0 != "status").collect();
        assert_eq!(found, fields, "{name}");
    }
    assert_eq!(first_record("rate-line.txt").note(), fields.map(|field| field.1).join("\t"));
}

#[test]
fn a_link_keeps_its_title_author_and_rules() {
    let record = read(&stored("captioned-link.txt")).remove(0);
    assert_eq!(record.puzzle(), Some(&puzzle(SMALL)));
    assert_eq!(
        record.fields().collect::<Vec<_>>(),
        [("title", "Tea & café"), ("author", "Ninefold")]
    );
    assert_eq!(record.rules_text().as_deref(), Some("No cake."));
}

#[test]
fn saved_games() {
    let path = stored("games.jsonl");
    let text = std::fs::read_to_string(&path).unwrap();
    let by_line: Vec<Game> = text.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(by_line, games());
    let from_record = |record| Game::from_record(record).unwrap().unwrap();
    assert_eq!(read(&path).iter().map(from_record).collect::<Vec<_>>(), by_line);
}
