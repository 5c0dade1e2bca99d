//! `sudoku completions` and `sudoku manual`, both made from the grammar.

use clap::CommandFactory;

use crate::args::Cli;
use crate::failure::Failure;
use crate::io::output::Output;
use crate::options::Options;
use crate::report::Exit;

#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
pub struct Manual {
    command: Option<String>,
}

fn grammar() -> clap::Command {
    let mut grammar = Cli::command();
    grammar.build();
    grammar
}

fn write(options: &Options, fill: impl FnOnce(&mut Vec<u8>)) -> Result<Exit, Failure> {
    let mut output = Output::open(options, &[])?;
    output.write_with(fill)?;
    output.finish(Exit::Answered)
}

impl Completions {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        write(options, |bytes| clap_complete::generate(self.shell, &mut grammar(), "sudoku", bytes))
    }
}

impl Manual {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let mut page = grammar();
        if let Some(name) = &self.command {
            let found = page.find_subcommand(name).cloned();
            page = found.ok_or_else(|| Failure::refused(format!("there is no command {name}")))?;
        }
        // Writing to a vector cannot fail.
        write(options, |bytes| _ = clap_mangen::Man::new(page).render(bytes))
    }
}
