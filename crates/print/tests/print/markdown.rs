//! A publisher's own pages.

use ninefold_print::Prose;

fn read(text: &str) -> Prose {
    Prose::markdown(text).unwrap()
}

#[test]
fn a_link_is_followed_by_what_a_reader_would_type() {
    for (link, printed) in [
        ("[My site](https://example.com/books/)", "My site (example.com/books)"),
        ("[www.example.com](https://www.example.com/)", "www.example.com"),
        ("[http://example.com/](http://example.com/)", "http://example.com/"),
        ("[Write](mailto:ann@example.com)", "Write (ann@example.com)"),
        ("[below](#tips)", "below"),
        ("<https://example.com>", "https://example.com"),
    ] {
        assert_eq!(read(link), Prose::plain(printed));
    }
}

#[test]
fn a_line_may_end_as_in_html() {
    for text in ["a<br>b", "a<BR />b", "a<br/>\r\nb"] {
        assert_eq!(read(text), read("a\\\nb"), "{text}");
    }
    assert_ne!(read("a\n\n<br>\n\nb"), read("a\n\nb"));
}

#[test]
fn only_keys_at_the_top_are_front_matter() {
    assert_eq!(read("---\r\ntitle: Tea\r\n---\r\nText"), Prose::plain("Text"));
    assert_eq!(read("---\nTea\n---\n"), read("***\n## Tea"));
    assert_eq!(read("Text\n\n---\nTea: hot\n---\n"), read("Text\n***\n## Tea: hot"));
}

#[test]
fn what_would_be_lost_is_refused_with_its_line() {
    for (text, what) in [
        ("Text[^1]\n\n[^1]: Note.", "a footnote"),
        ("~~Wrong~~ right", "struck-out text"),
        ("a | b\n--|--\n1 | 2", "a table"),
        ("<center>Text</center>", "HTML"),
    ] {
        let error = Prose::markdown(&format!("---\nkey: 1\n---\n{text}")).unwrap_err();
        assert_eq!(error.to_string(), format!("line 4: {what} cannot be printed"));
    }
    assert_eq!(read("~5 or so~ minutes"), Prose::plain("~5 or so~ minutes"));
}
