//! Carries sounds from the game to the mixer, and samples from there to a device.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlor_engine::Sound;
use parlor_engine::embed::Mixer;

/// In hertz, unless a device asks for another.
pub(super) const DEFAULT_SAMPLE_RATE: u32 = 48_000;
/// After this much silence the device is closed.
pub(super) const IDLE_AFTER: Duration = Duration::from_secs(5);
/// A sound that a stalled device kept waiting for this long no longer matches the picture.
pub(super) const STALE_AFTER: Duration = Duration::from_secs(1);
const MAX_QUEUED_SOUNDS: usize = 256;

/// Shared directly, since the queue drops messages when it is full.
#[derive(Clone)]
struct Volume(Arc<AtomicU32>);

impl Volume {
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }
}

pub(super) fn channel(volume: f32) -> (SoundQueue, SampleSource) {
    let (sender, sounds) = mpsc::sync_channel(MAX_QUEUED_SOUNDS);
    let volume = Volume(Arc::new(volume.to_bits().into()));
    let state = MixerState {
        sounds,
        volume: volume.clone(),
        mixer: Mixer::new(DEFAULT_SAMPLE_RATE),
        sample_rate: DEFAULT_SAMPLE_RATE,
        first: None,
        silent_frames: 0,
    };
    (SoundQueue { sounds: sender, volume }, SampleSource(Arc::new(Mutex::new(state))))
}

/// The game's end. It neither blocks nor allocates.
pub(super) struct SoundQueue {
    sounds: SyncSender<(Sound, Instant)>,
    volume: Volume,
}

impl SoundQueue {
    pub(super) fn push(&self, sound: Sound, queued_at: Instant) {
        if self.volume.get() > 0.0 {
            self.sounds.try_send((sound, queued_at)).ok();
        }
    }

    pub(super) fn set_volume(&self, volume: f32) {
        self.volume.0.store(volume.to_bits(), Ordering::Relaxed);
    }
}

/// The device's end. A device's callback may hold a clone, but only one thread uses it at a time.
#[derive(Clone)]
pub(super) struct SampleSource(Arc<Mutex<MixerState>>);

struct MixerState {
    sounds: Receiver<(Sound, Instant)>,
    volume: Volume,
    mixer: Mixer,
    sample_rate: u32,
    /// The sound for which the device is being opened. It waits until the sample rate is known.
    first: Option<Sound>,
    silent_frames: usize,
}

impl SampleSource {
    /// Sleeps until there is something to play. Returns false once the queue is dropped.
    pub(super) fn wait_for_sound(&self) -> bool {
        let mut state = self.lock();
        if state.mixer.is_silent() && state.first.is_none() {
            state.first = state.sounds.iter().find_map(unless_stale);
        }
        state.silent_frames = 0;
        state.first.is_some() || !state.mixer.is_silent()
    }

    /// A change of rate ends the sounds that are playing.
    pub(super) fn set_sample_rate(&self, hertz: u32) {
        let mut state = self.lock();
        if state.sample_rate != hertz {
            state.sample_rate = hertz;
            state.mixer = Mixer::new(hertz);
        }
    }

    pub(super) fn fill(&self, frames: &mut [[f32; 2]]) {
        let MixerState { sounds, volume, mixer, first, silent_frames, .. } = &mut *self.lock();
        for sound in first.take().into_iter().chain(sounds.try_iter().filter_map(unless_stale)) {
            // Read after each sound, since the game may have unmuted just before it.
            mixer.set_volume(volume.get());
            mixer.play(&sound);
        }
        mixer.set_volume(volume.get());
        *silent_frames = if mixer.is_silent() { silent_frames.saturating_add(frames.len()) } else { 0 };
        mixer.fill(frames);
    }

    /// Advances the mixer with no device, so that a long sound resumes at the right place once there is one.
    pub(super) fn skip(&self, time: Duration) {
        let mut discarded = [[0.0; 2]; 240];
        let frames = self.lock().frames_in(time);
        for _ in 0..frames.div_ceil(discarded.len()) {
            self.fill(&mut discarded);
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        let state = self.lock();
        state.silent_frames >= state.frames_in(IDLE_AFTER)
    }

    fn lock(&self) -> MutexGuard<'_, MixerState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl MixerState {
    fn frames_in(&self, time: Duration) -> usize {
        (time.as_secs_f64() * f64::from(self.sample_rate)).round() as usize
    }
}

fn unless_stale((sound, queued_at): (Sound, Instant)) -> Option<Sound> {
    (queued_at.elapsed() < STALE_AFTER).then_some(sound)
}
