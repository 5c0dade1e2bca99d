//! Turns arguments into one stream of records.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::Arc;

use clap::Args;
use ninefold::format::{Collector, Format, Reader, Record, Symbols};
use ninefold_api::read::ReadOptions;
use same_file::Handle;

#[cfg(feature = "vision")]
use super::pictures::PictureAsText;
use super::source::Source;
use crate::failure::Failure;
use crate::messages::note;
use crate::options::Options;

/// How many records are read ahead to choose the output's shape.
const SAMPLE: usize = 64;
/// How far that goes on if no puzzle is among them.
const LARGEST_SAMPLE: usize = 4096;

#[derive(Args, Default)]
pub struct Inputs {
    /// Files, or puzzles typed out [default: standard input, also named -]
    #[arg(value_name = "INPUT")]
    pub arguments: Vec<OsString>,
}

impl Inputs {
    pub fn reads_stdin(&self) -> bool {
        self.arguments.is_empty() || self.arguments.iter().any(|argument| argument == "-")
    }
}

/// What a command wants from each record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Puzzle,
    /// Also the text and the fields that came with it.
    Everything,
    /// Its solution if it has one, and else its puzzle.
    Answer,
}

pub struct Input<'a> {
    options: &'a Options,
    wanted: Wanted,
    /// The output may have to give back the input's own text.
    keeps_text: bool,
    sources: Vec<Source>,
    opened: usize,
    reader: Option<Reader<Box<dyn Read + Send>>>,
    name: Arc<str>,
    /// Records that were read ahead, all from the open source.
    ahead: VecDeque<Record>,
    first_format: Option<Format>,
    is_file: bool,
    cut_short: bool,
    has_surplus: bool,
    /// How many records were announced, and how many of those are still to come.
    expected: Option<(u64, u64)>,
}

