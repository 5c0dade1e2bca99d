//! The codes in which arrays hold statuses and ratings.

use ninefold::equivalence::NoForm;
use ninefold::logic::Technique;
use ninefold::rate::{Level, Rating, Unrated};
use pyo3::prelude::*;

/// The values of Python's `Status`. Users store them, so none may change.
#[derive(Clone, Copy)]
pub enum Status {
    Ok = 0,
    NoSolution = 1,
    NotUnique = 2,
    GaveUp = 3,
    Unreadable = 4,
    Unsupported = 5,
    Wrong = 6,
}

impl From<Unrated> for Status {
    fn from(why: Unrated) -> Self {
        match why {
            Unrated::NoSolution => Self::NoSolution,
            Unrated::NotUnique => Self::NotUnique,
            Unrated::GaveUp => Self::GaveUp,
            _ => Self::Unsupported,
        }
    }
}

impl From<NoForm> for Status {
    fn from(why: NoForm) -> Self {
        match why {
            NoForm::NoSolution => Self::NoSolution,
            NoForm::NotUnique => Self::NotUnique,
            NoForm::GaveUp => Self::GaveUp,
            _ => Self::Unsupported,
        }
    }
}

/// ER, EP and ED in tenths, then the level and the technique, each counted from 1 among its names.
pub fn rating_codes(rating: Rating) -> [u8; 5] {
    let code = |place: Option<usize>| place.map_or(0, |place| place as u8 + 1);
    let level = Level::ALL.iter().position(|&level| level == rating.level());
    let technique = Technique::ALL.iter().position(|&it| Some(it) == rating.hardest());
    let [er, ep, ed] = [rating.er(), rating.ep(), rating.ed()].map(|score| score.tenths());
    [er, ep, ed, code(level), code(technique)]
}

#[pyfunction]
pub fn level_names() -> Vec<&'static str> {
    Level::ALL.iter().map(|level| level.name()).collect()
}

#[pyfunction]
pub fn technique_names() -> Vec<&'static str> {
    Technique::ALL.iter().map(|technique| technique.name()).collect()
}
