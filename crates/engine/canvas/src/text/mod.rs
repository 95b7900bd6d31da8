//! Fonts, shaping and wrapping.

mod bitmap;
mod face;
mod font;
mod line;
mod pixel_font;
mod style;
#[cfg(test)]
mod tests;
mod wrap;

pub(crate) use face::Face;
pub use font::{Font, FontError};
pub(crate) use line::Line;
pub use style::{Align, TextStyle};
pub(crate) use wrap::wrap;
