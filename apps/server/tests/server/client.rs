//! The client's state machine over its real socket, on a line that fails when it is told to.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use parlor_guanpai::GuanPai;
use parlor_host::Server;
use parlor_net::{
    Client, ClientEvent, EndingCause, Link, Name, Presence, Reason, ServerUrl, Signal, Socket, Ticket,
    Transport, TurnMatch,
};
use serde_json::{Value, json};

use crate::moves::{is_my_turn, simple_move};
use crate::wire::{Relay, host, wait_until};

#[derive(Default)]
struct Faults {
    loses_sent: bool,
    loses_received: bool,
    /// The connection breaks, and the next one works.
    breaks: bool,
    skipped: Duration,
}

struct Faulty(Socket, Arc<Mutex<Faults>>);

impl Transport for Faulty {
    fn open(&mut self, server: &ServerUrl) {
        let mut faults = self.1.lock().unwrap();
        *faults = Faults { skipped: faults.skipped, ..Faults::default() };
        self.0.open(server);
    }

    fn send(&mut self, text: String) {
        if !self.1.lock().unwrap().loses_sent {
            self.0.send(text);
        }
    }

    fn receive(&mut self) -> Option<Signal> {
        let mut faults = self.1.lock().unwrap();
        if std::mem::take(&mut faults.breaks) {
            return Some(Signal::Closed("cut".into()));
        }
        self.0.receive().filter(|_| !faults.loses_received)
    }

    fn close(&mut self) {
        self.0.close();
    }

    fn now(&self) -> Duration {
        self.0.now() + self.1.lock().unwrap().skipped
    }
}

struct Guest {
    client: Client<GuanPai>,
    faults: Arc<Mutex<Faults>>,
    ticket: Option<Ticket>,
    refusals: Vec<Reason>,
}

impl Guest {
    fn with(start: impl FnOnce(Box<dyn Transport>) -> Client<GuanPai>) -> Self {
        let faults = Arc::default();
        let client = start(Box::new(Faulty(Socket::default(), Arc::clone(&faults))));
        Self { client, faults, ticket: None, refusals: Vec::new() }
    }

    fn new(server: ServerUrl) -> Self {
        Self::with(|transport| Client::connect(transport, server, Name::tidy("Guest")))
    }

    /// The leader and the follower of a quick match.
    fn pair(server: ServerUrl) -> [Self; 2] {
        let mut pair = [Self::new(server.clone()), Self::new(server)];
        for guest in &mut pair {
            guest.client.quick_match(Default::default());
            guest.until(|client| client.table().is_some());
        }
        pair.iter_mut().for_each(|guest| guest.reach(0));
        pair.sort_by_key(|guest| !is_my_turn(&json!(deal(&guest.client).seen)));
        pair
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Client<GuanPai>) -> bool) {
        wait_until(|| {
            while let Some(news) = self.client.poll() {
                match news {
                    ClientEvent::Seated(ticket) => self.ticket = Some(ticket),
                    ClientEvent::Lobby => self.ticket = None,
                    ClientEvent::Refused(reason, _) => self.refusals.push(reason),
                    _ => {}
                }
            }
            is_done(&self.client)
        });
    }

    #[track_caller]
    fn reach(&mut self, step: u32) {
        let step_of = |client: &Client<GuanPai>| Some(client.table()?.deal.as_ref()?.step);
        self.until(|client| *client.link() == Link::Up && step_of(client) == Some(step));
    }

    fn play(&mut self) {
        self.act(simple_move(&json!(deal(&self.client).seen)));
    }

    fn act(&mut self, action: Value) {
        self.client.act(serde_json::from_value(action).unwrap());
    }

    fn fault(&self, set: impl FnOnce(&mut Faults)) {
        set(&mut self.faults.lock().unwrap());
    }
}

fn deal(client: &Client<GuanPai>) -> &TurnMatch<GuanPai> {
    client.table().unwrap().deal.as_ref().unwrap()
}

fn is_down(client: &Client<GuanPai>, expected: Reason) -> bool {
    matches!(client.link(), Link::Down { reason, .. } if *reason == expected)
}

#[test]
fn a_move_is_made_once_whether_it_or_its_answer_is_lost() {
    let server = host(|_| {});
    let [mut leader, mut follower] = Guest::pair(server.local_url());
    leader.fault(|faults| (faults.loses_sent, faults.breaks) = (true, true));
    leader.play();
    leader.reach(1);
    follower.reach(1);

    follower.fault(|faults| faults.loses_received = true);
    follower.act(json!("pass"));
    leader.reach(2);
    leader.play();
    leader.reach(3);
    follower.fault(|faults| faults.breaks = true);
    follower.reach(3);
    assert!(!follower.client.is_waiting() && follower.refusals.is_empty());
    follower.act(json!("surrender"));
    leader.reach(4);
    assert!(deal(&leader.client).ending.is_some());
}

