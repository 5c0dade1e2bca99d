//! Alternating chains whose links may run through clues.
//!
//! A node says that a cell holds one of some digits, or that a digit is in one of some cells. Each
//! node follows from the one before alone, by one cell, house or clue. Either the first node is
//! false or the last is true, so whatever both of those rule out is false.

use std::collections::HashMap;
use std::sync::Arc;

use super::argument::{Argument, Claim, Ground, Line};
use super::fill::{with, without};
use super::masks::{Digits, Marks, each, is_single};
use super::show::show_chain;
use crate::budget::{GaveUp, Poll};
use crate::logic::Technique;
use crate::logic::bitsets::{CandidateSet, CellSet};
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Flow, Sink, report};
use crate::sort::StableSort;
use crate::{Digit, DigitSet};

/// The most links of a short chain, and of the longer ones that are sought in turn.
const SHORT: usize = 3;
const LONG: [usize; 2] = [6, 14];

/// The most cells in which a node may put a digit.
const MOST_PLACES: usize = 4;

/// The most cells of some dots that touch, if they are to make one link.
const MOST_JOINT_CELLS: usize = 4;

/// No more nodes than this have their links worked out, which limits the time taken on large grids.
const MOST_NODES: usize = 12_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node<const W: usize> {
    Among(usize, Digits),
    Somewhere(Digit, CellSet<W>),
}

/// A [`Ground`], by index.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Why {
    Cell(usize),
    Sees,
    House(usize, Digit),
    Clue(usize),
}

/// What follows from a node in one move.
#[derive(Default)]
struct Consequences {
    nodes: Vec<(usize, Why)>,
    /// The digits that each cell loses.
    losses: Vec<(usize, Digits, Why)>,
    /// A rule that can no longer be met.
    broken: Option<Why>,
}

/// The nodes met so far. Their consequences are worked out when first needed.
struct Graph<'b, const W: usize> {
    board: &'b Board<'b, W>,
    nodes: Vec<Node<W>>,
    indices: HashMap<Node<W>, usize>,
    consequences: Vec<Consequences>,
    is_expanded: Vec<bool>,
    expanded: usize,
}

/// A chain that changes the board.
struct Found {
    /// Each node with the reason for it. The first has none that matters.
    path: Vec<(usize, Why)>,
    /// The rule that the last node breaks, if it does.
    broken: Option<Why>,
    victims: Vec<(usize, Digits)>,
    /// Why the victims go if the first node is false, and if the last is true.
    ends: [Why; 2],
}

pub(crate) fn short<const W: usize>(
    board: &Board<'_, W>,
    poll: &mut Poll<'_>,
    sink: &mut Sink<'_, W>,
) -> Result<(), GaveUp> {
    search(board, Technique::RuleChain, &[SHORT], poll, sink)
}

pub(crate) fn long<const W: usize>(
    board: &Board<'_, W>,
    poll: &mut Poll<'_>,
    sink: &mut Sink<'_, W>,
) -> Result<(), GaveUp> {
    search(board, Technique::LongRuleChain, &LONG, poll, sink)
}

/// Reports the chains within the first of `lengths` that has any, shortest first.
fn search<const W: usize>(
    board: &Board<'_, W>,
    technique: Technique,
    lengths: &[usize],
    poll: &mut Poll<'_>,
    sink: &mut Sink<'_, W>,
) -> Result<(), GaveUp> {
    if board.layout().whole_clues().all.is_empty() {
        return Ok(());
    }
    let mut graph = Graph {
        board,
        nodes: Vec::new(),
        indices: HashMap::new(),
        consequences: Vec::new(),
        is_expanded: Vec::new(),
        expanded: 0,
    };
    let mut cells: Vec<usize> =
        board.open().iter().filter(|&it| board.marks(it).len() > 1).collect();
    cells.stable_sort_by_key(|&cell| board.marks(cell).len());
    for &length in lengths {
        let mut found = Vec::new();
        for &cell in &cells {
            poll()?;
            let marks = board.marks(cell).bits();
            let all_but_one = each(marks).map(|digit| marks & !digit);
            let just_one = each(marks).filter(|_| marks.count_ones() > 2);
            found.extend(
                all_but_one.chain(just_one).filter_map(|it| graph.shortest(cell, it, length)),
            );
        }
        if !found.is_empty() {
            found.stable_sort_by_key(|it| it.path.len());
            let _ = report_chains(&graph, technique, &found, sink);
            break;
        }
    }
    Ok(())
}

