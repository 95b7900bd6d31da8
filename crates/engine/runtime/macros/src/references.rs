//! Finds the files that a Tiled map, tileset or template names.

/// Their paths, from the file's own folder.
pub(crate) fn find(extension: &str, bytes: &[u8]) -> Vec<String> {
    if !matches!(extension, "tmx" | "tsx" | "tx") {
        return Vec::new();
    }
    let text = String::from_utf8_lossy(bytes);
    let mut pieces = text.split("<!--");
    let first = pieces.next();
    let outside_comments =
        first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("-->")?.1)));
    let reference = |tag: &str| match tag.split_once(char::is_whitespace)? {
        ("tileset" | "image", attributes) => attribute(attributes, "source"),
        ("object", attributes) => attribute(attributes, "template"),
        _ => None,
    };
    let tags = outside_comments.flat_map(|piece| piece.split('<').skip(1));
    tags.filter_map(reference).filter(|path| !path.is_empty()).collect()
}

fn attribute(mut attributes: &str, wanted: &str) -> Option<String> {
    loop {
        let (name, rest) = attributes.split_once('=').filter(|(name, _)| !name.contains('>'))?;
        let rest = rest.trim_start();
        let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, rest) = rest[1..].split_once(quote)?;
        if name.trim() == wanted {
            let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];
            return Some(entities.iter().fold(value.to_owned(), |value, (from, to)| value.replace(from, to)));
        }
        attributes = rest;
    }
}
