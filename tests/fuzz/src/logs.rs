//! Saves and replays.

use parlor_engine::{Key, Log, Match, MemoryFiles, Replay, Rules, Seat, View};
use serde::Deserialize;

use crate::player::{Player, folder_with, rng_for};
use crate::sealed::seal;
use crate::{ActionOf, RulesOf, SetupOf, accepted, lines};

/// A match runs for at most this many ticks divided by its seats.
const MAX_SEAT_TICKS: u32 = 8_000;
const MAX_TICKS_BETWEEN_ACTIONS: u32 = 600;
const MAX_TICKS_WATCHED: u32 = 300;

pub fn breakout(input: &[u8]) {
    check::<parlor_breakout::Breakout>(input);
}

pub fn craps(input: &[u8]) {
    check::<parlor_craps::Craps>(input);
}

pub fn fireball(input: &[u8]) {
    check::<parlor_fireball::Fireball>(input);
}

pub fn guanpai(input: &[u8]) {
    check::<parlor_guanpai::CardRoom>(input);
}

pub fn homeward(input: &[u8]) {
    check::<parlor_homeward::Homeward>(input);
}

fn check<V: View>(input: &[u8]) {
    if let Some(log) = accepted(Log::<V::Rules>::from_bytes(&seal(input))) {
        read_back(&log);
        replay_as_written(log);
    }
    if let Some(game) = play_again::<V>(input) {
        check_match::<V>(&game, input);
    }
}

/// A match's log can be written, read back, resumed and shown.
pub(crate) fn check_match<V: View>(game: &Match<V::Rules>, input: &[u8]) {
    let log = read_back(&game.log());
    let resumed = Replay::new(log.clone()).and_then(Replay::finish).expect("a match's own log plays");
    assert_eq!(resumed.state_hash(), game.state_hash(), "a match resumes in another state");
    show::<V>(log, input);
}

fn read_back<R: Rules>(log: &Log<R>) -> Log<R> {
    let written = log.to_bytes().expect("a log can be written");
    let read = Log::<R>::from_bytes(&written).expect("what was written can be read");
    assert_eq!(read.ticks(), log.ticks());
    read
}

fn tick_limit<R: Rules>(game: &Match<R>) -> u32 {
    MAX_SEAT_TICKS / u32::from(game.state().seats().max(2))
}

/// With the fuzzer's own hashes, which mostly end it at the first check.
fn replay_as_written<R: Rules>(log: Log<R>) {
    let Some(mut replay) = accepted(Replay::new(log)) else { return };
    let limit = tick_limit(replay.current_match()).min(replay.log().ticks());
    for tick in [limit, limit / 3, limit / 2, 0] {
        accepted(replay.seek(tick));
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<S, A> {
    Start { mode: String, seed: u64, setup: S },
    Act(u32, Seat, A),
    End(u32, serde::de::IgnoredAny),
}

/// The way past the hashes: the input's setup and actions are put to the rules, which log them afresh.
fn play_again<V: View>(input: &[u8]) -> Option<Match<RulesOf<V>>> {
    let mut lines = lines(input).filter_map(|line| serde_json::from_slice(line).ok());
    let Line::<SetupOf<V>, ActionOf<V>>::Start { mode, seed, setup } = lines.next()? else { return None };
    let mut game = accepted(Match::<V::Rules>::new(&mode, setup, seed))?;
    for line in lines {
        let (Line::Act(tick, ..) | Line::End(tick, _)) = line else { continue };
        let until = tick.min(game.ticks() + MAX_TICKS_BETWEEN_ACTIONS).min(tick_limit(&game));
        while game.ticks() < until && !game.is_over() {
            game.step();
        }
        if let Line::Act(_, seat, action) = line {
            let before = game.state_hash();
            if accepted(game.act(seat, action)).is_none() {
                assert_eq!(game.state_hash(), before, "a refused action changed the state");
            }
        }
        game.take_events().for_each(drop);
    }
    Some(game)
}

/// As a replay that is sought in, or as a save that is continued.
pub(crate) fn show<V: View>(log: Log<V::Rules>, input: &[u8]) {
    let mut rng = rng_for(input);
    if rng.chance(0.5) {
        let (ticks, skips) = (log.ticks().min(MAX_TICKS_WATCHED), rng.int(0..=10));
        let mut player =
            Player::launch(V::default(), MemoryFiles::default(), rng, |launch| launch.replay = Some(log));
        player.press(Key::Right, skips).watch(ticks);
        player.leave();
    } else {
        let name = format!("{}/saves/1.save", V::Rules::GAME);
        let files = folder_with(&name, log.to_bytes().expect("a log can be written"));
        let mut player = Player::launch(V::default(), files, rng, |_| {});
        player.press(Key::Enter, 1);
        assert!(player.game.game().session().current_match().is_some(), "Continue did not take up the save");
        player.watch(100).fidget(12);
        player.leave();
    }
}
