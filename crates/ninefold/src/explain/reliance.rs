//! The candidates whose absence a step's reasoning may rest on. It errs on the side of too many.

use crate::logic::bitsets::{CandidateSet, CellSet};
use crate::logic::layout::Layout;
use crate::logic::variant::argument::{Argument, Claim, Ground, Line, Share};
use crate::logic::{Step, Technique};
use crate::{Cell, DigitSet, House};

struct Reliance<'a, const W: usize> {
    layout: &'a Layout<W>,
    candidates: CandidateSet<W>,
}

pub(super) fn reliance<const W: usize>(step: &Step, layout: &Layout<W>) -> CandidateSet<W> {
    let mut reliance = Reliance { layout, candidates: CandidateSet::EMPTY };
    match step.argument.as_deref() {
        Some(argument) => reliance.on_argument(argument, step),
        None => reliance.on_pattern(step),
    }
    reliance.candidates
}

impl<const W: usize> Reliance<'_, W> {
    fn on_cells(&mut self, cells: &[Cell]) {
        self.candidates
            .add(self.layout.geometry().positions(cells).collect(), self.layout.digits());
    }

    fn on_house(&mut self, house: House, digits: DigitSet) {
        for unit in self.layout.houses().iter().filter(|unit| unit.house == house) {
            self.candidates.add(unit.cells, digits);
        }
    }

    /// A step of a classic technique.
    fn on_pattern(&mut self, step: &Step) {
        use Technique::*;
        let layout = self.layout;
        match step.technique() {
            FullHouse | NakedSingle | NakedPair | NakedTriple | NakedQuad => {
                self.on_cells(step.cells());
                return;
            }
            technique if technique == BruteForce || !step.chains().is_empty() => {
                self.on_cells(layout.cells());
                return;
            }
            _ => step.houses().iter().for_each(|&house| self.on_house(house, step.digits())),
        }
        let named = [step.pattern(), step.extras()].concat();
        match step.technique() {
            HiddenSingle | HiddenPair | HiddenTriple | HiddenQuad | Pointing | Claiming | XWing
            | Swordfish | Jellyfish => return,
            Skyscraper | TwoStringKite | EmptyRectangle | XChain | SimpleColouring => {}
            _ => named.iter().for_each(|candidate| self.on_cells(&[candidate.cell])),
        }
        // A strong link may lie in any house that has two of the pattern's places for a digit.
        for digit in layout.digits().iter() {
            let places = named.iter().filter(|it| it.digit == digit);
            let places: CellSet<W> =
                places.filter_map(|it| layout.geometry().position(it.cell)).collect();
            for unit in layout.houses().iter().filter(|unit| (unit.cells & places).has_several()) {
                self.candidates[digit] |= unit.cells;
            }
        }
    }

    fn on_argument(&mut self, argument: &Argument, step: &Step) {
        match argument {
            Argument::Clue(reading) | Argument::Holds(reading, _) => {
                self.on_cells(&reading.clue.names);
                for need in &reading.clue.needs {
                    if let Some(house) = need.house {
                        self.on_house(house, DigitSet::from_bits(need.digit));
                    }
                }
            }
            Argument::Places(grounds) => {
                self.on_house(step.houses()[0], step.digits());
                grounds.iter().for_each(|ground| self.on_ground(ground));
            }
            Argument::Blocked(one, other) => {
                [one, other].into_iter().for_each(|it| self.on_share(it))
            }
            Argument::Count(_, shares) => shares.iter().for_each(|it| self.on_share(&it.0)),
            Argument::Leftovers(_) => self.on_cells(step.cells()),
            Argument::Chain(lines, ends) => {
                self.on_lines(lines);
                ends.iter().for_each(|ground| self.on_ground(ground));
                // Its last candidate may be what is placed.
                step.placements().iter().for_each(|it| self.on_cells(&[it.cell]));
            }
            Argument::Refutations(proofs) => proofs.iter().for_each(|lines| self.on_lines(lines)),
        }
    }

    fn on_share(&mut self, share: &Share) {
        self.on_cells(share.clue.as_ref().map_or(&share.cells, |clue| &clue.names));
    }

    fn on_lines(&mut self, lines: &[Line]) {
        for line in lines {
            self.on_ground(&line.ground);
            for claim in &line.claims {
                if let Claim::Cell { cell, .. } = claim {
                    self.on_cells(&[*cell]);
                }
            }
        }
    }

    fn on_ground(&mut self, ground: &Ground) {
        match ground {
            Ground::Assumed | Ground::Sees => {}
            Ground::Cell(cell) => self.on_cells(&[*cell]),
            Ground::House(house, digit) => self.on_house(*house, (*digit).into()),
            Ground::Clue(clue) => self.on_cells(&clue.names),
            Ground::Pair(cells, _) => self.on_cells(cells),
            Ground::Refuted(lines) => self.on_lines(lines),
        }
    }
}
