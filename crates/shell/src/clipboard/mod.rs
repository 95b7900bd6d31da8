//! The system's clipboard, if there is one. Without the feature, text is copied only within the game.

pub(crate) struct Clipboard {
    #[cfg(feature = "clipboard")]
    system: Option<arboard::Clipboard>,
    copied: Option<String>,
}

impl Clipboard {
    pub(crate) fn open() -> Self {
        Self {
            #[cfg(feature = "clipboard")]
            system: arboard::Clipboard::new().ok(),
            copied: None,
        }
    }

    pub(crate) fn copy(&mut self, text: String) {
        #[cfg(feature = "clipboard")]
        if let Some(system) = &mut self.system {
            system.set_text(&text).ok();
        }
        self.copied = Some(text);
    }

    pub(crate) fn paste(&mut self) -> Option<String> {
        #[cfg(feature = "clipboard")]
        if let Some(system) = &mut self.system {
            return system.get_text().ok();
        }
        self.copied.clone()
    }
}
