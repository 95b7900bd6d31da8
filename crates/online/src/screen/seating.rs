//! Getting a seat, keeping its ticket, and losing or leaving it.

use std::task::Poll;

use parlor_engine::{Session, Tick, Ui};
use parlor_net::{
    Client, ClientEvent, Code, Hosted, Kind, Link, Name, Reason, ServerUrl, SetupOf, Table, Ticket,
};

use super::lobby::Lobby;
use super::table::{AtTable, Controls, TableChoice};
use super::{Question, outcome, trouble, waiting};
use crate::OnlineView;
use crate::entrance::SharedNetwork;

/// How long a client that has left is still polled, so that its `leave` reaches the server.
const LEAVING_SECONDS: f32 = 3.0;

/// What the player wants of a server.
#[derive(Clone, Debug)]
pub(super) enum JoinRequest {
    QuickMatch,
    Create,
    Join(Code),
    Watch(Code),
    Host,
}

/// What to do once this program's own server has started.
enum AfterHosting<K: Kind> {
    Open(SetupOf<K>, Name),
    Resume(Ticket),
}

pub(super) struct Seating<V: OnlineView> {
    pub(super) network: SharedNetwork,
    /// Exists from the request for a table until the player leaves it.
    pub(super) table: Option<AtTable<V>>,
    /// An invitation or a flag's request, which waits until it is known what has become of a stored seat.
    pub(super) postponed: Option<JoinRequest>,
    /// The table that was asked to seat the player, until it has.
    joining: Option<Code>,
    /// Whether the stored ticket is this table's. Another window's seat may have replaced it.
    has_ticket: bool,
    /// What that ticket says.
    is_settled: bool,
    /// The seat is being taken back only to be left, so that nobody waits and its result is recorded.
    is_giving_up: bool,
    /// A client that has left its table, and for how many more seconds to poll it.
    leaving: Option<(Client<V::Kind>, f32)>,
    starting: Option<AfterHosting<V::Kind>>,
    hosted: Option<Hosted>,
}

impl<V: OnlineView> Seating<V> {
    pub(super) fn new(network: SharedNetwork) -> Self {
        Self {
            network,
            table: None,
            postponed: None,
            joining: None,
            has_ticket: false,
            is_settled: false,
            is_giving_up: false,
            leaving: None,
            starting: None,
            hosted: None,
        }
    }

    /// Whether no table is had or asked for.
    pub(super) fn is_idle(&self) -> bool {
        self.table.is_none() && self.starting.is_none()
    }

    pub(super) fn needs_polling(&self) -> bool {
        !self.is_idle() || self.leaving.is_some() || self.postponed.is_some()
    }

    pub(super) fn connect(&mut self, request: JoinRequest, lobby: &mut Lobby, session: &mut Session<V>) {
        let setup = session.view.table_setup(lobby.mode, &session.profile);
        let name = lobby.name(&session.texts);
        self.hosted = None;
        lobby.message = None;
        if let JoinRequest::Host = request {
            self.starting = Some(AfterHosting::Open(setup, name));
            return;
        }
        match lobby.server(&session.texts) {
            Ok(server) => self.open(request, server, setup, name),
            Err(message) => lobby.message = Some(message),
        }
    }

    fn open(&mut self, request: JoinRequest, server: ServerUrl, setup: SetupOf<V::Kind>, name: Name) {
        let mut client = Client::connect(self.network.borrow_mut().transport(), server, name);
        self.joining = None;
        match request {
            JoinRequest::QuickMatch => client.quick_match(setup),
            JoinRequest::Create => client.create(setup),
            // An open table with bots would start before all the friends had come.
            JoinRequest::Host if V::Kind::has_bots(&setup) => client.create(setup),
            // A friend who types only the address finds the host's table by quick match.
            JoinRequest::Host => client.quick_match(setup),
            JoinRequest::Join(code) => client.join(self.joining.insert(code).clone()),
            JoinRequest::Watch(code) => client.watch(code),
        }
        self.has_ticket = false;
        self.is_giving_up = false;
        self.table = Some(AtTable::new(client));
    }

