//! One deal at a server's table: playing or watching it, and what follows it.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, FILL, Frame, Next, NextFrame, Pace, Rect, Rng, STAGE, Scene, Seat, Session, Texts, Tick, Ui,
};
use parlor_net::{Client, EndingCause, Link, Player, Presence, TurnMatch};
use parlor_online::ControlState;

use crate::rules::{Ending, GuanPai, opponent};
use crate::view::review::ReviewScreen;
use crate::view::table::{Clock, ControlContext, Players, Table};
use crate::view::{CardRoom, sounds, words};

type ServerTable = parlor_net::Table<GuanPai>;

/// Low on the stage, so that the last play and the other's cards stay in view.
const RESULT: Rect = Rect::new(STAGE.width / 2.0 - 300.0, 436.0, 600.0, 250.0);
const TABLE_NOTE: Rect = Rect::new(STAGE.width - 335.0, 690.0, 260.0, 22.0);

pub(super) struct DealView {
    round: u32,
    table: Table,
    /// The highest reading of the turn clock so far, in seconds.
    full_clock: f32,
    /// The whole second at which the clock last ticked aloud.
    last_second: u32,
    shows_result: bool,
    /// It is shown from here and not as a scene of its own, since the connection must keep being polled.
    review: Option<ReviewScreen>,
}

impl DealView {
    pub(super) fn new(deal: &TurnMatch<GuanPai>, rng: Rng, tick: &mut Tick) -> Self {
        tick.play(sounds::CHIME);
        Self {
            round: deal.round,
            table: Table::dealing(&deal.seen, rng),
            full_clock: 0.0,
            last_second: 0,
            shows_result: false,
            review: None,
        }
    }

    pub(super) fn shows(&self, deal: &TurnMatch<GuanPai>) -> bool {
        self.round == deal.round
    }

    pub(super) fn is_busy(&self) -> bool {
        self.table.pace() == Pace::Busy
    }

    pub(super) fn shows_result(&self) -> bool {
        self.shows_result
    }

    /// What the other scores if this player leaves now.
    pub(super) fn forfeit_points(&self) -> u32 {
        self.table.forfeit()
    }

    /// True to leave the table.
    pub(super) fn update(
        &mut self,
        client: &mut Client<GuanPai>,
        controls: ControlState,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let Some((remote, deal)) =
            client.table().and_then(|remote| remote.deal.as_ref().map(|deal| (remote, deal)))
        else {
            return false;
        };
        self.table.set_scores(sides(remote).map(|player| player.map_or(0, |player| player.score)));
        self.table.update(&deal.seen, tick, session.settings());
        self.update_clock(deal, tick);
        if let Some(review) = &mut self.review {
            if matches!(review.update(session, ui, tick), Next::Pop) {
                self.review = None;
            }
            return false;
        }

        let texts = &session.texts;
        let ending = deal.seen.ending.filter(|_| self.shows_result || !self.is_busy());
        if let Some(ending) = ending
            && !self.shows_result
        {
            self.shows_result = true;
            let has_lost = remote.seat == Some(opponent(ending.winner));
            tick.play(if has_lost { theme::DEFEAT } else { theme::VICTORY });
        } else if controls.is_in_menu {
            return false;
        } else if let Some(ending) = ending {
            return self.result(client, ending, texts, ui) || ui.back();
        } else if remote.seat.is_some() && !controls.is_autoplay {
            let context = &mut ControlContext { ui, tick, texts, settings: session.settings() };
            if let Some(action) = self.table.control(context) {
                client.act(action);
            }
        } else {
            ui.ignore_keyboard();
        }
        false
    }

    fn update_clock(&mut self, deal: &TurnMatch<GuanPai>, tick: &mut Tick) {
        let Some(left) = deal.turn_ms_left.map(seconds) else { return };
        self.full_clock = self.full_clock.max(left.ceil());
        let second = left.ceil() as u32;
        let is_new_second = second != self.last_second;
        self.last_second = second;
        if is_new_second && left <= Clock::HURRY_SECONDS && deal.seen.is_my_turn() {
            tick.play(theme::STEP.gain(2.0));
        }
    }

    /// True to leave the table.
    fn result(&mut self, client: &mut Client<GuanPai>, ending: Ending, texts: &Texts, ui: &mut Ui) -> bool {
        let Some(remote) = client.table() else { return false };
        ui.panel(RESULT);
        let [title, score, note, _, buttons] =
            RESULT.inset(24.0).rows_of([56.0, 36.0, 36.0, FILL, CONTROL_HEIGHT], 0.0);
        let (headline, color) = match remote.seat {
            Some(seat) if seat == ending.winner => (texts.get("result-won").into_owned(), theme::ACCENT),
            Some(_) => (texts.get("result-lost").into_owned(), theme::IVORY),
            None => {
                (texts.with("name-wins", &[("name", name_at(remote, ending.winner).into())]), theme::IVORY)
            }
        };
        ui.label(title, &headline, theme::HEADING.size(42.0).color(color).centered());
        let scored =
            [("name", name_at(remote, ending.winner).into()), ("points", u32::from(ending.points).into())];
        let points =
            format!("{} · {}", texts.with("name-scores", &scored), words::points_reason(ending, texts));
        ui.label(score, &points, theme::BODY.centered());
        ui.label(note, &result_note(remote, ending, texts), theme::BODY.color(theme::MUTED).centered());

        let [me, other] = sides(remote);
        if remote.seat.is_none() {
            return ui.primary_button(buttons.centered(240.0, CONTROL_HEIGHT), &texts.get("to-lobby"));
        }
        let is_deserted = other.is_none_or(|other| other.presence == Presence::Left);
        let can_ask = !is_deserted && me.is_some_and(|me| !me.wants_rematch);
        let [rematch, review, leave] = buttons.columns(GAP);
        if ui.enabled(can_ask).primary_button(rematch, &texts.get("rematch")) {
            client.rematch();
        }
        if ui.button(review, &texts.get("review")) {
            self.review = ReviewScreen::new(self.table.seen());
        }
        if is_deserted {
            ui.primary_button(leave, &texts.get("to-lobby"))
        } else {
            ui.button(leave, &texts.get("to-lobby"))
        }
    }

