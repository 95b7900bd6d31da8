//! Sound output. The game only queues requests; another thread drives the device.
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

use parlor_engine::Request;
use queue::{SampleSource, SoundQueue};

/// How long to wait before retrying a device that is missing or has failed.
const RETRY_AFTER: Duration = Duration::from_secs(1);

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
        let (queue, source) = queue::channel();
        if is_muted {
            queue.push(Request::Volume(0.0), Instant::now());
        }
        (Self { queue, mute }, source)
    }

    /// Takes a request about sound.
    pub(crate) fn handle(&mut self, request: Request) {
        if let Request::Volume(volume) = request {
            if self.mute == Mute::Undecided {
                self.mute = if volume == 0.0 { Mute::Off } else { Mute::Enforced };
            }
            if self.mute == Mute::Enforced {
                return;
            }
        }
        self.queue.push(request, Instant::now());
    }
}

/// Opens the device only while there is sound, so that a quiet game costs nothing and a new device is found.
fn run_audio_thread(source: &SampleSource) {
    while source.wait_for_sound() {
        if backend::play(source).is_none() {
            thread::sleep(RETRY_AFTER);
        }
    }
}

#[cfg(all(test, feature = "speakers", target_os = "linux"))]
mod recording_tests;
#[cfg(test)]
mod tests;
