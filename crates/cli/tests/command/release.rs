//! Seeded pipelines still print what release 0.1.0 printed.

use std::sync::Mutex;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::common::run;

/// Each line has a digest, a tab, and the pipeline of commands whose output has that digest.
const TABLE: &str = include_str!("../../../../compat/v0.1.0/outputs.tsv");

/// The fields of an f-puzzles document that are the puzzle. Its title and wording may change.
const PUZZLE_KEYS: [&str; 5] = ["size", "grid", "killercage", "diagonal+", "diagonal-"];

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

/// What must not change in a line of output: all of it, unless it is an f-puzzles document.
fn promised_part(line: &str) -> String {
    if line.starts_with('{') {
        let document: Value = serde_json::from_str(line).unwrap();
        if document.get("grid").is_some() {
            return canonical_json(&PUZZLE_KEYS.iter().map(|key| document[key].clone()).collect());
        }
    }
    line.to_owned()
}

/// The first 16 hexadecimal digits of the output's SHA-256, or how a command failed.
fn digest(pipeline: &str) -> Result<String, String> {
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
    assert_eq!(TABLE.lines().count(), 156);
    let rows = Mutex::new(TABLE.lines());
    let next_row = || rows.lock().unwrap().next();
    let changes = Mutex::new(Vec::new());
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(row) = next_row() {
                    let (expected, pipeline) = row.split_once('\t').unwrap();
                    let change = match digest(pipeline) {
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
