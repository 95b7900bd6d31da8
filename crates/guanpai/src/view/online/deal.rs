//! One deal at a server's table: playing or watching it, and what follows it.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Frame, Next, NextFrame, Pace, Rect, Rng, STAGE, Scene, Seat, Session, Texts, Tick, Ui,
};
use parlor_net::{Attention, Client, Deal, EndingCause, Link, Player, Presence};

use crate::view::review::ReviewScreen;
use crate::view::table::{Clock, Company, Desk, Table};
use crate::view::{CardRoom, sounds, words};
use crate::{Ending, GuanPai, opponent};

type Served = parlor_net::Table<GuanPai>;

/// Low on the stage, so that the last play and the other's cards stay in view.
const RESULT: Rect = Rect::new(STAGE.width / 2.0 - 300.0, 436.0, 600.0, 250.0);
const TABLE_NOTE: Rect = Rect::new(STAGE.width - 335.0, 690.0, 260.0, 22.0);

pub(super) struct DealView {
    round: u32,
    table: Table,
    /// The longest that the turn clock has been seen at, in seconds.
    full_clock: f32,
    /// The whole second at which the clock last ticked aloud.
    last_tick: u32,
    shows_result: bool,
    /// It is shown from here and not as a scene of its own, since the connection must go on being served.
    review: Option<ReviewScreen>,
}

impl DealView {
    pub(super) fn new(deal: &Deal<GuanPai>, rng: Rng, tick: &mut Tick) -> Self {
        tick.play(sounds::CHIME);
        Self {
            round: deal.round,
            table: Table::dealing(&deal.seen, rng),
            full_clock: 0.0,
            last_tick: 0,
            shows_result: false,
            review: None,
        }
    }

    pub(super) fn is_of(&self, deal: &Deal<GuanPai>) -> bool {
        self.round == deal.round
    }

    pub(super) fn is_busy(&self) -> bool {
        self.table.pace() == Pace::Busy
    }

    pub(super) fn shows_result(&self) -> bool {
        self.shows_result
    }

    /// What the other scores if this player leaves now.
    pub(super) fn forfeit(&self) -> u32 {
        self.table.forfeit()
    }

    /// True to leave the table.
    pub(super) fn update(
        &mut self,
        client: &mut Client<GuanPai>,
        attention: Attention,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let Some((served, deal)) =
            client.table().and_then(|served| served.deal.as_ref().map(|deal| (served, deal)))
        else {
            return false;
        };
        self.table.set_scores(sides(served).map(|player| player.map_or(0, |player| player.score)));
        self.table.update(&deal.seen, tick, session.settings());
        self.keep_time(deal, tick);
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
            let has_lost = served.seat == Some(opponent(ending.winner));
            tick.play(if has_lost { theme::DEFEAT } else { theme::VICTORY });
        } else if attention.is_in_menu {
            return false;
        } else if let Some(ending) = ending {
            return self.result(client, ending, texts, ui) || ui.back();
        } else if served.seat.is_some() && !attention.is_piloted {
            let action = self.table.control(&mut Desk { ui, tick, texts, settings: session.settings() });
            action.into_iter().for_each(|action| client.act(action));
        } else {
            ui.ignore_keyboard();
        }
        false
    }

    fn keep_time(&mut self, deal: &Deal<GuanPai>, tick: &mut Tick) {
        let Some(left) = deal.turn_ms_left.map(seconds) else { return };
        self.full_clock = self.full_clock.max(left.ceil());
        let is_new_second = std::mem::replace(&mut self.last_tick, left.ceil() as u32) != self.last_tick;
        if is_new_second && left <= Clock::HURRY_SECONDS && deal.seen.is_my_turn() {
            tick.play(theme::STEP.gain(2.0));
        }
    }

    /// True to leave the table.
    fn result(&mut self, client: &mut Client<GuanPai>, ending: Ending, texts: &Texts, ui: &mut Ui) -> bool {
        let Some(served) = client.table() else { return false };
        ui.panel(RESULT);
        let mut content = RESULT.inset(24.0);
        let (headline, color) = match served.seat {
            Some(seat) if seat == ending.winner => (texts.get("result-won").into_owned(), theme::ACCENT),
            Some(_) => (texts.get("result-lost").into_owned(), theme::IVORY),
            None => {
                (texts.with("name-wins", &[("name", name_at(served, ending.winner).into())]), theme::IVORY)
            }
        };
        ui.label(content.cut_top(56.0), &headline, theme::HEADING.size(42.0).color(color).centered());
        let scored =
            [("name", name_at(served, ending.winner).into()), ("points", u32::from(ending.points).into())];
        let reckoning =
            format!("{} · {}", texts.with("name-scores", &scored), words::reckoning(ending, texts));
        ui.label(content.cut_top(36.0), &reckoning, theme::BODY.centered());
        ui.label(
            content.cut_top(36.0),
            &aftermath(served, ending, texts),
            theme::BODY.color(theme::MUTED).centered(),
        );

        let buttons = content.cut_bottom(CONTROL_HEIGHT);
        let [me, other] = sides(served);
        if served.seat.is_none() {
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
        match is_deserted {
            true => ui.primary_button(leave, &texts.get("to-lobby")),
            false => ui.button(leave, &texts.get("to-lobby")),
        }
    }

    pub(super) fn draw(
        &self,
        client: &Client<GuanPai>,
        is_piloted: bool,
        session: &Session<CardRoom>,
        canvas: &mut Canvas,
        frame: Frame,
    ) {
        let (Some(served), texts) = (client.table(), &session.texts) else { return };
        let turn_left = served.deal.as_ref().and_then(|deal| deal.turn_ms_left);
        let alert = alert(client.link(), served, texts);
        let company = Company {
            names: sides(served).map(|player| player.map_or("", |player| player.name.as_str())),
            is_playing: served.seat.is_some() && !is_piloted,
            clock: turn_left
                .map(|left| Clock { seconds_left: seconds(left), seconds_in_all: self.full_clock }),
            alert: alert.as_deref(),
            texts,
            settings: session.settings(),
        };
        self.table.draw(canvas, &company, frame.blend);
        let note = [("code", served.code.as_str().into()), ("count", served.spectators.into())];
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
fn sides(served: &Served) -> [Option<&Player>; 2] {
    let near = served.seat.unwrap_or_default();
    [near, opponent(near)].map(|seat| served.players.get(seat.index()))
}

fn name_at(served: &Served, seat: Seat) -> &str {
    served.players.get(seat.index()).map_or("", |player| player.name.as_str())
}

/// Who is cut off, and for how much longer their seat is kept.
fn alert(link: &Link, served: &Served, texts: &Texts) -> Option<String> {
    if let Link::Reconnecting { ms_left, .. } = link {
        return Some(countdown("alert-reconnecting", "", *ms_left, texts));
    }
    served.players.iter().find_map(|player| match player.presence {
        Presence::Away { ms_left } => Some(countdown("alert-away", player.name.as_str(), ms_left, texts)),
        _ => None,
    })
}

/// How the game came to end, or where a rematch stands.
fn aftermath(served: &Served, ending: Ending, texts: &Texts) -> String {
    let cause = served.deal.as_ref().and_then(|deal| deal.ending.as_ref()).map(|ending| ending.cause);
    let (loser, [me, other]) = (name_at(served, opponent(ending.winner)), sides(served));
    let gone = served.players.iter().find(|player| player.presence == Presence::Left);
    let (key, name) = match (cause, gone, other.filter(|_| served.seat.is_some())) {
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
