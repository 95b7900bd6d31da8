//! What a game may ask of the shell, and how it gets an answer.

use std::sync::{Arc, Mutex, PoisonError};

use crate::{Files, Music, Playback, Sound};
use parlor_core::Rect;

/// Something that a game asks of the shell.
#[derive(Debug)]
#[non_exhaustive]
pub enum Request {
    /// End the game.
    Quit,
    /// Name the window.
    Title(String),
    /// Enter or leave full screen.
    Fullscreen(bool),
    /// Play a sound.
    Play(Sound),
    /// See [`Tick::play_looped`](crate::Tick::play_looped) and [`play_with_handle`](crate::Tick::play_with_handle).
    Start(Box<Playback>),
    /// Crossfade to this music, or to silence. Asking for the same again changes nothing.
    Music(Option<Music>),
    /// Set the loudness of all sounds and music, from 0 to 1. At 0, music and loops keep their place.
    Volume(f32),
    /// Set the loudness of music beside other sounds, from 0 to 1. At 0 it keeps its place.
    MusicVolume(f32),
    /// Pause or resume music and loops, with a short fade. Other sounds still play.
    PauseSound(bool),
    /// Stop every loop, as if its handle had.
    StopLoops,
    /// Allow input methods, with their candidates beside this part of the stage; or stop allowing them.
    TextInput(Option<Rect>),
    /// Send the clipboard's text as [`Event::Text`](crate::Event::Text).
    Paste,
    /// Put text on the clipboard.
    Copy(String),
    /// Let the player choose a file. It comes as [`Event::FileDropped`](crate::Event::FileDropped), unless they cancel.
    OpenFile,
    /// Let the player choose where to save a file, or download it in a browser. The answer is
    /// [`Event::FileSaved`](crate::Event::FileSaved), unless they cancel.
    SaveFile {
        /// The name to suggest, without a folder.
        name: String,
        /// What goes in it.
        contents: Vec<u8>,
    },
    /// Print a message on standard error.
    Warn(String),
    /// See [`Tick::storage`](crate::Tick::storage).
    Storage(StorageJob),
    /// See [`Tick::background`](crate::Tick::background).
    Background(BackgroundJob),
    /// See [`Tick::in_spare_time`](crate::Tick::in_spare_time).
    SpareTime(BackgroundJob),
}

type StorageWork = dyn FnOnce(&mut dyn Files) + Send;

/// Work on the stored files, for a shell to run.
pub struct StorageJob(pub(crate) Box<StorageWork>);

impl StorageJob {
    /// Does the work. Send the game [`Event::Answered`](crate::Event::Answered) afterwards.
    pub fn run(self, files: &mut dyn Files) {
        self.0(files);
    }
}

/// Work for a shell to run off the game's thread.
pub struct BackgroundJob(pub(crate) Box<dyn FnOnce() + Send>);

impl BackgroundJob {
    /// Does the work. Send the game [`Event::Answered`](crate::Event::Answered) afterwards.
    pub fn run(self) {
        self.0();
    }
}

impl std::fmt::Debug for StorageJob {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("StorageJob")
    }
}

impl std::fmt::Debug for BackgroundJob {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("BackgroundJob")
    }
}

/// The answer to a job, once it has run. A sleeping game is woken for it.
#[derive(Debug)]
pub struct Pending<T>(Arc<Mutex<Option<T>>>);

impl<T> Pending<T> {
    /// The answer, the first time that this is called after it came.
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// An answer to come, and the function that gives it.
    pub fn pair() -> (Self, impl FnOnce(T)) {
        let slot = Arc::new(Mutex::new(None));
        (Self(Arc::clone(&slot)), move |answer| {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer)
        })
    }
}
