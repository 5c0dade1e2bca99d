//! The strings of Interactive Sudoku Solver, and its links, which have one as `?q=`.
//!
//! A string is a list of constraints, each a dot, a name and arguments after `~`, as in
//! `.Cage~10~R1C1~R1C2.AntiKnight`. The constraint without a name lists givens: `.~R1C3_3~R2C1_4_5`.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::codec::WordCodec;
use super::draft::Draft;
use super::url::{self, Url};
use crate::format::Format;
use crate::format::parse::found::Found;
use crate::format::parse::refusal::quoted;
use crate::rules::{Heading, Ray, Rule};
use crate::{Cell, Geometry};

pub const INPUT: WordCodec = WordCodec {
    format: Format::Link,
    recognise: |word| is_string(&string_in(word)),
    continues: |_, rest| matches!(rest.as_bytes(), [b' ', b'.', b'~' | b'A'..=b'Z', ..]),
    may_be_credit: false,
    read: |word| {
        read(&string_in(word)).map_err(|why| format!("in Interactive Sudoku Solver's text: {why}"))
    },
};

/// The constraints without arguments.
const SWITCHES: [(&str, &[Rule]); 8] = [
    ("AntiKnight", &[Rule::AntiKnight]),
    ("AntiKing", &[Rule::AntiKing]),
    ("AntiConsecutive", &[Rule::NonConsecutive]),
    ("StrictKropki", &[Rule::NonConsecutive, Rule::NegativeRatio]),
    ("StrictXV", &[Rule::NegativeXv]),
    ("DisjointSets", &[Rule::DisjointGroups]),
    ("Windoku", &[Rule::Windoku]),
    ("NoBoxes", &[]),
];

fn string_in(word: &str) -> Cow<'_, str> {
    Url::parse(word).and_then(|url| url.parameter("q")).map_or(word.into(), url::decoded)
}

/// Tells constraints from cells that start with a blank, and from a word after an ellipsis.
fn is_string(word: &str) -> bool {
    let Some(constraints) = word.strip_prefix('.') else { return false };
    let constraints = constraints.trim_start_matches('.');
    let rest = constraints.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    match &constraints.as_bytes()[..constraints.len() - rest.len()] {
        [] => rest.starts_with("~R") || rest.starts_with("~r"),
        [b'A'..=b'Z', ..] if rest.starts_with('~') => true,
        b"Windoku" => true,
        [b'A'..=b'Z', b'a'..=b'w', more @ ..] => {
            more.iter().any(u8::is_ascii_uppercase) || rest.starts_with('.') && rest.contains('~')
        }
        _ => false,
    }
}

struct Constraint<'a> {
    name: &'a str,
    arguments: Vec<&'a str>,
}

fn read(text: &str) -> Result<Found, String> {
    let constraint = |text| {
        let mut words = str::split(text, '~');
        Constraint { name: words.next().unwrap_or_default(), arguments: words.collect() }
    };
    let constraints: Vec<_> =
        text.split(['.', ' ', '\n']).filter(|it| !it.is_empty()).map(constraint).collect();
    let mut draft = empty_grid(&constraints)?;
    for constraint in &constraints {
        match constraint.name {
            "Shape" | "Jigsaw" => {}
            "" | "Given" => read_givens(&constraint.arguments, &mut draft)?,
            name => draft.rules.extend(rules(name, &constraint.arguments, &draft)?),
        }
    }
    // That program also takes a constraint on each line, where we take a puzzle.
    if let [only] = &constraints[..]
        && !only.name.is_empty()
    {
        let name = quoted(only.name);
        return Err(format!(
            "expected a puzzle, found only {name}; join its constraints on one line"
        ));
    }
    let has = |name| constraints.iter().any(|it| it.name == name);
    // Our dots lift the rule between their cells, and theirs do not.
    if has("AntiConsecutive") && (has("WhiteDot") || has("BlackDot")) {
        return Err(unsupported("AntiConsecutive, with dots,"));
    }
    draft.finish()
}

