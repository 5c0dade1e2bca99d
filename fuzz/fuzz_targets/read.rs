//! Every parser takes any bytes. What is read can be written, read again, drawn and searched.
#![no_main]

use ninefold::explain::Game;
use ninefold::format::{Format, Reader, Record, Symbols, Writer};
use ninefold::logic::Technique;
use ninefold::rate::{Level, Score};
use ninefold::rules::{Kind, Variant};
use ninefold::{Budget, Puzzle, Solver};
use ninefold_print::Picture;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that any file of puzzles is a good seed.
    let reader = Reader::new(bytes);
    let reader = match bytes.len() % 16 {
        0 => reader.kind(Kind::new().size(3 + (bytes.len() / 16 % 14) as u8)),
        1 => reader.kind(Kind::new().variant(Variant::ALL[bytes.len() / 16 % 9])),
        2 => reader.symbols(Symbols::ALL[bytes.len() / 16 % 4]),
        3 => reader.format(Format::ALL[bytes.len() / 16 % Format::ALL.len()]),
        4 => reader.prefer_solutions(),
        5 => reader.skip_notes(),
        6 => reader.saved_games(),
        _ => reader,
    };
    reader.flatten().take(4).for_each(|record| check(&record, bytes.len()));
    if let Ok(Some(game)) = Game::from_saved(bytes) {
        assert_eq!(game.to_json().parse(), Ok(game));
    }
    let _ = Reader::new(bytes).read_pattern();
    let _ = Game::restore(Puzzle::from_givens(&[0; 81]).expect("the size is right"), bytes);
    let text = String::from_utf8_lossy(bytes);
    #[cfg(feature = "paper")]
    let _ = text.parse::<ninefold_print::Paper>();
    let _ = (text.parse::<Level>(), text.parse::<Technique>());
    if let Ok(score) = text.parse::<Score>() {
        assert_eq!(score.to_string().parse().ok(), Some(score));
    }
});

fn check(record: &Record, choice: usize) {
    let Some(puzzle) = record.puzzle() else { return };
    let _ = Game::from_record(record);
    let writer = Writer::new(Format::ALL[choice % Format::ALL.len()]);
    let mut text = Vec::new();
    writer.begin(&mut text);
    if writer.record(&mut text, 0, record).is_ok() {
        let text = String::from_utf8(text).expect("output is UTF-8");
        assert!(!text.contains(|c: char| c.is_control() && !"\t\n".contains(c)), "{text:?}");
    }
    if Format::Jsonl.can_hold(puzzle) {
        assert_eq!(puzzle.to_text().parse::<Puzzle>().as_ref(), Ok(puzzle));
    }
    if !puzzle.is_classic() {
        let svg = Picture::new(puzzle).svg();
        assert!(!svg.contains("NaN"), "{svg}");
    }
    if puzzle.geometry().order() <= 9
        && let Ok(Some(grid)) = Solver::new().budget(Budget::new().work(200)).solve_any(puzzle)
    {
        assert_eq!(puzzle.verify(&grid.into()), Ok(()));
    }
}
