//! JavaScript's syntax for the request layer, which the npm package's two modules share.
//!
//! Options arrive as the JSON of one object, with names in camel case. A refusal leaves as JSON,
//! which `js/boundary.ts` throws as a `SudokuError`.

use ninefold::Budget;
use ninefold_api::options::{Options, Shape, Spec, Value, expected};
use ninefold_api::{Cause, Failure};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// A failure on its way to JavaScript.
pub struct Thrown(Failure);

impl<T: Into<Failure>> From<T> for Thrown {
    fn from(failure: T) -> Self {
        Self(failure.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(failure): Thrown) -> Self {
        thrown(&failure, &failure.to_string())
    }
}

/// The JSON of a `SudokuError` that has the cause of `failure`, and this message.
pub fn thrown(failure: &Failure, message: &str) -> JsValue {
    let code = match failure.cause {
        Cause::WrongType | Cause::BadOption => "bad option",
        Cause::Unreadable(_) => "unreadable",
        Cause::Impossible => "impossible",
    };
    let mut error = json!({ "code": code, "message": message });
    if let Cause::Unreadable(Some((line, column))) = failure.cause {
        error["line"] = line.into();
        error["column"] = column.into();
    }
    error.to_string().into()
}

/// Reads a call's options. An unknown name is refused, so that a misspelt one cannot pass unnoticed.
pub fn read_options<O: Options>(json: &str) -> Result<O, Failure> {
    let mut options = O::default();
    set_each(json, &O::specs(), &mut |name, value| options.set(name, value))?;
    Ok(options)
}

type Setter<'a> = &'a mut dyn FnMut(&str, &Value) -> Result<bool, Failure>;

/// This is not generic, so that the download has one copy of it.
fn set_each(json: &str, specs: &[Spec], set: Setter<'_>) -> Result<(), Failure> {
    let Ok(Value::Object(given)) = serde_json::from_str(json) else {
        return Err(Failure::bad_option(format_args!(
            "expected an object of options, found {json}"
        )));
    };
    let names: Vec<String> = specs.iter().map(Spec::camel_case).collect();
    for (name, value) in &given {
        let Some(at) = names.iter().position(|known| known == name) else {
            return Err(Failure::bad_option(format_args!(
                "there is no option {name:?}; expected one of {}",
                names.join(", ")
            )));
        };
        set(specs[at].name, value).map_err(|failure| failure.of_option(name))?;
    }
    Ok(())
}

/// The option `timeoutMs`: the time allowed for the whole call.
#[derive(Default)]
pub struct Timeout(pub Budget);

impl Options for Timeout {
    fn specs() -> Vec<Spec> {
        vec![Spec { name: "timeout_ms", help: String::new(), shape: Shape::Decimal }]
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<bool, Failure> {
        if name == "timeout_ms" && !value.is_null() {
            let allowed = value.as_f64().filter(|&allowed| allowed >= 0.0);
            let allowed = allowed.ok_or_else(|| expected(Cause::BadOption, "0 or more", value))?;
            let deadline = milliseconds() + allowed;
            self.0 = Budget::new().stop_when(move || milliseconds() >= deadline);
        }
        Ok(name == "timeout_ms")
    }
}
