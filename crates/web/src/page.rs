//! What the page's loop calls, and what a game's requests become.

use std::collections::VecDeque;

use parlor_engine::embed::{BackgroundJob, StorageJob};
use parlor_engine::{Canvas, Color, Event, Font, NextFrame, Request, STAGE};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::input;
use crate::program::Program;
use crate::sound::Speakers;
use crate::storage::LocalFiles;

#[wasm_bindgen(module = "/js/page.js")]
extern "C" {
    /// Calls `start` under the storage lock, once it is known which tabs are open.
    #[wasm_bindgen(js_name = whenReady)]
    pub(crate) fn when_ready(start: JsValue);
    /// Starts the loop.
    pub(crate) fn run(shell: Shell);
    /// Stops for good, and shows why.
    pub(crate) fn fail(cause: &str);
    /// A value from the page's address.
    pub(crate) fn parameter(name: &str) -> Option<String>;
    pub(crate) fn locales() -> Vec<String>;
    pub(crate) fn entropy() -> u64;
    fn present(rgba: &[u8]);
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    /// Fetches the font that has this character, if there is one, and calls [`Shell::add_font`].
    #[wasm_bindgen(js_name = seekFont)]
    fn seek_font(character: u32);
    fn warn(message: &str);
    fn quit();
}

/// A running game, as JavaScript holds it.
#[wasm_bindgen]
pub(crate) struct Shell {
    program: Box<dyn Program>,
    canvas: Canvas,
    speakers: Speakers,
    requests: Vec<Request>,
    /// With no other thread, these take turns with the frames.
    jobs: VecDeque<BackgroundJob>,
    /// These wait for the lock.
    storage_jobs: Vec<StorageJob>,
}

impl Shell {
    pub(crate) fn new(program: Box<dyn Program>) -> Self {
        let (speakers, requests, jobs) = Default::default();
        Self { program, canvas: Canvas::new(0, 0), speakers, requests, jobs, storage_jobs: Vec::new() }
    }

    pub(crate) fn handle(&mut self, event: Event) {
        self.program.handle(event);
    }

    fn serve(&mut self) {
        self.program.take_requests(&mut self.requests);
        for request in self.requests.drain(..) {
            match request {
                Request::Quit => quit(),
                Request::Title(title) => set_title(&title),
                Request::Fullscreen(on) => set_fullscreen(on),
                Request::Play(sound) => self.speakers.play(&sound),
                Request::Volume(volume) => self.speakers.set_volume(volume),
                Request::TextInput(None) => input::stop_typing(),
                Request::TextInput(Some(area)) => {
                    input::start_typing(area.x / STAGE.width, area.y / STAGE.height)
                }
                Request::Copy(text) => input::copy(&text),
                Request::Warn(message) => warn(&message),
                Request::Storage(job) => self.storage_jobs.push(job),
                Request::Background(job) => self.jobs.push_back(job),
                // The browser pastes by itself, into the field that takes typing.
                _ => {}
            }
        }
    }
}

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only what is public")]
impl Shell {
    /// Runs one waiting job, and the ticks that are due.
    pub fn advance(&mut self, seconds: f64) {
        if let Some(job) = self.jobs.pop_front() {
            job.run();
            self.handle(Event::Answered);
        }
        self.program.advance(seconds);
        self.serve();
    }

    pub fn draw(&mut self, width: u32, height: u32) {
        if (width, height) != (self.canvas.width(), self.canvas.height()) {
            self.canvas.resize(width, height);
            self.canvas.clear(Color::BLACK);
        }
        self.program.draw(&mut self.canvas);
        self.canvas.take_missing_characters().for_each(|character| seek_font(character.into()));
        present(self.canvas.rgba());
    }

    /// How long the game may sleep if nothing happens. It may be infinite.
    #[wasm_bindgen(js_name = secondsToSleep)]
    pub fn seconds_to_sleep(&self) -> f32 {
        match self.program.next_frame().or(NextFrame::while_moving(!self.jobs.is_empty())) {
            NextFrame::Now => 0.0,
            NextFrame::In(seconds) => seconds,
            NextFrame::OnEvent => f32::INFINITY,
        }
    }

    #[wasm_bindgen(js_name = hasStorageJobs)]
    pub fn has_storage_jobs(&self) -> bool {
        !self.storage_jobs.is_empty()
    }

    /// Needs the lock.
    #[wasm_bindgen(js_name = runStorageJobs)]
    pub fn run_storage_jobs(&mut self) {
        for job in self.storage_jobs.drain(..) {
            job.run(&mut LocalFiles);
            self.program.handle(Event::Answered);
        }
    }

    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&mut self) {
        self.handle(Event::StorageChanged);
    }

    #[wasm_bindgen(js_name = hasUnsaved)]
    pub fn has_unsaved(&self) -> bool {
        self.program.unsaved().is_some()
    }

    /// Queues the game's last storage jobs.
    pub fn exit(&mut self) {
        self.program.exit();
        self.serve();
    }

    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, file: Vec<u8>) -> Result<(), JsError> {
        self.canvas.add_fallback_font(&Font::from_bytes(file, 0)?);
        Ok(())
    }

    /// Gives what is wrong with the file, if anything is. Needs the lock.
    #[wasm_bindgen(js_name = openReplay)]
    pub fn open_replay(&mut self, file: &[u8]) -> Option<String> {
        self.run_storage_jobs();
        self.program.open_replay(file).err()
    }

    /// The match, as JSON.
    pub fn report(&self) -> String {
        self.program.report().unwrap_or_default().to_string()
    }

    /// Each line of text on the screen and its place in pixels, as JSON.
    pub fn transcript(&mut self) -> String {
        let lines = self.canvas.transcribe(|canvas| self.program.draw(canvas)).into_iter().map(|(text, area)| {
            json!({ "text": text, "x": area.x, "y": area.y, "width": area.width, "height": area.height })
        });
        serde_json::Value::from_iter(lines).to_string()
    }

    /// The next left samples and then as many right ones, or none if all is silent.
    pub fn mix(&mut self, frames: usize) -> Vec<f32> {
        self.speakers.mix(frames)
    }
}
