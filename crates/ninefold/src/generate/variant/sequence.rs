//! Gives each number grids that no other number has.
//!
//! Relabelling keeps a grid valid. So a number names the order of the digits in the first house,
//! and a *class* of the grids whose first house reads 1, 2, 3, ... Where those are few, each is a
//! class. Otherwise the classes are the values of a hash, and the search goes on until it hits one.

use super::fill::Filler;
use super::regions::Jigsaw;
use crate::budget::Meter;
use crate::generate::Impossible;
use crate::random::{Random, arrange, factorial};
use crate::rules::{Kind, Variant};
use crate::{Budget, GaveUp, Geometry, Grid, Puzzle, Shape, Solver};

/// Order 6 has 39,168 grids up to relabelling.
const MOST_LISTED: usize = 40_000;
/// The most digits whose order a number names. The order of the rest is drawn at random.
const RANKED: usize = 12;
/// The work that is spent on finding that a kind has few grids, or none.
const PROBING_WORK: u64 = 1 << 20;
/// How thoroughly a jigsaw's regions are stirred.
const STIRS: usize = 400;

#[derive(Debug)]
pub(in crate::generate) struct Sequence {
    pub geometry: Geometry,
    filler: Filler,
    /// For a jigsaw, the cells that differ whatever the regions are, and that geometry.
    irregular: Option<(Filler, Geometry)>,
    listed: Vec<Grid>,
    classes: u32,
}

impl Sequence {
    pub fn new(kind: Kind) -> Result<Self, Impossible> {
        let refuse = |reason: &dyn ToString| Impossible::new(reason.to_string());
        let geometry = kind.geometry().map_err(|why| refuse(&why))?;
        let order = geometry.order();
        if kind.has(Variant::NonConsecutive) {
            return Err(refuse(&"non-consecutive puzzles are read and solved, but not generated"));
        }
        if order < 4 && (kind.has(Variant::Jigsaw) || kind.has(Variant::Killer)) {
            return Err(refuse(&"a jigsaw or a killer needs a size of 4 or more"));
        }
        let latin = || {
            Geometry::latin(order)
                .map_err(|why| refuse(&why))?
                .with_rules(geometry.rules().to_vec())
                .map_err(|why| refuse(&why))
        };
        let irregular = kind
            .has(Variant::Jigsaw)
            .then(latin)
            .transpose()?
            .map(|latin| (Filler::new(&latin), latin));
        let listed = list(&geometry)?.filter(|_| irregular.is_none()).unwrap_or_default();
        let classes = match order {
            _ if !listed.is_empty() => listed.len() as u32,
            // More rules leave fewer grids, and further apart.
            _ if geometry.rules().len() > 2 || order > 9 => 1,
            4 | 5 => 4,
            9 => 16,
            _ => 64,
        };
        Ok(Self { filler: Filler::new(&geometry), geometry, irregular, listed, classes })
    }

    fn radices(&self) -> [u32; 3] {
        let ranked = RANKED.min(self.geometry.order().into());
        [factorial(ranked / 2), factorial(ranked) / factorial(ranked / 2), self.classes]
    }

    pub fn length(&self) -> u64 {
        self.radices().into_iter().map(u64::from).product()
    }

    /// Whether the sequence has every grid that there is.
    pub fn is_complete(&self) -> bool {
        !self.listed.is_empty()
    }

    /// One of the grids of `number` under `key`. Which one is up to `random`.
    pub fn grid(
        &self,
        key: Random,
        number: u64,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Grid, GaveUp> {
        let [low, high, class] = key.shuffled(number, self.radices());
        let is_in_class = |digits: &[u8], regions: &[u8]| {
            let plain = self.relabelled(digits, &Vec::from_iter(1..=self.geometry.order()));
            Random::new(0).branch_bytes(&plain).branch_bytes(regions).below(self.classes) == class
        };
        let (geometry, digits) = match (&self.irregular, self.listed.get(class as usize)) {
            (Some(irregular), _) => self.jigsaw(irregular, random, meter, is_in_class)?,
            (None, Some(grid)) => (self.geometry.clone(), grid.digits().to_vec()),
            (None, None) => (
                self.geometry.clone(),
                self.filler.fill(random, meter, &|it| is_in_class(it, &[]))?,
            ),
        };
        let mut labels = Vec::from_iter(1..=geometry.order());
        random.shuffle(&mut labels);
        let ranked = &mut labels[..RANKED.min(geometry.order().into())];
        ranked.sort_unstable();
        arrange(ranked, high * self.radices()[0] + low);
        Ok(Grid::new(&geometry, self.relabelled(&digits, &labels)))
    }

    /// The grid whose first house reads `labels`.
    fn relabelled(&self, digits: &[u8], labels: &[u8]) -> Vec<u8> {
        let mut table = [0; 26];
        digits.iter().zip(labels).for_each(|(&digit, &label)| table[usize::from(digit)] = label);
        digits.iter().map(|&digit| table[usize::from(digit)]).collect()
    }

    fn jigsaw(
        &self,
        (fixed, latin): &(Filler, Geometry),
        random: &mut Random,
        meter: &mut Meter<'_>,
        is_wanted: impl Fn(&[u8], &[u8]) -> bool,
    ) -> Result<(Geometry, Vec<u8>), GaveUp> {
        let (cells, side) = (self.geometry.cells(), usize::from(self.geometry.order()));
        loop {
            let regions = cells
                .iter()
                .map(|&cell| self.geometry.region(cell).unwrap_or(cell.row()))
                .collect();
            let digits = self.filler.fill(random, meter, &|_| true)?;
            let mut jigsaw = Jigsaw { side, digits, regions, peers: &fixed.peers };
            for round in 0..2 * STIRS {
                meter.spend(cells.len() as u64 / 8)?;
                jigsaw.stir(1, random);
                let Some(geometry) =
                    (round >= STIRS).then(|| Geometry::jigsaw(&jigsaw.regions).ok()).flatten()
                else {
                    continue;
                };
                let regions: Vec<u8> =
                    cells.iter().filter_map(|&cell| geometry.region(cell)).collect();
                if geometry.shape() == Shape::Jigsaw && is_wanted(&jigsaw.digits, &regions) {
                    let ruled = geometry
                        .with_rules(latin.rules().to_vec())
                        .expect("the rules need no boxes");
                    return Ok((ruled, jigsaw.digits));
                }
            }
        }
    }
}

/// The grids whose first house reads 1, 2, 3, ..., smallest first, if a small grid has few.
fn list(geometry: &Geometry) -> Result<Option<Vec<Grid>>, Impossible> {
    let mut givens = Vec::from_iter(1..=geometry.order());
    givens.resize(geometry.cells().len(), 0);
    let start = Puzzle::given_by(geometry, &givens);
    let is_small = geometry.order() <= 6 || geometry.order() <= 8 && geometry.rules().len() > 2;
    let listed = is_small
        .then(|| Solver::new().solutions(&start).flatten().take(MOST_LISTED).collect::<Vec<_>>());
    let is_barren = match &listed {
        Some(listed) => listed.is_empty(),
        None if geometry.rules().is_empty() || geometry.order() > 9 => false,
        None => {
            Solver::new().budget(Budget::new().work(PROBING_WORK)).solve_any(&start) == Ok(None)
        }
    };
    if is_barren {
        return Err(Impossible::new("no grid of that size meets those rules"));
    }
    Ok(listed.filter(|listed| listed.len() < MOST_LISTED))
}
