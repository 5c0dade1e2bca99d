//! A value that has been read, and the puzzle in it.

use crate::format::ParseError;
use crate::format::read::cell::{self, Token};
use crate::format::read::keys::Role;
use crate::format::read::options::Options;
use crate::format::read::sink::Parsed;
use crate::format::read::{refusal, sized, text};

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub line: u64,
    pub column: usize,
}

impl Place {
    pub fn error(self, message: impl Into<String>) -> ParseError {
        ParseError::new(self.line, self.column, message)
    }
}

pub(super) struct Member {
    pub name: String,
    pub role: Role,
    pub node: Node,
}

pub(super) enum Value {
    /// A number or a name such as `null`.
    Word(String),
    Text(String),
    List(Vec<Node>),
    Object(Vec<Member>),
    /// A list or object whose records have already left.
    Spent,
}

pub(super) struct Node {
    pub value: Value,
    pub place: Place,
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Word(text) | Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub fn members(&self) -> &[Member] {
        if let Value::Object(members) = &self.value { members } else { &[] }
    }

    pub fn member(&self, name: &str) -> Option<&Node> {
        self.members().iter().find(|member| member.name == name).map(|member| &member.node)
    }

    /// Whether records have left from it, or from an object inside it.
    pub fn is_spent(&self) -> bool {
        matches!(self.value, Value::Spent)
            || self.members().iter().any(|member| member.node.is_spent())
    }

    /// Whether it is an empty string or list, or a name for nothing.
    pub fn is_nothing(&self) -> bool {
        match &self.value {
            Value::List(items) => items.is_empty(),
            _ => self.text().is_some_and(|text| matches!(text, "" | "null" | "None")),
        }
    }

    /// Whether it was meant as a whole puzzle, rather than a row, a cell or something else.
    pub fn is_like_puzzle(&self) -> bool {
        let is_cell = |node: &Node| node.text().is_some_and(|text| text.len() < 5);
        let is_row = |node: &&Node| match node.text() {
            Some(text) => {
                text.len() >= 4 && text.chars().all(|c| cell::is_cell(c) || " ,|".contains(c))
            }
            None => {
                node.items().len() >= 4 && node.items().iter().all(|item| item.items().is_empty())
            }
        };
        let items = self.items();
        match self.text() {
            Some(text) => text::holds_puzzle(text),
            None if items.len() > 25 && items.iter().all(is_cell) => true,
            None => items.len() >= 4 && items.iter().filter(is_row).count() * 2 > items.len(),
        }
    }

    pub fn puzzle(&self, options: &Options) -> Parsed {
        let items = self.items();
        if let Some(signs) = self.signs().filter(|it| it.len() != 81 || options.has_odd_symbols()) {
            return sized::puzzle(&signs, options).map(|(puzzle, _)| puzzle);
        }
        let is_flat = items.iter().all(|item| item.items().is_empty())
            && (items.len() > 25 || items.iter().all(|item| item.token().entry.is_single()));
        let tokens = match &self.value {
            Value::Word(text) | Value::Text(text) => {
                return text::field(text, self.place.line, self.place.column, options);
            }
            Value::List(_) if is_flat && items.len() == 81 => {
                items.iter().map(Node::token).collect()
            }
            Value::List(_) if is_flat => {
                return Err(self.place.error(refusal::cell_count(items.len())));
            }
            Value::List(_) => self.rows()?,
            _ => {
                return Err(self
                    .place
                    .error("expected a string or list of cells, found an object"));
            }
        };
        cell::assemble(&tokens.iter().collect::<Vec<_>>(), false)
    }

    /// The cells, if this is a whole grid of some size: a flat list, or as many rows as columns.
    fn signs(&self) -> Option<Vec<sized::Sign>> {
        let sign = |text: &str, Place { line, column }| sized::Sign::new(text, line, column);
        let cell = |node: &Node| Some(sign(node.text()?, node.place));
        let row = |node: &Node| match node.text() {
            Some(text) => {
                Some(text.split_inclusive(|_| true).map(|it| sign(it, node.place)).collect())
            }
            None => node.items().iter().map(cell).collect::<Option<Vec<_>>>(),
        };
        let items = self.items();
        let rows = items.iter().map(|item| row(item).filter(|row| row.len() == items.len()));
        let flat =
            || items.iter().map(cell).collect::<Option<Vec<_>>>().filter(|it| it.len() >= 16);
        let signs = rows.collect::<Option<Vec<_>>>().map(|rows| rows.concat()).or_else(flat)?;
        sized::is_whole(signs.len()).then_some(signs)
    }

    fn rows(&self) -> Result<Vec<Token>, ParseError> {
        let rows: Vec<_> = self.items().iter().map(Node::row).collect();
        let order = rows.len();
        let odd = rows.iter().position(|row| row.len() != order);
        if let Some(at) =
            odd.filter(|_| rows.iter().filter(|row| row.len() == order).count() * 2 > order)
        {
            let message =
                format!("expected {order} cells in row {}, found {}", at + 1, rows[at].len());
            return Err(self.items()[at].place.error(message));
        }
        if order != 9 {
            return Err(self.place.error(format!("expected 9 rows, found {order}")));
        }
        match rows.iter().position(|row| row.len() != 9) {
            None => Ok(rows.concat()),
            Some(at) => {
                let message =
                    format!("expected 9 cells in row {}, found {}", at + 1, rows[at].len());
                Err(self.items()[at].place.error(message))
            }
        }
    }

    fn row(&self) -> Vec<Token> {
        let Some(text) = self.text() else { return self.items().iter().map(Node::token).collect() };
        // Spaces are blanks where there is no room for them to be separators.
        let is_tight = text.chars().count() == 9 && !text.contains(['.', '0']);
        let cells = (self.place.column..).zip(text.chars().map(cell::plain));
        let token = |(column, c)| match c {
            ' ' if is_tight => Some(Token::of_char('.', self.place.line, column)),
            ' ' | ',' | '|' => None,
            _ => Some(Token::of_char(c, self.place.line, column)),
        };
        cells.filter_map(token).collect()
    }

    fn token(&self) -> Token {
        let text = match &self.value {
            Value::Word(text) | Value::Text(text) => text.chars().map(cell::plain).collect(),
            Value::List(_) | Value::Spent => "[...]".into(),
            // An ipuz cell may be an object. A style there could stand for a rule.
            Value::Object(members) => match &members[..] {
                [Member { name, node, .. }] if name == "cell" || name == "value" => {
                    return node.token();
                }
                _ => String::from("{...}"),
            },
        };
        Token::of_word(text.trim(), self.place.line, self.place.column)
    }

    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Word(word) => match word.as_str() {
                "None" => serde_json::Value::Null,
                "True" | "False" => (word == "True").into(),
                _ => serde_json::from_str(word).unwrap_or_else(|_| word.as_str().into()),
            },
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(Node::to_json).collect(),
            Value::Object(members) => {
                members.iter().map(|m| (m.name.clone(), m.node.to_json())).collect()
            }
            Value::Spent => serde_json::Value::Null,
        }
    }
}
