//! Every parser takes any bytes.
#![no_main]

use ninefold::Puzzle;
use ninefold::explain::Game;
use ninefold::format::Reader;
use ninefold::logic::Technique;
use ninefold::rate::{Level, Score};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that any file of puzzles is a good seed.
    ninefold_fuzz::read(bytes, bytes.len());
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
