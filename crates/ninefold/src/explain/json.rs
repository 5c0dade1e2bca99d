//! Steps, explanations and hints as JSON, the same for every front end. Numbers count from 1.

use super::wording::clue_cells;
use super::wording::reasoning::Statement;
use super::{Correction, Depth, Explanation, Game, Hint, Stop};
use crate::json::{Json, object};
use crate::logic::{Candidate, Link, Step};
use crate::{Cell, DigitSet, House};

fn candidate(it: &Candidate) -> Json {
    object! { "row" => it.cell.row() + 1, "column" => it.cell.column() + 1, "digit" => it.digit.get() }
}

fn candidates(all: &[Candidate]) -> Json {
    all.iter().map(candidate).collect()
}

fn cells(all: &[Cell]) -> Json {
    all.iter().map(|it| object! { "row" => it.row() + 1, "column" => it.column() + 1 }).collect()
}

fn houses(all: &[House]) -> Json {
    let house = |it: &House| object! { "kind" => it.kind().name(), "number" => it.index() + 1 };
    all.iter().map(house).collect()
}

fn link(link: &Link) -> Json {
    object! { "from" => candidates(&link.from), "to" => candidates(&link.to), "strong" => link.strong }
}

fn statement(it: &Statement) -> Json {
    let json =
        object! { "text" => it.text.as_str(), "depth" => it.depth, "assumed" => it.is_assumed };
    let details = [
        ("true", candidates(&it.holds)),
        ("false", candidates(&it.fails)),
        ("links", it.links.iter().map(link).collect()),
        ("houses", houses(&it.houses)),
        ("cells", cells(&it.cells)),
    ];
    with_details(json, details)
}

/// Adds the fields that are not empty.
fn with_details(mut json: Json, details: impl IntoIterator<Item = (&'static str, Json)>) -> Json {
    for (name, value) in details {
        if !value.is_null() && value != Json::Array(Vec::new()) {
            json.set(name, value);
        }
    }
    json
}

/// The four fields that every step has, then those that are not empty.
fn step(step: &Step) -> Json {
    let json = object! {
        "technique" => step.technique().name(),
        "text" => step.text(),
        "placements" => candidates(step.placements()),
        "eliminations" => candidates(step.eliminations()),
    };
    let details = [
        ("eureka", step.eureka().into()),
        ("proof", step.proof().into_iter().collect()),
        ("pattern", candidates(step.pattern())),
        ("extras", candidates(step.extras())),
        ("groups", step.groups().iter().map(|group| candidates(group)).collect()),
        ("houses", houses(step.houses())),
        ("covers", houses(step.covers())),
        ("links", step.links().iter().map(link).collect()),
        ("clues", clue_cells(step).into_iter().map(cells).collect()),
        ("reasoning", step.reasoning().iter().map(statement).collect()),
    ];
    with_details(json, details)
}

/// A list of steps, each as in an explanation.
#[doc(hidden)]
pub fn steps_to_json(steps: &[Step]) -> String {
    steps.iter().map(step).collect::<Json>().to_string()
}

/// The fields that hints and explanations start with.
fn head(game: &Game, stop: Option<Stop>, text: String) -> Json {
    let status = stop.map_or("step", Stop::name);
    object! { "puzzle" => game.puzzle().to_text(), "status" => status, "text" => text }
}

fn add_mistake(json: &mut Json, stop: Option<Stop>, depth: Depth) {
    let Some(Stop::Mistake(correction)) = stop.filter(|_| depth > Depth::Place) else { return };
    let mut mistake = if depth == Depth::Step {
        candidate(&correction.candidate())
    } else {
        object! {}
    };
    let kind = match correction {
        Correction::Erase(_) => "wrong entry",
        Correction::Restore(_) => "missing mark",
    };
    mistake.set("kind", kind);
    json.set("mistake", mistake);
}

impl Explanation {
    /// One line of JSON, with the fields that the manual lists. `game` is where the path starts.
    pub fn to_json(&self, game: &Game) -> String {
        let mut json = head(game, Some(self.stop()), self.stop().to_string());
        add_mistake(&mut json, Some(self.stop()), Depth::Step);
        json.set("steps", self.steps().iter().map(step).collect::<Json>());
        json.to_string()
    }
}

impl Hint {
    /// One line of JSON, with the fields that the manual lists, and nothing beyond `depth`.
    pub fn to_json(&self, game: &Game, depth: Depth) -> String {
        let mut json = head(game, self.step().err(), self.text(depth));
        if let Some(warning) = self.warning() {
            json.set("warning", warning);
        }
        let digit = self.digit().map(|digit| digit.get());
        json.set("look", object! { "houses" => houses(self.houses()), "digit" => digit });
        add_mistake(&mut json, self.step().err(), depth);
        let shown = |next: &Step| match depth {
            Depth::Step => step(next),
            _ => object! {
                "technique" => (depth == Depth::Technique).then(|| next.technique().name()),
                "text" => self.text(depth),
                "placements" => Json::Array(Vec::new()),
                "eliminations" => Json::Array(Vec::new()),
            },
        };
        json.set("steps", self.step().into_iter().map(shown).collect::<Json>());
        if depth == Depth::Step && !self.new_marks().is_empty() {
            let marks = |&(cell, marks): &(Cell, DigitSet)| {
                marks.iter().map(move |digit| candidate(&Candidate::new(cell, digit)))
            };
            json.set("new_marks", self.new_marks().iter().flat_map(marks).collect::<Json>());
        }
        json.to_string()
    }
}
