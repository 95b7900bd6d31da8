//! `settings.toml`, which the games in one data folder share and people may edit.

use std::io::ErrorKind;

use toml_edit::{Document, Item, TableLike, value};

use super::{Setting, Settings};
use crate::Language;
use crate::storage::paths::SETTINGS;
use crate::storage::{FileProblem, Store};
use parlor_core::{FormatError, TomlText, fold_width};
use parlor_runtime::{Files, Key};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 256 << 10;
/// A file has room for tens of thousands of bad values, and nobody wants to hear of them all.
const MAX_REPORTED: usize = 10;

/// For a program that is not an [`App`](crate::App), such as a launcher.
impl Settings {
    /// The stored settings of `game`. A damaged file is left as it is, for a game to report.
    pub fn peek(files: &mut dyn Files, game: &str) -> Self {
        load(&mut Store::new(files), game)
    }

    /// Stores one setting of `game`. The error names the file and what is wrong with it.
    pub fn store(files: &mut dyn Files, game: &str, setting: Setting) -> std::io::Result<()> {
        let mut store = Store::new(files);
        save(&mut store, game, vec![setting]);
        store.problems.pop().map_or(Ok(()), |problem| {
            let (file, cause) = problem.file_and_cause();
            Err(std::io::Error::other(format!("{file}: {cause}")))
        })
    }
}

/// Reads what it can. A value that makes no sense is reported and keeps its default.
pub(crate) fn load(store: &mut Store, game: &str) -> Settings {
    let mut settings = Settings::default();
    let Some((_, document)) = open(store) else { return settings };
    let entries_of = |name: &str| {
        let table = document
            .get(name)
            .and_then(|games| games.get(existing_key(games, game)))
            .and_then(Item::as_table_like);
        table.into_iter().flat_map(TableLike::iter)
    };
    let common = document.iter().filter(|(name, _)| !["version", "keys", "switches"].contains(name));
    let common = common.map(|(name, item)| (name, item, read_common(name, item)));
    let keys = entries_of("keys").map(|(name, item)| {
        let key = item
            .as_str()
            .and_then(|name| Key::from_name(fold_width(name).trim()))
            .ok_or("must be the name of a key in quotes, such as \"Q\" or \"Space\"");
        (name, item, key.map(|key| Setting::Key(name.to_owned(), key)))
    });
    let switches = entries_of("switches")
        .map(|(name, item)| (name, item, read_bool(item).map(|on| Setting::Switch(name.to_owned(), on))));
    let mut reported = 0;
    for (name, item, setting) in common.chain(keys).chain(switches) {
        match setting {
            Ok(setting) => settings.apply(setting),
            Err(_) if reported == MAX_REPORTED => {}
            Err(mistake) => {
                reported += 1;
                let cause = damaged(document.raw(), item.span(), &format!("{name} {mistake}")).to_string();
                store.problems.push(FileProblem::Ignored { file: store.files.locate(SETTINGS), cause });
            }
        }
    }
    settings
}

/// Writes only `changes` into the file as it is now, which keeps comments and other games' settings.
pub(crate) fn save(store: &mut Store, game: &str, changes: Vec<Setting>) {
    let Some((text, document)) = open(store) else { return };
    let mut document = document.into_mut();
    document.entry("version").or_insert(value(i64::from(VERSION)));
    for change in changes {
        let (tables, name, item): (&[&str], &str, _) = match &change {
            Setting::Language(language) => (&[], "language", value(language.code())),
            Setting::Volume(volume) => (&[], "volume", value(i64::from(*volume))),
            Setting::MusicVolume(volume) => (&[], "music_volume", value(i64::from(*volume))),
            Setting::Muted(muted) => (&[], "muted", value(*muted)),
            Setting::Fullscreen(fullscreen) => (&[], "fullscreen", value(*fullscreen)),
            Setting::ReducedMotion(reduced) => (&[], "reduced_motion", value(*reduced)),
            Setting::Key(control, key) => (&["keys", game], control, value(key.name())),
            Setting::Switch(switch, on) => (&["switches", game], switch, value(*on)),
        };
        let table = tables.iter().fold(document.as_item_mut(), child_table);
        let name = existing_key(table, name);
        let slot = &mut table[&name];
        let comment = slot.as_value().map(|old| old.decor().clone());
        *slot = item;
        if let (Some(new), Some(comment)) = (slot.as_value_mut(), comment) {
            *new.decor_mut() = comment;
        }
    }
    store.write(SETTINGS, Ok(text.restyle(&document.to_string()).into_bytes()));
}

