//! A replay and its playback controls.

use super::files::REPLAY_EXTENSION;
use crate::documents::names;
use crate::driver::MatchDriver;
use crate::notices::Notices;
use crate::session::Showing;
use crate::theme::GAP;
use crate::{Icon, Next, Scene, Session, Texts, Ui, View, page};
use parlor_canvas::Canvas;
use parlor_core::figures::clock;
use parlor_core::{FILL, Rect, Replay, ReplayError, Rules};
use parlor_runtime::{Frame, Input, Key, Mouse, NextFrame, Pad, Request, Tick};

const BAR_WIDTH: f32 = 880.0;
const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];
/// Above this speed, sounds would only be noise.
const MAX_AUDIBLE_SPEED: f32 = 2.0;
const BAR_SECONDS: f32 = 3.0;

pub(crate) struct ReplayScreen {
    has_screen_below: bool,
    is_paused: bool,
    speed_index: usize,
    /// Ticks of the replay that are due. Only a fraction is ever left over.
    ticks_due: f32,
    /// How much longer the controls stay in view while the replay plays.
    bar_seconds: f32,
    /// Takes the view's own controls, which are not shown in a replay.
    hidden_ui: Ui,
}

/// How far a replay has played.
struct Timeline {
    tick: u32,
    last_tick: u32,
    ticks_per_second: u32,
    /// In a game of turns, the moves played and the moves in all.
    moves: Option<[usize; 2]>,
    has_ended: bool,
}

impl Timeline {
    fn of<R: Rules>(replay: &Replay<R>, has_ended: bool) -> Self {
        Self {
            tick: replay.current_match().ticks(),
            last_tick: replay.log().ticks(),
            ticks_per_second: R::TICKS_PER_SECOND,
            moves: R::TAKES_TURNS
                .then(|| [replay.current_match().entries().len(), replay.log().entries().len()]),
            has_ended,
        }
    }

    fn label(&self) -> String {
        match self.moves {
            Some([played, total]) => format!("{played} / {total}"),
            None => [self.tick, self.last_tick].map(|ticks| clock(ticks / self.ticks_per_second)).join(" / "),
        }
    }
}

/// What the player did with the controls.
#[derive(Default)]
struct BarResponse {
    seek_to: Option<u32>,
    is_closed: bool,
}

impl ReplayScreen {
    /// Closing it leads to the title screen.
    pub(crate) fn alone() -> Self {
        Self {
            has_screen_below: false,
            is_paused: false,
            speed_index: 0,
            ticks_due: 0.0,
            bar_seconds: BAR_SECONDS,
            hidden_ui: Ui::default(),
        }
    }

    pub(super) fn over_records() -> Self {
        Self { has_screen_below: true, ..Self::alone() }
    }

    fn speed(&self) -> f32 {
        SPEEDS[self.speed_index]
    }

    fn play<V: View>(&mut self, session: &mut Session<V>, tick: &mut Tick) -> Result<(), ReplayError> {
        let earlier_requests = tick.requests().len();
        self.ticks_due += self.speed();
        while self.ticks_due >= 1.0 {
            self.ticks_due -= 1.0;
            self.hidden_ui.set_theme(session.theme.clone());
            self.hidden_ui.begin(tick);
            session.advance(&mut self.hidden_ui, &Input::default(), tick)?;
        }
        if self.speed() > MAX_AUDIBLE_SPEED {
            remove_sounds(tick.requests(), earlier_requests);
        }
        Ok(())
    }

