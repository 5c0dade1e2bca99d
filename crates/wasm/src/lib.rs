//! The npm package's main module: everything but printing.
#![allow(missing_docs, reason = "the exports are private to the package, and `js/` documents it")]

mod calls;
mod page;

/// JSON, or a refusal.
type Reply = Result<String, ninefold_wasm_boundary::Thrown>;
