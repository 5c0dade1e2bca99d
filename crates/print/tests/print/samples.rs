//! Puzzles to draw, and a way to look at the result.

use ninefold::rules::{Heading, Ray, Rule};
use ninefold::{Cell, Digit, Geometry, Puzzle};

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

/// One of each rule that leaves a mark on the grid.
pub fn drawn_rules() -> Vec<Rule> {
    let (cell, pair) = (|name| cells(name)[0], |names| [0, 1].map(|at| cells(names)[at]));
    vec![
        Rule::FallingDiagonal,
        Rule::RisingDiagonal,
        Rule::Windoku,
        Rule::ExtraRegion(cells("11 12 21")),
        Rule::Cage { cells: cells("14 15 25"), sum: Some(17) },
        Rule::LittleKiller(ray("13", Heading::DownLeft), 14),
        Rule::Sandwich(ray("21", Heading::Right), 20),
        Rule::XSum(ray("31", Heading::Right), 20),
        Rule::Skyscraper(ray("95", Heading::Up), 3),
        Rule::Thermometer(cells("17 18 29")),
        Rule::SlowThermometer(cells("27 38 39")),
        Rule::Arrow { bulb: cells("31"), line: cells("31 32 23") },
        Rule::Arrow { bulb: cells("34 35"), line: cells("35 36 26 16") },
        Rule::Palindrome(cells("41 42 43")),
        Rule::Between(cells("44 45 46")),
        Rule::Whisper { line: cells("47 48 49 59"), gap: 5 },
        Rule::Renban(cells("51 52 63")),
        Rule::RegionSum(cells("53 54 55 66")),
        Rule::Entropic(cells("56 57 68 69")),
        Rule::Zipper(cells("61 71 72")),
        Rule::Difference(pair("73 74"), 1),
        Rule::Difference(pair("74 75"), 3),
        Rule::Ratio(pair("75 76"), 2),
        Rule::Ratio(pair("76 77"), 3),
        Rule::X(pair("77 78")),
        Rule::V(pair("78 79")),
        Rule::Odd(cell("81")),
        Rule::Even(cell("91")),
        Rule::Minimum(cell("83")),
        Rule::Maximum(cell("85")),
        Rule::Clone { cells: cells("92 93"), copies: cells("64 65") },
        Rule::Quadruple {
            cells: cells("87 88 97 98"),
            digits: [1, 4, 8].into_iter().filter_map(Digit::new).collect(),
        },
        Rule::RowIndex(cell("94")),
        Rule::ColumnIndex(cell("96")),
        Rule::BoxIndex(cell("99")),
    ]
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
