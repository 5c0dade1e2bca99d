//! Generates grids and puzzles of other sizes and variants, one at a time.

mod attempt;
mod cages;
mod fill;
mod generator;
mod jigsaw;
mod sequence;
mod symmetric_cages;
mod symmetric_regions;

pub(super) use attempt::AttemptBuilder;
pub(super) use generator::VariantGenerator;
pub(super) use sequence::{Regions, Sequence};
