//! The positions that wait their turn, and how they get into lanes and out.
//!
//! On the stack a position is a row of bits, and in the lanes it is a column, so each move is a
//! transposition. Rows are cut into pieces of 128 bits, which is what every instruction set can
//! shuffle bytes within.

use ninefold_vector::{Vector, vectors};

use super::grid::{DIGITS, Grid, any_of};
use crate::digits::Digits;

// After its last cell, a position has nine bits for a note of what its turn came to. That is the
// cell to guess in, or one of these.
/// The grid is full, but not every rule has seen it so.
pub(super) const UNCHECKED: Digits = 509;
pub(super) const SOLVED: Digits = 510;
pub(super) const DROPPED: Digits = 511;

const PIECE_BITS: usize = 128;
const CELLS_PER_PIECE: usize = PIECE_BITS / DIGITS;
const ALL_DIGITS: Digits = (1 << DIGITS) - 1;

/// The candidates of 14 cells, nine bits each. The last two bits mean nothing.
type Piece = [u8; PIECE_BITS / 8];

/// The candidates of the cell at `place` in a piece.
#[inline(always)]
fn read(piece: &Piece, place: usize) -> Digits {
    let (byte, bit) = (place * DIGITS / 8, place * DIGITS % 8);
    Digits::from(u16::from_le_bytes([piece[byte], piece[byte + 1]])) >> bit & ALL_DIGITS
}

/// Adds or removes each of `digits`, in the cell at `place` in a piece.
#[inline(always)]
fn toggle(piece: &mut Piece, place: usize, digits: Digits) {
    let (byte, bit) = (place * DIGITS / 8, place * DIGITS % 8);
    let toggled = u16::from_le_bytes([piece[byte], piece[byte + 1]]) ^ (digits << bit) as u16;
    piece[byte..byte + 2].copy_from_slice(&toggled.to_le_bytes());
}

/// Positions, stored piece by piece so that a vector can be loaded from neighbouring ones.
#[derive(Clone)]
pub(super) struct Stack {
    cells: usize,
    /// For each piece of a row, that piece of every position.
    columns: Vec<Vec<Piece>>,
}

impl Stack {
    /// An empty stack for positions of this many cells.
    pub fn new(cells: usize) -> Self {
        Self { cells, columns: vec![Vec::new(); cells.div_ceil(CELLS_PER_PIECE)] }
    }

    /// How many cells a [`Grid`] needs, to have room for whole pieces.
    pub fn padded_cells(&self) -> usize {
        self.columns.len() * CELLS_PER_PIECE + 1
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.columns[0].len()
    }

    pub fn clear(&mut self) {
        self.columns.iter_mut().for_each(Vec::clear);
    }

    /// Adds a position. Cells beyond `candidates` are left empty.
    pub fn push(&mut self, candidates: &[Digits]) {
        self.columns.iter_mut().for_each(|column| column.push(Piece::default()));
        for (cell, &digits) in candidates.iter().enumerate() {
            self.toggle(self.len() - 1, cell, digits);
        }
    }

    #[inline(always)]
    pub fn get(&self, position: usize, cell: usize) -> Digits {
        read(&self.columns[cell / CELLS_PER_PIECE][position], cell % CELLS_PER_PIECE)
    }

    /// Adds or removes each of `digits`.
    #[inline(always)]
    pub fn toggle(&mut self, position: usize, cell: usize, digits: Digits) {
        toggle(&mut self.columns[cell / CELLS_PER_PIECE][position], cell % CELLS_PER_PIECE, digits);
    }

    /// Moves up to `count` positions from the bottom to the top.
    pub fn raise_bottom(&mut self, count: usize) {
        let count = count.min(self.len());
        self.columns.iter_mut().for_each(|column| column.rotate_left(count));
    }

    /// Takes every other position, so that both stacks have a like share of every depth.
    pub fn split(&mut self) -> Self {
        let mut other = Self::new(self.cells);
        for (own, given) in self.columns.iter_mut().zip(&mut other.columns) {
            *given = own.iter().copied().skip(1).step_by(2).collect();
            *own = own.iter().copied().step_by(2).collect();
        }
        other
    }

    /// Adds copies of some of `source`'s positions.
    #[inline(always)]
    pub fn extend(&mut self, source: &Self, positions: &[u16]) {
        for (column, source) in self.columns.iter_mut().zip(&source.columns) {
            column.extend(positions.iter().map(|&position| source[usize::from(position)]));
        }
    }

