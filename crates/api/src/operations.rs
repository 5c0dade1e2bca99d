//! The list of operations. Tests hold each front end to it, and types are declared from it.

use crate::check::CheckOptions;
use crate::equivalence::{CanonOptions, DedupeOptions};
use crate::explain::{ExplainOptions, HintOptions};
use crate::generate::{GenerateOptions, SeedOptions};
use crate::grids::GridsOptions;
use crate::minimize::MinimizeOptions;
use crate::options::{Options, Spec};
use crate::rate::RateOptions;
use crate::read::ReadOptions;
use crate::solve::CountOptions;

/// Something that more than one front end does.
pub struct Operation {
    /// Its name in the command.
    pub name: &'static str,
    /// Its own options.
    pub options: Vec<Spec>,
    /// Whether it also takes [`KindOptions`](crate::kind::KindOptions).
    pub takes_kind: bool,
}

/// Every operation.
pub fn operations() -> Vec<Operation> {
    let any_kind = |name, options| Operation { name, options, takes_kind: true };
    let classic = |name, options| Operation { name, options, takes_kind: false };
    vec![
        any_kind("read", ReadOptions::specs()),
        any_kind("solve", Vec::new()),
        any_kind("count", CountOptions::specs()),
        any_kind("check", CheckOptions::specs()),
        any_kind("candidates", Vec::new()),
        any_kind("minimize", MinimizeOptions::specs()),
        any_kind("rate", RateOptions::specs()),
        any_kind("hint", HintOptions::specs()),
        any_kind("explain", ExplainOptions::specs()),
        any_kind("generate", GenerateOptions::specs()),
        any_kind("grids", GridsOptions::specs()),
        classic("canon", CanonOptions::specs()),
        any_kind("dedupe", DedupeOptions::specs()),
        classic("shuffle", SeedOptions::specs()),
        #[cfg(feature = "pdf")]
        any_kind("print", crate::print::PrintOptions::specs()),
        #[cfg(feature = "vision")]
        classic("scan", Vec::new()),
    ]
}
