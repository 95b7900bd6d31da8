//! The same ways to start a game, for a program that is built for a web page.

use std::process::ExitCode;

use parlor_engine::{Game, Identity};
pub use parlor_web::entropy;

/// Starts any [`Game`] on the page's canvas, and returns: the browser drives it from then on.
pub fn run(identity: impl Into<Identity>, game: impl Game + 'static) -> ExitCode {
    parlor_web::run(identity, game);
    ExitCode::SUCCESS
}

/// Starts a whole game on the page's canvas, and returns.
#[cfg(feature = "app")]
pub fn launch<V: parlor_engine::View>(view: V) -> ExitCode {
    parlor_web::launch(move || view);
    ExitCode::SUCCESS
}
