use std::fmt;

use super::{Cell, Digit, Geometry, Puzzle};

/// A full grid that breaks no rule: a solution.
///
/// Grids of one geometry sort as their one-line forms do, and `Display` writes that form.
///
/// ```
/// use ninefold::{Cell, Digit, Puzzle};
///
/// let outcome = "1......2.3.....4".parse::<Puzzle>()?.solve();
/// let grid = outcome.solution().ok_or("no solution")?;
/// assert_eq!(grid.digits()[..4], [1, 2, 4, 3]);
/// assert_eq!(grid.get(Cell::new(1, 0)), Digit::new(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(Form);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Form {
    Classic(Aligned),
    /// Never with the classic geometry, so that equal grids compare equal.
    Variant(Geometry, Box<[u8]>),
}

/// Keeps the digits aligned. One byte after the enum's tag they would be copied in uneven pieces,
/// which stalls the processor. The unused `bool` lets the compiler store the tag after them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, align(8))]
struct Aligned([u8; 81], bool);

impl Grid {
    /// The caller guarantees that `digits` is a valid grid.
    pub(crate) const fn classic(digits: [u8; 81]) -> Self {
        Self(Form::Classic(Aligned(digits, false)))
    }

    /// The digits, unless the grid has another shape or further rules.
    #[inline]
    pub(crate) const fn as_classic(&self) -> Option<&[u8; 81]> {
        match &self.0 {
            Form::Classic(Aligned(digits, _)) => Some(digits),
            Form::Variant(..) => None,
        }
    }

    /// The caller guarantees that `digits` is a valid grid of `geometry`.
    pub(crate) fn new(geometry: &Geometry, digits: Vec<u8>) -> Self {
        match digits[..].try_into() {
            Ok(digits) if geometry.is_classic() => Self::classic(digits),
            _ => Self(Form::Variant(geometry.clone(), digits.into())),
        }
    }

    /// The grid's cells, houses and rules.
    pub fn geometry(&self) -> &Geometry {
        match &self.0 {
            Form::Classic(_) => Geometry::classic(),
            Form::Variant(geometry, _) => geometry,
        }
    }

    /// The digit of each of the geometry's [cells](Geometry::cells).
    #[inline]
    pub fn digits(&self) -> &[u8] {
        match &self.0 {
            Form::Classic(Aligned(digits, _)) => digits,
            Form::Variant(_, digits) => digits,
        }
    }

    /// The digit in `cell`, if that cell is in the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.digits()[self.geometry().position(cell)?])
    }
}

impl From<Grid> for Puzzle {
    /// The puzzle in which every cell is given.
    fn from(grid: Grid) -> Self {
        match grid.0 {
            Form::Classic(Aligned(digits, _)) => Self::classic(digits),
            Form::Variant(geometry, digits) => Self::given_by(&geometry, &digits),
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Puzzle::from(self.clone()).fmt(f)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
