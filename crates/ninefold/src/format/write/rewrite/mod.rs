//! Writes an input back byte for byte, but for the changes that are asked for.

mod cells;
mod edit;
mod fields;
mod omission;
mod splice;
mod value;

pub use edit::Edit;

use self::fields::Addition;
use self::omission::Remains;
use self::splice::Splices;
use crate::Puzzle;
use crate::format::Record;
use crate::format::encoding::Encoding;
use crate::format::record::excerpt::{self, Excerpt, Form, Opening};

/// Gives back the text that records were read from, with fields added, records left out, or other
/// givens. All else stays: names, order, quotes, comments, line ends and encoding.
///
/// It must get every record of a reader that [keeps its text](crate::format::Reader::keep_text), in
/// order. Those of a further input may follow if that has the same form and header.
///
/// ```
/// use ninefold::format::{Edit, Reader, Rewriter, Value};
///
/// let text = "Name;Quiz\r\n\"Ng, A.\";1......2.3.....4\r\n";
/// let mut rewriter = Rewriter::new(["clues"]);
/// let mut out = Vec::new();
/// for record in Reader::new(text.as_bytes()).keep_text() {
///     let record = record?;
///     let clues = record.puzzle().ok_or("no puzzle")?.clue_count() as u64;
///     rewriter.write(&mut out, &record, &Edit::keep().values(&[Value::Integer(clues)]))?;
/// }
/// assert_eq!(out, b"Name;Quiz;clues\r\n\"Ng, A.\";1......2.3.....4;4\r\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rewriter {
    columns: Vec<String>,
    /// The names that the columns have in the output.
    names: Vec<String>,
    /// That of the first input.
    opening: Option<Opening>,
    /// The form of the latest record, unless more must not be appended to its input.
    open_form: Option<Form>,
    ends_line: bool,
    remains: Remains,
}

/// The record's text has no place for the change. Nothing was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CannotRewrite(&'static str);

impl Rewriter {
    /// A rewriter that adds these columns. Where the input has a field of the same name, such as
    /// `status`, the new one is `ninefold_status`, or else `ninefold_status_2` and so on.
    pub fn new(columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let columns: Vec<String> = columns.into_iter().map(Into::into).collect();
        Self {
            names: columns.clone(),
            columns,
            opening: None,
            open_form: None,
            ends_line: true,
            remains: Remains::Nothing,
        }
    }

    /// Appends the text of `record`, and what stood before it, with `edit` made.
    pub fn write(
        &mut self,
        out: &mut Vec<u8>,
        record: &Record,
        edit: &Edit,
    ) -> Result<(), CannotRewrite> {
        let excerpt = record.excerpt().ok_or(CannotRewrite("the record's text was not kept"))?;
        if excerpt.form == Form::Sheet {
            return Err(CannotRewrite("a workbook is read but never written"));
        }
        if excerpt.is_cut_short {
            return Err(CannotRewrite("the input could not be read to its end"));
        }
        let is_utf16 = excerpt.opening.or(self.opening).is_some_and(|it| it.utf16.is_some());
        if is_utf16 && String::from_utf8_lossy(&excerpt.bytes).contains(char::REPLACEMENT_CHARACTER)
        {
            return Err(CannotRewrite("its UTF-16 has a damaged character"));
        }
        let is_further_input = excerpt.opening.is_some() && self.opening.is_some();
        let start = if is_further_input {
            self.join(excerpt)?
        } else {
            self.remains.length(excerpt.before())
        };
        let mut splices = Splices::default();
        overwrite_givens(record, excerpt, edit, &mut splices)?;
        self.add_fields(record, excerpt, edit, &mut splices)?;
        self.remains = Remains::Nothing;
        if edit.leaves_out {
            self.remains = leave_out(excerpt, start, &mut splices)?;
            let end = excerpt.own.end;
            splices.delete(end..end + self.remains.length(excerpt.after()));
        }

        let written = out.len();
        if is_further_input && !self.ends_line {
            out.push(b'\n');
        }
        splices.apply(out, &excerpt.bytes, start);
        self.ends_line =
            out[written..].last().map_or(self.ends_line, |last| b"\r\n".contains(last));
        let is_in_brackets =
            matches!(excerpt.form, Form::Object { .. }) && !is_blank(excerpt.after());
        self.open_form = (!is_in_brackets).then(|| excerpt.form.clone());
        self.encode(out, written, excerpt);
        Ok(())
    }

    /// Where to start in the first excerpt of a further input, which is past what would be repeated.
    fn join(&self, excerpt: &Excerpt) -> Result<usize, CannotRewrite> {
        let mark = excerpt::mark_length(excerpt.before());
        match (&self.open_form, &excerpt.form) {
            (Some(Form::Line | Form::Block), Form::Line | Form::Block) => Ok(mark),
            (Some(Form::Object { .. }), Form::Object { .. })
                if is_blank(&excerpt.before()[mark..]) =>
            {
                Ok(mark)
            }
            (Some(Form::Row { header: old, .. }), Form::Row { header, .. })
                if (old.delimiter, &old.names) == (header.delimiter, &header.names) =>
            {
                Ok(excerpt.own.start)
            }
            _ => Err(CannotRewrite(
                "it cannot be appended to the input before it, whose form or header differs",
            )),
        }
    }

