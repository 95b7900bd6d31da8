//! A small 2D game engine in which a match is a pure function of its setup, seed and actions.
//!
//! This crate has no window, wall clock, file system or socket: `parlor-shell` provides those. Use as much of it as
//! a game needs. Each feature brings those above it in this table, and `app` and `sound-files` are on by default.
//!
//! | To | Use | Feature |
//! |---|---|---|
//! | keep game objects, and step them | [`Object`], [`World`], [`Shared`], [`Context`], [`Grid`], [`Clock`], [`Tween`] | |
//! | get logs, replays and bots | [`Rules`], [`Match`], [`Log`], [`Replay`], [`Bot`], [`Rng`] | |
//! | draw | [`Canvas`], [`Draw`], [`Color`], [`Image`], [`Sprite`], [`Path`], [`TextStyle`], [`Emitter`] | `canvas` |
//! | run in a shell | [`Game`], [`Tick`], [`Stage`], [`Input`], [`Sound`], [`Music`], [`Asset`], [`WorldGame`] | `runtime` |
//! | run games inside a program of your own | [`embed`] | `runtime` |
//! | make menus | [`Ui`], [`Scenes`], [`Sheet`], [`Theme`], [`Texts`] | `app` |
//! | get a whole game's screens, saves and records | [`View`], [`App`] | `app` |
//! | keep and share what players make, such as levels | [`documents`] | `app` |
//! | draw Tiled maps, and collide with them | [`TileMap`], [`SolidGrid`] | `tiled`, which brings only `canvas` |
//!
//! The feature `sound-files` adds [`Sound::from_bytes`], and `toml`, which `app` brings, adds [`TomlText`].

#[cfg(feature = "app")]
pub use parlor_app::{
    App, Arg, Catalog, Cause, Closing, Control, Drawing, Edit, Ending, Extra, Forfeit, HelpPage, Icon,
    Language, Next, Opening, Outcome, Pace, Play, Player, Profile, Response, Scene, Scenes, Session,
    Settings, Sheet, Standing, Steering, Switch, Texts, Theme, Ui, Verdict, View, WithLobby, documents,
    theme,
};
#[cfg(feature = "canvas")]
pub use parlor_canvas::{
    Align, Animation, Blend, Canvas, Color, Draw, DrawList, Emitter, Filter, Font, FontError, Gradient,
    Image, ImageError, Paint, Particle, Path, Sprite, TextStyle,
};
#[cfg(feature = "toml")]
pub use parlor_core::TomlText;
#[doc(hidden)]
pub use parlor_core::inspect;
pub use parlor_core::{
    ActionError, Bot, Bots, Camera, Clock, Context, Decision, Ease, Entry, FILL, Flow, FormatError, Grid,
    Handle, History, Lerp, Log, Match, NoBot, Object, Rect, Replay, ReplayError, Rng, Rules, Seat, Shake,
    Shared, Snapshot, StateFormat, StateHasher, TextError, Timestep, Transform, Tween, Vec2, World, WorldOf,
    decode_text, figures, fold_width, lerp, shorten, vec2,
};
#[cfg(feature = "runtime")]
#[doc(hidden)]
pub use parlor_runtime::__AssetSource;
#[cfg(feature = "runtime")]
pub use parlor_runtime::{
    Asset, AssetError, AssetFile, Button, Controller, ControllerInput, DataFolderError, Device, DroppedFile,
    Event, Files, Frame, Game, GamepadEvent, Identity, Input, Key, Load, MAX_GAMEPADS, MemoryFiles, Mouse,
    Music, NextFrame, Pad, Pending, Request, STAGE, Seating, Sound, SoundError, SoundHandle, Stage, Stick,
    Tick, Tone, Touch, TouchPhase, WorldGame, asset,
};
#[cfg(feature = "tiled")]
pub use parlor_tiled::{
    MapError, MapLayer, MapObject, Moved, ObjectShape, Properties, Property, Solid, SolidGrid, Tile, TileMap,
};

/// For programs that run games: a shell, a launcher, a lobby or a test harness. A game itself needs none of it.
#[cfg(feature = "runtime")]
pub mod embed {
    #[cfg(feature = "app")]
    pub use parlor_app::{
        Asked, Ceremony, Demo, Launch, LaunchError, Lobby, LobbyPrefs, Overview, RemoteMatch, Saved, Setting,
        find_mode, modes,
    };
    pub use parlor_core::Report;
    pub use parlor_runtime::{
        BackgroundJob, DEFAULT_ICON, InheritedFiles, Mixer, Playback, ReloadedAsset, Runner, StorageJob,
        WatchedAsset, folders_among,
    };
}

/// Runs the manual's programs as tests.
#[cfg(all(doctest, feature = "app"))]
#[doc = include_str!("../../../docs/engine.md")]
#[doc = include_str!("../../../docs/objects.md")]
#[doc = include_str!("../../../docs/drawing.md")]
#[doc = include_str!("../../../docs/sound.md")]
#[doc = include_str!("../../../docs/input.md")]
#[doc = include_str!("../../../docs/interface.md")]
#[cfg_attr(feature = "tiled", doc = include_str!("../../../docs/maps.md"))]
struct Manual;
