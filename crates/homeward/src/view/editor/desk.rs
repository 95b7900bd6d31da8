//! The board in the editor: its history, its file and its odds.

use parlor_engine::documents::{Conflict, DocumentError, Resolution, Stamp};
use parlor_engine::{Ease, History, NextFrame, Pending, Texts, Tick, Tween};

use crate::board::{Board, BoardError, Draft, Fault, Finish, Square};
use crate::view::source::{self, Base, Source, Watched, Written};
use crate::view::words;

const METER_SECONDS: f32 = 0.3;

/// A run of changes that one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Stroke,
    Name,
    Faces(usize),
}

#[derive(Debug)]
pub(in crate::view) struct Desk {
    pub(super) draft: Draft,
    /// The draft as its history last saw it.
    settled: Draft,
    history: History<Draft>,
    pub(super) gesture: Option<Gesture>,
    /// The draft as it was opened, or as its file last held it. Of recovered work that may not be known.
    saved: Option<Draft>,
    pub(super) file: Option<Watched>,
    pub(super) base: Option<Base>,
    saving: Option<(Draft, Pending<Written>)>,
    /// What stopped the last save, until the player has answered.
    pub(super) conflict: Option<Conflict>,
}

impl Desk {
    fn new(draft: Draft, file: Option<Watched>) -> Self {
        Self {
            settled: draft.clone(),
            saved: Some(draft.clone()),
            draft,
            history: History::default(),
            gesture: None,
            base: file.as_ref().map(Watched::base),
            file,
            saving: None,
            conflict: None,
        }
    }

    /// With a board, and its file and contents if it is in the data folder.
    pub(super) fn stored(draft: Draft, file: Option<(Stamp, &[u8])>) -> Self {
        let watched =
            |(stamp, bytes): (Stamp, &[u8])| Watched::new(Source::Stored(stamp.name().into()), bytes.into());
        Self::new(draft, file.map(watched))
    }

    /// With unsaved work that was made from `base`. If that is the file of `given`, it takes that desk's place.
    pub(super) fn recovered(draft: Draft, base: Option<Base>, given: &mut Option<Self>) -> Self {
        let is_its_file = |desk: &mut Self| {
            let both = desk.base.as_ref().zip(base.as_ref());
            both.is_some_and(|(a, b)| a.is_outside == b.is_outside && a.stamp.name() == b.stamp.name())
        };
        let mut desk = given.take_if(is_its_file).unwrap_or_else(|| {
            let stored = base.as_ref().filter(|base| !base.is_outside);
            let desk = Self::stored(draft.clone(), stored.map(|base| (base.stamp.clone(), &[][..])));
            Self { saved: None, ..desk }
        });
        desk.draft = draft;
        desk.base = base;
        desk.record(None);
        desk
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

    pub(in crate::view) fn open(file: Watched) -> Result<Self, BoardError> {
        let draft = if file.bytes().is_empty() { Self::blank().draft } else { Draft::parse(file.bytes())? };
        Ok(Self::new(draft, Some(file)))
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.draft)
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Makes whatever was done to the draft a step to undo, or part of the last if `gesture` goes on.
    pub(super) fn record(&mut self, gesture: Option<Gesture>) -> bool {
        if self.draft == self.settled {
            return false;
        }
        let before = std::mem::replace(&mut self.settled, self.draft.clone());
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
        self.history.undo(&mut self.settled);
        (self.draft, self.gesture) = (self.settled.clone(), None);
    }

    pub(super) fn redo(&mut self) {
        self.history.redo(&mut self.settled);
        (self.draft, self.gesture) = (self.settled.clone(), None);
    }

    pub(super) fn discard(&mut self) {
        let Some(saved) = &self.saved else {
            *self = Self::blank();
            return;
        };
        self.draft = saved.clone();
        self.base = self.file.as_ref().map(Watched::base);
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
        // A read that is under way would bring back what was there before.
        self.file = self.file.clone();
        let job = match (&self.file, replaced) {
            (Some(file), Some(stamp)) => source::save(self.draft.clone(), file.source.clone(), stamp, tick),
            (file, _) => source::add(&self.draft, file.as_ref().map_or(&[], Watched::bytes), tick),
        };
        self.saving = Some((self.draft.clone(), job));
    }

    /// Hears how a save went, or of a change to the file. Gives what to tell the player.
    pub(super) fn follow_file(&mut self, tick: &mut Tick, texts: &Texts) -> Option<String> {
        if self.saving.is_some() {
            return self.hear_of_saving(texts);
        }
        let was_unsaved = self.is_unsaved();
        let file = self.file.as_mut()?;
        let (name, base) = file.has_changed(tick).then(|| (file.source.name(), Some(file.base())))?;
        let draft = match Draft::parse(file.bytes()) {
            Ok(draft) => draft,
            Err(error) => return Some(words::bad_file(&name, error, texts)),
        };
        self.saved = Some(draft.clone());
        // Unsaved work stays on the desk, and saving it will ask.
        if was_unsaved && draft != self.draft {
            return (base != self.base).then(|| texts.with("file-changed", &[("file", name.into())]));
        }
        self.draft = draft;
        self.base = base;
        self.record(None).then(|| texts.with("file-reloaded", &[("file", name.into())]))
    }

    fn hear_of_saving(&mut self, texts: &Texts) -> Option<String> {
        let written = self.saving.as_ref()?.1.take()?;
        let (draft, _) = self.saving.take()?;
        match written {
            Ok((file, place)) => {
                self.base = Some(file.base());
                self.file = Some(file);
                self.saved = Some(draft);
                Some(texts.with("file-saved", &[("file", place.into())]))
            }
            Err(DocumentError::Conflict(conflict)) => {
                self.conflict = Some(conflict);
                None
            }
            Err(error) => Some(texts.with("file-not-saved", &[("cause", error.describe(texts).into())])),
        }
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        self.file.as_ref().filter(|_| self.saving.is_none()).map_or(NextFrame::OnEvent, Watched::next_frame)
    }
}

/// The odds of the draft, worked out in the background one version at a time.
#[derive(Debug, Default)]
pub(super) struct Odds {
    asked: Option<Draft>,
    solving: Option<Pending<Result<Board, Fault>>>,
    /// Of the latest version that has been solved.
    pub(super) answer: Option<Result<Board, Fault>>,
    pub(super) win: Tween<f64>,
    pub(super) win_random: Tween<f64>,
}

impl Odds {
    pub(super) fn update(&mut self, draft: &Draft, tick: &mut Tick) {
        if let Some(answer) = self.solving.as_ref().and_then(Pending::take) {
            let analysis = answer.as_ref().ok().map(Board::analysis);
            self.win.go_to(analysis.map_or(0.0, |found| found.win), METER_SECONDS, Ease::Out);
            self.win_random.go_to(analysis.map_or(0.0, |found| found.win_random), METER_SECONDS, Ease::Out);
            (self.answer, self.solving) = (Some(answer), None);
        }
        if self.solving.is_none() && self.asked.as_ref() != Some(draft) {
            let draft = self.asked.insert(draft.clone()).clone();
            self.solving =
                Some(tick.background(move || Board::new(draft).inspect(|board| _ = board.analysis())));
        }
        self.win.update(tick.dt);
        self.win_random.update(tick.dt);
    }

    /// The solved board, if it is `draft` as that is now.
    pub(super) fn board(&self, draft: &Draft) -> Option<&Board> {
        self.answer.as_ref()?.as_ref().ok().filter(|board| board.draft() == draft)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.win.is_moving() || self.win_random.is_moving()
    }
}
