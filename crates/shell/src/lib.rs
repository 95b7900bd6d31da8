//! Runs a `parlor-engine` game: in a window or headless, with the command line that all games share.
//!
//! This is the only crate that owns a loop, reads a clock, or touches devices and files.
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

#[cfg(feature = "app")]
mod app;
mod arguments;
mod clipboard;
mod disk;
mod entry;
mod failure;
mod file;
mod gamepads;
mod gif_recorder;
mod headless;
mod interrupt;
mod options;
mod output_check;
mod outputs;
mod speakers;
#[cfg_attr(not(feature = "system-fonts"), path = "no_system_fonts.rs")]
mod system_fonts;
mod window;

use std::hash::{BuildHasher, RandomState};

#[cfg(feature = "app")]
pub use app::{Options, check_language, launch, launch_with, parse_language, system_language};
pub use arguments::parse_arguments;
pub use entry::{run, run_with};
pub use failure::{Failure, exit_code, print_line};
pub use file::{read_file, write_file};
pub use options::RunOptions;
pub use output_check::check_outputs;

/// A number that differs from run to run, for seeds.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now())
}
