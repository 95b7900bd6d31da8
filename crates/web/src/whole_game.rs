//! A view inside the common screens, started as the page's address says.

use parlor_engine::embed::{Launch, Report, Runner, Saved};
use parlor_engine::{App, Identity, Language, Rules, View, WithLobby};

use crate::game::{AnyGame, AnyRunner};
use crate::storage::Storage;
use crate::{files, page};

/// The error says what is wrong with the address.
pub(crate) fn start<V: View>(view: WithLobby<V>) -> Result<page::Shell, String> {
    let identity = Identity::new(V::Rules::GAME).with_data_folder(V::DATA_FOLDER);
    let storage = Storage::of(&identity)?.inheriting(V::Rules::GAME);
    let mut launch = Launch::default();
    launch.system_language = V::MESSAGES.choose(page::locales());
    launch.entropy = page::entropy();
    launch.is_one_of_many = page::has_home();
    let seed = page::parameter("seed").map(|seed| seed.parse()).transpose();
    launch.seed = seed.map_err(|_| "the seed must be a whole number, such as seed=7")?;
    launch.language = crate::language::requested();
    launch.mode = page::parameter("mode");
    launch.autoplay = page::parameter("autoplay").is_some();
    launch.mute = page::parameter("mute").is_some();
    launch.address = Some(files::page_address());
    launch.code = files::take_code();
    let app = App::new(view, storage.with(Saved::load), launch).map_err(|error| error.to_string())?;
    page::set_title(&app.session().texts.get("game-name"));
    Ok(page::Shell::new(Box::new(Runner::new(app)), storage))
}

impl<V: View> AnyGame for Runner<App<V>> {
    fn runner(&mut self) -> &mut dyn AnyRunner {
        self
    }

    fn report(&self) -> Option<Report> {
        self.game.report()
    }

    fn language(&self) -> Option<Language> {
        Some(self.game.session().texts.language())
    }

    fn is_editing(&self) -> bool {
        self.game.session().is_editing()
    }
}
