//! The rules in words, for a player.

use std::collections::{BTreeMap, BTreeSet};

use super::Rule;
use super::rule::entropic_lows;
use crate::list::joined;
use crate::{Geometry, Shape};

impl Geometry {
    /// The rules in English. The first sentence is the basic rule of the shape, and each kind of
    /// clue then has one.
    ///
    /// Lines, bulbs, areas and outside numbers can be drawn in many ways, so `look` may name one by
    /// how the caller draws it, as in "a purple line". Where whispers or lockout lines look the same
    /// and have different gaps, the sentence refers to a number on the line.
    ///
    /// ```
    /// use ninefold::rules::Rule;
    /// use ninefold::{Cell, Geometry};
    ///
    /// let renban = Rule::Renban(vec![Cell::new(0, 0), Cell::new(0, 1)]);
    /// assert_eq!(
    ///     Geometry::standard(6)?.with_rules([renban])?.rule_sentences(|_| Some("a purple line")),
    ///     [
    ///         "Fill the grid so that every row, column and box holds each digit from 1 to 6 once.",
    ///         "Renban: a purple line holds consecutive digits in any order, with no repeat.",
    ///     ]
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rule_sentences(&self, look: impl Fn(&Rule) -> Option<&'static str>) -> Vec<String> {
        let mut sentences = vec![basic_rule(self)];
        sentences.extend(self.sentences_for(self.rules(), &look));
        sentences
    }

    /// Whether `rule` is a dot, an X or a V, and no rule says that all such pairs have their mark.
    /// Players must be told, since traditional puzzles mark them all.
    #[doc(hidden)]
    pub fn may_leave_unmarked(&self, rule: &Rule) -> bool {
        let negative = match rule {
            Rule::Difference(..) => Rule::NonConsecutive,
            Rule::Ratio(..) => Rule::NegativeRatio,
            Rule::X(_) | Rule::V(_) => Rule::NegativeXv,
            _ => return false,
        };
        !self.rules().contains(&negative)
    }

    /// The sentences for some of this geometry's `rules`, without repeats.
    pub(crate) fn sentences_for(&self, rules: &[Rule], look: Look<'_>) -> Vec<String> {
        let wording = Wording::new(self, look);
        let mut sentences = Vec::new();
        for rule in rules {
            let mut sentence = wording.sentence(rule);
            if self.may_leave_unmarked(rule) {
                sentence += " The same may hold for unmarked pairs.";
            }
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }
}

/// Names a clue by how it is drawn.
type Look<'a> = &'a dyn Fn(&Rule) -> Option<&'static str>;

fn basic_rule(geometry: &Geometry) -> String {
    let (grid, houses) = match geometry.shape() {
        Shape::Latin => ("the grid", "row and column"),
        Shape::Jigsaw => ("the grid", "row, column and outlined region"),
        Shape::Samurai => ("each of the five overlapping 9×9 grids", "row, column and box"),
        Shape::Boxes { .. } => ("the grid", "row, column and box"),
    };
    let size = geometry.order();
    let noun = if size > 9 { "number" } else { "digit" };
    format!("Fill {grid} so that every {houses} holds each {noun} from 1 to {size} once.")
}

/// What a rule's sentence needs to know about the puzzle's other rules.
struct Wording<'a> {
    geometry: &'a Geometry,
    look: Look<'a>,
    /// The numbers of the white dots.
    differences: BTreeSet<u8>,
    /// The numbers of the black dots.
    ratios: BTreeSet<u8>,
    /// The gaps of the lines that have the same name and look.
    gaps: BTreeMap<(&'static str, Option<&'static str>), BTreeSet<u8>>,
}

impl<'a> Wording<'a> {
    fn new(geometry: &'a Geometry, look: Look<'a>) -> Self {
        let mut wording = Self {
            geometry,
            look,
            differences: BTreeSet::new(),
            ratios: BTreeSet::new(),
            gaps: BTreeMap::new(),
        };
        for rule in geometry.rules() {
            match *rule {
                Rule::Difference(_, difference) => wording.differences.insert(difference),
                Rule::Ratio(_, ratio) => wording.ratios.insert(ratio),
                Rule::Whisper { gap, .. } | Rule::Lockout { gap, .. } => {
                    wording.gaps.entry((rule.name(), look(rule))).or_default().insert(gap)
                }
                _ => continue,
            };
        }
        wording
    }

