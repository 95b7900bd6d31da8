//! The layer of `parlor-engine` that runs a [`Game`]: ticks, input, sound, and requests to a shell.
//!
//! It knows nothing of menus or languages, and has no window, wall clock or file system. Games name `parlor-engine`.

mod assets;
mod files;
mod game;
mod identity;
mod input;
mod request;
mod runner;
mod sound;
mod stage;
mod world_game;

pub use assets::*;
pub use files::{Files, MemoryFiles, folders_among};
pub use game::{Frame, Game, NextFrame, Tick};
pub use identity::{DataFolderError, Identity, InheritedFiles};
pub use input::*;
pub use request::{BackgroundJob, Pending, Request, StorageJob};
pub use runner::Runner;
pub use sound::*;
pub use stage::{STAGE, Stage};
pub use world_game::WorldGame;

/// The window's icon for a game that names none, as a PNG file.
pub const DEFAULT_ICON: &[u8] = include_bytes!("../icon.png");