fn unsupported(name: &str) -> String {
    format!("the constraint {name} is not supported; take it out to read the rest")
}

/// A jigsaw keeps its boxes too, unless there is `NoBoxes`.
fn empty_grid(constraints: &[Constraint]) -> Result<Draft, String> {
    let arguments =
        |name| constraints.iter().find(|it| it.name == name).map(|it| &it.arguments[..]);
    let shape = arguments("Shape").unwrap_or(&["9x9"]).join("~");
    let size = (3..=25).find(|size| shape == format!("{size}x{size}"));
    let mut draft = Draft::of_size(size.ok_or(unsupported(&format!("Shape {}", quoted(&shape))))?)?;
    if constraints.iter().filter(|it| it.name == "Jigsaw").count() > 1 {
        return Err(unsupported("Jigsaw, more than once,"));
    }
    let mut regions = BTreeMap::<char, Vec<Cell>>::new();
    if let Some([.., layout]) = arguments("Jigsaw") {
        let cells = draft.outline().cells();
        if layout.len() != cells.len() {
            return Err(format!(
                "expected {} cells in Jigsaw, found {}",
                cells.len(),
                layout.len()
            ));
        }
        for (label, &cell) in layout.chars().zip(cells) {
            regions.entry(label).or_default().push(cell);
        }
    }
    // The cells that are in no region yet share a label.
    let size = usize::from(draft.size());
    let regions: Vec<_> = regions.into_values().filter(|cells| cells.len() == size).collect();
    if arguments("NoBoxes").is_some() {
        draft.set_regions(regions)?;
    } else {
        draft.rules.extend(regions.into_iter().map(Rule::ExtraRegion));
    }
    Ok(draft)
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("expected a small whole number, found {}", quoted(text)))
}

/// A row or column, from 0. Those from the tenth are `a`, `b` and so on.
fn line_index(figure: u8) -> Option<u8> {
    u8::try_from(char::from(figure).to_digit(36)?).ok()?.checked_sub(1)
}

fn cell(text: &str) -> Result<Cell, String> {
    if let [b'R' | b'r', row, b'C' | b'c', column] = *text.as_bytes()
        && let Some((row, column)) = line_index(row).zip(line_index(column))
    {
        return Ok(Cell::new(row, column));
    }
    Err(format!("expected a cell such as R1C2, found {}", quoted(text)))
}

fn cells(arguments: &[&str]) -> Result<Vec<Cell>, String> {
    arguments.iter().map(|text| cell(text)).collect()
}

fn read_givens(arguments: &[&str], draft: &mut Draft) -> Result<(), String> {
    for argument in arguments {
        let (name, values) = argument.split_once('_').unwrap_or((argument, ""));
        let values = values.split('_').map(number).collect::<Result<Vec<_>, _>>()?;
        draft.restrict(cell(name)?, &values)?;
    }
    Ok(())
}

