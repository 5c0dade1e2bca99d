//! Clues outside the grid.

use ninefold::Geometry;
use ninefold::rules::{Ray, Rule};

use super::canvas::{Canvas, along, centre, chevron, direction};
use crate::marks::{Cap, Ink, Outline, Point};

/// What tells one kind of number from another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frame {
    Bare,
    Circle,
    Square,
    Arrow,
}

/// Numbers are bare unless a puzzle has more than one kind along its rows and columns.
pub fn frame(rule: &Rule, geometry: &Geometry) -> Frame {
    let has_another_kind = || {
        let straight = |it: &&Rule| clue(it).is_some() && !matches!(it, Rule::LittleKiller(..));
        geometry.rules().iter().filter(straight).any(|other| other.name() != rule.name())
    };
    match rule {
        Rule::LittleKiller(..) => Frame::Arrow,
        Rule::XSum(..) if has_another_kind() => Frame::Circle,
        Rule::Skyscraper(..) if has_another_kind() => Frame::Square,
        _ => Frame::Bare,
    }
}

fn clue(rule: &Rule) -> Option<(Ray, u16)> {
    match *rule {
        Rule::LittleKiller(ray, number)
        | Rule::Sandwich(ray, number)
        | Rule::XSum(ray, number)
        | Rule::Skyscraper(ray, number) => Some((ray, number)),
        _ => None,
    }
}

struct Placed {
    number: u16,
    frame: Frame,
    at: Point,
    /// One step towards the grid.
    step: Point,
}

/// A clue whose spot is taken backs away along its own ray, so it still points at its cells.
fn placed(geometry: &Geometry) -> Vec<Placed> {
    let mut placed = Vec::<Placed>::new();
    for rule in geometry.rules() {
        let Some((ray, number)) = clue(rule) else { continue };
        let (down, right) = ray.heading.step();
        let step = [right, down].map(f32::from);
        let mut at = along(centre(ray.first), step, -1.0);
        while placed.iter().any(|other| other.at == at) {
            at = along(at, step, -1.0);
        }
        placed.push(Placed { number, frame: frame(rule, geometry), at, step });
    }
    placed
}

/// The left, top, width and height of the grid with its outside clues, in cells.
pub fn extent(geometry: &Geometry) -> [f32; 4] {
    let placed = placed(geometry);
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        let middles = placed.iter().map(|clue| clue.at[axis]);
        let grid = [0.0, f32::from(geometry.side())];
        middles.fold(grid, |[low, high], at| [low.min(at - 0.5), high.max(at + 0.5)])
    });
    [left, top, right - left, bottom - top]
}

pub fn clues(canvas: &mut Canvas, geometry: &Geometry) {
    let pen = canvas.pen(Ink::Text, 0.024, Cap::Round);
    for Placed { number, frame, mut at, step } in placed(geometry) {
        let outline = match frame {
            Frame::Bare => None,
            Frame::Circle => Some(Outline::Circle(at, 0.39)),
            Frame::Square => Some(Outline::rectangle(at, [0.36; 2])),
            Frame::Arrow => {
                let [tail, tip] = [0.2, 0.41].map(|distance| along(at, step, distance));
                let head = chevron(tip, direction(tail, tip), 0.09);
                at = along(at, step, -0.06);
                Some(Outline::Lines(vec![vec![tail, tip], head]))
            }
        };
        if let Some(outline) = outline {
            canvas.shape("outside", outline, None, Some(pen));
        }
        let size = if frame == Frame::Bare && number < 100 { 0.48 } else { 0.4 };
        canvas.text("outside", number, at, canvas.small_text(size));
    }
}
