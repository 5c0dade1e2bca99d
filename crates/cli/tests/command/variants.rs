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
        run(command, &loose.replacen('{', "{\"ruleset\":\"Knights differ.\",", 1))
            .says("drawings or rules text");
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
