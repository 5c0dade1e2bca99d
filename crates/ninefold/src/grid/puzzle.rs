use std::fmt;

use super::{Cell, Digit, DigitSet, Geometry, ShapeError};

/// A Sudoku as it was set: a [`Geometry`], givens and, for a pencil-mark puzzle (Sukaku), each
/// cell's candidates.
///
/// A puzzle may be broken. It can have clashing givens, no solution or many.
///
/// `Display` writes the cells on one line, and none of the rules. Digits are `1` to `9`, then `A`
/// to `P`; a blank is `.`, and `-` is outside a samurai's grids. With pencil marks, each cell has a
/// character for every digit.
///
/// ```
/// use ninefold::{Cell, Digit, Puzzle};
///
/// let mut givens = [0; 81];
/// givens[1] = 7;
/// let puzzle = Puzzle::from_givens(&givens)?;
/// assert_eq!(puzzle.given(Cell::new(0, 1)), Digit::new(7));
/// assert!(puzzle.to_string().starts_with(".7..."));
/// # Ok::<(), ninefold::ShapeError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle(Form);

/// Each puzzle has one form, so that equal puzzles compare equal: a variant never has the classic
/// geometry, and marks are present only if they say more than the givens do.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Classic { givens: [u8; 81], marks: Option<Box<[u16; 81]>> },
    Variant(Box<Variant>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Variant {
    geometry: Geometry,
    givens: Box<[u8]>,
    marks: Option<Box<[DigitSet]>>,
}

/// All that there is to a puzzle with the classic geometry.
#[derive(Clone, Copy)]
pub(crate) struct Classic<'a> {
    pub givens: &'a [u8; 81],
    pub marks: Option<&'a [u16; 81]>,
}

/// Checks that `cells` fill the grid, and that the `highest` digit of each fits it.
fn check<T: Copy>(
    geometry: &Geometry,
    cells: &[T],
    highest: impl Fn(T) -> u8,
) -> Result<(), ShapeError> {
    let size = geometry.order();
    let expected = geometry.cells().len();
    if cells.len() != expected {
        return Err(ShapeError::CellCount { expected, found: cells.len() });
    }
    for (&cell, &content) in geometry.cells().iter().zip(cells) {
        let value = highest(content);
        if value > size {
            return Err(ShapeError::OutOfRange { cell, value, order: size });
        }
    }
    Ok(())
}

impl Puzzle {
    /// The classic puzzle with these 81 givens, in reading order, with 0 for a blank.
    #[inline]
    pub fn from_givens(givens: &[u8]) -> Result<Self, ShapeError> {
        match <&[u8; 81]>::try_from(givens) {
            // Without an early exit, the test is a few vector instructions.
            Ok(givens) if givens.iter().fold(0, |high, &it| it.max(high)) <= 9 => {
                Ok(Self::classic(*givens))
            }
            _ => Self::new(Geometry::classic(), givens),
        }
    }

    /// The classic pencil-mark puzzle with these 81 sets of candidates, in reading order.
    /// A cell with one candidate counts as a given.
    pub fn from_marks(marks: &[DigitSet]) -> Result<Self, ShapeError> {
        Self::new_marked(Geometry::classic(), marks)
    }

    /// The puzzle with a given, or 0, for each of the geometry's [cells](Geometry::cells).
    ///
    /// ```
    /// use ninefold::{Geometry, Puzzle};
    ///
    /// let puzzle = Puzzle::new(&Geometry::standard(3)?, &[1, 0, 0, 0, 2, 0, 0, 0, 0])?;
    /// assert_eq!(puzzle.to_string(), "1...2....");
    /// # Ok::<(), ninefold::ShapeError>(())
    /// ```
    pub fn new(geometry: &Geometry, givens: &[u8]) -> Result<Self, ShapeError> {
        check(geometry, givens, |digit| digit)?;
        Ok(Self::given_by(geometry, givens))
    }

    /// The puzzle with candidates for each of the geometry's [cells](Geometry::cells).
    /// A cell with one candidate counts as a given.
    pub fn new_marked(geometry: &Geometry, marks: &[DigitSet]) -> Result<Self, ShapeError> {
        check(geometry, marks, |set| set.iter().last().map_or(0, Digit::get))?;
        Ok(Self::marked_by(geometry, marks))
    }

    /// The same givens and marks in another geometry, which must have as many cells and room for
    /// their digits.
    pub fn with_geometry(&self, geometry: &Geometry) -> Result<Self, ShapeError> {
        if self.has_marks() {
            Self::new_marked(geometry, &self.all_marks())
        } else {
            Self::new(geometry, self.givens())
        }
    }

    /// The caller guarantees that no given is above 9.
    pub(crate) const fn classic(givens: [u8; 81]) -> Self {
        Self(Form::Classic { givens, marks: None })
    }

    /// The caller guarantees that `givens` fit `geometry`.
    pub(crate) fn given_by(geometry: &Geometry, givens: &[u8]) -> Self {
        match givens.try_into() {
            Ok(givens) if geometry.is_classic() => Self::classic(givens),
            _ => {
                let variant =
                    Variant { geometry: geometry.clone(), givens: givens.into(), marks: None };
                Self(Form::Variant(Box::new(variant)))
            }
        }
    }

