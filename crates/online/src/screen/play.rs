//! Runs a server's match through the game's ordinary view.

use parlor_engine::embed::RemoteMatch;
use parlor_engine::{
    Bot, Canvas, Cause, Decision, Frame, Input, Match, NextFrame, Pace, Rng, Rules, Scene, Seat, Session,
    Tick, Ui,
};
use parlor_net::{ActionOf, Client, Kind, Mirror, SyncEvent, Table};

use super::banners::Banners;
use super::table::Controls;
use super::{outcome, trouble};
use crate::OnlineView;

/// The end of a match stays in view this long before the result covers it.
const LINGER_SECONDS: f32 = 1.4;
/// How long its effects may go on moving.
const SETTLING_SECONDS: f32 = 3.0;

/// A bot in the player's seat.
struct Pilot<R: Rules> {
    bot: Box<dyn Bot<R>>,
    rng: Rng,
    seconds_ready: f32,
}

pub(super) struct Play<V: OnlineView> {
    pub(super) mirror: <V::Kind as Kind>::Mirror,
    events: Vec<<V::Rules as Rules>::Event>,
    pilot: Option<Pilot<V::Rules>>,
    /// Takes the view's controls while something covers them, and is never drawn.
    hidden_ui: Ui,
    seat: Seat,
    is_playing: bool,
    /// Whether the latest tick left a real-time match where it was, so that there is nothing to interpolate.
    has_stalled: bool,
    /// The whole match, once it has ended and been recorded.
    finished: Option<Match<V::Rules>>,
    has_concluded: bool,
    seconds_over: f32,
    desynced_at: Option<u32>,
}

impl<V: OnlineView> Default for Play<V> {
    fn default() -> Self {
        Self {
            mirror: Default::default(),
            events: Vec::new(),
            pilot: None,
            hidden_ui: Ui::default(),
            seat: Seat(0),
            is_playing: false,
            has_stalled: false,
            finished: None,
            has_concluded: false,
            seconds_over: 0.0,
            desynced_at: None,
        }
    }
}

impl<V: OnlineView> Play<V> {
    pub(super) fn has_concluded(&self) -> bool {
        self.has_concluded
    }

    pub(super) fn finished_match(&self) -> Option<&Match<V::Rules>> {
        self.finished.as_ref()
    }

    /// Whether its end has been in view for long enough.
    pub(super) fn is_ready_for_result(&self) -> bool {
        self.seconds_over >= LINGER_SECONDS
    }

    pub(super) fn take_desync(&mut self) -> Option<u32> {
        self.desynced_at.take()
    }

