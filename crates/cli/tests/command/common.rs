//! Runs the command in a folder of its own.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const PROPER: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
pub const SOLVED: &str =
    "987654321246173985351928746128537694634892157795461832519286473472319568863745219";
pub const CLASHING: &str =
    "11...............................................................................";
pub const TWO_WAYS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
pub const TWO_ENDINGS: [&str; 2] = [
    "349618572782359416651742389273895641195476238864231957527164893918523764436987125",
    "349618572782359641651742389273895416195476238864231957527164893918523764436987125",
];

pub fn lines(records: &[&str]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

/// A one-line puzzle as nine rows, with `between` between the cells and 0 for a blank.
pub fn block(line: &str, between: &str) -> String {
    let cells: Vec<String> = line.replace('.', "0").chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(between) + "\n").collect()
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn prints(self, code: i32, out: &str) -> Self {
        assert_eq!((self.code, self.out.as_str()), (code, out), "{}", self.err);
        self
    }

    #[track_caller]
    pub fn says(self, message: &str) -> Self {
        assert!(self.err.contains(message), "{message:?} is not in {:?}", self.err);
        self
    }
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, text: &str) -> Self {
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap().replace("\r\n", "\n")
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The command with `arguments`, which are split at spaces, and pipes on all three streams.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Ran {
        finish(self.command(arguments), input)
    }
}

/// Runs a command from [`Folder::command`] to its end.
pub fn finish(mut command: Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    let (stdin, input) = (child.stdin.take(), input.to_owned());
    // The command may rightly end without reading it all.
    std::thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &str, input: &str) -> Ran {
    Folder::new().run(arguments, input)
}
