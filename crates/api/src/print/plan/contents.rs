//! Makes and chooses the puzzles of a plan, so that none recurs from an earlier volume.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use ninefold::equivalence::Fingerprint;
use ninefold::{Budget, Generator, Puzzle};
use ninefold_print::{Item, Section};

use super::table::Place;
use crate::Failure;

pub struct Contents {
    pub sections: Vec<Planned>,
    /// Which volumes came before.
    pub earlier: BTreeSet<usize>,
}

pub struct Planned {
    /// It has no puzzles yet.
    pub section: Section,
    pub supply: Supply,
    pub place: Place,
}

/// The puzzles of a file, each with its place. Many sections may draw on one.
pub type Bank = Arc<[(Item, String)]>;

pub enum Supply {
    /// With how many are wanted, if not all.
    File(Bank, Option<usize>),
    /// With how many are wanted.
    Generated(Sequence, usize),
}

/// The puzzles of a generator, from the number `start` on.
pub struct Sequence {
    /// Sections with the same keys of `generate` have the same one, in any volume.
    pub id: usize,
    pub generator: Box<Generator>,
    pub start: u64,
}

pub enum Volume {
    Listed(Bank),
    Planned(Contents),
}

/// The puzzles of a plan.
#[derive(Default)]
pub struct Gathered {
    /// What to print.
    pub sections: Vec<Section>,
    /// Where each puzzle came from, in order.
    pub places: Vec<String>,
    /// What to tell the user.
    pub warnings: Vec<String>,
    puzzles: HashSet<Puzzle>,
}

/// What two puzzles share if one is the other over again.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity {
    Class(Fingerprint),
    Exact(Puzzle),
}

impl Identity {
    fn of(puzzle: &Puzzle) -> Self {
        // The smallest grids have too few classes to fill several books.
        let is_small = puzzle.geometry().order() < 6;
        if is_small { Self::Exact(puzzle.clone()) } else { Self::Class(puzzle.fingerprint()) }
    }
}

pub fn gather(
    contents: &Contents,
    volumes: &[Volume],
    budget: &Budget,
    threads: usize,
) -> Result<Gathered, Failure> {
    let mut printed = Vec::<Vec<Identity>>::new();
    let mut made = HashMap::new();
    let mut gather_after = |contents: &Contents, printed: &[Vec<Identity>]| {
        let earlier = contents.earlier.iter().flat_map(|&at| &printed[at]).cloned().collect();
        let mut chooser =
            Chooser { earlier, budget, threads, made: &mut made, gathered: Gathered::default() };
        contents.sections.iter().try_for_each(|planned| chooser.add(planned))?;
        Ok::<_, Failure>(chooser.gathered)
    };
    for volume in volumes {
        printed.push(match volume {
            Volume::Listed(bank) => {
                bank.iter().map(|(item, _)| Identity::of(item.puzzle())).collect()
            }
            Volume::Planned(contents) => {
                gather_after(contents, &printed)?.puzzles.iter().map(Identity::of).collect()
            }
        });
    }
    gather_after(contents, &printed)
}

struct Chooser<'a> {
    earlier: HashSet<Identity>,
    budget: &'a Budget,
    threads: usize,
    /// What each sequence has yielded so far, by its id, so that no puzzle is made twice.
    made: &'a mut HashMap<usize, Vec<Puzzle>>,
    gathered: Gathered,
}

impl Chooser<'_> {
    fn is_new(&self, puzzle: &Puzzle) -> bool {
        self.earlier.is_empty() || !self.earlier.contains(&Identity::of(puzzle))
    }

    /// Whether it is in neither an earlier section nor an earlier volume.
    fn is_unused(&self, puzzle: &Puzzle) -> bool {
        !self.gathered.puzzles.contains(puzzle) && self.is_new(puzzle)
    }

    fn add(&mut self, Planned { section, supply, place }: &Planned) -> Result<(), Failure> {
        let chosen = match supply {
            Supply::File(puzzles, count) => self.choose(puzzles, *count, place),
            Supply::Generated(sequence, count) => self.generate(sequence, *count, place),
        };
        let (items, places): (Vec<Item>, Vec<String>) =
            chosen.map_err(|why| place.blame(why))?.into_iter().unzip();
        self.gathered.puzzles.extend(items.iter().map(|item| item.puzzle().clone()));
        self.gathered.places.extend(places);
        self.gathered.sections.push(section.clone().items(items));
        Ok(())
    }

    fn choose(
        &mut self,
        puzzles: &[(Item, String)],
        count: Option<usize>,
        place: &Place,
    ) -> Result<Vec<(Item, String)>, Failure> {
        if let Some(count) = count {
            // So several sections can share out one file.
            let unused = puzzles.iter().filter(|(item, _)| self.is_unused(item.puzzle()));
            let chosen = Vec::from_iter(unused.take(count).cloned());
            let found = chosen.len();
            if found < count {
                let unused = if found < puzzles.len() { " that are not used already" } else { "" };
                let why = format!("the section needs {count}, and its file has {found}{unused}");
                return Err(Failure::impossible(why));
            }
            return Ok(chosen);
        }
        let new = puzzles.iter().filter(|(item, _)| self.is_new(item.puzzle()));
        let chosen = Vec::from_iter(new.cloned());
        let found = chosen.len();
        if found == 0 {
            return Err(Failure::impossible(
                "earlier volumes have every puzzle of this section's file",
            ));
        }
        if found < puzzles.len() {
            self.gathered.warnings.push(format!(
                "{}: left out {} of the file's {} puzzles, which an earlier volume has",
                place.name(),
                puzzles.len() - found,
                puzzles.len()
            ));
        }
        Ok(chosen)
    }

    /// The first `count` of the sequence that are unused.
    fn generate(
        &mut self,
        sequence: &Sequence,
        count: usize,
        place: &Place,
    ) -> Result<Vec<(Item, String)>, Failure> {
        let generator =
            sequence.generator.clone().budget(self.budget.clone()).threads(self.threads);
        let mut made = self.made.remove(&sequence.id).unwrap_or_default();
        // A sequence that repeats itself this much has few puzzles left, or none.
        let most_tries = self.earlier.len() + self.gathered.puzzles.len() + 10 * count + 100;
        let mut chosen = Vec::new();
        let mut tries = 0;
        while chosen.len() < count {
            if tries == made.len() {
                let next = sequence.start + tries as u64;
                let numbers = next..next.saturating_add((count - chosen.len()) as u64);
                if numbers.is_empty() || tries > most_tries {
                    let why =
                        format!("found only {} of {count} puzzles that do not recur", chosen.len());
                    return Err(Failure::impossible(why));
                }
                for generated in generator.range(numbers).map_err(Failure::impossible)? {
                    let gave_up =
                        |_| Failure::impossible("a puzzle was not made in the time allowed");
                    made.push(generated.map_err(gave_up)?.puzzle().clone());
                }
            }
            let puzzle = &made[tries];
            tries += 1;
            if self.is_unused(puzzle) {
                self.gathered.puzzles.insert(puzzle.clone());
                chosen.push((puzzle.clone().into(), place.name().to_owned()));
            }
        }
        self.made.insert(sequence.id, made);
        Ok(chosen)
    }
}
