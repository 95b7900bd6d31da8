//! One person's computer, which outlasts a run of the game.

use std::task::Poll;

use parlor_engine::{Language, MemoryFiles};
use parlor_harness::Harness;
use parlor_host::Server;
use parlor_net::{Hosted, Invitation, Name, Network, OnlineStart, Ticket, Transport};
use parlor_online::{Desktop, OnlineView};
use tempfile::TempDir;

use crate::Game;

pub(crate) struct Machine {
    folder: TempDir,
    files: MemoryFiles,
    pub(crate) language: Language,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            files: MemoryFiles::default(),
            language: Language::ENGLISH,
        }
    }

    /// Starts the game as its binary does, or else as `start` says.
    pub(crate) fn launch<V: OnlineView>(&self, start: Option<OnlineStart>) -> Game<V> {
        let mut desktop = Desktop::new::<V::Kind>(Some(self.folder.path().to_owned()));
        let start = start.or(desktop.take_start());
        let view = V::default().with_network(Started { desktop, start });
        let mut game =
            Harness::launch(view, self.files.clone(), |launch| launch.language = Some(self.language));
        game.resize(640, 360).run(5);
        game
    }

    pub(crate) fn lobby<V: OnlineView>(&self, server: &Server, name: &str) -> Game<V> {
        let mut start = OnlineStart::default();
        start.server = Some(server.local_url());
        start.name = Some(Name::tidy(name));
        self.launch(Some(start))
    }

    /// As a browser opens an invitation.
    pub(crate) fn open_link<V: OnlineView>(&self, link: &str) -> Game<V> {
        let link: Invitation = link.parse().unwrap();
        let mut start = OnlineStart::default();
        start.server = Some(link.server);
        start.table = Some(link.code);
        self.launch(Some(start))
    }

    pub(crate) fn close<V: OnlineView>(&mut self, game: Game<V>) {
        self.files = game.exit();
    }
}

#[derive(Debug)]
struct Started {
    desktop: Desktop,
    start: Option<OnlineStart>,
}

impl Network for Started {
    fn take_start(&mut self) -> Option<OnlineStart> {
        self.start.take()
    }

    fn transport(&mut self) -> Box<dyn Transport> {
        self.desktop.transport()
    }

    fn ticket(&self) -> Option<Ticket> {
        self.desktop.ticket()
    }

    fn store_ticket(&mut self, ticket: Option<Ticket>) {
        self.desktop.store_ticket(ticket);
    }

    fn can_host(&self) -> bool {
        true
    }

    /// A real one would listen on every network.
    fn host(&mut self) -> Poll<Result<Hosted, String>> {
        Poll::Pending
    }
}
