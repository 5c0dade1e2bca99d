//! Finds what would stop printing, without solving anything.

use super::error::PrintError;
use super::page::PUZZLES_A_PAGE;
use super::prose::Prose;
use super::section::Section;
use super::settings::Settings;
use super::typesetter::Typesetter;
use crate::primitives::{Anchor, Lettering};

/// The widths that a symbol may have, as multiples of its font's size.
const SYMBOL_WIDTHS: std::ops::RangeInclusive<f32> = 0.1..=1.5;

/// `needs_glyphs` is whether the fonts must have every character, as they need not for SVG.
pub fn check(
    settings: &Settings,
    sections: &[Section],
    typesetter: &Typesetter<'_>,
    needs_glyphs: bool,
) -> Result<(), PrintError> {
    let require = |field, text: &str| match typesetter.first_missing(text) {
        Some(character) if needs_glyphs => Err(PrintError::MissingGlyph { field, character }),
        _ => Ok(()),
    };
    require("title", &settings.title)?;
    require("subtitle", &settings.subtitle)?;
    require("author", &settings.author)?;
    for line in settings.language.lines() {
        require("wording", line)?;
    }
    let pages =
        settings.front_pages.iter().chain(&settings.back_pages).chain([&settings.copyright]);
    let introductions = sections.iter().map(|section| &section.introduction);
    let cover = settings.cover.iter().map(|cover| &cover.back);
    for text in pages.chain(introductions).chain(cover).flat_map(Prose::texts) {
        require("book's own text", text)?;
    }
    let mut place = 0;
    // Without a section, the printer's own options are still checked.
    let bare = [Section::default()];
    for section in if sections.is_empty() { &bare } else { sections } {
        let style = settings.style_of(section);
        if !PUZZLES_A_PAGE.contains(&style.per_page) {
            return Err(PrintError::PerPage(style.per_page));
        }
        require("heading", &section.heading)?;
        for symbol in style.alphabet.symbols().as_deref().unwrap_or_default() {
            require("alphabet", symbol)?;
            let width = typesetter.width(symbol, Lettering::new(1.0, Anchor::Start));
            if !SYMBOL_WIDTHS.contains(&width) {
                return Err(PrintError::SymbolWidth(symbol.clone()));
            }
        }
        for item in &section.items {
            place += 1;
            if !style.alphabet.covers(item.puzzle.geometry().order()) {
                return Err(PrintError::TooFewSymbols(place));
            }
        }
    }
    Ok(())
}
