//! The npm package's second module: sheets and books.
#![allow(missing_docs, reason = "the exports are private to the package, and `js/` documents it")]

use ninefold::Puzzle;
use ninefold_print::Printer;
use ninefold_wasm_boundary::failure::Failure;
use ninefold_wasm_boundary::options::{Options, parsed, switch, whole};
use wasm_bindgen::prelude::*;

const OPTIONS: &[&str] =
    &["paper", "perPage", "book", "title", "author", "answers", "largePrint", "marks", "timeoutMs"];

#[wasm_bindgen(getter_with_clone)]
pub struct Pdf {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

#[wasm_bindgen]
pub fn pdf(puzzles: Vec<String>, options: &str, font: Option<Vec<u8>>) -> Result<Pdf, Failure> {
    let printer = font.into_iter().fold(printer(&Options::new(options, OPTIONS)?)?, Printer::font);
    let read = |(text, number): (&String, u32)| {
        text.parse().map_err(|error| Failure::from(error).within(format!("puzzle {number}")))
    };
    let puzzles: Vec<Puzzle> = puzzles.iter().zip(1..).map(read).collect::<Result<_, _>>()?;
    let printed = printer.pdf(&puzzles).map_err(Failure::impossible)?;
    let warnings = printed.warnings.iter().map(ToString::to_string).collect();
    Ok(Pdf { bytes: printed.output, warnings })
}

fn printer(options: &Options) -> Result<Printer, Failure> {
    let mut printer = Printer::new().budget(options.budget()?);
    printer = options.apply(printer, "paper", parsed, Printer::paper)?;
    printer = options.apply(printer, "perPage", whole(1, 6), Printer::per_page)?;
    printer = options.apply(printer, "book", switch, Printer::book)?;
    printer = options.apply(printer, "title", parsed::<String>, |it, text| it.title(&text))?;
    printer = options.apply(printer, "author", parsed::<String>, |it, text| it.author(&text))?;
    printer = options.apply(printer, "answers", switch, Printer::answers)?;
    printer = options.apply(printer, "largePrint", switch, Printer::large_print)?;
    options.apply(printer, "marks", switch, Printer::marks)
}
