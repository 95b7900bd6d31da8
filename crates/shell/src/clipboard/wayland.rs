//! Wayland's clipboard, which only the connection of the focused window may use.

use std::thread;
use std::time::Duration;

use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use super::Error;

const CHECKS: u32 = 40;
const CHECK_INTERVAL: Duration = Duration::from_millis(25);

pub(super) struct Clipboard {
    clipboard: smithay_clipboard::Clipboard,
    /// Keeps the connection open. It must be dropped last.
    _display: OwnedDisplayHandle,
}

impl Clipboard {
    /// `None` on X11. A copy must name the key or click that caused it, so this listens from the start.
    #[allow(unsafe_code, reason = "the library takes winit's connection as a pointer")]
    pub(super) fn new(display: OwnedDisplayHandle) -> Option<Self> {
        let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else { return None };
        // SAFETY: it is a `wl_display`, which `_display` keeps alive for longer than the clipboard.
        let clipboard = unsafe { smithay_clipboard::Clipboard::new(raw.display.as_ptr()) };
        Some(Self { clipboard, _display: display })
    }

    pub(super) fn copy(&self, text: &str) -> Result<(), Error> {
        self.clipboard.store(text);
        // Wayland reports no refusal, so wait for the text to come back. Its line ends may have changed.
        for _ in 0..CHECKS {
            thread::sleep(CHECK_INTERVAL);
            if self.paste().is_ok_and(|pasted| pasted.lines().eq(text.lines())) {
                return Ok(());
            }
        }
        Err("the desktop did not take it".into())
    }

    pub(super) fn paste(&self) -> Result<String, Error> {
        Ok(self.clipboard.load()?)
    }
}
