//! Which formats can hold which puzzles.

use super::{Format, fpuzzles};
use crate::{DigitSet, Geometry, Puzzle, Shape};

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

/// Whether the number of cells tells the shape.
pub(super) fn is_implied(geometry: &Geometry) -> bool {
    let usual = Geometry::standard(geometry.order()).map(|usual| usual.shape());
    geometry.shape() == Shape::Samurai || usual == Ok(geometry.shape())
}

impl Format {
    /// Whether `puzzle` keeps its shape and all its rules in this format.
    ///
    /// Pencil marks that only cross out what the givens exclude anyway are no rule.
    #[inline]
    pub fn can_hold(self, puzzle: &Puzzle) -> bool {
        puzzle.is_classic() && !puzzle.has_marks() || self.dropped(puzzle).is_none()
    }

    pub(super) fn check_puzzle(self, puzzle: &Puzzle) -> Result<(), DropsRule> {
        if self.can_hold(puzzle) {
            return Ok(());
        }
        let what = self.dropped(puzzle).unwrap_or("rules");
        Err(DropsRule::new(self, what, |format| format.can_hold(puzzle)))
    }

    /// A solution is only digits, so it needs room for its cells and no more.
    pub(super) fn check_grid(self, geometry: &Geometry) -> Result<(), DropsRule> {
        let has_room = |format: Self| format.has_room_for(geometry);
        if has_room(self) { Ok(()) } else { Err(DropsRule::new(self, "size", has_room)) }
    }

    fn has_room_for(self, geometry: &Geometry) -> bool {
        match self {
            Self::Marks | Self::Sukaku | Self::Sdk | Self::Ipuz | Self::OpenSudoku => {
                geometry.side() == 9
            }
            Self::Fpuzzles | Self::Link => geometry.shape() != Shape::Samurai,
            _ => true,
        }
    }

    /// The first thing about `puzzle` that this format has no place for.
    fn dropped(self, puzzle: &Puzzle) -> Option<&'static str> {
        let geometry = puzzle.geometry();
        let holds_marks = matches!(self, Self::Marks | Self::Sukaku | Self::Csv | Self::Jsonl);
        // For what a line cannot hold, CSV and JSONL fall back on a link.
        let is_tabular = matches!(self, Self::Csv | Self::Jsonl);
        let is_document = geometry.shape() != Shape::Samurai
            && (matches!(self, Self::Fpuzzles | Self::Link) || is_tabular && !puzzle.is_classic());
        match geometry.rules() {
            _ if !self.has_room_for(geometry) => Some("size"),
            // There, an empty list of marks allows every digit.
            _ if is_document => (puzzle.has_marks()
                && puzzle.all_marks().contains(&DigitSet::EMPTY))
            .then_some("cell without candidates"),
            [rule, ..] => Some(rule.name()),
            [] if geometry.shape() == Shape::Jigsaw => Some("regions"),
            [] if !is_implied(geometry) => Some("shape"),
            [] if holds_marks && puzzle.is_classic() => None,
            [] => puzzle.marks_add_to_givens().then_some("pencil marks"),
        }
    }
}

impl Puzzle {
    /// The whole puzzle as one word, which `parse` reads back: its `line` or `sukaku` form if that
    /// holds it, and otherwise a SudokuPad link. A link has no place for a cell without candidates,
    /// and no form has one for a samurai's rules or marks; [`Format::can_hold`] tells beforehand.
    ///
    /// ```
    /// use ninefold::rules::{Kind, Variant};
    /// use ninefold::Puzzle;
    ///
    /// let plain: Puzzle = "1......2.3.....4".parse()?;
    /// let x = Kind::new().variant(Variant::X).apply(&plain)?;
    /// assert_eq!(plain.to_text(), "1......2.3.....4");
    /// assert_eq!(x.to_text().parse::<Puzzle>()?, x);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_text(&self) -> String {
        let line = self.to_string();
        // Some lines read as something else: nine cells are a classic row.
        let reads_back = || Format::Line.can_hold(self) && line.parse().as_ref() == Ok(self);
        if self.is_classic() || !Format::Link.has_room_for(self.geometry()) || reads_back() {
            return line;
        }
        fpuzzles::link::write(&fpuzzles::write(self, None, None))
    }
}
