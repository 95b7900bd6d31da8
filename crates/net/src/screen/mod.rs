//! Play through a server: the lobby, the wait and the match, as one scene that keeps the connection served.

mod lobby;
mod menu;
mod reporter;
mod sitting;
mod stay;
mod waiting;

pub use lobby::Habits;
use lobby::{Errand, Lobby};
use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, Frame, Next, NextFrame, Rect, Request, Scene, Texts, Tick, Ui};
use reporter::Reporter;
pub use sitting::{Attention, SessionOf, Sitting, Stage};
use stay::Stay;

use crate::kind::is_real_time;
use crate::{Arrival, Client, Hosted, Link, Network, News, Progress, Reason, ServerUrl, Ticket};

/// Nothing wakes the game when a message comes, so it looks this often.
const POLL_SECONDS: f32 = 0.1;
/// How long a client that has left is still served, so that the server hears of it.
const PARTING_SECONDS: f32 = 3.0;

/// A game's whole way online. The game writes only its table, as a [`Sitting`].
///
/// Give [`open`](Self::open) to a title screen's `Extra` named `online`, and call [`arrive`](Self::arrive)
/// from `View::first_screen`.
pub struct OnlineScreen<S: Sitting> {
    lobby: Lobby,
    /// There from asking for a table until leaving it.
    stay: Option<Stay<S>>,
    parting: Option<(Client<S::Kind>, f32)>,
    /// A seat from an earlier run, which the player has yet to take back or give up.
    offer: Option<Ticket>,
    /// What to do if the seat that is being taken back has gone.
    fallback: Option<Errand>,
    hosted: Option<Hosted>,
    /// There while a bot plays the seat.
    pilot: Option<Reporter>,
    is_headless: bool,
}

impl<S: Sitting> OnlineScreen<S> {
    /// Goes to the lobby. Nothing connects until the player asks.
    pub fn open(session: &mut SessionOf<S>) -> Next<SessionOf<S>> {
        Self::open_for(Arrival::default(), session)
    }

    /// Goes where the network says that the game [should start](Network::take_arrival), if it says so.
    pub fn arrive(session: &mut SessionOf<S>) -> Option<Next<SessionOf<S>>> {
        let arrival = network::<S>(session)?.take_arrival()?;
        Some(Self::open_for(arrival, session))
    }

    fn open_for(arrival: Arrival, session: &mut SessionOf<S>) -> Next<SessionOf<S>> {
        let Some(offer) = network::<S>(session).map(|network| network.ticket()) else {
            session.notify(session.texts.get("lobby-no-network").into_owned());
            return session.title();
        };
        let mut screen = Self {
            lobby: Lobby::new::<S>(session, &arrival),
            stay: None,
            parting: None,
            offer,
            fallback: None,
            hosted: None,
            pilot: arrival.autoplay.then(Reporter::default),
            is_headless: arrival.is_headless,
        };
        let errand = arrival.table.map(Errand::Join).or(arrival.autoplay.then_some(Errand::QuickMatch));
        if let Some(ticket) = screen.offer.take_if(|ticket| Some(&ticket.server) == arrival.server.as_ref()) {
            screen.resume(ticket, session);
            screen.fallback = errand;
        } else if let Some(errand) = errand {
            screen.offer = None;
            screen.start(errand, session);
        }
        Next::reset(screen)
    }

    fn start(&mut self, errand: Errand, session: &mut SessionOf<S>) {
        self.hosted = None;
        let server =
            if let Errand::Host = errand { self.host(session) } else { self.lobby.server(&session.texts) };
        self.lobby.message = server.as_ref().err().cloned();
        let (setup, name) = (S::setup(session, self.lobby.mode), self.lobby.name(&session.texts));
        let (Ok(server), Some(network)) = (server, network::<S>(session)) else { return };
        let mut client = Client::connect(network.transport(), server, name);
        match errand {
            Errand::QuickMatch => client.quick_match(setup),
            Errand::Create => client.create(setup),
            // An open table in real time would start before all the friends had come.
            Errand::Host if is_real_time::<S::Kind>() => client.create(setup),
            // A friend who types only the address finds the host's table by quick match.
            Errand::Host => client.quick_match(setup),
            Errand::Join(code) => client.join(code),
            Errand::Watch(code) => client.watch(code),
        }
        self.stay = Some(Stay::new(client));
    }

