//! Follows the static implications of every node at once.
//!
//! For each node at the end of a strong link we keep the set of nodes that are false if it is
//! true, and the set that are false if it is false. A wave extends all of these by one strong
//! link, with one bitset union per link. The first wave that shows a node refuting itself gives
//! the length of its shortest chain, so only chains that are wanted are ever traced.

use super::graph::Node;
use super::outlines::Links;
use crate::Digit;
use crate::logic::bitsets::{CellSet, MAX_SIZE, bits, select, two_to};
use crate::logic::board::Board;

/// A set of nodes, in `S` words.
pub(super) type Nodes<const S: usize> = CellSet<S>;

/// Scratch space for the waves of boards with up to 128 candidates, up to 256, and so on.
#[derive(Default)]
pub(super) struct Widths {
    pub narrow: Waves<2>,
    pub medium: Waves<4>,
    pub wide: Waves<32>,
    pub widest: Waves<256>,
}

/// Evaluates an expression with the [`Waves`] of a board, in the narrowest of some [`Widths`] that
/// has room for it.
macro_rules! with_waves {
    ($widths:expr, $board:expr, |$waves:ident| $body:expr) => {
        match $board.candidate_count().div_ceil(64) {
            ..=2 => with_waves!(@ $widths.narrow, $board, $waves, $body),
            3..=4 => with_waves!(@ $widths.medium, $board, $waves, $body),
            5..=32 => with_waves!(@ $widths.wide, $board, $waves, $body),
            _ => with_waves!(@ $widths.widest, $board, $waves, $body),
        }
    };
    (@ $width:expr, $board:expr, $waves:ident, $body:expr) => {{
        let $waves = &mut $width;
        $waves.load($board);
        $body
    }};
}
pub(super) use with_waves;

/// The nodes of a board, numbered as in its [`Graph`](super::graph::Graph), and their links. It is
/// rebuilt in place for each board, so that its tables are allocated once.
#[derive(Default)]
pub(super) struct Waves<const S: usize> {
    /// The cell and digit of each node.
    pub names: Vec<(u16, Digit)>,
    /// The node of each candidate, at `cell * size + digit`.
    node_at: Vec<Node>,
    /// The nodes of each cell, and of each house.
    in_cell: Vec<Nodes<S>>,
    in_house: Vec<Nodes<S>>,
    /// For each node, those of the same digit that see it.
    pub peers: Vec<Nodes<S>>,
    /// Every strong link; the first `cell_pairs` are those in cells.
    pairs: Vec<[Node; 2]>,
    cell_pairs: usize,

    // The rest is set by `connect`.
    /// The strong links in use, and the weak links between their ends.
    strong: Vec<[Node; 2]>,
    weak: Vec<[Node; 2]>,
    /// The nodes at the end of a strong link. The sets below are kept only for these.
    pub ends: Nodes<S>,
    end_list: Vec<Node>,
    /// For each node, those that it is weakly linked to.
    pub rivals: Vec<Nodes<S>>,
    /// Those that it is strongly linked to.
    pub partners: Vec<Nodes<S>>,
    /// Those known to be false if it is true.
    pub if_on: Vec<Nodes<S>>,
    /// Those known to be false if it is false, itself aside.
    pub if_off: Vec<Nodes<S>>,
}

impl<const S: usize> Waves<S> {
    /// Reads a board whose candidates fit in `S` words.
    pub fn load<const W: usize>(&mut self, board: &Board<'_, W>) {
        self.load_nodes(board);
        self.load_pairs(board);
        for sets in [&mut self.rivals, &mut self.partners, &mut self.if_on, &mut self.if_off] {
            sets.resize(self.names.len(), Nodes::EMPTY);
        }
    }

    fn load_nodes<const W: usize>(&mut self, board: &Board<'_, W>) {
        let layout = board.layout();
        let size = layout.size();
        let len = board.candidate_count();
        self.names.resize(len, (0, Digit::from_index(0)));
        self.peers.resize(len, Nodes::EMPTY);
        self.node_at.resize(layout.cells().len() * size, 0);
        self.in_cell.clear();
        self.in_cell.resize(layout.cells().len(), Nodes::EMPTY);
        self.in_house.resize(layout.houses().len(), Nodes::EMPTY);
        let mut of_digit = [Nodes::EMPTY; MAX_SIZE];
        // As slices in local variables, the tables can keep their bounds in registers.
        let (names, node_at) = (self.names.as_mut_slice(), self.node_at.as_mut_slice());
        let (in_cell, in_house) = (self.in_cell.as_mut_slice(), self.in_house.as_mut_slice());
        let mut node = 0;
        for cell in board.open() {
            let nodes = &mut in_cell[cell];
            for digit in board.marks(cell).iter() {
                nodes.set_if(node, true);
                of_digit[digit.index()].set_if(node, true);
                node_at[cell * size + digit.index()] = node as Node;
                names[node] = (cell as u16, digit);
                node += 1;
            }
        }
        for (nodes, unit) in in_house.iter_mut().zip(layout.houses()) {
            *nodes = unit.members.iter().fold(Nodes::EMPTY, |all, &cell| all | in_cell[cell]);
        }
        let mut peers = self.peers.iter_mut();
        for cell in board.open() {
            let houses = layout.memberships(cell).iter().map(|it| in_house[usize::from(it.house)]);
            let seen = houses.fold(Nodes::EMPTY, |all, house| all | house) - in_cell[cell];
            for (digit, peers) in board.marks(cell).iter().zip(&mut peers) {
                *peers = seen & of_digit[digit.index()];
            }
        }
    }