impl<'a> Input<'a> {
    /// Checks that every input is there, and reads the first few records.
    pub fn open(inputs: &Inputs, wanted: Wanted, options: &'a Options) -> Result<Self, Failure> {
        let mut sources = inputs
            .arguments
            .iter()
            .map(|argument| Source::new(argument))
            .collect::<Result<Vec<_>, _>>()?;
        if sources.is_empty() {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                note(options.quiet, format_args!("type or paste puzzles, then press {end}"));
            }
            sources.push(Source::Stdin);
        }
        let output = options.output.as_deref().filter(|path| path.is_file());
        let output = output.and_then(|path| Handle::from_path(path).ok());
        let is_replaced = output.is_some() && sources.iter().any(|source| source.file() == output);
        let mut input = Self {
            options,
            wanted,
            keeps_text: options.wants_same() || is_replaced,
            sources,
            opened: 0,
            reader: None,
            name: "".into(),
            ahead: VecDeque::new(),
            first_format: None,
            is_file: false,
            cut_short: false,
            has_surplus: false,
            expected: None,
        };
        let mut sample = Vec::new();
        input.read(&mut sample, SAMPLE)?;
        // Lines such as `no solution` do not show what shape the puzzles after them have.
        while input.reader.as_ref().is_some_and(|reader| reader.found_format().is_none())
            && sample.len() < LARGEST_SAMPLE
        {
            if input.read_open_source(&mut sample, SAMPLE)? == 0 {
                break;
            }
        }
        input.first_format = input.reader.as_ref().and_then(Reader::found_format);
        input.ahead = sample.into();
        Ok(input)
    }

    /// The first few records, before any is read. There are none only if the input has none.
    pub fn sample(&self) -> &VecDeque<Record> {
        &self.ahead
    }

    /// Whether, as far as the sample shows, there is just one record.
    pub fn is_lone(&self) -> bool {
        self.ahead.len() == 1 && self.opened == self.sources.len()
    }

    /// Refuses an empty input, for a command that must not seem to have succeeded on one.
    pub fn require_puzzles(&self) -> Result<(), Failure> {
        if !self.ahead.is_empty() {
            Ok(())
        } else if self.cut_short {
            Err(Failure::OutOfTime { name: self.name.to_string() })
        } else {
            Err(Failure::refused(format!("{} holds no puzzle", self.name)))
        }
    }

    /// Whether someone is typing the input at a terminal.
    pub fn is_typed_live(&self) -> bool {
        self.sources.iter().any(|source| matches!(source, Source::Stdin))
            && io::stdin().is_terminal()
    }

    /// The format of the first puzzle.
    pub fn format(&self) -> Option<Format> {
        self.first_format
    }

    /// The symbols of the first puzzle, if they are not the classic ones.
    pub fn symbols(&self) -> Option<Symbols> {
        self.options.input.symbols.or_else(|| self.reader.as_ref()?.found_symbols())
    }

    /// The name of the source that the last records came from.
    pub fn name(&self) -> &Arc<str> {
        &self.name
    }

    /// Whether the time limit ended the input before its end.
    pub fn was_cut_short(&self) -> bool {
        self.cut_short
    }

    /// Whether records followed the [expected](Self::expect) ones.
    pub fn has_surplus(&self) -> bool {
        self.has_surplus
    }

    /// Steps and messages name digits by number. If the input has other symbols, this says which
    /// number each stands for.
    pub fn note_symbols(&self) {
        match self.symbols() {
            Some(Symbols::Hex) => note(
                self.options.quiet,
                "digits are named by number here: 1 is the symbol 0, 2 is 1, 11 is A",
            ),
            Some(Symbols::Letters) => note(
                self.options.quiet,
                "digits are named by number here: 1 is the symbol A, 2 is B",
            ),
            _ => {}
        }
    }

    /// Whether `file` is one of the inputs.
    pub fn includes(&self, file: &Handle) -> bool {
        self.sources.iter().any(|source| source.file().as_ref() == Some(file))
    }

    /// A way to count the input's lines, if it is one file.
    pub fn line_counter(&self) -> impl FnOnce() -> Option<u64> + Send + use<> {
        let path = match &self.sources[..] {
            [Source::Path(path)] if path.is_file() => Some(path.clone()),
            _ => None,
        };
        move || {
            let mut file = io::BufReader::new(File::open(path?).ok()?);
            let lines =
                std::iter::from_fn(|| file.skip_until(b'\n').ok().filter(|&bytes| bytes > 0));
            Some(lines.count() as u64)
        }
    }

    /// Appends up to `most` records, all from one source, and returns how many. 0 means the end.
    pub fn read(&mut self, records: &mut impl Collector, most: usize) -> Result<usize, Failure> {
        let Some((all, left)) = self.expected else { return self.read_from_sources(records, most) };
        let count = self.read_from_sources(records, left.min(most as u64) as usize)?;
        self.has_surplus |= left == 0 && self.read_from_sources(&mut None, 1)? > 0;
        if count == 0 && left > 0 && !self.cut_short {
            return Err(Failure::refused(format!(
                "{} holds {} of the {all} grids that -n announces",
                self.name,
                all - left
            )));
        }
        self.expected = Some((all, left - count as u64));
        Ok(count)
    }

    /// Ends the input after `count` records, and makes it an error if there are fewer.
    pub fn expect(&mut self, count: u64) {
        self.expected = Some((count, count));
    }

    fn read_from_sources(
        &mut self,
        records: &mut impl Collector,
        most: usize,
    ) -> Result<usize, Failure> {
        if most == 0 {
            return Ok(0);
        }
        let ahead = self.ahead.len().min(most);
        self.ahead.drain(..ahead).for_each(|record| records.take(record));
        if ahead > 0 {
            // Reading a file never blocks, so the rest of this chunk can be filled at once.
            let room = if self.is_file { most - ahead } else { 0 };
            return Ok(ahead + self.read_open_source(records, room)?);
        }
        loop {
            let count = self.read_open_source(records, most)?;
            if count > 0 || self.cut_short || !self.open_next_source()? {
                return Ok(count);
            }
        }
    }

    fn read_open_source(
        &mut self,
        records: &mut impl Collector,
        most: usize,
    ) -> Result<usize, Failure> {
        match self.reader.as_mut().map_or(Ok(0), |reader| reader.read_into(records, most)) {
            Err(cause) if cause.kind() == io::ErrorKind::TimedOut && self.options.is_overdue() => {
                self.cut_short = true;
                self.reader = None;
                Ok(0)
            }
            count => count.map_err(|cause| Failure::read(&self.name, cause)),
        }
    }

    fn open_next_source(&mut self) -> Result<bool, Failure> {
        let Some(source) = self.sources.get(self.opened) else { return Ok(false) };
        self.opened += 1;
        self.name = source.name().into();
        let opened = source.open(self.options).map_err(|cause| Failure::read(&self.name, cause))?;
        self.is_file = opened.is_regular_file;
        let bytes = opened.bytes;
        #[cfg(feature = "vision")]
        let bytes: Box<dyn Read + Send> =
            Box::new(PictureAsText::new(bytes, &self.name, self.options.quiet, self.keeps_text));
        self.reader = Some(self.reader_of(bytes));
        Ok(true)
    }

    fn reader_of<R: Read>(&self, bytes: R) -> Reader<R> {
        let Options { input, kind, .. } = self.options;
        match self.wanted {
            Wanted::Everything | Wanted::Puzzle if self.keeps_text => {
                input.reader(bytes, kind.kind()).keep_text()
            }
            Wanted::Everything => input.reader(bytes, kind.kind()),
            Wanted::Puzzle => input.reader(bytes, kind.kind()).skip_notes(),
            // An answer is only digits, in any format. It is checked against its puzzle's rules.
            Wanted::Answer => ReadOptions { format: None, symbols: input.symbols }
                .reader(bytes, kind.size_and_boxes())
                .prefer_solutions(),
        }
    }
}
