//! What Ninefold's own page needs of the engine beyond the package's interface. `js/page.ts` has
//! the types.

use ninefold::explain::{Game, Tutor, steps_to_json};
use ninefold::logic::Technique;
use ninefold::{Backend, Puzzle};
use ninefold_api::options::{OptionValue, set_from_object};
use ninefold_wasm_board as board;
use ninefold_wasm_boundary::{Reply, Timeout};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn backend() -> String {
    Backend::default().name().into()
}

#[wasm_bindgen]
pub fn layout(puzzle: &str) -> Reply {
    let puzzle: Puzzle = puzzle.parse()?;
    Ok(board::layout(&puzzle, &puzzle.to_text()))
}

#[wasm_bindgen]
pub fn edit(puzzle: &str, changes: &str) -> Reply {
    Ok(board::edit(&puzzle.parse()?, changes)?.to_text())
}

#[wasm_bindgen]
pub fn inspect(puzzle: &str, progress: &str) -> Reply {
    board::inspect(puzzle.parse()?, progress)
}

#[wasm_bindgen]
pub fn moves(game: &str, technique: &str, options: &str) -> Reply {
    let Timeout(budget) = set_from_object(Timeout::default(), options)?;
    let technique = Technique::read(&technique.into())?;
    let steps = Tutor::new().budget(budget).find(&game.parse::<Game>()?, technique);
    Ok(steps_to_json(&steps.unwrap_or_default()))
}
