use super::Font;
use crate::Color;

/// Which part of a line of text sits at the point that it is drawn at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

impl Align {
    pub(crate) fn fraction(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// How text looks. The `theme` has a type scale ready made.
///
/// ```
/// use parlor_engine::{Color, TextStyle};
///
/// const SCORE: TextStyle = TextStyle::new(32.0, Color::WHITE).bold().centered().tabular();
/// assert_eq!(SCORE.width("111"), SCORE.width("888"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TextStyle<'a> {
    pub(crate) size: f32,
    pub(crate) color: Color,
    pub(crate) align: Align,
    pub(crate) tabular: bool,
    pub(crate) max_width: f32,
    pub(crate) bold: bool,
    pub(crate) font: Option<&'a Font>,
}

impl<'a> TextStyle<'a> {
    /// The [canvas's font](crate::Canvas::with_font), `size` units per em, aligned left.
    pub const fn new(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            align: Align::Left,
            tabular: false,
            max_width: f32::INFINITY,
            bold: false,
            font: None,
        }
    }

    /// At another size.
    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// In another colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// In the font's [bold companion](Font::with_bold), if it has one, as the built-in font does.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// In a font of your own.
    pub const fn font(self, font: &'a Font) -> Self {
        Self { font: Some(font), ..self }
    }

    /// With another alignment.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Aligned by its middle.
    pub const fn centered(self) -> Self {
        self.align(Align::Center)
    }

    /// Aligned by its right end.
    pub const fn right(self) -> Self {
        self.align(Align::Right)
    }

    /// With digits of equal width, so that a changing number stands still.
    pub const fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }

    /// Made smaller where a line would be wider than `max_width`.
    pub const fn fit(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// The distance between the lines of a paragraph.
    pub const fn line_height(&self) -> f32 {
        self.size * 1.45
    }

    /// How wide a line would be on a new canvas, in the built-in font unless this style names one.
    ///
    /// While drawing, [`Canvas::text_width`](crate::Canvas::text_width) is faster, and knows the canvas's
    /// fonts and scale.
    pub fn width(&self, text: &str) -> f32 {
        let font = self.font.unwrap_or_else(|| Font::regular());
        font.shape(text, self.bold, self.tabular, &[]).drawn_width(self, 1.0)
    }
}
