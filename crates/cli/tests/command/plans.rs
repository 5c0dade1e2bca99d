//! `sudoku print --plan`. The ignored tests read the PDF back with poppler.

use crate::common::{Folder, PROPER, TWO_WAYS, lines, run};
use crate::printing::{page_texts, poppler};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/book");
const SEEDED: &str = "[[section]]\nseed = 1\nlevel = \"easy\"\ncount = 3\n";

fn bytes(folder: &Folder, name: &str) -> Vec<u8> {
    std::fs::read(folder.path(name)).unwrap()
}

fn example() -> Folder {
    let files = std::fs::read_dir(EXAMPLE).unwrap().map(|entry| entry.unwrap());
    files.fold(Folder::new(), |folder, file| {
        std::fs::copy(file.path(), folder.path(file.file_name().to_str().unwrap())).unwrap();
        folder
    })
}

#[test]
fn flags_are_a_short_way_to_write_a_plan() {
    let plan = format!("title = \"T\"\npaper = \"A5\"\nper_page = 4\nfirst-number = 7\n{SEEDED}");
    let folder = Folder::new().with("book.toml", &plan);
    folder.run("print --plan book.toml --per-page 2 -o plan.pdf", "").prints(0, "");
    let flags = "print --book --title T --paper A5 --per-page 2 --first-number 7 -o flags.pdf";
    folder.run(flags, &run("generate 3 --seed 1 --level easy", "").out).prints(0, "");
    assert!(bytes(&folder, "plan.pdf") == bytes(&folder, "flags.pdf"));
}

#[test]
fn a_fault_is_named_with_its_line_and_nothing_is_written() {
    let folder = Folder::new()
        .with("one.txt", PROPER)
        .with("bad.txt", &lines(&[PROPER, &PROPER[1..]]))
        .with("logo.md", "# Logo\n\n![](logo.png)")
        .with("empty.md", "\n")
        .with("book.toml", "");
    let names = folder.names();
    let plan = |text: &str| std::fs::write(folder.path("book.toml"), text).unwrap();
    for (text, message) in [
        ("title = \"T\"\ntitel = 1\n", "book.toml, line 2: there is no key \"titel\" here"),
        ("title =\u{A0}\"T\"\n", "line 1: this line has a no-break space"),
        (&format!("back = \"empty.md\"\n{SEEDED}"), "line 1: back: empty.md holds no text"),
        ("Titel = 1\n", "did you mean title?"),
        ("no-answers = true\n", "did you mean answers = false?"),
        ("symbols = \"letters\"\n", "did you mean alphabet?"),
        ("isbn = 1\n", "expected one of messages, font"),
        (&format!("{SEEDED}title = \"T\"\n"), "line 5: title: this key is the whole book's"),
        (&format!("{SEEDED}[cover]\nfront = 1\n"), "line 6: front: this key is the whole book's"),
        ("\ntitle = “T”\n", "line 2: a string goes between straight quotes"),
        ("front = \"pages\\intro.md\"\n", "line 1: between double quotes, \\ starts an escape"),
        ("font = \"C:\\Users\\a.ttf\"\n", "write a path with /"),
        (&format!("front = \"pages\\notes.md\"\n{SEEDED}"), "write a path with /"),
        ("[section]\n[section]\n", "line 2: each section starts with [[section]]"),
        ("earlier = \"one.txt\"\n[[section]]\nfile = \"one.txt\"", "have every puzzle of this"),
        (&format!("alphabet = \"WORD\"\n{SEEDED}"), "book.toml, line 2: puzzle 1 has more digits"),
        ("\ntitle = \"T\n", "book.toml, line 2: "),
        ("\n\npaper = \"A9\"\n", "line 3: paper: expected A4"),
        ("title = 5\n", "line 1: title: expected a string"),
        ("per-page = 2\nper_page = 4\n", "is given twice"),
        ("title = \"T\"\n", "the plan has no [[section]]"),
        ("section = 3\n", "line 1: section: expected a table"),
        ("\n[[section]]\ncount = 3\n", "line 2: a section needs a file, or a seed and a count"),
        (
            "[[section]]\nseed = 1\ncount = 3\nlevle = \"easy\"\n",
            "line 4: there is no key \"levle\"",
        ),
        ("[[section]]\nseed = 1\ncount = 3\nclues = 10\n", "book.toml, line 1: "),
        ("[[section]]\nfile = \"none.txt\"\n", "line 2: file: cannot read none.txt"),
        ("[[section]]\nfile = \"bad.txt\"\n", "line 2: file: bad.txt, line 2"),
        ("[[section]]\nfile = \"one.txt\"\nlevel = \"hard\"\n", "a section with a file takes no"),
        ("[[section]]\nfile = \"one.txt\"\ncount = 2\n", "needs 2, and its file has 1"),
        (&format!("front = [\n\"logo.md\"]\n{SEEDED}"), "line 2: front: logo.md, line 3: an image"),
        (&format!("earlier = \"book.toml\"\n{SEEDED}"), "book.toml would come before itself"),
        (&format!("{SEEDED}[cover]\ncolor = \"red\"\n"), "line 6: color: expected a colour"),
        (&format!("language = \"ko\"\n{SEEDED}"), "in the wording; choose a font that can"),
    ] {
        plan(text);
        folder
            .run("print --plan book.toml -o out.pdf --cover c.pdf", "")
            .prints(2, "")
            .says(message);
    }
    plan(SEEDED);
    for (arguments, message) in [
        ("-o out/", "a plan needs -o FILE.pdf"),
        ("-o out.pdf --cover out.pdf", "need a file each"),
        ("-o out.pdf --variant killer", "each section has its own"),
        ("-o out.pdf one.txt", "cannot be used with"),
    ] {
        folder.run(&format!("print --plan book.toml {arguments}"), "").prints(2, "").says(message);
    }
    folder.run("print book.toml -o out.pdf", "").prints(2, "").says("given as --plan FILE");
    assert_eq!(folder.names(), names);
}

