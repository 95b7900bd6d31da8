//! `--timings`: how long the ticks and frames of a run took.

use std::collections::BTreeMap;
use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use parlor_engine::embed::Runner;
use parlor_engine::{Canvas, Color, Game, NextFrame, Timestep};
use serde::Serialize;

/// The low bits of an `f32` that a bucket ignores. Seven remain of its mantissa, so a bucket is under 1% wide.
const IGNORED_BITS: u32 = 16;
const FILLS_MEASURED: usize = 15;
const SLOWEST_LISTED: usize = 5;
/// The most that a runner catches up after a stall.
const MAX_CATCH_UP_SECONDS: f64 = 0.25;

#[derive(Default)]
pub(crate) struct Timings {
    ticks: Histogram,
    frames: Histogram,
    frames_in_fills: Histogram,
    /// From the slowest down. The worst alone is nearly always the first frame, which fills the caches.
    slowest_frames: Vec<SlowFrame>,
    /// The size of the latest frame, and how long a fill of that takes.
    size: (u32, u32),
    fill_ms: f32,
}

#[derive(Clone, Copy, Serialize)]
struct SlowFrame {
    tick: u64,
    ms: f32,
}

fn milliseconds(time: Duration) -> f32 {
    time.as_secs_f32() * 1000.0
}

impl Timings {
    /// Times `run`, which steps the game. If that runs several ticks, each counts as their mean.
    pub(crate) fn time_ticks<G: Game>(&mut self, runner: &mut Runner<G>, run: impl FnOnce(&mut Runner<G>)) {
        let before = runner.ticks();
        let started_at = Instant::now();
        run(runner);
        let each = milliseconds(started_at.elapsed()) / (runner.ticks() - before) as f32;
        for tick in before..runner.ticks() {
            self.ticks.add(each, tick + 1);
        }
    }

    /// Like [`Runner::advance`], but a game that has fallen behind catches up tick by tick, so that a slow one shows.
    pub(crate) fn advance(&mut self, runner: &mut Runner<impl Game>, seconds: f64) {
        let (seconds, slices) = match (runner.game.timestep(), runner.game.next_frame()) {
            (Timestep::Fixed(rate), NextFrame::Now) => {
                let seconds = seconds.min(MAX_CATCH_UP_SECONDS);
                (seconds, (seconds * f64::from(rate)).ceil().max(1.0))
            }
            _ => (seconds, 1.0),
        };
        for _ in 0..slices as u32 {
            self.time_ticks(runner, |runner| runner.advance(seconds / slices));
        }
    }

    pub(crate) fn add_frame(&mut self, time: Duration, tick: u64, canvas: &Canvas) {
        if self.size != (canvas.width(), canvas.height()) {
            self.size = (canvas.width(), canvas.height());
            self.fill_ms = milliseconds(time_fill(self.size));
        }
        let ms = milliseconds(time);
        self.frames.add(ms, tick);
        self.frames_in_fills.add(ms / self.fill_ms, tick);
        let rank = self.slowest_frames.partition_point(|frame| frame.ms >= ms);
        self.slowest_frames.insert(rank, SlowFrame { tick, ms });
        self.slowest_frames.truncate(SLOWEST_LISTED);
    }

    pub(crate) fn report(&self) -> TimingsReport {
        TimingsReport {
            ticks_ms: self.ticks.summary(),
            frames_ms: self.frames.summary(),
            frames_in_fills: self.frames_in_fills.summary(),
            slowest_frames: self.slowest_frames.clone(),
            fill_ms: self.fill_ms,
            width: self.size.0,
            height: self.size.1,
        }
    }
}

/// On a canvas of its own, since the game's may hold a trail.
fn time_fill((width, height): (u32, u32)) -> Duration {
    let mut canvas = Canvas::new(width, height);
    let mut times = [(); FILLS_MEASURED].map(|()| {
        let started_at = Instant::now();
        black_box(&mut canvas).clear(Color::hex(0x204060));
        started_at.elapsed()
    });
    times.sort();
    times[FILLS_MEASURED / 2].max(Duration::from_nanos(1))
}

/// Counts values in buckets, of which there can be 2^15, however long the run.
#[derive(Default)]
struct Histogram {
    buckets: BTreeMap<u32, u64>,
    worst: f32,
    worst_tick: u64,
}

impl Histogram {
    fn add(&mut self, value: f32, tick: u64) {
        *self.buckets.entry(value.to_bits() >> IGNORED_BITS).or_default() += 1;
        if value > self.worst {
            self.worst = value;
            self.worst_tick = tick;
        }
    }

