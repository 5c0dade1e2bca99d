//! Rules about sets of cells: shading, cages, and the tags that tie distant cells together.

use std::collections::BTreeMap;

use ninefold::rules::Rule;
use ninefold::{Cell, Geometry, HouseKind};

use super::canvas::{Canvas, along, centre};
use super::trace::{is_connected, loops};
use crate::marks::{Anchor, Cap, FIGURE_HEIGHT, Ink, Lettering, Outline, Point};

const CAGE_INSET: f32 = 0.1;
/// The width of a digit, near enough, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.62;

/// Windoku's windows and the extra regions.
fn regions(geometry: &Geometry) -> Vec<&[Cell]> {
    let windows = geometry.houses().filter(|(house, _)| house.kind() == HouseKind::Window);
    let extra = geometry.rules().iter().filter_map(|rule| match rule {
        Rule::ExtraRegion(cells) => Some(&cells[..]),
        _ => None,
    });
    windows.map(|(_, cells)| cells).chain(extra).collect()
}

fn overlap(one: &[Cell], other: &[Cell]) -> bool {
    one.iter().any(|cell| other.contains(cell))
}

/// The regions and cages whose shape alone does not show which cells belong together.
pub fn numbered(geometry: &Geometry) -> Vec<&[Cell]> {
    let all = regions(geometry);
    let is_unclear = |cells: &&[Cell]| {
        all.len() > 1
            && (!is_connected(cells) || all.iter().any(|it| it != cells && overlap(it, cells)))
    };
    let cages = geometry.cages().map(|(cells, _)| cells).filter(|cells| !is_connected(cells));
    all.iter().copied().filter(is_unclear).chain(cages).collect()
}

pub fn shading(canvas: &mut Canvas, geometry: &Geometry) {
    let regions = regions(geometry);
    // Inset, so that two regions that touch do not run together.
    let inset = if geometry.rules().iter().any(|it| matches!(it, Rule::ExtraRegion(_))) {
        0.07
    } else {
        0.0
    };
    for cells in &regions {
        canvas.fill("shading", Outline::Loops(loops(cells, inset)), Ink::Shade);
    }
    // Shading only helps the eye to find lettered cells, so it gives way where it has a meaning.
    let lettered = Vec::from_iter(letters(geometry).into_iter().map(|(cell, _)| cell));
    if regions.is_empty() && !lettered.is_empty() {
        canvas.fill("shading", Outline::Loops(loops(&lettered, 0.0)), Ink::Shade);
    }
}

/// a to z, then aa, bb and so on.
fn letter(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8).to_string().repeat(index / 26 + 1)
}

fn letters(geometry: &Geometry) -> Vec<(Cell, String)> {
    let (mut letters, mut twins) = (Vec::new(), 0..);
    for rule in geometry.rules() {
        match rule {
            Rule::Clone { cells, copies } => {
                for ((&cell, &copy), index) in cells.iter().zip(copies).zip(&mut twins) {
                    letters.extend([(cell, letter(index)), (copy, letter(index))]);
                }
            }
            &Rule::RowIndex(cell) => letters.push((cell, "R".into())),
            &Rule::ColumnIndex(cell) => letters.push((cell, "C".into())),
            &Rule::BoxIndex(cell) => letters.push((cell, "B".into())),
            _ => {}
        }
    }
    letters
}

pub fn tags(canvas: &mut Canvas, geometry: &Geometry) {
    let numbers = numbered(geometry)
        .into_iter()
        .zip(1..)
        .flat_map(|(cells, number)| cells.iter().map(move |&cell| (cell, format!("#{number}"))));
    let mut tags = BTreeMap::<Cell, Vec<String>>::new();
    for (cell, tag) in letters(geometry).into_iter().chain(numbers) {
        tags.entry(cell).or_default().push(tag);
    }
    let look = Lettering { anchor: Anchor::Start, ..canvas.small_text(0.22) };
    let reach = if geometry.cages().next().is_some() { 0.37 } else { 0.41 };
    for (cell, tags) in tags {
        let corner = along(centre(cell), [-1.0, 1.0], reach);
        canvas.text("tag", tags.join(" "), along(corner, [0.0, -0.45], look.size), look);
    }
}

/// A line of dashes that starts and ends with half a dash, so that every corner is drawn.
fn dashes(from: Point, to: Point) -> impl Iterator<Item = Vec<Point>> {
    const PERIOD: f32 = 0.16;
    const HALF_DASH: f32 = 0.2;
    let way = along(to, from, -1.0);
    let count = ((way[0].abs() + way[1].abs()) / PERIOD).round().max(1.0);
    (0..=count as u16).map(move |dash| {
        let share = |end: f32| ((f32::from(dash) + end) / count).clamp(0.0, 1.0);
        [-HALF_DASH, HALF_DASH].map(|end| along(from, way, share(end))).into()
    })
}

/// Whether a quadruple's circle lies over the cell's top left corner, where a sum would go.
fn is_covered(geometry: &Geometry, cell: &Cell) -> bool {
    let covers =
        |it: &Rule| matches!(it, Rule::Quadruple { cells, .. } if cells.last() == Some(cell));
    geometry.rules().iter().any(covers)
}

pub fn cages(canvas: &mut Canvas, geometry: &Geometry) {
    let (mut drawn, mut strokes) = (Vec::<(&[Cell], u8)>::new(), Vec::new());
    let mut sums = BTreeMap::<Cell, Vec<String>>::new();
    for (cells, sum) in geometry.cages() {
        // A cage that shares cells with others lies further in than they do.
        let is_free = |depth: &u8| !drawn.iter().any(|it| it.1 == *depth && overlap(it.0, cells));
        let depth = (0..4u8).find(is_free).unwrap_or(4);
        for corners in loops(cells, CAGE_INSET + 0.07 * f32::from(depth)) {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            strokes.extend(sides.flat_map(|(&from, &to)| dashes(from, to)));
        }
        drawn.push((cells, depth));
        let is_shared = |cell: &Cell| geometry.cages().filter(|it| it.0.contains(cell)).count() > 1;
        let crowding =
            |cell| (is_covered(geometry, cell), sums.contains_key(cell), is_shared(cell));
        let home = cells.iter().min_by_key(|&cell| crowding(cell));
        if let (Some(&home), Some(sum)) = (home, sum) {
            sums.entry(home).or_default().push(sum.to_string());
        }
    }
    canvas.stroke("cage", strokes, canvas.pen(Ink::Text, 0.016, Cap::Square));
    let look = canvas.small_text(0.24);
    for (cell, sums) in sums {
        let text = sums.join("/");
        let half = [text.len() as f32 * DIGIT_WIDTH, FIGURE_HEIGHT].map(|it| it * look.size / 2.0);
        let at = along(along(centre(cell), [-0.43, -0.42], 1.0), half, 1.0);
        let ground = Outline::rectangle(along(at, [0.01; 2], 1.0), half.map(|it| it + 0.035));
        canvas.fill("cage", ground, Ink::Paper);
        canvas.text("cage", text, at, look);
    }
}
