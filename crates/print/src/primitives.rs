//! The shapes and text that a drawing is made of. The SVG, PDF and PNG writers see only these.

/// Rightwards, then downwards.
pub type Point = [f32; 2];

/// The height of a digit in the built-in font, as a share of the font's size.
pub const FIGURE_HEIGHT: f32 = 0.727;

/// Only greys, since the inside of a book is printed in black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Digits, borders and anything else at full strength.
    Text,
    /// Thin lines and lesser text.
    Line,
    /// Thin lines that digits are written over.
    Wire,
    /// Broad lines that digits are written over.
    Band,
    /// The shapes in odd and even cells.
    Tint,
    /// Whole cells.
    Shade,
    /// The lightest of the greys that tell a jigsaw's regions apart.
    Mist,
    /// Hides what is beneath.
    Paper,
    /// The rules name dots by their colour, so these two stay as they are in a dark theme.
    Black,
    White,
}

impl Ink {
    /// From 0 for black to 255 for white.
    pub fn lightness(self) -> u8 {
        match self {
            Self::Text | Self::Black => 0,
            Self::Line => 0x5c,
            Self::Wire => 0x91,
            Self::Band => 0xbe,
            Self::Tint => 0xd2,
            Self::Shade => 0xe2,
            Self::Mist => 0xe9,
            Self::Paper | Self::White => 0xff,
        }
    }
}

/// How a line ends. A line with round ends also has round corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Butt,
    Round,
    Square,
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub cap: Cap,
    /// The length of a dash, then of a gap.
    pub dash: Option<[f32; 2]>,
}

impl Pen {
    pub fn new(ink: Ink, width: f32, cap: Cap) -> Self {
        Self { ink, width, cap, dash: None }
    }

    pub fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }
}

#[derive(Clone, Debug)]
pub enum Outline {
    Lines(Vec<Vec<Point>>),
    /// Closed lines. A loop inside another, running in the opposite direction, is a hole.
    Loops(Vec<Vec<Point>>),
    Circle(Point, f32),
}

impl Outline {
    pub fn rectangle([x, y]: Point, [half_width, half_height]: [f32; 2]) -> Self {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let corner = |[right, down]: Point| [x + right * half_width, y + down * half_height];
        Self::Loops(vec![corners.map(corner).into()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only captions end at a point"))]
    End,
}

/// How a line of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    pub size: f32,
    pub is_bold: bool,
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only a book has italics"))]
    pub is_italic: bool,
    pub ink: Ink,
    pub anchor: Anchor,
}

impl Lettering {
    pub fn new(size: f32, anchor: Anchor) -> Self {
        Self { size, is_bold: false, is_italic: false, ink: Ink::Text, anchor }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }
}

/// `class` says what a primitive stands for, so that a style sheet can find it.
#[derive(Clone, Debug)]
pub enum Primitive {
    Shape {
        class: &'static str,
        outline: Outline,
        fill: Option<Ink>,
        pen: Option<Pen>,
    },
    /// `at` is halfway up the digits, not on the baseline, so that any font is centred.
    Text {
        class: &'static str,
        text: String,
        at: Point,
        lettering: Lettering,
    },
}

impl Primitive {
    pub fn text(class: &'static str, text: impl ToString, at: Point, lettering: Lettering) -> Self {
        Self::Text { class, text: text.to_string(), at, lettering }
    }
}
