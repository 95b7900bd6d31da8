//! Runs a game in a window.

mod asset_watcher;
mod clock;
mod event_loop;
mod file_picker;
mod fullscreen;
mod game_window;
#[cfg_attr(not(feature = "pixels"), path = "no_gpu.rs")]
mod gpu;
mod identity;
mod keys;
mod overlay;
mod presenter;
mod services;
mod shell;
mod translate;
mod worker;

pub(crate) use identity::WindowIdentity;
pub(crate) use shell::run;
