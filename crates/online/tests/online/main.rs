//! Small games go online with nothing but their rules and views, through a real server on loopback.

mod invitations;
mod machine;
mod real_time;
mod screens;
mod sticks;
mod turns;
// The example's own files.
#[path = "../../examples/duel/rules.rs"]
mod rules;
#[path = "../../examples/duel/view.rs"]
mod view;

use std::thread;
use std::time::Duration;

use parlor_engine::{App, View};
use parlor_harness::Harness;
use parlor_host::{Config, Host, Server};

/// Only a failing test waits this many ticks.
const PATIENCE: u32 = 6000;

type Game<V> = Harness<App<V>>;

fn serve(configure: impl FnOnce(&mut Config)) -> Server {
    let mut config = Config::default();
    config.listen.set_port(0);
    configure(&mut config);
    Host::new(config).game::<sticks::Sticks>().live_game::<rules::Duel>().start().unwrap()
}

/// Runs a game, faster than the clock, until it shows `text`.
#[track_caller]
fn wait_for<'a, V: View>(game: &'a mut Game<V>, text: &str) -> &'a mut Game<V> {
    game.run_until(PATIENCE / 2, |game| {
        thread::sleep(Duration::from_millis(5));
        game.run(4).shows(text)
    })
}

/// Clicks the words once they show.
#[track_caller]
fn click<'a, V: View>(game: &'a mut Game<V>, text: &str) -> &'a mut Game<V> {
    // A dialog takes no click at once.
    wait_for(game, text).run(30).click_on(text).run(3)
}

/// Leaves the lobby for Records, and gives their lines.
fn records<V: View>(game: &mut Game<V>) -> Vec<String> {
    wait_for(game, "Quick match").press(parlor_engine::Key::Escape);
    click(game, "Records").run(30).text()
}

fn count(lines: &[String], text: &str) -> usize {
    lines.iter().filter(|line| line.contains(text)).count()
}
