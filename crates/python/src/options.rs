//! Python's syntax for the request layer: a dictionary of keyword arguments.

use ninefold_api::options::{Options, Shape, Value};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyList, PyString, PyTuple};

use crate::errors::raise;

/// Keyword arguments, by name.
pub type Keywords<'a, 'py> = &'a Bound<'py, PyDict>;

/// Reads keyword arguments as options. `None` stands for an option's default.
pub fn read<O: Options>(keywords: Keywords<'_, '_>) -> PyResult<O> {
    let mut options = O::default();
    if keywords.is_empty() {
        return Ok(options);
    }
    let specs = O::specs();
    for (name, value) in keywords {
        let name: &str = name.extract()?;
        let Some(spec) = specs.iter().find(|spec| spec.name == name) else {
            return Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'")));
        };
        let value = json(name, &spec.shape, &value)?;
        options.set(name, &value).map_err(|failure| raise(failure.of_option(name)))?;
    }
    Ok(options)
}

/// The JSON that means to the request layer what `value` means in Python.
fn json(name: &str, shape: &Shape, value: &Bound<'_, PyAny>) -> PyResult<Value> {
    if *shape == Shape::Switch && !value.is_none() {
        return Ok(value.is_truthy()?.into());
    }
    let is_pair = value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>();
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    // The order of a set's items is arbitrary, which only a list of choices can bear.
    let may_be_any_iterable = matches!(shape, Shape::List(_)) && !is_text;
    match value.try_iter() {
        Ok(items) if is_pair || may_be_any_iterable => {
            items.map(|item| scalar(name, &item?)).collect()
        }
        _ => scalar(name, value),
    }
}

fn scalar(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Value> {
    if value.is_none() {
        return Ok(Value::Null);
    }
    if let Ok(switch) = value.cast::<PyBool>() {
        return Ok(switch.is_true().into());
    }
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_str()?.into());
    }
    if let Ok(whole) = value.extract::<i64>() {
        return Ok(whole.into());
    }
    if let Ok(whole) = value.extract::<u64>() {
        return Ok(whole.into());
    }
    let number = value.py().import("numbers")?.getattr("Number")?;
    if !value.is_instance(&number)? {
        let found = value.repr()?;
        return Err(PyTypeError::new_err(format!("{name}: expected plain data, found {found}")));
    }
    // As text, NumPy's `float32(7.2)` is 7.2, and not the nearest number that it can hold.
    let text = value.str()?.to_string();
    let decimal = text.parse::<f64>().or_else(|_| value.extract())?;
    let fits_json = decimal.is_finite() && !value.hasattr("__index__")?;
    Ok(if fits_json { decimal.into() } else { text.into() })
}
