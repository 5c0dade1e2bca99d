//! The fields that `check` writes for one record.

use ninefold::Verdict;
use ninefold::format::{Record, Value};
use ninefold_api::check;
use ninefold_api::reply::json;

use super::finding::{Facts, Finding};
use crate::chunk_output::ChunkWriter;
use crate::exit::Exit;

/// Answers are judged in the first four. The last is there with `--spare`.
pub const COLUMNS: [&str; 9] =
    ["puzzle", "solution", "status", "reason", "cause", "cells", "rules", "mends", "spare"];

pub fn write(out: &mut ChunkWriter<'_>, record: &Record, facts: &Facts<'_>, finding: &Finding) {
    let Finding { category, reason } = finding;
    let line = reason.as_ref().map(|reason| format!("{}: {reason}", category.label));
    let line = line.as_deref().unwrap_or(category.label);
    if out.has_fields() {
        write_fields(out, facts, finding);
    } else {
        out.row(&[Value::Text(line)]);
    }
    if category.exit == Exit::Answered {
        out.buffer.diagnostics.count(*category);
    } else {
        out.report(record, *category, || line);
    }
}

fn write_fields(out: &mut ChunkWriter<'_>, facts: &Facts<'_>, finding: &Finding) {
    let (solution, reply) = match facts.verdict {
        Verdict::Unique(solution) => (Value::Grid(solution), None),
        _ => (Value::Empty, facts.diagnosis.map(|it| check::Verdict::new(facts.puzzle, it))),
    };
    let (cause, lists) = match reply {
        Some(check::Verdict::NotUnique { cells, mends, .. }) => {
            (None, [Some(json(&cells)), None, Some(json(&mends))])
        }
        Some(check::Verdict::NoSolution { cause, cells, rules, mends, .. }) => {
            (cause, [json(&cells), json(&rules), json(&mends)].map(Some))
        }
        _ => Default::default(),
    };
    let spare = facts.spare.as_ref().map(|spare| json(&check::Spare::from(spare)));
    let mut values =
        vec![Value::Puzzle(facts.puzzle), solution, Value::Text(finding.category.label)];
    values.extend(
        [&finding.reason, &cause].map(|it| it.as_deref().map_or(Value::Empty, Value::Text)),
    );
    values.extend(
        lists.iter().chain([&spare]).map(|it| it.as_deref().map_or(Value::Empty, Value::Json)),
    );
    values.truncate(out.writer.column_names().count());
    out.row(&values);
}
