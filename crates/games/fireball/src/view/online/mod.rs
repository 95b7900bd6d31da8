//! Fireball's part of online play: its rules in the lobby, and a match that runs on a server.

mod podium;
mod room;

use parlor_engine::{
    ActionError, Bot, Canvas, Decision, Frame, Match, NextFrame, Rect, Rng, STAGE, Seat, Session, Texts,
    Tick, Ui, Vec2, View, theme,
};
use parlor_net::{Client, Link, Live, Network, Player, Prediction, Presence, Progress, SyncEvent, Table};
use parlor_online::{ControlState, LobbyPrefs, OnlineView, Phase};

use super::art::PLATE;
use super::options::{self, Preferences};
use super::{Fireball, signs, warlock};
use crate::bot::{WarlockBot, bot_for};
use crate::rules::{Action, Arena, Event, MAX_ONLINE, Setup, WarlockConfig};

type LiveClient = Client<Live<Arena>>;

/// A spectator sees the match from a seat that nobody has.
const SPECTATOR_SEAT: Seat = Seat(u16::MAX);
/// How long the end of a match stays in view before the result covers it.
const LINGER_SECONDS: f32 = 1.2;
/// How long its effects go on moving.
const SETTLING_SECONDS: f32 = 2.0;
const STATUS: Rect = Rect::new(16.0, STAGE.height - 44.0, 226.0, 28.0);

#[derive(Default)]
pub(super) struct OnlineArena {
    prediction: Prediction<Arena>,
    events: Vec<Event>,
    /// The bot that plays the seat for `--autoplay`, and its random stream.
    autoplay: Option<(Box<dyn Bot<Arena>>, Rng)>,
    is_playing: bool,
    was_in_menu: bool,
    /// Whether the latest tick left the match where it was, so that there is nothing to interpolate.
    has_stalled: bool,
    seconds_over: f32,
}

impl OnlineView for OnlineArena {
    type View = Fireball;
    type Kind = Live<Arena>;

    const DEFAULT_MODE: &str = "warlock";

    fn network(view: &mut Fireball) -> &mut Option<Box<dyn Network>> {
        &mut view.network
    }

    fn lobby_prefs(profile: &Preferences) -> &LobbyPrefs {
        &profile.lobby
    }

    fn lobby_prefs_mut(profile: &mut Preferences) -> &mut LobbyPrefs {
        &mut profile.lobby
    }

    /// The chosen options, limited to what a server accepts.
    fn setup(session: &Session<Fireball>, mode: &str) -> Setup {
        let config = session.view.choices.config(&session.profile);
        let fighters = config.fighters.min(MAX_ONLINE);
        match mode {
            "warlock" => Setup::Warlock(WarlockConfig { fighters, tuning: Box::default(), ..config }),
            _ => Setup::classic_for(fighters),
        }
    }

    fn seats(setup: &Setup) -> u16 {
        setup.fighters()
    }

    fn describe(setup: &Setup, texts: &Texts) -> String {
        room::describe(setup, texts)
    }

    fn options(session: &mut Session<Fireball>, mode: &str, ui: &mut Ui, column: Rect) {
        options::rows(session, ui, column, mode == "warlock");
    }

    fn draw_backdrop(canvas: &mut Canvas) {
        warlock::backdrop(canvas);
    }

    fn draw_seat(table: &Table<Live<Arena>>, seat: Seat, canvas: &mut Canvas, area: Rect) {
        room::draw_seat(table, seat, canvas, area);
    }

    fn receive(&mut self, client: &mut LiveClient, session: &mut Session<Fireball>, _: &mut Tick) {
        match (self.prediction.receive(client), self.prediction.current_match(), &mut session.view.network) {
            (Some(SyncEvent::Loaded), Some(game), _) => {
                let rng = Rng::new(session.seed());
                session.view.reset_views(game.state(), rng);
                self.seconds_over = 0.0;
            }
            (Some(SyncEvent::Desynced(tick)), _, Some(network)) => {
                network.report(Progress::Resynchronising(tick))
            }
            _ => {}
        }
        let players = &mut session.view.players;
        players.is_online = true;
        // Players who leave after the match stay on the podium.
        if self.seconds_over == 0.0 {
            let present =
                |player: &Player| (player.presence == Presence::Here).then(|| player.name.to_string());
            players.names = client.table().iter().flat_map(|table| &table.players).map(present).collect();
        }
    }

    fn phase(&self) -> Phase {
        match self.prediction.current_match() {
            None => Phase::Waiting,
            Some(_) if self.seconds_over < LINGER_SECONDS => Phase::Playing,
            Some(_) => Phase::Over,
        }
    }

