//! Games in progress, hints and explanations.

use ninefold::explain::{Depth, Game, Tutor};
use ninefold::logic::Technique;
use ninefold_wasm_boundary::failure::Failure;
use ninefold_wasm_boundary::options::{Options, parsed, whole};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Reply, digits, places};

fn tutor(options: &Options) -> Result<Tutor, Failure> {
    options.apply(Tutor::new().budget(options.budget()?), "ladder", parsed, Tutor::ladder)
}

#[wasm_bindgen]
pub fn hint(game: &str, options: &str) -> Reply {
    let options = Options::new(options, &["depth", "ladder", "timeoutMs"])?;
    let depth = match options.get::<u8>("depth", whole(1, 3))? {
        Some(1) => Depth::Place,
        Some(2) => Depth::Technique,
        _ => Depth::Step,
    };
    let game: Game = game.parse()?;
    Ok(tutor(&options)?.hint(&game).to_json(&game, depth))
}

#[wasm_bindgen]
pub fn explain(game: &str, options: &str) -> Reply {
    let (options, game) = (Options::new(options, &["ladder", "timeoutMs"])?, game.parse()?);
    Ok(tutor(&options)?.explain(&game).to_json(&game))
}

#[wasm_bindgen]
pub fn inspect(game: &str) -> Reply {
    let game: Game = game.parse()?;
    let reply = json!({
        "solved": game.is_solved(),
        "clashes": places(game.clashing_cells()),
        "candidates": Value::from_iter(game.candidates().into_iter().map(digits)),
    });
    Ok(reply.to_string())
}

#[wasm_bindgen]
pub fn techniques() -> String {
    let ladder = Technique::PLAYERS_LADDER;
    let others = Technique::ALL.iter().filter(|technique| !ladder.contains(technique));
    let describe = |technique: &Technique| {
        json!({
            "name": technique.name(),
            "title": technique.title(),
            "summary": technique.summary(),
            "onPlayersLadder": ladder.contains(technique),
        })
    };
    Value::from_iter(ladder.iter().chain(others).map(describe)).to_string()
}
