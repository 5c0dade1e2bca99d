//! Cells, digits, geometries, puzzles and full grids.

use ninefold::{
    Cell, Clash, Digit, DigitSet, Geometry, HouseKind, Mistake, Puzzle, Shape, ShapeError,
};

use crate::*;

#[test]
fn cells_and_digits() {
    const CORNER: Cell = Cell::new(0, 8);
    assert_eq!((CORNER.row(), CORNER.column()), (0, 8));
    assert_eq!(CORNER.to_string(), "r1c9");
    assert_eq!((Digit::new(0), Digit::new(26)), (None, None));
    assert_eq!((digit(16).get(), digit(16).symbol()), (16, 'G'));
    assert_eq!(digit(16).to_string(), "16");

    let mut set = DigitSet::EMPTY;
    assert!(set.is_empty() && set == DigitSet::default());
    set.insert(digit(3));
    assert_eq!((set.single(), set), (Some(digit(3)), DigitSet::from(digit(3))));
    set = set | digits(&[1, 9]);
    set.remove(digit(9));
    assert_eq!((set.len(), set.contains(digit(1)), set.contains(digit(9))), (2, true, false));
    assert_eq!(joined((set & digits(&[3, 4])).iter()), "3");
    assert_eq!(joined((set - digits(&[3, 4])).iter()), "1");
}

#[test]
fn geometries() {
    let classic: &'static Geometry = Geometry::classic();
    assert!(classic.is_classic() && Geometry::standard(9).unwrap() == *classic);
    assert_eq!(classic.shape(), Shape::Boxes { height: 3, width: 3 });
    assert_eq!(Geometry::standard(6).unwrap(), Geometry::boxed(2, 3).unwrap());
    assert_eq!(Geometry::latin(5).unwrap().shape(), Shape::Latin);
    assert_eq!(classic.region(cell(47)), Some(5));

    let samurai: &'static Geometry = Geometry::samurai();
    assert_eq!(samurai.shape(), Shape::Samurai);
    assert_eq!(
        (samurai.order(), samurai.side(), samurai.cells().len(), samurai.digits().len()),
        (9, 21, 369, 9)
    );
    assert_eq!(
        [samurai.position(Cell::new(0, 9)), samurai.position(Cell::new(0, 12))],
        [None, Some(9)]
    );
    assert_eq!(samurai.houses().count(), 131);

    let jigsaw = Geometry::jigsaw(&[0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]).unwrap();
    assert_eq!(jigsaw.shape(), Shape::Jigsaw);
    let (house, members) = jigsaw.houses().last().unwrap();
    assert_eq!(house.kind(), HouseKind::Region);
    assert_eq!(
        format!("{house}, {}: {}", house.index(), joined(members)),
        "region 4, 3: r3c3 r4c2 r4c3 r4c4"
    );
    assert_eq!(Geometry::standard(4).unwrap().peers()[0], [1, 2, 3, 4, 5, 8, 12]);

    use HouseKind::{Box, Column, Diagonal, DisjointGroup, Extra, Region, Row, Window};
    assert_eq!(
        [Row, Column, Box, Region, Diagonal, Window, DisjointGroup, Extra].map(HouseKind::name),
        ["row", "column", "box", "region", "diagonal", "window", "disjoint group", "extra region"]
    );
}

#[test]
fn wrong_shapes() {
    assert!(matches!(
        Puzzle::from_givens(&[0; 80]),
        Err(ShapeError::CellCount { expected: 81, found: 80, .. })
    ));
    let error = Puzzle::from_givens(&[10; 81]).unwrap_err();
    assert!(
        matches!(error, ShapeError::OutOfRange { cell: at, value: 10, order: 9, .. } if at == cell(11))
    );
    assert_eq!(Geometry::standard(26), Err(ShapeError::Order(26)));
    assert_eq!(Geometry::jigsaw(&[0; 15]), Err(ShapeError::NotSquare(15)));
    let error = Geometry::jigsaw(&[0; 16]).unwrap_err();
    assert!(
        matches!(error, ShapeError::RegionSize { cell: at, found: 16, order: 4, .. } if at == cell(11))
    );
}

#[test]
fn puzzles_and_grids() {
    let hard = puzzle(HARD);
    assert_eq!((hard.to_string(), hard.to_text()), (HARD.into(), HARD.into()));
    assert_eq!(Puzzle::from_givens(hard.givens()).unwrap(), hard);
    assert_eq!(Puzzle::new(hard.geometry(), hard.givens()).unwrap(), hard);
    assert_eq!((hard.is_classic(), hard.has_marks(), hard.clue_count()), (true, false, 23));
    assert_eq!((hard.given(cell(13)), hard.given(cell(12))), (Some(digit(9)), None));

    let marked = Puzzle::from_marks(&[digits(&[1, 2]); 81]).unwrap();
    assert!(marked.has_marks() && marked.marks(cell(55)) == digits(&[1, 2]));
    assert_eq!(Puzzle::new_marked(Geometry::classic(), &[digits(&[1, 2]); 81]).unwrap(), marked);
    let latin = puzzle(SMALL).with_geometry(&Geometry::latin(4).unwrap()).unwrap();
    assert_eq!(latin.geometry().shape(), Shape::Latin);

    let grid = solution(SMALL);
    assert_eq!(grid.digits(), [1, 2, 4, 3, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 3, 4]);
    assert_eq!((grid.geometry().order(), grid.get(cell(13))), (4, Some(digit(4))));
    assert_eq!(Puzzle::from(grid).to_string(), "1243341243212134");
}

#[test]
fn mistakes() {
    let Clash { cells: pair, digit: repeated, house, .. } = clashing().clashes()[0];
    assert_eq!(format!("{} {repeated} {house}", joined(pair)), "r1c1 r1c2 1 row 1");

    let small = puzzle(SMALL);
    assert_eq!(small.verify(&solution(SMALL).into()), Ok(()));
    assert_eq!(small.verify(&small), Err(Mistake::Blank(cell(12))));
    assert!(matches!(small.verify(&puzzle("1143341243212134")), Err(Mistake::Clash(_))));
    assert!(matches!(
        small.verify(&puzzle(HARD)),
        Err(Mistake::Size { expected: 16, found: 81, .. })
    ));
    let Err(Mistake::Disallowed { cell: at, digit: found, given, .. }) =
        small.verify(&puzzle("2143342143121234"))
    else {
        panic!("a given was overwritten");
    };
    assert_eq!((at, found, given), (cell(11), digit(2), Some(digit(1))));
}
