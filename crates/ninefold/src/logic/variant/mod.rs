//! The techniques of variants, which treat each clue as a whole and can say why.
//!
//! Hints use them in every edition, and ratings from the second on. The first edition's ratings
//! come from the frozen finders in `logic/first_edition`.
//!
//! | Module | Job |
//! |---|---|
//! | `clue`, `sum`, `masks` | A clue as pairs, sums and cases |
//! | `compile`, `clues` | A layout's clues |
//! | `remainders` | The equations that are left over of whole houses |
//! | `fill`, `skyline` | What one clue allows |
//! | `one_clue`, `house_sums`, `shares`, `leftovers`, `pointing` | Finders of patterns |
//! | `chain` | Chains through clues |
//! | `trial`, `proof`, `forcing` | Assumptions that end in a contradiction |
//! | `argument`, `show` | The reasoning that a step carries to its wording, and what is drawn for it |

pub(crate) mod argument;
pub(crate) mod chain;
pub(crate) mod clue;
pub(crate) mod clues;
mod compile;
pub(crate) mod fill;
pub(crate) mod forcing;
pub(crate) mod house_sums;
pub(crate) mod leftovers;
pub(crate) mod masks;
pub(crate) mod one_clue;
pub(crate) mod pointing;
mod proof;
pub(crate) mod remainders;
pub(crate) mod shares;
mod show;
pub(crate) mod skyline;
pub(crate) mod sum;
mod trial;
