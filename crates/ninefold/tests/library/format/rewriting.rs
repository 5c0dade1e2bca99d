//! An input comes back byte for byte, but for the fields, omissions and givens that are asked for.

use ninefold::Puzzle;
use ninefold::format::{CannotRewrite, Edit, Reader, Record, Rewriter, Value};

use super::{Trickle, boxed, collect, fill, grid, read, samples};

fn kept(input: &[u8]) -> Vec<Record> {
    let whole = collect(Reader::new(input).keep_text());
    assert_eq!(whole, collect(Reader::new(Trickle { bytes: input, step: 1 }).keep_text()));
    whole
}

fn rewrite_bytes(
    inputs: &[&[u8]],
    columns: &[&str],
    edit: impl Fn(usize, &Record) -> Edit,
) -> Result<Vec<u8>, CannotRewrite> {
    let mut rewriter = Rewriter::new(columns.iter().copied());
    let mut out = Vec::new();
    for (at, record) in inputs.iter().flat_map(|input| kept(input)).enumerate() {
        rewriter.write(&mut out, &record, &edit(at, &record))?;
    }
    Ok(out)
}

fn rewrite(
    input: &str,
    columns: &[&str],
    edit: impl Fn(usize, &Record) -> Edit,
) -> Result<String, CannotRewrite> {
    Ok(String::from_utf8(rewrite_bytes(&[input.as_bytes()], columns, edit)?).unwrap())
}

/// Adds the number of each record as `n`, and a text as `status`.
fn with_fields(input: &str) -> Result<String, CannotRewrite> {
    let values = |at: usize| [Value::Integer(at as u64), Value::Text("a, b")];
    rewrite(input, &["n", "status"], |at, _| Edit::keep().values(&values(at)))
}

/// `template` with the samples in place of `$1` to `$3`.
fn text(template: &str) -> String {
    let [a, b, c] = samples();
    template.replace("$1", &a).replace("$2", &b).replace("$3", &c)
}

/// Files of the given puzzles, in each way that records can be laid out.
fn layouts(puzzles: &[&String]) -> Vec<String> {
    let each = |item: &dyn Fn(&String) -> String, between: &str| {
        puzzles.iter().map(|puzzle| item(puzzle)).collect::<Vec<_>>().join(between)
    };
    let id = |puzzle: &String| puzzle.replace('.', "")[..6].to_owned();
    let frame = "+-------+-------+-------+\n";
    let framed = boxed(frame, "| @ @ @ | @ @ @ | @ @ @ |", frame);
    let matrix =
        |puzzle: &String, blank| format!("[[{}]]", super::rows(puzzle, blank, ", ").join("], ["));
    vec![
        format!("# three\n{}", each(&|p| format!("{p}\tné\r\n"), "")),
        format!(
            "Name;Quiz\r\n{}",
            each(&|p| format!("\"a\r\n\"\"b\"\"\";{}\r\n", p.replace('.', "0")), "")
        ),
        format!("| id | puzzle |\n|---|---|\n{}", each(&|p| format!("| 07 | {p} |\n"), "")),
        each(&|p| format!("{{\"é\": 1.50, \"puzzle\": \"{p}\"}}\n"), ""),
        format!(
            "\u{FEFF}{{\"set\":1,\"all\":[{}],\"v\":2}}",
            each(&|p| format!("{{\"quiz\":\"{p}\"}}"), ",")
        ),
        format!(
            "[\n  {}\n]\n",
            each(&|p| format!("{{\n    \"board\": {}\n  }}", matrix(p, "null")), ",\n  ")
        ),
        format!("boards = [\n    {},\n]\n", each(&|p| matrix(p, "0"), ",\n    ")),
        format!("{{\"a\": [{}]}}", each(&|p| format!("\"{p}\""), ", ")),
        format!("{{{}}}", each(&|p| format!("\"{},\\\"\": {{\"puzzle\": \"{p}\"}}", id(p)), ", ")),
        each(&|p| grid(p, "0", " ") + "\n", ""),
        each(&|p| fill(&framed, p, ".") + "\n", ""),
    ]
}

