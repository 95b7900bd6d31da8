//! The pitched instruments. Each octave has a wavetable with only the harmonics that fit, so nothing aliases.

use std::f32::consts::{PI, TAU};
use std::sync::OnceLock;

use parlor_core::lerp;

use crate::sound::SYNTH_RATE;

const RATE: f32 = SYNTH_RATE as f32;
const TABLE_LENGTH: usize = 2048;
/// Enough for every MIDI number.
const OCTAVES: usize = 11;
const MAX_HARMONICS: usize = 64;
const MAX_HERTZ: f32 = 16_000.0;
const ATTACK_SECONDS: f32 = 0.004;
/// A note is let go this much early, so that a repeated one is heard twice.
const GAP_SECONDS: f32 = 0.025;
const VIBRATO_HERTZ: f32 = 5.5;
/// Vibrato starts after this long, and takes as long again to grow.
const VIBRATO_DELAY_SECONDS: f32 = 0.2;
/// A note ends once its envelope is below this.
const INAUDIBLE: f32 = 1e-4;

pub(super) struct Instrument {
    pub(super) name: &'static str,
    /// The strength of each harmonic, from 1.
    harmonic: fn(usize) -> f32,
    /// The root mean square of its wave.
    loudness: f32,
    envelope: Envelope,
    /// As a share of the pitch.
    vibrato: f32,
    tables: [OnceLock<Vec<f32>>; OCTAVES],
}

/// Times are in seconds, to fall by a factor of e.
struct Envelope {
    decay: f32,
    sustain: f32,
    release: f32,
}

const HELD: Envelope = Envelope { decay: 0.12, sustain: 0.65, release: 0.015 };
const STEADY: Envelope = Envelope { decay: 0.2, sustain: 0.8, release: 0.012 };
const PLUCKED: Envelope = Envelope { decay: 0.16, sustain: 0.0, release: 0.04 };
const RINGING: Envelope = Envelope { decay: 0.4, sustain: 0.0, release: 0.2 };

pub(super) static INSTRUMENTS: [Instrument; 7] = [
    Instrument::new("square", |n| (n % 2) as f32 / n as f32, 0.14, HELD, 0.005),
    Instrument::new("pulse", |n| libm::sinf(n as f32 * PI / 4.0) / n as f32, 0.13, HELD, 0.005),
    Instrument::new("saw", |n| 1.0 / n as f32, 0.12, HELD, 0.004),
    Instrument::new("triangle", |n| [0.0, 1.0, 0.0, -1.0][n % 4] / (n * n) as f32, 0.18, STEADY, 0.0),
    Instrument::new("sine", |n| if n == 1 { 1.0 } else { 0.0 }, 0.18, STEADY, 0.004),
    Instrument::new("pluck", |n| 1.0 / libm::powf(n as f32, 1.5), 0.18, PLUCKED, 0.0),
    Instrument::new(
        "bell",
        |n| *[1.0, 0.1, 0.0, 0.35, 0.0, 0.0, 0.1].get(n - 1).unwrap_or(&0.0),
        0.17,
        RINGING,
        0.0,
    ),
];

fn hertz(key: u8) -> f32 {
    440.0 * libm::exp2f((f32::from(key) - 69.0) / 12.0)
}

impl Instrument {
    const fn new(
        name: &'static str,
        harmonic: fn(usize) -> f32,
        loudness: f32,
        envelope: Envelope,
        vibrato: f32,
    ) -> Self {
        Self { name, harmonic, loudness, envelope, vibrato, tables: [const { OnceLock::new() }; OCTAVES] }
    }

    /// One cycle for this key's octave, and its first sample again. It is made on first use.
    pub(super) fn table(&self, key: u8) -> &[f32] {
        self.tables[usize::from(key / 12)].get_or_init(|| {
            let count = ((MAX_HERTZ / hertz(key / 12 * 12 + 11)) as usize).clamp(1, MAX_HARMONICS);
            let sine: Vec<_> =
                (0..TABLE_LENGTH).map(|at| libm::sinf(TAU * at as f32 / TABLE_LENGTH as f32)).collect();
            let mut table = vec![0.0; TABLE_LENGTH + 1];
            let mut power = 0.0;
            for n in 1..=count {
                // Tapering the top harmonics takes the edge off.
                let strength = (self.harmonic)(n) * libm::cosf(PI / 2.0 * (n - 1) as f32 / count as f32);
                power += strength * strength / 2.0;
                for (at, sample) in table.iter_mut().enumerate() {
                    *sample += strength * sine[at * n % TABLE_LENGTH];
                }
            }
            table.into_iter().map(|sample| sample * self.loudness / power.sqrt()).collect()
        })
    }

    pub(super) fn press(&'static self, key: u8, frames: u64) -> Key {
        let per_frame = |seconds: f32| libm::expf(-1.0 / (seconds * RATE));
        Key {
            instrument: self,
            table: self.table(key),
            phase: 0.0,
            step: hertz(key) / RATE,
            age: 0,
            held_for: frames - (frames / 4).min((GAP_SECONDS * RATE) as u64),
            level: 1.0,
            decay: per_frame(self.envelope.decay),
            release: per_frame(self.envelope.release),
            sway: 0.0,
        }
    }
}

/// A note that is sounding. Times are in frames, and phases in cycles.
#[derive(Clone)]
pub(super) struct Key {
    instrument: &'static Instrument,
    table: &'static [f32],
    phase: f32,
    step: f32,
    age: u64,
    held_for: u64,
    level: f32,
    decay: f32,
    release: f32,
    /// The vibrato's phase.
    sway: f32,
}

impl Iterator for Key {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.level < INAUDIBLE {
            return None;
        }
        let seconds = self.age as f32 / RATE;
        let place = self.phase * TABLE_LENGTH as f32;
        let index = place as usize;
        let wave = lerp(self.table[index], self.table[index + 1], place - index as f32);
        let sample = wave * self.level * (seconds / ATTACK_SECONDS).min(1.0);

        let sustain = self.instrument.envelope.sustain;
        let is_held = self.age < self.held_for;
        self.level = if is_held { lerp(sustain, self.level, self.decay) } else { self.level * self.release };
        let depth = self.instrument.vibrato * (seconds / VIBRATO_DELAY_SECONDS - 1.0).clamp(0.0, 1.0);
        self.phase = wrap(self.phase + self.step * (1.0 + depth * (4.0 * (self.sway - 0.5).abs() - 1.0)));
        self.sway = wrap(self.sway + VIBRATO_HERTZ / RATE);
        self.age += 1;
        Some(sample)
    }
}

fn wrap(phase: f32) -> f32 {
    if phase < 1.0 { phase } else { phase - 1.0 }
}
