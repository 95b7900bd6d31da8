//! What crosses crates: the engine's screens and storage, driven through real games by the harness.

mod frames;
mod interface;
mod monkey;
mod music;
mod replays;
mod screens;
mod sharing;
mod soak;
mod storage;
mod stored;
mod stored_online;
mod stored_written;
mod turns;
mod two_windows;
mod typed;
mod unfinished;

use parlor_engine::{App, MemoryFiles, Rules};
use parlor_fireball::Fireball;
use parlor_harness::Harness;

type Player = Harness<App<Fireball>>;

fn at_title(files: MemoryFiles) -> Player {
    Harness::launch(Fireball::default(), files, |_| {})
}

fn in_match(files: MemoryFiles, seed: u64) -> Player {
    Harness::launch(Fireball::default(), files, |launch| launch.seed = Some(seed))
}

/// Stands still until the match is over and its result is up.
fn finish(player: &mut Player) -> &mut Player {
    player.run_until(200_000, |player| player.state().is_over()).settle()
}

fn is_out(player: &Player) -> bool {
    parlor_engine::View::is_decided(player.view(), player.state(), parlor_engine::Seat(0))
}

fn state_hash(player: &Player) -> u64 {
    player.current_match().state_hash()
}

fn tick(player: &Player) -> u32 {
    player.current_match().ticks()
}
