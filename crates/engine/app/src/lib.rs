//! The top layer of `parlor-engine`: controls, screens, languages, and a whole game around a [`View`].
//!
//! It knows nothing of any one game. Games name `parlor-engine`.

mod app;
mod date;
mod demo;
pub mod documents;
mod driver;
mod ending;
mod language;
mod launch;
mod lobby;
mod messages;
mod notices;
mod page;
mod scenes;
mod screens;
mod session;
mod settings;
mod storage;
pub mod theme;
mod ui;
mod view;

pub use app::App;
pub use demo::Demo;
pub use ending::{Ceremony, Ending, Standing};
pub use language::Language;
pub use launch::{Launch, LaunchError, find_mode, modes};
pub use lobby::{Lobby, WithLobby};
pub use messages::{Arg, Catalog, Texts};
pub use scenes::{Next, Scene, Scenes};
pub use session::{Asked, Overview, RemoteMatch, Session};
pub use settings::{Control, Setting, Settings, Steering, Switch};
pub use storage::{LobbyPrefs, Saved};
pub use theme::Theme;
pub use ui::{Edit, Icon, Response, Sheet, Ui};
pub use view::{
    Cause, Closing, Drawing, Extra, Forfeit, HelpPage, Opening, Outcome, Pace, Play, Player, Profile,
    Verdict, View,
};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