#[test]
fn every_text_file_comes_back_as_it_was() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/readings");
    let mut copied = 0;
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if !["reading", "gz", "xlsx"].iter().any(|it| path.extension().unwrap() == *it) {
            let bytes = std::fs::read(&path).unwrap();
            assert_eq!(rewrite_bytes(&[&bytes], &[], |_, _| Edit::keep()), Ok(bytes), "{path:?}");
            copied += 1;
        }
    }
    assert!(copied > 40);
}

#[test]
fn leaving_records_out_gives_the_file_that_never_had_them() {
    let samples = samples();
    let all: Vec<_> = samples.iter().collect();
    for wanted in 1..8 {
        let is_wanted = |at: usize| wanted >> at & 1 == 1;
        let some: Vec<_> = (0..3).filter(|&at| is_wanted(at)).map(|at| all[at]).collect();
        let edit = |at, _: &Record| if is_wanted(at) { Edit::keep() } else { Edit::leave_out() };
        for (whole, part) in layouts(&all).iter().zip(layouts(&some)) {
            assert_eq!(rewrite(whole, &[], edit), Ok(part), "{whole}");
        }
    }
}

#[test]
fn a_grid_is_left_out_with_its_title() {
    let [a, b, c] = samples().map(|puzzle| grid(&puzzle, "0", ""));
    let edit = |at, _: &Record| if at == 1 { Edit::leave_out() } else { Edit::keep() };
    let left = rewrite(&format!("Grid 01\n{a}Grid 02\n{b}Grid 03\n{c}"), &[], edit);
    assert_eq!(left, Ok(format!("Grid 01\n{a}Grid 03\n{c}")));
}

#[test]
fn other_givens_take_the_layout_of_the_old() {
    let [a, b, c] = samples();
    let others: Vec<Puzzle> = [&b, &c, &a].iter().map(|text| text.parse().unwrap()).collect();
    for (old, new) in layouts(&[&a, &b, &c]).iter().zip(layouts(&[&b, &c, &a])) {
        let written = rewrite(old, &[], |at, _| Edit::keep().puzzle(&others[at])).unwrap();
        // Keys are made from the puzzles, and stay.
        if !old.contains(",\\\"") {
            assert_eq!(written, new);
        }
        assert_eq!(read(written), read(new));
    }
}

#[test]
fn givens_are_not_written_where_their_place_is_unsure() {
    let other: Puzzle = text("$2").parse().unwrap();
    let game = format!("[Puzzle]\n{}", grid(&text("$1"), ".", ""));
    for input in [text("puzzle,copy\n$1,$1\n"), game] {
        assert!(rewrite(&input, &[], |_, _| Edit::keep().puzzle(&other)).is_err(), "{input}");
    }
}

