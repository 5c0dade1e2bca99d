//! Signals, pipes, links and limits, as Unix has them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};

use crate::common::*;

fn send(signal: &str, child: &Child) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
}

/// A count that never ends, once it has a draft. The shell runs `first` before it.
fn endless_count(folder: &Folder, first: &str) -> Child {
    let arguments = format!("count in --limit {} -o out", u64::MAX);
    let mut child = in_shell(folder, first, &arguments).spawn().unwrap();
    while folder.names().len() < 3 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    child
}

fn in_shell(folder: &Folder, first: &str, arguments: &str) -> Command {
    let mut command = Command::new("sh");
    let script = format!("{first}; exec \"$0\" {arguments}");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_sudoku")]);
    command.current_dir(folder.path("")).stderr(Stdio::piped());
    command
}

#[test]
fn ctrl_c_leaves_the_old_file_and_no_draft() {
    let folder = Folder::new().with("out", "old").with("in", &".".repeat(81));
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let mut child = endless_count(&folder, "true");
        send(signal, &child);
        assert_eq!(child.wait().unwrap().code(), Some(code));
        assert_eq!((folder.read("out"), folder.names().len()), ("old".into(), 2));
    }
}

#[test]
fn ctrl_c_keeps_what_was_made_so_far_beside_the_old_file() {
    let many = "1,000,000,000";
    for (command, count) in [("generate", many), ("grids", many), ("grids --size 12", "1,000,000")]
    {
        let folder = Folder::new().with("out", "old");
        let arguments = format!("{command} {count} --seed 1 -o out");
        let mut child = folder.command(&arguments).spawn().unwrap();
        let is_begun =
            |name: &String| name != "out" && folder.path(name).metadata().unwrap().len() > 0;
        while !folder.names().iter().any(is_begun) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        send("INT", &child);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(
            (folder.read("out"), folder.names()),
            ("old".into(), vec!["out".into(), "out.partial".into()])
        );
        let (made, first) = (folder.read("out.partial"), run(&format!("{command} 1 --seed 1"), ""));
        assert!(made.starts_with(&first.out) && made.len().is_multiple_of(first.out.len()));
    }
}

#[test]
fn a_search_that_finds_nothing_says_so() {
    let folder = Folder::new();
    let arguments = "generate --clues 17 --level extreme --seed 1 --threads 1 --time-limit 60";
    let mut child = folder.command(arguments).spawn().unwrap();
    let mut said = String::new();
    BufReader::new(child.stderr.take().unwrap()).read_line(&mut said).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(said.starts_with("sudoku: no puzzle found in 5 s"), "{said}");
}

#[test]
fn ctrl_c_has_its_code_when_there_is_nothing_to_tidy() {
    let folder = Folder::new();
    let mut child = folder.command("solve").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{PROPER}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    send("INT", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_up_leaves_no_draft_unless_it_is_ignored() {
    let folder = Folder::new().with("out", "old").with("in", &".".repeat(81));
    for (first, code) in [("true", 129), ("trap '' HUP", 143)] {
        let mut child = endless_count(&folder, first);
        send("HUP", &child);
        send("TERM", &child);
        // A test that itself runs under `nohup` cannot stop ignoring hang-ups.
        assert!([Some(code), Some(143)].contains(&child.wait().unwrap().code()));
        assert_eq!(folder.names().len(), 2);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_leaves_the_old_file_and_no_draft() {
    let folder = Folder::new().with("out.pdf", "old");
    let many = "ulimit -v 300000; \"$0\" grids 100000000 --seed 1 --threads 1 | \"$0\" print -o out.pdf; exit";
    finish(in_shell(&folder, many, ""), "").prints(2, "").says("sudoku: out of memory");
    assert_eq!((folder.read("out.pdf"), folder.names().len()), ("old".into(), 1));
}

#[test]
fn running_out_of_room_leaves_the_old_file_and_no_draft() {
    let folder = Folder::new().with("sudoku.txt", "old");
    let command = in_shell(&folder, "ulimit -f 100", "-c 100000");
    finish(command, "").prints(2, "").says("cannot write sudoku.txt");
    assert_eq!((folder.read("sudoku.txt"), folder.names().len()), ("old".into(), 1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    for arguments in
        ["grids 1000000000000 --seed 1".into(), format!("solutions {}", ".".repeat(81))]
    {
        let mut child = folder.command(&arguments).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn each_puzzle_is_answered_before_the_next_is_sent() {
    let folder = Folder::new();
    let mut child = folder.command("solve").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (puzzle, solution) in [(PROPER, SOLVED), (TWO_WAYS, TWO_ENDINGS[0]), (PROPER, SOLVED)] {
        writeln!(child.stdin.as_ref().unwrap(), "{puzzle}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), solution);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_time_limit_ends_a_wait_for_input() {
    let folder = Folder::new();
    let with_state = format!("hint {PROPER} --state -");
    for command in ["solve", "check", "hint", "print -o a.pdf", "generate --pattern -", &with_state]
    {
        let mut child = folder.command(&format!("{command} --time-limit 0.05")).spawn().unwrap();
        let _held_open = child.stdin.take();
        let ended = child.wait_with_output().unwrap();
        let said = String::from_utf8(ended.stderr).unwrap();
        assert!(said.contains("standard input: the time limit passed before its end"), "{said}");
        assert_eq!(ended.status.code(), Some(1));
    }
}

#[test]
fn links_devices_and_permissions_are_respected() {
    let folder = Folder::new().with("private", "old");
    fs::set_permissions(folder.path("private"), fs::Permissions::from_mode(0o600)).unwrap();
    std::os::unix::fs::symlink("private", folder.path("link")).unwrap();
    folder.run("solve -o link", PROPER).prints(0, "");
    assert!(folder.path("link").is_symlink());
    assert_eq!(folder.read("private"), lines(&[SOLVED]));
    assert_eq!(folder.path("private").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    folder.run("solve -o /dev/stdout", PROPER).prints(0, &lines(&[SOLVED]));
}
