//! Board files, in the data folder or outside it, and how to notice that one has changed.

use std::sync::Arc;

use parlor_engine::documents::{Conflict, DocumentError, Stamp};
use parlor_engine::{NextFrame, Pending, Tick};
use serde::{Deserialize, Serialize};

use super::library::{self, BOARDS};
use crate::board::{Draft, MAX_FILE_BYTES};

const POLL_SECONDS: f32 = 0.5;

/// A board file outside the data folder, as the program that launches the game reaches it.
///
/// Its methods are called from background jobs, and fail with a message that names the file.
pub trait BoardFile: Send + Sync + 'static {
    /// What to call it in messages.
    fn name(&self) -> String;

    /// What is in it now, which is nothing if there is no such file.
    fn read(&self) -> Result<Vec<u8>, String>;

    /// Replaces what is in it, in one step.
    fn write(&self, contents: &[u8]) -> Result<(), String>;
}

#[derive(Clone)]
pub(super) enum Source {
    /// By its name in the folder of boards.
    Stored(String),
    Outside(Arc<dyn BoardFile>),
}

impl Source {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Stored(name) => name.clone(),
            Self::Outside(file) => file.name(),
        }
    }

    /// `None` if it cannot be read.
    fn read(&self, tick: &mut Tick) -> Pending<Option<Vec<u8>>> {
        match self.clone() {
            Self::Outside(file) => tick.background(move || file.read().ok()),
            Self::Stored(name) => {
                tick.storage(move |files| files.read(&BOARDS.path(&name), MAX_FILE_BYTES).ok()?)
            }
        }
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name())
    }
}

/// The file that was written, and its location as shown to the player.
pub(super) type SaveResult = Result<(WatchedFile, String), DocumentError>;

/// The version of a file that a draft was made from, and so may replace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FileVersion {
    pub(super) stamp: Stamp,
    /// Whether the file is a [`BoardFile`].
    pub(super) is_outside: bool,
}

/// A file, and what it held when last seen.
#[derive(Debug)]
pub(super) struct WatchedFile {
    pub(super) source: Source,
    bytes: Vec<u8>,
    reading: Option<Pending<Option<Vec<u8>>>>,
    seconds_to_wait: f32,
}

impl Clone for WatchedFile {
    fn clone(&self) -> Self {
        Self::new(self.source.clone(), self.bytes.clone())
    }
}

impl WatchedFile {
    pub(super) fn new(source: Source, bytes: Vec<u8>) -> Self {
        Self { source, bytes, reading: None, seconds_to_wait: 0.0 }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn version(&self) -> FileVersion {
        let is_outside = matches!(self.source, Source::Outside(_));
        FileVersion { stamp: Stamp::new(&self.source.name(), &self.bytes), is_outside }
    }

    /// Call it in every tick. True when the file holds something new.
    pub(super) fn has_changed(&mut self, tick: &mut Tick) -> bool {
        self.seconds_to_wait -= tick.dt;
        if self.reading.is_none() && self.seconds_to_wait <= 0.0 {
            self.reading = Some(self.source.read(tick));
        }
        let Some(answer) = self.reading.as_ref().and_then(Pending::take) else { return false };
        self.reading = None;
        self.seconds_to_wait = POLL_SECONDS;
        // A text editor may remove or empty a file for a moment as it saves.
        let Some(bytes) = answer.filter(|bytes| !bytes.is_empty() && *bytes != self.bytes) else {
            return false;
        };
        self.bytes = bytes;
        true
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        if self.reading.is_some() { NextFrame::OnEvent } else { NextFrame::In(self.seconds_to_wait.max(0.0)) }
    }
}

/// Writes `draft` to a new file in the data folder, with the comments of `original`.
pub(super) fn add(draft: &Draft, original: &[u8], tick: &mut Tick) -> Pending<SaveResult> {
    let stem = library::stem(&draft.name);
    let bytes = draft.to_toml(original).into_bytes();
    tick.storage(move |files| {
        let name = BOARDS.add(files, &stem, &bytes)?.name().to_owned();
        let location = files.locate(&BOARDS.path(&name));
        Ok((WatchedFile::new(Source::Stored(name), bytes), location))
    })
}

/// Writes `draft` to `source`, unless that holds something other than the version `opened`.
pub(super) fn save(draft: Draft, source: Source, opened: Stamp, tick: &mut Tick) -> Pending<SaveResult> {
    match source.clone() {
        Source::Stored(name) => tick.storage(move |files| {
            let old = BOARDS.read(files, &name).map(|found| found.bytes).unwrap_or_default();
            let bytes = draft.to_toml(&old).into_bytes();
            let name = BOARDS.save(files, &name, &bytes, Some(&opened))?.name().to_owned();
            let location = files.locate(&BOARDS.path(&name));
            Ok((WatchedFile::new(Source::Stored(name), bytes), location))
        }),
        Source::Outside(file) => tick.background(move || {
            let old = file.read().map_err(DocumentError::Failed)?;
            let found = Stamp::new(&file.name(), &old);
            if !old.is_empty() && found != opened {
                let is_readable = Draft::parse(&old).is_ok();
                return Err(DocumentError::Conflict(Conflict { found, was_opened: true, is_readable }));
            }
            let bytes = draft.to_toml(&old).into_bytes();
            file.write(&bytes).map_err(DocumentError::Failed)?;
            Ok((WatchedFile::new(source, bytes), file.name()))
        }),
    }
}
