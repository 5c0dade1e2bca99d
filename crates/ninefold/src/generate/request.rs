//! What the generator is asked for: its options, with every default filled in.

use std::ops::RangeInclusive;

use super::clue_counts::{ClueCounts, LARGEST_MINIMAL_SIZE, OtherClues};
use super::families::{self, ClueFamily};
use super::impossible::Impossible;
use super::options::Options;
use super::symmetry::Symmetry;
use super::tuning::Tuning;
use super::variant::Regions;
use crate::logic::Technique;
use crate::random::Random;
use crate::rate::{Level, Score};
use crate::rules::Variant;
use crate::sort::StableSort;
use crate::{Cell, Criteria, Edition, Geometry, Shape};

/// The ratings of a request that asks for no level and no rating.
pub(super) const ANY_SCORE: RangeInclusive<Score> = Score::ZERO..=Score::MAX;

/// Kinds with families of clues are made by this edition if an earlier one is named, or none.
const FIRST_WITH_FAMILIES: Edition = Edition::Second;

#[derive(Clone, Debug)]
pub(super) struct Request {
    pub options: Options,
    pub edition: Edition,
    pub tuning: Tuning,
    /// What all puzzles of the kind share: no jigsaw regions, and no clues of the `families`.
    pub geometry: Geometry,
    /// Whether the puzzles are 9x9 with 3x3 boxes and no further rule.
    pub is_classic: bool,
    /// The families whose clues are drawn for each puzzle.
    pub families: Vec<&'static dyn ClueFamily>,
    /// Whether cages cover the grid. With other families, cages are one of those instead.
    pub is_killer: bool,
    pub clues: ClueCounts,
    /// Whether no single given may be spare, even under a symmetry or in a pattern.
    pub minimal: bool,
    /// Whether a puzzle that is nearly right may gain givens to make it right. That finds narrow
    /// ratings and techniques many times sooner. Whole levels are common enough without it.
    pub allows_spare_clues: bool,
    pub scores: RangeInclusive<Score>,
    pub technique: Option<Technique>,
    /// The positions of the pattern's cells in the geometry, sorted.
    pub pattern: Option<Vec<usize>>,
}

impl Request {
    /// Fails if the options do not describe a request at all. Whether any puzzle can meet one is
    /// for `feasibility` to say.
    pub fn new(options: &Options) -> Result<Self, Impossible> {
        let kind = options.kind;
        let geometry = kind.geometry().map_err(Impossible::new)?;
        let is_classic = geometry.is_classic() && kind.has_fixed_geometry();
        let families = families::of(kind);
        let is_killer = kind.has(Variant::Killer) && families.is_empty();
        let mut edition = options.edition()?;
        if !families.is_empty() {
            edition = edition.max(FIRST_WITH_FAMILIES);
        }
        let tuning = Tuning::of(edition);
        let criteria =
            with_default_level(&options.criteria, geometry.order(), !families.is_empty());
        let Some(scores) = criteria.scores() else {
            return Err(Impossible::new("no rating in that range has that level"));
        };
        let pattern = match &options.pattern {
            Some(cells) => Some(positions(cells, &geometry)?),
            None => None,
        };
        let clues = if is_classic {
            ClueCounts::for_classic(&criteria, &scores, pattern.is_some())
        } else {
            let others = match families[..] {
                [] if is_killer => OtherClues::Cages,
                [] => OtherClues::None,
                _ => OtherClues::Families,
            };
            ClueCounts::for_variant(
                &criteria,
                &scores,
                &geometry,
                others,
                tuning.keeps_easy_friendly,
            )
        };
        let is_narrow =
            criteria.technique.is_some() || criteria.rating.is_some() || criteria.minutes.is_some();
        Ok(Self {
            options: options.clone(),
            edition,
            tuning,
            geometry,
            is_classic,
            families,
            is_killer,
            clues,
            minimal: criteria.minimal,
            allows_spare_clues: is_narrow && !criteria.minimal,
            scores,
            technique: criteria.technique,
            pattern,
        })
    }

    /// The symmetry of a killer's cages.
    pub fn shape_symmetry(&self) -> Symmetry {
        if self.tuning.shapes_layouts { self.options.symmetry } else { Symmetry::None }
    }

    /// What a jigsaw's regions must be like.
    pub fn regions(&self) -> Regions {
        match self.options.symmetry {
            _ if !self.tuning.shapes_layouts => Regions::Any,
            Symmetry::None => Regions::Compact,
            symmetry => Regions::Symmetric(symmetry),
        }
    }

    /// The random stream of `seed` for this request. Other requests get unrelated grids, so that
    /// the easy and the hard part of a book do not share their answers.
    pub fn random(&self, seed: u64) -> Random {
        let mut random = self.first_release_random(seed);
        for (name, value) in self.options.seed_labels(self.edition) {
            random = random.branch_bytes(name.as_bytes()).branch_bytes(value.as_bytes());
        }
        random
    }

    /// Mixes in what the first release could be asked for, whether it is set or not. **Adding
    /// anything here changes every seed.** New options and criteria go in [`Options::seed_labels`].
    fn first_release_random(&self, seed: u64) -> Random {
        let mut random = Random::new(seed);
        for number in [
            *self.clues.allowed.start() as u64,
            *self.clues.allowed.end() as u64,
            self.clues.is_open_ended.into(),
            self.minimal.into(),
            self.allows_spare_clues.into(),
            self.scores.start().tenths().into(),
            self.scores.end().tenths().into(),
            self.options.blanks_per_box as u64,
        ] {
            random = random.branch(number);
        }
        let pattern: Vec<u8> = self.pattern.iter().flatten().map(|&cell| cell as u8).collect();
        random = random
            .branch_bytes(self.technique.map_or("", Technique::name).as_bytes())
            .branch_bytes(self.options.symmetry.name().as_bytes())
            .branch_bytes(&pattern);
        if !self.is_classic {
            let box_height = match self.geometry.shape() {
                Shape::Boxes { height, .. } => height,
                _ => 0,
            };
            random = random.branch_bytes(&[self.geometry.order(), box_height]);
            for variant in self.options.kind.variants() {
                random = random.branch_bytes(variant.name().as_bytes());
            }
        }
        random
    }
}

/// Large puzzles, and those with families of clues, would be far too hard if they were minimal. So
/// they get a level, if the criteria ask for nothing else.
fn with_default_level(criteria: &Criteria, size: u8, has_families: bool) -> Criteria {
    // Every generated puzzle is unique anyway, and an edition is no condition.
    let asks_nothing =
        Criteria { unique: false, edition: None, ..criteria.clone() } == Criteria::new();
    if !asks_nothing || (size <= LARGEST_MINIMAL_SIZE && !has_families) {
        return criteria.clone();
    }
    criteria.clone().level(if size < 6 { Level::Easy } else { Level::Medium })
}

fn positions(cells: &[Cell], geometry: &Geometry) -> Result<Vec<usize>, Impossible> {
    let mut positions = Vec::with_capacity(cells.len());
    for &cell in cells {
        let Some(position) = geometry.position(cell) else {
            return Err(Impossible::new(format!("the pattern's cell {cell} is outside the grid")));
        };
        positions.push(position);
    }
    positions.stable_sort();
    positions.dedup();
    Ok(positions)
}
