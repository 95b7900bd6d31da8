//! A whole game around a match: the screens, saves and records that every game has.

use crate::screens::{ReplayScreen, UnsavedScreen};
use crate::{Launch, LaunchError, Next, Saved, Scenes, Session, View, WithLobby, find_mode, notices, page};
use parlor_canvas::{Canvas, Font};
use parlor_core::{Match, Replay, Report, Rules, Seat, Timestep};
use parlor_runtime::{Event, Frame, Game, Mouse, NextFrame, Stage, Tick};

/// The [`Game`] that a [`View`] becomes: title, help, play, pause, settings, result, records and replays.
#[derive(Debug)]
pub struct App<V: View> {
    scenes: Scenes<Session<V>>,
    fonts: Vec<Font>,
}

impl<V: View> App<V> {
    /// Starts at the title screen, or where `launch` says. A replay is checked to its end first.
    pub fn new(
        view: impl Into<WithLobby<V>>,
        saved: Saved<V>,
        launch: Launch<V::Rules>,
    ) -> Result<Self, LaunchError> {
        const { assert!(!V::MODES.is_empty() && !V::TITLE_MODES.is_empty(), "a view needs a mode") };
        const { assert!(are_among(V::TITLE_MODES, V::MODES), "each of TITLE_MODES must also be in MODES") };
        let mut session = Session::<V>::new(view.into(), saved, &launch);
        let lobby = session.lobby.clone();
        if lobby.is_some() {
            // This moves them out of an old profile, before anything can write that.
            session.load_lobby_prefs();
        }
        let first = if let Some(log) = launch.replay {
            let mut replay = Replay::<V::Rules>::new(log)?;
            replay.seek(u32::MAX)?;
            replay.seek(0)?;
            session.show_replay(replay);
            Next::push(ReplayScreen::alone())
        } else if let Some(code) = &launch.code {
            session.open_code(code)
        } else if let Some(screen) =
            V::first_screen(&mut session).or_else(|| lobby?.first_screen(&mut session))
        {
            screen
        } else if launch.mode.is_some() || launch.seed.is_some() || launch.autoplay {
            let mode = find_mode::<V>(launch.mode.as_deref().unwrap_or(V::MODES[0]))?;
            let first = session.launch(mode, launch.autoplay)?;
            let has_no_bot = |game: &Match<_>| !session.view.bot(game.setup(), Seat(0)).plays();
            if launch.autoplay && session.current_match().is_some_and(has_no_bot) {
                return Err(LaunchError::NoBot);
            }
            first
        } else if launch.continues {
            session.resume_latest()
        } else {
            session.title()
        };
        // A dialog needs a screen behind it.
        let is_dialog = matches!(&first, Next::Push(screen) if screen.is_overlay());
        let first = if is_dialog { session.title_then(first) } else { first };
        let fonts = V::FONTS.iter().map(|file| Font::from_static(file)).collect::<Result<_, _>>()?;
        let theme = session.theme.clone();
        Ok(Self { scenes: Scenes::starting_with(session, first).with_theme(theme), fonts })
    }

    /// The view, the messages, the settings and the match.
    pub fn session(&self) -> &Session<V> {
        &self.scenes.shared
    }

    /// The report of the current match, or else of the last one shown.
    pub fn report(&self) -> Option<Report> {
        self.session().in_play.driver().map(|driver| Report::of_match(driver.current_match(), driver.seat()))
    }
}

/// Written out, since a constant can use no iterator.
const fn are_among(names: &[&str], all: &[&str]) -> bool {
    const fn is_among(name: &str, all: &[&str]) -> bool {
        match all {
            [] => false,
            [first, others @ ..] => first.eq_ignore_ascii_case(name) || is_among(name, others),
        }
    }
    match names {
        [] => true,
        [first, others @ ..] => is_among(first, all) && are_among(others, all),
    }
}

impl<V: View> Game for App<V> {
    fn update(&mut self, tick: &mut Tick) {
        self.scenes.shared.texts.set_device(tick.input.device());
        self.scenes.shared.handle_events(tick.input);
        let forced = self.scenes.shared.receive_reports(tick);
        self.scenes.interrupt(forced, tick);
        if tick.input.events().contains(&Event::CloseRequested) {
            self.scenes.shared.save();
            self.scenes.interrupt(Next::push(UnsavedScreen), tick);
        }
        self.scenes.update(tick);
        if self.session().settings().reduced_motion() {
            self.scenes.skip_entrance();
        }
        self.scenes.shared.notices.update(tick.dt, tick.input.pressed(Mouse::Left));
        self.scenes.shared.flush(tick, false);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.add_fallback_fonts(&self.fonts);
        self.scenes.draw(canvas, frame);
        let Session { theme, texts, stored, notices, .. } = self.session();
        page::draw(canvas, frame.stage, |canvas, page| {
            theme.with_page_font(canvas, &|canvas| {
                if stored.is_failing() {
                    notices::draw_badge(canvas, page, theme, &texts.get("not-saved-badge"));
                }
                notices.draw(canvas, page, theme);
            });
        });
    }

    fn stage(&self) -> Stage {
        V::STAGE.at_full_resolution()
    }

    fn timestep(&self) -> Timestep {
        Timestep::Fixed(V::Rules::TICKS_PER_SECOND)
    }

    fn next_frame(&self) -> NextFrame {
        self.scenes
            .next_frame()
            .or(self.session().notices.next_frame())
            .or(self.session().stored.next_frame())
    }

    fn exit(&mut self, tick: &mut Tick) {
        self.scenes.shared.leave_match();
        self.scenes.shared.flush(tick, true);
    }

    fn unsaved(&self) -> Option<String> {
        self.session().stored.describe_unsaved(&self.session().texts)
    }

    fn census(&self) -> Vec<(&'static str, usize)> {
        let Session { view, in_play, .. } = self.session();
        in_play.driver().map_or_else(Vec::new, |driver| driver.with_seen(|seen| view.census(seen)))
    }
}
