//! The lines, dots and other clues of a variant, split into single constraints.

use std::sync::Arc;

use ninefold_engine::{Constraint, Model};

use crate::Geometry;
use crate::rules::Rule;

/// One constraint of a rule, such as that between two neighbours on a thermometer.
pub(crate) struct Clue {
    /// Shared, since a long line has many constraints.
    pub rule: Arc<Rule>,
    pub cells: Vec<usize>,
    /// The constraint on `cells` alone, together with which of them must differ.
    pub model: Model,
}

impl Clue {
    /// Every constraint of `geometry` that logic does not treat as a house, as peers or as a cage.
    pub fn all(geometry: &Geometry, are_peers: impl Fn(usize, usize) -> bool) -> Vec<Self> {
        let mut clues = Vec::new();
        for rule in geometry.rules() {
            if matches!(rule, Rule::Cage { .. }) {
                continue;
            }
            let shared_rule = Arc::new(rule.clone());
            for constraint in rule.constraints(geometry) {
                if matches!(constraint, Constraint::Distinct(_)) {
                    continue;
                }
                let (cells, constraint) = constraint.on_its_own();
                let mut constraints = Vec::new();
                for a in 0..cells.len() {
                    for b in (0..a).filter(|&b| are_peers(cells[a], cells[b])) {
                        constraints.push(Constraint::Distinct(vec![a, b]));
                    }
                }
                constraints.push(constraint);
                clues.push(Self {
                    rule: Arc::clone(&shared_rule),
                    model: Model::new(geometry.order(), cells.len(), constraints),
                    cells,
                });
            }
        }
        clues
    }
}
