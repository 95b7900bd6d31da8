//! Fireball's part of online play: its rules in the lobby, and a match that runs on a server.

mod podium;
mod room;

use parlor_engine::{
    ActionError, Bot, Canvas, Decision, Frame, Match, NextFrame, Rect, Rng, STAGE, Seat, Session, Texts,
    Tick, Ui, Vec2, View, theme,
};
use parlor_net::{
    Attention, Client, Habits, Link, Live, Network, Player, Prediction, Presence, Progress, Sitting, Stage,
    Table, Upset,
};

use super::art::PLATE;
use super::options::{self, Preferences};
use super::{Fireball, signs, warlock};
use crate::{Action, Arena, Event, MOST_ONLINE, Setup, Terms, WarlockBot, bot_for};

type Connection = Client<Live<Arena>>;

/// A spectator sees the match from a seat that nobody has.
const GALLERY: Seat = Seat(u16::MAX);
/// The end of a match stays in view this long before the result covers it, and has come to rest after that long.
const LINGER_SECONDS: f32 = 1.2;
const SETTLING_SECONDS: f32 = 2.0;
const STATUS: Rect = Rect::new(16.0, STAGE.height - 44.0, 226.0, 28.0);

#[derive(Default)]
pub(super) struct Ringside {
    prediction: Prediction<Arena>,
    events: Vec<Event>,
    /// The bot that plays the seat for `--autoplay`, and its chance.
    pilot: Option<(Box<dyn Bot<Arena>>, Rng)>,
    is_playing: bool,
    was_in_menu: bool,
    /// Whether the latest tick left the match where it was, so that there is nothing to draw between.
    has_stalled: bool,
    seconds_over: f32,
}

impl Sitting for Ringside {
    type View = Fireball;
    type Kind = Live<Arena>;

    const USUAL_MODE: &str = "warlock";

    fn network(view: &mut Fireball) -> &mut Option<Box<dyn Network>> {
        &mut view.network
    }

    fn habits(profile: &Preferences) -> &Habits {
        &profile.lobby
    }

    fn habits_mut(profile: &mut Preferences) -> &mut Habits {
        &mut profile.lobby
    }

