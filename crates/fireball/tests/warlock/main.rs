//! Warlock and online play, from the outside.

mod bots;
mod online;
mod view;

use parlor_engine::App;
use parlor_fireball::Fireball;
use parlor_harness::Harness;

type Game = Harness<App<Fireball>>;

fn text(game: &Game, message: &str) -> String {
    game.game().session().texts.get(message).into_owned()
}

#[track_caller]
fn click(game: &mut Game, message: &str) {
    let label = text(game, message);
    game.click_on(&label).run(20);
}
