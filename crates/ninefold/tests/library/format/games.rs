//! Records that hold a game in progress, and the encodings that games are saved in.

use ninefold::explain::Game;
use ninefold::format::{Reader, Record};
use ninefold::{Cell, Digit, Puzzle};

use super::{Trickle, collect, grid, read, records, samples};

/// A puzzle, the same with a 5 in its first blank, and that game.
fn game() -> (String, String, Game) {
    let [puzzle, ..] = samples();
    let at = puzzle.find('.').unwrap() as u8;
    let mut game = Game::new(puzzle.parse().unwrap());
    game.set_entry(Cell::new(at / 9, at % 9), Digit::new(5)).unwrap();
    (puzzle.clone(), puzzle.replacen('.', "5", 1), game)
}

fn sadman(puzzle: &str, state: &str) -> String {
    format!("[Puzzle]\n{}[State]\n{}", grid(puzzle, ".", ""), grid(state, ".", ""))
}

fn with_games(text: &str) -> Vec<Record> {
    let whole = collect(Reader::new(text.as_bytes()).saved_games());
    assert_eq!(
        whole,
        collect(Reader::new(Trickle { bytes: text.as_bytes(), step: 1 }).saved_games())
    );
    whole
}

#[test]
fn the_reader_yields_a_saved_game_when_asked() {
    let (puzzle, state, game) = game();
    let sudocue = grid(&puzzle, ".", " ").replacen('.', "u5", 1);
    for text in [sadman(&puzzle, &state), sudocue, game.to_json()] {
        let found = with_games(&text);
        assert_eq!(found.len(), 1, "{text}");
        assert_eq!(Game::from_record(&found[0]), Ok(Some(game.clone())), "{text}");
    }
    assert_eq!(Game::from_record(&records(sadman(&puzzle, &state))[0]), Ok(None));
}

#[test]
fn asking_for_games_changes_no_other_input() {
    let (puzzle, state, _) = game();
    let [_, other, _] = samples();
    for text in [
        format!("{puzzle}\n{other}\n").repeat(50),
        grid(&puzzle, "0", " "),
        sadman(&puzzle, &state).repeat(2),
        sadman(&puzzle, &other),
        sadman(&puzzle, &state[9..]),
        "\0\0\0\0\0\n".into(),
        "%PDF-1.7\n".into(),
    ] {
        assert_eq!(with_games(&text), records(&text), "{text}");
    }
}

#[test]
fn a_state_may_be_in_any_encoding_that_a_puzzle_may() {
    let (_, state, game) = game();
    let text = grid(&state, "·", " ");
    let windows_1252: Vec<u8> = text.chars().map(|c| u8::try_from(c).unwrap()).collect();
    let unmarked_utf16 = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [windows_1252, unmarked_utf16] {
        assert_eq!(Game::restore(game.puzzle().clone(), bytes), Ok(game.clone()));
    }
}

#[test]
fn a_line_that_is_not_utf8_is_read_after_a_byte_order_mark_too() {
    let [puzzle, ..] = samples();
    let line = [puzzle.as_bytes(), b" caf\xE9 \x80\n"].concat();
    assert_eq!(records(&line)[0].note(), "café €");
    let marked = [b"\xEF\xBB\xBF", &line[..]].concat();
    assert_eq!(read(&marked), [puzzle]);
    assert_eq!(records(&marked)[0].note(), "café €");
}

#[test]
fn a_changed_record_states_the_changed_solution() {
    let reversed = |puzzle: &Puzzle| puzzle.to_string().chars().rev().collect::<String>().parse();
    for (text, note) in [
        ("1...............,1234341223414123 ü\u{85}x", "3214143221434321 ü x"),
        ("1...............\tABCDCDABBCDADABC", "3214143221434321"),
        ("Title,puzzle,answer\na,1...............,1234341223414123", "a\t3214143221434321"),
    ] {
        let changed = records(text)[0].with_each_puzzle(reversed).unwrap();
        assert_eq!(changed.note(), note);
        assert_eq!(changed.title(), text.starts_with("Title").then_some("a"));
    }
}
