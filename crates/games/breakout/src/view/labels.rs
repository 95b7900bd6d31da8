//! What things are called, and how figures are written.

use parlor_engine::{Texts, figures};

use crate::levels::Level;
use crate::rules::{Difficulty, TICKS_PER_SECOND};

/// The author of the built-in levels, whose names are translated.
const BUILT_IN_AUTHOR: &str = "Parlor";

/// Records name a difficulty by its stars, which read the same in every language.
pub(super) fn stars(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "★☆☆",
        Difficulty::Medium => "★★☆",
        Difficulty::Hard => "★★★",
    }
}

pub(super) fn difficulty_name(difficulty: Difficulty, texts: &Texts) -> String {
    let key = match difficulty {
        Difficulty::Easy => "difficulty-easy",
        Difficulty::Medium => "difficulty-medium",
        Difficulty::Hard => "difficulty-hard",
    };
    format!("{} {}", stars(difficulty), texts.get(key))
}

pub(super) fn level_name(level: &Level, texts: &Texts) -> String {
    let key = format!("level-name-{}", level.name().to_ascii_lowercase());
    match level.name() {
        "" => texts.get("untitled").into_owned(),
        _ if level.author() == BUILT_IN_AUTHOR && texts.has(&key) => texts.get(&key).into_owned(),
        name => shortened(name),
    }
}

/// Such as "by Ann", unless the level is built in or names no author.
pub(super) fn credit(level: &Level, texts: &Texts) -> Option<String> {
    let is_credited = !["", BUILT_IN_AUTHOR].contains(&level.author());
    is_credited.then(|| texts.with("by-author", &[("author", shortened(level.author()).into())]))
}

/// Truncates a long name, which would otherwise be shrunk until it is unreadable.
pub(super) fn shortened(name: &str) -> String {
    parlor_engine::shorten(name, 40)
}

pub(super) fn clock(ticks: u32) -> String {
    figures::clock(ticks / TICKS_PER_SECOND)
}
