//! The npm package's main module: everything but printing and pictures.
#![allow(missing_docs, reason = "the exports are private to the package, and `js/` documents it")]

mod calls;
mod page;
