//! Whole calls, from text and the JSON of options to the JSON of a reply. npm and C make these.

mod collections;
#[cfg(feature = "pdf")]
mod print;

use ninefold::rules::Kind;
use ninefold::{Budget, Solver};

pub use self::collections::{canon, dedupe, grids, shuffle};
#[cfg(feature = "pdf")]
pub use self::print::print;
use crate::Failure;
use crate::candidates::Candidates;
use crate::check::CheckOptions;
use crate::explain::{ExplainOptions, HintOptions};
use crate::generate::{AmountOptions, GenerateOptions};
use crate::kind::KindOptions;
use crate::minimize::{MinimizeOptions, Minimized};
use crate::options::{Options, set_from_object};
use crate::rate::{RateOptions, Rating};
use crate::read::{ReadOptions, game, puzzle};
use crate::records::RecordsOptions;
use crate::reply::json;
use crate::solve::{Count, CountOptions, Outcome};

/// JSON, or a refusal.
pub type Reply = Result<String, Failure>;

/// How a front end limits a call. It may have options of its own for that.
pub trait Limits: Options {
    /// When to give up.
    fn budget(&self) -> Budget;

    /// The most threads to use, or 0 for one a core.
    fn threads(&self) -> usize {
        0
    }

    /// A solver within these limits.
    fn solver(&self) -> Solver {
        Solver::new().budget(self.budget()).threads(self.threads())
    }
}

/// An operation's own options, the kind of puzzle, and the limits.
fn request<O: Options, L: Limits>(options: &str, limits: L) -> Result<(O, Kind, L), Failure> {
    let defaults = (O::default(), (KindOptions::default(), limits));
    let (own, (kind, limits)) = set_from_object(defaults, options)?;
    Ok((own, kind.kind(), limits))
}

/// Every record of a file.
pub fn read(input: &[u8], options: &str) -> Reply {
    let defaults = <(RecordsOptions, (ReadOptions, KindOptions))>::default();
    let (records, (own, kind)) = set_from_object(defaults, options)?;
    Ok(json(&records.answer(input, &own, kind.kind())?))
}

/// A puzzle's smallest solution, and whether it has others.
pub fn solve(text: &str, options: &str, limits: impl Limits) -> Reply {
    let ((), kind, limits) = request(options, limits)?;
    Ok(json(&Outcome::from(limits.solver().solve(&puzzle(text, kind)?))))
}

/// How many solutions a puzzle has.
pub fn count(text: &str, options: &str, limits: impl Limits) -> Reply {
    let (own, kind, limits) = request::<CountOptions, _>(options, limits)?;
    Ok(json(&Count::from(limits.solver().count(&puzzle(text, kind)?, own.limit()))))
}

/// Whether a puzzle is proper, and what would mend it.
pub fn check(text: &str, options: &str, limits: impl Limits) -> Reply {
    let (own, kind, limits) = request::<CheckOptions, _>(options, limits)?;
    Ok(json(&own.answer(&limits.solver(), &puzzle(text, kind)?)))
}

/// The digits that each cell takes in some solution.
pub fn candidates(text: &str, options: &str, limits: impl Limits) -> Reply {
    let ((), kind, limits) = request(options, limits)?;
    Ok(json(&Candidates::from(&limits.solver().candidates(&puzzle(text, kind)?))))
}

/// A puzzle without its spare clues.
pub fn minimize(text: &str, options: &str, limits: impl Limits) -> Reply {
    let (own, kind, limits) = request::<MinimizeOptions, _>(options, limits)?;
    Ok(json(&Minimized::from(own.minimize(&limits.solver(), &puzzle(text, kind)?))))
}

/// How hard a puzzle is.
pub fn rate(text: &str, options: &str, limits: impl Limits) -> Reply {
    let (own, kind, limits) = request::<RateOptions, _>(options, limits)?;
    let rater = own.rater().budget(limits.budget()).threads(limits.threads());
    Ok(json(&Rating::new(rater.rate(&puzzle(text, kind)?))?))
}

/// New puzzles. `fresh_seed` is used unless the options have a seed.
pub fn generate(options: &str, fresh_seed: u64, limits: impl Limits) -> Reply {
    let ((amount, own), kind, limits) =
        request::<(AmountOptions, GenerateOptions), _>(options, limits)?;
    Ok(json(&amount.answer(&own, kind, fresh_seed, limits.budget(), limits.threads())?))
}

/// The next step of a puzzle or a saved game.
pub fn hint(text: &str, options: &str, limits: impl Limits) -> Reply {
    let (own, kind, limits) = request::<HintOptions, _>(options, limits)?;
    let game = game(text, kind)?;
    Ok(own.explain.tutor().budget(limits.budget()).hint(&game).to_json(&game, own.depth()))
}

/// Every step of a puzzle or a saved game.
pub fn explain(text: &str, options: &str, limits: impl Limits) -> Reply {
    let (own, kind, limits) = request::<ExplainOptions, _>(options, limits)?;
    let game = game(text, kind)?;
    Ok(own.tutor().budget(limits.budget()).explain(&game).to_json(&game))
}

/// Every grid in a JPEG, PNG or WebP file. It has no options.
#[cfg(feature = "vision")]
pub fn scan(file: &[u8], options: &str) -> Reply {
    set_from_object((), options)?;
    Ok(crate::scan::reply(file, None))
}
