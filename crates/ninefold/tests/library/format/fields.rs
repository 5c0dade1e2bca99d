//! Named columns and keys, notes and stated solutions.

use ninefold::format::{Format, Reader, Value, Writer};
use ninefold_oracle::Sampler;

use super::round_trip::convert;
use super::{collect, read, records, samples, summary};

fn solution() -> String {
    ninefold_oracle::line(&Sampler::new(5).grid())
}

#[test]
fn columns_are_found_by_name() {
    let ([puzzle, ..], solution) = (samples(), solution());
    for text in [
        format!("quizzes,solutions\n{puzzle},{solution}\n"),
        format!("ID;SOLUTION;Puzzle\n1;{solution};{puzzle}\n"),
        format!("My set\n\n\"answer\"\t\"question\"\n\"{solution}\"\t\"'{puzzle}\"\n\t\n"),
        format!("puzzle,grid,solution\n17,{puzzle},{solution}\n"),
        format!("title, puzzle, solution\n\"a, \"\"b\"\"\nc\", {puzzle}, {solution}\n"),
        format!("| solution | puzzle |\n|---|---|\n| {solution} | {puzzle} |\n"),
        format!("{puzzle},{solution}\n"),
        format!("{{\"Solution\":\"{solution}\",\"Puzzle\":\"{puzzle}\"}}\n"),
    ] {
        // Files that were joined repeat their header.
        let text = text.repeat(2);
        assert_eq!(read(&text), [puzzle.clone(), puzzle.clone()], "{text}");
        assert_eq!(records(&text)[1].solution().unwrap().unwrap().to_string(), solution);
        let bare = collect(Reader::new(text.as_bytes()).skip_notes());
        assert!(bare.len() == 2 && summary(&bare[1]) == puzzle && bare[1].note().is_empty());
        let answers = collect(Reader::new(text.as_bytes()).prefer_solutions());
        assert_eq!(summary(&answers[1]), solution, "{text}");
    }
}

#[test]
fn a_status_stands_in_for_a_missing_puzzle_or_solution() {
    let ([puzzle, ..], solution) = (samples(), solution());
    let csv = format!(
        "puzzle,solution,status\n,,unreadable\n{puzzle},,no solution\n{puzzle},{solution},ok\n"
    );
    for text in [csv.clone(), convert(&csv, Format::Jsonl)] {
        assert_eq!(read(&text), ["unreadable", &puzzle, &puzzle]);
        let answers: Vec<_> =
            collect(Reader::new(text.as_bytes()).prefer_solutions()).iter().map(summary).collect();
        assert_eq!(answers, ["unreadable", "no solution", &solution]);
    }
    assert_eq!(read(format!("solution,status\n{solution},\n,gave up\n")), [&solution, "gave up"]);
}

#[test]
fn converting_keeps_notes_and_fields() {
    let ([puzzle, ..], solution) = (samples(), solution());
    let noted = format!("{puzzle}  # hard\n{puzzle}\n{puzzle}\t1.2\t3.4\n");
    assert_eq!(convert(&noted, Format::Line), noted);
    assert_eq!(records(convert(&noted, Format::Csv))[0].note(), "# hard");
    assert_eq!(records(convert(&noted, Format::Jsonl))[0].note(), "# hard");
    let csv = format!("id,quizzes,solutions\n7,{puzzle},{solution}\n");
    assert_eq!(
        convert(&csv, Format::Csv),
        format!("puzzle,id,solution,status\n{puzzle},7,{solution},\n")
    );
    let json =
        format!("{{\"puzzle\":\"{puzzle}\",\"rating\":2.50,\"seed\":\"7\",\"tags\":[\"a\",1]}}\n");
    assert_eq!(convert(&json, Format::Jsonl), json);
    let ipuz = convert(&csv, Format::Ipuz);
    assert_eq!(convert(&ipuz, Format::Line), format!("{puzzle}\n"));
    assert_eq!(
        convert(&ipuz, Format::Csv),
        format!("puzzle,solution,status\n{puzzle},{solution},\n")
    );
}

