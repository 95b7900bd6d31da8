//! Drums: a falling tone, and a burst of noise.

use std::f32::consts::TAU;

use crate::sound::tone::Oscillator;
use crate::sound::{SYNTH_RATE, Tone};

pub(super) struct Drum {
    pub(super) name: &'static str,
    body: Option<Tone>,
    noise: Tone,
    /// The noise is thinned below this many hertz.
    low_cut: f32,
}

pub(super) static DRUMS: [Drum; 6] = [
    Drum {
        name: "kick",
        body: Some(Tone::sine(140.0, 0.2).slide_to(30.0).attack(0.001).gain(0.5)),
        noise: Tone::noise(2500.0, 0.02).attack(0.001).gain(0.12),
        low_cut: 200.0,
    },
    Drum {
        name: "snare",
        body: Some(Tone::triangle(220.0, 0.11).slide_to(150.0).attack(0.001).gain(0.25)),
        noise: Tone::noise(5000.0, 0.2).attack(0.001).gain(0.36),
        low_cut: 700.0,
    },
    Drum {
        name: "tom",
        body: Some(Tone::sine(210.0, 0.28).slide_to(100.0).attack(0.001).gain(0.4)),
        noise: Tone::noise(2000.0, 0.05).attack(0.001).gain(0.12),
        low_cut: 200.0,
    },
    Drum {
        name: "hat",
        body: None,
        noise: Tone::noise(6500.0, 0.06).attack(0.001).gain(0.2),
        low_cut: 5000.0,
    },
    Drum { name: "openhat", body: None, noise: Tone::noise(6500.0, 0.3).gain(0.17), low_cut: 5000.0 },
    Drum { name: "crash", body: None, noise: Tone::noise(6000.0, 1.3).gain(0.2), low_cut: 2500.0 },
];

impl Drum {
    pub(super) fn hit(&self) -> Hit {
        let start = |tone: &Tone| Oscillator::new(tone, 1.0, SYNTH_RATE as f32);
        Hit {
            body: self.body.as_ref().map(start),
            noise: start(&self.noise),
            lows: 0.0,
            smoothing: 1.0 - libm::expf(-TAU * self.low_cut / SYNTH_RATE as f32),
        }
    }
}

/// A drum that is sounding.
#[derive(Clone)]
pub(super) struct Hit {
    body: Option<Oscillator>,
    noise: Oscillator,
    lows: f32,
    smoothing: f32,
}

impl Iterator for Hit {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let body = self.body.as_mut().and_then(Oscillator::next);
        let Some(noise) = self.noise.next() else { return body };
        self.lows += (noise - self.lows) * self.smoothing;
        Some(noise - self.lows + body.unwrap_or(0.0))
    }
}
