//! Other sizes and variants, through the command.

use crate::common::*;

const FOUR: &str = "1......2.3.....4\n";

#[test]
fn what_is_generated_goes_through_every_command() {
    for kind in [
        "--size 6",
        "--variant killer",
        "--variant samurai",
        "--size 8 --box 4x2",
        "--variant jigsaw,x",
        "--variant thermo,greater-than",
    ] {
        let made = run(&format!("generate 2 --seed 1 --level medium {kind}"), "").out;
        run("check", &made).prints(0, "unique\nunique\n");
        run("filter --level medium", &made).prints(0, &made);
        run("convert", &made).prints(0, &made);
        let rated = run("rate", &made).out;
        assert_eq!(rated.matches("\tmedium\t").count(), 2, "{rated}");
        let solved = run("solve", &made).out;
        run("solve", &rated).prints(0, &solved);
        Folder::new()
            .with("solved", &solved)
            .run("check --solutions solved", &made)
            .prints(0, "correct\ncorrect\n");
        let rows = run(&format!("generate 2 --seed 1 --level medium {kind} --format csv"), "").out;
        run("solve", &rows).prints(0, &solved);
        assert_eq!(
            run("explain --format pretty", &made).out.matches("The puzzle is solved.").count(),
            2
        );
        run("canon", &made).prints(1, "unsupported\nunsupported\n").says("classic");
    }
}

#[test]
fn edition_1_says_that_a_symmetry_leaves_cages_as_they_are() {
    let order = "generate --seed 1 --size 6 --level easy --symmetry mirror --variant";
    run(&format!("{order} killer"), "").says("applies to the givens alone");
    for kind in ["killer --edition 2", "thermo", "x"] {
        let ran = run(&format!("{order} {kind}"), "");
        assert_eq!((ran.code, &ran.err[..]), (0, ""), "{kind}");
    }
}

#[test]
fn an_order_that_the_search_finds_impossible_is_refused() {
    run("generate 3 --seed 1 --size 3 --level hard", "").prints(2, "").says("no such puzzle");
}

#[test]
fn a_generated_link_holds_its_solution_and_no_caveat() {
    for kind in ["", "--size 4 --variant killer"] {
        let link = run(&format!("generate --seed 1 {kind} --format link"), "").out;
        let document = run("convert --format fpuzzles", &link).out;
        let document: serde_json::Value = serde_json::from_str(&document).unwrap();
        let stated = document["solution"].as_array().unwrap().iter().map(ToString::to_string);
        run("solve", &link).prints(0, &(stated.collect::<String>() + "\n"));

        let changed = run("convert --variant anti-king,non-consecutive --format link", &link).out;
        let checked = run("check", &changed);
        assert!(checked.out.starts_with("no solution"), "{}", checked.out);
        assert!(!(checked.out + &checked.err).contains("drawings"));
    }
}

#[test]
fn flags_say_what_the_text_cannot() {
    run("count", &".".repeat(16)).prints(0, "288\n");
    run("count --box none", &".".repeat(16)).prints(0, "576\n");
    run("count --variant x", &".".repeat(16)).prints(0, "48\n");
    run("count --size 3", "1...2....").prints(0, "1\n");
    run("convert --variant x --format line", FOUR)
        .prints(2, "")
        .says("would drop this puzzle's falling diagonal");
    run("generate --variant killer --format grid", "")
        .prints(2, "")
        .says("would drop this puzzle's cage");
    run("grids 289 --size 4", "").prints(2, "").says("only 288 grids");
}

#[test]
fn an_answer_is_in_the_puzzles_own_symbols_unless_a_format_is_named() {
    run("solve", "A......B.C.....D").prints(0, "ABDCCDABDCBABACD\n");
    run("solve --format line", "A......B.C.....D").prints(0, "1243341243212134\n");
}

