//! The game, with its type erased: what JavaScript holds cannot be generic.

use parlor_engine::embed::{Launch, Report, Runner, Saved};
use parlor_engine::{App, Canvas, Event, Game, Language, Log, NextFrame, Rect, Request, View};

use crate::page;
use crate::storage::LocalFiles;

pub(crate) trait AnyGame {
    fn handle(&mut self, event: Event);

    fn advance(&mut self, seconds: f64);

    fn exit(&mut self);

    fn unsaved(&self) -> Option<String>;

    fn take_requests(&mut self, into: &mut Vec<Request>);

    fn next_frame(&self) -> NextFrame;

    /// Draws over the whole canvas.
    fn draw(&mut self, canvas: &mut Canvas);

    /// Shows a replay in place of the game, which is saved first. The error says what is wrong with the file.
    fn open_replay(&mut self, file: &[u8]) -> Result<(), String>;

    /// The match as the desktop's `--json` reports it, if there is one.
    fn report(&self) -> Option<Report>;
}

pub(crate) struct RunningGame<V: View> {
    runner: Runner<App<V>>,
    make: Box<dyn Fn() -> V>,
    /// The last requests of a game that a replay has replaced.
    leftover_requests: Vec<Request>,
}

/// The launch options that do not depend on the page's URL.
fn base_launch<V: View>() -> Launch<V::Rules> {
    let mut launch = Launch::default();
    launch.system_language = V::MESSAGES.choose(page::locales());
    launch.entropy = page::entropy();
    launch.is_one_of_many = true;
    launch
}

impl<V: View> RunningGame<V> {
    /// Starts as the page's URL says. The error says what is wrong with that.
    pub(crate) fn start(make: impl Fn() -> V + 'static) -> Result<Self, String> {
        let mut launch = base_launch::<V>();
        let seed = page::parameter("seed").map(|seed| seed.parse()).transpose();
        launch.seed = seed.map_err(|_| "the seed must be a whole number, such as seed=7")?;
        launch.language = page::parameter("lang").and_then(|code| Language::from_locale(&code));
        launch.mode = page::parameter("mode");
        launch.autoplay = page::parameter("autoplay").is_some();
        launch.mute = page::parameter("mute").is_some();
        let app =
            App::new(make(), Saved::load(&mut LocalFiles), launch).map_err(|error| error.to_string())?;
        Ok(Self { runner: Runner::new(app), make: Box::new(make), leftover_requests: Vec::new() })
    }
}

impl<V: View> AnyGame for RunningGame<V> {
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
        into.extend(self.leftover_requests.drain(..).chain(self.runner.take_requests()));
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
        // The old game must exit before the new one loads its saves, so check the replay first.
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
                request => self.leftover_requests.push(request),
            }
        }
        let session = self.runner.game.session();
        let mut launch = base_launch::<V>();
        launch.replay = Some(log);
        launch.language = Some(session.texts.language());
        launch.mute = session.settings().is_muted();
        let app = App::new((self.make)(), Saved::load(&mut LocalFiles), launch);
        self.runner = Runner::new(app.map_err(|error| error.to_string())?);
        self.leftover_requests.push(Request::TextInput(None));
        Ok(())
    }

    fn report(&self) -> Option<Report> {
        self.runner.game.report()
    }
}
