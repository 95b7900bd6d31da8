//! Play through a server: the lobby, the wait and the table, as one scene that keeps the connection served.

mod lobby;
mod network;
mod pilot;
mod sitting;

use lobby::{Choice, Errand, Lobby};
pub use network::{Arrival, Autopilot, Hosted, Network, Progress};
use parlor_engine::{Canvas, Frame, Next, NextFrame, Request, Rng, Scene, Session, Texts, Tick, Ui, theme};
use parlor_net::{Client, Link, News, Reason, ServerUrl, Ticket};
use pilot::Pilot;
use sitting::Sitting;

use super::CardRoom;
use crate::GuanPai;

/// Nothing wakes the game when a message comes, so it looks this often.
const POLL_SECONDS: f32 = 0.1;
/// How long a client that has left is still served, so that the server hears of it.
const PARTING_SECONDS: f32 = 3.0;

pub(super) struct OnlineScreen {
    lobby: Lobby,
    /// There from asking for a table until leaving it.
    client: Option<Client<GuanPai>>,
    parting: Option<(Client<GuanPai>, f32)>,
    sitting: Option<Sitting>,
    /// A seat from an earlier run, which the player has yet to take back or give up.
    offer: Option<Ticket>,
    /// What to do if the seat that is being taken back has gone.
    fallback: Option<Errand>,
    hosted: Option<Hosted>,
    pilot: Option<Pilot>,
}

