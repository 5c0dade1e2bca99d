//! Reads a call's options, and names the one that is wrong.

use std::fmt::Display;
use std::str::FromStr;

use ninefold::Budget;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::failure::Failure;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// A value, or what was expected in its place.
pub type Reading<T> = Result<T, String>;

pub struct Options(Map<String, Value>);

impl Options {
    /// Refuses a name that is not `known`, so that a misspelt option cannot pass unnoticed.
    pub fn new(json: &str, known: &[&str]) -> Result<Self, Failure> {
        let Ok(Value::Object(given)) = serde_json::from_str(json) else {
            return Err(Failure::bad_option(format!(
                "expected an object of options, found {json}"
            )));
        };
        match given.keys().find(|name| !known.contains(&name.as_str())) {
            None => Ok(Self(given)),
            Some(name) => Err(Failure::bad_option(format!(
                "there is no option {name:?}; expected one of {}",
                known.join(", ")
            ))),
        }
    }

    pub fn get<T>(
        &self,
        name: &str,
        read: impl Fn(&Value) -> Reading<T>,
    ) -> Result<Option<T>, Failure> {
        let read = self.0.get(name).map(read).transpose();
        read.map_err(|reason| Failure::bad_option(format!("{name}: {reason}")))
    }

    /// Passes the option to a builder's method, if it was given.
    pub fn apply<B, T>(
        &self,
        builder: B,
        name: &str,
        read: impl Fn(&Value) -> Reading<T>,
        set: impl FnOnce(B, T) -> B,
    ) -> Result<B, Failure> {
        Ok(match self.get(name, read)? {
            Some(value) => set(builder, value),
            None => builder,
        })
    }

    /// The time allowed for the whole call, from now.
    pub fn budget(&self) -> Result<Budget, Failure> {
        let duration = |value: &Value| {
            value.as_f64().filter(|&it| it >= 0.0).ok_or_else(|| expected("0 or more", value))
        };
        self.apply(Budget::new(), "timeoutMs", duration, |budget, allowed| {
            let deadline = milliseconds() + allowed;
            budget.stop_when(move || milliseconds() >= deadline)
        })
    }
}

pub fn expected(what: impl Display, found: &Value) -> String {
    format!("expected {what}, found {found}")
}

pub fn switch(value: &Value) -> Reading<bool> {
    value.as_bool().ok_or_else(|| expected("true or false", value))
}

/// A name, or anything else that the library reads from a string.
pub fn parsed<T: FromStr<Err: Display>>(value: &Value) -> Reading<T> {
    let text = value.as_str().ok_or_else(|| expected("a string", value))?;
    text.parse().map_err(|error: T::Err| error.to_string())
}

pub fn whole<T: TryFrom<u64>>(lowest: u64, highest: u64) -> impl Fn(&Value) -> Reading<T> {
    move |value| {
        let number = value.as_u64().filter(|number| (lowest..=highest).contains(number));
        let number = number.and_then(|number| number.try_into().ok());
        number.ok_or_else(|| expected(format!("a whole number from {lowest} to {highest}"), value))
    }
}
