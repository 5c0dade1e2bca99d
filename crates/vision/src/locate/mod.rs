//! Finds the grids in a picture by their lines.
//!
//! One whole cell is enough to start from. A mesh grows from it along the lines, so it follows
//! perspective and curled paper, and needs no outline.

mod box_lines;
mod boxes;
mod grow;
mod lines;
mod mesh;
mod seeds;

pub use self::boxes::Weights;
pub use self::lines::Lines;
use self::lines::Polarity;
pub use self::mesh::Mesh;
use crate::plane::Pyramid;
use crate::point::Quad;
use crate::statistics::argmax;

/// How many seeds of one plane and polarity may come to nothing.
const MOST_FAILURES: usize = 40;
/// How many meshes may be grown over one place, if none is a whole grid.
const MOST_ATTEMPTS: usize = 4;

/// Cells that may be a Sudoku.
pub struct Candidate<'a> {
    pub mesh: Mesh,
    pub lines: Lines<'a>,
    /// Its lines were all seen, and end where it does.
    pub is_exact: bool,
    /// Greater the better it lies on the lines. It only compares meshes of one grid.
    fit: f32,
}

impl<'a> Candidate<'a> {
    fn new(lines: Lines<'a>, mesh: &Mesh, is_exact: bool) -> Self {
        let mesh = lines.outlined(&lines.fitted(mesh));
        Self::as_it_lies(lines, mesh.straightened().unwrap_or(mesh), is_exact)
    }

    fn as_it_lies(lines: Lines<'a>, mesh: Mesh, is_exact: bool) -> Self {
        let weights = Weights::measure(lines, &mesh);
        let fit = weights.overall() + weights.faintest_strip() - 2.0 * mesh.roughness();
        Self { mesh, lines, is_exact, fit: fit + if is_exact { 0.5 } else { 0.0 } }
    }

    fn is_nine_by_nine(&self) -> bool {
        (self.mesh.rows, self.mesh.columns) == (9, 9)
    }

    /// Whether there is no need to look for a better mesh in its place.
    pub fn is_beyond_doubt(&self) -> bool {
        self.is_exact && self.is_nine_by_nine() && self.mesh.roughness() < 0.2
    }
}

/// Every mesh that may be a Sudoku, the likeliest first. They may overlap.
pub fn candidates(brightness: &Pyramid) -> Vec<Candidate<'_>> {
    let mut found: Vec<Candidate<'_>> = Vec::new();
    let mut grown: Vec<Mesh> = Vec::new();
    for plane in brightness.planes().iter().rev() {
        let means = seeds::local_means(plane);
        for polarity in [Polarity::Dark, Polarity::Light] {
            let lines = Lines { brightness, polarity };
            let mut failures = 0;
            for seed in seeds::seeds(plane, &means, polarity) {
                if failures == MOST_FAILURES {
                    break;
                }
                let covers = |it: &Candidate<'_>| it.mesh.outline().contains(seed.centre());
                if found.iter().any(|it| covers(it) && it.is_beyond_doubt())
                    || is_explored(&seed, &grown)
                {
                    continue;
                }
                let mesh = grow::grow(lines, &seed);
                failures += usize::from((mesh.rows, mesh.columns) != (9, 9));
                found.extend(grids_in(lines, &mesh));
                grown.push(mesh);
            }
        }
    }
    let is_larger = |it: &Candidate<'_>| it.mesh.rows.min(it.mesh.columns) >= 12;
    if !found.iter().any(|it| it.is_beyond_doubt() || is_larger(it)) {
        for mesh in box_lines::grids(&brightness.planes()[0]) {
            let [dark, light] = [Polarity::Dark, Polarity::Light].map(|polarity| {
                Candidate::as_it_lies(Lines { brightness, polarity }, mesh.clone(), false)
            });
            found.push(if dark.fit > light.fit { dark } else { light });
        }
    }
    let rank = |it: &Candidate<'_>| (it.is_nine_by_nine(), it.mesh.rows * it.mesh.columns);
    found.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.fit.total_cmp(&a.fit)));
    let mut distinct: Vec<Candidate<'_>> = Vec::new();
    for candidate in found {
        if !distinct.iter().any(|it| it.mesh.coincides_with(&candidate.mesh)) {
            distinct.push(candidate);
        }
    }
    distinct
}

