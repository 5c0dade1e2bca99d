//! A publisher's own text.

/// Headings, paragraphs and lists, for a page of a book, the start of a section, or a cover.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose {
    pub(crate) blocks: Vec<Block>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub role: Role,
    /// A line break in it is kept.
    pub text: String,
    /// Where each change of emphasis starts. The text before the first has none.
    pub changes: Vec<(usize, Emphasis)>,
    /// How many lists and quotations it is inside.
    pub depth: u8,
    /// The bullet or number of a list's item.
    pub marker: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(feature = "markdown"), expect(dead_code, reason = "plain text has paragraphs only"))]
pub enum Role {
    #[default]
    Paragraph,
    /// It starts a page, and is listed in the contents.
    Heading,
    Subheading,
    /// A line across the page.
    Divider,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub is_bold: bool,
    pub is_italic: bool,
}

impl Prose {
    /// Plain text, with a paragraph for each line.
    pub fn plain(text: &str) -> Self {
        let lines = text.lines().map(one_line).filter(|line| !line.is_empty());
        Self { blocks: lines.map(|text| Block { text, ..Block::default() }).collect() }
    }

    /// The text of each block.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.blocks.iter().map(|block| block.text.as_str())
    }
}

impl Block {
    /// The same with an opening or a closing mark in place of each `"`.
    pub fn with_quotation_marks(&self, [opening, closing]: &[String; 2]) -> Self {
        let mut block = Self { text: String::new(), changes: Vec::new(), ..self.clone() };
        let mut changes = self.changes.iter().peekable();
        let mut is_open = false;
        for (at, character) in self.text.char_indices() {
            while let Some(&(_, emphasis)) = changes.next_if(|change| change.0 <= at) {
                block.changes.push((block.text.len(), emphasis));
            }
            if character != '"' {
                block.text.push(character);
            } else if !is_open && self.text[..at].ends_with(|it: char| it.is_ascii_digit()) {
                // It stands for inches.
                block.text.push(character);
            } else {
                block.text.push_str(if is_open { closing } else { opening });
                is_open = !is_open;
            }
        }
        block
    }
}

/// Control characters have no glyph, so they count as spaces.
pub fn is_space(character: char) -> bool {
    character == ' ' || character.is_control() || "\u{2028}\u{2029}".contains(character)
}

pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split(is_space).filter(|word| !word.is_empty())).join(" ")
}
