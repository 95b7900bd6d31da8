//! What the screens of one running game share.
//!
//! A [`Session`] is made of parts that each keep their own state. The modules `starting`, `saving`, `syncing` and
//! `editing` hold the steps that involve several parts.

mod autosave;
pub(crate) mod daily;
mod editing;
mod in_play;
mod overview;
mod problems;
mod remote;
mod saves;
mod saving;
mod seeds;
mod soundtrack;
mod starting;
mod stored;
mod syncing;

use std::rc::Rc;

use editing::Editing;
use in_play::MatchInPlay;
pub use overview::Overview;
pub use remote::{Asked, RemoteMatch};
use seeds::Seeds;
pub(crate) use soundtrack::Showing;
use soundtrack::Soundtrack;
pub(crate) use starting::MatchKind;
pub(crate) use stored::Freshness;
use stored::StoredState;

use crate::driver::MatchDriver;
use crate::notices::Notices;
use crate::screens::{HelpScreen, SettingsScreen, TitleScreen};
use crate::settings::ActiveSettings;
use crate::storage::Contents;
use crate::view::{Commands, MatchEnd};
use crate::{Launch, Lobby, Next, Play, Profile, Saved, Scene, Settings, Texts, Theme, Ui, View, WithLobby};
use parlor_canvas::Canvas;
use parlor_core::{Match, ReplayError, Rules};
use parlor_runtime::{Event, Frame, Input, Request, Seating, Tick};

/// The shared state of an [`App`](crate::App)'s screens. A game's own screen is a `Scene<Session<V>>`.
pub struct Session<V: View> {
    /// The game's view.
    pub view: V,
    /// The messages.
    pub texts: Texts,
    /// The stored profile.
    pub profile: Profile<V::Profile>,
    pub(crate) theme: Theme,
    pub(crate) settings: ActiveSettings,
    pub(crate) stored: StoredState<V>,
    pub(crate) in_play: MatchInPlay<V>,
    pub(crate) commands: Commands<V>,
    pub(crate) notices: Notices,
    /// Who has which controller. It lasts from match to match, until the title screen.
    pub(crate) seating: Seating,
    pub(crate) soundtrack: Soundtrack,
    pub(crate) lobby: Option<Rc<dyn Lobby<V>>>,
    editing: Editing<V>,
    seeds: Seeds,
    /// See [`Launch::address`].
    pub(crate) address: Option<String>,
    /// See [`Launch::headless`].
    pub(crate) is_headless: bool,
    /// See [`Launch::is_one_of_many`].
    is_one_of_many: bool,
}

impl<V: View> Session<V> {
    pub(crate) fn new(
        WithLobby { view, lobby }: WithLobby<V>,
        saved: Saved<V>,
        launch: &Launch<V::Rules>,
    ) -> Self {
        let Contents { profile, saves, ownership, daily, time } = saved.contents;
        let mut texts = Texts::new(V::MESSAGES, launch.system_language);
        // The settings may have come from another game, with other languages.
        let stored = saved.settings.language().and_then(|language| V::MESSAGES.closest_to(language));
        for language in [stored, launch.language].into_iter().flatten() {
            texts.set_language(language);
        }
        Self {
            view,
            texts,
            theme: V::theme(),
            profile: Profile::new(profile),
            settings: ActiveSettings::new(saved.settings, launch),
            stored: StoredState::new(saves, ownership, daily, time, saved.problems),
            in_play: MatchInPlay::default(),
            commands: Commands::default(),
            notices: Notices::default(),
            seating: Seating::new(0),
            soundtrack: Soundtrack::default(),
            lobby,
            editing: Editing::default(),
            seeds: Seeds::new(launch.entropy, launch.seed, time, saved.window),
            address: launch.address.clone(),
            is_headless: launch.headless,
            is_one_of_many: launch.is_one_of_many,
        }
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    /// The view's [theme](View::theme).
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// The match that is showing, or else the last one shown.
    pub fn current_match(&self) -> Option<&Match<V::Rules>> {
        self.in_play.driver().map(MatchDriver::current_match)
    }

    /// Shows a short message over the current screen.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notices.add(text.into());
    }

    /// Copies `text` to the clipboard, and shows `notice`. If the copy fails, the cause is shown in its place.
    pub fn copy(&mut self, text: String, notice: impl Into<String>, tick: &mut Tick) {
        self.notices.add_provisional(notice.into());
        tick.request(Request::Copy(text));
    }

    /// A fresh random seed.
    pub fn seed(&mut self) -> u64 {
        self.seeds.random()
    }

