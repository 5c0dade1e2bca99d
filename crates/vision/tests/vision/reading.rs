//! Pictures that are read. `data/README.md` says how each was made.

use ninefold_vision::{Picture, Warning};

use crate::labels::{data, labels, open, own};
use crate::pixels::Grey;

#[test]
fn every_labelled_picture_is_read_whole() {
    let all = labels(&data());
    assert!(all.len() >= 5);
    for label in all {
        let scan = open(&label.path).unwrap().scan().unwrap();
        assert!(label.matches(&scan), "{}: {}", label.path.display(), scan.game().to_json());
    }
}

#[test]
fn any_turn_mirror_or_negative_reads_alike() {
    let (label, plain) = (own("printed.png"), Grey::open("printed.png"));
    let mirrored = Grey::new(plain.width, plain.height, |x, y| plain.at(plain.width - 1 - x, y));
    let negative = Grey::new(plain.width, plain.height, |x, y| 255 - plain.at(x, y));
    let turns = std::iter::successors(Some(plain), |it| Some(it.turned())).take(4);
    for (number, grey) in turns.chain([mirrored, negative]).enumerate() {
        let scan = grey.picture().scan().unwrap();
        assert!(label.matches(&scan) && scan.warnings().is_empty(), "{number}");
    }
}

#[test]
fn transparent_paper_suits_dark_ink_and_light_ink() {
    let (label, plain) = (own("printed.png"), Grey::open("printed.png"));
    for ink in [0, 255] {
        let pixels: Vec<u8> =
            plain.pixels.iter().flat_map(|it| [ink, ink, ink, 255 - it]).collect();
        let picture = Picture::from_pixels(plain.width, plain.height, &pixels).unwrap();
        assert!(label.matches(&picture.scan().unwrap()), "{ink}");
    }
}

#[test]
fn corners_are_in_the_pixels_of_a_picture_that_was_shrunk() {
    let plain = Grey::open("printed.png");
    let large = Grey::new(plain.width * 7, plain.height * 7, |x, y| plain.at(x / 7, y / 7));
    assert!(large.pixels.len() > 5_000_000);
    let [small, large] = [plain, large].map(|it| it.picture().scan().unwrap().corners());
    for (small, large) in small.as_flattened().iter().zip(large.as_flattened()) {
        assert!((small * 7.0 - large).abs() < 14.0, "{small} and {large}");
    }
}

#[test]
fn a_page_is_read_in_order() {
    let expected = std::fs::read_to_string(data().join("page.txt")).unwrap();
    let page = Grey::open("page.png");
    for grey in [page.turned(), page] {
        let grids = grey.picture().scan_all().into_iter();
        let lines: Vec<String> = grids.map(|it| it.unwrap().puzzle().to_string()).collect();
        assert_eq!(lines, expected.lines().collect::<Vec<_>>());
    }
}

/// The printed puzzle, with each pixel of a blank cell made from the same pixel of another cell.
fn with_copy(to: usize, from: usize, blend: impl Fn(u8, u8) -> u8) -> Grey {
    let plain = Grey::open("printed.png");
    let scan = plain.picture().scan().unwrap();
    let corner = |at: usize| scan.cells()[at].corners[0].map(|it| it.round() as usize + 4);
    let ([left, top], [from_left, from_top]) = (corner(to), corner(from));
    let side = corner(1)[0] - corner(0)[0] - 8;
    Grey::new(plain.width, plain.height, |x, y| {
        let is_inside = (left..left + side).contains(&x) && (top..top + side).contains(&y);
        let here = plain.at(x, y);
        if is_inside {
            blend(here, plain.at(x - left + from_left, y - top + from_top))
        } else {
            here
        }
    })
}

#[test]
fn a_clear_digit_that_clashes_is_kept_and_reported() {
    let mut digits = own("printed.png").digits.into_bytes();
    let first = |is_blank: bool| digits[..9].iter().position(|&it| (it == b'.') == is_blank);
    let (blank, given) = (first(true).unwrap(), first(false).unwrap());
    let scan = with_copy(blank, given, |_, other| other).picture().scan().unwrap();
    digits[blank] = digits[given];
    assert_eq!(scan.puzzle().to_string().as_bytes(), digits);
    assert_eq!(scan.warnings(), [Warning::NoSolution]);
}

#[test]
fn a_digit_that_is_printed_over_another_is_settled_or_reported() {
    let label = own("printed.png");
    let givens: Vec<usize> = (0..81).filter(|&at| label.digits.as_bytes()[at] != b'.').collect();
    let mut settled = 0;
    for pair in givens.windows(2).take(12) {
        let scan = with_copy(pair[0], pair[1], u8::midpoint).picture().scan().unwrap();
        assert!(label.matches(&scan) || !scan.warnings().is_empty(), "{pair:?}");
        settled += usize::from(label.matches(&scan) && scan.cells()[pair[0]].is_corrected());
    }
    assert!(settled > 0, "the rules corrected no cell");
}