    pub(super) fn draw(
        &self,
        client: &Client<GuanPai>,
        is_autoplay: bool,
        session: &Session<CardRoom>,
        canvas: &mut Canvas,
        frame: Frame,
    ) {
        let Some(remote) = client.table() else { return };
        let texts = &session.texts;
        let turn_left = remote.deal.as_ref().and_then(|deal| deal.turn_ms_left);
        let alert = alert(client.link(), remote, texts);
        let players = Players {
            names: sides(remote).map(|player| player.map_or("", |player| player.name.as_str())),
            is_playing: remote.seat.is_some() && !is_autoplay,
            clock: turn_left
                .map(|left| Clock { seconds_left: seconds(left), seconds_in_all: self.full_clock }),
            alert: alert.as_deref(),
            texts,
            settings: session.settings(),
        };
        self.table.draw(canvas, &players, frame.blend);
        let note = [("code", remote.code.as_str().into()), ("count", remote.spectators.into())];
        canvas.label(
            &texts.with("table-note", &note),
            TABLE_NOTE,
            theme::CAPTION.color(theme::IVORY.alpha(0.72)).right(),
        );
        if let Some(review) = &self.review {
            canvas.rect(STAGE, theme::ROOM.darken(0.4).alpha(0.72));
            review.draw(session, canvas, frame);
        }
    }

    pub(super) fn next_frame(&self, session: &Session<CardRoom>) -> NextFrame {
        let review = self.review.as_ref().map_or(NextFrame::OnEvent, |review| review.next_frame(session));
        NextFrame::while_moving(self.table.pace() != Pace::Still).or(review)
    }
}

fn seconds(milliseconds: u32) -> f32 {
    milliseconds as f32 / 1000.0
}

/// The near player, then the far one.
fn sides(remote: &ServerTable) -> [Option<&Player>; 2] {
    let near = remote.seat.unwrap_or_default();
    [near, opponent(near)].map(|seat| remote.players.get(seat.index()))
}

fn name_at(remote: &ServerTable, seat: Seat) -> &str {
    remote.players.get(seat.index()).map_or("", |player| player.name.as_str())
}

/// Who is disconnected, and for how much longer their seat is kept.
fn alert(link: &Link, remote: &ServerTable, texts: &Texts) -> Option<String> {
    if let Link::Reconnecting { ms_left, .. } = link {
        return Some(countdown("alert-reconnecting", "", *ms_left, texts));
    }
    remote.players.iter().find_map(|player| match player.presence {
        Presence::Away { ms_left } => Some(countdown("alert-away", player.name.as_str(), ms_left, texts)),
        _ => None,
    })
}

/// How the game came to end, or where a rematch stands.
fn result_note(remote: &ServerTable, ending: Ending, texts: &Texts) -> String {
    let cause = remote.deal.as_ref().and_then(|deal| deal.ending.as_ref()).map(|ending| ending.cause);
    let loser = name_at(remote, opponent(ending.winner));
    let [me, other] = sides(remote);
    let gone = remote.players.iter().find(|player| player.presence == Presence::Left);
    let (key, name) = match (cause, gone, other.filter(|_| remote.seat.is_some())) {
        (Some(EndingCause::Dropped), ..) => ("ending-dropped", loser),
        (_, Some(gone), _) => ("ending-left", gone.name.as_str()),
        (.., Some(other)) if matches!(other.presence, Presence::Away { .. }) => {
            ("ending-away", other.name.as_str())
        }
        (.., Some(other)) if other.wants_rematch => ("rematch-offered", other.name.as_str()),
        (.., Some(other)) if me.is_some_and(|me| me.wants_rematch) => ("rematch-asked", other.name.as_str()),
        (Some(EndingCause::OutOfTime), ..) => ("ending-out-of-time", loser),
        _ if ending.surrendered => ("ending-surrendered", loser),
        _ => return String::new(),
    };
    texts.with(key, &[("name", name.into())])
}

fn countdown(key: &str, name: &str, ms_left: u32, texts: &Texts) -> String {
    texts.with(key, &[("name", name.into()), ("seconds", ms_left.div_ceil(1000).into())])
}
