//! A small 2D game engine in which a match is a pure function of its setup, seed and actions.
//!
//! This crate has no window, wall clock, file system or socket: `parlor-shell` provides those. Use
//! as much of it as a game needs:
//!
//! | To | Use |
//! |---|---|
//! | draw | [`Canvas`], [`Color`], [`Image`], [`Path`], [`TextStyle`], [`Emitter`], [`Tween`] |
//! | run a loop | [`Game`], [`Tick`], [`Input`], [`Sound`] |
//! | keep game objects | [`Object`], [`World`], [`Context`], [`Handle`], [`Grid`] |
//! | make menus | [`Ui`], [`Scenes`], [`theme`], [`Texts`] |
//! | get logs, replays and bots | [`Rules`], [`Match`], [`Log`], [`Replay`], [`Bot`], [`Rng`] |
//! | get a whole game's screens, saves and records | [`View`], [`App`] |
//! | keep what players make, such as levels | [`documents`] |
//! | run games inside a program of your own | [`embed`] |

mod app;
mod canvas;
mod clock;
pub mod figures;
mod game;
mod grid;
mod history;
mod input;
mod matches;
mod math;
mod particles;
mod rng;
mod runner;
mod scenes;
mod shake;
mod sound;
mod storage;
mod text;
pub mod theme;
mod tween;
mod ui;
mod world;

pub use app::documents;
pub use app::{
    App, Cause, Closing, Control, Drawing, Extra, Forfeit, HelpPage, Opening, Outcome, Pace, Play, Profile,
    Session, Settings, Switch, Verdict, View,
};
pub use canvas::{Blend, Canvas, Color, Filter, Gradient, Image, ImageError, Paint, Path};
pub use clock::Timestep;
pub use game::{Frame, Game, NextFrame, Pending, Request, STAGE, Tick};
pub use grid::Grid;
pub use history::History;
pub use input::{Button, DroppedFile, Event, Input, Key, Mouse, Pad, Stick};
pub use matches::{
    ActionError, Bot, Bots, Decision, Entry, Log, Match, Replay, ReplayError, Rules, Seat, Snapshot,
    StateHasher,
};
pub use math::{Camera, Rect, Transform, Vec2, lerp, vec2};
pub use particles::{Emitter, Particle};
pub use rng::Rng;
pub use scenes::{Next, Scene, Scenes};
pub use shake::Shake;
pub use sound::{Sound, SoundError, Tone};
pub use storage::{Files, FormatError, MemoryFiles, TextError, TomlText, decode_text, fold_width};
pub use text::{Align, Arg, Catalog, Font, FontError, Language, TextStyle, Texts};
pub use tween::{Ease, Lerp, Tween};
pub use ui::{Edit, Icon, Response, Ui};
pub use world::{Context, Handle, Object, World};

/// For programs that run games: a shell, a launcher or a test harness. A game itself needs none of it.
pub mod embed {
    pub use crate::app::{Demo, Launch, LaunchError, Saved, Setting};
    pub use crate::game::{BackgroundJob, StorageJob};
    pub use crate::runner::Runner;
    pub use crate::sound::Mixer;
}

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
