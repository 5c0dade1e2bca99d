//! The command on public files.

use crate::common::{Folder, finish, run};

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn project_euler_96_comes_to_24702() {
    let mut command = Folder::new().command("solve --format line");
    command.current_dir(".").arg(ninefold_oracle::corpus("formats/euler96.txt"));
    let solved = finish(command, "");
    let sum: u32 = solved.out.lines().map(|line| line[..3].parse::<u32>().unwrap()).sum();
    assert_eq!((solved.code, solved.out.lines().count(), sum), (0, 50, 24702));
}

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
