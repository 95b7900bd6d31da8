//! Play through a server: the lobby, the wait and the match, as one scene that keeps the connection served.

mod arrival;
mod lobby;
mod pilot;
mod podium;
mod sitting;
mod waiting;

pub use arrival::{Arrival, Autopilot};
use lobby::{Choice, Errand, Lobby};
use parlor_engine::{Canvas, Frame, Next, NextFrame, Request, Scene, Session, Texts, Tick, Ui, theme};
use parlor_net::{Client, Hosted, Link, Live, News, Progress, Reason, ServerUrl, Ticket};
use pilot::Pilot;
use sitting::Sitting;

use super::Fireball;
use crate::Arena;

type Connection = Client<Live<Arena>>;

/// Nothing wakes the game when a message comes, so between matches it looks this often.
const POLL_SECONDS: f32 = 0.1;
/// How long a client that has left is still served, so that the server hears of it.
const PARTING_SECONDS: f32 = 3.0;

pub(super) struct OnlineScreen {
    lobby: Lobby,
    /// There from asking for a table until leaving it.
    client: Option<Connection>,
    parting: Option<(Connection, f32)>,
    sitting: Sitting,
    /// A seat from an earlier run, which the player has yet to take back or give up.
    offer: Option<Ticket>,
    /// What to do if the seat that is being taken back has gone.
    fallback: Option<Errand>,
    hosted: Option<Hosted>,
    pilot: Option<Pilot>,
}

impl OnlineScreen {
    pub(super) fn open(session: &mut Session<Fireball>, arrival: Arrival) -> Next<Session<Fireball>> {
        // A match that this program hosted ended when it did.
        let kept = session
            .view
            .network
            .as_ref()
            .map(|network| network.ticket().filter(|_| !network.ticket_is_hosted()));
        let Some(offer) = kept else {
            session.notify(session.texts.get("lobby-no-network").into_owned());
            return session.title();
        };
        let mut screen = Self {
            lobby: Lobby::new(session, &arrival),
            client: None,
            parting: None,
            sitting: Sitting::default(),
            offer,
            fallback: None,
            hosted: None,
            pilot: arrival.autopilot.map(|orders| Pilot::new(orders, session.seed())),
        };
        let errand = arrival.table.map(Errand::Join).or(screen.pilot.as_ref().map(|_| Errand::QuickMatch));
        if let Some(ticket) = screen.offer.take_if(|ticket| Some(&ticket.server) == arrival.server.as_ref()) {
            screen.resume(ticket, session);
            screen.fallback = errand;
        } else if let Some(errand) = errand {
            screen.offer = None;
            screen.start(errand, session);
        }
        Next::reset(screen)
    }

    fn start(&mut self, errand: Errand, session: &mut Session<Fireball>) {
        let (setup, name) = (self.lobby.setup(session), self.lobby.name(&session.texts));
        let (texts, Some(network)) = (&session.texts, &mut session.view.network) else { return };
        self.hosted = None;
        let server = match errand {
            Errand::Host => match network.host() {
                Ok(hosted) => Ok(self.hosted.insert(hosted).local.clone()),
                Err(cause) => Err(texts.with("lobby-cannot-host", &[("cause", cause.into())])),
            },
            _ => self.lobby.server(texts),
        };
        self.lobby.message = server.as_ref().err().cloned();
        let Ok(server) = server else { return };
        let client = self.client.insert(Client::connect(network.transport(), server, name));
        match errand {
            Errand::QuickMatch => client.quick_match(setup),
            Errand::Create | Errand::Host => client.create(setup),
            Errand::Join(code) => client.join(code),
            Errand::Watch(code) => client.watch(code),
        }
    }

    fn resume(&mut self, ticket: Ticket, session: &mut Session<Fireball>) {
        self.client =
            session.view.network.as_mut().map(|network| Client::resume(network.transport(), ticket));
    }

    /// Takes in what the server has said. A client that has lost its place, or never got one, is dropped.
    fn listen(&mut self, session: &mut Session<Fireball>, tick: &mut Tick) {
        let Some(client) = &mut self.client else { return };
        let (mut trouble, mut is_unseated) = (None, false);
        while let Some(news) = client.poll() {
            match news {
                News::Seated(ticket) => keep(Some(ticket), session),
                News::Table(_) => self.fallback = None,
                News::Lobby => is_unseated = true,
                // At a table, that is an action which the prediction allowed and the true match did not.
                News::Refused(reason, detail) => trouble = Some((reason, detail)),
            }
        }
        if let Link::Down { reason, detail } = client.link() {
            trouble = Some((*reason, detail.clone()));
        }
        let is_down = matches!(client.link(), Link::Down { .. });
        if !is_down && !is_unseated && (trouble.is_none() || client.table().is_some()) {
            return;
        }
        tick.play(theme::REFUSAL);
        // A server that is out of reach may come back with the seat still in it.
        if is_unseated || (is_down && !matches!(trouble, Some((Reason::Unreachable, _)))) {
            keep(None, session);
        }
        self.lobby.message = Some(explain(trouble, client.server(), &session.texts));
        (self.client, self.sitting) = (None, Sitting::default());
        if let Some(errand) = self.fallback.take().filter(|_| !is_down) {
            self.start(errand, session);
        }
    }