#[test]
fn no_file_that_a_plan_reads_is_replaced() {
    let folder =
        Folder::new().with("in.pdf", PROPER).with("book.toml", "[[section]]\nfile = \"in.pdf\"");
    for outputs in ["-o ./in.pdf", "-o out.pdf --cover in.pdf"] {
        let ran = folder.run(&format!("print --plan book.toml {outputs}"), "");
        ran.prints(2, "").says("in.pdf, which the plan reads");
    }
    assert_eq!(folder.read("in.pdf"), PROPER);
}

/// The book that a plan makes in `folder`, with these further flags.
fn book(folder: &Folder, plan: &str, flags: &str) -> Vec<u8> {
    std::fs::write(folder.path("book.toml"), plan).unwrap();
    folder.run(&format!("print --plan book.toml -o out.pdf {flags}"), "").prints(0, "");
    bytes(folder, "out.pdf")
}

#[test]
fn a_plan_from_windows_works_anywhere() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("pages")).unwrap();
    let folder = folder.with("pages/notes.md", "\u{FEFF}# Notes\r\n\r\nText\r\n");
    let windows = format!("\u{FEFF}front = 'pages\\notes.md'\n{SEEDED}").replace('\n', "\r\n");
    let plain = format!("front = \"pages/notes.md\"\n{SEEDED}");
    assert!(book(&folder, &windows, "") == book(&folder, &plain, ""));
}

#[test]
fn emphasis_goes_on_into_the_next_line() {
    let [across, apart, ended] = ["a **b<br>c** d", "a **b**<br>**c** d", "a **b**<br>c d"]
        .map(|text| book(&Folder::new(), &format!("{SEEDED}text = \"{text}\""), ""));
    assert!(across == apart && across != ended);
}

#[test]
fn a_colour_may_have_three_digits() {
    let folder = Folder::new();
    let [short, long, other] = ["#1a3", "#11AA33", "#10a030"].map(|color| {
        book(&folder, &format!("{SEEDED}[cover]\ncolor = \"{color}\""), "--cover cover.pdf");
        bytes(&folder, "cover.pdf")
    });
    assert!(short == long && short != other);
}

#[test]
fn the_edition_of_a_flag_makes_the_puzzles_too() {
    let (folder, section) = (Folder::new(), format!("{SEEDED}size = 6\nvariant = \"killer\""));
    let second = book(&folder, &format!("edition = 2\n{section}"), "");
    assert!(book(&folder, &section, "--edition 2") == second);
    assert!(book(&folder, &section, "") != second);
}

#[test]
fn sections_share_out_a_file() {
    let all = run("generate 4 --seed 1 --level easy", "").out;
    let rest = lines(&Vec::from_iter(all.lines().skip(2)));
    let folder = Folder::new().with("all.txt", &all).with("rest.txt", &rest);
    let section = |file: &str| format!("[[section]]\nfile = \"{file}.txt\"\ncount = 2\n");
    let shared = book(&folder, &section("all").repeat(2), "");
    assert!(shared == book(&folder, &(section("all") + &section("rest")), ""));
    (folder
        .with("book.toml", &section("all").repeat(3))
        .run("print --plan book.toml -o a.pdf", ""))
    .prints(2, "")
    .says("line 7: the section needs 2, and its file has 0 that are not used already");
}

#[test]
fn sections_share_out_a_sequence() {
    let folder = Folder::new();
    let other = "[[section]]\nseed = 1\nlevel = \"easy\"\ncount = 1\nsize = 6\n";
    let shared = book(&folder, &format!("{SEEDED}{other}{SEEDED}{SEEDED}"), "");
    let apart = format!("{SEEDED}{other}{SEEDED}start = 3\n{SEEDED}start = 6\n");
    assert!(shared == book(&folder, &apart, ""));
}

