//! Clues on sets of cells: shading, and the tags that show which distant cells go together.

use std::collections::BTreeMap;

use ninefold::Cell;

use super::cages::cages_among;
use super::canvas::{Canvas, along, centre};
use super::trace::{is_connected, loops, overlap};
use crate::clue::Clue;
use crate::primitives::{Anchor, Ink, Lettering, Outline};

fn regions_among<'a>(clues: &[Clue<'a>]) -> Vec<&'a [Cell]> {
    let region = |clue: &Clue<'a>| match *clue {
        Clue::Region { cells, .. } => Some(cells),
        _ => None,
    };
    clues.iter().filter_map(region).collect()
}

/// The regions and cages whose shape alone does not show which cells belong together.
pub fn numbered<'a>(clues: &[Clue<'a>]) -> Vec<&'a [Cell]> {
    let all = regions_among(clues);
    let is_unclear = |cells: &&[Cell]| {
        all.len() > 1
            && (!is_connected(cells) || all.iter().any(|it| it != cells && overlap(it, cells)))
    };
    let cages =
        cages_among(clues).into_iter().map(|cage| cage.cells).filter(|cells| !is_connected(cells));
    all.iter().copied().filter(is_unclear).chain(cages).collect()
}

pub fn shading(canvas: &mut Canvas, clues: &[Clue<'_>]) {
    let regions = regions_among(clues);
    let may_touch =
        clues.iter().any(|clue| matches!(clue, Clue::Region { may_touch_others: true, .. }));
    // Inset, so that two regions that touch do not run together.
    let inset = if may_touch { 0.07 } else { 0.0 };
    for cells in &regions {
        canvas.fill("shading", Outline::Loops(loops(cells, inset)), Ink::Shade);
    }
    // Lettered cells are shaded to make them easy to find, unless shading already means a region.
    let lettered = Vec::from_iter(letters(clues).into_iter().map(|(cell, _)| cell));
    if regions.is_empty() && !lettered.is_empty() {
        canvas.fill("shading", Outline::Loops(loops(&lettered, 0.0)), Ink::Shade);
    }
}

/// a to z, then aa, bb and so on.
fn letter(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8).to_string().repeat(index / 26 + 1)
}

fn letters(clues: &[Clue<'_>]) -> Vec<(Cell, String)> {
    let mut letters = Vec::new();
    let mut pairs = 0;
    for clue in clues {
        match *clue {
            Clue::SameLetter(cells) => {
                letters.extend(cells.map(|cell| (cell, letter(pairs))));
                pairs += 1;
            }
            Clue::Letter(cell, letter) => letters.push((cell, letter.into())),
            _ => {}
        }
    }
    letters
}

pub fn tags(canvas: &mut Canvas, clues: &[Clue<'_>]) {
    let numbers = numbered(clues)
        .into_iter()
        .zip(1..)
        .flat_map(|(cells, number)| cells.iter().map(move |&cell| (cell, format!("#{number}"))));
    let mut tags = BTreeMap::<Cell, Vec<String>>::new();
    for (cell, tag) in letters(clues).into_iter().chain(numbers) {
        tags.entry(cell).or_default().push(tag);
    }
    let style = Lettering { anchor: Anchor::Start, ..canvas.small_text(0.22) };
    let reach = if cages_among(clues).is_empty() { 0.41 } else { 0.37 };
    for (cell, tags) in tags {
        let corner = along(centre(cell), [-1.0, 1.0], reach);
        canvas.text("tag", tags.join(" "), along(corner, [0.0, -0.45], style.size), style);
    }
}
