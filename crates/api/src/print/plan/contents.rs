//! Makes and chooses the puzzles of a plan, so that none recurs from an earlier volume.

use std::collections::{BTreeSet, HashSet};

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

pub enum Supply {
    /// Each puzzle with its place, and how many are wanted if not all.
    File(Vec<(Item, String)>, Option<usize>),
    Generated {
        generator: Box<Generator>,
        start: u64,
        count: usize,
    },
}

pub enum Volume {
    Listed(Vec<Item>),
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
    puzzles: Vec<Puzzle>,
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
    let gather_after = |contents: &Contents, printed: &[Vec<Identity>]| {
        let earlier = contents.earlier.iter().flat_map(|&at| &printed[at]).cloned().collect();
        let mut chooser = Chooser { earlier, budget, threads, gathered: Gathered::default() };
        contents.sections.iter().try_for_each(|planned| chooser.add(planned))?;
        Ok::<_, Failure>(chooser.gathered)
    };
    for volume in volumes {
        printed.push(match volume {
            Volume::Listed(items) => items.iter().map(|item| Identity::of(item.puzzle())).collect(),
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
    gathered: Gathered,
}

impl Chooser<'_> {
    fn is_new(&self, puzzle: &Puzzle) -> bool {
        self.earlier.is_empty() || !self.earlier.contains(&Identity::of(puzzle))
    }

    fn add(&mut self, Planned { section, supply, place }: &Planned) -> Result<(), Failure> {
        let chosen = match supply {
            Supply::File(puzzles, count) => self.choose(puzzles, *count, place),
            Supply::Generated { generator, start, count } => {
                self.generate(generator, *start, *count, place)
            }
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
        let new = puzzles.iter().filter(|(item, _)| self.is_new(item.puzzle()));
        if let Some(count) = count {
            // So several sections can share out one file.
            let taken = HashSet::<&Puzzle>::from_iter(&self.gathered.puzzles);
            let unused = new.filter(|(item, _)| !taken.contains(item.puzzle()));
            let chosen = Vec::from_iter(unused.take(count).cloned());
            let found = chosen.len();
            if found < count {
                let unused = if found < puzzles.len() { " that are not used already" } else { "" };
                let why = format!("the section needs {count}, and its file has {found}{unused}");
                return Err(Failure::impossible(why));
            }
            return Ok(chosen);
        }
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

    /// The first `count` of the sequence that are in neither an earlier volume nor an earlier section.
    fn generate(
        &self,
        generator: &Generator,
        start: u64,
        count: usize,
        place: &Place,
    ) -> Result<Vec<(Item, String)>, Failure> {
        let generator = generator.clone().budget(self.budget.clone()).threads(self.threads);
        let mut taken = HashSet::<Puzzle>::from_iter(self.gathered.puzzles.iter().cloned());
        // A sequence that repeats itself this much has few puzzles left, or none.
        let most_tries = (self.earlier.len() + taken.len() + 10 * count + 100) as u64;
        let mut chosen = Vec::new();
        let mut next = start;
        while chosen.len() < count {
            let numbers = next..next.saturating_add((count - chosen.len()) as u64);
            if numbers.is_empty() || next - start > most_tries {
                let why =
                    format!("found only {} of {count} puzzles that do not recur", chosen.len());
                return Err(Failure::impossible(why));
            }
            next = numbers.end;
            for made in generator.range(numbers).map_err(Failure::impossible)? {
                let gave_up = |_| Failure::impossible("a puzzle was not made in the time allowed");
                let puzzle = made.map_err(gave_up)?.puzzle().clone();
                if self.is_new(&puzzle) && taken.insert(puzzle.clone()) {
                    chosen.push((puzzle.into(), place.name().to_owned()));
                }
            }
        }
        Ok(chosen)
    }
}
