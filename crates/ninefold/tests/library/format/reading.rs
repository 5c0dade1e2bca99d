//! Describes all that the library makes of a file, so that two releases can be compared.

use ninefold::explain::{Game, GameError};
use ninefold::format::{Content, Format, Reader, Record, Writer};

/// The formats of the first release.
const FORMATS: &str =
    "line grid rows pretty csv jsonl marks sukaku sdk ipuz opensudoku fpuzzles link";

/// The 64-bit FNV-1a hash.
pub fn digest(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", bytes.iter().fold(0xCBF2_9CE4_8422_2325, step))
}

/// A line for each fact about `input`: its format, its records, and the game in it.
pub fn describe(input: &[u8]) -> String {
    let mut reader = Reader::new(input);
    let records: Vec<Record> = reader.by_ref().map(Result::unwrap).collect();
    let mut lines =
        vec![format!("format {:?} {:?}", reader.found_format(), reader.found_symbols())];
    lines.extend(records.iter().flat_map(describe_record));
    lines.extend(describe_game("saved game", Game::from_saved(input)));
    lines.push(format!("written {}", digest(&in_every_format(&records))));
    lines.join("\n") + "\n"
}

fn describe_record(record: &Record) -> Vec<String> {
    let content = match record.content() {
        Content::Puzzle(puzzle) => puzzle.to_text(),
        Content::Status(status) => status.to_string(),
        Content::Error(error) => error.to_string(),
    };
    let mut lines = vec![format!("{}: {content}", record.line())];
    if !record.note().is_empty() {
        lines.push(format!("  note {:?}", record.note()));
    }
    lines.extend(record.fields().map(|(name, value)| format!("  field {name:?} {value:?}")));
    if let Some(solution) = record.solution() {
        lines.push(format!(
            "  solution {:?}",
            solution.map(ToString::to_string).map_err(ToString::to_string)
        ));
    }
    if record.may_hide_rules() {
        lines.push(format!("  may hide rules {:?}", record.rules_text()));
    }
    lines.extend(describe_game("  game", Game::from_record(record)));
    lines
}

fn describe_game(label: &str, game: Result<Option<Game>, GameError>) -> Option<String> {
    let text = game.transpose()?.map_or_else(|error| error.to_string(), |game| game.to_json());
    Some(format!("{label} {text}"))
}

fn in_every_format(records: &[Record]) -> Vec<u8> {
    let mut out = Vec::new();
    for format in FORMATS.split(' ').map(|name| name.parse::<Format>().unwrap()) {
        let mut writer = Writer::new(format);
        if let Some(first) = records.first() {
            writer = writer.columns_for(first);
        }
        writer.begin(&mut out);
        for (index, record) in (0..).zip(records) {
            if writer.record(&mut out, index, record).is_err() {
                out.extend_from_slice(b"refused\n");
            }
        }
        writer.end(&mut out);
    }
    out
}
