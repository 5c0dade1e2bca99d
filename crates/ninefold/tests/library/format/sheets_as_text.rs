//! Grids and tables, as spreadsheets, pandas and NumPy save them in text.

use ninefold::format::{Format, Reader};

use super::{grid, read, records, rows, samples};

const FOUR: &str = "1..4.4....4.4..1";
const SIX: &str = "2.6..4......4..6.13.1..2.2...5.1.3.6";

/// A line for each row, which `line` makes of the row's number and its cells with commas.
fn csv(puzzle: &str, blank: &str, line: impl Fn(usize, String) -> String) -> String {
    let cell = |&c: &u8| if c == b'.' { blank.to_owned() } else { char::from(c).to_string() };
    let rows = puzzle.as_bytes().chunks(puzzle.len().isqrt());
    let rows = rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(","));
    rows.enumerate().map(|(at, row)| line(at, row) + "\n").collect()
}

#[test]
fn numbered_rows_and_columns_are_no_cells() {
    for (puzzle, header) in [(FOUR, "0,1,2,3"), (SIX, "0,1,2,3,4,5")] {
        for blank in ["0", ""] {
            let rows = csv(puzzle, blank, |at, row| format!("{at},{row}"));
            assert_eq!(read(format!(",{header}\n{rows}")), [puzzle], "{rows}");
        }
        let rows = csv(puzzle, "0", |at, row| format!("{at},{row}"));
        assert_eq!(read(format!(" {header}\n{rows}").replace(',', "  ")), [puzzle]);
    }
    for blank in ["0", ""] {
        assert_eq!(read(format!("0,1,2,3,4,5\n{}", csv(SIX, blank, |_, row| row))), [SIX]);
    }
    let counting = ".12345.......3......1...............";
    assert_eq!(read(csv(counting, "0", |_, row| row)), [counting]);
}

#[test]
fn empty_columns_beside_a_grid_are_no_cells() {
    for puzzle in [FOUR, SIX] {
        let empty_row = ",".repeat(puzzle.len().isqrt());
        let indented = csv(puzzle, "", |_, row| format!(",{row}"));
        for text in [
            format!("{empty_row}\n{indented}"),
            format!("Monday{empty_row}\n{indented}"),
            csv(puzzle, "", |_, row| format!("{row},")),
        ] {
            assert_eq!(read(&text), [puzzle], "{text}");
        }
    }
    let found = read(csv(".1...23..4...3..", "", |_, row| format!("{row},")));
    assert!(found.len() == 1 && found[0].contains("empty ones at both ends"), "{found:?}");
    let five = ".......5.3..1...4.....2.1";
    assert_eq!(read(csv(five, "", |_, row| row)), [five]);
}

#[test]
fn of_two_places_for_an_empty_row_the_one_with_one_solution_wins() {
    let puzzle = ".6.1....4.3.2.........635....1......";
    assert_eq!(read(format!("Monday,,,,,\n,,,,,\n{}", csv(puzzle, "", |_, row| row))), [puzzle]);
}

#[test]
fn numpy_may_write_minus_one_with_an_exponent() {
    let [a, ..] = samples();
    let long = |word: &str| format!("{word}.000000000000000000e+00");
    let row = |row: &str| row.split(' ').map(long).collect::<Vec<_>>().join(" ") + "\n";
    assert_eq!(read(grid(&a, "-1", " ").lines().map(row).collect::<String>()), [a]);
}

#[test]
fn a_faulty_first_row_does_not_make_the_answers_the_puzzles() {
    let [a, ..] = samples();
    let full = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    for first in ["TBD", "", "123456789012"] {
        let found = read(format!("puzzle,result\n{first},{full}\n{a},{full}\n"));
        assert!(found.len() == 2 && found[0].starts_with("line 2") && found[1] == a, "{found:?}");
    }
    assert_eq!(read(format!("puzzle,cells\n17,{full}\n")), [full]);
}

const PROPER_SIX: &str = "..2...34..2.5..3....6.....4.3....6.2";
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[test]
fn cells_that_stand_apart_are_not_passed_over_for_their_solution() {
    let styles = [
        (".", " ", " "),
        ("0", ",", ","),
        ("", ",", ","),
        ("", "\t", "\t"),
        ("0", "", " "),
        (".", "", ","),
    ];
    for (blank, between_cells, between_rows) in styles {
        let cells = rows(PUZZLE, blank, between_cells).join(between_rows);
        for delimiter in ["\t", ",", " "].into_iter().filter(|&it| it != " " || !blank.is_empty()) {
            let line = format!("{cells}{delimiter}{SOLVED}\n");
            assert_eq!(read(&line), [PUZZLE], "{line}");
            assert_eq!(records(&line)[0].solution().unwrap().unwrap().to_string(), SOLVED);
            let short = read(&line[2..]);
            assert!(short.len() == 1 && short[0].contains("expected 81 cells"), "{short:?}");
        }
    }
}

