//! A shaped line, and the size at which it is drawn.

use super::face::PixelGrid;
use super::{Face, TextStyle};
use parlor_core::Vec2;

/// A pixel font is enlarged to the next multiple only from this near it. Its letters fill more of the
/// em than a smooth font's, so rounding mostly down keeps them inside layouts made for either.
const ROUND_UP_WITHIN: f32 = 0.26;

/// In ems from the left end of the baseline.
#[derive(Default)]
pub(crate) struct Line {
    pub(crate) glyphs: Vec<(Face, u32, Vec2)>,
    pub(crate) width: f32,
    pub(crate) missing: Vec<char>,
    /// Set if the line's main font is a pixel font.
    pub(crate) grid: Option<PixelGrid>,
}

impl Line {
    /// Moves the pen to a whole pixel of a pixel font.
    pub(super) fn snap_width(&mut self) {
        if let Some(grid) = self.grid {
            self.width = (self.width * grid.em).round() / grid.em;
        }
    }

    /// The units per em at which it is drawn, where a unit is `scale` device pixels.
    pub(crate) fn drawn_size(&self, style: &TextStyle, scale: f32) -> f32 {
        let fitting = style.max_width / self.width.max(f32::MIN_POSITIVE);
        let size = style.size.min(fitting);
        match self.grid {
            Some(grid) if size > 0.0 && scale.is_normal() => {
                let step = grid.em / scale;
                // The margin lets a line fit a box of exactly its own width.
                let multiple = (style.size / step + ROUND_UP_WITHIN).min(fitting / step + 1e-4);
                multiple.floor().max(1.0) * step
            }
            _ => size,
        }
    }

    pub(crate) fn drawn_width(&self, style: &TextStyle, scale: f32) -> f32 {
        match self.grid {
            Some(_) => self.width * self.drawn_size(style, scale),
            None => (self.width * style.size).min(style.max_width),
        }
    }
}
