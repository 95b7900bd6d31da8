//! Steps a game and draws it into a viewport.

use crate::{Event, Frame, Game, Input, NextFrame, Request, Stage, Tick};
use parlor_canvas::Canvas;
use parlor_core::{Clock, Rect, Transform, Vec2, vec2};

/// The longest that a game may sleep with time passing, which bounds the ticks to catch up.
const MAX_SLEEP_SECONDS: f32 = 2.0;

/// A [`Game`] with its own input, clock and viewport: the only way in for anything that is not deterministic.
///
/// The shell has one for its window. A game may itself hold runners, to show others side by side.
#[derive(Debug)]
pub struct Runner<G> {
    /// The game.
    pub game: G,
    input: Input,
    clock: Clock,
    requests: Vec<Request>,
    stage: Stage,
    /// In CSS pixels, if the shell has said.
    window_size: Option<Vec2>,
    /// The stage's layout that fits the viewport, in stage units.
    layout: Rect,
    /// The part of the viewport that the stage fills.
    stage_area: Rect,
    /// The game has not had a tick in this layout yet.
    is_layout_new: bool,
    /// In the viewport's units, as it came.
    pointer: Option<Vec2>,
    ticks: u64,
    tick_limit: u64,
}

impl<G: Game> Runner<G> {
    /// Wraps a game, with a viewport the size of the stage.
    pub fn new(game: G) -> Self {
        let stage = game.stage();
        Self {
            game,
            input: Input::default(),
            clock: Clock::default(),
            requests: Vec::new(),
            stage,
            window_size: None,
            layout: stage.area(),
            stage_area: stage.area(),
            is_layout_new: true,
            pointer: None,
            ticks: 0,
            tick_limit: u64::MAX,
        }
    }

    /// Says how large the window looks, in CSS pixels, for the next [`set_viewport`](Self::set_viewport) to pick a
    /// [phone's layout](Stage::or_phone) by. With `None`, as at first, it counts as large.
    pub fn set_window_size(&mut self, size: Option<Vec2>) {
        self.window_size = size;
    }

    /// Sets where the game is shown. The stage is fitted into it, on whole units.
    pub fn set_viewport(&mut self, viewport: Rect) {
        let stage = self.game.stage();
        let stage = self.window_size.map_or(stage, |size| stage.in_window(size));
        let layout = stage.layout_for(vec2(viewport.width, viewport.height));
        let area = stage.place_in(viewport);
        if (stage, layout, area) != (self.stage, self.layout, self.stage_area) && area.is_finite() {
            self.is_layout_new |= layout != self.layout;
            self.stage = stage;
            self.layout = layout;
            self.stage_area = area;
            // The stage has moved under the pointer.
            if let Some(pointer) = self.pointer {
                self.handle(Event::PointerMoved(pointer));
            }
        }
    }

    /// The stage's layout that fits the viewport, in stage units.
    pub fn layout(&self) -> Rect {
        self.layout
    }

    /// The part of the viewport that the stage fills. The letterbox around it is left to the caller.
    pub fn stage_area(&self) -> Rect {
        self.stage_area
    }

    /// From stage units to the viewport's.
    pub fn stage_transform(&self) -> Transform {
        // Rounding may have changed the shape a little. The stage covers its area, and is clipped.
        let scale =
            (self.stage_area.width / self.layout.width).max(self.stage_area.height / self.layout.height);
        Transform::scaling(scale, scale).then(Transform::translation(self.stage_area.min()))
    }

