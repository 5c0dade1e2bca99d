//! What a format has room for.

use crate::{DigitSet, Geometry, Puzzle, Shape};

/// It has no default, so that a new format must say what it can hold.
#[derive(Clone, Copy)]
pub(super) struct Capacity {
    pub sizes: Sizes,
    pub clues: Clues,
}

#[derive(Clone, Copy)]
pub(super) enum Sizes {
    NineByNine,
    /// Any but a samurai.
    OneSquare,
    Any,
}

#[derive(Clone, Copy)]
pub(super) enum Clues {
    /// Only the givens, in the usual boxes for their size.
    Givens,
    /// Also the pencil marks of a classic puzzle.
    Marks,
    /// Regions, rules and pencil marks, as f-puzzles JSON does.
    Rules,
    /// As `Marks` for a classic puzzle, and as `Rules`, in a link, for any other.
    MarksOrLink,
}

/// Whether the number of cells is enough to tell the shape.
pub(super) fn has_usual_shape(geometry: &Geometry) -> bool {
    let usual = Geometry::standard(geometry.order()).map(|usual| usual.shape());
    geometry.shape() == Shape::Samurai || usual == Ok(geometry.shape())
}

impl Capacity {
    pub fn has_room_for(self, geometry: &Geometry) -> bool {
        match self.sizes {
            Sizes::NineByNine => geometry.side() == 9,
            Sizes::OneSquare => geometry.shape() != Shape::Samurai,
            Sizes::Any => true,
        }
    }

    /// The first thing about `puzzle` that there is no place for.
    pub fn dropped(self, puzzle: &Puzzle) -> Option<&'static str> {
        let geometry = puzzle.geometry();
        if !self.has_room_for(geometry) {
            return Some("size");
        }
        let (holds_marks, holds_rules) = match self.clues {
            Clues::Givens => (false, false),
            Clues::Marks => (puzzle.is_classic(), false),
            Clues::Rules => (true, true),
            Clues::MarksOrLink => {
                (puzzle.is_classic(), !puzzle.is_classic() && geometry.shape() != Shape::Samurai)
            }
        };
        if holds_rules {
            // In f-puzzles JSON an empty list of marks allows every digit.
            let has_empty_cell =
                puzzle.has_marks() && puzzle.all_marks().contains(&DigitSet::EMPTY);
            return has_empty_cell.then_some("cell without candidates");
        }
        match geometry.rules() {
            [rule, ..] => Some(rule.name()),
            [] if geometry.shape() == Shape::Jigsaw => Some("regions"),
            [] if !has_usual_shape(geometry) => Some("shape"),
            [] => (!holds_marks && puzzle.marks_add_to_givens()).then_some("pencil marks"),
        }
    }
}
