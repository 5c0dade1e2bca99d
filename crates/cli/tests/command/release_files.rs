//! The files that each release wrote still open, and mean what they did.

use std::fs::{read, read_dir, read_to_string};
use std::path::{Path, PathBuf};

use ninefold::explain::Game;
use serde_json::Value;

use crate::common::{Folder, finish, run};

fn stored(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../compat").join(release).join("stored")
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Runs `command` on each stored file of puzzles, and returns how many there are.
fn assert_solutions(release: &str, command: &str) -> usize {
    let (stored, folder) = (stored(release), Folder::new());
    let mut solved = 0;
    for solutions in entries(&stored.join("solutions")) {
        let expected = read_to_string(&solutions).unwrap();
        for file in entries(&stored.join("puzzles").join(solutions.file_stem().unwrap())) {
            let mut command = folder.command(command);
            command.arg(&file);
            let ran = finish(command, "");
            assert_eq!((ran.code, &ran.out), (0, &expected), "{}: {}", file.display(), ran.err);
            solved += 1;
        }
    }
    solved
}

#[test]
fn stored_puzzles_have_the_solutions_that_the_first_release_found() {
    assert_eq!(assert_solutions("v0.1.0", "solve --format line"), 102);
}

/// Each of these puzzles needs its rules, so one that was dropped would leave several solutions.
#[test]
fn stored_puzzles_have_the_solutions_that_the_second_release_found() {
    assert_eq!(assert_solutions("v0.2.0", "solve --unique --format line"), 68);
}

#[test]
fn the_second_releases_saved_games_open_whole() {
    let stored = stored("v0.2.0");
    let games = entries(&stored.join("games"));
    assert_eq!(games.len(), 7);
    for file in games {
        let text = read_to_string(&file).unwrap();
        let game: Game = text.parse().unwrap();
        let [then, now] = [text, game.to_json()].map(|it| it.parse::<Value>().unwrap());
        assert_eq!([&now["entries"], &now["marks"]], [&then["entries"], &then["marks"]]);
        let solution =
            stored.join("solutions").join(file.with_extension("txt").file_name().unwrap());
        run("solve --unique --format line", &game.puzzle().to_text())
            .prints(0, &read_to_string(solution).unwrap());
    }
}

#[test]
fn the_second_releases_plan_prints() {
    let folder = Folder::new();
    let mut command = folder.command("print -o book.pdf --cover cover.pdf --plan");
    command.arg(stored("v0.2.0").join("book/book.toml"));
    finish(command, "").prints(0, "");
    for name in ["book.pdf", "cover.pdf"] {
        assert!(read(folder.path(name)).unwrap().starts_with(b"%PDF"));
    }
}
