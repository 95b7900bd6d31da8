use std::path::Path;

use parlor_engine::embed::{Launch, Runner, Saved};
use parlor_engine::{
    App, Button, Canvas, Color, Event, Game, Image, Match, MemoryFiles, Mouse, NextFrame, Rect, Request,
    Sound, Vec2, View,
};

/// A click is pressed, resolved, reported, and its effect is declared.
const TICKS_TO_ANSWER: u32 = 3;
const MOST_TICKS_TO_SETTLE: u32 = 3600;

/// Runs a game tick by tick, and stands in for the window, the disk, the clipboard and the speakers.
///
/// Positions are in stage units. Methods that act run a few ticks, so that the game has answered.
#[derive(Debug)]
#[non_exhaustive]
pub struct Harness<G> {
    /// The game's runner, for what the other methods do not cover.
    pub runner: Runner<G>,
    /// What the game has stored.
    pub files: MemoryFiles,
    /// The clipboard's text.
    pub clipboard: String,
    /// Every sound played so far.
    pub sounds: Vec<Sound>,
    /// Every other request so far, but for jobs, which are run.
    pub requests: Vec<Request>,
    pub(crate) canvas: Canvas,
    /// Whether a game that asks to sleep gets no ticks, as in a window.
    pub(crate) lets_sleep: bool,
}

impl<V: View> Harness<App<V>> {
    /// A whole game at its title screen, in English, with nothing stored.
    pub fn at_title(view: V) -> Self {
        Self::launch(view, MemoryFiles::default(), |_| {})
    }

    /// A whole game in a match of `mode`, as `--mode` and `--seed` start it.
    pub fn playing(view: V, mode: &str, seed: u64) -> Self {
        Self::launch(view, MemoryFiles::default(), |launch| {
            (launch.mode, launch.seed) = (Some(mode.to_owned()), Some(seed))
        })
    }

    /// A whole game that finds `files` stored, started as `configure` says.
    #[track_caller]
    pub fn launch(view: V, mut files: MemoryFiles, configure: impl FnOnce(&mut Launch<V::Rules>)) -> Self {
        let mut launch = Launch::default();
        launch.entropy = files.time;
        configure(&mut launch);
        let app = App::new(view, Saved::load(&mut files), launch)
            .unwrap_or_else(|error| panic!("the game does not start: {error}"));
        Self::with_files(app, files)
    }

    /// The match that is showing, or was last.
    #[track_caller]
    pub fn current_match(&self) -> &Match<V::Rules> {
        self.game().session().current_match().expect("no match has begun")
    }

    /// The state of that match.
    #[track_caller]
    pub fn state(&self) -> &V::Rules {
        self.current_match().state()
    }

    /// The view.
    pub fn view(&self) -> &V {
        &self.game().session().view
    }
}

impl<G: Game> Harness<G> {
    /// Starts any game at 1280×720, and runs its first tick.
    pub fn new(game: G) -> Self {
        Self::with_files(game, MemoryFiles::default())
    }

    fn with_files(game: G, files: MemoryFiles) -> Self {
        let (clipboard, sounds, requests) = Default::default();
        let mut harness = Self {
            runner: Runner::new(game),
            files,
            clipboard,
            sounds,
            requests,
            canvas: Canvas::new(0, 0),
            lets_sleep: false,
        };
        harness.resize(1280, 720).run(1);
        harness
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.runner.game
    }

    /// Ends the game as closing its window does, and gives what it has stored, a second later.
    pub fn exit(mut self) -> MemoryFiles {
        self.runner.exit();
        self.serve();
        self.files.time += 1;
        self.files
    }

