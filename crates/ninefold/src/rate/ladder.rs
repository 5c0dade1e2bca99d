//! Sudoku Explainer 1.2.1's ladder: the next step always comes from the first rung that has one.
//! The rungs for the rules of variants are our own, and only they can differ between editions.

use super::Score;
use crate::Edition::{self, First, Second};
use crate::budget::{GaveUp, Poll};
use crate::logic::board::Board;
use crate::logic::brute_force::brute_force;
use crate::logic::chains::{ChainFinder, Family, Goal};
use crate::logic::finding::{CONTINUE, Extent, Finder, Finding, STOP, SlowFinder};
use crate::logic::first_edition::{cages, rules};
use crate::logic::variant::{chain, forcing, house_sums, leftovers, one_clue, pointing, shares};
use crate::logic::{Step, Technique, aligned, bug, fish, locked, loops, singles, subsets, wings};

/// The deepest nesting tried. Sudoku Explainer stops at level 5.
const DEEPEST_LEVEL: u8 = 12;

/// The rating of the hardest single. From here on, a climb need not tell singles apart.
pub(super) const ANY_SINGLE: Score = Score::from_tenths(23);

/// The rating of a digit that is copied from the solution.
pub(super) const BRUTE_FORCE: Score = Score::from_tenths(120);

/// Leaving out the rungs that start above this leaves out nested chains and brute force.
pub(crate) const BELOW_NESTING: Score = Score::from_tenths(Family::Dynamic(1).base_tenths());

/// The most rungs that come before the dynamic chains, for any puzzle in any edition.
pub(super) const FIXED_RUNGS: usize = 48;

/// How a rung chooses its step.
#[derive(Clone, Copy)]
pub(super) enum Search<const W: usize> {
    /// The first that the finder reports.
    First(Finder<W>),
    /// The same for a slow finder. A climb takes all that it reports.
    Slow(SlowFinder<W>),
    /// The lowest rated unique loop, then the lowest type.
    EasiestLoop,
    EasiestChain(Family),
}

/// One row of the rating ladder.
#[derive(Clone, Copy)]
pub(super) struct Rung<const W: usize> {
    /// The rating of its easiest steps, in tenths. No later rung's is lower.
    pub floor: u8,
    pub search: Search<W>,
    /// Whether the order of its steps cannot change a rating, so that all can be taken at once.
    pub can_sweep: bool,
    /// Once a puzzle is rated this high, in tenths, other rungs do this one's work at no extra cost.
    pub redundant_from: u8,
    /// For a rung that only variants use, the first and the last edition that have it.
    variant_editions: Option<(Edition, Edition)>,
}

/// The rungs of one kind of puzzle in one edition, up to the dynamic chains.
struct Table<const W: usize> {
    rungs: [Rung<W>; FIXED_RUNGS],
    len: usize,
}

impl<const W: usize> Rung<W> {
    /// The rungs of all puzzles and editions. Only rungs for variants may be added, since classic
    /// ratings are the same in every edition.
    const BELOW_DYNAMIC: &[Self] = &[
        Self::swept(10, singles::full_houses).redundant_from(15),
        Self::swept(11, cages::cage_remainders).for_variants_in(First),
        Self::swept(11, one_clue::cage_remainders).for_variants_since(Second),
        Self::swept(12, singles::hidden_in_boxes).redundant_from(ANY_SINGLE.tenths()),
        Self::swept(14, cages::cage_combinations).for_variants_in(First),
        Self::swept(14, rules::direct).for_variants_in(First),
        Self::swept(14, one_clue::singles).for_variants_since(Second),
        Self::swept(14, one_clue::cage_combinations).for_variants_since(Second),
        Self::swept(14, one_clue::direct).for_variants_since(Second),
        Self::swept(15, singles::hidden_in_lines).redundant_from(ANY_SINGLE.tenths()),
        Self::swept(17, locked::direct_pointing).redundant_from(26),
        Self::swept(18, one_clue::combinations).for_variants_since(Second),
        Self::swept(19, locked::direct_claiming).redundant_from(28),
        Self::swept(20, subsets::direct_hidden::<W, 2>).redundant_from(34),
        Self::swept(21, cages::lone_leftovers).for_variants_in(First),
        Self::swept(21, house_sums::lone).for_variants_since(Second),
        Self::swept(22, one_clue::easy_pointing).for_variants_since(Second),
        Self::swept(23, singles::naked_singles).redundant_from(ANY_SINGLE.tenths()),
        Self::swept(25, subsets::direct_hidden::<W, 3>).redundant_from(40),
        Self::swept(26, locked::pointing),
        Self::swept(27, cages::cage_pointing).for_variants_in(First),
        Self::swept(27, one_clue::cage_pointing).for_variants_since(Second),
        Self::swept(27, one_clue::clue_pointing).for_variants_since(Second),
        Self::swept(28, locked::claiming),
        Self::swept(29, pointing::through_rules).for_variants_since(Second),
        Self::swept(30, subsets::naked::<W, 2>),
        Self::swept(31, cages::leftovers).for_variants_in(First),
        Self::swept(31, house_sums::few).for_variants_since(Second),
        Self::swept(31, leftovers::leftovers).for_variants_since(Second),
        Self::swept(32, fish::basic::<W, 2>),
        Self::swept(33, one_clue::required_digits).for_variants_since(Second),
        Self::swept(34, subsets::hidden::<W, 2>),
        Self::swept(35, shares::blocked).for_variants_since(Second),
        Self::swept(36, subsets::naked::<W, 3>),
        Self::swept(37, one_clue::cases).for_variants_since(Second),
        Self::swept(38, fish::basic::<W, 3>),
        Self::swept(39, shares::parity).for_variants_since(Second),
        Self::swept(40, subsets::hidden::<W, 3>),
        Self::swept(42, wings::xy_wings),
        Self::swept(44, wings::xyz_wings),
        Self::new(45, Search::EasiestLoop),
        Self::swept(46, shares::subsets).for_variants_since(Second),
        Self::swept(48, house_sums::others).for_variants_since(Second),
        Self::first(50, subsets::naked::<W, 4>),
        Self::first(52, fish::basic::<W, 4>),
        Self::first(54, subsets::hidden::<W, 4>),
        Self::first(56, bug::graves),
        Self::new(60, Search::Slow(chain::short)).for_variants_since(Second),
        Self::first(62, aligned::pairs),
        Self::chains(Family::Linear),
        Self::new(74, Search::Slow(chain::long)).for_variants_since(Second),
        Self::first(75, aligned::triples),
        Self::chains(Family::Nishio),
        Self::chains(Family::Multiple),
    ];

