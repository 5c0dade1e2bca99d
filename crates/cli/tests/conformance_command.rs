//! The command on public files.

mod common;

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn project_euler_96_comes_to_24702() {
    let mut command = common::Folder::new().command("solve --format line");
    command.current_dir(".").arg(ninefold_oracle::corpus("formats/euler96.txt"));
    let solved = common::finish(command, "");
    let sum: u32 = solved.out.lines().map(|line| line[..3].parse::<u32>().unwrap()).sum();
    assert_eq!((solved.code, solved.out.lines().count(), sum), (0, 50, 24702));
}
