//! Reading puzzles and games from pictures.

use ninefold::{Digit, Geometry, Puzzle};
use ninefold_vision::{Corners, Picture, Scan as Read, ScanError, Warning};

use crate::reply::{Candidate, Cell, json, reply};

reply! {
    /// One grid of a picture, or the reason why there is none.
    #[serde(untagged)]
    pub enum Scan {
        Read(Box<ScannedGrid>),
        Unreadable {
            #[cfg_attr(test, ts(type = "\"unreadable\""))]
            status: &'static str,
            reason: String,
        },
    }

    /// A grid that was read. Its `puzzle`, `entries` and `marks` are a game.
    pub struct ScannedGrid {
        #[cfg_attr(test, ts(type = "\"read\""))]
        status: &'static str,
        /// The version of the saved game that this also is.
        ninefold_game: u8,
        /// The givens alone, as one line.
        puzzle: String,
        /// The rows and columns of a box. A line does not tell `[3, 2]` from the usual `[2, 3]`.
        boxes: [u8; 2],
        /// Every large digit, printed or written, as one line.
        digits: String,
        /// The digits that the player wrote.
        entries: Vec<Candidate>,
        marks: Vec<PencilMarks>,
        /// Reasons to compare the result with the picture. Usually there are none.
        warnings: Vec<String>,
        /// The cells that may be misread.
        doubtful: Vec<Cell>,
        /// The cells where the rules chose another digit than the one that it looked most like.
        corrected: Vec<Cell>,
        /// The cells whose digit is clear, but may be either a given or an entry.
        either: Vec<Cell>,
        /// As `[x, y]` in pixels: top left, top right, bottom right and bottom left.
        corners: [[i32; 2]; 4],
        /// Every cell, in reading order.
        cells: Vec<ScannedCell>,
    }

    pub struct PencilMarks {
        row: u8,
        column: u8,
        digits: Vec<u8>,
    }

    pub struct ScannedCell {
        row: u8,
        column: u8,
        /// The large digit that it looked most like, before the rules had a say.
        seen: Option<u8>,
        /// The estimated probability, from 0 to 1, that its digit and marks are right.
        confidence: f64,
        corners: [[i32; 2]; 4],
    }
}

impl From<&Result<Read, ScanError>> for Scan {
    fn from(result: &Result<Read, ScanError>) -> Self {
        match result {
            Ok(scan) => Self::Read(Box::new(scan.into())),
            Err(why) => Self::Unreadable { status: "unreadable", reason: why.to_string() },
        }
    }
}

impl From<&Read> for ScannedGrid {
    fn from(scan: &Read) -> Self {
        let cells = || scan.cells().iter();
        let rounded = |corners: Corners| corners.map(|it| it.map(|it| it.round() as i32));
        let entries = cells().filter(|it| !it.is_given).filter_map(|it| Some((it.cell, it.digit?)));
        let marks = cells().filter(|it| !it.marks.is_empty()).map(|it| PencilMarks {
            row: it.cell.row() + 1,
            column: it.cell.column() + 1,
            digits: it.marks.iter().map(Digit::get).collect(),
        });
        let details = cells().map(|it| ScannedCell {
            row: it.cell.row() + 1,
            column: it.cell.column() + 1,
            seen: it.seen.map(Digit::get),
            confidence: (f64::from(it.confidence) * 1000.0).floor() / 1000.0,
            corners: rounded(it.corners),
        });
        let warnings = scan.warnings();
        let either = warnings.iter().filter_map(|warning| match warning {
            Warning::GivenOrEntry(cells) => Some(cells),
            _ => None,
        });
        Self {
            status: "read",
            ninefold_game: 1,
            puzzle: line(&scan.puzzle()),
            boxes: boxes(scan.puzzle().geometry()),
            digits: line(&scan.digits()),
            entries: entries.map(Candidate::from).collect(),
            marks: marks.collect(),
            warnings: warnings.iter().map(ToString::to_string).collect(),
            doubtful: cells().filter(|it| it.is_doubtful()).map(|it| it.cell.into()).collect(),
            corrected: cells().filter(|it| it.is_corrected()).map(|it| it.cell.into()).collect(),
            either: either.flatten().copied().map(Cell::from).collect(),
            corners: rounded(scan.corners()),
            cells: details.collect(),
        }
    }
}

/// The library's writers would bring every format into the npm package's scanner.
fn line(puzzle: &Puzzle) -> String {
    puzzle.givens().iter().map(|&it| Digit::new(it).map_or('.', Digit::symbol)).collect()
}

fn boxes(geometry: &Geometry) -> [u8; 2] {
    let region = |column| geometry.region(ninefold::Cell::new(0, column));
    let width = (0..geometry.order()).filter(|&column| region(column) == region(0)).count() as u8;
    [geometry.order() / width, width]
}

/// Every grid in the `bytes` of a file, or of pixels if their width and height are given. If there
/// is no grid, the only item is the reason.
pub fn grids(bytes: &[u8], size: Option<(usize, usize)>) -> Vec<Result<Read, ScanError>> {
    let picture = match size {
        Some((width, height)) => Picture::from_pixels(width, height, bytes),
        None => Picture::decode(bytes),
    };
    picture.map_or_else(|why| vec![Err(why)], |picture| picture.scan_all())
}

/// The JSON of those [`grids`]: a list of [`Scan`]s.
pub fn reply(bytes: &[u8], size: Option<(usize, usize)>) -> String {
    json(&grids(bytes, size).iter().map(Scan::from).collect::<Vec<_>>())
}
