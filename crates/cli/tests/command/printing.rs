//! `sudoku print`. The ignored tests read the PDF back with poppler.

use std::process::Command;

use crate::common::{CLASHING, Folder, PROPER, SOLVED, TWO_WAYS, lines, run};

/// A word of a page, with its left, top, right and bottom.
type Word = (String, [f32; 4]);

fn puzzles(count: usize, level: &str) -> String {
    run(&format!("generate {count} --seed 1 --level {level}"), "").out
}

/// A folder in which `input` has been printed to `out.pdf`.
fn printed(options: &str, input: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("print -o out.pdf {options}"), input).prints(0, "");
    folder
}

pub fn poppler(folder: &Folder, command: &str) -> String {
    let mut words = command.split(' ');
    let mut tool = Command::new(words.next().unwrap());
    let output = tool.args(words).current_dir(folder.path("")).output().unwrap();
    // That is what a blank page gets.
    let complaints = String::from_utf8_lossy(&output.stderr).replace("no word list", "");
    assert_eq!((output.status.code(), complaints.trim()), (Some(0), ""), "{command}");
    String::from_utf8(output.stdout).unwrap()
}

fn number(tag: &str, attribute: &str) -> f32 {
    let (_, rest) = tag.split_once(&format!(" {attribute}=\"")).unwrap();
    rest.split('"').next().unwrap().parse().unwrap()
}

fn pages(folder: &Folder) -> Vec<Vec<Word>> {
    let word = |line: &str| {
        let (tag, text) = line.strip_suffix("</word>")?.split_once('>')?;
        Some((text.to_owned(), ["xMin", "yMin", "xMax", "yMax"].map(|side| number(tag, side))))
    };
    let html = poppler(folder, "pdftotext -bbox out.pdf -");
    html.split("<page ").skip(1).map(|page| page.lines().filter_map(word).collect()).collect()
}

pub fn page_texts(folder: &Folder) -> Vec<String> {
    let text = poppler(folder, "pdftotext -raw out.pdf -");
    let flat = |page: &str| Vec::from_iter(page.split_whitespace()).join(" ") + " ";
    text.split_terminator('\x0c').map(flat).collect()
}

/// Reads the one grid of a page from where its digits are. They must touch all four edges.
fn grid_on(page: &[Word]) -> String {
    let height = |word: &Word| (word.1[3] - word.1[1]).round() as i32;
    let folio = page.iter().map(|word| word.1[3]).fold(0.0, f32::max);
    let digits = page.iter().filter(|word| word.0.parse::<u8>().is_ok() && word.1[3] < folio);
    let size = digits.clone().map(height).max().unwrap();
    let digits = digits.filter(|word| height(word) == size);
    let place = |word: &Word, axis: usize| {
        let middle = |word: &Word| word.1[axis] + word.1[axis + 2];
        let [low, high] =
            [f32::min, f32::max].map(|it| digits.clone().map(middle).reduce(it).unwrap());
        let place = 8.0 * (middle(word) - low) / (high - low);
        assert!((place - place.round()).abs() < 0.02, "{word:?} is off centre");
        place.round() as usize
    };
    let mut grid = ["."; 81];
    digits.clone().for_each(|word| grid[9 * place(word, 1) + place(word, 0)] = &word.0);
    grid.concat()
}

#[test]
fn an_improper_puzzle_is_named_and_nothing_is_written() {
    let folder = Folder::new().with("out.pdf", "old");
    for target in ["out.pdf", "pictures/"] {
        (folder.run(&format!("print -o {target}"), &lines(&[PROPER, TWO_WAYS, CLASHING])))
            .prints(1, "")
            .says("line 2: puzzle 2 has more than one solution")
            .says("line 3: puzzle 3 has no solution");
    }
    folder.run("print -o out.pdf", &lines(&[PROPER, "gave up"])).prints(1, "").says("puzzle 2");
    folder.run("print -o out.pdf", &lines(&[PROPER, &PROPER[1..]])).prints(2, "").says("line 2");
    assert_eq!((folder.names(), folder.read("out.pdf")), (vec!["out.pdf".into()], "old".into()));
}

