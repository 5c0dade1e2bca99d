//! Tables of houses and peers, built once from a [`Geometry`].

use std::sync::{LazyLock, OnceLock};

use ninefold_engine::Model;

use smallvec::SmallVec;

use super::bitsets::{CellSet, bits};
use super::first_edition::constraint::RuleConstraint;
use super::first_edition::total::Total;
use super::variant::clues::Clues;
use crate::sort::StableSort;
use crate::{Cell, DigitSet, Edition, Geometry, House, HouseKind, Shape};

/// How many pairs of a house and a digit a board has room for, for each word of its cell sets.
pub(super) const SPOTS_PER_WORD: usize = 256;

/// A house with its cells. A *spot* is a position within the house, so a mask of spots has bit `i`
/// for `members[i]`.
pub(crate) struct Unit<const W: usize> {
    /// Its place in [`Layout::houses`].
    pub id: usize,
    pub house: House,
    pub cells: CellSet<W>,
    pub members: Vec<usize>,
    /// The houses that share two cells or more with this one.
    pub crossings: Vec<Crossing>,
}

impl<const W: usize> Unit<W> {
    pub fn is_line(&self) -> bool {
        self.house.kind().is_line()
    }

    /// The cells that a mask of spots stands for.
    pub fn cells_at(&self, spots: u32) -> CellSet<W> {
        bits(spots).map(|spot| self.members[spot]).collect()
    }

    /// The mask of spots for those of `cells` that are in this house.
    pub fn spots_of(&self, cells: CellSet<W>) -> u32 {
        let spots = self.members.iter().enumerate();
        spots.fold(0, |mask, (spot, &cell)| mask | u32::from(cells.contains(cell)) << spot)
    }
}

/// Where another house overlaps a [`Unit`].
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub other: usize,
    /// The shared cells, as spots of this house.
    pub here: u32,
    /// The shared cells, as spots of the other house.
    pub there: u32,
}

/// A cell's place in one of its houses.
#[derive(Clone, Copy)]
pub(crate) struct Membership {
    pub house: u16,
    /// The cell's bit in that house's masks of spots.
    pub spot: u32,
}

/// The lines of one square grid. Spot `i` of a row lies in `columns[i]`, and the reverse.
pub(crate) struct Square {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

/// A geometry as bitsets of `W` words. Cells and houses are named by their index.
pub(crate) struct Layout<const W: usize> {
    digits: DigitSet,
    size: usize,
    cells: Vec<Cell>,
    houses: Vec<Unit<W>>,
    memberships: Vec<SmallVec<[Membership; 3]>>,
    most_houses_of_a_cell: usize,
    plain_houses: Vec<[CellSet<W>; 3]>,
    peers: Vec<CellSet<W>>,
    squares: Vec<Square>,
    geometry: Geometry,
    is_plain: bool,
    suits_nesting: bool,
    cages: Vec<Total<W>>,
    /// The first edition's innies and outies.
    leftovers: OnceLock<Vec<Total<W>>>,
    whole_clues: OnceLock<Clues<W>>,
    /// For each edition, the constraints compiled one by one, and all the rules compiled together. They
    /// are built when first needed; see [`narrowing_index`].
    constraints: [OnceLock<Vec<RuleConstraint>>; Edition::ALL.len()],
    models: [OnceLock<Model>; Edition::ALL.len()],
}

/// Where a layout keeps the compiled rules of `edition`. Editions that narrow alike share them.
fn narrowing_index(edition: Edition) -> usize {
    Edition::ALL.iter().take_while(|other| other.narrowing() != edition.narrowing()).count()
}

/// A geometry's layout. There are only two widths, because every finder is compiled once for each.
pub(crate) enum Layouts {
    Classic,
    Narrow(Box<Layout<2>>),
    Wide(Box<Layout<10>>),
}

/// A borrowed layout. The classic one is narrow.
pub(crate) enum Width<'a> {
    Narrow(&'a Layout<2>),
    Wide(&'a Layout<10>),
}

impl Layouts {
    #[inline]
    pub fn of(geometry: &Geometry) -> Self {
        let spots = || geometry.houses().count() * usize::from(geometry.order());
        match geometry.cells().len() {
            _ if geometry.is_classic() => Self::Classic,
            ..=128 if spots() <= 2 * SPOTS_PER_WORD => Self::Narrow(Layout::new(geometry).into()),
            _ => Self::Wide(Layout::new(geometry).into()),
        }
    }

    #[inline]
    pub fn get(&self) -> Width<'_> {
        match self {
            Self::Classic => Width::Narrow(Layout::classic()),
            Self::Narrow(layout) => Width::Narrow(layout),
            Self::Wide(layout) => Width::Wide(layout),
        }
    }
}

/// Evaluates an expression with the layout of some [`Layouts`], whichever width that has.
macro_rules! with_layout {
    ($layouts:expr, |$layout:ident| $body:expr) => {
        match $layouts.get() {
            $crate::logic::layout::Width::Narrow($layout) => $body,
            $crate::logic::layout::Width::Wide($layout) => $body,
        }
    };
}
pub(crate) use with_layout;

impl Layout<2> {
    /// The tables of the 9x9 grid.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Layout<2>> = LazyLock::new(|| Layout::new(Geometry::classic()));
        &CLASSIC
    }
}

