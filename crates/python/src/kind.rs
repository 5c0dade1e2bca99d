//! The options `size`, `box` and `variant`.

use ninefold::rules::Kind;
use ninefold_api::kind::KindOptions;
use pyo3::prelude::*;

use crate::options::{self, Keywords};

#[pyclass(frozen, name = "Kind", module = "ninefold._native")]
pub struct PyKind(pub Kind);

#[pymethods]
impl PyKind {
    #[new]
    fn new(options: Keywords<'_, '_>) -> PyResult<Self> {
        Ok(Self(options::read::<KindOptions>(options)?.kind()))
    }
}
