//! A view inside the common screens, started as the page's address says.

use parlor_engine::embed::{Launch, Report, Runner, Saved};
use parlor_engine::{App, Game, Identity, Language, Log, Replay, Request, Rules, View, WithLobby};

use crate::game::{AnyGame, AnyRunner};
use crate::page;
use crate::storage::Storage;

pub(crate) struct WholeGame<V: View> {
    runner: Runner<App<V>>,
    make: Box<dyn Fn() -> WithLobby<V>>,
    storage: Storage,
}

/// The launch options that do not depend on the page's URL.
fn base_launch<V: View>() -> Launch<V::Rules> {
    let mut launch = Launch::default();
    launch.system_language = V::MESSAGES.choose(page::locales());
    launch.entropy = page::entropy();
    launch.is_one_of_many = page::has_home();
    launch
}

impl<V: View> WholeGame<V> {
    /// The error says what is wrong with the address.
    pub(crate) fn start(make: impl Fn() -> WithLobby<V> + 'static) -> Result<page::Shell, String> {
        let identity = Identity::new(V::Rules::GAME).with_data_folder(V::DATA_FOLDER);
        let storage = Storage::of(&identity)?.inheriting(V::Rules::GAME);
        let mut launch = base_launch::<V>();
        let seed = page::parameter("seed").map(|seed| seed.parse()).transpose();
        launch.seed = seed.map_err(|_| "the seed must be a whole number, such as seed=7")?;
        launch.language = page::parameter("lang").and_then(|code| Language::from_locale(&code));
        launch.mode = page::parameter("mode");
        launch.autoplay = page::parameter("autoplay").is_some();
        launch.mute = page::parameter("mute").is_some();
        let app = App::new(make(), storage.with(Saved::load), launch).map_err(|error| error.to_string())?;
        page::set_title(&app.session().texts.get("game-name"));
        let game = Self { runner: Runner::new(app), make: Box::new(make), storage: storage.clone() };
        Ok(page::Shell::new(Box::new(game), storage))
    }
}

impl<V: View> AnyGame for WholeGame<V> {
    fn runner(&mut self) -> &mut dyn AnyRunner {
        &mut self.runner
    }

    fn report(&self) -> Option<Report> {
        self.runner.game.report()
    }

    fn open_replay(&mut self, file: &[u8], requests: &mut Vec<Request>) -> Result<(), String> {
        let log = Log::from_bytes(file).map_err(|error| error.to_string())?;
        // The old game must exit before the new one loads its saves, so check the replay first.
        let mut check = Replay::<V::Rules>::new(log.clone()).map_err(|error| error.to_string())?;
        check.seek(u32::MAX).map_err(|error| error.to_string())?;
        if let Some(unsaved) = self.runner.game.unsaved() {
            return Err(unsaved);
        }
        self.runner.exit();
        for request in self.runner.take_requests() {
            match request {
                Request::Storage(job) => self.storage.with(|files| job.run(files)),
                request => requests.push(request),
            }
        }
        let session = self.runner.game.session();
        let mut launch = base_launch::<V>();
        launch.replay = Some(log);
        launch.language = Some(session.texts.language());
        launch.mute = session.settings().is_muted();
        let app = App::new((self.make)(), self.storage.with(Saved::load), launch);
        self.runner = Runner::new(app.map_err(|error| error.to_string())?);
        requests.push(Request::TextInput(None));
        Ok(())
    }
}