    fn sentence(&self, rule: &Rule) -> String {
        let size = self.geometry.order();
        let look = (self.look)(rule);
        let line = look.unwrap_or("a line");
        let number = look.unwrap_or("a number");
        let bulb = look.unwrap_or("a bulb");
        match *rule {
            Rule::FallingDiagonal | Rule::RisingDiagonal => {
                "Diagonal: no digit repeats along a line from corner to corner.".into()
            }
            Rule::Windoku => "Windoku: no digit repeats in a shaded square.".into(),
            Rule::DisjointGroups if self.geometry.shape() == Shape::Jigsaw => {
                "Disjoint groups: cells at the same place in their regions, counting in reading \
                 order, hold different digits."
                    .into()
            }
            Rule::DisjointGroups => {
                "Disjoint groups: cells in the same position in their boxes hold different digits."
                    .into()
            }
            Rule::ExtraRegion(_) => {
                format!("Extra region: no digit repeats in {}.", look.unwrap_or("a shaded region"))
            }
            Rule::AntiKnight => {
                "Anti-knight: cells a chess knight’s move apart hold different digits.".into()
            }
            Rule::AntiKing => {
                "Anti-king: cells that touch, even at a corner, hold different digits.".into()
            }
            Rule::NonConsecutive => self.non_consecutive(),
            Rule::NegativeRatio => self.negative_ratio(),
            Rule::NegativeXv => {
                "Cells that share a side and have no X or V never add up to 10 or 5.".into()
            }
            Rule::Cage { .. } => format!(
                "Killer: the digits in {} do not repeat, and add up to the number in its corner, \
                 if it has one.",
                look.unwrap_or("a dashed cage")
            ),
            Rule::LittleKiller(..) => {
                "Little killer: a number with an arrow is the sum of the diagonal that it points \
                 along, where digits may repeat."
                    .into()
            }
            Rule::Sandwich(..) => format!(
                "Sandwich: {number} outside is the sum of the digits between the 1 and the {size} \
                 of its row or column."
            ),
            Rule::XSum(..) => format!(
                "X-sum: {number} outside is the sum of the first X digits from that side, where X \
                 is the first digit."
            ),
            Rule::Skyscraper(..) => format!(
                "Skyscraper: {number} outside counts the digits, from that side, that are higher \
                 than all before them."
            ),
            Rule::Thermometer(_) => format!("Thermometer: digits rise from {bulb} to the tip."),
            Rule::SlowThermometer(_) => {
                format!("Slow thermometer: digits rise or stay the same from {bulb} to the tip.")
            }
            Rule::Arrow { ref bulb, .. } if bulb.len() > 1 => {
                "Pill: the digits along its arrow add up to the number in it, read across or down."
                    .into()
            }
            Rule::Arrow { .. } => {
                "Arrow: the digits along an arrow add up to the digit in its circle.".into()
            }
            Rule::Palindrome(_) => format!("Palindrome: {line} reads the same from both ends."),
            Rule::Between(_) => format!(
                "Between: the digits on {line} that joins two circles lie strictly between the \
                 digits in those circles."
            ),
            Rule::Whisper { gap, .. } => {
                format!("Whisper: neighbours on {line} differ by at least {}.", self.gap(rule, gap))
            }
            Rule::Renban(_) => {
                format!("Renban: {line} holds consecutive digits in any order, with no repeat.")
            }
            Rule::RegionSum(_) => {
                format!("Region sum: {line} has the same sum on each visit to a box or region.")
            }
            Rule::Entropic(_) => entropic(line, size),
            Rule::Zipper(_) => format!(
                "Zipper: on {line}, all pairs of cells equally far from the middle have the same \
                 sum, and a middle cell holds that sum."
            ),
            Rule::Difference(..) => {
                format!("White dot: the two digits differ by 1{}.", unless(&self.differences, 1))
            }
            Rule::Ratio(..) => {
                format!("Black dot: one digit is 2 times the other{}.", unless(&self.ratios, 2))
            }
            Rule::X(_) => "X: the two digits add up to 10.".into(),
            Rule::V(_) => "V: the two digits add up to 5.".into(),
            Rule::Odd(_) => "Odd: a shaded circle holds an odd digit.".into(),
            Rule::Even(_) => "Even: a small shaded square holds an even digit.".into(),
            Rule::Minimum(_) | Rule::Maximum(_) => {
                "Inequality: a sign at the edge of a cell points to the lower of the two digits."
                    .into()
            }
            Rule::Clone { .. } => {
                "Clone: cells with the same small letter hold the same digit.".into()
            }
            Rule::Quadruple { .. } => {
                "Quadruple: the digits in a circle on a corner all appear in the cells around it."
                    .into()
            }
            Rule::RowIndex(_) => {
                "Row index: a cell marked R in row N says in which row its column has the digit N."
                    .into()
            }
            Rule::ColumnIndex(_) => {
                "Column index: a cell marked C in column N says in which column its row has the \
                 digit N."
                    .into()
            }
            Rule::BoxIndex(_) => {
                "Box index: a cell marked B at place N of its box says at which place the box has \
                 the digit N, counting in reading order."
                    .into()
            }
            Rule::Modular(_) => format!(
                "Modular: any three successive cells on {line} leave different remainders when \
                 divided by 3."
            ),
            Rule::Nabner(_) => {
                format!("Nabner: no two digits anywhere on {line} are equal or consecutive.")
            }
            Rule::DoubleArrow(_) => format!(
                "Double arrow: the two digits at the ends of {line} have the same sum as the \
                 digits between them."
            ),
            Rule::Lockout { gap, .. } => format!(
                "Lockout: on {line} that joins two diamonds, their digits differ by at least {}, \
                 and every other digit is higher than both or lower than both.",
                self.gap(rule, gap)
            ),
            Rule::GreaterThan(_) => {
                "Greater than: a sign between two cells points to the lower of their digits.".into()
            }
            Rule::SumCage { .. } => format!(
                "Sum cage: the digits in {} add up to the number in its corner, and may repeat \
                 where the other rules allow.",
                look.unwrap_or("a dashed cage")
            ),
            Rule::ParityLine(_) => format!("Parity: odd and even digits alternate along {line}."),
        }
    }

