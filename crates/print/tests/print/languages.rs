//! The message files.

use std::collections::BTreeSet;

use ninefold::rules::Rule;
use ninefold::{Geometry, Puzzle};
use ninefold_print::{Language, PrintError, Printer, rule_sentences};

use crate::samples::{PROPER, blank, cells, with_rules, words};

fn file(language: &str) -> String {
    std::fs::read_to_string(format!("{}/messages/{language}.ftl", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// Each message's name, and each variable and message that it uses, with that name.
fn outline(file: &str) -> BTreeSet<(String, String)> {
    let mut outline = BTreeSet::new();
    let mut name = "";
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            name = line.split(' ').next().unwrap();
            outline.insert((name.into(), String::new()));
        }
        let used = line.split("{ ").skip(1).map(|rest| rest.split(' ').next().unwrap());
        let keys = line.split_once('[').and_then(|(_, rest)| rest.split(']').next());
        // Languages differ in their plural forms.
        for part in used.chain(keys).filter(|it| !["\"\"", "one", "other"].contains(it)) {
            outline.insert((name.into(), part.into()));
        }
    }
    outline
}

#[test]
fn every_language_has_every_message_with_its_variables() {
    let english = outline(&file("en"));
    assert!(english.contains(&("whisper".into(), "least-gap".into())));
    for language in Language::names() {
        let own = outline(&file(language));
        let differences = Vec::from_iter(own.symmetric_difference(&english));
        assert!(differences.is_empty(), "{language}: {differences:?}");
    }
}

/// Every rule alone, and the mixtures that change a sentence.
fn geometries() -> Vec<Geometry> {
    let whisper = |line, gap| Rule::Whisper { line: cells(line), gap };
    let pair = |names| cells(names).try_into().unwrap();
    let named = |names: &[&str]| {
        with_rules(Rule::samples().into_iter().filter(|rule| names.contains(&rule.name())))
    };
    let regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3];
    let mut all = Vec::from_iter(Rule::samples().into_iter().map(|rule| with_rules([rule])));
    all.extend([
        with_rules([whisper("11 12", 4), whisper("21 22", 5)]),
        with_rules([Rule::Difference(pair("11 12"), 3), Rule::NonConsecutive]),
        with_rules([
            Rule::Ratio(pair("11 12"), 3),
            Rule::Ratio(pair("51 52"), 2),
            Rule::NegativeRatio,
        ]),
        with_rules([Rule::Cage { cells: cells("11 99"), sum: None }]),
        named(&["cage", "sum cage"]),
        named(&["sandwich sum", "X-sum", "skyscraper clue"]),
        Geometry::latin(5).unwrap(),
        Geometry::standard(12).unwrap(),
        Geometry::jigsaw(&regions).unwrap().with_rules([Rule::DisjointGroups]).unwrap(),
    ]);
    all
}

/// The rules under the grid, without spaces, since lines may break elsewhere too.
fn printed_rules(puzzle: &Puzzle, language: &str) -> String {
    let printer = Printer::new().drafts(true).language(language.parse().unwrap());
    let figures = printer.figures(std::slice::from_ref(puzzle)).unwrap().output;
    words(&figures[0].puzzle, "rules").concat().replace(' ', "")
}

#[test]
fn english_pages_have_the_librarys_sentences() {
    for geometry in geometries() {
        let expected = rule_sentences(&geometry).concat().replace(' ', "");
        assert_eq!(printed_rules(&blank(&geometry), "en"), expected);
    }
}

#[test]
fn no_rule_stays_in_english() {
    let puzzle =
        blank(&with_rules([Rule::AntiKnight, Rule::Whisper { line: cells("11 12"), gap: 4 }]));
    for language in Language::names().into_iter().skip(1) {
        let rules = printed_rules(&puzzle, language);
        assert!(rules.contains('9') && rules.contains('4') && !rules.contains("digit"), "{rules}");
    }
    assert!(printed_rules(&puzzle, "de").ends_with("unterscheidensichmindestensum4."));
}

#[test]
fn a_script_that_the_font_lacks_is_found_without_a_puzzle() {
    for language in Language::names() {
        let checked = Printer::new().language(language.parse().unwrap()).check(&[]);
        match language {
            "ja" | "ko" | "zh" => {
                assert!(matches!(checked, Err(PrintError::MissingGlyph { field: "wording", .. })));
            }
            _ => assert_eq!(checked, Ok(())),
        }
    }
}

#[test]
fn faulty_messages_are_named() {
    let with = |messages| Language::default().with_messages(messages);
    assert_eq!(with("easy = Leicht\n\nhard = {").unwrap_err().line(), 3);
    for opening in ["{", "{ NUMBER("] {
        let deep =
            Language::default().with_messages(&format!("\nhard = {}", opening.repeat(50_000)));
        assert_eq!(
            deep.unwrap_err().to_string(),
            "line 2: expected at most 100 nested brackets, found more"
        );
    }
    let misspelt = with("easy = Leicht\nhrad = Schwer").unwrap_err().to_string();
    assert_eq!(misspelt, "line 2: there is no message \"hrad\"");
    let printer = Printer::new().language(with("puzzle-number = Nr. { $nummer }").unwrap());
    let message = printer.pdf(&[PROPER.parse().unwrap()]).unwrap_err().to_string();
    assert!(message.contains("puzzle-number") && message.contains("$nummer"), "{message}");
}
