//! What a windowed game needs besides the window, each off its thread: files, fonts, clipboard, sound, gamepads.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parlor_engine::{DroppedFile, Event, Files, Font, Image, Request};

use crate::disk::Disk;
use crate::failure::say;
use crate::interrupt::on_interrupt;
use crate::options::RunOptions;
use crate::speakers::Speakers;
use crate::system_fonts::SystemFonts;
use crate::{gamepads, read_file};

const LARGEST_DROPPED_FILE: u64 = 16 << 20;
/// How often the data folder is checked for the changes of other windows.
const CHANGE_POLL_PERIOD: Duration = Duration::from_millis(500);

/// Word from another thread.
pub(crate) enum News {
    Event(Event),
    Fonts(Vec<Font>),
    Interrupted,
}

/// Hands news to the window's loop and wakes it.
pub(crate) trait Postbox: Fn(News) + Clone + Send + 'static {}
impl<F: Fn(News) + Clone + Send + 'static> Postbox for F {}

type Task<T> = Box<dyn FnOnce(&mut T) + Send>;

/// A thread that runs tasks in order on a value that it makes when the first one comes.
struct Worker<T> {
    tasks: Sender<Task<T>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: 'static> Worker<T> {
    fn new(make: impl Fn() -> T + Send + 'static) -> Self {
        let (tasks, inbox) = mpsc::channel::<Task<T>>();
        let thread = thread::spawn(move || {
            let mut value = None;
            inbox.into_iter().for_each(|task| task(value.get_or_insert_with(&make)));
        });
        Self { tasks, thread: Some(thread) }
    }

    fn run(&self, task: impl FnOnce(&mut T) + Send + 'static) {
        self.tasks.send(Box::new(task)).ok();
    }

    /// Waits for the tasks so far, and ignores later ones.
    fn stop(&mut self) {
        self.tasks = mpsc::channel().0;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

impl Worker<Disk> {
    /// Also reports the changes of other windows: after each task, and now and then while there is none.
    fn watching(mut disk: Disk, post: impl Postbox) -> Self {
        let (tasks, inbox) = mpsc::channel::<Task<Disk>>();
        let thread = thread::spawn(move || {
            loop {
                match inbox.recv_timeout(CHANGE_POLL_PERIOD) {
                    Ok(task) => task(&mut disk),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                if disk.take_changed() {
                    post(News::Event(Event::StorageChanged));
                }
            }
        });
        Self { tasks, thread: Some(thread) }
    }
}

pub(crate) struct Services<P> {
    post: P,
    disk: Worker<Disk>,
    fonts: Worker<SystemFonts>,
    clipboard: Worker<Option<arboard::Clipboard>>,
    speakers: Speakers,
}

impl<P: Postbox> Services<P> {
    pub(crate) fn start(options: &RunOptions, disk: Disk, post: P) -> Self {
        let interrupt = post.clone();
        // Ctrl+C and a polite kill end the game as closing its window does, so the match is saved.
        on_interrupt(move || interrupt(News::Interrupted));
        let from_gamepad = post.clone();
        gamepads::watch(move |event| from_gamepad(News::Event(event)));
        Self {
            disk: Worker::watching(disk, post.clone()),
            post,
            fonts: Worker::new(SystemFonts::default),
            clipboard: Worker::new(|| arboard::Clipboard::new().ok()),
            speakers: Speakers::start(options.mute),
        }
    }

    pub(crate) fn serve(&mut self, request: Request) {
        match request {
            Request::Play(sound) => self.speakers.play(sound),
            Request::Volume(volume) => self.speakers.set_volume(volume),
            Request::Warn(message) => say(message),
            Request::Storage(job) => self.store(|files| {
                job.run(files);
                Event::Answered
            }),
            Request::Background(job) => self.in_background(|| {
                job.run();
                Event::Answered
            }),
            Request::Copy(text) => self
                .clipboard
                .run(|clipboard| _ = clipboard.as_mut().map(|clipboard| clipboard.set_text(text))),
            Request::Paste => {
                let post = self.post.clone();
                self.clipboard.run(move |clipboard| {
                    if let Some(Ok(text)) = clipboard.as_mut().map(arboard::Clipboard::get_text) {
                        post(News::Event(Event::Text(text)));
                    }
                });
            }
            _ => {}
        }
    }

    /// Looks for the changes of other windows now, without waiting for the next poll.
    pub(crate) fn check_storage(&self) {
        self.disk.run(|_| {});
    }

    pub(crate) fn find_fonts(&self, characters: Vec<char>) {
        if !characters.is_empty() {
            let post = self.post.clone();
            self.fonts.run(move |fonts| match fonts.find(characters) {
                found if found.is_empty() => {}
                found => post(News::Fonts(found)),
            });
        }
    }

    pub(crate) fn save_screenshot(&self, image: Image) {
        self.store(move |files| {
            let (taken, time) = (files.list("screenshots").unwrap_or_default(), files.now());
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

    pub(crate) fn read_dropped_file(&self, path: PathBuf) {
        self.in_background(move || {
            let contents =
                read_file(&path, LARGEST_DROPPED_FILE).map(Into::into).map_err(|failure| failure.to_string());
            Event::FileDropped(DroppedFile::new(
                path.file_name().unwrap_or_default().to_string_lossy(),
                contents,
            ))
        });
    }

    /// Waits until all is stored. Nothing else is worth waiting for, and a dead device could take for ever.
    pub(crate) fn stop(&mut self) {
        self.disk.stop();
    }

    fn store(&self, work: impl FnOnce(&mut dyn Files) -> Event + Send + 'static) {
        let post = self.post.clone();
        self.disk.run(move |disk| post(News::Event(disk.with_lock(work))));
    }

    fn in_background(&self, work: impl FnOnce() -> Event + Send + 'static) {
        let post = self.post.clone();
        thread::spawn(move || post(News::Event(work())));
    }
}
