//! Sound puzzles in the shapes that people type and save.

use ninefold::Puzzle;
use ninefold::format::{Format, Reader};
use ninefold_oracle::Sampler;

use super::{boxed, collect, fill, grid, read, records, rows, samples, summary};

const BLANKS: [&str; 8] = ["0", ".", "_", "*", "-", "x", "X", "$"];

/// Puzzles whose empty or counting rows look like borders, spacers and column numbers.
fn awkward() -> Vec<String> {
    let full = ninefold_oracle::line(&Sampler::new(2).grid());
    let label = |c: char| char::from(b'1' + full.find(c).unwrap() as u8);
    let counting: String = full.chars().map(label).collect();
    let sample = &samples()[0];
    let emptied = |row: usize| format!("{}.........{}", &sample[..row * 9], &sample[row * 9 + 9..]);
    vec![emptied(0), emptied(3), emptied(7), emptied(8), counting]
}

#[track_caller]
fn assert_reads(puzzles: &[String], between: &str, write: impl Fn(&str) -> String) {
    let text = puzzles.iter().map(|puzzle| write(puzzle)).collect::<Vec<_>>().join(between);
    assert_eq!(read(&text), puzzles, "\n{text}");
}

/// Each puzzle alone, and all in one file.
#[track_caller]
fn assert_shape(write: impl Fn(&str) -> String) {
    let puzzles = [samples().to_vec(), awkward()].concat();
    for puzzle in puzzles.chunks(1) {
        assert_reads(puzzle, "", &write);
    }
    for between in ["", "\n", "\n\n", "Puzzle 12\n", "\n# 1 2 3\n"] {
        assert_reads(&puzzles, between, &write);
    }
}

#[test]
fn every_blank_goes_with_every_separator() {
    for blank in BLANKS.into_iter().chain(["·", "□"]) {
        for separator in ["", " ", "  ", "\t", ",", ", ", ";", "|", " | ", "\u{A0}", " & "] {
            assert_shape(|puzzle| grid(puzzle, blank, separator));
            assert_shape(|puzzle| rows(puzzle, blank, separator).join(separator) + "\n");
        }
        assert_shape(|puzzle| rows(puzzle, blank, "").join(" ") + "\n");
        assert_shape(|puzzle| rows(puzzle, blank, "").join("/") + "\n");
    }
}

#[test]
fn borders_are_not_cells() {
    let styles = [
        boxed(
            "+-------+-------+-------+\n",
            "| @ @ @ | @ @ @ | @ @ @ |",
            "+-------+-------+-------+\n",
        ),
        boxed("", "@@@|@@@|@@@", "-----------\n"),
        boxed("", "@@@|@@@|@@@", "---+---+---\n"),
        boxed("", "@@@ @@@ @@@", "\n"),
        boxed("", "@ @ @ | @ @ @ | @ @ @", "- - - - - - - - - - -\n"),
        boxed("*-----------*\n", "|@@@|@@@|@@@|", "|---+---+---|\n"),
        boxed(
            ".-------.-------.-------.\n",
            "! @ @ @ ! @ @ @ ! @ @ @ !",
            ":-------+-------+-------:\n",
        ),
        boxed(
            "╔═══════╤═══════╤═══════╗\n",
            "║ @ @ @ │ @ @ @ │ @ @ @ ║",
            "╟───────┼───────┼───────╢\n",
        ),
        boxed("*************\n", "|@@@|@@@|@@@|", "=============\n"),
        boxed("```\n", "@@@@@@@@@", ""),
        boxed("", "@@@@@@@@@\n", ""),
        boxed("", "[@][@][@] [@][@][@] [@][@][@]", ""),
        boxed("", "\x1B[1m@\x1B[0m @ @ @ @ @ @ @ @", ""),
        format!("[code]{}[/code]\n", boxed("", "@ @ @ @ @ @ @ @ @", "").trim_end()),
    ];
    for style in styles {
        for blank in BLANKS {
            assert_shape(|puzzle| fill(&style, puzzle, blank));
        }
    }
}

#[test]
fn nine_dashes_are_a_border_or_a_row_as_the_grid_needs() {
    for blank in [".", "-"] {
        for border in ["---|---|---\n", "---------\n"] {
            let style = boxed("", "@@@|@@@|@@@", border);
            assert_reads(&samples(), "\n", |puzzle| fill(&style, puzzle, blank));
        }
    }
    assert_reads(&samples(), "---------\n", |puzzle| grid(puzzle, "0", ""));
}