    /// Takes a stored seat back. `then` is carried out if that seat has gone, or the player leaves it for `then`.
    pub(super) fn resume(&mut self, ticket: Ticket, then: Option<JoinRequest>) {
        self.postponed = then;
        self.is_giving_up = false;
        if self.network.borrow().ticket_is_hosted() {
            self.starting = Some(AfterHosting::Resume(ticket));
        } else {
            self.rejoin(ticket);
        }
    }

    fn rejoin(&mut self, ticket: Ticket) {
        self.has_ticket = true;
        self.is_settled = ticket.is_settled;
        self.table = Some(AtTable::new(Client::resume(self.network.borrow_mut().transport(), ticket)));
    }

    pub(super) fn give_up(&mut self, ticket: Ticket) {
        self.resume(ticket, None);
        self.is_giving_up = true;
    }

    /// Leaves a seat that is being given up, once its table has come or its server has failed to answer.
    fn finish_giving_up(&mut self, session: &mut Session<V>) {
        let Some(table) = self.table.as_mut().filter(|_| self.is_giving_up) else { return };
        if table.client.table().is_some() || matches!(table.client.link(), Link::Reconnecting { .. }) {
            table.conclude_unseen(session);
            self.leave(session);
        }
    }

    /// Keeps the ticket saying whether anything is at stake, for the next run.
    fn update_ticket(&mut self) {
        let Some(is_settled) = self.table.as_ref().filter(|_| self.has_ticket).and_then(AtTable::is_settled)
        else {
            return;
        };
        if std::mem::replace(&mut self.is_settled, is_settled) != is_settled {
            let mut network = self.network.borrow_mut();
            if let Some(mut ticket) = network.ticket() {
                ticket.is_settled = is_settled;
                network.store_ticket(Some(ticket));
            }
        }
    }

    fn leave(&mut self, session: &mut Session<V>) {
        let Some(mut table) = self.table.take() else { return };
        self.forget_ticket();
        table.record_leaving(session);
        table.client.leave();
        self.leaving = Some((table.client, LEAVING_SECONDS));
    }

    fn forget_ticket(&mut self) {
        if std::mem::take(&mut self.has_ticket) {
            self.network.borrow_mut().store_ticket(None);
        }
    }

    /// Handles what the servers have sent, and gives any question that follows from it.
    pub(super) fn poll(
        &mut self,
        lobby: &mut Lobby,
        is_autoplay: bool,
        session: &mut Session<V>,
        tick: &mut Tick,
    ) -> Option<Question> {
        if let Some((client, seconds_left)) = &mut self.leaving {
            while client.poll().is_some() {}
            *seconds_left -= tick.dt;
            self.leaving.take_if(|(_, seconds_left)| *seconds_left <= 0.0);
        }
        if let Some(cause) = self.network.borrow_mut().take_ticket_error() {
            session.notify(session.texts.with("notice-no-ticket", &[("cause", cause.into())]));
        }
        self.poll_own_server(lobby, session);
        let question = self.poll_client(lobby, session, tick);
        self.weigh_postponed(is_autoplay, session);
        self.finish_giving_up(session);
        self.update_ticket();
        question
    }

    fn poll_own_server(&mut self, lobby: &mut Lobby, session: &Session<V>) {
        let Some(next) = self.starting.take() else { return };
        let started = self.network.borrow_mut().host();
        match (started, next) {
            (Poll::Pending, next) => self.starting = Some(next),
            (Poll::Ready(Err(cause)), _) => {
                lobby.message = Some(session.texts.with("lobby-cannot-host", &[("cause", cause.into())]));
            }
            (Poll::Ready(Ok(hosted)), next) => {
                let server = self.hosted.insert(hosted).local.clone();
                match next {
                    AfterHosting::Open(setup, name) => self.open(JoinRequest::Host, server, setup, name),
                    AfterHosting::Resume(mut ticket) => {
                        ticket.server = server;
                        self.rejoin(ticket);
                    }
                }
            }
        }
    }