#[test]
fn fields_are_added_in_the_input_s_own_manner() {
    for (input, expected) in [
        ("$1\n# x\n$2 hard", "$1\t0\ta, b\n# x\n$2 hard\t1\ta, b"),
        ("\"$1\";\"x, y\"\n", "\"$1\";\"x, y\";0;\"a, b\"\n"),
        ("1,5;$1\n", "1,5;$1;0;\"a, b\"\n"),
        ("$1,7\r\nno solution\r\n", "$1,7,0,\"a, b\"\r\nno solution\r\n"),
        (
            "\u{FEFF}Status;quiz;x\r\n\"a\nb\";$1;=1\r\n;$2\r\n\r\n",
            "\u{FEFF}Status;quiz;x;n;ninefold_status\r\n\"a\nb\";$1;=1;0;\"a, b\"\r\n;$2;;1;\"a, b\"\r\n\r\n",
        ),
        (
            "puzzle,status,ninefold_status\n$1,x,y\n12,x,y\n",
            "puzzle,status,ninefold_status,n,ninefold_status_2\n$1,x,y,0,\"a, b\"\n12,x,y,1,\"a, b\"\n",
        ),
        (
            "| puzzle | by |\n|:--|---|\n| $1 | me |\n",
            "| puzzle | by | n | status |\n|:--|---| --- | --- |\n| $1 | me | 0 | a, b |\n",
        ),
        (
            r#"{"v":1e3,"all":[{"id":7,"puzzle":"$1","n":[]}],"z":null}"#,
            r#"{"v":1e3,"all":[{"id":7,"puzzle":"$1","n":[],"ninefold_n":0,"status":"a, b"}],"z":null}"#,
        ),
        (
            "[{\n  \"puzzle\": \"$1\", // x\n}]",
            "[{\n  \"puzzle\": \"$1\",\n  \"n\": 0,\n  \"status\": \"a, b\", // x\n}]",
        ),
    ] {
        assert_eq!(with_fields(&text(input)), Ok(text(expected)));
    }
    let rows = grid(&text("$1"), "0", " ");
    assert_eq!(
        with_fields(&format!("A\n{rows}\n")),
        Ok(format!("A\n{rows}# n: 0\n# status: a, b\n\n"))
    );
}

#[test]
fn added_fields_change_no_puzzle() {
    let samples = samples();
    let added = layouts(&Vec::from_iter(&samples)).into_iter().flat_map(|it| with_fields(&it));
    let readings: Vec<_> = added.map(read).collect();
    assert_eq!(readings, vec![samples.to_vec(); 9]);
}

#[test]
fn fields_stand_under_a_line_whose_cells_stand_apart() {
    let apart = |within, between| super::rows(&text("$1"), "0", within).join(between);
    let small = "1,0,0,0,0,0,0,2,0,3,0,0,0,0,0,4".to_owned();
    let other = text("$2");
    let edit = |_, _: &Record| Edit::keep().values(&[Value::Integer(1), Value::Text(&other)]);
    for line in [apart(" ", " "), apart(",", ","), apart("", " "), small] {
        let added = rewrite(&line, &["count", "original"], edit).unwrap();
        assert_eq!(added, format!("{line}\n# count: 1\n# original: {other}"));
        assert_eq!(read(added), read(line));
    }
}

#[test]
fn fields_go_before_the_padding_of_a_line() {
    for padding in ["\0\0", "\u{1A}", "\u{200B}\n"] {
        let added = with_fields(&(text("$1") + padding));
        assert_eq!(added, Ok(text("$1\t0\ta, b") + padding));
    }
}

#[test]
fn damaged_utf16_is_refused() {
    let line = text("\u{FEFF}$1 a");
    let input: Vec<u8> =
        line.encode_utf16().chain([0xD800, 0x000A]).flat_map(u16::to_le_bytes).collect();
    assert!(rewrite_bytes(&[&input], &[], |_, _| Edit::keep()).is_err());
}

#[test]
fn an_input_that_was_not_read_to_its_end_is_refused() {
    let tail = text("$1\n").repeat(3);
    for start in [&b"Rar!\x1A\x07"[..], b"SQLite format 3\0", b"\x01\0\0\x02\n", b"\x1F\x8B"] {
        let input = [start, tail.as_bytes()].concat();
        let records = collect(Reader::new(&input[..]).keep_text());
        let [only] = &records[..] else { panic!("{records:?}") };
        let refusal = Rewriter::new([""; 0]).write(&mut Vec::new(), only, &Edit::keep());
        assert_eq!(refusal.unwrap_err().to_string(), "the input could not be read to its end");
    }
}

