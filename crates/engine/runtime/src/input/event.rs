use std::sync::Arc;

use super::{Button, Device, GamepadEvent, Key, Stick, TouchPhase};
use parlor_core::Vec2;

/// Something from outside. All that a game learns of the world comes in as one of these.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A button went down. The keyboard's own repeats are not sent.
    Down(Button),
    /// A button came up.
    Up(Button),
    /// The pointer moved, in the units of the runner's viewport.
    PointerMoved(Vec2),
    /// The pointer left the window.
    PointerLeft,
    /// The press of the left button that follows is a finger's.
    Touched,
    /// A finger landed, moved or lifted. For the first one, a shell also sends the mouse's events.
    Touch {
        /// Tells it from the other fingers on the screen.
        id: u64,
        /// What it did.
        phase: TouchPhase,
        /// Where, in the units of the runner's viewport.
        position: Vec2,
    },
    /// The wheel turned by this many lines; positive scrolls down.
    Scroll(f32),
    /// A stick moved. Each axis goes from −1 to 1.
    Stick(Stick, Vec2),
    /// The gamepad with this number did something. In [`Input::events`](crate::Input::events) it is followed by the
    /// [`Down`](Self::Down), [`Up`](Self::Up) or [`Stick`](Self::Stick) that this makes for all gamepads as one.
    Gamepad(u8, GamepadEvent),
    /// The player is probably using this device, as a shell may know before any input.
    Device(Device),
    /// Text was typed, pasted, or committed by an input method.
    Text(String),
    /// An input method is composing this text. Empty when it has stopped.
    Composing(String),
    /// The keyboard's layout puts this character on a key.
    KeyCap(Key, char),
    /// The window gained or lost the keyboard.
    Focus(bool),
    /// The window entered or left full screen.
    Fullscreen(bool),
    /// A file was dropped on the window, or chosen after [`Request::OpenFile`](crate::Request::OpenFile).
    FileDropped(DroppedFile),
    /// The file of a [`Request::SaveFile`](crate::Request::SaveFile) was saved under this name, or was not for this reason.
    FileSaved(Result<String, String>),
    /// The system has no dialog in which to choose a file.
    NoFilePicker,
    /// A screenshot was saved at this path, or was not for this reason.
    Screenshot(Result<String, String>),
    /// The clipboard did not take the text of a [`Request::Copy`](crate::Request::Copy), for this reason.
    CopyFailed(String),
    /// A [`Pending`](crate::Pending) answer is ready.
    Answered,
    /// Another window or tab has changed the stored files.
    StorageChanged,
    /// The player tried to close the window while something is [unsaved](crate::Game::unsaved).
    /// A second try closes it.
    CloseRequested,
}

impl Event {
    /// The same event with its position, if it has one, in other units.
    pub fn map_position(self, convert: impl FnOnce(Vec2) -> Vec2) -> Self {
        match self {
            Self::PointerMoved(at) => Self::PointerMoved(convert(at)),
            Self::Touch { id, phase, position } => Self::Touch { id, phase, position: convert(position) },
            other => other,
        }
    }
}

/// A file that the player has dropped on the window, or chosen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DroppedFile {
    /// Its name, without the folder.
    pub name: String,
    /// What is in it, or why it could not be read.
    pub contents: Result<Arc<[u8]>, String>,
}

impl DroppedFile {
    /// A shell refuses a larger file unread.
    pub const MAX_BYTES: u64 = parlor_core::sealed::MAX_BYTES;

    /// A file as a shell or a test hands it over.
    pub fn new(name: impl Into<String>, contents: Result<Arc<[u8]>, String>) -> Self {
        Self { name: name.into(), contents }
    }
}

impl super::Input {
    /// The file that the player dropped or chose in this tick, or the first of several.
    pub fn dropped_file(&self) -> Option<&DroppedFile> {
        self.events().iter().find_map(|event| match event {
            Event::FileDropped(file) => Some(file),
            _ => None,
        })
    }
}
