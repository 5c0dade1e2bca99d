//! SumoCue's killer strings: `3x3::k:` or, with diagonals, `3x3:d:k:`, then a number for each cell.
//! Cells with one number make a cage, whose sum is that number divided by 256. A sum of 0 is no cage.

use super::codec::WordCodec;
use crate::format::Format;
use crate::format::parse::found::Found;
use crate::rules::Rule;
use crate::sort::StableSort;
use crate::{Geometry, Puzzle};

pub const INPUT: WordCodec = WordCodec {
    format: Format::Fpuzzles,
    recognise,
    may_be_credit: false,
    read: |word| Ok(Found::of(Ok(read(word)?))),
};

fn recognise(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'9', b'x', b'1'..=b'9', b':', ..]) && word.contains(":k:")
}

fn read(word: &str) -> Result<Puzzle, String> {
    let (head, body) = word.split_once(":k:").ok_or("expected a killer string")?;
    let [height, width] = [0, 2].map(|at| head.as_bytes()[at] - b'0');
    let outline = Geometry::boxed(height, width).map_err(|error| error.to_string())?;
    let mut rules = match head.get(4..).unwrap_or_default() {
        "" => Vec::new(),
        "d" => vec![Rule::FallingDiagonal, Rule::RisingDiagonal],
        other => return Err(format!("the killer option {other:?} is not supported")),
    };
    let numbers: Vec<&str> = body.split_terminator(':').collect();
    let cells = outline.cells();
    if numbers.len() != cells.len() {
        return Err(format!(
            "expected {} numbers in a killer string, found {}",
            cells.len(),
            numbers.len()
        ));
    }
    let mut cages = Vec::<(u16, Vec<_>)>::new();
    for (number, &cell) in numbers.into_iter().zip(cells) {
        let number = number
            .parse()
            .map_err(|_| format!("expected a cage's number for {cell}, found {number:.9?}"))?;
        match cages.iter_mut().find(|cage| cage.0 == number) {
            Some((_, cells)) => cells.push(cell),
            None => cages.push((number, vec![cell])),
        }
    }
    cages.stable_sort_by_key(|cage| cage.0);
    let summed = cages.into_iter().filter(|&(number, _)| number >= 256);
    rules.extend(summed.map(|(number, cells)| Rule::Cage { cells, sum: Some(number / 256) }));
    let geometry = outline.with_rules(rules).map_err(|error| error.to_string())?;
    Ok(Puzzle::given_by(&geometry, &vec![0; cells.len()]))
}
