use std::array;

use ninefold::equivalence::{NoForm, Seen};
use ninefold::{Cell, DigitSet, Puzzle, Solver};
use ninefold_oracle::{Cells, Sampler, brute_minlex, cells, legal_digits};

use super::puzzle;

/// The form and the automorphisms, having checked that the transformation leads to the form.
fn minlex(cells: &Cells) -> (Puzzle, u64) {
    let canonical = puzzle(cells).canonical().unwrap();
    assert_eq!(&canonical.transformation().apply(&puzzle(cells)).unwrap(), canonical.form());
    (canonical.form().clone(), canonical.automorphisms())
}

fn assert_matches_brute_force(cells: &Cells) {
    let (form, _, automorphisms) = brute_minlex(cells, cells);
    assert_eq!(minlex(cells), (puzzle(&form), automorphisms), "{}", puzzle(cells));
}

fn drawn(digit: impl Fn(usize, usize) -> usize) -> Cells {
    array::from_fn(|cell| digit(cell / 9, cell % 9) as u8)
}

/// The grid with the most automorphisms, 648.
fn most_symmetric_grid() -> Cells {
    drawn(|row, column| (row + column / 3) % 3 * 3 + (row / 3 + column) % 3 + 1)
}

/// Cells of every density, with few digits or many, clashing or not, some with repeated lines.
fn odd_cells(sampler: &mut Sampler) -> Cells {
    let (count, digits) = (sampler.below(82), 1 + sampler.below(9));
    let mut cells = match sampler.below(5) {
        0 => sampler.solvable(count),
        1 => sampler.non_clashing(count / 6),
        2 => most_symmetric_grid().map(|digit| digit * u8::from(usize::from(digit) <= digits)),
        _ => array::from_fn(|_| {
            u8::from(sampler.below(80) < count) * (1 + sampler.below(digits) as u8)
        }),
    };
    for _ in 0..sampler.below(2) * sampler.below(12) {
        let from = sampler.below(9) * 9;
        cells.copy_within(from..from + 9, sampler.below(9) * 9);
        cells = sampler.equivalent(&cells);
    }
    if sampler.below(4) == 0 {
        cells[sampler.below(81)] = sampler.below(10) as u8;
    }
    cells
}

#[test]
fn known_answers() {
    let lines: Vec<&str> = include_str!("../../data/minlex.tsv").lines().collect();
    assert_eq!(lines.len(), 151);
    for line in lines {
        let fields: Vec<&str> = line.split('\t').collect();
        let expected = (puzzle(&cells(fields[1])), fields[2].parse().unwrap());
        assert_eq!(minlex(&cells(fields[0])), expected, "{line}");
    }
}

#[test]
fn the_empty_puzzle_and_a_lone_given() {
    let mut cells = [0; 81];
    assert_eq!(minlex(&cells), (puzzle(&cells), 3_359_232));
    cells[40] = 7;
    let last = drawn(|row, column| usize::from(row + column == 16));
    assert_eq!(minlex(&cells), (puzzle(&last), 3_359_232 / 81));
}

#[test]
fn symmetric_cells_match_brute_force() {
    let drawings: [fn(usize, usize) -> usize; 7] = [
        |row, _| row + 1,
        |row, column| row / 3 * 3 + column / 3 + 1,
        |row, column| row % 3 * 3 + column % 3 + 1,
        |row, column| (row + column) % 9 + 1,
        |row, column| usize::from(row == column) * (row + 1),
        |row, column| usize::from(row != column),
        |row, column| usize::from(row == 4) * (column + 1),
    ];
    for drawing in drawings {
        assert_matches_brute_force(&drawn(drawing));
    }
    assert_matches_brute_force(&most_symmetric_grid());
}

#[test]
fn odd_cells_match_brute_force() {
    let mut sampler = Sampler::new(1);
    for _ in 0..12 {
        assert_matches_brute_force(&odd_cells(&mut sampler));
    }
}

#[test]
fn equivalent_cells_have_one_form() {
    let mut sampler = Sampler::new(2);
    for round in 0..2000 {
        let cells = if round % 6 == 0 { sampler.grid() } else { odd_cells(&mut sampler) };
        let (form, automorphisms) = minlex(&cells);
        assert!(form.givens() <= &cells[..] && 3_359_232 % automorphisms == 0);
        assert_eq!(
            minlex(&sampler.equivalent(&cells)),
            (form, automorphisms),
            "{}",
            puzzle(&cells)
        );
    }
}

/// Takes givens out of `grid` for as long as it stays the only solution.
fn proper_puzzle(grid: &Cells, sampler: &mut Sampler) -> Cells {
    let mut givens = *grid;
    for _ in 0..50 {
        let mut fewer = givens;
        fewer[sampler.below(81)] = 0;
        if legal_digits(&fewer, 2).len() == 1 {
            givens = fewer;
        }
    }
    givens
}

#[test]
fn forms_by_solution_match_brute_force() {
    let (mut sampler, solver) = (Sampler::new(3), Solver::new());
    let (plain, symmetric) = (sampler.grid(), most_symmetric_grid());
    let without_ones = symmetric.map(|digit| if digit == 1 { 0 } else { digit });
    for (grid, givens) in [
        (plain, proper_puzzle(&plain, &mut sampler)),
        (symmetric, proper_puzzle(&symmetric, &mut sampler)),
        (symmetric, without_ones),
    ] {
        let (smallest_grid, form, automorphisms) = brute_minlex(&grid, &givens);
        let disguises: Vec<Puzzle> =
            (0..20).map(|_| puzzle(&sampler.equivalent(&givens))).collect();
        for (disguise, found) in
            disguises.iter().zip(solver.canonical_by_solution_batch(&disguises))
        {
            let found = found.unwrap();
            assert_eq!((found.form(), found.automorphisms()), (&puzzle(&form), automorphisms));
            assert_eq!(&found.transformation().apply(disguise).unwrap(), found.form());
            let solution = disguise.solve().solution().unwrap().canonical().unwrap();
            assert_eq!(solution.form().digits(), smallest_grid);
        }
    }
}

#[test]
fn only_proper_puzzles_have_a_form_by_solution() {
    let error = |cells| Solver::new().canonical_by_solution(&puzzle(&cells)).unwrap_err();
    assert_eq!([error([0; 81]), error([1; 81])], [NoForm::NotUnique, NoForm::NoSolution]);
}

#[test]
fn pencil_marks_are_refused_only_if_they_say_more() {
    let plain = puzzle(&drawn(|row, column| usize::from(row + column == 0)));
    let mut marks: Vec<DigitSet> =
        plain.geometry().cells().iter().map(|&at| plain.marks(at)).collect();
    let one = plain.marks(Cell::new(0, 0));
    marks[1] = marks[1] - one;
    let redundant = Puzzle::from_marks(&marks).unwrap();
    assert_eq!(redundant.canonical().unwrap().form(), plain.canonical().unwrap().form());
    marks[80] = marks[80] - one;
    assert_eq!(Puzzle::from_marks(&marks).unwrap().canonical().unwrap_err(), NoForm::PencilMarks);
}

#[test]
fn seen_tells_classes_apart() {
    let (mut sampler, mut seen) = (Sampler::new(4), Seen::new());
    let class = |cells: &Cells| puzzle(cells).canonical().unwrap().fingerprint();
    for _ in 0..200 {
        let cells = sampler.non_clashing(25);
        assert!(!seen.contains(class(&cells)) && seen.insert(class(&cells)));
        let again = class(&sampler.equivalent(&cells));
        assert!(seen.contains(again) && !seen.insert(again));
    }
    assert_eq!(seen.len(), 200);
}
