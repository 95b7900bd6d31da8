//! Runs a game in a window.

mod badge;
mod keys;
mod overlay;
mod presenter;
mod translate;
mod watchdog;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use badge::Badge;
use overlay::Overlay;
use parlor_engine::embed::Runner;
use parlor_engine::{Button, Canvas, Color, Event, Game, Key, NextFrame, Rect, Request, STAGE};
use presenter::Presenter;
use translate::Translator;
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use crate::disk::Disk;
use crate::options::RunOptions;
use crate::report::Outputs;
use crate::services::{News, Postbox, Services};
use crate::{Drawing, Failure};

/// A new window takes at most this share of the screen's width and height.
const MOST_OF_SCREEN: f64 = 0.9;
/// How often a game that runs on is stepped while its window is hidden.
const HIDDEN_PERIOD: Duration = Duration::from_millis(100);

pub(crate) fn run<G: Game>(
    runner: &mut Runner<G>,
    badge: Badge,
    options: &RunOptions,
    disk: Disk,
    drawing: Drawing,
    outputs: Outputs<G>,
) -> Result<(), Failure> {
    let event_loop = connect()?;
    let proxy = event_loop.create_proxy();
    let mut shell = Shell {
        runner,
        options,
        drawing,
        outputs: Some(outputs),
        services: Services::start(options, disk, move |news| _ = proxy.send_event(news)),
        badge,
        screen: None,
        canvas: Canvas::new(0, 0),
        translator: Translator::default(),
        overlay: Overlay::default(),
        stepped_at: Instant::now(),
        frame_due: Instant::now(),
        quits: false,
        has_asked_to_close: false,
        failure: None,
    };
    let ended = event_loop.run_app(&mut shell);
    if let Err(error) = ended {
        shell.failure.get_or_insert(Failure::new(format!("the window system failed: {error}")));
    }
    shell.finish();
    shell.failure.map_or(Ok(()), Err)
}

fn connect() -> Result<EventLoop<News>, Failure> {
    const WAY_OUT: &str =
        "To run without a window, add --headless with --autoplay, --replay FILE or --ticks N.";
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
        if !is_wayland && !is_set("DISPLAY") {
            return Err(Failure::new(format!(
                "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. {WAY_OUT}"
            )));
        }
        // winit panics without these.
        if xkbcommon_dl::xkbcommon_option().is_none()
            || (!is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none())
        {
            return Err(Failure::new(format!(
                "a window needs libxkbcommon and, on X11, libxkbcommon-x11; install them. {WAY_OUT}"
            )));
        }
    }
    EventLoop::with_user_event().build().map_err(|error| {
        // winit puts a place in its own source before the cause.
        let text = error.to_string();
        let cause = text
            .strip_prefix("os error at ")
            .and_then(|rest| rest.split_once(": "))
            .map_or(text.as_str(), |split| split.1);
        Failure::new(format!("there is no display to open: {cause}. {WAY_OUT}"))
    })
}

/// The window, once there is one.
struct Screen {
    presenter: Presenter,
    window: Arc<Window>,
    frame_period: Duration,
    is_occluded: bool,
    is_fullscreen: bool,
}

impl Screen {
    fn open(event_loop: &ActiveEventLoop, badge: Badge, options: &RunOptions) -> Result<Self, Failure> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let scale = monitor.as_ref().map_or(1.0, |monitor| {
            let (room, (width, height)) =
                (monitor.size().cast::<f64>(), (f64::from(STAGE.width), f64::from(STAGE.height)));
            let most = (room.width / width).min(room.height / height) * MOST_OF_SCREEN;
            if most > 0.0 { monitor.scale_factor().min(most) } else { monitor.scale_factor() }
        });
        let size = options.size.map_or_else(
            || PhysicalSize::new(STAGE.width * scale as f32, STAGE.height * scale as f32).cast(),
            PhysicalSize::<u32>::from,
        );
        let fullscreen = options.fullscreen.then_some(Fullscreen::Borderless(None));
        let attributes = badge.attributes().with_inner_size(size).with_fullscreen(fullscreen);
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|error| Failure::new(format!("cannot open a window: {error}")))?,
        );
        let presenter = Presenter::new(&window, options.presenter)?;
        let mut screen = Self {
            presenter,
            window,
            frame_period: Duration::ZERO,
            is_occluded: false,
            is_fullscreen: options.fullscreen,
        };
        screen.measure_refresh_rate();
        // Wayland shows no window until a frame is drawn.
        screen.window.request_redraw();
        Ok(screen)
    }

    fn measure_refresh_rate(&mut self) {
        let millihertz = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let period = 1000.0 / f64::from(millihertz.filter(|rate| *rate >= 20_000).unwrap_or(60_000));
        // Where the display holds frames back, the timer only has to stay out of its way.
        self.frame_period =
            Duration::from_secs_f64(period * if self.presenter.waits_for_display() { 0.9 } else { 1.0 });
    }

    fn is_hidden(&self) -> bool {
        // X11 sends no event for a minimised window, and asking costs a round trip.
        self.is_occluded || (!self.window.has_focus() && self.window.is_minimized() == Some(true))
    }

    fn set_fullscreen(&mut self, on: bool) {
        self.is_fullscreen = on;
        self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }
}

