//! Runs a game tick by tick, and handles its requests.

use parlor_engine::embed::Runner;
use parlor_engine::{
    Canvas, Color, Device, DroppedFile, Event, Game, MemoryFiles, NextFrame, Rect, Request, Sound, vec2,
};

const MAX_TICKS_TO_SETTLE: u32 = 3600;

/// Runs a game tick by tick, and stands in for the window, the disk, the clipboard and the speakers.
///
/// Positions are in stage units. Methods that act run a few ticks, so that the game has responded.
#[derive(Debug)]
#[non_exhaustive]
pub struct Harness<G> {
    /// The game's runner, for what the other methods do not cover.
    pub runner: Runner<G>,
    /// What the game has stored.
    pub files: MemoryFiles,
    /// The clipboard's text.
    pub clipboard: String,
    /// Every file that the game has offered to save, which the player then did.
    pub saved_files: Vec<DroppedFile>,
    /// Every sound played so far.
    pub sounds: Vec<Sound>,
    /// Every other request so far, except the jobs that have run.
    pub requests: Vec<Request>,
    pub(crate) canvas: Canvas,
    /// Whether a game that asks to sleep gets no ticks, as in a window.
    pub(crate) allows_sleep: bool,
    /// Whether the window's pixels are CSS pixels. Otherwise a small window is only a cheap picture of a large one.
    pub(crate) is_phone: bool,
}

impl<G: Game> Harness<G> {
    /// Starts any game in a window that suits its stage, 1280×720 for the default one, and runs its first tick.
    pub fn new(game: G) -> Self {
        Self::with_files(game, MemoryFiles::default())
    }

    pub(crate) fn with_files(game: G, files: MemoryFiles) -> Self {
        let (width, height) = game.stage().preferred_size();
        let mut harness = Self {
            runner: Runner::new(game),
            files,
            clipboard: String::new(),
            saved_files: Vec::new(),
            sounds: Vec::new(),
            requests: Vec::new(),
            canvas: Canvas::new(0, 0),
            allows_sleep: false,
            is_phone: false,
        };
        harness.resize(width, height).run(1);
        harness
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.runner.game
    }

    /// Ends the game as closing its window does, and returns its files, with their clock one second later.
    pub fn exit(mut self) -> MemoryFiles {
        self.runner.exit();
        self.handle_requests();
        self.files.time += 1;
        self.files
    }

    /// Whether the game has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.requests.iter().any(|request| matches!(request, Request::Quit))
    }

    /// Chooses `file` in the system's picker. Fails unless the game has asked for that.
    #[track_caller]
    pub fn pick_file(&mut self, file: DroppedFile) -> &mut Self {
        let asked = self.requests.iter().position(|request| matches!(request, Request::OpenFile));
        self.requests.remove(asked.expect("the game has not asked for a file"));
        self.send(Event::FileDropped(file)).run(3)
    }

    /// Changes the window's size in pixels.
    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        self.canvas.resize(width, height);
        self.canvas.clear(Color::BLACK);
        let size = vec2(width as f32, height as f32);
        self.runner.set_window_size(self.is_phone.then_some(size));
        self.runner.set_viewport(Rect::new(0.0, 0.0, size.x, size.y));
        self
    }

    /// Moves the game to a touch screen of this many CSS pixels, such as 390×844.
    pub fn on_phone(&mut self, width: u32, height: u32) -> &mut Self {
        self.is_phone = true;
        self.resize(width, height).send(Event::Device(Device::Touch)).run(2)
    }

    /// Runs this many ticks.
    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.allows_sleep && self.runner.next_frame() == NextFrame::OnEvent {
                break;
            }
            self.runner.step();
            self.handle_requests();
        }
        self
    }

    /// Runs until `is_done`, and fails if that takes more than `max_ticks`.
    #[track_caller]
    pub fn run_until(&mut self, max_ticks: u32, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        for _ in 0..max_ticks {
            if is_done(self) {
                return self;
            }
            self.run(1);
        }
        assert!(is_done(self), "still waiting after {max_ticks} ticks; the screen shows {:?}", self.text());
        self
    }

    /// Runs until nothing moves, and fails if that takes more than 3,600 ticks.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        self.run_until(MAX_TICKS_TO_SETTLE, |harness| harness.runner.next_frame() != NextFrame::Now)
    }

    /// Runs the jobs that wait for [spare time](parlor_engine::Tick::in_spare_time), and then a tick. Nothing else
    /// runs them. Returns whether there were any.
    pub fn give_spare_time(&mut self) -> bool {
        let mut has_run = false;
        for request in self.requests.extract_if(.., |request| matches!(request, Request::SpareTime(_))) {
            if let Request::SpareTime(job) = request {
                job.run();
                has_run = true;
            }
        }
        if has_run {
            self.runner.handle(Event::Answered);
            self.run(1);
        }
        has_run
    }

    pub(crate) fn handle_requests(&mut self) {
        let mut answers = Vec::new();
        for request in self.runner.take_requests() {
            match request {
                Request::Play(sound) => self.sounds.push(sound),
                Request::Copy(text) => self.clipboard = text,
                Request::Paste => answers.push(Event::Text(self.clipboard.clone())),
                Request::SaveFile { name, contents } => {
                    self.saved_files.push(DroppedFile::new(&name, Ok(contents.into())));
                    answers.push(Event::FileSaved(Ok(name)));
                }
                Request::Storage(job) => {
                    job.run(&mut self.files);
                    answers.push(Event::Answered);
                }
                Request::Background(job) => {
                    job.run();
                    answers.push(Event::Answered);
                }
                other => self.requests.push(other),
            }
        }
        for answer in answers {
            self.runner.handle(answer);
        }
    }
}
