//! What clues are called, and what they demand.

use super::numbers::{capital, equation};
use super::view::View;
use crate::Cell;
use crate::explain::wording::phrases::{grouped, houses};
use crate::list::{and, joined, or};
use crate::logic::variant::clue::{Clue, Source};
use crate::rules::entropic_lows;
use crate::rules::{Heading, Ray, Rule};

/// "row 3" or "column 5".
fn line_of(ray: Ray) -> String {
    match ray.heading {
        Heading::Left | Heading::Right => format!("row {}", ray.first.row() + 1),
        _ => format!("column {}", ray.first.column() + 1),
    }
}

/// "above column 5", or "left of row 3".
fn beside(ray: Ray) -> String {
    format!("{} {}", ray.heading.preposition(), line_of(ray))
}

/// A rule with its value, and enough cells to find it by: "the 15 cage at r1c1".
pub(super) fn rule_name(rule: &Rule) -> String {
    let name = rule.name();
    match rule {
        Rule::Cage { cells, sum: Some(sum) } | Rule::SumCage { cells, sum } => {
            format!("the {sum} cage at {}", cells[0])
        }
        Rule::LittleKiller(ray, sum) => {
            format!("the {sum} diagonal {} {}", ray.heading.preposition(), ray.first)
        }
        Rule::Sandwich(ray, sum) => format!("the {sum} sandwich in {}", line_of(*ray)),
        Rule::XSum(ray, sum) => format!("the X-sum of {sum} {}", beside(*ray)),
        Rule::Skyscraper(ray, seen) => format!("the skyscraper clue of {seen} {}", beside(*ray)),
        Rule::Quadruple { cells, digits } => {
            format!("the {} quadruple at {}", joined(digits, "-"), cells[0])
        }
        Rule::GreaterThan([high, low]) => format!("the sign {high} > {low}"),
        Rule::Difference(_, 2..) | Rule::Ratio(_, 1 | 3..) => format!("{rule:#}"),
        _ => match rule.line() {
            Some([first, .., last]) if first != last => {
                format!("the {name} from {first} to {last}")
            }
            _ => rule.to_string(),
        },
    }
}

/// A clue's name. That of a sum over houses says what the sum is.
pub(super) fn clue_name(clue: &Clue) -> String {
    match &clue.source {
        Source::Rule(rule) => rule_name(rule),
        Source::Joint(rules) => match &rules[0] {
            Rule::Arrow { bulb, .. } => format!("the arrows from {}", bulb[0]),
            _ if rules.len() == 2 => and(rules.iter().map(rule_name)),
            _ => format!("the {} that join {}", kinds_of_marks(rules), and(&clue.names)),
        },
        Source::Unmarked(rules) => match rules[..] {
            [Rule::NonConsecutive] => format!("the non-consecutive rule around {}", clue.names[0]),
            _ => format!("the unmarked sides of {}", clue.names[0]),
        },
        Source::Houses(tally) => {
            let sum = clue.as_sum().map(|sum| equation(clue, &sum, &[], u64::MAX));
            format!("the total of {} ({})", houses(&tally.houses), sum.unwrap_or_default())
        }
    }
}

/// "dots", or "marks" if they are not all dots.
fn kinds_of_marks(rules: &[Rule]) -> &'static str {
    let is_dot = |rule: &Rule| matches!(rule, Rule::Difference(..) | Rule::Ratio(..));
    if rules.iter().all(is_dot) { "dots" } else { "marks" }
}

/// What some marks between cells say, kind by kind.
fn marks_between_cells(rules: &[Rule]) -> String {
    let mut marks = Vec::new();
    for rule in rules {
        let kind_and_pair = match rule {
            Rule::Difference([a, b], by) => {
                (format!("digits differ by {by} on the white dot"), format!("{a}-{b}"))
            }
            Rule::Ratio([a, b], 2) => {
                ("one digit is double the other on the black dot".into(), format!("{a}-{b}"))
            }
            Rule::Ratio([a, b], times) => (
                format!("one digit is {times} times the other on the black dot"),
                format!("{a}-{b}"),
            ),
            Rule::X([a, b]) => ("by the X sign".into(), format!("{a} + {b} = 10")),
            Rule::V([a, b]) => ("by the V sign".into(), format!("{a} + {b} = 5")),
            Rule::GreaterThan([high, low]) => ("by the sign".into(), format!("{high} > {low}")),
            _ => continue,
        };
        marks.push(kind_and_pair);
    }
    let sentence = |(kind, pairs): &(String, Vec<String>)| {
        let plural = if pairs.len() > 1 { "s" } else { "" };
        let comma = if kind.starts_with("by") { "," } else { "" };
        capital(&format!("{kind}{plural}{comma} {}", and(pairs)))
    };
    joined(grouped(marks).iter().map(sentence), ". ")
}