    fn leave(&mut self, session: &mut Session<Fireball>) {
        keep(None, session);
        (self.sitting, self.pilot, self.fallback) = (Sitting::default(), None, None);
        if let Some(mut client) = self.client.take() {
            client.leave();
            self.parting = Some((client, PARTING_SECONDS));
        }
    }

    /// Retires the autopilot once its match is over or out of reach.
    fn mind_pilot(&mut self, session: &mut Session<Fireball>, tick: &mut Tick) {
        let (Some(pilot), Some(network)) = (&mut self.pilot, &mut session.view.network) else { return };
        if let Some(client) = &mut self.client {
            pilot.report(client, network.as_mut());
            if !self.sitting.is_over() {
                return;
            }
            network.report(Progress::Over);
            keep(None, session);
        } else {
            network.report(Progress::Failed(self.lobby.message.clone().unwrap_or_default()));
        }
        if self.pilot.take().is_some_and(|pilot| pilot.orders.is_headless) {
            tick.request(Request::Quit);
        }
    }

    fn in_lobby(&mut self, session: &mut Session<Fireball>, ui: &mut Ui) -> Next<Session<Fireball>> {
        if let Some(ticket) = self.offer.take() {
            let texts = &session.texts;
            let body = texts.with("rejoin-body", &[("server", ticket.server.to_string().into())]);
            match ui.dialog(
                &texts.get("rejoin-title"),
                &body,
                &[texts.get("rejoin"), texts.get("rejoin-decline")],
            ) {
                Some(0) => self.resume(ticket, session),
                Some(_) => keep(None, session),
                None => self.offer = Some(ticket),
            }
            return Next::Stay;
        }
        let Some(choice) = self.lobby.update(session, ui) else { return Next::Stay };
        self.lobby.remember(session);
        match choice {
            Choice::Go(errand) => self.start(errand, session),
            Choice::Back => {
                session.view.network.iter_mut().for_each(|network| network.stop_hosting());
                return session.title();
            }
        }
        Next::Stay
    }
}

impl Scene<Session<Fireball>> for OnlineScreen {
    fn update(
        &mut self,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Fireball>> {
        self.parting.take_if(|(client, seconds)| {
            while client.poll().is_some() {}
            *seconds -= tick.dt;
            *seconds <= 0.0
        });
        self.listen(session, tick);
        self.mind_pilot(session, tick);
        let Some(client) = &mut self.client else { return self.in_lobby(session, ui) };
        self.sitting.hear(client, session);
        let leaves = match self.sitting.has_begun() {
            true => {
                self.sitting.update(client, self.hosted.is_some(), self.pilot.as_mut(), session, ui, tick)
            }
            false => waiting::update(client, self.hosted.as_ref(), session, ui, tick),
        };
        if leaves {
            self.leave(session);
        }
        Next::Stay
    }

    fn draw(&self, session: &Session<Fireball>, canvas: &mut Canvas, frame: Frame) {
        match &self.client {
            Some(client) if self.sitting.has_begun() => self.sitting.draw(client, session, canvas, frame),
            _ => super::warlock::backdrop(canvas),
        }
    }

    fn draw_over(&self, session: &Session<Fireball>, canvas: &mut Canvas, _: Frame) {
        if let Some(client) = self.client.as_ref().filter(|_| !self.sitting.has_begun()) {
            waiting::draw_seats(client, canvas, &session.texts);
        }
    }

    fn next_frame(&self, _: &Session<Fireball>) -> NextFrame {
        let is_connected = self.client.is_some() || self.parting.is_some();
        let polling = if is_connected { NextFrame::In(POLL_SECONDS) } else { NextFrame::OnEvent };
        polling.or(NextFrame::while_moving(self.sitting.is_moving()))
    }
}

fn keep(ticket: Option<Ticket>, session: &mut Session<Fireball>) {
    if let Some(Err(cause)) = session.view.network.as_mut().map(|network| network.keep(ticket)) {
        session.notify(session.texts.with("notice-no-ticket", &[("cause", cause.into())]));
    }
}

/// Why a request came to nothing. With no trouble given, the server cleared the table away.
fn explain(trouble: Option<(Reason, String)>, server: &ServerUrl, texts: &Texts) -> String {
    let Some((reason, detail)) = trouble else { return texts.get("trouble-closed").into_owned() };
    let key = match reason {
        Reason::Crowded => "trouble-crowded",
        Reason::NoSuchTable => "trouble-no-such-table",
        Reason::SeatGone => "trouble-seat-gone",
        Reason::Version | Reason::OutOfStep | Reason::BadSetup => "trouble-version",
        Reason::Replaced => "trouble-replaced",
        Reason::Unreachable | Reason::ShuttingDown => "trouble-unreachable",
        _ => "trouble-other",
    };
    texts.with(key, &[("server", server.to_string().into()), ("cause", detail.into())])
}

fn countdown(key: &str, ms_left: u32, texts: &Texts) -> String {
    texts.with(key, &[("seconds", ms_left.div_ceil(1000).into())])
}
