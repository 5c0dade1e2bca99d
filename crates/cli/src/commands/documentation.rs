//! `sudoku completions` and `sudoku manual`, both made from the grammar.

use crate::exit::Exit;
use crate::failure::Failure;
use crate::io::output::Output;
use crate::options::Options;

#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
pub struct Manual {
    command: Option<String>,
}

fn write(options: &Options, fill: impl FnOnce(&mut Vec<u8>)) -> Result<Exit, Failure> {
    let mut output = Output::open(options, &[])?;
    output.write_with(fill)?;
    output.finish(Exit::Answered)
}

impl Completions {
    pub fn run(self, mut grammar: clap::Command, options: &Options) -> Result<Exit, Failure> {
        grammar.build();
        write(options, |bytes| clap_complete::generate(self.shell, &mut grammar, "sudoku", bytes))
    }
}

impl Manual {
    pub fn run(self, mut grammar: clap::Command, options: &Options) -> Result<Exit, Failure> {
        grammar.build();
        if let Some(name) = &self.command {
            let Some(command) = grammar.find_subcommand(name) else {
                return Err(Failure::refused(format!("there is no command {name}")));
            };
            grammar = command.clone();
        }
        write(options, |bytes| {
            clap_mangen::Man::new(grammar).render(bytes).expect("writing to a vector cannot fail");
        })
    }
}
