//! The rules in words, naming each clue by how it is drawn.

use ninefold::{Geometry, Shape};

use crate::appearance;
use crate::draw::areas;

/// The rules of a geometry in English, to go with its picture. The first is the basic rule of its
/// shape, and each kind of clue then has one entry.
///
/// ```
/// use ninefold::Geometry;
/// use ninefold::rules::Rule;
///
/// let geometry = Geometry::standard(6)?.with_rules([Rule::AntiKnight])?;
/// assert_eq!(
///     ninefold_print::rule_sentences(&geometry),
///     [
///         "Fill the grid so that every row, column and box holds each digit from 1 to 6 once.",
///         "Anti-knight: cells a chess knight’s move apart hold different digits.",
///     ]
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rule_sentences(geometry: &Geometry) -> Vec<String> {
    let mut sentences = vec![basic_rule(geometry)];
    let mut clues = Vec::new();
    for appearance in appearance::all(geometry) {
        if !sentences.contains(&appearance.sentence) {
            sentences.push(appearance.sentence);
        }
        clues.extend(appearance.clues);
    }
    if !areas::numbered(&clues).is_empty() {
        sentences.push("Cells with the same # number belong to one region or cage.".into());
    }
    sentences
}

fn basic_rule(geometry: &Geometry) -> String {
    let (grid, houses) = match geometry.shape() {
        Shape::Latin => ("the grid", "row and column"),
        Shape::Jigsaw => ("the grid", "row, column and outlined region"),
        Shape::Samurai => ("each of the five overlapping 9×9 grids", "row, column and box"),
        _ => ("the grid", "row, column and box"),
    };
    let size = geometry.order();
    let noun = if size > 9 { "number" } else { "digit" };
    format!("Fill {grid} so that every {houses} holds each {noun} from 1 to {size} once.")
}
