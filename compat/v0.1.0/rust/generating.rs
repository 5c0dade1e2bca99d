//! What seeds yield.

use ninefold::logic::Technique;
use ninefold::rate::{Level, Score};
use ninefold::rules::{Kind, Variant};
use ninefold::{
    Backend, Criteria, Generated, Generator, Grids, Impossible, NotGenerated, NotMinimized,
    QuickGrids, Solver, Symmetry,
};

use crate::*;

fn first(generator: Generator) -> String {
    generator.get(0).unwrap().puzzle().to_string()
}

#[test]
fn puzzles() {
    let generator = Generator::new(7).backend(Backend::default()).budget(Budget::new()).threads(2);
    let made: Generated = generator.get(5).unwrap();
    assert_eq!(
        made.solution().to_string(),
        "269748315378159426451623978892475631647931852135862749716584293583297164924316587"
    );
    assert_eq!(generator.range(4..6).unwrap()[1], Ok(made.clone()));
    assert_eq!(
        Puzzle::from(made).to_string(),
        "..9.4....3..1..42....6.3.7.....75.3164.9................65......83..7.........5.7"
    );
    assert_eq!(generator.check(0..1000), Ok(()));

    let meeting = |criteria| first(Generator::new(7).criteria(criteria));
    assert_eq!(
        meeting(Criteria::new().level(Level::Hard)),
        "....47....14.2.......9...62....9..2...3.....785........8......9....6..734..3....8"
    );
    assert_eq!(
        meeting(Criteria::new().levels(..=Level::Easy).minimal(true)),
        ".3.......751...6.3........7.6.357.49....26....1......6....8..2..93..4...6......8."
    );
    assert_eq!(
        meeting(Criteria::new().clues(30..33)),
        ".9..1...72....9.3.8.....9.27...5..98..2.7.3..6.9..8.............418...5.9.8.45623"
    );
    assert_eq!(
        meeting(Criteria::new().rating(Score::from_tenths(70)..)),
        "9...765.3........4.....3.2.....62....51...3....7..8....9..5..6.46..3...7.15.8...9"
    );
    assert_eq!(
        meeting(Criteria::new().technique(Technique::XyWing)),
        "....32..75.318.2.....5.79..8...4....91..5......73.8........3..4.5....3.9.9.8....."
    );
    assert_eq!(
        first(Generator::new(7).symmetry(Symmetry::Rotate90)),
        ".6...342.41...6.733..7.....79..1.6.....5.4.....5.7..38.....5..295.4...67.369...4."
    );
    assert_eq!(
        first(Generator::new(7).blanks_per_box(6)),
        ".3.1...4.....36.9...2...8.....3..9...1.9.2.7.57.........4.......5.8..2.7..375...."
    );
    let pattern = (0..81).filter(|at| at % 2 == 0).map(|at| Cell::new(at / 9, at % 9));
    assert_eq!(
        first(Generator::new(7).pattern(pattern)),
        "7.1.3.4.9.2.9.5.1.9.5.1.2.6.3.5.1.2.2.6.7.5.4.9.2.4.6.3.8.9.6.2.6.4.3.7.4.2.5.3.1"
    );
    assert_eq!(
        first(Generator::new(7).kind(Kind::new().size(6).boxes(3, 2))),
        "..........642.1.....51...54.1.6....."
    );
    assert_eq!(
        first(Generator::new(7).kind(Kind::new().size(5).no_boxes())),
        "..2..2......324.1...5...1"
    );

    let killer =
        Generator::new(7).kind(Kind::new().size(4).variant(Variant::Killer)).get(0).unwrap();
    let cages = killer.puzzle().geometry().cages();
    assert_eq!(
        joined(cages.map(|(cells, sum)| format!("{}={}", joined(cells), sum.unwrap()))),
        "r1c1 r2c1 r3c1=8 r1c2 r1c3=4 r1c4 r2c3 r2c4=7 r2c2 r3c2=6 r3c3 r3c4 r4c4=6 r4c1 r4c2 r4c3=9"
    );
}

#[test]
fn refusals() {
    let too_few = Generator::new(7).criteria(Criteria::new().clues(..10));
    let refusal: Impossible = too_few.check(0..1).unwrap_err();
    assert_eq!(too_few.get(0), Err(NotGenerated::Impossible(refusal)));
    assert!(too_few.range(0..1).is_err());
    let rare = Generator::new(7).criteria(Criteria::new().clues(19..=19));
    assert_eq!(rare.budget(stopped()).get(0), Err(NotGenerated::GaveUp));
}

#[test]
fn symmetries() {
    assert_eq!(Symmetry::default(), Symmetry::None);
    let named = [
        (Symmetry::None, "none"),
        (Symmetry::Rotate180, "rotate180"),
        (Symmetry::Rotate90, "rotate90"),
        (Symmetry::Mirror, "mirror"),
        (Symmetry::Flip, "flip"),
        (Symmetry::Diagonal, "diagonal"),
        (Symmetry::Antidiagonal, "antidiagonal"),
        (Symmetry::Full, "full"),
    ];
    check_names(Symmetry::ALL, Symmetry::name, &named);
}

#[test]
fn full_grids() {
    let grids = Grids::new(7).backend(Backend::default()).budget(Budget::new()).threads(1);
    assert_eq!(grids.length(), 47784725839872000);
    assert_eq!(
        joined(grids.range(3..4).unwrap()),
        "492675183856931472137482659645129837328756941971843265284597316763218594519364728"
    );
    assert_eq!(
        joined(grids.corner(digit(5)).unwrap().range(0..1).unwrap()),
        "523496187147825639896137542354271896678549321219683754462318975981752463735964218"
    );
    let small = Grids::new(7).kind(Kind::new().size(4)).unwrap();
    assert_eq!(small.length(), 288);
    assert_eq!(joined(small.range(0..2).unwrap()), "4312213412433421 4123324123141432");
    assert!(matches!(small.range(0..289), Err(NotGenerated::Impossible(_))));

    let quick = QuickGrids::new(7, digit(2)).unwrap().backend(Backend::default()).crlf(true);
    assert_eq!(quick.length(), 4213820620800);
    let mut text = Vec::new();
    quick.write(1..2, &mut text).unwrap();
    assert_eq!(
        String::from_utf8(text).unwrap(),
        "\r\n2 4 1 8 5 9 6 7 3\r\n7 8 3 2 1 6 4 5 9\r\n9 6 5 3 7 4 2 8 1\r\n1 2 9 4 3 5 8 6 7\r\n5 7 6 9 2 8 1 3 4\r\n8 3 4 7 6 1 9 2 5\r\n3 9 2 6 4 7 5 1 8\r\n4 5 7 1 8 2 3 9 6\r\n6 1 8 5 9 3 7 4 2\r\n"
    );
}

#[test]
fn minimizing() {
    assert_eq!(
        Solver::new().minimize(&solution(HARD).into(), 7).unwrap().to_string(),
        "..9..4..1..7.132.4...9....7..5.......3..2...64..1.....6.85.7.....4.8..6..72.6...5"
    );
    let results = Solver::new().minimize_batch(&[clashing(), empty()], 7);
    assert_eq!(results, [Err(NotMinimized::NoSolution), Err(NotMinimized::NotUnique)]);
    assert_eq!(NotMinimized::from(ninefold::GaveUp), NotMinimized::GaveUp);
}
