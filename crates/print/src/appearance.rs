//! How each rule is drawn, and the sentence that explains it.
//!
//! This is the only file of the crate that matches on [`Rule`]. To print a new rule, give it an
//! arm in [`Context::appearance`].

use std::collections::BTreeSet;

use ninefold::rules::Rule;
use ninefold::{Cell, Geometry, HouseKind};

use crate::clue::{Band, Bulb, Clue, NumberFrame, Parity};
use crate::primitives::{Cap, Ink, Pen};

/// What a rule adds to a printed puzzle.
pub struct Appearance<'a> {
    /// What is drawn. It is empty for a rule of the whole grid, such as anti-knight.
    pub clues: Vec<Clue<'a>>,
    /// The rule in words, naming the clue by how it is drawn.
    pub sentence: String,
}

/// The appearance of each rule of `geometry`, or the first rule that has none.
pub fn try_all(geometry: &Geometry) -> Result<Vec<Appearance<'_>>, &Rule> {
    let context = Context::new(geometry);
    geometry.rules().iter().map(|rule| context.appearance(rule).ok_or(rule)).collect()
}

/// As [`try_all`], for callers that cannot return an error.
///
/// It panics on a rule without an appearance, since leaving a clue out would make another puzzle.
/// No input leads there: this crate requires one exact version of the library, and its tests
/// print every rule of that version.
pub fn all(geometry: &Geometry) -> Vec<Appearance<'_>> {
    try_all(geometry).unwrap_or_else(|rule| panic!("there is no way to print {rule}"))
}

/// All that is drawn for the rules of `geometry`, in their order.
pub fn clues(geometry: &Geometry) -> Vec<Clue<'_>> {
    all(geometry).into_iter().flat_map(|appearance| appearance.clues).collect()
}

/// What a rule's appearance needs to know about the puzzle's other rules.
struct Context<'a> {
    geometry: &'a Geometry,
    /// The numbers of the white dots.
    differences: BTreeSet<u8>,
    /// The numbers of the black dots.
    ratios: BTreeSet<u8>,
    whisper_gaps: BTreeSet<u8>,
    /// The names of the rules that put a number at the end of a row or column.
    outside_kinds: BTreeSet<&'static str>,
}

impl<'a> Context<'a> {
    fn new(geometry: &'a Geometry) -> Self {
        let mut context = Self {
            geometry,
            differences: BTreeSet::new(),
            ratios: BTreeSet::new(),
            whisper_gaps: BTreeSet::new(),
            outside_kinds: BTreeSet::new(),
        };
        for rule in geometry.rules() {
            match *rule {
                Rule::Difference(_, difference) => context.differences.insert(difference),
                Rule::Ratio(_, ratio) => context.ratios.insert(ratio),
                Rule::Whisper { gap, .. } => context.whisper_gaps.insert(gap),
                Rule::Sandwich(..) | Rule::XSum(..) | Rule::Skyscraper(..) => {
                    context.outside_kinds.insert(rule.name())
                }
                _ => continue,
            };
        }
        context
    }

