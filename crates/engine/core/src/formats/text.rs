//! Text that people save or type.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use unicode_normalization::char::decompose_compatible;

use super::FormatError;

/// Why a file cannot be read as text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct TextError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there, and how to fix it.
    pub cause: String,
}

impl TextError {
    /// An error in what follows the text `before`.
    pub(super) fn after(before: &str, cause: String) -> Self {
        Self { line: 1 + with_line_feeds(before).matches('\n').count(), cause }
    }
}

impl From<TextError> for FormatError {
    fn from(TextError { line, cause }: TextError) -> Self {
        Self::Damaged { line, cause }
    }
}

/// Reads UTF-8, or UTF-16 with its byte order mark. Every kind of line end becomes `\n`.
///
/// # Errors
///
/// Any other encoding is refused, since a wrong guess would garble the text.
///
/// ```
/// use parlor_engine::decode_text;
///
/// assert_eq!(decode_text(b"\xef\xbb\xbfa\r\nb")?, "a\nb");
/// assert_eq!(decode_text(b"\xff\xfea\0\r\0\n\0")?, "a\n");
/// assert_eq!(decode_text(b"Name:\nPel\xe9").unwrap_err().line, 2);
/// # Ok::<(), parlor_engine::TextError>(())
/// ```
pub fn decode_text(bytes: &[u8]) -> Result<String, TextError> {
    decode(bytes).map(|text| with_line_feeds(&text))
}

/// Like [`decode_text`], with the line ends as they are.
pub(super) fn decode(bytes: &[u8]) -> Result<String, TextError> {
    // `Encoding::decode` would add the tables of every legacy encoding to each game's download.
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding == UTF_16LE => from_utf16(bytes, u16::from_le_bytes),
        Some((encoding, _)) if encoding == UTF_16BE => from_utf16(bytes, u16::from_be_bytes),
        _ => bytes.utf8_chunks().next().map_or_else(String::new, |chunk| {
            [chunk.valid(), if chunk.invalid().is_empty() { "" } else { "\0" }].concat()
        }),
    };
    // A NUL stands for what could not be decoded. A real one means UTF-32, or UTF-16 with no mark.
    match text.split_once('\0') {
        Some((before, _)) => {
            Err(TextError::after(before, "this is not UTF-8 text; save the file as UTF-8".to_owned()))
        }
        None => Ok(text.trim_start_matches('\u{feff}').to_owned()),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let units = pairs.iter().map(|pair| unit(*pair)).chain(odd.iter().map(|_| 0));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or('\0')).collect()
}

pub(super) fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Turns the full-width forms and special spaces that input methods and web pages leave into
/// ASCII, by NFKC. The rest of NFKC is left out because it changes meanings: `10²` is not `102`.
///
/// ```
/// assert_eq!(parlor_engine::fold_width("ｒｏｌｌ\u{3000}３，４\u{a0}回家 10²"), "roll 3,4 回家 10²");
/// ```
pub fn fold_width(text: &str) -> String {
    text.chars().map(fold_char).collect()
}

/// The first `max_chars` characters of `text`, and an ellipsis if it has more. For a name that would otherwise be
/// shrunk until it is unreadable, or a quotation in an error.
///
/// ```
/// assert_eq!([2, 3].map(|most| parlor_engine::shorten("回家路", most)), ["回家…", "回家路"]);
/// ```
pub fn shorten(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub(super) fn fold_char(typed: char) -> char {
    let mut plain = typed;
    if typed.is_whitespace() || ('！'..='～').contains(&typed) {
        decompose_compatible(typed, |part| plain = part);
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_encodings_are_refused_at_their_line() {
        for (bytes, line) in [
            (&b"a\r\n\xbb\xd8\xbc\xd2"[..], 2),
            (b"a\rb\r\xe9", 3),
            (b"a\0b\0", 1),
            (b"\0a\0b", 1),
            (b"\xff\xfe\0\0a\0\0\0", 1),
            (b"\xff\xfe\n\0a", 2),
            (b"\xfe\xff\0\n\xd8\0", 2),
        ] {
            let error = decode_text(bytes).unwrap_err().to_string();
            assert_eq!(error, format!("line {line}: this is not UTF-8 text; save the file as UTF-8"));
        }
        assert_eq!(decode_text(b"\xfe\xff\x56\xde\0\r").as_deref(), Ok("回\n"));
        assert_eq!(decode_text(b"").as_deref(), Ok(""));
    }
}
