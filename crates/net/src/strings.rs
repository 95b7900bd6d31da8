//! The short strings of the protocol, each checked as it is read.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use parlor_core::fold_width;
use serde::{Deserialize, Serialize};

/// Why some text is not a [`Code`], [`Name`] or [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Not a table's code.
    #[error("a table's code is {} letters and digits, such as K7QMX", Code::LENGTH)]
    Code,
    /// Not a name.
    #[error("a name is 1 to {} characters of plain text on one line", Name::MAX_CHARS)]
    Name,
    /// Not a token.
    #[error("a token is 32 hexadecimal digits")]
    Token,
}

/// Gives a checked string its conversions, which serde goes through too.
macro_rules! string_conversions {
    ($type:ty) => {
        impl $type {
            /// As text.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $type {
            type Error = ParseError;

            fn try_from(text: String) -> Result<Self, ParseError> {
                text.parse()
            }
        }
    };
}

/// The code of a table. It is read in any letter case, with or without spaces and hyphens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);
string_conversions!(Code);

impl Code {
    /// How many characters a code has.
    pub const LENGTH: usize = 5;
    /// No two of these look alike, and without vowels a code spells no word.
    const ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";

    /// The code that these random bits stand for.
    pub fn from_bits(mut bits: u64) -> Self {
        let base = Self::ALPHABET.len() as u64;
        let mut next = || {
            let digit = bits % base;
            bits /= base;
            char::from(Self::ALPHABET[digit as usize])
        };
        Self((0..Self::LENGTH).map(|_| next()).collect())
    }
}

impl FromStr for Code {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut code = fold_width(text).to_ascii_uppercase();
        code.retain(|c| !c.is_whitespace() && c != '-');
        let fits = code.len() == Self::LENGTH && code.bytes().all(|c| c.is_ascii_alphanumeric());
        fits.then_some(Self(code)).ok_or(ParseError::Code)
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A player's name: plain text on one line, with nothing that hides or reorders what is around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);
string_conversions!(Name);

impl Name {
    /// The longest name, in characters.
    pub const MAX_CHARS: usize = 16;

    /// The nearest name to whatever was typed, and `Player` if nothing of it is left.
    pub fn tidy(typed: &str) -> Self {
        let plain: String = typed.chars().filter(|&c| is_plain(c)).collect();
        let short: String = plain.trim().chars().take(Self::MAX_CHARS).collect();
        short.parse().unwrap_or_else(|_| Self("Player".to_owned()))
    }
}

fn is_plain(c: char) -> bool {
    let is_invisible = matches!(c,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
        | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}');
    !c.is_control() && !is_invisible
}

impl FromStr for Name {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim();
        let fits = (1..=Self::MAX_CHARS).contains(&name.chars().count()) && name.chars().all(is_plain);
        fits.then(|| Self(name.to_owned())).ok_or(ParseError::Name)
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The secret that gets a seat back. `Debug` does not show it, so it stays out of logs.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);
string_conversions!(Token);

impl Token {
    /// The token that these random bits stand for.
    pub fn from_bits(bits: u128) -> Self {
        Self(format!("{bits:032x}"))
    }
}

impl FromStr for Token {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fits = text.len() == 32 && text.bytes().all(|c| c.is_ascii_hexdigit());
        fits.then(|| Self(text.to_ascii_lowercase())).ok_or(ParseError::Token)
    }
}

impl Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