    /// Whether the game has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.requests.iter().any(|request| matches!(request, Request::Quit))
    }

    /// Changes the window's size in pixels.
    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        self.canvas.resize(width, height);
        self.canvas.clear(Color::BLACK);
        self.runner.set_viewport(Rect::new(0.0, 0.0, width as f32, height as f32));
        self
    }

    /// Runs this many ticks.
    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.lets_sleep && self.runner.next_frame() == NextFrame::OnEvent {
                break;
            }
            self.runner.step();
            self.serve();
        }
        self
    }

    /// Runs until `is_done`, and fails if that takes more than `most_ticks`.
    #[track_caller]
    pub fn run_until(&mut self, most_ticks: u32, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        for _ in 0..most_ticks {
            if is_done(self) {
                return self;
            }
            self.run(1);
        }
        assert!(is_done(self), "still waiting after {most_ticks} ticks; the screen shows {:?}", self.text());
        self
    }

    /// Runs until nothing moves, and fails if that takes more than 3,600 ticks.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        self.run_until(MOST_TICKS_TO_SETTLE, |harness| harness.runner.next_frame() != NextFrame::Now)
    }

    /// Queues an event for the next tick, and runs none.
    pub fn send(&mut self, event: Event) -> &mut Self {
        match event {
            Event::PointerMoved(at) => {
                self.runner.handle(Event::PointerMoved(self.runner.stage_transform().apply(at)))
            }
            event => self.runner.handle(event),
        }
        self
    }

    /// Puts a button down and leaves it there.
    pub fn hold(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(Event::Down(button.into())).run(TICKS_TO_ANSWER)
    }

    /// Lets a button go.
    pub fn release(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(Event::Up(button.into())).run(TICKS_TO_ANSWER)
    }

    /// Presses a button and lets it go, within one tick.
    pub fn press(&mut self, button: impl Into<Button>) -> &mut Self {
        let button = button.into();
        self.send(Event::Down(button)).release(button)
    }

    /// Types text, as a keyboard or an input method would deliver it.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(Event::Text(text.to_owned())).run(TICKS_TO_ANSWER)
    }

    /// Moves the pointer.
    pub fn point_at(&mut self, at: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(at)).run(TICKS_TO_ANSWER)
    }

    /// Clicks the left button at a point.
    pub fn click(&mut self, at: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(at)).press(Mouse::Left)
    }

    /// Clicks the right button at a point.
    pub fn right_click(&mut self, at: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(at)).press(Mouse::Right)
    }

    /// Drags with the left button, in a few steps.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(from)).hold(Mouse::Left);
        for step in 1..=8 {
            self.send(Event::PointerMoved(from.lerp(to, step as f32 / 8.0))).run(1);
        }
        self.release(Mouse::Left)
    }

    /// Clicks on the topmost line of text that reads `text`, and fails if there is none.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let Some(area) = self.find(text) else {
            panic!("{text:?} is not on the screen, which shows {:?}", self.text())
        };
        self.click(area.center())
    }

    /// Where the topmost line of text that reads `text` is.
    pub fn find(&mut self, text: &str) -> Option<Rect> {
        self.transcript().into_iter().rfind(|line| line.0 == text).map(|line| line.1)
    }

    /// Every line of text that is drawn and not under a panel, from the bottom layer up.
    pub fn text(&mut self) -> Vec<String> {
        self.transcript().into_iter().map(|line| line.0).collect()
    }

    /// Whether `text` is drawn, as part of a line or across wrapped ones.
    pub fn shows(&mut self, text: &str) -> bool {
        let squeeze = |text: &str| text.split_whitespace().collect::<String>();
        squeeze(&self.text().concat()).contains(&squeeze(text))
    }

    /// Fails unless the screen [shows](Self::shows) `text`.
    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "{text:?} is not on the screen, which shows {:?}", self.text());
        self
    }

    /// Draws a frame. Fails on a missing message, or a character that the embedded fonts lack.
    #[track_caller]
    pub fn screenshot(&mut self) -> Image {
        self.runner.draw_latest(&mut self.canvas);
        let missing: String = self.canvas.take_missing_characters().collect();
        let affected = |harness: &mut Self| {
            harness
                .text()
                .into_iter()
                .filter(|line| line.contains(|c| missing.contains(c)))
                .collect::<Vec<_>>()
        };
        assert!(missing.is_empty(), "a message or a glyph is missing ({missing}) in {:?}", affected(self));
        self.canvas.to_image()
    }

    /// Compares a [screenshot](Self::screenshot) with a PNG. See [`assert_picture`](crate::assert_picture).
    #[track_caller]
    pub fn assert_looks_like(&mut self, reference: impl AsRef<Path>) -> &mut Self {
        crate::assert_picture(&self.screenshot(), reference);
        self
    }

    /// Each line of text, and where it is on the stage.
    pub(crate) fn transcript(&mut self) -> Vec<(String, Rect)> {
        let mut lines = self.canvas.transcribe(|canvas| self.runner.draw_latest(canvas));
        self.canvas.take_missing_characters().for_each(drop);
        if let Some(to_stage) = self.runner.stage_transform().inverse() {
            lines.iter_mut().for_each(|(_, area)| *area = to_stage.bounds_of(*area));
        }
        lines
    }

    pub(crate) fn serve(&mut self) {
        let mut answers = Vec::new();
        for request in self.runner.take_requests() {
            match request {
                Request::Play(sound) => self.sounds.push(sound),
                Request::Copy(text) => self.clipboard = text,
                Request::Paste => answers.push(Event::Text(self.clipboard.clone())),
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
        answers.into_iter().for_each(|answer| self.runner.handle(answer));
    }
}
