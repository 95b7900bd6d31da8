//! Checks a game's translations.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use parlor_engine::{Catalog, Font, Language, theme};

/// Each message's variables, by its key.
type MessageVariables = BTreeMap<&'static str, BTreeSet<&'static str>>;

/// Fails unless every language has the same messages with the same variables, free of syntax
/// errors, in characters that the engine's fonts have.
#[track_caller]
pub fn assert_messages_complete(catalog: Catalog) {
    assert_messages_complete_in(catalog, Font::regular());
}

/// Like [`assert_messages_complete`], for a game that brings a font of its own.
#[track_caller]
pub fn assert_messages_complete_in(catalog: Catalog, font: &Font) {
    let mut problems = Vec::new();
    let english = check_language(catalog, Language::English, font, &mut problems);
    for &language in Language::ALL.iter().filter(|language| **language != Language::English) {
        let other = check_language(catalog, language, font, &mut problems);
        for key in english.keys().chain(other.keys()).collect::<BTreeSet<_>>() {
            match (english.get(key), other.get(key)) {
                (Some(a), Some(b)) if a != b => problems
                    .push(format!("{key} has variables {a:?} in en, but {b:?} in {}", language.code())),
                (Some(_), None) => problems.push(format!("{key} is missing in {}", language.code())),
                (None, _) => problems.push(format!("{key} is missing in en")),
                _ => {}
            }
        }
    }
    assert!(problems.is_empty(), "the messages are not complete:\n{}", problems.join("\n"));
}

/// Adds the problems of one language's file, and returns its messages.
fn check_language(
    catalog: Catalog,
    language: Language,
    font: &Font,
    problems: &mut Vec<String>,
) -> MessageVariables {
    let source = catalog.source(language);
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
    let mut messages = MessageVariables::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut variables = BTreeSet::new();
            if let Some(pattern) = &message.value {
                collect_variables(pattern, &mut variables);
            }
            if messages.insert(message.id.name, variables).is_some() {
                problems.push(format!("{} stands twice in {code}", message.id.name));
            }
        }
    }
    messages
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
