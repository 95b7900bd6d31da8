use std::collections::VecDeque;

use super::count_in::CountIn;
use super::pause::PauseScreen;
use super::result::ResultScreen;
use crate::app::play::Command;
use crate::app::starting::Seating;
use crate::app::table::{Source, Table};
use crate::{
    Canvas, Cause, Control, Event, Frame, Icon, Key, Mouse, Next, NextFrame, Pace, Pad, Rect, Request, Rules,
    STAGE, Scene, Session, Snapshot, Tick, Ui, View, theme,
};

/// The end of a match stays in view this long before the result covers it.
const LINGER_SECONDS: f32 = 1.4;
const REWIND_SECONDS: u32 = 10;
const REWIND_SPEED: u32 = 2;
const TICKS_BETWEEN_SNAPSHOTS: u32 = 20;

pub(in crate::app) struct PlayScreen<V: View> {
    seating: Seating,
    /// The last ten seconds, oldest first, in a game that can be rewound.
    history: VecDeque<Snapshot<V::Rules>>,
    is_rewinding: bool,
    seconds_over: f32,
    starts_paused: bool,
    count_in: CountIn,
}

impl<V: View> PlayScreen<V> {
    pub(in crate::app) fn new(seating: Seating) -> Self {
        Self {
            seating,
            history: VecDeque::new(),
            is_rewinding: false,
            seconds_over: 0.0,
            starts_paused: false,
            count_in: CountIn::default(),
        }
    }

    /// A match that runs by itself waits until the player is ready.
    pub(in crate::app) fn paused_if_live(self) -> Self {
        Self { starts_paused: !V::Rules::TAKES_TURNS, ..self }
    }

    fn obey(&mut self, command: Command, session: &mut Session<V>, cause: Cause) -> Next<Session<V>> {
        match (command, session.current_match()) {
            (Command::Leave, _) if self.seating == Seating::Trial => Next::Pop,
            (Command::Leave, _) | (_, None) => session.title(),
            (Command::Restart, Some(game)) => {
                let (mode, tried) = (game.mode().to_owned(), game.setup().clone());
                session.conclude();
                if V::ONE_MATCH_PER_MODE
                    && self.seating == Seating::Counted
                    && let Some(detour) = session.detour(&mode)
                {
                    return detour;
                }
                let setup = if self.seating == Seating::Trial {
                    tried
                } else {
                    session.view.setup(&mode, &session.profile)
                };
                let Some(fresh) = session.start(&mode, setup, self.seating, cause) else {
                    return session.title();
                };
                *self = fresh;
                Next::Stay
            }
        }
    }

    /// Runs the match backwards while the key is held, and otherwise notes where it has been.
    fn rewind(&mut self, session: &mut Session<V>, tick: &Tick) {
        let control = V::CONTROLS.iter().find(|control| control.name == Control::REWIND.name);
        let (Some(control), Some(table)) = (control, session.table.as_mut().filter(|table| table.has_person))
        else {
            return;
        };
        let Source::Live(game, _) = &mut table.source else { return };
        let earliest = self
            .history
            .front()
            .map(Snapshot::tick)
            .filter(|_| session.settings.is_held(*control, tick.input));
        self.is_rewinding = earliest.is_some();
        if let Some(earliest) = earliest {
            let goal = game.tick().saturating_sub(REWIND_SPEED).max(earliest);
            while self.history.pop_back_if(|snapshot| snapshot.tick() > goal).is_some() {}
            if let Some(snapshot) = self.history.back().filter(|_| goal < game.tick()) {
                game.rewind(snapshot, goal);
                table.begin(&mut session.view, Cause::Jump);
                self.seconds_over = 0.0;
            }
        } else if self.history.back().is_none_or(|last| last.tick() + TICKS_BETWEEN_SNAPSHOTS <= game.tick())
            && !game.is_over()
        {
            self.history.push_back(game.snapshot());
            self.history.pop_front_if(|oldest| {
                oldest.tick() + REWIND_SECONDS * V::Rules::TICKS_PER_SECOND < game.tick()
            });
        }
    }

