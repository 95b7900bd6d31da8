//! Sounds and music as values, and the mixer that turns them into samples.

mod clip;
#[cfg(feature = "sound-files")]
mod decode;
mod error;
mod handle;
mod looping;
mod mixer;
mod music;
mod stream;
mod tone;
mod tune;

use std::sync::Arc;

use clip::Clip;
pub use error::SoundError;
pub use handle::{Playback, SoundHandle};
pub use mixer::Mixer;
pub use music::Music;
pub use tone::Tone;

const MAX_GAIN: f32 = 4.0;
const MAX_FADE_SECONDS: f32 = 600.0;
/// Tunes, and tones that have a handle, are synthesised at this many hertz and then resampled.
const SYNTH_RATE: u32 = 48_000;

/// Something to [play](crate::Tick::play): synthesised tones, a jingle or a recording. Clones are cheap.
///
/// ```
/// use parlor_engine::{Sound, Tone};
///
/// const COIN: Sound = Sound::synth(&[Tone::sine(988.0, 0.08), Tone::sine(1319.0, 0.3).after(0.07)]);
/// let third_in_a_row = COIN.semitones(4.0).pan(-0.5);
/// assert_ne!(third_in_a_row, COIN);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    source: Source,
    gain: f32,
    speed: f32,
    pan: f32,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    Tones(&'static [Tone]),
    Clip(Arc<Clip>),
}

impl Sound {
    /// These tones together. Nothing is computed until it plays.
    pub const fn synth(tones: &'static [Tone]) -> Self {
        Self { source: Source::Tones(tones), gain: 1.0, speed: 1.0, pan: 0.0 }
    }

    /// Decodes a WAV or Ogg Vorbis file of up to ten minutes.
    #[cfg(feature = "sound-files")]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SoundError> {
        Clip::decode(bytes).map(Self::from_clip)
    }

    /// Synthesises a jingle of up to a minute, written as for [`Music::from_tune`].
    pub fn from_tune(text: &str) -> Result<Self, SoundError> {
        Clip::from_tune(text).map(Self::from_clip)
    }

    fn from_clip(clip: Clip) -> Self {
        Self { source: Source::Clip(Arc::new(clip)), gain: 1.0, speed: 1.0, pan: 0.0 }
    }

    /// Louder or softer by a factor of up to 4.
    pub fn gain(self, factor: f32) -> Self {
        Self { gain: clamp_or_low(self.gain * factor, 0.0, MAX_GAIN), ..self }
    }

    /// Higher or lower, by up to three octaves. A recording also gets shorter or longer.
    pub fn semitones(self, semitones: f32) -> Self {
        Self { speed: clamp_or_low(self.speed * libm::exp2f(semitones / 12.0), 0.125, 8.0), ..self }
    }

    /// Placed from left (−1) to right (1).
    pub fn pan(self, pan: f32) -> Self {
        Self { pan: clamp_or_low(pan, -1.0, 1.0), ..self }
    }
}

/// Like `clamp`, but NaN gives `low`.
fn clamp_or_low(value: f32, low: f32, high: f32) -> f32 {
    if value > low { value.min(high) } else { low }
}
