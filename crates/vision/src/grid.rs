//! Reads one mesh as a Sudoku, or says why it is none.

use ninefold::{Cell, Digit, DigitSet, Geometry};

use crate::cells::{CellReader, Sighting};
use crate::givens::Evidence;
use crate::locate::{Candidate, Weights};
use crate::point::Quad;
use crate::scan::Corners;
use crate::settle::{count_solutions, settle};
use crate::statistics::{argmax, mean, normalise};
use crate::style::Style;
use crate::{Picture, Scan, ScanError, ScannedCell};

pub fn read_grid(picture: &Picture, candidate: &Candidate<'_>) -> Result<Scan, ScanError> {
    let (rows, columns) = (candidate.mesh.rows, candidate.mesh.columns);
    if rows != columns || ![4, 6, 9].contains(&rows) {
        return Err(other_size(picture, candidate));
    }
    let reader = CellReader::new(picture, &candidate.mesh);
    let mut sightings = reader.sightings();
    check_contents(&sightings, rows, candidate.is_exact)?;
    for sighting in &mut sightings {
        sighting.digits[rows + 1..].fill(0.0);
        normalise(&mut sighting.digits);
    }

    let weights = Weights::measure(candidate.lines, &reader.mesh);
    if rows == 6
        && weights.box_contrast(3, 3)
            > weights.box_contrast(2, 3).max(weights.box_contrast(3, 2)) + 0.1
    {
        // These are four boxes of a 9x9 grid.
        return Err(ScanError::NoGrid);
    }
    let (height, width) = match rows {
        4 => (2, 2),
        6 if weights.box_contrast(3, 2) > weights.box_contrast(2, 3) + 0.1 => (3, 2),
        6 => (2, 3),
        _ => (3, 3),
    };
    let geometry = Geometry::boxed(height, width).expect("these are sizes of boxes");
    let scan = read_cells(picture, &reader, &sightings, geometry);
    if scan.solutions != 1 && rows < 9 && !candidate.is_exact {
        return Err(ScanError::NoGrid);
    }
    if scan.solutions != 1 && weights.are_irregular(height.into(), width.into()) {
        // A mesh that has lost its lines sees heavy ones start and stop too.
        let is_on_lines = candidate.is_exact || candidate.mesh.roughness() < 0.3;
        return Err(if is_on_lines { ScanError::IrregularRegions } else { ScanError::NoGrid });
    }
    Ok(scan)
}

/// The refusal of a mesh whose size is not read. Only one with digits in it is called a grid.
fn other_size(picture: &Picture, candidate: &Candidate<'_>) -> ScanError {
    let mesh = &candidate.mesh;
    let reader =
        CellReader::new(picture, &mesh.window(0, 0, mesh.rows.min(7), mesh.columns.min(7)));
    let is_digit = |it: &&Sighting| it.digit() > 0 && it.digits[it.digit()] > 0.95;
    if reader.sightings().iter().filter(is_digit).count() < 5 {
        return ScanError::NoGrid;
    }
    let (rows, columns) =
        if mesh.is_on_its_side() { (mesh.columns, mesh.rows) } else { (mesh.rows, mesh.columns) };
    ScanError::OtherSize { rows, columns }
}

/// Refuses cells that do not look like those of a plain Sudoku of this size.
fn check_contents(sightings: &[Sighting], size: usize, is_exact: bool) -> Result<(), ScanError> {
    if mean(sightings.iter().map(|it| it.caged)) > 0.3 {
        return Err(ScanError::Cages);
    }
    let filled: Vec<&Sighting> =
        sightings.iter().filter(|it| it.digit() > 0 || it.foreign > 0.5).collect();
    let is_plausible = |it: &&&Sighting| it.digit() <= size && it.digits[it.digit()] > 0.6;
    let plausible = filled.iter().filter(is_plausible).count();
    let too_high = filled.iter().filter(|it| it.digit() > size && it.digits[it.digit()] > 0.95);
    let (least, least_share) = if is_exact { (3, 0.75) } else { (size * size / 6, 0.85) };
    if filled.len() < 3 && is_exact && size == 9 {
        Err(ScanError::NoDigits)
    } else if too_high.count() > 0
        || plausible < least
        || (plausible as f32) < least_share * filled.len() as f32
    {
        Err(ScanError::NoGrid)
    } else {
        Ok(())
    }
}

fn read_cells(
    picture: &Picture,
    reader: &CellReader<'_>,
    sightings: &[Sighting],
    geometry: Geometry,
) -> Scan {
    let quads: Vec<Quad> = reader.mesh.cells().collect();
    let styles: Vec<Style> = sightings.iter().map(|it| Style::measure(picture, &it.view)).collect();
    let given = Evidence { geometry: &geometry, sightings, styles: &styles }.given_probabilities();
    let settled = settle(&geometry, sightings, &given);
    let corners = |quad: &Quad| -> Corners {
        quad.0.map(|corner| [corner.x, corner.y].map(|it| it * picture.shrinkage as f32))
    };
    let read_cell = |(at, &cell): (usize, &Cell)| {
        let (sighting, settled) = (&sightings[at], settled[at]);
        let (marks, sureness) = if settled.digit == 0 && sighting.marks > 0.2 {
            likeliest_marks(&reader.marks(&quads[at]), &geometry, sighting.marks)
        } else {
            (DigitSet::EMPTY, 1.0)
        };
        ScannedCell {
            cell,
            digit: Digit::new(settled.digit),
            is_given: settled.is_given,
            may_be_either: settled.may_be_either,
            marks,
            confidence: settled.confidence * sureness,
            seen: Digit::new(argmax(sighting.digits) as u8),
            corners: corners(&quads[at]),
        }
    };
    let cells = geometry.cells().iter().enumerate().map(read_cell).collect();
    let givens: Vec<u8> = settled.iter().map(|it| if it.is_given { it.digit } else { 0 }).collect();
    let solutions = count_solutions(&geometry, &givens);
    Scan { geometry, corners: corners(&reader.mesh.outline()), cells, solutions }
}

/// The marks, and the probability that just those are there. `any` is that of there being some.
fn likeliest_marks(probabilities: &[f32; 9], geometry: &Geometry, any: f32) -> (DigitSet, f32) {
    let of = |digit: Digit| probabilities[usize::from(digit.get()) - 1];
    let marks: DigitSet = geometry.digits().iter().filter(|&digit| of(digit) > 0.5).collect();
    let sureness: f32 = geometry.digits().iter().map(|it| of(it).max(1.0 - of(it))).product();
    // Both networks have a say in whether there are any, and neither has the last word.
    let none = geometry.digits().iter().map(|it| 1.0 - of(it)).product::<f32>().clamp(0.03, 0.97);
    let any = any * (1.0 - none) / (any * (1.0 - none) + (1.0 - any) * none);
    match (any > 0.5, marks.is_empty()) {
        (true, false) => (marks, any * sureness),
        _ => (DigitSet::EMPTY, 1.0 - any),
    }
}
