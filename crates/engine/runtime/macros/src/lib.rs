//! The part of `parlor_engine::asset!` that runs in the compiler: it finds an asset's files, and checks them.

mod damage;
mod references;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro::{Span, TokenStream, TokenTree};

/// Turns paths from the package's folder into a slice of `(path, contents)`, followed by the files that those name.
///
/// Each goes through `include_bytes!`, so cargo builds again when one changes. Following references, rather than
/// embedding a folder, also catches added files: a new file matters only once a known one names it.
#[proc_macro]
pub fn embed_files(input: TokenStream) -> TokenStream {
    let literals = literals(input);
    let span = literals.first().map_or_else(Span::call_site, |(_, span)| *span);
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let names: Result<_, _> = literals.iter().map(|(literal, _)| unquote(literal)).collect();
    let code = match names.and_then(|names| find_files(&package, names)) {
        Ok(names) => {
            let entry = |name: &String| {
                let path = format!(r#"::core::concat!(::core::env!("CARGO_MANIFEST_DIR"), "/", {name:?})"#);
                format!("({name:?}, ::core::include_bytes!({path})),")
            };
            format!("&[{}]", names.iter().map(entry).collect::<String>())
        }
        Err(message) => format!("::core::compile_error!({message:?})"),
    };
    let tokens: TokenStream = code.parse().expect("only quoted text was put into the code");
    let at_path = |mut token: TokenTree| {
        token.set_span(span);
        token
    };
    tokens.into_iter().map(at_path).collect()
}

/// `macro_rules!` wraps each literal in an invisible group.
fn literals(input: TokenStream) -> Vec<(String, Span)> {
    let inside = |token| match token {
        TokenTree::Group(group) => literals(group.stream()),
        other => vec![(other.to_string(), other.span())],
    };
    input.into_iter().flat_map(inside).collect()
}

fn unquote(literal: &str) -> Result<String, String> {
    let text = literal.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match text.filter(|text| !text.contains('\\')) {
        Some(text) => Ok(text.to_owned()),
        None => Err(format!("{literal} is not a path in plain quotes, with / between folders")),
    }
}

/// The files called `names`, and then all that they refer to, each once.
fn find_files(package: &Path, names: Vec<String>) -> Result<Vec<String>, String> {
    let mut waiting: Vec<_> = names.into_iter().rev().map(|name| (name, None::<String>)).collect();
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    while let Some((reference, named_by)) = waiting.pop() {
        let folder = named_by.as_deref().and_then(|name| name.rfind('/').map(|slash| &name[..=slash]));
        let name = format!("{}{reference}", folder.unwrap_or_default());
        let failure = |cause: String| match &named_by {
            Some(other) => format!("{reference}, which {other} names, {cause}"),
            None => format!("{reference} {cause}"),
        };
        if reference.starts_with('/') || reference.get(1..2) == Some(":") {
            return Err(failure("is an absolute path, which other machines lack: make it relative".into()));
        }
        let path = package.join(&name);
        let unreadable = |error| failure(format!("cannot be read at {}: {error}", path.display()));
        if !seen.insert(path.canonicalize().map_err(unreadable)?) {
            continue;
        }
        let bytes = fs::read(&path).map_err(unreadable)?;
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if let Some(damage) = damage::find(&extension, &bytes) {
            return Err(failure(damage.into()));
        }
        let references = references::find(&extension, &bytes);
        waiting.extend(references.into_iter().rev().map(|reference| (reference, Some(name.clone()))));
        found.push(name);
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const PNG: &[u8] = include_bytes!("../../icon.png");

    fn find_among(files: &[(&str, &[u8])]) -> Result<Vec<String>, String> {
        let package = tempfile::tempdir().unwrap();
        fs::create_dir(package.path().join("maps")).unwrap();
        for (name, contents) in files {
            fs::write(package.path().join(name), contents).unwrap();
        }
        find_files(package.path(), vec![files[0].0.to_owned()])
    }

    #[test]
    fn a_map_brings_what_it_names_once_each() {
        let map = br#"<map><!-- <image source="old.png"/> --><tileset firstgid="1" source="../set.tsx"/>
            <object name='a source="b"' template = 'door.tx'/></map>"#;
        let found = find_among(&[
            ("maps/one.tmx", map),
            ("set.tsx", br#"<tileset><image source="cat &amp; dog.png"/></tileset>"#),
            (
                "maps/door.tx",
                br#"<template><tileset source="../set.tsx"/><object template="door.tx"/></template>"#,
            ),
            ("cat & dog.png", PNG),
        ]);
        assert_eq!(
            found.unwrap(),
            ["maps/one.tmx", "maps/../set.tsx", "maps/../cat & dog.png", "maps/door.tx"]
        );
    }

    #[test]
    fn a_missing_or_damaged_file_is_named() {
        let mut flipped = PNG.to_vec();
        flipped[PNG.len() / 2] ^= 1;
        let cases: [(&str, &[u8], &str); 8] = [
            (
                "a.tmx",
                br#"<map><image source="gone.png"/></map>"#,
                "gone.png, which a.tmx names, cannot be read",
            ),
            (
                "a.tmx",
                br#"<map><image source="C:/a.png"/></map>"#,
                "C:/a.png, which a.tmx names, is an absolute",
            ),
            ("a.tmx", b"<map><layer>", "a.tmx is cut short"),
            ("a.PNG", b"version https://git-lfs", "a.PNG is not a PNG"),
            ("a.png", &PNG[..PNG.len() - 1], "a.png is cut short"),
            ("a.png", &flipped, "a.png is damaged"),
            ("a.ogg", b"ID3", "a.ogg is not an Ogg"),
            ("a.wav", b"", "a.wav is not a WAV"),
        ];
        for (name, contents, start) in cases {
            let message = find_among(&[(name, contents)]).unwrap_err();
            assert!(message.starts_with(start), "{message}");
        }
        assert!(unquote(r#""a\\b.png""#).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_change_to_a_png_is_found(at in 0..PNG.len(), flip in 1..=u8::MAX) {
            let mut bytes = PNG.to_vec();
            bytes[at] ^= flip;
            prop_assert!(damage::find("png", &bytes).is_some());
            prop_assert!(damage::find("png", &PNG[..at]).is_some());
        }

        #[test]
        fn a_reference_is_part_of_its_file(text in r#"(<image |source|<!--|-->|[="'<> é]){0,24}"#) {
            for reference in references::find("tmx", text.as_bytes()) {
                prop_assert!(text.contains(&reference));
            }
        }
    }
}