#[test]
fn a_line_that_falls_silent_is_noticed_and_replaced() {
    let server = host(|_| {});
    let [mut leader, _follower] = Guest::pair(server.local_url());
    leader.fault(|faults| faults.loses_sent = true);
    leader.play();
    for _ in 0..2 {
        leader.fault(|faults| faults.skipped += Duration::from_secs(9));
        leader.until(|_| true);
    }
    assert!(matches!(leader.client.link(), Link::Reconnecting { .. }));
    leader.reach(1);
}

#[test]
fn a_ticket_gets_the_seat_back_while_the_other_counts_down() {
    let server = host(|_| {});
    let [leader, mut follower] = Guest::pair(server.local_url());
    let (seen, stored) = (deal(&leader.client).seen.clone(), serde_json::to_string(&leader.ticket).unwrap());
    let seat = leader.client.table().unwrap().seat.unwrap();
    let presence = |client: &Client<_>| client.table().unwrap().players[seat.index()].presence;
    let resume =
        || Guest::with(|transport| Client::resume(transport, serde_json::from_str(&stored).unwrap()));
    drop(leader);
    follower.until(|client| presence(client) != Presence::Here);
    follower.fault(|faults| faults.skipped += Duration::from_secs(3));
    follower.until(|_| true);
    assert!(matches!(presence(&follower.client), Presence::Away { ms_left: 1..=37_000 }));

    let mut back = resume();
    back.reach(0);
    assert_eq!(deal(&back.client).seen, seen);
    follower.until(|client| presence(client) == Presence::Here);
    let mut again = resume();
    again.reach(0);
    back.until(|client| is_down(client, Reason::Replaced));

    again.client.leave();
    follower.reach(1);
    let mut late = resume();
    late.until(|client| *client.link() == Link::Up);
    assert!(late.refusals == [Reason::SeatGone] && !late.client.is_waiting());
}

#[test]
fn leaving_while_cut_off_reaches_the_server_before_the_next_request() {
    let server = host(|_| {});
    let [mut leader, mut follower] = Guest::pair(server.local_url());
    leader.fault(|faults| (faults.loses_sent, faults.breaks) = (true, true));
    leader.client.leave();
    leader.client.create(Default::default());
    leader.until(|client| client.table().is_some());
    assert!(leader.client.table().is_some_and(|table| table.private && table.deal.is_none()));
    follower.reach(1);
    assert_eq!(deal(&follower.client).ending.as_ref().unwrap().cause, EndingCause::Left);
}

#[test]
fn players_and_a_spectator_outlast_a_restart_but_not_a_server_that_stays_down() {
    let folder = tempfile::tempdir().unwrap();
    let start = || host(|config| config.data_dir = Some(folder.path().into()));
    let server = start();
    let relay = Relay::to(server.address());
    let stop = |server: Server| {
        relay.point_at(None);
        server.stop().unwrap();
    };
    let [mut leader, mut follower] = Guest::pair(relay.address.into());
    let mut spectator = Guest::new(relay.address.into());
    spectator.client.watch(leader.client.table().unwrap().code.clone());
    spectator.reach(0);

    stop(server);
    leader.until(|client| matches!(client.link(), Link::Reconnecting { .. }));
    leader.play();
    let server = start();
    relay.point_at(Some(server.address()));
    [&mut leader, &mut follower, &mut spectator].into_iter().for_each(|guest| guest.reach(1));

    stop(server);
    leader.until(|client| matches!(client.link(), Link::Reconnecting { .. }));
    leader.fault(|faults| faults.skipped += Duration::from_secs(41));
    leader.until(|client| is_down(client, Reason::Unreachable));
    Guest::new(relay.address.into()).until(|client| is_down(client, Reason::Unreachable));
}

#[test]
fn a_game_that_sleeps_keeps_its_connection() {
    let server = host(|config| config.client_timeout = Duration::from_millis(1500));
    let [mut leader, _follower] = Guest::pair(server.local_url());
    std::thread::sleep(Duration::from_secs(3));
    leader.play();
    leader.until(|client| !client.is_waiting() || *client.link() != Link::Up);
    let players = &leader.client.table().unwrap().players;
    assert!(deal(&leader.client).step == 1 && players.iter().all(|player| player.presence == Presence::Here));
}
