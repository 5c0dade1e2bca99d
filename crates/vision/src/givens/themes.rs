//! Tells givens from entries where both are printed: by colour, weight or background.

use super::{Evidence, Group};
use crate::picture::Colour;
use crate::settle::count_solutions;
use crate::statistics::{argmax, mean};
use crate::style::{Style, distance};

/// The printed digits that are no entries for sure.
pub struct Split {
    pub givens: Group,
    /// A highlight hides whether these are givens.
    pub unclear: Group,
}

impl Evidence<'_> {
    /// The givens among printed digits, if those are in more than one style.
    pub(super) fn givens_by_style(&self, printed: &[usize]) -> Option<Split> {
        let mut inks = self.clusters(printed, |style| style.ink);
        let plainness = |group: &Group| mean(group.iter().map(|&at| self.styles[at].plainness()));
        inks.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
        // Some apps dim the givens. A player's entries are hardly symmetric until the grid is full.
        inks.sort_by_key(|group| !self.is_symmetric(group) && !self.empty().is_empty());
        let large = || {
            let large = inks.iter().filter(|group| group.len() >= self.fewest_givens() * 2 / 3);
            large.map(|group| self.with_highlighted(group, &inks))
        };
        let proper_part = |Split { givens, unclear }: Split| {
            let has_one_ink = (givens.len() + unclear.len()) * 10 >= printed.len() * 8;
            let parts = has_one_ink.then(|| self.parts(&givens));
            let parts = parts.into_iter().flatten().chain([givens.clone()]);
            let mut splits = parts.map(|givens| Split { givens, unclear: unclear.clone() });
            splits.find(|it| self.can_be_proper(it)).or_else(|| {
                // An app may also recolour a given that is selected, or that clashes with an entry.
                let others = inks.iter().filter(|it| {
                    !givens.contains(&it[0])
                        && (self.is_one_digit(it) || self.are_highlighted(it, &givens))
                });
                let mut splits =
                    others.map(|it| Split { givens: givens.clone(), unclear: it.clone() });
                splits.find(|it| self.can_be_proper(it))
            })
        };
        large().find_map(proper_part).or_else(|| {
            // A variant, or a puzzle with a fault. Its clearly different digits are still entries.
            let plainest = large().next().filter(|it| it.givens.len() >= self.fewest_givens())?;
            (self.solutions(printed) != 1 || self.is_flat(printed)).then_some(plainest)
        })
    }

    /// Whether the paper is of a few exact colours, as on a screen.
    pub(super) fn is_flat(&self, group: &[usize]) -> bool {
        self.commonest_paper(group).is_some_and(|(_, count)| count * 3 > group.len())
    }

    /// The colour behind the most cells of `group`, and how many have it.
    fn commonest_paper(&self, group: &[usize]) -> Option<(Colour, usize)> {
        let papers = || group.iter().map(|&at| self.styles[at].paper);
        let count = |paper: Colour| papers().filter(|&it| distance(it, paper) < 2.0).count();
        papers().map(|paper| (paper, count(paper))).max_by_key(|it| it.1)
    }

    /// Whether none of `cells` has the usual background of the `givens`, or of the empty cells.
    fn are_highlighted(&self, cells: &[usize], givens: &[usize]) -> bool {
        let usual = [givens, &self.empty()].map(|it| self.commonest_paper(it));
        let mut papers = usual.iter().flatten().map(|it| it.0);
        papers.all(|paper| cells.iter().all(|&at| distance(paper, self.styles[at].paper) > 10.0))
    }

    /// `group` as the givens, with those of the other `inks` that a highlight may have changed.
    fn with_highlighted(&self, group: &Group, inks: &[Group]) -> Split {
        let mut split = Split { givens: group.clone(), unclear: Vec::new() };
        if !self.is_flat(group) {
            return split;
        }
        let style = |at: usize| &self.styles[at];
        let plain = style(group[argmax(group.iter().map(|&at| style(at).plainness()))]);
        for other in inks.iter().filter(|&other| other != group) {
            let (first, are_highlighted) = (style(other[0]), self.are_highlighted(other, group));
            let is_chosen_digit = other.len() >= 3
                && self.is_one_digit(other)
                && group.iter().all(|&at| self.digit(at) != self.digit(other[0]));
            let is_as_plain = (first.colourfulness() - plain.colourfulness()).abs() < 20.0;
            if are_highlighted && first.is_veiled(plain) {
                split.givens.extend(other);
            } else if is_chosen_digit
                || are_highlighted
                    && (is_as_plain || first.is_negative() != plain.is_negative())
                    && other.len() <= usize::from(self.geometry.order())
            {
                split.unclear.extend(other);
            }
        }
        split
    }

    /// The cells on a background that none of the `bare` cells has, if they are scattered as givens
    /// are. Whole boxes may be shaded for ornament.
    fn shaded(&self, group: &[usize], bare: &[usize]) -> Option<Group> {
        let paper = |at: usize| self.styles[at].paper;
        let is_shaded = |&at: &usize| bare.iter().all(|&it| distance(paper(it), paper(at)) > 10.0);
        let shaded: Group = group.iter().copied().filter(is_shaded).collect();
        let region = |at: usize| self.geometry.region(self.geometry.cells()[at]);
        let is_in_mixed_box = |&&at: &&usize| {
            (0..self.styles.len()).any(|it| region(it) == region(at) && !shaded.contains(&it))
        };
        let is_scattered = shaded.iter().filter(is_in_mixed_box).count() * 4 > shaded.len() * 3;
        (self.is_flat(group) && !bare.is_empty() && is_scattered).then_some(shaded)
    }

    /// The parts of `group`, which has one ink, that something else may mark out as the givens.
    fn parts(&self, group: &[usize]) -> impl Iterator<Item = Group> {
        // The last empty cells may all be highlighted, so that none shows the bare background.
        let contrast = |&at: &usize| distance(self.styles[at].ink, self.styles[at].paper);
        let barest = group[argmax(group.iter().map(contrast))];
        let empty = self.empty();
        let with_barest = [&empty[..], &[barest]].concat();
        let shaded = [self.shaded(group, &with_barest), self.shaded(group, &empty)];
        shaded.into_iter().chain([self.bold(group), self.boldest_of_each_digit(group)]).flatten()
    }

    /// The cells with heavier strokes, if there is a clear gap between those and the rest.
    fn bold(&self, group: &[usize]) -> Option<Group> {
        let stroke = |at: usize| self.styles[at].stroke;
        let mut sorted = group.to_vec();
        sorted.sort_by(|&a, &b| stroke(b).total_cmp(&stroke(a)));
        let ratios: Vec<f32> = sorted.windows(2).map(|it| stroke(it[0]) / stroke(it[1])).collect();
        let first = self.fewest_givens() - 1;
        let last_bold = first + argmax(ratios.get(first..)?.iter().copied());
        let is_clear = *ratios.get(last_bold)? > 1.12 && self.is_flat(group);
        is_clear.then(|| sorted[..=last_bold].to_vec())
    }

    /// The heaviest copies of each digit, if all the others are clearly lighter. In some fonts a
    /// bold 4 has finer strokes than a regular 1.
    fn boldest_of_each_digit(&self, group: &[usize]) -> Option<Group> {
        let share = |at: usize| {
            let copies = group.iter().filter(|&&it| self.digit(it) == self.digit(at));
            self.styles[at].stroke / copies.map(|&it| self.styles[it].stroke).fold(0.0, f32::max)
        };
        let (bold, light): (Group, Group) = group.iter().partition(|&&at| share(at) > 0.93);
        let is_clear = light.len() >= 3 && light.iter().all(|&at| share(at) < 0.87);
        (is_clear && self.is_flat(group)).then_some(bold)
    }

    /// Groups of cells whose colours are linked by small steps, so that uneven light splits none.
    fn clusters(&self, cells: &[usize], colour: impl Fn(&Style) -> Colour) -> Vec<Group> {
        let apart = |a: usize, b: usize| distance(colour(&self.styles[a]), colour(&self.styles[b]));
        let step = if self.is_flat(cells) { 26.0 } else { 45.0 };
        let mut groups: Vec<Group> = Vec::new();
        for &at in cells {
            let is_linked = |group: &mut Group| group.iter().any(|&other| apart(at, other) < step);
            let merged = groups.extract_if(.., is_linked).flatten().chain([at]).collect();
            groups.push(merged);
        }
        groups
    }

    fn digit(&self, at: usize) -> usize {
        self.sightings[at].digit()
    }

    fn empty(&self) -> Group {
        (0..self.sightings.len()).filter(|&at| self.digit(at) == 0).collect()
    }

    fn is_one_digit(&self, group: &[usize]) -> bool {
        group.iter().all(|&at| self.digit(at) == self.digit(group[0]))
    }

    /// Whether a half turn of the grid leaves these cells in their places.
    fn is_symmetric(&self, group: &[usize]) -> bool {
        group.iter().all(|at| group.contains(&(self.sightings.len() - 1 - at)))
    }

    /// Whether the givens are a proper puzzle: alone, with the unclear digits, or with all of
    /// those but one, which may be a mistake.
    fn can_be_proper(&self, Split { givens, unclear }: &Split) -> bool {
        let without = |left_out: usize| -> Group {
            let kept = unclear.iter().enumerate().filter(|it| it.0 != left_out);
            givens.iter().chain(kept.map(|it| it.1)).copied().collect()
        };
        match self.solutions(givens) {
            2 => (0..=unclear.len()).any(|left_out| self.solutions(&without(left_out)) == 1),
            count => count == 1,
        }
    }

    fn solutions(&self, group: &[usize]) -> u64 {
        let mut givens = vec![0; self.sightings.len()];
        for &at in group {
            givens[at] = self.digit(at) as u8;
        }
        count_solutions(self.geometry, &givens)
    }
}
