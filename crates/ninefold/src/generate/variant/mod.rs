//! Generates grids and puzzles of other sizes and variants, one at a time.

mod attempt;
mod fill;
mod generator;
mod regions;
mod sequence;

pub(super) use generator::VariantGenerator;
pub(super) use sequence::Sequence;
