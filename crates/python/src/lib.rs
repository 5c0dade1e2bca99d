//! The module `ninefold._native`: conversions between Python and the library.
//!
//! It is private to the Python package, which sorts the arguments and names the results. Its types
//! are declared in `_native.pyi`.

mod batch;
mod errors;
mod files;
mod generate;
mod kind;
mod layout;
mod limits;
mod options;
mod pictures;
mod printing;
mod puzzle;
mod ratings;
mod rows;
mod single;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::{
        candidates_rows, canonical_rows, count_rows, dedupe_rows, explain_rows, rate_rows,
        shuffle_rows, solve_rows, verify_rows,
    };
    #[pymodule_export]
    use crate::files::{PyCopier, PyReader, PyWriter};
    #[pymodule_export]
    use crate::generate::{PyGenerator, PyGrids};
    #[pymodule_export]
    use crate::kind::PyKind;
    #[pymodule_export]
    use crate::limits::limits;
    #[pymodule_export]
    use crate::pictures::scan;
    #[pymodule_export]
    use crate::printing::PyPrinter;
    #[pymodule_export]
    use crate::puzzle::PyPuzzle;
    #[pymodule_export]
    use crate::ratings::{level_names, technique_names};
    #[pymodule_export]
    use crate::rows::Rows;
    #[pymodule_export]
    use crate::single::{
        candidates, canonical, check, count, explain, hint, is_saved_game, minimize, rate, shuffle,
        solve, verify,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
