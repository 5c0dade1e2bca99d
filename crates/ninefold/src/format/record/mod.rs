//! One item of the input: a puzzle, with all that came with it.

mod document;
pub mod excerpt;
mod fields;
mod note;
mod progress;
pub mod site;

pub use document::{Document, Drawing, Original};
pub use fields::{Column, Fields, Meaning, ValueType};
pub use note::Note;
pub use progress::{Move, Progress};

use self::excerpt::Excerpt;
use self::site::Site;
use super::{ParseError, Status};
use crate::Puzzle;

/// What a [`Record`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A puzzle. Its givens may clash.
    Puzzle(Puzzle),
    /// An earlier command's stand-in for an answer, such as `no solution`.
    Status(Status),
    /// Something that was meant as a puzzle and cannot be read as one.
    Error(ParseError),
}

impl From<Result<Puzzle, ParseError>> for Content {
    fn from(result: Result<Puzzle, ParseError>) -> Self {
        result.map_or_else(Self::Error, Self::Puzzle)
    }
}

/// One item of the input: a puzzle, with the note, fields, solution, text and drawings that came
/// with it. [`Game::from_record`](crate::explain::Game::from_record) gives a player's entries and marks.
///
/// ```
/// use ninefold::format::Reader;
///
/// let text = format!("puzzle,source\n1{},daily\n", ".".repeat(80));
/// let record = Reader::new(text.as_bytes()).next().ok_or("no record")??;
/// assert_eq!(record.puzzle().map(|puzzle| puzzle.clue_count()), Some(1));
/// assert!(record.fields().eq([("source", "daily")]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    content: Content,
    line: u64,
    /// Boxed, so that a bare puzzle stays small and needs no allocation.
    extras: Option<Box<Extras>>,
}

/// What came with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Extras {
    /// If there are fields, it is made from them.
    pub note: Note,
    pub fields: Fields,
    pub solution: Option<Result<Puzzle, ParseError>>,
    pub document: Option<Box<Document>>,
    /// It is there if the record is a game, even one without a move.
    pub progress: Option<Result<Progress, ParseError>>,
    /// It is there only until the excerpt has been cut by it.
    pub site: Option<Box<Site>>,
    pub excerpt: Option<Box<Excerpt>>,
}

impl Record {
    #[inline]
    pub(super) fn new(line: u64, content: Content) -> Self {
        Self { content, line, extras: None }
    }

    pub(super) fn with(mut self, extras: Extras) -> Self {
        let is_empty = extras == Extras::default();
        self.extras = (!is_empty).then(|| Box::new(extras));
        self
    }

    /// Notes that text which came with the puzzle names a rule that the puzzle lacks.
    pub(super) fn note_hidden_rules(&mut self) {
        self.extras.get_or_insert_default().document.get_or_insert_default().may_hide_rules = true;
    }

    /// The givens, if the record is a classic puzzle and nothing else.
    pub(super) fn as_bare(&self) -> Option<&[u8; 81]> {
        let classic = self.puzzle()?.as_classic()?;
        (classic.marks.is_none() && self.extras.is_none()).then_some(classic.givens)
    }

    /// The line on which the record starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The puzzle, or what stands in its place.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The puzzle, or what stands in its place, without the rest of the record.
    pub fn into_content(self) -> Content {
        self.content
    }

    /// The puzzle, if the record holds one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.content {
            Content::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// The text that followed the puzzle on its line, without the separator; often empty.
    ///
    /// For CSV and JSON it is the other fields' values, with tabs between them.
    /// It holds no other control character.
    pub fn note(&self) -> &str {
        let text = self.note_with_separator();
        text.strip_prefix(['\t', ',', ';']).unwrap_or(text).trim_matches(' ')
    }