#[test]
fn bad_arguments_are_explained() {
    let folder = Folder::new().with("font.ttf", "no font");
    for (arguments, message) in [
        ("", "print needs -o FILE.pdf"),
        ("-o out.gif", "cannot tell what to write to out.gif"),
        ("-o out.png", "a PNG file holds one puzzle"),
        ("-o out.pdf --dpi 300", "dpi needs FILE.png"),
        ("-o out.pdf --no-caption", "only SVG and PNG"),
        ("-o out.pdf --cover cover.pdf", "--cover needs --book or --plan"),
        ("-o out.pdf --book --name-line", "a name line is for sheets"),
        ("-o out.pdf --language xx", "expected one of en, de"),
        ("-o out.pdf --messages font.ttf", "font.ttf, line 1"),
        ("-o out.pdf --alphabet ABCD", "puzzle 1 has more digits than the alphabet"),
        ("-o out.svg", "holds one puzzle, and there are 2"),
        ("-o out/ --book", "a book needs FILE.pdf"),
        ("-o out.pdf --per-page 3", "1, 2, 4, 6, 8, 9 or 12"),
        ("-o out.pdf --paper 6x9", "such as 6x9in"),
        ("-o out.pdf --font font.ttf", "font.ttf: cannot use the font"),
        ("-o out.pdf --font none.ttf", "cannot read none.ttf"),
        ("-o out.pdf --author 数独", "in the author; choose a font that can with --font"),
    ] {
        let input = lines(&[PROPER, SOLVED]);
        folder.run(&format!("print {arguments}"), &input).prints(2, "").says(message);
    }
    assert_eq!(folder.names(), ["font.ttf"]);
}

#[test]
fn a_short_book_with_a_repeat_is_printed_with_warnings() {
    (run("print --book -o out.pdf", &lines(&[PROPER, PROPER])).prints(0, ""))
        .says("puzzles 1 and 2 of the input are equivalent")
        .says("the book has 6 pages");
}

#[test]
fn a_folder_takes_one_picture_a_puzzle() {
    let (folder, input) = (Folder::new(), puzzles(2, "easy"));
    folder.run("print -o .", &input).prints(0, "");
    assert_eq!(folder.names(), ["puzzle-001.svg", "puzzle-002.svg"]);
    folder.run("print --answers -o new/", &input).prints(0, "");
    assert!(folder.read("new/answer-002.svg").contains(">Answer 2<"));
    folder.run("print -o one.svg", input.lines().next().unwrap()).prints(0, "");
    assert_eq!(folder.read("one.svg"), folder.read("puzzle-001.svg"));
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let input = puzzles(10, "medium");
    let [one, other] = ["--threads 1 --backend portable", "--threads 3"].map(|options| {
        std::fs::read(printed(&format!("--book {options}"), &input).path("out.pdf")).unwrap()
    });
    assert!(one == other);
}

#[test]
#[ignore = "needs poppler-utils"]
fn digits_are_in_their_places_in_embedded_fonts() {
    let puzzle = run("generate 1 --seed 1 --clues 40-40", "").out;
    let folder = printed("--paper Letter --title Ёлка<&>", &puzzle);
    let info = poppler(&folder, "pdfinfo out.pdf");
    assert!(info.contains("612 x 792 pts") && info.contains("Ёлка<&>"), "{info}");
    let fonts = poppler(&folder, "pdffonts out.pdf");
    assert_eq!(fonts.lines().skip(2).filter(|font| font.contains("yes yes yes")).count(), 2);
    assert!(page_texts(&folder)[0].contains("Ёлка<&>"));
    assert_eq!(grid_on(&pages(&folder)[0]), puzzle.trim());
    assert_eq!(grid_on(&pages(&folder)[1]), run("solve", &puzzle).out.trim());
}

