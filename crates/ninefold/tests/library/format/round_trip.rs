//! What is written reads back the same, with or without the format's name.

use ninefold::format::{Content, Format, Reader, Status, Writer};
use ninefold::rules::Rule;
use ninefold::{Cell, Digit, DigitSet, Geometry, Puzzle};
use ninefold_oracle::{Marks, Sampler};

use super::{collect, grid, records, samples};

pub fn convert(text: &str, format: Format) -> String {
    let records = records(text);
    let writer = Writer::new(format).columns_for(&records[0]);
    let mut out = Vec::new();
    writer.begin(&mut out);
    for (index, record) in (0..).zip(&records) {
        writer.record(&mut out, index, record).unwrap();
    }
    writer.end(&mut out);
    String::from_utf8(out).unwrap()
}

pub fn write(writer: &Writer, contents: &[Content]) -> Vec<u8> {
    let mut out = Vec::new();
    writer.begin(&mut out);
    for (index, content) in (0..).zip(contents) {
        match content {
            Content::Puzzle(puzzle) => writer.puzzle(&mut out, index, puzzle, None).unwrap(),
            Content::Status(status) => writer.status(&mut out, index, *status),
            Content::Error(_) => unreachable!(),
        }
    }
    writer.end(&mut out);
    out
}

fn with_marks(marks: &Marks) -> Puzzle {
    let set = |bits: u16| {
        (1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1).filter_map(Digit::new).collect()
    };
    Puzzle::from_marks(&marks.map::<_, DigitSet>(set)).unwrap()
}

/// Puzzles from empty to full, sound or clashing, and every status.
pub fn contents(sampler: &mut Sampler, count: usize, has_marks: bool) -> Vec<Content> {
    let statuses = [
        Status::NoSolution,
        Status::GaveUp,
        Status::Unreadable,
        Status::NotUnique,
        Status::Unsupported,
    ];
    let plain = |cells: [u8; 81]| Content::Puzzle(Puzzle::from_givens(&cells).unwrap());
    let next = |_| match (sampler.below(8), sampler.below(82)) {
        (0, n) => Content::Status(statuses[n % 4]),
        (1, n) => plain(sampler.solvable([0, 1, 80, 81][n % 4])),
        (2, _) => plain(sampler.mixed()),
        (3, n) => plain(std::array::from_fn(|at| (at % 9 + n % 2) as u8)),
        (4 | 5, _) if has_marks => Content::Puzzle(with_marks(&sampler.marks())),
        (_, n) => plain(sampler.solvable(n)),
    };
    (0..count).map(next).collect()
}

#[test]
fn every_format_round_trips() {
    let mut sampler = Sampler::new(6);
    let marked = with_marks(&sampler.marks());
    for &format in Format::ALL {
        assert_eq!(format.to_string().parse(), Ok(format));
        for round in 0..40 {
            let contents = contents(&mut sampler, 1 + round % 8, format.can_hold(&marked));
            let text = write(&Writer::new(format).crlf(round % 3 == 0), &contents);
            for found in [records(&text), collect(Reader::new(&text[..]).format(format))] {
                let found: Vec<_> = found.into_iter().map(|record| record.into_content()).collect();
                assert_eq!(found, contents, "{format}\n{}", String::from_utf8_lossy(&text));
            }
        }
    }
}

#[test]
fn every_rule_is_written_with_its_clue_or_refused() {
    for size in [4, 9] {
        let plain = Geometry::standard(size).unwrap();
        for rule in Rule::samples() {
            let geometry = plain.with_rules([rule.clone()]).unwrap();
            assert!(geometry != plain, "{rule:?}");
            let puzzle = Puzzle::new(&geometry, &vec![0; plain.cells().len()]).unwrap();
            let mut able = Vec::new();
            for &format in Format::ALL {
                let writer = Writer::new(format);
                let mut out = Vec::new();
                writer.begin(&mut out);
                if writer.puzzle(&mut out, 0, &puzzle, None).is_ok() {
                    writer.end(&mut out);
                    let text = String::from_utf8(out).unwrap();
                    assert_eq!(text.parse(), Ok(puzzle.clone()), "{rule:?} as {format}");
                    able.push(format);
                }
            }
            assert!(able.contains(&Format::Fpuzzles) && able.contains(&Format::Link), "{rule:?}");
        }
    }
}

#[test]
fn grids_have_an_empty_line_between_them_and_none_after() {
    let [a, b, _] = samples();
    let text = format!("{a}\nno solution\n{b}\n");
    for (format, separator) in [(Format::Grid, " "), (Format::Rows, "")] {
        let expected =
            format!("{}\nno solution\n\n{}", grid(&a, "0", separator), grid(&b, "0", separator));
        assert_eq!(convert(&text, format), expected);
    }
}

#[test]
fn ipuz_is_one_json_object_a_line() {
    let [a, ..] = samples();
    for line in convert(&format!("{a}\ngave up\n"), Format::Ipuz).lines() {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(object["kind"][0], "http://ipuz.org/sudoku#1");
        assert_eq!(object["puzzle"][8].as_array().unwrap().len(), 9);
    }
}

#[test]
fn marks_are_dropped_only_if_the_givens_imply_them() {
    let mut marks = [0x1FF; 81];
    (marks[0], marks[1]) = (0b1, 0x1FE);
    assert!(Format::Grid.can_hold(&with_marks(&marks)));
    marks[80] = 0x1FE;
    let puzzle = with_marks(&marks);
    assert_eq!(puzzle.marks(Cell::new(8, 8)).len(), 8);
    let mut out = Vec::new();
    let error = Writer::new(Format::Grid).puzzle(&mut out, 1, &puzzle, None).unwrap_err();
    assert!(
        out.is_empty() && error.to_string().ends_with("csv, jsonl, marks, sukaku, fpuzzles, link")
    );
}

#[test]
fn a_saved_opensudoku_game_yields_its_givens() {
    let [a, ..] = samples();
    let cell = |c| if c == '.' { "5|1,2,|1|".into() } else { format!("{c}|-|0|") };
    let cells: String = a.chars().map(cell).collect();
    let xml = format!(
        "<opensudoku version=\"2\"><game note=\"a>b\" data=\"version: 1&#10;{cells}\"/></opensudoku>"
    );
    assert_eq!(convert(&xml, Format::Line), a + "\n");
}