    /// What was chosen, as far as a server plays it.
    fn setup(session: &Session<Fireball>, mode: &str) -> Setup {
        let terms = session.view.choices.terms(&session.profile);
        let fighters = terms.fighters.min(MOST_ONLINE);
        match mode {
            "warlock" => Setup::Warlock(Terms { fighters, tuning: Box::default(), ..terms }),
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

    fn hear(&mut self, client: &mut Connection, session: &mut Session<Fireball>, _: &mut Tick) {
        match (self.prediction.hear(client), self.prediction.game(), &mut session.view.network) {
            (Some(Upset::Jumped), Some(game), _) => {
                let rng = Rng::new(session.seed());
                session.view.show_afresh(game.state(), rng);
                self.seconds_over = 0.0;
            }
            (Some(Upset::Differed(tick)), _, Some(network)) => {
                network.report(Progress::Resynchronising(tick))
            }
            _ => {}
        }
        let company = &mut session.view.company;
        company.is_online = true;
        // Those who go when it is over stay on the podium.
        if self.seconds_over == 0.0 {
            let present =
                |player: &Player| (player.presence == Presence::Here).then(|| player.name.to_string());
            company.people = client.table().iter().flat_map(|table| &table.players).map(present).collect();
        }
    }

    fn stage(&self) -> Stage {
        match self.prediction.game() {
            None => Stage::Waiting,
            Some(_) if self.seconds_over < LINGER_SECONDS => Stage::Playing,
            Some(_) => Stage::Over,
        }
    }

    fn update(
        &mut self,
        client: &mut Connection,
        attention: Attention,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let (seat, shows_result) = (client.table().and_then(|table| table.seat), self.stage() == Stage::Over);
        if !shows_result && !attention.is_in_menu && !session.view.warlock.is_shopping() {
            ui.ignore_keyboard();
        }
        self.is_playing = seat.is_some() && !attention.is_piloted;
        let actions = seat.map_or(Vec::new(), |seat| self.decide(seat, attention, session, ui, tick));
        self.advance(client, seat.unwrap_or(GALLERY), actions, session, ui, tick);
        if let Some(game) = self.prediction.game().filter(|_| self.prediction.is_final()) {
            self.seconds_over += tick.dt;
            if !shows_result && self.seconds_over >= LINGER_SECONDS {
                let has_lost = seat.is_some_and(|seat| !game.state().has_won(seat));
                tick.play(if has_lost { theme::DEFEAT } else { theme::VICTORY });
            }
        }
        shows_result && !attention.is_in_menu && podium::update(client, &session.texts, ui)
    }

    fn draw(&self, client: &Connection, session: &Session<Fireball>, canvas: &mut Canvas, mut frame: Frame) {
        let (Some(game), Some(table), texts) = (self.prediction.game(), client.table(), &session.texts)
        else {
            return;
        };
        frame.blend = if self.has_stalled { 1.0 } else { frame.blend };
        let drawing = session.drawing(table.seat.unwrap_or(GALLERY), self.is_playing, frame);
        canvas.scope(|canvas| session.view.draw(game.state(), canvas, &drawing));
        if self.stage() == Stage::Over {
            podium::draw(game.state(), table, &session.view.company, canvas, texts);
        } else if !session.view.warlock.is_shopping() {
            draw_status(table, canvas, texts);
        }
        if let Link::Reconnecting { ms_left, .. } = client.link() {
            let at = STAGE.at(0.5, 0.0) + Vec2::Y * 96.0;
            signs::banner(&countdown("alert-reconnecting", *ms_left, texts), at, 19.0, theme::ACCENT, canvas);
        }
    }

    fn next_frame(&self, _: &Session<Fireball>) -> NextFrame {
        NextFrame::while_moving(self.stage() != Stage::Waiting && self.seconds_over < SETTLING_SECONDS)
    }

    fn stakes(&self, texts: &Texts) -> String {
        texts.get("menu-playing").into_owned()
    }

    fn finished(&self, _: &Connection) -> Option<Match<Arena>> {
        self.prediction.game().filter(|_| self.prediction.is_final()).cloned()
    }
}

impl Ringside {
    /// What the seat does in this tick.
    fn decide(
        &mut self,
        seat: Seat,
        attention: Attention,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Vec<Action> {
        let was_in_menu = std::mem::replace(&mut self.was_in_menu, attention.is_in_menu);
        let Some(game) = self.prediction.game().filter(|game| !game.is_over()) else { return Vec::new() };
        if attention.is_piloted {
            let (bot, rng) = self.pilot.get_or_insert_with(|| {
                let bot = match (game.setup(), session.view.choices.bots) {
                    (Setup::Warlock(_), Some(level)) => Box::new(WarlockBot::new(level)),
                    (setup, _) => bot_for(setup),
                };
                (bot, Rng::stream(session.seed(), "pilot"))
            });
            let Decision::Act(action) = bot.decide(game.state(), seat, rng) else { return Vec::new() };
            vec![action]
        } else if attention.is_in_menu {
            // The menu would swallow the release of a key that is down, and the fighter walk on for ever.
            Vec::from_iter(
                (!was_in_menu && game.state().is_steering(seat)).then_some(Action::Steer(Vec2::ZERO)),
            )
        } else {
            session.lend(seat, true, ui, tick, |view, play| view.control(game.state(), play))
        }
    }

    fn advance(
        &mut self,
        client: &mut Connection,
        seat: Seat,
        actions: Vec<Action>,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) {
        let before = self.prediction.game().map(Match::tick);
        let refusal = actions.into_iter().filter_map(|action| self.prediction.act(action).err()).last();
        self.prediction.step(client);
        self.events.clear();
        self.events.extend(self.prediction.take_events());
        let Some(game) = self.prediction.game() else { return };
        self.has_stalled = Some(game.tick()) == before;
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
