//! The words on a page, from the message files in `messages/`.

use std::cell::OnceCell;
use std::str::FromStr;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::error::{PrintError, TextError};

/// Each language's name and messages. The first is the default.
const BUILT_IN: [(&str, &str); 7] = [
    ("en", include_str!("../../messages/en.ftl")),
    ("de", include_str!("../../messages/de.ftl")),
    ("es", include_str!("../../messages/es.ftl")),
    ("fr", include_str!("../../messages/fr.ftl")),
    ("ja", include_str!("../../messages/ja.ftl")),
    ("ko", include_str!("../../messages/ko.ftl")),
    ("zh", include_str!("../../messages/zh.ftl")),
];

/// The language of headings, captions and rules. The default is English, and the others are
/// model-translated.
///
/// ```
/// use ninefold_print::{Language, Printer};
///
/// let german = "de".parse::<Language>()?.with_messages("puzzle-number = Nr. { $number }")?;
/// let figures = Printer::new().language(german).figures(&["1..4.4....4.4.21".parse()?])?;
/// assert!(figures.output[0].puzzle.contains("Nr. 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Language {
    built_in: usize,
    /// Files of messages that replace those before them.
    replacements: Vec<Arc<str>>,
}

/// Text that is not the name of a [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {names}; found {0:?}", names = Language::names().join(", "))]
pub struct ParseLanguageError(String);

impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match BUILT_IN.iter().position(|(name, _)| name.eq_ignore_ascii_case(text)) {
            Some(built_in) => Ok(Self { built_in, replacements: Vec::new() }),
            None => Err(ParseLanguageError(text.to_owned())),
        }
    }
}

impl Language {
    /// The names of the built-in languages, such as `de`.
    pub fn names() -> Vec<&'static str> {
        BUILT_IN.iter().map(|(name, _)| *name).collect()
    }

    /// Replaces some or all of the wording. `messages` is in Fluent's syntax, like the crate's
    /// `messages/en.ftl`.
    pub fn with_messages(mut self, messages: &str) -> Result<Self, TextError> {
        let messages = messages.trim_start_matches('\u{FEFF}');
        check_nesting(messages)?;
        let resource = FluentResource::try_new(messages.to_owned()).map_err(|(_, errors)| {
            TextError::at(messages, errors[0].pos.start, errors[0].to_string())
        })?;
        let known = Words::new(&Self::default());
        for entry in resource.entries() {
            if let Entry::Message(message) = entry
                && !known.bundle.has_message(message.id.name)
            {
                let name = message.id.name;
                let start = messages.find(&format!("\n{name}")).map_or(0, |at| at + 1);
                return Err(TextError::at(
                    messages,
                    start,
                    format!("there is no message {name:?}"),
                ));
            }
        }
        self.replacements.push(messages.into());
        Ok(self)
    }

    fn files(&self) -> impl Iterator<Item = &str> {
        let replacements = self.replacements.iter().map(|file| &**file);
        [BUILT_IN[self.built_in].1].into_iter().chain(replacements)
    }

    /// Lines that hold every character that the wording may need.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        self.files().flat_map(str::lines).filter(|line| !line.starts_with('#'))
    }
}

/// Fluent's parser recurses at each bracket, with no limit of its own.
fn check_nesting(messages: &str) -> Result<(), TextError> {
    const MOST_NESTED: usize = 100;
    let mut depth = 0_usize;
    for (at, bracket) in messages.match_indices(['{', '(', '}', ')']) {
        depth = if matches!(bracket, "{" | "(") { depth + 1 } else { depth.saturating_sub(1) };
        if depth > MOST_NESTED {
            let why = format!("expected at most {MOST_NESTED} nested brackets, found more");
            return Err(TextError::at(messages, at, why));
        }
    }
    Ok(())
}

/// A variable of a message, and its value.
pub type Argument<'a> = (&'static str, FluentValue<'a>);

/// A language that is ready to use.
pub struct Words {
    bundle: FluentBundle<FluentResource>,
    /// What was wrong with the first message that could not be worded.
    fault: OnceCell<String>,
}

impl Words {
    pub fn new(language: &Language) -> Self {
        let with_plurals_of = |tag: &str| {
            let mut bundle = FluentBundle::new(vec![tag.parse().unwrap_or_default()]);
            // The typesetter orders right-to-left text itself.
            bundle.set_use_isolating(false);
            for file in language.files() {
                let resource = FluentResource::try_new(file.to_owned());
                bundle.add_resource_overriding(resource.expect("the messages are well formed"));
            }
            Self { bundle, fault: OnceCell::new() }
        };
        // Only the messages themselves say what language they are in.
        with_plurals_of(&with_plurals_of("en").tag())
    }

    /// The language's tag, such as `zh-Hans`.
    pub fn tag(&self) -> String {
        self.get("language")
    }

    pub fn get(&self, name: &str) -> String {
        self.with(name, &[])
    }

    pub fn with(&self, name: &str, arguments: &[Argument<'_>]) -> String {
        self.format(name, None, arguments)
    }

    /// The sentence of the rule that is called `name`.
    pub fn rule(&self, name: &str, arguments: &[Argument<'_>]) -> String {
        self.format(name, Some("rule"), arguments)
    }

    fn format(&self, name: &str, attribute: Option<&str>, arguments: &[Argument<'_>]) -> String {
        let pattern = self.bundle.get_message(name).and_then(|message| match attribute {
            Some(attribute) => Some(message.get_attribute(attribute)?.value()),
            None => message.value(),
        });
        let Some(pattern) = pattern else {
            self.fault.get_or_init(|| format!("{name} has no {}", attribute.unwrap_or("text")));
            return String::new();
        };
        let arguments = FluentArgs::from_iter(arguments.iter().cloned());
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        if let Some(error) = errors.first() {
            self.fault.get_or_init(|| format!("{name}: {error}"));
        }
        // A long message may be spread over several lines of its file.
        text.replace('\n', " ")
    }

    /// Fails if some message so far could not be worded.
    pub fn check(&self) -> Result<(), PrintError> {
        self.fault.get().map_or(Ok(()), |fault| Err(PrintError::Message(fault.clone())))
    }
}

/// Sentences as one paragraph. Chinese and Japanese put no space after their full stop.
pub fn paragraph(sentences: &[String]) -> String {
    sentences.join(" ").replace("。 ", "。")
}
