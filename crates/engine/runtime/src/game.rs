//! A running program, and what it gets in each tick and frame.

use crate::{BackgroundJob, Files, Input, Pending, Request, STAGE, Sound, Stage, StorageJob};
use parlor_canvas::Canvas;
use parlor_core::{Rect, Timestep, Vec2};

/// A running program: a value that something else steps and draws. Several can run side by side.
///
/// A [`WorldGame`](crate::WorldGame) is one, and so is the `App` around a match.
#[allow(unused_variables)]
pub trait Game {
    /// Advances by one tick.
    fn update(&mut self, tick: &mut Tick);

    /// Draws on a canvas set up in [stage](Self::stage) units. It still holds the last frame, to clear or to fade.
    fn draw(&self, canvas: &mut Canvas, frame: Frame);

    /// The size that it draws at. It is asked at the start, and whenever the window changes size.
    fn stage(&self) -> Stage {
        Stage::DEFAULT
    }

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

    /// How many objects of each type there are, for the F3 overlay. See [`World::census`](parlor_core::World::census).
    fn census(&self) -> Vec<(&'static str, usize)> {
        Vec::new()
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
    /// The area of the stage, in the layout that the window has picked.
    pub stage: Rect,
}

impl Frame {
    /// The moment of the latest tick, with no pointer: for a picture that stands still.
    pub const fn still(stage: Rect) -> Self {
        Self { blend: 1.0, pointer: None, stage }
    }

    /// At another point between the ticks.
    pub const fn blended(self, blend: f32) -> Self {
        Self { blend, ..self }
    }
}

/// What a game gets in each tick: the input, the timedelta, and a way to ask things of the shell.
#[derive(Debug)]
pub struct Tick<'a> {
    /// The keyboard, pointer and gamepads.
    pub input: &'a Input,
    /// The timedelta, in seconds.
    pub dt: f32,
    /// The area of the stage, in the layout that the window has picked.
    pub stage: Rect,
    pub(crate) requests: &'a mut Vec<Request>,
}

impl<'a> Tick<'a> {
    /// A tick whose requests go to a list of your own, as for a game inside a game. Its stage is the default.
    pub fn new(input: &'a Input, dt: f32, requests: &'a mut Vec<Request>) -> Self {
        Self { input, dt, stage: STAGE, requests }
    }

    /// This tick by value, to lend to a [`World`](parlor_core::World)'s hooks.
    pub fn reborrow(&mut self) -> Tick<'_> {
        Tick { input: self.input, dt: self.dt, stage: self.stage, requests: self.requests }
    }

    /// This tick with other input, as for a game that plays by itself.
    pub fn with_input<'b>(&'b mut self, input: &'b Input) -> Tick<'b> {
        Tick { input, ..self.reborrow() }
    }

    /// What has been asked of the shell and not yet served, in order.
    pub fn requests(&mut self) -> &mut Vec<Request> {
        self.requests
    }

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

    /// Like [`background`](Self::background), for work that the game can do without. In a browser it waits until
    /// nothing moves, and a headless run never gets to it.
    pub fn in_spare_time<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, answer) = Pending::pair();
        self.request(Request::SpareTime(BackgroundJob(Box::new(move || answer(work())))));
        pending
    }
}