    pub(super) fn shown(&self) -> Option<RemoteMatch<'_, V>> {
        Some(RemoteMatch { seen: self.mirror.seen()?, seat: self.seat, is_playing: self.is_playing })
    }

    /// Takes in what the server has sent. True if the view has begun anew.
    pub(super) fn receive(&mut self, client: &mut Client<V::Kind>, session: &mut Session<V>) -> bool {
        let round = self.mirror.round();
        let event = self.mirror.receive(client);
        let (Some(table), Some(seen)) = (client.table(), self.mirror.seen()) else { return false };
        if let Some(SyncEvent::Desynced(tick)) = event {
            self.desynced_at = Some(tick);
        }
        let is_loaded = event == Some(SyncEvent::Loaded);
        if is_loaded {
            let opening = if V::Kind::IS_REAL_TIME { V::Rules::TICKS_PER_SECOND } else { 0 };
            let cause = if self.mirror.progress() <= opening { Cause::Start } else { Cause::Jump };
            session.begin_remote(seen, &table.setup, cause);
            self.seat = table.seat.filter(|seat| seat.0 < seats(table)).unwrap_or_default();
            if round != self.mirror.round() || !self.mirror.is_final() {
                self.pilot = None;
                self.finished = None;
                self.has_concluded = false;
                self.seconds_over = 0.0;
            }
        }
        session.view.at_table(table);
        if self.mirror.is_final() && !self.has_concluded && table.finished_round() == self.mirror.round() {
            self.conclude(table, session);
        }
        is_loaded
    }

    fn conclude(&mut self, table: &Table<V::Kind>, session: &mut Session<V>) {
        self.has_concluded = true;
        let Some(mut game) = self.mirror.finished_match(table) else { return };
        game.take_events().for_each(drop);
        if self.pilot.is_none() {
            outcome::record(table, &game, session);
        }
        session.adopt(game.clone(), self.seat);
        self.finished = Some(game);
    }

    /// Runs one tick of the match. Without a `ui` something covers it, and the view gets no input.
    ///
    /// It returns a screen that the view has asked for.
    pub(super) fn update(
        &mut self,
        client: &mut Client<V::Kind>,
        controls: Controls,
        banners: &mut Banners,
        session: &mut Session<V>,
        ui: Option<&mut Ui>,
        tick: &mut Tick,
    ) -> Option<Box<dyn Scene<Session<V>>>> {
        if let Some(ui) = ui {
            return self.advance(client, controls, banners, session, ui, tick);
        }
        // The view sees every key let go, so that nobody walks on under a menu.
        let no_input = Input::default();
        let tick = &mut tick.with_input(&no_input);
        let mut ui = std::mem::take(&mut self.hidden_ui);
        ui.begin(tick);
        self.advance(client, controls, banners, session, &mut ui, tick);
        self.hidden_ui = ui;
        None
    }

    fn advance(
        &mut self,
        client: &mut Client<V::Kind>,
        controls: Controls,
        banners: &mut Banners,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<Box<dyn Scene<Session<V>>>> {
        let table = client.table()?;
        let has_seat = table.seat == Some(self.seat);
        self.is_playing = has_seat && !controls.is_autoplay;
        let is_busy = !controls.is_headless && session.view.pace(self.mirror.seen()?) == Pace::Busy;
        let mut scene = None;
        let mut actions = Vec::new();
        if self.mirror.is_final() || !has_seat {
            ui.ignore_keyboard();
        } else if controls.is_autoplay {
            let may_move = V::Kind::IS_REAL_TIME || !is_busy;
            actions.extend(may_move.then(|| self.pilot_action(table, controls, session, tick.dt)).flatten());
        } else if !V::Kind::IS_REAL_TIME || self.mirror.is_ready() {
            let shown = self.shown()?;
            let asked = session.lend(&shown, ui, tick, |view, play| view.control(shown.seen, play));
            scene = asked.scene;
            for (seat, action) in asked.actions {
                if seat == self.seat {
                    actions.push(action);
                } else if !V::Kind::IS_REAL_TIME {
                    banners.warn(session.texts.get("unsent-not-yours").into_owned(), session.theme(), tick);
                }
            }
        }
        for action in actions {
            if let Err(why) = self.mirror.act(action) {
                banners.warn(trouble::describe_unsent(why, &session.texts), session.theme(), tick);
            }
        }

        let before = self.mirror.progress();
        let refusals = self.mirror.step(client, is_busy);
        self.has_stalled = V::Kind::IS_REAL_TIME && self.mirror.progress() == before;
        self.events.clear();
        self.mirror.drain_events(&mut self.events);
        let shown = self.shown()?;
        session.lend(&shown, ui, tick, |view, play| {
            for refusal in refusals.into_iter().filter(|_| shown.is_playing) {
                view.refused(refusal, play);
            }
            view.update(shown.seen, &self.events, play);
        });
        if self.has_concluded && (!is_busy || V::Kind::IS_REAL_TIME || self.seconds_over > 0.0) {
            self.seconds_over += tick.dt;
        }
        scene
    }

    fn pilot_action(
        &mut self,
        table: &Table<V::Kind>,
        controls: Controls,
        session: &mut Session<V>,
        dt: f32,
    ) -> Option<ActionOf<V::Kind>> {
        let pilot = self.pilot.get_or_insert_with(|| Pilot {
            bot: session.view.pilot(&table.setup, self.seat),
            rng: Rng::stream(session.seed(), "pilot"),
            seconds_ready: 0.0,
        });
        let is_turn = table.to_move().is_none_or(|seat| seat == self.seat);
        pilot.seconds_ready = if self.mirror.is_ready() && is_turn { pilot.seconds_ready + dt } else { 0.0 };
        let delay = if V::Kind::IS_REAL_TIME { 0.0 } else { controls.move_delay.as_secs_f32() };
        if pilot.seconds_ready <= delay {
            return None;
        }
        let Decision::Act(action) = pilot.bot.decide(self.mirror.seen()?, self.seat, &mut pilot.rng) else {
            return None;
        };
        pilot.seconds_ready = 0.0;
        Some(action)
    }

    pub(super) fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        if let Some(shown) = self.shown() {
            session.draw_remote(&shown, canvas, if self.has_stalled { frame.blended(1.0) } else { frame });
        }
    }

    pub(super) fn next_frame(&self, session: &Session<V>) -> NextFrame {
        let is_moving =
            |seen| V::Kind::IS_REAL_TIME || self.has_concluded || session.view.pace(seen) != Pace::Still;
        let is_thinking = self.pilot.as_ref().is_some_and(|pilot| pilot.seconds_ready > 0.0);
        NextFrame::while_moving(
            self.seconds_over < SETTLING_SECONDS
                && (is_thinking || self.mirror.seen().is_some_and(is_moving)),
        )
    }
}

/// How many seats a table has, or 0 if the rules refuse its setup.
pub(super) fn seats<K: Kind>(table: &Table<K>) -> u16 {
    K::Rules::new(&table.setup, Rng::default(), K::Rules::REVISION).map_or(0, |rules| rules.seats())
}
