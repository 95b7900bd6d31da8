//! The system's window, with its presenter.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::embed::Runner;
use parlor_engine::{Canvas, Game, Rect, Stage, vec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Window};

use super::WindowIdentity;
use super::fullscreen::FullscreenState;
use super::presenter::Presenter;
use crate::{Failure, RunOptions};

/// A new window takes at most this fraction of the monitor's width and height.
const MAX_MONITOR_FRACTION: f64 = 0.9;

pub(super) struct GameWindow {
    presenter: Presenter,
    pub(super) winit: Arc<Window>,
    frame_period: Duration,
    pub(super) is_occluded: bool,
    fullscreen: FullscreenState,
}

impl GameWindow {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        identity: WindowIdentity,
        options: &RunOptions,
        runner: &mut Runner<impl Game>,
    ) -> Result<Self, Failure> {
        let size = options.size.map_or_else(|| default_size(event_loop, runner), PhysicalSize::from);
        let fullscreen = options.fullscreen.then_some(Fullscreen::Borderless(None));
        let mut attributes = identity.attributes().with_inner_size(size).with_fullscreen(fullscreen);
        attributes.min_inner_size = min_size(runner.game.stage(), size).map(Into::into);
        let created = event_loop.create_window(attributes);
        let winit =
            Arc::new(created.map_err(|error| Failure::new(format!("cannot open a window: {error}")))?);
        let mut window = Self {
            presenter: Presenter::new(&winit, options.presenter)?,
            winit,
            frame_period: Duration::ZERO,
            is_occluded: false,
            fullscreen: FullscreenState::new(options.fullscreen),
        };
        window.update_frame_period();
        // Wayland shows no window until a frame is drawn.
        window.winit.request_redraw();
        Ok(window)
    }

    pub(super) fn frame_period(&mut self) -> Duration {
        // On Wayland a window has no monitor until it is shown, and no event says that it has one, or another.
        if self
            .winit
            .window_handle()
            .is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
        {
            self.update_frame_period();
        }
        self.frame_period
    }

    /// Follows the refresh rate of the monitor that the window is on.
    pub(super) fn update_frame_period(&mut self) {
        let millihertz = self.winit.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let period = 1000.0 / f64::from(millihertz.filter(|rate| *rate >= 20_000).unwrap_or(60_000));
        // With vsync the display sets the pace, so the timer runs a little fast and never delays a frame.
        self.frame_period =
            Duration::from_secs_f64(period * if self.presenter.has_vsync() { 0.9 } else { 1.0 });
    }

    pub(super) fn is_hidden(&self) -> bool {
        // X11 sends no event for a minimised window, and asking costs a round trip.
        self.is_occluded || (!self.winit.has_focus() && self.winit.is_minimized() == Some(true))
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        self.fullscreen.is_wanted
    }

    pub(super) fn set_fullscreen(&mut self, on: bool) {
        if on != self.fullscreen.is_wanted {
            self.fullscreen.is_wanted = on;
            self.winit.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// The new state, if the player has changed it through the desktop, as with macOS's green button. No event says so.
    pub(super) fn poll_fullscreen(&mut self) -> Option<bool> {
        self.fullscreen.observe(self.winit.fullscreen().is_some())
    }

    /// Enables input methods beside `area`, in pixels, or disables them.
    pub(super) fn set_text_input(&self, area: Option<Rect>) {
        self.winit.set_ime_allowed(area.is_some());
        if let Some(area) = area {
            let position = PhysicalPosition::new(area.x, area.y);
            self.winit.set_ime_cursor_area(position, PhysicalSize::new(area.width, area.height));
        }
    }

    pub(super) fn present(&mut self, canvas: &Canvas) -> Result<(), Failure> {
        self.presenter.present(&self.winit, canvas)
    }
}

/// The stage at the monitor's scale factor, or smaller if that does not fit, with no letterbox.
fn default_size(event_loop: &ActiveEventLoop, runner: &mut Runner<impl Game>) -> PhysicalSize<u32> {
    let preferred = PhysicalSize::<f64>::from(runner.game.stage().preferred_size());
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let scale = monitor.map_or(1.0, |monitor| {
        let size = monitor.size().cast::<f64>();
        let max_scale =
            (size.width / preferred.width).min(size.height / preferred.height) * MAX_MONITOR_FRACTION;
        if max_scale > 0.0 { monitor.scale_factor().min(max_scale) } else { monitor.scale_factor() }
    });
    runner.set_viewport(Rect::new(
        0.0,
        0.0,
        (preferred.width * scale) as f32,
        (preferred.height * scale) as f32,
    ));
    PhysicalSize::new(runner.stage_area().width, runner.stage_area().height).cast()
}

/// A low-resolution stage would lose pixels in a window smaller than itself. Others can shrink freely.
fn min_size(stage: Stage, first_size: PhysicalSize<u32>) -> Option<PhysicalSize<u32>> {
    let is_low_resolution = stage.is_pixelated() || (stage.area().width as u32) < stage.preferred_size().0;
    let narrowest = stage.layout_for(vec2(1.0, 1000.0)).width as u32;
    let flattest = stage.layout_for(vec2(1000.0, 1.0)).height as u32;
    is_low_resolution
        .then(|| PhysicalSize::new(narrowest.min(first_size.width), flattest.min(first_size.height)))
}

#[test]
fn a_window_is_no_smaller_than_a_stage_of_pixels_unless_asked() {
    let min =
        |stage, width| min_size(stage, PhysicalSize::new(width, 720)).map(|size| (size.width, size.height));
    assert_eq!(min(Stage::DEFAULT, 1280), None);
    assert_eq!(min(Stage::pixels(320, 180).at_full_resolution(), 1280), Some((320, 180)));
    assert_eq!(min(Stage::pixels(320, 180).or(200, 320), 1280), Some((200, 180)));
    assert_eq!(min(Stage::pixels(320, 180), 100), Some((100, 180)));
}