fn is_explored(seed: &Quad, grown: &[Mesh]) -> bool {
    let mut attempts = 0;
    for mesh in grown.iter().filter(|mesh| mesh.outline().contains(seed.centre())) {
        if (0.7..1.6).contains(&(mesh.cell_side() / seed.side())) {
            // A large mesh takes long to grow.
            attempts += if mesh.rows.min(mesh.columns) >= 9 { MOST_ATTEMPTS / 2 } else { 1 };
        }
    }
    attempts >= MOST_ATTEMPTS
}

/// The grids that `mesh` may stand for.
fn grids_in<'a>(lines: Lines<'a>, mesh: &Mesh) -> Vec<Candidate<'a>> {
    let candidate = |mesh: &Mesh, is_exact| Candidate::new(lines, mesh, is_exact);
    match (mesh.rows, mesh.columns) {
        (9, 9) => vec![candidate(mesh, true)],
        (7.., 7..) => {
            let window = best_window(lines, mesh).map(|window| candidate(&window, false));
            window.into_iter().chain([candidate(mesh, true)]).collect()
        }
        (3.., 3..) => {
            let is_small_grid = mesh.rows.min(mesh.columns) >= 4;
            let whole = is_small_grid.then(|| candidate(mesh, true));
            let boxes = boxes_in(mesh).map(|boxes| candidate(&boxes.divided(3), false));
            let small = small_window(lines, mesh).map(|window| candidate(&window, false));
            whole.into_iter().chain(boxes).chain(small).collect()
        }
        _ => Vec::new(),
    }
}

/// Each 3x3 cells that may be the boxes of a grid whose other lines are too faint to see.
fn boxes_in(mesh: &Mesh) -> impl Iterator<Item = Mesh> {
    const LEAST_BOX: f32 = 40.0;
    const MOST_WINDOWS: usize = 3;
    let (tops, lefts) = (mesh.rows - 2, mesh.columns - 2);
    let may_be = mesh.cell_side() >= LEAST_BOX && tops * lefts <= MOST_WINDOWS;
    (0..tops * lefts)
        .filter(move |_| may_be)
        .map(move |at| mesh.window(at / lefts, at % lefts, 3, 3))
}

/// The clearest square of a mesh that is 4 or 6 cells wide and has run on, as into a row of buttons.
fn small_window(lines: Lines<'_>, mesh: &Mesh) -> Option<Mesh> {
    let mesh = mesh.turns().find(|it| [4, 6].contains(&it.columns) && it.rows > it.columns)?;
    let (weights, size) = (Weights::measure(lines, &mesh), mesh.columns);
    let clarity = |window: Weights| {
        let boxes = window.box_contrast(2, size / 2).max(window.box_contrast(size / 2, 2));
        window.faintest_strip() + 2.0 * boxes
    };
    let top = argmax((0..=mesh.rows - size).map(|top| clarity(weights.window(top, 0, size))));
    Some(mesh.window(top, 0, size, size))
}

/// The 9x9 cells with the clearest lines and boxes, of a mesh that fell short or ran over.
fn best_window(lines: Lines<'_>, mesh: &Mesh) -> Option<Mesh> {
    let missing = [mesh.rows, mesh.columns].map(|count| 9usize.saturating_sub(count));
    let mut wide = mesh.clone();
    for side in 0..4 {
        for _ in 0..missing[side % 2] {
            wide = grow::with_next_row(lines, &wide).unwrap_or(wide);
        }
        wide = wide.turned();
    }
    let (tops, lefts) = (wide.rows.checked_sub(8)?, wide.columns.checked_sub(8)?);
    let weights = Weights::measure(lines, &wide);
    let windows: Vec<Weights> =
        (0..tops * lefts).map(|at| weights.window(at / lefts, at % lefts, 9)).collect();
    let best = argmax(windows.iter().map(|it| it.faintest_strip() + 2.0 * it.box_contrast(3, 3)));
    let window = windows.get(best)?;
    // Among many more cells, as in a spreadsheet, only heavy lines can mark out a grid.
    let is_marked_out = window.box_contrast(3, 3) > 0.3 || mesh.rows.min(mesh.columns) <= 10;
    let is_whole = window.faintest_strip() > window.overall() - 1.2;
    (is_marked_out && is_whole).then(|| wide.window(best / lefts, best % lefts, 9, 9))
}