#[test]
fn small_grids_with_empty_rows_are_told_apart() {
    let gapped = ".6.1....4.3.2.........635....1......";
    let upside_down = "......5....1....632.......4.3..6.1..";
    let puzzles = [gapped, upside_down, upside_down, PROPER_SIX, gapped].repeat(6);
    let sheets: Vec<_> = puzzles.iter().map(|puzzle| csv(puzzle, "", |_, row| row)).collect();
    for spacer in ["", "\n", ",,,,,\n"] {
        assert_eq!(read(sheets.join(spacer)), puzzles, "{spacer:?}");
    }
}

#[test]
fn a_stray_line_does_not_split_a_small_grid() {
    for (blank, stray) in [("", "\n"), ("", "  \n"), ("", ",,,,,\n"), ("0", "\n"), ("0", ",,,,,\n")]
    {
        for place in 1..6 {
            let sheet =
                csv(
                    PROPER_SIX,
                    blank,
                    |at, row| if at == place { format!("{stray}{row}") } else { row },
                );
            assert_eq!(read(&sheet), [PROPER_SIX], "{sheet}");
        }
    }
    let whole = csv(PROPER_SIX, "", |_, row| row);
    let found = read(format!("{}\n{whole}", whole.split_once('\n').unwrap().1));
    assert_eq!(found, ["line 1, column 1: expected 6 rows, found 5", PROPER_SIX]);
}

#[test]
fn a_stray_row_that_leaves_two_proper_readings_is_refused() {
    for sheet in [
        ",,,2|,,1,|,,,|,2,,4|,,,",
        ",,,|4,,,2|2,,,3|,,,|3,,,",
        ",,,6,,|4,,,,,5|1,,,4,,|,,5,,2,|,,,,,|,2,3,,,|,,,,,",
    ] {
        let found = read(sheet.replace('|', "\n") + "\n");
        assert!(found.len() == 1 && found[0].contains("write blanks as 0"), "{found:?}");
    }
}

#[test]
fn of_two_places_for_an_empty_column_the_one_with_one_solution_wins() {
    let puzzle = ".234.41..14..3.1";
    assert_eq!(read(csv(puzzle, "", |_, row| format!("{row},"))), [puzzle]);
}

#[test]
fn a_table_s_first_row_may_be_short() {
    let found = records(format!("puzzle,n\n{PUZZLE}\n{PUZZLE},z\n"));
    assert_eq!(found[1].fields().collect::<Vec<_>>(), [("n", "z")]);
    let mut titled = Reader::new(std::io::Cursor::new(format!("Puzzles, May\n{PUZZLE}\n")));
    titled.next();
    assert_eq!(titled.found_format(), Some(Format::Line));
}

#[test]
fn a_row_of_81_cells_is_no_header_whatever_else_it_says() {
    let names: Vec<_> = (0..81).map(|at| format!("c{at}")).collect();
    let cells = rows(PUZZLE, "0", ",").join(",");
    let row = format!("k,{cells},\"{}\",solved\n", "1. In box 3, 5 fits only in r3c8. ".repeat(90));
    let table = format!("id,{},explanation,status\n{row}{row}", names.join(","));
    assert_eq!(read(table), [PUZZLE; 2]);
}

#[test]
fn a_puzzle_after_a_quoted_name_is_no_header() {
    for line in [format!("\"puzzle\": \"{PUZZLE}\","), format!("\"quiz\" 3: {PUZZLE}\t1\texact")] {
        assert_eq!(read(format!("{line}\n{PUZZLE}\n")), [PUZZLE; 2], "{line}");
    }
}

#[test]
fn a_grid_whose_keys_may_be_rows_or_columns_is_refused() {
    for (puzzle, blank, decimals) in [(PUZZLE, "0", ""), (PUZZLE, "null", ".0"), (SIX, "0", "")] {
        let size = puzzle.len().isqrt();
        let object = |value: &dyn Fn(usize) -> String| {
            let members: Vec<_> = (0..size).map(|at| format!("\"{at}\":{}", value(at))).collect();
            format!("{{{}}}", members.join(","))
        };
        let cell = |at: usize| match &puzzle[at..=at] {
            "." => blank.to_owned(),
            digit => format!("{digit}{decimals}"),
        };
        let frame = object(&|column| object(&|row| cell(row * size + column)));
        for found in [read(&frame), read(format!("{{\"puzzle\":{frame}}}"))] {
            assert!(found.len() == 1 && found[0].contains("orient=\"values\""), "{found:?}");
        }
    }
}

#[test]
fn many_empty_lines_keep_their_count_and_their_place_in_a_field() {
    let gap = "\n".repeat(1000);
    let found = records(format!("{gap}puzzle,n\n{PUZZLE},\"a{gap}b\"\n{gap}{PUZZLE},c\n"));
    assert_eq!(found.iter().map(|it| it.line()).collect::<Vec<_>>(), [1002, 3003]);
    assert_eq!(found[0].fields().next().map(|(_, value)| value.len()), Some(1002));
}
