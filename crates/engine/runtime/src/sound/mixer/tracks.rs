//! The music that is wanted, and any that is fading out.

use super::limiter::Limiter;
use super::ramp::{PAUSE_SECONDS, Ramp};
use crate::sound::Music;
use crate::sound::stream::Stream;

/// Music plays at this share of its file's level, which leaves the rest for effects.
pub(in crate::sound) const MUSIC_LEVEL: f32 = 0.5;
/// However much its gain or a crossfade adds, it stays below this.
const CEILING: f32 = 0.8;
/// Beyond this the faintest is dropped.
const MAX_TRACKS: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Tracks {
    /// It stays after music that plays once has ended, so that asking again does not repeat it.
    wanted: Option<Music>,
    tracks: Vec<Track>,
    volume: Ramp,
    limiter: Limiter,
}

#[derive(Clone, Debug)]
struct Track {
    music: Music,
    stream: Box<dyn Stream>,
    gain: Ramp,
    fade: Ramp,
    has_started: bool,
}

impl Tracks {
    pub(super) fn new() -> Self {
        Self { wanted: None, tracks: Vec::new(), volume: Ramp::at(1.0), limiter: Limiter::default() }
    }

    /// Returns whether that changes anything.
    pub(super) fn play(&mut self, music: Option<&Music>) -> bool {
        if music == self.wanted.as_ref() {
            return false;
        }
        let before = std::mem::replace(&mut self.wanted, music.cloned());
        let is_wanted = |other: &Music| music.is_some_and(|music| music.is_same_piece(other));
        let seconds = music.or(before.as_ref()).map_or(0.0, |music| music.fade_seconds);
        // What nobody hears needs no fading out.
        let is_audible = self.volume.value() > 0.0;
        self.tracks.retain(|track| is_wanted(&track.music) || (is_audible && track.has_started));
        for track in &mut self.tracks {
            track.fade.move_to(if is_wanted(&track.music) { 1.0 } else { 0.0 }, seconds);
        }
        if let Some(music) = music {
            match self.tracks.iter_mut().find(|track| is_wanted(&track.music)) {
                Some(track) => track.gain.move_to(music.gain, PAUSE_SECONDS),
                None if before.as_ref().is_some_and(is_wanted) => {}
                None => self.start(music),
            }
        }
        true
    }

    fn start(&mut self, music: &Music) {
        if self.tracks.len() == MAX_TRACKS {
            let level = |at: &usize| self.tracks[*at].fade.value();
            let faintest = (0..MAX_TRACKS).min_by(|a, b| level(a).total_cmp(&level(b)));
            self.tracks.remove(faintest.unwrap_or(0));
        }
        let mut fade = Ramp::at(0.0);
        fade.move_to(1.0, music.fade_seconds);
        // Out of silence, the first beat is heard in full.
        if self.tracks.is_empty() {
            fade.finish();
            self.volume.finish();
        }
        let gain = Ramp::at(music.gain);
        self.tracks.push(Track {
            music: music.clone(),
            stream: music.open(),
            gain,
            fade,
            has_started: false,
        });
    }

    /// At 0 the music keeps its place. Returns whether that changes anything.
    pub(super) fn set_volume(&mut self, volume: f32) -> bool {
        let is_new = volume != self.volume.target();
        self.volume.move_to(volume, PAUSE_SECONDS);
        if !self.tracks.iter().any(|track| track.has_started) {
            self.volume.finish();
        }
        is_new
    }

    pub(super) fn is_silent(&self) -> bool {
        self.tracks.is_empty() || self.volume.is_off()
    }

    /// The level of its recent peaks. The latest frame was no louder.
    pub(super) fn level(&self) -> f32 {
        self.limiter.level(CEILING)
    }

    /// The level that a full-scale file has at this volume.
    pub(super) fn loudest(&self) -> f32 {
        self.level().max(self.volume.target() * MUSIC_LEVEL)
    }

    pub(super) fn next(&mut self, sample_rate: f64) -> [f32; 2] {
        let dt = sample_rate.recip();
        if self.is_silent() {
            self.skip(dt);
            return [0.0; 2];
        }
        let volume = self.volume.advance(dt) * MUSIC_LEVEL;
        let mut sum = [0.0; 2];
        self.tracks.retain_mut(|track| {
            let Some(frame) = track.stream.next(sample_rate) else { return false };
            // Close to a quarter of a sine, so that a crossfade keeps its power.
            let fade = track.fade.advance(dt);
            let gain = fade * (1.5 - 0.5 * fade * fade) * track.gain.advance(dt) * volume;
            sum = [0, 1].map(|side| sum[side] + frame[side] * gain);
            track.has_started = true;
            !track.fade.is_off()
        });
        self.limiter.pass(sum, CEILING, dt as f32)
    }

    /// Fades go on, and the music keeps its place.
    pub(super) fn skip(&mut self, seconds: f64) {
        self.volume.advance(seconds);
        self.limiter.release(seconds as f32);
        self.tracks.retain_mut(|track| {
            track.fade.advance(seconds);
            !track.fade.is_off()
        });
    }
}
