//! The system's window, with its presenter.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{Canvas, Rect, STAGE};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::WindowIdentity;
use super::presenter::Presenter;
use crate::{Failure, RunOptions};

/// A new window takes at most this fraction of the monitor's width and height.
const MAX_MONITOR_FRACTION: f64 = 0.9;

pub(super) struct GameWindow {
    presenter: Presenter,
    pub(super) winit: Arc<Window>,
    pub(super) frame_period: Duration,
    pub(super) is_occluded: bool,
    is_fullscreen: bool,
}

impl GameWindow {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        identity: WindowIdentity,
        options: &RunOptions,
    ) -> Result<Self, Failure> {
        let size = options.size.map_or_else(|| default_size(event_loop), PhysicalSize::from);
        let fullscreen = options.fullscreen.then_some(Fullscreen::Borderless(None));
        let attributes = identity.attributes().with_inner_size(size).with_fullscreen(fullscreen);
        let created = event_loop.create_window(attributes);
        let winit =
            Arc::new(created.map_err(|error| Failure::new(format!("cannot open a window: {error}")))?);
        let mut window = Self {
            presenter: Presenter::new(&winit, options.presenter)?,
            winit,
            frame_period: Duration::ZERO,
            is_occluded: false,
            is_fullscreen: options.fullscreen,
        };
        window.update_frame_period();
        // Wayland shows no window until a frame is drawn.
        window.winit.request_redraw();
        Ok(window)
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
        self.is_fullscreen
    }

    pub(super) fn set_fullscreen(&mut self, on: bool) {
        if on != self.is_fullscreen {
            self.is_fullscreen = on;
            self.winit.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
        }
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

/// The stage at the monitor's scale factor, or smaller if that does not fit.
fn default_size(event_loop: &ActiveEventLoop) -> PhysicalSize<u32> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let scale = monitor.map_or(1.0, |monitor| {
        let size = monitor.size().cast::<f64>();
        let fitting_scale = (size.width / f64::from(STAGE.width)).min(size.height / f64::from(STAGE.height));
        let max_scale = fitting_scale * MAX_MONITOR_FRACTION;
        if max_scale > 0.0 { monitor.scale_factor().min(max_scale) } else { monitor.scale_factor() }
    });
    PhysicalSize::new(STAGE.width * scale as f32, STAGE.height * scale as f32).cast()
}