#[test]
fn labels_around_a_grid_are_not_cells() {
    let styles = [
        format!("  1 2 3 4 5 6 7 8 9\n{}", boxed("", "~ @ @ @ @ @ @ @ @ @", "")),
        format!(
            "    A B C   D E F   G H I\n{}",
            boxed("  +---+\n", "% | @ @ @ | @ @ @ | @ @ @ |", "  +---+\n")
        ),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            boxed("  +---+\n", "% | @ @ @ | @ @ @ | @ @ @ |", "  +---+\n")
        ),
        format!("   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}", boxed("", "r% @ @ @ @ @ @ @ @ @", "")),
        boxed("", "r% @@@@@@@@@", ""),
        boxed("", "  - @@@@@@@@@", ""),
        boxed("*****\n", "* @@@ * @@@ * @@@ *", "*****\n"),
        boxed("", "%. @@@@@@@@@", ""),
        boxed("", "|@@@|@@@|@@@| ~", ""),
        boxed("", "Row %: @@@@@@@@@", ""),
        boxed("", "@@@@@@@@@  # row 1", ""),
    ];
    for style in styles {
        assert_reads(&samples(), "\n", |puzzle| fill(&style, puzzle, "."));
        assert_reads(&awkward(), "\n", |puzzle| fill(&style, puzzle, "0"));
    }
}

#[test]
fn spreadsheet_cells_may_be_empty() {
    for separator in [",", ";", "\t"] {
        assert_shape(|puzzle| grid(puzzle, "", separator));
        assert_shape(|puzzle| rows(puzzle, "", separator).join(separator) + "\n");
        let spacer = separator.repeat(8) + "\n";
        for blank in ["", "0"] {
            assert_reads(&samples(), &spacer, |puzzle| grid(puzzle, blank, separator));
            let titled = |puzzle: &str| {
                format!("Sudoku{spacer}{spacer}{}{spacer}", grid(puzzle, blank, separator))
            };
            assert_reads(&samples(), "", titled);
        }
    }
    assert_shape(|puzzle| {
        fill(&boxed("+--+\n", "| @ @ @ | @ @ @ | @ @ @ |", "+--+\n"), puzzle, " ")
    });
}

#[test]
fn spreadsheets_add_headers_indexes_and_decimals() {
    let row = ["@"; 9].join(",");
    let styles = [
        format!("A,B,C,D,E,F,G,H,I\n{}", boxed("", &row, "")),
        format!("0,1,2,3,4,5,6,7,8\n{}", boxed("", &row, "")),
        format!(",1,2,3,4,5,6,7,8,9\n{}", boxed("", &format!("%,{row}"), "")),
        format!("sep=;\n{}", boxed("", &row.replace(',', ";"), "")),
        format!(",,,,,,,,,\n{}", boxed("", &format!(",{row}"), "")),
        boxed("", &format!("{row},"), ""),
        boxed("", &row.replace('@', "\"@\""), ""),
        boxed("", "@,@,@,,@,@,@,,@,@,@", ",,,,,,,,,,\n"),
        format!(
            "|A|B|C|D|E|F|G|H|I|\n{}|\n{}",
            "|---".repeat(9),
            boxed("", &("| @ ".repeat(9) + "|"), "")
        ),
        format!(
            "{0}|\n{1}|\n{2}",
            "|   ".repeat(9),
            "|:-:".repeat(9),
            boxed("", &("| @ ".repeat(9) + "|"), "")
        ),
    ];
    for style in styles {
        for blank in ["", "0"] {
            assert_reads(&samples(), "\n", |puzzle| fill(&style, puzzle, blank));
        }
    }
    for cell in ["@.0,", "@.000000000000000000e+00 ", "@. ", "@E+00,"] {
        assert_shape(|puzzle| {
            fill(&boxed("", &cell.repeat(9), ""), puzzle, "0").replace(",\n", "\n")
        });
    }
    let solved =
        |puzzle: &str| format!("{}{}\n", rows(puzzle, "0", ",").join(","), ",5".repeat(81));
    assert_reads(&samples(), "", solved);
    let header = (0..81).map(|cell| format!(",{cell}")).collect::<String>();
    assert_reads(&samples(), "", |puzzle| {
        format!("{header}\n7,{}\n", rows(puzzle, "", ",").join(","))
    });
}

