//! Command lines whose flags come before their subcommand.

use std::ffi::OsString;

use clap::{Command, Parser};

/// The flags that say how someone likes to play, and that an alias may put before any subcommand.
const PREFERENCES: [&str; 6] = ["lang", "size", "fullscreen", "mute", "data-dir", "presenter"];

/// Like [`Parser::parse`], but flags may also come before the subcommand that they are for.
///
/// There, a subcommand that has no use for the language, the data folder, the sound or the window
/// ignores those flags.
pub fn parse_arguments<A: Parser>() -> A {
    let words: Vec<OsString> = std::env::args_os().collect();
    A::parse_from(subcommand_first(A::command(), &words).unwrap_or(words))
}

/// `None` unless sound flags are followed by a subcommand.
fn subcommand_first(mut command: Command, words: &[OsString]) -> Option<Vec<OsString>> {
    command.build();
    let (mut flags, mut at) = (Vec::new(), 1);
    let subcommand = loop {
        let word = words.get(at)?.to_string_lossy();
        let Some(flag) = word.strip_prefix("--") else { break command.find_subcommand(&*word)? };
        let known = command.get_arguments().find(|known| known.get_long() == flag.split('=').next())?;
        let length = 1 + usize::from(known.get_action().takes_values() && !flag.contains('='));
        flags.push((known.get_long()?, words.get(at..at + length)?));
        at += length;
    };
    command.clone().try_get_matches_from(&words[..at]).ok()?;
    let is_taken = |name| subcommand.get_arguments().any(|own| own.get_long() == Some(name));
    let kept = flags.into_iter().filter(|(name, _)| is_taken(*name) || !PREFERENCES.contains(name));
    let flags = kept.flat_map(|(_, words)| words);
    Some([&words[0], &words[at]].into_iter().chain(flags).chain(&words[at + 1..]).cloned().collect())
}

#[cfg(test)]
mod tests {
    use clap::Args;

    use super::*;
    use crate::Options;

    fn reordered(line: &str) -> Option<String> {
        let edit = Options::augment_args(Command::new("edit"));
        let command = Options::augment_args(Command::new("game")).subcommands([edit, Command::new("check")]);
        let words: Vec<OsString> = line.split(' ').map(OsString::from).collect();
        Some(subcommand_first(command, &words)?.join(" ".as_ref()).display().to_string())
    }

    #[test]
    fn flags_move_behind_the_subcommand() {
        let moved = reordered("game --lang zh --mute --size=9x9 edit a").unwrap();
        assert_eq!(moved, "game edit --lang zh --mute --size=9x9 a");
        assert_eq!(reordered("game --lang zh --json check a").unwrap(), "game check --json a");
    }

    #[test]
    fn other_lines_are_left_to_the_parser() {
        for line in ["game", "game --record edit", "game --lang xx check", "game --what check", "game --lang"]
        {
            assert_eq!(reordered(line), None, "{line}");
        }
    }
}
