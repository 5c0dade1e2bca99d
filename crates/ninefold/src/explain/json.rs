//! Steps, explanations and hints as JSON, the same for every front end. Numbers count from 1.

use serde_json::{Map, Value, json};

use super::{Correction, Depth, Explanation, Game, Hint, Stop};
use crate::logic::{Candidate, Link, Step};
use crate::{Cell, DigitSet, House};

fn candidate(it: &Candidate) -> Value {
    json!({ "row": it.cell.row() + 1, "column": it.cell.column() + 1, "digit": it.digit.get() })
}

fn candidates(all: &[Candidate]) -> Value {
    all.iter().map(candidate).collect()
}

fn houses(all: &[House]) -> Value {
    let house = |it: &House| json!({ "kind": it.kind().name(), "number": it.index() + 1 });
    all.iter().map(house).collect()
}

fn link(link: &Link) -> Value {
    json!({ "from": candidates(&link.from), "to": candidates(&link.to), "strong": link.strong })
}

/// The four fields that every step has, then those that are not empty.
fn step(step: &Step) -> Value {
    let mut object = json!({
        "technique": step.technique().name(),
        "text": step.text(),
        "placements": candidates(step.placements()),
        "eliminations": candidates(step.eliminations()),
    });
    let details = [
        ("eureka", step.eureka().into()),
        ("proof", step.proof().into()),
        ("pattern", candidates(step.pattern())),
        ("extras", candidates(step.extras())),
        ("groups", step.groups().iter().map(|group| candidates(group)).collect()),
        ("houses", houses(step.houses())),
        ("covers", houses(step.covers())),
        ("links", step.links().iter().map(link).collect()),
    ];
    for (name, value) in details {
        if !value.is_null() && value != json!([]) {
            object[name] = value;
        }
    }
    object
}

fn head(game: &Game, stop: Option<Stop>, text: String) -> Map<String, Value> {
    let status = match stop {
        None => "step",
        Some(Stop::Mistake(_)) => "mistake",
        Some(stop) => stop.status().map_or("solved", |status| status.name()),
    };
    let fields =
        [("puzzle", game.puzzle().to_text()), ("status", status.to_owned()), ("text", text)];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value.into())).collect()
}

fn add_mistake(object: &mut Map<String, Value>, stop: Option<Stop>, depth: Depth) {
    let Some(Stop::Mistake(correction)) = stop.filter(|_| depth > Depth::Place) else { return };
    let mut mistake =
        if depth == Depth::Step { candidate(&correction.candidate()) } else { json!({}) };
    mistake["kind"] = match correction {
        Correction::Erase(_) => "wrong entry".into(),
        Correction::Restore(_) => "missing mark".into(),
    };
    object.insert("mistake".into(), mistake);
}

impl Explanation {
    /// One line of JSON, with the fields that the manual lists. `game` is where the path starts.
    pub fn to_json(&self, game: &Game) -> String {
        let mut object = head(game, Some(self.stop()), self.stop().to_string());
        add_mistake(&mut object, Some(self.stop()), Depth::Step);
        object.insert("steps".into(), self.steps().iter().map(step).collect());
        Value::from(object).to_string()
    }
}

impl Hint {
    /// One line of JSON, with the fields that the manual lists, and nothing beyond `depth`.
    pub fn to_json(&self, game: &Game, depth: Depth) -> String {
        let mut object = head(game, self.step().err(), self.text(depth));
        let digit = self.digit().map(|digit| digit.get());
        object.insert("look".into(), json!({ "houses": houses(self.houses()), "digit": digit }));
        add_mistake(&mut object, self.step().err(), depth);
        let shown = |next: &Step| match depth {
            Depth::Step => step(next),
            _ => json!({
                "technique": (depth == Depth::Technique).then(|| next.technique().name()),
                "text": self.text(depth),
                "placements": [],
                "eliminations": [],
            }),
        };
        object.insert("steps".into(), self.step().into_iter().map(shown).collect());
        if depth == Depth::Step && !self.new_marks().is_empty() {
            let marks = |&(cell, marks): &(Cell, DigitSet)| {
                marks.iter().map(move |digit| candidate(&Candidate::new(cell, digit)))
            };
            object.insert("new_marks".into(), self.new_marks().iter().flat_map(marks).collect());
        }
        Value::from(object).to_string()
    }
}
