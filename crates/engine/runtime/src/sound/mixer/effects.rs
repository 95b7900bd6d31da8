//! Sounds that are played and forgotten.

use std::sync::Arc;

use super::pan_gains;
use crate::sound::clip::{Clip, FULL_SCALE};
use crate::sound::tone::Oscillator;
use crate::sound::{Sound, Source};
use parlor_core::lerp;

/// Beyond this the oldest voice gives way. As many again may be fading out.
const MAX_VOICES: usize = 64;
const GIVE_WAY_SECONDS: f32 = 0.005;

#[derive(Clone, Debug)]
pub(super) struct Effects {
    /// Oldest first.
    voices: Vec<Voice>,
}

#[derive(Clone, Debug)]
struct Voice {
    signal: Signal,
    gains: [f32; 2],
    /// Falls from 1 once it is giving way.
    level: f32,
    is_giving_way: bool,
    has_started: bool,
}

#[derive(Clone, Debug)]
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
                Some([0, 1].map(|side| lerp(now[side].into(), next[side].into(), between) / FULL_SCALE))
            }
        }
    }

    /// Returns whether there is more.
    fn skip(&mut self, frames: f64) -> bool {
        match self {
            Self::Tone(oscillator) => oscillator.skip_samples(frames as u32),
            Self::Clip { clip, position, step } => {
                *position += *step * frames;
                *position < clip.frames.len() as f64
            }
        }
    }
}

impl Effects {
    pub(super) fn new() -> Self {
        Self { voices: Vec::with_capacity(2 * MAX_VOICES) }
    }

    pub(super) fn play(&mut self, sound: &Sound, sample_rate: f64) {
        let gains = pan_gains(sound.pan).map(|side| side * sound.gain);
        match &sound.source {
            Source::Tones(tones) => {
                for tone in *tones {
                    self.add(Signal::Tone(Oscillator::new(tone, sound.speed, sample_rate as f32)), gains);
                }
            }
            Source::Clip(clip) => {
                let step = f64::from(clip.sample_rate) * f64::from(sound.speed) / sample_rate;
                self.add(Signal::Clip { clip: Arc::clone(clip), position: 0.0, step }, gains);
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.voices.is_empty()
    }

    pub(super) fn has_started(&self) -> bool {
        self.voices.iter().any(|voice| voice.has_started)
    }

    pub(super) fn scale_sample_rate(&mut self, factor: f64) {
        for voice in &mut self.voices {
            match &mut voice.signal {
                Signal::Tone(oscillator) => oscillator.scale_sample_rate(factor as f32),
                Signal::Clip { step, .. } => *step /= factor,
            }
        }
    }

    pub(super) fn add_to(&mut self, frames: &mut [[f32; 2]], dt: f32) {
        self.voices.retain_mut(|voice| {
            let fall = if voice.is_giving_way { dt / GIVE_WAY_SECONDS } else { 0.0 };
            voice.has_started = true;
            frames.iter_mut().all(|frame| {
                voice.level -= fall;
                let Some(sample) = voice.signal.next().filter(|_| voice.level > 0.0) else { return false };
                *frame = [0, 1].map(|side| frame[side] + sample[side] * voice.gains[side] * voice.level);
                true
            })
        });
    }

    pub(super) fn skip(&mut self, frames: f64) {
        self.voices.retain_mut(|voice| {
            voice.has_started |= frames >= 1.0;
            !voice.is_giving_way && voice.signal.skip(frames)
        });
    }

    fn add(&mut self, signal: Signal, gains: [f32; 2]) {
        if let Some(oldest) = self.voices.len().checked_sub(MAX_VOICES) {
            // Those before it are giving way already.
            if self.voices[oldest].has_started {
                self.voices[oldest].is_giving_way = true;
            } else {
                self.voices.remove(oldest);
            }
        }
        if self.voices.len() == 2 * MAX_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(Voice { signal, gains, level: 1.0, is_giving_way: false, has_started: false });
    }
}