fn rules(name: &str, arguments: &[&str], draft: &Draft) -> Result<Vec<Rule>, String> {
    if let Some((_, rules)) = SWITCHES.iter().find(|(switch, _)| *switch == name) {
        return Ok(rules.to_vec());
    }
    let grid = draft.outline();
    let rule = match (name, arguments) {
        ("Diagonal", ["1"]) => Rule::RisingDiagonal,
        ("Diagonal", ["-1"]) => Rule::FallingDiagonal,
        ("AllDifferent", _) => Rule::ExtraRegion(cells(arguments)?),
        ("Cage", ["" | "0", rest @ ..]) => Rule::Cage { cells: cells(rest)?, sum: None },
        ("Cage", [sum, rest @ ..]) => Rule::Cage { cells: cells(rest)?, sum: Some(number(sum)?) },
        // Further parts of the first argument give each cell a factor.
        ("Sum", [sum, ..]) if sum.contains('_') => return Err(unsupported("Sum, with factors,")),
        ("Sum", [sum, rest @ ..]) => Rule::SumCage { cells: cells(rest)?, sum: number(sum)? },
        ("Thermo", _) => Rule::Thermometer(cells(arguments)?),
        ("Renban", _) => Rule::Renban(cells(arguments)?),
        ("Palindrome", _) => Rule::Palindrome(cells(arguments)?),
        ("Between", _) => Rule::Between(cells(arguments)?),
        ("Zipper", _) => Rule::Zipper(cells(arguments)?),
        ("RegionSumLine", _) => Rule::RegionSum(cells(arguments)?),
        ("Entropic", _) => Rule::Entropic(cells(arguments)?),
        ("DoubleArrow", _) => Rule::DoubleArrow(cells(arguments)?),
        ("Modular", ["3", rest @ ..]) => Rule::Modular(cells(rest)?),
        ("Modular", ["2", rest @ ..]) => Rule::ParityLine(cells(rest)?),
        ("Modular", _) => return Err(unsupported("Modular, other than by 2 or 3,")),
        ("PairX" | "BinaryX", [table, rest @ ..]) if is_nabner(name, table, grid.order()) => {
            // An empty argument separates two lines, and one that starts with `_` names them.
            let lines = rest.split(|it| it.is_empty() || it.starts_with('_'));
            let lines = lines.filter(|line| !line.is_empty());
            return lines.map(|line| cells(line).map(Rule::Nabner)).collect();
        }
        ("Lockout", [gap, rest @ ..]) => Rule::Lockout { line: cells(rest)?, gap: number(gap)? },
        ("Whisper", [first, rest @ ..]) => match first.parse() {
            Ok(gap) => Rule::Whisper { line: cells(rest)?, gap },
            Err(_) => Rule::Whisper { line: cells(arguments)?, gap: 5 },
        },
        ("Arrow", [bulb, ..]) => Rule::Arrow { bulb: vec![cell(bulb)?], line: cells(arguments)? },
        ("PillArrow", ["2", rest @ ..]) if rest.len() > 2 => pill_arrow(2, &cells(rest)?),
        ("PillArrow", ["3", rest @ ..]) if rest.len() > 3 => pill_arrow(3, &cells(rest)?),
        ("Quad", [corner, values @ ..]) => {
            let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
            let corner = cell(corner)?;
            let digits = values.iter().map(|value| draft.digit(number(value)?));
            Rule::Quadruple {
                cells: steps.filter_map(|step| grid.step(corner, step)).collect(),
                digits: digits.collect::<Result<_, _>>()?,
            }
        }
        ("LittleKiller", [sum, first]) => {
            Rule::LittleKiller(diagonal(grid, cell(first)?), number(sum)?)
        }
        ("Sandwich", [sum, line]) => return outside(grid, line, &[sum], Rule::Sandwich),
        ("XSum", [line, clues @ ..]) => return outside(grid, line, clues, Rule::XSum),
        ("Skyscraper", [line, clues @ ..]) => return outside(grid, line, clues, Rule::Skyscraper),
        ("WhiteDot", _) => return adjacent_pairs(grid, arguments, |it| Rule::Difference(it, 1)),
        ("BlackDot", _) => return adjacent_pairs(grid, arguments, |it| Rule::Ratio(it, 2)),
        ("X", _) => return adjacent_pairs(grid, arguments, Rule::X),
        ("V", _) => return adjacent_pairs(grid, arguments, Rule::V),
        ("GreaterThan", _) => return greater_than(grid, &cells(arguments)?),
        ("Indexing", [kind @ ("R" | "C"), rest @ ..]) => {
            let rule = if *kind == "R" { Rule::RowIndex } else { Rule::ColumnIndex };
            return Ok(cells(rest)?.into_iter().map(rule).collect());
        }
        _ => return Err(unsupported(&quoted(name))),
    };
    Ok(vec![rule])
}