    fn add_fields(
        &mut self,
        record: &Record,
        excerpt: &Excerpt,
        edit: &Edit,
        splices: &mut Splices,
    ) -> Result<(), CannotRewrite> {
        if self.columns.is_empty() {
            return Ok(());
        }
        match &excerpt.form {
            Form::Row { header, header_start: Some(_), .. } => self.avoid(&header.names, false),
            Form::Object { names, is_ipuz, .. } => self.avoid(names, *is_ipuz),
            _ => {}
        }
        let addition = Addition { excerpt, names: &self.names, values: &edit.values };
        if let Form::Row { header, header_start: Some(start), .. } = &excerpt.form {
            addition.to_header(header, *start, splices);
        }
        match excerpt.form {
            _ if edit.leaves_out => {}
            Form::Row { ref header, fields, .. } if fields <= header.names.len() => {
                addition.to_row(header, fields, splices);
            }
            Form::Object { members_end, is_ipuz, .. } => {
                addition.to_object(members_end, is_ipuz, splices)
            }
            // Text after a status would make it a title.
            _ if record.puzzle().is_none() => {}
            Form::Line => addition.to_line(splices),
            Form::Block => addition.to_block(splices),
            Form::Row { .. } => {
                return Err(CannotRewrite(
                    "the row has more fields than its header, so new ones would not line up",
                ));
            }
            Form::Value | Form::Fixed | Form::Sheet => {
                return Err(CannotRewrite("this form of puzzle has no place for further fields"));
            }
        }
        Ok(())
    }

    /// Renames the columns whose names are `taken`. Spreadsheets and databases ignore case.
    fn avoid(&mut self, taken: &[String], is_ipuz: bool) {
        let is_free = |name: &String| !taken.iter().any(|other| other.eq_ignore_ascii_case(name));
        for (column, name) in self.columns.iter().zip(&mut self.names) {
            // ipuz defines `solution`, and wants a colon in every name that it does not define.
            let may_stay = !is_ipuz || column == "solution" || name.contains(':');
            if may_stay && is_free(name) {
                continue;
            }
            let ours = format!("ninefold{}{column}", if is_ipuz { ':' } else { '_' });
            let numbered = (2..).map(|number| format!("{ours}_{number}"));
            *name = [ours.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        }
    }

    /// Turns what has been appended to `out` since `start` into the first input's encoding.
    fn encode(&mut self, out: &mut Vec<u8>, start: usize, excerpt: &Excerpt) {
        let is_first = self.opening.is_none();
        self.opening = self.opening.or(excerpt.opening);
        let Some(Opening { utf16: Some(encoding), has_byte_order_mark }) = self.opening else {
            return;
        };
        let bytes = out.split_off(start);
        let mark = (is_first && has_byte_order_mark).then_some(0xFEFF);
        for unit in mark.into_iter().chain(String::from_utf8_lossy(&bytes).encode_utf16()) {
            out.extend(if encoding == Encoding::Utf16Be {
                unit.to_be_bytes()
            } else {
                unit.to_le_bytes()
            });
        }
    }
}

fn is_blank(bytes: &[u8]) -> bool {
    excerpt::lines(bytes).all(|line| line.trim_ascii().is_empty())
}

fn leave_out(
    excerpt: &Excerpt,
    start: usize,
    splices: &mut Splices,
) -> Result<Remains, CannotRewrite> {
    match excerpt.form {
        Form::Line | Form::Row { .. } => {
            splices.delete(excerpt.own.clone());
            Ok(Remains::Nothing)
        }
        Form::Block => Ok(omission::of_block(excerpt, splices)),
        Form::Object { .. } | Form::Value => Ok(omission::of_value(excerpt, start, splices)),
        Form::Fixed | Form::Sheet => {
            Err(CannotRewrite("this form of puzzle cannot be taken out of its file"))
        }
    }
}

fn overwrite_givens(
    record: &Record,
    excerpt: &Excerpt,
    edit: &Edit,
    splices: &mut Splices,
) -> Result<(), CannotRewrite> {
    let stated = record.solution().and_then(Result::ok);
    for (old, new) in [(record.puzzle(), &edit.puzzle), (stated, &edit.solution)] {
        let Some((old, new)) = old.zip(new.as_ref()).filter(|(old, new)| old != new) else {
            continue;
        };
        if record.progress().is_some() {
            return Err(CannotRewrite("its entries and marks would not fit another puzzle"));
        }
        let is_plain = |puzzle: &Puzzle| !puzzle.has_marks() && puzzle.geometry() == old.geometry();
        if !(is_plain(old)
            && is_plain(new)
            && cells::overwrite(excerpt, old.givens(), new.givens(), splices))
        {
            return Err(CannotRewrite("another puzzle cannot be written in this one's place"));
        }
    }
    Ok(())
}