    /// The line's `gap`, unless lines that look the same have others.
    fn gap(&self, rule: &Rule, gap: u8) -> String {
        let alike = self.gaps.get(&(rule.name(), (self.look)(rule)));
        if alike.is_some_and(|gaps| gaps.len() > 1) {
            "the number on it".into()
        } else {
            gap.to_string()
        }
    }

    fn non_consecutive(&self) -> String {
        let has_dots = !self.differences.is_empty() || !self.ratios.is_empty();
        let no_dot = if has_dots { " and have no dot between them" } else { "" };
        format!("Non-consecutive: cells that share a side{no_dot} never differ by 1.")
    }

    fn negative_ratio(&self) -> String {
        let times = if self.ratios.iter().all(|&ratio| ratio == 2) {
            "twice".into()
        } else {
            joined(&self.ratios, " or ") + " times"
        };
        format!("Of two cells that share a side and have no dot, neither is {times} the other.")
    }
}

/// The end of a dot's sentence, if some dot has another number than the `usual` one.
fn unless(numbers: &BTreeSet<u8>, usual: u8) -> &'static str {
    let is_usual = numbers.iter().all(|&number| number == usual);
    if is_usual { "" } else { ", unless the dot shows another number" }
}

fn entropic(line: &str, size: u8) -> String {
    let outer = entropic_lows(size);
    let [low, middle, high] =
        [(1, outer), (outer + 1, size - outer), (size - outer + 1, size)].map(|(first, last)| {
            if first == last { first.to_string() } else { format!("{first}–{last}") }
        });
    format!(
        "Entropic: any three successive cells on {line} hold a low ({low}), a middle ({middle}) \
         and a high ({high}) digit."
    )
}
