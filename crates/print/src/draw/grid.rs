//! The lines between cells.

use ninefold::{Cell, Geometry};

use super::canvas::Canvas;
use crate::primitives::{Cap, Ink};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Absent,
    Thin,
    Thick,
}

fn edge(geometry: &Geometry, cells: [Option<Cell>; 2]) -> Edge {
    let region = |cell: Cell| geometry.position(cell).map(|_| geometry.region(cell));
    match cells.map(|cell| cell.and_then(region)) {
        [None, None] => Edge::Absent,
        [one, other] if one == other => Edge::Thin,
        _ => Edge::Thick,
    }
}

/// Each straight stretch is one stroke, so that no joint shows.
pub fn cell_borders(canvas: &mut Canvas, geometry: &Geometry) {
    let mut thin = Vec::new();
    let mut thick = Vec::new();
    for is_vertical in [false, true] {
        let turned = |line: u8, step: u8| if is_vertical { [line, step] } else { [step, line] };
        let cell = |[column, row]: [u8; 2]| Cell::new(row, column);
        for line in 0..=geometry.side() {
            let beside = |step| {
                [line.checked_sub(1), Some(line)].map(|line| Some(cell(turned(line?, step))))
            };
            let edges = Vec::from_iter((0..geometry.side()).map(|at| edge(geometry, beside(at))));
            let mut start = 0;
            for stretch in edges.chunk_by(Edge::eq) {
                let end = start + stretch.len() as u8;
                let stroke = [start, end].map(|step| turned(line, step).map(f32::from)).into();
                match stretch[0] {
                    Edge::Absent => {}
                    Edge::Thin => thin.push(stroke),
                    Edge::Thick => thick.push(stroke),
                }
                start = end;
            }
        }
    }
    let pen = canvas.pen(Ink::Line, 0.016, Cap::Butt);
    canvas.stroke("cells", thin, pen);
    canvas.stroke(
        "borders",
        thick,
        canvas.pen(Ink::Text, (2.0 * pen.width).max(0.06), Cap::Square),
    );
}
