//! Runs a `parlor-engine` game: in a window or headless, with the command line that all games share.
//!
//! It owns the loop, reads the clock, and touches devices and files. Built for `wasm32-unknown-unknown`, as
//! `cargo parlor web` does, `run` and `launch` start the game in a web page instead.
//!
//! ```no_run
//! use parlor_engine::{Canvas, Color, Frame, Game, Tick};
//!
//! struct EmptyRoom;
//!
//! impl Game for EmptyRoom {
//!     fn update(&mut self, _: &mut Tick) {}
//!
//!     fn draw(&self, canvas: &mut Canvas, _: Frame) {
//!         canvas.clear(Color::BLACK);
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     parlor_shell::run("Empty room", EmptyRoom)
//! }
//! ```

// Not `cfg_select!`, in which rustfmt finds no modules.
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod app;
#[cfg(not(target_family = "wasm"))]
mod arguments;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod clipboard;
#[cfg(windows)]
mod console;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod entry;
mod failure;
#[cfg(not(target_family = "wasm"))]
mod file;
#[cfg(not(target_family = "wasm"))]
mod gamepads;
#[cfg(not(target_family = "wasm"))]
mod gif_recorder;
#[cfg(not(target_family = "wasm"))]
mod headless;
#[cfg(not(target_family = "wasm"))]
mod interrupt;
#[cfg(not(target_family = "wasm"))]
mod options;
#[cfg(not(target_family = "wasm"))]
mod output_check;
#[cfg(not(target_family = "wasm"))]
mod outputs;
#[cfg(not(target_family = "wasm"))]
mod speakers;
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(not(feature = "system-fonts"), path = "no_system_fonts.rs")]
mod system_fonts;
#[cfg(not(target_family = "wasm"))]
mod timings;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub use app::{
    Options, check_language, launch, launch_with, list_modes, parse_game_flags, parse_language,
    system_language,
};
#[cfg(target_family = "wasm")]
pub use browser::*;
pub use failure::{Failure, exit_code, print_line};
#[cfg(not(target_family = "wasm"))]
pub use {
    arguments::parse_arguments,
    entry::{entropy, run, run_with},
    file::{read_file, write_file},
    options::RunOptions,
    output_check::check_outputs,
};