    fn host(&mut self, session: &mut SessionOf<S>) -> Result<ServerUrl, String> {
        let hosted = network::<S>(session).map_or(Err(String::new()), |network| network.host());
        let hosted =
            hosted.map_err(|cause| session.texts.with("lobby-cannot-host", &[("cause", cause.into())]))?;
        Ok(self.hosted.insert(hosted).local.clone())
    }

    fn resume(&mut self, mut ticket: Ticket, session: &mut SessionOf<S>) {
        if network::<S>(session).is_some_and(|network| network.ticket_is_hosted()) {
            match self.host(session) {
                Ok(server) => ticket.server = server,
                Err(message) => return self.lobby.message = Some(message),
            }
        }
        self.stay =
            network::<S>(session).map(|network| Stay::new(Client::resume(network.transport(), ticket)));
    }

    /// Takes in what the server has said. A client that has lost its place, or never got one, is dropped.
    fn listen(&mut self, session: &mut SessionOf<S>, tick: &mut Tick) {
        let Some(Stay { client, .. }) = &mut self.stay else { return };
        let (mut trouble, mut is_unseated) = (None, false);
        while let Some(news) = client.poll() {
            match news {
                News::Seated(ticket) => keep::<S>(Some(ticket), session),
                News::Table(_) => self.fallback = None,
                News::Lobby => is_unseated = true,
                News::Refused(reason, detail) => trouble = Some((reason, detail)),
            }
        }
        let is_down = matches!(client.link(), Link::Down { .. });
        if let Link::Down { reason, detail } = client.link() {
            trouble = Some((*reason, detail.clone()));
        }
        let has_place = client.table().is_some() && !is_down;
        // In real time, a refusal at a table is of an action that the prediction allowed and the true match did not.
        if (trouble.is_none() && !is_unseated) || (has_place && is_real_time::<S::Kind>()) {
            return;
        }
        let message = explain(trouble.as_ref(), client.server(), &session.texts);
        tick.play(theme::REFUSAL);
        if has_place {
            return session.notify(message);
        }
        // A server that is out of reach may come back with the seat still in it.
        let may_return = matches!(trouble, Some((Reason::Unreachable | Reason::ShuttingDown, _)));
        if is_unseated || (is_down && !may_return) {
            keep::<S>(None, session);
        }
        (self.stay, self.lobby.message) = (None, Some(message));
        if let Some(errand) = self.fallback.take().filter(|_| !is_down) {
            self.start(errand, session);
        }
    }

