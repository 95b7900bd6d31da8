//! The harness around a whole game.

use parlor_engine::embed::{Launch, Saved};
use parlor_engine::{App, Catalog, Language, Match, MemoryFiles, Texts, View, WithLobby};

use crate::Harness;

impl<V: View> Harness<App<V>> {
    /// A whole game at its title screen, in English, with nothing stored.
    pub fn at_title(view: impl Into<WithLobby<V>>) -> Self {
        Self::launch(view, MemoryFiles::default(), |_| {})
    }

    /// A whole game in a match of `mode`, as `--mode` and `--seed` start it.
    pub fn playing(view: V, mode: &str, seed: u64) -> Self {
        Self::launch(view, MemoryFiles::default(), |launch| {
            launch.mode = Some(mode.to_owned());
            launch.seed = Some(seed);
        })
    }

    /// A whole game that finds `files` stored, started as `configure` says.
    #[track_caller]
    pub fn launch(
        view: impl Into<WithLobby<V>>,
        mut files: MemoryFiles,
        configure: impl FnOnce(&mut Launch<V::Rules>),
    ) -> Self {
        let mut launch = Launch::default();
        launch.entropy = files.time;
        configure(&mut launch);
        let app = App::new(view, Saved::load(&mut files), launch)
            .unwrap_or_else(|error| panic!("the game does not start: {error}"));
        Self::with_files(app, files)
    }

    /// The match that is showing, or was last.
    #[track_caller]
    pub fn current_match(&self) -> &Match<V::Rules> {
        self.game().session().current_match().expect("no match has begun")
    }

    /// The state of that match.
    #[track_caller]
    pub fn state(&self) -> &V::Rules {
        self.current_match().state()
    }

    /// [Taps on](Self::tap_on) the message `key`, so that one test serves every language.
    #[track_caller]
    pub fn tap_on_message(&mut self, key: &str) -> &mut Self {
        let text = self.game().session().texts.get(key).into_owned();
        self.tap_on(&text)
    }

    /// The view.
    pub fn view(&self) -> &V {
        &self.game().session().view
    }
}

/// The titles of the dialogs that confirm giving up a match, in every language.
pub(crate) fn give_up_dialog_titles() -> Vec<String> {
    let texts = Language::BUILT_IN.iter().map(|&language| Texts::new(Catalog::new(""), language));
    texts
        .flat_map(|texts| {
            ["give-up-title", "restart-title", "unfinished-title"].map(|key| texts.get(key).into_owned())
        })
        .collect()
}
