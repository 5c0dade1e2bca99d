use std::collections::HashSet;

use ninefold::symmetry::Transformation;
use ninefold::{Digit, DigitSet, Puzzle};
use ninefold_oracle::{Sampler, solves};

use crate::puzzle;

/// Where the cell at `at` comes from, going by the documented parts.
fn source(change: &Transformation, at: usize) -> usize {
    let (row, column) = (change.rows()[at / 9], change.columns()[at % 9]);
    usize::from(if change.transposes() { column * 9 + row } else { row * 9 + column })
}

#[test]
fn marks_move_as_the_parts_say_and_come_back() {
    let mut sampler = Sampler::new(5);
    for number in 0..100 {
        let (change, bits) = (Transformation::random(1, number), sampler.marks());
        let set = |bits: u16, names: &[u8]| -> DigitSet {
            (0..9)
                .filter(|bit| bits >> bit & 1 == 1)
                .filter_map(|bit| Digit::new(names[bit]))
                .collect()
        };
        let before = bits.map(|bits| set(bits, &[1, 2, 3, 4, 5, 6, 7, 8, 9]));
        let after: Vec<_> =
            (0..81).map(|at| set(bits[source(&change, at)], change.digits())).collect();
        let [before, after] = [&before[..], &after].map(|sets| Puzzle::from_marks(sets).unwrap());
        assert_eq!(change.apply(&before), after);
        assert_eq!(change.inverse().apply(&after), before);
    }
}

#[test]
fn a_solution_stays_a_solution() {
    let mut sampler = Sampler::new(6);
    for number in 0..100 {
        let (change, before) = (Transformation::random(2, number), puzzle(&sampler.solvable(40)));
        let grid = change.apply_to_grid(before.solve().solution().unwrap());
        let after = change.apply(&before);
        assert_eq!(after.clue_count(), 40);
        assert!(solves(after.givens().try_into().unwrap(), grid.digits().try_into().unwrap()));
    }
}

#[test]
fn random_ones_reach_every_order() {
    let changes: Vec<_> = (0..40_000).map(|number| Transformation::random(3, number)).collect();
    let different = |part: fn(&Transformation) -> (bool, &[u8])| {
        changes.iter().map(part).collect::<HashSet<_>>().len()
    };
    assert_eq!(different(|change| (change.transposes(), change.rows())), 2 * 1296);
    assert_eq!(different(|change| (change.transposes(), change.columns())), 2 * 1296);
    assert_eq!(different(|change| (change.transposes(), &change.digits()[6..])), 2 * 9 * 8 * 7);
}

/// These may never change: people keep seeds in place of files.
#[test]
fn seeds_yield_what_they_always_did() {
    let drawn = [(0, 0), (7, 0), (7, 1), (u64::MAX, 1 << 40)]
        .map(|(seed, number)| Transformation::random(seed, number).to_string());
    assert_eq!(drawn, ["GOLD", "", "", ""]);
}