#[test]
#[ignore = "needs poppler-utils"]
fn each_page_holds_as_many_as_were_asked_for() {
    let input = puzzles(12, "easy");
    for per_page in [1, 2, 4, 6, 12] {
        let texts = page_texts(&printed(&format!("--no-answers --per-page {per_page}"), &input));
        assert_eq!(texts.len(), 12 / per_page);
        assert!(texts.iter().all(|page| page.matches("Puzzle ").count() == per_page));
        assert!(!texts.concat().contains("Answer"));
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_book_runs_from_easy_to_hard_and_refers_both_ways() {
    let input = puzzles(5, "hard") + &puzzles(15, "easy");
    let texts = page_texts(&printed("--book --paper 6x9in --per-page 2 --author Ann", &input));
    assert!(texts.len().is_multiple_of(2));
    assert!(texts[0].contains("Ann") && texts[2].starts_with("How to play"));
    let page_of = |words: String| 4 + texts[3..].iter().position(|it| it.contains(&words)).unwrap();
    for number in 1..=20 {
        let caption = format!("Puzzle {number} ");
        let page = page_of(caption.clone());
        let answer_page = page_of(format!("Answer {number} page {page} "));
        let (_, after) = texts[page - 1].split_once(&caption).unwrap();
        let (_, reference) = after.split_once("Answer on page ").unwrap();
        assert!(reference.starts_with(&format!("{answer_page} ")), "{number}: {reference}");
    }
    let hard = page_of("Puzzle 16 ".into());
    assert_eq!(texts[hard - 1].matches("Hard").count(), 1);
    assert!(texts[hard - 1].starts_with("Hard ") && texts[1].contains(&format!("16–20 {hard} ")));
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_thick_book_keeps_its_text_out_of_the_binding() {
    let pages = pages(&printed("--book --paper 4x6in --no-answers", &puzzles(150, "beginner")));
    assert_eq!(pages.len(), 154);
    for (page, number) in pages.iter().zip(1..) {
        let [left, right] = if number % 2 == 1 { [36.0, 18.0] } else { [18.0, 36.0] };
        for (word, [x0, y0, x1, y1]) in page {
            let is_inside = *x0 >= left && *x1 <= 288.0 - right && *y0 >= 18.0 && *y1 <= 414.0;
            assert!(is_inside, "{word} on page {number}");
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn text_is_never_too_small() {
    let input = puzzles(7, "easy");
    for (options, least) in [("--marks", 7.0), ("--large-print", 16.0)] {
        let folder = printed(&format!("--book --paper A5 --per-page 6 {options}"), &input);
        let xml = poppler(&folder, "pdftohtml -xml -zoom 3 -stdout out.pdf");
        let fonts = xml.lines().filter(|line| line.contains("<fontspec"));
        let smallest = fonts.map(|font| number(font, "size") / 3.0).reduce(f32::min).unwrap();
        assert!(smallest >= least, "{options}: {smallest}");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn variants_are_printed_with_their_rules() {
    let kinds = ["--variant killer", "--variant samurai", "--variant jigsaw,x", "--size 16"];
    let made = kinds.map(|kind| run(&format!("generate --seed 1 --level medium {kind}"), "").out);
    let text =
        poppler(&printed("--per-page 1", &made.concat()), "pdftotext out.pdf -").to_lowercase();
    assert!(["cage", "diagonal", "region"].iter().all(|word| text.contains(word)), "{text}");
}

#[test]
fn letters_are_printed_however_the_input_is_written() {
    let folder = Folder::new();
    folder.run("print --symbols letters -o digits.svg", "1..4.4....4.4.21").prints(0, "");
    folder.run("print --symbols letters -o letters.svg", "A..D.D....D.D.BA").prints(0, "");
    assert_eq!(folder.read("digits.svg").matches(">D</text>").count(), 4);
    assert_eq!(folder.read("digits.svg"), folder.read("letters.svg"));
}

#[test]
fn a_records_title_and_author_are_printed() {
    let folder = Folder::new();
    folder.run("print -o a.svg", &format!("title,author,puzzle\nDawn,Ann,{PROPER}")).prints(0, "");
    assert!(folder.read("a.svg").contains(">Dawn, by Ann<"));
}

#[test]
fn a_png_has_the_size_and_the_ground_that_were_asked_for() {
    let folder = Folder::new();
    // A cell of this grid is 60 points wide, and the picture has 4 more on each side.
    for (options, file, side, colour_type) in [
        ("-o a.png", "a.png", 1034, 0),
        ("-o a.png --dpi 72 --transparent", "a.png", 248, 4),
        ("-o all/ --dpi 144", "all/puzzle-001.png", 496, 0),
    ] {
        folder.run(&format!("print --no-caption {options}"), "1..4.4....4.4.21").prints(0, "");
        let png = std::fs::read(folder.path(file)).unwrap();
        let number = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
        assert_eq!(
            (&png[1..4], number(16), number(20), png[25]),
            (&b"PNG"[..], side, side, colour_type)
        );
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_class_sheet_says_its_rule_once() {
    let input = run("generate 24 --size 4 --seed 1", "").out;
    let texts =
        page_texts(&printed("--per-page 12 --name-line --no-answers --language es", &input));
    assert_eq!(texts.len(), 2);
    for page in texts {
        let counts =
            ["Nombre", "Fecha", "Completa la", "Sudoku "].map(|it| page.matches(it).count());
        assert_eq!(counts, [1, 1, 1, 12], "{page}");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn each_kind_has_a_section_with_its_rules() {
    let kinds = ["--variant killer --size 6", "", "--variant jigsaw"];
    let made = kinds.map(|kind| run(&format!("generate 2 --seed 1 --level easy {kind}"), "").out);
    let texts = page_texts(&printed("--book --language de", &made.concat()));
    let contents =
        "Leicht Rätsel 1–2 4 Killer 6×6 Rätsel 3–4 6 Chaos-Sudoku Rätsel 5–6 8 Lösungen 10";
    assert!(texts[1].contains(contents), "{}", texts[1]);
    assert!(texts[5].contains("Käfig") && texts.concat().matches("Käfig").count() == 1);
    assert!(["Puzzle", "Answer", "page", " the "].iter().all(|it| !texts.concat().contains(it)));
}

#[test]
#[ignore = "needs poppler-utils"]
fn two_large_print_grids_fill_their_page() {
    let page =
        &pages(&printed("--large-print --per-page 2 --paper Letter", &lines(&[SOLVED; 2])))[0];
    let digits = page.iter().filter(|word| word.0 == "9").map(|word| word.1[3] - word.1[1]);
    // A line of Inter is 1.21 times as high as its size.
    assert!(digits.clone().count() == 18 && digits.into_iter().all(|height| height > 1.21 * 21.0));
}
