//! A book's plan may be any text. It is read, but its puzzles are not made.
#![no_main]

use ninefold_api::print::plan::Plan;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A plan names further files. Without these two signs, they can only be in its own folder.
    if text.contains(['/', '\\']) {
        return;
    }
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let puzzle = "1......2.3.....4";
    for (name, content) in [("book.toml", text), ("page.md", "# Page"), ("puzzles.txt", puzzle)] {
        std::fs::write(folder.path().join(name), content).expect("the folder takes a file");
    }
    if let Ok(plan) = Plan::read(&folder.path().join("book.toml"), Default::default()) {
        let _ = plan.outline();
    }
});
