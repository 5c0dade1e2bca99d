//! The crossings of a grid's lines, which need be neither straight nor evenly spaced.

use crate::point::{Point, Quad};
use crate::statistics::{median, quantile};

/// `rows` by `columns` cells, and so one more crossing each way.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub rows: usize,
    pub columns: usize,
    nodes: Vec<Point>,
}

impl Mesh {
    /// `node` gives the crossing of each horizontal line with each vertical one.
    pub fn new(rows: usize, columns: usize, node: impl Fn(usize, usize) -> Point) -> Self {
        let width = columns + 1;
        let nodes = (0..(rows + 1) * width).map(|at| node(at / width, at % width)).collect();
        Self { rows, columns, nodes }
    }

    pub fn of_cell(cell: &Quad) -> Self {
        Self::new(1, 1, |row, column| cell.at(column as f32, row as f32))
    }

    pub fn node(&self, row: usize, column: usize) -> Point {
        self.nodes[row * (self.columns + 1) + column]
    }

    /// The crossings on a horizontal line.
    pub fn line(&self, row: usize) -> &[Point] {
        &self.nodes[row * (self.columns + 1)..][..=self.columns]
    }

    pub fn line_mut(&mut self, row: usize) -> &mut [Point] {
        &mut self.nodes[row * (self.columns + 1)..][..=self.columns]
    }

    /// The step of one cell downwards, near a crossing.
    pub fn step_down(&self, row: usize, column: usize) -> Point {
        let (above, below) = (row.saturating_sub(1), (row + 1).min(self.rows));
        (self.node(below, column) - self.node(above, column)) * (1.0 / (below - above) as f32)
    }

    fn quad(&self, top: usize, left: usize, bottom: usize, right: usize) -> Quad {
        let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
        Quad(corners.map(|(row, column)| self.node(row, column)))
    }

    pub fn outline(&self) -> Quad {
        self.quad(0, 0, self.rows, self.columns)
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Quad> {
        let places = (0..self.rows * self.columns).map(|at| (at / self.columns, at % self.columns));
        places.map(|(row, column)| self.quad(row, column, row + 1, column + 1))
    }

    /// The side of a typical cell.
    pub fn cell_side(&self) -> f32 {
        (self.outline().area() / (self.rows * self.columns) as f32).sqrt()
    }

    /// The sharpest change in step from one cell to the next, in cells. A flat grid has about 0.
    pub fn roughness(&self) -> f32 {
        let along_rows = |mesh: &Self| {
            let triples = (0..=mesh.rows).flat_map(|row| mesh.line(row).windows(3));
            let change = |it: &[Point]| {
                2.0 * ((it[2] - it[1]) - (it[1] - it[0])).length() / (it[2] - it[0]).length()
            };
            triples.map(change).fold(0.0, f32::max)
        };
        along_rows(self).max(along_rows(&self.transposed()))
    }

    /// Whether its rows run down the picture rather than across it.
    pub fn is_on_its_side(&self) -> bool {
        let along = self.node(0, self.columns) - self.node(0, 0);
        along.y.abs() > along.x.abs()
    }

    /// The mesh with its lines exactly level and plumb, if they nearly are, as in a screenshot.
    /// That undoes the pull of highlights and round corners.
    pub fn straightened(&self) -> Option<Self> {
        let mesh = if self.is_on_its_side() { self.transposed() } else { self.clone() };
        let straight = Self::new(mesh.rows, mesh.columns, |row, column| Point {
            x: median((0..=mesh.rows).map(|it| mesh.node(it, column).x)),
            y: median(mesh.line(row).iter().map(|it| it.y)),
        });
        let moves = || mesh.nodes.iter().zip(&straight.nodes).map(|(&a, &b)| (a - b).length());
        let side = mesh.cell_side();
        let is_near = median(moves()) < 0.03 * side && quantile(moves(), 0.9) < 0.09 * side;
        is_near.then(|| if self.is_on_its_side() { straight.transposed() } else { straight })
    }

    /// Whether both have the same cells, in any turn.
    pub fn coincides_with(&self, other: &Self) -> bool {
        let tolerance = 0.15 * self.cell_side();
        other.turns().any(|other| {
            let mut pairs = self.nodes.iter().zip(&other.nodes);
            (self.rows, self.columns) == (other.rows, other.columns)
                && pairs.all(|(&a, &b)| (a - b).length() < tolerance)
        })
    }

    /// The same cells, with the rows as columns.
    pub fn transposed(&self) -> Self {
        Self::new(self.columns, self.rows, |row, column| self.node(column, row))
    }

    /// The same cells, with the right side at the bottom.
    pub fn turned(&self) -> Self {
        Self::new(self.columns, self.rows, |row, column| self.node(self.rows - column, row))
    }

    /// The mesh in each of its four turns.
    pub fn turns(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), |last| Some(last.turned())).take(4)
    }

    pub fn window(&self, top: usize, left: usize, rows: usize, columns: usize) -> Self {
        Self::new(rows, columns, |row, column| self.node(top + row, left + column))
    }

    /// The mesh with one more row at the bottom, as high as the last few.
    pub fn extended(&self) -> Self {
        let span = self.rows.min(2);
        Self::new(self.rows + 1, self.columns, |row, column| {
            if row <= self.rows {
                return self.node(row, column);
            }
            let earlier = self.node(self.rows - span, column);
            self.node(self.rows, column).towards(earlier, -1.0 / span as f32)
        })
    }

    /// The mesh with each cell cut into `parts` each way.
    pub fn divided(&self, parts: usize) -> Self {
        Self::new(self.rows * parts, self.columns * parts, |row, column| {
            let (top, left) =
                ((row / parts).min(self.rows - 1), (column / parts).min(self.columns - 1));
            let share = |fine: usize, coarse: usize| (fine - coarse * parts) as f32 / parts as f32;
            self.quad(top, left, top + 1, left + 1).at(share(column, left), share(row, top))
        })
    }
}
