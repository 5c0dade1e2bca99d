//! Groups of cells, such as regions and cages, as lists and as maps.

use crate::rules::Rule;
use crate::sort::StableSort;
use crate::{Cell, Geometry};

/// Divides the grid into areas, each with its cells in reading order. `are_joined` is asked about
/// each cell and its neighbour to the right or below, and says whether no border lies between them.
pub fn connected_areas(grid: &Geometry, are_joined: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut areas: Vec<Vec<Cell>> = Vec::new();
    for &cell in grid.cells() {
        let mut area = vec![cell];
        let earlier = [(0, -1), (-1, 0)].into_iter().filter_map(|step| grid.step(cell, step));
        for neighbour in earlier.filter(|&neighbour| are_joined(neighbour, cell)) {
            if let Some(at) = areas.iter().position(|other| other.contains(&neighbour)) {
                area.extend(areas.swap_remove(at));
            }
        }
        areas.push(area);
    }
    for area in &mut areas {
        area.stable_sort();
    }
    areas
}

/// For each cell in reading order, the index of the area that holds it.
pub fn region_map(grid: &Geometry, areas: &[Vec<Cell>]) -> Vec<Option<usize>> {
    grid.cells().iter().map(|cell| areas.iter().position(|area| area.contains(cell))).collect()
}

/// The rule that `cells` differ, in a grid of `size` rows: a diagonal if they fill one, and otherwise
/// an extra region.
pub fn extra_house(cells: Vec<Cell>, size: u8) -> Rule {
    let is_full = cells.len() == usize::from(size);
    if is_full && cells.iter().all(|cell| cell.row() == cell.column()) {
        Rule::FallingDiagonal
    } else if is_full && cells.iter().all(|cell| cell.row() + cell.column() + 1 == size) {
        Rule::RisingDiagonal
    } else {
        Rule::ExtraRegion(cells)
    }
}
