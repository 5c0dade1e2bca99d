//! The command has a flag for every option of the request layer.

use ninefold_api::kind::KindOptions;
use ninefold_api::limits::LimitOptions;
use ninefold_api::operations;
use ninefold_api::options::{Options, Shape};

use crate::common::run;

#[test]
fn every_option_of_every_operation_is_a_flag() {
    for operation in operations() {
        // Every command reads, and `--format` is that of its output.
        let command = if operation.name == "read" { "convert" } else { operation.name };
        let help = run(&format!("{command} --help"), "").out;
        let kind = if operation.takes_kind { KindOptions::specs() } else { Vec::new() };
        let mut limits = LimitOptions::specs();
        // These have no search that may take long.
        let is_quick = matches!(command, "convert" | "scan" | "shuffle");
        limits.retain(|it| it.name != "timeout" || !is_quick);
        for spec in [operation.options, kind, limits].concat() {
            let flag = format!("--{}", spec.name.replace("format", "from").replace('_', "-"));
            assert!(help.split_whitespace().any(|word| word == flag), "{command} lacks {flag}");
            if !matches!(spec.shape, Shape::Switch | Shape::Document | Shape::Text("TEXT")) {
                let refusal = format!("invalid value '?' for '{flag} <");
                run(&format!("{command} {flag} ?"), "").prints(2, "").says(&refusal);
            }
        }
    }
}

#[test]
fn the_second_edition_has_a_technique_that_the_first_lacks() {
    run("generate --technique wxyz-wing", "").prints(2, "").says("it needs edition 2");
    let puzzle = run("generate --seed 1 --technique wxyz-wing --edition 2", "").out;
    assert!(run("explain --edition 2", &puzzle).out.contains("WXYZ-Wing"));
    assert!(!run("explain", &puzzle).out.contains("WXYZ-Wing"));
    run("filter --technique WXYZ_Wing --edition 2", &puzzle).prints(0, &puzzle);
    run("filter --edition 2", &puzzle).prints(2, "").says("needs a condition");
}

#[test]
fn the_first_edition_is_the_default() {
    let request = "generate 3 --seed 7 --level hard --format csv";
    assert_eq!(run(&format!("{request} --edition 1"), ""), run(request, ""));
    run(&format!("{request} --edition 3"), "").prints(2, "").says("expected 1 or 2");
}
