//! Full grids as text, made quickly by relabelling each searched grid many times.

use std::ops::Range;

use super::completion::{Plan, complete};
use super::grids::classic_corner;
use super::impossible::{Impossible, within};
use crate::random::{Random, arrangement, factorial};
use crate::{Backend, Digit, Grid, Solver};

/// The sequence is made in blocks. A block starts from this many grids that the solver finds.
const SEARCHED: u64 = 128;
/// It lists them all under one relabelling, then under the next, up to this many.
const RELABELLINGS: u64 = 32;
const BLOCK: u64 = SEARCHED * RELABELLINGS;

// Text is prepared as symbols below 16, so that one vector look-up both relabels the digits and
// turns the symbols into bytes. The symbols 1 to 9 are the digits.
const SPACE: u8 = 10;
const NEWLINE: &[u8] = &[11];
const CRLF: &[u8] = &[12, 11];
const SYMBOLS: [u8; 16] = *b"0123456789 \n\r   ";

/// A seed's sequence of different grids, written as text at about the speed of copying memory.
///
/// Each search yields 32 grids that differ only by relabelling. Where that matters, use
/// [`Grids`](crate::Grids).
///
/// ```
/// use ninefold::{Digit, QuickGrids};
///
/// let mut text = Vec::new();
/// QuickGrids::new(7, Digit::new(2).unwrap())?.write(0..1000, &mut text)?;
/// assert_eq!(text.len(), 163 * 1000 - 1);
/// assert!(text.starts_with(b"2 "));
/// # Ok::<(), ninefold::Impossible>(())
/// ```
#[derive(Clone, Debug)]
pub struct QuickGrids {
    seed: u64,
    corner: Digit,
    backend: Backend,
    line_end: &'static [u8],
}

impl QuickGrids {
    /// The sequence of `seed` whose grids have `corner` at the top left. It must be at most 9.
    pub fn new(seed: u64, corner: Digit) -> Result<Self, Impossible> {
        let corner = classic_corner(corner)?;
        Ok(Self { seed, corner, backend: Backend::default(), line_end: NEWLINE })
    }

    /// Searches with `backend`. The grids stay the same.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Whether lines end as on Windows.
    #[must_use]
    pub fn crlf(self, crlf: bool) -> Self {
        Self { line_end: if crlf { CRLF } else { NEWLINE }, ..self }
    }

    /// How many grids the sequence has: about 4.2 × 10^12.
    pub fn length(&self) -> u64 {
        u64::from(factorial(9)).pow(2) * RELABELLINGS
    }

    /// Appends the grids with these numbers in the `grid` format. All but number 0 follow an empty
    /// line, so the texts of consecutive ranges join up. It is quickest for ranges that begin and
    /// end at multiples of 4,096.
    pub fn write(&self, numbers: Range<u64>, text: &mut Vec<u8>) -> Result<(), Impossible> {
        within(&numbers, self.length(), "grids")?;
        let random = Random::new(self.seed).branch(u64::MAX - u64::from(self.corner.get()));
        let grid_bytes = 9 * 17 + 10 * self.line_end.len();
        let mut number = numbers.start;
        while number < numbers.end {
            let block = number / BLOCK;
            let symbols = self.symbols(&self.searched_grids(block, random));
            let mut relabelled = vec![0; symbols.len()];
            while number < numbers.end && number / BLOCK == block {
                let relabelling = number % BLOCK / SEARCHED;
                let table = self.table(random.branch(2).branch(block), relabelling);
                self.backend.translate(&symbols, &table, &mut relabelled);
                let first = number % SEARCHED;
                let count = (SEARCHED - first).min(numbers.end - number);
                let wanted =
                    &relabelled[first as usize * grid_bytes..][..count as usize * grid_bytes];
                // The very first grid has no empty line before it.
                let skipped = if number == 0 { self.line_end.len() } else { 0 };
                text.extend_from_slice(&wanted[skipped..]);
                number += count;
            }
        }
        Ok(())
    }

    /// The block's grids, with 1 in the corner. None is a relabelling of another in any block.
    fn searched_grids(&self, block: u64, random: Random) -> Vec<Grid> {
        let plan = |number: u64| {
            let [second, third] = random.branch(0).shuffled(number, [factorial(9); 2]);
            let mut own = random.branch(1).branch(number);
            Plan::new([own.below(factorial(8)), second, third], Digit::new(1), own)
        };
        let plans: Vec<Plan> = (block * SEARCHED..(block + 1) * SEARCHED).map(plan).collect();
        complete(&Solver::new().backend(self.backend).threads(1), &plans)
    }

    /// The symbols of each grid's text, with an empty line before each grid.
    fn symbols(&self, grids: &[Grid]) -> Vec<u8> {
        let mut symbols = Vec::with_capacity(grids.len() * (9 * 17 + 10 * CRLF.len()));
        for grid in grids {
            symbols.extend_from_slice(self.line_end);
            for row in grid.digits().as_chunks::<9>().0 {
                symbols.extend_from_slice(&row.map(|digit| [digit, SPACE]).as_flattened()[..17]);
                symbols.extend_from_slice(self.line_end);
            }
        }
        symbols
    }

    /// The byte for each symbol. The digits are relabelled so that 1 becomes the corner digit, and
    /// the others in a way that is different for each `index`.
    fn table(&self, random: Random, index: u64) -> [u8; 16] {
        // Ranks below 8!, which is 6! times 7 × 8, leave the first digit in its place.
        let [low, high] = random.shuffled(index, [factorial(6), 7 * 8]);
        let labels = arrangement::<9>(high * factorial(6) + low);
        let mut table = SYMBOLS;
        for (text, label) in table[1..].iter_mut().zip(labels) {
            *text = b'1' + (label + self.corner.index() as u8) % 9;
        }
        table
    }
}
