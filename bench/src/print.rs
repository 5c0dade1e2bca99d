//! Printing a thick book.

use std::fs;

use anyhow::{Result, ensure};

use crate::harness::{Bench, contest, figure, print_header, print_row};

const BOOK: &str = "print in.txt -o book.pdf --book --paper 6x9in --per-page 2";

pub fn run(bench: &Bench) -> Result<()> {
    bench.time(bench.sudoku("generate 1000 --level medium --seed 1 -o in.txt"))?;
    print_header(&["1,000 medium puzzles, 6x9in, two a page", "Seconds", "MB"]);
    for (name, options) in
        [("All cores", ""), ("One thread", " --threads 1"), ("With pencil marks", " --marks")]
    {
        let times = contest(vec![bench.ours(format!("{BOOK}{options}"), |_| Ok(()))])?;
        let book = fs::read(bench.path("book.pdf"))?;
        ensure!(book.trim_ascii_end().ends_with(b"%%EOF"), "the book is not whole");
        print_row(name, [figure(times[0]), figure(book.len() as f64 / 1e6)]);
    }
    Ok(())
}
