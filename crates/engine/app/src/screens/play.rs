//! The match itself.

use super::countdown::Countdown;
use super::join::JoinScreen;
use super::pause::PauseScreen;
use super::result::ResultScreen;
use super::rewind::{self, Rewind};
use crate::driver::MatchDriver;
use crate::session::{MatchKind, Showing};
use crate::view::MatchEnd;
use crate::{Cause, Control, Icon, Next, Pace, Scene, Session, Ui, View, page};
use parlor_canvas::Canvas;
use parlor_core::Rules;
use parlor_runtime::{Device, Event, Frame, Input, Key, Mouse, NextFrame, Pad, Request, Tick};

/// The end of a match stays in view this long before the result covers it.
const RESULT_DELAY_SECONDS: f32 = 1.4;

pub(crate) struct PlayScreen<V: View> {
    kind: MatchKind,
    rewind: Rewind<V::Rules>,
    countdown: Countdown,
    seconds_since_end: f32,
    starts_paused: bool,
}

impl<V: View> PlayScreen<V> {
    pub(crate) fn new(kind: MatchKind) -> Self {
        Self {
            kind,
            rewind: Rewind::new(),
            countdown: Countdown::default(),
            seconds_since_end: 0.0,
            starts_paused: false,
        }
    }

    /// For a saved match. A real-time one waits until the player is ready.
    pub(crate) fn resumed() -> Self {
        Self { starts_paused: !V::Rules::TAKES_TURNS, ..Self::new(MatchKind::Counted) }
    }

    fn restart(&mut self, session: &mut Session<V>, cause: Cause) -> Next<Session<V>> {
        let Some(game) = session.current_match() else { return session.title() };
        let (mode, seed) = (game.mode().to_owned(), game.seed());
        let trial_setup = (self.kind == MatchKind::Trial).then(|| game.setup().clone());
        session.conclude();
        if cause == Cause::Start {
            session.soundtrack.stop_loops();
        }
        if V::ONE_MATCH_PER_MODE
            && self.kind == MatchKind::Counted
            && let Some(next) = session.before_new_match(&mode)
        {
            return next;
        }
        let setup = trial_setup.unwrap_or_else(|| session.setup_again(&mode, seed));
        let Some(screen) = session.start(&mode, setup, self.kind, cause) else { return session.title() };
        *self = screen;
        Next::Stay
    }

    fn update_rewind(&mut self, session: &mut Session<V>, input: &Input) {
        if let Some(control) = V::CONTROLS.iter().find(|control| control.name == Control::REWIND.name)
            && let Some(driver) = session.in_play.driver_mut()
            && driver.with_seen(|seen| session.view.can_rewind(seen))
            && let Some(game) = driver.played_match_mut()
            && self.rewind.update(game, session.settings.get().is_held(*control, input))
        {
            driver.begin(&mut session.view, Cause::Jump);
            self.seconds_since_end = 0.0;
        }
    }

    /// Another screen is about to cover the match.
    fn suspend(&mut self, session: &mut Session<V>) {
        session.save();
        session.soundtrack.showing = Showing::PausedMatch;
        if let Some(driver) = session.in_play.driver()
            && driver.has_person()
            && driver.with_seen(|seen| session.view.counts_in(seen))
            && !driver.is_decided(&session.view)
        {
            self.countdown = Countdown::started();
        }
    }

    fn update_after_end(&mut self, session: &mut Session<V>, ui: &Ui, tick: &mut Tick) -> Next<Session<V>> {
        let Some(driver) = session.in_play.driver() else { return session.title() };
        let is_skipped = skips_to_result(tick.input, ui, self.seconds_since_end);
        self.seconds_since_end += tick.dt;
        if session.is_headless {
            tick.request(Request::Quit);
            Next::Stay
        } else if driver.with_seen(|seen| session.view.plays_on(seen)) && !driver.is_daily::<V>() {
            self.restart(session, Cause::PlayOn)
        } else if self.seconds_since_end >= RESULT_DELAY_SECONDS || is_skipped {
            session.soundtrack.stop_loops();
            Next::push(ResultScreen::new(session, self.kind, tick))
        } else {
            Next::Stay
        }
    }
}

