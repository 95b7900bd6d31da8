//! The board in the editor: its undo history and its file.

use parlor_engine::documents::{Conflict, DocumentError, Resolution, Stamp};
use parlor_engine::{History, NextFrame, Pending, Texts, Tick};

use crate::board::{BoardError, Draft, Finish, Square};
use crate::view::board_file::{self, FileVersion, SaveResult, Source, WatchedFile};
use crate::view::labels;

/// A run of changes that one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Stroke,
    Name,
    Faces(usize),
}

#[derive(Debug)]
pub(in crate::view) struct EditBuffer {
    pub(super) draft: Draft,
    /// The draft as its history last saw it.
    recorded: Draft,
    history: History<Draft>,
    pub(super) gesture: Option<Gesture>,
    /// The draft as it was opened, or as its file last held it. For recovered work it may be unknown.
    saved: Option<Draft>,
    pub(super) file: Option<WatchedFile>,
    /// The version of the file that a save may replace without asking.
    pub(super) base: Option<FileVersion>,
    saving: Option<(Draft, Pending<SaveResult>)>,
    /// What stopped the last save, until the player has answered.
    pub(super) conflict: Option<Conflict>,
}

impl EditBuffer {
    fn new(draft: Draft, file: Option<WatchedFile>) -> Self {
        Self {
            recorded: draft.clone(),
            saved: Some(draft.clone()),
            draft,
            history: History::default(),
            gesture: None,
            base: file.as_ref().map(WatchedFile::version),
            file,
            saving: None,
            conflict: None,
        }
    }

    /// With a board, and its file and contents if it is in the data folder.
    pub(super) fn stored(draft: Draft, file: Option<(Stamp, &[u8])>) -> Self {
        let watched = |(stamp, bytes): (Stamp, &[u8])| {
            WatchedFile::new(Source::Stored(stamp.name().into()), bytes.into())
        };
        Self::new(draft, file.map(watched))
    }

    /// With unsaved work that was made from `base`. If `requested` has the same file, the work goes into it.
    pub(super) fn recovered(draft: Draft, base: Option<FileVersion>, requested: &mut Option<Self>) -> Self {
        let is_its_file = |buffer: &mut Self| {
            let both = buffer.base.as_ref().zip(base.as_ref());
            both.is_some_and(|(a, b)| a.is_outside == b.is_outside && a.stamp.name() == b.stamp.name())
        };
        let mut buffer = requested.take_if(is_its_file).unwrap_or_else(|| {
            let stored = base.as_ref().filter(|base| !base.is_outside);
            let buffer = Self::stored(draft.clone(), stored.map(|base| (base.stamp.clone(), &[][..])));
            Self { saved: None, ..buffer }
        });
        buffer.draft = draft;
        buffer.base = base;
        buffer.record(None);
        buffer
    }

    pub(super) fn blank() -> Self {
        let draft = Draft {
            name: String::new(),
            size: Square::new(12, 9),
            path: (1..9).map(|column| Square::new(column, 1)).collect(),
            finish: Finish::Exact,
            cells: Default::default(),
            rolls: None,
            spares: Vec::new(),
        };
        Self::new(draft, None)
    }

    pub(in crate::view) fn open(file: WatchedFile) -> Result<Self, BoardError> {
        let draft = if file.bytes().is_empty() { Self::blank().draft } else { Draft::parse(file.bytes())? };
        Ok(Self::new(draft, Some(file)))
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.draft)
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Records any change to the draft as an undo step, or as part of the last if `gesture` continues.
    /// True if there was a change.
    pub(super) fn record(&mut self, gesture: Option<Gesture>) -> bool {
        if self.draft == self.recorded {
            return false;
        }
        let before = std::mem::replace(&mut self.recorded, self.draft.clone());
        if gesture.is_none() || gesture != self.gesture {
            self.history.record(before);
        }
        self.gesture = gesture;
        true
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        self.history.undo(&mut self.recorded);
        self.draft = self.recorded.clone();
        self.gesture = None;
    }

    pub(super) fn redo(&mut self) {
        self.history.redo(&mut self.recorded);
        self.draft = self.recorded.clone();
        self.gesture = None;
    }

    pub(super) fn discard(&mut self) {
        let Some(saved) = &self.saved else {
            *self = Self::blank();
            return;
        };
        self.draft = saved.clone();
        self.base = self.file.as_ref().map(WatchedFile::version);
        self.record(None);
    }

    pub(super) fn save(&mut self, tick: &mut Tick) {
        if self.conflict.is_none() {
            self.write(self.base.as_ref().map(|base| base.stamp.clone()), tick);
        }
    }

    pub(super) fn resolve(&mut self, resolution: Resolution, tick: &mut Tick) {
        self.conflict = None;
        match resolution {
            Resolution::KeepBoth => self.write(None, tick),
            Resolution::Replace(found) => self.write(Some(found), tick),
            Resolution::Cancel => {}
        }
    }

    /// Writes over this version of the file, or else to a new one.
    fn write(&mut self, replaced: Option<Stamp>, tick: &mut Tick) {
        if self.saving.is_some() {
            return;
        }
        // A clone drops any read in progress, which would bring back the old contents.
        self.file = self.file.clone();
        let job = match (&self.file, replaced) {
            (Some(file), Some(stamp)) => {
                board_file::save(self.draft.clone(), file.source.clone(), stamp, tick)
            }
            (file, _) => board_file::add(&self.draft, file.as_ref().map_or(&[], WatchedFile::bytes), tick),
        };
        self.saving = Some((self.draft.clone(), job));
    }

    /// Polls the save in progress, or else the file for changes. Returns a notice for the player.
    pub(super) fn follow_file(&mut self, tick: &mut Tick, texts: &Texts) -> Option<String> {
        if self.saving.is_some() {
            return self.poll_save(texts);
        }
        let was_unsaved = self.is_unsaved();
        let file = self.file.as_mut()?;
        if !file.has_changed(tick) {
            return None;
        }
        let name = file.source.name();
        let base = Some(file.version());
        let draft = match Draft::parse(file.bytes()) {
            Ok(draft) => draft,
            Err(error) => return Some(labels::bad_file(&name, error, texts)),
        };
        self.saved = Some(draft.clone());
        // Unsaved work stays, and saving it will ask which version to keep.
        if was_unsaved && draft != self.draft {
            return (base != self.base).then(|| texts.with("file-changed", &[("file", name.into())]));
        }
        self.draft = draft;
        self.base = base;
        self.record(None).then(|| texts.with("file-reloaded", &[("file", name.into())]))
    }

    fn poll_save(&mut self, texts: &Texts) -> Option<String> {
        let written = self.saving.as_ref()?.1.take()?;
        let (draft, _) = self.saving.take()?;
        match written {
            Ok((file, location)) => {
                self.base = Some(file.version());
                self.file = Some(file);
                self.saved = Some(draft);
                Some(texts.with("file-saved", &[("file", location.into())]))
            }
            Err(DocumentError::Conflict(conflict)) => {
                self.conflict = Some(conflict);
                None
            }
            Err(error) => Some(texts.with("file-not-saved", &[("cause", error.describe(texts).into())])),
        }
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        self.file
            .as_ref()
            .filter(|_| self.saving.is_none())
            .map_or(NextFrame::OnEvent, WatchedFile::next_frame)
    }
}
