//! The game that has the window.

use parlor_engine::embed::Runner;
use parlor_engine::{App, Event, Game, Language, NextFrame, Request, Settings, Tick, View};

pub(crate) trait Guest {
    fn game(&self) -> &dyn Game;

    fn hear(&mut self, event: Event);

    /// Runs one tick on the launcher's input. True once the game has quit, and stored all that it has.
    fn update(&mut self, tick: &mut Tick) -> bool;

    fn next_frame(&self) -> NextFrame;

    fn exit(&mut self, tick: &mut Tick);

    /// What the player has chosen by now, which the launcher goes on with.
    fn choices(&self) -> (Settings, Language);
}

impl<V: View> Guest for Runner<App<V>> {
    fn game(&self) -> &dyn Game {
        &self.game
    }

    fn hear(&mut self, event: Event) {
        self.handle(event);
    }

    fn update(&mut self, tick: &mut Tick) -> bool {
        tick.input.events().iter().for_each(|event| self.handle(event.clone()));
        self.step();
        let has_quit = pass_on(self.take_requests(), tick);
        if has_quit {
            Guest::exit(self, tick);
        }
        has_quit
    }

    fn next_frame(&self) -> NextFrame {
        Runner::next_frame(self)
    }

    fn exit(&mut self, tick: &mut Tick) {
        Runner::exit(self);
        pass_on(self.take_requests(), tick);
    }

    fn choices(&self) -> (Settings, Language) {
        let session = self.game.session();
        (session.settings().clone(), session.texts.language)
    }
}

/// Hands the shell every request but that to quit, and tells whether there was one.
fn pass_on(requests: impl Iterator<Item = Request>, tick: &mut Tick) -> bool {
    let mut quits = false;
    for request in requests {
        match request {
            Request::Quit => quits = true,
            request => tick.request(request),
        }
    }
    quits
}
