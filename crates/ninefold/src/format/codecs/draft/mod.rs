//! A puzzle that is put together piece by piece from another program's terms.

mod areas;
mod drawings;

pub use areas::{connected_areas, extra_house, region_map};
pub use drawings::{Drawings, Point, Shape, Stroke};

use crate::format::parse::found::Found;
use crate::format::parse::regions;
use crate::format::record::{Document, Progress};
use crate::rules::Rule;
use crate::{Cell, Digit, DigitSet, Geometry, Puzzle};

pub struct Draft {
    /// The rows, columns and boxes or regions.
    outline: Geometry,
    /// What each cell may hold, in reading order.
    marks: Vec<DigitSet>,
    pub rules: Vec<Rule>,
    /// The stated solution's digits, in reading order.
    pub solution: Option<Vec<u8>>,
    pub progress: Progress,
    pub title: Option<String>,
    pub author: Option<String>,
    pub rules_text: Option<String>,
    pub drawings: Drawings,
    /// Something other than drawings and the rules text was left unchecked, and may be a rule.
    pub may_hide_rules: bool,
}

impl Draft {
    pub fn new(outline: Geometry) -> Self {
        Self {
            marks: vec![outline.digits(); outline.cells().len()],
            outline,
            rules: Vec::new(),
            solution: None,
            progress: Progress::new(),
            title: None,
            author: None,
            rules_text: None,
            drawings: Drawings::default(),
            may_hide_rules: false,
        }
    }

    /// An empty grid with the usual boxes.
    pub fn of_size(size: u64) -> Result<Self, String> {
        let outline = u8::try_from(size).ok().and_then(|size| Geometry::standard(size).ok());
        outline.map(Self::new).ok_or_else(|| format!("expected a size from 3 to 25, found {size}"))
    }

    pub fn outline(&self) -> &Geometry {
        &self.outline
    }

    pub fn size(&self) -> u8 {
        self.outline.order()
    }

    pub fn digit(&self, number: u64) -> Result<Digit, String> {
        let size = self.size();
        let digit = u8::try_from(number).ok().filter(|&it| it <= size).and_then(Digit::new);
        digit.ok_or_else(|| format!("expected a digit from 1 to {size}, found {number}"))
    }

    /// Leaves `cell` only those of its candidates that are among `numbers`. One number is a given.
    pub fn restrict(&mut self, cell: Cell, numbers: &[u64]) -> Result<(), String> {
        let at = self.outline.position(cell).ok_or(format!("{cell} is outside the grid"))?;
        let digits: Result<DigitSet, _> = numbers.iter().map(|&it| self.digit(it)).collect();
        self.marks[at] = self.marks[at] & digits.map_err(|why| format!("in {cell}: {why}"))?;
        Ok(())
    }

    /// Sets the givens from a number for each cell, with 0 for a blank.
    pub fn set_givens<T: Copy + Into<u64>>(&mut self, numbers: &[T]) -> Result<(), String> {
        let cells = self.outline.cells().to_vec();
        if numbers.len() != cells.len() {
            return Err(format!("expected {} cells, found {}", cells.len(), numbers.len()));
        }
        for (cell, &number) in cells.into_iter().zip(numbers) {
            if number.into() != 0 {
                self.restrict(cell, &[number.into()])?;
            }
        }
        Ok(())
    }

    /// Replaces the boxes with a jigsaw's regions, from a label for each cell.
    pub fn set_region_map<T: PartialEq>(&mut self, labels: &[T]) -> Result<(), String> {
        let blank = Puzzle::given_by(&self.outline, &vec![0; self.marks.len()]);
        self.outline = regions::jigsaw(&blank, labels)?.geometry().clone();
        Ok(())
    }

    /// Replaces the boxes with `regions`. If those do not divide the grid evenly, each becomes an
    /// extra region of a Latin square.
    pub fn set_regions(&mut self, regions: Vec<Vec<Cell>>) -> Result<(), String> {
        let labels = region_map(&self.outline, &regions);
        if labels.contains(&None) || self.set_region_map(&labels).is_err() {
            self.outline = Geometry::latin(self.size()).map_err(|error| error.to_string())?;
            self.rules.extend(regions.into_iter().map(Rule::ExtraRegion));
        }
        Ok(())
    }

    /// Adds killer cages. `sums` has a number for each cell, which is 0 in all but one of a cage.
    pub fn add_cages(&mut self, cages: Vec<Vec<Cell>>, sums: &[u32]) -> Result<(), String> {
        if sums.len() != self.marks.len() {
            return Err(format!(
                "expected {} cells of sums, found {}",
                self.marks.len(),
                sums.len()
            ));
        }
        for cells in cages {
            let in_cage = self.outline.positions(&cells).map(|at| sums[at]);
            let stated: Vec<u32> = in_cage.filter(|&sum| sum > 0).collect();
            let [sum] = stated[..] else {
                let count = stated.len();
                return Err(format!("expected one sum in the cage at {}, found {count}", cells[0]));
            };
            self.rules.push(Rule::Cage { cells, sum: Some(sum.try_into().unwrap_or(u16::MAX)) });
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Found, String> {
        let rules = std::mem::take(&mut self.rules);
        let geometry = self.outline.with_rules(rules).map_err(|error| error.to_string())?;
        let puzzle = Puzzle::new_marked(&geometry, &self.marks).map_err(|it| it.to_string())?;
        let solution = self.solution.take().and_then(|digits| Puzzle::new(&geometry, &digits).ok());
        let progress = std::mem::take(&mut self.progress);
        let document = self.into_document();
        Ok(Found {
            solution: solution.map(Ok),
            fields: document.fields(),
            progress: (!progress.is_empty()).then_some(Ok(progress)),
            document: (document != Document::default()).then(|| Box::new(document)),
            ..Found::of(Ok(puzzle))
        })
    }

    fn into_document(self) -> Document {
        let filled = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
        let rules_text = filled(self.rules_text);
        Document {
            title: filled(self.title),
            author: filled(self.author),
            may_hide_rules: self.may_hide_rules
                || rules_text.is_some()
                || !self.drawings.is_empty(),
            rules_text,
            drawings: self.drawings.into_kept(),
            ..Document::default()
        }
    }
}
