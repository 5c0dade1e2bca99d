//! The options `size`, `box` and `variant`.

use ninefold::rules::{Kind, Variant};
use pyo3::prelude::*;

use crate::errors::invalid;

#[pyclass(frozen, name = "Kind", module = "ninefold._native")]
pub struct PyKind(pub Kind);

#[pymethods]
impl PyKind {
    /// Boxes of `(0, 0)` are none.
    #[new]
    fn new(size: Option<u8>, boxes: Option<(u8, u8)>, variants: Vec<String>) -> PyResult<Self> {
        let mut kind = size.into_iter().fold(Kind::new(), Kind::size);
        kind = match boxes {
            None => kind,
            Some((0, 0)) => kind.no_boxes(),
            Some((height, width)) => kind.boxes(height, width),
        };
        for name in variants {
            kind = kind.variant(name.parse().map_err(invalid)?);
        }
        Ok(Self(kind))
    }
}

impl PyKind {
    pub fn has(&self, variant: Variant) -> bool {
        self.0.variants().any(|named| named == variant)
    }
}