    /// `None` if this crate does not know the rule.
    fn appearance(&self, rule: &'a Rule) -> Option<Appearance<'a>> {
        let size = self.geometry.order();
        let side = f32::from(self.geometry.side());
        Some(match *rule {
            Rule::FallingDiagonal => drawn(Clue::Diagonal([[0.0, 0.0], [side, side]]), DIAGONAL),
            Rule::RisingDiagonal => drawn(Clue::Diagonal([[0.0, side], [side, 0.0]]), DIAGONAL),
            Rule::Windoku => self.windoku(),
            Rule::DisjointGroups => words_only(
                "Disjoint groups: cells in the same position in their boxes hold different digits.",
            ),
            Rule::ExtraRegion(ref cells) => drawn(
                Clue::Region { cells, may_touch_others: true },
                "Extra region: no digit repeats in a shaded region.",
            ),
            Rule::AntiKnight => {
                words_only("Anti-knight: cells a chess knight’s move apart hold different digits.")
            }
            Rule::AntiKing => {
                words_only("Anti-king: cells that touch, even at a corner, hold different digits.")
            }
            Rule::NonConsecutive => self.non_consecutive(),
            Rule::NegativeRatio => self.negative_ratio(),
            Rule::NegativeXv => {
                words_only("Cells that share a side and have no X or V never add up to 10 or 5.")
            }
            Rule::Cage { ref cells, sum } => drawn(
                Clue::Cage { cells, sum },
                "Killer: the digits in a dashed cage do not repeat, and add up to the number in \
                 its corner, if it has one.",
            ),
            Rule::LittleKiller(ray, number) => drawn(
                Clue::Outside { ray, number, frame: NumberFrame::Arrow },
                "Little killer: a number with an arrow is the sum of the diagonal that it points \
                 along, where digits may repeat.",
            ),
            Rule::Sandwich(ray, number) => drawn(
                Clue::Outside { ray, number, frame: NumberFrame::Plain },
                format!(
                    "Sandwich: a plain number outside is the sum of the digits between the 1 and \
                     the {size} of its row or column."
                ),
            ),
            Rule::XSum(ray, number) => {
                let (frame, adjective) = self.frame_if_mixed(NumberFrame::Circle, "circled");
                drawn(
                    Clue::Outside { ray, number, frame },
                    format!(
                        "X-sum: a {adjective} number outside is the sum of the first X digits \
                         from that side, where X is the first digit."
                    ),
                )
            }
            Rule::Skyscraper(ray, number) => {
                let (frame, adjective) = self.frame_if_mixed(NumberFrame::Square, "boxed");
                drawn(
                    Clue::Outside { ray, number, frame },
                    format!(
                        "Skyscraper: a {adjective} number outside counts the digits, from that \
                         side, that are higher than all before them."
                    ),
                )
            }
            Rule::Thermometer(ref line) => drawn(
                thermometer(line, Bulb::Solid),
                "Thermometer: digits rise from a solid bulb to the tip.",
            ),
            Rule::SlowThermometer(ref line) => drawn(
                thermometer(line, Bulb::Hollow),
                "Slow thermometer: digits rise or stay the same from a hollow bulb to the tip.",
            ),
            Rule::Arrow { ref bulb, ref line } if bulb.len() > 1 => drawn(
                Clue::Arrow { bulb, line },
                "Pill: the digits along its arrow add up to the number in it, read across or down.",
            ),
            Rule::Arrow { ref bulb, ref line } => drawn(
                Clue::Arrow { bulb, line },
                "Arrow: the digits along an arrow add up to the digit in its circle.",
            ),
            Rule::Palindrome(ref line) => drawn(
                band("palindrome", line, &[grey(0.11)]),
                "Palindrome: a narrow, plain line reads the same from both ends.",
            ),
            Rule::Between(ref line) => drawn(
                Clue::JoinedCircles(line),
                "Between: the digits on a line that joins two circles lie strictly between the \
                 digits in those circles.",
            ),
            Rule::Whisper { ref line, gap } => self.whisper(line, gap),
            Rule::Renban(ref line) => drawn(
                band("renban", line, &[grey(0.34), Pen::new(Ink::Paper, 0.2, Cap::Round)]),
                "Renban: a hollow line holds consecutive digits in any order, with no repeat.",
            ),
            Rule::RegionSum(ref line) => drawn(
                band("region-sum", line, &[grey(0.14).dashed(0.2, 0.25)]),
                "Region sum: a dashed line has the same sum on each visit to a box or region.",
            ),
            Rule::Entropic(ref line) => drawn(
                band("entropic", line, &[grey(0.17).dashed(0.001, 0.249)]),
                entropic_sentence(size),
            ),
            Rule::Zipper(ref line) => {
                let teeth = Pen::new(Ink::Band, 0.28, Cap::Butt).dashed(0.06, 0.065);
                drawn(
                    band("zipper", line, &[teeth, grey(0.08)]),
                    "Zipper: on a toothed line, all pairs of cells equally far from the middle \
                     have the same sum, and a middle cell holds that sum.",
                )
            }
            Rule::Difference(pair, by) => drawn(
                Clue::Dot { pair, ink: Ink::White, number: (by != 1).then_some(by) },
                format!("White dot: the two digits differ by 1{}.", unless(&self.differences, 1)),
            ),
            Rule::Ratio(pair, by) => drawn(
                Clue::Dot { pair, ink: Ink::Black, number: (by != 2).then_some(by) },
                format!("Black dot: one digit is 2 times the other{}.", unless(&self.ratios, 2)),
            ),
            Rule::X(pair) => drawn(Clue::EdgeLetter(pair, 'X'), "X: the two digits add up to 10."),
            Rule::V(pair) => drawn(Clue::EdgeLetter(pair, 'V'), "V: the two digits add up to 5."),
            Rule::Odd(cell) => drawn(
                Clue::Parity(cell, Parity::Circle),
                "Odd: a shaded circle holds an odd digit.",
            ),
            Rule::Even(cell) => drawn(
                Clue::Parity(cell, Parity::Square),
                "Even: a small shaded square holds an even digit.",
            ),
            Rule::Minimum(cell) => drawn(Clue::Chevrons { cell, outwards: false }, INEQUALITY),
            Rule::Maximum(cell) => drawn(Clue::Chevrons { cell, outwards: true }, INEQUALITY),
            Rule::Clone { ref cells, ref copies } => Appearance {
                clues: cells.iter().zip(copies).map(|(&a, &b)| Clue::SameLetter([a, b])).collect(),
                sentence: "Clone: cells with the same small letter hold the same digit.".into(),
            },
            Rule::Quadruple { ref cells, ref digits } => drawn(
                Clue::CornerDigits { cells, digits },
                "Quadruple: the digits in a circle on a corner all appear in the cells around it.",
            ),
            Rule::RowIndex(cell) => drawn(
                Clue::Letter(cell, 'R'),
                "Row index: a cell marked R in row N says in which row its column has the digit N.",
            ),
            Rule::ColumnIndex(cell) => drawn(
                Clue::Letter(cell, 'C'),
                "Column index: a cell marked C in column N says in which column its row has the \
                 digit N.",
            ),
            Rule::BoxIndex(cell) => drawn(
                Clue::Letter(cell, 'B'),
                "Box index: a cell marked B at place N of its box says at which place the box has \
                 the digit N, counting in reading order.",
            ),
            _ => return None,
        })
    }

    fn windoku(&self) -> Appearance<'a> {
        let windows = self.geometry.houses().filter(|(house, _)| house.kind() == HouseKind::Window);
        let clues = windows.map(|(_, cells)| Clue::Region { cells, may_touch_others: false });
        let sentence = "Windoku: no digit repeats in a shaded square.".into();
        Appearance { clues: clues.collect(), sentence }
    }

