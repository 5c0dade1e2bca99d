//! Reads the stable names of levels, formats and other choices.

use crate::list::or;

/// Text that is not the name of any level, technique, format or other such choice. `Display` says
/// what was expected.
///
/// ```
/// let error = "hardest".parse::<ninefold::explain::Ladder>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected players or se; found "hardest""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}; found {found:?}")]
pub struct UnknownName {
    expected: String,
    found: String,
}

impl UnknownName {
    pub(crate) fn new(expected: impl Into<String>, found: &str) -> Self {
        Self { expected: expected.into(), found: found.into() }
    }

    /// The error that lists the `name` of each of `all`.
    pub(crate) fn among<T: Copy>(all: &[T], name: fn(T) -> &'static str, found: &str) -> Self {
        Self::new(or(all.iter().copied().map(name)), found)
    }
}

/// The one of `all` whose `name` is `text`, in any case.
pub(crate) fn find<T: Copy>(
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, UnknownName> {
    let found = all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(text));
    found.ok_or_else(|| UnknownName::among(all, name, text))
}