/// What a clue demands, as a sentence without its capital and full stop. Sums have their own.
pub(super) fn statement(view: &View<'_>) -> String {
    let clue = view.clue;
    let (name, size, first) = (clue_name(clue), clue.size, clue.names[0]);
    let rule = match &clue.source {
        Source::Rule(rule) => rule,
        Source::Joint(_) if clue.pairs.is_empty() => {
            let written = |sum| equation(clue, sum, view.marks, view.open);
            return format!("by {name}, {}", and(clue.sums.iter().map(written)));
        }
        Source::Joint(rules) => return marks_between_cells(rules),
        Source::Unmarked(rules) => return unmarked(rules, first),
        Source::Houses(_) => return format!("take {name}"),
    };
    match rule {
        Rule::Difference(_, by) => format!("the digits on {name} differ by {by}"),
        Rule::Ratio(_, 2) => format!("on {name}, one digit is double the other"),
        Rule::Ratio(_, times) => format!("on {name}, one digit is {times} times the other"),
        Rule::GreaterThan([high, low]) => {
            format!("by the sign between them, {high} is greater than {low}")
        }
        Rule::ParityLine(_) => format!("odd and even digits alternate along {name}"),
        Rule::Thermometer(_) => format!("digits rise along {name}"),
        Rule::SlowThermometer(_) => {
            format!("digits never fall along {name}, so they rise where neighbours see each other")
        }
        Rule::Whisper { gap, .. } => format!("neighbours on {name} differ by at least {gap}"),
        Rule::Palindrome(_) => format!("{name} reads the same from both ends"),
        Rule::Clone { .. } => format!("the cells of {name} equal their copies"),
        Rule::Minimum(cell) => format!("{cell} is a minimum, lower than its unmarked neighbours"),
        Rule::Maximum(cell) => format!("{cell} is a maximum, higher than its unmarked neighbours"),
        Rule::Odd(cell) => format!("{cell} is marked as odd"),
        Rule::Even(cell) => format!("{cell} is marked as even"),
        Rule::Renban(_) => format!("{name} holds {} consecutive digits", clue.cells.len()),
        Rule::Between(_) => format!("the digits on {name} lie strictly between those at its ends"),
        Rule::Lockout { gap, .. } => format!(
            "the ends of {name} differ by at least {gap}, and its other digits are higher than both \
             or lower than both"
        ),
        Rule::Nabner(_) => format!("no two digits on {name} are equal or consecutive"),
        Rule::Entropic(_) => {
            let outer = entropic_lows(size as u8);
            format!(
                "any three cells in a row on {name} hold a low digit (1 to {outer}), a middle one \
                 and a high one ({} to {size}), so cells three apart are of one kind, \
                 though they differ if they see each other",
                size - i32::from(outer) + 1
            )
        }
        Rule::Modular(_) => format!(
            "any three cells in a row on {name} leave different remainders when divided by 3, so \
             cells three apart leave the same, though they differ if they see each other"
        ),
        Rule::RegionSum(_) => format!("{name} has the same sum in each region that it crosses"),
        Rule::Zipper(_) => format!("cells equally far from the middle of {name} have the same sum"),
        Rule::Sandwich(ray, sum) => {
            format!("the sandwich between 1 and {size} in {} adds up to {sum}", line_of(*ray))
        }
        Rule::XSum(ray, sum) => format!(
            "by the X-sum {}, {first} says how many digits from that end add up to {sum}",
            beside(*ray)
        ),
        Rule::Skyscraper(ray, 1) => format!("only one skyscraper is seen from {}", from_side(*ray)),
        Rule::Skyscraper(ray, seen) => {
            format!("{seen} skyscrapers are seen from {}", from_side(*ray))
        }
        Rule::Quadruple { cells, digits } => {
            format!("by the quadruple, {} include {}", and(cells), and(digits))
        }
        Rule::RowIndex(cell) => format!(
            "{cell} gives the row in which column {} has its {}",
            cell.column() + 1,
            cell.row() + 1
        ),
        Rule::ColumnIndex(cell) => format!(
            "{cell} gives the column in which row {} has its {}",
            cell.row() + 1,
            cell.column() + 1
        ),
        Rule::BoxIndex(cell) => {
            format!("{cell} gives the place in its box that holds the number of its own place")
        }
        _ => format!("{name} must hold"),
    }
}

/// "above column 5", or "the left of row 3".
fn from_side(ray: Ray) -> String {
    let article = if matches!(ray.heading, Heading::Left | Heading::Right) { "the " } else { "" };
    format!("{article}{}", beside(ray))
}

fn unmarked(rules: &[Rule], cell: Cell) -> String {
    let barred = rules.iter().map(|rule| match rule {
        Rule::NonConsecutive => "be consecutive",
        Rule::NegativeRatio => "be in a black dot's ratio",
        _ => "add up to 5 or 10",
    });
    format!("{cell} and a neighbour with no mark between them cannot {}", or(barred))
}
