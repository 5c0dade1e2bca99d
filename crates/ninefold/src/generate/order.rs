//! What the generator was asked for, with the defaults filled in.

use std::ops::RangeInclusive;

use super::{Generator, Impossible, Symmetry};
use crate::logic::Technique;
use crate::random::Random;
use crate::rate::{Level, Score};
use crate::{Cell, Criteria, Geometry};

pub(super) const ANY_SCORE: RangeInclusive<Score> = Score::ZERO..=Score::MAX;

#[derive(Clone, Debug)]
pub(super) struct Order {
    pub clues: RangeInclusive<usize>,
    /// Whether digging goes on while it can, and not just to a count drawn from `clues`.
    pub digs_deep: bool,
    /// Whether no single clue may be spare, even under a symmetry or in a pattern.
    pub minimal: bool,
    /// Whether a puzzle that is nearly right may gain clues to make it so. That makes narrow orders
    /// many times quicker, and whole levels have no need of it.
    pub allows_spare_clues: bool,
    pub scores: RangeInclusive<Score>,
    pub technique: Option<Technique>,
    pub symmetry: Symmetry,
    /// The cells that are clues, rising.
    pub pattern: Option<Vec<u16>>,
    pub blanks_per_box: usize,
}

impl Order {
    pub fn of(
        generator: &Generator,
        criteria: &Criteria,
        geometry: &Geometry,
    ) -> Result<Self, Impossible> {
        let Generator { symmetry, blanks_per_box, .. } = generator;
        let cells = geometry.cells().len();
        let scores = criteria.scores();
        let scores =
            scores.ok_or_else(|| Impossible::new("no rating in that range has that level"))?;
        let pattern =
            generator.pattern.as_deref().map(|cells| positions(cells, geometry)).transpose()?;
        let is_free =
            criteria.clues == Criteria::new().clues && pattern.is_none() && !criteria.minimal;
        let friendly =
            friendly_clues(criteria, &scores).filter(|_| is_free && generator.is_classic());
        let clues = friendly.unwrap_or(criteria.clues.clone());
        Ok(Self {
            digs_deep: *clues.end() > cells,
            clues: *clues.start()..=cells.min(*clues.end()),
            minimal: criteria.minimal,
            allows_spare_clues: !criteria.minimal
                && (criteria.technique.is_some() || criteria.rating.is_some()),
            scores,
            technique: criteria.technique,
            symmetry: *symmetry,
            pattern,
            blanks_per_box: *blanks_per_box,
        })
    }

    /// The stream of `seed` for this order. Other orders get unrelated grids, so that the easy and
    /// the hard part of a book do not share their answers.
    pub fn random(&self, seed: u64) -> Random {
        let numbers = [
            *self.clues.start() as u64,
            *self.clues.end() as u64,
            self.digs_deep.into(),
            self.minimal.into(),
            self.allows_spare_clues.into(),
            self.scores.start().tenths().into(),
            self.scores.end().tenths().into(),
            self.blanks_per_box as u64,
        ];
        let pattern: Vec<u8> = self.pattern.iter().flatten().map(|&cell| cell as u8).collect();
        let texts = [
            self.technique.map_or("", Technique::name).as_bytes(),
            self.symmetry.name().as_bytes(),
            &pattern,
        ];
        let random = numbers.into_iter().fold(Random::new(seed), Random::branch);
        texts.into_iter().fold(random, Random::branch_bytes)
    }
}

/// The clue counts that players expect of easy puzzles.
fn friendly_clues(
    criteria: &Criteria,
    scores: &RangeInclusive<Score>,
) -> Option<RangeInclusive<usize>> {
    if scores.end().tenths() < 10 {
        return Some(81..=81);
    }
    if scores.end().tenths() < 12 || criteria.technique == Some(Technique::FullHouse) {
        return Some(64..=69);
    }
    match criteria.levels.map(|_| Level::of(*scores.end()))? {
        Level::Beginner => Some(38..=45),
        Level::Easy => Some(32..=37),
        Level::Medium => Some(27..=32),
        _ => None,
    }
}

fn positions(cells: &[Cell], geometry: &Geometry) -> Result<Vec<u16>, Impossible> {
    let position = |&cell| match geometry.position(cell) {
        Some(at) => Ok(at as u16),
        None => Err(Impossible::new(format!("the pattern's cell {cell} is outside the grid"))),
    };
    let mut positions = cells.iter().map(position).collect::<Result<Vec<u16>, _>>()?;
    positions.sort_unstable();
    positions.dedup();
    Ok(positions)
}
