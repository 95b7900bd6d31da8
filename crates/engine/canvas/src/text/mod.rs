//! Fonts, shaping and wrapping.

mod font;
mod style;
mod wrap;

pub(crate) use font::{Face, Line};
pub use font::{Font, FontError};
pub use style::{Align, TextStyle};
pub(crate) use wrap::wrap;
