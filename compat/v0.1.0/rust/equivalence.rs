//! Minlex forms and transformations.

use ninefold::Solver;
use ninefold::equivalence::{Canonical, Fingerprint, NoForm, NotClassic, Seen, Transformation};

use crate::*;

#[test]
fn transformations() {
    let hard = puzzle(HARD);
    let shuffle = Transformation::random(7, 3);
    assert!(!shuffle.transposes());
    assert_eq!(
        [shuffle.rows(), shuffle.columns(), shuffle.digits()],
        [[8, 7, 6, 0, 1, 2, 4, 5, 3], [3, 4, 5, 6, 8, 7, 2, 1, 0], [3, 4, 2, 9, 8, 5, 6, 7, 1]]
    );
    assert_eq!(
        shuffle.to_string(),
        "transpose=no rows=987123564 columns=456798321 digits=342985671"
    );
    let moved = shuffle.apply(&hard).unwrap();
    assert_eq!(
        moved.to_string(),
        ".5.......4...2....8.6..973.......1.4.3..916.....5...........3.1.18.7....29......6"
    );
    assert_eq!(shuffle.inverse().apply(&moved).unwrap(), hard);
    assert_eq!(shuffle.apply_to_grid(&solution(HARD)).ok().as_ref(), moved.solve().solution());
    assert_eq!(Transformation::default().apply(&hard).unwrap(), hard);
    assert!(matches!(shuffle.apply(&puzzle(SMALL)), Err(NotClassic { .. })));
}

#[test]
fn canonical_forms() {
    let hard = puzzle(HARD);
    let canonical: Canonical<Puzzle> = hard.canonical().unwrap();
    assert_eq!(
        canonical.form().to_string(),
        "........1.....2.3...4.5..2......6....6...437.73....8....9..7...2.31...6.5...89..."
    );
    assert_eq!(canonical.automorphisms(), 1);
    assert_eq!(&canonical.transformation().apply(&hard).unwrap(), canonical.form());
    let of_grid: Canonical<Grid> = solution(HARD).canonical().unwrap();
    assert_eq!(
        of_grid.form().to_string(),
        "123456789457189236689327451265714893831295647974638125348571962516942378792863514"
    );

    let solver = Solver::new();
    assert_eq!(
        solver.canonical_by_solution(&hard).unwrap().into_form().to_string(),
        "1.......9..7......68.32.4...65.....3...2.5...9.4..8......5.1..........7...28..5.4"
    );
    let marked = Puzzle::from_marks(&[digits(&[1, 2]); 81]).unwrap();
    let results = solver.canonical_by_solution_batch(&[clashing(), empty(), puzzle(SMALL)]);
    assert!(matches!(
        results[..],
        [Err(NoForm::NoSolution), Err(NoForm::NotUnique), Err(NoForm::NotClassic(_))]
    ));
    assert!(matches!(marked.canonical(), Err(NoForm::PencilMarks)));
    assert_ne!(NoForm::GaveUp, NoForm::NoSolution);

    let class: Fingerprint = canonical.fingerprint();
    let mut seen = Seen::new();
    assert!(seen.is_empty() && seen.insert(class) && !seen.insert(class));
    assert!(seen.contains(class) && !seen.contains(of_grid.fingerprint()) && seen.len() == 1);
}