impl<const W: usize> Layout<W> {
    /// The tables of `geometry`, which must fit in `W` words.
    pub fn new(geometry: &Geometry) -> Self {
        let size = usize::from(geometry.order());
        let cells = geometry.cells().to_vec();
        let houses = units(geometry);
        assert!(cells.len() <= 64 * W);

        let mut memberships = vec![SmallVec::<[Membership; 3]>::new(); cells.len()];
        let mut peers = vec![CellSet::EMPTY; cells.len()];
        for unit in &houses {
            for (spot, &cell) in unit.members.iter().enumerate() {
                memberships[cell].push(Membership { house: unit.id as u16, spot: 1 << spot });
            }
        }
        let pairs = geometry.extra_peers();
        for group in geometry.houses().map(|it| it.1).chain(pairs.iter().map(|it| &it[..])) {
            let group: CellSet<W> = geometry.positions(group).collect();
            for cell in group.iter() {
                peers[cell] |= group - CellSet::of(cell);
            }
        }
        for of_cell in &mut memberships {
            of_cell.stable_sort_by_key(|membership| {
                match houses[usize::from(membership.house)].house.kind() {
                    HouseKind::Row => 1,
                    HouseKind::Column => 2,
                    _ => 0,
                }
            });
        }

        let lines = |kind| -> Vec<usize> {
            houses.iter().filter(|unit| unit.house.kind() == kind).map(|unit| unit.id).collect()
        };
        let squares = std::iter::zip(
            lines(HouseKind::Row).chunks(size),
            lines(HouseKind::Column).chunks(size),
        )
        .map(|(rows, columns)| Square { rows: rows.to_vec(), columns: columns.to_vec() })
        .collect();
        let cages = Total::cages(geometry);
        let has_no_pairs_or_cages = pairs.is_empty() && cages.is_empty();
        let mut layout = Self {
            digits: geometry.digits(),
            size,
            cells,
            houses,
            most_houses_of_a_cell: memberships.iter().map(SmallVec::len).max().unwrap_or(0),
            memberships,
            plain_houses: Vec::new(),
            peers,
            squares,
            geometry: geometry.clone(),
            is_plain: matches!(geometry.shape(), Shape::Boxes { .. })
                && geometry.rules().is_empty(),
            suits_nesting: false,
            cages,
            leftovers: OnceLock::new(),
            whole_clues: OnceLock::new(),
            constraints: Default::default(),
            models: Default::default(),
        };
        if layout.is_plain {
            let house = |cell, at: usize| usize::from(layout.memberships(cell)[at].house);
            let of_cell = |cell| std::array::from_fn(|at| layout.houses[house(cell, at)].cells);
            layout.plain_houses = (0..layout.cells.len()).map(of_cell).collect();
        }
        layout.suits_nesting = size <= 9
            && has_no_pairs_or_cages
            && geometry.rules().iter().all(|rule| rule.only_keeps_cells_apart(geometry));
        layout
    }

    /// Whether nested chains can finish any puzzle in reasonable time: the grid is at most 9x9, and
    /// its only rules are houses.
    pub fn suits_nesting(&self) -> bool {
        self.suits_nesting
    }

