//! Sound output. The game only queues sounds; another thread drives the device.
#![cfg_attr(not(feature = "speakers"), allow(dead_code, reason = "there is no backend"))]

#[cfg_attr(all(feature = "speakers", target_os = "linux"), path = "pulse.rs")]
#[cfg_attr(all(feature = "speakers", any(windows, target_os = "macos")), path = "native.rs")]
#[cfg_attr(
    not(all(feature = "speakers", any(target_os = "linux", windows, target_os = "macos"))),
    path = "absent.rs"
)]
mod backend;
mod queue;

use std::thread;
use std::time::{Duration, Instant};

use parlor_engine::Sound;
use queue::{SampleSource, SoundQueue};

/// How long to wait before retrying a device that is missing or has failed.
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Meanwhile the mixer advances silently, in steps of this length.
const SKIP_STEP: Duration = Duration::from_millis(50);

/// Whether `--mute` overrides the game's volume.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mute {
    /// Muted until the game first sets the volume. A game that sets zero, as an `App` does, handles the
    /// flag itself, so its player may unmute. Any other volume makes the flag `Enforced`.
    Undecided,
    Enforced,
    Off,
}

pub(crate) struct Speakers {
    queue: SoundQueue,
    mute: Mute,
}

impl Speakers {
    /// No device is opened before the first sound.
    pub(crate) fn start(is_muted: bool) -> Self {
        let (speakers, source) = Self::with_source(is_muted);
        // Never joined: a dead device must not hold up the exit.
        thread::Builder::new().name("speakers".into()).spawn(move || run_audio_thread(&source)).ok();
        speakers
    }

    fn with_source(is_muted: bool) -> (Self, SampleSource) {
        let mute = if is_muted { Mute::Undecided } else { Mute::Off };
        let (queue, source) = queue::channel(if is_muted { 0.0 } else { 1.0 });
        (Self { queue, mute }, source)
    }

    pub(crate) fn play(&self, sound: Sound) {
        self.queue.push(sound, Instant::now());
    }

    pub(crate) fn set_volume(&mut self, volume: f32) {
        if self.mute == Mute::Undecided {
            self.mute = if volume == 0.0 { Mute::Off } else { Mute::Enforced };
        }
        if self.mute == Mute::Off {
            self.queue.set_volume(volume);
        }
    }
}

/// Opens the device only while there is sound, so that a quiet game costs nothing and a new device is found.
fn run_audio_thread(source: &SampleSource) {
    while source.wait_for_sound() {
        if backend::play(source).is_none() {
            let retry_at = Instant::now() + RETRY_AFTER;
            while Instant::now() < retry_at {
                source.skip(SKIP_STEP);
                thread::sleep(SKIP_STEP);
            }
        }
    }
}

#[cfg(test)]
mod tests;