#[test]
fn a_record_without_a_place_for_fields_is_refused() {
    for input in [
        "[\"$1\", \"$2\"]",
        "puzzle,by\n$1,a,b\n",
        "<opensudoku>\n<game data=\"$1\"/>\n</opensudoku>",
    ] {
        assert!(with_fields(&text(input).replace('.', "0")).is_err(), "{input}");
    }
}

#[test]
fn a_table_whose_rows_stand_apart_is_only_copied() {
    let other: Puzzle = text("$3").parse().unwrap();
    for input in [
        r#"{"puzzles": ["$1", "$2"], "by": ["a", "b"]}"#,
        r#"{"puzzle": {"0": "$1", "1": "$2"}, "by": {"0": "a", "1": "b"}}"#,
        r#"{"columns": ["puzzle"], "index": [4, 7], "data": [["$1"], ["$2"]]}"#,
        "[\n[\"by\", \"puzzle\"],\n[\"a\",\n\"$1\"\n],\n[\"b\",\n\"$2\"\n]\n]",
        r#"[[17, "$1"], [18, "$2"]]"#,
    ] {
        let input = text(input);
        assert_eq!(read(&input), [text("$1"), text("$2")]);
        assert_eq!(rewrite(&input, &[], |_, _| Edit::keep()), Ok(input.clone()));
        assert!(rewrite(&input, &[], |_, _| Edit::leave_out()).is_err(), "{input}");
        assert!(rewrite(&input, &[], |_, _| Edit::keep().puzzle(&other)).is_err(), "{input}");
        assert!(with_fields(&input).is_err(), "{input}");
    }
}

#[test]
fn the_encoding_stays() {
    let add = |input: &[u8]| {
        rewrite_bytes(&[input], &["n"], |_, _| Edit::keep().values(&[Value::Integer(1)])).unwrap()
    };
    let latin = |template| text(template).chars().map(|c| c as u8).collect::<Vec<_>>();
    assert_eq!(
        add(&latin(r#"[{"é":"ü","puzzle":"$1"}]"#)),
        latin(r#"[{"é":"ü","puzzle":"$1","n":1}]"#)
    );
    let wide =
        |template| text(template).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(
        add(&wide("\u{FEFF}数\tpuzzle\r\n独\t$1\r\n")),
        wide("\u{FEFF}数\tpuzzle\tn\r\n独\t$1\t1\r\n")
    );
}

#[test]
fn further_inputs_are_appended_only_if_they_are_alike() {
    let join = |one, other| {
        let inputs = [text(one), text(other)];
        let joined =
            rewrite_bytes(&inputs.each_ref().map(String::as_bytes), &[], |_, _| Edit::keep());
        joined.ok().map(|bytes| String::from_utf8(bytes).unwrap())
    };
    assert_eq!(join("$1", "\u{FEFF}$2\n"), Some(text("$1\n$2\n")));
    assert_eq!(join("id,quiz\n1,$1", "id,quiz\n2,$2\n"), Some(text("id,quiz\n1,$1\n2,$2\n")));
    assert_eq!(join("id,quiz\n1,$1\n", "quiz,id\n$2,2\n"), None);
    assert_eq!(join("[{\"quiz\":\"$1\"}]", "{\"quiz\":\"$2\"}"), None);
    assert_eq!(join("$1\n", "{\"quiz\":\"$2\"}"), None);
}

#[test]
fn a_line_longer_than_the_buffer_is_cut_in_the_right_places() {
    let items =
        |added: &str| vec![text(&format!("{{\"é\":\"ü\",\"puzzle\":\"$1\"{added}}}")); 3000];
    let input = format!("[{}]", items("").join(","));
    let mut rewriter = Rewriter::new(["n"]);
    let mut out = Vec::new();
    for record in collect(Reader::new(input.as_bytes()).keep_text()) {
        rewriter.write(&mut out, &record, &Edit::keep().values(&[Value::Integer(1)])).unwrap();
    }
    assert!(out == format!("[{}]", items(",\"n\":1").join(",")).as_bytes());
}
