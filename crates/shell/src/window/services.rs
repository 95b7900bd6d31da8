//! What a windowed game needs besides the window: files, fonts, the clipboard, sound and gamepads.
//! Each runs on a thread of its own, so that none can delay a frame.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use parlor_engine::{Event, Files, Image, Request};

use super::event_loop::{EventSender, UserEvent};
use super::file_picker;
use super::worker::Worker;
use crate::clipboard::Clipboard;
use crate::disk::Disk;
use crate::failure::eprint_line;
use crate::gamepads;
use crate::interrupt::on_interrupt;
use crate::options::RunOptions;
use crate::speakers::Speakers;
use crate::system_fonts::SystemFonts;

/// How often the data folder is checked for the changes of other windows.
const CHANGE_POLL_INTERVAL: Duration = Duration::from_millis(500);
/// How long the exit waits for the clipboard, which another program may hold up.
const CLIPBOARD_TIMEOUT: Duration = Duration::from_millis(500);

pub(super) struct Services {
    sender: EventSender,
    disk: Worker<Disk>,
    fonts: Worker<SystemFonts>,
    clipboard: Worker<Clipboard>,
    speakers: Speakers,
}

impl Services {
    pub(super) fn start(options: &RunOptions, disk: Disk, clipboard: Clipboard, sender: EventSender) -> Self {
        let interrupt_sender = sender.clone();
        on_interrupt(move || interrupt_sender.send(UserEvent::Interrupted));
        let gamepad_sender = sender.clone();
        gamepads::watch(move |event| gamepad_sender.send(UserEvent::Game(event)));
        let disk_sender = sender.clone();
        let report_changes = move |disk: &mut Disk| {
            if disk.take_changed() {
                disk_sender.send(UserEvent::Game(Event::StorageChanged));
            }
        };
        Self {
            sender,
            disk: Worker::polling(disk, CHANGE_POLL_INTERVAL, report_changes),
            fonts: Worker::new(SystemFonts::default),
            clipboard: Worker::new(|| clipboard),
            speakers: Speakers::start(options.mute),
        }
    }

    pub(super) fn handle_request(&mut self, request: Request) {
        match request {
            Request::Play(_)
            | Request::Start(_)
            | Request::StopLoops
            | Request::Music(_)
            | Request::Volume(_)
            | Request::MusicVolume(_)
            | Request::PauseSound(_) => self.speakers.handle(request),
            Request::Warn(message) => eprint_line(message),
            Request::Storage(job) => self.with_storage(|files| {
                job.run(files);
                Event::Answered
            }),
            Request::Background(job) | Request::SpareTime(job) => self.in_background(|| {
                job.run();
                Event::Answered
            }),
            Request::Copy(text) => {
                let sender = self.sender.clone();
                self.clipboard.run(move |clipboard| {
                    if let Err(error) = clipboard.copy(text) {
                        sender.send(UserEvent::Game(Event::CopyFailed(error.to_string())));
                    }
                });
            }
            Request::Paste => {
                let sender = self.sender.clone();
                self.clipboard.run(move |clipboard| {
                    if let Some(text) = clipboard.paste() {
                        sender.send(UserEvent::Game(Event::Text(text)));
                    }
                });
            }
            _ => {}
        }
    }

    /// Looks for the changes of other windows now, without waiting for the next poll.
    pub(super) fn check_storage(&self) {
        self.disk.run(|_| {});
    }

    pub(super) fn wait_for_storage(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.disk.run(move |_| drop(done));
        wait.recv().ok();
    }

    pub(super) fn find_fonts(&self, characters: Vec<char>) {
        if !characters.is_empty() {
            let sender = self.sender.clone();
            self.fonts.run(move |fonts| {
                let found = fonts.find(characters);
                if !found.is_empty() {
                    sender.send(UserEvent::Fonts(found));
                }
            });
        }
    }

    pub(super) fn save_screenshot(&self, image: Image) {
        self.with_storage(move |files| {
            let taken = files.list("screenshots").unwrap_or_default();
            let time = files.now();
            let name = (1..)
                .map(|number| format!("screenshots/{time}-{number}.png"))
                .find(|name| !taken.contains(name))
                .unwrap_or_default();
            let saved =
                image.to_png().map_err(std::io::Error::other).and_then(|png| files.write(&name, &png));
            let path = files.locate(&name);
            Event::Screenshot(saved.map(|()| path.clone()).map_err(|error| format!("{path}: {error}")))
        });
    }

    pub(super) fn read_dropped_file(&self, path: PathBuf) {
        self.in_background(move || file_picker::read_dropped(&path));
    }

    /// Waits for the storage jobs and the clipboard, and for no other thread, since a dead device could block for ever.
    pub(super) fn stop(&mut self) {
        self.disk.stop();
        // On X11, copied text outlives the game only if arboard is dropped, which hands it to the desktop.
        self.clipboard.stop_within(CLIPBOARD_TIMEOUT);
    }

    fn with_storage(&self, work: impl FnOnce(&mut dyn Files) -> Event + Send + 'static) {
        let sender = self.sender.clone();
        self.disk.run(move |disk| sender.send(UserEvent::Game(disk.with_lock(work))));
    }

    fn in_background(&self, work: impl FnOnce() -> Event + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || sender.send(UserEvent::Game(work())));
    }
}
