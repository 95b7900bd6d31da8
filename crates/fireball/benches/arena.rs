//! The cost of a tick as the crowd grows, and of a rollback.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use parlor_engine::{Bots, Match, Rules, View};
use parlor_fireball::{Arena, Choices, Fireball, Level};

/// By this tick both modes have been fighting for a second or two, and nearly everyone is still in.
const IN_THE_THICK: u32 = 360;
/// How many ticks are measured from there, before going back.
const STRETCH: u32 = 240;
const ROLLBACK_TICKS: u32 = 12;

fn under_way(mode: &str, fighters: u16) -> (Match<Arena>, Bots<Arena>) {
    let mut choices = Choices::default();
    (choices.fighters, choices.bots) = (Some(fighters), Some(Level::Hard));
    let mut view = Fireball::default().choosing(choices);
    let setup = view.setup(mode, &Default::default());
    let mut game = Match::new(mode, setup.clone(), 1).expect("the setup is fair");
    let mut bots = Bots::new(&game, |seat| Some(view.bot(&setup, seat)));
    bots.play_out(&mut game, IN_THE_THICK);
    (game, bots)
}

/// A whole tick: every bot decides, and the rules run.
fn tick(criterion: &mut Criterion) {
    for &mode in Fireball::MODES {
        let mut group = criterion.benchmark_group(format!("tick/{mode}"));
        for fighters in [10, 100, 1000] {
            let (mut game, mut bots) = under_way(mode, fighters);
            let start = game.snapshot();
            group.throughput(Throughput::Elements(game.state().seats().into()));
            group.bench_function(BenchmarkId::from_parameter(fighters), |bencher| {
                bencher.iter(|| {
                    if game.tick() == IN_THE_THICK + STRETCH {
                        game.restore(&start);
                    }
                    bots.step(&mut game);
                    game.take_events().count()
                });
            });
        }
    }
}

/// Back to a snapshot, twelve ticks with their actions again, and the snapshot and hash that a client takes.
fn rollback(criterion: &mut Criterion) {
    for &mode in Fireball::MODES {
        criterion.bench_function(&format!("rollback/{mode}"), |bencher| {
            let (mut game, mut bots) = under_way(mode, 8);
            let start = game.snapshot();
            bencher.iter_custom(|count| {
                let mut spent = Duration::ZERO;
                for _ in 0..count {
                    if game.tick() >= IN_THE_THICK + STRETCH {
                        game.restore(&start);
                    }
                    let snapshot = game.snapshot();
                    bots.play_out(&mut game, snapshot.tick() + ROLLBACK_TICKS);
                    let began = Instant::now();
                    game.roll_back(&snapshot, []);
                    black_box((game.snapshot(), game.state_hash()));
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
