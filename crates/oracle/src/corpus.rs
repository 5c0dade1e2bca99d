//! Finds the public puzzle files, which may not be copied into this repository.

use std::path::PathBuf;

/// The path of `file` in the folder that `SUDOKU_CORPUS` names.
///
/// # Panics
///
/// If the variable is unset or the file is missing, so that a conformance test cannot pass
/// without its data.
pub fn corpus(file: &str) -> PathBuf {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS must name the corpus");
    // Cargo runs each test in its package's folder; people mean a path from the workspace's.
    let path = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).join(folder).join(file);
    assert!(path.exists(), "{} is missing", path.display());
    path
}
