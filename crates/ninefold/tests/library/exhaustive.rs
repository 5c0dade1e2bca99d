//! The fact that `Grids` rests on, checked case by case.

use ninefold::{Count, Puzzle, Solver};

/// One filling of a box from each class under swaps of its rows and of its columns: the one with
/// 1 at the top left, and the first row and the first column rising.
fn fillings(start: Vec<u8>) -> Vec<Vec<u8>> {
    if start.len() == 9 {
        return Vec::from_iter((start[1] < start[2] && start[3] < start[6]).then_some(start));
    }
    let unused = (1..=9).filter(|digit| !start.contains(digit));
    unused.flat_map(|digit| fillings([&start[..], &[digit]].concat())).collect()
}

/// Relabelling fixes the first box. Swapping rows and columns brings each of the other two to one
/// of 10,080 fillings, and swapping those two boxes halves the pairs.
#[test]
#[ignore = "solves 50 million puzzles"]
fn every_filling_of_the_diagonal_boxes_can_be_completed() {
    let fillings = fillings(vec![1]);
    assert_eq!(fillings.len(), 10_080);
    let puzzle = |second: &[u8], third: &[u8]| {
        let mut givens = [0; 81];
        for cell in 0..9 {
            let at = cell / 3 * 9 + cell % 3;
            (givens[at], givens[at + 30], givens[at + 60]) =
                (cell as u8 + 1, second[cell], third[cell]);
        }
        Puzzle::from_givens(&givens).unwrap()
    };
    for (at, second) in fillings.iter().enumerate() {
        let puzzles: Vec<Puzzle> =
            fillings[at..].iter().map(|third| puzzle(second, third)).collect();
        let counts = Solver::new().count_batch(&puzzles, 1);
        assert!(counts.iter().all(|&count| count == Ok(Count::AtLeast(1))), "{second:?}");
    }
}
