//! What the npm package's two modules share. Options, results and errors cross into JavaScript as
//! JSON, whose shapes `js/types.ts` declares.
#![allow(missing_docs, reason = "only the two modules use this crate")]

pub mod failure;
pub mod options;
