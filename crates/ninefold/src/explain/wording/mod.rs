//! Steps in words. Everything here reads a step's data, and nothing reads a board.

mod alternating;
mod deadly;
mod eureka;
mod forcing;
mod medusa;
pub(super) mod phrases;
pub(super) mod reasoning;
mod sentences;
mod sets;
mod variants;

use self::reasoning::Statement;
pub(super) use self::variants::{clue_cells, clue_to_look_at};
use crate::logic::Step;

impl Step {
    /// The step in plain English, such as "In row 4, 7 fits only in r4c2."
    pub fn text(&self) -> String {
        sentences::text(self) + &variants::sightings(self)
    }

    /// For a chain, its Eureka notation, such as
    /// `(6)r1c3 = (6)r5c3 - (6)r5c9 = (6)r2c9 => r1c7<>6`.
    pub fn eureka(&self) -> Option<String> {
        eureka::notation(self)
    }

    /// For forcing chains and trials, the whole argument that [`text`](Self::text) sums up, a statement to a
    /// line. Lines are indented by two spaces under the assumption that they depend on.
    pub fn proof(&self) -> Vec<String> {
        let mut lines = Vec::new();
        forcing::prove(self, 0, &mut lines);
        variants::prove(self, &mut lines);
        lines
    }

    /// The same argument as statements, each with what to draw for it.
    pub(in crate::explain) fn reasoning(&self) -> Vec<Statement> {
        let mut statements = forcing::statements(self);
        statements.extend(variants::statements(self));
        statements
    }
}
