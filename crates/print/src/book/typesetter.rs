//! Fonts: shaping, measuring and breaking lines.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::{Permissions, name_id};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::error::PrintError;
use crate::primitives::{FIGURE_HEIGHT, Lettering};

/// Regular, then bold. A user's font comes after them.
static BUILT_IN: [&[u8]; 2] = [
    include_bytes!("../../fonts/Inter-Regular.ttf"),
    include_bytes!("../../fonts/Inter-SemiBold.ttf"),
];
const USERS_FONT: usize = BUILT_IN.len();

pub fn unreadable_font() -> PrintError {
    PrintError::Font("expected a TrueType or OpenType file (.ttf, .otf or .ttc)".into())
}

/// Glyphs of one font that run one way. Lengths are for a font size of 1.
pub struct Run {
    /// Its place in [`Typesetter::files`].
    pub font: usize,
    pub text: Range<usize>,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

pub struct Typesetter<'a> {
    pub files: Vec<&'a [u8]>,
    faces: Vec<Face<'a>>,
    /// A cache of shaped text, regular then bold. A book repeats the same few digits and words.
    shaped: [RefCell<HashMap<String, Rc<[Run]>>>; 2],
    users_figure_height: Option<f32>,
}

impl<'a> Typesetter<'a> {
    pub fn new(font: Option<&'a [u8]>) -> Result<Self, PrintError> {
        let files = Vec::from_iter(BUILT_IN.into_iter().chain(font));
        let faces = files.iter().map(|file| Face::from_slice(file, 0).ok_or_else(unreadable_font));
        let faces = faces.collect::<Result<Vec<_>, _>>()?;
        if faces.iter().any(|face| face.permissions() == Some(Permissions::Restricted)) {
            return Err(PrintError::Font("its licence forbids embedding".into()));
        }
        let users_figure_height = faces.get(USERS_FONT).and_then(|face| {
            let bounds = face.glyph_bounding_box(face.glyph_index('8')?)?;
            Some((f32::from(bounds.y_max) + f32::from(bounds.y_min)) / face.units_per_em() as f32)
        });
        Ok(Self { files, faces, shaped: Default::default(), users_figure_height })
    }

    pub fn figure_height(&self) -> f32 {
        self.users_figure_height.unwrap_or(FIGURE_HEIGHT)
    }

    /// The family name of the user's font.
    pub fn family(&self) -> Option<String> {
        let names = self.faces.get(USERS_FONT)?.names().into_iter();
        names.filter(|name| name.name_id == name_id::FAMILY).find_map(|name| name.to_string())
    }

    /// The first character that would be printed as a box.
    pub fn first_missing(&self, text: &str) -> Option<char> {
        let missing = |run: &Run| {
            let boxes = run.glyphs.iter().filter(|glyph| glyph.glyph_id.to_u32() == 0);
            let start = run.text.start + boxes.map(|glyph| glyph.text_range.start).min()?;
            let is_absent = |&it: &char| self.faces[run.font].glyph_index(it).is_none();
            text[start..].chars().find(is_absent).or(Some(char::REPLACEMENT_CHARACTER))
        };
        self.shape(text, false).iter().find_map(missing)
    }

    /// The runs of a line, from left to right.
    pub fn shape(&self, text: &str, is_bold: bool) -> Rc<[Run]> {
        let mut shaped = self.shaped[usize::from(is_bold)].borrow_mut();
        if let Some(runs) = shaped.get(text) {
            return runs.clone();
        }
        // A user's font has one weight, so the characters that it lacks are never set in bold.
        let built_in = usize::from(is_bold && self.faces.get(USERS_FONT).is_none());
        let mut runs = Vec::new();
        if !text.is_empty() {
            let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for stretch in stretches {
                let is_reversed = levels[stretch.start].is_rtl();
                let mut parts = self.split_by_font(text, stretch, built_in);
                if is_reversed {
                    parts.reverse();
                }
                let run = |(font, part)| self.run(text, part, font, is_reversed);
                runs.extend(parts.into_iter().map(run));
            }
        }
        shaped.entry(text.to_owned()).or_insert(runs.into()).clone()
    }

