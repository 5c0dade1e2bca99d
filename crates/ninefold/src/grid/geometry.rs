use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use super::shape::{Outline, SIZES, checked_size};
use super::{Cell, DigitSet, House, Shape, ShapeError};
use crate::rules::{self, Rule, RuleError};

/// Everything about a puzzle but its givens: the cells, and the houses and [rules](Rule) that tie
/// them together. It is cheap to clone, and two that describe the same thing are equal.
///
/// ```
/// use ninefold::Geometry;
/// use ninefold::rules::Rule;
///
/// let classic = Geometry::classic();
/// assert_eq!((classic.order(), classic.cells().len(), classic.houses().count()), (9, 81, 27));
///
/// let x = Geometry::standard(6)?.with_rules([Rule::FallingDiagonal, Rule::RisingDiagonal])?;
/// assert_eq!((x.order(), x.cells().len(), x.houses().count()), (6, 36, 20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Geometry(Arc<Parts>);

struct Parts {
    outline: Outline,
    rules: Vec<Rule>,
    houses: Vec<(House, Vec<Cell>)>,
}

impl Geometry {
    fn plain(outline: Outline) -> Self {
        Self(Arc::new(Parts { houses: outline.houses(), outline, rules: Vec::new() }))
    }

    /// Nine rows, nine columns and nine 3x3 boxes.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Geometry> =
            LazyLock::new(|| Geometry::plain(Outline::boxed(3, 3)));
        &CLASSIC
    }

    /// The usual grid with 3 to 25 digits. Its boxes are as near to square as can be, and no
    /// higher than wide. A prime size has none.
    pub fn standard(order: u8) -> Result<Self, ShapeError> {
        static MADE: [OnceLock<Geometry>; *SIZES.end() + 1] = [const { OnceLock::new() }; _];
        let make = || {
            let height = (1..=order.isqrt()).rfind(|&it| order.is_multiple_of(it)).unwrap_or(1);
            Self::plain(Outline::boxed(height, order / height))
        };
        Ok(MADE[usize::from(checked_size(order.into())?)].get_or_init(make).clone())
    }

    /// A square grid whose boxes are `height` rows by `width` columns.
    pub fn boxed(height: u8, width: u8) -> Result<Self, ShapeError> {
        checked_size(usize::from(height) * usize::from(width))?;
        Ok(Self::plain(Outline::boxed(height, width)))
    }

    /// A square grid with rows and columns, and no boxes.
    pub fn latin(order: u8) -> Result<Self, ShapeError> {
        Self::boxed(1, order)
    }

    /// A square grid in which cells with the same label, given in reading order, make a region.
    /// If the regions are boxes, it is the grid with those boxes.
    pub fn jigsaw(regions: &[u8]) -> Result<Self, ShapeError> {
        Outline::jigsaw(regions).map(Self::plain)
    }

    /// Five overlapping classic grids: 369 cells in a 21x21 square.
    pub fn samurai() -> &'static Self {
        static SAMURAI: LazyLock<Geometry> = LazyLock::new(|| Geometry::plain(Outline::samurai()));
        &SAMURAI
    }

    /// This geometry with `rules` as well as its own.
    ///
    /// A rule that does not fit the grid is an error. One that no digits can meet is not: its
    /// puzzles have no solution.
    pub fn with_rules(&self, rules: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        let rules = rules::checked(self, self.rules().iter().cloned().chain(rules).collect())?;
        if rules == self.rules() {
            return Ok(self.clone());
        }
        let outline = self.0.outline.clone();
        let mut houses = outline.houses();
        houses.extend(rules::houses(self, &rules));
        Ok(Self(Arc::new(Parts { outline, rules, houses })))
    }

    /// The same cells, rows, columns and boxes or regions, with no further rule.
    #[must_use]
    pub fn without_rules(&self) -> Self {
        if self.rules().is_empty() { self.clone() } else { Self::plain(self.0.outline.clone()) }
    }

    /// Whether it is 9x9 with 3x3 boxes and no further rule.
    pub fn is_classic(&self) -> bool {
        self.shape() == Shape::Boxes { height: 3, width: 3 } && self.rules().is_empty()
    }

    /// How the grid is divided.
    pub fn shape(&self) -> Shape {
        self.0.outline.shape
    }

    /// The grid's size: how many digits there are, which is also how many cells a house has.
    pub fn order(&self) -> u8 {
        self.0.outline.size
    }

    /// How many cells wide and high the grid is: its size, or 21 for a samurai.
    pub fn side(&self) -> u8 {
        if self.shape() == Shape::Samurai { 21 } else { self.order() }
    }

    /// Every digit that a cell may hold.
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.order()) - 1)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.0.outline.cells
    }

    /// Every house with its cells: rows, then columns, then boxes or regions, then those that
    /// rules add.
    pub fn houses(&self) -> impl Iterator<Item = (House, &[Cell])> {
        self.0.houses.iter().map(|(house, cells)| (*house, cells.as_slice()))
    }

    /// The rules beyond rows, columns and boxes or regions. They are sorted, and none repeats.
    pub fn rules(&self) -> &[Rule] {
        &self.0.rules
    }

    /// Where `cell` stands in [`cells`](Self::cells), if it is in the grid.
    #[inline]
    pub fn position(&self, cell: Cell) -> Option<usize> {
        if self.shape() == Shape::Samurai {
            return self.cells().binary_search(&cell).ok();
        }
        (cell.row() < self.order() && cell.column() < self.order()).then(|| {
            usize::from(cell.row()) * usize::from(self.order()) + usize::from(cell.column())
        })
    }

    /// The [position](Self::position) of each of `cells` that is in the grid.
    pub(crate) fn positions(&self, cells: &[Cell]) -> impl Iterator<Item = usize> {
        cells.iter().filter_map(|&cell| self.position(cell))
    }

    /// The [index](House::index) of the box or jigsaw region that holds `cell`, if one does.
    pub fn region(&self, cell: Cell) -> Option<u8> {
        self.0.outline.regions.get(self.position(cell)?).copied()
    }

    /// The cell `down` rows and `right` columns from `cell`, if that is in the grid.
    pub(crate) fn step(&self, cell: Cell, (down, right): (i8, i8)) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let next = Cell::new(row, cell.column().checked_add_signed(right)?);
        self.position(next).map(|_| next)
    }

    /// What it is made from. The houses follow from that.
    fn key(&self) -> (&Outline, &[Rule]) {
        (&self.0.outline, self.rules())
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.key() == other.key()
    }
}

impl Eq for Geometry {}

impl PartialOrd for Geometry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Geometry {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl Hash for Geometry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Geometry");
        fields.field("order", &self.order()).field("shape", &self.shape());
        if self.shape() == Shape::Jigsaw {
            fields.field("regions", &self.0.outline.regions);
        }
        fields.field("rules", &self.rules()).finish()
    }
}
