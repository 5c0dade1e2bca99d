//! The rules in words, naming each clue by how it is drawn.

use ninefold::rules::Rule;
use ninefold::{Geometry, Shape};

use crate::draw::outside::{Frame, frame};
use crate::draw::{areas, lines};

/// The rules of a geometry in English, to go with its picture. The first is the basic rule of its
/// shape, and each kind of clue then has one entry.
///
/// ```
/// use ninefold::Geometry;
/// use ninefold::rules::Rule;
///
/// let geometry = Geometry::standard(6)?.with_rules([Rule::AntiKnight])?;
/// assert_eq!(
///     ninefold_print::rule_sentences(&geometry),
///     [
///         "Fill the grid so that every row, column and box holds each digit from 1 to 6 once.",
///         "Anti-knight: cells a chess knight’s move apart hold different digits.",
///     ]
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rule_sentences(geometry: &Geometry) -> Vec<String> {
    let mut sentences = vec![basic_rule(geometry)];
    for rule in geometry.rules() {
        let sentence = tailored(rule, geometry).unwrap_or_else(|| fixed(rule).into());
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    if !areas::numbered(geometry).is_empty() {
        sentences.push("Cells with the same # number belong to one region or cage.".into());
    }
    sentences
}

fn basic_rule(geometry: &Geometry) -> String {
    let (grid, houses) = match geometry.shape() {
        Shape::Latin => ("the grid", "row and column"),
        Shape::Jigsaw => ("the grid", "row, column and outlined region"),
        Shape::Samurai => ("each of the five overlapping 9×9 grids", "row, column and box"),
        _ => ("the grid", "row, column and box"),
    };
    let (order, noun) = (geometry.order(), if geometry.order() > 9 { "number" } else { "digit" });
    format!("Fill {grid} so that every {houses} holds each {noun} from 1 to {order} once.")
}

/// The sentences that depend on the grid or on its other clues.
fn tailored(rule: &Rule, geometry: &Geometry) -> Option<String> {
    let (order, rules) = (geometry.order(), geometry.rules());
    let outside = || match frame(rule, geometry) {
        Frame::Circle => "a circled number outside",
        Frame::Square => "a boxed number outside",
        Frame::Bare | Frame::Arrow => "a plain number outside",
    };
    let or_shown = |is_numbered: fn(&Rule) -> bool| {
        if rules.iter().any(is_numbered) { ", unless the dot shows another number" } else { "" }
    };
    Some(match rule {
        Rule::NonConsecutive => {
            let has_dots =
                rules.iter().any(|it| matches!(it, Rule::Difference(..) | Rule::Ratio(..)));
            let unless = if has_dots { " and have no dot between them" } else { "" };
            format!("Non-consecutive: cells that share a side{unless} never differ by 1.")
        }
        Rule::NegativeRatio => {
            let ratio = |it: &Rule| if let Rule::Ratio(_, by) = *it { Some(by) } else { None };
            let mut ratios = Vec::from_iter(rules.iter().filter_map(ratio));
            ratios.sort();
            ratios.dedup();
            let times = match ratios[..] {
                [] | [2] => "twice".into(),
                _ => Vec::from_iter(ratios.iter().map(u8::to_string)).join(" or ") + " times",
            };
            format!("Of two cells that share a side and have no dot, neither is {times} the other.")
        }
        Rule::Sandwich(..) => format!(
            "Sandwich: {} is the sum of the digits between the 1 and the {order} of its row or \
             column.",
            outside()
        ),
        Rule::XSum(..) => format!(
            "X-sum: {} is the sum of the first X digits from that side, where X is the first digit.",
            outside()
        ),
        Rule::Skyscraper(..) => format!(
            "Skyscraper: {} counts the digits, from that side, that are higher than all before them.",
            outside()
        ),
        Rule::Whisper { gap, .. } => {
            let is_shown = lines::has_several_gaps(geometry);
            let gap = if is_shown { "the number on it".into() } else { gap.to_string() };
            format!("Whisper: neighbours on a broad line with no bulb differ by at least {gap}.")
        }
        Rule::Entropic(_) => {
            let outer = (order + 1) / 3;
            let [low, middle, high] =
                [(1, outer), (outer + 1, order - outer), (order - outer + 1, order)]
                    .map(|(a, b)| if a == b { a.to_string() } else { format!("{a}–{b}") });
            format!(
                "Entropic: any three successive cells on a dotted line hold a low ({low}), a \
                 middle ({middle}) and a high ({high}) digit."
            )
        }
        Rule::Difference(..) => format!(
            "White dot: the two digits differ by 1{}.",
            or_shown(|it| matches!(*it, Rule::Difference(_, by) if by != 1))
        ),
        Rule::Ratio(..) => format!(
            "Black dot: one digit is 2 times the other{}.",
            or_shown(|it| matches!(*it, Rule::Ratio(_, by) if by != 2))
        ),
        _ => return None,
    })
}

fn fixed(rule: &Rule) -> &'static str {
    match rule {
        Rule::FallingDiagonal | Rule::RisingDiagonal => {
            "Diagonal: no digit repeats along a line from corner to corner."
        }
        Rule::Windoku => "Windoku: no digit repeats in a shaded square.",
        Rule::DisjointGroups => {
            "Disjoint groups: cells in the same position in their boxes hold different digits."
        }
        Rule::ExtraRegion(_) => "Extra region: no digit repeats in a shaded region.",
        Rule::AntiKnight => "Anti-knight: cells a chess knight’s move apart hold different digits.",
        Rule::AntiKing => "Anti-king: cells that touch, even at a corner, hold different digits.",
        Rule::NegativeXv => "Cells that share a side and have no X or V never add up to 10 or 5.",
        Rule::Cage { .. } => {
            "Killer: the digits in a dashed cage do not repeat, and add up to the number in its \
             corner, if it has one."
        }
        Rule::LittleKiller(..) => {
            "Little killer: a number with an arrow is the sum of the diagonal that it points \
             along, where digits may repeat."
        }
        Rule::Thermometer(_) => "Thermometer: digits rise from a solid bulb to the tip.",
        Rule::SlowThermometer(_) => {
            "Slow thermometer: digits rise or stay the same from a hollow bulb to the tip."
        }
        Rule::Arrow { bulb, .. } if bulb.len() > 1 => {
            "Pill: the digits along its arrow add up to the number in it, read across or down."
        }
        Rule::Arrow { .. } => "Arrow: the digits along an arrow add up to the digit in its circle.",
        Rule::Palindrome(_) => "Palindrome: a narrow, plain line reads the same from both ends.",
        Rule::Between(_) => {
            "Between: the digits on a line that joins two circles lie strictly between the digits \
             in those circles."
        }
        Rule::Renban(_) => {
            "Renban: a hollow line holds consecutive digits in any order, with no repeat."
        }
        Rule::RegionSum(_) => {
            "Region sum: a dashed line has the same sum on each visit to a box or region."
        }
        Rule::Zipper(_) => {
            "Zipper: on a toothed line, all pairs of cells equally far from the middle have the \
             same sum, and a middle cell holds that sum."
        }
        Rule::X(_) => "X: the two digits add up to 10.",
        Rule::V(_) => "V: the two digits add up to 5.",
        Rule::Odd(_) => "Odd: a shaded circle holds an odd digit.",
        Rule::Even(_) => "Even: a small shaded square holds an even digit.",
        Rule::Minimum(_) | Rule::Maximum(_) => {
            "Inequality: a sign at the edge of a cell points to the lower of the two digits."
        }
        Rule::Clone { .. } => "Clone: cells with the same small letter hold the same digit.",
        Rule::Quadruple { .. } => {
            "Quadruple: the digits in a circle on a corner all appear in the cells around it."
        }
        Rule::RowIndex(_) => {
            "Row index: a cell marked R in row N says in which row its column has the digit N."
        }
        Rule::ColumnIndex(_) => {
            "Column index: a cell marked C in column N says in which column its row has the digit N."
        }
        Rule::BoxIndex(_) => {
            "Box index: a cell marked B at place N of its box says at which place the box has the \
             digit N, counting in reading order."
        }
        _ => rule.name(),
    }
}
