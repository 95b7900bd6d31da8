//! Runs a `parlor-engine` game in a web page, as `parlor-shell` does in a window.
//!
//! Build a binary like this for `wasm32-unknown-unknown` with `-C target-feature=+simd128`, pass it
//! through `wasm-bindgen --target web`, and load it in a page that has a `<canvas id="stage">`:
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

mod game;
mod input;
mod network;
mod page;
mod sound;
mod storage;

use game::RunningGame;
pub use network::Browser;
use page::Shell;
use parlor_engine::View;
use wasm_bindgen::closure::Closure;

/// Starts a whole game on the page's canvas, and returns: the browser drives it from then on.
///
/// The page's address may give `mode`, `seed`, `lang`, `autoplay` and `mute`, as the flags of those names do.
/// `make` runs again whenever a replay is dropped on the page.
pub fn launch<V: View>(make: impl Fn() -> V + 'static) {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    page::when_ready(Closure::once_into_js(move || match RunningGame::start(make) {
        Ok(running) => page::run(Shell::new(Box::new(running))),
        Err(cause) => page::fail(&cause),
    }));
}
