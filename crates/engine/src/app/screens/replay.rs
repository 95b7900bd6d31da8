use crate::app::table::Source;
use crate::figures::clock;
use crate::theme::{self, GAP};
use crate::{
    Canvas, Cause, Frame, Icon, Input, Key, Next, NextFrame, Pad, Rect, Replay, ReplayError, Request, Rules,
    STAGE, Scene, Session, Tick, Ui, View,
};

const BAR: Rect = Rect::new(200.0, STAGE.height - 88.0, STAGE.width - 400.0, 68.0);
const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];
/// Sounds would only be a din above this speed.
const FASTEST_AUDIBLE: f32 = 2.0;
const BAR_SECONDS: f32 = 3.0;

pub(in crate::app) struct ReplayScreen {
    has_screen_below: bool,
    is_paused: bool,
    speed: usize,
    /// Ticks of the replay that are due, of which only a fraction is ever left over.
    owed: f32,
    /// How long the controls stay in view while the replay plays.
    bar_seconds: f32,
    /// Takes the view's own controls, which nobody can work in a replay.
    unseen: Ui,
}

impl ReplayScreen {
    /// Closing it leads to the title screen.
    pub(in crate::app) fn alone() -> Self {
        Self {
            has_screen_below: false,
            is_paused: false,
            speed: 0,
            owed: 0.0,
            bar_seconds: BAR_SECONDS,
            unseen: Ui::default(),
        }
    }

    pub(super) fn over_records() -> Self {
        Self { has_screen_below: true, ..Self::alone() }
    }

    fn seek<V: View>(session: &mut Session<V>, tick: u32) -> Result<(), ReplayError> {
        let Some(table) = &mut session.table else { return Ok(()) };
        let Source::Recorded(replay) = &mut table.source else { return Ok(()) };
        let sought = replay.seek(tick);
        table.begin(&mut session.view, if tick == 0 { Cause::Start } else { Cause::Jump });
        sought
    }

    fn play<V: View>(&mut self, session: &mut Session<V>, tick: &mut Tick) -> Result<(), ReplayError> {
        let known = tick.requests.len();
        self.owed += SPEEDS[self.speed];
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.unseen.begin(tick);
            session.advance(&mut self.unseen, &Input::default(), tick)?;
        }
        if SPEEDS[self.speed] > FASTEST_AUDIBLE {
            tick.requests.extract_if(known.., |request| matches!(request, Request::Play(_))).for_each(drop);
        }
        Ok(())
    }

    /// Gives the tick to seek to, and whether to close.
    fn controls<R: Rules>(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        replay: &Replay<R>,
        has_ended: bool,
    ) -> (Option<u32>, bool) {
        let (now, end) = (replay.game().tick(), replay.log().ticks());
        ui.panel(BAR);
        let mut bar = BAR.inset(GAP);
        let mut goal = None;
        let is_toggled =
            ui.pointer_button(bar.cut_left(44.0), if self.is_paused { Icon::Play } else { Icon::Pause });
        if is_toggled || input.pressed(Key::Space) || input.pressed(Key::Enter) || input.pressed(Pad::South) {
            self.is_paused = !self.is_paused;
            goal = (has_ended && !self.is_paused).then_some(0);
        }
        let is_closed = ui.pointer_button(bar.cut_right(44.0), Icon::Close);
        let pressed = |key: Key, pad: Pad| input.repeated(key) || input.repeated(pad);
        if ui.button(bar.cut_right(72.0 + GAP).cut_left(72.0), &format!("{}×", SPEEDS[self.speed]))
            || pressed(Key::Up, Pad::Up)
        {
            self.speed = (self.speed + 1) % SPEEDS.len();
        } else if pressed(Key::Down, Pad::Down) {
            self.speed = (self.speed + SPEEDS.len() - 1) % SPEEDS.len();
        }
        let time = match R::TAKES_TURNS {
            true => format!("{} / {}", replay.game().entries().len(), replay.log().entries().len()),
            false => [now, end].map(|ticks| clock(ticks / R::TICKS_PER_SECOND)).join(" / "),
        };
        ui.label(bar.cut_right(140.0), &time, theme::CAPTION.size(17.0).tabular().centered());
        let mut position = now as f32 / end.max(1) as f32;
        if ui.slider(bar.inset_by(GAP, 0.0), "", &mut position) {
            goal = Some((position * end as f32).round() as u32);
        }
        let stride = (end / 10).clamp(1, 5 * R::TICKS_PER_SECOND);
        let keys = [
            (pressed(Key::Left, Pad::Left), now.saturating_sub(stride)),
            (pressed(Key::Right, Pad::Right), now + stride),
        ];
        (keys.into_iter().find(|key| key.0).map(|key| key.1).or(goal), is_closed)
    }
}

impl<V: View> Scene<Session<V>> for ReplayScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let has_ended =
            |session: &Session<V>| session.table.as_ref().is_none_or(|table| table.has_ended(&session.view));
        let Some(Source::Recorded(replay)) = session.table.as_ref().map(|table| &table.source) else {
            return session.title();
        };
        ui.ignore_keyboard();
        let is_attended =
            !tick.input.events().is_empty() || tick.input.held(crate::Mouse::Left) || self.is_paused;
        self.bar_seconds = if is_attended { BAR_SECONDS } else { self.bar_seconds - tick.dt };
        let (goal, is_closed) = match self.bar_seconds > 0.0 && !session.is_headless {
            true => self.controls(ui, tick.input, replay, has_ended(session)),
            false => (None, false),
        };

        let is_dragging = ui.has_pointer() && tick.input.held(crate::Mouse::Left);
        let played = match goal {
            Some(goal) => Self::seek(session, goal),
            None if self.is_paused || is_dragging => Ok(()),
            None => self.play(session, tick),
        };
        if let Err(error) = &played {
            session.notify(session.texts.with("notice-bad-replay", &[("cause", error.to_string().into())]));
        }
        self.is_paused |= played.is_err() || has_ended(session);
        if self.is_paused && session.is_headless {
            tick.request(Request::Quit);
        }
        match is_closed || ui.back() {
            true if self.has_screen_below => Next::Pop,
            true => session.title(),
            false => Next::Stay,
        }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        let blend = if self.is_paused {
            1.0
        } else {
            (self.owed + frame.blend * SPEEDS[self.speed].min(1.0)).min(1.0)
        };
        session
            .draw_table(canvas, Frame { blend: if SPEEDS[self.speed] > 1.0 { 1.0 } else { blend }, ..frame });
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        // One more tick after it stops by itself brings the controls back.
        NextFrame::while_moving(!self.is_paused || self.bar_seconds < BAR_SECONDS)
    }
}
