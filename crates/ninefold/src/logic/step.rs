//! A deduction and its justification, as data.

use super::bitsets::MAX_SIZE;
use super::candidate::{Candidate, Link};
use super::technique::Technique;
use super::variant::argument::Argument;
use crate::rules::Rule;
use crate::{Cell, DigitSet, House};

/// Two cells that must differ, and the rule that says so.
pub(crate) type Sighting = (Cell, Cell, Rule);

/// Why an [`Inference`] follows from its premises.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It is assumed.
    Assumption,
    /// Its cell holds exactly one digit.
    Cell,
    /// This house holds its digit exactly once.
    House(House),
    /// This step becomes possible once the premises hold.
    Step(Box<Step>),
}

/// One statement of a [`Chain`]: that a candidate is true, or false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inference {
    /// The candidate spoken of.
    pub candidate: Candidate,
    /// Whether it is true.
    pub holds: bool,
    /// The earlier statements that this follows from, as indices into the chain.
    pub premises: Vec<usize>,
    /// The rule that leads from them to this.
    pub reason: Reason,
}

/// What follows from one assumption. It may branch and join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    /// The assumption first, the conclusion last, and every statement after its premises.
    pub inferences: Vec<Inference>,
}

impl Chain {
    /// The link from the premises of one of its statements, if a cell or a house leads there.
    pub fn link_to(&self, inference: &Inference) -> Option<Link> {
        matches!(inference.reason, Reason::Cell | Reason::House(_)).then(|| Link {
            from: inference.premises.iter().map(|&at| self.inferences[at].candidate).collect(),
            to: vec![inference.candidate],
            strong: inference.holds,
        })
    }
}

/// One deduction: what it changes, and the pattern that justifies it.
///
/// ```
/// use ninefold::explain::{Game, Tutor};
/// use ninefold::logic::Technique;
///
/// let game: Game = ".243341243212134".parse()?;
/// let hint = Tutor::new().hint(&game);
/// let step = hint.step()?;
/// assert_eq!(step.technique(), Technique::FullHouse);
/// assert_eq!(step.placements()[0].to_string(), "(1)r1c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) placements: Vec<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) digits: DigitSet,
    pub(crate) cells: Vec<Cell>,
    pub(crate) pattern: Vec<Candidate>,
    pub(crate) extras: Vec<Candidate>,
    pub(crate) groups: Vec<Vec<Candidate>>,
    pub(crate) houses: Vec<House>,
    pub(crate) covers: Vec<House>,
    pub(crate) links: Vec<Link>,
    pub(crate) chains: Vec<Chain>,
    pub(crate) rule: Option<Rule>,
    /// Why a step that uses the rules of a variant holds.
    pub(crate) argument: Option<Box<Argument>>,
    pub(crate) sightings: Vec<Sighting>,
    /// Whether its grid has more than nine rows, so that a number may have two figures.
    pub(crate) is_in_large_grid: bool,
}

impl Step {
    pub(crate) fn new(technique: Technique) -> Self {
        Self {
            technique,
            placements: Vec::new(),
            eliminations: Vec::new(),
            digits: DigitSet::EMPTY,
            cells: Vec::new(),
            pattern: Vec::new(),
            extras: Vec::new(),
            groups: Vec::new(),
            houses: Vec::new(),
            covers: Vec::new(),
            links: Vec::new(),
            chains: Vec::new(),
            rule: None,
            argument: None,
            sightings: Vec::new(),
            is_in_large_grid: false,
        }
    }

    /// Sets the pattern, and takes the step's cells and digits from it.
    pub(crate) fn show(&mut self, pattern: Vec<Candidate>) {
        self.digits = pattern.iter().map(|candidate| candidate.digit).collect();
        self.cells = pattern.iter().map(|candidate| candidate.cell).collect();
        self.cells.dedup();
        self.pattern = pattern;
    }

    /// Sets the links of a chain that starts with a strong link and alternates through `nodes`,
    /// and shows the nodes as the pattern.
    pub(crate) fn alternate(&mut self, nodes: &[Vec<Candidate>]) {
        let link = |(at, ends): (usize, &[Vec<Candidate>])| Link {
            from: ends[0].clone(),
            to: ends[1].clone(),
            strong: at % 2 == 0,
        };
        self.links = nodes.windows(2).enumerate().map(link).collect();
        self.show_once(nodes.concat());
    }

    /// As [`show`](Self::show), for a pattern that may come back to a candidate or a cell.
    pub(crate) fn show_once(&mut self, mut pattern: Vec<Candidate>) {
        let mut seen = [[DigitSet::EMPTY; MAX_SIZE]; MAX_SIZE];
        pattern.retain(|&Candidate { cell, digit }| {
            let digits = &mut seen[usize::from(cell.row())][usize::from(cell.column())];
            let is_new = !digits.contains(digit);
            digits.insert(digit);
            is_new
        });
        self.show(pattern);
        // A cell's first mention takes its digits, and so later ones find none.
        self.cells.retain(|cell| {
            !std::mem::take(&mut seen[usize::from(cell.row())][usize::from(cell.column())])
                .is_empty()
        });
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits to write in. Each also leaves the candidates of the cells that see it.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates to rub out, in reading order.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The digits that the pattern is made of.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The cells that the pattern is made of. A wing's pivot comes first.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The candidates that the pattern is made of. An avoidable rectangle's include the digits of its
    /// filled corners.
    pub fn pattern(&self) -> &[Candidate] {
        &self.pattern
    }

    /// Candidates with a secondary role: a fish's fins, outies, the extra candidates of a deadly
    /// pattern, or those that a direct technique rules out on the way to its placement.
    pub fn extras(&self) -> &[Candidate] {
        &self.extras
    }

    /// The parts of a pattern to draw in a colour each: the two colours of simple colouring (a
    /// false one first), almost locked sets in the chain's order, a Sue de Coq's core, line cells
    /// and box cells, or the subset that completes a type 3 deadly pattern.
    pub fn groups(&self) -> &[Vec<Candidate>] {
        &self.groups
    }

    /// The houses in which the pattern is found, such as a fish's base lines.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses that the pattern acts on, such as a fish's cover lines.
    pub fn covers(&self) -> &[House] {
        &self.covers
    }

    /// The strong and weak links to draw. Those of a single chain are in its order.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The cage or other rule of a variant that the step uses.
    pub fn rule(&self) -> Option<&Rule> {
        self.rule.as_ref()
    }

    /// For forcing chains, the reasoning from each assumption.
    pub(crate) fn chains(&self) -> &[Chain] {
        &self.chains
    }
}
