//! Why a call is refused. JavaScript catches it as JSON, and throws a `SudokuError`.

use std::fmt::Display;

use ninefold::explain::GameError;
use ninefold::format::ParseError;
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

pub struct Failure(pub Value);

impl Failure {
    fn new(code: &str, message: impl Display) -> Self {
        Self(json!({ "code": code, "message": message.to_string() }))
    }

    pub fn bad_option(message: impl Display) -> Self {
        Self::new("bad option", message)
    }

    pub fn impossible(message: impl Display) -> Self {
        Self::new("impossible", message)
    }

    /// Says which of several inputs is at fault.
    pub fn within(mut self, place: impl Display) -> Self {
        let message = self.0["message"].as_str().unwrap_or_default();
        self.0["message"] = format!("{place}, {message}").into();
        self
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        let mut failure = Self::new("unreadable", &error);
        failure.0["line"] = error.line().into();
        failure.0["column"] = error.column().into();
        failure
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Unreadable(error) => error.into(),
            other => Self::new("unreadable", other),
        }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.to_string().into()
    }
}
