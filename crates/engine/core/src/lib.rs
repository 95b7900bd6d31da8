//! The lowest layer of `parlor-engine`: maths, game objects, rules, matches and logs.
//!
//! It knows nothing of pixels, fonts or sound, so a server needs no more than this. Games name `parlor-engine`.

mod clock;
pub mod figures;
mod formats;
mod grid;
mod history;
mod matches;
mod math;
mod report;
mod rng;
mod shake;
mod state;
mod tween;
mod world;

pub use clock::{Clock, Timestep};
#[cfg(feature = "toml")]
pub use formats::TomlText;
pub use formats::{FormatError, TextError, decode_text, fold_width, sealed, shorten};
pub use grid::Grid;
pub use history::History;
pub use matches::{
    ActionError, Bot, Bots, Decision, Entry, Log, Match, NoBot, Replay, ReplayError, Rules, Seat, Snapshot,
};
pub use math::{Camera, FILL, Flow, Rect, Transform, Vec2, lerp, vec2};
pub use report::Report;
pub use rng::Rng;
pub use shake::Shake;
#[doc(hidden)]
pub use state::inspect;
pub use state::{StateFormat, StateHasher};
pub use tween::{Ease, Lerp, Tween};
pub use world::{Context, Handle, Object, Shared, World, WorldOf};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