    /// The other fields of a CSV row or JSON object, as name and value.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.typed_fields().map(|(column, value)| (column.name(), value))
    }

    /// The puzzle's title: its field called `title`, in any case, unless that is empty.
    pub fn title(&self) -> Option<&str> {
        self.filled_field("title")
    }

    /// The puzzle's setter: its field called `author`, in any case, unless that is empty.
    pub fn author(&self) -> Option<&str> {
        self.filled_field("author")
    }

    fn filled_field(&self, wanted: &str) -> Option<&str> {
        let (_, value) = self.fields().find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        (!value.is_empty()).then_some(value)
    }

    /// The solution that the record states, if it states one. It may be wrong or unreadable.
    pub fn solution(&self) -> Option<Result<&Puzzle, &ParseError>> {
        Some(self.extras.as_ref()?.solution.as_ref()?.as_ref())
    }

    /// Whether the puzzle came with drawings or a rules text, which may stand for rules that it
    /// lacks. That is worth saying if it turns out to have several solutions.
    pub fn may_hide_rules(&self) -> bool {
        self.document().is_some_and(|document| document.may_hide_rules)
    }

    /// The setter's own wording of the rules, if the puzzle came with one.
    pub fn rules_text(&self) -> Option<String> {
        self.document()?.rules_text.clone()
    }

    /// The record with `change` made to its puzzle and to its stated solution, which is also
    /// rewritten in its note or field. A record without a puzzle is returned as it is.
    ///
    /// Drawings, the rules text and a player's entries and marks cannot follow the change, so they
    /// are left out. Fields stay as they are, and so do the entries and marks of a game that was
    /// saved as JSON, which are fields.
    ///
    /// ```
    /// use ninefold::format::Reader;
    /// use ninefold::Puzzle;
    ///
    /// let text = "puzzle,solution\n1...............,1234341223414123\n";
    /// let record = Reader::new(text.as_bytes()).next().ok_or("no record")??;
    /// let turned = record.with_each_puzzle(|puzzle| {
    ///     puzzle.to_string().chars().rev().collect::<String>().parse::<Puzzle>()
    /// })?;
    /// assert_eq!(turned.puzzle().ok_or("no puzzle")?.to_string(), "...............1");
    /// assert!(turned.fields().eq([("solution", "3214143221434321")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(hidden)]
    pub fn with_each_puzzle<E>(
        &self,
        change: impl Fn(&Puzzle) -> Result<Puzzle, E>,
    ) -> Result<Self, E> {
        let Some(puzzle) = self.puzzle() else { return Ok(self.clone()) };
        let changed = Self::new(self.line, Content::Puzzle(change(puzzle)?));
        let Some(extras) = &self.extras else { return Ok(changed) };
        let mut extras = Extras { document: None, progress: None, ..Extras::clone(extras) };
        if let Some(Ok(solution)) = &mut extras.solution {
            *solution = change(solution)?;
            if extras.fields.is_empty() {
                extras.note.set_solution(&solution.to_string());
            } else {
                extras.fields.set_solution(&solution.to_string());
                extras.note = Note::of_fields(&extras.fields);
            }
        }
        Ok(changed.with(extras))
    }

    /// Whether the record's text, which must have been kept, is its cells and nothing else.
    #[doc(hidden)]
    pub fn is_bare(&self) -> bool {
        let has_more =
            !self.note().is_empty() || self.document().is_some() || self.progress().is_some();
        let Some((excerpt, puzzle)) = self.excerpt().zip(self.puzzle()) else { return false };
        !has_more && excerpt.is_bare(puzzle.givens())
    }

    pub(super) fn set_site(&mut self, site: Site) {
        self.extras.get_or_insert_default().site = Some(Box::new(site));
    }

    pub(super) fn take_site(&mut self) -> Option<Site> {
        self.extras.as_mut()?.site.take().map(|site| *site)
    }

    pub(super) fn set_excerpt(&mut self, excerpt: Excerpt) {
        self.extras.get_or_insert_default().excerpt = Some(Box::new(excerpt));
    }

    pub(super) fn excerpt(&self) -> Option<&Excerpt> {
        self.extras.as_ref()?.excerpt.as_deref()
    }

    /// A player's entries and marks, if the record is a game.
    pub(crate) fn progress(&self) -> Option<Result<&Progress, &ParseError>> {
        Some(self.extras.as_ref()?.progress.as_ref()?.as_ref())
    }

    #[inline]
    pub(crate) fn document(&self) -> Option<&Document> {
        self.extras.as_ref()?.document.as_deref()
    }

    /// The stated solution, unless `puzzle` is not the one that it was stated for.
    pub(super) fn solution_of(&self, puzzle: &Puzzle) -> Option<&Puzzle> {
        self.solution()?.ok().filter(|_| self.puzzle() == Some(puzzle))
    }

    #[inline]
    pub(super) fn note_with_separator(&self) -> &str {
        self.extras.as_ref().map_or("", |extras| extras.note.with_separator())
    }

    pub(super) fn typed_fields(&self) -> impl Iterator<Item = (&Column, &str)> {
        self.extras.iter().flat_map(|extras| extras.fields.iter())
    }
}
