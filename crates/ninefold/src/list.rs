//! Writes lists as text.

use std::fmt::Display;

/// The items with `separator` between them.
pub(crate) fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn list<T: Display>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1, 2 and 3".
pub(crate) fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "and")
}

/// "1, 2 or 3".
pub(crate) fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "or")
}