    fn update(
        &mut self,
        client: &mut LiveClient,
        controls: ControlState,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let seat = client.table().and_then(|table| table.seat);
        let shows_result = self.phase() == Phase::Over;
        if !shows_result && !controls.is_in_menu && !session.view.warlock.is_shopping() {
            ui.ignore_keyboard();
        }
        self.is_playing = seat.is_some() && !controls.is_autoplay;
        let actions = seat.map_or(Vec::new(), |seat| self.decide(seat, controls, session, ui, tick));
        self.advance(client, seat.unwrap_or(SPECTATOR_SEAT), actions, session, ui, tick);
        if let Some(game) = self.prediction.current_match().filter(|_| self.prediction.is_final()) {
            self.seconds_over += tick.dt;
            if !shows_result && self.seconds_over >= LINGER_SECONDS {
                let has_lost = seat.is_some_and(|seat| !game.state().has_won(seat));
                tick.play(if has_lost { theme::DEFEAT } else { theme::VICTORY });
            }
        }
        shows_result && !controls.is_in_menu && podium::update(client, &session.texts, ui)
    }

    fn draw(&self, client: &LiveClient, session: &Session<Fireball>, canvas: &mut Canvas, mut frame: Frame) {
        let (Some(game), Some(table)) = (self.prediction.current_match(), client.table()) else { return };
        let texts = &session.texts;
        if self.has_stalled {
            frame.blend = 1.0;
        }
        let drawing = session.drawing(table.seat.unwrap_or(SPECTATOR_SEAT), self.is_playing, frame);
        canvas.scope(|canvas| session.view.draw(game.state(), canvas, &drawing));
        if self.phase() == Phase::Over {
            podium::draw(game.state(), table, &session.view.players, canvas, texts);
        } else if !session.view.warlock.is_shopping() {
            draw_status(table, canvas, texts);
        }
        if let Link::Reconnecting { ms_left, .. } = client.link() {
            let at = STAGE.at(0.5, 0.0) + Vec2::Y * 96.0;
            signs::banner(&countdown("alert-reconnecting", *ms_left, texts), at, 19.0, theme::ACCENT, canvas);
        }
    }

    fn next_frame(&self, _: &Session<Fireball>) -> NextFrame {
        NextFrame::while_moving(self.phase() != Phase::Waiting && self.seconds_over < SETTLING_SECONDS)
    }

    fn leave_warning(&self, texts: &Texts) -> String {
        texts.get("menu-playing").into_owned()
    }

    fn finished_match(&self, _: &LiveClient) -> Option<Match<Arena>> {
        self.prediction.current_match().filter(|_| self.prediction.is_final()).cloned()
    }
}

impl OnlineArena {
    /// What the seat does in this tick.
    fn decide(
        &mut self,
        seat: Seat,
        controls: ControlState,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Vec<Action> {
        let was_in_menu = std::mem::replace(&mut self.was_in_menu, controls.is_in_menu);
        let Some(game) = self.prediction.current_match().filter(|game| !game.is_over()) else {
            return Vec::new();
        };
        if controls.is_autoplay {
            let (bot, rng) = self.autoplay.get_or_insert_with(|| {
                let bot = match (game.setup(), session.view.choices.bots) {
                    (Setup::Warlock(_), Some(level)) => Box::new(WarlockBot::new(level)),
                    (setup, _) => bot_for(setup),
                };
                (bot, Rng::stream(session.seed(), "pilot"))
            });
            let Decision::Act(action) = bot.decide(game.state(), seat, rng) else { return Vec::new() };
            vec![action]
        } else if controls.is_in_menu {
            // The menu would swallow the release of a key that is down, and the fighter would walk on
            // for ever.
            let must_stop = !was_in_menu && game.state().is_steering(seat);
            if must_stop { vec![Action::Steer(Vec2::ZERO)] } else { Vec::new() }
        } else {
            session.lend(seat, true, ui, tick, |view, play| view.control(game.state(), play))
        }
    }

    fn advance(
        &mut self,
        client: &mut LiveClient,
        seat: Seat,
        actions: Vec<Action>,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) {
        let before = self.prediction.current_match().map(Match::ticks);
        let mut refusal = None;
        for action in actions {
            if let Err(error) = self.prediction.act(action) {
                refusal = Some(error);
            }
        }
        self.prediction.step(client);
        self.events.clear();
        self.events.extend(self.prediction.take_events());
        let Some(game) = self.prediction.current_match() else { return };
        self.has_stalled = Some(game.ticks()) == before;
        session.lend(seat, self.is_playing, ui, tick, |view, play| {
            if let Some(ActionError::Refused(refusal)) = refusal {
                view.refused(refusal, play);
            }
            view.update(game.state(), &self.events, play);
        });
    }
}

/// The room's code, and how many watch.
fn draw_status(table: &Table<Live<Arena>>, canvas: &mut Canvas, texts: &Texts) {
    let status = match table.spectators {
        0 => table.code.to_string(),
        count => format!("{} · {}", table.code, texts.with("status-watching", &[("count", count.into())])),
    };
    let style = theme::CAPTION.size(14.0);
    let pill = Rect { width: (canvas.text_width(&status, style) + 28.0).min(STATUS.width), ..STATUS };
    canvas.rounded_rect(pill, 14.0, PLATE);
    canvas.label(&status, pill.inset_by(12.0, 0.0), style.centered());
}

fn countdown(key: &str, ms_left: u32, texts: &Texts) -> String {
    texts.with(key, &[("seconds", ms_left.div_ceil(1000).into())])
}
