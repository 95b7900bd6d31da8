//! Steps and draws a game as winit's events come in.

use std::time::{Duration, Instant};

use parlor_engine::embed::Runner;
use parlor_engine::{Button, Canvas, Color, Event, Font, Game, GamepadEvent, Key, Rect, Request};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::clock::FrameClock;
use super::event_loop::{self, EventSender, UserEvent};
use super::file_picker::FilePicker;
use super::game_window::GameWindow;
use super::overlay::Overlay;
use super::services::Services;
use super::translate::Translator;
use super::{WindowIdentity, asset_watcher};
use crate::clipboard::Clipboard;
use crate::disk::Disk;
use crate::entry::DrawPolicy;
use crate::failure::eprint_line;
use crate::outputs::Outputs;
use crate::{Failure, RunOptions};

/// How often an active game is stepped while its window is hidden.
const HIDDEN_PERIOD: Duration = Duration::from_millis(100);

pub(crate) fn run<G: Game>(
    runner: &mut Runner<G>,
    identity: WindowIdentity,
    options: &RunOptions,
    disk: Disk,
    draw_policy: DrawPolicy,
    outputs: Outputs<G>,
) -> Result<(), Failure> {
    let event_loop = event_loop::create()?;
    asset_watcher::start(EventSender::new(&event_loop));
    let clipboard = Clipboard::new(event_loop.owned_display_handle());
    let mut shell = Shell {
        runner,
        options,
        draw_policy,
        outputs: Some(outputs),
        services: Services::start(options, disk, clipboard, EventSender::new(&event_loop)),
        file_picker: FilePicker::new(EventSender::new(&event_loop)),
        identity,
        window: None,
        canvas: Canvas::new(0, 0),
        system_fonts: Vec::new(),
        text_input: None,
        translator: Translator::default(),
        overlay: Overlay::default(),
        clock: FrameClock::new(Instant::now()),
        should_quit: false,
        was_close_requested: false,
        failure: None,
    };
    if let Err(error) = event_loop.run_app(&mut shell) {
        shell.failure.get_or_insert(Failure::new(format!("the window system failed: {error}")));
    }
    shell.finish();
    shell.failure.map_or(Ok(()), Err)
}

struct Shell<'a, G> {
    runner: &'a mut Runner<G>,
    options: &'a RunOptions,
    draw_policy: DrawPolicy,
    /// Taken when the run is finished.
    outputs: Option<Outputs<'a, G>>,
    services: Services,
    file_picker: FilePicker,
    identity: WindowIdentity<'a>,
    window: Option<GameWindow>,
    canvas: Canvas,
    system_fonts: Vec<Font>,
    /// Where on the stage the game takes typing, which a resize moves in the window.
    text_input: Option<Rect>,
    translator: Translator,
    overlay: Overlay,
    clock: FrameClock,
    should_quit: bool,
    /// Whether the game has had its chance to warn about unsaved data. A second request then quits.
    was_close_requested: bool,
    failure: Option<Failure>,
}

