//! Play through a server: the lobby, the waiting room and the match, as one scene that keeps polling
//! the connection.

mod connection;
mod lobby;
mod menu;
mod reporter;
mod view;
mod waiting;

use connection::Connection;
pub use lobby::LobbyPrefs;
use lobby::{JoinRequest, Lobby};
use parlor_engine::{Canvas, Frame, Next, NextFrame, Request, Scene, Texts, Tick, Ui, theme};
use parlor_net::{
    Client, ClientEvent, Hosted, Kind, Link, Network, OnlineStart, Progress, Reason, ServerUrl, Ticket,
};
use reporter::Reporter;
pub use view::{ControlState, OnlineView, Phase, SessionOf};

/// Nothing wakes the game when a message comes, so it polls this often.
const POLL_SECONDS: f32 = 0.1;
/// How long a client that has left is still polled, so that its `leave` reaches the server.
const LEAVING_SECONDS: f32 = 3.0;

/// The scene for online play: the lobby, the waiting room and the match. The game writes only its table, as
/// an [`OnlineView`].
///
/// Give [`open`](Self::open) to a title screen's `Extra` named `online`, and call [`arrive`](Self::arrive)
/// from `View::first_screen`.
pub struct OnlineScreen<S: OnlineView> {
    lobby: Lobby,
    /// Exists from the request for a table until the player leaves it.
    connection: Option<Connection<S>>,
    /// A client that has left its table, and for how many more seconds to poll it.
    leaving: Option<(Client<S::Kind>, f32)>,
    /// A seat from an earlier run, which the player has yet to take back or give up.
    rejoin_offer: Option<Ticket>,
    /// What to do if the seat that is being taken back has gone.
    fallback: Option<JoinRequest>,
    hosted: Option<Hosted>,
    /// Exists while a bot plays the seat.
    autoplay: Option<Reporter>,
    is_headless: bool,
}

impl<S: OnlineView> OnlineScreen<S> {
    /// Goes to the lobby. Nothing connects until the player asks.
    pub fn open(session: &mut SessionOf<S>) -> Next<SessionOf<S>> {
        Self::open_for(OnlineStart::default(), session)
    }

    /// Goes where the network says that the game [should start](Network::take_start), if it says so.
    pub fn arrive(session: &mut SessionOf<S>) -> Option<Next<SessionOf<S>>> {
        let start = network::<S>(session)?.take_start()?;
        Some(Self::open_for(start, session))
    }

    fn open_for(start: OnlineStart, session: &mut SessionOf<S>) -> Next<SessionOf<S>> {
        if !session.texts.has("lobby-no-network") {
            session.texts.add(crate::MESSAGES);
        }
        let Some(rejoin_offer) = network::<S>(session).map(|network| network.ticket()) else {
            session.notify(session.texts.get("lobby-no-network").into_owned());
            return session.title();
        };
        let mut screen = Self {
            lobby: Lobby::new::<S>(session, &start),
            connection: None,
            leaving: None,
            rejoin_offer,
            fallback: None,
            hosted: None,
            autoplay: start.autoplay.then(Reporter::default),
            is_headless: start.is_headless,
        };
        let request =
            start.table.map(JoinRequest::Join).or(start.autoplay.then_some(JoinRequest::QuickMatch));
        if let Some(ticket) =
            screen.rejoin_offer.take_if(|ticket| Some(&ticket.server) == start.server.as_ref())
        {
            screen.resume(ticket, session);
            screen.fallback = request;
        } else if let Some(request) = request {
            screen.rejoin_offer = None;
            screen.connect(request, session);
        }
        Next::reset(screen)
    }

