//! What searching tells about a puzzle.

use ninefold::format::Status;
use ninefold::rate::{Rater, Unrated};
use ninefold::{Cell, Count, Digit, Grid, Outcome, Puzzle, Solver, Verdict};
use ninefold_wasm_boundary::failure::Failure;
use ninefold_wasm_boundary::options::{Options, whole};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{MAX_SAFE_INTEGER, Reply, place, places};

const DEFAULT_LIMIT: u64 = 1_000_000;

fn solver(options: &str) -> Result<Solver, Failure> {
    Ok(Solver::new().budget(Options::new(options, &["timeoutMs"])?.budget()?))
}

fn unanswered(status: Status) -> Value {
    json!({ "status": status.name() })
}

fn solved(status: &str, solution: &Grid) -> Value {
    json!({ "status": status, "solution": solution.to_string() })
}

#[wasm_bindgen]
pub fn solve(puzzle: &str, options: &str) -> Reply {
    let reply = match solver(options)?.solve(&puzzle.parse()?) {
        Outcome::Unique(only) => solved("unique", &only),
        Outcome::Multiple(smallest) => solved(Status::NotUnique.name(), &smallest),
        Outcome::NoSolution => unanswered(Status::NoSolution),
        Outcome::GaveUp => unanswered(Status::GaveUp),
    };
    Ok(reply.to_string())
}

#[wasm_bindgen]
pub fn count(puzzle: &str, options: &str) -> Reply {
    let options = Options::new(options, &["limit", "timeoutMs"])?;
    let limit = options.get("limit", whole(1, MAX_SAFE_INTEGER))?.unwrap_or(DEFAULT_LIMIT);
    let reply = match Solver::new().budget(options.budget()?).count(&puzzle.parse()?, limit) {
        Ok(Count::Exactly(count)) => json!({ "status": "exact", "count": count }),
        Ok(Count::AtLeast(count)) => json!({ "status": "at least", "count": count }),
        Err(_) => unanswered(Status::GaveUp),
    };
    Ok(reply.to_string())
}

#[wasm_bindgen]
pub fn check(puzzle: &str, options: &str) -> Reply {
    let clue = |&(cell, digit): &(Cell, Digit)| {
        let mut clue = place(cell);
        clue["digit"] = digit.get().into();
        clue
    };
    let reply = match solver(options)?.check(&puzzle.parse()?) {
        Verdict::Unique(only) => solved("unique", &only),
        Verdict::Multiple(ambiguity) => json!({
            "status": Status::NotUnique.name(),
            "solutions": Value::from_iter(ambiguity.solutions.iter().map(Grid::to_string)),
            "cells": places(ambiguity.cells()),
            "clues": Value::from_iter(ambiguity.clues.iter().map(clue)),
        }),
        Verdict::NoSolution(contradiction) => json!({
            "status": Status::NoSolution.name(),
            "reason": contradiction.to_string(),
            "cells": places(contradiction.cells()),
        }),
        Verdict::GaveUp => unanswered(Status::GaveUp),
    };
    Ok(reply.to_string())
}

#[wasm_bindgen]
pub fn rate(puzzle: &str, options: &str) -> Reply {
    let rater = Rater::new().budget(Options::new(options, &["timeoutMs"])?.budget()?);
    let reply = match rater.rate(&puzzle.parse::<Puzzle>()?) {
        Ok(rating) => json!({
            "status": "rated",
            "rating": f64::from(rating.er()),
            "ep": f64::from(rating.ep()),
            "ed": f64::from(rating.ed()),
            "level": rating.level().name(),
            "technique": rating.hardest().map(|technique| technique.name()),
        }),
        Err(Unrated::NoSolution) => unanswered(Status::NoSolution),
        Err(Unrated::NotUnique) => unanswered(Status::NotUnique),
        Err(_) => unanswered(Status::GaveUp),
    };
    Ok(reply.to_string())
}
