//! The tables of a TOML file, whose faults are named with their lines.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::options::{OptionValue, Options, Value};
use crate::{Cause, Failure};

/// A line of a file.
#[derive(Clone, Debug)]
pub struct Place(String);

impl Place {
    pub fn fault(&self, message: impl Display) -> Failure {
        Failure::bad_option(format_args!("{}: {message}", self.0))
    }

    /// The same failure, said to be here.
    pub fn blame(&self, failure: Failure) -> Failure {
        let cause =
            if failure.cause == Cause::Impossible { failure.cause } else { Cause::BadOption };
        Failure { cause, ..self.fault(failure) }
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub text: &'a str,
}

impl<'a> Source<'a> {
    fn line(self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn place(self, offset: usize) -> Place {
        Place(format!("{}, line {}", self.path.display(), self.line(offset)))
    }

    pub fn parse(self) -> Result<DeTable<'a>, Failure> {
        DeTable::parse(self.text).map(Spanned::into_inner).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = self.text.lines().nth(self.line(offset) - 1).unwrap_or_default();
            self.place(offset)
                .fault(syntax_advice(line, error.message()).unwrap_or(error.message()))
        })
    }
}

const BACKSLASH_ADVICE: &str = "between double quotes, \\ starts an escape; write a path with /";

/// Plainer words for the parser's `message` about `line`, if it has a common slip.
fn syntax_advice(line: &str, message: &str) -> Option<&'static str> {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim_start_matches([' ', '[']));
    if value.starts_with(['“', '”', '„', '‘', '’', '«']) {
        Some("a string goes between straight quotes (\"), and these are curly")
    } else if line.contains('\\') && (message.contains("escape") || message.contains("unicode")) {
        Some(BACKSLASH_ADVICE)
    } else if line.split('"').next().is_some_and(|start| start.contains('\u{A0}')) {
        Some("this line has a no-break space (U+00A0); type a plain one")
    } else if line.trim() == "[section]" {
        Some("each section starts with [[section]], in double brackets")
    } else {
        None
    }
}

/// A key with its value, or with one item of its list.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: Source<'a>,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    /// A key may be spelled as a flag is, or as in Python.
    fn is_called(self, name: &str) -> bool {
        self.key.replace('_', "-") == name.replace('_', "-")
    }

    pub fn place(self) -> Place {
        self.source.place(self.value.span().start)
    }

    pub fn fault(self, message: impl Display) -> Failure {
        self.place().fault(format_args!("{}: {message}", self.key))
    }

    pub fn read<T: OptionValue>(self) -> Result<T, Failure> {
        T::read(&json(self.value.get_ref())).map_err(|failure| self.fault(failure))
    }

    /// The items of a list, or else the one value.
    pub fn items(self) -> Vec<Self> {
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            _ => vec![self],
        }
    }

    pub fn table(self) -> Result<Table<'a>, Failure> {
        match self.value.get_ref() {
            DeValue::Table(table) => Ok(Table::new(self.source, table)),
            other => Err(self.fault(format_args!("expected a table, found {}", json(other)))),
        }
    }

    /// The path that the value names, from the plan's folder. Either slash parts its folders, so that
    /// a plan from Windows works anywhere.
    pub fn path(self) -> Result<PathBuf, Failure> {
        let name: String = self.read()?;
        if name.contains(char::is_control) {
            return Err(self.fault(BACKSLASH_ADVICE));
        }
        Ok(self.source.path.with_file_name("").join(name.replace('\\', "/")))
    }

    pub fn file(self) -> Result<(PathBuf, Vec<u8>), Failure> {
        let path = self.path()?;
        match fs::read(&path) {
            Ok(bytes) => Ok((path, bytes)),
            Err(cause) => Err(self.fault(format_args!("cannot read {}: {cause}", path.display()))),
        }
    }
}

fn json(value: &DeValue<'_>) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(switch) => (*switch).into(),
        DeValue::Integer(number) => match u64::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => number.into(),
            Err(_) => number.as_str().parse().unwrap_or(Value::Null),
        },
        DeValue::Float(number) => number.as_str().parse::<f64>().ok().into(),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| json(item.get_ref())).collect(),
        DeValue::Table(_) => Value::Object(serde_json::Map::new()),
    }
}

/// Keys that are taken one by one. Any that is left over is a fault.
pub struct Table<'a> {
    left: Vec<Field<'a>>,
    /// The keys that were asked for.
    known: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn new(source: Source<'a>, table: &'a DeTable<'a>) -> Self {
        let fields = table.iter().map(|(key, value)| Field { source, key: key.get_ref(), value });
        let mut left = Vec::from_iter(fields);
        left.sort_by_key(|field| field.value.span().start);
        Self { left, known: Vec::new() }
    }

    pub fn take(&mut self, name: &str) -> Option<Field<'a>> {
        let name = name.replace('_', "-");
        let at = self.left.iter().position(|field| field.is_called(&name));
        if !self.known.contains(&name) {
            self.known.push(name);
        }
        Some(self.left.remove(at?))
    }

    /// The field of this name, if it is left over although the table has no such key.
    pub fn stray(&self, name: &str) -> Option<Field<'a>> {
        let field = *self.left.iter().find(|field| field.is_called(name))?;
        self.known.iter().all(|known| !field.is_called(known)).then_some(field)
    }

    pub fn options<O: Options>(&mut self) -> Result<O, Failure> {
        let mut options = O::default();
        for spec in O::specs() {
            if let Some(field) = self.take(spec.name) {
                match json(field.value.get_ref()) {
                    // To an option, null would mean its default.
                    Value::Null => return Err(field.fault("expected a finite number")),
                    value => options.set(spec.name, &value).map_err(|why| field.fault(why))?,
                };
            }
        }
        Ok(options)
    }

    /// Fails if a key was not taken.
    pub fn finish(self) -> Result<(), Failure> {
        let Some(field) = self.left.first() else { return Ok(()) };
        let key = field.key;
        if self.known.iter().any(|known| field.is_called(known)) {
            return Err(field.place().fault(format_args!("{key:?} is given twice")));
        }
        let advice = match self.meant_by(&key.to_lowercase().replace('_', "-")) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("expected one of {}", self.known.join(", ")),
        };
        Err(field.place().fault(format_args!("there is no key {key:?} here; {advice}")))
    }

    /// What to write for an unknown key that is misspelt, or is the name of a flag.
    fn meant_by(&self, key: &str) -> Option<String> {
        let is_known = |key: &str| self.known.iter().any(|known| known == key);
        if let Some(switch) = key.strip_prefix("no-").filter(|switch| is_known(switch)) {
            return Some(format!("{switch} = false"));
        }
        if key == "symbols" && is_known("alphabet") {
            return Some("alphabet".into());
        }
        let slips = |known: &&String| strsim::osa_distance(key, known);
        let nearest = self.known.iter().min_by_key(slips)?;
        (slips(&nearest) <= key.len() / 4).then(|| nearest.clone())
    }
}
