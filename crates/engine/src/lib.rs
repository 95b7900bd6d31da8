//! A small 2D game engine in which a match is a pure function of its setup, seed and actions.
//!
//! This crate has no window, wall clock, file system or socket: `parlor-shell` provides those. Use as much of it as
//! a game needs. Each feature brings those above it in this table, and `app` and `sound-files` are on by default.
//!
//! | To | Use | Feature |
//! |---|---|---|
//! | keep game objects, and step them | [`Object`], [`World`], [`Shared`], [`Context`], [`Grid`], [`Clock`], [`Tween`] | |
//! | get logs, replays and bots | [`Rules`], [`Match`], [`Log`], [`Replay`], [`Bot`], [`Rng`] | |
//! | draw | [`Canvas`], [`Draw`], [`Color`], [`Image`], [`Path`], [`TextStyle`], [`Emitter`] | `canvas` |
//! | run in a shell | [`Game`], [`Tick`], [`Input`], [`Sound`], [`WorldGame`] | `runtime` |
//! | run games inside a program of your own | [`embed`] | `runtime` |
//! | make menus | [`Ui`], [`Scenes`], [`theme`], [`Texts`] | `app` |
//! | get a whole game's screens, saves and records | [`View`], [`App`] | `app` |
//! | keep what players make, such as levels | [`documents`] | `app` |
//! | draw Tiled maps, and collide with them | [`TileMap`], [`SolidGrid`] | `tiled`, which brings only `canvas` |
//!
//! The feature `sound-files` adds [`Sound::from_bytes`], and `toml`, which `app` brings, adds [`TomlText`].

#[cfg(feature = "app")]
pub use parlor_app::{
    App, Arg, Catalog, Cause, Closing, Control, Drawing, Edit, Extra, Forfeit, HelpPage, Icon, Language,
    Next, Opening, Outcome, Pace, Play, Player, Profile, Response, Scene, Scenes, Session, Settings,
    Steering, Switch, Texts, Theme, Ui, Verdict, View, documents, theme,
};
#[cfg(feature = "canvas")]
pub use parlor_canvas::*;
pub use parlor_core::*;
#[cfg(feature = "runtime")]
pub use parlor_runtime::*;
#[cfg(feature = "tiled")]
pub use parlor_tiled::*;

/// For programs that run games: a shell, a launcher or a test harness. A game itself needs none of it.
#[cfg(feature = "runtime")]
pub mod embed {
    #[cfg(feature = "app")]
    pub use parlor_app::{Demo, Launch, LaunchError, Saved, Setting, find_mode};
    pub use parlor_core::Report;
    pub use parlor_runtime::{BackgroundJob, DEFAULT_ICON, Mixer, Runner, StorageJob};
}

/// Runs the manual's programs as tests.
#[cfg(all(doctest, feature = "canvas"))]
#[doc = include_str!("../../../docs/engine.md")]
struct Manual;

#[cfg(all(doctest, feature = "tiled"))]
#[doc = include_str!("../../../docs/maps.md")]
struct Maps;