    fn connect(&mut self, request: JoinRequest, session: &mut SessionOf<S>) {
        self.hosted = None;
        let server = if let JoinRequest::Host = request {
            self.host(session)
        } else {
            self.lobby.server(&session.texts)
        };
        self.lobby.message = server.as_ref().err().cloned();
        let setup = S::setup(session, self.lobby.mode);
        let name = self.lobby.name(&session.texts);
        let (Ok(server), Some(network)) = (server, network::<S>(session)) else { return };
        let mut client = Client::connect(network.transport(), server, name);
        match request {
            JoinRequest::QuickMatch => client.quick_match(setup),
            JoinRequest::Create => client.create(setup),
            // An open table in real time would start before all the friends had come.
            JoinRequest::Host if S::Kind::IS_REAL_TIME => client.create(setup),
            // A friend who types only the address finds the host's table by quick match.
            JoinRequest::Host => client.quick_match(setup),
            JoinRequest::Join(code) => client.join(code),
            JoinRequest::Watch(code) => client.watch(code),
        }
        self.connection = Some(Connection::new(client));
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
                Err(message) => {
                    self.lobby.message = Some(message);
                    return;
                }
            }
        }
        self.connection =
            network::<S>(session).map(|network| Connection::new(Client::resume(network.transport(), ticket)));
    }

    /// Handles what the server has sent. A client that has lost its table, or never got one, is dropped.
    fn poll_client(&mut self, session: &mut SessionOf<S>, tick: &mut Tick) {
        let Some(Connection { client, .. }) = &mut self.connection else { return };
        let mut error = None;
        let mut is_unseated = false;
        while let Some(event) = client.poll() {
            match event {
                ClientEvent::Seated(ticket) => store_ticket::<S>(Some(ticket), session),
                ClientEvent::Table(_) => self.fallback = None,
                ClientEvent::Lobby => is_unseated = true,
                ClientEvent::Refused(reason, detail) => error = Some((reason, detail)),
            }
        }
        let is_down = matches!(client.link(), Link::Down { .. });
        if let Link::Down { reason, detail, .. } = client.link() {
            error = Some((*reason, detail.clone()));
        }
        let has_table = client.table().is_some() && !is_down;
        // In real time, a refusal at a table only means that an action was mispredicted.
        if (error.is_none() && !is_unseated) || (has_table && S::Kind::IS_REAL_TIME) {
            return;
        }
        let message = error_message(error.as_ref(), client.server(), &session.texts);
        tick.play(theme::REFUSAL);
        if has_table {
            return session.notify(message);
        }
        // A server that is out of reach may come back with the seat still in it.
        let may_return = matches!(error, Some((Reason::Unreachable | Reason::ShuttingDown, _)));
        if is_unseated || (is_down && !may_return) {
            store_ticket::<S>(None, session);
        }
        self.connection = None;
        self.lobby.message = Some(message);
        if let Some(request) = self.fallback.take().filter(|_| !is_down) {
            self.connect(request, session);
        }
    }

    fn leave(&mut self, session: &mut SessionOf<S>) {
        store_ticket::<S>(None, session);
        self.autoplay = None;
        self.fallback = None;
        if let Some(Connection { mut client, .. }) = self.connection.take() {
            client.leave();
            self.leaving = Some((client, LEAVING_SECONDS));
        }
    }

    fn poll_leaving_client(&mut self, dt: f32) {
        let Some((client, seconds_left)) = &mut self.leaving else { return };
        while client.poll().is_some() {}
        *seconds_left -= dt;
        if *seconds_left <= 0.0 {
            self.leaving = None;
        }
    }

    /// Reports on the bot in the player's seat, and stops it once its match is over or the connection
    /// is lost.
    fn update_autoplay(&mut self, has_ended: bool, session: &mut SessionOf<S>, tick: &mut Tick) {
        let (Some(reporter), Some(network)) = (&mut self.autoplay, network::<S>(session)) else { return };
        if let Some(connection) = &self.connection {
            reporter.report(&connection.client, network.as_mut());
            if !has_ended {
                return;
            }
            network.report(Progress::Over);
            store_ticket::<S>(None, session);
        } else {
            network.report(Progress::Failed(self.lobby.message.clone().unwrap_or_default()));
        }
        self.autoplay = None;
        if self.is_headless {
            tick.request(Request::Quit);
        }
    }

    fn update_lobby(&mut self, session: &mut SessionOf<S>, ui: &mut Ui) -> Next<SessionOf<S>> {
        if let Some(ticket) = self.rejoin_offer.take() {
            let texts = &session.texts;
            let body = texts.with("rejoin-body", &[("server", ticket.server.to_string().into())]);
            let answers = [texts.get("rejoin-decline"), texts.get("rejoin")];
            match ui.warning(&texts.get("rejoin-title"), &body, &answers) {
                Some(0) => store_ticket::<S>(None, session),
                Some(_) => self.resume(ticket, session),
                None => self.rejoin_offer = Some(ticket),
            }
            return Next::Stay;
        }
        let Some(choice) = self.lobby.update::<S>(session, ui) else { return Next::Stay };
        self.lobby.remember::<S>(session);
        match choice {
            lobby::Choice::Go(request) => self.connect(request, session),
            lobby::Choice::Back => {
                if let Some(network) = network::<S>(session) {
                    network.stop_hosting();
                }
                return session.title();
            }
        }
        Next::Stay
    }
}

