//! The printed puzzle, drawn again in the ways of various apps.

use ninefold_vision::{Picture, Scan, Warning};

use crate::labels::own;
use crate::pixels::Grey;

/// The side of a cell, in pixels. A margin of one cell is left around the grid.
const CELL: usize = 60;
const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [0; 3];

#[derive(Clone, Copy)]
struct Look {
    /// 0 for none.
    digit: u8,
    /// 1 for the printed size.
    scale: f32,
    ink: [u8; 3],
    paper: [u8; 3],
}

/// The givens in black on white, and the solution.
fn game() -> (Vec<Look>, Vec<u8>) {
    let puzzle: ninefold::Puzzle = own("printed.png").digits.parse().unwrap();
    let ninefold::Outcome::Unique(solution) = ninefold::Solver::new().solve(&puzzle) else {
        panic!("the printed puzzle is proper");
    };
    let look = |&digit: &u8| Look { digit, scale: 1.0, ink: BLACK, paper: WHITE };
    (puzzle.givens().iter().map(look).collect(), solution.digits().to_vec())
}

/// Draws the cells with the printed puzzle's digits, and those of lines 0 to 9 that `has_line` keeps.
fn scan(looks: &[Look], has_line: fn(usize) -> bool) -> Scan {
    let plain = Grey::open("printed.png");
    let printed = plain.picture().scan().unwrap();
    let cover = |look: &Look, x: usize, y: usize| {
        let [x, y] = [x, y].map(|it| ((it % CELL) as f32 / CELL as f32 - 0.5) / look.scale);
        let mut cells = printed.cells().iter();
        let Some(cell) = cells.find(|it| it.digit.is_some_and(|it| it.get() == look.digit)) else {
            return 0;
        };
        let [[left, top], _, [right, bottom], _] = cell.corners;
        let place = [left + (x + 0.5) * (right - left), top + (y + 0.5) * (bottom - top)];
        let is_inside = x.abs().max(y.abs()) < 0.38;
        if is_inside { 255 - u32::from(plain.at(place[0] as usize, place[1] as usize)) } else { 0 }
    };
    let is_line = |at: usize| {
        let line = at / CELL - 1;
        has_line(line) && at % CELL < if line.is_multiple_of(3) { 3 } else { 1 }
    };
    let pixel = |x: usize, y: usize| {
        if ![x, y].iter().all(|it| (CELL..10 * CELL + 3).contains(it)) {
            return WHITE;
        }
        if is_line(x) || is_line(y) {
            return [90; 3];
        }
        let look = &looks[(y / CELL - 1).min(8) * 9 + (x / CELL - 1).min(8)];
        let cover = cover(look, x, y);
        let mixed = |ink: u8, paper: u8| u32::from(ink) * cover + u32::from(paper) * (255 - cover);
        [0, 1, 2].map(|at| (mixed(look.ink[at], look.paper[at]) / 255) as u8)
    };
    let side = 11 * CELL;
    let pixels: Vec<u8> = (0..side * side).flat_map(|at| pixel(at % side, at / side)).collect();
    Picture::from_pixels(side, side, &pixels).unwrap().scan().unwrap()
}

fn digits(looks: &[Look]) -> Vec<u8> {
    looks.iter().map(|it| it.digit).collect()
}

fn assert_is_read(scan: &Scan, looks: &[Look]) {
    assert_eq!(scan.digits().givens(), digits(looks));
    assert_eq!(scan.puzzle().givens(), digits(&game().0));
    assert_eq!(scan.warnings(), []);
}

#[test]
fn digits_as_small_as_pencil_marks_are_digits() {
    let looks: Vec<Look> = game().0.into_iter().map(|it| Look { scale: 0.5, ..it }).collect();
    assert_is_read(&scan(&looks, |_| true), &looks);
}

#[test]
fn four_lines_between_the_boxes_are_enough() {
    let looks = game().0;
    assert_is_read(&scan(&looks, |line| line == 3 || line == 6), &looks);
}

#[test]
fn a_translucent_highlight_leaves_givens_as_they_are() {
    let mut looks = game().0;
    for look in &mut looks[9..18] {
        (look.ink, look.paper) = ([10, 25, 50], [215, 230, 255]);
    }
    assert_is_read(&scan(&looks, |_| true), &looks);
}

#[test]
fn shaded_cells_are_the_givens_of_a_full_grid() {
    let (mut looks, solution) = game();
    for (look, digit) in looks.iter_mut().zip(solution) {
        *look = Look { digit, paper: if look.digit > 0 { [220; 3] } else { WHITE }, ..*look };
    }
    assert_is_read(&scan(&looks, |_| true), &looks);
}

#[test]
fn a_highlight_that_hides_the_ink_is_reported_and_a_mistake_under_it_is_an_entry() {
    let (mut looks, solution) = game();
    let blanks: Vec<usize> = (0..81).filter(|&at| looks[at].digit == 0).collect();
    let (right, wrong) = (blanks[0], blanks[20]);
    for (at, digit) in [(right, solution[right]), (wrong, solution[wrong] % 9 + 1)] {
        looks[at] = Look { digit, scale: 1.0, ink: WHITE, paper: [40, 70, 200] };
    }
    let scan = scan(&looks, |_| true);
    assert_eq!(scan.digits().givens(), digits(&looks));
    assert!(!scan.cells()[wrong].is_given);
    assert_eq!(scan.warnings(), [Warning::GivenOrEntry(vec![scan.cells()[right].cell])]);
}
