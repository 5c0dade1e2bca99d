//! Pictures that are not read, and why.

use ninefold_oracle::Sampler;
use ninefold_vision::{Picture, ScanError};

use crate::labels::{data, open};
use crate::pixels::Grey;

fn refusal(name: &str) -> ScanError {
    open(&data().join(name)).unwrap().scan().unwrap_err()
}

#[test]
fn other_kinds_of_sudoku_are_named() {
    assert_eq!(refusal("killer.png"), ScanError::Cages);
    assert_eq!(refusal("jigsaw.png"), ScanError::IrregularRegions);
    assert_eq!(refusal("sixteen.png"), ScanError::OtherSize { rows: 16, columns: 16 });
}

#[test]
fn a_part_of_a_grid_is_no_smaller_sudoku() {
    let plain = Grey::open("printed.png");
    for (tenths_across, tenths_down) in [(10, 7), (7, 7), (5, 5), (8, 10)] {
        let (width, height) = (plain.width * tenths_across / 10, plain.height * tenths_down / 10);
        let result = Grey::new(width, height, |x, y| plain.at(x, y)).picture().scan();
        assert!(result.is_err(), "{tenths_across} by {tenths_down}");
    }
}

#[test]
fn paper_noise_and_empty_squares_are_no_puzzle() {
    let mut sampler = Sampler::new(1);
    let noise: Vec<u8> = (0..400 * 300).map(|_| sampler.below(256) as u8).collect();
    let squares =
        |count: usize| {
            let is_line = |it: usize| it.is_multiple_of(30);
            Grey::new(30 * count + 1, 30 * count + 1, |x, y| {
                if is_line(x) || is_line(y) { 0 } else { 255 }
            })
        };
    for grey in [
        Grey::new(400, 300, |_, _| 200),
        Grey { width: 400, height: 300, pixels: noise },
        squares(30),
    ] {
        assert_eq!(grey.picture().scan_all(), [Err(ScanError::NoGrid)]);
    }
    assert_eq!(squares(9).picture().scan(), Err(ScanError::NoDigits));
}

#[test]
fn other_files_get_advice() {
    let refusal = |file: &[u8]| Picture::decode(file).unwrap_err();
    assert_eq!(refusal(b""), ScanError::NotAPicture);
    assert_eq!(refusal(b"53..7...."), ScanError::NotAPicture);
    assert!(
        refusal(b"\0\0\0\x18ftypheic")
            .to_string()
            .starts_with("HEIC pictures are not read; export")
    );
    assert!(matches!(Picture::from_pixels(20, 20, &[0; 401]), Err(ScanError::Damaged(_))));
    assert_eq!(Picture::from_pixels(0, 0, &[]).unwrap_err(), ScanError::NoGrid);
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut file = Vec::new();
    drop(png::Encoder::new(&mut file, 20_000, 6_000).write_header().unwrap());
    let too_large = ScanError::TooLarge { width: 20_000, height: 6_000 };
    assert_eq!(Picture::decode(&file).unwrap_err(), too_large);

    let mut file = std::fs::read(data().join("photograph.jpg")).unwrap();
    let frame = file.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap();
    file[frame + 5..][..4].copy_from_slice([6_000, 20_000].map(u16::to_be_bytes).as_flattened());
    assert_eq!(Picture::decode(&file).unwrap_err(), too_large);
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    for name in ["photograph.jpg", "printed.png", "six.webp"] {
        let file = std::fs::read(data().join(name)).unwrap();
        for length in [12, 40, 200, file.len() / 3, file.len() * 9 / 10] {
            let result = Picture::decode(&file[..length]);
            assert!(matches!(result, Err(ScanError::Damaged(_))), "{length} bytes of {name}");
        }
    }
}
