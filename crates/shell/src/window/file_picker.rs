//! The system's dialogs to open and save a file.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parlor_engine::{DroppedFile, Event};
use winit::window::Window;

use super::event_loop::{EventSender, UserEvent};
use crate::{read_file, write_file};

/// The library reports a missing dialog as a cancelled one, but no person cancels this soon.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(300);

/// Shows one dialog at a time, on a thread of its own so that the game goes on.
pub(super) struct FilePicker {
    sender: EventSender,
    dialog: Option<JoinHandle<()>>,
}

impl FilePicker {
    pub(super) fn new(sender: EventSender) -> Self {
        Self { sender, dialog: None }
    }

    pub(super) fn open(&mut self, window: &Window) {
        self.show(dialog(window, None), |path| read_dropped(&path));
    }

    pub(super) fn save(&mut self, window: &Window, name: String, contents: Vec<u8>) {
        self.show(dialog(window, Some(name)), move |path| {
            let saved = write_file(&path, &contents).map_err(|failure| failure.to_string());
            Event::FileSaved(saved.map(|()| path.display().to_string()))
        });
    }

    fn show(
        &mut self,
        dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static,
        use_file: impl FnOnce(PathBuf) -> Event + Send + 'static,
    ) {
        if self.dialog.as_ref().is_some_and(|open| !open.is_finished()) {
            return;
        }
        let sender = self.sender.clone();
        self.dialog = Some(thread::spawn(move || {
            let shown_at = Instant::now();
            match dialog() {
                Some(path) => sender.send(UserEvent::Game(use_file(path))),
                None if shown_at.elapsed() < MIN_CANCEL_TIME => {
                    sender.send(UserEvent::Game(Event::NoFilePicker))
                }
                None => {}
            }
        }));
    }
}

/// The event for a file that the player has dropped or chosen.
pub(super) fn read_dropped(path: &Path) -> Event {
    let contents =
        read_file(path, DroppedFile::MAX_BYTES).map(Into::into).map_err(|failure| failure.to_string());
    Event::FileDropped(DroppedFile::new(path.file_name().unwrap_or_default().to_string_lossy(), contents))
}

/// A dialog to open a file or, given a name, to save one.
#[cfg(feature = "file-picker")]
fn dialog(window: &Window, name: Option<String>) -> impl FnOnce() -> Option<PathBuf> + Send + use<> {
    let dialog = rfd::FileDialog::new().set_parent(window);
    move || match name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    }
}

#[cfg(not(feature = "file-picker"))]
fn dialog(_: &Window, _: Option<String>) -> impl FnOnce() -> Option<PathBuf> + Send + use<> {
    || None
}
