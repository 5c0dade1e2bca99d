//! Symbols, a setter's text, drafts, and the looks of single pictures.

use ninefold::rules::{Kind, Rule, Variant};
use ninefold::{Generator, Geometry, Puzzle};
use ninefold_print::{Item, Picture, PrintError, Printer, Section, Warning};

use crate::samples::{PROPER, blank, cells, with_rules, words};

const SMALL: &str = "1..4.4....4.4.21";

fn figure(printer: Printer, item: impl Into<Item>) -> String {
    printer.svg(&[Section::new([item])]).unwrap().output.remove(0).puzzle
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn made(variant: Variant, seed: u64) -> ninefold::Generated {
    Generator::new(seed).kind(Kind::new().size(6).variant(variant)).get(0).unwrap()
}

#[test]
fn an_alphabet_stands_for_the_digits() {
    let with = |symbols: &str| Printer::new().alphabet(symbols.parse().unwrap());
    let figures = with("WORDS").marks(true).figures(&[puzzle(SMALL)]).unwrap().output;
    let (svg, answer) = (&figures[0].puzzle, figures[0].answer.as_ref().unwrap());
    assert_eq!(words(svg, "given").concat(), "WDDDDOW");
    assert!(words(svg, "rules").join(" ").ends_with("once: W, O, R, D."));
    for drawn in [words(svg, "mark"), words(answer, "solved")] {
        assert!(!drawn.is_empty() && drawn.iter().all(|symbol| "WORD".contains(symbol)));
    }
    let killer = figure(with("letters"), made(Variant::Killer, 1).puzzle().clone());
    assert!(words(&killer, "rules").join(" ").contains("count as the digits 1 to 6"));
    assert_eq!(
        with("ABCD").pdf(&[puzzle(SMALL), puzzle(PROPER)]),
        Err(PrintError::TooFewSymbols(2))
    );
    assert_eq!(with("a,b,c,dddddd").check(&[]), Err(PrintError::SymbolWidth("dddddd".into())));
}

#[test]
fn a_setters_text_is_printed_or_its_loss_is_reported() {
    let item = Item::from(puzzle(SMALL)).title("Tiny <b>").author("Ann").rules_text("One.\n\nTwo.");
    let svg = figure(Printer::new(), item.clone());
    assert_eq!(words(&svg, "credit"), ["Tiny <b>, by Ann"]);
    assert_eq!(words(&svg, "rules")[..2], ["One.", "Two."]);
    assert!(!figure(Printer::new().own_text(false), item.clone()).contains("Ann"));
    let warnings = |item: Item| Printer::new().document(&[Section::new([item])]).unwrap().warnings;
    assert_eq!(warnings(item.clone()), []);
    assert_eq!(warnings(item.clone().title("数独")), [Warning::TextLeftOut(1)]);
    assert_eq!(warnings(item.rules_text(&"Long. ".repeat(2000))), [Warning::TextLeftOut(1)]);
}

#[test]
fn a_draft_has_no_level_and_no_answer() {
    let printer = Printer::new().drafts(true);
    let puzzles = [blank(Geometry::classic()), puzzle(PROPER)];
    let printed = printer.figures(&puzzles).unwrap();
    assert_eq!(printed.warnings, [Warning::Draft(1)]);
    assert_eq!(words(&printed.output[0].puzzle, "caption"), ["Puzzle 1", "Draft"]);
    assert_eq!(printed.output[0].answer, None);
    assert_eq!(words(printed.output[1].answer.as_ref().unwrap(), "caption"), ["Answer 2"]);
    assert!(printer.clone().book(true).pdf(&puzzles[..1]).is_ok());
    let clashing = puzzle(&PROPER.replacen("..", "11", 1));
    assert!(matches!(printer.pdf(&[clashing]), Err(PrintError::Refused(_))));
}

#[test]
fn a_bare_picture_is_a_square_of_digits_on_no_ground() {
    let svg = figure(Printer::new().title("T").caption(false).transparent(true), puzzle(SMALL));
    assert_eq!(svg.matches("<text").count(), words(&svg, "given").len());
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        document.root_element().attribute("width"),
        document.root_element().attribute("height")
    );
    assert!(!svg.contains("<rect") && figure(Printer::new(), puzzle(SMALL)).contains("<rect"));
}

#[test]
fn titles_break_between_words() {
    let lines = |title: &str| words(&figure(Printer::new().title(title), puzzle(SMALL)), "prose");
    let korean = "매일 아침에 풀어보는 재미있는 스도쿠 문제집 첫번째 이야기";
    assert!(lines(korean).len() > 1);
    assert_eq!(lines(korean).join(" "), korean);
    assert_eq!(
        lines("毎日たのしいナンバープレース問題集"),
        ["毎日たのしい", "ナンバープレース問題集"]
    );
    assert_eq!(
        lines("みんなで楽しむ脳トレナンプレ傑作選"),
        ["みんなで楽しむ", "脳トレナンプレ傑作選"]
    );
}

