//! Numbers the grids of a kind, so that two numbers never share a grid.
//!
//! Relabelling the digits keeps a grid valid, so every grid is a relabelling of a *normal* one,
//! whose first cells read 1, 2, 3, ... The normal grids are divided into *classes*. A number picks
//! one class, and the digits of the first cells.
//!
//! Where normal grids are few, they are listed, and each is a class. Otherwise a grid's class is a
//! hash of it, and random grids are drawn until one is in the class that is wanted.

use super::fill::Filler;
use super::jigsaw::Jigsaw;
use super::symmetric_regions;
use crate::budget::Meter;
use crate::generate::families::{self, drawn_variant};
use crate::generate::impossible::{Impossible, require};
use crate::generate::symmetry::Symmetry;
use crate::random::{Random, arrange, factorial};
use crate::rules::{Kind, Variant};
use crate::{Budget, GaveUp, Geometry, Grid, Puzzle, Shape, Solver};

/// Normal grids are listed if there are fewer than this. Size 6 has 39,168.
const LISTING_LIMIT: usize = 40_000;
/// A number fixes the arrangement of at most this many digits. The rest are placed at random.
const MOST_ARRANGED_DIGITS: usize = 12;
/// The most work that is spent on finding out that a kind has no grid.
const PROBING_WORK: u64 = 1 << 20;
/// How often a jigsaw is shuffled before it is looked at. It then has as many more shuffles to
/// reach the class that is wanted, before the search starts again from a new grid.
const JIGSAW_SHUFFLES: usize = 400;
/// Many symmetric layouts have no grid. The filler leaves one after this many dead ends.
const DEAD_ENDS_PER_LAYOUT: u32 = 200;
/// A kind of jigsaw is refused if this much work finds none of its grids.
const JIGSAW_PROBING_WORK: u64 = 1 << 18;

/// What a jigsaw's regions must be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) enum Regions {
    Any,
    /// None is a row or a column, and few are long and thin.
    Compact,
    /// None is a row or a column, and the symmetry maps each onto one.
    Symmetric(Symmetry),
}

#[derive(Debug)]
pub(in crate::generate) struct Sequence {
    geometry: Geometry,
    filler: Filler,
    source: GridSource,
    classes: u32,
}

/// Where the grid of a class comes from.
#[derive(Debug)]
enum GridSource {
    /// All the normal grids.
    Listed(Vec<Grid>),
    /// The filler.
    Filled,
    /// The filler, and then a shuffle of the regions. `peers` has, for each cell, those that must
    /// differ from it whatever the regions are.
    Jigsaw { peers: Vec<Vec<usize>>, is_compact: bool },
    /// Regions that are drawn first, and then a filler of their own.
    SymmetricJigsaw(Symmetry),
}

impl Sequence {
    pub fn new(kind: Kind, regions: Regions) -> Result<Self, Impossible> {
        let geometry = kind.geometry().map_err(Impossible::new)?;
        let size = geometry.order();
        require!(
            !kind.has(Variant::NonConsecutive),
            "non-consecutive puzzles are read and solved, but not generated"
        );
        if let Some(variant) = drawn_variant(kind) {
            require!(size >= 4, "{} needs a size of 4 or more", variant.with_article());
        }
        // Families change the grid to suit their clues, so a number must have many.
        let has_families = !families::of(kind).is_empty();
        let regions = if kind.has(Variant::Jigsaw) { regions } else { Regions::Any };
        let source = if let Regions::Symmetric(symmetry) = regions {
            GridSource::SymmetricJigsaw(symmetry)
        } else if kind.has(Variant::Jigsaw) {
            let no_boxes = Geometry::latin(size).map_err(Impossible::new)?;
            let no_boxes =
                no_boxes.with_rules(geometry.rules().to_vec()).map_err(Impossible::new)?;
            GridSource::Jigsaw { peers: no_boxes.peers(), is_compact: regions == Regions::Compact }
        } else if !has_families && let Some(grids) = list_normal_grids(&geometry) {
            GridSource::Listed(grids)
        } else {
            GridSource::Filled
        };
        let is_empty = match &source {
            GridSource::Listed(grids) => grids.is_empty(),
            _ => is_known_to_have_no_grid(&geometry),
        };
        require!(!is_empty, "no grid of that size meets those rules");
        let classes = class_count(&source, &geometry, has_families, regions);
        let sequence = Self { filler: Filler::new(&geometry), geometry, source, classes };
        match regions {
            Regions::Symmetric(symmetry) => require!(
                sequence.has_a_grid(),
                "no jigsaw of size {size} is known whose regions have {symmetry} symmetry; \
                 edition 1 gives it to the givens alone"
            ),
            Regions::Compact if size <= 6 => require!(
                sequence.has_a_grid(),
                "every jigsaw of that size and those rules has a row or column for a region; \
                 edition 1 allows that"
            ),
            _ => {}
        }
        Ok(sequence)
    }

