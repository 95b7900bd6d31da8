//! TOML as people write it.

use std::ops::Range;

use encoding_rs::Encoding;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::text::{TextError, decode, fold_char, with_line_feeds};

const QUOTES: &str = "“”„‟‘’‚‛＂＇「」『』«»";

/// A TOML file that a person wrote, and the strict TOML that it means.
///
/// Outside strings, letter case and full-width forms make no difference, and neither do line ends
/// or the code fence round a text pasted from a chat. Lines keep their numbers.
///
/// ```
/// let file = parlor_engine::TomlText::decode("Name＝\"Bob\"\r\nON = True\r\n".as_bytes())?;
/// assert_eq!(file.as_str(), "name=\"Bob\"\non = true\n");
/// assert_eq!(file.restyle("name=\"Al\"\non = true\n"), "Name＝\"Al\"\r\nON = True\r\n");
/// # Ok::<(), parlor_engine::TextError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TomlText {
    written: String,
    strict: String,
    /// Where each token is in `written`, and in `strict`.
    tokens: Vec<(Range<usize>, Range<usize>)>,
    has_bom: bool,
}

impl TomlText {
    /// Reads a file. Its syntax is left for a TOML parser to check.
    ///
    /// # Errors
    ///
    /// Those of [`decode_text`](super::decode_text), and a character that has no meaning where it
    /// stands, such as a curly quote.
    pub fn decode(bytes: &[u8]) -> Result<Self, TextError> {
        let written = decode(bytes)?;
        let folded = fold_syntax(&written);
        let mut strict = String::with_capacity(written.len());
        let mut tokens = Vec::new();
        let mut start = 0;
        for (kind, token) in lex(&folded) {
            let length: usize = written[start..].chars().zip(token.chars()).map(|(c, _)| c.len_utf8()).sum();
            let span = start..start + length;
            if let Some(stray) = stray_character(kind, token) {
                return Err(TextError::after(&written[..start], describe(stray)));
            }
            let strict_start = strict.len();
            strict += &match kind {
                TokenKind::Atom => token.to_ascii_lowercase(),
                TokenKind::Newline => "\n".to_owned(),
                TokenKind::MlBasicString | TokenKind::MlLiteralString => {
                    with_line_feeds(&written[span.clone()])
                }
                TokenKind::BasicString | TokenKind::LiteralString => written[span.clone()].to_owned(),
                _ => token.to_owned(),
            };
            start = span.end;
            tokens.push((span, strict_start..strict.len()));
        }
        Ok(Self { written, strict, tokens, has_bom: Encoding::for_bom(bytes).is_some() })
    }

    /// The strict TOML, with bare keys in lower case.
    pub fn as_str(&self) -> &str {
        &self.strict
    }

    /// Takes an edited copy of [`as_str`](Self::as_str), and spells all that was not edited as the
    /// person did. The result is for saving as UTF-8.
    pub fn restyle(&self, edited: &str) -> String {
        let written = |(span, _): &(Range<usize>, _)| &self.written[span.clone()];
        let old: Vec<&str> = self.tokens.iter().map(|(_, span)| &self.strict[span.clone()]).collect();
        let new: Vec<&str> = lex(edited).map(|(_, token)| token).collect();
        let line_end =
            old.iter().position(|&token| token == "\n").map_or("\n", |at| written(&self.tokens[at]));
        let mut text = String::from(if self.has_bom { "\u{feff}" } else { "" });
        for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
            match change.as_tag_tuple() {
                (DiffTag::Equal, kept, _) => text.extend(self.tokens[kept].iter().map(written)),
                (_, _, added) => text += &new[added].concat().replace('\n', line_end),
            }
        }
        text
    }
}

fn lex(text: &str) -> impl Iterator<Item = (TokenKind, &str)> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() != TokenKind::Eof);
    tokens.map(|token| (token.kind(), &text[token.span().start()..token.span().end()]))
}

/// The text for the lexer, with one character for each of `written`.
fn fold_syntax(written: &str) -> String {
    let mut folded = String::with_capacity(written.len());
    for (at, typed) in written.char_indices() {
        let starts_line = at == 0 || folded.ends_with('\n');
        folded.push(match typed {
            '`' if starts_line && written[at..].starts_with("```") => '#',
            // To the lexer, a lone carriage return does not end a string.
            '\r' if !written[at..].starts_with("\r\n") => '\n',
            // Folded, these would end or escape the string that they are in.
            '＂' | '＇' | '＼' => typed,
            _ => fold_char(typed),
        });
    }
    folded
}

/// A character that a parser would refuse without naming it.
fn stray_character(kind: TokenKind, token: &str) -> Option<char> {
    let is_closed = |quote| token.len() > 1 && token.ends_with(quote);
    match kind {
        TokenKind::Atom => token.chars().find(|c| !c.is_ascii_graphic()),
        TokenKind::BasicString if !is_closed('"') => token.chars().rfind(|&c| QUOTES.contains(c)),
        TokenKind::LiteralString if !is_closed('\'') => token.chars().rfind(|&c| QUOTES.contains(c)),
        _ => None,
    }
}

fn describe(stray: char) -> String {
    let code = format!("U+{:04X}", u32::from(stray));
    if QUOTES.contains(stray) {
        format!("{stray} ({code}) is not a straight quote; type \" in its place")
    } else if stray.is_alphanumeric() {
        format!("{stray} ({code}) can only be in text, which goes in quotes")
    } else {
        format!("{stray:?} ({code}) has no meaning outside quotes; retype or delete it")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn decoded(text: &str) -> Result<TomlText, TextError> {
        TomlText::decode(text.as_bytes())
    }

    #[test]
    fn strings_are_as_written() {
        for string in [r#""""Bob's "Maze"""""#, "'''It's ''Ｂ'''''", r#""A \" ＂B＼""#, "'Ａ，\u{a0}＃ “B”'"]
        {
            let file = decoded(&format!("Name\u{a0}＝\u{3000}{string}\rNOTE = \"Big\"")).unwrap();
            assert_eq!(file.as_str(), format!("name = {string}\nnote = \"Big\""));
        }
    }

    #[test]
    fn a_stray_character_is_named() {
        for (value, named) in [
            ("“zh”", "“ (U+201C) is not a straight quote"),
            ("\"zh”", "” (U+201D) is not a straight quote"),
            ("回家", "回 (U+56DE) can only be in text"),
            ("10²", "² (U+00B2)"),
            ("−3", "'−' (U+2212)"),
            ("\u{200b}3", "'\\u{200b}' (U+200B)"),
        ] {
            let error = decoded(&format!("# “Mine”\r\nkey = {value}\r\n")).unwrap_err().to_string();
            assert!(error.starts_with(&format!("line 2: {named}")), "{error}");
        }
    }

    #[test]
    fn an_edit_leaves_the_spelling_of_the_rest() {
        let file = decoded("\u{feff}```toml\r\nA = TRUE ＃ 是，\r\nB = { C = １, D = True }\r\n```").unwrap();
        let edited = file.as_str().replace("a =", "z = true\na =").replace('1', "2");
        let expected = "\u{feff}```toml\r\nz = true\r\nA = TRUE ＃ 是，\r\nB = { C = 2, D = True }\r\n```";
        assert_eq!(file.restyle(&edited), expected);
    }

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_edit_gives_the_same_file(text in "[aB1１＝=\"'#＃`\\\\ \u{3000}\r\n.\\[\\]]{0,24}") {
            if let Ok(file) = decoded(&text) {
                prop_assert_eq!(file.restyle(file.as_str()), text);
            }
        }
    }
}