    fn summary(&self) -> Option<Summary> {
        let count: u64 = self.buckets.values().sum();
        let percentile = |percent: u64| {
            let mut seen = 0;
            let (bucket, _) = self.buckets.iter().find(|&(_, &in_bucket)| {
                seen += in_bucket;
                seen * 100 >= count * percent
            })?;
            Some(f32::from_bits((bucket + 1) << IGNORED_BITS).min(self.worst))
        };
        Some(Summary {
            count,
            median: percentile(50)?,
            p99: percentile(99)?,
            worst: self.worst,
            worst_tick: self.worst_tick,
        })
    }
}

#[derive(Debug, Serialize)]
struct Summary {
    count: u64,
    median: f32,
    p99: f32,
    worst: f32,
    worst_tick: u64,
}

/// A table to print, and the `timings` of `--json`.
#[derive(Serialize)]
pub(crate) struct TimingsReport {
    ticks_ms: Option<Summary>,
    frames_ms: Option<Summary>,
    frames_in_fills: Option<Summary>,
    slowest_frames: Vec<SlowFrame>,
    fill_ms: f32,
    width: u32,
    height: u32,
}

impl fmt::Display for TimingsReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:14}{:>9}{:>10}{:>10}{:>10}{:>10}", "", "count", "median", "99%", "worst", "at tick")?;
        let rows = [
            ("ticks, ms", &self.ticks_ms, 4),
            ("frames, ms", &self.frames_ms, 3),
            ("frames, fills", &self.frames_in_fills, 1),
        ];
        for (name, summary, digits) in rows {
            write!(f, "\n{name:14}{:>9}", summary.as_ref().map_or(0, |summary| summary.count))?;
            if let Some(Summary { median, p99, worst, worst_tick, .. }) = summary {
                write!(f, "{median:>10.digits$}{p99:>10.digits$}{worst:>10.digits$}{worst_tick:>10}")?;
            }
        }
        if self.frames_ms.is_some() {
            let slowest =
                self.slowest_frames.iter().map(|frame| format!("{:.1} at tick {}", frame.ms, frame.tick));
            write!(f, "\nslowest frames, ms: {}", slowest.collect::<Vec<_>>().join(", "))?;
            write!(f, "\na fill of {}×{} takes {:.3} ms", self.width, self.height, self.fill_ms)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use parlor_engine::{Frame, Tick};

    use super::*;

    #[test]
    fn percentiles_are_within_a_hundredth_and_the_worst_is_exact() {
        let mut histogram = Histogram::default();
        assert!(histogram.summary().is_none());
        for tick in 0..100_000 {
            histogram.add((tick * 7 % 100_000 + 1) as f32 / 1000.0, tick);
        }
        let summary = histogram.summary().unwrap();
        assert!(
            (50.0..50.5).contains(&summary.median) && (99.0..100.0).contains(&summary.p99),
            "{summary:?}"
        );
        assert_eq!((summary.count, summary.worst, summary.worst_tick), (100_000, 100.0, 42_857));
        assert!(histogram.buckets.len() < 2000);
    }

    #[test]
    fn the_slowest_frames_are_listed_in_order() {
        let mut timings = Timings::default();
        for (tick, ms) in (1..).zip([30, 1, 7, 2, 9, 1, 8, 3]) {
            timings.add_frame(Duration::from_millis(ms), tick, &Canvas::new(1, 1));
        }
        let listed = "30.0 at tick 1, 9.0 at tick 5, 8.0 at tick 7, 7.0 at tick 3, 3.0 at tick 8\n";
        assert!(timings.report().to_string().contains(listed));
    }

    #[test]
    fn timing_a_game_does_not_change_how_many_ticks_it_gets() {
        struct Idle;
        impl Game for Idle {
            fn update(&mut self, _: &mut Tick) {}
            fn draw(&self, _: &mut Canvas, _: Frame) {}
        }
        let mut timings = Timings::default();
        let mut timed = Runner::new(Idle);
        let mut plain = Runner::new(Idle);
        for seconds in [0.0, 0.004, 0.021, 0.11, 0.06] {
            timings.advance(&mut timed, seconds);
            plain.advance(seconds);
            assert_eq!(timed.ticks(), plain.ticks());
        }
        assert_eq!(timings.ticks.summary().unwrap().count, plain.ticks());
    }
}