    /// A client that has lost its table, or never got one, is dropped.
    fn poll_client(
        &mut self,
        lobby: &mut Lobby,
        session: &mut Session<V>,
        tick: &mut Tick,
    ) -> Option<Question> {
        let table = self.table.as_mut()?;
        let mut question = None;
        let mut error = None;
        let mut is_unseated = false;
        while let Some(event) = table.client.poll() {
            match event {
                ClientEvent::Seated(ticket) => {
                    self.has_ticket = true;
                    self.is_settled = false;
                    self.joining = None;
                    self.network.borrow_mut().store_ticket(Some(ticket));
                }
                ClientEvent::Missed(ended) if !self.is_settled => question = missed(&ended, session),
                ClientEvent::Lobby => is_unseated = true,
                ClientEvent::Refused(reason, detail) if table.client.table().is_none() => {
                    error = Some((reason, detail))
                }
                event => table.handle(event, session, tick),
            }
        }
        let is_table_full = matches!(error, Some((Reason::Crowded, _)));
        let client = &self.table.as_ref()?.client;
        match client.link() {
            Link::Down { reason, detail, .. } => error = Some((*reason, detail.clone())),
            // An invitation does not wait for the server of an old seat to come back.
            Link::Reconnecting { .. }
                if client.table().is_none() && self.is_invited_elsewhere(lobby, session) =>
            {
                self.table = None;
                return None;
            }
            _ if error.is_none() && !is_unseated => return None,
            _ => {}
        }
        let had_table = client.table().is_some();
        let server = self.table.take()?.client.server().clone();
        // A server that is out of reach may come back with the seat in it, and a seat in another window is still held.
        let is_kept = matches!(
            error,
            Some((
                Reason::Unreachable
                    | Reason::ShuttingDown
                    | Reason::Replaced
                    | Reason::Crowded
                    | Reason::TooFast,
                _
            ))
        );
        if !is_kept {
            self.forget_ticket();
        }
        if self.postponed.is_none() && question.is_none() && !self.is_giving_up {
            tick.play(session.theme().refusal.clone());
            lobby.message = Some(trouble::describe(error.as_ref(), &server, &session.texts));
        }
        if had_table
            && self.has_ticket
            && matches!(error, Some((Reason::Unreachable | Reason::ShuttingDown, _)))
        {
            return self.network.borrow().ticket().map(Question::Rejoin);
        }
        question.or(self.joining.take().filter(|_| is_table_full).map(Question::Watch))
    }

    fn is_invited_elsewhere(&self, lobby: &Lobby, session: &Session<V>) -> bool {
        let server = self.table.as_ref().map(|table| table.client.server());
        self.postponed.is_some() && lobby.server(&session.texts).ok().as_ref() != server
    }

    /// Once a stored seat is back, decides between it and the invitation, or has the player decide.
    fn weigh_postponed(&mut self, is_autoplay: bool, session: &mut Session<V>) {
        let Some(at_table) = &mut self.table else { return };
        let Some(table) = at_table.client.table() else { return };
        match &self.postponed {
            // One server has many addresses, and two hardly ever have the same code.
            Some(JoinRequest::Join(code)) if *code != table.code => {
                if is_autoplay || table.finished_round().is_some() {
                    at_table.conclude_unseen(session);
                    self.leave(session);
                } else {
                    at_table.invitation = Some(code.clone());
                }
            }
            _ => self.postponed = None,
        }
    }

    pub(super) fn update(
        &mut self,
        controls: Controls,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<TableChoice<V>> {
        let Some(table) = &mut self.table else {
            if waiting::connecting("", &Link::Connecting, &session.texts, ui) {
                self.starting = None;
            }
            return None;
        };
        let was_invited = table.invitation.is_some();
        let choice = table.update(controls, self.hosted.as_ref(), session, ui, tick);
        let is_leaving = matches!(choice, Some(TableChoice::Leave | TableChoice::Exit(_)));
        let is_declined = was_invited && table.invitation.is_none() && !is_leaving;
        if is_declined || (is_leaving && !was_invited) {
            self.postponed = None;
        }
        if is_leaving {
            self.leave(session);
        }
        choice
    }
}

/// Records a match that ended while the player was away, and puts its result in words.
fn missed<V: OnlineView>(table: &Table<V::Kind>, session: &mut Session<V>) -> Option<Question> {
    let game = V::Kind::match_at(table)?;
    let outcome = outcome::record(table, &game, session)?;
    let texts = &session.texts;
    let body = match outcome.score() {
        Some(score) => {
            texts.with("missed-body-scored", &[("score", parlor_engine::figures::grouped(score).into())])
        }
        None => texts.get("missed-body").into_owned(),
    };
    Some(Question::Missed { title: outcome.title(texts), body })
}
