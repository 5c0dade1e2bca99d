//! What `hint` and `explain` share: the game to start from, and one answer for each record.

mod output;
mod render;

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use ninefold::explain::{Game, GameError, Stop, Tutor};
use ninefold::format::{Format, Record, Status, Writer};

use self::output::JSON_KEYS;
pub use self::render::StepStyle;
use crate::chunk_output::{ChunkWriter, has_fields, hidden_rules_caveat};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input_columns::InputColumns;
use crate::io::input::{Input, Inputs, Wanted};
use crate::io::output::refuse_to_overwrite;
#[cfg(feature = "vision")]
use crate::io::pictures::PictureAsText;
use crate::io::source::Source;
use crate::options::Options;
use crate::pipeline::Run;
use crate::report::Category;

/// Far more than any saved game.
const LARGEST_STATE: u64 = 1 << 20;
const ONE_PUZZLE: &str = "a state goes with one puzzle, and the input holds more";

#[derive(clap::Args)]
pub struct TutorArgs {
    #[command(flatten)]
    inputs: Inputs,
    /// Start from the entries and pencil marks in FILE
    ///
    /// FILE is a grid or line of digits, a pencil-mark grid, a Sukaku line or a saved game.
    /// A cell without marks counts as not marked yet.
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,
}

/// Where to start if the input is itself a saved game, and there is no `--state`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    AsSaved,
    FromStart,
}

/// The answer for one game.
pub struct Lesson {
    pub text: String,
    /// Why no step follows, if none does.
    pub stop: Option<Stop>,
    /// What standard error says of an improper puzzle, if there is more to say than its status.
    pub remark: Option<String>,
}