impl<G: Game> Shell<'_, G> {
    fn step(&mut self, now: Instant) {
        let seconds = self.clock.step(now).as_secs_f64();
        match self.outputs.as_mut().and_then(|outputs| outputs.timings.as_mut()) {
            Some(timings) => timings.advance(self.runner, seconds),
            None => self.runner.advance(seconds),
        }
        self.overlay.record_update(now.elapsed());
        if let Some(gif) = self.outputs.as_mut().and_then(|outputs| outputs.gif.as_mut()) {
            gif.capture(self.runner);
        }
        self.was_close_requested = self.was_close_requested && self.runner.game.unsaved().is_some();
        let transform = self.runner.stage_transform();
        for request in self.runner.take_requests() {
            match (request, &mut self.window) {
                (Request::Quit, _) => self.should_quit = true,
                (Request::Title(title), Some(window)) => window.winit.set_title(&title),
                (Request::Fullscreen(on), Some(window)) => window.set_fullscreen(on),
                (Request::TextInput(area), Some(window)) => {
                    self.text_input = area;
                    window.set_text_input(area.map(|area| transform.bounds_of(area)));
                }
                (Request::OpenFile, Some(window)) => self.file_picker.open(&window.winit),
                (Request::SaveFile { name, contents }, Some(window)) => {
                    self.file_picker.save(&window.winit, name, contents);
                }
                (request, _) => self.services.handle_request(request),
            }
        }
    }

    fn fit_canvas(&mut self, size: PhysicalSize<u32>) {
        if has_area(size) && size != PhysicalSize::new(self.canvas.width(), self.canvas.height()) {
            self.canvas.resize(size.width, size.height);
            self.canvas.clear(Color::BLACK);
            let viewport = Rect::new(0.0, 0.0, self.canvas.width() as f32, self.canvas.height() as f32);
            self.runner.set_viewport(viewport);
            if let Some((window, area)) = self.window.as_ref().zip(self.text_input) {
                window.set_text_input(Some(self.runner.stage_transform().bounds_of(area)));
            }
        }
    }

    /// Starts again with an empty canvas, whose caches hold no picture of an old asset.
    fn replace_canvas(&mut self) {
        self.canvas = Canvas::new(self.canvas.width(), self.canvas.height());
        self.canvas.clear(Color::BLACK);
        for font in &self.system_fonts {
            self.canvas.add_fallback_font(font);
        }
        if let Some(gif) = self.outputs.as_mut().and_then(|outputs| outputs.gif.as_mut()) {
            gif.replace_canvas();
        }
        self.request_redraw();
    }

    fn request_redraw(&self) {
        if let Some(window) = &self.window {
            window.winit.request_redraw();
        }
    }

    fn draw(&mut self) -> Result<(), Failure> {
        let size = self.window.as_ref().map(|window| window.winit.inner_size());
        let Some(size) = size.filter(|size| has_area(*size)) else { return Ok(()) };
        self.fit_canvas(size);
        let started_at = Instant::now();
        self.runner.draw(&mut self.canvas);
        let draw_time = started_at.elapsed();
        if let Some(timings) = self.outputs.as_mut().and_then(|outputs| outputs.timings.as_mut()) {
            timings.add_frame(draw_time, self.runner.ticks(), &self.canvas);
        }
        self.overlay.record_draw(draw_time);
        self.overlay.draw(self.runner, &mut self.canvas);
        self.services.find_fonts(self.canvas.take_missing_characters().collect());
        let started_at = Instant::now();
        if let Some(window) = &mut self.window {
            window.present(&self.canvas)?;
        }
        self.overlay.record_present(started_at.elapsed());
        Ok(())
    }

    /// Passes an event to the game, unless it is one of the shell's own shortcuts.
    fn handle_input(&mut self, event: Event) {
        let Some(window) = &mut self.window else { return };
        match event {
            Event::Down(Button::Key(Key::F3)) => {
                self.overlay.toggle();
                window.winit.request_redraw();
            }
            Event::Down(Button::Key(Key::F12)) => self.services.save_screenshot(self.canvas.to_image()),
            Event::Down(Button::Key(key))
                if key == Key::F11 || (key == Key::Enter && self.translator.is_alt_down()) =>
            {
                window.set_fullscreen(!window.is_fullscreen());
                self.runner.handle(Event::Fullscreen(window.is_fullscreen()));
            }
            Event::Focus(true) => {
                self.services.check_storage();
                self.runner.handle(event);
            }
            _ => self.runner.handle(event),
        }
    }

    fn next_step(&self) -> Option<Instant> {
        self.clock.next_step(self.runner.next_frame())
    }

    fn fail(&mut self, failure: Failure, event_loop: &ActiveEventLoop) {
        self.failure = Some(failure);
        event_loop.exit();
    }

    fn request_close(&mut self) {
        // A write that is under way may yet fail.
        self.services.wait_for_storage();
        if self.was_close_requested || self.runner.game.unsaved().is_none() {
            self.should_quit = true;
        } else {
            self.was_close_requested = true;
            self.runner.handle(Event::CloseRequested);
        }
    }

    /// Lets the game store what it has, and writes the outputs. Only the first call does anything.
    fn finish(&mut self) {
        let Some(outputs) = self.outputs.take() else { return };
        if self.canvas.width() == 0 {
            self.fit_canvas(self.runner.game.stage().preferred_size().into());
        }
        if self.draw_policy == DrawPolicy::LastTick
            && (self.options.json || self.options.screenshot.is_some())
        {
            self.runner.draw_latest(&mut self.canvas);
        }
        self.runner.exit();
        for request in self.runner.take_requests() {
            self.services.handle_request(request);
        }
        self.services.stop();
        let stored = self.runner.game.unsaved().map_or(Ok(()), |message| Err(Failure::new(message)));
        let written = match self.failure.take() {
            // A window that never opened must not replace earlier outputs with empty ones.
            Some(failure) if self.runner.ticks() == 0 => Err(failure),
            failure => {
                Failure::first_of([failure.map_or(Ok(()), Err), outputs.write(self.runner, &self.canvas)])
            }
        };
        self.failure = Failure::first_of([stored, written]).err();
    }
}