/// Reports those of `found` that rule out something new.
fn report_chains<const W: usize>(
    graph: &Graph<'_, W>,
    technique: Technique,
    found: &[Found],
    sink: &mut Sink<'_, W>,
) -> Flow {
    let board = graph.board;
    let mut reported = CandidateSet::EMPTY;
    for chain in found {
        let mut eliminated = CandidateSet::EMPTY;
        for &(cell, digits) in &chain.victims {
            eliminated.add(CellSet::of(cell), DigitSet::from_bits(digits));
        }
        if eliminated.iter().all(|(cell, digit)| reported[digit].contains(cell)) {
            continue;
        }
        reported.extend(&eliminated);
        let (cell, lost) = chain.victims[0];
        let effect = match (board.marks(cell) - DigitSet::from_bits(lost)).single() {
            Some(digit) if chain.victims.len() == 1 => Effect::Place(cell, digit),
            _ => Effect::Eliminate(eliminated),
        };
        report(sink, technique, Some(effect), &|step| {
            let lines = graph.lines(chain);
            show_chain(&lines, step);
            let ends = chain.ends.map(|why| graph.ground(why));
            let mut grounds = lines.iter().map(|line| &line.ground).chain(&ends);
            step.rule = grounds.find_map(|it| it.clue()?.rule()).cloned();
            step.argument = Some(Box::new(Argument::Chain(lines, ends)));
        })?;
    }
    CONTINUE
}

