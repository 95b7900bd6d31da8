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

mod failure;

pub use failure::{Failure, exit_code, print_line};

cfg_select! {
    target_family = "wasm" => {
        mod browser;

        pub use browser::*;
    }
    _ => {
        #[cfg(feature = "app")]
        mod app;
        mod arguments;
        mod clipboard;
        mod disk;
        mod entry;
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
        mod timings;
        mod window;

        #[cfg(feature = "app")]
        pub use app::{Options, check_language, launch, launch_with, parse_language, system_language};
        pub use arguments::parse_arguments;
        pub use entry::{entropy, run, run_with};
        pub use file::{read_file, write_file};
        pub use options::RunOptions;
        pub use output_check::check_outputs;
    }
}
