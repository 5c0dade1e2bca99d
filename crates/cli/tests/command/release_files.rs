//! The command opens the puzzle files that release 0.1.0 wrote, and solves them as it did.

use std::path::{Path, PathBuf};

use crate::common::{Folder, finish};

fn entries(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn stored_puzzles_have_the_solutions_that_the_first_release_found() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../compat/v0.1.0/stored");
    let folder = Folder::new();
    let mut solved = 0;
    for solutions in entries(&stored.join("solutions")) {
        let expected = std::fs::read_to_string(&solutions).unwrap();
        for file in entries(&stored.join("puzzles").join(solutions.file_stem().unwrap())) {
            let mut command = folder.command("solve --format line");
            command.arg(&file);
            let ran = finish(command, "");
            assert_eq!((ran.code, &ran.out), (0, &expected), "{}: {}", file.display(), ran.err);
            solved += 1;
        }
    }
    assert_eq!(solved, 102);
}
