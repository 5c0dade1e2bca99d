//! Printing, with the font and the PDF inside the JSON.

use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold::format::Reader;
use ninefold_print::{Fault, PrintError, Section, Warning};
use serde_json::json;

use super::{Limits, Reply, request};
use crate::options::options;
use crate::print::{PrintOptions, Target, item_of};
use crate::{Cause, Failure};

options! {
    /// A font that is given as text.
    pub struct FontOptions {
        /// A TrueType or OpenType file, in base64.
        font: String,
    }
}

/// Sheets or a book of a file's puzzles.
pub fn print(input: &[u8], options: &str, limits: impl Limits) -> Reply {
    let ((own, FontOptions { font }), kind, limits) =
        request::<(PrintOptions, FontOptions), _>(options, limits)?;
    let mut printer = own.printer(Target::Pdf)?.budget(limits.budget()).threads(limits.threads());
    if let Some(font) = font {
        let refuse = |why| Failure::bad_option(format_args!("font: expected base64 ({why})"));
        printer = printer.font(BASE64_STANDARD.decode(font).map_err(refuse)?);
    }
    let records = Reader::new(input).kind(kind).map_while(Result::ok);
    let section = Section::new(records.map(item_of).collect::<Result<Vec<_>, _>>()?);
    let printed = printer.document(&[section]).map_err(failure)?;
    let pdf = BASE64_STANDARD.encode(printed.output.pdf);
    Ok(json!({ "pdf": pdf, "warnings": Warning::summarize(&printed.warnings) }).to_string())
}

/// If only time was lacking, the same call may work later.
fn failure(error: PrintError) -> Failure {
    let lacked_time = matches!(&error, PrintError::Refused(refusals)
        if refusals.iter().all(|it| it.fault == Fault::GaveUp));
    Failure::new(if lacked_time { Cause::GaveUp } else { Cause::Impossible }, error)
}
