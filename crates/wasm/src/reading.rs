//! Files and pasted text, in any format.

use ninefold::explain::Game;
use ninefold::format::{Content, Reader, Record};
use ninefold::rules::Kind;
use ninefold_wasm_boundary::failure::Failure;
use ninefold_wasm_boundary::options::{Options, whole};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{MOST_AT_ONCE, Reply, kind};

#[wasm_bindgen]
pub fn read(input: &[u8], options: &str) -> Reply {
    let options = Options::new(options, &["size", "box", "variant", "limit"])?;
    let kind = kind::read(&options)?;
    let limit = options.get("limit", whole(1, MOST_AT_ONCE))?;
    let mut reader = Reader::new(input).kind(kind).map_while(Result::ok);
    let wanted = reader.by_ref().take(limit.unwrap_or(MOST_AT_ONCE as usize));
    let mut records = Vec::from_iter(wanted.map(|record| describe(&record)));
    if limit.is_none() && reader.next().is_some() {
        return Err(Failure::bad_option(format!(
            "input: it has more than {MOST_AT_ONCE} records; give a limit, or read it in parts"
        )));
    }
    // Other programs' saved games are one to a file, and the reader takes only their givens.
    if let [only] = &mut records[..]
        && kind == Kind::new()
        && let Ok(Some(game)) = Game::from_saved(input)
    {
        *only = saved(only["line"].take(), &game);
    }
    Ok(Value::from(records).to_string())
}

fn saved(line: Value, game: &Game) -> Value {
    let form: Option<Value> = serde_json::from_str(&game.to_json()).ok();
    json!({ "status": "read", "line": line, "puzzle": game.puzzle().to_text(), "game": form })
}

fn unreadable(line: u64, failure: impl Into<Failure>) -> Value {
    json!({ "status": "unreadable", "line": line, "reason": failure.into().0["message"] })
}

fn describe(record: &Record) -> Value {
    let line = record.line();
    let puzzle = match (record.content(), Game::from_record(record)) {
        (_, Ok(Some(game))) => return saved(line.into(), &game),
        (_, Err(error)) => return unreadable(line, error),
        (Content::Puzzle(puzzle), _) => puzzle,
        (Content::Error(error), _) => return unreadable(line, error.clone()),
        (Content::Status(status), _) => {
            let reason = format!("line {line}: expected a puzzle, found \"{status}\"");
            return json!({ "status": "unreadable", "line": line, "reason": reason });
        }
    };
    let mut object = json!({ "status": "read", "line": line, "puzzle": puzzle.to_text() });
    let field = |wanted| {
        record.fields().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|field| field.1)
    };
    let rules = record.rules_text();
    let texts = [
        ("title", field("title")),
        ("author", field("author")),
        ("rules", rules.as_deref()),
        ("note", record.fields().next().is_none().then(|| record.note())),
    ];
    for (name, text) in texts {
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            object[name] = text.into();
        }
    }
    if record.may_hide_rules() {
        object["mayHideRules"] = true.into();
    }
    object
}
