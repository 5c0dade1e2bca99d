//! JavaScript's syntax for the request layer, which the npm package's engine and printer share.
//!
//! Options arrive as the JSON of one object, with names in camel case. A refusal leaves as JSON,
//! which `js/boundary.ts` throws as a `SudokuError`.

use ninefold::Budget;
use ninefold_api::calls::Limits;
use ninefold_api::options::{Options, Shape, Spec, Value, expected};
use ninefold_api::{Cause, Failure};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// JSON, or a refusal.
pub type Reply = Result<String, Thrown>;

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
        Cause::Impossible | Cause::Unsupported | Cause::GaveUp => "impossible",
    };
    let mut error = json!({ "code": code, "message": message });
    if let Cause::Unreadable(Some((line, column))) = failure.cause {
        error["line"] = line.into();
        error["column"] = column.into();
    }
    error.to_string().into()
}

/// The option `timeoutMs`: the time allowed for the whole call.
#[derive(Default)]
pub struct Timeout(pub Budget);

impl Limits for Timeout {
    fn budget(&self) -> Budget {
        self.0.clone()
    }
}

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
