//! Many questions about one puzzle, each about its solutions within some candidates.

use ninefold_engine::{Digits, Listing, Search, SearchOrder, Solution};
use ninefold_kernel::{Kernel, Start};

use super::Solver;
use super::backend::charge;
use super::general::metered;
use crate::budget::Meter;
use crate::{DigitSet, GaveUp, Geometry, Puzzle};

pub(super) enum Queries {
    /// The kernel starts so quickly that it keeps nothing.
    Classic(Kernel),
    General(Box<Search>),
}

impl Solver {
    /// Prepares for queries whose candidates all lie within `root`.
    pub(super) fn queries(&self, geometry: &Geometry, root: &[Digits]) -> Queries {
        match geometry.is_classic() {
            true => Queries::Classic(self.backend.0),
            false => Queries::General(self.general(geometry, root).into()),
        }
    }
}

impl Queries {
    /// Up to `limit` solutions within `candidates`, whichever are met first. The limit should be small.
    pub fn find(
        &mut self,
        candidates: &[Digits],
        limit: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Solution>, GaveUp> {
        // A query may be too short to report its work itself.
        meter.spend(1)?;
        match self {
            Self::Classic(kernel) => {
                list_classic(*kernel, candidates, limit, ninefold_kernel::SearchOrder::Any, meter)
            }
            Self::General(search) => metered(meter, |meter| search.find(candidates, limit, meter)),
        }
    }

    pub fn has_solution(
        &mut self,
        candidates: &[Digits],
        meter: &mut Meter<'_>,
    ) -> Result<bool, GaveUp> {
        Ok(!self.find(candidates, 1, meter)?.is_empty())
    }

    pub fn smallest(
        &mut self,
        candidates: &[Digits],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Solution>, GaveUp> {
        match self {
            Self::Classic(kernel) => {
                let order = ninefold_kernel::SearchOrder::Smallest;
                Ok(list_classic(*kernel, candidates, 1, order, meter)?.pop())
            }
            Self::General(search) => metered(meter, |meter| {
                let mut listing = Listing::new(search, candidates, SearchOrder::Smallest);
                Ok(listing.advance(search, meter)?.map(<[Digits]>::to_vec))
            }),
        }
    }

    /// The candidates of the puzzle that this was made for, without those that plainly cannot be.
    pub fn narrowed(&self, puzzle: &Puzzle) -> Vec<Digits> {
        match self {
            Self::Classic(_) => {
                puzzle.marks_after_elimination().into_iter().map(DigitSet::bits).collect()
            }
            Self::General(search) => {
                search.root().map_or_else(|| vec![0; puzzle.givens().len()], <[Digits]>::to_vec)
            }
        }
    }

    /// Asks later queries to try these digits of each cell first, if the search takes such advice.
    pub fn prefer(&mut self, digits: &[Digits]) {
        if let Self::General(search) = self {
            search.prefer(digits);
        }
    }
}

fn list_classic(
    kernel: Kernel,
    candidates: &[Digits],
    limit: usize,
    order: ninefold_kernel::SearchOrder,
    meter: &mut Meter<'_>,
) -> Result<Vec<Solution>, GaveUp> {
    let marks = std::array::from_fn(|cell| candidates[cell] as u16);
    let mut solutions = kernel.solutions(Start::Marks(&marks), order);
    let mut found = Vec::new();
    while found.len() < limit
        && let Some(digits) = solutions.advance(&mut charge(meter)).map_err(|_| GaveUp)?
    {
        found.push(digits.iter().map(|digit| 1 << (digit - 1)).collect());
    }
    Ok(found)
}

/// `candidates`, with only these `digits` in `cell`.
pub(super) fn with(candidates: &[Digits], cell: usize, digits: Digits) -> Vec<Digits> {
    let mut changed = candidates.to_vec();
    changed[cell] = digits;
    changed
}

/// Each digit of the set, as a set of its own.
pub(super) fn each_digit(digits: Digits) -> impl Iterator<Item = Digits> {
    (0..Digits::BITS - digits.leading_zeros())
        .map(|bit| 1 << bit)
        .filter(move |it| digits & it != 0)
}
