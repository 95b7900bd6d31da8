//! Creates winit's event loop, and lets other threads wake it.

use parlor_engine::embed::ReloadedAsset;
use parlor_engine::{Event, Font};
use winit::event_loop::{EventLoop, EventLoopProxy};

use crate::Failure;

const HEADLESS_HINT: &str =
    "To run without a window, add --headless with --autoplay, --replay FILE or --ticks N.";

/// A message from another thread.
pub(super) enum UserEvent {
    Game(Event),
    Fonts(Vec<Font>),
    Reloaded(ReloadedAsset),
    /// Ctrl+C or SIGTERM. The game exits normally, so its match is saved.
    Interrupted,
}

#[derive(Clone)]
pub(super) struct EventSender(EventLoopProxy<UserEvent>);

impl EventSender {
    pub(super) fn new(event_loop: &EventLoop<UserEvent>) -> Self {
        Self(event_loop.create_proxy())
    }

    /// Does nothing once the loop has ended.
    pub(super) fn send(&self, event: UserEvent) {
        self.0.send_event(event).ok();
    }
}

pub(super) fn create() -> Result<EventLoop<UserEvent>, Failure> {
    #[cfg(target_os = "linux")]
    check_linux_display()?;
    EventLoop::with_user_event().build().map_err(|error| {
        // winit puts its own file name and line before the cause.
        let text = error.to_string();
        let cause = text
            .strip_prefix("os error at ")
            .and_then(|rest| rest.split_once(": "))
            .map_or(text.as_str(), |(_, cause)| cause);
        Failure::new(format!("there is no display to open: {cause}. {HEADLESS_HINT}"))
    })
}

#[cfg(target_os = "linux")]
fn check_linux_display() -> Result<(), Failure> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        return Err(Failure::new(format!(
            "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. {HEADLESS_HINT}"
        )));
    }
    // winit panics without these.
    if xkbcommon_dl::xkbcommon_option().is_none()
        || (!is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none())
    {
        return Err(Failure::new(format!(
            "a window needs libxkbcommon and, on X11, libxkbcommon-x11; install them. {HEADLESS_HINT}"
        )));
    }
    Ok(())
}
