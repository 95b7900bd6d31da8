/// Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or else
/// Latin-1. Every kind of line end becomes `\n`.
///
/// ```
/// use parlor_engine::decode_text;
///
/// assert_eq!(decode_text(b"\xef\xbb\xbfa\r\nb"), "a\nb");
/// assert_eq!(decode_text(b"\xff\xfea\0\r\0\n\0"), "a\n");
/// assert_eq!(decode_text(b"\0a\0b"), "ab");
/// assert_eq!(decode_text(b"Pel\xe9"), "Pelé");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units = pairs.iter().map(|pair| unit(*pair)).chain(odd.first().map(|_| 0xfffd));
        char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text: String = match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => utf16(u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            str::from_utf8(bytes)
                .map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), str::to_owned)
        }
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Like [`decode_text`], and lowers the case of all outside strings and comments, so that a TOML
/// reader takes `Version = 1` and `MUTED = True`. No-break and full-width spaces there become plain
/// ones. Lines keep their numbers.
///
/// ```
/// assert_eq!(parlor_engine::decode_toml(b"Name = \"A \\\"B\" # C\nON = True"), "name = \"A \\\"B\" # C\non = true");
/// assert_eq!(parlor_engine::decode_toml("a\u{a0}=\u{3000}'\u{a0}'".as_bytes()), "a = '\u{a0}'");
/// ```
pub fn decode_toml(bytes: &[u8]) -> String {
    const SPANS: [(&str, &str); 5] =
        [("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'"), ("#", "\n")];
    let text = decode_text(bytes);
    let (mut lowered, mut rest, mut closer) =
        (String::with_capacity(text.len()), text.as_str(), None::<&str>);
    while let Some(next) = rest.chars().next() {
        let mut length = next.len_utf8();
        match closer {
            Some(end) if rest.starts_with(end) => (length, closer) = (end.len(), None),
            Some(end) if next == '\\' && end.starts_with('"') => length = rest.ceil_char_boundary(2),
            Some(_) => {}
            None => {
                if let Some((start, end)) = SPANS.into_iter().find(|span| rest.starts_with(span.0)) {
                    (length, closer) = (start.len(), Some(end));
                }
            }
        }
        let (piece, after) = rest.split_at(length);
        lowered.extend(piece.chars().map(|c| match c {
            _ if closer.is_some() => c,
            '\u{a0}' | '\u{3000}' => ' ',
            _ => c.to_ascii_lowercase(),
        }));
        rest = after;
    }
    lowered
}