#[test]
#[ignore = "needs poppler-utils"]
fn quotation_marks_are_those_of_the_language() {
    let folder = Folder::new().with("a.md", "# \"A\"\n\nOn 6\" paper, \"*it's*\" **good**.");
    for (language, [open, close]) in [("en", ["“", "”"]), ("de", ["„", "“"]), ("fr", ["« ", " »"])]
    {
        book(&folder, &format!("front = \"a.md\"\n{SEEDED}"), &format!("--language {language}"));
        let texts = page_texts(&folder);
        assert!(texts[1].contains(&format!("{open}A{close}")), "{}", texts[1]);
        let expected = format!("{open}A{close} On 6\" paper, {open}it’s{close} good.");
        assert!(texts[2].replace(' ', "").starts_with(&expected.replace(' ', "")), "{}", texts[2]);
    }
}

#[test]
fn an_improper_puzzle_is_named_in_its_own_file() {
    let folder = Folder::new()
        .with("two.txt", &lines(&[PROPER, TWO_WAYS]))
        .with("book.toml", &format!("{SEEDED}[[section]]\nfile = \"two.txt\"\n"));
    (folder.run("print --plan book.toml -o out.pdf", "").prints(1, ""))
        .says("two.txt, line 2: puzzle 5 has more than one solution")
        .says("--drafts prints");
}

#[test]
fn no_puzzle_of_an_earlier_volume_recurs() {
    let sequence = run("generate 10 --seed 1 --level easy", "").out;
    let sequence = Vec::from_iter(sequence.lines());
    let folder = Folder::new()
        .with("1.toml", SEEDED)
        .with("disguised.txt", &run("shuffle --seed 1", sequence[4]).out)
        .with("2.toml", &format!("earlier = [\"1.toml\", \"disguised.txt\"]\n{SEEDED}"))
        .with("3.toml", &format!("earlier = \"2.toml\"\n{SEEDED}"))
        .with("all.txt", &lines(&sequence))
        .with("rest.toml", "earlier = \"2.toml\"\n[[section]]\nfile = \"all.txt\"\n");
    for (plan, numbers) in [("2", [3, 5, 6]), ("3", [7, 8, 9]), ("rest", [7, 8, 9])] {
        let ran = folder.run(&format!("print --plan {plan}.toml -o plan.pdf"), "").prints(0, "");
        assert_eq!(ran.err.contains("left out 7 of the file's 10 puzzles"), plan == "rest");
        folder
            .run("print --book -o flags.pdf", &lines(&numbers.map(|at| sequence[at])))
            .prints(0, "");
        assert!(bytes(&folder, "plan.pdf") == bytes(&folder, "flags.pdf"), "{plan}");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_example_is_a_whole_book_with_a_cover() {
    let folder = example();
    let ran = folder.run("print --plan book.toml -o out.pdf --cover cover.pdf", "").prints(0, "");
    assert_eq!(ran.err, "");
    let texts = page_texts(&folder);
    assert!(texts[0].contains("Classics, killers and jigsaws") && texts[1].contains("Copyright ©"));
    for name in ["Introduction", "Warm-up", "Easy", "Killer", "Jigsaw", "Answers"] {
        let page = 1 + texts.iter().position(|it| it.starts_with(&format!("{name} "))).unwrap();
        let (_, entry) = texts[2].split_once(&format!("{name} ")).unwrap();
        assert_eq!(entry.split(' ').find_map(|word| word.parse().ok()), Some(page), "{name}");
    }
    let whole = texts.concat();
    assert!(whole.contains("1. Choose a digit") && !whole.contains('*'));
    assert_eq!(whole.matches("dashed cage").count(), 1);
    let info = poppler(&folder, "pdfinfo out.pdf");
    assert!(!info.contains("Title:") && info.contains("Metadata Stream: no"), "{info}");
    let has = |word: &[u8]| bytes(&folder, "out.pdf").windows(word.len()).any(|it| it == word);
    assert!(has(b"/TrimBox") && !has(b"/Outlines"));
    let info = poppler(&folder, "pdfinfo -box cover.pdf");
    let trim = info.lines().find_map(|line| line.strip_prefix("TrimBox:")).unwrap();
    let spine = 72.0 * 0.0025 * texts.len() as f32;
    for (found, expected) in trim.split_whitespace().zip([9.0, 9.0, 873.0 + spine, 657.0]) {
        assert!((found.parse::<f32>().unwrap() - expected).abs() < 0.01, "{trim}");
    }
    assert!(poppler(&folder, "pdftotext cover.pdf -").contains("A puzzle with your coffee"));
}

#[test]
#[ignore = "needs poppler-utils"]
fn only_a_thick_book_has_words_on_its_spine() {
    for (count, titles) in [(75, 1), (100, 2)] {
        let plan = format!("title = \"Tea\"\nanswers = false\n{SEEDED}");
        let folder = Folder::new().with("book.toml", &plan.replace("= 3", &format!("= {count}")));
        folder.run("print --plan book.toml -o out.pdf --cover cover.pdf", "").prints(0, "");
        assert_eq!(poppler(&folder, "pdftotext cover.pdf -").matches("Tea").count(), titles);
    }
}
