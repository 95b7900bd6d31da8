//! A computer whose sockets and server are real, and whose ticket is kept in memory.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use parlor_breakout::Contest;
use parlor_fireball::Arena;
use parlor_guanpai::GuanPai;
use parlor_homeward::Walk;
use parlor_host::{Config, Host, Server};
use parlor_net::{Hosted, Name, Network, OnlineStart, Progress, ServerUrl, Socket, Ticket, Transport};

/// What of a computer outlives a run of the game.
#[derive(Debug, Default)]
pub(crate) struct Machine {
    online_start: Option<OnlineStart>,
    ticket: Option<Ticket>,
    pub(crate) connections: u32,
    pub(crate) hosting: Option<Server>,
    pub(crate) progress: Vec<Progress>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Loopback(pub(crate) Rc<RefCell<Machine>>);

impl Loopback {
    /// The same computer, for a run that starts online.
    pub(crate) fn starting_online(&self, online_start: OnlineStart) -> Self {
        self.0.borrow_mut().online_start = Some(online_start);
        self.clone()
    }
}

impl Network for Loopback {
    fn take_start(&mut self) -> Option<OnlineStart> {
        self.0.borrow_mut().online_start.take()
    }

    fn transport(&mut self) -> Box<dyn Transport> {
        self.0.borrow_mut().connections += 1;
        Box::new(Socket::default())
    }

    fn ticket(&self) -> Option<Ticket> {
        self.0.borrow().ticket.clone()
    }

    fn store_ticket(&mut self, ticket: Option<Ticket>) {
        self.0.borrow_mut().ticket = ticket;
    }

    fn can_host(&self) -> bool {
        true
    }

    fn host(&mut self) -> Poll<Result<Hosted, String>> {
        let mut machine = self.0.borrow_mut();
        let server = machine.hosting.get_or_insert_with(|| serve(|_| {}));
        Poll::Ready(Ok(Hosted::new(server.local_url(), server.friend_url())))
    }

    fn stop_hosting(&mut self) {
        self.0.borrow_mut().hosting = None;
    }

    fn report(&mut self, progress: Progress) {
        self.0.borrow_mut().progress.push(progress);
    }
}

pub(crate) fn serve(configure: impl FnOnce(&mut Config)) -> Server {
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".parse().unwrap();
    configure(&mut config);
    Host::new(config)
        .game::<GuanPai>()
        .game::<Walk>()
        .live_game::<Arena>()
        .live_game::<Contest>()
        .start()
        .unwrap()
}

pub(crate) fn online_start(server: ServerUrl, name: &str) -> OnlineStart {
    let mut online_start = OnlineStart::default();
    online_start.server = Some(server);
    online_start.name = Some(Name::tidy(name));
    online_start
}
