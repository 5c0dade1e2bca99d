//! Help shows what each command has a use for, and commands still accept the rest.

use crate::common::*;

/// The commands that the man page lists, which has them from the grammar.
fn commands() -> Vec<String> {
    let page = run("manual", "").out.replace("\\-", "-");
    let names = page.lines().filter_map(|line| line.strip_prefix("sudoku-")?.strip_suffix("(1)"));
    names.map(String::from).collect()
}

#[test]
fn every_command_is_listed_once_under_a_job() {
    let help = run("--help", "").out;
    let (jobs, _) = help.split_once("\nOptions:").unwrap();
    let mut listed =
        Vec::from_iter(jobs.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()));
    listed.sort();
    let mut commands = commands();
    commands.sort();
    assert_eq!(listed, commands);
    assert!(jobs.contains("\nRate and explain:\n  rate "), "{jobs}");
    assert_eq!(run("help", "").out, help);
}

#[test]
fn an_option_that_does_not_apply_is_not_shown_but_is_accepted() {
    for (command, option, value) in [
        ("grids 1 --seed 1", "from", "csv"),
        ("generate --seed 1", "from", "csv"),
        ("convert", "backend", "portable"),
        ("shuffle --seed 1", "timeout", "5"),
        ("completions bash", "threads", "1"),
    ] {
        let name = command.split(' ').next().unwrap();
        for page in [format!("{name} --help"), format!("help {name}"), format!("manual {name}")] {
            let shown = run(&page, "").out.replace("\\-", "-");
            assert!(
                shown.contains("--output") && !shown.contains(&format!("--{option}")),
                "{page}"
            );
        }
        let fish = run("completions fish", "").out;
        let is_own = |line: &&str| line.contains(&format!("using_subcommand {name}\""));
        let completed: String = fish.lines().filter(is_own).collect();
        assert!(completed.contains("-l output") && !completed.contains(&format!("-l {option}")));

        let plain = run(command, PROPER);
        assert_eq!(plain.code, 0);
        assert_eq!(run(&format!("{command} --{option} {value}"), PROPER), plain);
        assert_eq!(run(&format!("--{option} {value} {command}"), PROPER), plain);
        assert_eq!(run(&format!("{name} --{option} {value} --help"), "").code, 0);
    }
}

#[test]
fn a_command_shows_just_the_formats_that_it_writes() {
    let formats = |command: &str| {
        let help = run(&format!("{command} -h"), "").out;
        let (_, rest) = help.split_once("--format <")?;
        let (_, rest) = rest.split_once("values:")?;
        Some(Vec::from_iter(rest.split_once(']')?.0.split(',').map(|it| it.trim().to_owned())))
    };
    let all = formats("").unwrap();
    assert!(all.len() > 10);
    // It takes pictures.
    for command in commands().iter().filter(|&name| name != "scan" && name != "help") {
        let Some(shown) = formats(command) else { continue };
        let arguments = match command.as_str() {
            "grids" => "1",
            "filter" => "--unique",
            _ => "",
        };
        for format in &all {
            let ran = run(&format!("{command} {arguments} --format {format}"), SOLVED);
            assert_eq!(ran.code == 0, shown.contains(format), "{command} {format}: {}", ran.err);
        }
    }
}
