//! Reading and writing.

use ninefold::format::{
    Content, DropsRule, Format, ParseError, Reader, Record, Status, Symbols, Writer,
};
use ninefold::rules::{Kind, Variant};

use crate::*;

fn records(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).collect::<std::io::Result<_>>().unwrap()
}

#[test]
fn names() {
    let formats = [
        (Format::Line, "line"),
        (Format::Grid, "grid"),
        (Format::Rows, "rows"),
        (Format::Pretty, "pretty"),
        (Format::Csv, "csv"),
        (Format::Jsonl, "jsonl"),
        (Format::Marks, "marks"),
        (Format::Sukaku, "sukaku"),
        (Format::Sdk, "sdk"),
        (Format::Ipuz, "ipuz"),
        (Format::OpenSudoku, "opensudoku"),
        (Format::Fpuzzles, "fpuzzles"),
        (Format::Link, "link"),
    ];
    check_names(Format::ALL, Format::name, &formats);
    assert_eq!(
        joined(formats.iter().filter(|(format, _)| format.can_hold(&puzzle(SMALL))).map(|it| it.1)),
        "line grid rows pretty csv jsonl fpuzzles link"
    );
    let symbols = [
        (Symbols::Digits, "digits"),
        (Symbols::Hex, "hex"),
        (Symbols::Letters, "letters"),
        (Symbols::Numbers, "numbers"),
    ];
    check_names(Symbols::ALL, Symbols::name, &symbols);
    let statuses = [
        Status::NoSolution,
        Status::GaveUp,
        Status::Unreadable,
        Status::NotUnique,
        Status::Unsupported,
    ];
    assert_eq!(
        statuses.map(Status::name),
        ["no solution", "gave up", "unreadable", "not unique", "unsupported"]
    );
    assert_eq!(joined(statuses), "no solution gave up unreadable not unique unsupported");
}

#[test]
fn reading() {
    let found = records(&format!("{HARD} a note\nno solution\n{}\n", HARD.replace('8', "!")));
    // `Content` is closed, so this needs no wildcard.
    let describe = |record: &Record| match record.content() {
        Content::Puzzle(puzzle) => {
            format!("{}: {} clues, {}", record.line(), puzzle.clue_count(), record.note())
        }
        Content::Status(status) => format!("{}: {status}", record.line()),
        Content::Error(error) => format!("error at {}:{}", error.line(), error.column()),
    };
    assert_eq!(
        found.iter().map(describe).collect::<Vec<_>>(),
        ["1: 23 clues, a note", "2: no solution", "error at 3:54"]
    );
    assert_eq!(found[0].clone().into_content(), Content::from(Ok::<_, ParseError>(puzzle(HARD))));
    assert!(!"123".parse::<Puzzle>().unwrap_err().message().is_empty());

    let answer = Puzzle::from(solution(HARD));
    let table = format!("id,puzzle,solution,source\n7,{HARD},{answer},tea\n");
    let mut reader = Reader::new(table.as_bytes()).format(Format::Csv);
    let mut batch = Vec::new();
    assert_eq!(reader.read_batch(&mut batch, 10).unwrap(), 1);
    assert_eq!(reader.found_format(), Some(Format::Csv));
    assert_eq!(batch[0].puzzle(), Some(&puzzle(HARD)));
    assert_eq!(batch[0].solution(), Some(Ok(&answer)));
    assert_eq!(
        batch[0].fields().collect::<Vec<_>>(),
        [
            ("id", "7"),
            (
                "solution",
                "269874531857613294143952687785346129931728456426195378618537942594281763372469815"
            ),
            ("source", "tea")
        ]
    );
    assert_eq!(
        batch[0].note(),
        "7\t269874531857613294143952687785346129931728456426195378618537942594281763372469815\ttea"
    );

    let kind = Kind::new().size(4).variant(Variant::X);
    let mut reader = Reader::new(&b"A......B.C.....D"[..]).kind(kind).symbols(Symbols::Letters);
    let record = reader.next().unwrap().unwrap();
    assert_eq!(record.puzzle(), Some(&kind.apply(&puzzle(SMALL)).unwrap()));
    assert_eq!(reader.found_symbols(), Some(Symbols::Letters));

    let rows = ["[{},{},{},{}]"; 4].join(",");
    let document =
        &records(&format!(r#"{{"size":4,"grid":[{rows}],"title":"Tea","ruleset":"No cake."}}"#))[0];
    assert_eq!(document.rules_text().as_deref(), Some("No cake."));
    assert!(document.may_hide_rules());
    assert_eq!(document.fields().collect::<Vec<_>>(), [("title", "Tea")]);
}

#[test]
fn writing() {
    let record = &records(&format!(r#"{{"puzzle":"{SMALL}","id":7,"by":"=tea"}}"#))[0];
    let write = |writer: Writer| {
        let mut out = Vec::new();
        writer.begin(&mut out);
        writer.record(&mut out, 0, record).unwrap();
        writer.puzzle(&mut out, 1, &puzzle(SMALL), None).unwrap();
        writer.grid(&mut out, 2, &solution(SMALL)).unwrap();
        writer.status(&mut out, 3, Status::GaveUp);
        writer.end(&mut out);
        String::from_utf8(out).unwrap()
    };
    assert_eq!(
        write(Writer::new(Format::Line).crlf(true)),
        "1......2.3.....4\t7\t=tea\r\n1......2.3.....4\r\n1243341243212134\r\ngave up\r\n"
    );
    assert_eq!(
        write(Writer::new(Format::Rows).symbols(Symbols::Letters)),
        "A...\n...B\n.C..\n...D\n\nA...\n...B\n.C..\n...D\n\nABDC\nCDAB\nDCBA\nBACD\n\ngave up\n"
    );
    assert_eq!(
        write(Writer::new(Format::Csv).columns_for(record)),
        "puzzle,id,by,status\n1......2.3.....4,7,'=tea,\n1......2.3.....4,,,\n1243341243212134,,,\n,,,gave up\n"
    );
    assert_eq!(
        write(Writer::new(Format::Csv).columns(["puzzle", "id", "status"])),
        "puzzle,id,status\n1......2.3.....4,7,\n1......2.3.....4,,\n1243341243212134,,\n,,gave up\n"
    );
    assert_eq!(
        write(Writer::new(Format::Jsonl).columns_for(record)),
        "{\"puzzle\":\"1......2.3.....4\",\"id\":7,\"by\":\"=tea\"}\n{\"puzzle\":\"1......2.3.....4\"}\n{\"puzzle\":\"1243341243212134\"}\n{\"status\":\"gave up\"}\n"
    );

    let refused = Writer::new(Format::Sdk).puzzle(&mut Vec::new(), 0, &puzzle(SMALL), Some(record));
    assert!(matches!(refused, Err(DropsRule { .. })));
}
