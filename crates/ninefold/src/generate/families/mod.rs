//! The families of clues that the generator can draw.
//!
//! To add one, implement [`ClueFamily`] in a file of this folder, and add it at the end of
//! [`FAMILIES`].

mod family;
mod killer;

pub(super) use family::ClueFamily;

use crate::rules::{Kind, Variant};

/// In a mix, families propose their clues in this order, so seeds depend on it.
const FAMILIES: &[&dyn ClueFamily] = &[&killer::Killer];

/// The families whose clues puzzles of `kind` have.
pub(super) fn of(kind: Kind) -> Vec<&'static dyn ClueFamily> {
    FAMILIES.iter().copied().filter(|family| kind.has(family.variant())).collect()
}

/// The first variant of `kind` whose regions or clues differ from puzzle to puzzle.
pub(super) fn drawn_variant(kind: Kind) -> Option<Variant> {
    let is_family = |variant: Variant| FAMILIES.iter().any(|family| family.variant() == variant);
    kind.variants().find(|&variant| variant == Variant::Jigsaw || is_family(variant))
}

impl Kind {
    /// Whether all puzzles of this kind have the same [`geometry`](Self::geometry), so that their
    /// givens alone tell them apart. It is false where regions or clues, such as a killer's cages,
    /// are drawn for each puzzle.
    ///
    /// ```
    /// use ninefold::rules::{Kind, Variant};
    ///
    /// assert!(Kind::new().size(6).variant(Variant::X).has_fixed_geometry());
    /// assert!(!Kind::new().variant(Variant::Killer).has_fixed_geometry());
    /// ```
    pub fn has_fixed_geometry(self) -> bool {
        drawn_variant(self).is_none()
    }
}