    /// The caller guarantees that `sets` fit `geometry`.
    pub(crate) fn marked_by(geometry: &Geometry, sets: &[DigitSet]) -> Self {
        let given = |set: DigitSet| set.single().map_or(0, Digit::get);
        let every_digit = geometry.digits();
        let says_more = sets.iter().any(|&set| set != every_digit && set.single().is_none());
        Self(match <&[DigitSet; 81]>::try_from(sets) {
            Ok(sets) if geometry.is_classic() => Form::Classic {
                givens: sets.map(given),
                marks: says_more.then(|| Box::new(sets.map(|set| set.bits() as u16))),
            },
            _ => Form::Variant(Box::new(Variant {
                geometry: geometry.clone(),
                givens: sets.iter().copied().map(given).collect(),
                marks: says_more.then(|| sets.into()),
            })),
        })
    }

    /// The givens and marks, unless the puzzle has another shape or further rules.
    #[inline]
    pub(crate) fn as_classic(&self) -> Option<Classic<'_>> {
        match &self.0 {
            Form::Classic { givens, marks } => Some(Classic { givens, marks: marks.as_deref() }),
            Form::Variant(_) => None,
        }
    }

    /// Whether it is 9x9 with 3x3 boxes and no further rule. It may have pencil marks.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.as_classic().is_some()
    }

    /// This puzzle with other marks in `cell`, which must be some of its digits.
    pub(crate) fn with_marks(&self, cell: Cell, marks: DigitSet) -> Self {
        let mut sets = self.all_marks();
        if let Some(at) = self.geometry().position(cell) {
            sets[at] = marks;
        }
        Self::marked_by(self.geometry(), &sets)
    }

    /// This puzzle with the cells at these positions blank, and open to every digit.
    pub(crate) fn without_givens(&self, positions: &[usize]) -> Self {
        let geometry = self.geometry();
        if self.has_marks() {
            let mut marks = self.all_marks();
            for &position in positions {
                marks[position] = geometry.digits();
            }
            return Self::marked_by(geometry, &marks);
        }
        let mut givens = self.givens().to_vec();
        for &position in positions {
            givens[position] = 0;
        }
        Self::given_by(geometry, &givens)
    }

    /// The puzzle's cells, houses and rules.
    pub fn geometry(&self) -> &Geometry {
        match &self.0 {
            Form::Classic { .. } => Geometry::classic(),
            Form::Variant(variant) => &variant.geometry,
        }
    }

    /// The given of each of the geometry's [cells](Geometry::cells), with 0 for a blank.
    #[inline]
    pub fn givens(&self) -> &[u8] {
        match &self.0 {
            Form::Classic { givens, .. } => givens,
            Form::Variant(variant) => &variant.givens,
        }
    }

    /// The given in `cell`, if it has one.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.givens()[self.geometry().position(cell)?])
    }

    /// How many cells are given.
    pub fn clue_count(&self) -> usize {
        self.givens().iter().filter(|&&digit| digit != 0).count()
    }

    /// Whether pencil marks narrow some cell that is not given.
    #[inline]
    pub fn has_marks(&self) -> bool {
        match &self.0 {
            Form::Classic { marks, .. } => marks.is_some(),
            Form::Variant(variant) => variant.marks.is_some(),
        }
    }

    /// The digits that the setter allows in `cell`, before any deduction: its given, its pencil
    /// marks, or every digit. A cell outside the grid allows none.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.geometry().position(cell).map_or(DigitSet::EMPTY, |at| self.marks_at(at))
    }

    /// The [marks](Self::marks) of each of the geometry's cells.
    pub(crate) fn all_marks(&self) -> Vec<DigitSet> {
        (0..self.givens().len()).map(|at| self.marks_at(at)).collect()
    }

    fn marks_at(&self, at: usize) -> DigitSet {
        let marks = match &self.0 {
            Form::Classic { marks, .. } => {
                marks.as_ref().map(|marks| DigitSet::from_bits(marks[at].into()))
            }
            Form::Variant(variant) => variant.marks.as_ref().map(|marks| marks[at]),
        };
        let given = || Digit::new(self.givens()[at]).map(DigitSet::from);
        marks.or_else(given).unwrap_or_else(|| self.geometry().digits())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let geometry = self.geometry();
        let mut line = String::new();
        let symbol = |digit: Option<Digit>| digit.map_or('.', Digit::symbol);
        for row in 0..geometry.side() {
            for cell in (0..geometry.side()).map(|column| Cell::new(row, column)) {
                let marks = self.marks(cell);
                let digits = geometry.digits().iter();
                match (geometry.position(cell), self.has_marks()) {
                    (Some(at), false) => line.push(symbol(Digit::new(self.givens()[at]))),
                    (Some(_), true) => {
                        line.extend(digits.map(|it| symbol(marks.contains(it).then_some(it))));
                    }
                    (None, false) => line.push('-'),
                    (None, true) => line.extend(digits.map(|_| '-')),
                }
            }
        }
        f.pad(&line)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Classic { .. } => write!(f, "Puzzle({self})"),
            Form::Variant(variant) => write!(f, "Puzzle({self}, {:?})", variant.geometry),
        }
    }
}
