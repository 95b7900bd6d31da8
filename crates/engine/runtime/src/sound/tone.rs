//! Synthesised tones.

use std::f32::consts::TAU;

use super::clamp_or_low;

/// A tone has died away to this share of its loudness when it ends.
const FINAL_LEVEL: f32 = 0.01;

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
}

impl Tone {
    const fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self { wave, hertz: (hertz, hertz), seconds, delay: 0.0, attack: 0.003, gain: 0.3 }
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

    /// With this peak loudness, from 0 to 1. The default is 0.3.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }
}

/// A tone that is sounding. Times are in samples.
#[derive(Debug)]
pub(super) struct Oscillator {
    wave: Wave,
    wait: u32,
    age: u32,
    length: u32,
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
        let step = |hertz: f32| clamp_or_low(hertz * speed / sample_rate, 1e-5, 0.45);
        let length = samples(tone.seconds).max(1.0);
        let first_step = step(tone.hertz.0);
        Self {
            wave: tone.wave,
            wait: samples(tone.delay) as u32,
            age: 0,
            length: length as u32,
            attack: samples(tone.attack).max(1.0),
            phase: 0.0,
            step: first_step,
            slide: libm::powf(step(tone.hertz.1) / first_step, 1.0 / length),
            level: clamp_or_low(tone.gain, 0.0, 1.0),
            decay: libm::powf(FINAL_LEVEL, 1.0 / length),
            noise: 0x9e37_79b9,
            filtered: [0.0; 2],
        }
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
        let left = self.length.checked_sub(self.age).filter(|left| *left > 0)?;
        let rise = self.age as f32 / self.attack;
        let sample = self.waveform() * self.level * rise.min(1.0) * (left as f32 / 64.0).min(1.0);
        self.age += 1;
        self.phase = (self.phase + self.step).fract();
        self.step *= self.slide;
        self.level *= if rise >= 1.0 { self.decay } else { 1.0 };
        Some(sample)
    }
}