    /// Moves the top `count` positions into the lanes of `grid`. Other lanes have no candidates.
    #[inline(always)]
    pub fn pop_into<V: Vector>(&mut self, count: usize, grid: &mut Grid<V>) {
        let start = self.len() - count;
        for (piece, column) in self.columns.iter_mut().enumerate() {
            column.resize(start + V::BITS, Piece::default());
            let rows = column[start..].as_flattened();
            let first = piece * CELLS_PER_PIECE;
            let lanes = grid.cells[first..].as_flattened_mut().first_chunk_mut().expect("padded");
            let union = rows_to_lanes(rows, lanes);
            for (place, digits) in grid.union[first..].iter_mut().take(CELLS_PER_PIECE).enumerate()
            {
                *digits = read(&union, place);
            }
            column.truncate(start);
        }
    }

    /// Replaces all positions by those in the lanes of `grid`, in the order in which they came.
    #[inline(always)]
    pub fn fill_from<V: Vector>(&mut self, grid: &Grid<V>) {
        for (piece, column) in self.columns.iter_mut().enumerate() {
            column.resize(V::BITS, Piece::default());
            let cells = &grid.cells[piece * CELLS_PER_PIECE..];
            lanes_to_rows(
                cells.as_flattened().first_chunk().expect("padded"),
                column.as_flattened_mut(),
            );
        }
    }
}

/// Transposes one piece of `V::BITS` positions. Returns the bits that are set in any of them.
#[inline(always)]
fn rows_to_lanes<V: Vector>(rows: &[u8], lanes: &mut [V; PIECE_BITS]) -> Piece {
    let rows = &rows[..PIECE_BITS * size_of::<V>()];
    let mut union = V::zero();
    for (eight, rows) in
        lanes.as_chunks_mut().0.iter_mut().zip(rows.chunks_exact(8 * size_of::<V>()))
    {
        let loaded: [V; 8] = vectors!(|i| V::load_bytes(&rows[i * size_of::<V>()..]));
        union = union | any_of(&loaded);
        *eight = transpose_bits(loaded);
    }
    for bit in 0..8 {
        let transposed = transpose_bytes::<V>(vectors!(|i| lanes[8 * i + bit]));
        for i in 0..16 {
            lanes[8 * i + bit] = transposed[i];
        }
    }
    let mut quads = [Piece::default(); 4];
    union.store_bytes(quads.as_flattened_mut());
    quads.iter().fold(0, |union, &quad| union | u128::from_ne_bytes(quad)).to_ne_bytes()
}

/// Undoes [`rows_to_lanes`].
#[inline(always)]
fn lanes_to_rows<V: Vector>(lanes: &[V; PIECE_BITS], rows: &mut [u8]) {
    let rows = &mut rows[..PIECE_BITS * size_of::<V>()];
    for (eight, rows) in lanes.as_chunks().0.iter().zip(rows.chunks_exact_mut(8 * size_of::<V>())) {
        let transposed = transpose_bits(*eight);
        for i in 0..8 {
            transposed[i].store_bytes(&mut rows[i * size_of::<V>()..]);
        }
    }
    for bit in 0..8 {
        let transposed = transpose_bytes::<V>(vectors!(|i| V::load_bytes(
            &rows[(8 * i + bit) * size_of::<V>()..]
        )));
        for i in 0..16 {
            transposed[i].store_bytes(&mut rows[(8 * i + bit) * size_of::<V>()..]);
        }
    }
}

/// In every byte, bit `j` of vector `i` changes places with bit `i` of vector `j`.
#[inline(always)]
fn transpose_bits<V: Vector>(rows: [V; 8]) -> [V; 8] {
    swap_bits(swap_bits(swap_bits(rows, 4, 0x0F0F_0F0F), 2, 0x3333_3333), 1, 0x5555_5555)
}

/// Swaps the bits that `low` leaves out with those that it picks in the vector `distance` later.
#[inline(always)]
fn swap_bits<V: Vector>(mut rows: [V; 8], distance: usize, low: u32) -> [V; 8] {
    for pair in 0..4 {
        let first = pair / distance * 2 * distance + pair % distance;
        let (a, b) = (rows[first], rows[first + distance]);
        let differing = (a.shr(distance as u32) ^ b) & V::splat(low);
        (rows[first], rows[first + distance]) = (a ^ differing.shl(distance as u32), b ^ differing);
    }
    rows
}

/// In every quad, byte `j` of vector `i` changes places with byte `i` of vector `j`.
#[inline(always)]
fn transpose_bytes<V: Vector>(rows: [V; 16]) -> [V; 16] {
    riffle(riffle(riffle(riffle(rows))))
}

#[inline(always)]
fn riffle<V: Vector>(rows: [V; 16]) -> [V; 16] {
    let mut riffled = rows;
    for i in 0..8 {
        [riffled[2 * i], riffled[2 * i + 1]] = rows[i].zip_bytes(rows[i + 8]);
    }
    riffled
}
