//! The interface to the page's loop, which also carries out the game's requests.

use std::collections::VecDeque;

use parlor_engine::embed::{BackgroundJob, StorageJob};
use parlor_engine::{Canvas, Color, Event, Font, NextFrame, Request, vec2};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::game::AnyGame;
use crate::placement::Placement;
use crate::sound::Speakers;
use crate::storage::Storage;
use crate::{files, input};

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
    pub(crate) fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    /// Fetches the font that has this character, if there is one, and calls [`Shell::add_font`].
    #[wasm_bindgen(js_name = fetchFont)]
    fn fetch_font(character: u32);
    fn warn(message: &str);
    fn quit();
    /// Whether the page belongs to a site that quitting leads back to.
    #[wasm_bindgen(js_name = hasHome)]
    pub(crate) fn has_home() -> bool;
}

/// A running game, as JavaScript holds it.
#[wasm_bindgen]
pub(crate) struct Shell {
    game: Box<dyn AnyGame>,
    storage: Storage,
    canvas: Canvas,
    speakers: Speakers,
    requests: Vec<Request>,
    /// There is no other thread, so one of these runs per frame.
    background_jobs: VecDeque<BackgroundJob>,
    /// One of these runs in a frame in which nothing moves and no other job runs.
    spare_time_jobs: VecDeque<BackgroundJob>,
    /// These wait for the lock.
    storage_jobs: Vec<StorageJob>,
}

impl Shell {
    pub(crate) fn new(game: Box<dyn AnyGame>, storage: Storage) -> Self {
        Self {
            game,
            storage,
            canvas: Canvas::new(0, 0),
            speakers: Speakers::default(),
            requests: Vec::new(),
            background_jobs: VecDeque::new(),
            spare_time_jobs: VecDeque::new(),
            storage_jobs: Vec::new(),
        }
    }

    pub(crate) fn handle(&mut self, event: Event) {
        self.game.runner().handle(event);
    }

    fn handle_requests(&mut self) {
        self.game.runner().take_requests(&mut self.requests);
        for request in self.requests.drain(..) {
            match request {
                Request::Quit => quit(),
                Request::Title(title) => {
                    set_title(&title);
                    // A whole game sets its title whenever its language changes.
                    if let Some(language) = self.game.language() {
                        crate::language::report(language);
                    }
                }
                Request::Fullscreen(on) => set_fullscreen(on),
                Request::TextInput(None) => input::stop_typing(),
                Request::TextInput(Some(area)) => input::start_typing(area, self.game.runner().layout()),
                Request::Copy(text) => input::copy(&text),
                Request::Warn(message) => warn(&message),
                Request::Storage(job) => self.storage_jobs.push(job),
                Request::Background(job) => self.background_jobs.push_back(job),
                Request::SpareTime(job) => self.spare_time_jobs.push_back(job),
                Request::Paste => files::paste(),
                Request::OpenFile => files::pick_file(),
                Request::SaveFile { name, contents } => {
                    files::download(&name, &contents);
                    self.game.runner().handle(Event::FileSaved(Ok(name)));
                }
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
        let is_still = self.game.runner().next_frame() != NextFrame::Now;
        let job = self.background_jobs.pop_front();
        if let Some(job) = job.or_else(|| self.spare_time_jobs.pop_front_if(|_| is_still)) {
            job.run();
            self.handle(Event::Answered);
        }
        self.game.runner().advance(seconds);
        self.handle_requests();
    }

    /// Fits the stage into a window of this many device pixels, with at most `max_side` of its own each way.
    ///
    /// Returns its left, top, width and height there, the canvas's own width and height, and 1 if it must stay crisp.
    pub fn fit(&mut self, width: f32, height: f32, max_side: f32, pixel_ratio: f32) -> Vec<f32> {
        self.game.runner().set_window_size(vec2(width, height) / pixel_ratio);
        let Placement { shown, pixels, is_crisp } =
            Placement::fit(self.game.runner(), vec2(width, height), max_side);
        if pixels != vec2(self.canvas.width() as f32, self.canvas.height() as f32) {
            self.canvas.resize(pixels.x as u32, pixels.y as u32);
            self.canvas.clear(Color::BLACK);
        }
        vec![shown.x, shown.y, shown.width, shown.height, pixels.x, pixels.y, is_crisp.into()]
    }

    pub fn draw(&mut self) {
        self.game.runner().draw(&mut self.canvas);
        for character in self.canvas.take_missing_characters() {
            fetch_font(character.into());
        }
        present(self.canvas.rgba());
    }

    /// How long the game may sleep if nothing happens. It may be infinite.
    #[wasm_bindgen(js_name = secondsToSleep)]
    pub fn seconds_to_sleep(&mut self) -> f32 {
        let has_jobs = !self.background_jobs.is_empty() || !self.spare_time_jobs.is_empty();
        match self.game.runner().next_frame().or(NextFrame::while_moving(has_jobs)) {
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
            self.storage.with(|files| job.run(files));
            self.game.runner().handle(Event::Answered);
        }
    }

    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&mut self) {
        self.handle(Event::StorageChanged);
    }

    #[wasm_bindgen(js_name = hasUnsaved)]
    pub fn has_unsaved(&mut self) -> bool {
        self.game.runner().unsaved().is_some()
    }

    #[wasm_bindgen(js_name = isEditing)]
    pub fn is_editing(&self) -> bool {
        self.game.is_editing()
    }

    /// Queues the game's last storage jobs.
    pub fn exit(&mut self) {
        self.game.runner().exit();
        self.handle_requests();
    }

    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, file: Vec<u8>) -> Result<(), JsError> {
        self.canvas.add_fallback_font(&Font::from_bytes(file, 0)?);
        Ok(())
    }

    /// The match, or the run of a plain game, as JSON.
    pub fn report(&self) -> String {
        json!(self.game.report()).to_string()
    }

    /// Each line of text on the screen and its place in pixels, as JSON.
    pub fn transcript(&mut self) -> String {
        let lines = self.canvas.transcribe(|canvas| self.game.runner().draw(canvas)).into_iter().map(|(text, area)| {
            json!({ "text": text, "x": area.x, "y": area.y, "width": area.width, "height": area.height })
        });
        serde_json::Value::from_iter(lines).to_string()
    }

    /// The next left samples and then as many right ones, or none if all is silent.
    pub fn mix(&mut self, frames: usize) -> Vec<f32> {
        self.speakers.mix(frames)
    }
}
