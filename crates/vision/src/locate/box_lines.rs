//! Finds a grid in a screenshot by the four long lines between its boxes, which cross as in a `#`.
//!
//! Some apps draw no other lines, or such faint ones that a mesh cannot grow along them.

use std::ops::Range;

use super::mesh::Mesh;
use crate::plane::Plane;
use crate::point::Point;

/// The side of the smallest grid, in pixels.
const SHORTEST: usize = 150;
/// An edge is a step in brightness of more than this.
const LEAST_STEP: u8 = 10;
/// A picture of stripes has more lines, and only the longest are kept.
const MOST_LINES: usize = 60;

/// A long line that is exactly level or exactly plumb.
struct Line {
    /// The rows, or the columns, between its outermost edges.
    across: Range<usize>,
    along: Range<usize>,
}

impl Line {
    fn middle(&self) -> f32 {
        (self.across.start + self.across.end) as f32 / 2.0
    }

    /// Whether it runs about as far as three boxes do, of which the middle one is `centre`.
    fn spans(&self, centre: &Range<f32>) -> bool {
        let side = centre.end - centre.start;
        let beyond = [centre.start - self.along.start as f32, self.along.end as f32 - centre.end];
        beyond.iter().all(|it| (0.8..1.35).contains(&(it / side)))
    }
}

/// The 9x9 cells around each `#` of the largest plane.
pub fn grids(plane: &Plane) -> Vec<Mesh> {
    let Plane { width, height, .. } = *plane;
    let level = lines(height, width, |y, x| plane.pixels[y * width + x]);
    let plumb = lines(width, height, |x, y| plane.pixels[y * width + x]);
    let mut grids = Vec::new();
    for (rows, [top, bottom]) in pairs(&level) {
        for (columns, [left, right]) in pairs(&plumb) {
            let (across, down) = (columns.end - columns.start, rows.end - rows.start);
            if (0.8..1.25).contains(&(across / down))
                && [top, bottom].iter().all(|it| it.spans(&columns))
                && [left, right].iter().all(|it| it.spans(&rows))
            {
                grids.push(Mesh::new(9, 9, |row, column| Point {
                    x: columns.start + across * (column as f32 / 3.0 - 1.0),
                    y: rows.start + down * (row as f32 / 3.0 - 1.0),
                }));
            }
        }
    }
    grids
}

/// Each two lines that are about a third of their length apart, with the space between them.
fn pairs(lines: &[Line]) -> impl Iterator<Item = (Range<f32>, [&Line; 2])> {
    let all =
        lines.iter().flat_map(|a| lines.iter().map(move |b| (a.middle()..b.middle(), [a, b])));
    all.filter(|(space, [a, _])| {
        (0.26..0.4).contains(&((space.end - space.start) / a.along.len() as f32))
    })
}

/// The lines that run along any of `count` rows of `length` pixels.
fn lines(count: usize, length: usize, pixel: impl Fn(usize, usize) -> u8) -> Vec<Line> {
    // Another line may cross, and hide the edge for this far.
    let gap = 4 + length.min(count) / 100;
    let mut lines: Vec<Line> = Vec::new();
    for row in 1..count - 1 {
        let is_edge = |&at: &usize| pixel(row - 1, at).abs_diff(pixel(row + 1, at)) > LEAST_STEP;
        let edges: Vec<usize> = (0..length).step_by(2).filter(is_edge).collect();
        for run in edges.chunk_by(|a, b| b - a <= gap) {
            let along = run[0]..run[run.len() - 1] + 1;
            // A row of text has many gaps.
            if along.len() < SHORTEST || 2 * run.len() < along.len() * 7 / 8 {
                continue;
            }
            let is_same = |it: &&mut Line| {
                row - it.across.start < 4 + along.len() / 40
                    && it.along.start < along.end
                    && along.start < it.along.end
            };
            match lines.iter_mut().rev().take(MOST_LINES).find(is_same) {
                Some(line) => {
                    line.across.end = row + 1;
                    line.along = line.along.start.min(along.start)..line.along.end.max(along.end);
                }
                None => lines.push(Line { across: row..row + 1, along }),
            }
        }
    }
    lines.sort_by_key(|it| std::cmp::Reverse(it.along.len()));
    lines.truncate(MOST_LINES);
    lines
}