#[test]
fn titles_may_hold_digits() {
    let titles = [
        "Grid 01",
        "3",
        "1000000",
        "1,000",
        "20240115",
        "007",
        "v1.2.3",
        "9 9",
        "9x9",
        "1.",
        "#12",
        "2024-01-15",
        "1.10.2024",
        "12:30:45",
        "No. 123456789",
        "Sudoku, easy",
        "Puzzle, 12",
        "--- 1 ---",
        "===== Puzzle 3 =====",
        "[Hard]",
        "第1题",
        "Sudoku 9x9, 30 clues (2024)",
        "// 1 2 3",
        "https://example.org/puzzles/17",
        "[2024-01-15] daily",
        "-----------------------Puzzle-1-----------------------",
        "% 5",
    ];
    for title in titles {
        for gap in ["\n", "\n\n"] {
            assert_reads(&samples(), "", |puzzle| format!("{title}{gap}{}", grid(puzzle, "0", "")));
            assert_reads(&samples(), "\n", |puzzle| {
                format!("{title}{gap}{}", grid(puzzle, "0", " "))
            });
            assert_reads(&samples(), "", |puzzle| format!("{title}{gap}{puzzle}\n"));
        }
    }
    let [a, b, _] = samples();
    assert_eq!(read(format!("{a}\n{b}\nend\n")), [a, b]);
}

#[test]
fn text_may_stand_before_and_after_a_puzzle() {
    let [puzzle, ..] = samples();
    let befores = [
        "",
        "  ",
        "1: ",
        "12. ",
        "#7 ",
        "Easy ",
        "0000183b305c ",
        "17,",
        "puzzle=",
        "'",
        "[1] ",
        "- ",
    ];
    let afters = [
        ("", ""),
        ("\t1.2\t3", "1.2\t3"),
        (" # hard", "# hard"),
        (",é [1]", "é [1]"),
        ("  \t", ""),
    ];
    for before in befores {
        for (after, note) in afters {
            let found = records(format!("{before}{puzzle}{after}\n").repeat(2));
            let found: Vec<_> =
                found.iter().map(|record| (summary(record), record.note())).collect();
            assert_eq!(found, [(puzzle.clone(), note), (puzzle.clone(), note)], "{before}{after}");
        }
    }
}

#[test]
fn arrays_come_from_many_languages() {
    let nested = |row: &str, between: &str| [row; 9].join(between);
    let row = format!("[{}]", ["@"; 9].join(", "));
    let numpy = row.replace(',', "");
    let styles = [
        (format!("[{}]\n", nested(&row, ",")), "0"),
        (format!("[{}]\n", nested(&row, ",\n")), "null"),
        (format!("Puzzle 1 [{}]\n", nested(&row, ",")), "0"),
        (format!("board = [  # easy\n    {},\n]\n", nested(&row, ",\n    ")), "None"),
        (format!("[{}]\n", nested(&row.replace('@', "'@'"), ", ")), ""),
        (format!("[{}]\n", nested(&row.replace('@', "\"@\""), ", ")), "."),
        (format!("[{}]\n", nested(&row.replace('@', "np.int64(@)"), ", ")), "0"),
        (format!("[{}]\n", nested(&numpy, "\n ")), "0"),
        (format!("[{}]\n", nested(&numpy.replace('@', "@."), "\n ")), "0"),
        (format!("array([{}], dtype=int8)\n", nested(&row, ",\n       ")), "0"),
        (format!("[\n{}\n]\n", nested(&row.replace(", ", ",\n"), ",\n")), "0"),
        (format!("[{}]\n", nested("'@@@@@@@@@'", ",\n")), "."),
        (format!("[{}]\n", nested("\"@@@@@@@@@\"", ",")), "0"),
        (format!("[{}]\n", nested("@ @ @ @ @ @ @ @ @", "\n")), "0"),
        (format!("[{}]\n", ["@"; 81].join(",")), "null"),
        (format!("x = [{}];\n", nested("@ @ @ @ @ @ @ @ @", "; ")), "0"),
        (format!("{}\n", nested(&row, "\n")), "None"),
        (format!("({})\n", nested(&row.replace('[', "(").replace(']', ")"), ",\n")), "0"),
        (
            format!(
                "int b[9][9] = {{\n{}\n}};\n",
                nested(&row.replace('[', "{").replace(']', "}"), ",\n")
            ),
            "0",
        ),
        (format!("{{\"id\": 1, \"Board\": [{}]}}\n", nested(&row, ",")), "0"),
        (format!("{{'quizzes': '{}'}}\n", "@".repeat(81)), "0"),
        (format!("{{\"grid\": \"{}\"}}\n", nested("@@@@@@@@@", "\\n")), "."),
        (format!("{{\"data\": {{\"grids\": [{{\"value\": [{}]}}]}}}}\n", nested(&row, ",")), "0"),
    ];
    for (style, blank) in styles {
        assert_shape(|puzzle| fill(&style, puzzle, blank));
    }
}

