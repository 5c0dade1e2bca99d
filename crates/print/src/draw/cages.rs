//! Cages and their sums.

use std::collections::BTreeMap;

use ninefold::Cell;

use super::canvas::{Canvas, along, centre};
use super::trace::{loops, overlap};
use crate::clue::{Cage, Clue};
use crate::primitives::{Cap, FIGURE_HEIGHT, Ink, Lettering, Outline, Point};

const CAGE_INSET: f32 = 0.1;
/// The width of a digit, near enough, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.62;

pub fn cages_among<'a>(clues: &[Clue<'a>]) -> Vec<Cage<'a>> {
    let cage = |clue: &Clue<'a>| match *clue {
        Clue::Cage(cage) => Some(cage),
        _ => None,
    };
    clues.iter().filter_map(cage).collect()
}

/// The two ends of a straight line.
type Stroke = [Point; 2];

/// A line of dashes that starts and ends with half a dash, so that every corner is drawn.
fn dashes(from: Point, to: Point) -> impl Iterator<Item = Stroke> {
    const PERIOD: f32 = 0.16;
    const HALF_DASH: f32 = 0.2;
    let way = along(to, from, -1.0);
    let count = ((way[0].abs() + way[1].abs()) / PERIOD).round().max(1.0);
    (0..=count as u16).map(move |dash| {
        let share = |end: f32| ((f32::from(dash) + end) / count).clamp(0.0, 1.0);
        [-HALF_DASH, HALF_DASH].map(|end| along(from, way, share(end)))
    })
}

/// Whether a quadruple's circle lies over the cell's top left corner, where a sum would go.
fn is_covered(clues: &[Clue<'_>], cell: &Cell) -> bool {
    clues
        .iter()
        .any(|clue| matches!(clue, Clue::CornerDigits { cells, .. } if cells.last() == Some(cell)))
}

/// Cages in cells that are too small for dashes and sums.
pub fn outlines(canvas: &mut Canvas, clues: &[Clue<'_>]) {
    let outlines = cages_among(clues).into_iter().flat_map(|cage| loops(cage.cells, 0.13));
    let outlines = Vec::from_iter(outlines);
    if !outlines.is_empty() {
        let pen = canvas.pen(Ink::Line, 0.016, Cap::Butt);
        canvas.shape("cage", Outline::Loops(outlines), None, Some(pen));
    }
}

/// The sums of the cages, by the cell that shows them.
fn sums(clues: &[Clue<'_>], cages: &[Cage<'_>], style: Lettering) -> BTreeMap<Cell, Sum> {
    let mut sums = BTreeMap::<Cell, Vec<String>>::new();
    for &Cage { cells, sum, .. } in cages {
        let is_shared = |cell: &Cell| cages.iter().filter(|it| it.cells.contains(cell)).count() > 1;
        // The sum goes in the first cell whose corner is least crowded.
        let crowding = |cell| (is_covered(clues, cell), sums.contains_key(cell), is_shared(cell));
        let home = cells.iter().min_by_key(|&cell| crowding(cell));
        if let (Some(&home), Some(sum)) = (home, sum) {
            sums.entry(home).or_default().push(sum.to_string());
        }
    }
    sums.into_iter().map(|(cell, sums)| (cell, Sum::new(cell, &sums, style))).collect()
}

fn outline(cage: &Cage<'_>, inset: f32) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for corners in loops(cage.cells, inset) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if cage.is_solid {
                strokes.push([from, to]);
            } else {
                strokes.extend(dashes(from, to));
            }
        }
    }
    strokes
}

pub fn with_sums(canvas: &mut Canvas, clues: &[Clue<'_>]) {
    let cages = cages_among(clues);
    let style = canvas.small_text(0.24);
    let sums = sums(clues, &cages, style);
    let mut drawn = Vec::<(&[Cell], u8)>::new();
    let mut strokes = Vec::new();
    for cage @ &Cage { cells, .. } in &cages {
        // A cage that shares cells with others lies further in than they do.
        let is_free = |depth: &u8| !drawn.iter().any(|it| it.1 == *depth && overlap(it.0, cells));
        let depth = (0..4u8).find(is_free).unwrap_or(4);
        drawn.push((cells, depth));
        let mut outline = outline(cage, CAGE_INSET + 0.07 * f32::from(depth));
        for sum in cells.iter().filter_map(|cell| sums.get(cell)) {
            outline = outline.into_iter().flat_map(|stroke| sum.uncovered_parts(stroke)).collect();
        }
        strokes.extend(outline.into_iter().map(Vec::from));
    }
    canvas.stroke("cage", strokes, canvas.pen(Ink::Text, 0.016, Cap::Square));
    let may_be_crossed = clues.iter().any(is_line);
    for Sum { text, middle, half } in sums.into_values() {
        if may_be_crossed {
            // The patch keeps off the cell's borders.
            let patch = Outline::rectangle(along(middle, [0.01; 2], 1.0), half.map(|it| it - 0.01));
            canvas.fill("cage", patch, Ink::Paper);
        }
        canvas.text("cage", text, middle, style);
    }
}

/// Whether the clue may run through the corner of a cell.
fn is_line(clue: &Clue<'_>) -> bool {
    matches!(clue, Clue::Diagonal(_) | Clue::Band(_) | Clue::Arrow { .. } | Clue::JoinedCircles(_))
}

/// The sums in the corner of one cell, and the rectangle that they keep clear.
struct Sum {
    text: String,
    middle: Point,
    /// Half the rectangle's width and height.
    half: [f32; 2],
}

impl Sum {
    fn new(cell: Cell, sums: &[String], style: Lettering) -> Self {
        let text = sums.join("/");
        let half = [text.len() as f32 * DIGIT_WIDTH, FIGURE_HEIGHT].map(|it| it * style.size / 2.0);
        let middle = along(along(centre(cell), [-0.43, -0.42], 1.0), half, 1.0);
        Self { text, middle, half: half.map(|it| it + 0.045) }
    }

    /// The part of a level or upright stroke that is inside the rectangle.
    fn covered_part(&self, stroke: Stroke) -> Option<Stroke> {
        let [low, high] = [-1.0, 1.0].map(|side| along(self.middle, self.half, side));
        let meets = |axis: usize| {
            let [from, to] = stroke.map(|end| end[axis]);
            from.max(to) > low[axis] && from.min(to) < high[axis]
        };
        let clamp = |end: Point| [0, 1].map(|axis| end[axis].clamp(low[axis], high[axis]));
        (meets(0) && meets(1)).then(|| stroke.map(clamp))
    }

    fn uncovered_parts(&self, stroke @ [from, to]: Stroke) -> impl Iterator<Item = Stroke> {
        let parts = match self.covered_part(stroke) {
            Some([enters, leaves]) => [[from, enters], [leaves, to]],
            None => [stroke, [to, to]],
        };
        parts.into_iter().filter(|[from, to]| from != to)
    }
}