#[test]
fn text_is_never_a_formula_or_a_control_code() {
    let [puzzle, ..] = samples();
    let text = format!("{puzzle} =SUM(A1;\"x\")\x1B[2J\u{9B}\n");
    assert_eq!(convert(&text, Format::Line), format!("{puzzle} =SUM(A1;\"x\") [2J \n"));
    let csv = convert(&text, Format::Csv);
    assert_eq!(csv, format!("puzzle,status,note\n{puzzle},,\"'=SUM(A1;\"\"x\"\") [2J\"\n"));
    assert_eq!(records(csv)[0].note(), "=SUM(A1;\"x\") [2J");
    for formula in ["＝1+1", "\u{200B}=1+1", "＠A1"] {
        let csv = convert(&format!("{{\"puzzle\":\"{puzzle}\",\"a\":\"{formula}\"}}"), Format::Csv);
        assert!(csv.contains(&format!(",'{formula}")), "{csv}");
        assert!(records(csv)[0].fields().any(|field| field == ("a", formula)));
    }
}

#[test]
fn rows_hold_typed_values() {
    let values = [Value::Integer(3), Value::Decimal(2.0), Value::Empty, Value::Text("@a\n\"")];
    for (format, expected) in [
        (Format::Csv, "a,b,c,d,e\r\n3,2.0,,\"'@a \"\"\",\r\n"),
        (Format::Jsonl, "{\"a\":3,\"b\":2.0,\"d\":\"@a \\\"\"}\r\n"),
        (Format::Line, "3\t2.0\t\t@a \"\r\n"),
    ] {
        let writer = Writer::new(format).columns(["a", "b", "c", "d", "e"]).crlf(true);
        let mut out = Vec::new();
        writer.begin(&mut out);
        writer.row(&mut out, &values);
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}

#[test]
fn a_table_goes_on_after_a_faulty_row() {
    let ([puzzle, ..], solution) = (samples(), solution());
    let (long, many_lines) = ("a".repeat(70_000), "b, c\n".repeat(20_000));
    for (faulty, message) in [
        (format!("{solution},{puzzle},{long}"), "at most 65536 bytes"),
        (format!("{solution},{puzzle},\"{many_lines}\""), "at most 65536 bytes"),
        (format!("{solution},{puzzle},\"{long}\n{many_lines}\""), "at most 65536 bytes"),
        (format!("{solution},{puzzle},\"a\n{long}\n{long}\nb, c\""), "at most 65536 bytes"),
        (",,sudoku".into(), "an empty field"),
        ("2,,sudoku".into(), "an empty field"),
    ] {
        let good = format!("{solution},{puzzle},x");
        let found = read(format!("solution,puzzle,trace\n{good}\n{faulty}\n{good}\n"));
        assert!(found.len() == 3 && found[2] == puzzle, "{found:#?}");
        assert!(found[1].starts_with("line 3,") && found[1].contains(message), "{found:#?}");
    }
}

#[test]
fn numbered_columns_are_cells_only_if_they_make_whole_grids() {
    let ([puzzle, ..], solution) = (samples(), solution());
    let names = |name: fn(usize) -> String, count| Vec::from_iter((0..count).map(name)).join(",");
    let values =
        |cells: &str| Vec::from_iter(cells.replace('.', "0").chars().map(String::from)).join(",");
    let numbered = |at| format!("c{at}");
    let lettered = |at| format!("cell_{}{}", char::from(b'A' + at as u8 % 9), at / 9);
    for (header, cells) in [
        (format!("id,{}", names(lettered, 81)), format!("7{puzzle}")),
        (format!("fold1,{}", names(numbered, 81)), format!("3{puzzle}")),
        (names(numbered, 162), format!("{puzzle}{solution}")),
        (names(|at| format!("r{}c{}", at / 9, at % 9), 81), puzzle.clone()),
        (names(|at| format!("{}{}", char::from(b'A' + at as u8 % 9), at / 9), 81), puzzle.clone()),
    ] {
        assert_eq!(read(format!("{header}\n{}\n", values(&cells))), [&*puzzle], "{header}");
    }
    let found =
        records(format!("{}\n{}\n", names(numbered, 90), values(&format!("{puzzle}123456789"))));
    assert!(!found.is_empty() && found.iter().all(|record| record.puzzle().is_none()), "{found:?}");
}
