//! `scan`, and pictures as the input of other commands.

use std::fs::File;

use crate::common::{Folder, run};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../vision/tests/data");

/// A folder with copies of these pictures.
fn folder(names: &[&str]) -> Folder {
    let folder = Folder::new();
    for name in names {
        std::fs::copy(format!("{DATA}/{name}"), folder.path(name)).unwrap();
    }
    folder
}

/// A picture's large digits, and its givens.
fn label(name: &str) -> (String, String) {
    let table = std::fs::read_to_string(format!("{DATA}/labels.tsv")).unwrap();
    let row = table.lines().find(|row| row.starts_with(name)).unwrap();
    (row.split('\t').nth(1).unwrap().into(), row.split_once("givens=").unwrap().1.into())
}

#[test]
fn scan_prints_a_line_for_each_grid_and_goes_on_after_a_refusal() {
    let folder = folder(&["app.png", "killer.png", "page.png", "page.txt"]);
    let expected =
        format!("{}\nunreadable\n{}unreadable\n", label("app.png").0, folder.read("page.txt"));
    folder
        .run("scan app.png killer.png page.png page.txt", "")
        .prints(2, &expected)
        .says("killer.png: the grid has cages")
        .says("page.txt: expected a JPEG, PNG or WebP picture");
    folder.run("scan app.png missing.png", "").prints(2, "").says("cannot read missing.png");
}

#[test]
fn json_tells_givens_from_entries_and_is_a_saved_game() {
    let folder = folder(&["app.png"]);
    let json = folder.run("scan app.png --format jsonl", "").out;
    let scan: serde_json::Value = serde_json::from_str(&json).unwrap();
    let (digits, givens) = label("app.png");
    assert!(scan["file"] == "app.png" && scan["digits"] == digits && scan["puzzle"] == givens);
    assert_eq!(scan["cells"].as_array().unwrap().len(), 81);
    assert_eq!(run("hint", &json).out, folder.run("hint app.png", "").out);
}

#[test]
fn solve_takes_the_givens_and_hint_finds_the_mistake() {
    let folder = folder(&["app.png"]);
    let (digits, givens) = label("app.png");
    let solution = run("solve", &givens).out;
    folder.run("solve app.png", "").prints(0, &solution);
    let piped = folder.command("solve").stdin(File::open(folder.path("app.png")).unwrap()).output();
    assert_eq!(piped.unwrap().stdout, solution.as_bytes());

    let is_wrong = |(digit, right): (char, char)| digit != '.' && digit != right;
    let wrong = digits.chars().zip(solution.chars()).position(is_wrong).unwrap();
    for arguments in ["hint app.png", "hint --state app.png"] {
        let hint = folder.run(arguments, "").out;
        assert!(hint.contains(&format!("r{}c{}", wrong / 9 + 1, wrong % 9 + 1)), "{hint}");
    }
}

#[test]
fn boxes_of_three_rows_survive_a_pipe() {
    let folder = folder(&["tall.webp"]);
    let solution = run("solve --box 3x2 --format link", &label("tall.webp").1).out;
    assert!(solution.starts_with("https://"), "{solution}");
    for format in ["line", "csv", "jsonl"] {
        let scan = folder.run(&format!("scan tall.webp --format {format}"), "").out;
        run("solve --format link", &scan).prints(0, &solution);
    }
}

#[test]
fn a_picture_that_is_not_read_is_an_unreadable_record() {
    let folder = folder(&["jigsaw.png", "printed.png"]);
    folder
        .run("count jigsaw.png printed.png", "")
        .prints(2, "unreadable\n1\n")
        .says("jigsaw.png: the grid has irregular regions");
}

#[test]
fn a_picture_is_never_replaced() {
    let folder = folder(&["printed.png"]);
    for command in ["scan", "solve", "rate"] {
        folder.run(&format!("{command} printed.png -o printed.png"), "").prints(2, "");
    }
    let bytes = |path: std::path::PathBuf| std::fs::read(path).unwrap();
    assert_eq!(bytes(folder.path("printed.png")), bytes(format!("{DATA}/printed.png").into()));
}

#[test]
fn a_picture_that_the_time_limit_leaves_unread_keeps_its_place() {
    let folder = folder(&["printed.png"]);
    for (format, expected) in [
        ("line", "gave up\ngave up\n".to_owned()),
        (
            "csv",
            format!("file,puzzle,digits,status,note\n{}", "printed.png,,,gave up,\n".repeat(2)),
        ),
        ("jsonl", "{\"file\":\"printed.png\",\"status\":\"gave up\"}\n".repeat(2)),
    ] {
        let arguments = format!("scan printed.png printed.png --time-limit 1e-9 --format {format}");
        folder.run(&arguments, "").prints(1, &expected).says("2 of 2 pictures were not read");
    }
    let mut child = folder.command("scan --time-limit 0.05").spawn().unwrap();
    let _held_open = child.stdin.take();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"gave up\n");
}