impl<S: OnlineView> Scene<SessionOf<S>> for OnlineScreen<S> {
    fn update(&mut self, session: &mut SessionOf<S>, ui: &mut Ui, tick: &mut Tick) -> Next<SessionOf<S>> {
        self.poll_leaving_client(tick.dt);
        self.poll_client(session, tick);
        let mut has_ended = false;
        if let Some(connection) = &mut self.connection {
            connection.view.receive(&mut connection.client, session, tick);
            has_ended = connection.adopt_finished_match(session);
        }
        self.update_autoplay(has_ended, session, tick);
        let Some(connection) = &mut self.connection else { return self.update_lobby(session, ui) };
        let controls = ControlState {
            is_autoplay: self.autoplay.is_some(),
            is_headless: self.is_headless,
            is_in_menu: false,
        };
        let leaves = match connection.view.phase() {
            Phase::Waiting => {
                waiting::update::<S>(&mut connection.client, self.hosted.as_ref(), session, ui, tick)
            }
            Phase::Playing | Phase::Over => {
                connection.update(controls, self.hosted.is_some(), session, ui, tick)
            }
        };
        if leaves {
            self.leave(session);
        }
        Next::Stay
    }

    fn draw(&self, session: &SessionOf<S>, canvas: &mut Canvas, frame: Frame) {
        let Some(connection) =
            self.connection.as_ref().filter(|connection| connection.view.phase() != Phase::Waiting)
        else {
            return S::draw_backdrop(canvas);
        };
        let mut match_frame = frame;
        if connection.menu.is_some() {
            match_frame.pointer = None;
        }
        canvas.scope(|canvas| connection.view.draw(&connection.client, session, canvas, match_frame));
        if let Some(menu) = &connection.menu {
            menu.draw(session, canvas, frame);
        }
    }

    fn draw_over(&self, session: &SessionOf<S>, canvas: &mut Canvas, frame: Frame) {
        let Some(connection) = &self.connection else { return };
        if connection.view.phase() == Phase::Waiting {
            waiting::draw_seats::<S>(&connection.client, canvas, &session.texts);
        }
        if let Some(menu) = &connection.menu {
            menu.draw_over(session, canvas, frame);
        }
    }

    fn next_frame(&self, session: &SessionOf<S>) -> NextFrame {
        let polling = NextFrame::In(POLL_SECONDS);
        let Some(connection) = &self.connection else {
            return if self.leaving.is_some() { polling } else { NextFrame::OnEvent };
        };
        let menu = connection.menu.as_ref().map_or(NextFrame::OnEvent, |menu| menu.next_frame(session));
        polling.or(connection.view.next_frame(session)).or(menu)
    }
}

impl<S: OnlineView> std::fmt::Debug for OnlineScreen<S> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let client = self.connection.as_ref().map(|connection| &connection.client);
        f.debug_struct("OnlineScreen").field("client", &client).finish_non_exhaustive()
    }
}

fn network<S: OnlineView>(session: &mut SessionOf<S>) -> Option<&mut Box<dyn Network>> {
    S::network(&mut session.view).as_mut()
}

fn store_ticket<S: OnlineView>(ticket: Option<Ticket>, session: &mut SessionOf<S>) {
    if let Some(Err(cause)) = network::<S>(session).map(|network| network.store_ticket(ticket)) {
        session.notify(session.texts.with("notice-no-ticket", &[("cause", cause.into())]));
    }
}

/// Why a request failed, for the player to read. Without an error, the server closed the table.
fn error_message(error: Option<&(Reason, String)>, server: &ServerUrl, texts: &Texts) -> String {
    let Some((reason, detail)) = error else { return texts.get("trouble-closed").into_owned() };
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
