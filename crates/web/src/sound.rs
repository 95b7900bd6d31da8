//! The engine's mixer, played through Web Audio.

use parlor_engine::embed::Mixer;
use parlor_engine::{Request, Sound};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/sound.js")]
extern "C" {
    /// None until the player has pressed something: a browser allows no sound before.
    #[wasm_bindgen(js_name = sampleRate)]
    fn sample_rate() -> Option<u32>;
}

pub(crate) struct Speakers {
    mixer: Option<Mixer>,
    volume: f32,
    frames: Vec<[f32; 2]>,
}

impl Default for Speakers {
    fn default() -> Self {
        Self { mixer: None, volume: 1.0, frames: Vec::new() }
    }
}

impl Speakers {
    pub(crate) fn handle_request(&mut self, request: Request) {
        match request {
            Request::Play(sound) => self.play(&sound),
            Request::Volume(volume) => self.set_volume(volume),
            _ => {}
        }
    }

    fn set_volume(&mut self, volume: f32) {
        self.volume = volume;
        if let Some(mixer) = &mut self.mixer {
            mixer.set_volume(volume);
        }
    }

    fn play(&mut self, sound: &Sound) {
        if self.mixer.is_none() {
            self.mixer = sample_rate().map(Mixer::new);
            self.set_volume(self.volume);
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.play(sound);
        }
    }

    pub(crate) fn mix(&mut self, count: usize) -> Vec<f32> {
        let Some(mixer) = self.mixer.as_mut().filter(|mixer| !mixer.is_silent()) else { return Vec::new() };
        self.frames.resize(count, [0.0; 2]);
        mixer.fill(&mut self.frames);
        [0, 1].into_iter().flat_map(|channel| self.frames.iter().map(move |frame| frame[channel])).collect()
    }
}
