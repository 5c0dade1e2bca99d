//! `generate`, `minimize`, and the course's `-n`.

use ninefold_oracle::{cells, legal_digits, line};

use crate::common::*;

#[test]
fn a_reported_seed_makes_any_range_again() {
    let first = run("generate 300 --level easy", "");
    let seed = first.err.trim().strip_prefix("sudoku: seed ").unwrap();
    let puzzles: Vec<&str> = first.out.lines().collect();
    let again = format!("generate 2 --start 200 --seed {seed} --level easy --threads 1");
    run(&again, "").prints(0, &lines(&puzzles[200..202]));
    run("filter --level easy", &first.out).prints(0, &first.out);
}

#[test]
fn fields_describe_each_puzzle() {
    let made = run("generate 3 --seed 18446744073709551615 --start 7 --format jsonl", "");
    for (number, text) in (7..).zip(made.out.lines()) {
        let object: serde_json::Value = serde_json::from_str(text).unwrap();
        let puzzle = object["puzzle"].as_str().unwrap();
        let rated = run("rate", puzzle).out;
        let rated: Vec<&str> = rated.split('\t').collect();
        let expected = serde_json::json!({
            "puzzle": puzzle,
            "solution": line(&legal_digits(&cells(puzzle), 1)[0]),
            "clues": puzzle.replace('.', "").len(),
            "rating": rated[1].parse::<f64>().unwrap(),
            "level": rated[4],
            "seed": "18446744073709551615",
            "number": number,
        });
        assert_eq!(object, expected);
    }
    assert_eq!(made.out.lines().count(), 3);
}

#[test]
fn a_pattern_is_a_puzzle_or_a_drawing() {
    let shape = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "x");
    let puzzle = run("generate --seed 1 --level medium", "").out;
    let drawing = block(puzzle.trim(), " ").replace('0', ".");
    let folder = Folder::new().with("puzzle", &puzzle).with("drawing", &shape(&drawing));
    let made = folder.run("generate --seed 2 --pattern puzzle", "").out;
    assert!(made != puzzle && shape(&made) == shape(&puzzle));
    folder.run("generate --seed 2 --pattern drawing", "").prints(0, &made);
}

#[test]
fn an_impossible_order_is_refused_and_a_rare_one_says_what_is_missing() {
    run("generate --clues 16", "").prints(2, "").says("fewer than 17 clues");
    run("generate 5 --clues 17 --time-limit 0.05", "")
        .prints(1, "")
        .says("5 of 5 puzzles are missing");
    let cut = run("generate 1,000,000,000 --time-limit 0.05", "").says("puzzles are missing");
    assert!(cut.code == 1 && cut.out.len().is_multiple_of(82));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_whole_records() {
    use std::io::Read;

    let folder = Folder::new();
    let mut child = folder.command("generate 1,000,000,000 --seed 1").spawn().unwrap();
    let mut first = [0; 82];
    child.stdout.as_mut().unwrap().read_exact(&mut first).unwrap();
    std::process::Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let rest = child.wait_with_output().unwrap();
    assert_eq!((rest.status.code(), rest.stdout.len() % 82), (Some(130), 0));
    assert!(String::from_utf8(rest.stderr).unwrap().contains("puzzles are missing"));
}

#[test]
fn minimize_answers_each_record() {
    let ran = run("minimize", &lines(&[SOLVED, TWO_WAYS, CLASHING]));
    let answers: Vec<&str> = ran.out.lines().collect();
    assert_eq!((ran.code, &answers[1..]), (1, &["not unique", "no solution"][..]));
    run("filter --minimal", answers[0]).prints(0, &lines(&answers[..1]));
    run("solve", answers[0]).prints(0, &lines(&[SOLVED]));
}

#[test]
fn the_course_gets_its_puzzles() {
    let folder = Folder::new();
    for (mode, level) in [(1, "easy"), (2, "medium"), (3, "hard")] {
        folder.run(&format!("-n 20 -m {mode}"), "").prints(0, "");
        let kept = folder.run(&format!("filter sudoku.txt --level {level}"), "").out;
        assert!(kept.len() == 20 * 163 - 1 && kept == folder.read("sudoku.txt"));
    }
    for (arguments, blanks) in [("-n 50 -r 20~22", 20..=22), ("-n 50 -r 55~55 -u", 55..=55)] {
        folder.run(arguments, "").prints(0, "");
        let puzzles = folder.run("convert sudoku.txt --format line", "").out;
        for puzzle in puzzles.lines().map(cells) {
            let in_box = |at| (0..81).filter(move |it| it / 27 * 3 + it % 9 / 3 == at);
            let counts = (0..9).map(|at| in_box(at).filter(|&it| puzzle[it] == 0).count());
            assert!(counts.clone().all(|it| it >= 2) && blanks.contains(&counts.sum::<usize>()));
            assert_eq!(legal_digits(&puzzle, 2).len(), 1);
        }
        assert_eq!(puzzles.lines().count(), 50);
    }
    let old = folder.read("sudoku.txt");
    for bad in ["-n 0", "-n 1 -m 4", "-n 1 -m 1 -u", "-n 1 -m 1 -r 20~30", "-n 1 -r 19~30", "-u"] {
        assert!(!folder.run(bad, "").prints(2, "").err.is_empty(), "{bad}");
        assert_eq!(folder.read("sudoku.txt"), old);
    }
}

#[test]
fn a_number_without_a_puzzle_has_a_status() {
    run("generate --clues 17 --seed 1 --start 4 --timeout 0.01 --format jsonl", "")
        .prints(1, "{\"seed\":\"1\",\"number\":4,\"status\":\"gave up\"}\n");
}
