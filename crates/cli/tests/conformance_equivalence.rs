//! `shuffle`, `dedupe` and `filter` on public files.

mod common;

use common::{Folder, run};

fn seventeen_clues() -> String {
    std::fs::read_to_string(ninefold_oracle::corpus("bench/17_clue.txt")).unwrap()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_17_clue_puzzles_are_49158_classes() {
    let puzzles = seventeen_clues();
    let shuffled = run("shuffle --seed 1", &puzzles).out;
    assert_eq!(shuffled.lines().count(), 49_158);
    assert!(shuffled.lines().zip(puzzles.lines()).all(|(after, before)| after != before));
    let deduped = run("dedupe", &(shuffled.clone() + &puzzles));
    assert!(deduped.code == 0 && deduped.out == shuffled);
    Folder::new().with("known", &puzzles).run("dedupe --against known", &shuffled).prints(0, "");
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_17_clue_puzzles_are_minimal() {
    let kept = run("filter --minimal --clues 17", &seventeen_clues());
    assert_eq!((kept.code, kept.out.lines().count()), (0, 49_158));
}