struct Shell<'a, G, P> {
    runner: &'a mut Runner<G>,
    options: &'a RunOptions,
    drawing: Drawing,
    /// Taken when the run is finished.
    outputs: Option<Outputs<'a, G>>,
    services: Services<P>,
    badge: Badge<'a>,
    screen: Option<Screen>,
    canvas: Canvas,
    translator: Translator,
    overlay: Overlay,
    stepped_at: Instant,
    /// No frame starts before this.
    frame_due: Instant,
    quits: bool,
    /// Whether the game has been told of a close request since it last had nothing unsaved.
    has_asked_to_close: bool,
    failure: Option<Failure>,
}

impl<G: Game, P: Postbox> Shell<'_, G, P> {
    fn step(&mut self, now: Instant) {
        self.runner.advance(now.duration_since(self.stepped_at).as_secs_f64());
        self.stepped_at = now;
        self.overlay.note_update(now.elapsed());
        if let Some(animation) = self.outputs.as_mut().and_then(|outputs| outputs.animation.as_mut()) {
            animation.capture(self.runner);
        }
        self.has_asked_to_close = self.has_asked_to_close && self.runner.game.unsaved().is_some();
        let to_pixels = self.runner.stage_transform();
        for request in self.runner.take_requests() {
            match (request, &mut self.screen) {
                (Request::Quit, _) => self.quits = true,
                (Request::Title(title), Some(screen)) => screen.window.set_title(&title),
                (Request::Fullscreen(on), Some(screen)) if on != screen.is_fullscreen => {
                    screen.set_fullscreen(on)
                }
                (Request::TextInput(area), Some(screen)) => {
                    screen.window.set_ime_allowed(area.is_some());
                    if let Some(area) = area {
                        let area = Rect::spanning(to_pixels.apply(area.min()), to_pixels.apply(area.max()));
                        screen.window.set_ime_cursor_area(
                            PhysicalPosition::new(area.x, area.y),
                            PhysicalSize::new(area.width, area.height),
                        );
                    }
                }
                (request, _) => self.services.serve(request),
            }
        }
    }

    fn fit_canvas(&mut self, size: PhysicalSize<u32>) {
        // Windows reports no size for a minimised window.
        if size.width > 0
            && size.height > 0
            && size != PhysicalSize::new(self.canvas.width(), self.canvas.height())
        {
            self.canvas.resize(size.width, size.height);
            self.canvas.clear(Color::BLACK);
            self.runner.set_viewport(Rect::new(
                0.0,
                0.0,
                self.canvas.width() as f32,
                self.canvas.height() as f32,
            ));
        }
    }

    fn draw(&mut self) -> Result<(), Failure> {
        let Some(size) = self
            .screen
            .as_ref()
            .map(|screen| screen.window.inner_size())
            .filter(|size| size.width > 0 && size.height > 0)
        else {
            return Ok(());
        };
        self.fit_canvas(size);
        let began = Instant::now();
        self.runner.draw(&mut self.canvas);
        self.overlay.note_draw(began.elapsed());
        self.overlay.draw(self.runner, &mut self.canvas);
        self.services.find_fonts(self.canvas.take_missing_characters().collect());
        let began = Instant::now();
        self.screen
            .as_mut()
            .map(|screen| screen.presenter.present(&screen.window, &self.canvas))
            .transpose()?;
        self.overlay.note_present(began.elapsed());
        Ok(())
    }

    /// Passes an event on, unless it is one of the keys that the shell keeps for itself.
    fn handle(&mut self, event: Event) {
        let Some(screen) = &mut self.screen else { return };
        match event {
            Event::Down(Button::Key(Key::F3)) => {
                self.overlay.toggle();
                screen.window.request_redraw();
            }
            Event::Down(Button::Key(Key::F12)) => self.services.save_screenshot(self.canvas.to_image()),
            Event::Down(Button::Key(key))
                if key == Key::F11 || (key == Key::Enter && self.translator.is_alt_down()) =>
            {
                screen.set_fullscreen(!screen.is_fullscreen);
                self.runner.handle(Event::Fullscreen(screen.is_fullscreen));
            }
            Event::Focus(true) => {
                self.services.check_storage();
                self.runner.handle(event);
            }
            _ => self.runner.handle(event),
        }
    }

    /// When the game is next to be stepped, if nothing happens before then.
    fn next_step(&self) -> Option<Instant> {
        match self.runner.next_frame() {
            NextFrame::Now => Some(self.frame_due),
            NextFrame::In(seconds) => {
                Some(self.frame_due.max(self.stepped_at + Duration::from_secs_f32(seconds)))
            }
            NextFrame::OnEvent => None,
        }
    }

    fn fail(&mut self, failure: Failure, event_loop: &ActiveEventLoop) {
        self.failure = Some(failure);
        event_loop.exit();
    }

    fn request_close(&mut self) {
        if self.has_asked_to_close || self.runner.game.unsaved().is_none() {
            self.quits = true;
        } else {
            self.has_asked_to_close = true;
            self.runner.handle(Event::CloseRequested);
        }
    }

    /// Lets the game store what it has, and writes the outputs. Only the first call does anything.
    fn finish(&mut self) {
        let Some(outputs) = self.outputs.take() else { return };
        if self.canvas.width() == 0 {
            self.canvas.resize(STAGE.width as u32, STAGE.height as u32);
        }
        if self.drawing == Drawing::LastTick && (self.options.json || self.options.screenshot.is_some()) {
            self.runner.draw_latest(&mut self.canvas);
        }
        self.runner.exit();
        for request in self.runner.take_requests() {
            self.services.serve(request);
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

impl<G: Game, P: Postbox> ApplicationHandler<News> for Shell<'_, G, P> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            match Screen::open(event_loop, self.badge, self.options) {
                Ok(screen) => {
                    self.fit_canvas(screen.window.inner_size());
                    self.screen = Some(screen);
                    self.stepped_at = Instant::now();
                    self.step(self.stepped_at);
                }
                Err(failure) => self.fail(failure, event_loop),
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, news: News) {
        match (news, &self.screen) {
            (News::Interrupted, _) => self.quits = true,
            // Gamepads reach every program, and belong to the one in front.
            (News::Event(Event::Down(_) | Event::Stick(..)), Some(screen)) if !screen.window.has_focus() => {}
            (News::Event(event), _) => self.runner.handle(event),
            (News::Fonts(fonts), screen) => {
                fonts.iter().for_each(|font| self.canvas.add_fallback_font(font));
                screen.iter().for_each(|screen| screen.window.request_redraw());
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        match event {
            WindowEvent::CloseRequested => self.request_close(),
            WindowEvent::Destroyed => {
                self.screen = None;
                event_loop.exit();
            }
            WindowEvent::RedrawRequested => {
                if let Err(failure) = self.draw() {
                    self.fail(failure, event_loop);
                }
            }
            WindowEvent::Resized(size) => {
                screen.window.request_redraw();
                self.fit_canvas(size);
            }
            WindowEvent::Moved(_) => screen.measure_refresh_rate(),
            WindowEvent::Occluded(is_occluded) => {
                screen.is_occluded = is_occluded;
                screen.window.request_redraw();
            }
            WindowEvent::DroppedFile(path) => self.services.read_dropped_file(path),
            event => {
                self.translator.translate(event).into_iter().flatten().for_each(|event| self.handle(event))
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if !self.quits && self.next_step().is_some_and(|due| due <= now) {
            self.step(now);
            if let Some(screen) = &self.screen {
                let is_hidden = screen.is_hidden();
                let period = if is_hidden { HIDDEN_PERIOD } else { screen.frame_period };
                // Counting from when the frame was due keeps the rate exact; after a late one, from now.
                self.frame_due = if now < self.frame_due + period { self.frame_due } else { now } + period;
                if !is_hidden {
                    screen.window.request_redraw();
                }
            }
        }
        if self.quits {
            event_loop.exit();
        }
        event_loop.set_control_flow(self.next_step().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the display is still connected.
        self.screen = None;
        self.finish();
        // After Cmd-Q, macOS ends the process as soon as this returns, with status 0.
        if cfg!(target_os = "macos")
            && !self.quits
            && let Some(failure) = &self.failure
        {
            std::process::exit(failure.print().into());
        }
    }
}
