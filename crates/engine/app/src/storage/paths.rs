//! The names of a game's stored files.

// All the games of a data folder share these three.
pub(crate) const SETTINGS: &str = "settings.toml";
pub(super) const LOBBY: &str = "lobby.jsonl";
/// What each import has replaced.
pub(super) const IMPORTS: &str = "before-import";

pub(super) fn journal(game: &str) -> String {
    format!("{game}/journal")
}

pub(super) fn owners(game: &str) -> String {
    format!("{game}/owners.jsonl")
}

pub(super) fn profile(game: &str) -> String {
    format!("{game}/profile.jsonl")
}

pub(super) fn records(game: &str) -> String {
    format!("{game}/records.jsonl")
}

pub(super) fn saves_folder(game: &str) -> String {
    format!("{game}/saves")
}

pub(crate) fn save(game: &str, id: &str) -> String {
    format!("{game}/saves/{id}.save")
}

pub(crate) fn replay(game: &str, id: &str) -> String {
    // The id may come from an edited records file, and must not lead out of the folder.
    let id: String = id.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
    format!("{game}/replays/{id}.replay")
}
