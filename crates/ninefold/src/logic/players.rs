//! Positions on the first edition's ladder.

use super::ladder::PlayersLadder;
use super::technique::Technique;
use crate::Edition;

/// Where `technique` stands on the ladder.
pub(crate) fn rung_of(technique: Technique) -> Option<usize> {
    PlayersLadder::of(Edition::First).position(technique)
}
