//! The characters that stand for digits.

use std::fmt;
use std::str::FromStr;

use crate::UnknownName;

/// How digits are written. `Display` and `FromStr` use the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbols {
    /// `digits`: `1` to `9`, then `A` to `P`. `0` is a blank.
    Digits,
    /// `hex`: `0` to `9`, then `A` to `F`, and on to `O` in larger grids. `0` is the first digit.
    Hex,
    /// `letters`: `A` to `Y`.
    Letters,
    /// `numbers`: `1` to `25`, with something between them. `0` is a blank.
    Numbers,
}

impl Symbols {
    /// Every set of symbols.
    pub const ALL: &[Self] = &[Self::Digits, Self::Hex, Self::Letters, Self::Numbers];

    /// The stable name, such as `hex`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Digits => "digits",
            Self::Hex => "hex",
            Self::Letters => "letters",
            Self::Numbers => "numbers",
        }
    }

    /// One character for each digit. Where a cell must be one character, `Numbers` are written as `Digits`.
    pub(super) fn alphabet(self) -> &'static [u8; 25] {
        match self {
            Self::Digits | Self::Numbers => b"123456789ABCDEFGHIJKLMNOP",
            Self::Hex => b"0123456789ABCDEFGHIJKLMNO",
            Self::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symbols {
    type Err = UnknownName;

    /// Takes a name, or a range such as `0-F`.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name.to_lowercase().as_bytes() {
            b"digits" | b"1-9" | [b'1', b'-', b'a'..=b'p'] | [b'1', b'-', b'9', b'a', b'-', _] => {
                Ok(Self::Digits)
            }
            b"hex" | b"hexadecimal" | [b'0', b'-', _] | [b'0', b'-', b'9', b'a', b'-', _] => {
                Ok(Self::Hex)
            }
            b"letters" | [b'a', b'-', _] => Ok(Self::Letters),
            b"numbers" | [b'1', b'-', b'1' | b'2', b'0'..=b'9'] => Ok(Self::Numbers),
            _ => {
                Err(UnknownName::new("digits (1-9A-P), hex (0-F), letters (A-Y) or numbers", name))
            }
        }
    }
}
