//! The first edition's finders for the rules of variants. Its ratings depend on them, so what they
//! find is frozen. Later editions, and all hints, use [`variant`](super::variant).

pub(crate) mod cages;
pub(super) mod constraint;
pub(crate) mod rules;
pub(super) mod total;
