//! Every operation, by name, with JSON for options and replies.

use std::ffi::{CString, c_char, c_void};

use ninefold_api::{Cause, Failure, calls, operations};

use crate::generating::fresh_seed;
use crate::limits::{NinefoldLimits, Running};
use crate::pointers::{self, Array};
use crate::status::{Fault, NINEFOLD_INTERNAL_ERROR, NinefoldStatus, guard};

/// Does any operation, such as "hint", on any kind of puzzle. `input` is `length` bytes: a puzzle in any
/// format, a saved game, or a whole file. `options` is the JSON of an object.
///
/// With `NINEFOLD_OK`, `*reply` is JSON, which the caller frees with `ninefold_free`. Its `status` says
/// whether the puzzle had an answer. With any other status, `*reply` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_call(
    operation: *const c_char,
    input: *const c_void,
    length: usize,
    options: *const c_char,
    reply: *mut *mut c_char,
    limits: *const NinefoldLimits,
) -> NinefoldStatus {
    guard(|| {
        // SAFETY: the header's rules for pointers.
        let reply = unsafe { Array::new("reply", reply, 1) }?;
        reply.write(0, &[std::ptr::null_mut()]);
        // SAFETY: likewise.
        let (operation, input, options, limits) = unsafe {
            let operation = pointers::text("operation", operation)?;
            let input = Array::new("input", input.cast::<u8>(), length)?;
            (operation, input, pointers::options(options)?, Running::start(limits))
        };
        let json = input.read(|input| call(operation, input, options, limits))?;
        let json = CString::new(json).map_err(|why| Fault::new(NINEFOLD_INTERNAL_ERROR, why))?;
        reply.write(0, &[json.into_raw()]);
        Ok(())
    })
}

/// Frees a reply of `ninefold_call`, which must be unchanged. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_free(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: it came from `CString::into_raw`.
        drop(unsafe { CString::from_raw(reply) });
    }
}

fn call(operation: &str, input: &[u8], options: &str, limits: Running) -> Result<String, Fault> {
    let text = || {
        str::from_utf8(input).map_err(|why| {
            let message = format!("input is not UTF-8: {why}; \"read\" takes files of any kind");
            Failure::new(Cause::Unreadable(None), message)
        })
    };
    Ok(match operation {
        "read" => calls::read(input, options),
        "solve" => calls::solve(text()?, options, limits),
        "count" => calls::count(text()?, options, limits),
        "check" => calls::check(text()?, options, limits),
        "candidates" => calls::candidates(text()?, options, limits),
        "minimize" => calls::minimize(text()?, options, limits),
        "rate" => calls::rate(text()?, options, limits),
        "hint" => calls::hint(text()?, options, limits),
        "explain" => calls::explain(text()?, options, limits),
        "generate" => calls::generate(options, fresh_seed()?, limits),
        "grids" => calls::grids(options, fresh_seed()?, limits),
        "canon" => calls::canon(text()?, options, limits),
        "dedupe" => calls::dedupe(input, options, limits),
        "shuffle" => calls::shuffle(text()?, options, fresh_seed()?),
        #[cfg(feature = "pdf")]
        "print" => calls::print(input, options, limits),
        #[cfg(feature = "vision")]
        "scan" => calls::scan(input, options),
        _ => {
            let names = Vec::from_iter(operations().iter().map(|it| it.name)).join(", ");
            let message = format!("there is no operation {operation:?}; expected one of {names}");
            Err(Failure::bad_option(message))
        }
    }?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(feature = "pdf")]
    fn a_font_comes_in_base64() {
        use base64::prelude::{BASE64_STANDARD, Engine};

        let with = |font: &str| {
            let options = format!(r#"{{"font": "{font}"}}"#);
            call("print", b"1..4.4....4.4.21", &options, Running::default())
                .map_err(|it| it.message)
        };
        let bold = BASE64_STANDARD.encode(include_bytes!("../../print/fonts/Inter-SemiBold.ttf"));
        let reply = with(&bold).unwrap();
        let pdf = reply.split('"').skip_while(|&part| part != "pdf").nth(2).unwrap();
        let pdf = BASE64_STANDARD.decode(pdf).unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(pdf.contains("Inter-SemiBold") && !pdf.contains("Inter-Regular"));
        assert!(with("font.ttf").unwrap_err().contains("font: expected base64"));
        assert!(with(&BASE64_STANDARD.encode("text")).unwrap_err().contains("cannot use the font"));
    }

    #[test]
    fn every_option_of_every_operation_is_known() {
        for operation in operations() {
            let refusal =
                |options: &str| match call(operation.name, b"", options, Running::default()) {
                    Ok(reply) => panic!("{} answered {reply}", operation.name),
                    Err(fault) => fault.message,
                };
            let known = refusal(r#"{"?": 1}"#);
            let (_, known) = known.split_once("no option \"?\"; expected ").expect(&known);
            let known = known.trim_start_matches("one of ");
            for option in &operation.options {
                let name = option.camel_case();
                assert!(known.split(", ").any(|it| it == name), "{} lacks {name}", operation.name);
            }
        }
    }
}