    /// The table of puzzles with boxes and no further rule, and that of variants in each edition.
    const PLAIN: &Table<W> = &Self::select(None);
    const VARIANTS: &[Table<W>; Edition::ALL.len()] =
        &[Self::select(Some(First)), Self::select(Some(Second))];

    /// The top of the ladder for puzzles that do not suit nested chains, in the first edition and for
    /// plain grids; and for variants since.
    const WITHOUT_NESTING: &[Self] = &[
        Self::chains(Family::Dynamic(0)),
        Self::first(90, rules::trials),
        Self::first(BRUTE_FORCE.tenths(), brute_force),
    ];
    const THROUGH_RULES: &[Self] = &[
        Self::new(85, Search::Slow(forcing::unranked)),
        Self::new(100, Search::Slow(forcing::nested)),
        Self::first(BRUTE_FORCE.tenths(), brute_force),
    ];

    /// The rungs of variants in `edition`, or else those of plain grids.
    const fn select(edition: Option<Edition>) -> Table<W> {
        let mut table = Table { rungs: [Self::BELOW_DYNAMIC[0]; FIXED_RUNGS], len: 0 };
        let mut row = 0;
        while row < Self::BELOW_DYNAMIC.len() {
            let rung = Self::BELOW_DYNAMIC[row];
            let is_wanted = match (rung.variant_editions, edition) {
                (None, _) => true,
                (Some(_), None) => false,
                (Some((first, last)), Some(edition)) => {
                    first as usize <= edition as usize && edition as usize <= last as usize
                }
            };
            if is_wanted {
                table.rungs[table.len] = rung;
                table.len += 1;
            }
            row += 1;
        }
        table
    }

    const fn new(floor: u8, search: Search<W>) -> Self {
        Self { floor, search, can_sweep: false, redundant_from: u8::MAX, variant_editions: None }
    }

    const fn first(floor: u8, finder: Finder<W>) -> Self {
        Self::new(floor, Search::First(finder))
    }

    const fn swept(floor: u8, finder: Finder<W>) -> Self {
        Self { can_sweep: true, ..Self::first(floor, finder) }
    }

    const fn chains(family: Family) -> Self {
        Self::new(family.base_tenths(), Search::EasiestChain(family))
    }

    const fn redundant_from(self, tenths: u8) -> Self {
        Self { redundant_from: tenths, ..self }
    }

    const fn for_variants_in(self, edition: Edition) -> Self {
        Self { variant_editions: Some((edition, edition)), ..self }
    }

    const fn for_variants_since(self, edition: Edition) -> Self {
        Self { variant_editions: Some((edition, Edition::LATEST)), ..self }
    }
}

/// The ladder of one kind of puzzle in one edition.
#[derive(Clone, Copy)]
pub(super) struct Rungs<const W: usize> {
    /// The rungs below the dynamic chains.
    pub fixed: &'static [Rung<W>],
    /// The rest, unless those are dynamic and nested chains.
    top: Option<&'static [Rung<W>]>,
}

impl<const W: usize> Rungs<W> {
    pub fn of(board: &Board<'_, W>) -> Self {
        let (layout, edition) = (board.layout(), board.edition());
        let table = if layout.is_plain() { Rung::PLAIN } else { &Rung::VARIANTS[edition as usize] };
        let has_first_trials = layout.is_plain() || edition == First;
        let top = if has_first_trials { Rung::WITHOUT_NESTING } else { Rung::THROUGH_RULES };
        Self { fixed: &table.rungs[..table.len], top: (!layout.suits_nesting()).then_some(top) }
    }

