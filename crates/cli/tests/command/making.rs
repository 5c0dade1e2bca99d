//! `grids`, and the course's `-c` and `-s`.

use ninefold_oracle::{cells, solves};

use crate::common::*;

#[test]
fn a_reported_seed_makes_any_range_again() {
    let first = run("grids 5000", "");
    let seed = first.err.trim().strip_prefix("sudoku: seed ").unwrap();
    let grids: Vec<&str> = first.out.lines().collect();
    assert!(grids.len() == 5000 && grids.iter().all(|grid| solves(&[0; 81], &cells(grid))));
    run(&format!("grids 2 --start 4500 --seed {seed} --threads 1"), "")
        .prints(0, &lines(&grids[4500..4502]));
    let blocks = [block(grids[1], " "), block(grids[2], " ")].join("\n");
    run(&format!("grids 2 --start 1 --seed {seed} --format grid"), "").prints(0, &blocks);
    let object = format!("{{\"solution\":\"{}\",\"seed\":\"{seed}\",\"number\":9}}\n", grids[9]);
    run(&format!("grids 1 --start 9 --seed {seed} --format jsonl"), "").prints(0, &object);
}

#[test]
fn a_run_that_cannot_finish_says_so() {
    run(&format!("grids 2 --start {}", u64::MAX), "").prints(2, "").says("the sequence has only");
    let cut = run("grids 1,000,000,000,000 --time-limit 0.02", "").says("grids are missing");
    assert!(cut.code == 1 && cut.out.len().is_multiple_of(82));
    let cut = run("grids 1,000,000,000,000 --start 7 --time-limit 0.02", "");
    let first_missing = 7 + cut.out.lines().count();
    cut.says(&format!("the first being number {first_missing}\n"));
    for limit in ["--time-limit", "--timeout"] {
        run(
            &format!("grids 1 --seed 1 --size 25 --variant x,anti-knight,disjoint {limit} 0.05"),
            "",
        )
        .prints(1, "")
        .says("1 of 1 grids are missing");
    }
}

#[test]
fn the_course_gets_its_file_of_grids() {
    let folder = Folder::new().with("sudoku.txt", "old");
    for (arguments, corner) in [("-c 5000", "2 "), ("-c 5000 --corner 9", "9 ")] {
        folder.run(arguments, "").prints(0, "");
        let text = folder.read("sudoku.txt");
        assert!(
            text.len() == 5000 * 163 - 1 && text.split("\n\n").all(|grid| grid.starts_with(corner))
        );
        folder.run("check --distinct sudoku.txt", "").prints(0, &"valid\n".repeat(5000));
    }
    assert_eq!(folder.names(), ["sudoku.txt"]);
}

#[test]
fn the_courses_bad_arguments_leave_the_file_alone() {
    let folder = Folder::new().with("sudoku.txt", "old").with("empty", "");
    for arguments in [
        "-c",
        "-c abc",
        "-c 0",
        "-c -100",
        "-c -c 1",
        "-abc 1",
        "-c 1.5",
        "-c 1 2",
        "-c 1 --corner 0",
        "-s",
        "-s missing",
        "-s empty",
        "-c 1 -s empty",
    ] {
        assert!(!folder.run(arguments, "").prints(2, "").err.is_empty(), "{arguments}");
        assert_eq!(folder.read("sudoku.txt"), "old");
    }
}

#[test]
fn the_course_gets_unsolvable_puzzles_back() {
    let folder =
        Folder::new().with("in.txt", &[block(PROPER, " "), block(CLASHING, " ")].join("\n"));
    folder.run("-s in.txt", "").prints(1, "").says("in.txt, line 11: no solution");
    assert_eq!(folder.read("sudoku.txt"), [block(SOLVED, " "), block(CLASHING, " ")].join("\n"));
    folder.run("check in.txt --solutions sudoku.txt", "").prints(0, "correct\ncorrect\n");
}
