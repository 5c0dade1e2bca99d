//! Reads a publisher's text from Markdown.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use super::error::TextError;
use super::prose::{Block, Emphasis, Prose, Role, is_space};

impl Prose {
    /// Reads CommonMark. A link's address is printed after its text, and code is set as text.
    /// Images, tables, footnotes, struck-out text, and HTML other than comments and `<br>` are
    /// refused, since they would be lost. YAML front matter is passed over.
    ///
    /// ```
    /// use ninefold_print::Prose;
    ///
    /// assert_eq!(Prose::markdown("Two\nlines &amp; more")?, Prose::plain("Two lines & more"));
    /// assert_eq!(Prose::markdown("# Logo\n\n![](logo.png)").unwrap_err().line(), 3);
    /// # Ok::<(), ninefold_print::TextError>(())
    /// ```
    pub fn markdown(text: &str) -> Result<Self, TextError> {
        let text = text.trim_start_matches('\u{FEFF}');
        let start = front_matter_end(text);
        let body = &text[start..];
        let options = Options::ENABLE_SMART_PUNCTUATION
            | Options::ENABLE_TABLES
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_STRIKETHROUGH;
        let mut builder = Builder::default();
        for (event, place) in Parser::new_ext(body, options).into_offset_iter() {
            builder.take(event, &body[place.clone()]).map_err(|what| {
                TextError::at(text, start + place.start, format!("{what} cannot be printed"))
            })?;
        }
        Ok(Self { blocks: builder.blocks })
    }
}

/// Where the keys end that some editors put at the top of a file, between two lines of `---`.
fn front_matter_end(text: &str) -> usize {
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let has_key = || text.lines().nth(1).is_some_and(|line| line.contains(':'));
    match Parser::new_ext(text, options).into_offset_iter().next() {
        Some((Event::Start(Tag::MetadataBlock(_)), place)) if has_key() => place.end,
        _ => 0,
    }
}

#[derive(Default)]
struct Builder {
    blocks: Vec<Block>,
    block: Block,
    /// For each open list or quotation, the number of its next item if it is numbered.
    nesting: Vec<Option<u64>>,
    bold_depth: usize,
    italic_depth: usize,
    is_code: bool,
    /// The address of the open link, unless that is its text.
    address: Option<String>,
}

fn is_comment(html: &str) -> bool {
    let inside = html.trim().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
    inside.is_some_and(|inside| !inside.contains("-->"))
}

fn is_line_break(html: &str) -> bool {
    html.replace([' ', '/', '\r', '\n'], "").eq_ignore_ascii_case("<br>")
}

/// What a reader would type to follow a link. One to a place in the file has nothing.
fn printed_address(url: &str) -> Option<String> {
    let schemes = ["https://", "http://", "mailto:"];
    let bare = schemes.iter().find_map(|scheme| url.strip_prefix(scheme)).unwrap_or(url);
    (!bare.is_empty() && !bare.starts_with('#')).then(|| bare.trim_end_matches('/').to_owned())
}

impl Builder {
    /// Fails with the name of what cannot be printed.
    fn take(&mut self, event: Event<'_>, source: &str) -> Result<(), &'static str> {
        match event {
            Event::Start(Tag::Image { .. }) => return Err("an image"),
            Event::Start(Tag::Table(_)) => return Err("a table"),
            Event::FootnoteReference(_) | Event::Start(Tag::FootnoteDefinition(_)) => {
                return Err("a footnote");
            }
            Event::Start(Tag::Strikethrough) if source.starts_with("~~") => {
                return Err("struck-out text");
            }
            // Single tildes are more likely to mean "about".
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => self.write("~"),
            Event::InlineHtml(_) if is_line_break(source) => self.block.text.push('\n'),
            Event::Start(Tag::HtmlBlock) if is_line_break(source) => {
                self.blocks.push(Block { text: "\n".into(), ..Block::default() });
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) if !is_comment(source) => {
                return Err("HTML");
            }
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            // Which marks these become depends on the language of the page.
            Event::Text(_) if source == "\"" => self.write(source),
            Event::Text(text) | Event::Code(text) => self.write(&text),
            Event::SoftBreak => self.soft_break(),
            Event::HardBreak => self.block.text.push('\n'),
            Event::Rule => {
                self.end_block();
                self.blocks.push(Block { role: Role::Divider, ..Block::default() });
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Heading { level, .. } => {
                self.end_block();
                let is_top = level == HeadingLevel::H1;
                self.block.role = if is_top { Role::Heading } else { Role::Subheading };
            }
            Tag::List(first) => {
                self.end_block();
                self.nesting.push(first);
            }
            Tag::BlockQuote(_) => {
                self.end_block();
                self.nesting.push(None);
            }
            Tag::Item => {
                self.block.marker = match self.nesting.last_mut() {
                    Some(Some(next)) => format!("{}.", std::mem::replace(next, *next + 1)),
                    _ => "•".into(),
                };
            }
            Tag::CodeBlock(_) => {
                self.end_block();
                self.is_code = true;
            }
            Tag::Strong => self.bold_depth += 1,
            Tag::Emphasis => self.italic_depth += 1,
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => self.address = printed_address(&dest_url),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold_depth -= 1,
            TagEnd::Emphasis => self.italic_depth -= 1,
            TagEnd::Link => {
                if let Some(address) = self.address.take()
                    && !self.block.text.trim_end_matches('/').ends_with(&address)
                {
                    self.write(&format!(" ({address})"));
                }
            }
            TagEnd::List(_) | TagEnd::BlockQuote(_) => {
                self.end_block();
                self.nesting.pop();
            }
            _ => {
                self.end_block();
                self.is_code = false;
                self.block = Block::default();
            }
        }
    }

    fn write(&mut self, text: &str) {
        let emphasis = Emphasis { is_bold: self.bold_depth > 0, is_italic: self.italic_depth > 0 };
        let Block { text: written, changes, .. } = &mut self.block;
        if changes.last().map_or(Emphasis::default(), |change| change.1) != emphasis {
            changes.push((written.len(), emphasis));
        }
        let is_kept = |it: char| !is_space(it) || (self.is_code && it == '\n');
        written.extend(text.chars().map(|it| if is_kept(it) { it } else { ' ' }));
    }

    /// Chinese and Japanese have no spaces, so there the end of a line in the file is none.
    fn soft_break(&mut self) {
        let is_unspaced =
            |it: char| matches!(it, '\u{3000}'..='\u{9FFF}' | '\u{FF00}'..='\u{FF65}');
        if !self.block.text.ends_with(|it| it == '\n' || is_unspaced(it)) {
            self.write(" ");
        }
    }

    fn end_block(&mut self) {
        if !self.block.text.is_empty() {
            let depth = u8::try_from(self.nesting.len()).unwrap_or(u8::MAX);
            self.blocks.push(Block { depth, ..std::mem::take(&mut self.block) });
        }
    }
}