    /// The rung at `index`, from 0 at the bottom.
    pub fn at(&self, index: usize) -> Option<Rung<W>> {
        let Some(level) = index.checked_sub(self.fixed.len()) else {
            return Some(self.fixed[index]);
        };
        match self.top {
            Some(top) => top.get(level).copied(),
            None if level > usize::from(DEEPEST_LEVEL) => None,
            None => Some(Rung::chains(Family::Dynamic(level as u8))),
        }
    }
}

/// Finds steps on successive boards, which must all have the same layout.
#[derive(Default)]
pub(crate) struct SeLadder<const W: usize> {
    /// Made when first needed, which for most puzzles is never.
    chain_finder: Option<Box<ChainFinder<W>>>,
}

impl<const W: usize> SeLadder<W> {
    pub(super) fn chain_finder(&mut self) -> &mut ChainFinder<W> {
        self.chain_finder.get_or_insert_default()
    }

    /// The next step with its rating; none if the board is full, or no rung has one.
    /// Rungs that start above `last` are left out.
    pub fn next_step(
        &mut self,
        board: &Board<'_, W>,
        last: Score,
        poll: &mut Poll<'_>,
    ) -> Result<Option<(Step, Score)>, GaveUp> {
        if board.is_solved() {
            return Ok(None);
        }
        let rungs = Rungs::of(board);
        for rung in (0..).map_while(|index| rungs.at(index)) {
            if rung.floor > last.tenths() {
                break;
            }
            let chosen = self.choose(board, rung, Score::MAX, poll, |found| found.step(board))?;
            if chosen.is_some() {
                return Ok(chosen);
            }
        }
        Ok(None)
    }

    /// Finds the step that `rung` chooses, and returns what `extract` takes from it, with the step's
    /// rating. Chains above `ceiling` are not sought.
    pub(super) fn choose<T>(
        &mut self,
        board: &Board<'_, W>,
        rung: Rung<W>,
        ceiling: Score,
        poll: &mut Poll<'_>,
        extract: impl Fn(&Finding<'_, W>) -> T,
    ) -> Result<Option<(T, Score)>, GaveUp> {
        let mut chosen = None;
        let mut take = |finding: &Finding<'_, W>| {
            chosen = Some((extract(finding), score(rung.floor, finding)));
            STOP
        };
        match rung.search {
            Search::First(finder) => {
                let _ = finder(board, &mut take);
            }
            Search::Slow(finder) => finder(board, poll, &mut take)?,
            Search::EasiestLoop => {
                let mut easiest = (f64::MAX, 0);
                let _ = loops::unique_loops(board, &mut |finding| {
                    if loop_rank(finding) < easiest {
                        easiest = loop_rank(finding);
                        let _ = take(finding);
                    }
                    CONTINUE
                });
            }
            Search::EasiestChain(family) => {
                let goal = Goal::Easiest(ceiling.tenths());
                self.chain_finder().find(board, family, goal, poll, &mut take)?;
            }
        }
        Ok(chosen)
    }
}

/// The rating of a step from the rung that starts at `floor`.
fn score<const W: usize>(floor: u8, finding: &Finding<'_, W>) -> Score {
    Score::from_tenths(match finding.extent {
        Extent::Fixed => floor,
        Extent::Chain { tenths } => tenths,
        Extent::Deadly { cells, subset } => {
            let later_bug =
                matches!(finding.technique, Technique::Bug2 | Technique::Bug3 | Technique::Bug4);
            floor
                + u8::from(later_bug)
                + loop_tenths(cells).iter().sum::<u8>()
                + subset_tenths(subset)
        }
    })
}

/// What a loop's length adds to its rating, in tenths. Sudoku Explainer adds it in these two parts,
/// which matters to `loop_rank`.
fn loop_tenths(cells: usize) -> [u8; 2] {
    match cells {
        ..6 => [0, 0],
        6..8 => [0, 1],
        8..10 => [0, 2],
        _ => [3, 2],
    }
}

fn subset_tenths(subset: usize) -> u8 {
    subset.saturating_sub(1) as u8
}

/// A unique loop's rating and type; the lowest is taken. Sudoku Explainer compares ratings as
/// floating-point sums, where 4.5 + 0.1 + 0.1 is just below 4.5 + 0.2.
fn loop_rank<const W: usize>(finding: &Finding<'_, W>) -> (f64, u8) {
    let Extent::Deadly { cells, subset } = finding.extent else { return (0.0, 0) };
    let length = loop_tenths(cells).iter().fold(4.5, |sum, &tenths| sum + f64::from(tenths) / 10.0);
    let kind = match finding.technique {
        Technique::UniqueRectangle1 | Technique::UniqueLoop1 => 1,
        Technique::UniqueRectangle3 | Technique::UniqueLoop3 => 3,
        Technique::UniqueRectangle4 | Technique::UniqueLoop4 => 4,
        _ => 2,
    };
    (length + f64::from(subset_tenths(subset)) * 0.1, kind)
}
