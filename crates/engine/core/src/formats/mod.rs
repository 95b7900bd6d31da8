//! How files are framed and decoded.

pub mod sealed;
mod text;
#[cfg(feature = "toml")]
mod toml_text;

pub use text::{TextError, decode_text, fold_width, shorten};
#[cfg(feature = "toml")]
pub use toml_text::TomlText;

/// Why a stored file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It is cut off, changed, or not this kind of file at all.
    #[error("line {line}: {cause}")]
    Damaged {
        /// Where, counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A later release wrote it.
    #[error("it has {what} {found}, and this release knows only up to {known}; update the game to open it")]
    Newer {
        /// Which number is too high.
        what: &'static str,
        /// What the file says.
        found: u32,
        /// The highest that can be read.
        known: u32,
    },
    /// It is an undamaged log, but the game's setup or actions no longer have the form that it holds.
    #[error("the game's rules have changed since it was written; line {line}: {cause}")]
    Outdated {
        /// Where, counted from 1.
        line: usize,
        /// What no longer fits.
        cause: String,
    },
    /// It is a log of another game.
    #[error("it was recorded by {found}, not {expected}; open it with that game")]
    OtherGame {
        /// The game that wrote it.
        found: String,
        /// The game that is reading it.
        expected: &'static str,
    },
    /// It is beyond the size limit for its kind, in bytes.
    #[error("it is larger than the limit of {} KiB", .0 / 1024)]
    TooLarge(u64),
    /// A value has no form in the file, such as a map whose keys are not strings.
    #[error("it cannot be written: {0}")]
    Unwritable(String),
}
