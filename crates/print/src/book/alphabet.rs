//! The symbols that stand for digits on a page.

use std::str::FromStr;
use std::sync::Arc;

use ninefold::format::Symbols;

/// No grid has more digits.
const MOST_SYMBOLS: usize = 25;

/// What is printed in place of the digits 1, 2, 3 and so on. The default is the numbers 1 to 25.
///
/// It is parsed from a name of [`Symbols`], such as `letters`, or from the symbols themselves. If
/// some have several characters, commas or spaces go between them. A grid uses as many as it needs.
///
/// ```
/// use ninefold_print::Alphabet;
///
/// assert_eq!("WORD".parse::<Alphabet>()?, "W, O, R, D".parse()?);
/// assert!("NOON".parse::<Alphabet>().is_err());
/// # Ok::<(), ninefold_print::ParseAlphabetError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alphabet(Option<Arc<[String]>>);

/// Text that is not an [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected letters, hex, digits, numbers, or three or more different symbols; found {0:?}")]
pub struct ParseAlphabetError(String);

impl Alphabet {
    /// The symbols, unless they are numbers.
    pub(crate) fn symbols(&self) -> Option<Arc<[String]>> {
        self.0.clone()
    }

    /// Whether there is a symbol for each of `order` digits.
    pub(crate) fn covers(&self, order: u8) -> bool {
        self.0.as_ref().is_none_or(|symbols| symbols.len() >= order.into())
    }

    /// The symbols of a grid with `order` digits, unless they are the usual ones.
    pub(crate) fn unusual(&self, order: u8) -> Option<&[String]> {
        let symbols = self.0.as_ref()?.get(..order.into())?;
        let is_usual = symbols.iter().zip(1..=order).all(|(it, digit)| *it == digit.to_string());
        (!is_usual).then_some(symbols)
    }
}

impl From<Symbols> for Alphabet {
    fn from(symbols: Symbols) -> Self {
        let characters = match symbols {
            Symbols::Digits => "123456789ABCDEFGHIJKLMNOP",
            Symbols::Hex => "0123456789ABCDEFGHIJKLMNO",
            Symbols::Letters => "ABCDEFGHIJKLMNOPQRSTUVWXY",
            _ => return Self(None),
        };
        Self(Some(characters.chars().map(String::from).collect()))
    }
}

impl FromStr for Alphabet {
    type Err = ParseAlphabetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(named) = text.parse::<Symbols>() {
            return Ok(named.into());
        }
        // Keyboards add this selector to ask for a symbol in colour.
        let plain = text.trim().replace('\u{FE0F}', "");
        let is_separator = |it: char| it == ',' || it.is_whitespace();
        let symbols: Vec<String> = if plain.contains(is_separator) {
            plain.split(is_separator).filter(|it| !it.is_empty()).map(String::from).collect()
        } else {
            plain.chars().map(String::from).collect()
        };
        let symbols = &symbols[..symbols.len().min(MOST_SYMBOLS)];
        let repeats = (1..symbols.len()).any(|at| symbols[..at].contains(&symbols[at]));
        if symbols.len() < 3 || repeats {
            return Err(ParseAlphabetError(text.to_owned()));
        }
        Ok(Self(Some(symbols.into())))
    }
}
