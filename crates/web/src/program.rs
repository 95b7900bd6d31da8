//! The game, with its type hidden: what JavaScript holds cannot be generic.

use parlor_engine::embed::{Launch, LaunchError, Runner, Saved};
use parlor_engine::{App, Canvas, Event, Game, Language, Log, NextFrame, Rect, Request, Rules, View};

use crate::page;
use crate::storage::LocalFiles;

pub(crate) trait Program {
    fn handle(&mut self, event: Event);

    fn advance(&mut self, seconds: f64);

    fn exit(&mut self);

    fn unsaved(&self) -> Option<String>;

    fn take_requests(&mut self, into: &mut Vec<Request>);

    fn next_frame(&self) -> NextFrame;

    /// Fills the canvas.
    fn draw(&mut self, canvas: &mut Canvas);

    /// Shows a replay in place of the game, which is saved first. The error says what is wrong with the file.
    fn open_replay(&mut self, file: &[u8]) -> Result<(), String>;

    /// The match as the desktop's `--json` reports it, if there is one.
    fn report(&self) -> Option<serde_json::Value>;
}

pub(crate) struct Running<V: View> {
    runner: Runner<App<V>>,
    make: Box<dyn Fn() -> V>,
    /// The last requests of a game that a replay has replaced.
    left_over: Vec<Request>,
}

/// What does not depend on the page's address.
fn usual_launch<R: Rules>() -> Launch<R> {
    let mut launch = Launch::default();
    launch.system_language =
        page::locales().iter().find_map(|locale| Language::from_locale(locale)).unwrap_or_default();
    (launch.entropy, launch.is_one_of_many) = (page::entropy(), true);
    launch
}

impl<V: View> Running<V> {
    /// Starts as the page's address says. The error says what is wrong with that.
    pub(crate) fn start(make: impl Fn() -> V + 'static) -> Result<Self, String> {
        let mut launch = usual_launch();
        let seed = page::parameter("seed").map(|seed| seed.parse()).transpose();
        launch.seed = seed.map_err(|_| "the seed must be a whole number, such as seed=7")?;
        launch.language = page::parameter("lang").and_then(|code| Language::from_locale(&code));
        launch.mode = page::parameter("mode");
        launch.autoplay = page::parameter("autoplay").is_some();
        launch.mute = page::parameter("mute").is_some();
        let app = App::new(make(), Saved::load(&mut LocalFiles), launch).map_err(|error| match error {
            LaunchError::UnknownMode(_) => format!("{error}; choose from: {}", V::MODES.join(", ")),
            _ => error.to_string(),
        })?;
        Ok(Self { runner: Runner::new(app), make: Box::new(make), left_over: Vec::new() })
    }
}

impl<V: View> Program for Running<V> {
    fn handle(&mut self, event: Event) {
        self.runner.handle(event);
    }

    fn advance(&mut self, seconds: f64) {
        self.runner.advance(seconds);
    }

    fn exit(&mut self) {
        self.runner.exit();
    }

    fn unsaved(&self) -> Option<String> {
        self.runner.game.unsaved()
    }

    fn take_requests(&mut self, into: &mut Vec<Request>) {
        into.extend(self.left_over.drain(..).chain(self.runner.take_requests()));
    }

    fn next_frame(&self) -> NextFrame {
        self.runner.next_frame()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.runner.set_viewport(Rect::new(0.0, 0.0, canvas.width() as f32, canvas.height() as f32));
        self.runner.draw(canvas);
    }

    fn open_replay(&mut self, file: &[u8]) -> Result<(), String> {
        let log = Log::from_bytes(file).map_err(|error| error.to_string())?;
        // The new game must find the old one's match among its saves, yet a bad replay must not end that match.
        let mut check =
            parlor_engine::Replay::<V::Rules>::new(log.clone()).map_err(|error| error.to_string())?;
        check.seek(u32::MAX).map_err(|error| error.to_string())?;
        if let Some(unsaved) = self.unsaved() {
            return Err(unsaved);
        }
        self.runner.exit();
        for request in self.runner.take_requests() {
            match request {
                Request::Storage(job) => job.run(&mut LocalFiles),
                request => self.left_over.push(request),
            }
        }
        let (mut launch, session) = (usual_launch(), self.runner.game.session());
        (launch.replay, launch.language) = (Some(log), Some(session.texts.language));
        launch.mute = session.settings().is_muted();
        let app = App::new((self.make)(), Saved::load(&mut LocalFiles), launch);
        self.runner = Runner::new(app.map_err(|error| error.to_string())?);
        self.left_over.push(Request::TextInput(None));
        Ok(())
    }

    fn report(&self) -> Option<serde_json::Value> {
        let (game, seat) = (self.runner.game.session().current_match()?, self.runner.game.seat());
        Some(serde_json::json!({
            "game": V::Rules::GAME,
            "mode": game.mode(),
            "seed": game.seed(),
            "ticks": game.tick(),
            "actions": game.entries().iter().filter(|entry| entry.seat == seat).count(),
            "finished": game.state().is_over(),
            "state_hash": format!("{:016x}", game.state_hash()),
        }))
    }
}
