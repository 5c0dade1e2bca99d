//! Breaks text into lines, between its words.

use std::ops::Range;

/// How freely text may be broken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breaks {
    /// Only where a word surely ends. Chinese and Japanese titles look wrong when split elsewhere.
    Title,
    /// Wherever Unicode allows, but for inside a Korean word.
    Prose,
    /// Wherever Unicode allows.
    Syllables,
    Characters,
}

#[derive(PartialEq, Eq)]
enum Script {
    Hangul,
    Hiragana,
    Katakana,
    Han,
    Other,
}

/// `None` for spaces and punctuation.
fn script(character: char) -> Option<Script> {
    character.is_alphanumeric().then_some(match character {
        '\u{AC00}'..='\u{D7A3}' => Script::Hangul,
        '\u{3041}'..='\u{309F}' => Script::Hiragana,
        '\u{30A1}'..='\u{30FF}' => Script::Katakana,
        '\u{3400}'..='\u{9FFF}' => Script::Han,
        _ => Script::Other,
    })
}

impl Breaks {
    /// Whether to take a break that Unicode allows between these characters.
    fn allows(self, before: Option<char>, after: Option<char>) -> bool {
        let (Some(before), Some(after)) = (before.and_then(script), after.and_then(script)) else {
            return true;
        };
        let is_korean = before == Script::Hangul || after == Script::Hangul;
        match self {
            // Hiragana are mostly endings and particles, a number belongs with its counter, and
            // kanji before katakana are often part of the word.
            Self::Title => {
                !is_korean
                    && before != after
                    && before != Script::Other
                    && after != Script::Hiragana
                    && (before, after) != (Script::Han, Script::Katakana)
            }
            Self::Prose => !is_korean,
            Self::Syllables | Self::Characters => true,
        }
    }

    /// The pieces of `text[range]` that must not be split, each with the spaces after it.
    pub fn pieces(self, text: &str, range: Range<usize>) -> Vec<Range<usize>> {
        let part = &text[range.clone()];
        let ends: Vec<usize> = if self == Self::Characters {
            part.char_indices().map(|(at, character)| at + character.len_utf8()).collect()
        } else {
            let ends = unicode_linebreak::linebreaks(part).map(|(end, _)| end);
            ends.filter(|&end| self.allows(part[..end].chars().last(), part[end..].chars().next()))
                .collect()
        };
        let starts = [0].into_iter().chain(ends.iter().copied());
        starts.zip(&ends).map(|(start, end)| range.start + start..range.start + end).collect()
    }

    /// What to do with a piece that is too long for any line.
    fn freer(self) -> Option<Self> {
        match self {
            Self::Title => Some(Self::Prose),
            Self::Prose => Some(Self::Syllables),
            Self::Syllables => Some(Self::Characters),
            Self::Characters => None,
        }
    }
}

/// `range` without the spaces at its end.
fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    range.start..range.start + text[range].trim_end().len()
}

/// The lines of `text`, none wider than `width` by `measure`. A line break in the text is kept.
pub fn lines(
    text: &str,
    breaks: Breaks,
    width: f32,
    measure: &dyn Fn(Range<usize>) -> f32,
) -> Vec<Range<usize>> {
    let mut lines = Vec::<Range<usize>>::new();
    let mut used = 0.0;
    // The next piece is last.
    let pieces = breaks.pieces(text, 0..text.len()).into_iter().rev();
    let mut pieces = Vec::from_iter(pieces.map(|piece| (piece, breaks)));
    while let Some((piece, breaks)) = pieces.pop() {
        let visible = measure(trimmed(text, piece.clone()));
        if let Some(freer) = breaks.freer().filter(|_| visible > width) {
            pieces.extend(freer.pieces(text, piece).into_iter().rev().map(|piece| (piece, freer)));
            continue;
        }
        match lines.last_mut() {
            Some(line) if used + visible <= width && !text[line.clone()].ends_with('\n') => {
                line.end = piece.end;
            }
            _ => {
                lines.push(piece.clone());
                used = 0.0;
            }
        }
        if !text[piece.clone()].ends_with('\n') {
            used += measure(piece);
        }
    }
    lines.into_iter().map(|line| trimmed(text, line)).collect()
}