    /// Whether it has boxes and no further rule, as the techniques that rely on uniqueness assume.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    pub fn cages(&self) -> &[Total<W>] {
        &self.cages
    }

    pub fn leftovers(&self) -> &[Total<W>] {
        self.leftovers.get_or_init(|| Total::leftovers(&self.geometry))
    }

    /// The clues of a variant, each as a whole.
    pub fn whole_clues(&self) -> &Clues<W> {
        self.whole_clues.get_or_init(|| Clues::new(self))
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The constraints of a variant, which narrow as they do in `edition`.
    pub fn constraints(&self, edition: Edition) -> &[RuleConstraint] {
        self.constraints[narrowing_index(edition)].get_or_init(|| {
            RuleConstraint::all(&self.geometry, edition.narrowing(), |a, b| {
                self.peers[a].contains(b)
            })
        })
    }

    /// All the rules at once, if there are any beyond the houses.
    pub fn model(&self, edition: Edition) -> Option<&Model> {
        if self.geometry.rules().is_empty() {
            return None;
        }
        let compile = || self.geometry.compile(edition.narrowing());
        Some(self.models[narrowing_index(edition)].get_or_init(compile))
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The public names of the cells, by index.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Boxes and other regions, then columns, then rows: the order in which finders look.
    pub fn houses(&self) -> &[Unit<W>] {
        &self.houses
    }

    /// The houses that are not rows or columns.
    pub fn regions(&self) -> &[Unit<W>] {
        &self.houses[..self.houses.len() - self.lines().len()]
    }

    /// The columns, then the rows.
    pub fn lines(&self) -> &[Unit<W>] {
        &self.houses[self.houses.len() - 2 * self.size * self.squares.len()..]
    }

    /// The places of `cell` in its box, its row and its column, in that order.
    pub fn memberships(&self, cell: usize) -> &[Membership] {
        &self.memberships[cell]
    }

    /// The length of the longest [`memberships`](Self::memberships).
    pub fn most_houses_of_a_cell(&self) -> usize {
        self.most_houses_of_a_cell
    }

    /// The box, row and column of `cell`, if the layout [is plain](Self::is_plain).
    pub fn plain_houses(&self, cell: usize) -> [CellSet<W>; 3] {
        self.plain_houses[cell]
    }

    /// The houses of `cell`, in the order of [`memberships`](Self::memberships).
    pub fn houses_of(&self, cell: usize) -> impl Iterator<Item = &Unit<W>> + Clone {
        self.memberships[cell].iter().map(|membership| &self.houses[usize::from(membership.house)])
    }

    /// The houses that hold all of `cells`, in the order of [`memberships`](Self::memberships).
    pub fn houses_with(&self, cells: CellSet<W>) -> impl Iterator<Item = &Unit<W>> + Clone {
        let memberships = cells.first().map_or(&[][..], |first| self.memberships(first));
        memberships
            .iter()
            .map(|membership| &self.houses[usize::from(membership.house)])
            .filter(move |unit| (cells - unit.cells).is_empty())
    }

    /// The other cells that share a house with `cell`, or must differ from it by another rule.
    pub fn peers(&self, cell: usize) -> CellSet<W> {
        self.peers[cell]
    }

    /// The cells that see every one of `cells`; none if `cells` is empty.
    pub fn common_peers(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().map(|cell| self.peers[cell]).reduce(|a, b| a & b).unwrap_or(CellSet::EMPTY)
    }

    /// The cells that see at least one of `cells`.
    pub fn any_peers(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | self.peers[cell])
    }

    /// The square grids in which fish are sought: one, or five in a samurai.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

/// The houses of `geometry`, in the order of [`Layout::houses`].
fn units<const W: usize>(geometry: &Geometry) -> Vec<Unit<W>> {
    // Extra houses for which there is no room count only as peers.
    let mut houses: Vec<_> =
        geometry.houses().take(SPOTS_PER_WORD * W / usize::from(geometry.order())).collect();
    houses.stable_sort_by_key(|(house, _)| match house.kind() {
        HouseKind::Column => 1,
        HouseKind::Row => 2,
        _ => 0,
    });
    let unit = |(id, (house, cells)): (usize, (House, &[Cell]))| {
        let members: Vec<usize> = geometry.positions(cells).collect();
        Unit { id, house, cells: members.iter().copied().collect(), members, crossings: Vec::new() }
    };
    let mut units: Vec<Unit<W>> = houses.into_iter().enumerate().map(unit).collect();
    for id in 0..units.len() {
        let unit = &units[id];
        units[id].crossings = units
            .iter()
            .filter(|other| other.cells != unit.cells && (other.cells & unit.cells).has_several())
            .map(|other| Crossing {
                other: other.id,
                here: unit.spots_of(other.cells),
                there: other.spots_of(unit.cells),
            })
            .collect();
    }
    units
}
