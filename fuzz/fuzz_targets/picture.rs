//! The picture reader takes any pixels. Random ones hold no grid, so the input is a drawing.
//!
//! Its first bytes give the picture's size and a grid of lines, and each further five a rectangle.
#![no_main]

use ninefold_vision::Picture;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((head, rest)) = bytes.split_first_chunk::<6>() else { return };
    let [width, height, margin, across, down, slant] = head.map(usize::from);
    let mut pixels = vec![u8::MAX; width * height];
    let is_on_line = |at: usize, cell: usize| at >= margin && (at - margin).is_multiple_of(cell);
    for (at, pixel) in pixels.iter_mut().enumerate() {
        let (x, y) = (at % width, at / width);
        if is_on_line(x + y * slant / 256, across + 1) || is_on_line(y, down + 1) {
            *pixel = 0;
        }
    }
    for rectangle in rest.as_chunks::<5>().0 {
        let [left, top, wide, high, _] = rectangle.map(usize::from);
        for row in pixels.chunks_mut(width.max(1)).skip(top).take(high) {
            row.iter_mut().skip(left).take(wide).for_each(|pixel| *pixel = rectangle[4]);
        }
    }
    let Ok(picture) = Picture::from_pixels(width, height, &pixels) else { return };
    for scan in picture.scan_all().into_iter().flatten() {
        assert!(scan.corners().as_flattened().iter().all(|it| it.is_finite()));
        assert!(scan.cells().iter().all(|cell| (0.0..=1.0).contains(&cell.confidence)));
        assert_eq!(scan.game().puzzle(), &scan.puzzle());
    }
});
