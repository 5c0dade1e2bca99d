//! Fonts: shaping and measuring.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::{Permissions, Weight, name_id};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::error::PrintError;
use super::language::Words;
use super::line_breaks::{self, Breaks};
use crate::primitives::{Anchor, Cap, FIGURE_HEIGHT, Lettering, Pen, Point};

/// Regular, then bold. A user's font comes after them.
static BUILT_IN: [&[u8]; 2] = [
    include_bytes!("../../fonts/Inter-Regular.ttf"),
    include_bytes!("../../fonts/Inter-SemiBold.ttf"),
];
const USERS_FONT: usize = BUILT_IN.len();
/// There is no italic font, so upright letters lean by this share of their height.
pub const SLANT: f32 = 0.18;

/// A user's font has one weight, so its bold is outlined with a line of this share of its size.
const EMBOLDENING: f32 = 0.03;

pub fn unreadable_font() -> PrintError {
    PrintError::Font("expected a TrueType or OpenType file (.ttf, .otf or .ttc)".into())
}

/// Whether the font claims to have the character, but has no outline for it.
fn is_blank(face: &Face<'_>, character: char) -> bool {
    face.glyph_index(character).is_some_and(|glyph| face.glyph_bounding_box(glyph).is_none())
}

/// Glyphs of one font that run one way. Lengths are for a font size of 1.
pub struct Run {
    /// Its place in [`Typesetter::files`].
    pub font: usize,
    pub text: Range<usize>,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
    /// The width of the line around each glyph that makes it bold, if it needs one.
    emboldening: Option<f32>,
}

impl Run {
    /// The pen that goes around each glyph, if one does.
    pub fn pen(&self, style: Lettering) -> Option<Pen> {
        self.emboldening.map(|width| Pen::new(style.ink, width * style.size, Cap::Round))
    }
}

pub struct Typesetter<'a> {
    pub files: Vec<&'a [u8]>,
    pub faces: Vec<Face<'a>>,
    /// It chooses among the forms that a font has for one character, as Chinese and Japanese need.
    language: Option<rustybuzz::Language>,
    /// A cache of shaped text, regular then bold. A book repeats the same few digits and words.
    shaped: [RefCell<HashMap<String, Rc<[Run]>>>; 2],
    users_figure_height: Option<f32>,
    /// The language's opening and closing ones.
    pub quotation_marks: [String; 2],
}

impl<'a> Typesetter<'a> {
    pub fn new(font: Option<&'a [u8]>, words: &Words) -> Result<Self, PrintError> {
        let files = Vec::from_iter(BUILT_IN.into_iter().chain(font));
        let faces = files.iter().map(|file| Face::from_slice(file, 0).ok_or_else(unreadable_font));
        let faces = faces.collect::<Result<Vec<_>, _>>()?;
        if faces.iter().any(|face| face.permissions() == Some(Permissions::Restricted)) {
            return Err(PrintError::Font("its licence forbids embedding".into()));
        }
        // An emoji font has digits, but no outlines for them.
        if faces.iter().any(|face| ('0'..='9').any(|digit| is_blank(face, digit))) {
            return Err(PrintError::Font("it draws no digits".into()));
        }
        let users_figure_height = faces.get(USERS_FONT).and_then(|face| {
            let bounds = face.glyph_bounding_box(face.glyph_index('8')?)?;
            Some((f32::from(bounds.y_max) + f32::from(bounds.y_min)) / face.units_per_em() as f32)
        });
        Ok(Self {
            files,
            faces,
            language: words.tag().parse().ok(),
            shaped: Default::default(),
            users_figure_height,
            quotation_marks: ["opening-quote", "closing-quote"].map(|name| words.get(name)),
        })
    }

    /// Where the baseline starts, for text that is anchored `at` a point halfway up its digits.
    pub fn start(&self, text: &str, [x, y]: Point, style: Lettering) -> Point {
        let share_before = match style.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        let figure_height = self.users_figure_height.unwrap_or(FIGURE_HEIGHT);
        [x - share_before * self.width(text, style), y + style.size * figure_height / 2.0]
    }

    /// The family name of the user's font.
    pub fn family(&self) -> Option<String> {
        let names = self.faces.get(USERS_FONT)?.names().into_iter();
        names.filter(|name| name.name_id == name_id::FAMILY).find_map(|name| name.to_string())
    }

    /// The first character that would be printed as a box, or not at all.
    pub fn first_missing(&self, text: &str) -> Option<char> {
        if let Some(face) = self.faces.get(USERS_FONT)
            && let Some(blank) = text.chars().find(|&it| it.is_alphanumeric() && is_blank(face, it))
        {
            return Some(blank);
        }
        let has_glyph = |it: char| self.faces.iter().any(|face| face.glyph_index(it).is_some());
        // Shaping may yet compose a character that no font has, or hide it.
        let mut doubtful = text.lines().filter(|line| !line.chars().all(has_glyph));
        doubtful.find_map(|line| self.first_box(line))
    }

    fn first_box(&self, text: &str) -> Option<char> {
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
        let built_in = usize::from(is_bold);
        let mut runs = Vec::new();
        if !text.is_empty() {
            let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for stretch in stretches {
                let is_reversed = levels[stretch.start].is_rtl();
                let mut parts = self.split_by_font(text, stretch, built_in);
                if is_reversed {
                    parts.reverse();
                }
                let run = |(font, part)| self.run(text, part, font, is_reversed, is_bold);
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

    fn run(
        &self,
        text: &str,
        part: Range<usize>,
        font: usize,
        is_reversed: bool,
        is_bold: bool,
    ) -> Run {
        let face = &self.faces[font];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        if let Some(language) = &self.language {
            buffer.set_language(language.clone());
        }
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
        let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
        let is_light = face.weight().to_number() < Weight::SemiBold.to_number();
        let emboldening = (is_bold && is_light).then_some(EMBOLDENING);
        Run { font, text: part, glyphs, width, emboldening }
    }

    pub fn width(&self, text: &str, style: Lettering) -> f32 {
        self.shape(text, style.is_bold).iter().map(|run| run.width).sum::<f32>() * style.size
    }

    /// The width of the longest word of a title.
    pub fn longest_word(&self, text: &str, style: Lettering) -> f32 {
        let words = Breaks::Title.pieces(text, 0..text.len()).into_iter();
        words.fold(0.0, |most, word| self.width(text[word].trim_end(), style).max(most))
    }

    /// As [`wrap`](Self::wrap), with lines as near to one length as can be, which suits a title.
    pub fn wrap_evenly(&self, text: &str, style: Lettering, width: f32) -> Vec<String> {
        let mut lines = self.lines(text, Breaks::Title, style, width);
        let longest_word = self.longest_word(text, style);
        let narrower = (10..20u8).rev().map(|twentieths| width * f32::from(twentieths) / 20.0);
        // A word that must be split anyway sets no limit.
        for narrower in narrower.filter(|&it| it >= longest_word || longest_word > width) {
            let attempt = self.lines(text, Breaks::Title, style, narrower);
            if attempt.len() > lines.len() {
                break;
            }
            lines = attempt;
        }
        lines
    }

    /// Breaks `text` into lines no longer than `width`, inside a word only if it must.
    pub fn wrap(&self, text: &str, style: Lettering, width: f32) -> Vec<String> {
        self.lines(text, Breaks::Prose, style, width)
    }

    fn lines(&self, text: &str, breaks: Breaks, style: Lettering, width: f32) -> Vec<String> {
        let lines = line_breaks::lines(text, breaks, width, &|it| self.width(&text[it], style));
        lines.into_iter().map(|line| text[line].to_owned()).collect()
    }
}