impl OnlineScreen {
    pub(super) fn open(session: &mut Session<CardRoom>, arrival: Arrival) -> Next<Session<CardRoom>> {
        let Some(offer) = session.view.network.as_ref().map(|network| network.ticket()) else {
            session.notify(session.texts.get("lobby-no-network").into_owned());
            return session.title();
        };
        let mut screen = Self {
            lobby: Lobby::new(session, &arrival),
            client: None,
            parting: None,
            sitting: None,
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

    fn start(&mut self, errand: Errand, session: &mut Session<CardRoom>) {
        let server = match errand {
            Errand::Host => self.host(session),
            _ => self.lobby.server(&session.texts).inspect(|_| self.hosted = None),
        };
        let server = server.map_err(|message| self.lobby.message = Some(message));
        let (setup, name) = (self.lobby.setup(session), self.lobby.name(&session.texts));
        let (Ok(server), Some(network)) = (server, &mut session.view.network) else { return };
        self.lobby.message = None;
        let client = self.client.insert(Client::connect(network.transport(), server, name));
        match errand {
            // A friend who types only the address finds the host's table by quick match.
            Errand::QuickMatch | Errand::Host => client.quick_match(setup),
            Errand::Create => client.create(setup),
            Errand::Join(code) => client.join(code),
            Errand::Watch(code) => client.watch(code),
        }
    }

    fn host(&mut self, session: &mut Session<CardRoom>) -> Result<ServerUrl, String> {
        let hosted = session.view.network.as_mut().map_or(Err(String::new()), |network| network.host());
        let hosted =
            hosted.map_err(|cause| session.texts.with("lobby-cannot-host", &[("cause", cause.into())]))?;
        Ok(self.hosted.insert(hosted).local.clone())
    }

    fn resume(&mut self, mut ticket: Ticket, session: &mut Session<CardRoom>) {
        if session.view.network.as_ref().is_some_and(|network| network.ticket_is_hosted()) {
            match self.host(session) {
                Ok(server) => ticket.server = server,
                Err(message) => return self.lobby.message = Some(message),
            }
        }
        self.client =
            session.view.network.as_mut().map(|network| Client::resume(network.transport(), ticket));
    }

    /// Takes in what the server has said. A client that has lost its place, or never got one, is dropped.
    fn listen(&mut self, session: &mut Session<CardRoom>, tick: &mut Tick) {
        let Some(client) = &mut self.client else { return };
        let (mut trouble, mut is_unseated) = (None, false);
        while let Some(news) = client.poll() {
            match news {
                News::Seated(ticket) => keep(Some(ticket), session),
                News::Table(_) => self.fallback = None,
                News::Lobby => is_unseated = true,
                News::Refused(reason, detail) => trouble = Some((reason, detail)),
            }
        }
        let is_down = matches!(client.link(), Link::Down { .. });
        if let Link::Down { reason, detail } = client.link() {
            trouble = Some((*reason, detail.clone()));
        }
        if trouble.is_none() && !is_unseated {
            return;
        }
        let message = explain(trouble.as_ref(), client.server(), &session.texts);
        tick.play(theme::REFUSAL);
        if client.table().is_some() && !is_down {
            return session.notify(message);
        }
        // A server that is out of reach may come back with the seat still in it.
        let may_return = matches!(trouble, Some((Reason::Unreachable | Reason::ShuttingDown, _)));
        if is_unseated || (is_down && !may_return) {
            keep(None, session);
        }
        (self.client, self.sitting, self.lobby.message) = (None, None, Some(message));
        if let Some(errand) = self.fallback.take().filter(|_| !is_down) {
            self.start(errand, session);
        }
    }

    fn leave(&mut self, session: &mut Session<CardRoom>) {
        keep(None, session);
        (self.sitting, self.pilot, self.fallback) = (None, None, None);
        if let Some(mut client) = self.client.take() {
            client.leave();
            self.parting = Some((client, PARTING_SECONDS));
        }
    }

    fn see_off(&mut self, dt: f32) {
        self.parting.take_if(|(client, seconds)| {
            while client.poll().is_some() {}
            *seconds -= dt;
            *seconds <= 0.0
        });
    }

    /// Lets the autopilot move, and retires it once its game is over or out of reach.
    fn fly(&mut self, session: &mut Session<CardRoom>, tick: &mut Tick) {
        let (Some(pilot), Some(network)) = (&mut self.pilot, &mut session.view.network) else { return };
        if let Some(client) = &mut self.client {
            pilot.report(client, network.as_mut());
            if pilot.orders.is_headless || self.sitting.as_ref().is_some_and(|sitting| !sitting.is_busy()) {
                pilot.steer(client, tick.dt);
            }
            let finished = client.table().and_then(|table| table.finished_match().zip(table.seat));
            let Some((game, seat)) = finished else { return };
            session.adopt(game, seat);
            keep(None, session);
        } else {
            network.report(Progress::Failed(self.lobby.message.clone().unwrap_or_default()));
        }
        if self.pilot.take().is_some_and(|pilot| pilot.orders.is_headless) {
            tick.request(Request::Quit);
        }
    }

    fn in_lobby(&mut self, session: &mut Session<CardRoom>, ui: &mut Ui) -> Next<Session<CardRoom>> {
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

impl Scene<Session<CardRoom>> for OnlineScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        self.see_off(tick.dt);
        self.listen(session, tick);
        self.fly(session, tick);
        let Some(client) = &mut self.client else { return self.in_lobby(session, ui) };
        let leaves = match client.table().and_then(|table| table.deal.as_ref()) {
            Some(deal) => {
                self.sitting.take_if(|sitting| !sitting.is_of(deal));
                let sitting =
                    self.sitting.get_or_insert_with(|| Sitting::new(deal, Rng::new(session.seed()), tick));
                sitting.update(client, self.pilot.is_some(), session, ui, tick)
            }
            None => {
                self.sitting = None;
                lobby::wait(client, self.hosted.as_ref(), session, ui, tick)
            }
        };
        if leaves {
            self.leave(session);
        }
        Next::Stay
    }

    fn draw(&self, session: &Session<CardRoom>, canvas: &mut Canvas, frame: Frame) {
        match self.client.as_ref().zip(self.sitting.as_ref()) {
            Some((client, sitting)) => sitting.draw(client, self.pilot.is_some(), session, canvas, frame),
            None => lobby::backdrop(canvas),
        }
    }

    fn next_frame(&self, session: &Session<CardRoom>) -> NextFrame {
        let is_connected = self.client.is_some() || self.parting.is_some();
        let table = self.sitting.as_ref().map_or(NextFrame::OnEvent, |sitting| sitting.next_frame(session));
        table.or(if is_connected { NextFrame::In(POLL_SECONDS) } else { NextFrame::OnEvent })
    }
}

fn keep(ticket: Option<Ticket>, session: &mut Session<CardRoom>) {
    if let Some(Err(cause)) = session.view.network.as_mut().map(|network| network.keep(ticket)) {
        session.notify(session.texts.with("notice-no-ticket", &[("cause", cause.into())]));
    }
}

/// Why a request came to nothing. With no trouble given, the server cleared the table away.
fn explain(trouble: Option<&(Reason, String)>, server: &ServerUrl, texts: &Texts) -> String {
    let Some((reason, detail)) = trouble else { return texts.get("trouble-closed").into_owned() };
    let key = match reason {
        Reason::Crowded => "trouble-crowded",
        Reason::NoSuchTable => "trouble-no-such-table",
        Reason::SeatGone => "trouble-seat-gone",
        Reason::Version => "trouble-version",
        Reason::Replaced => "trouble-replaced",
        Reason::Unreachable | Reason::ShuttingDown => "trouble-unreachable",
        _ => "trouble-other",
    };
    texts.with(key, &[("server", server.to_string().into()), ("cause", detail.as_str().into())])
}

fn countdown(key: &str, name: &str, ms_left: u32, texts: &Texts) -> String {
    texts.with(key, &[("name", name.into()), ("seconds", ms_left.div_ceil(1000).into())])
}
