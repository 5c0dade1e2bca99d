//! Lets the rules settle the cells that the networks are unsure of.
//!
//! Each reading of the givens is weighed by its probability, and by whether it has one solution.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ninefold::{Geometry, Outcome, Puzzle, Solver};

use crate::cells::Sighting;
use crate::statistics::{argmax, normalise};

/// A digit that is seen with this probability is clear, and is never changed.
const CLEAR_PRINT: f32 = 0.998;
const CLEAR_ENTRY: f32 = 0.97;
/// The weight of a reading without exactly one solution, where one with it has 1.
const IMPROPER: f32 = 1e-4;
/// How much likelier an entry is to be the right digit than to be any one of the wrong ones.
const RIGHT_ENTRY: f32 = 30.0;
const MOST_READINGS: usize = 4000;

/// What one cell is taken to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settled {
    /// The large digit, or 0.
    pub digit: u8,
    pub is_given: bool,
    /// Neither its look nor the rules tell whether the digit is a given or an entry.
    pub may_be_either: bool,
    pub confidence: f32,
}

/// 0, 1, or 2 for more.
pub fn count_solutions(geometry: &Geometry, givens: &[u8]) -> u64 {
    let Ok(puzzle) = Puzzle::new(geometry, givens) else { return 0 };
    Solver::new().threads(1).count(&puzzle, 2).map_or(0, |count| count.get())
}

/// `given` has, for each cell, the probability that a digit in it is a given.
pub fn settle(geometry: &Geometry, sightings: &[Sighting], given: &[f32]) -> Vec<Settled> {
    let priors: Vec<[f32; 10]> = sightings.iter().zip(given).map(as_given).collect();
    let (givens, posteriors) = weigh_readings(geometry, &priors);
    let outcome = Puzzle::new(geometry, &givens).map(|it| Solver::new().threads(1).solve(&it));
    let solution = match &outcome {
        Ok(Outcome::Unique(solution)) => Some(solution.digits()),
        _ => None,
    };
    let settle_cell = |at: usize| {
        let (seen, digit) = (sightings[at].digits, givens[at]);
        // The probability of each digit, if the cell has no given.
        let mut entry = seen.map(|it| it * (1.0 - given[at]));
        entry[0] = seen[0];
        if let Some(solution) = solution
            && seen[argmax(seen)] < CLEAR_ENTRY
        {
            entry[usize::from(solution[at])] *= if argmax(seen) == 0 { 1.0 } else { RIGHT_ENTRY };
        }
        normalise(&mut entry);
        let is_given = digit > 0;
        let digit = if is_given { usize::from(digit) } else { argmax(entry) };
        let as_given = if digit > 0 { posteriors[at][digit] } else { 0.0 };
        let confidence = (as_given + posteriors[at][0] * entry[digit]).min(1.0);
        let may_be_either = (0.15..0.85).contains(&(as_given / confidence));
        Settled { digit: digit as u8, is_given, may_be_either, confidence }
    };
    (0..sightings.len()).map(settle_cell).collect()
}

/// The probability that the cell has no given, and that it has each digit as its given.
fn as_given((sighting, &given): (&Sighting, &f32)) -> [f32; 10] {
    let mut seen = sighting.digits;
    if seen[sighting.digit()] >= CLEAR_PRINT {
        seen = std::array::from_fn(|digit| f32::from(digit == sighting.digit()));
    }
    // Nor does a clear given become an entry.
    let given = if given >= CLEAR_PRINT { 1.0 } else { given };
    let mut prior = seen.map(|it| it * given);
    prior[0] = seen[0] + (1.0 - seen[0]).max(0.0) * (1.0 - given);
    prior
}

/// Another value for a cell than its likeliest.
struct Change {
    at: usize,
    value: u8,
    /// By how much it lowers a reading's log-probability, in thousandths.
    cost: u32,
}

/// The weightiest reading, and each value's share of the weight in each cell.
fn weigh_readings(geometry: &Geometry, priors: &[[f32; 10]]) -> (Vec<u8>, Vec<[f32; 10]>) {
    let likeliest: Vec<u8> = priors.iter().map(|&prior| argmax(prior) as u8).collect();
    let mut changes = Vec::new();
    for (at, (prior, &usual)) in priors.iter().zip(&likeliest).enumerate() {
        for value in (0..=geometry.order()).filter(|&it| it != usual) {
            let ratio = prior[usize::from(value)] / prior[usize::from(usual)];
            if ratio > IMPROPER {
                changes.push(Change { at, value, cost: (-1000.0 * ratio.ln()) as u32 });
            }
        }
    }
    changes.sort_by_key(|change| change.cost);

    let mut best = (0.0_f32, likeliest.clone());
    let mut shares = vec![[0.0; 10]; priors.len()];
    for (cost, chosen) in cheapest_sets(&changes).take(MOST_READINGS) {
        let probability = (cost as f32 / -1000.0).exp();
        if probability < (0.002 * best.0).max(IMPROPER) {
            break;
        }
        let mut givens = likeliest.clone();
        for change in chosen.iter().map(|&it| &changes[it]) {
            givens[change.at] = change.value;
        }
        if givens.iter().zip(&likeliest).filter(|(a, b)| a != b).count() < chosen.len() {
            // Two of the changes are to one cell.
            continue;
        }
        let weight =
            probability * if count_solutions(geometry, &givens) == 1 { 1.0 } else { IMPROPER };
        for (shares, &value) in shares.iter_mut().zip(&givens) {
            shares[usize::from(value)] += weight;
        }
        if weight > best.0 {
            best = (weight, givens);
        }
    }
    for shares in &mut shares {
        normalise(shares);
    }
    (best.1, shares)
}

/// Every set of `changes`, which are sorted, from the cheapest up: its cost, and its members.
fn cheapest_sets(changes: &[Change]) -> impl Iterator<Item = (u32, Vec<usize>)> {
    let mut queue = BinaryHeap::from([Reverse((0, Vec::new()))]);
    std::iter::from_fn(move || {
        let Reverse((cost, set)) = queue.pop()?;
        // Each set follows from just one other: by adding the next change, or by moving on to it.
        let next = set.last().map_or(0, |last| last + 1);
        if let Some(change) = changes.get(next) {
            queue.push(Reverse((cost + change.cost, [&set[..], &[next]].concat())));
            if let Some((&last, rest)) = set.split_last() {
                let cost = cost + change.cost - changes[last].cost;
                queue.push(Reverse((cost, [rest, &[next]].concat())));
            }
        }
        Some((cost, set))
    })
}
