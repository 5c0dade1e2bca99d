//! A whole puzzle as one word.

use crate::Puzzle;
use crate::format::Format;
use crate::format::codecs::{fpuzzles, output};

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
        if self.is_classic()
            || !output(Format::Link).capacity.has_room_for(self.geometry())
            || reads_back()
        {
            return line;
        }
        fpuzzles::link_to(self, None)
    }
}