    fn leave(&mut self, session: &mut SessionOf<S>) {
        keep::<S>(None, session);
        (self.pilot, self.fallback) = (None, None);
        if let Some(Stay { mut client, .. }) = self.stay.take() {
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

    /// Retires the bot in the player's seat once its match is over or out of reach.
    fn mind_pilot(&mut self, has_ended: bool, session: &mut SessionOf<S>, tick: &mut Tick) {
        let (Some(pilot), Some(network)) = (&mut self.pilot, network::<S>(session)) else { return };
        if let Some(stay) = &self.stay {
            pilot.report(&stay.client, network.as_mut());
            if !has_ended {
                return;
            }
            network.report(Progress::Over);
            keep::<S>(None, session);
        } else {
            network.report(Progress::Failed(self.lobby.message.clone().unwrap_or_default()));
        }
        self.pilot = None;
        if self.is_headless {
            tick.request(Request::Quit);
        }
    }

    fn in_lobby(&mut self, session: &mut SessionOf<S>, ui: &mut Ui) -> Next<SessionOf<S>> {
        if let Some(ticket) = self.offer.take() {
            let texts = &session.texts;
            let body = texts.with("rejoin-body", &[("server", ticket.server.to_string().into())]);
            match ui.dialog(
                &texts.get("rejoin-title"),
                &body,
                &[texts.get("rejoin"), texts.get("rejoin-decline")],
            ) {
                Some(0) => self.resume(ticket, session),
                Some(_) => keep::<S>(None, session),
                None => self.offer = Some(ticket),
            }
            return Next::Stay;
        }
        let Some(choice) = self.lobby.update::<S>(session, ui) else { return Next::Stay };
        self.lobby.remember::<S>(session);
        match choice {
            lobby::Choice::Go(errand) => self.start(errand, session),
            lobby::Choice::Back => {
                network::<S>(session).into_iter().for_each(|network| network.stop_hosting());
                return session.title();
            }
        }
        Next::Stay
    }
}

impl<S: Sitting> Scene<SessionOf<S>> for OnlineScreen<S> {
    fn update(&mut self, session: &mut SessionOf<S>, ui: &mut Ui, tick: &mut Tick) -> Next<SessionOf<S>> {
        self.see_off(tick.dt);
        self.listen(session, tick);
        let has_ended = self.stay.as_mut().is_some_and(|stay| {
            stay.sitting.hear(&mut stay.client, session, tick);
            stay.adopt(session)
        });
        self.mind_pilot(has_ended, session, tick);
        let Some(stay) = &mut self.stay else { return self.in_lobby(session, ui) };
        let attention =
            Attention { is_piloted: self.pilot.is_some(), is_headless: self.is_headless, is_in_menu: false };
        let leaves = match stay.sitting.stage() {
            Stage::Waiting => waiting::update::<S>(&mut stay.client, self.hosted.as_ref(), session, ui, tick),
            Stage::Playing | Stage::Over => stay.play(attention, self.hosted.is_some(), session, ui, tick),
        };
        if leaves {
            self.leave(session);
        }
        Next::Stay
    }

    fn draw(&self, session: &SessionOf<S>, canvas: &mut Canvas, frame: Frame) {
        let Some(stay) = self.stay.as_ref().filter(|stay| stay.sitting.stage() != Stage::Waiting) else {
            return S::draw_backdrop(canvas);
        };
        let mut under = frame;
        under.pointer.take_if(|_| stay.menu.is_some());
        canvas.scope(|canvas| stay.sitting.draw(&stay.client, session, canvas, under));
        stay.menu.iter().for_each(|menu| menu.draw(session, canvas, frame));
    }

    fn draw_over(&self, session: &SessionOf<S>, canvas: &mut Canvas, frame: Frame) {
        let Some(stay) = &self.stay else { return };
        if stay.sitting.stage() == Stage::Waiting {
            waiting::draw_seats::<S>(&stay.client, canvas, &session.texts);
        }
        stay.menu.iter().for_each(|menu| menu.draw_over(session, canvas, frame));
    }

    fn next_frame(&self, session: &SessionOf<S>) -> NextFrame {
        let polling = NextFrame::In(POLL_SECONDS);
        let Some(stay) = &self.stay else {
            return if self.parting.is_some() { polling } else { NextFrame::OnEvent };
        };
        let menu = stay.menu.as_ref().map_or(NextFrame::OnEvent, |menu| menu.next_frame(session));
        polling.or(stay.sitting.next_frame(session)).or(menu)
    }
}

impl<S: Sitting> std::fmt::Debug for OnlineScreen<S> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let client = self.stay.as_ref().map(|stay| &stay.client);
        f.debug_struct("OnlineScreen").field("client", &client).finish_non_exhaustive()
    }
}

fn network<S: Sitting>(session: &mut SessionOf<S>) -> Option<&mut Box<dyn Network>> {
    S::network(&mut session.view).as_mut()
}

fn keep<S: Sitting>(ticket: Option<Ticket>, session: &mut SessionOf<S>) {
    if let Some(Err(cause)) = network::<S>(session).map(|network| network.keep(ticket)) {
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
        Reason::Version | Reason::OutOfStep | Reason::BadSetup | Reason::Unsupported => "trouble-version",
        Reason::Replaced => "trouble-replaced",
        Reason::Unreachable | Reason::ShuttingDown => "trouble-unreachable",
        _ => "trouble-other",
    };
    texts.with(key, &[("server", server.to_string().into()), ("cause", detail.as_str().into())])
}

/// Takes a control's row off the top of a column.
fn row(column: &mut Rect) -> Rect {
    column.cut_top(CONTROL_HEIGHT + GAP).cut_top(CONTROL_HEIGHT)
}
