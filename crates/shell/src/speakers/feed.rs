//! Carries sounds from the game to the mixer, and samples from there to a device.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlor_engine::Sound;
use parlor_engine::embed::Mixer;

/// In hertz, unless a device asks for another.
pub(super) const USUAL_SAMPLE_RATE: u32 = 48_000;
/// After this much silence the device is closed.
pub(super) const IDLE_AFTER: Duration = Duration::from_secs(5);
/// A sound that a stalled device kept waiting for this long no longer matches the picture.
pub(super) const STALE_AFTER: Duration = Duration::from_secs(1);
const MOST_WAITING: usize = 256;

/// Kept apart from the queue, which drops what it has no room for.
#[derive(Clone)]
struct Volume(Arc<AtomicU32>);

impl Volume {
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }
}

pub(super) fn channel(volume: f32) -> (Queue, Feed) {
    let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
    let volume = Volume(Arc::new(volume.to_bits().into()));
    let mixing = Mixing {
        sounds,
        volume: volume.clone(),
        mixer: Mixer::new(USUAL_SAMPLE_RATE),
        sample_rate: USUAL_SAMPLE_RATE,
        first: None,
        silent_frames: 0,
    };
    (Queue { sounds: sender, volume }, Feed(Arc::new(Mutex::new(mixing))))
}

/// The game's end. It neither waits nor allocates.
pub(super) struct Queue {
    sounds: SyncSender<(Sound, Instant)>,
    volume: Volume,
}

impl Queue {
    pub(super) fn push(&self, sound: Sound, asked_at: Instant) {
        if self.volume.get() > 0.0 {
            self.sounds.try_send((sound, asked_at)).ok();
        }
    }

    pub(super) fn set_volume(&self, volume: f32) {
        self.volume.0.store(volume.to_bits(), Ordering::Relaxed);
    }
}

/// The device's end. A device's callback may hold a clone, but only one thread uses it at a time.
#[derive(Clone)]
pub(super) struct Feed(Arc<Mutex<Mixing>>);

struct Mixing {
    sounds: Receiver<(Sound, Instant)>,
    volume: Volume,
    mixer: Mixer,
    sample_rate: u32,
    /// The sound for which the device is being opened. It waits until the sample rate is known.
    first: Option<Sound>,
    silent_frames: usize,
}

impl Feed {
    /// Sleeps until there is something to play. False once the game has gone.
    pub(super) fn wait_for_sound(&self) -> bool {
        let mut mixing = self.lock();
        if mixing.mixer.is_silent() && mixing.first.is_none() {
            mixing.first = mixing.sounds.iter().find_map(fresh);
        }
        mixing.silent_frames = 0;
        mixing.first.is_some() || !mixing.mixer.is_silent()
    }

    /// A change of rate ends the sounds that are playing.
    pub(super) fn set_sample_rate(&self, hertz: u32) {
        let mut mixing = self.lock();
        if mixing.sample_rate != hertz {
            (mixing.sample_rate, mixing.mixer) = (hertz, Mixer::new(hertz));
        }
    }

    pub(super) fn fill(&self, frames: &mut [[f32; 2]]) {
        let Mixing { sounds, volume, mixer, first, silent_frames, .. } = &mut *self.lock();
        for sound in first.take().into_iter().chain(sounds.try_iter().filter_map(fresh)) {
            // Read after each sound, since the game may have unmuted just before it.
            mixer.set_volume(volume.get());
            mixer.play(&sound);
        }
        mixer.set_volume(volume.get());
        *silent_frames = if mixer.is_silent() { silent_frames.saturating_add(frames.len()) } else { 0 };
        mixer.fill(frames);
    }

    /// Lets time pass with no device, so that a long sound goes on from the right place when one comes.
    pub(super) fn skip(&self, time: Duration) {
        let mut unheard = [[0.0; 2]; 240];
        let frames = self.lock().frames_in(time);
        (0..frames.div_ceil(unheard.len())).for_each(|_| self.fill(&mut unheard));
    }

    pub(super) fn is_idle(&self) -> bool {
        let mixing = self.lock();
        mixing.silent_frames >= mixing.frames_in(IDLE_AFTER)
    }

    fn lock(&self) -> MutexGuard<'_, Mixing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mixing {
    fn frames_in(&self, time: Duration) -> usize {
        (time.as_secs_f64() * f64::from(self.sample_rate)).round() as usize
    }
}

fn fresh((sound, asked_at): (Sound, Instant)) -> Option<Sound> {
    (asked_at.elapsed() < STALE_AFTER).then_some(sound)
}
