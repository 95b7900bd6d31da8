//! The clipboard of the window system that the game runs on.

use winit::event_loop::OwnedDisplayHandle;

use super::Error;

pub(super) enum SystemClipboard {
    #[cfg(target_os = "linux")]
    Wayland(super::wayland::Clipboard),
    /// X11's, Windows's or macOS's, which is opened at its first use.
    Other(Option<arboard::Clipboard>),
}

impl SystemClipboard {
    #[cfg(target_os = "linux")]
    pub(super) fn new(display: OwnedDisplayHandle) -> Self {
        super::wayland::Clipboard::new(display).map_or(Self::Other(None), Self::Wayland)
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn new(_: OwnedDisplayHandle) -> Self {
        Self::Other(None)
    }

    pub(super) fn copy(&mut self, text: &str) -> Result<(), Error> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => clipboard.copy(text),
            Self::Other(clipboard) => Ok(opened(clipboard)?.set_text(text)?),
        }
    }

    pub(super) fn paste(&mut self) -> Result<String, Error> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => clipboard.paste(),
            Self::Other(clipboard) => Ok(opened(clipboard)?.get_text()?),
        }
    }
}

fn opened(clipboard: &mut Option<arboard::Clipboard>) -> Result<&mut arboard::Clipboard, Error> {
    Ok(match clipboard {
        Some(clipboard) => clipboard,
        None => clipboard.insert(arboard::Clipboard::new()?),
    })
}