    fn split_by_font(
        &self,
        text: &str,
        stretch: Range<usize>,
        built_in: usize,
    ) -> Vec<(usize, Range<usize>)> {
        let mut parts = Vec::<(usize, Range<usize>)>::new();
        for (offset, character) in text[stretch.clone()].char_indices() {
            let has = |&font: &usize| {
                self.faces.get(font).is_some_and(|face| face.glyph_index(character).is_some())
            };
            // Joiners and the like are in no font, and must stay with their neighbours.
            let previous = parts.last().map_or(built_in, |part| part.0);
            let font = [USERS_FONT, built_in].into_iter().find(has).unwrap_or(previous);
            let start = stretch.start + offset;
            match parts.last_mut() {
                Some((same, part)) if *same == font => part.end = start + character.len_utf8(),
                _ => parts.push((font, start..start + character.len_utf8())),
            }
        }
        parts
    }

    fn run(&self, text: &str, part: Range<usize>, font: usize, is_reversed: bool) -> Run {
        let face = &self.faces[font];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let output = rustybuzz::shape(face, &[], buffer);
        let mut starts = Vec::from_iter(output.glyph_infos().iter().map(|it| it.cluster as usize));
        starts.sort();
        let glyphs = output.glyph_infos().iter().zip(output.glyph_positions()).map(|(info, at)| {
            let start = info.cluster as usize;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let [advance, right, up] = [at.x_advance, at.x_offset, at.y_offset]
                .map(|units| units as f32 / face.units_per_em() as f32);
            // An SVG viewer finds a missing character in some other font: leave room for a wide one.
            let advance = if info.glyph_id == 0 { 1.0 } else { advance };
            let source = start..next.copied().unwrap_or(part.len());
            KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, right, up, 0.0, source, None)
        });
        let glyphs = Vec::from_iter(glyphs);
        Run { font, text: part, width: glyphs.iter().map(|glyph| glyph.x_advance).sum(), glyphs }
    }

    pub fn width(&self, text: &str, style: Lettering) -> f32 {
        self.shape(text, style.is_bold).iter().map(|run| run.width).sum::<f32>() * style.size
    }

    /// As [`wrap`](Self::wrap), with lines as near to one length as can be, which suits a title.
    pub fn wrap_evenly(&self, text: &str, style: Lettering, width: f32) -> Vec<String> {
        let mut lines = self.wrap(text, style, width);
        let longest_word =
            text.split(' ').fold(0.0, |most, word| self.width(word, style).max(most));
        let narrower = (10..20u8).rev().map(|twentieths| width * f32::from(twentieths) / 20.0);
        for width in narrower.filter(|&width| width >= longest_word) {
            let attempt = self.wrap(text, style, width);
            if attempt.len() > lines.len() {
                break;
            }
            lines = attempt;
        }
        lines
    }

    /// Breaks `text` into lines no longer than `width`, inside a word only if it must.
    pub fn wrap(&self, text: &str, style: Lettering, width: f32) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        let mut used = 0.0;
        let mut start = 0;
        for (end, _) in unicode_linebreak::linebreaks(text) {
            let word = &text[start..end];
            start = end;
            let is_too_long = self.width(word.trim_end(), style) > width;
            // A word that is too long for any line is placed a character at a time.
            for piece in word.split_inclusive(|_| is_too_long) {
                match lines.last_mut() {
                    Some(line) if used + self.width(piece.trim_end(), style) <= width => {
                        line.push_str(piece);
                    }
                    _ => {
                        lines.push(piece.into());
                        used = 0.0;
                    }
                }
                used += self.width(piece, style);
            }
        }
        for line in &mut lines {
            line.truncate(line.trim_end().len());
        }
        lines
    }
}