    /// Goes to the title screen. An unfinished match is saved.
    pub fn title(&mut self) -> Next<Self> {
        self.title_then(Next::Stay)
    }

    /// Goes to `next` by way of the title screen, so that going back leads there.
    pub(crate) fn title_then(&mut self, next: Next<Self>) -> Next<Self> {
        self.leave_match();
        self.soundtrack.leave_match();
        self.seating = Seating::new(0);
        Next::reset(TitleScreen::new(self.seed(), self.is_one_of_many, self.lobby.is_some(), next))
    }

    /// How to play, for a screen of the game's own to [push](Next::Push), or to run inside itself.
    pub fn help_screen(&self) -> Box<dyn Scene<Self>> {
        Box::new(HelpScreen::new::<V>())
    }

    /// The settings screen, to use as [`help_screen`](Self::help_screen) is used.
    pub fn settings_screen(&self) -> Box<dyn Scene<Self>> {
        Box::new(SettingsScreen::new::<V>(self.soundtrack.has_music))
    }

    /// Runs one tick of the current match or replay.
    pub(crate) fn advance(&mut self, ui: &mut Ui, input: &Input, tick: &mut Tick) -> Result<(), ReplayError> {
        let is_counted = self.in_play.is_counted();
        let Some(driver) = self.in_play.driver_mut() else { return Ok(()) };
        self.profile.set_frozen(!is_counted || driver.is_daily::<V>());
        let mut play = Play {
            input,
            dt: tick.dt,
            stage: tick.stage,
            tick: tick.with_input(input),
            ui,
            texts: &self.texts,
            settings: self.settings.get(),
            profile: &mut self.profile,
            seat: driver.seat(),
            is_playing: driver.has_person(),
            people: driver.people(),
            seating: self.seating,
            commands: &mut self.commands,
        };
        let result = driver.advance(&mut self.view, &mut play);
        self.profile.set_frozen(false);
        result
    }

    pub(crate) fn draw_match(&self, canvas: &mut Canvas, frame: Frame) {
        if let Some(driver) = self.in_play.driver() {
            driver.draw(&self.view, canvas, frame, &self.texts, self.settings(), &self.theme);
        }
    }

    /// Closes an overlay, and has the play screen below it end the match.
    pub(crate) fn request_end(&mut self, end: MatchEnd) -> Next<Self> {
        self.commands.end = Some(end);
        Next::Pop
    }

    pub(crate) fn handle_events(&mut self, input: &Input) {
        for event in input.events() {
            match event {
                // A window that crashed releases its match without writing anything, so regaining focus counts too.
                Event::StorageChanged | Event::Focus(true) => self.check_claims(),
                Event::Screenshot(result) => {
                    self.notices.add(describe_saving(
                        result,
                        ["notice-screenshot", "notice-no-screenshot"],
                        &self.texts,
                    ));
                }
                Event::FileSaved(result) => {
                    self.notices.add(describe_saving(
                        result,
                        ["notice-file-saved", "notice-file-not-saved"],
                        &self.texts,
                    ));
                }
                Event::NoFilePicker => self.notices.add(self.texts.get("notice-no-file-picker").into_owned()),
                Event::CopyFailed(cause) => {
                    self.notices.withdraw_provisional();
                    self.notices.add(self.texts.with("notice-no-copy", &[("cause", cause.as_str().into())]));
                }
                _ => self.settings.handle_event(event, &mut self.texts),
            }
        }
    }

    /// Sends this tick's changes to the shell and to storage.
    pub(crate) fn flush(&mut self, tick: &mut Tick, is_exiting: bool) {
        self.settings.update_shell(&self.texts, tick);
        let music = match self.in_play.driver().filter(|_| self.soundtrack.showing != Showing::Menus) {
            Some(driver) => driver.music(&self.view),
            None => self.view.music(None),
        };
        self.soundtrack.update_shell(music, tick);
        if let Some(changes) = self.settings.take_unsaved(tick.input, is_exiting) {
            self.stored.save_settings(changes);
        }
        self.send_changes(tick, is_exiting);
    }
}

fn describe_saving(result: &Result<String, String>, [saved, failed]: [&str; 2], texts: &Texts) -> String {
    match result {
        Ok(file) => texts.with(saved, &[("file", file.as_str().into())]),
        Err(cause) => texts.with(failed, &[("cause", cause.as_str().into())]),
    }
}

impl<V: View> std::fmt::Debug for Session<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Session({})", V::Rules::GAME)
    }
}
