//! The thread that writes the ticket and starts and stops the server, so that no tick waits for the disk.

use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use parlor_engine::Pending;
use parlor_host::{Config, Host, Server};
use parlor_net::Hosted;

use super::seat_store::{SeatStore, StoredSeat};

type Job = Box<dyn FnOnce(&mut State) + Send>;

struct State {
    /// Before the store, so that it stops while its folder is still locked.
    server: Option<Server>,
    seat_store: SeatStore,
    add_game: fn(Host) -> Host,
    errors: Sender<String>,
}

/// Dropping it waits for the jobs that it was given, and stops the server.
#[derive(Debug)]
pub(super) struct Worker {
    running: Option<(Sender<Job>, JoinHandle<()>)>,
    errors: Receiver<String>,
}

impl Worker {
    pub(super) fn new(seat_store: SeatStore, add_game: fn(Host) -> Host) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, errors) = mpsc::channel();
        let mut state = State { server: None, seat_store, add_game, errors: report };
        let thread = thread::spawn(move || {
            for job in queue {
                job(&mut state);
            }
        });
        Self { running: Some((jobs, thread)), errors }
    }

    fn run(&self, job: impl FnOnce(&mut State) + Send + 'static) {
        if let Some((jobs, _)) = &self.running {
            jobs.send(Box::new(job)).ok();
        }
    }

    pub(super) fn save(&self, seat: Option<StoredSeat>) {
        self.run(|state| {
            if let Err(cause) = state.seat_store.save(seat) {
                state.errors.send(cause).ok();
            }
        });
    }

    /// Why a seat could not be saved.
    pub(super) fn take_error(&self) -> Option<String> {
        self.errors.try_recv().ok()
    }

    pub(super) fn start_server(&self, listen: Option<SocketAddr>) -> Pending<Result<Hosted, String>> {
        let (pending, answer) = Pending::pair();
        self.run(move |state| answer(state.start_server(listen)));
        pending
    }

    pub(super) fn stop_server(&self) {
        self.run(|state| state.server = None);
    }
}

impl State {
    fn start_server(&mut self, listen: Option<SocketAddr>) -> Result<Hosted, String> {
        // With nowhere to keep its tables, it can still serve them.
        let mut config =
            Config::for_lan(self.seat_store.folder().ok().flatten().map(|folder| folder.join("host")));
        if let Some(listen) = listen {
            config.listen = listen;
            config.any_port_if_taken = false;
        }
        let server = (self.add_game)(Host::new(config)).start().map_err(|error| error.to_string())?;
        let server = self.server.insert(server);
        Ok(Hosted::new(server.local_url(), server.friend_url()))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}