fn skips_to_result(input: &Input, ui: &Ui, seconds_since_end: f32) -> bool {
    // An earlier click was meant for the match.
    let is_clicked = input.pressed(Mouse::Left) && seconds_since_end > RESULT_DELAY_SECONDS / 2.0;
    is_clicked
        || (input.pressed(Key::Enter) && !ui.enter_fires)
        || input.pressed(Key::Escape)
        || input.pressed(Pad::Start)
}

/// Declares the pause button, and returns whether the match should pause.
fn should_pause(ui: &mut Ui, input: &Input, has_person: bool, is_headless: bool) -> bool {
    let is_clicked = !is_headless && ui.pointer_button(ui.pause_button(), Icon::Pause);
    let is_pressed = (input.pressed(Key::Escape) && ui.back()) || input.pressed(Pad::Start);
    let has_lost_focus = has_person && input.events().contains(&Event::Focus(false));
    is_clicked || is_pressed || has_lost_focus
}

impl<V: View> Scene<Session<V>> for PlayScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        session.soundtrack.showing = Showing::Match;
        match session.commands.end.take() {
            Some(MatchEnd::Restart) => return self.restart(session, Cause::Start),
            Some(MatchEnd::Leave) if self.kind == MatchKind::Trial => {
                session.soundtrack.leave_match();
                return Next::Pop;
            }
            Some(MatchEnd::Leave) => return session.title(),
            None => {}
        }
        let input = tick.input;
        if let Some(next) = input.dropped_file().and_then(|file| super::open_own_format(session, file)) {
            return next;
        }
        let has_person = session.in_play.driver().is_some_and(MatchDriver::has_person);
        let pauses = should_pause(ui, input, has_person, session.is_headless)
            || std::mem::take(&mut self.starts_paused);
        if pauses && !session.in_play.has_ended(&session.view) {
            self.suspend(session);
            return Next::push(PauseScreen::new::<V>(self.kind));
        }
        if has_person && input.device() == Device::Touch {
            let can_rewind =
                |driver: &MatchDriver<V::Rules>| driver.with_seen(|seen| session.view.can_rewind(seen));
            let has_rewind = session.in_play.driver().is_some_and(can_rewind);
            let controls =
                V::CONTROLS.iter().filter(|control| has_rewind || control.name != Control::REWIND.name);
            for area in controls.filter_map(|control| control.touch_area) {
                ui.own_target(area(tick.stage));
            }
        }
        if self.countdown.update(tick, &session.theme) {
            return super::open_dropped_file(session, tick).unwrap_or(Next::Stay);
        }

        self.update_rewind(session, input);
        if self.rewind.is_active() {
            return Next::Stay;
        }
        // Only a replay can fail.
        session.advance(ui, input, tick).ok();
        session.save_if_due();
        if std::mem::take(&mut session.commands.needs_players) {
            self.suspend(session);
            self.countdown = Countdown::started();
            return Next::push(JoinScreen::new(session));
        }
        match session.commands.scene.take() {
            Some(scene) => {
                self.suspend(session);
                Next::Push(scene)
            }
            None if session.in_play.has_ended(&session.view) => self.update_after_end(session, ui, tick),
            None => Next::Stay,
        }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        let is_frozen = self.rewind.is_active() || self.countdown.is_running();
        session.draw_match(canvas, if is_frozen { frame.blended(1.0) } else { frame });
        page::draw(canvas, frame.stage, |canvas, page| {
            self.countdown.draw(canvas, page, &session.theme, session.settings().reduced_motion());
            if self.rewind.is_active() {
                rewind::draw_overlay(canvas, page, &session.theme, &session.texts);
            }
        });
    }

    fn next_frame(&self, session: &Session<V>) -> NextFrame {
        let is_still = |driver: &MatchDriver<V::Rules>| {
            driver.pace(&session.view) == Pace::Still && !driver.current_match().is_over()
        };
        NextFrame::while_moving(
            session.commands.end.is_some()
                || self.countdown.is_running()
                || !session.in_play.driver().is_some_and(is_still),
        )
    }
}
