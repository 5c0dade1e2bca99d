//! A board's candidates as numbered nodes, and the groups of which exactly one node is true.

use crate::Digit;
use crate::logic::board::Board;
use crate::logic::candidate::Candidate;
use crate::logic::step::Reason;

/// A candidate. Nodes are numbered in reading order, and by digit within a cell.
pub(super) type Node = u16;

/// The candidates of a cell, or the places of a digit in a house. Cells are numbered first.
pub(super) type Group = u16;

/// The statement that a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal {
    pub node: Node,
    pub holds: bool,
}

impl Literal {
    pub fn on(node: Node) -> Self {
        Self { node, holds: true }
    }

    pub fn off(node: Node) -> Self {
        Self { node, holds: false }
    }

    pub fn negated(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    /// Its place in a table of twice as many entries as there are nodes.
    pub fn index(self) -> usize {
        2 * usize::from(self.node) + usize::from(self.holds)
    }
}

/// A group's number of nodes (from bit 20 up) and the sum of their numbers (in the bits below).
/// One subtraction removes a node, and when a single node is left the sum is that node.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(u32);

impl Tally {
    const ONE: u32 = 1 << 20;

    pub fn size(self) -> usize {
        (self.0 / Self::ONE) as usize
    }

    fn with(self, node: Node) -> Self {
        Self(self.0 + Self::ONE + u32::from(node))
    }

    pub fn without(self, node: Node) -> Self {
        Self(self.0 - Self::ONE - u32::from(node))
    }

    /// Whether the group has exactly one node, and that node or else `other`, without a branch.
    pub fn single_or(self, other: Node) -> (bool, Node) {
        let is_single = self.size() == 1;
        (is_single, std::hint::select_unpredictable(is_single, self.0 as Node, other))
    }

    /// The group's node, if it has exactly one.
    pub fn single(self) -> Option<Node> {
        (self.size() == 1).then_some(self.0 as Node)
    }
}

/// The nodes and groups of one board. It is rebuilt in place for each board, so that its tables are allocated once.
#[derive(Default)]
pub(super) struct Graph {
    size: usize,
    cell_count: usize,
    /// The cell and digit of each node.
    names: Vec<(u16, Digit)>,
    /// Node `n` is in `groups[starts[n]..starts[n + 1]]`.
    groups: Vec<Group>,
    starts: Vec<u32>,
    /// `size` slots for each group.
    members: Vec<Node>,
    tallies: Vec<Tally>,
}

impl Graph {
    pub fn load<const W: usize>(&mut self, board: &Board<'_, W>) {
        let layout = board.layout();
        let size = layout.size();
        let cell_count = layout.cells().len();
        let group_count = cell_count + layout.houses().len() * size;
        self.size = size;
        self.cell_count = cell_count;
        let len = board.candidate_count();
        let most_groups = 1 + layout.most_houses_of_a_cell();
        self.names.resize(len, (0, Digit::from_index(0)));
        self.groups.resize(len * most_groups, 0);
        self.starts.resize(len + 1, 0);
        self.members.resize(group_count * size, 0);
        self.tallies.clear();
        self.tallies.resize(group_count, Tally::default());

        // As slices in local variables, the tables can keep their bounds in registers.
        let (groups, members) = (self.groups.as_mut_slice(), self.members.as_mut_slice());
        let tallies = self.tallies.as_mut_slice();
        let mut node = 0;
        let mut listed = 0;
        for cell in board.open() {
            let memberships = layout.memberships(cell);
            for digit in board.marks(cell).iter() {
                let mut join = |group: usize| {
                    let tally = tallies[group];
                    members[group * size + tally.size()] = node as Node;
                    tallies[group] = tally.with(node as Node);
                    groups[listed] = group as Group;
                    listed += 1;
                };
                join(cell);
                for membership in memberships {
                    join(cell_count + usize::from(membership.house) * size + digit.index());
                }
                self.names[node] = (cell as u16, digit);
                node += 1;
                self.starts[node] = listed as u32;
            }
        }
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    pub fn cell(&self, node: Node) -> usize {
        self.names[usize::from(node)].0.into()
    }

    pub fn digit(&self, node: Node) -> Digit {
        self.names[usize::from(node)].1
    }

    /// The node for `digit` in `cell`, if that is a candidate.
    pub fn find(&self, cell: usize, digit: Digit) -> Option<Node> {
        self.members(cell as Group).iter().copied().find(|&node| self.digit(node) == digit)
    }

    /// The groups of `node`: its cell, then its box, row and column.
    pub fn groups(&self, node: Node) -> &[Group] {
        let at = usize::from(node);
        &self.groups[self.starts[at] as usize..self.starts[at + 1] as usize]
    }

    /// The nodes of `group`, lowest first.
    pub fn members(&self, group: Group) -> &[Node] {
        &self.members[usize::from(group) * self.size..][..self.tally(group).size()]
    }

    /// The nodes in the cell of `node`, itself included.
    pub fn cellmates(&self, node: Node) -> &[Node] {
        self.members(self.cell(node) as Group)
    }

    pub fn tally(&self, group: Group) -> Tally {
        self.tallies[usize::from(group)]
    }

    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    pub fn is_cell(&self, group: Group) -> bool {
        usize::from(group) < self.cell_count
    }

    /// The nodes that `conclusion` rules out.
    pub fn victims(&self, conclusion: Literal) -> impl Iterator<Item = Node> {
        let mates = self.cellmates(conclusion.node).iter().copied();
        mates.filter(move |&mate| (mate == conclusion.node) != conclusion.holds)
    }

    /// A hash of `literal` that is the same on every board of this geometry.
    pub fn signature(&self, literal: Literal) -> u64 {
        let candidate = self.cell(literal.node) * self.size + self.digit(literal.node).index();
        scramble(2 * candidate as u64 + u64::from(literal.holds) + 1)
    }

    pub fn name<const W: usize>(&self, board: &Board<'_, W>, node: Node) -> Candidate {
        board.name(self.cell(node), self.digit(node))
    }

    /// The rule that `group` stands for.
    pub fn reason<const W: usize>(&self, board: &Board<'_, W>, group: Group) -> Reason {
        match usize::from(group).checked_sub(self.cell_count) {
            None => Reason::Cell,
            Some(at) => Reason::House(board.layout().houses()[at / self.size].house),
        }
    }
}

/// Spreads every bit of `value` over the result, by a folded multiplication.
pub(super) fn scramble(value: u64) -> u64 {
    const GOLDEN: u128 = 0x9E37_79B9_7F4A_7C15;
    let fold = |value: u64| {
        let product = u128::from(value) * GOLDEN;
        product as u64 ^ (product >> 64) as u64
    };
    fold(fold(value).rotate_left(29))
}