#[test]
fn neighbouring_regions_of_a_jigsaw_have_different_greys() {
    for seed in 0..8 {
        let made = made(Variant::Jigsaw, seed);
        let geometry = made.puzzle().geometry();
        let svg = Picture::new(made.puzzle()).svg();
        let document = roxmltree::Document::parse(&svg).unwrap();
        // White regions are not drawn.
        let grey = |cell: ninefold::Cell| {
            let middle = [cell.column(), cell.row()].map(|at| 44.0 * (f32::from(at) + 0.5));
            let mut regions =
                document.descendants().filter(|it| it.attribute("class") == Some("region"));
            regions
                .find(|it| encloses(it.attribute("d").unwrap(), middle))
                .and_then(|it| it.attribute("fill"))
        };
        for &one in geometry.cells() {
            for &other in geometry.cells() {
                if one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1 {
                    let is_one_region = geometry.region(one) == geometry.region(other);
                    assert_eq!(
                        grey(one) == grey(other),
                        is_one_region,
                        "seed {seed}, {one}, {other}"
                    );
                }
            }
        }
    }
}

/// Whether a ray to the right of the point crosses the path's upright sides an odd number of times.
fn encloses(path: &str, [x, y]: [f32; 2]) -> bool {
    let mut crossings = 0;
    for outline in path.split_terminator('Z') {
        let numbers =
            Vec::from_iter(outline[1..].split([' ', 'L']).map(|it| it.parse::<f32>().unwrap()));
        let corners = numbers.chunks(2);
        let sides = corners.clone().zip(corners.cycle().skip(1));
        crossings += sides.filter(|(from, to)| from[0] > x && (from[1] < y) != (to[1] < y)).count();
    }
    crossings % 2 == 1
}

#[test]
fn a_killers_answer_shows_its_cages() {
    let made = made(Variant::Killer, 1);
    let sums = words(&Picture::new(made.puzzle()).svg(), "cage");
    assert_eq!(words(&Picture::answer(made.puzzle(), made.solution()).svg(), "cage"), sums);
    let small = Printer::new().paper("6x9in".parse().unwrap()).figures(&[made.puzzle().clone()]);
    assert!(small.unwrap().output[0].answer.as_ref().unwrap().contains("class=\"cage\""));
}

#[test]
fn a_cages_outline_stops_short_of_its_sum() {
    let picture = |rules: &[Rule]| Picture::new(&blank(&with_rules(rules.to_vec()))).svg();
    let cage = Rule::Cage { cells: cells("11 12"), sum: Some(17) };
    let svg = picture(std::slice::from_ref(&cage));
    let patch = r##"class="cage" fill="#ffffff""##;
    assert!(!svg.contains(patch) && picture(&[cage, Rule::FallingDiagonal]).contains(patch));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let outline = document.descendants().find(|it| it.attribute("class") == Some("cage")).unwrap();
    let numbers = outline.attribute("d").unwrap()[1..].split([' ', 'L', 'M']);
    let numbers = Vec::from_iter(numbers.map(|it| it.parse::<f32>().unwrap()));
    // The sum takes up about 16 by 11 of the cell's 44 units.
    let ends_within = |[x, y]: [f32; 2]| numbers.chunks(2).any(|end| end[0] < x && end[1] < y);
    assert!(!ends_within([16.0, 11.0]) && ends_within([24.0, 11.0]) && ends_within([16.0, 19.0]));
}

#[test]
#[cfg(feature = "png")]
fn a_font_of_ones_own_has_bold_too() {
    // Only an answer's givens are bold, and should be as dark as in Inter's real bold.
    let black_pixels = |printer: Printer| {
        let printer = printer.caption(false).transparent(true);
        let figure = printer.png(&[Section::new([puzzle(SMALL)])], 144).unwrap().output.remove(0);
        let file = std::io::Cursor::new(figure.answer.unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut samples).unwrap();
        samples.chunks(2).filter(|&pixel| pixel == [0, 255]).count() as f32
    };
    let regular = include_bytes!("../../fonts/Inter-Regular.ttf");
    let own = black_pixels(Printer::new().font(regular.into()));
    let built_in = black_pixels(Printer::new());
    assert!((own / built_in - 1.0).abs() < 0.02, "{own} and {built_in}");
}

#[test]
#[cfg(feature = "png")]
fn a_png_has_ink_where_the_givens_are() {
    let printer = Printer::new().caption(false).transparent(true).answers(false);
    let figures = printer.png(&[Section::new([puzzle(SMALL)])], 72).unwrap().output;
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(&figures[0].puzzle)).read_info().unwrap();
    // 72 dots to the inch are 2,835 to the metre.
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 2835);
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let row_length = reader.next_frame(&mut samples).unwrap().line_size;
    for (cell, given) in SMALL.chars().enumerate() {
        let inside = |at: usize| 4 + 60 * at + 10..4 + 60 * at + 50;
        let is_black = |x: usize, y: usize| samples[y * row_length + 2 * x..][..2] == [0, 255];
        let has_ink = inside(cell / 4).any(|y| inside(cell % 4).any(|x| is_black(x, y)));
        assert_eq!(has_ink, given != '.', "cell {cell}");
    }
    assert_eq!(samples[1], 0);
    let huge = printer.png(&[Section::new([puzzle(SMALL)])], 60_000);
    // The picture is 248 points wide and high, and may have 10,000 pixels a side.
    assert!(matches!(huge, Err(PrintError::Resolution { most_dpi: 2903, .. })));
}
