//! Text of other sizes and symbols.

use ninefold::format::{Content, Format, Reader, Symbols, Writer};
use ninefold::rules::{Kind, Variant};
use ninefold::{Geometry, Puzzle};

/// A valid puzzle with a third of its cells blank.
fn sample(geometry: &Geometry, shift: usize) -> Puzzle {
    let kind = if geometry == Geometry::samurai() {
        Kind::new().variant(Variant::Samurai)
    } else {
        Kind::new().size(geometry.order())
    };
    let mut givens = ninefold::Grids::new(shift as u64).kind(kind).unwrap().range(0..1).unwrap()[0]
        .digits()
        .to_vec();
    givens
        .iter_mut()
        .enumerate()
        .filter(|(at, _)| (at * at + at / 5 + shift).is_multiple_of(3))
        .for_each(|(_, it)| *it = 0);
    Puzzle::new(geometry, &givens).unwrap()
}

fn written(writer: &Writer, puzzles: &[Puzzle]) -> String {
    let mut out = Vec::new();
    writer.begin(&mut out);
    (0..).zip(puzzles).for_each(|(at, puzzle)| writer.puzzle(&mut out, at, puzzle, None).unwrap());
    String::from_utf8(out).unwrap()
}

fn read(reader: Reader<&[u8]>) -> Vec<Result<Puzzle, String>> {
    let content = |content| match content {
        Content::Puzzle(puzzle) => Ok(puzzle),
        Content::Error(error) => Err(error.to_string()),
        Content::Status(status) => Err(status.to_string()),
    };
    reader.map(|record| content(record.unwrap().into_content())).collect()
}

#[track_caller]
fn assert_reads(text: &str, puzzles: &[Puzzle]) {
    assert_eq!(
        read(Reader::new(text.as_bytes())),
        Vec::from_iter(puzzles.iter().cloned().map(Ok)),
        "\n{text}"
    );
}

#[test]
fn every_size_round_trips_in_every_format_and_symbols() {
    let squares =
        [4, 5, 6, 7, 8, 10, 11, 12, 16, 18, 21, 25].map(|order| Geometry::standard(order).unwrap());
    for geometry in squares.iter().chain([Geometry::samurai()]) {
        let puzzles = [0, 1].map(|shift| sample(geometry, shift));
        for &format in Format::ALL.iter().filter(|format| format.can_hold(&puzzles[0])) {
            assert_reads(&written(&Writer::new(format), &puzzles), &puzzles);
            for symbols in [Symbols::Hex, Symbols::Letters]
                .into_iter()
                .filter(|_| [16, 25].contains(&geometry.order()))
            {
                assert_reads(&written(&Writer::new(format).symbols(symbols), &puzzles), &puzzles);
            }
        }
    }
}

#[test]
fn sizes_mix_in_one_file_among_titles() {
    let puzzles = [4, 9, 16, 6, 9].map(|order| sample(&Geometry::standard(order).unwrap(), 0));
    for format in [Format::Line, Format::Grid, Format::Rows, Format::Pretty] {
        let titled = puzzles.iter().enumerate().map(|(at, it)| {
            format!(
                "Puzzle {at}\r\n{}",
                written(&Writer::new(format).crlf(true), std::slice::from_ref(it))
            )
        });
        assert_reads(&titled.collect::<String>(), &puzzles);
        assert_reads(&written(&Writer::new(format), &puzzles), &puzzles);
    }
}

#[test]
fn typed_shapes_are_recognised() {
    let four = ["1......2.3.....4".parse::<Puzzle>().unwrap()];
    for text in [
        "Title,,,\n,,,\n1,,,\n,,,2\n,3,,\n,,,4\n,,,\n",
        "Title,,,\n,,,\n1,0,0,0\n0,0,0,2\n,,,\n0,3,0,0\n0,0,,4\n,,,\n",
        "1.0e+00 NaN 0.0 0\n0 0 0 2.0\n0 3 0 0\n0 0 0 4\n",
        "1,,,\n,,,2\n,3,,\n,,,4\n",
        "1. ..\n.. .2\n\n.3 ..\n.. .4\n",
        "1\n1 0 0 0\n0 0 0 2\n0 3 0 0\n0 0 0 4\n",
        "[[1,0,0,0],[0,0,0,2],[0,3,0,0],[0,0,0,4]]",
        "{\"puzzle\": [\"1...\", \"...2\", \".3..\", \"...4\"]}",
        "A......B.C.....D",
        "1 0 0 0 0 0 0 2 0 3 0 0 0 0 0 4",
        "1......2.3.....4\tnote",
    ] {
        assert_reads(text, &four);
    }
    assert_reads(&"1......2.3.....4\n".repeat(16), &vec![four[0].clone(); 16]);
    let samurai = [sample(Geometry::samurai(), 0)];
    let rows = written(&Writer::new(Format::Rows), &samurai);
    for hole in [" ", "0"] {
        assert_reads(&rows.replace('-', hole), &samurai);
    }
}

