//! Refuses to write a puzzle in a format that would lose part of it.

use crate::format::Format;
use crate::format::codecs::output;
use crate::{Geometry, Puzzle};

/// The format has no place for the puzzle's shape, pencil marks or one of its rules. Nothing was
/// written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format would drop this puzzle's {what}; {advice}")]
pub struct DropsRule {
    format: Format,
    what: &'static str,
    advice: String,
}

impl DropsRule {
    /// The advice lists the formats that are `able` to hold the puzzle.
    #[cold]
    fn new(format: Format, what: &'static str, is_able: impl Fn(Format) -> bool) -> Self {
        let able = Format::ALL.iter().copied().filter(|&format| is_able(format));
        let advice = match able.map(Format::name).collect::<Vec<_>>().join(", ") {
            able if able.is_empty() => "no format holds it".into(),
            able => format!("use one of {able}"),
        };
        Self { format, what, advice }
    }
}

impl Format {
    /// Whether `puzzle` keeps its shape and all its rules in this format.
    ///
    /// Pencil marks that only cross out what the givens exclude anyway are no rule.
    #[inline]
    pub fn can_hold(self, puzzle: &Puzzle) -> bool {
        puzzle.is_classic() && !puzzle.has_marks() || self.dropped(puzzle).is_none()
    }

    fn dropped(self, puzzle: &Puzzle) -> Option<&'static str> {
        output(self).capacity.dropped(puzzle)
    }

    #[inline]
    pub(super) fn check_puzzle(self, puzzle: &Puzzle) -> Result<(), DropsRule> {
        if self.can_hold(puzzle) {
            return Ok(());
        }
        let what = self.dropped(puzzle).unwrap_or("rules");
        Err(DropsRule::new(self, what, |format| format.can_hold(puzzle)))
    }

    /// A solution is only digits, so it needs room for its cells and no more.
    pub(super) fn check_grid(self, geometry: &Geometry) -> Result<(), DropsRule> {
        let has_room = |format: Self| output(format).capacity.has_room_for(geometry);
        if has_room(self) { Ok(()) } else { Err(DropsRule::new(self, "size", has_room)) }
    }
}
