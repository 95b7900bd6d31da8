//! Fonts, shaping, wrapping and translated messages.

mod font;
mod messages;
mod style;
mod wrap;

pub(crate) use font::{Face, Line};
pub use font::{Font, FontError};
pub use messages::{Arg, Catalog, Language, Texts};
pub use style::{Align, TextStyle};
pub(crate) use wrap::wrap;
