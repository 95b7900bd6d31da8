//! Checks a game's translations.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use parlor_engine::{Catalog, Font, Language, theme};

/// Variables that are taken to hold words in the message's own language.
const WORDS: [&str; 3] = ["{ $name }", "{ $kind }", "{ $mode }"];

/// Each message's variables, by its key. Its words for a device count as a message of their own, `KEY.DEVICE`.
type MessageVariables = BTreeMap<String, BTreeSet<&'static str>>;

/// Fails unless each of its languages has the same messages with the same variables, free of syntax
/// errors, in characters that the engine's fonts have. In Chinese no space may stand between two words, nor between
/// one and `$name`, `$kind` or `$mode`. Write `{ " " }` for one that is meant.
#[track_caller]
pub fn assert_messages_complete(catalog: Catalog) {
    assert_messages_complete_in(catalog, Font::regular());
}

/// Like [`assert_messages_complete`], for a game that brings a font of its own.
#[track_caller]
pub fn assert_messages_complete_in(catalog: Catalog, font: &Font) {
    let mut problems = Vec::new();
    let files = catalog
        .files()
        .map(|(language, source)| (language, check_file(language, source, font, &mut problems)));
    let mut files = files.collect::<Vec<_>>().into_iter();
    let english = files.next().unwrap_or_default().1;
    let common = common_messages();
    for (language, other) in files {
        for key in english.keys().chain(other.keys()).collect::<BTreeSet<_>>() {
            match (english.get(key).or(common.get(key)), other.get(key)) {
                (Some(a), Some(b)) if a != b => problems
                    .push(format!("{key} has variables {a:?} in en, but {b:?} in {}", language.code())),
                (Some(_), None) => problems.push(format!("{key} is missing in {}", language.code())),
                (None, _) => problems.push(format!("{key} is missing in en")),
                _ => {}
            }
        }
        if Catalog::COMMON.closest_to(language).is_none() && !other.contains_key("language-name") {
            problems.push(format!("language-name is missing in {}", language.code()));
        }
    }
    assert!(problems.is_empty(), "the messages are not complete:\n{}", problems.join("\n"));
}

/// The messages of the common screens, which a game's files may translate.
fn common_messages() -> MessageVariables {
    let (language, source) = Catalog::COMMON.files().next().unwrap_or_default();
    check_file(language, source, Font::regular(), &mut Vec::new())
}

/// Adds the problems of one language's file, and returns its messages.
fn check_file(
    language: Language,
    source: &'static str,
    font: &Font,
    problems: &mut Vec<String>,
) -> MessageVariables {
    let source = source.trim_start_matches('\u{feff}');
    let code = language.code();
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable_part, errors)| {
        let line = |offset| 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        problems
            .extend(errors.iter().map(|error| format!("{code}, line {}: {error}", line(error.pos.start))));
        readable_part
    });
    let characters = source.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
    let missing: BTreeSet<char> =
        characters.filter(|&c| !c.is_whitespace() && !font.has(c) && !theme::fonts()[0].has(c)).collect();
    if !missing.is_empty() {
        problems.push(format!(
            "the fonts lack {missing:?}, used in {code}: add a font to View::FONTS, \
             and check with assert_messages_complete_in"
        ));
    }
    if code.starts_with("zh") {
        for (index, line) in source.lines().enumerate().filter(|(_, line)| !line.starts_with('#')) {
            if has_space_between_chinese_words(line) {
                problems.push(format!("{code}, line {}: a space stands between Chinese words", index + 1));
            }
        }
    }
    let mut messages = MessageVariables::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut variables = BTreeSet::new();
            if let Some(pattern) = &message.value {
                collect_variables(pattern, &mut variables);
            }
            for attribute in &message.attributes {
                let key = format!("{}.{}", message.id.name, attribute.id.name);
                collect_variables(&attribute.value, messages.entry(key).or_default());
            }
            if messages.insert(message.id.name.to_owned(), variables).is_some() {
                problems.push(format!("{} stands twice in {code}", message.id.name));
            }
        }
    }
    messages
}

/// A space beside a figure or a Latin word is fine.
fn has_space_between_chinese_words(line: &str) -> bool {
    let is_chinese = |letter: char| ('\u{4e00}'..='\u{9fff}').contains(&letter);
    line.match_indices(' ').any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let follows_word = before.ends_with(is_chinese) || WORDS.iter().any(|word| before.ends_with(word));
        let precedes_word = after.starts_with(is_chinese) || WORDS.iter().any(|word| after.starts_with(word));
        follows_word && precedes_word
    })
}

fn collect_variables(pattern: &Pattern<&'static str>, variables: &mut BTreeSet<&'static str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, variants.as_slice()),
        };
        if let InlineExpression::VariableReference { id } = inline {
            variables.insert(id.name);
        }
        for variant in variants {
            collect_variables(&variant.value, variables);
        }
    }
}