    fn has_a_grid(&self) -> bool {
        let budget = Budget::new().work(JIGSAW_PROBING_WORK);
        self.grid(Random::new(0), 0, &mut Random::new(0), &mut budget.meter()).is_ok()
    }

    fn arranged_digits(&self) -> usize {
        MOST_ARRANGED_DIGITS.min(self.geometry.order().into())
    }

    /// The ranges of the three parts of a number. The first two together pick an arrangement.
    fn radices(&self) -> [u32; 3] {
        let digits = self.arranged_digits();
        [factorial(digits / 2), factorial(digits) / factorial(digits / 2), self.classes]
    }

    pub fn length(&self) -> u64 {
        self.radices().into_iter().map(u64::from).product()
    }

    /// Whether the sequence has every grid that there is. Each number then has exactly one.
    pub fn is_complete(&self) -> bool {
        matches!(self.source, GridSource::Listed(_))
    }

    /// One of the grids that belong to `number`, once `key` has shuffled the numbers. `random`
    /// decides which.
    pub fn grid(
        &self,
        key: Random,
        number: u64,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Grid, GaveUp> {
        let radices = self.radices();
        let [low, high, class] = key.shuffled(number, radices);
        let grid = match &self.source {
            GridSource::Listed(grids) => grids[class as usize].clone(),
            GridSource::Filled => {
                let is_wanted = |digits: &[u8]| self.class_of(digits, &[]) == class;
                Grid::new(&self.geometry, self.filler.fill(random, meter, &is_wanted)?)
            }
            GridSource::Jigsaw { peers, is_compact } => {
                self.jigsaw(peers, *is_compact, class, random, meter)?
            }
            GridSource::SymmetricJigsaw(symmetry) => {
                self.symmetric_jigsaw(*symmetry, class, random, meter)?
            }
        };
        let mut first_cells: Vec<u8> = (1..=self.geometry.order()).collect();
        random.shuffle(&mut first_cells);
        let arranged = &mut first_cells[..self.arranged_digits()];
        arranged.sort_unstable();
        arrange(arranged, high * radices[0] + low);
        Ok(Grid::new(grid.geometry(), relabelled(grid.digits(), &first_cells)))
    }

    /// A test of whether other digits, in the geometry of `grid`, are in the same class.
    pub fn same_class_as(&self, grid: &Grid) -> impl Fn(&[u8]) -> bool + use<'_> {
        let geometry = grid.geometry();
        let regions =
            if geometry.shape() == Shape::Jigsaw { regions_of(geometry) } else { Vec::new() };
        let class = self.class_of(grid.digits(), &regions);
        move |digits| self.class_of(digits, &regions) == class
    }

    /// The class of a grid that is not listed. Only a jigsaw has `regions`.
    fn class_of(&self, digits: &[u8], regions: &[u8]) -> u32 {
        let rising: Vec<u8> = (1..=self.geometry.order()).collect();
        let normal = relabelled(digits, &rising);
        Random::new(0).branch_bytes(&normal).branch_bytes(regions).below(self.classes)
    }

