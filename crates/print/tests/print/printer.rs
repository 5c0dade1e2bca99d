//! Options, refusals and warnings.

use ninefold::equivalence::Transformation;
use ninefold::{Budget, Geometry, Puzzle};
use ninefold_print::{Fault, Paper, PrintError, Printer, Prose, Stock, Warning};

use crate::samples::{PROPER, blank, words};

const BOLD: &[u8] = include_bytes!("../../fonts/Inter-SemiBold.ttf");

fn proper() -> Puzzle {
    PROPER.parse().unwrap()
}

#[test]
fn paper_is_read_by_name_or_size() {
    let points = |text: &str| text.parse::<Paper>().ok().map(|it| it.points().map(f32::round));
    assert_eq!(points("letter"), Some([612.0, 792.0]));
    assert_eq!(points("8.5in x 11in"), points("Letter"));
    assert_eq!([points("8.5 x 11 inches"), points("8.5\" × 11\"")], [points("Letter"); 2]);
    assert_eq!(points("14.8x21cm"), points("A5"));
    assert_eq!(points("400X300pt"), Some([400.0, 300.0]));
    for bad in ["", "A9", "6x9", "6xin", "0x9in", "-6x9in", "nanx9in", "infx9in", "6x9000in"] {
        assert_eq!(points(bad), None, "{bad}");
    }
}

#[test]
fn improper_puzzles_are_refused_by_number() {
    let clashing = PROPER.replacen("..", "11", 1).parse().unwrap();
    let error = Printer::new().pdf(&[proper(), clashing, blank(Geometry::classic())]).unwrap_err();
    assert_eq!(error.to_string(), "puzzle 2 has no solution; puzzle 3 has more than one solution");
    assert_eq!(Printer::new().pdf(&[]), Err(PrintError::NoPuzzles));
    assert_eq!(Printer::new().per_page(3).pdf(&[proper()]), Err(PrintError::PerPage(3)));
}

#[test]
fn a_spent_budget_refuses_the_puzzle() {
    let printed = Printer::new().budget(Budget::new().stop_when(|| true)).pdf(&[proper()]);
    assert!(matches!(printed, Err(PrintError::Refused(it)) if it[0].fault == Fault::GaveUp));
}

#[test]
fn a_disguised_puzzle_is_noticed() {
    let disguised = Transformation::random(7, 0).apply(&proper()).unwrap();
    let printed = Printer::new().pdf(&[proper(), disguised]).unwrap();
    assert_eq!(printed.warnings, [Warning::Equivalent(1, 2)]);
}

#[test]
fn legibility_outranks_the_number_on_a_page() {
    let large = Printer::new().large_print(true).paper(Paper::A5).per_page(6);
    assert_eq!(large.pdf(&[proper()]).unwrap().warnings, [Warning::Enlarged(1)]);
    let tiny = large.paper("3x3in".parse().unwrap());
    assert_eq!(tiny.pdf(&[proper()]), Err(PrintError::DoesNotFit(1)));
}

#[test]
fn a_title_needs_its_glyphs_and_some_room() {
    let print = |title: &str| Printer::new().book(true).title(title).pdf(&[proper()]);
    assert!(print("Судоку, Σουντόκου,\nŁamigłówki & Đố số").is_ok());
    let message = print("My 스도쿠").unwrap_err().to_string();
    assert!(message.contains("'스' (U+C2A4) in the title"), "{message}");
    assert!(print(&"W".repeat(300)).is_ok());
    assert_eq!(print(&"word ".repeat(3000)), Err(PrintError::TitleTooLong));
}

#[test]
fn another_font_is_used_or_refused() {
    let print = |font: &[u8]| Printer::new().font(font.into()).pdf(&[proper()]);
    let regular = b"Inter-Regular";
    assert!(!print(BOLD).unwrap().output.windows(regular.len()).any(|name| name == regular));
    for bad in [b"not a font", &BOLD[..200]] {
        assert!(matches!(print(bad), Err(PrintError::Font(_))));
    }
}

#[test]
fn a_figure_keeps_any_title_as_text() {
    let printer = Printer::new().title("</text><b a=\"&amp;\">\0数独");
    let figure = printer.figures(&[proper()]).unwrap().output.remove(0);
    assert_eq!(words(&figure.puzzle, "prose"), ["</text><b a=\"&amp;\"> 数独"]);
    let level = proper().rate().unwrap().level().name();
    let caption = words(&figure.puzzle, "caption").join(" ").to_lowercase();
    assert_eq!(caption, format!("puzzle 1 {level}"));
    assert_eq!(words(&figure.answer.unwrap(), "caption"), ["Answer 1"]);
}

#[test]
fn a_font_that_draws_no_digits_is_refused() {
    let entry = BOLD.windows(4).position(|tag| tag == b"glyf").unwrap();
    let [start, length] =
        [8, 12].map(|at| u32::from_be_bytes(BOLD[entry + at..][..4].try_into().unwrap()) as usize);
    let mut font = BOLD.to_vec();
    font[start..start + length].fill(0);
    let refused = Printer::new().font(font).pdf(&[proper()]);
    assert_eq!(refused, Err(PrintError::Font("it draws no digits".into())));
}

#[test]
fn the_page_limit_depends_on_the_paper() {
    let warnings = |paper: &str, stock, own_pages| {
        let printer = Printer::new().book(true).paper(paper.parse().unwrap()).stock(stock);
        let pages = std::iter::repeat_n(Prose::plain("Notes"), own_pages);
        pages.fold(printer, Printer::back_page).pdf(&[proper()]).unwrap().warnings
    };
    // The book has five pages without them.
    assert_eq!(warnings("Letter", Stock::White, 585), []);
    assert_eq!(
        warnings("Letter", Stock::White, 586),
        [Warning::TooThick { pages: 592, most: 590 }]
    );
    assert_eq!(warnings("A4", Stock::White, 777), [Warning::TooThick { pages: 782, most: 780 }]);
    assert_eq!(warnings("6x9in", Stock::White, 777), []);
    assert_eq!(warnings("6x9in", Stock::Cream, 777), [Warning::TooThick { pages: 782, most: 776 }]);
    let too_thick = |most| [Warning::TooThick { pages: 806, most }];
    for (paper, [white, cream]) in [("8.25x8.25in", [800, 750]), ("A4", [780, 730])] {
        assert_eq!(warnings(paper, Stock::White, 800), too_thick(white));
        assert_eq!(warnings(paper, Stock::Cream, 800), too_thick(cream));
    }
    assert_eq!(warnings("Letter", Stock::Cream, 800), too_thick(550));
    assert_eq!(warnings("12x18in", Stock::White, 20), [Warning::TrimSize]);
}

#[test]
fn like_warnings_become_one() {
    let printed = Printer::new().book(true).pdf(&vec![proper(); 8]).unwrap();
    assert_eq!(
        Warning::summarize(&printed.warnings),
        [
            "7 puzzles of the input are equivalent to earlier ones: 2 to 1, 3 to 1, 4 to 1, 5 to 1, \
             6 to 1 and 2 more",
            "the book has 12 pages; printers usually bind 24 to 828"
        ]
    );
}
