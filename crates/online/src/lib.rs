//! Online play for any game with `Rules` and a `View`: the lobby, the wait, the match through the game's own view,
//! the result, the rematch and Records.
//!
//! A game marks its rules as [`RealTime`] or [`Online`], names that kind in [`OnlineView`], and starts with `launch`.
//! The manual's page "Going online" shows all of it.

#[cfg(all(feature = "hosting", not(target_family = "wasm")))]
mod desktop;
mod entrance;
mod screen;
mod view;

#[cfg(all(feature = "hosting", not(target_family = "wasm")))]
pub use desktop::{Desktop, OnlineFlags, launch};
use parlor_engine::Catalog;
pub use parlor_net::{Live, Online, Presence, RealTime, Table};
pub use view::OnlineView;

/// The messages of the online screens. A game's own messages of the same keys come first.
const MESSAGES: Catalog =
    Catalog::new(include_str!("../messages/en.ftl")).chinese(include_str!("../messages/zh.ftl"));

/// Starts a whole game on the page's canvas, able to play online, and returns.
#[cfg(all(feature = "hosting", target_family = "wasm"))]
pub fn launch<V: OnlineView>(view: V) -> std::process::ExitCode {
    parlor_web::launch(move || view.with_network(parlor_web::Browser::default()));
    std::process::ExitCode::SUCCESS
}

#[test]
fn the_messages_are_complete() {
    parlor_harness::assert_messages_complete(MESSAGES);
}

/// Compiles the manual's program.
#[cfg(all(doctest, feature = "hosting"))]
#[doc = include_str!("../../../docs/online.md")]
struct Manual;
