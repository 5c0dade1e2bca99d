//! What every kind of output is made from.

use super::chapters::Chapter;
use super::language::Words;
use super::settings::Settings;
use super::typesetter::Typesetter;
use super::validate::Entry;

/// All that is to be printed, whether as a book, sheets or figures.
#[derive(Clone, Copy)]
pub struct Book<'a> {
    pub settings: &'a Settings,
    pub typesetter: &'a Typesetter<'a>,
    pub words: &'a Words,
    pub chapters: &'a [Chapter<'a>],
}

impl<'a> Book<'a> {
    /// Every puzzle, in order, with its chapter.
    pub fn entries(self) -> impl Iterator<Item = (&'a Chapter<'a>, &'a Entry<'a>)> {
        self.chapters.iter().flat_map(|chapter| chapter.entries.iter().map(move |it| (chapter, it)))
    }
}
