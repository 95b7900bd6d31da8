//! The game that is being played, with its type erased.

use parlor_engine::embed::Runner;
use parlor_engine::{App, Event, Game, Language, NextFrame, Request, Settings, Tick, View};

pub(crate) trait RunningGame {
    fn game(&self) -> &dyn Game;

    fn handle_event(&mut self, event: Event);

    /// Runs one tick on the launcher's input. Returns true if the game has quit, after queuing its last saves.
    fn update(&mut self, tick: &mut Tick) -> bool;

    fn next_frame(&self) -> NextFrame;

    fn exit(&mut self, tick: &mut Tick);

    /// The current settings and language, which the launcher takes over when the game quits.
    fn preferences(&self) -> (Settings, Language);
}

impl<V: View> RunningGame for Runner<App<V>> {
    fn game(&self) -> &dyn Game {
        &self.game
    }

    fn handle_event(&mut self, event: Event) {
        self.handle(event);
    }

    fn update(&mut self, tick: &mut Tick) -> bool {
        for event in tick.input.events() {
            self.handle(event.clone());
        }
        self.step();
        let has_quit = forward_requests(self.take_requests(), tick);
        if has_quit {
            RunningGame::exit(self, tick);
        }
        has_quit
    }

    fn next_frame(&self) -> NextFrame {
        Runner::next_frame(self)
    }

    fn exit(&mut self, tick: &mut Tick) {
        Runner::exit(self);
        forward_requests(self.take_requests(), tick);
    }

    fn preferences(&self) -> (Settings, Language) {
        let session = self.game.session();
        (session.settings().clone(), session.texts.language())
    }
}

/// Forwards every request but `Quit` to the shell, and returns whether there was a `Quit`.
fn forward_requests(requests: impl Iterator<Item = Request>, tick: &mut Tick) -> bool {
    let mut has_quit = false;
    for request in requests {
        match request {
            Request::Quit => has_quit = true,
            request => tick.request(request),
        }
    }
    has_quit
}
