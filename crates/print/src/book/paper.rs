//! Page sizes.

use std::ops::RangeInclusive;
use std::str::FromStr;

pub const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
const UNITS: [(&str, f32); 7] = [
    ("in", INCH),
    ("inch", INCH),
    ("inches", INCH),
    ("\"", INCH),
    ("mm", MILLIMETRE),
    ("cm", 10.0 * MILLIMETRE),
    ("pt", 1.0),
];
/// PDF readers need not show a longer side.
const SIDES: RangeInclusive<f32> = 2.0 * INCH..=200.0 * INCH;

/// The size of a page. The default is A4.
///
/// It is parsed from `A4`, `A5`, `Letter`, or a width and a height in `in`, `mm`, `cm` or `pt`.
///
/// ```
/// use ninefold_print::Paper;
///
/// assert_eq!("6x9in".parse::<Paper>()?.points(), [432.0, 648.0]);
/// assert_eq!("210x297mm".parse::<Paper>()?, Paper::A4);
/// # Ok::<(), ninefold_print::ParsePaperError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper([f32; 2]);

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self([210.0 * MILLIMETRE, 297.0 * MILLIMETRE]);
    /// 148 by 210 mm.
    pub const A5: Self = Self([148.0 * MILLIMETRE, 210.0 * MILLIMETRE]);
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self([8.5 * INCH, 11.0 * INCH]);

    /// The width and the height, at 72 points to the inch.
    pub fn points(self) -> [f32; 2] {
        self.0
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

/// Text that is not a [`Paper`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected A4, A5, Letter, or a size such as 6x9in or 148x210mm with sides of 2 to 200 inches; \
     found {0:?}"
)]
pub struct ParsePaperError(String);

impl FromStr for Paper {
    type Err = ParsePaperError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_ascii_lowercase();
        let measured = |&(unit, points): &(&str, f32)| {
            let (width, height) = name.strip_suffix(unit)?.split_once(['x', '×'])?;
            let side = |text: &str| {
                let number = text.trim().trim_end_matches(unit).parse::<f32>().ok()?;
                Some(number * points).filter(|side| SIDES.contains(side))
            };
            Some(Self([side(width)?, side(height)?]))
        };
        match name.as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" => Ok(Self::LETTER),
            _ => UNITS.iter().find_map(measured).ok_or_else(|| ParsePaperError(text.to_owned())),
        }
    }
}
