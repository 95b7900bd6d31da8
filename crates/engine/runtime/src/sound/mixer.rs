//! Turns sounds into samples.

use std::sync::Arc;

use super::clip::Clip;
use super::tone::Oscillator;
use super::{Sound, Source, clamp_or_low};
use parlor_core::lerp;

/// Beyond this the oldest voice is dropped.
const MAX_VOICES: usize = 64;
/// Sums louder than this are compressed smoothly instead of being clipped.
const KNEE: f32 = 0.7;
/// A change of volume takes this long, so that it does not click.
const VOLUME_RAMP_SECONDS: f32 = 0.01;

/// Mixes sounds into stereo samples. The shell runs one for the speakers.
#[derive(Debug)]
pub struct Mixer {
    sample_rate: f32,
    voices: Vec<Voice>,
    volume: f32,
    current_volume: f32,
}

#[derive(Debug)]
struct Voice {
    signal: Signal,
    gains: [f32; 2],
}

#[derive(Debug)]
enum Signal {
    Tone(Oscillator),
    Clip { clip: Arc<Clip>, position: f64, step: f64 },
}

impl Signal {
    fn next(&mut self) -> Option<[f32; 2]> {
        match self {
            Self::Tone(oscillator) => oscillator.next().map(|sample| [sample; 2]),
            Self::Clip { clip, position, step } => {
                let index = *position as usize;
                let between = position.fract() as f32;
                let now = clip.frames.get(index)?;
                let next = clip.frames.get(index + 1).unwrap_or(&[0; 2]);
                *position += *step;
                Some([0, 1].map(|side| lerp(now[side].into(), next[side].into(), between) / 32_768.0))
            }
        }
    }
}

impl Mixer {
    /// A silent mixer at full volume.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate: sample_rate.max(1) as f32,
            voices: Vec::with_capacity(MAX_VOICES),
            volume: 1.0,
            current_volume: 1.0,
        }
    }

    /// Sets the volume from 0 to 1, on a scale that sounds even.
    pub fn set_volume(&mut self, volume: f32) {
        self.volume = clamp_or_low(volume, 0.0, 1.0).powi(2);
        if self.voices.is_empty() {
            self.current_volume = self.volume;
        }
    }

    /// Starts a sound, unless the volume is zero.
    pub fn play(&mut self, sound: &Sound) {
        let gains = [1.0 - sound.pan, 1.0 + sound.pan].map(|side| side.min(1.0) * sound.gain);
        match &sound.source {
            _ if self.volume == 0.0 => {}
            Source::Tones(tones) => {
                for tone in *tones {
                    self.add(Signal::Tone(Oscillator::new(tone, sound.speed, self.sample_rate)), gains);
                }
            }
            Source::Clip(clip) => {
                let step = f64::from(clip.sample_rate) * f64::from(sound.speed) / f64::from(self.sample_rate);
                self.add(Signal::Clip { clip: Arc::clone(clip), position: 0.0, step }, gains);
            }
        }
    }

    /// Whether nothing is playing.
    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Writes the next left and right samples, each from −1 to 1. It allocates nothing.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
        self.voices.retain_mut(|Voice { signal, gains }| {
            frames.iter_mut().all(|frame| {
                let sample = signal.next();
                let [left, right] = sample.unwrap_or_default();
                *frame = [frame[0] + left * gains[0], frame[1] + right * gains[1]];
                sample.is_some()
            })
        });
        let ramp = 1.0 / (VOLUME_RAMP_SECONDS * self.sample_rate);
        for frame in frames {
            self.current_volume += (self.volume - self.current_volume).clamp(-ramp, ramp);
            *frame = frame.map(|sample| soft_clip(sample * self.current_volume));
        }
    }

    fn add(&mut self, signal: Signal, gains: [f32; 2]) {
        if self.voices.len() == MAX_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(Voice { signal, gains });
    }
}

fn soft_clip(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    let room = 1.0 - KNEE;
    if excess <= 0.0 { sample } else { (KNEE + room * excess / (excess + room)).copysign(sample) }
}
