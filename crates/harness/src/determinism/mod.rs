//! Checks that rules are deterministic.

mod coverage;
mod script;

use parlor_engine::{Log, Match, Replay, Rng, Rules, Seat};

const SEGMENTS: u32 = 4;

/// Fails unless a match that has been played is a pure function of its log.
///
/// The log is written, read and replayed. At several points a snapshot is restored and the rest is
/// simulated again, which must give the same hash and events in every tick.
///
/// It then looks for state that the hash or a save leaves out. It varies the match with other seeds, and with actions
/// and ticks left out or repeated, and fails if two states hash alike and yet play differently. It cannot find a
/// field that changes nothing else in those runs, such as a score that only the view reads.
#[track_caller]
pub fn assert_deterministic<R: Rules>(played: &Match<R>) {
    assert!(played.ticks() > 0 || !played.entries().is_empty(), "nothing has happened in this match");
    let bytes = played.log().to_bytes().unwrap_or_else(|error| panic!("the log cannot be written: {error}"));
    let log =
        Log::<R>::from_bytes(&bytes).unwrap_or_else(|error| panic!("the log cannot be read back: {error}"));
    let replayed = Replay::new(log)
        .and_then(Replay::finish)
        .unwrap_or_else(|error| panic!("the log does not replay: {error}"));
    assert_eq!(replayed.state_hash(), played.state_hash(), "the replay ends in another state");

    let Ok(mut game) = Match::<R>::new(played.mode(), played.setup().clone(), played.seed()) else {
        panic!("the setup is now refused")
    };
    let opening = game.state().clone();
    for segment in 1..=SEGMENTS {
        let snapshot = game.snapshot();
        let until = played.ticks() * segment / SEGMENTS;
        let first_run = simulate(&mut game, played, until);
        game.restore(&snapshot);
        let second_run = simulate(&mut game, played, until);
        for (tick, (first, second)) in (snapshot.ticks() + 1..).zip(first_run.iter().zip(&second_run)) {
            assert_eq!(
                first,
                second,
                "tick {tick} differs after restoring the snapshot of tick {}",
                snapshot.ticks()
            );
        }
    }
    coverage::assert_hash_covers_state(played, &opening);
}

/// A match of up to `ticks` ticks, for checking rules that have no bot.
///
/// About six times per second, each seat tries an `action`. Those that the rules refuse are dropped.
#[track_caller]
pub fn random_match<R: Rules>(
    setup: R::Setup,
    seed: u64,
    ticks: u32,
    mut action: impl FnMut(&R, &mut Rng) -> R::Action,
) -> Match<R> {
    let mut game = match Match::<R>::new("random", setup, seed) {
        Ok(game) => game,
        Err(refusal) => panic!("the setup is refused: {refusal}"),
    };
    let mut rng = Rng::stream(seed, "random actions");
    while game.ticks() < ticks && !game.is_over() {
        for seat in (0..game.state().seats()).map(Seat) {
            if !game.is_over() && rng.chance(6.0 / R::TICKS_PER_SECOND as f32) {
                game.act(seat, action(game.state(), &mut rng)).ok();
            }
        }
        game.step();
        game.take_events().for_each(drop);
    }
    game
}

/// Each tick's hash and events.
fn simulate<R: Rules>(game: &mut Match<R>, script: &Match<R>, until: u32) -> Vec<(u64, Vec<R::Event>)> {
    let ticks = game.ticks()..until;
    let one_tick = |tick| {
        for entry in script.entries()[game.entries().len()..].iter().take_while(|entry| entry.tick == tick) {
            let outcome = game.act(entry.seat, entry.action.clone());
            outcome.unwrap_or_else(|refusal| panic!("{entry:?} is refused when simulated again: {refusal}"));
        }
        game.step();
        (game.state_hash(), game.take_events().collect())
    };
    ticks.map(one_tick).collect()
}
