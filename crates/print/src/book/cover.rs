//! What a publisher chooses for a cover.

use super::prose::Prose;
use crate::primitives::Ink;

/// A plain wrap-around cover. Its front has the book's title, subtitle, first puzzle and author.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Cover {
    pub(crate) color: [u8; 3],
    pub(crate) back: Prose,
}

impl Default for Cover {
    fn default() -> Self {
        Self { color: [0x1d, 0x35, 0x57], back: Prose::default() }
    }
}

impl Cover {
    /// Dark blue, with nothing on the back.
    pub fn new() -> Self {
        Self::default()
    }

    /// The red, green and blue of the ground. Text is white or black, whichever stands out more.
    pub fn color(mut self, color: [u8; 3]) -> Self {
        self.color = color;
        self
    }

    /// The text on the back.
    pub fn back(mut self, text: Prose) -> Self {
        self.back = text;
        self
    }

    pub(crate) fn ink(&self) -> Ink {
        let [red, green, blue] = self.color.map(f32::from);
        if 0.3 * red + 0.59 * green + 0.11 * blue < 140.0 { Ink::White } else { Ink::Black }
    }
}
