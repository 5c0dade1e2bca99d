//! The players' ladder of each edition, selected from the table at compile time.

use std::fmt;

use super::layout::Layout;
use super::rung::{Rung, Scope};
use super::table::RUNGS;
use super::technique::Technique;
use crate::Edition;

/// The rungs by which one edition grades puzzles, simplest first. It leaves out the techniques
/// that only variants use.
pub(crate) struct PlayersLadder {
    edition: Edition,
    /// How much of the two arrays is in use.
    len: usize,
    rungs: [Rung; RUNGS.len()],
    techniques: [Technique; RUNGS.len()],
}

static LADDERS: [PlayersLadder; Edition::ALL.len()] = {
    let mut ladders = [const { PlayersLadder::select(Edition::First) }; Edition::ALL.len()];
    let mut index = 0;
    while index < ladders.len() {
        let edition = Edition::ALL[index];
        ladders[edition as usize] = PlayersLadder::select(edition);
        index += 1;
    }
    ladders
};

impl PlayersLadder {
    const fn select(edition: Edition) -> Self {
        let mut ladder = Self {
            edition,
            len: 0,
            rungs: [RUNGS[0]; RUNGS.len()],
            techniques: [RUNGS[0].technique; RUNGS.len()],
        };
        let mut row = 0;
        while row < RUNGS.len() {
            let rung = RUNGS[row];
            if rung.is_grade() && rung.is_in(edition) {
                ladder.rungs[ladder.len] = rung;
                ladder.techniques[ladder.len] = rung.technique;
                ladder.len += 1;
            }
            row += 1;
        }
        ladder
    }

    pub const fn of(edition: Edition) -> &'static Self {
        &LADDERS[edition as usize]
    }

    pub const fn rungs(&self) -> &[Rung] {
        self.rungs.split_at(self.len).0
    }

    const fn techniques(&self) -> &[Technique] {
        self.techniques.split_at(self.len).0
    }

    /// The index of `technique` in [`rungs`](Self::rungs).
    pub fn position(&self, technique: Technique) -> Option<usize> {
        self.techniques().iter().position(|&other| other == technique)
    }

    /// The rung of `technique`.
    pub fn rung(&self, technique: Technique) -> Result<&Rung, NotOnLadder> {
        match self.position(technique) {
            Some(position) => Ok(&self.rungs[position]),
            None => Err(NotOnLadder { technique, edition: self.edition }),
        }
    }

    /// Whether both techniques are on the ladder, and `technique` is tried after `other`.
    pub fn is_above(&self, technique: Technique, other: Technique) -> bool {
        match (self.position(technique), self.position(other)) {
            (Some(position), Some(other_position)) => position > other_position,
            _ => false,
        }
    }
}

/// The rungs of `edition` that use the rules of variants.
pub(super) fn variant_rungs(edition: Edition) -> impl Iterator<Item = &'static Rung> {
    RUNGS.iter().filter(move |rung| rung.scope == Scope::VariantRules && rung.is_in(edition))
}

/// The rungs from which hints are taken, in order. A proper puzzle has exactly one solution.
pub(crate) fn hint_rungs<const W: usize>(
    edition: Edition,
    layout: &Layout<W>,
    is_proper: bool,
) -> impl Iterator<Item = &'static Rung> {
    RUNGS.iter().filter(move |rung| {
        let is_in_scope = match rung.scope {
            Scope::Always => true,
            Scope::VariantRules => !layout.is_plain(),
            Scope::WithNesting => layout.suits_nesting(),
            Scope::WithoutNesting => !layout.suits_nesting(),
            Scope::Never => false,
        };
        is_in_scope && rung.is_in(edition) && (is_proper || !rung.needs_proper_puzzle)
    })
}

impl Edition {
    /// The techniques that a puzzle can need in this edition, simplest to spot first. Hints for
    /// classic puzzles try them in this order.
    ///
    /// ```
    /// use ninefold::Edition;
    /// use ninefold::logic::Technique;
    ///
    /// assert_eq!(Edition::First.players_ladder(), Technique::PLAYERS_LADDER);
    /// ```
    pub const fn players_ladder(self) -> &'static [Technique] {
        PlayersLadder::of(self).techniques()
    }

    /// Checks that `technique` is on this edition's [players' ladder](Self::players_ladder).
    pub fn check_technique(self, technique: Technique) -> Result<(), NotOnLadder> {
        PlayersLadder::of(self).rung(technique).map(|_| ())
    }
}

impl Technique {
    /// The first edition's [players' ladder](Edition::players_ladder), simplest to spot first.
    pub const PLAYERS_LADDER: &[Self] = {
        const LADDER: &PlayersLadder = &PlayersLadder::select(Edition::First);
        LADDER.techniques()
    };
}

/// A technique is not on an edition's players' ladder, so no puzzle needs it there. The message
/// names the first edition that has it, if one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotOnLadder {
    technique: Technique,
    edition: Edition,
}

impl fmt::Display for NotOnLadder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { technique, edition } = self;
        write!(f, "{technique} is not on the players' ladder")?;
        match Edition::ALL.iter().find(|other| other.players_ladder().contains(technique)) {
            Some(other) => write!(f, " of edition {edition}; it needs edition {other}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for NotOnLadder {}

#[cfg(test)]
mod tests {
    use super::*;

    /// Grading sweeps the bottom of the ladder and all of a variant's own techniques.
    #[test]
    fn swept_rungs_come_before_the_others() {
        for &edition in Edition::ALL {
            let rungs = PlayersLadder::of(edition).rungs();
            assert!(rungs.is_sorted_by_key(|rung| !rung.can_sweep), "edition {edition}");
            assert!(variant_rungs(edition).all(|rung| rung.can_sweep), "edition {edition}");
        }
    }

    /// A puzzle that needs a rung may need any lower one too, so its rating may be as high.
    #[test]
    fn rating_bounds_never_fall_along_a_ladder() {
        for &edition in Edition::ALL {
            let rungs = PlayersLadder::of(edition).rungs();
            assert!(rungs.is_sorted_by_key(|rung| *rung.ratings().start()), "edition {edition}");
            assert!(rungs.is_sorted_by_key(|rung| *rung.ratings().end()), "edition {edition}");
        }
    }
}
