//! Puzzles to draw, and a way to look at the result.

use ninefold::rules::{Heading, Ray, Rule};
use ninefold::{Cell, Geometry, Puzzle};

pub const PROPER: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// Cells written as a row and a column from 1, such as "11 12".
pub fn cells(names: &str) -> Vec<Cell> {
    let cell = |name: &str| Cell::new(name.as_bytes()[0] - b'1', name.as_bytes()[1] - b'1');
    names.split(' ').map(cell).collect()
}

pub fn ray(first: &str, heading: Heading) -> Ray {
    Ray { first: cells(first)[0], heading }
}

pub fn with_rules(rules: impl IntoIterator<Item = Rule>) -> Geometry {
    Geometry::classic().with_rules(rules).unwrap()
}

pub fn blank(geometry: &Geometry) -> Puzzle {
    Puzzle::new(geometry, &vec![0; geometry.cells().len()]).unwrap()
}

/// The words and the position of each text of this class. Fails unless `svg` is well formed.
pub fn texts(svg: &str, class: &str) -> Vec<(String, [f32; 2])> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let nodes = document.descendants().filter(|node| node.has_tag_name("text"));
    let read = |node: roxmltree::Node<'_, '_>| {
        let at = ["x", "y"].map(|name| node.attribute(name).unwrap().parse().unwrap());
        (node.text().unwrap().to_owned(), at)
    };
    nodes.filter(|node| node.attribute("class") == Some(class)).map(read).collect()
}

pub fn words(svg: &str, class: &str) -> Vec<String> {
    texts(svg, class).into_iter().map(|(words, _)| words).collect()
}