impl<G: Game> ApplicationHandler<UserEvent> for Shell<'_, G> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            match GameWindow::open(event_loop, self.identity, self.options, self.runner) {
                Ok(window) => {
                    self.fit_canvas(window.winit.inner_size());
                    self.window = Some(window);
                    // The time that opening took is not game time.
                    let now = Instant::now();
                    self.clock = FrameClock::new(now);
                    self.step(now);
                }
                Err(failure) => self.fail(failure, event_loop),
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        match (event, &self.window) {
            (UserEvent::Interrupted, _) => self.should_quit = true,
            // Every program receives gamepad input. One without the focus should not even wake for it.
            (
                UserEvent::Game(Event::Gamepad(_, GamepadEvent::Down(_) | GamepadEvent::Stick(..))),
                Some(window),
            ) if !window.winit.has_focus() => {}
            (UserEvent::Game(event), _) => self.runner.handle(event),
            (UserEvent::Fonts(fonts), _) => {
                for font in &fonts {
                    self.canvas.add_fallback_font(font);
                }
                self.system_fonts.extend(fonts);
                self.request_redraw();
            }
            (UserEvent::Reloaded(asset), _) => {
                eprint_line(format_args!("reloaded {}", asset.path()));
                asset.apply();
                self.replace_canvas();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        match event {
            WindowEvent::CloseRequested => self.request_close(),
            WindowEvent::Destroyed => {
                self.window = None;
                event_loop.exit();
            }
            WindowEvent::RedrawRequested => {
                if let Err(failure) = self.draw() {
                    self.fail(failure, event_loop);
                }
            }
            WindowEvent::Resized(size) => {
                window.winit.request_redraw();
                self.fit_canvas(size);
            }
            WindowEvent::Moved(_) => window.update_frame_period(),
            WindowEvent::Occluded(is_occluded) => {
                window.is_occluded = is_occluded;
                window.winit.request_redraw();
            }
            WindowEvent::DroppedFile(path) => self.services.read_dropped_file(path),
            event => {
                let scale_factor = window.winit.scale_factor();
                for event in self.translator.translate(event, scale_factor).into_iter().flatten() {
                    self.handle_input(event);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(on) = self.window.as_mut().and_then(GameWindow::poll_fullscreen) {
            self.runner.handle(Event::Fullscreen(on));
        }
        let now = Instant::now();
        if !self.should_quit && self.next_step().is_some_and(|due| due <= now) {
            self.step(now);
            if let Some(window) = &mut self.window {
                let is_hidden = window.is_hidden();
                let period = if is_hidden { HIDDEN_PERIOD } else { window.frame_period() };
                self.clock.schedule_frame(now, period);
                if !is_hidden {
                    window.winit.request_redraw();
                }
            }
        }
        if self.should_quit {
            event_loop.exit();
        }
        event_loop.set_control_flow(self.next_step().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must be dropped while the display is still connected.
        self.window = None;
        self.finish();
        // After Cmd-Q, macOS ends the process as soon as this returns, with status 0.
        if cfg!(target_os = "macos")
            && !self.should_quit
            && let Some(failure) = &self.failure
        {
            std::process::exit(failure.print().into());
        }
    }
}

/// Windows reports a size of zero for a minimised window.
fn has_area(size: PhysicalSize<u32>) -> bool {
    size.width > 0 && size.height > 0
}
