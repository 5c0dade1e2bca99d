//! Inputs that have broken other solvers, with answers computed by a SAT solver.

/// The cases as a file: puzzle, count, smallest solution and reason, with tabs between.
pub const CASES: &str = include_str!("../data/cases.tsv");

/// A puzzle with known answers.
pub struct Case {
    /// One line.
    pub puzzle: &'static str,
    /// The number of solutions, or `1000+`.
    pub count: &'static str,
    /// The smallest solution, if there is one.
    pub smallest: Option<&'static str>,
}

/// The 9x9 cases.
pub fn classic_cases() -> impl Iterator<Item = Case> {
    CASES.lines().filter_map(|line| {
        let mut fields = line.split('\t');
        let (puzzle, count, smallest) = (fields.next()?, fields.next()?, fields.next()?);
        (puzzle.len() == 81).then_some(Case {
            puzzle,
            count,
            smallest: (smallest != "-").then_some(smallest),
        })
    })
}
