//! The calls of those who keep collections: full grids, and equivalent puzzles.

use std::collections::HashMap;

use ninefold::equivalence::Transformation;
use ninefold::format::{Reader, Record};
use ninefold::rules::Kind;
use ninefold::{Grids, NotGenerated, Puzzle};
use serde_json::{Value, json};

use super::{Limits, Reply, request};
use crate::Failure;
use crate::equivalence::{By, CanonOptions, DedupeOptions};
use crate::generate::SeedOptions;
use crate::grids::GridsOptions;
use crate::options::{Whole, options, set_from_object};
use crate::read::{puzzle, puzzle_of};
use crate::reply::MOST_ITEMS;
use crate::status::Unanswered;

options! {
    /// How many grids one reply has.
    pub struct GridCountOptions {
        /// How many: 1 by default, and at most 100,000 in one call.
        count: Whole<1, MOST_ITEMS>,
    }
}

fn unanswered(why: &impl Unanswered) -> Value {
    json!({ "status": why.status().to_string(), "reason": why.to_string() })
}

/// Full grids. `fresh_seed` is used unless the options have a seed.
pub fn grids(options: &str, fresh_seed: u64, limits: impl Limits) -> Reply {
    let ((amount, own), kind, limits) =
        request::<(GridCountOptions, GridsOptions), _>(options, limits)?;
    let count = amount.count.map_or(1, |count| count.0);
    let seed = own.sequence.seed().unwrap_or(fresh_seed);
    let grids = Grids::new(seed).budget(limits.budget()).threads(limits.threads());
    let (status, grids) = match own.select(grids, kind, count)?.range(own.sequence.numbers(count)) {
        Ok(grids) => ("done", grids),
        Err(NotGenerated::GaveUp) => ("gave up", Vec::new()),
        Err(why) => return Err(Failure::impossible(why)),
    };
    let grids = Value::from_iter(grids.into_iter().map(|grid| Puzzle::from(grid).to_text()));
    Ok(json!({ "status": status, "seed": seed.to_string(), "grids": grids }).to_string())
}

/// A puzzle's minlex form.
pub fn canon(text: &str, options: &str, limits: impl Limits) -> Reply {
    let (own, limits) = set_from_object((CanonOptions::default(), limits), options)?;
    let puzzle = puzzle(text, Kind::new())?;
    let found = match own.by.unwrap_or_default() {
        By::Puzzle => puzzle.canonical(),
        By::Solution => limits.solver().canonical_by_solution(&puzzle),
    };
    let reply = match found {
        Ok(found) => json!({
            "status": "minlex",
            "puzzle": found.form().to_text(),
            "automorphisms": found.automorphisms(),
            "transformation": found.transformation().to_string(),
        }),
        Err(why) => unanswered(&why),
    };
    Ok(reply.to_string())
}

/// For each record of a file, whether an earlier one is equivalent.
pub fn dedupe(input: &[u8], options: &str, limits: impl Limits) -> Reply {
    let (own, kind, limits) = request::<DedupeOptions, _>(options, limits)?;
    let solver = limits.solver();
    let records = Vec::from_iter(Reader::new(input).kind(kind).map_while(Result::ok));
    let mut classes = own.classes(records.iter().filter_map(Record::puzzle), &solver).into_iter();
    let mut firsts = HashMap::new();
    let rows = records.into_iter().enumerate().map(|(index, record)| {
        let with_drawings = own.class_with_drawings(&record, &solver);
        if let Err(why) = puzzle_of(record) {
            return json!({ "status": "unreadable", "reason": why.to_string() });
        }
        let class = classes.next().expect("each puzzle has a class");
        match with_drawings.unwrap_or(class) {
            Ok(class) => match *firsts.entry(class).or_insert(index) {
                first if first == index => json!({ "status": "first" }),
                first => json!({ "status": "repeated", "of": first }),
            },
            Err(why) => unanswered(&why),
        }
    });
    Ok(Value::from_iter(rows).to_string())
}

/// A random equivalent of a puzzle. `fresh_seed` is used unless the options have a seed.
pub fn shuffle(text: &str, options: &str, fresh_seed: u64) -> Reply {
    let seed = set_from_object(SeedOptions::default(), options)?.seed().unwrap_or(fresh_seed);
    let reply = match Transformation::random(seed, 0).apply(&puzzle(text, Kind::new())?) {
        Ok(moved) => {
            json!({ "status": "shuffled", "puzzle": moved.to_text(), "seed": seed.to_string() })
        }
        Err(why) => unanswered(&why),
    };
    Ok(reply.to_string())
}
