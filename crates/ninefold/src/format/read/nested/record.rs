//! Turns lists and objects into records.

use super::node::{Member, Node, Value};
use crate::format::read::keys::Role;
use crate::format::read::packed;
use crate::format::read::refusal::{quoted, unsupported};
use crate::format::read::sink::{Fields, Sink};
use crate::format::record::FieldName;
use crate::format::{Format, ParseError, Status};

/// Whether `node` is a record, or an object with some inside.
pub(super) fn holds_records(node: &Node) -> bool {
    let is_record = |member: &Member| {
        member.role.is_surely_puzzle() && !member.node.is_spent()
            || status_in(member).is_some()
            || holds_records(&member.node)
    };
    node.is_like_puzzle() || is_document(node) || node.members().iter().any(is_record)
}

/// Whether `node` is f-puzzles JSON, whose cells are objects.
fn is_document(node: &Node) -> bool {
    let first_cell = node.member("grid").and_then(|grid| grid.items().first()?.items().first());
    first_cell.is_some_and(|cell| cell.text().is_none()) && node.member("size").is_some()
}

fn status_in(member: &Member) -> Option<Status> {
    Status::named(member.node.text().filter(|_| member.role <= Role::Status)?)
}

pub(super) fn emit(node: &Node, sink: &mut Sink) {
    let (line, options) = (node.place.line, sink.options);
    match &node.value {
        Value::Spent => {}
        Value::Object(_) if is_document(node) => {
            let locate = |key: &str, message| node.member(key).unwrap_or(node).place.error(message);
            sink.fields(line, Format::Fpuzzles, packed::document(&node.to_json(), locate));
        }
        Value::Object(members) => emit_object(node, members, sink),
        _ => match node.text().and_then(Status::named) {
            Some(status) => sink.status(line, status),
            None => sink.puzzle(line, Format::Jsonl, node.puzzle(&options)),
        },
    }
}

fn emit_object(object: &Node, members: &[Member], sink: &mut Sink) {
    let line = object.place.line;
    let is_ipuz = ["version", "kind"].iter().any(|name| {
        object.member(name).is_some_and(|node| node.to_json().to_string().contains("ipuz.org"))
    });
    let format = if is_ipuz { Format::Ipuz } else { Format::Jsonl };
    let is_candidate =
        |member: &&Member| member.role != Role::Solution && holds_records(&member.node);
    let candidates: Vec<_> = members.iter().filter(is_candidate).collect();
    let best = candidates.iter().copied().min_by_key(|member| member.role);

    if let Some(error) = refusal(object, is_ipuz) {
        return sink.puzzle(line, format, Err(error));
    }
    let puzzle = match best {
        Some(best)
            if best.node.members().is_empty()
                && (best.role.is_puzzle() || candidates.len() == 1) =>
        {
            Some(best)
        }
        Some(best) if best.role.is_puzzle() => return emit(&best.node, sink),
        Some(_) => return candidates.iter().for_each(|member| emit(&member.node, sink)),
        None if object.is_spent() => return,
        None => members
            .iter()
            .filter(|member| member.role.is_surely_puzzle())
            .min_by_key(|member| member.role),
    };
    let solution =
        members.iter().find(|member| member.role == Role::Solution && is_grid(&member.node));
    let mut record = Fields::default();
    record.status = members.iter().find_map(status_in);
    if puzzle.is_none() && solution.is_none() && record.status.is_none() {
        let message = "expected an object with a \"puzzle\", found one without";
        return sink.puzzle(line, format, Err(object.place.error(message)));
    }
    // An ipuz document needs a grid even where it only carries a status.
    let is_filled = |member: &&Member| {
        !member.node.is_nothing()
            && status_in(member).is_none()
            && !(is_ipuz && record.status.is_some())
    };
    record.puzzle = puzzle.filter(is_filled).map(|member| member.node.puzzle(&sink.options));
    if puzzle.is_none()
        || sink.options.prefers_solutions
        || record.puzzle.is_some() && !sink.options.skips_notes
    {
        record.solution = solution.map(|member| member.node.puzzle(&sink.options));
    }
    record.expects_solution = record.status.is_some();
    if !is_ipuz && !sink.options.skips_notes {
        let others = members
            .iter()
            .filter(|&member| !puzzle.or(solution).is_some_and(|own| std::ptr::eq(own, member)));
        keep_fields(others, &mut record);
    }
    sink.fields(line, format, record);
}

/// A solution may also be a count, a flag or a list of several.
fn is_grid(node: &Node) -> bool {
    match &node.value {
        Value::Text(text) => !text.is_empty() && Status::named(text).is_none(),
        _ => node.is_like_puzzle(),
    }
}

fn keep_fields<'a>(members: impl Iterator<Item = &'a Member>, record: &mut Fields) {
    let mut names = Vec::new();
    for Member { name, role, node } in members {
        let is_solution = *role == Role::Solution;
        let (value, is_json) = match (&node.value, &record.solution) {
            (Value::Text(text), _) => (text.clone(), false),
            (Value::List(_), Some(Ok(solution))) if is_solution => (solution.to_string(), false),
            // As written, so that a long number keeps its digits.
            (Value::Word(word), _) if node.to_json().is_number() => (word.clone(), true),
            _ => (node.to_json().to_string(), true),
        };
        record.push_value(&value);
        names.push(FieldName::new(name, is_solution, is_json));
    }
    record.names = Some(names.into());
}

/// Why the object is not a classic puzzle, whatever its grid holds.
fn refusal(object: &Node, is_ipuz: bool) -> Option<ParseError> {
    object.members().iter().find_map(|Member { name, role, node }| {
        let message = match role {
            _ if is_ipuz && name == "kind" => other_kind(node)?,
            Role::Rule | Role::Variant => role.refusal(
                name,
                &node.text().map_or_else(|| node.to_json().to_string(), String::from),
            )?,
            _ if is_ipuz => other_ipuz_rule(name, node.text()?)?,
            _ => return None,
        };
        Some(node.place.error(message))
    })
}

fn other_kind(kinds: &Node) -> Option<String> {
    let mut kinds = kinds.items().iter().chain([kinds]).filter_map(Node::text);
    let is_classic =
        |kind: &str| kind.split('#').next().is_some_and(|kind| kind.ends_with("ipuz.org/sudoku"));
    let other = kinds.find(|kind| !is_classic(kind))?;
    Some(unsupported(&format!("the ipuz kind {}", quoted(other.rsplit('/').next()?))))
}

fn other_ipuz_rule(name: &str, value: &str) -> Option<String> {
    match (name, value) {
        ("boxes", "false") => Some(unsupported("a grid without boxes")),
        ("charset", _) if !"123456789ABCDEFGHIJKLMNOP".starts_with(value) => {
            Some(unsupported(&format!("the charset {}", quoted(value))))
        }
        _ => None,
    }
}
