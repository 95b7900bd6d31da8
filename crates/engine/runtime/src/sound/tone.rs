//! Synthesised tones.

use std::f32::consts::TAU;

use super::{SYNTH_RATE, clamp_or_low};

/// A tone has died away to this share of its loudness when it ends.
const FINAL_LEVEL: f32 = 0.01;
/// In cycles per sample: a little below the highest pitch that samples can carry.
const MAX_STEP: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wave {
    Sine,
    Triangle,
    Square,
    Noise,
}

/// One voice of a synthesised [`Sound`](super::Sound). It rises quickly and dies away, as if struck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    wave: Wave,
    hertz: (f32, f32),
    seconds: f32,
    delay: f32,
    attack: f32,
    gain: f32,
    is_sustained: bool,
}

impl Tone {
    const fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self {
            wave,
            hertz: (hertz, hertz),
            seconds,
            delay: 0.0,
            attack: 0.003,
            gain: 0.3,
            is_sustained: false,
        }
    }

    /// A pure tone: a bell, or a thump when low.
    pub const fn sine(hertz: f32, seconds: f32) -> Self {
        Self::new(Wave::Sine, hertz, seconds)
    }

    /// A soft, woody tone.
    pub const fn triangle(hertz: f32, seconds: f32) -> Self {
        Self::new(Wave::Triangle, hertz, seconds)
    }

    /// A hollow, buzzing tone.
    pub const fn square(hertz: f32, seconds: f32) -> Self {
        Self::new(Wave::Square, hertz, seconds)
    }

    /// Noise up to about `hertz`: a rumble, a whoosh or a click.
    pub const fn noise(hertz: f32, seconds: f32) -> Self {
        Self::new(Wave::Noise, hertz, seconds)
    }

    /// Sliding to this pitch by its end.
    pub const fn slide_to(self, hertz: f32) -> Self {
        Self { hertz: (self.hertz.0, hertz), ..self }
    }

    /// Starting this many seconds into the sound.
    pub const fn after(self, seconds: f32) -> Self {
        Self { delay: seconds, ..self }
    }

    /// Swelling for this many seconds.
    pub const fn attack(self, seconds: f32) -> Self {
        Self { attack: seconds, ..self }
    }

    /// Keeping its loudness to its end. In a [loop](crate::Tick::play_looped) it has no end: a hum, or wind.
    pub const fn sustain(self) -> Self {
        Self { is_sustained: true, ..self }
    }

    /// With this peak loudness, from 0 to 1. The default is 0.3.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }
}

/// A tone that is sounding. Times are in samples.
#[derive(Clone, Debug)]
pub(super) struct Oscillator {
    wave: Wave,
    wait: u32,
    age: u32,
    length: u32,
    is_endless: bool,
    attack: f32,
    phase: f32,
    /// Cycles per sample.
    step: f32,
    /// The factor by which `step` changes per sample.
    slide: f32,
    level: f32,
    decay: f32,
    noise: u32,
    filtered: [f32; 2],
}

impl Oscillator {
    pub(super) fn new(tone: &Tone, speed: f32, sample_rate: f32) -> Self {
        let samples = |seconds: f32| clamp_or_low(seconds, 0.0, 60.0) * sample_rate;
        let step = |hertz: f32| clamp_or_low(hertz * speed / sample_rate, 1e-5, MAX_STEP);
        let length = samples(tone.seconds).max(1.0);
        let first_step = step(tone.hertz.0);
        Self {
            wave: tone.wave,
            wait: samples(tone.delay) as u32,
            age: 0,
            length: length as u32,
            is_endless: false,
            attack: samples(tone.attack).max(1.0),
            phase: 0.0,
            step: first_step,
            slide: libm::powf(step(tone.hertz.1) / first_step, 1.0 / length),
            level: clamp_or_low(tone.gain, 0.0, 1.0),
            decay: if tone.is_sustained { 1.0 } else { libm::powf(FINAL_LEVEL, 1.0 / length) },
            noise: 0x9e37_79b9,
            filtered: [0.0; 2],
        }
    }

