//! Hints and whole solving paths, as a person would find them.
//!
//! ```
//! use ninefold::explain::{Depth, Game, Stop, Tutor};
//!
//! let game: Game =
//!     "........1.....2.3...4.5.6....57......1...8...7..59.4....96..5...3........4.....82".parse()?;
//! let tutor = Tutor::new();
//! assert!(tutor.hint(&game).text(Depth::Place).starts_with("Look at "));
//!
//! let path = tutor.explain(&game);
//! for step in path.steps() {
//!     println!("{}: {}", step.technique().title(), step.text());
//! }
//! assert_eq!(path.stop(), Stop::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod game_json;
mod hint;
mod import;
mod json;
mod ladder;
mod plan;
mod reliance;
mod stop;
mod truth;
mod tutor;
mod walk;
mod wording;

pub use game::{Game, GameError};
pub use hint::{Depth, Hint};
pub use json::steps_to_json;
pub use ladder::Ladder;
pub use stop::{Correction, DeadEnd, Stop};
pub use tutor::{Explanation, Tutor};
