//! The strong links of a board, and the weak links between their ends.

use smallvec::{SmallVec, smallvec};

use super::matrix::Matrix;
use crate::Digit;
use crate::logic::als::Als;
use crate::logic::bitsets::{CellSet, at_most};
use crate::logic::board::Board;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Cells that all have the same two candidates.
    SamePair,
    /// Two places in a house.
    OneDigit,
    /// Cells with two candidates.
    Bivalue,
    /// Two places in a house, and cells with two candidates.
    Mixed,
    /// As `Mixed`, and also two groups of places in a house.
    Grouped,
    /// Almost locked sets, of which a cell with two candidates is the smallest.
    Sets,
    /// As `Grouped`, and also almost locked sets.
    GroupedWithSets,
}

/// A digit in a cell, or in one of a group: the cells that two houses share, or its places in a set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node<const W: usize> {
    pub digit: Digit,
    pub cells: CellSet<W>,
    /// The cell, unless there are several.
    pub cell: Option<usize>,
    /// The digit's places that see all of the cells.
    pub sees: CellSet<W>,
}

impl<const W: usize> Node<W> {
    /// Whether the two cannot both be true.
    pub fn excludes(&self, other: &Self) -> bool {
        if self.digit == other.digit {
            (other.cells - self.sees).is_empty()
        } else {
            self.cell.is_some() && self.cell == other.cell
        }
    }
}

/// The nodes of a chain. The links from the even ones are strong.
pub(super) type Path<const W: usize> = SmallVec<[Node<W>; 32]>;

pub(super) struct Graph<'b, const W: usize> {
    board: &'b Board<'b, W>,
    style: Style,
    /// The ends of the strong links, digit by digit.
    pub nodes: SmallVec<[Node<W>; 256]>,
    pub strong: Matrix,
    /// Where a weak link and then a strong one lead.
    pub onward: Matrix,
}

type Pairs = SmallVec<[[usize; 2]; 512]>;

/// The nodes of one almost locked set.
type SetNodes = SmallVec<[usize; 8]>;

impl<'b, const W: usize> Graph<'b, W> {
    pub fn new(board: &'b Board<'b, W>, style: Style) -> Self {
        Self {
            board,
            style,
            nodes: SmallVec::new(),
            strong: Matrix::default(),
            onward: Matrix::default(),
        }
    }

    /// Finds the links, and returns whether there are any.
    pub fn connect(&mut self) -> bool {
        self.connect_through(&[])
    }

    /// As [`connect`](Self::connect), with strong links between the digits of each of `sets`.
    pub fn connect_through(&mut self, sets: &[Als<W>]) -> bool {
        let mut nodes_of_sets = vec![SetNodes::new(); sets.len()];
        let bivalue = self.linking_cells();
        let mut strong = Pairs::new();
        for digit in self.board.layout().digits().iter() {
            for cell in self.board.places(digit) & bivalue {
                self.push(digit, CellSet::of(cell));
            }
            if !matches!(self.style, Style::SamePair | Style::Bivalue | Style::Sets) {
                self.link_in_houses(digit, &mut strong);
            }
            for (set, nodes) in sets.iter().zip(&mut nodes_of_sets) {
                self.link_in_set(digit, set, nodes, &mut strong);
            }
        }
        self.in_one_cell(|pair, cell| {
            if bivalue.contains(cell) {
                strong.push(pair);
            }
        });

        let mut links = Matrix::default();
        let mut onward = Matrix::default();
        links.reset(self.nodes.len());
        onward.reset(self.nodes.len());
        for [one, other] in strong {
            links.set(one, other);
            links.set(other, one);
        }
        let mut join = |[one, other]: [usize; 2]| {
            if self.is_weak(one, other) {
                onward.merge(one, &links, other);
                onward.merge(other, &links, one);
            }
        };
        for (one, node) in self.nodes.iter().enumerate() {
            let later = self.nodes[one + 1..].iter().take_while(|it| it.digit == node.digit);
            for (other, _) in (one + 1..).zip(later) {
                join([one, other]);
            }
        }
        self.in_one_cell(|pair, _| join(pair));
        self.strong = links;
        self.onward = onward;
        !self.nodes.is_empty()
    }

    /// The cells whose two candidates count as a strong link.
    fn linking_cells(&self) -> CellSet<W> {
        let board = self.board;
        let bivalue = self.board.cells_with::<2>();
        let twins = |cell| board.marks(cell).iter().fold(bivalue, |all, it| all & board.places(it));
        match self.style {
            Style::OneDigit => CellSet::EMPTY,
            Style::SamePair => bivalue.iter().filter(|&cell| twins(cell).len() >= 4).collect(),
            _ => bivalue,
        }
    }

    fn push(&mut self, digit: Digit, cells: CellSet<W>) -> usize {
        let sees = self.board.layout().common_peers(cells) & self.board.places(digit);
        self.nodes.push(Node { digit, cells, cell: cells.single(), sees });
        self.nodes.len() - 1
    }