/// Whether a constraint on all pairs of cells has the `table` of a nabner, for which that program
/// has no name. The table has a bit for each two digits, from the lowest bit, in URL-safe base64.
fn is_nabner(name: &str, table: &str, size: u8) -> bool {
    let last_two = if name == "BinaryX" { ['_', '-'] } else { ['-', '_'] };
    let alphabet = Vec::from_iter(('A'..='Z').chain('a'..='z').chain('0'..='9').chain(last_two));
    let pairs = (0..size).flat_map(|a| (0..size).map(move |b| a.abs_diff(b) > 1));
    let symbol = |bits: &[bool]| alphabet[bits.iter().rfold(0, |n, &bit| 2 * n + usize::from(bit))];
    let expected: String = Vec::from_iter(pairs).chunks(6).map(symbol).collect();
    table.trim_end_matches('A') == expected.trim_end_matches('A')
}

/// Each cell is higher than those after it in the list that share a side with it.
fn greater_than(grid: &Geometry, cells: &[Cell]) -> Result<Vec<Rule>, String> {
    let mut later: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut rules = Vec::new();
    for &cell in cells {
        grid.position(cell).ok_or(format!("{cell} is outside the grid"))?;
        later.remove(&cell);
        let lower = grid.adjacent(cell).filter(|it| later.contains(it));
        rules.extend(lower.map(|it| Rule::GreaterThan([cell, it])));
    }
    if rules.is_empty() {
        return Err("expected cells that share a side in GreaterThan, found none".into());
    }
    Ok(rules)
}

fn pill_arrow(pill_length: usize, cells: &[Cell]) -> Rule {
    Rule::Arrow { bulb: cells[..pill_length].to_vec(), line: cells[pill_length - 1..].to_vec() }
}

/// Each side of the grid has its diagonals run one way.
fn diagonal(grid: &Geometry, first: Cell) -> Ray {
    let last = grid.order() - 1;
    let heading = match (first.row(), first.column()) {
        (_, 0) => Heading::DownRight,
        (0, _) => Heading::DownLeft,
        (_, column) if column == last => Heading::UpLeft,
        _ => Heading::UpRight,
    };
    Ray { first, heading }
}

/// The `clues` at the start and at the end of a `line` such as `R1` or `C5`. Either may be empty.
fn outside(
    grid: &Geometry,
    line: &str,
    clues: &[&str],
    rule: fn(Ray, u16) -> Rule,
) -> Result<Vec<Rule>, String> {
    let last = grid.order() - 1;
    let ray = |row, column, heading| Ray { first: Cell::new(row, column), heading };
    let index = if let [_, figure] = *line.as_bytes() { line_index(figure) } else { None };
    let rays = match (line.bytes().next(), index) {
        (Some(b'R'), Some(row)) => [ray(row, 0, Heading::Right), ray(row, last, Heading::Left)],
        (Some(b'C'), Some(column)) => {
            [ray(0, column, Heading::Down), ray(last, column, Heading::Up)]
        }
        _ => return Err(format!("expected a row or column such as R1, found {}", quoted(line))),
    };
    let given = rays.into_iter().zip(clues).filter(|(_, clue)| !clue.is_empty());
    given.map(|(ray, clue)| Ok(rule(ray, number(clue)?))).collect()
}

/// One `rule` for every two of the listed cells that share a side.
fn adjacent_pairs(
    grid: &Geometry,
    arguments: &[&str],
    rule: fn([Cell; 2]) -> Rule,
) -> Result<Vec<Rule>, String> {
    let listed: BTreeSet<Cell> = cells(arguments)?.into_iter().collect();
    let mut rules = Vec::new();
    for &cell in &listed {
        grid.position(cell).ok_or(format!("{cell} is outside the grid"))?;
        let neighbours = [(0, 1), (1, 0)].into_iter().filter_map(|step| grid.step(cell, step));
        rules.extend(neighbours.filter(|it| listed.contains(it)).map(|it| rule([cell, it])));
    }
    Ok(rules)
}
