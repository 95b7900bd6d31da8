//! Play through a server: the lobby, the waiting room and the match, as one scene that keeps polling the connection.

mod banners;
mod chat;
mod layout;
mod lobby;
mod menu;
mod name;
mod ornament;
mod outcome;
mod play;
mod reporter;
mod result;
mod seating;
mod table;
mod trouble;
mod waiting;

use lobby::{Choice, Lobby};
use name::NameForm;
use parlor_engine::embed::LobbyPrefs;
use parlor_engine::{Canvas, Frame, Next, NextFrame, Pending, Request, Scene, Session, Tick, Ui};
use parlor_net::{Code, OnlineStart, Progress, Ticket};
use reporter::Reporter;
use seating::{JoinRequest, Seating};
use table::{Controls, TableChoice};

use crate::OnlineView;
use crate::entrance::SharedNetwork;

/// Nothing wakes the game when a message comes, so it polls this often.
const POLL_SECONDS: f32 = 0.1;

/// What the player has to answer before anything else.
enum Question {
    /// Whether to take back a seat from an earlier run.
    Rejoin(Ticket),
    /// What to be called, before following an invitation.
    Name(NameForm, JoinRequest),
    /// Whether to watch a table that is full.
    Watch(Code),
    /// Only to read how a match ended without them.
    Missed { title: String, body: String },
}

pub(crate) struct OnlineScreen<V: OnlineView> {
    start: OnlineStart,
    prefs: Pending<LobbyPrefs>,
    /// None until the prefs have been read.
    lobby: Option<Lobby>,
    seating: Seating<V>,
    question: Option<Question>,
    /// Exists while a bot plays the seat.
    autoplay: Option<Reporter>,
}

impl<V: OnlineView> OnlineScreen<V> {
    pub(crate) fn new(network: SharedNetwork, start: OnlineStart, session: &mut Session<V>) -> Self {
        Self {
            prefs: session.load_lobby_prefs(),
            lobby: None,
            seating: Seating::new(network),
            question: None,
            autoplay: start.autoplay.then(Reporter::default),
            start,
        }
    }

    /// Goes where the flags, the link or a stored seat lead.
    fn arrive(&mut self, prefs: LobbyPrefs, session: &mut Session<V>) -> Lobby {
        let start = &self.start;
        let network = self.seating.network.borrow();
        let mut lobby = Lobby::new(prefs, start, network.default_server(), session);
        let ticket = network.ticket();
        drop(network);
        let request = start.table.clone().map(JoinRequest::Join);
        let request = request.or(start.autoplay.then_some(JoinRequest::QuickMatch));
        let is_here = |ticket: &Ticket| Some(&ticket.server) == start.server.as_ref();
        match ticket {
            _ if start.has_damaged_link => {
                lobby.message = Some(session.texts.get("lobby-bad-link").into_owned())
            }
            // Only its server can tell whether the seat is at the invitation's table, or still counts for anything.
            Some(ticket) if is_here(&ticket) || (start.table.is_some() && !start.autoplay) => {
                self.seating.resume(ticket, request);
            }
            Some(ticket) if request.is_none() && !ticket.is_settled => {
                self.question = Some(Question::Rejoin(ticket))
            }
            _ => self.seating.postponed = request,
        }
        lobby
    }

    /// Follows an invitation or a flag, once no other table is in the way.
    fn follow_postponed(&mut self, lobby: &mut Lobby, session: &mut Session<V>) {
        let is_free = self.seating.is_idle() && self.question.is_none();
        match self.seating.postponed.take_if(|_| is_free) {
            Some(request) if lobby.name.trim().is_empty() && self.autoplay.is_none() => {
                self.question = Some(Question::Name(NameForm::new(String::new()), request));
            }
            Some(request) => self.seating.connect(request, lobby, session),
            None => {}
        }
    }

    /// Reports on the bot in the player's seat, and stops it once its match is over or the connection is lost.
    fn update_autoplay(&mut self, lobby: &Lobby, tick: &mut Tick) {
        let Some(reporter) = &mut self.autoplay else { return };
        let is_idle = self.seating.is_idle() && self.seating.postponed.is_none();
        let mut network = self.seating.network.borrow_mut();
        match &mut self.seating.table {
            Some(table) => {
                reporter.report(&table.client, table.play.take_desync(), &mut *network);
                if !table.play.has_concluded() {
                    return;
                }
                network.report(Progress::Over);
                network.store_ticket(None);
            }
            None if is_idle => network.report(Progress::Failed(lobby.message.clone().unwrap_or_default())),
            None => return,
        }
        self.autoplay = None;
        if self.start.is_headless {
            tick.request(Request::Quit);
        }
    }

