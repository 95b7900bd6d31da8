//! Board files, in the data folder or outside it, and how to notice that one has changed.

use std::sync::Arc;

use parlor_engine::{Files, NextFrame, Pending, Tick};

use crate::board::{Board, Draft};

/// Where the editor keeps boards, in the data folder.
pub(super) const FOLDER: &str = "homeward/boards";
const POLL_SECONDS: f32 = 0.5;
const LONGEST_STEM: usize = 40;

/// A board file outside the data folder, as the program that launches the game reaches it.
///
/// Its methods are called from background jobs, and fail with a message that names the file.
pub trait BoardFile: Send + Sync + 'static {
    /// What to call it in messages.
    fn name(&self) -> String;

    /// What is in it now.
    fn read(&self) -> Result<Vec<u8>, String>;

    /// Replaces what is in it, in one step.
    fn write(&self, contents: &[u8]) -> Result<(), String>;
}

#[derive(Clone)]
pub(super) enum Source {
    /// By its name among the stored files.
    Stored(String),
    Outside(Arc<dyn BoardFile>),
}

impl Source {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Stored(name) => name.rsplit('/').next().unwrap_or(name).to_owned(),
            Self::Outside(file) => file.name(),
        }
    }

    pub(super) fn read(&self, tick: &mut Tick) -> Pending<Result<Vec<u8>, String>> {
        match self.clone() {
            Self::Outside(file) => tick.background(move || file.read()),
            Self::Stored(name) => tick.storage(move |files| {
                let found = files.read(&name, Board::MAX_BYTES);
                let found = found.and_then(|bytes| bytes.ok_or(std::io::ErrorKind::NotFound.into()));
                found.map_err(|error| format!("{}: {error}", files.locate(&name)))
            }),
        }
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name())
    }
}

/// A board that has been written: its file, and where a person would find that.
pub(super) type Written = Result<(Watched, String), String>;

/// A file, and what it held when last seen.
#[derive(Debug)]
pub(super) struct Watched {
    pub(super) source: Source,
    bytes: Vec<u8>,
    reading: Option<Pending<Result<Vec<u8>, String>>>,
    seconds_to_wait: f32,
}

impl Clone for Watched {
    fn clone(&self) -> Self {
        Self::new(self.source.clone(), self.bytes.clone())
    }
}

impl Watched {
    pub(super) fn new(source: Source, bytes: Vec<u8>) -> Self {
        Self { source, bytes, reading: None, seconds_to_wait: 0.0 }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Call it in every tick. True when the file holds something new.
    pub(super) fn has_changed(&mut self, tick: &mut Tick) -> bool {
        self.seconds_to_wait -= tick.dt;
        if self.reading.is_none() && self.seconds_to_wait <= 0.0 {
            self.reading = Some(self.source.read(tick));
        }
        let Some(answer) = self.reading.as_ref().and_then(Pending::take) else { return false };
        (self.reading, self.seconds_to_wait) = (None, POLL_SECONDS);
        // A text editor may remove or empty a file for a moment as it saves.
        let news = answer.ok().filter(|bytes| !bytes.is_empty() && *bytes != self.bytes);
        news.map(|bytes| self.bytes = bytes).is_some()
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        if self.reading.is_some() { NextFrame::OnEvent } else { NextFrame::In(self.seconds_to_wait.max(0.0)) }
    }
}

/// Writes `draft` to `file`, or to a new file in the data folder.
pub(super) fn write(draft: &Draft, file: Option<&Watched>, tick: &mut Tick) -> Pending<Written> {
    let bytes = draft.written_over(file.map_or(&[], Watched::bytes)).into_bytes();
    let (known, stem) = match file.map(|file| file.source.clone()) {
        Some(Source::Outside(file)) => {
            return tick.background(move || {
                file.write(&bytes)?;
                Ok((Watched::new(Source::Outside(Arc::clone(&file)), bytes), file.name()))
            });
        }
        Some(Source::Stored(name)) => (Some(name), String::new()),
        None => (None, stem(&draft.name)),
    };
    tick.storage(move |files| {
        let name = known.map_or_else(|| unused_name(files, &stem), Ok)?;
        let place = files.locate(&name);
        files.write(&name, &bytes).map_err(|error| format!("{place}: {error}"))?;
        Ok((Watched::new(Source::Stored(name), bytes), place))
    })
}

/// The start of a file name that every system takes. The prefix keeps clear of those that Windows reserves.
fn stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(LONGEST_STEM).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    ["board"].into_iter().chain(words).collect::<Vec<_>>().join("-")
}

fn unused_name(files: &mut dyn Files, stem: &str) -> Result<String, String> {
    let taken = files.list(FOLDER).map_err(|error| format!("{}: {error}", files.locate(FOLDER)))?;
    let mut name = format!("{FOLDER}/{stem}.toml");
    for count in 2.. {
        if !taken.iter().any(|other| other.to_lowercase() == name) {
            break;
        }
        name = format!("{FOLDER}/{stem}-{count}.toml");
    }
    Ok(name)
}
