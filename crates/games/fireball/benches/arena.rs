//! The cost of a tick as the crowd grows, and of a rollback.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use parlor_engine::{Bots, Match, Rules, View};
use parlor_fireball::{Arena, Choices, Fireball, Level};
use parlor_net::RealTime;

/// By this tick both modes have been fighting for a second or two, and nearly everyone is still in.
const FIRST_TICK: u32 = 360;
/// How many ticks are measured from there, before going back.
const MEASURED_TICKS: u32 = 240;
const ROLLBACK_TICKS: u32 = 12;

fn match_in_progress(mode: &str, fighters: u16) -> (Match<Arena>, Bots<Arena>) {
    let mut choices = Choices::default();
    choices.fighters = Some(fighters);
    choices.bots = Some(Level::Hard);
    let mut view = Fireball::default().choosing(choices);
    let setup = view.setup(mode, &Default::default());
    let mut game = Match::new(mode, setup.clone(), 1).expect("the setup is fair");
    let mut bots = Bots::new(&game, |seat| Some(view.bot(&setup, seat)));
    bots.play_out(&mut game, FIRST_TICK);
    (game, bots)
}

/// A whole tick: every bot decides, and the rules run.
fn tick(criterion: &mut Criterion) {
    for &mode in Fireball::MODES {
        let mut group = criterion.benchmark_group(format!("tick/{mode}"));
        for fighters in [10, 100, 1000] {
            let (mut game, mut bots) = match_in_progress(mode, fighters);
            let start = game.snapshot();
            group.throughput(Throughput::Elements(game.state().seats().into()));
            group.bench_function(BenchmarkId::from_parameter(fighters), |bencher| {
                bencher.iter(|| {
                    if game.ticks() == FIRST_TICK + MEASURED_TICKS {
                        game.restore(&start);
                    }
                    bots.step(&mut game);
                    game.take_events().count()
                });
            });
        }
    }
}

/// What `Prediction` does when the server's log arrives: back to a snapshot, twelve ticks with their actions
/// again, then a new snapshot and the hash to compare.
fn rollback(criterion: &mut Criterion) {
    for &mode in Fireball::MODES {
        criterion.bench_function(&format!("rollback/{mode}"), |bencher| {
            let (mut game, mut bots) = match_in_progress(mode, 8);
            let start = game.snapshot();
            bencher.iter_custom(|count| {
                let mut spent = Duration::ZERO;
                for _ in 0..count {
                    if game.ticks() >= FIRST_TICK + MEASURED_TICKS {
                        game.restore(&start);
                    }
                    let snapshot = game.snapshot();
                    let confirmed = game.entries().len();
                    let until = snapshot.ticks() + ROLLBACK_TICKS;
                    bots.play_out(&mut game, until);
                    let entries = game.entries()[confirmed..].to_vec();
                    let began = Instant::now();
                    game.begin_rollback(&snapshot, Arena::is_same_event);
                    game.advance(entries, until);
                    black_box((game.snapshot(), game.state_hash(), game.take_events().count()));
                    spent += began.elapsed();
                }
                spent
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(3)).sample_size(20);
    targets = tick, rollback
}
criterion_main!(benches);
