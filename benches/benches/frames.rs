//! A tick and a frame of each game, as a bot plays it, beside a plain fill of the frame.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, criterion_group, criterion_main};
use parlor_engine::{App, Canvas, Color, MemoryFiles, Rect, Rules, View};
use parlor_harness::Harness;

/// A match's first ten seconds are timed, again and again: the deal, the first rolls, the first fight.
const TIMED_TICKS: u32 = 600;

/// `mode` is none for the title screen, with its demonstration game behind it.
fn start<V: View + Default>(mode: Option<&str>, canvas: &mut Canvas) -> Harness<App<V>> {
    let mut game = Harness::launch(V::default(), MemoryFiles::default(), |launch| {
        launch.mode = mode.map(str::to_owned);
        launch.seed = mode.map(|_| 7);
        launch.autoplay = mode.is_some();
    });
    game.runner.set_viewport(Rect::new(0.0, 0.0, canvas.width() as f32, canvas.height() as f32));
    game.runner.draw_latest(canvas);
    game
}

fn screens<V: View + Default>(group: &mut BenchmarkGroup<WallTime>, (width, height): (u32, u32)) {
    for mode in V::MODES.iter().copied().map(Some).chain([None]) {
        let mut canvas = Canvas::new(width, height);
        let mut playing = None;
        group.bench_function(format!("{}_{}", V::Rules::GAME, mode.unwrap_or("title")), |bencher| {
            let mut frame = || {
                let (game, ticks) = playing.get_or_insert_with(|| (start::<V>(mode, &mut canvas), 0));
                let began = Instant::now();
                game.run(1).runner.draw_latest(&mut canvas);
                let spent = began.elapsed();
                *ticks += 1;
                playing.take_if(|(_, ticks)| *ticks == TIMED_TICKS);
                spent
            };
            bencher.iter_custom(|frames| (0..frames).map(|_| frame()).sum::<Duration>());
        });
    }
}

fn frames(criterion: &mut Criterion) {
    for (name, size) in [("frame_720p", (1280, 720)), ("frame_4k", (3840, 2160))] {
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10).sampling_mode(SamplingMode::Flat).warm_up_time(Duration::from_millis(300));
        let mut canvas = Canvas::new(size.0, size.1);
        group.bench_function("fill", |bencher| {
            bencher.iter(|| black_box(&mut canvas).clear(Color::hex(0x406080)))
        });
        screens::<parlor_fireball::Fireball>(&mut group, size);
        screens::<parlor_breakout::Breakout>(&mut group, size);
        screens::<parlor_craps::Craps>(&mut group, size);
        screens::<parlor_homeward::Homeward>(&mut group, size);
        screens::<parlor_guanpai::CardRoom>(&mut group, size);
    }
}

criterion_group!(benches, frames);
criterion_main!(benches);