    fn load_pairs<const W: usize>(&mut self, board: &Board<'_, W>) {
        let size = board.layout().size();
        let node_at = |cell: usize, digit: usize| self.node_at[cell * size + digit];
        let both_bits = |mask: u32| [mask.trailing_zeros() as usize, mask.ilog2() as usize];
        self.pairs.clear();
        self.pairs.reserve(self.names.len());
        for cell in board.cells_with::<2>() {
            self.pairs.push(both_bits(board.marks(cell).bits()).map(|digit| node_at(cell, digit)));
        }
        self.cell_pairs = self.pairs.len();
        for unit in board.layout().houses() {
            let spots = board.spots(unit);
            for digit in bits(select(spots, |spots| two_to(spots, 2))) {
                let cells = both_bits(spots[digit]).map(|spot| unit.members[spot]);
                self.pairs.push(cells.map(|cell| node_at(cell, digit)));
            }
        }
    }

    /// The [`ends`](Self::ends) in order, from a list that is quicker to go through than the set.
    pub fn each_end(&self) -> impl Iterator<Item = usize> {
        self.end_list.iter().map(|&end| usize::from(end))
    }

    /// The nodes in the cell of `node`, itself included.
    pub fn cellmates(&self, node: usize) -> Nodes<S> {
        self.in_cell[usize::from(self.names[node].0)]
    }

    /// Starts afresh with one kind of links, and makes the first wave.
    pub fn connect(&mut self, links: Links) {
        let (in_cells, in_houses) = self.pairs.split_at(self.cell_pairs);
        match links {
            Links::Houses => in_houses,
            Links::Cells => in_cells,
            Links::Both => &self.pairs,
        }
        .clone_into(&mut self.strong);
        self.ends = ends_of(&self.strong);
        if links == Links::Cells {
            self.drop_dead_end_cells();
        }
        self.end_list.clear();
        self.end_list.reserve(self.names.len());
        self.weak.clear();
        self.weak.reserve(4 * self.names.len());
        // Slices of one length need only one check of an index.
        let len = self.names.len();
        let (peers, rivals) = (&self.peers[..len], &mut self.rivals[..len]);
        let (if_on, if_off) = (&mut self.if_on[..len], &mut self.if_off[..len]);
        let partners = &mut self.partners[..len];
        self.ends.for_each_before(len, |end| {
            self.end_list.push(end as Node);
            rivals[end] = peers[end];
            if links != Links::Houses {
                rivals[end] |= self.in_cell[usize::from(self.names[end].0)] - Nodes::of(end);
            }
            if_on[end] = rivals[end];
            if_off[end] = Nodes::EMPTY;
            partners[end] = Nodes::EMPTY;
            (rivals[end] & self.ends).for_each_before(end, |rival| {
                self.weak.push([rival as Node, end as Node]);
            });
        });
        for [a, b] in self.strong.iter().map(|link| link.map(usize::from)) {
            partners[a].set_if(b, true);
            partners[b].set_if(a, true);
            if_off[a] |= rivals[b];
            if_off[b] |= rivals[a];
        }
    }

    /// Links in cells alone serve only for cycles. A cycle enters a cell by one digit and leaves by
    /// the other, so both must see another of its cells.
    fn drop_dead_end_cells(&mut self) {
        loop {
            let is_linked = |&node: &Node| self.peers[usize::from(node)].intersects(self.ends);
            self.strong.retain(|pair| pair.iter().all(is_linked));
            let ends = ends_of(&self.strong);
            if std::mem::replace(&mut self.ends, ends) == ends {
                return;
            }
        }
    }

    /// Has `if_on` kept for the nodes that are not `ends` too. It must directly follow
    /// `connect(Links::Both)`.
    pub fn include_every_node(&mut self) {
        for node in Nodes::before(self.names.len()) - self.ends {
            let rivals = self.peers[node] | (self.cellmates(node) - Nodes::of(node));
            self.if_on[node] = rivals;
            self.if_off[node] = Nodes::EMPTY;
            for rival in rivals & self.ends {
                self.weak.push([rival as Node, node as Node]);
            }
        }
    }

    /// Makes the next wave, and says whether it reached something new. After `n` waves, `if_off`
    /// has what follows over at most `n` strong links, and `if_on` over one fewer.
    pub fn advance(&mut self) -> bool {
        let if_on = self.if_on.as_mut_slice();
        let if_off = &mut self.if_off[..if_on.len()];
        for [a, b] in self.weak.iter().map(|link| link.map(usize::from)) {
            if_on[a] |= if_off[b];
            if_on[b] |= if_off[a];
        }
        let mut new = Nodes::EMPTY;
        for [a, b] in self.strong.iter().map(|link| link.map(usize::from)) {
            new |= (if_on[b] - if_off[a]) | (if_on[a] - if_off[b]);
            if_off[a] |= if_on[b];
            if_off[b] |= if_on[a];
        }
        !new.is_empty()
    }

    /// The assumptions that the waves so far refute: the nodes that cannot be false, and those that
    /// cannot be true. After `n` waves their chains have at most `2 * n + 2` nodes.
    pub fn refuted(&self) -> [Nodes<S>; 2] {
        let mut refuted = [Nodes::EMPTY; 2];
        for end in self.each_end() {
            // Being false takes away a partner, which makes it true.
            if self.if_off[end].intersects(self.partners[end]) {
                refuted[0].insert(end);
            }
            // These rivals are false whether this end is true or false.
            refuted[1] |= self.if_off[end] & self.rivals[end];
        }
        refuted
    }
}

fn ends_of<const S: usize>(links: &[[Node; 2]]) -> Nodes<S> {
    let mut ends = Nodes::EMPTY;
    for &node in links.as_flattened() {
        ends.set_if(node.into(), true);
    }
    ends
}
