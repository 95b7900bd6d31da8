//! Runs a `parlor-engine` game in a web page, as `parlor-shell` does in a window.
//!
//! Games seldom name it: `parlor_shell::run` and `launch` call it when they are built for `wasm32-unknown-unknown`,
//! and `cargo parlor web` builds the page. It is also the whole of a binary that is only for the browser:
//!
//! ```no_run
//! # fn play<MyGame: parlor_engine::View>() {
//! parlor_web::launch(MyGame::default);
//! # }
//! ```
//!
//! The modules in `js/` own the loop and talk to the browser. Each has a Rust module of the same name,
//! except that `lock.js` and `tabs.js` belong to `storage`.

#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only there does JavaScript call in"))]

mod files;
mod game;
mod input;
mod language;
mod network;
mod page;
mod placement;
mod sound;
mod storage;
mod whole_game;

use game::PlainGame;
pub use network::Browser;
use page::Shell;
use parlor_engine::embed::Runner;
use parlor_engine::{Game, Identity, View, WithLobby};
use storage::Storage;
use wasm_bindgen::closure::Closure;

/// Starts any [`Game`] on the page's `<canvas id="stage">`, and returns: the browser drives it from then on.
///
/// `identity` is its title, or an [`Identity`] that also has its data folder.
pub fn run(identity: impl Into<Identity>, game: impl Game + 'static) {
    let identity = identity.into();
    start(move || {
        let storage = Storage::of(&identity)?;
        page::set_title(&identity.title);
        Ok(Shell::new(Box::new(PlainGame { runner: Runner::new(game), title: identity.title }), storage))
    });
}

/// Like [`run`], for a whole game.
///
/// The page's address may give `mode`, `seed`, `lang`, `autoplay` and `mute`, as the flags of those names do.
pub fn launch<V: View, W: Into<WithLobby<V>>>(make: impl FnOnce() -> W + 'static) {
    start(move || whole_game::start(make().into()));
}

/// A number that differs from visit to visit, for seeds.
pub fn entropy() -> u64 {
    page::entropy()
}

fn start(make: impl FnOnce() -> Result<Shell, String> + 'static) {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    page::when_ready(Closure::once_into_js(move || match make() {
        Ok(shell) => page::run(shell),
        Err(cause) => page::fail(&cause),
    }));
}