    fn show_bar(&mut self, ui: &mut Ui, input: &Input, timeline: &Timeline) -> BarResponse {
        let page = ui.page();
        let button = page::small_control(page);
        // On a sideways phone the player's own cards or pieces reach the bottom edge, so the bar is slim and at the top.
        let is_short = page::is_short(page);
        let padding = if is_short { 4.0 } else { GAP };
        let height = button + 2.0 * padding;
        let bar = if is_short {
            let beside_corner = page.width - 2.0 * (page.right() - ui.pause_button().x + GAP);
            Rect {
                y: ui.pause_button().y - padding,
                ..page::panel(page, BAR_WIDTH.min(beside_corner), height)
            }
        } else {
            Rect { y: page.bottom() - height - 20.0, ..page::panel(page, BAR_WIDTH, height) }
        };
        let time_width = if page::is_narrow(bar) { 110.0 } else { 140.0 };
        let [toggle, slider, time, speed, _, close] =
            bar.inset(padding).columns_of([button, FILL, time_width, 72.0, GAP, button], 0.0);
        let repeated = |key: Key, pad: Pad| input.repeated(key) || input.repeated(pad);
        let mut seek_to = None;
        ui.panel(bar);
        let is_toggled = ui.pointer_button(toggle, if self.is_paused { Icon::Play } else { Icon::Pause });
        if is_toggled || input.pressed(Key::Space) || input.pressed(Key::Enter) || input.pressed(Pad::South) {
            self.is_paused = !self.is_paused;
            seek_to = (timeline.has_ended && !self.is_paused).then_some(0);
        }
        let is_closed = ui.pointer_button(close, Icon::Close);
        if ui.button(speed, &format!("{}×", self.speed())) || repeated(Key::Up, Pad::Up) {
            self.speed_index = (self.speed_index + 1) % SPEEDS.len();
        } else if repeated(Key::Down, Pad::Down) {
            self.speed_index = (self.speed_index + SPEEDS.len() - 1) % SPEEDS.len();
        }
        ui.label(time, &timeline.label(), ui.theme().caption().size(17.0).tabular().centered());
        let mut position = timeline.tick as f32 / timeline.last_tick.max(1) as f32;
        if ui.slider(slider.inset_by(GAP, 0.0), "", &mut position) {
            seek_to = Some((position * timeline.last_tick as f32).round() as u32);
        }
        let step = (timeline.last_tick / 10).clamp(1, 5 * timeline.ticks_per_second);
        if repeated(Key::Left, Pad::Left) {
            seek_to = Some(timeline.tick.saturating_sub(step));
        } else if repeated(Key::Right, Pad::Right) {
            seek_to = Some(timeline.tick + step);
        }
        BarResponse { seek_to, is_closed }
    }

    /// How far the frame is between two ticks of the replay.
    fn blend(&self, frame: Frame) -> f32 {
        if self.is_paused || self.speed() > 1.0 {
            1.0
        } else {
            (self.ticks_due + frame.blend * self.speed()).min(1.0)
        }
    }
}

fn save<R: Rules>(replay: &Replay<R>, tick: &mut Tick, texts: &Texts, notices: &mut Notices) {
    let game = replay.current_match();
    let name = names::well_formed(&format!("{}-{}-{}", R::GAME, game.mode(), game.seed())) + REPLAY_EXTENSION;
    match replay.log().to_bytes() {
        Ok(contents) => tick.request(Request::SaveFile { name, contents }),
        Err(error) => {
            notices.add(texts.with("notice-file-not-saved", &[("cause", error.to_string().into())]))
        }
    }
}

fn remove_sounds(requests: &mut Vec<Request>, from: usize) {
    requests.extract_if(from.., |request| matches!(request, Request::Play(_))).for_each(drop);
}

pub(super) fn describe_error(error: &ReplayError, texts: &Texts) -> String {
    texts.with("notice-bad-replay", &[("cause", error.to_string().into())])
}

impl<V: View> Scene<Session<V>> for ReplayScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let Some(replay) = session.in_play.driver().and_then(MatchDriver::replay) else {
            return session.title();
        };
        ui.ignore_keyboard();
        let keeps_bar = !tick.input.events().is_empty() || tick.input.held(Mouse::Left) || self.is_paused;
        self.bar_seconds = if keeps_bar { BAR_SECONDS } else { self.bar_seconds - tick.dt };
        let shows_bar = self.bar_seconds > 0.0 && !session.is_headless;
        if (shows_bar && ui.pointer_button(ui.pause_button(), Icon::Save)) || tick.input.shortcut('S') {
            save(replay, tick, &session.texts, &mut session.notices);
        }
        let bar = if shows_bar {
            self.show_bar(ui, tick.input, &Timeline::of(replay, session.in_play.has_ended(&session.view)))
        } else {
            BarResponse::default()
        };

        let is_dragging = ui.has_pointer() && tick.input.held(Mouse::Left);
        let result = match bar.seek_to {
            Some(target) => {
                session.in_play.driver_mut().map_or(Ok(()), |driver| driver.seek(&mut session.view, target))
            }
            None if self.is_paused || is_dragging => Ok(()),
            None => self.play(session, tick),
        };
        if let Err(error) = &result {
            session.notify(describe_error(error, &session.texts));
        }
        self.is_paused |= result.is_err() || session.in_play.has_ended(&session.view);
        if self.is_paused && session.is_headless {
            tick.request(Request::Quit);
        }
        session.soundtrack.showing = if self.is_paused { Showing::PausedMatch } else { Showing::Match };
        match bar.is_closed || ui.back() {
            true if self.has_screen_below => {
                session.soundtrack.leave_match();
                Next::Pop
            }
            true => session.title(),
            false => super::open_dropped_file(session, tick).unwrap_or(Next::Stay),
        }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        session.draw_match(canvas, frame.blended(self.blend(frame)));
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        // When it stops by itself, one more tick brings the controls back.
        NextFrame::while_moving(!self.is_paused || self.bar_seconds < BAR_SECONDS)
    }
}