impl<const W: usize> Graph<'_, W> {
    fn index(&mut self, node: Node<W>) -> usize {
        let node = match node {
            Node::Somewhere(digit, cells) => {
                cells.single().map_or(node, |cell| Node::Among(cell, DigitSet::from(digit).bits()))
            }
            Node::Among(..) => node,
        };
        *self.indices.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.consequences.push(Consequences::default());
            self.is_expanded.push(false);
            self.nodes.len() - 1
        })
    }

    /// The shortest chain through a clue that starts with `cell` holding one of `digits`.
    fn shortest(&mut self, cell: usize, digits: Digits, most_links: usize) -> Option<Found> {
        let opposite = self.index(Node::Among(cell, self.board.marks(cell).bits() & !digits));
        let start = self.index(Node::Among(cell, digits));
        self.expand(opposite);
        let mut lost_otherwise = vec![0; self.board.layout().cells().len()];
        for &(cell, digits, _) in &self.consequences[opposite].losses {
            lost_otherwise[cell] |= digits;
        }
        // Each node that was reached, with its reason, the entry before it and its distance.
        let mut queue = vec![(start, Why::Cell(cell), 0, 0)];
        let mut is_reached = vec![false; self.nodes.len()];
        is_reached[start] = true;
        let mut at = 0;
        while let Some(&(node, _, _, links)) = queue.get(at) {
            self.expand(node);
            is_reached.resize(self.nodes.len(), false);
            let next = &self.consequences[node];
            let shared = next.losses.iter().find(|it| it.1 & lost_otherwise[it.0] != 0);
            if shared.is_some() || next.broken.is_some() {
                let back = std::iter::successors(Some(at), |&at| (at > 0).then(|| queue[at].2));
                let mut path: Vec<_> = back.map(|at| (queue[at].0, queue[at].1)).collect();
                path.reverse();
                let found = match (next.broken, shared) {
                    (None, Some(&loss)) => self.either_way(path, opposite, loss),
                    (broken, _) => {
                        let ends = [Why::Cell(cell); 2];
                        Found { path, broken, victims: vec![(cell, digits)], ends }
                    }
                };
                let mut reasons =
                    found.path.iter().map(|it| it.1).chain(found.ends).chain(found.broken);
                return reasons.any(|why| matches!(why, Why::Clue(_))).then_some(found);
            }
            for &(onward, why) in next.nodes.iter().filter(|_| links < most_links) {
                // What the first node rules out in its own cell has been said.
                let is_in_first =
                    matches!(self.nodes[onward], Node::Among(same, _) if same == cell);
                if !is_in_first && !std::mem::replace(&mut is_reached[onward], true) {
                    queue.push((onward, why, at, links + 1));
                }
            }
            at += 1;
        }
        None
    }

    /// The chain whose victims are `loss` and the others that go for the same two reasons.
    fn either_way(
        &self,
        path: Vec<(usize, Why)>,
        opposite: usize,
        loss: (usize, Digits, Why),
    ) -> Found {
        let losses = [opposite, path[path.len() - 1].0].map(|node| &self.consequences[node].losses);
        let first = losses[0].iter().find(|it| it.0 == loss.0 && it.1 & loss.1 != 0);
        let ends = [first.map_or(loss.2, |it| it.2), loss.2];
        let mut victims = Vec::new();
        for one in losses[0].iter().filter(|it| it.2 == ends[0]) {
            let others = losses[1].iter().filter(|it| (it.0, it.2) == (one.0, ends[1]));
            victims.extend(others.map(|other| (one.0, one.1 & other.1)).filter(|it| it.1 != 0));
        }
        Found { path, broken: None, victims, ends }
    }

    fn expand(&mut self, index: usize) {
        if self.expanded == MOST_NODES || std::mem::replace(&mut self.is_expanded[index], true) {
            return;
        }
        self.expanded += 1;
        let board = self.board;
        let mut next = Consequences::default();
        match self.nodes[index] {
            Node::Somewhere(digit, cells) => self.spread(digit, cells, &mut next),
            Node::Among(cell, digits) => {
                let lost = board.marks(cell) - DigitSet::from_bits(digits);
                next.losses.push((cell, lost.bits(), Why::Cell(cell)));
                if let Some(digit) = DigitSet::from_bits(digits).single() {
                    self.spread(digit, CellSet::of(cell), &mut next);
                }
                for digit in lost.iter() {
                    for unit in board.layout().houses_of(cell) {
                        self.confine(unit.id, digit, CellSet::of(cell), &mut next);
                    }
                }
                let clues = board.layout().whole_clues();
                for &index in &clues.of_cell[cell] {
                    let on_grid = &clues.all[index];
                    let marks = with(&on_grid.marks(board), on_grid.clue.slot(cell), digits);
                    self.follow(index, &marks, &mut next);
                }
            }
        }
        self.consequences[index] = next;
    }

    /// What follows from `digit` leaving the cells that see all of `cells`.
    fn spread(&mut self, digit: Digit, cells: CellSet<W>, next: &mut Consequences) {
        let board = self.board;
        let bit = DigitSet::from(digit).bits();
        let seen = board.layout().common_peers(cells) & board.places(digit);
        for cell in seen {
            next.losses.push((cell, bit, Why::Sees));
            if board.marks(cell).len() > 1 {
                let onward = self.index(Node::Among(cell, board.marks(cell).bits() & !bit));
                next.nodes.push((onward, Why::Sees));
            }
        }
        let is_affected =
            |group: CellSet<W>| (group & seen).has_several() && !group.intersects(cells);
        for unit in board.layout().houses().iter().filter(|unit| is_affected(unit.cells)) {
            self.confine(unit.id, digit, seen, next);
        }
        for (index, on_grid) in board.layout().whole_clues().all.iter().enumerate() {
            if is_affected(on_grid.cells) {
                self.follow(
                    index,
                    &without(&on_grid.marks(board), on_grid.slots_of(seen), bit),
                    next,
                );
            }
        }
    }

    /// What follows in a house from `digit` leaving the cells `gone`.
    fn confine(&mut self, house: usize, digit: Digit, gone: CellSet<W>, next: &mut Consequences) {
        let places = (self.board.places(digit) & self.board.layout().houses()[house].cells) - gone;
        if places.is_empty() {
            next.broken.get_or_insert(Why::House(house, digit));
        }
        self.add_places(digit, places, Why::House(house, digit), next);
    }

    fn add_places(&mut self, digit: Digit, places: CellSet<W>, why: Why, next: &mut Consequences) {
        let board = self.board;
        let points = || board.layout().common_peers(places).intersects(board.places(digit));
        if places.single().is_some() || places.len() <= MOST_PLACES && points() {
            let onward = self.index(Node::Somewhere(digit, places));
            next.nodes.push((onward, why));
        }
    }

    /// What follows from a clue's cells having only `marks`.
    fn follow(&mut self, index: usize, marks: &Marks, next: &mut Consequences) {
        let on_grid = &self.board.layout().whole_clues().all[index];
        if on_grid.is_joint() && marks.len() > MOST_JOINT_CELLS {
            return;
        }
        let why = Why::Clue(index);
        let Some(narrowed) = on_grid.narrow(marks) else {
            next.broken.get_or_insert(why);
            return;
        };
        for ((&cell, &before), &left) in on_grid.clue.cells.iter().zip(marks).zip(&narrowed.marks) {
            if left != before && !is_single(before) {
                next.losses.push((cell, self.board.marks(cell).bits() & !left, why));
                let onward = self.index(Node::Among(cell, left));
                next.nodes.push((onward, why));
            }
        }
        for digit in DigitSet::from_bits(narrowed.held).iter() {
            let places = on_grid.cells_at(narrowed.places(DigitSet::from(digit).bits()));
            self.add_places(digit, places, why, next);
        }
    }

    fn ground(&self, why: Why) -> Ground {
        let layout = self.board.layout();
        match why {
            Why::Cell(cell) => Ground::Cell(layout.cells()[cell]),
            Why::Sees => Ground::Sees,
            Why::House(house, digit) => Ground::House(layout.houses()[house].house, digit),
            Why::Clue(index) => Ground::Clue(Arc::clone(&layout.whole_clues().all[index].clue)),
        }
    }

    fn lines(&self, chain: &Found) -> Vec<Line> {
        let (board, layout) = (self.board, self.board.layout());
        let names = |cells: CellSet<W>| cells.iter().map(|cell| layout.cells()[cell]).collect();
        let line = |&(node, why): &(usize, Why)| {
            let claim = match (self.nodes[node], why) {
                (Node::Among(cell, _), Why::House(house, digit)) => {
                    let others = board.places(digit) & layout.houses()[house].cells;
                    let cells = CellSet::of(cell);
                    Claim::Somewhere { digit, cells: names(cells), not_in: names(others - cells) }
                }
                (Node::Somewhere(digit, cells), Why::House(house, _)) => {
                    let others = board.places(digit) & layout.houses()[house].cells;
                    Claim::Somewhere { digit, cells: names(cells), not_in: names(others - cells) }
                }
                (Node::Somewhere(digit, cells), _) => {
                    Claim::Somewhere { digit, cells: names(cells), not_in: Vec::new() }
                }
                (Node::Among(cell, left), _) => {
                    let lost = board.marks(cell).bits() & !left;
                    Claim::Cell { cell: layout.cells()[cell], left, lost }
                }
            };
            Line::new(vec![claim], self.ground(why))
        };
        let mut lines: Vec<Line> = chain.path.iter().map(line).collect();
        lines[0].ground = Ground::Assumed;
        lines.extend(chain.broken.map(|why| Line::new(Vec::new(), self.ground(why))));
        lines
    }
}
