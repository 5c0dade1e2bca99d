//! A grid without digits, for a page that supplies its own cells.

use ninefold::Geometry;

use crate::draw::{self, Canvas, Limits};
use crate::svg::{Medium, Svg};

/// The grid lines and clues of a geometry as inline SVG, with no givens and no background.
///
/// The top left corner of r1c1 is at 0, 0 and each cell is [`CELL`](Self::CELL) units wide. The
/// view box starts a little before that, or a cell or more where there are clues outside the grid.
///
/// Text takes the page's font. Colours come from these CSS properties:
///
/// | Property | Used for | Default |
/// |---|---|---|
/// | `--sudoku-ink` | Borders, cages and text | `currentColor` |
/// | `--sudoku-line` | Lines between cells | Dark grey |
/// | `--sudoku-wire` | Arrows, between lines and diagonals | Mid grey |
/// | `--sudoku-band` | Thermometers and other broad lines | Grey |
/// | `--sudoku-tint` | Odd and even cells | Light grey |
/// | `--sudoku-shade` | Shaded cells | Lighter grey |
/// | `--sudoku-paper` | The ground behind sums and in circles | White |
///
/// Each element has a class, such as `cells`, `borders`, `cage` or `thermometer`, so a property can
/// be set for one kind of clue. The manual's page on printing lists the classes.
///
/// ```
/// use ninefold::Geometry;
/// use ninefold_print::Underlay;
///
/// let underlay = Underlay::new(Geometry::classic());
/// let [left, _, width, _] = underlay.view_box();
/// assert_eq!(width + 2.0 * left, 9.0 * Underlay::CELL);
/// assert!(underlay.svg().contains("currentColor"));
/// ```
#[derive(Clone, Debug)]
pub struct Underlay {
    svg: String,
    view_box: [f32; 4],
}

impl Underlay {
    /// The side of a cell, in the units of the view box.
    pub const CELL: f32 = 64.0;

    /// Draws `geometry`.
    pub fn new(geometry: &Geometry) -> Self {
        let mut canvas = Canvas::new([0.0; 2], Self::CELL, Limits::SCREEN);
        draw::board(&mut canvas, geometry);
        let view_box = draw::view_box(geometry, Self::CELL);
        let svg =
            Svg { primitives: &canvas.primitives, view_box, medium: Medium::Themed, family: None };
        Self { svg: svg.to_string(), view_box }
    }

    /// The `<svg>` element.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The left, top, width and height of the element's view box.
    pub fn view_box(&self) -> [f32; 4] {
        self.view_box
    }
}
