//! The engine's mixer, played through Web Audio.
//!
//! Sounds are mixed just ahead, to be on time. Music has a mixer of its own, which runs far enough ahead to outlast
//! a slow frame. When the music changes, its queued blocks are taken back, and mixed again from a copy of that mixer.

use std::collections::VecDeque;

use parlor_engine::Request;
use parlor_engine::embed::Mixer;
use wasm_bindgen::prelude::*;

/// Until the browser names its own.
const DEFAULT_SAMPLE_RATE: u32 = 48_000;
/// Filling the whole queue at once would itself make a slow frame.
const MAX_MUSIC_BLOCKS_AT_ONCE: usize = 6;
/// More than the page ever queues.
const MAX_COPIES: usize = 64;

#[wasm_bindgen(module = "/js/sound.js")]
extern "C" {
    /// None until the player has pressed something: a browser allows no sound before.
    #[wasm_bindgen(js_name = sampleRate)]
    fn sample_rate() -> Option<u32>;
    #[wasm_bindgen(js_name = clockSeconds)]
    fn clock_seconds() -> f64;
    /// The length of the next block of music, or 0 while enough is queued.
    #[wasm_bindgen(js_name = musicFramesWanted)]
    fn music_frames_wanted() -> usize;
    #[wasm_bindgen(js_name = queueMusic)]
    fn queue_music(samples: &[f32]);
    /// Takes back the blocks that are not about to play, and says how many.
    #[wasm_bindgen(js_name = cancelMusic)]
    fn cancel_music() -> usize;
}

pub(crate) struct Speakers {
    sounds: Mixer,
    music: Mixer,
    /// The music's mixer as it was before each of the latest blocks.
    copies: VecDeque<Mixer>,
    /// Requests that changed the music since it was last mixed.
    music_changes: Vec<Request>,
    is_allowed: bool,
    /// By [`clock_seconds`].
    mixed_at: f64,
    frames: Vec<[f32; 2]>,
}

impl Default for Speakers {
    fn default() -> Self {
        Self {
            sounds: Mixer::new(DEFAULT_SAMPLE_RATE),
            music: Mixer::new(DEFAULT_SAMPLE_RATE),
            copies: VecDeque::new(),
            music_changes: Vec::new(),
            is_allowed: false,
            mixed_at: 0.0,
            frames: Vec::new(),
        }
    }
}

impl Speakers {
    pub(crate) fn handle_request(&mut self, request: Request) {
        self.catch_up();
        if !matches!(request, Request::Music(_)) {
            self.sounds.handle(&request);
        }
        let is_sound = matches!(request, Request::Play(_) | Request::Start(_));
        if !is_sound && self.music.handle(&request) && self.is_allowed {
            self.music_changes.push(request);
        }
    }

    /// Queues what music is due, and gives the next block of the other sounds, or nothing if they are silent.
    pub(crate) fn mix(&mut self, count: usize) -> Vec<f32> {
        self.catch_up();
        self.mix_music();
        if count == 0 || self.sounds.is_silent() {
            return Vec::new();
        }
        self.sounds.leave_room_for(&self.music);
        mix_block(&mut self.sounds, &mut self.frames, count)
    }

    /// Lets the time pass in which nothing could be heard.
    fn catch_up(&mut self) {
        let now = clock_seconds();
        if !self.is_allowed || self.sounds.is_silent() {
            self.sounds.skip((now - self.mixed_at) as f32);
        }
        self.mixed_at = now;
        if !self.is_allowed
            && let Some(hertz) = sample_rate()
        {
            self.is_allowed = true;
            self.sounds.set_sample_rate(hertz);
            self.music.set_sample_rate(hertz);
        }
    }

    fn mix_music(&mut self) {
        if !self.music_changes.is_empty() {
            let kept = self.copies.len().saturating_sub(cancel_music());
            if let Some(copy) = self.copies.drain(kept..).next() {
                self.music = copy;
                for request in &self.music_changes {
                    self.music.handle(request);
                }
            }
            self.music_changes.clear();
        }
        for _ in 0..MAX_MUSIC_BLOCKS_AT_ONCE {
            let count = music_frames_wanted();
            if count == 0 || self.music.is_silent() {
                break;
            }
            if self.copies.len() == MAX_COPIES {
                self.copies.pop_front();
            }
            self.copies.push_back(self.music.clone());
            queue_music(&mix_block(&mut self.music, &mut self.frames, count));
        }
    }
}

/// The left samples, and then as many right ones.
fn mix_block(mixer: &mut Mixer, frames: &mut Vec<[f32; 2]>, count: usize) -> Vec<f32> {
    frames.resize(count, [0.0; 2]);
    mixer.fill(frames);
    [0, 1].into_iter().flat_map(|channel| frames.iter().map(move |frame| frame[channel])).collect()
}
