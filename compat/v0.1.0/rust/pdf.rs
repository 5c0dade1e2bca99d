//! Sheets and books, which need the `pdf` feature.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ninefold::Backend;
use ninefold_print::{
    Fault, Figure, Paper, ParsePaperError, PrintError, Printed, Printer, Refusal, Warning,
};

use crate::*;

#[test]
fn papers() {
    assert_eq!(Paper::default(), Paper::A4);
    assert_eq!(
        [Paper::A4, Paper::A5, Paper::LETTER].map(|paper| paper.points().map(f32::round)),
        [[595.0, 842.0], [420.0, 595.0], [612.0, 792.0]]
    );
    assert_eq!("6x9in".parse::<Paper>().unwrap().points(), [432.0, 648.0]);
    assert_eq!("Letter".parse::<Paper>().unwrap(), Paper::LETTER);
    assert!(matches!("napkin".parse::<Paper>(), Err(ParsePaperError { .. })));
}

#[test]
fn books_and_figures() {
    let has_reported = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&has_reported);
    let printer = Printer::new()
        .paper(Paper::LETTER)
        .per_page(2)
        .book(true)
        .title("Tea")
        .author("Ninefold")
        .answers(true)
        .large_print(false)
        .marks(true)
        .budget(Budget::new())
        .backend(Backend::default())
        .threads(1)
        .progress(move |_: usize| flag.store(true, Ordering::Relaxed));
    let Printed { output, warnings, .. } = printer.pdf(&[puzzle(HARD), puzzle(HARD)]).unwrap();
    assert!(output.starts_with(b"%PDF-") && has_reported.load(Ordering::Relaxed));
    let describe = |warning: &Warning| match warning {
        Warning::Equivalent(one, other) => format!("equivalent {one} {other}"),
        Warning::Unrated(puzzle) => format!("unrated {puzzle}"),
        Warning::Enlarged(_) => "enlarged".into(),
        Warning::PageCount(_) => "page count".into(),
        _ => "other".into(),
    };
    assert_eq!(describe(&warnings[0]), "equivalent 1 2");

    let figures = Printer::default().figures(&[puzzle(SMALL)]).unwrap().output;
    let Figure { puzzle, answer, .. } = &figures[0];
    assert!(puzzle.contains("<svg") && answer.as_ref().unwrap().contains("<svg"));
}

#[test]
fn refusals() {
    let error = |printer: Printer| printer.pdf(&[puzzle(SMALL)]).unwrap_err();
    assert_eq!(Printer::new().pdf(&[]), Err(PrintError::NoPuzzles));
    assert_eq!(error(Printer::new().per_page(1000)), PrintError::PerPage(1000));
    assert!(matches!(error(Printer::new().font(vec![0; 9])), PrintError::Font(_)));
    assert_eq!(error(Printer::new().title(&"tea ".repeat(3000))), PrintError::TitleTooLong);
    assert!(matches!(
        error(Printer::new().title("\u{10fffd}")),
        PrintError::MissingGlyph { field: "title", character: '\u{10fffd}', .. }
    ));
    assert_ne!(PrintError::DoesNotFit(0), PrintError::NoPuzzles);

    let Err(PrintError::Refused(refusals)) = Printer::new().pdf(&[clashing(), empty()]) else {
        panic!("neither puzzle has one solution");
    };
    let describe = |&Refusal { puzzle, fault, .. }: &Refusal| match fault {
        Fault::NoSolution => (puzzle, "no solution"),
        Fault::NotUnique => (puzzle, "not unique"),
        Fault::GaveUp => (puzzle, "gave up"),
        _ => (puzzle, "other"),
    };
    assert_eq!(
        refusals.iter().map(describe).collect::<Vec<_>>(),
        [(1, "no solution"), (2, "not unique")]
    );
}