#[test]
fn a_kind_says_what_the_text_cannot() {
    let with = |text: &str, kind| read(Reader::new(text.as_bytes()).kind(kind)).remove(0);
    assert_eq!(with("1...2....", Kind::new().size(3)).unwrap().geometry().order(), 3);
    assert_eq!(
        with(&".".repeat(36), Kind::new().boxes(3, 2)).unwrap().geometry(),
        &Geometry::boxed(3, 2).unwrap()
    );
    assert_eq!(
        with(&".".repeat(81), Kind::new().variant(Variant::X)).unwrap().geometry().rules().len(),
        2
    );
    assert!(
        with(&".".repeat(81), Kind::new().size(6))
            .unwrap_err()
            .contains("expected a grid of size 6")
    );
    assert!(
        with(&".".repeat(81), Kind::new().variant(Variant::Killer))
            .unwrap_err()
            .contains("no cages")
    );
}

#[test]
fn a_faulty_grid_is_one_record_that_names_the_place() {
    let puzzle = sample(&Geometry::standard(16).unwrap(), 0);
    let text = written(&Writer::new(Format::Rows), std::slice::from_ref(&puzzle));
    for (broken, message) in [
        (text[17..].to_owned(), "line 1, column 1: expected 16 rows, found 15"),
        (
            format!("{}{}", &text[..51], &text[52..]),
            "line 4, column 15: expected 16 cells in this row, found 15",
        ),
        (
            format!("{}Z{}", &text[..52], &text[53..]),
            "line 4, column 2: expected a digit from 1 to G or a blank, found \"Z\"",
        ),
    ] {
        assert_eq!(
            read(Reader::new(format!("{broken}\n{text}").as_bytes())),
            [Err(message.into()), Ok(puzzle.clone())]
        );
    }
}

#[test]
fn a_line_of_size_ten_needs_no_ten() {
    let ten = ninefold::Geometry::standard(10).unwrap();
    let starting = |first: &[u8]| Puzzle::new(&ten, &[first, &[0; 98]].concat()).unwrap();
    let (sound, clashing) = (starting(&[1, 2]), starting(&[1, 1]));
    assert_eq!(sound.to_string().parse(), Ok(sound));
    assert!(clashing.to_string().parse::<Puzzle>().is_err());
    assert_eq!(clashing.to_text().parse(), Ok(clashing));
}

#[test]
fn one_word_titles_and_comments_leave_small_grids_whole() {
    for order in [4, 6] {
        let puzzles = [sample(&Geometry::standard(order).unwrap(), 0)];
        for format in [Format::Line, Format::Grid, Format::Rows] {
            for title in ["EASY", "hard", "medium", "SUDOKU", "4x4", "#Author: me\n#Date: 2024"] {
                let text = format!("{title}\n{}", written(&Writer::new(format), &puzzles));
                assert_reads(&text, &puzzles);
                let told = read(Reader::new(text.as_bytes()).kind(Kind::new().size(order)));
                assert_eq!(told, [Ok(puzzles[0].clone())], "{text}");
            }
        }
    }
    let found = read(Reader::new(b"1......2.3.....4\n#N/A\n#N/A\n1......2.3.....4\n"));
    assert_eq!(Vec::from_iter(found.iter().map(Result::is_ok)), [true, false, false, true]);
}

#[test]
fn a_line_of_candidates_reads_back_as_pencil_marks_of_its_size() {
    for size in [4, 5, 6, 8, 16] {
        let kind = ninefold::rules::Kind::new().size(size);
        let grid = ninefold::Grids::new(1).kind(kind).unwrap().range(0..1).unwrap().remove(0);
        // Without any 1 or 2, it has several solutions.
        let givens = Vec::from_iter(grid.digits().iter().map(|&it| if it < 3 { 0 } else { it }));
        let found =
            ninefold::Solver::new().candidates(&Puzzle::new(grid.geometry(), &givens).unwrap());
        let marked = found.to_puzzle().unwrap();
        assert!(marked.has_marks());
        assert_eq!(found.to_string().parse(), Ok(marked), "{found}");
    }
}

#[test]
fn a_hint_for_an_empty_grid_takes_little_work() {
    use ninefold::explain::{Stop, Tutor};

    let empty: Puzzle = ".".repeat(625).parse().unwrap();
    let hint = Tutor::new().budget(ninefold::Budget::new().work(1_000_000)).hint(&empty.into());
    assert_eq!(hint.step().err(), Some(Stop::NotUnique));
}
