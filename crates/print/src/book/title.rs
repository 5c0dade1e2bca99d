//! What the title page and the front of the cover share.

use super::chapters::level_name;
use super::error::PrintError;
use super::language::Argument;
use super::manuscript::Book;
use crate::primitives::{Anchor, Lettering, Primitive};

pub fn title(Book { settings, words, .. }: Book<'_>) -> String {
    if settings.title.is_empty() { words.get("sudoku") } else { settings.title.clone() }
}

/// How many puzzles there are, and how hard.
pub fn summary(book: Book<'_>) -> String {
    let count: Argument<'_> = ("count", book.entries().count().into());
    let levels = || book.entries().filter_map(|(_, entry)| entry.level);
    let [low, high] = [levels().min(), levels().max()];
    if low == high {
        return book.words.with("puzzle-count", &[count]);
    }
    let [low, high] = [low, high].map(|level| level_name(level, book.words).to_lowercase());
    book.words.with("level-range", &[count, ("low", low.into()), ("high", high.into())])
}

/// The first page that `attempt` can make, with a title of `largest` points or less whose words are
/// each within `width`.
pub fn largest_title(
    book: Book<'_>,
    width: f32,
    largest: f32,
    attempt: impl Fn(f32) -> Option<Vec<Primitive>>,
) -> Result<Vec<Primitive>, PrintError> {
    let sizes = book.settings.sizes;
    let word =
        book.typesetter.longest_word(&title(book), Lettering::new(1.0, Anchor::Start).bold());
    // A word that would fit only in a small size is split instead.
    let largest = largest.min(0.999 * width / word).max(sizes.heading);
    let smaller = std::iter::successors(Some(largest), |size| Some(0.9 * size));
    smaller.take_while(|&size| size >= sizes.body).find_map(attempt).ok_or(PrintError::TitleTooLong)
}
