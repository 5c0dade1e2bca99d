//! Every back end, alone and in a batch, and the general engine agree with the oracle.
#![no_main]

use ninefold::rules::Rule;
use ninefold::{Backend, Digit, DigitSet, Geometry, Grid, Puzzle, Solver};
use ninefold_oracle::{Sampler, legal_marks};

const LIMIT: usize = 3;
/// Enough puzzles for the batch kernel.
const BATCH: usize = 64;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Changes to a full grid, and few enough of them for the oracle to be quick.
    let Some((&seed, changes)) = bytes.split_first() else { return };
    let mut marks = Sampler::new(seed.into()).grid().map(|digit| 1u16 << (digit - 1));
    for &[cell, change] in changes.as_chunks().0.iter().take(56) {
        marks[usize::from(cell) % 81] = match change {
            0..9 => 1 << change,
            9..40 if seed % 2 == 0 => (u16::from(change) * 37 + u16::from(cell)) % 512,
            _ => 0x1FF,
        };
    }
    let expected = legal_marks(&marks, LIMIT);
    let set =
        |bits: u16| (1..=9).filter(|it| bits >> (it - 1) & 1 == 1).filter_map(Digit::new).collect();
    let classic = Puzzle::from_marks(&marks.map::<_, DigitSet>(set)).expect("the marks fit");
    let idle_rule = Rule::ExtraRegion(Geometry::classic().cells()[..2].to_vec());
    let ruled = Geometry::classic().with_rules([idle_rule]).expect("the rule fits");
    let general = classic.with_geometry(&ruled).expect("the size is the same");
    let batches = Backend::available().flat_map(|it| [(it, &classic, 1), (it, &classic, BATCH)]);
    for (backend, puzzle, copies) in batches.chain([(Backend::default(), &general, 1)]) {
        let (solver, puzzles) = (Solver::new().backend(backend), vec![puzzle; copies]);
        for count in solver.count_batch(puzzles.clone(), LIMIT as u64) {
            assert_eq!(count.map(|it| it.get()), Ok(expected.len() as u64), "{backend} {puzzle}");
        }
        for outcome in solver.solve_batch(puzzles) {
            assert_eq!(outcome.solution().map(Grid::digits), expected.first().map(|it| &it[..]));
        }
    }
});
