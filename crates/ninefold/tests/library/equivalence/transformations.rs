use std::collections::HashMap;

use ninefold::equivalence::Transformation;
use ninefold::{Digit, DigitSet, Puzzle};
use ninefold_oracle::{Sampler, solves};

use super::puzzle;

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
        assert_eq!(change.apply(&before).unwrap(), after);
        assert_eq!(change.inverse().apply(&after).unwrap(), before);
    }
}

#[test]
fn a_solution_stays_a_solution() {
    let mut sampler = Sampler::new(6);
    for number in 0..100 {
        let (change, before) = (Transformation::random(2, number), puzzle(&sampler.solvable(40)));
        let grid = change.apply_to_grid(before.solve().solution().unwrap()).unwrap();
        let after = change.apply(&before).unwrap();
        assert_eq!(after.clue_count(), 40);
        assert!(solves(after.givens().try_into().unwrap(), grid.digits().try_into().unwrap()));
    }
}

/// Each part must take all its values, and pass a chi-squared test of five standard deviations.
#[test]
fn random_ones_are_spread_evenly() {
    type Part = fn(&Transformation) -> Vec<u8>;
    let parts: [(Part, usize); 5] = [
        (|it| [&[it.transposes().into()], it.rows()].concat(), 2 * 1296),
        (|it| [&[it.transposes().into()], it.columns()].concat(), 2 * 1296),
        (|it| it.digits()[..4].to_vec(), 9 * 8 * 7 * 6),
        (|it| it.digits()[5..].to_vec(), 9 * 8 * 7 * 6),
        (|it| vec![it.transposes().into(), it.rows()[8], it.columns()[0], it.digits()[4]], 2 * 729),
    ];
    let changes: Vec<_> = (0..50_000).map(|number| Transformation::random(3, number)).collect();
    for (part, values) in parts {
        let mut counts = HashMap::new();
        changes.iter().for_each(|change| *counts.entry(part(change)).or_insert(0.0) += 1.0);
        assert_eq!(counts.len(), values);
        let (mean, freedom) = (changes.len() as f64 / values as f64, values as f64 - 1.0);
        let chi_squared: f64 = counts.values().map(|count| (count - mean).powi(2) / mean).sum();
        assert!((chi_squared - freedom).abs() < 5.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
    }
}

/// These may never change: people keep seeds in place of files.
#[test]
fn seeds_yield_what_they_always_did() {
    let drawn = [(0, 0), (7, 0), (7, 1), (u64::MAX, 1 << 40)]
        .map(|(seed, number)| Transformation::random(seed, number).to_string());
    assert_eq!(
        drawn,
        [
            "transpose=no rows=213546978 columns=987123546 digits=689741352",
            "transpose=yes rows=645798213 columns=456132879 digits=628935471",
            "transpose=yes rows=645123897 columns=897645231 digits=194836527",
            "transpose=yes rows=654897321 columns=213897654 digits=752386194"
        ]
    );
}
