//! What the readers of scripts and strategies share, and how chips are written.

use std::fmt::Display;

use parlor_engine::figures::grouped;
use parlor_engine::{TextError, fold_width};

const MAX_EXCERPT_CHARS: usize = 40;

/// What is wrong with a script or a strategy, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct LineError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl LineError {
    pub(crate) fn new(line: usize, cause: impl Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

impl From<TextError> for LineError {
    fn from(error: TextError) -> Self {
        Self::new(error.line, error.cause)
    }
}

/// A keyword without its letter case, spaces, hyphens and apostrophes.
pub(crate) fn normalize_keyword(text: &str) -> String {
    fold_width(text)
        .chars()
        .filter(|c| !(c.is_whitespace() || "-_'’".contains(*c)))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Enough of `text` to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    parlor_engine::shorten(text, MAX_EXCERPT_CHARS)
}

/// Reads a whole number, whose thousands may be set off with commas or underscores.
pub(crate) fn parse_chips(word: &str) -> Result<u64, String> {
    let groups: Vec<&str> = word.split([',', '_']).collect();
    let is_grouped = groups.len() == 1
        || ((1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3));
    let digits = groups.concat();
    if !is_grouped || digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("{:?} is not a whole number", excerpt(word)));
    }
    digits.parse().map_err(|_| format!("{} is more chips than there are", excerpt(word)))
}

/// Like [`grouped`], with a plus before a gain.
pub(crate) fn signed(number: impl Into<i128>) -> String {
    let number = number.into();
    format!("{}{}", if number > 0 { "+" } else { "" }, grouped(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_written_and_read_in_threes() {
        assert_eq!([0, 999, 1000, -1_234_567].map(grouped), ["0", "999", "1,000", "−1,234,567"]);
        assert_eq!(["1,000", "12_345_678", "007"].map(parse_chips), [Ok(1000), Ok(12_345_678), Ok(7)]);
        for unclear in ["1,5", "1.000", "1000,000", ",100", "-5", "", "1e3", "99999999999999999999"] {
            assert!(parse_chips(unclear).is_err(), "{unclear}");
        }
    }
}
