//! Sound output. The game only ever drops sounds in a queue; another thread deals with the device.

mod feed;
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), path = "absent.rs")]
mod output;

use std::thread;
use std::time::{Duration, Instant};

use feed::{Feed, Queue};
use parlor_engine::Sound;

/// A device that is missing or has failed is left alone for this long.
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Meanwhile sounds run on unheard, in steps of this length.
const UNHEARD_STEP: Duration = Duration::from_millis(50);

/// How far `--mute` overrules the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mute {
    /// Until the game first sets the volume. One that starts at zero, as an `App` does, has taken
    /// the flag over, and its player may turn sound on again.
    Offered,
    Enforced,
    Off,
}

pub(crate) struct Speakers {
    queue: Queue,
    mute: Mute,
}

impl Speakers {
    /// No device is opened before the first sound.
    pub(crate) fn start(is_muted: bool) -> Self {
        let (speakers, feed) = Self::with_feed(is_muted);
        // Never joined: a dead device must not hold up the exit.
        thread::Builder::new().name("speakers".into()).spawn(move || keep_playing(&feed)).ok();
        speakers
    }

    fn with_feed(is_muted: bool) -> (Self, Feed) {
        let (volume, mute) = if is_muted { (0.0, Mute::Offered) } else { (1.0, Mute::Off) };
        let (queue, feed) = feed::channel(volume);
        (Self { queue, mute }, feed)
    }

    pub(crate) fn play(&self, sound: Sound) {
        self.queue.push(sound, Instant::now());
    }

    pub(crate) fn set_volume(&mut self, volume: f32) {
        if self.mute == Mute::Offered {
            self.mute = if volume == 0.0 { Mute::Off } else { Mute::Enforced };
        }
        if self.mute == Mute::Off {
            self.queue.set_volume(volume);
        }
    }
}

/// Opens the device for each spell of sound, so a quiet game costs nothing and a new device is found.
fn keep_playing(feed: &Feed) {
    while feed.wait_for_sound() {
        if output::play(feed).is_none() {
            let retry_at = Instant::now() + RETRY_AFTER;
            while Instant::now() < retry_at {
                feed.skip(UNHEARD_STEP);
                thread::sleep(UNHEARD_STEP);
            }
        }
    }
}

#[cfg(test)]
mod tests;
