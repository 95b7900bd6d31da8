//! What a running program is to the shell, and what it may ask of it.

use std::sync::{Arc, Mutex, PoisonError};

use crate::{Canvas, Files, Input, Rect, Sound, Timestep, Vec2, World};

/// Where games draw: 1280×720 units, scaled to the window and letterboxed.
pub const STAGE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

/// A running program: a value that something else steps and draws. Several can run side by side.
///
/// A [`World`] that shares the [`Input`] or nothing is one already, and so is the [`App`](crate::App) around a match.
#[allow(unused_variables)]
pub trait Game {
    /// Advances by one tick.
    fn update(&mut self, tick: &mut Tick);

    /// Draws on a canvas set up in [`STAGE`] units. It still holds the last frame, to clear or to fade.
    fn draw(&self, canvas: &mut Canvas, frame: Frame);

    /// How time is cut into ticks.
    fn timestep(&self) -> Timestep {
        Timestep::Fixed(60)
    }

    /// When the picture will next change by itself. Until then nothing runs but for input.
    fn next_frame(&self) -> NextFrame {
        NextFrame::Now
    }

    /// Runs once before the program ends. Storage asked for here is still carried out.
    fn exit(&mut self, tick: &mut Tick) {}

    /// What storage has refused so far, as a sentence for the player.
    ///
    /// The shell asks before it closes the window, and again once the jobs of [`exit`](Self::exit) have run.
    fn unsaved(&self) -> Option<String> {
        None
    }

    /// How many objects of each type there are, for the F3 overlay. See [`World::census`].
    fn census(&self) -> Vec<(&'static str, usize)> {
        Vec::new()
    }
}

/// Objects that read the input as their shared state, drawn on the theme's dark background.
impl Game for World<Input> {
    fn update(&mut self, tick: &mut Tick) {
        self.shared.clone_from(tick.input);
        self.tick(tick.dt);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.clear(crate::theme::ROOM);
        World::draw(self, canvas, frame.blend);
    }

    fn census(&self) -> Vec<(&'static str, usize)> {
        World::census(self).collect()
    }
}

/// Objects that share nothing, drawn likewise.
impl Game for World {
    fn update(&mut self, tick: &mut Tick) {
        self.tick(tick.dt);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.clear(crate::theme::ROOM);
        World::draw(self, canvas, frame.blend);
    }

    fn census(&self) -> Vec<(&'static str, usize)> {
        World::census(self).collect()
    }
}

/// When a game next needs to be stepped and drawn, if no input comes first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum NextFrame {
    /// Something is moving.
    Now,
    /// In this many seconds. The ticks in between are then caught up.
    In(f32),
    /// Never. Time stands still for the game until an event comes.
    OnEvent,
}

impl NextFrame {
    /// Whichever comes first.
    pub fn or(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    /// [`Now`](Self::Now) if `moving`, and otherwise [`OnEvent`](Self::OnEvent).
    pub fn while_moving(moving: bool) -> Self {
        if moving { Self::Now } else { Self::OnEvent }
    }
}

/// The moment that is being drawn.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// How far the frame is from the tick before the latest to the latest, from 0 to 1.
    pub blend: f32,
    /// Where the pointer is now, in stage units. This may be newer than what the latest tick saw.
    pub pointer: Option<Vec2>,
}

/// What a game gets in each tick: the input, the timedelta, and a way to ask things of the shell.
#[derive(Debug)]
pub struct Tick<'a> {
    /// The keyboard, pointer and gamepads.
    pub input: &'a Input,
    /// The timedelta, in seconds.
    pub dt: f32,
    pub(crate) requests: &'a mut Vec<Request>,
}

impl Tick<'_> {
    /// Asks something of the shell. No request ever blocks.
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Plays a sound.
    pub fn play(&mut self, sound: Sound) {
        self.request(Request::Play(sound));
    }

    /// Runs `work` on the stored files, off the game's thread.
    ///
    /// Such jobs run in order, and each has the files to itself, even against other running games.
    pub fn storage<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut dyn Files) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, answer) = Pending::pair();
        self.request(Request::Storage(StorageJob(Box::new(move |files| answer(work(files))))));
        pending
    }

    /// Runs `work` off the game's thread, where there is another one.
    pub fn background<T: Send + 'static>(&mut self, work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (pending, answer) = Pending::pair();
        self.request(Request::Background(BackgroundJob(Box::new(move || answer(work())))));
        pending
    }
}

/// Something that a game asks of the shell.
#[derive(Debug)]
#[non_exhaustive]
pub enum Request {
    /// End the game.
    Quit,
    /// Name the window.
    Title(String),
    /// Enter or leave full screen.
    Fullscreen(bool),
    /// Play a sound.
    Play(Sound),
    /// Set the loudness of all sounds, from 0 to 1.
    Volume(f32),
    /// Allow input methods, with their candidates beside this part of the stage; or stop allowing them.
    TextInput(Option<Rect>),
    /// Send the clipboard's text as [`Event::Text`](crate::Event::Text).
    Paste,
    /// Put text on the clipboard.
    Copy(String),
    /// Print a message on standard error.
    Warn(String),
    /// See [`Tick::storage`].
    Storage(StorageJob),
    /// See [`Tick::background`].
    Background(BackgroundJob),
}

type StorageWork = dyn FnOnce(&mut dyn Files) + Send;

/// Work on the stored files, for a shell to run.
pub struct StorageJob(Box<StorageWork>);

impl StorageJob {
    /// Does the work. Send the game [`Event::Answered`](crate::Event::Answered) afterwards.
    pub fn run(self, files: &mut dyn Files) {
        self.0(files);
    }
}

/// Work for a shell to run off the game's thread.
pub struct BackgroundJob(Box<dyn FnOnce() + Send>);

impl BackgroundJob {
    /// Does the work. Send the game [`Event::Answered`](crate::Event::Answered) afterwards.
    pub fn run(self) {
        self.0();
    }
}

impl std::fmt::Debug for StorageJob {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("StorageJob")
    }
}

impl std::fmt::Debug for BackgroundJob {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("BackgroundJob")
    }
}

/// The answer to a job, once it has run. A sleeping game is woken for it.
#[derive(Debug)]
pub struct Pending<T>(Arc<Mutex<Option<T>>>);

impl<T> Pending<T> {
    /// The answer, the first time that this is called after it came.
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub(crate) fn pair() -> (Self, impl FnOnce(T)) {
        let slot = Arc::new(Mutex::new(None));
        (Self(Arc::clone(&slot)), move |answer| {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer)
        })
    }
}
