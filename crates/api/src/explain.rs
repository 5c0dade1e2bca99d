//! Hints and explanations. Their replies are the library's own JSON.

use ninefold::explain::{Depth, Ladder, Tutor};

use crate::Failure;
use crate::criteria::EditionOptions;
use crate::options::{OptionValue, Shape, Value, Whole, expected, options};

options! {
    /// Which steps to take.
    pub struct ExplainOptions {
        ..edition: EditionOptions,
        /// The order of techniques: players, the default, or se for Sudoku Explainer's, which
        /// ratings follow.
        ladder: Ladder,
    }
}

impl ExplainOptions {
    /// A tutor with these options, and no limits yet.
    pub fn tutor(&self) -> Tutor {
        Tutor::new().edition(self.edition.edition()).ladder(self.ladder.unwrap_or_default())
    }
}

options! {
    /// Which step to take, and how much to say of it.
    pub struct HintOptions {
        ..explain: ExplainOptions,
        /// How much to give away: 1, where to look; 2, which technique; 3, the default, the step.
        depth: Depth,
    }
}

impl HintOptions {
    /// How much to give away.
    pub fn depth(&self) -> Depth {
        self.depth.unwrap_or(Depth::Step)
    }
}

impl OptionValue for Depth {
    fn shape() -> Shape {
        Shape::Numbers(vec![1, 2, 3])
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        match Whole::<1, 3>::read(value) {
            Ok(Whole(1)) => Ok(Self::Place),
            Ok(Whole(2)) => Ok(Self::Technique),
            Ok(Whole(_)) => Ok(Self::Step),
            Err(failure) => Err(expected(failure.cause, "1, 2 or 3", value)),
        }
    }
}
