//! The programs' names and taglines, from their messages.

use anyhow::{Context, Result};
use cargo_parlor::read_text;

use crate::checkout::workspace_path;

/// Each in English, then in Chinese.
pub(crate) struct Names {
    pub(crate) name: [String; 2],
    pub(crate) tagline: [String; 2],
}

impl Names {
    /// Of a game, or of `parlor`.
    pub(crate) fn of(program: &str) -> Result<Self> {
        let (file, prefix) = if program == "parlor" { ("launcher", "") } else { (program, "game-") };
        let message = |language: &str, key: &str| {
            let path = workspace_path(&format!("assets/messages/{language}/{file}.ftl"));
            let start = format!("{prefix}{key} = ");
            let found =
                read_text(&path)?.lines().find_map(|line| line.strip_prefix(&start)).map(str::to_owned);
            found.with_context(|| format!("{}: no line starts with {start:?}", path.display()))
        };
        let both = |key| anyhow::Ok([message("en", key)?, message("zh", key)?]);
        Ok(Self { name: both("name")?, tagline: both("tagline")? })
    }
}
