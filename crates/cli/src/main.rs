//! The `sudoku` command.
//!
//! Its code is in `lib.rs`, because Cargo can compile a library while that library's dependencies
//! are still being optimised. A binary has to wait for them.

fn main() -> std::process::ExitCode {
    ninefold_cli::run()
}
