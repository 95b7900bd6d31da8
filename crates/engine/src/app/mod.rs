//! A whole game around a match: the screens, saves and records that every game has.

mod autosave;
mod demo;
pub mod documents;
mod editing;
mod notices;
mod outcome;
mod play;
mod profile;
mod remote;
mod saves;
mod saving;
mod screens;
mod session;
mod settings;
mod settings_file;
mod starting;
mod stored;
mod syncing;
mod table;
mod view;

pub use demo::Demo;
pub use outcome::{Forfeit, Outcome, Verdict};
pub use play::Play;
pub use profile::Profile;
use screens::{ReplayScreen, UnsavedScreen};
pub use session::Session;
pub use settings::{Control, Setting, Settings, Switch};
pub use stored::Saved;
pub use view::{Cause, Closing, Drawing, Extra, HelpPage, Opening, Pace, View};

use crate::{
    Canvas, Event, Font, FontError, Frame, Game, Language, Log, Mouse, Next, NextFrame, Replay, ReplayError,
    Rules, Scenes, Seat, Tick, Timestep,
};

/// How a game is started. The shell fills it in from the command line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch<R: Rules> {
    /// Skip the title screen, and continue or start this mode.
    pub mode: Option<String>,
    /// The first match's seed. It too skips the title screen.
    pub seed: Option<u64>,
    /// Bots take the people's seats, and play starts at once.
    pub autoplay: bool,
    /// Show this log instead.
    pub replay: Option<Log<R>>,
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
        let (mode, seed, replay, language, system_language, entropy) = Default::default();
        Self {
            mode,
            seed,
            replay,
            language,
            system_language,
            entropy,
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
    #[error("there is no mode {0:?}")]
    UnknownMode(String),
    /// The rules refuse the view's setup.
    #[error("the match cannot start: {0}")]
    Setup(String),
    /// One of the view's fonts cannot be read.
    #[error(transparent)]
    Font(#[from] FontError),
    /// The log does not play to its end.
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

/// The [`Game`] that a [`View`] becomes: title, help, play, pause, settings, result, records and replays.
#[derive(Debug)]
pub struct App<V: View> {
    scenes: Scenes<Session<V>>,
    fonts: Vec<Font>,
}

impl<V: View> App<V> {
    /// Starts at the title screen, or where `launch` says. A replay is checked to its end first.
    pub fn new(view: V, saved: Saved<V>, launch: Launch<V::Rules>) -> Result<Self, LaunchError> {
        const { assert!(!V::MODES.is_empty(), "a view needs a mode") };
        let mut session = Session::<V>::new(view, saved, &launch);
        let first = if let Some(log) = launch.replay {
            let mut replay = Replay::<V::Rules>::new(log)?;
            replay.seek(u32::MAX)?;
            replay.seek(0)?;
            session.show_replay(replay);
            Next::push(ReplayScreen::alone())
        } else if let Some(screen) = V::first_screen(&mut session) {
            screen
        } else if launch.mode.is_some() || launch.seed.is_some() || launch.autoplay {
            let wanted = launch.mode.as_deref().unwrap_or(V::MODES[0]);
            let mode = V::MODES.iter().find(|mode| mode.eq_ignore_ascii_case(wanted));
            let mode = mode.ok_or_else(|| LaunchError::UnknownMode(wanted.to_owned()))?;
            session.launch(mode, launch.autoplay)?
        } else {
            session.title()
        };
        // A question needs a screen behind it.
        let is_question = matches!(&first, Next::Push(screen) if screen.is_overlay());
        let first = if is_question { session.title_then(first) } else { first };
        let fonts =
            V::FONTS.iter().map(|file| Font::from_bytes(file.to_vec(), 0)).collect::<Result<_, _>>()?;
        Ok(Self { scenes: Scenes::starting_with(session, first), fonts })
    }

    /// The view, the messages, the settings and the match.
    pub fn session(&self) -> &Session<V> {
        &self.scenes.shared
    }

    /// The seat that the match is shown from.
    pub fn seat(&self) -> Seat {
        self.session().table.as_ref().map_or(Seat(0), |table| table.seat)
    }
}

impl<V: View> Game for App<V> {
    fn update(&mut self, tick: &mut Tick) {
        self.scenes.shared.hear_events(tick.input);
        let forced = self.scenes.shared.receive_reports(tick);
        self.scenes.interrupt(forced, tick);
        if tick.input.events().contains(&Event::CloseRequested) {
            self.scenes.shared.save();
            self.scenes.interrupt(Next::push(UnsavedScreen), tick);
        }
        self.scenes.update(tick);
        if self.session().settings.reduced_motion() {
            self.scenes.skip_entrance();
        }
        self.scenes.shared.notices.update(tick.dt, tick.input.pressed(Mouse::Left));
        self.scenes.shared.flush(tick, false);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        self.fonts.iter().for_each(|font| canvas.add_fallback_font(font));
        self.scenes.draw(canvas, frame);
        if self.session().queue.is_failing() {
            notices::draw_badge(canvas, &self.session().texts.get("not-saved-badge"));
        }
        self.session().notices.draw(canvas);
    }

    fn timestep(&self) -> Timestep {
        Timestep::Fixed(V::Rules::TICKS_PER_SECOND)
    }

    fn next_frame(&self) -> NextFrame {
        self.scenes.next_frame().or(self.session().notices.next_frame()).or(self.session().queue.next_frame())
    }

    fn exit(&mut self, tick: &mut Tick) {
        self.scenes.shared.set_match_down();
        self.scenes.shared.flush(tick, true);
    }

    fn unsaved(&self) -> Option<String> {
        self.session().unsaved()
    }

    fn census(&self) -> Vec<(&'static str, usize)> {
        let Session { view, table, .. } = self.session();
        table.as_ref().map_or_else(Vec::new, |table| table.with_seen(|seen| view.census(seen)))
    }
}
