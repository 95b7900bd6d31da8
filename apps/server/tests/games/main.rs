//! The games as players meet them online: several in one process, joined by a real server on loopback.

mod breakout;
mod fireball;
mod guanpai;
mod homeward;
mod loopback;
mod rogue;
mod scripted;

use parlor_engine::{App, Language, MemoryFiles, View, WithLobby};
use parlor_harness::Harness;

fn launch<V: View>(view: WithLobby<V>, language: Language) -> Harness<App<V>> {
    let mut game = Harness::launch(view, MemoryFiles::default(), |launch| launch.language = Some(language));
    // A small picture is quick to read the words from.
    game.resize(320, 180).run(5);
    game
}

fn text<V: View>(game: &Harness<App<V>>, message: &str) -> String {
    game.game().session().texts.get(message).into_owned()
}

#[track_caller]
fn click<V: View>(game: &mut Harness<App<V>>, message: &str) {
    let label = text(game, message);
    game.click_on(&label).run(20);
}
