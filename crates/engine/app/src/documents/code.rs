//! A small document as text, for a link or a message: `parlor1-GAME-` and then the document itself.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::names;
use crate::Texts;
use parlor_runtime::DroppedFile;

const MARK: &str = "parlor";
const VERSION: u32 = 1;
/// Of the part after the game's name. Chat programs and browsers take links of this length.
const MAX_CHARACTERS: usize = 4000;
const MAX_DOCUMENT_BYTES: usize = 64 << 10;
const BEST_COMPRESSION: u8 = 10;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum CodeError {
    NotFound,
    OtherGame(String),
    Newer,
    Damaged,
    TooLarge,
}

impl CodeError {
    pub(super) fn describe(&self, texts: &Texts) -> String {
        let (message, game) = match self {
            Self::NotFound => ("code-not-found", ""),
            Self::OtherGame(game) => ("code-other-game", game.as_str()),
            Self::Newer => ("code-newer", ""),
            Self::Damaged => ("code-damaged", ""),
            Self::TooLarge => ("code-too-large", ""),
        };
        texts.with(message, &[("game", game.into())])
    }
}

/// `None` if the document is too large for a code.
pub(super) fn encode(game: &str, name: &str, contents: &[u8]) -> Option<String> {
    let document = [names::well_formed(name).as_bytes(), b"\n", contents].concat();
    if document.len() > MAX_DOCUMENT_BYTES {
        return None;
    }
    let mut packed = compress_to_vec_zlib(&document, BEST_COMPRESSION);
    // It then ends in a letter: chat programs leave a last `-` or `_` out of a link.
    packed.resize((packed.len() + 1).next_multiple_of(3), 0);
    let digits = URL_SAFE_NO_PAD.encode(packed);
    (digits.len() <= MAX_CHARACTERS).then(|| format!("{MARK}{VERSION}-{game}-{digits}"))
}

/// Finds the code in `text`, which may be a link or a whole message, with its lines broken anywhere.
pub(super) fn decode(game: &str, text: &str) -> Result<DroppedFile, CodeError> {
    let text: String = text.chars().filter(|c| !c.is_whitespace()).collect();
    let mut error = CodeError::NotFound;
    for (start, _) in text.match_indices(MARK) {
        let rest = &text[start + MARK.len()..];
        let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let (Ok(version), Some(rest)) = (version.parse::<u32>(), rest.strip_prefix('-')) else { continue };
        match rest.strip_prefix(game).and_then(|rest| rest.strip_prefix('-')) {
            Some(_) if version > VERSION => return Err(CodeError::Newer),
            Some(digits) => return unpack(digits),
            None => {
                let other: String = rest.chars().take_while(char::is_ascii_alphanumeric).take(32).collect();
                error = if game.starts_with(rest) { CodeError::Damaged } else { CodeError::OtherGame(other) };
            }
        }
    }
    Err(error)
}

/// The compressed stream knows where it ends, so words after the code do no harm.
fn unpack(text: &str) -> Result<DroppedFile, CodeError> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let length = text.bytes().take_while(is_digit).take(MAX_CHARACTERS).count();
    let packed = URL_SAFE_NO_PAD.decode(&text[..length / 4 * 4]).map_err(|_| CodeError::Damaged)?;
    let document = decompress_to_vec_zlib_with_limit(&packed, MAX_DOCUMENT_BYTES).map_err(|error| {
        let is_too_large = error.status == TINFLStatus::HasMoreOutput || length == MAX_CHARACTERS;
        if is_too_large { CodeError::TooLarge } else { CodeError::Damaged }
    })?;
    let end_of_name = document.iter().position(|&byte| byte == b'\n').ok_or(CodeError::Damaged)?;
    let name = names::well_formed(&String::from_utf8_lossy(&document[..end_of_name]));
    Ok(DroppedFile::new(name, Ok(document[end_of_name + 1..].into())))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn file(name: &str, contents: &[u8]) -> Result<DroppedFile, CodeError> {
        Ok(DroppedFile::new(name, Ok(contents.into())))
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn a_code_is_found_in_a_message_however_it_is_wrapped(contents: Vec<u8>, width in 1..90_usize, after in "\\PC{0,9}") {
            let code = encode("my-game", "山路", &contents).unwrap();
            let message = format!("Try it: https://parlor2-go.example/parlor/#{code}{after}");
            let lines: Vec<String> = Vec::from_iter(message.chars()).chunks(width).map(String::from_iter).collect();
            prop_assert_eq!(decode("my-game", &lines.join("\r\n")), file("山路", &contents));
        }

        #[test]
        fn a_cut_or_changed_code_is_never_misread(contents: Vec<u8>, at: prop::sample::Index, digit in "[A-Za-z0-9]") {
            let mut code = encode("game", "a", &contents).unwrap();
            let at = at.index(code.len());
            let cut = decode("game", &code[..at]);
            code.replace_range(at..=at, &digit);
            for read in [cut, decode("game", &code)] {
                prop_assert!(read.is_err() || read == file("a", &contents));
            }
        }
    }

    #[test]
    fn each_fault_has_its_own_error() {
        let code = encode("homeward", "a", b"north").unwrap();
        assert_eq!(decode("homeward", "https://example.org/parlor/"), Err(CodeError::NotFound));
        assert_eq!(decode("breakout", &code), Err(CodeError::OtherGame("homeward".to_owned())));
        assert_eq!(decode("homeward", &code.replace("parlor1", "parlor2")), Err(CodeError::Newer));
        assert_eq!(decode("homeward", &code[..code.len() - 8]), Err(CodeError::Damaged));
        assert_eq!(decode("homeward", &code[..12]), Err(CodeError::Damaged));
    }

    #[test]
    fn a_large_document_gets_no_code_and_a_large_code_is_refused() {
        let mut rng = parlor_core::Rng::new(1);
        let noise: Vec<u8> = (0..MAX_CHARACTERS).map(|_| rng.bits() as u8).collect();
        for contents in [noise, vec![0; MAX_DOCUMENT_BYTES + 1]] {
            assert_eq!(encode("game", "a", &contents), None);
            let mut packed = compress_to_vec_zlib(&contents, 6);
            packed.extend([0; 3]);
            let code = format!("parlor1-game-{}", URL_SAFE_NO_PAD.encode(packed));
            assert_eq!(decode("game", &code), Err(CodeError::TooLarge));
        }
    }

    #[test]
    fn a_name_cannot_lead_out_of_a_folder() {
        let mut packed = compress_to_vec_zlib(b"../../x\nnorth", 6);
        packed.extend([0; 3]);
        assert_eq!(
            decode("g", &format!("parlor1-g-{}", URL_SAFE_NO_PAD.encode(packed))),
            file("-..-x", b"north")
        );
    }
}