#[test]
fn lists_hold_many_puzzles() {
    let puzzles = samples();
    let matrix = |puzzle: &str| format!("[[{}]]", rows(puzzle, "0", " ").join("]\n  ["));
    let strings = puzzles.clone().map(|puzzle| format!("\"{puzzle}\""));
    let objects = strings.clone().map(|text| format!("{{\"id\": 1, \"question\": {text}}}"));
    for text in [
        format!("[{}]", puzzles.clone().map(|puzzle| matrix(&puzzle)).join("\n\n ")),
        format!("[{}]", strings.join(", ")),
        format!("[\n{}\n]", objects.join(",\n")),
        format!("{{\"name\": \"set\", \"puzzles\": [{}], \"count\": 3}}", objects.join(",")),
        format!("{{\"puzzles\": [{0}], \"solutions\": [{0}]}}", strings.join(",")),
        format!("{{\"a\": {}, \"b\": {}, \"c\": {}}}", strings[0], strings[1], strings[2]),
        format!("[[1, {}], [2, {}, 2.5], [{}, \"easy\"]]", strings[0], strings[1], strings[2]),
        objects.concat(),
    ] {
        assert_eq!(read(&text), puzzles, "{text}");
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let puzzles = samples();
    for title in ["", "Rätsel 1\n", "\n", "数独数独数独\n"] {
        let grids: String =
            puzzles.iter().map(|puzzle| format!("{title}{}\n", grid(puzzle, "0", " "))).collect();
        for text in [grids, format!("{title}{}\n", puzzles.join("\n"))] {
            let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
                text.encode_utf16().flat_map(bytes).collect()
            };
            let wide = |c: char| {
                if c.is_ascii_digit() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c }
            };
            let saved: [Vec<u8>; 12] = [
                text.replace('\n', "\r\n").into(),
                text.replace('\n', "\r").into(),
                text.replace('\n', "\r\r\n").into(),
                text.replace('\n', " \n").into(),
                text.replace('\n', "\n\u{FEFF}").into(),
                format!("\u{FEFF}{}\x1A", text.trim_end()).into(),
                text.chars().map(wide).collect::<String>().into(),
                text.chars().map(|c| if c.is_ascii() { c as u8 } else { 0xE4 }).collect(),
                utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
                utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
            ];
            for (i, bytes) in saved.iter().enumerate() {
                assert_eq!(read(bytes), puzzles, "form {i} of\n{text}");
            }
        }
    }
}

#[test]
fn the_format_is_that_of_the_first_puzzle() {
    let [puzzle, ..] = samples();
    for (text, format) in [
        (format!("no solution\n{puzzle} note"), Format::Line),
        (format!("53..7\n{puzzle}"), Format::Line),
        (grid(&puzzle, "0", " ").replacen(' ', "", 1), Format::Grid),
        (format!("1\n{}", grid(&puzzle, "0", " ")), Format::Grid),
        (grid(&puzzle, ".", " ").replace('\n', " \r\n"), Format::Grid),
        (format!("Grid 01\n{}", grid(&puzzle, "0", "")), Format::Rows),
        (grid(&puzzle, "0", ","), Format::Pretty),
        (format!("[Puzzle]\n{}", grid(&puzzle, ".", "")), Format::Sdk),
        (format!("id,puzzle\n1,{puzzle}"), Format::Csv),
        (format!("{{\"puzzle\":\"{puzzle}\"}}"), Format::Jsonl),
    ] {
        let mut reader = Reader::new(text.as_bytes());
        assert_eq!(
            reader.by_ref().flatten().last().map(|last| summary(&last)),
            Some(puzzle.clone())
        );
        assert_eq!(reader.found_format(), Some(format), "{text}");
    }
}

#[test]
fn a_forced_format_settles_what_the_text_cannot() {
    let [puzzle, ..] = samples();
    let forced = |text: &str, format| collect(Reader::new(text.as_bytes()).format(format));
    let marks = grid(&puzzle, ".", " ").replacen('.', "12", 1);
    assert!(records(&marks)[0].puzzle().is_none());
    assert!(forced(&marks, Format::Marks)[0].puzzle().unwrap().has_marks());
    assert_eq!(forced(&grid(&puzzle, "0", ""), Format::Line).len(), 9);
    let wrong = summary(&forced(&puzzle, Format::Grid)[0]);
    assert_eq!(wrong, "line 1, column 1: expected the grid format, found line");
}

#[test]
fn a_string_parses_as_exactly_one_puzzle() {
    let [a, b, _] = samples();
    assert_eq!(grid(&a, "0", " ").parse::<Puzzle>().unwrap().to_string(), a);
    for (text, found) in [("", "nothing"), ("gave up", "gave up"), (&format!("{a}\n{b}"), "second")]
    {
        assert!(text.parse::<Puzzle>().unwrap_err().message().contains(found));
    }
}