    /// A grid with irregular regions that is in `class`.
    fn jigsaw(
        &self,
        peers: &[Vec<usize>],
        is_compact: bool,
        class: u32,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Grid, GaveUp> {
        let cells = self.geometry.cells();
        let side = usize::from(self.geometry.order());
        loop {
            let mut jigsaw = Jigsaw {
                side,
                digits: self.filler.fill(random, meter, &|_| true)?,
                regions: regions_of(&self.geometry),
                peers,
                widest: if is_compact { (2 * side).div_ceil(3) } else { side },
            };
            for shuffles in 0..2 * JIGSAW_SHUFFLES {
                meter.spend(cells.len() as u64 / 8)?;
                jigsaw.shuffle(random);
                // The geometry numbers its regions in a standard way, so equal jigsaws hash alike.
                if shuffles >= JIGSAW_SHUFFLES
                    && !(is_compact && jigsaw.has_line())
                    && let Some(geometry) = self.with_regions(&jigsaw.regions)
                    && self.class_of(&jigsaw.digits, &regions_of(&geometry)) == class
                {
                    return Ok(Grid::new(&geometry, jigsaw.digits));
                }
            }
        }
    }

    /// A grid in `class` whose irregular regions have `symmetry`.
    fn symmetric_jigsaw(
        &self,
        symmetry: Symmetry,
        class: u32,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Grid, GaveUp> {
        let side = self.geometry.order();
        loop {
            meter.spend(u64::from(side).pow(2))?;
            let regions = symmetric_regions::draw(side.into(), symmetry, random);
            let Some(geometry) = regions.and_then(|it| self.with_regions(&it)) else { continue };
            meter.spend(DEAD_ENDS_PER_LAYOUT.into())?;
            let regions = regions_of(&geometry);
            let is_wanted = |digits: &[u8]| self.class_of(digits, &regions) == class;
            let filler = Filler::new(&geometry);
            if let Some(digits) = filler.try_to_fill(DEAD_ENDS_PER_LAYOUT, random, &is_wanted) {
                return Ok(Grid::new(&geometry, digits));
            }
        }
    }

    /// The geometry with these regions and the kind's rules, unless the regions are boxes.
    fn with_regions(&self, regions: &[u8]) -> Option<Geometry> {
        let geometry = Geometry::jigsaw(regions).ok().filter(|it| it.shape() == Shape::Jigsaw)?;
        let geometry = geometry.with_rules(self.geometry.rules().to_vec());
        Some(geometry.expect("the rules are known to need no boxes"))
    }
}

/// Into how many classes the normal grids are divided.
fn class_count(
    source: &GridSource,
    geometry: &Geometry,
    has_families: bool,
    regions: Regions,
) -> u32 {
    let size = geometry.order();
    match (source, size) {
        (GridSource::Listed(grids), _) => grids.len() as u32,
        // Here grids are too slow to find for most of them to be thrown away.
        _ if has_many_rules(geometry) || size > 9 => 1,
        // Here grids may be so few that some class would be empty.
        (GridSource::SymmetricJigsaw(_), ..=8) => 1,
        (_, 4 | 5) if has_families || regions != Regions::Any => 1,
        (_, ..=8) if has_families && !geometry.rules().is_empty() => 1,
        _ if has_families => 16,
        (_, 4 | 5) => 4,
        (_, 9) => 16,
        _ => 64,
    }
}

/// The region of each cell. Where there are no boxes, it is the row.
fn regions_of(geometry: &Geometry) -> Vec<u8> {
    geometry.cells().iter().map(|&cell| geometry.region(cell).unwrap_or(cell.row())).collect()
}

/// `digits`, relabelled so that the first cells read `first_cells`, which has every digit once.
fn relabelled(digits: &[u8], first_cells: &[u8]) -> Vec<u8> {
    let mut labels = [0; 26];
    for (&digit, &label) in digits.iter().zip(first_cells) {
        labels[usize::from(digit)] = label;
    }
    digits.iter().map(|&digit| labels[usize::from(digit)]).collect()
}

/// The two diagonals of an X-Sudoku are not yet many.
fn has_many_rules(geometry: &Geometry) -> bool {
    geometry.rules().len() > 2
}

/// Whether the solver goes through the grids of `geometry` so quickly that it needs no budget.
fn is_small(geometry: &Geometry) -> bool {
    geometry.order() <= 6 || (geometry.order() <= 8 && has_many_rules(geometry))
}

/// The puzzle whose solutions are the normal grids.
fn normal_start(geometry: &Geometry) -> Puzzle {
    let mut givens: Vec<u8> = (1..=geometry.order()).collect();
    givens.resize(geometry.cells().len(), 0);
    Puzzle::given_by(geometry, &givens)
}

/// All the normal grids, smallest first, if the geometry is small and has few.
fn list_normal_grids(geometry: &Geometry) -> Option<Vec<Grid>> {
    if !is_small(geometry) {
        return None;
    }
    let grids: Vec<Grid> =
        Solver::new().solutions(&normal_start(geometry)).flatten().take(LISTING_LIMIT).collect();
    (grids.len() < LISTING_LIMIT).then_some(grids)
}

/// Without rules there is always a grid. Above size 9 it would take too long to find out.
fn is_known_to_have_no_grid(geometry: &Geometry) -> bool {
    if geometry.rules().is_empty() || geometry.order() > 9 {
        return false;
    }
    let budget = if is_small(geometry) { Budget::new() } else { Budget::new().work(PROBING_WORK) };
    Solver::new().budget(budget).solve_any(&normal_start(geometry)) == Ok(None)
}
