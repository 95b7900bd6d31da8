//! Online play for a game with a `View`.
//!
//! [`OnlineScreen`] is the lobby, the waiting room and the menu around a match, so that a game writes
//! only its table: an [`OnlineView`]. The `hosting` feature adds the desktop's sockets and "Host a
//! game".

#[cfg(feature = "hosting")]
mod desktop;
mod screen;

#[cfg(feature = "hosting")]
pub use desktop::{Desktop, OnlineFlags};
use parlor_engine::Catalog;
pub use screen::{ControlState, LobbyPrefs, OnlineScreen, OnlineView, Phase, SessionOf};

/// The messages of the online screens. A game's own messages of the same keys come first.
const MESSAGES: Catalog =
    Catalog::new(include_str!("../messages/en.ftl")).chinese(include_str!("../messages/zh.ftl"));

#[test]
fn the_messages_are_complete() {
    parlor_harness::assert_messages_complete(MESSAGES);
}
