//! How a game is started.

use crate::session::daily::DAILY;
use crate::{Language, View};
use parlor_canvas::FontError;
use parlor_core::{Log, ReplayError, Rules};

/// How a game is started. The shell fills it in from the command line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch<R: Rules> {
    /// Skip the title screen, and continue or start this mode.
    pub mode: Option<String>,
    /// Skip the title screen, and continue the match that was played last, if there is one.
    pub continues: bool,
    /// The first match's seed. It too skips the title screen.
    pub seed: Option<u64>,
    /// Bots take the people's seats, and play starts at once.
    pub autoplay: bool,
    /// Show this log instead.
    pub replay: Option<Log<R>>,
    /// Open the document in this [link or code](crate::Session::share) instead.
    pub code: Option<String>,
    /// The address of the page that the game runs in, to which shared links lead.
    pub address: Option<String>,
    /// Nobody is watching: draw the match alone, and quit when it ends.
    pub headless: bool,
    /// The language for this run, whatever the settings say.
    pub language: Option<Language>,
    /// The language to use if none was ever chosen.
    pub system_language: Language,
    /// Start muted, whatever the settings say.
    pub mute: bool,
    /// Start in full screen, whatever the settings say.
    pub fullscreen: bool,
    /// Quitting leads back to a choice of games, and its button says so.
    pub is_one_of_many: bool,
    /// Where seeds come from when none is given.
    pub entropy: u64,
}

impl<R: Rules> Default for Launch<R> {
    fn default() -> Self {
        Self {
            mode: None,
            continues: false,
            seed: None,
            replay: None,
            code: None,
            address: None,
            language: None,
            system_language: Language::default(),
            entropy: 0,
            autoplay: false,
            headless: false,
            mute: false,
            fullscreen: false,
            is_one_of_many: false,
        }
    }
}

/// Why a game cannot start as it was told to.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LaunchError {
    /// The view has no such mode.
    #[error("there is no mode {wanted:?}; choose from: {}", known.join(", "))]
    UnknownMode {
        /// The name that was given.
        wanted: String,
        /// The view's modes.
        known: Vec<&'static str>,
    },
    /// The rules refuse the view's setup.
    #[error("the match cannot start: {0}")]
    Setup(String),
    /// Bots were asked to play, and the view has none.
    #[error("this game has no bot, so it cannot play by itself")]
    NoBot,
    /// One of the view's fonts cannot be read.
    #[error(transparent)]
    Font(#[from] FontError),
    /// The log does not play to its end.
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

/// The view's [modes](View::MODES), and `daily` if it has [such a challenge](View::DAILY).
pub fn modes<V: View>() -> impl Iterator<Item = &'static str> {
    V::MODES.iter().copied().chain(V::DAILY.map(|_| DAILY))
}

/// The view's mode that has this name, in any letter case.
pub fn find_mode<V: View>(name: &str) -> Result<&'static str, LaunchError> {
    let found = modes::<V>().find(|mode| mode.eq_ignore_ascii_case(name));
    found.ok_or_else(|| LaunchError::UnknownMode { wanted: name.to_owned(), known: modes::<V>().collect() })
}
