//! Writes a puzzle as a document.

use super::rules::{self, SWITCHES};
use super::values::says_nothing;
use crate::format::Record;
use crate::format::capacity::has_usual_shape;
use crate::format::record::Document;
use crate::json::{Json, object};
use crate::{Cell, Digit, Geometry, Puzzle};

/// The JSON of `puzzle`, which must be one square, with the text, drawings and solution of `source`.
pub fn document(puzzle: &Puzzle, source: Option<&Record>) -> String {
    let geometry = puzzle.geometry();
    let published = source.and_then(Record::document);
    let original =
        published.and_then(|it| it.original.as_ref()).filter(|it| it.geometry == *geometry);
    let mut json = original.and_then(|it| Json::parse(&it.json)).unwrap_or_else(|| {
        let mut json = without_givens(geometry);
        if let Some(published) = published {
            add_text_and_drawings(&mut json, published);
        }
        json
    });
    let places = json.entry("grid").items_mut().iter_mut().flat_map(Json::items_mut);
    for (place, &cell) in places.zip(geometry.cells()) {
        set_clue(place, puzzle, cell);
    }
    if let Some(solution) = source.and_then(|record| record.solution_of(puzzle)) {
        json.set("solution", solution.givens().iter().copied().collect::<Json>());
    }
    // JSON leaves the higher control codes unescaped, and terminals obey some.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let text = json.to_string();
    if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text }
}

/// The regions and rules, around a grid of empty cells.
fn without_givens(geometry: &Geometry) -> Json {
    let is_usual = has_usual_shape(geometry);
    let cell = |&cell: &Cell| {
        let region = geometry.region(cell).unwrap_or(cell.row());
        if is_usual {
            object! {}
        } else {
            object! { "region" => region }
        }
    };
    let rows = geometry.cells().chunks(geometry.order().into());
    let grid: Json = rows.map(|row| row.iter().map(cell).collect::<Json>()).collect();
    let mut json = object! { "size" => geometry.order(), "grid" => grid };
    if let Some(text) = rules::summary(geometry) {
        json.set("ruleset", text);
    }
    for rule in geometry.rules() {
        if let Some((key, _)) = SWITCHES.iter().find(|(_, switch)| switch == rule) {
            json.set(key, true);
        }
        for (key, item) in rules::items(rule, geometry) {
            json.entry(key.name).push(item);
        }
        if let Some((key, drawing)) = rules::drawing(rule) {
            json.entry(key).push(drawing);
        }
    }
    json
}

fn add_text_and_drawings(json: &mut Json, from: &Document) {
    for (key, text) in
        [("title", &from.title), ("author", &from.author), ("ruleset", &from.rules_text)]
    {
        if let Some(text) = text {
            json.set(key, text.as_str());
        }
    }
    for drawing in &from.drawings {
        if let Some(item) = Json::parse(&drawing.json) {
            json.entry(drawing.key).push(item);
        }
    }
}

/// Replaces the given or the marks in a cell's object. A player's entry and the colours stay.
fn set_clue(place: &mut Json, puzzle: &Puzzle, cell: Cell) {
    let was_given = !says_nothing(&place["given"]);
    let is_clue =
        |key: &str| key == "givenPencilMarks" || was_given && matches!(key, "value" | "given");
    place.make_object().retain(|(key, _)| !is_clue(key));
    let marks = puzzle.marks(cell);
    if let Some(digit) = puzzle.given(cell) {
        place.set("value", digit.get());
        place.set("given", true);
    } else if marks != puzzle.geometry().digits() {
        place.set("givenPencilMarks", marks.iter().map(Digit::get).collect::<Json>());
    }
}
