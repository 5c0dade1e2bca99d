//! Puzzles that bring their own rules: f-puzzles documents, links to them, and killer strings.

use serde_json::Value;

use super::sink::{Fields, Parsed};
use crate::Puzzle;
use crate::format::fpuzzles::{self, link};
use crate::format::record::FieldName;
use crate::format::{Format, ParseError, sumocue};

/// Whether `word` is a link to a puzzle, or a killer string.
pub(super) fn starts(word: &str) -> bool {
    word.len() > 20 && (link::starts(word) || sumocue::starts(word))
}

/// The word of `line` that holds a puzzle, with its offset. Among other words, a short link is a credit.
pub(super) fn find(line: &str) -> Option<(usize, &str)> {
    if !line.contains([':', '/', 'N']) {
        return None;
    }
    let mut words =
        line.split([' ', '\t', '"', '\'', '<', '>', '(', ')', ',']).filter(|word| !word.is_empty());
    let is_alone = words.clone().count() == 1;
    let word = words
        .find(|word| starts(word) && (is_alone || word.len() > 100 || sumocue::starts(word)))?;
    Some((word.as_ptr().addr() - line.as_ptr().addr(), word))
}

/// The record in a word that [`starts`] as one.
pub(super) fn word(word: &str, line: u64, column: usize) -> (Format, Fields) {
    let fault = |message: String| ParseError::new(line, column, message);
    let lone = |puzzle: Parsed| Fields::of(puzzle);
    if sumocue::starts(word) {
        return (Format::Fpuzzles, lone(sumocue::read(word).map_err(fault)));
    }
    let parse = |json: String| {
        serde_json::from_str(&json).map_err(|_| "the link holds no f-puzzles JSON".into())
    };
    (
        Format::Link,
        match link::read(word).and_then(parse) {
            Ok(json) => document(&json, |_, message| fault(message)),
            Err(message) => lone(Err(fault(message))),
        },
    )
}

/// The record in a document. `locate` makes an error of a key and a message.
pub(super) fn document(json: &Value, locate: impl Fn(&str, String) -> ParseError) -> Fields {
    let (puzzle, document) = match fpuzzles::read(json) {
        Ok(read) => read,
        Err(fault) => return Fields::of(Err(locate(&fault.key, fault.message))),
    };
    let mut fields = Fields::of(Ok(puzzle.clone()));
    fields.document = Some(document);
    let digit =
        |value: &Value| value.as_u64().or_else(|| value.as_str()?.parse().ok())?.try_into().ok();
    let digits: Option<Vec<u8>> =
        json["solution"].as_array().and_then(|all| all.iter().map(digit).collect());
    fields.solution =
        digits.and_then(|digits| Puzzle::new(puzzle.geometry(), &digits).ok()).map(Ok);
    let mut names = Vec::new();
    for (name, text) in
        ["title", "author"].into_iter().filter_map(|name| Some((name, json[name].as_str()?)))
    {
        fields.push_value(text);
        names.push(FieldName::new(name, false, false));
    }
    fields.names = (!names.is_empty()).then(|| names.into());
    fields
}