    /// Queues an event for the next tick.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::PointerMoved(at) if at.is_finite() => self.pointer = Some(at),
            Event::PointerLeft => self.pointer = None,
            _ => {}
        }
        self.input.push(event.map_position(|at| self.to_stage(at)));
    }

    /// Runs the ticks that are due now that `elapsed` more seconds have passed.
    pub fn advance(&mut self, elapsed: f64) {
        let timestep = self.game.timestep();
        let (ticks, dt) = match self.requested_frame() {
            NextFrame::Now => self.clock.advance(timestep, elapsed, 0.0),
            NextFrame::In(seconds) => {
                self.clock.advance(timestep, elapsed, seconds.min(MAX_SLEEP_SECONDS).into())
            }
            // Time stood still, so an event is answered at once and by one tick.
            NextFrame::OnEvent if elapsed > timestep.nominal_dt().into() => {
                (self.input.has_pending().into(), timestep.nominal_dt())
            }
            NextFrame::OnEvent if self.input.has_pending() => self.clock.advance(timestep, elapsed, 0.0),
            NextFrame::OnEvent => (0, 0.0),
        };
        if self.ticks == 0 || (self.is_layout_new && ticks == 0) {
            for _ in 0..ticks.max(1) {
                self.step();
            }
        } else {
            for _ in 0..ticks {
                self.tick(dt);
            }
        }
    }

    /// Runs exactly one tick, whatever the time.
    pub fn step(&mut self) {
        self.tick(self.game.timestep().nominal_dt());
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Makes the runner ask to quit after this many ticks in all, and run no more.
    pub fn limit_ticks(&mut self, limit: u64) {
        self.tick_limit = limit;
        if self.ticks >= limit {
            self.requests.push(Request::Quit);
        }
    }

    /// When [`advance`](Self::advance) and [`draw`](Self::draw) are next needed.
    pub fn next_frame(&self) -> NextFrame {
        match self.requested_frame() {
            _ if self.input.has_pending() || self.is_layout_new => NextFrame::Now,
            NextFrame::In(seconds) => {
                NextFrame::In(if seconds > 0.0 { seconds.min(MAX_SLEEP_SECONDS) } else { 0.0 })
            }
            next => next,
        }
    }

    /// Draws the game as it is at this moment, between two ticks.
    pub fn draw(&self, canvas: &mut Canvas) {
        let is_moving = self.game.next_frame() == NextFrame::Now;
        self.draw_at(canvas, if is_moving { self.clock.blend() } else { 1.0 });
    }

    /// Draws the game exactly as the latest tick left it.
    pub fn draw_latest(&self, canvas: &mut Canvas) {
        self.draw_at(canvas, 1.0);
    }

    /// What the game has asked for since this was last called.
    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        self.requests.drain(..)
    }

    /// Runs the game's [`exit`](Game::exit) hook, and ends its music and loops. Take its requests afterwards.
    pub fn exit(&mut self) {
        self.game.exit(&mut Tick {
            input: &self.input,
            dt: 0.0,
            stage: self.layout,
            requests: &mut self.requests,
        });
        self.requests.extend([Request::Music(None), Request::StopLoops, Request::PauseSound(false)]);
    }

    /// The game's next frame, except that it cannot sleep past a tick limit.
    fn requested_frame(&self) -> NextFrame {
        let left = (self.tick_limit.saturating_sub(self.ticks)) as f32 * self.game.timestep().nominal_dt();
        self.game.next_frame().or(if self.tick_limit == u64::MAX {
            NextFrame::OnEvent
        } else {
            NextFrame::In(left)
        })
    }

    fn tick(&mut self, dt: f32) {
        if self.ticks < self.tick_limit {
            self.input.stage = self.layout;
            self.input.begin_tick(dt);
            self.game.update(&mut Tick {
                input: &self.input,
                dt,
                stage: self.layout,
                requests: &mut self.requests,
            });
            self.is_layout_new = false;
            self.ticks += 1;
            self.limit_ticks(self.tick_limit);
        }
    }

    fn draw_at(&self, canvas: &mut Canvas, blend: f32) {
        canvas.scope(|canvas| {
            canvas.clip(self.stage_area);
            canvas.transform(self.stage_transform());
            let frame =
                Frame { blend, pointer: self.pointer.map(|at| self.to_stage(at)), stage: self.layout };
            if self.stage.is_pixelated() {
                canvas.pixelated(self.layout, |canvas| self.game.draw(canvas, frame));
            } else {
                self.game.draw(canvas, frame);
            }
        });
    }

    fn to_stage(&self, at: Vec2) -> Vec2 {
        (at - self.stage_area.min()) / self.stage_transform().x_axis.x
    }
}