    /// Finds or adds the node for `cells` and `digit`. No later digit may have nodes yet.
    fn node(&mut self, digit: Digit, cells: CellSet<W>) -> usize {
        let mut known = self.nodes.iter().enumerate().rev().take_while(|it| it.1.digit == digit);
        match known.find(|(_, node)| node.cells == cells) {
            Some((at, _)) => at,
            None => self.push(digit, cells),
        }
    }

    fn link_in_houses(&mut self, digit: Digit, strong: &mut Pairs) {
        let grouped = matches!(self.style, Style::Grouped | Style::GroupedWithSets);
        for unit in self.board.layout().houses() {
            let spots = self.board.spots_of(unit.id, digit);
            let mut link = |part: u32| {
                if part != 0 && part != spots {
                    strong
                        .push([part, spots & !part].map(|it| self.node(digit, unit.cells_at(it))));
                }
            };
            if at_most(spots, 2) {
                link(spots & spots.wrapping_sub(1));
            } else if grouped {
                let is_node =
                    |part| at_most(part, 1) || unit.crossings.iter().any(|it| part & !it.here == 0);
                let halves = unit.crossings.iter().filter(|it| is_node(spots & !it.here));
                for crossing in halves {
                    link(spots & crossing.here);
                }
            }
        }
    }

    /// Links the places of `digit` in `set` to the `earlier` nodes of that set, and adds them to those.
    fn link_in_set(
        &mut self,
        digit: Digit,
        set: &Als<W>,
        earlier: &mut SetNodes,
        strong: &mut Pairs,
    ) {
        let places = self.board.places(digit);
        let cells = places & set.cells;
        // No weak link leads on from a group that nothing sees.
        if cells.single().is_some() || self.board.layout().common_peers(cells).intersects(places) {
            let node = self.node(digit, cells);
            strong.extend(earlier.iter().map(|&other| [other, node]));
            earlier.push(node);
        }
    }

    /// Visits each pair of nodes that are candidates of one cell.
    fn in_one_cell(&self, mut visit: impl FnMut([usize; 2], usize)) {
        // The nodes of each cell form a linked list: its latest node, and the one before each.
        let mut latest = [[None::<u16>; 64]; W];
        let mut earlier = SmallVec::<[Option<u16>; 256]>::new();
        for (at, node) in self.nodes.iter().enumerate() {
            earlier.push(node.cell.and_then(|it| latest.as_flattened_mut()[it].replace(at as u16)));
            let mates = std::iter::successors(earlier[at], |&mate| earlier[usize::from(mate)]);
            let Some(cell) = node.cell else { continue };
            for mate in mates {
                visit([usize::from(mate), at], cell);
            }
        }
    }

    fn is_weak(&self, one: usize, other: usize) -> bool {
        let one = &self.nodes[one];
        let other = &self.nodes[other];
        let marks = |node: &Node<W>| node.cell.map(|cell| self.board.marks(cell));
        one.excludes(other)
            && match self.style {
                Style::Mixed | Style::Grouped | Style::GroupedWithSets => true,
                Style::OneDigit | Style::Bivalue | Style::Sets => one.digit == other.digit,
                Style::SamePair => one.digit == other.digit && marks(one) == marks(other),
            }
    }

    /// Whether a chain between these two ends would change the board.
    pub fn has_victims(&self, start: usize, end: usize) -> bool {
        let one = &self.nodes[start];
        let other = &self.nodes[end];
        if one.digit == other.digit {
            return one.sees.intersects(other.sees);
        }
        let crosses =
            |node: &Node<W>, to: &Node<W>| to.cell.is_some() && node.sees.intersects(to.cells);
        matches!(self.style, Style::Mixed | Style::Grouped | Style::GroupedWithSets)
            && match one.cell {
                Some(cell) if one.cell == other.cell => self.board.marks(cell).len() > 2,
                _ => crosses(one, other) || crosses(other, one),
            }
    }

    /// A shortest chain from `start` to `end`. There must be one.
    pub fn path(&self, start: usize, end: usize) -> Path<W> {
        // For each node made true, the true one before it; itself if `start` leads straight to it.
        let mut before: SmallVec<[Option<u16>; 512]> = smallvec![None; self.nodes.len()];
        let mut queue: SmallVec<[usize; 512]> = self.strong.row(start).collect();
        for &node in queue.iter() {
            before[node] = Some(node as u16);
        }
        let mut done = 0;
        while before[end].is_none() {
            let from = queue[done];
            done += 1;
            for node in self.onward.row(from) {
                if before[node].is_none() {
                    before[node] = Some(from as u16);
                    queue.push(node);
                }
            }
        }
        let mut path = Path::new();
        let mut node = end;
        while let Some(from) = before[node].map(usize::from).filter(|&from| from != node) {
            path.push(self.nodes[node]);
            if let Some(between) = self.strong.row(node).find(|&it| self.is_weak(from, it)) {
                path.push(self.nodes[between]);
            }
            node = from;
        }
        path.extend([self.nodes[node], self.nodes[start]]);
        path.reverse();
        path
    }
}
