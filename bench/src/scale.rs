//! More threads, and more puzzles than fit in memory.

use std::fs;
use std::io::{self, Read, Write};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::harness::{
    Bench, contest, contest_within, equivalents, figure, lines, micros, peak_memory, print_header,
    print_row, timed, verify,
};

pub fn run(bench: &Bench) -> Result<()> {
    print_header(&["Set", "One thread, ms", "Two threads, ms", "Gain"]);
    for (set, copies) in [("hardest_11plus", 1), ("17_clue", 20), ("kaggle", 50)] {
        let puzzles = equivalents(set)?.repeat(copies);
        bench.set_input(&puzzles)?;
        let with = |threads| {
            bench.ours(format!("solve in.txt --threads {threads}"), |answers| {
                verify(&puzzles, answers)
            })
        };
        let times = contest(vec![with(1), with(2)])?;
        let figures =
            [figure(times[0] * 1e3), figure(times[1] * 1e3), figure(times[0] / times[1]) + "x"];
        print_row(&format!("{set}, {} puzzles", puzzles.len()), figures);
    }
    print_header(&["17_clue through a pipe", "µs a puzzle", "Peak memory, MB"]);
    for count in [1_000_000, 10_000_000] {
        let (seconds, peak) = timed(|| through_pipe(bench, count));
        print_row(&format!("{count} puzzles"), [micros(seconds, count), peak?]);
    }
    print_header(&["`check --distinct`, one thread", "µs a grid"]);
    for count in [1_000_000, 10_000_000] {
        bench.time(bench.sudoku(&format!("grids {count} --seed 1 -o grids.txt")))?;
        let check = bench.ours("check grids.txt --distinct --threads 1".into(), |verdicts| {
            ensure!(verdicts == "valid\n".repeat(count), "a verdict is wrong");
            Ok(())
        });
        let times = contest_within(Duration::from_secs(8), vec![check])?;
        print_row(&format!("{count} grids"), [micros(times[0], count)]);
        fs::remove_file(bench.path("grids.txt"))?;
    }
    Ok(())
}

/// Pipes `count` puzzles through `solve`, and returns its peak memory where the system tells.
fn through_pipe(bench: &Bench, count: usize) -> Result<String> {
    const BLOCK: usize = 10_000;
    let puzzles = &equivalents("17_clue")?[..BLOCK];
    let mut child = bench.sudoku("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, mut output) =
        child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let text = lines(puzzles);
    let feeder = std::thread::spawn(move || {
        (0..count / BLOCK).try_for_each(|_| input.write_all(text.as_bytes()))?;
        // Handing the pipe back keeps the child alive until its memory has been read.
        io::Result::Ok(input)
    });
    let (mut first, mut next) = (vec![0; 82 * BLOCK], vec![0; 82 * BLOCK]);
    output.read_exact(&mut first)?;
    for _ in 1..count / BLOCK {
        output.read_exact(&mut next)?;
        ensure!(next == first, "the same puzzles got other answers");
    }
    let peak = peak_memory(&child);
    drop(feeder.join().ok().context("the feeder failed")??);
    ensure!(child.wait()?.success(), "solve failed");
    verify(puzzles, &String::from_utf8(first)?)?;
    Ok(peak)
}
