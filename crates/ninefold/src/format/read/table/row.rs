//! The puzzles in one row's fields.

use std::ops::Range;

use super::split::Field;
use crate::format::parse::cell::{self, Token};
use crate::format::parse::context::Context;
use crate::format::parse::found::Parsed;
use crate::format::parse::{plain, refusal};
use crate::format::read::field;
use crate::format::{ParseError, Status};

pub(super) struct Row<'a> {
    pub text: &'a str,
    pub fields: &'a [Field<'a>],
    pub line: u64,
    pub context: Context,
}

impl Row<'_> {
    pub fn value(&self, at: usize) -> &str {
        self.fields.get(at).map_or("", |field| &field.text)
    }

    pub fn column(&self, at: usize) -> usize {
        self.text[..self.fields.get(at).map_or(self.text.len(), |field| field.at)].chars().count()
            + 1
    }

    pub fn puzzle(&self, at: usize) -> Option<Parsed> {
        let text = self.value(at);
        let is_missing = text.is_empty() || Status::named(text).is_some();
        let quickly = plain::puzzle(text.as_bytes()).filter(|_| !self.context.has_other_symbols());
        let slowly = || field::puzzle(text, self.line, self.column(at), &self.context);
        (!is_missing).then(|| quickly.map_or_else(slowly, Ok))
    }

    pub fn cells(&self, columns: Range<usize>) -> Parsed {
        if self.fields.len() < columns.end {
            let message = refusal::cell_count(self.fields.len().saturating_sub(columns.start));
            return Err(ParseError::new(self.line, self.column(columns.end), message));
        }
        let token = |at| Token::of_word(self.value(at), self.line, self.column(at));
        let tokens: Vec<_> = columns.map(token).collect();
        cell::assemble(&tokens.iter().collect::<Vec<_>>(), false)
    }
}
