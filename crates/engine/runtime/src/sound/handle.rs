//! Sounds that a game can change while they play.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::looping::Looping;
use super::stream::{Stream, resample};
use super::tone::Tones;
use super::{MAX_FADE_SECONDS, MAX_GAIN, SYNTH_RATE, Sound, Source, clamp_or_low};
use crate::{Request, Tick};

/// Changes a sound while it plays. No change clicks, and once the sound is over none does anything.
///
/// A loop stops when the last clone of its handle is dropped, so keep the handle in whatever makes the sound.
///
/// ```
/// use parlor_engine::{Sound, SoundHandle, Tick, Tone};
///
/// const WIND: Sound = Sound::synth(&[Tone::noise(400.0, 1.0).sustain()]);
///
/// fn start_wind(tick: &mut Tick) -> SoundHandle {
///     let wind = tick.play_looped(WIND.gain(0.0));
///     wind.fade_to(1.0, 2.0);
///     wind
/// }
/// ```
#[derive(Clone, Debug)]
pub struct SoundHandle {
    changes: Arc<Mutex<Changes>>,
    _owner: Arc<()>,
}

/// What the game has asked for since the mixer last looked.
#[derive(Debug, Default)]
pub(super) struct Changes {
    pub(super) volume: Option<f32>,
    /// To a volume, in so many seconds. It follows `volume`.
    pub(super) fade: Option<(f32, f32)>,
    pub(super) pan: Option<f32>,
    pub(super) stop_in: Option<f32>,
}

impl SoundHandle {
    /// Sets the volume, from 0 to 4, in place of the sound's [`gain`](Sound::gain).
    pub fn set_volume(&self, volume: f32) {
        let mut changes = self.changes();
        changes.volume = Some(clamp_or_low(volume, 0.0, MAX_GAIN));
        changes.fade = None;
    }

    /// Moves the [volume](Self::set_volume) evenly. At 0 the sound plays on unheard.
    pub fn fade_to(&self, volume: f32, seconds: f32) {
        let volume = clamp_or_low(volume, 0.0, MAX_GAIN);
        self.changes().fade = Some((volume, clamp_or_low(seconds, 0.0, MAX_FADE_SECONDS)));
    }

    /// Moves the sound between left (−1) and right (1).
    pub fn set_pan(&self, pan: f32) {
        self.changes().pan = Some(clamp_or_low(pan, -1.0, 1.0));
    }

    /// Fades to silence and then stops for good. The fade goes on if the handle is dropped.
    pub fn fade_out(&self, seconds: f32) {
        let mut changes = self.changes();
        let soonest = changes.stop_in.unwrap_or(MAX_FADE_SECONDS);
        changes.stop_in = Some(clamp_or_low(seconds, 0.0, soonest));
    }

    /// Stops for good.
    pub fn stop(&self) {
        self.fade_out(0.0);
    }

    fn changes(&self) -> MutexGuard<'_, Changes> {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A sound that has a [`SoundHandle`], on its way to the mixer.
#[derive(Clone, Debug)]
pub struct Playback {
    pub(super) sound: Sound,
    pub(super) is_looped: bool,
    pub(super) stream: Box<dyn Stream>,
    changes: Arc<Mutex<Changes>>,
    owner: Weak<()>,
}

impl Playback {
    /// What is to be played.
    pub fn sound(&self) -> &Sound {
        &self.sound
    }

    pub(super) fn has_handle(&self) -> bool {
        self.owner.strong_count() > 0
    }

    /// `None` while the game is making a change: the mixer never waits.
    pub(super) fn take_changes(&self) -> Option<Changes> {
        self.changes.try_lock().ok().map(|mut changes| std::mem::take(&mut *changes))
    }
}

impl Tick<'_> {
    /// Plays a sound once, as [`play`](Self::play) does. It plays to its end even if the handle is dropped.
    pub fn play_with_handle(&mut self, sound: Sound) -> SoundHandle {
        self.start_playback(sound, false)
    }

    /// Repeats a sound until it is stopped, or its handle is dropped.
    #[must_use = "the loop stops when its handle is dropped"]
    pub fn play_looped(&mut self, sound: Sound) -> SoundHandle {
        self.start_playback(sound, true)
    }

    fn start_playback(&mut self, sound: Sound, is_looped: bool) -> SoundHandle {
        let stream = match &sound.source {
            Source::Tones(tones) => resample(Tones::new(tones, sound.speed, is_looped), SYNTH_RATE.into()),
            Source::Clip(clip) => resample(
                Looping::new(Arc::clone(clip).read(), is_looped.then_some(0)),
                f64::from(clip.sample_rate) * f64::from(sound.speed),
            ),
        };
        let changes = Arc::default();
        let owner = Arc::new(());
        self.request(Request::Start(Box::new(Playback {
            sound,
            is_looped,
            stream,
            changes: Arc::clone(&changes),
            owner: Arc::downgrade(&owner),
        })));
        SoundHandle { changes, _owner: owner }
    }
}
