//! Tells the puzzle's givens from a player's entries.
//!
//! On paper, entries are handwritten. In an app they have another colour, weight or background.

mod themes;

use ninefold::Geometry;

use self::themes::Split;
use crate::cells::Sighting;
use crate::statistics::{median, sigmoid};
use crate::style::{Style, distance};

/// The log-odds of a cell whose style says what it is. The rules can still overturn that.
const BY_STYLE: f32 = 5.0;
/// The log-odds of one whose style is hidden. As a given it does no harm unless it is a mistake,
/// and then the rules make it an entry.
const UNCLEAR: f32 = 0.4;

/// Some cells, by position.
type Group = Vec<usize>;

pub struct Evidence<'a> {
    pub geometry: &'a Geometry,
    pub sightings: &'a [Sighting],
    pub styles: &'a [Style],
}

impl Evidence<'_> {
    /// For each cell, the probability that a digit in it is a given.
    pub fn given_probabilities(&self) -> Vec<f32> {
        let all = 0..self.sightings.len();
        let filled: Group = all.clone().filter(|&at| self.sightings[at].digit() > 0).collect();
        let mut odds = self.odds_of_print(&filled);
        let printed: Group = filled.into_iter().filter(|&at| odds[at] > 0.0).collect();
        if let Some(Split { givens, unclear }) = self.givens_by_style(&printed) {
            // On a screen, the ink says more than the shape does.
            let least = if self.is_flat(&printed) { BY_STYLE } else { 0.0 };
            for at in printed {
                let otherwise = if unclear.contains(&at) { UNCLEAR } else { -BY_STYLE };
                odds[at] = if givens.contains(&at) { odds[at].max(least) } else { otherwise };
            }
        }
        odds.into_iter().map(sigmoid).collect()
    }

    /// No puzzle of this size has one solution with fewer givens.
    fn fewest_givens(&self) -> usize {
        match self.geometry.order() {
            4 => 4,
            6 => 8,
            _ => 17,
        }
    }

    /// For each cell, the log-odds that its digit is printed, by its shape and its ink.
    fn odds_of_print(&self, filled: &[usize]) -> Vec<f32> {
        let those = |sign: f32| -> Group {
            filled.iter().copied().filter(|&at| self.sightings[at].written * sign > 1.5).collect()
        };
        let (printed, written) = (those(-1.0), those(1.0));
        if printed.len() < self.fewest_givens() / 2 {
            // The puzzle was copied by hand, or is set in a script.
            return vec![2.0 * BY_STYLE; self.sightings.len()];
        }
        // How unlike a group's ink each cell's is, as a log-likelihood.
        let unlikeness = |group: &[usize], least_spread: f32| {
            let tint = |at: usize| self.styles[at].tint();
            let centre = [0, 1, 2].map(|it| median(group.iter().map(|&at| tint(at)[it])));
            let spread = least_spread + median(group.iter().map(|&at| distance(tint(at), centre)));
            move |at: usize| {
                let far = distance(tint(at), centre) / spread;
                2.0 * (1.0 + far * far / 2.0).ln() + 2.0 * spread.ln()
            }
        };
        let from_print = unlikeness(&printed, 6.0);
        let from_pen = unlikeness(&written, 10.0);
        let odds = |(at, sighting): (usize, &Sighting)| {
            // With few written digits, nothing is known of the pen but that it is seldom used.
            let (pen, prior) = if written.len() < 4 { (9.0, 2.5) } else { (from_pen(at), 0.0) };
            prior - sighting.written + (pen - from_print(at)).clamp(-4.0, 4.0)
        };
        self.sightings.iter().enumerate().map(odds).collect()
    }
}
