//! The traits that the public types implement. This file is checked by being compiled.

use std::error::Error;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use ninefold::equivalence::{Canonical, Fingerprint, NoForm, NotClassic, Seen, Transformation};
use ninefold::explain::{
    Correction, DeadEnd, Depth, Explanation, Game, GameError, Hint, Ladder, Stop, Tutor,
};
use ninefold::format::{
    Content, DropsRule, Format, ParseError, Reader, Record, Status, Symbols, Writer,
};
use ninefold::logic::{Candidate, Link, Step, Technique};
use ninefold::rate::{Level, ParseScoreError, Rater, Rating, Score, Unrated};
use ninefold::rules::{Heading, Kind, KindError, Ray, Rule, RuleError, Variant};
use ninefold::{
    Ambiguity, Backend, BackendError, Budget, Cell, Clash, Contradiction, Count, Criteria, Digit,
    DigitSet, GaveUp, Generated, Generator, Geometry, Grid, Grids, House, HouseKind, Impossible,
    Mistake, NotGenerated, NotMinimized, Outcome, Puzzle, QuickGrids, Shape, ShapeError, Solver,
    Symmetry, Undecided, UnknownName, Verdict,
};

/// Fails to compile unless every type has every trait.
macro_rules! implement {
    ([$($bounds:tt)+]: $($name:ty),+) => {
        const _: () = {
            const fn check<T: $($bounds)+ + std::fmt::Debug + Send + Sync + Unpin>() {}
            $(check::<$name>();)+
        };
    };
}

implement!([Copy + Ord + Hash]: Candidate, Cell, Depth, Digit, Fingerprint, Heading, House, HouseKind, Level, Ray, Score, Shape);
implement!([Copy + Eq + Hash]: DigitSet, Format, Kind, Ladder, NotMinimized, Rating, Status, Symbols, Symmetry, Technique);
implement!([Copy + Eq + Hash]: Undecided, Unrated, Variant);
implement!([Copy + Eq]: Backend, Clash, Correction, Count, DeadEnd, GaveUp, NoForm, Stop);
implement!([Clone + Ord + Hash]: Geometry, Grid, Rule);
implement!([Clone + Eq + Hash]: Criteria, Puzzle, Transformation);
implement!([Clone + Eq]: Ambiguity, Content, Contradiction, Explanation, Game, Generated, Hint, Link, Outcome, Record, Step, Verdict);
implement!([Clone + Default]: Budget, Rater, Seen, Solver, Tutor);
implement!([Clone]: Canonical<Puzzle>, Canonical<Grid>, Generator, Grids, QuickGrids, Writer);
implement!([Iterator]: Reader<&[u8]>);
implement!([UnwindSafe + RefUnwindSafe]: Game, Geometry, Grid, Outcome, Puzzle, Record, Step);
implement!([Error + Clone + Eq]: BackendError, DropsRule, GameError, GaveUp, Impossible, KindError, Mistake, NoForm, NotClassic);
implement!([Error + Clone + Eq]: NotGenerated, NotMinimized, ParseError, ParseScoreError, RuleError, ShapeError, Stop);
implement!([Error + Clone + Eq]: Undecided, UnknownName, Unrated);
