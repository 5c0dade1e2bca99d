//! The rules of variants, as plain data.
//!
//! [`Geometry::with_rules`](crate::Geometry::with_rules) checks rules against a grid, and
//! [`Geometry::rules`](crate::Geometry::rules) lists them.
//!
//! ```
//! use ninefold::rules::Rule;
//! use ninefold::{Cell, Geometry};
//!
//! let cage = Rule::Cage { cells: vec![Cell::new(0, 8), Cell::new(0, 9)], sum: Some(3) };
//! let error = Geometry::classic().with_rules([Rule::AntiKnight, cage]).unwrap_err();
//! assert_eq!(error.to_string(), "the cage at r1c9: r1c10 is outside the grid");
//! ```

mod data;
mod groups;
mod kind;
mod leftovers;
mod meaning;
mod phrase;
mod ray;
mod rule;
mod samples;
mod sentences;
mod turned;
mod validate;

pub use data::RuleData;
pub(crate) use groups::houses;
pub use kind::{Kind, KindError, Variant};
pub use ray::{Heading, Ray};
pub use rule::Rule;
pub(crate) use rule::entropic_lows;
pub(crate) use turned::Turn;
pub use validate::RuleError;
pub(crate) use validate::checked;