    /// Another screen is about to cover the match.
    fn prepare_to_wait(&mut self, session: &mut Session<V>) {
        session.save();
        let counts_in = |table: &Table<_>| {
            table.has_person
                && table.with_seen(|seen| session.view.counts_in(seen))
                && !table.is_decided(&session.view)
        };
        if session.table.as_ref().is_some_and(counts_in) {
            self.count_in = CountIn::started();
        }
    }

    fn wind_up(&mut self, session: &mut Session<V>, tick: &mut Tick) -> Next<Session<V>> {
        let Some(table) = &session.table else { return session.title() };
        let is_skipped = [Key::Enter.into(), Key::Escape.into(), Pad::Start.into()]
            .into_iter()
            .any(|button: crate::Button| tick.input.pressed(button));
        // A click this soon was meant for the match.
        let is_skipped =
            is_skipped || (tick.input.pressed(Mouse::Left) && self.seconds_over > LINGER_SECONDS / 2.0);
        self.seconds_over += tick.dt;
        if session.is_headless {
            tick.request(Request::Quit);
            Next::Stay
        } else if table.with_seen(|seen| session.view.plays_on(seen)) {
            self.obey(Command::Restart, session, Cause::PlayOn)
        } else if self.seconds_over >= LINGER_SECONDS || is_skipped {
            Next::push(ResultScreen::new(session, self.seating, tick))
        } else {
            Next::Stay
        }
    }
}

impl<V: View> Scene<Session<V>> for PlayScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        if let Some(command) = session.wishes.command.take() {
            return self.obey(command, session, Cause::Start);
        }
        let input = tick.input;
        let (has_person, is_over) = session
            .table
            .as_ref()
            .map_or((false, true), |table| (table.has_person, table.has_ended(&session.view)));
        let is_clicked = !session.is_headless && ui.pointer_button(theme::PAUSE_BUTTON, Icon::Pause);
        let is_asked = is_clicked || (input.pressed(Key::Escape) && ui.back()) || input.pressed(Pad::Start);
        let lost_focus = has_person && input.events().contains(&Event::Focus(false));
        if (is_asked || lost_focus || std::mem::take(&mut self.starts_paused)) && !is_over {
            self.prepare_to_wait(session);
            return Next::push(PauseScreen::new(self.seating));
        }
        if self.count_in.update(tick) {
            return super::open_dropped_file(session, tick).unwrap_or(Next::Stay);
        }

        self.rewind(session, tick);
        if self.is_rewinding {
            return Next::Stay;
        }
        // Only a replay can fail.
        session.advance(ui, input, tick).ok();
        session.save_if_due();
        match session.wishes.scene.take() {
            Some(scene) => {
                self.prepare_to_wait(session);
                Next::Push(scene)
            }
            None if session.table.as_ref().is_none_or(|table| table.has_ended(&session.view)) => {
                self.wind_up(session, tick)
            }
            None => Next::Stay,
        }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        let is_held = self.is_rewinding || self.count_in.is_running();
        session.draw_table(canvas, if is_held { Frame { blend: 1.0, ..frame } } else { frame });
        self.count_in.draw(canvas, session.settings.reduced_motion());
        if self.is_rewinding {
            canvas.rect(STAGE, theme::ACCENT.alpha(0.06));
            let badge = Rect::around(STAGE.at(0.5, 0.5), 220.0, 52.0);
            canvas.rounded_rect(badge, 26.0, theme::ROOM.alpha(0.8));
            canvas.label(
                &session.texts.get("rewinding"),
                badge,
                theme::STRONG.color(theme::ACCENT).centered(),
            );
        }
    }

    fn next_frame(&self, session: &Session<V>) -> NextFrame {
        let is_still =
            |table: &Table<V::Rules>| table.pace(&session.view) == Pace::Still && !table.game().is_over();
        NextFrame::while_moving(
            session.wishes.command.is_some()
                || self.count_in.is_running()
                || !session.table.as_ref().is_some_and(is_still),
        )
    }
}
