//! The records of a file, as one reply.

use ninefold::explain::Game;
use ninefold::format::Record;
use ninefold::rules::Kind;
use serde_json::value::RawValue;

use crate::Failure;
use crate::options::{Whole, options};
use crate::read::{ReadOptions, puzzle_of};
use crate::reply::{MOST_ITEMS, reply};

options! {
    /// How many records one reply has.
    pub struct RecordsOptions {
        /// Stop after this many records, at most 100,000. Without it, longer input is refused.
        limit: Whole<1, MOST_ITEMS>,
    }
}

impl RecordsOptions {
    /// Every puzzle in `input`, and every faulty attempt at one, in order.
    pub fn answer(
        &self,
        input: &[u8],
        read: &ReadOptions,
        kind: Kind,
    ) -> Result<Vec<PuzzleRecord>, Failure> {
        let mut reader = read.reader(input, kind).saved_games().map_while(Result::ok);
        let most = self.limit.map_or(MOST_ITEMS, |limit| limit.0) as usize;
        let records = reader.by_ref().take(most).map(PuzzleRecord::new).collect();
        if self.limit.is_none() && reader.next().is_some() {
            return Err(Failure::bad_option(format_args!(
                "input: it has more than {MOST_ITEMS} records; give a limit, or read it in parts"
            )));
        }
        Ok(records)
    }
}

reply! {
    /// One record of a file.
    #[serde(untagged)]
    pub enum PuzzleRecord {
        Read(ReadPuzzle),
        Unreadable {
            #[cfg_attr(test, ts(type = "\"unreadable\""))]
            status: &'static str,
            line: u64,
            reason: String,
        },
    }

    /// A record that has a puzzle.
    #[serde(rename_all = "camelCase")]
    #[cfg_attr(test, ts(optional_fields))]
    pub struct ReadPuzzle {
        #[cfg_attr(test, ts(type = "\"read\""))]
        status: &'static str,
        /// Where the record starts, from 1.
        line: u64,
        /// One line of cells where that says everything, and otherwise a SudokuPad link.
        puzzle: String,
        /// The player's position, if the record is a saved game.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional, type = "Game"))]
        game: Option<Box<RawValue>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        author: Option<String>,
        /// The setter's own wording of the rules.
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<String>,
        /// The text that followed the puzzle on its line.
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<String>,
        /// It came with drawings or text, which may stand for rules that the engine does not know.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional, type = "true"))]
        may_hide_rules: Option<bool>,
    }
}

impl PuzzleRecord {
    fn new(record: Record) -> Self {
        let line = record.line();
        match ReadPuzzle::new(record) {
            Ok(read) => Self::Read(read),
            Err(why) => Self::Unreadable { status: "unreadable", line, reason: why.to_string() },
        }
    }
}

impl ReadPuzzle {
    fn new(record: Record) -> Result<Self, Failure> {
        let game = Game::from_record(&record)?;
        let said = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        let has_fields = record.fields().next().is_some();
        Ok(Self {
            status: "read",
            line: record.line(),
            game: game.as_ref().and_then(|game| RawValue::from_string(game.to_json()).ok()),
            title: record.title().and_then(said),
            author: record.author().and_then(said),
            rules: record.rules_text().as_deref().and_then(said),
            note: if has_fields { None } else { said(record.note()) },
            may_hide_rules: record.may_hide_rules().then_some(true),
            puzzle: match game {
                Some(game) => game.puzzle().to_text(),
                None => puzzle_of(record)?.to_text(),
            },
        })
    }
}
