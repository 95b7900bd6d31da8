//! Sounds that follow a handle.

use super::pan_gains;
use super::ramp::{PAUSE_SECONDS, QUICK_SECONDS, Ramp};
use crate::sound::Playback;

/// Beyond this the oldest gives way. As many again may be fading out.
const MAX_SOUNDS: usize = 64;
/// About a tick, so that a change in every tick is one smooth movement.
const CHANGE_SECONDS: f32 = 0.02;

#[derive(Clone, Debug, Default)]
pub(super) struct Controlled {
    /// Oldest first.
    voices: Vec<Voice>,
    is_paused: bool,
}

#[derive(Clone, Debug)]
struct Voice {
    playback: Playback,
    volume: Ramp,
    /// Waits until a change of volume that came before it is done.
    next_fade: Option<(f32, f32)>,
    pan: Ramp,
    /// Goes to 0 while it is paused.
    running: Ramp,
    /// Goes to 0 when it stops.
    life: Ramp,
    has_started: bool,
}

impl Controlled {
    pub(super) fn start(&mut self, playback: &Playback) {
        if self.voices.len() >= MAX_SOUNDS {
            self.follow_handles(true);
            let mut playing = self.voices.iter_mut().rev().filter(|voice| !voice.is_stopping());
            if let Some(oldest) = playing.nth(MAX_SOUNDS - 1) {
                oldest.life.move_to(0.0, QUICK_SECONDS);
            }
        }
        if self.voices.len() == 2 * MAX_SOUNDS {
            let stopping = self.voices.iter().position(Voice::is_stopping);
            self.voices.remove(stopping.unwrap_or(0));
        }
        self.voices.push(Voice {
            volume: Ramp::at(playback.sound.gain),
            next_fade: None,
            pan: Ramp::at(playback.sound.pan),
            running: Ramp::at(if self.is_paused && playback.is_looped { 0.0 } else { 1.0 }),
            life: Ramp::at(1.0),
            has_started: false,
            playback: playback.clone(),
        });
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        for voice in self.voices.iter_mut().filter(|voice| voice.playback.is_looped) {
            voice.running.move_to(if is_paused { 0.0 } else { 1.0 }, PAUSE_SECONDS);
            if !voice.has_started {
                voice.running.finish();
            }
        }
    }

    pub(super) fn stop_loops(&mut self) {
        for voice in self.voices.iter_mut().filter(|voice| voice.playback.is_looped) {
            voice.life.move_to(0.0, PAUSE_SECONDS);
        }
        // A paused one must not come back to fade out.
        self.voices.retain(|voice| !voice.playback.is_looped || voice.running.value() > 0.0);
    }

    pub(super) fn is_silent(&self) -> bool {
        self.voices.iter().all(|voice| voice.running.is_off())
    }

    pub(super) fn has_started(&self) -> bool {
        self.voices.iter().any(|voice| voice.has_started && voice.running.value() > 0.0)
    }

    pub(super) fn follow_handles(&mut self, is_audible: bool) {
        self.voices.retain_mut(|voice| {
            voice.follow_handle();
            // What stops while nobody hears it must not come back to fade out.
            !voice.is_stopping() || (is_audible && voice.running.value() > 0.0)
        });
    }

    pub(super) fn add_to(&mut self, frames: &mut [[f32; 2]], sample_rate: f64) {
        self.voices.retain_mut(|voice| frames.iter_mut().all(|frame| voice.add_to(frame, sample_rate)));
    }

    /// Loops keep their place.
    pub(super) fn skip(&mut self, seconds: f64) {
        self.follow_handles(false);
        self.voices.retain_mut(|voice| {
            voice.running.advance(seconds);
            voice.has_started |= !voice.playback.is_looped;
            voice.playback.is_looped || voice.playback.stream.skip(seconds)
        });
    }
}

impl Voice {
    fn is_stopping(&self) -> bool {
        self.life.target() == 0.0
    }

    fn follow_handle(&mut self) {
        // Read first, so that a fade which was asked for just before the drop is among the changes.
        let has_handle = self.playback.has_handle();
        let Some(changes) = self.playback.take_changes() else { return };
        if let Some(volume) = changes.volume {
            self.volume.move_to(volume, CHANGE_SECONDS);
            self.next_fade = changes.fade;
        } else if let Some((volume, seconds)) = changes.fade {
            match &mut self.next_fade {
                Some(waiting) => *waiting = (volume, seconds),
                None => self.volume.move_to(volume, seconds),
            }
        }
        if let Some(pan) = changes.pan {
            self.pan.move_to(pan, CHANGE_SECONDS);
        }
        if !self.has_started {
            self.pan.finish();
            if changes.volume.is_some() {
                self.volume.finish();
            }
        }
        let is_abandoned = self.playback.is_looped && !has_handle && !self.is_stopping();
        if let Some(seconds) = changes.stop_in.or(is_abandoned.then_some(0.0)) {
            self.life.move_to(0.0, seconds.max(CHANGE_SECONDS));
            if !self.has_started && seconds == 0.0 {
                self.life.finish();
            }
        }
    }

    /// Returns whether there is more.
    fn add_to(&mut self, frame: &mut [f32; 2], sample_rate: f64) -> bool {
        if self.running.is_off() {
            return true;
        }
        let Some(sample) = self.playback.stream.next(sample_rate) else { return false };
        if let Some((volume, seconds)) = self.next_fade.take_if(|_| !self.volume.is_moving()) {
            self.volume.move_to(volume, seconds);
        }
        let dt = sample_rate.recip();
        let gain = self.volume.advance(dt) * self.running.advance(dt) * self.life.advance(dt);
        let gains = pan_gains(self.pan.advance(dt));
        *frame = [0, 1].map(|side| frame[side] + sample[side] * gains[side] * gain);
        self.has_started = true;
        !self.life.is_off()
    }
}
