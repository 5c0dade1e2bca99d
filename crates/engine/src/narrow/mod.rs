//! Removes the candidates that constraints rule out, until none has more to say.

mod combinations;
mod house;
mod pair;
mod sequence;
mod sum;

pub(crate) use pair::Pair;
pub(crate) use sequence::Sequence;
pub(crate) use sum::Sum;

use crate::{Digits, Model, bits, is_fixed};

/// Some constraint cannot hold.
pub(crate) struct Conflict;

pub(crate) type Narrowed = Result<(), Conflict>;

/// One constraint's part in narrowing. Digits that may not repeat are dealt with apart.
pub(crate) enum Narrower {
    House(Vec<usize>),
    Pair(Pair),
    Sum(Sum),
    Sequence(Sequence),
}

impl Narrower {
    pub fn cells(&self) -> &[usize] {
        match self {
            Self::House(cells) => cells,
            Self::Pair(pair) => &pair.cells,
            Self::Sum(sum) => &sum.cells,
            Self::Sequence(sequence) => &sequence.cells,
        }
    }
}

/// The candidates of every cell, and the work that changes to them have left to do.
pub(crate) struct State {
    pub digits: Vec<Digits>,
    /// Cells whose one digit has not left their peers yet.
    newly_fixed: Vec<usize>,
    /// A bit for each narrower whose cells have changed since it ran.
    due: Vec<u64>,
    /// The narrower that ran last, and so the one to blame for a conflict.
    pub running: usize,
    /// For sequences, a flag for each of their states.
    reached: Vec<bool>,
}

impl State {
    pub fn new(model: &Model, candidates: &[Digits]) -> Self {
        Self {
            digits: candidates.iter().zip(&model.allowed).map(|(a, b)| a & b).collect(),
            newly_fixed: Vec::with_capacity(candidates.len()),
            due: vec![0; model.readers.width],
            running: 0,
            reached: Vec::new(),
        }
    }

    /// Narrows a new state.
    pub fn start(&mut self, model: &Model) -> Narrowed {
        require(!self.digits.contains(&0))?;
        self.newly_fixed.extend((0..self.digits.len()).filter(|&cell| is_fixed(self.digits[cell])));
        (0..model.narrowers.len()).for_each(|at| self.due[at / 64] |= 1 << (at % 64));
        self.settle(model)
    }

    /// Goes back to candidates that had been settled.
    pub fn restore(&mut self, digits: &[Digits]) {
        self.digits.copy_from_slice(digits);
        self.newly_fixed.clear();
        self.due.fill(0);
    }

    /// Leaves `cell` only those of its candidates that are in `kept`.
    #[inline]
    pub fn keep(&mut self, model: &Model, cell: usize, kept: Digits) -> Narrowed {
        if self.digits[cell] & !kept == 0 { Ok(()) } else { self.change(model, cell, kept) }
    }

    #[inline]
    fn change(&mut self, model: &Model, cell: usize, kept: Digits) -> Narrowed {
        let digits = self.digits[cell] & kept;
        self.digits[cell] = digits;
        if is_fixed(digits) {
            require(digits != 0)?;
            self.newly_fixed.push(cell);
        }
        self.due.iter_mut().zip(model.readers.row(cell)).for_each(|(due, more)| *due |= more);
        Ok(())
    }

    /// Says that the running narrower would find nothing more in its own changes.
    #[inline]
    fn rest(&mut self) {
        self.due[self.running / 64] &= !(1 << (self.running % 64));
    }

    /// Runs the narrowers that are due, in turn, until none is.
    pub fn settle(&mut self, model: &Model) -> Narrowed {
        loop {
            self.spread_fixed(model)?;
            if self.due.iter().all(|&word| word == 0) {
                return Ok(());
            }
            for word in 0..self.due.len() {
                let mut ahead = u64::MAX;
                while self.due[word] & ahead != 0 {
                    let bit = (self.due[word] & ahead).trailing_zeros();
                    ahead = u64::MAX << 1 << bit;
                    self.running = 64 * word + bit as usize;
                    self.rest();
                    match &model.narrowers[self.running] {
                        Narrower::House(cells) => house::hidden_singles(cells, self, model),
                        Narrower::Pair(pair) => pair.narrow(self, model),
                        Narrower::Sum(sum) => sum.narrow(self, model),
                        Narrower::Sequence(sequence) => sequence.narrow(self, model),
                    }?;
                    self.spread_fixed(model)?;
                }
            }
        }
    }

    /// As [`settle`](Self::settle), and also finds every naked and hidden subset of a house.
    pub fn settle_with_subsets(&mut self, model: &Model) -> Narrowed {
        loop {
            self.settle(model)?;
            model.houses().try_for_each(|cells| house::subsets(cells, self, model))?;
            if self.due.iter().all(|&word| word == 0) {
                return Ok(());
            }
        }
    }

    #[inline]
    fn spread_fixed(&mut self, model: &Model) -> Narrowed {
        while let Some(cell) = self.newly_fixed.pop() {
            let digit = self.digits[cell];
            for peers in model.peers[cell].chunks(64) {
                // Which peers have the digit is unpredictable, so they are found without a branch.
                let has = |&peer: &u16| u64::from(self.digits[usize::from(peer)] & digit != 0);
                let holders = peers.iter().rfold(0, |holders, peer| holders << 1 | has(peer));
                bits(holders).try_for_each(|at| self.change(model, peers[at].into(), !digit))?;
            }
        }
        Ok(())
    }
}

#[inline]
fn require(holds: bool) -> Narrowed {
    if holds { Ok(()) } else { Err(Conflict) }
}
