//! The interface to the page's loop, which also carries out the game's requests.

use std::collections::VecDeque;

use parlor_engine::embed::{BackgroundJob, StorageJob};
use parlor_engine::{Canvas, Color, Event, Font, NextFrame, Request, STAGE};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::game::AnyGame;
use crate::input;
use crate::sound::Speakers;
use crate::storage::LocalFiles;

#[wasm_bindgen(module = "/js/page.js")]
extern "C" {
    /// Calls `start` under the storage lock, once it is known which tabs are open.
    #[wasm_bindgen(js_name = whenReady)]
    pub(crate) fn when_ready(start: JsValue);
    /// Starts the loop.
    pub(crate) fn run(shell: Shell);
    /// Stops permanently, and shows why.
    pub(crate) fn fail(cause: &str);
    /// A query parameter of the page's URL.
    pub(crate) fn parameter(name: &str) -> Option<String>;
    pub(crate) fn locales() -> Vec<String>;
    pub(crate) fn entropy() -> u64;
    fn present(rgba: &[u8]);
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    /// Fetches the font that has this character, if there is one, and calls [`Shell::add_font`].
    #[wasm_bindgen(js_name = fetchFont)]
    fn fetch_font(character: u32);
    fn warn(message: &str);
    fn quit();
}

/// A running game, as JavaScript holds it.
#[wasm_bindgen]
pub(crate) struct Shell {
    game: Box<dyn AnyGame>,
    canvas: Canvas,
    speakers: Speakers,
    requests: Vec<Request>,
    /// There is no other thread, so one of these runs per frame.
    background_jobs: VecDeque<BackgroundJob>,
    /// These wait for the lock.
    storage_jobs: Vec<StorageJob>,
}

impl Shell {
    pub(crate) fn new(game: Box<dyn AnyGame>) -> Self {
        Self {
            game,
            canvas: Canvas::new(0, 0),
            speakers: Speakers::default(),
            requests: Vec::new(),
            background_jobs: VecDeque::new(),
            storage_jobs: Vec::new(),
        }
    }

    pub(crate) fn handle(&mut self, event: Event) {
        self.game.handle(event);
    }

    fn handle_requests(&mut self) {
        self.game.take_requests(&mut self.requests);
        for request in self.requests.drain(..) {
            match request {
                Request::Quit => quit(),
                Request::Title(title) => set_title(&title),
                Request::Fullscreen(on) => set_fullscreen(on),
                Request::TextInput(None) => input::stop_typing(),
                Request::TextInput(Some(area)) => {
                    input::start_typing(area.x / STAGE.width, area.y / STAGE.height)
                }
                Request::Copy(text) => input::copy(&text),
                Request::Warn(message) => warn(&message),
                Request::Storage(job) => self.storage_jobs.push(job),
                Request::Background(job) => self.background_jobs.push_back(job),
                // The browser pastes by itself, into the field that takes typing.
                Request::Paste => {}
                other => self.speakers.handle_request(other),
            }
        }
    }
}

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only what is public")]
impl Shell {
    /// Runs one waiting job, and the ticks that are due.
    pub fn advance(&mut self, seconds: f64) {
        if let Some(job) = self.background_jobs.pop_front() {
            job.run();
            self.handle(Event::Answered);
        }
        self.game.advance(seconds);
        self.handle_requests();
    }

    pub fn draw(&mut self, width: u32, height: u32) {
        if (width, height) != (self.canvas.width(), self.canvas.height()) {
            self.canvas.resize(width, height);
            self.canvas.clear(Color::BLACK);
        }
        self.game.draw(&mut self.canvas);
        for character in self.canvas.take_missing_characters() {
            fetch_font(character.into());
        }
        present(self.canvas.rgba());
    }

    /// How long the game may sleep if nothing happens. It may be infinite.
    #[wasm_bindgen(js_name = secondsToSleep)]
    pub fn seconds_to_sleep(&self) -> f32 {
        match self.game.next_frame().or(NextFrame::while_moving(!self.background_jobs.is_empty())) {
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
            self.game.handle(Event::Answered);
        }
    }

    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&mut self) {
        self.handle(Event::StorageChanged);
    }

    #[wasm_bindgen(js_name = hasUnsaved)]
    pub fn has_unsaved(&self) -> bool {
        self.game.unsaved().is_some()
    }

    /// Queues the game's last storage jobs.
    pub fn exit(&mut self) {
        self.game.exit();
        self.handle_requests();
    }

    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, file: Vec<u8>) -> Result<(), JsError> {
        self.canvas.add_fallback_font(&Font::from_bytes(file, 0)?);
        Ok(())
    }

    /// Returns what is wrong with the file, if anything. Needs the lock.
    #[wasm_bindgen(js_name = openReplay)]
    pub fn open_replay(&mut self, file: &[u8]) -> Option<String> {
        self.run_storage_jobs();
        self.game.open_replay(file).err()
    }

    /// The match, as JSON.
    pub fn report(&self) -> String {
        json!(self.game.report()).to_string()
    }

    /// Each line of text on the screen and its place in pixels, as JSON.
    pub fn transcript(&mut self) -> String {
        let lines = self.canvas.transcribe(|canvas| self.game.draw(canvas)).into_iter().map(|(text, area)| {
            json!({ "text": text, "x": area.x, "y": area.y, "width": area.width, "height": area.height })
        });
        serde_json::Value::from_iter(lines).to_string()
    }

    /// The next left samples and then as many right ones, or none if all is silent.
    pub fn mix(&mut self, frames: usize) -> Vec<f32> {
        self.speakers.mix(frames)
    }
}