#[test]
fn drawings_are_mentioned_when_a_puzzle_is_not_unique() {
    let loose = run("convert --format fpuzzles", "1..............4").out;
    assert!(!run("solve", &loose).err.contains("drawings"));
    for command in ["solve", "check", "count", "rate"] {
        run(command, &loose.replace("Fill the grid", "Knights differ. Fill the grid"))
            .says("drawings or text may hold rules");
    }
}

#[test]
fn the_course_solves_each_order_from_3_to_9() {
    for order in 3..=9 {
        let boxes = if order == 8 { "--box 4x2" } else { "" };
        let solved = run(&format!("grids 3 --seed 1 --size {order} {boxes} --format grid"), "").out;
        let folder = Folder::new().with("in", &solved.replace('1', "0"));
        folder.run(&format!("-m {order} -n 3 -i in -o out"), "").prints(0, "");
        assert_eq!(folder.read("out"), solved);
        folder
            .run(&format!("-m {order} -n 4 -i in -o out"), "")
            .prints(2, "")
            .says("3 of the 4 grids");
        folder.run(&format!("-m {order} -n 1 -i in -o one"), "").prints(0, "");
        assert!(folder.read("out") == solved && folder.read("one").lines().count() == order);
    }
}

#[test]
fn the_course_never_replaces_grids_that_it_did_not_answer() {
    let two = "0 0 0\n0 2 0\n1 0 0\n\n0 0 3\n0 0 0\n1 0 0\n";
    let folder = Folder::new().with("in", two);
    folder.run("-m 3 -n 1 -i in -o in", "").prints(2, "").says("more grids than -n announces");
    assert_eq!(folder.read("in"), two);
}

#[test]
fn a_typo_in_a_list_of_small_puzzles_costs_one_record() {
    let solved = "1243341243212134";
    for (flags, typo) in
        [("", "1......2.3.....5"), ("", "1......2.3....4"), ("--size 4", "1......2.3....4")]
    {
        let ran = run(&format!("solve {flags}"), &format!("{FOUR}{typo}\n{FOUR}"));
        ran.prints(2, &lines(&[solved, "unreadable", solved])).says("line 2");
    }
}

#[test]
fn a_document_keeps_its_entries_parities_and_text() {
    let document = run("convert --format fpuzzles", FOUR).out;
    let with = |cell: &str| document.replacen("{}", cell, 1);
    let folder = Folder::new().with("play", &with(r#"{"value":3}"#));
    for arguments in ["hint play", "hint play --state play"] {
        folder.run(arguments, "").prints(0, "The 3 in r1c2 is wrong. Rub it out.\n");
    }
    run("count", &with(r#"{"parity":"Odd"}"#)).prints(0, "0\n");
    let titled = document.replace(r#""4×4 Sudoku""#, r#""Mine","text":[{"value":"!"}]"#);
    let crossed = run("convert --variant x", &titled).out;
    assert!(["Mine", "\"!\"", "diagonal+"].iter().all(|part| crossed.contains(part)), "{crossed}");
}

#[test]
fn other_symbols_reach_fields_and_come_with_a_key() {
    let made = run("generate --size 16 --seed 1 --symbols letters --format csv", "").out;
    assert_eq!(run("check --symbols letters", &made).says("1 is the symbol A").code, 0);
    run("hint A......B.C.....D", "").says("1 is the symbol A");
}

#[test]
fn minimize_drops_the_fields_that_it_outdates() {
    let made = run("generate --seed 1 --level easy --format jsonl", "").out;
    let least = run("minimize --format jsonl", &made).out;
    assert!(
        least.contains("solution") && !least.contains("clues") && !least.contains("easy"),
        "{least}"
    );
}

#[test]
fn a_short_id_may_be_typed_as_an_argument() {
    for id in [
        "2x2:1f2a3e4",
        "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9",
        ".~R1C3_3.Cage~9~R1C1~R1C2",
    ] {
        run(&format!("convert {id}"), "").prints(0, &run("convert", id).out);
    }
    run("convert 3x3.txt", "").prints(2, "").says("cannot read 3x3.txt");
}
