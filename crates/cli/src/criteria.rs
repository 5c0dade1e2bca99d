//! The options that say what kind of puzzle is wanted.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ninefold::Criteria;
use ninefold::logic::Technique;
use ninefold::rate::{Level, Score};

#[derive(clap::Args)]
pub struct CriteriaArgs {
    /// A level, or a range of them such as easy-hard: beginner, easy, medium, hard, expert, extreme
    #[arg(long, value_name = "LEVEL", value_parser = levels)]
    pub level: Option<RangeInclusive<Level>>,
    /// The rating (ER): a range such as 7.0-8.5, one value, or 9+ for that much or more
    #[arg(long, value_name = "LO-HI", value_parser = scores, allow_negative_numbers = true)]
    pub rating: Option<RangeInclusive<Score>>,
    /// The hardest technique that the players' ladder needs, such as x-wing
    #[arg(long, value_name = "NAME", value_parser = technique)]
    pub technique: Option<Technique>,
    /// The number of clues: a range such as 24-28, one value, or 30+ for that many or more
    #[arg(long, value_name = "LO-HI", value_parser = clues, allow_negative_numbers = true)]
    pub clues: Option<RangeInclusive<usize>>,
}

impl CriteriaArgs {
    pub fn criteria(&self) -> Criteria {
        let mut criteria = Criteria::new();
        if let Some(levels) = self.level.clone() {
            criteria = criteria.levels(levels);
        }
        if let Some(scores) = self.rating.clone() {
            criteria = criteria.rating(scores);
        }
        if let Some(technique) = self.technique {
            criteria = criteria.technique(technique);
        }
        if let Some(clues) = self.clues.clone() {
            criteria = criteria.clues(clues);
        }
        criteria
    }
}

/// `LO-HI` or `LO~HI`; one value; or `LO+` or `LO-`, which go up to `top`.
fn range<T: Copy + Ord + Display, E: Display>(
    text: &str,
    top: T,
    value: impl Fn(&str) -> Result<T, E>,
) -> Result<RangeInclusive<T>, String> {
    let value = |text: &str| value(text.trim()).map_err(|error| error.to_string());
    let open = text.strip_suffix('+').map(|low| (low, ""));
    let (low, high) = match open.or_else(|| text.split_once(['-', '–', '~'])) {
        Some(("", _)) => return Err("expected one value, LO-HI, or LO+; LO is missing".into()),
        Some((low, "")) => (value(low)?, top),
        Some((low, high)) => (value(low)?, value(high)?),
        None => (value(text)?, value(text)?),
    };
    if low > high {
        return Err(format!("the lower end comes first, as in {high}-{low}"));
    }
    Ok(low..=high)
}

fn levels(text: &str) -> Result<RangeInclusive<Level>, String> {
    if text.contains(',') {
        return Err("give several levels as a range, such as easy-hard".into());
    }
    range(text, Level::Extreme, str::parse)
}

fn scores(text: &str) -> Result<RangeInclusive<Score>, String> {
    range(text, Score::MAX, str::parse)
}

fn clues(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, usize::MAX, |count| {
        count
            .parse()
            .map_err(|_| format!("expected a number of clues, such as 24; found {count:?}"))
    })
}

/// A rung of the players' ladder by its name or title, whatever the case and the punctuation.
fn technique(text: &str) -> Result<Technique, String> {
    let letters = |name: &str| {
        name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase().replace("color", "colour")
    };
    let wanted = letters(text);
    let is_wanted = |it: &&Technique| [it.name(), it.title()].map(letters).contains(&wanted);
    let problem = match Technique::ALL.iter().find(is_wanted) {
        Some(rung) if Technique::PLAYERS_LADDER.contains(rung) => return Ok(*rung),
        Some(other) => format!("{other} is not on the players' ladder"),
        None => "no technique has that name".into(),
    };
    let names = Technique::PLAYERS_LADDER.iter().map(|rung| rung.name());
    let is_alike = |name: &&str| letters(name).contains(&wanted);
    Err(match names.clone().filter(is_alike).collect::<Vec<_>>() {
        alike if !alike.is_empty() && !wanted.is_empty() => {
            format!("{problem}; similar ones are {}", alike.join(", "))
        }
        _ => format!("{problem}; the rungs are {}", names.collect::<Vec<_>>().join(", ")),
    })
}
