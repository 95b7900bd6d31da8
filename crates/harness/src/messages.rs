use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use parlor_engine::{Catalog, Font, Language};

/// Each message's variables, by its key.
type Outline = BTreeMap<&'static str, BTreeSet<&'static str>>;

/// Fails unless every language has the same messages with the same variables, free of syntax
/// errors, in characters that the embedded fonts have.
#[track_caller]
pub fn assert_messages_complete(catalog: Catalog) {
    assert_messages_complete_in(catalog, Font::regular());
}

/// Like [`assert_messages_complete`], for a game that brings a font of its own.
#[track_caller]
pub fn assert_messages_complete_in(catalog: Catalog, font: &Font) {
    let mut problems = Vec::new();
    let english = outline(catalog, Language::English, font, &mut problems);
    for &language in Language::ALL.iter().filter(|language| **language != Language::English) {
        let other = outline(catalog, language, font, &mut problems);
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

fn outline(catalog: Catalog, language: Language, font: &Font, problems: &mut Vec<String>) -> Outline {
    let (source, code) = (catalog.source(language), language.code());
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable_part, errors)| {
        let line = |offset| 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        problems
            .extend(errors.iter().map(|error| format!("{code}, line {}: {error}", line(error.pos.start))));
        readable_part
    });
    let words = source.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
    let missing: BTreeSet<char> = words.filter(|&c| !c.is_whitespace() && !font.has(c)).collect();
    if !missing.is_empty() {
        problems.push(format!(
            "the fonts lack {missing:?}, used in {code}: add a font to View::FONTS, \
             and check with assert_messages_complete_in"
        ));
    }
    let mut outline = Outline::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut variables = BTreeSet::new();
            message.value.iter().for_each(|pattern| collect_variables(pattern, &mut variables));
            if outline.insert(message.id.name, variables).is_some() {
                problems.push(format!("{} stands twice in {code}", message.id.name));
            }
        }
    }
    outline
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
        variants.iter().for_each(|variant| collect_variables(&variant.value, variables));
    }
}
