//! One entry of the input, with the text that came with it.

use std::sync::Arc;

use super::fpuzzles::Document;
use super::{ParseError, Status};
use crate::{Cell, Digit, Puzzle};

/// What a [`Record`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A puzzle. Its givens may clash.
    Puzzle(Puzzle),
    /// An earlier command's stand-in for an answer, such as `no solution`.
    Status(Status),
    /// Something that was meant as a puzzle and cannot be read as one.
    Error(ParseError),
}

impl From<Result<Puzzle, ParseError>> for Content {
    fn from(result: Result<Puzzle, ParseError>) -> Self {
        result.map_or_else(Self::Error, Self::Puzzle)
    }
}

/// One entry of the input.
///
/// ```
/// use ninefold::format::Reader;
///
/// let text = format!("puzzle,source\n1{},daily\n", ".".repeat(80));
/// let record = Reader::new(text.as_bytes()).next().ok_or("no record")??;
/// assert_eq!(record.puzzle().map(|puzzle| puzzle.clue_count()), Some(1));
/// assert!(record.fields().eq([("source", "daily")]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    content: Content,
    line: u64,
    /// Boxed, so that a bare puzzle stays small and needs no allocation.
    extras: Option<Box<Extras>>,
}

/// What came with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Extras {
    /// The rest of the line, separator included. With `names`, a tab before each field's value.
    pub tail: String,
    pub names: Option<Arc<[FieldName]>>,
    pub solution: Option<Result<Puzzle, ParseError>>,
    pub document: Option<Document>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FieldName {
    pub name: String,
    /// The value is JSON other than a string, and goes back into JSON without quotes.
    pub is_json: bool,
}

impl FieldName {
    /// A solution is called `solution`, whatever the input called it.
    pub fn new(name: &str, is_solution: bool, is_json: bool) -> Self {
        let name =
            if is_solution { "solution".into() } else { name.replace(char::is_control, " ") };
        Self { name, is_json }
    }
}

impl Record {
    #[inline]
    pub(super) fn new(line: u64, content: Content) -> Self {
        Self { content, line, extras: None }
    }

    pub(super) fn with(mut self, extras: Extras) -> Self {
        let is_empty = extras == Extras::default();
        self.extras = (!is_empty).then(|| Box::new(extras));
        self
    }

    /// The line on which the record starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The puzzle, or what stands in its place.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The puzzle, or what stands in its place, without the rest of the record.
    pub fn into_content(self) -> Content {
        self.content
    }

    /// The puzzle, if the record holds one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.content {
            Content::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// The text that followed the puzzle on its line, without the separator; often empty.
    ///
    /// For CSV and JSON it is the other fields' values, with tabs between them.
    /// It holds no other control character.
    pub fn note(&self) -> &str {
        let tail = self.tail();
        tail.strip_prefix(['\t', ',', ';']).unwrap_or(tail).trim_matches(' ')
    }

    /// The other fields of a CSV row or JSON object, as name and value.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.typed_fields().map(|(field, value)| (field.name.as_str(), value))
    }

    /// The solution that the record states, if it states one. It may be wrong or unreadable.
    pub fn solution(&self) -> Option<Result<&Puzzle, &ParseError>> {
        Some(self.extras.as_ref()?.solution.as_ref()?.as_ref())
    }

    /// Whether the puzzle came with drawings or a rules text, which may stand for rules that it
    /// lacks. That is worth saying if it turns out to have several solutions.
    pub fn may_hide_rules(&self) -> bool {
        self.document().is_some_and(|document| document.may_hide_rules)
    }

    /// The setter's own wording of the rules, if the puzzle came with one.
    pub fn rules_text(&self) -> Option<String> {
        self.document()?.rules_text()
    }

    /// The digits that a player had written into an f-puzzles document.
    pub(crate) fn entries(&self) -> &[(Cell, Digit)] {
        self.document().map_or(&[], |document| &document.entries)
    }

    pub(super) fn document(&self) -> Option<&Document> {
        self.extras.as_ref()?.document.as_ref()
    }

    /// The record with `change` made to its puzzle and its stated solution, in the text too.
    ///
    /// No part of the stable interface.
    #[doc(hidden)]
    pub fn with_each_puzzle<E>(
        &self,
        change: impl Fn(&Puzzle) -> Result<Puzzle, E>,
    ) -> Result<Self, E> {
        let Some(puzzle) = self.puzzle() else { return Ok(self.clone()) };
        let (content, mut extras) = (Content::Puzzle(change(puzzle)?), self.extras.clone());
        if let Some(Extras { tail, names, solution: Some(Ok(solution)), .. }) =
            extras.as_deref_mut()
        {
            let old = std::mem::replace(solution, change(solution)?);
            let new = solution.to_string();
            *tail = match names {
                None => tail.replacen(&old.to_string(), &new, 1),
                Some(names) => {
                    let column = names.iter().position(|field| field.name == "solution");
                    let values = tail.split('\t').skip(1).enumerate();
                    let value = |(at, value)| ["\t", if Some(at) == column { &new } else { value }];
                    values.flat_map(value).collect()
                }
            };
        }
        // Drawings do not move with the puzzle.
        extras.iter_mut().for_each(|extras| extras.document = None);
        Ok(Self { content, line: self.line, extras })
    }

    pub(super) fn tail(&self) -> &str {
        self.extras.as_ref().map_or("", |extras| &extras.tail)
    }

    pub(super) fn typed_fields(&self) -> impl Iterator<Item = (&FieldName, &str)> {
        let names = self.extras.as_ref().and_then(|extras| extras.names.as_deref());
        let values = self.tail().split('\t').skip(1).chain(std::iter::repeat(""));
        names.unwrap_or_default().iter().zip(values)
    }
}