/// The key that `table` has for `name` in any letter case, or else `name`.
fn existing_key(table: &Item, name: &str) -> String {
    let mut keys = table.as_table_like().into_iter().flat_map(TableLike::iter).map(|(key, _)| key);
    keys.find(|key| key.eq_ignore_ascii_case(name)).unwrap_or(name).to_owned()
}

fn child_table<'a>(parent: &'a mut Item, name: &&str) -> &'a mut Item {
    let is_inline = parent.is_inline_table();
    let name = existing_key(parent, name);
    let child = &mut parent[&name];
    if !child.is_table_like() {
        let mut table = toml_edit::Table::new();
        table.set_implicit(true);
        *child = if is_inline { value(table.into_inline_table()) } else { Item::Table(table) };
    }
    child
}

/// A missing file is an empty one. A broken one is reported and left for its author to fix.
fn open(store: &mut Store) -> Option<(TomlText, Document<String>)> {
    let cause = match store.files.read(SETTINGS, MAX_BYTES) {
        Ok(bytes) => match parse(&bytes.unwrap_or_default()) {
            Ok(file) => return Some(file),
            Err(error) => error.to_string(),
        },
        Err(error) if error.kind() == ErrorKind::FileTooLarge => FormatError::TooLarge(MAX_BYTES).to_string(),
        Err(error) => error.to_string(),
    };
    store.problems.push(FileProblem::LeftAlone { file: store.files.locate(SETTINGS), cause });
    None
}

fn parse(bytes: &[u8]) -> Result<(TomlText, Document<String>), FormatError> {
    let text = TomlText::decode(bytes)?;
    let document = Document::parse(text.as_str().to_owned())
        .map_err(|error| damaged(text.as_str(), error.span(), error.message()))?;
    match document
        .get("version")
        .map(|item| (item.as_integer().and_then(|number| u32::try_from(number).ok()), item))
    {
        None | Some((Some(1..=VERSION), _)) => Ok((text, document)),
        Some((Some(found @ 1..), _)) => {
            Err(FormatError::Newer { what: "format version", found, known: VERSION })
        }
        Some((_, item)) => {
            Err(damaged(text.as_str(), item.span(), "version must be a whole number from 1 up"))
        }
    }
}

fn read_common(name: &str, item: &Item) -> Result<Setting, &'static str> {
    match name {
        "language" => item
            .as_str()
            .and_then(|code| Language::from_locale(fold_width(code).trim()))
            .map(Setting::Language)
            .ok_or("must be a language's code in quotes, such as \"en\" or \"zh\""),
        "volume" => read_percent(item).map(Setting::Volume),
        "music_volume" => read_percent(item).map(Setting::MusicVolume),
        "muted" => read_bool(item).map(Setting::Muted),
        "fullscreen" => read_bool(item).map(Setting::Fullscreen),
        "reduced_motion" => read_bool(item).map(Setting::ReducedMotion),
        _ => Err(
            "is not a setting; there are language, volume, music_volume, muted, fullscreen and reduced_motion",
        ),
    }
}

fn read_percent(item: &Item) -> Result<u8, &'static str> {
    match item.as_integer() {
        Some(percent @ 0..=100) => Ok(percent as u8),
        _ => Err("must be a whole number from 0 to 100"),
    }
}

fn read_bool(item: &Item) -> Result<bool, &'static str> {
    item.as_bool().ok_or("must be true or false")
}

fn damaged(text: &str, span: Option<std::ops::Range<usize>>, cause: &str) -> FormatError {
    let before = text.bytes().take(span.map_or(0, |span| span.start));
    FormatError::Damaged { line: 1 + before.filter(|&byte| byte == b'\n').count(), cause: cause.to_owned() }
}
