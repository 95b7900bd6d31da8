//! The game, with its type erased: what JavaScript holds cannot be generic.

use parlor_engine::embed::{Report, Runner};
use parlor_engine::{Canvas, Event, Game, Language, NextFrame, Rect, Request, Vec2};

/// What the page needs of a [`Runner`].
pub(crate) trait AnyRunner {
    fn handle(&mut self, event: Event);

    fn advance(&mut self, seconds: f64);

    fn exit(&mut self);

    fn unsaved(&self) -> Option<String>;

    fn take_requests(&mut self, into: &mut Vec<Request>);

    fn next_frame(&self) -> NextFrame;

    /// In CSS pixels.
    fn set_window_size(&mut self, size: Vec2);

    /// Returns the part of it that the stage fills.
    fn set_viewport(&mut self, viewport: Rect) -> Rect;

    fn layout(&self) -> Rect;

    fn draw(&self, canvas: &mut Canvas);
}

impl<G: Game> AnyRunner for Runner<G> {
    fn handle(&mut self, event: Event) {
        Runner::handle(self, event);
    }

    fn advance(&mut self, seconds: f64) {
        Runner::advance(self, seconds);
    }

    fn exit(&mut self) {
        Runner::exit(self);
    }

    fn unsaved(&self) -> Option<String> {
        self.game.unsaved()
    }

    fn take_requests(&mut self, into: &mut Vec<Request>) {
        into.extend(Runner::take_requests(self));
    }

    fn next_frame(&self) -> NextFrame {
        Runner::next_frame(self)
    }

    fn set_window_size(&mut self, size: Vec2) {
        Runner::set_window_size(self, Some(size));
    }

    fn set_viewport(&mut self, viewport: Rect) -> Rect {
        Runner::set_viewport(self, viewport);
        self.stage_area()
    }

    fn layout(&self) -> Rect {
        Runner::layout(self)
    }

    fn draw(&self, canvas: &mut Canvas) {
        Runner::draw(self, canvas);
    }
}

/// A plain game or a whole one.
pub(crate) trait AnyGame {
    fn runner(&mut self) -> &mut dyn AnyRunner;

    /// What the desktop's `--json` reports, if there is anything.
    fn report(&self) -> Option<Report>;

    /// The language in use, if it has messages.
    fn language(&self) -> Option<Language> {
        None
    }

    fn is_editing(&self) -> bool {
        false
    }
}

pub(crate) struct PlainGame<G> {
    pub(crate) runner: Runner<G>,
    pub(crate) title: String,
}

impl<G: Game> AnyGame for PlainGame<G> {
    fn runner(&mut self) -> &mut dyn AnyRunner {
        &mut self.runner
    }

    fn report(&self) -> Option<Report> {
        Some(Report::without_match(&self.title, self.runner.ticks()))
    }
}