    /// Returns the question while it is open.
    fn ask(
        &mut self,
        mut question: Question,
        lobby: &mut Lobby,
        session: &mut Session<V>,
        ui: &mut Ui,
    ) -> Option<Question> {
        let texts = &session.texts;
        match &mut question {
            Question::Rejoin(ticket) => {
                let body = texts.with("rejoin-body", &[("server", ticket.server.to_string().into())]);
                match ui.warning(
                    &texts.get("rejoin-title"),
                    &body,
                    &[texts.get("rejoin-decline"), texts.get("rejoin")],
                ) {
                    Some(0) => self.seating.give_up(ticket.clone()),
                    Some(_) => self.seating.resume(ticket.clone(), None),
                    None => return Some(question),
                }
            }
            Question::Name(form, request) => {
                match form.update(&lobby.default_name(texts), "lobby-join", texts, ui) {
                    Some(name::Answer::Chosen(name)) => {
                        lobby.name = name.to_string();
                        lobby.remember(session);
                        self.seating.connect(request.clone(), lobby, session);
                    }
                    Some(name::Answer::Cancelled) => {}
                    None => return Some(question),
                }
            }
            Question::Watch(code) => {
                let body = texts.with("full-body", &[("code", code.as_str().into())]);
                match ui.dialog(
                    &texts.get("full-title"),
                    &body,
                    &[texts.get("lobby-watch"), texts.get("back")],
                ) {
                    Some(0) => self.seating.connect(JoinRequest::Watch(code.clone()), lobby, session),
                    Some(_) => {}
                    None => return Some(question),
                }
            }
            Question::Missed { title, body } => {
                if ui.dialog(title, body, &[texts.get("done")]).is_none() {
                    return Some(question);
                }
            }
        }
        None
    }

    fn run(
        &mut self,
        lobby: &mut Lobby,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<V>> {
        if let Some(question) = self.seating.poll(lobby, self.autoplay.is_some(), session, tick) {
            self.question = Some(question).filter(|_| self.autoplay.is_none());
        }
        self.follow_postponed(lobby, session);
        if let Some(question) = self.question.take() {
            self.question = self.ask(question, lobby, session, ui);
            return Next::Stay;
        }
        let controls = Controls {
            is_autoplay: self.autoplay.is_some(),
            is_headless: self.start.is_headless,
            move_delay: self.start.move_delay,
        };
        if !self.seating.is_idle() {
            match self.seating.update(controls, session, ui, tick) {
                Some(TableChoice::Rename(name)) => {
                    lobby.name = name.to_string();
                    lobby.remember(session);
                }
                Some(TableChoice::Leave) => self.autoplay = None,
                Some(TableChoice::Exit(next)) => return next,
                None => {}
            }
            self.update_autoplay(lobby, tick);
            return Next::Stay;
        }
        self.update_autoplay(lobby, tick);
        let can_host = self.seating.network.borrow().can_host();
        let Some(choice) = lobby.update(can_host, session, ui, tick) else { return Next::Stay };
        lobby.remember(session);
        match choice {
            // These may deal the player in at once, so they ask for a name first.
            Choice::Go(request @ (JoinRequest::Join(_) | JoinRequest::QuickMatch)) => {
                self.seating.postponed = Some(request)
            }
            Choice::Go(request) => self.seating.connect(request, lobby, session),
            Choice::Back => {
                self.seating.network.borrow_mut().stop_hosting();
                return session.title();
            }
        }
        Next::Stay
    }
}

impl<V: OnlineView> Scene<Session<V>> for OnlineScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let lobby = self.lobby.take().or_else(|| self.prefs.take().map(|prefs| self.arrive(prefs, session)));
        let Some(mut lobby) = lobby else { return Next::Stay };
        let next = self.run(&mut lobby, session, ui, tick);
        self.lobby = Some(lobby);
        next
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        match &self.seating.table {
            Some(table) => table.draw(session, canvas, frame),
            None => V::draw_backdrop(canvas, frame.stage),
        }
    }

    fn draw_over(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        if let Some(table) = &self.seating.table {
            table.draw_over(session, canvas, frame);
        }
    }

    fn next_frame(&self, session: &Session<V>) -> NextFrame {
        let is_polling = self.lobby.is_none() || self.seating.needs_polling();
        let polling = if is_polling { NextFrame::In(POLL_SECONDS) } else { NextFrame::OnEvent };
        self.seating.table.as_ref().map_or(polling, |table| polling.or(table.next_frame(session)))
    }
}