    /// Moves on unheard, and returns whether there is more.
    pub(super) fn skip_samples(&mut self, count: u32) -> bool {
        let sounded = count.saturating_sub(self.wait).min(self.length.saturating_sub(self.age));
        let decayed = ((self.age + sounded) as f32 - self.attack).clamp(0.0, sounded as f32);
        self.wait = self.wait.saturating_sub(count);
        self.age += sounded;
        self.step *= libm::powf(self.slide, sounded as f32);
        self.level *= libm::powf(self.decay, decayed);
        self.age < self.length
    }

    pub(super) fn scale_sample_rate(&mut self, factor: f32) {
        for samples in [&mut self.wait, &mut self.age, &mut self.length] {
            *samples = (*samples as f32 * factor) as u32;
        }
        self.attack = (self.attack * factor).max(1.0);
        self.step = (self.step / factor).min(MAX_STEP);
        self.slide = libm::powf(self.slide, factor.recip());
        self.decay = libm::powf(self.decay, factor.recip());
    }

    fn waveform(&mut self) -> f32 {
        let sine = |harmonic: f32| libm::sinf(self.phase * harmonic * TAU);
        match self.wave {
            Wave::Sine => sine(1.0),
            Wave::Triangle => 1.0 - 4.0 * ((self.phase + 0.25).fract() - 0.5).abs(),
            // Only harmonics that the sample rate can carry, so that high notes do not alias.
            Wave::Square => {
                [1.0, 3.0, 5.0, 7.0].into_iter().filter(|n| n * self.step < 0.5).map(|n| sine(n) / n).sum()
            }
            Wave::Noise => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let white = self.noise as i32 as f32 / i32::MAX as f32;
                let smoothing = (self.step * TAU).min(1.0);
                self.filtered[0] += (white - self.filtered[0]) * smoothing;
                self.filtered[1] += (self.filtered[0] - self.filtered[1]) * smoothing;
                // Filtering takes energy away; this keeps low noise as loud as high.
                self.filtered[1] / smoothing.sqrt()
            }
        }
    }
}

impl Iterator for Oscillator {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.wait > 0 {
            self.wait -= 1;
            return Some(0.0);
        }
        let left = if self.is_endless { u32::MAX } else { self.length.saturating_sub(self.age) };
        if left == 0 {
            return None;
        }
        let rise = self.age as f32 / self.attack;
        let sample = self.waveform() * self.level * rise.min(1.0) * (left as f32 / 64.0).min(1.0);
        self.age = self.age.saturating_add(1);
        self.phase = (self.phase + self.step).fract();
        self.step *= if self.age <= self.length { self.slide } else { 1.0 };
        self.level *= if rise >= 1.0 { self.decay } else { 1.0 };
        Some(sample)
    }
}

/// All the tones of a sound together, at [`SYNTH_RATE`].
#[derive(Clone)]
pub(super) struct Tones {
    oscillators: Vec<Oscillator>,
    /// For a loop, the oscillators as they start.
    repeat: Option<Vec<Oscillator>>,
}

impl Tones {
    pub(super) fn new(tones: &[Tone], speed: f32, is_looped: bool) -> Self {
        let start = |tone: &Tone| Oscillator {
            is_endless: is_looped && tone.is_sustained,
            ..Oscillator::new(tone, speed, SYNTH_RATE as f32)
        };
        let oscillators: Vec<_> = tones.iter().map(start).collect();
        Self { repeat: is_looped.then(|| oscillators.clone()), oscillators }
    }
}

impl Iterator for Tones {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        if self.oscillators.iter().all(|oscillator| oscillator.age >= oscillator.length) {
            for (oscillator, start) in self.oscillators.iter_mut().zip(self.repeat.as_ref()?) {
                if !oscillator.is_endless {
                    oscillator.clone_from(start);
                }
            }
        }
        Some([self.oscillators.iter_mut().filter_map(Oscillator::next).sum(); 2])
    }
}
