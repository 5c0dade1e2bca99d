//! Python's syntax for the request layer: a dictionary of keyword arguments.

use ninefold_api::options::{Options, Shape, Value};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyInt, PyList, PySequence, PyString, PyTuple};

use crate::errors::raise;

/// Release 0.1.0 took any object for these. Other switches refuse one such as `"no"`, which is true.
const TRUTHY_SWITCHES: [&str; 6] =
    ["answers", "book", "invariant", "large_print", "marks", "minimal"];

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
        // Elsewhere in Python that means no limit, which a count always has.
        if name == "limit" && value.is_none() {
            return Err(PyTypeError::new_err("limit: expected a whole number, found None"));
        }
        let value = json(name, &spec.shape, &value)?;
        options.set(name, &value).map_err(|failure| raise(failure.of_option(name)))?;
    }
    Ok(options)
}

/// The JSON that means to the request layer what `value` means in Python.
fn json(name: &str, shape: &Shape, value: &Bound<'_, PyAny>) -> PyResult<Value> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    let is_pair = value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>();
    let each = |convert: &dyn Fn(&Bound<'_, PyAny>) -> PyResult<Value>| -> PyResult<Value> {
        value.try_iter()?.map(|item| convert(&item?)).collect()
    };
    match shape {
        _ if value.is_none() => Ok(Value::Null),
        Shape::Switch if TRUTHY_SWITCHES.contains(&name) => Ok(value.is_truthy()?.into()),
        // This takes NumPy's booleans too. The request layer refuses anything else.
        Shape::Switch => {
            value.extract::<bool>().map_or_else(|_| scalar(name, value), |it| Ok(it.into()))
        }
        Shape::Span(_) if is_pair => each(&end_of_range),
        Shape::Span(_) => end_of_range(value),
        Shape::List(_) if !is_text && value.try_iter().is_ok() => each(&|it| scalar(name, it)),
        Shape::Boxes if !is_text && value.cast::<PySequence>().is_ok() => {
            each(&|it| scalar(name, it))
        }
        _ => scalar(name, value),
    }
}

/// It is taken as text, so that NumPy's `float32(7.2)` is 7.2 and not the nearest that it can hold.
fn end_of_range(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(if value.is_none() { Value::Null } else { value.str()?.to_str()?.into() })
}

fn scalar(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Value> {
    if let Ok(switch) = value.cast::<PyBool>() {
        Ok(switch.is_true().into())
    } else if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let Ok(whole) = value.extract::<i64>() {
        Ok(whole.into())
    } else if let Ok(number) = value.extract::<f64>() {
        // JSON has no infinity, and no whole number that is this large and still exact.
        let needs_text = !number.is_finite() || value.is_instance_of::<PyInt>();
        match value.extract::<u64>() {
            Ok(whole) => Ok(whole.into()),
            Err(_) if needs_text => Ok(value.str()?.to_str()?.into()),
            Err(_) => Ok(number.into()),
        }
    } else {
        let found = value.repr()?;
        Err(PyTypeError::new_err(format!("{name}: expected a number or a string, found {found}")))
    }
}
