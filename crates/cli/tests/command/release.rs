//! Seeded pipelines still print what each release printed.

use std::sync::Mutex;

use ninefold::Edition;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::common::run;

/// Each line has a digest, a tab, and the pipeline of commands whose output has that digest.
const FIRST: &str = include_str!("../../../../compat/v0.1.0/outputs.tsv");
const SECOND: &str = include_str!("../../../../compat/v0.2.0/outputs.tsv");

/// The fields of an f-puzzles document that are the puzzle. Its title and wording may change.
const PUZZLE_KEYS: [&str; 5] = ["size", "grid", "killercage", "diagonal+", "diagonal-"];

/// The keys of an f-puzzles document that only word or draw its rules.
const COSMETIC_KEYS: [&str; 7] =
    ["title", "ruleset", "line", "circle", "rectangle", "text", "cage"];
/// What a step does. Its wording and the account of its reasons may change.
const STEP_KEYS: [&str; 3] = ["technique", "placements", "eliminations"];

/// JSON in the form that the digests were taken of: sorted keys, and a space after `,` and `:`.
fn canonical_json(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(canonical_json).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(fields) => {
            let mut keys: Vec<&String> = fields.keys().collect();
            keys.sort();
            let field = |key| format!("\"{key}\": {}", canonical_json(&fields[key]));
            let fields: Vec<String> = keys.into_iter().map(field).collect();
            format!("{{{}}}", fields.join(", "))
        }
        scalar => scalar.to_string(),
    }
}

/// What the first release promised of a line: all of it, unless it is an f-puzzles document.
fn promised_by_first(line: &str) -> String {
    if line.starts_with('{') {
        let document: Value = serde_json::from_str(line).unwrap();
        if document.get("grid").is_some() {
            return canonical_json(&PUZZLE_KEYS.iter().map(|key| document[key].clone()).collect());
        }
    }
    line.to_owned()
}

/// What the second release promised of a line: all of it, but for wording and drawings in JSON.
fn promised_by_second(line: &str) -> String {
    let Ok(Value::Object(mut fields)) = serde_json::from_str(line) else { return line.to_owned() };
    if let Some(Value::Array(steps)) = fields.get("steps") {
        let effect = |step: &Value| Value::from_iter(STEP_KEYS.map(|key| step[key].clone()));
        return canonical_json(&steps.iter().map(effect).collect());
    }
    // A link holds wording too.
    let is_link = |value: &Value| value.as_str().is_some_and(|text| text.starts_with("https://"));
    fields.retain(|key, value| {
        !COSMETIC_KEYS.contains(&key.as_str())
            && !matches!(key.as_str(), "reason" | "cause" | "rules")
            && !is_link(value)
    });
    canonical_json(&fields.into())
}

/// The first 16 hexadecimal digits of the output's SHA-256, or how a command failed.
fn digest(pipeline: &str, promised_part: fn(&str) -> String) -> Result<String, String> {
    let mut text = String::new();
    for arguments in pipeline.split(" | ") {
        let ran = run(&format!("--quiet {arguments}"), &text);
        if ran.code != 0 {
            return Err(format!("exit code {}: {}", ran.code, ran.err));
        }
        text = ran.out;
    }
    let lines: Vec<String> = text.lines().map(promised_part).collect();
    let hash = Sha256::digest(lines.join("\n"));
    Ok(hash[..8].iter().map(|byte| format!("{byte:02x}")).collect())
}

#[test]
fn seeded_pipelines_print_what_the_first_release_printed() {
    assert_eq!(FIRST.lines().count(), 156);
    assert_unchanged(FIRST, promised_by_first);
}

#[test]
fn seeded_pipelines_print_what_the_second_release_printed() {
    assert_eq!(SECOND.lines().count(), 481);
    assert_unchanged(SECOND, promised_by_second);
}

#[test]
fn the_second_editions_ladder_keeps_its_rungs() {
    let rungs = Edition::Second.players_ladder().iter().map(|technique| technique.name());
    let pinned = include_str!("../../../../compat/v0.2.0/ladder.txt").lines();
    assert_eq!(Vec::from_iter(rungs), Vec::from_iter(pinned));
}

fn assert_unchanged(table: &str, promised_part: fn(&str) -> String) {
    let rows = Mutex::new(table.lines());
    let next_row = || rows.lock().unwrap().next();
    let changes = Mutex::new(Vec::new());
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(row) = next_row() {
                    let (expected, pipeline) = row.split_once('\t').unwrap();
                    let change = match digest(pipeline, promised_part) {
                        Ok(found) if found == expected => continue,
                        Ok(_) => format!("{pipeline}: other output"),
                        Err(failure) => format!("{pipeline}: {failure}"),
                    };
                    changes.lock().unwrap().push(change);
                }
            });
        }
    });
    let changes = changes.into_inner().unwrap();
    assert!(changes.is_empty(), "{} pipelines changed:\n{}", changes.len(), changes.join("\n"));
}