impl TutorArgs {
    /// Writes and reports what `teach` returns for each game.
    pub fn run(
        &self,
        command: &str,
        tutor: Tutor,
        position: Position,
        options: &Options,
        teach: impl Fn(&Tutor, &Game, StepStyle) -> Lesson + Sync,
    ) -> Result<Exit, Failure> {
        if let Some(other) = options.format()
            && !matches!(other, Format::Line | Format::Pretty | Format::Csv | Format::Jsonl)
        {
            let message = format!("{command} writes line, pretty, csv, jsonl or same, not {other}");
            return Err(Failure::refused(message));
        }
        let (input, saved) = self.open(position, options)?;
        input.note_symbols();
        let mut run = Run::new(input, options)?;
        let is_terminal = run.output.is_terminal();
        let default = if is_terminal { Format::Pretty } else { Format::Line };
        let format = options.format().unwrap_or(default);
        let column = if position == Position::FromStart { "explanation" } else { "hint" };
        let taken = [&JSON_KEYS[..], &[column]].concat();
        run.input_columns = Some(InputColumns::of(&run.input, &taken).without_game());
        let usual = Writer::new(if format == Format::Pretty { Format::Line } else { format });
        let writer = run.answering(usual, &["puzzle", column, "status"])?;
        let is_table = run.rewriter.is_some() || format == Format::Csv;
        let style = if is_table { StepStyle::Plain } else { StepStyle::new(format, is_terminal) };
        let has_several_lines =
            !has_fields(&writer) && (style != StepStyle::Plain || position == Position::FromStart);
        let tutor = tutor.backend(options.backend).budget(options.budget());
        let answer = |out: &mut ChunkWriter<'_>, record: &Record| {
            if saved.is_some() && out.index > 0 {
                out.buffer.failure = Some(Failure::refused(ONE_PUZZLE));
                return;
            }
            if has_several_lines && out.index > 0 {
                out.buffer.bytes.push(b'\n');
            }
            let Some(puzzle) = record.puzzle() else {
                out.write_placeholder(record);
                return;
            };
            let game = match (&saved, position) {
                (None, Position::AsSaved) => Game::from_record(record),
                _ => Ok(saved.clone()),
            };
            let game = match game {
                Ok(game) => game.unwrap_or_else(|| Game::new(puzzle.clone())),
                Err(error) => {
                    reject(out, record, &error);
                    return;
                }
            };
            let Lesson { text, stop, remark } = teach(&tutor, &game, style);
            match style {
                _ if is_table => output::row(out, record, puzzle, &text, stop),
                StepStyle::Json => output::object(out, record, &text),
                _ if position == Position::FromStart => output::explanation(out, record, &text),
                // A note may hold the solution, which a player must not see in a hint.
                _ => output::text(out, &text),
            }
            let status = stop.and_then(Stop::status);
            if let Some(remark) = remark {
                let category =
                    status.map_or(Category::notice("with several solutions"), Into::into);
                out.report(record, category, || remark + hidden_rules_caveat(record));
            } else if let Some(status) = status {
                out.report_status(record, status);
            }
        };
        run.answer(&writer, |records, out| {
            for record in records {
                answer(out, record);
            }
        })
    }

    /// The input, and the game in progress that stands for its one record, if there is one.
    fn open<'a>(
        &self,
        position: Position,
        options: &'a Options,
    ) -> Result<(Input<'a>, Option<Game>), Failure> {
        let open = |inputs| Input::open(inputs, Wanted::Everything, options);
        let Some(path) = &self.state else {
            let input = open(&self.inputs)?;
            let wants_saved = position == Position::AsSaved && input.is_lone();
            return Ok((input, if wants_saved { self.saved_input(options)? } else { None }));
        };
        refuse_to_overwrite(options, "--state", path)?;
        let state = read_state(path, options)?;
        let refuse = |error| refusal(path, error);
        let is_unnamed = self.inputs.arguments.is_empty();
        let input =
            (!is_unnamed || !io::stdin().is_terminal()).then(|| open(&self.inputs)).transpose()?;
        // If no puzzle is named or piped in, the state must hold its own.
        let Some(input) = input.filter(|input| !is_unnamed || !input.sample().is_empty()) else {
            let game = Game::from_saved(&state).map_err(refuse)?.ok_or_else(|| {
                let name = path.display();
                Failure::refused(format!(
                    "{name} does not say which digits are givens; name the puzzle too"
                ))
            })?;
            let inputs = Inputs { arguments: vec![game.puzzle().to_text().into()] };
            return Ok((Input::open(&inputs, Wanted::Puzzle, options)?, Some(game)));
        };
        input.require_puzzles()?;
        if input.sample().len() > 1 {
            return Err(Failure::refused(ONE_PUZZLE));
        }
        let own = self.saved_input(options)?.map(|game| game.puzzle().clone());
        let puzzle = own.or_else(|| input.sample()[0].puzzle().cloned());
        let game =
            puzzle.map(|puzzle| Game::restore(puzzle, &state)).transpose().map_err(refuse)?;
        Ok((input, game))
    }

    /// The game in the input, if that is one file in a form that tells givens from entries.
    fn saved_input(&self, options: &Options) -> Result<Option<Game>, Failure> {
        let ([argument], None) = (&self.inputs.arguments[..], options.input.format) else {
            return Ok(None);
        };
        let path = Path::new(argument);
        if !path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_STATE) {
            return Ok(None);
        }
        Game::from_saved(read(path, options, |file| file)?).map_err(|error| refusal(path, error))
    }
}

/// Answers a record whose puzzle can be read, but not its entries or marks.
fn reject(out: &mut ChunkWriter<'_>, record: &Record, error: &GameError) {
    out.status(record, Status::Unreadable);
    out.report(record, Status::Unreadable.into(), || match error {
        GameError::Unreadable(error) => error.message().to_owned(),
        other => other.to_string(),
    });
}

fn refusal(path: &Path, error: GameError) -> Failure {
    let separator = if matches!(error, GameError::Unreadable(_)) { "," } else { ":" };
    Failure::refused(format!("{}{separator} {error}", path.display()))
}

/// The file of `--state`, which may be a picture.
fn read_state(path: &Path, options: &Options) -> Result<Vec<u8>, Failure> {
    read(path, options, |file| {
        #[cfg(feature = "vision")]
        let file = PictureAsText::new(file, &path.to_string_lossy(), options.quiet, false);
        // The first read must be long enough to show what the file is.
        io::BufReader::new(file)
    })
}

fn read<R: Read>(
    path: &Path,
    options: &Options,
    adapt: impl Fn(Box<dyn Read + Send>) -> R,
) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let source = Source::of_option(path);
    let mut fill = || {
        let opened = source.open(options)?;
        match adapt(opened.bytes).take(LARGEST_STATE + 1).read_to_end(&mut bytes)? as u64 {
            ..=LARGEST_STATE => Ok(()),
            _ => Err(io::Error::other("it is too large to be one game")),
        }
    };
    fill().map_err(|cause| source.failure(cause, options))?;
    Ok(bytes)
}
