//! Music as a value.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use super::stream::{Stream, resample};
use super::tune::{Performance, Tune};
use super::{MAX_FADE_SECONDS, MAX_GAIN, SYNTH_RATE, SoundError, clamp_or_low};
use crate::{Request, Tick};

const DEFAULT_FADE_SECONDS: f32 = 1.0;
/// Each turn of a loop costs a copy of the decoder, so very short ones are not played.
const MIN_LOOP_SECONDS: f64 = 0.05;

/// A file or a tune that is decoded as it [plays](Tick::play_music), and loops. Clones are cheap.
///
/// Making one reads all of its file or text, so make it once and keep it.
#[derive(Clone)]
pub struct Music {
    /// Starts a stream that goes back to this frame, if any, when it ends.
    open: Arc<dyn Fn(Option<u64>) -> Box<dyn Stream> + Send + Sync>,
    /// Of the file or text, so that music which is loaded twice is still the same music.
    hash: u64,
    sample_rate: u32,
    frames: u64,
    loop_start: Option<u64>,
    pub(super) gain: f32,
    pub(super) fade_seconds: f32,
}

impl Music {
    /// A WAV or Ogg Vorbis file of any length: `include_bytes!(…)`, a `Vec<u8>` or an `Arc<[u8]>`. It is not copied.
    ///
    /// # Errors
    /// If the file is of another kind, is cut off, fails a checksum, or lasts less than a twentieth of a second.
    #[cfg(feature = "sound-files")]
    pub fn from_bytes(file: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, SoundError> {
        let file = Arc::new(file);
        let decoder = super::decode::Decoder::new(SharedFile(Arc::clone(&file) as _))?;
        let sample_rate = decoder.sample_rate();
        Self::new((*file).as_ref(), sample_rate, decoder.frames(), move |loop_start| {
            resample(super::looping::Looping::new(decoder.clone(), loop_start), sample_rate.into())
        })
    }

    /// A tune written as notes. The manual's page on sound has the whole notation.
    ///
    /// ```
    /// let music = parlor_engine::Music::from_tune(
    ///     "tempo 140
    ///      pulse:    C5/8 E5 G5 E5 A5/4 G5 | F5/8 E5 D5 B4 C5/4 r |
    ///      triangle: C3/2 F3               | G3 C3                |
    ///      drums:    kick/4 hat snare hat  | x2",
    /// )?;
    /// # Ok::<(), parlor_engine::SoundError>(())
    /// ```
    ///
    /// # Errors
    /// [`SoundError::Tune`], with the place and the cause of the first mistake.
    pub fn from_tune(text: &str) -> Result<Self, SoundError> {
        let tune = Arc::new(Tune::parse(text, Tune::MAX_MUSIC_MINUTES)?);
        let intro = tune.intro;
        let music = Self::new(text.as_bytes(), SYNTH_RATE, tune.frames, move |loop_start| {
            resample(Performance::new(Arc::clone(&tune), loop_start), SYNTH_RATE.into())
        })?;
        Ok(music.loop_from_frame(intro))
    }

    fn new(
        contents: &[u8],
        sample_rate: u32,
        frames: u64,
        open: impl Fn(Option<u64>) -> Box<dyn Stream> + Send + Sync + 'static,
    ) -> Result<Self, SoundError> {
        if (frames as f64) < MIN_LOOP_SECONDS * f64::from(sample_rate) {
            return Err(SoundError::TooShort);
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(contents);
        Ok(Self {
            open: Arc::new(open),
            hash: hasher.finish(),
            sample_rate,
            frames,
            loop_start: Some(0),
            gain: 1.0,
            fade_seconds: DEFAULT_FADE_SECONDS,
        })
    }

    /// Louder or softer by a factor of up to 4. Music that is playing takes a new gain without starting again.
    pub fn gain(self, factor: f32) -> Self {
        Self { gain: clamp_or_low(self.gain * factor, 0.0, MAX_GAIN), ..self }
    }

    /// Taking this long to replace other music, and to give way to silence. The default is one second.
    pub fn crossfade(self, seconds: f32) -> Self {
        Self { fade_seconds: clamp_or_low(seconds, 0.0, MAX_FADE_SECONDS), ..self }
    }

    /// With an intro: at its end it goes back to this many seconds in. If that leaves nothing to repeat, it plays once.
    pub fn loop_from(self, seconds: f32) -> Self {
        let frame = (f64::from(seconds) * f64::from(self.sample_rate)).round();
        self.loop_from_frame(frame as u64)
    }

    /// Ending in silence, with no loop.
    pub fn once(self) -> Self {
        Self { loop_start: None, ..self }
    }

    fn loop_from_frame(self, frame: u64) -> Self {
        let length = self.frames.saturating_sub(frame) as f64;
        Self {
            loop_start: (length >= MIN_LOOP_SECONDS * f64::from(self.sample_rate)).then_some(frame),
            ..self
        }
    }

    pub(super) fn open(&self) -> Box<dyn Stream> {
        (self.open)(self.loop_start)
    }

    /// Whether the two differ at most in gain and crossfade.
    pub(super) fn is_same_piece(&self, other: &Self) -> bool {
        (self.hash, self.loop_start) == (other.hash, other.loop_start)
    }
}

impl PartialEq for Music {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_piece(other) && (self.gain, self.fade_seconds) == (other.gain, other.fade_seconds)
    }
}

impl std::fmt::Debug for Music {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Music({:016x}, {} frames at {} Hz)", self.hash, self.frames, self.sample_rate)
    }
}

#[cfg(feature = "sound-files")]
#[derive(Clone)]
struct SharedFile(Arc<dyn AsRef<[u8]> + Send + Sync>);

#[cfg(feature = "sound-files")]
impl AsRef<[u8]> for SharedFile {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

impl Tick<'_> {
    /// Crossfades to this music. If it is already playing nothing changes, so it may be asked for in every tick.
    pub fn play_music(&mut self, music: Music) {
        self.request(Request::Music(Some(music)));
    }

    /// Fades the music out.
    pub fn stop_music(&mut self) {
        self.request(Request::Music(None));
    }
}
