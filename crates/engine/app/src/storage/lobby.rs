//! What was last typed and chosen in each game's lobby.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::contents::profile_format;
use super::{Store, paths};
use crate::View;
use parlor_core::Rules;
use parlor_core::sealed::{self, Format};

const FORMAT: Format = Format { name: "parlor-lobby", version: 1 };

/// What was last typed and chosen in a [`Lobby`](crate::Lobby). Each is empty until then.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct LobbyPrefs {
    /// The player's name.
    pub name: String,
    /// The server's address.
    pub server: String,
    /// The mode for a new table.
    pub mode: String,
}

type ByGame = BTreeMap<String, LobbyPrefs>;

/// A game whose lobby is new to the player starts with the name and server of another in its folder.
pub(crate) fn load<V: View>(store: &mut Store) -> LobbyPrefs {
    let mut games: ByGame = store.load(paths::LOBBY, FORMAT).found().unwrap_or_default();
    if let Some(own) = games.remove(V::Rules::GAME) {
        return own;
    }
    if let Some(own) = from_profile::<V>(store) {
        save::<V>(store, own.clone());
        return own;
    }
    let other = games.into_values().find(|other| !other.name.is_empty()).unwrap_or_default();
    LobbyPrefs { mode: String::new(), ..other }
}

pub(crate) fn save<V: View>(store: &mut Store, prefs: LobbyPrefs) {
    // The store reports a failure to the player.
    store
        .update(paths::LOBBY, FORMAT, |games: &mut ByGame| _ = games.insert(V::Rules::GAME.to_owned(), prefs))
        .ok();
}

/// The first release kept them in the profile, which drops them when it is next written.
fn from_profile<V: View>(store: &mut Store) -> Option<LobbyPrefs> {
    #[derive(Deserialize)]
    struct OldProfile {
        lobby: LobbyPrefs,
    }

    let bytes = store.files.read(&paths::profile(V::Rules::GAME), sealed::MAX_BYTES).ok()??;
    let OldProfile { lobby } = sealed::read(&bytes, profile_format::<V>(), |lines| lines.read()).ok()?;
    (lobby != LobbyPrefs::default()).then_some(lobby)
}
