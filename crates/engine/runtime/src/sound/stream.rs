//! Frames that are made as they play, at whatever sample rate the device has.

use std::f32::consts::PI;
use std::sync::LazyLock;

use parlor_core::lerp;

/// How many source frames each output frame is made of.
const TAPS: usize = 16;
/// How many positions between two source frames have weights of their own.
const PHASES: usize = 64;

/// The mixer knows decoders and synthesisers only by this, so a game links just those that it uses.
pub(super) trait Stream: Send + Sync {
    fn next(&mut self, sample_rate: f64) -> Option<[f32; 2]>;

    /// Moves on unheard, and returns whether there is more. Not for a stream that loops.
    fn skip(&mut self, seconds: f64) -> bool;

    fn duplicate(&self) -> Box<dyn Stream>;
}

impl Clone for Box<dyn Stream> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl std::fmt::Debug for dyn Stream {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Stream")
    }
}

/// Left and right samples. A clone goes on from the same place.
pub(super) trait Frames: Iterator<Item = [f32; 2]> + Clone + Send + Sync + 'static {}

impl<T: Iterator<Item = [f32; 2]> + Clone + Send + Sync + 'static> Frames for T {}

/// A stream that takes `source_rate` of these frames per second.
pub(super) fn resample(source: impl Frames, source_rate: f64) -> Box<dyn Stream> {
    // The first call moves the first frame to the middle of the window.
    let position = (TAPS / 2 + 1) as f64;
    Box::new(Resampler { source: source.fuse(), source_rate, window: [[0.0; 2]; TAPS], position, padding: 0 })
}

/// A sinc under a Blackman window, at each phase.
static WEIGHTS: LazyLock<[[f32; TAPS]; PHASES + 1]> = LazyLock::new(|| {
    std::array::from_fn(|phase| {
        std::array::from_fn(|tap| {
            let angle = PI * (tap as f32 - (TAPS / 2 - 1) as f32 - phase as f32 / PHASES as f32);
            let across = angle / (TAPS / 2) as f32;
            let window = 0.42 + 0.5 * libm::cosf(across) + 0.08 * libm::cosf(2.0 * across);
            if angle == 0.0 { 1.0 } else { window * libm::sinf(angle) / angle }
        })
    })
});

#[derive(Clone)]
struct Resampler<F> {
    source: F,
    source_rate: f64,
    window: [[f32; 2]; TAPS],
    /// In source frames, from the last frame of the window's first half.
    position: f64,
    /// How many silent frames have followed the source's end.
    padding: usize,
}

impl<F: Frames> Stream for Resampler<F> {
    fn next(&mut self, sample_rate: f64) -> Option<[f32; 2]> {
        while self.position >= 1.0 {
            let frame = self.source.next();
            self.padding += usize::from(frame.is_none());
            if self.padding > TAPS / 2 {
                return None;
            }
            self.window.copy_within(1.., 0);
            self.window[TAPS - 1] = frame.unwrap_or_default();
            self.position -= 1.0;
        }
        let phase = self.position * PHASES as f64;
        let between = phase.fract() as f32;
        let weights = WEIGHTS[phase as usize].iter().zip(&WEIGHTS[phase as usize + 1]);
        let mut sum = [0.0; 2];
        for ([left, right], (before, after)) in self.window.iter().zip(weights) {
            let weight = lerp(*before, *after, between);
            sum = [sum[0] + left * weight, sum[1] + right * weight];
        }
        self.position += self.source_rate / sample_rate;
        Some(sum)
    }

    fn skip(&mut self, seconds: f64) -> bool {
        let frames = (seconds * self.source_rate) as usize;
        if frames == 0 {
            return true;
        }
        let frame = self.source.nth(frames - 1);
        self.window.fill(frame.unwrap_or_default());
        frame.is_some()
    }

    fn duplicate(&self) -> Box<dyn Stream> {
        Box::new(self.clone())
    }
}
