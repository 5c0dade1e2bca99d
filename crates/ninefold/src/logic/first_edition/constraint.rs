//! The lines, dots and other clues of a variant, split into single constraints.

use std::sync::Arc;

use ninefold_engine::{Model, Strength};

use crate::Geometry;
use crate::rules::Rule;

/// One constraint of a rule, such as that between two neighbours on a thermometer.
pub(crate) struct RuleConstraint {
    /// Shared, since a long line has many constraints.
    pub rule: Arc<Rule>,
    pub cells: Vec<usize>,
    /// The constraint on `cells` alone, together with which of them must differ.
    pub model: Model,
}

impl RuleConstraint {
    /// Every constraint of `geometry` that logic does not treat as a house, as peers or as a cage.
    pub fn all(
        geometry: &Geometry,
        strength: Strength,
        are_peers: impl Fn(usize, usize) -> bool,
    ) -> Vec<Self> {
        let mut constraints = Vec::new();
        for rule in geometry.rules() {
            if matches!(rule, Rule::Cage { .. }) {
                continue;
            }
            let shared_rule = Arc::new(rule.clone());
            for (cells, model) in rule.compile_each(geometry, strength, &are_peers) {
                constraints.push(Self { rule: Arc::clone(&shared_rule), cells, model });
            }
        }
        constraints
    }
}
