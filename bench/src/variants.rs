//! Other sizes and variants, on one thread.

use std::fs;

use anyhow::{Result, ensure};
use ninefold_oracle::corpus;

use crate::harness::{Bench, contest, figure, print_header, print_row};

/// Each set, its peer, and that peer's recorded seconds, which are [scaled](Bench::yardstick).
pub const SETS: [(&str, &str, f64); 3] = [
    ("killer_hard.jsonl", "Interactive Sudoku Solver", 1.5),
    ("16x16_hard.txt", "CaDiCaL 1.9.5", 1.0),
    ("25x25_hard.txt", "CaDiCaL 1.9.5", 109.0),
];
const PUZZLES: usize = 20;

pub fn run(bench: &Bench) -> Result<()> {
    print_header(&["Set", "Peer", "Peer, scaled, s", "Ninefold, s"]);
    for (set, peer, recorded) in SETS {
        let path = corpus(&format!("variants/{set}"));
        let answers = fs::read_to_string(path.with_extension("answers"))?;
        fs::copy(path, bench.path("set.txt"))?;
        let mut ours = bench.ours("solve set.txt --unique --threads 1".into(), |found| {
            ensure!(found == answers, "an answer is wrong");
            Ok(())
        });
        // One long run evens out its own noise.
        let times = if recorded > 10.0 {
            vec![contest(vec![bench.yardstick()?])?[0], ours()?]
        } else {
            contest(vec![bench.yardstick()?, ours])?
        };
        let (theirs, ours) = (recorded * times[0], times[1]);
        print_row(
            set,
            [peer.into(), figure(theirs), format!("{} ({}x)", figure(ours), figure(theirs / ours))],
        );
    }
    print_header(&["One medium puzzle", "Mean, ms", "Slowest, ms"]);
    for kind in [
        "--size 6",
        "--size 16",
        "--size 25",
        "--variant killer",
        "--variant jigsaw",
        "--variant samurai",
    ] {
        let time = |seed| {
            let request = format!("generate --seed {seed} --level medium --threads 1 {kind}");
            let (seconds, made) = bench.time(bench.sudoku(&request))?;
            fs::write(bench.path("made.txt"), &made)?;
            ensure!(
                bench.time(bench.sudoku("filter made.txt --level medium"))?.1 == made,
                "not medium"
            );
            Ok(seconds * 1e3)
        };
        let times = (0..PUZZLES).map(time).collect::<Result<Vec<f64>>>()?;
        let mean = times.iter().sum::<f64>() / PUZZLES as f64;
        let slowest = times.iter().copied().fold(0.0, f64::max);
        print_row(&format!("`{kind}`"), [mean, slowest].map(figure));
    }
    Ok(())
}
