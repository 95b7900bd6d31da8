//! The system's clipboard. Text that it does not take can still be pasted within the game.

#[cfg_attr(not(feature = "clipboard"), path = "absent.rs")]
mod system;
#[cfg(all(feature = "clipboard", target_os = "linux"))]
mod wayland;

use winit::event_loop::OwnedDisplayHandle;

use self::system::SystemClipboard;

type Error = Box<dyn std::error::Error>;

pub(crate) struct Clipboard {
    system: SystemClipboard,
    /// The last copy, if the system did not take it.
    kept: Option<String>,
}

impl Clipboard {
    /// Call it before a window opens. Its other methods may block.
    pub(crate) fn new(display: OwnedDisplayHandle) -> Self {
        Self { system: SystemClipboard::new(display), kept: None }
    }

    pub(crate) fn copy(&mut self, text: String) -> Result<(), Error> {
        let outcome = self.system.copy(&text);
        self.kept = outcome.is_err().then_some(text);
        outcome
    }

    pub(crate) fn paste(&mut self) -> Option<String> {
        self.system.paste().ok().or_else(|| self.kept.clone())
    }
}
