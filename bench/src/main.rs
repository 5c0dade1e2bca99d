//! Times Ninefold against its peers, and prints Markdown tables.
//!
//! ```text
//! SUDOKU_CORPUS=/path/to/data cargo run --release --manifest-path bench/Cargo.toml [SECTION...]
//! ```

mod c_library;
mod editions;
mod generate;
mod grids;
mod guesses;
mod harness;
mod latency;
mod pictures;
mod print;
mod rate;
mod scale;
mod sets;
mod textbook;
mod variants;

use anyhow::{Result, bail};

use harness::Bench;

type Section = fn(&Bench) -> Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("sets", sets::whole_process),
    ("several", sets::several),
    ("batches", sets::batches),
    ("calls", sets::single_calls),
    ("textbook", textbook::run),
    ("latency", latency::run),
    ("grids", grids::run),
    ("scale", scale::run),
    ("rate", rate::run),
    ("hardest", rate::hardest),
    ("minimal", generate::minimal),
    ("requests", generate::requests),
    ("editions", editions::common),
    ("rare", editions::rare),
    ("canon", generate::canon),
    ("medium", generate::medium),
    ("stalls", variants::stalls::run),
    ("drafts", variants::drafts::count_to_two),
    ("candidates", variants::drafts::candidates),
    ("hard", variants::sets::hard),
    ("giants", variants::sets::giants),
    ("easy", variants::sets::easy),
    ("counts", variants::counts::run),
    ("cores", variants::cores::run),
    ("guesses", guesses::run),
    ("c", c_library::run),
    ("print", print::run),
    ("pictures", pictures::run),
];

fn main() -> Result<()> {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    if let Some(done) = textbook::serve(&asked) {
        return done;
    }
    let names = Vec::from_iter(SECTIONS.iter().map(|(name, _)| *name));
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("no section {unknown}; there are {}", names.join(", "));
    }
    let bench = Bench::build()?;
    for &(name, section) in SECTIONS {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("\n## {name}");
            section(&bench)?;
        }
    }
    Ok(())
}
