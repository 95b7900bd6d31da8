//! Turns sounds and music into samples.
//!
//! Music is mixed by itself and added last. Effects are limited to the room that it leaves, so they never change it.

mod controlled;
mod effects;
mod limiter;
mod ramp;
mod tracks;

use super::{Sound, clamp_or_low};
use crate::Request;
use controlled::Controlled;
use effects::Effects;
use limiter::Limiter;
use ramp::{QUICK_SECONDS, Ramp};
pub(super) use tracks::MUSIC_LEVEL;
use tracks::Tracks;

/// Mixes sounds and music into stereo samples. The shell runs one for the speakers.
///
/// A clone goes on from the same place. A change through a handle reaches only one of the two.
#[derive(Clone, Debug)]
pub struct Mixer {
    sample_rate: f64,
    effects: Effects,
    controlled: Controlled,
    limiter: Limiter,
    music: Tracks,
    volume: Ramp,
    music_volume: f32,
    is_paused: bool,
    /// The level of music that another mixer plays.
    other_music: f32,
}

impl Mixer {
    /// A silent mixer at full volume.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate: sample_rate.max(1).into(),
            effects: Effects::new(),
            controlled: Controlled::default(),
            limiter: Limiter::default(),
            music: Tracks::new(),
            volume: Ramp::at(1.0),
            music_volume: 1.0,
            is_paused: false,
            other_music: 0.0,
        }
    }

    /// Carries out a request about sound, and ignores any other. Returns whether it changes the music.
    pub fn handle(&mut self, request: &Request) -> bool {
        match request {
            Request::Play(sound) => self.play(sound),
            Request::Start(playback) => self.controlled.start(playback),
            Request::StopLoops => self.controlled.stop_loops(),
            Request::Music(music) => return self.music.play(music.as_ref()),
            Request::Volume(volume) => {
                self.volume.move_to(to_gain(*volume), QUICK_SECONDS);
                if !self.effects.has_started() && !self.controlled.has_started() {
                    self.volume.finish();
                }
                return self.update_music_volume();
            }
            Request::MusicVolume(volume) => {
                self.music_volume = to_gain(*volume);
                return self.update_music_volume();
            }
            Request::PauseSound(is_paused) => {
                self.is_paused = *is_paused;
                self.controlled.set_paused(*is_paused);
                return self.update_music_volume();
            }
            _ => {}
        }
        false
    }

    /// Starts a sound.
    pub fn play(&mut self, sound: &Sound) {
        self.effects.play(sound, self.sample_rate);
    }

    /// Goes on at another rate, as for another device.
    pub fn set_sample_rate(&mut self, hertz: u32) {
        let hertz = f64::from(hertz.max(1));
        if hertz != self.sample_rate {
            self.effects.scale_sample_rate(hertz / self.sample_rate);
            self.sample_rate = hertz;
        }
    }

    /// Keeps effects low enough to be added to the music of another mixer, for a shell that mixes music further ahead.
    pub fn leave_room_for(&mut self, other: &Self) {
        self.other_music = if other.music.is_silent() { 0.0 } else { other.music.loudest() };
    }

    /// Whether nothing can be heard until the next request: all is over, paused or muted.
    pub fn is_silent(&self) -> bool {
        self.music.is_silent()
            && (self.volume.is_off() || self.effects.is_empty() && self.controlled.is_silent())
    }

    /// Writes the next left and right samples, each from −1 to 1. It allocates only to decode or to loop.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        let dt = self.sample_rate.recip();
        frames.fill([0.0; 2]);
        if self.volume.is_off() {
            self.skip_sounds(frames.len() as f64 * dt);
        } else {
            self.effects.add_to(frames, dt as f32);
            self.controlled.follow_handles(self.volume.value() > 0.0);
            self.controlled.add_to(frames, self.sample_rate);
        }
        for frame in frames {
            let music = self.music.next(self.sample_rate);
            let room = 1.0 - self.music.level().max(self.other_music);
            let volume = self.volume.advance(dt);
            let sounds = self.limiter.pass(frame.map(|sample| sample * volume), room, dt as f32);
            *frame = [0, 1].map(|side| (music[side] + sounds[side]).clamp(-1.0, 1.0));
        }
    }

    /// Lets time pass unheard, as while no device is open. Music and loops keep their place, and other sounds move on.
    pub fn skip(&mut self, seconds: f32) {
        let seconds = clamp_or_low(seconds, 0.0, f32::MAX);
        self.skip_sounds(seconds.into());
        self.music.skip(seconds.into());
        self.limiter.release(seconds);
        // A sound that comes back in its middle would click.
        let volume = self.volume.target();
        let is_cut = self.effects.has_started() || self.controlled.has_started();
        self.volume = Ramp::at(if is_cut { 0.0 } else { volume });
        self.volume.move_to(volume, QUICK_SECONDS);
    }

    fn skip_sounds(&mut self, seconds: f64) {
        self.effects.skip(seconds * self.sample_rate);
        self.controlled.skip(seconds);
    }

    fn update_music_volume(&mut self) -> bool {
        self.music.set_volume(if self.is_paused { 0.0 } else { self.volume.target() * self.music_volume })
    }
}

/// A square makes the steps of a volume slider sound even.
fn to_gain(volume: f32) -> f32 {
    clamp_or_low(volume, 0.0, 1.0).powi(2)
}

/// Panning turns the far side down.
pub(super) fn pan_gains(pan: f32) -> [f32; 2] {
    [1.0 - pan, 1.0 + pan].map(|side| side.min(1.0))
}
