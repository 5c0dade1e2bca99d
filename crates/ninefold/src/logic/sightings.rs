//! The pairs of cells in a step that see each other by a rule, though they share no house.

use super::bitsets::CellSet;
use super::candidate::Candidate;
use super::layout::Layout;
use super::step::{Sighting, Step};
use super::variant::argument::Argument;

/// The pairs that the step's weak links and eliminations rely on. Singles and proofs take what a placed
/// digit rules out for granted.
pub(super) fn sightings<const W: usize>(step: &Step, layout: &Layout<W>) -> Vec<Sighting> {
    if matches!(step.argument.as_deref(), Some(Argument::Clue(_) | Argument::Refutations(_)))
        || !step.chains().is_empty()
    {
        return Vec::new();
    }
    let links = step.links();
    let ends = match (links.first(), links.last()) {
        (Some(first), Some(last)) if first.strong && last.strong => {
            [&first.from[..], &last.to].concat()
        }
        _ => [step.pattern(), step.extras()].concat(),
    };
    let weak = links.iter().filter(|link| !link.strong).map(|link| (&link.to[..], &link.from[..]));
    let geometry = layout.geometry();
    let needs_rule = |one: &Candidate, other: &Candidate| {
        let [a, b] = [one.cell, other.cell].map(|cell| geometry.position(cell).unwrap_or_default());
        one.digit == other.digit
            && layout.peers(a).contains(b)
            && layout.houses_with(CellSet::of(a) | CellSet::of(b)).next().is_none()
    };
    let mut sightings = Vec::new();
    for (seers, seen) in weak.chain([(step.eliminations(), &ends[..])]) {
        for one in seers {
            for other in seen.iter().filter(|other| needs_rule(one, other)) {
                let rule = geometry.rule_between(one.cell, other.cell);
                let sighting = rule.map(|rule| (one.cell, other.cell, rule.clone()));
                sightings.extend(sighting.filter(|it| !sightings.contains(it)));
            }
        }
    }
    sightings
}