    fn non_consecutive(&self) -> Appearance<'a> {
        let has_dots = !self.differences.is_empty() || !self.ratios.is_empty();
        let no_dot = if has_dots { " and have no dot between them" } else { "" };
        words_only(format!("Non-consecutive: cells that share a side{no_dot} never differ by 1."))
    }

    fn negative_ratio(&self) -> Appearance<'a> {
        let times = if self.ratios.iter().all(|&ratio| ratio == 2) {
            "twice".into()
        } else {
            let ratios: Vec<String> = self.ratios.iter().map(u8::to_string).collect();
            ratios.join(" or ") + " times"
        };
        words_only(format!(
            "Of two cells that share a side and have no dot, neither is {times} the other."
        ))
    }

    /// Lines show their gaps only if the puzzle has several different ones.
    fn whisper(&self, line: &'a [Cell], gap: u8) -> Appearance<'a> {
        let number = (self.whisper_gaps.len() > 1).then_some(gap);
        let gap = if number.is_some() { "the number on it".into() } else { gap.to_string() };
        drawn(
            Clue::Band(Band { number, ..Band::new("whisper", line, &[grey(0.24)]) }),
            format!("Whisper: neighbours on a broad line with no bulb differ by at least {gap}."),
        )
    }

    /// A frame for an outside number, and the word for it. Numbers are plain unless the puzzle has
    /// more than one kind along its rows and columns.
    fn frame_if_mixed(&self, frame: NumberFrame, word: &'a str) -> (NumberFrame, &'a str) {
        if self.outside_kinds.len() > 1 { (frame, word) } else { (NumberFrame::Plain, "plain") }
    }
}

const DIAGONAL: &str = "Diagonal: no digit repeats along a line from corner to corner.";
const INEQUALITY: &str =
    "Inequality: a sign at the edge of a cell points to the lower of the two digits.";

fn drawn(clue: Clue<'_>, sentence: impl Into<String>) -> Appearance<'_> {
    Appearance { clues: vec![clue], sentence: sentence.into() }
}

fn words_only(sentence: impl Into<String>) -> Appearance<'static> {
    Appearance { clues: Vec::new(), sentence: sentence.into() }
}

/// The usual pen for a broad line. Its width is in cells.
fn grey(width: f32) -> Pen {
    Pen::new(Ink::Band, width, Cap::Round)
}

fn band<'a>(class: &'static str, line: &'a [Cell], pens: &[Pen]) -> Clue<'a> {
    Clue::Band(Band::new(class, line, pens))
}

fn thermometer(line: &[Cell], bulb: Bulb) -> Clue<'_> {
    Clue::Band(Band { bulb: Some(bulb), ..Band::new("thermometer", line, &[grey(0.26)]) })
}

/// The end of a dot's sentence, if some dot has another number than the `usual` one.
fn unless(numbers: &BTreeSet<u8>, usual: u8) -> &'static str {
    let is_usual = numbers.iter().all(|&number| number == usual);
    if is_usual { "" } else { ", unless the dot shows another number" }
}

fn entropic_sentence(size: u8) -> String {
    let outer = (size + 1) / 3;
    let [low, middle, high] =
        [(1, outer), (outer + 1, size - outer), (size - outer + 1, size)].map(|(first, last)| {
            if first == last { first.to_string() } else { format!("{first}–{last}") }
        });
    format!(
        "Entropic: any three successive cells on a dotted line hold a low ({low}), a middle \
         ({middle}) and a high ({high}) digit."
    )
}
