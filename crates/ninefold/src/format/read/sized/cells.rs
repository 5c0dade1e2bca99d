//! The cells of a grid of any size, in any symbols, as a puzzle.

use crate::format::read::cell;
use crate::format::read::options::Options;
use crate::format::read::refusal::quoted;
use crate::format::{ParseError, Symbols};
use crate::rules::Variant;
use crate::{Cell, Geometry, Puzzle};

/// A samurai's square, and its cells without the holes.
const SAMURAI_SQUARE: usize = 441;
const SAMURAI_CELLS: usize = 369;

/// What stands in a cell's place, in capitals.
#[derive(Clone)]
pub(in crate::format::read) struct Sign {
    pub(super) text: String,
    pub line: u64,
    pub column: usize,
}

impl Sign {
    pub fn new(text: &str, line: u64, column: usize) -> Self {
        let is_decimal = text.starts_with(|c: char| c.is_ascii_digit())
            && (text.contains(".0") || text.contains('+'));
        let whole =
            text.parse::<f32>().ok().filter(|it| is_decimal && it.fract() == 0.0 && *it < 100.0);
        let text = match (whole, cell::Entry::of_word(text)) {
            (Some(whole), _) => whole.to_string(),
            (_, cell::Entry::Blank(cell::EMPTY)) => String::new(),
            _ => text.to_owned(),
        };
        Self { text: text.to_ascii_uppercase(), line, column }
    }

    pub fn is(&self, test: impl Fn(char) -> bool) -> bool {
        self.text.chars().chain(self.text.is_empty().then_some('.')).all(test)
    }

    fn is_zero(&self) -> bool {
        self.is(|c| c == '0')
    }

    /// The digit, or 0 for a blank.
    fn value(&self, symbols: Symbols, order: u8) -> Option<u8> {
        let in_alphabet =
            |symbol| symbols.alphabet()[..order.into()].iter().position(|it| it == symbol);
        match self.text.as_bytes() {
            [symbol]
                if in_alphabet(symbol).is_some()
                    && (symbols != Symbols::Numbers || *symbol <= b'9') =>
            {
                Some(in_alphabet(symbol)? as u8 + 1)
            }
            [_, _] if symbols == Symbols::Numbers && self.is(|c| c.is_ascii_digit()) => {
                self.text.parse().ok().filter(|&number| number <= order)
            }
            _ => (self.text.len() <= 2 && self.is(cell::is_blank)).then_some(0),
        }
    }
}

/// Whether some grid has this many cells.
pub(in crate::format::read) fn is_whole(count: usize) -> bool {
    count == SAMURAI_CELLS || count.isqrt().pow(2) == count && (3..=25).contains(&count.isqrt())
}

/// The puzzle, and the symbols that it is written in. There must be a [whole](is_whole) number of signs.
pub(in crate::format::read) fn puzzle(
    signs: &[Sign],
    options: &Options,
) -> Result<(Puzzle, Symbols), ParseError> {
    let at_start = |error: crate::ShapeError| {
        ParseError::new(signs[0].line, signs[0].column, error.to_string())
    };
    let (geometry, signs) = match samurai_cells(signs, options) {
        Some(cells) => (Geometry::samurai().clone(), cells),
        None => (
            Geometry::standard(signs.len().isqrt() as u8).map_err(at_start)?,
            signs.iter().collect(),
        ),
    };
    let order = geometry.order();
    let symbols = options.symbols.unwrap_or_else(|| recognise(&signs, order));
    let digit = |sign: &&Sign| {
        sign.value(symbols, order).ok_or_else(|| {
            let alphabet = symbols.alphabet();
            let range = match symbols {
                Symbols::Numbers => format!("1 to {order}"),
                _ => format!(
                    "{} to {}",
                    char::from(alphabet[0]),
                    char::from(alphabet[usize::from(order) - 1])
                ),
            };
            let message =
                format!("expected a digit from {range} or a blank, found {}", quoted(&sign.text));
            ParseError::new(sign.line, sign.column, message)
        })
    };
    let givens = signs.iter().map(digit).collect::<Result<Vec<u8>, _>>()?;
    Ok((Puzzle::new(&geometry, &givens).map_err(at_start)?, symbols))
}

fn samurai_cells<'s>(signs: &'s [Sign], options: &Options) -> Option<Vec<&'s Sign>> {
    if signs.len() != SAMURAI_SQUARE {
        return (signs.len() == SAMURAI_CELLS).then(|| signs.iter().collect());
    }
    let is_cell = |at: usize| {
        Geometry::samurai().position(Cell::new((at / 21) as u8, (at % 21) as u8)).is_some()
    };
    let holes = || (0..SAMURAI_SQUARE).filter(|&at| !is_cell(at)).map(|at| &signs[at]);
    let cells = || (0..SAMURAI_SQUARE).filter(|&at| is_cell(at)).map(|at| &signs[at]);
    let are_holes = holes().all(|sign| sign.is(|c| cell::is_blank(c) || c == '#'));
    let stand_out = holes().all(|hole| hole.text == signs[9].text) && signs[9].text == "-";
    let is_low = |sign: &Sign| sign.value(Symbols::Digits, 9).is_some();
    let is_samurai = options.kind.has(Variant::Samurai)
        || options.kind.order() != Some(21) && (stand_out || cells().all(is_low));
    (are_holes && is_samurai).then(|| cells().collect())
}

fn recognise(signs: &[&Sign], order: u8) -> Symbols {
    let count = |test: fn(&Sign) -> bool| signs.iter().filter(|sign| test(sign)).count();
    let figures = count(|sign| sign.is(|c| c.is_ascii_digit()) && !sign.is_zero());
    let letters = count(|sign| sign.is(|c| c.is_ascii_alphabetic() && c != 'X'));
    let (zeros, other_blanks) =
        (count(Sign::is_zero), count(|sign| sign.is(|c| cell::is_blank(c) && c != '0')));
    let has_top = signs.iter().any(|sign| sign.value(Symbols::Digits, order) == Some(order));
    // A zero is a digit if something else is the blank, or if the grid is then just full.
    let starts_at_zero = !has_top && zeros > 0 && (other_blanks > 0 || zeros == usize::from(order));
    match () {
        () if letters > 0 && figures == 0 => Symbols::Letters,
        () if letters == 0 => Symbols::Numbers,
        () if count(|sign| sign.text.len() == 2 && sign.is(|c| c.is_ascii_digit())) > letters => {
            Symbols::Numbers
        }
        () if starts_at_zero => Symbols::Hex,
        () => Symbols::Digits,
    }
}
