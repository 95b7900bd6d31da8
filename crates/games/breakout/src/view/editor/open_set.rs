//! Ties the draft to its file: opening, saving, and the questions that those raise.

use parlor_engine::documents::{Conflict, Document, DocumentError, Resolution, Stamp};
use parlor_engine::{Pending, Session, Texts, Tick, Ui, theme};

use super::draft::Draft;
use super::saving::{self, Saved, Target};
use crate::levels::LevelSet;
use crate::view::Breakout;
use crate::view::library::{SETS, Source};

/// What takes the draft's place.
pub(super) enum Replacement {
    Blank,
    Set(Source),
}

enum Question {
    /// Whether to save or discard the draft before it is replaced.
    Discard,
    /// Whether this file takes the draft's new name, or the draft is saved beside it.
    Rename(Stamp),
    Conflict(Conflict),
}

/// What a set that was just opened needs from the folder.
enum Lookup {
    /// A name that no other set has.
    NameDue,
    Name(Pending<Result<String, DocumentError>>),
    /// The contents of this file.
    FileDue(String),
    File(Pending<Option<Document<LevelSet>>>),
    Done,
}

/// The set that the editor has open.
pub(super) struct OpenSet {
    pub(super) draft: Draft,
    /// The file that the draft came from or was last saved as.
    file: Option<Stamp>,
    /// The revision of the draft that its file holds.
    saved_revision: Option<u64>,
    /// The revision of the draft that the profile holds.
    profile_revision: u64,
    lookup: Lookup,
    /// It waits until the draft is saved or discarded.
    replacement: Option<Replacement>,
    question: Option<Question>,
    saving: Option<Pending<Saved>>,
}

impl OpenSet {
    /// Opens the profile's unsaved draft if there is one. Otherwise it reopens the set that this window was
    /// editing when another took over, as its file is now, or else a blank set.
    pub(super) fn restore(session: &mut Session<Breakout>) -> Self {
        if let Some(unsaved) = &session.profile.draft {
            let file = session.profile.draft_file.clone();
            return Self { saved_revision: None, ..Self::new(Draft::of(unsaved, 0), file, Lookup::Done) };
        }
        let lookup = session.view.library.in_editor.take().map_or(Lookup::NameDue, Lookup::FileDue);
        Self { lookup, ..Self::open(Replacement::Blank, &session.texts) }
    }

    fn new(draft: Draft, file: Option<Stamp>, lookup: Lookup) -> Self {
        Self {
            draft,
            file,
            saved_revision: Some(0),
            profile_revision: 0,
            lookup,
            replacement: None,
            question: None,
            saving: None,
        }
    }

    fn open(what: Replacement, texts: &Texts) -> Self {
        let mut draft = match what {
            Replacement::Blank => Draft::blank(),
            // Records are keyed by a set's name, so a copy of the built-in set needs a new one.
            Replacement::Set(Source { set, level, file: None }) if set == LevelSet::built_in() => {
                Draft::of(&set, level)
            }
            Replacement::Set(Source { set, level, file }) => {
                return Self::new(Draft::of(&set, level), file, Lookup::Done);
            }
        };
        draft.name = texts.get("new-set-name").into_owned();
        Self::new(draft, None, Lookup::NameDue)
    }

    pub(super) fn is_saved(&self) -> bool {
        self.saved_revision == Some(self.draft.revision)
    }

    pub(super) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Call this after the player has typed in the draft's name.
    pub(super) fn mark_renamed(&mut self) {
        self.draft.revision += 1;
        self.lookup = Lookup::Done;
    }

    /// Opens something else, after asking about unsaved changes.
    pub(super) fn replace_with(&mut self, replacement: Replacement, texts: &Texts) {
        self.replacement = Some(replacement);
        self.try_replacement(texts);
    }

    fn try_replacement(&mut self, texts: &Texts) {
        if self.replacement.is_none() || self.saving.is_some() || self.is_asking() {
            return;
        }
        if self.is_saved() {
            self.replace_now(texts);
        } else {
            self.question = Some(Question::Discard);
        }
    }

    fn replace_now(&mut self, texts: &Texts) {
        if let Some(replacement) = self.replacement.take() {
            *self = Self::open(replacement, texts);
        }
    }

    /// Handles a finished save and a set that waits to be opened. Call it before the controls are declared.
    pub(super) fn begin_tick(&mut self, session: &mut Session<Breakout>, tick: &mut Tick) {
        if let Some(saved) = self.saving.as_ref().and_then(Pending::take) {
            self.saving = None;
            self.finish_save(saved, session, tick);
        }
        if let Some(source) = session.view.library.to_edit.take() {
            self.replacement = Some(Replacement::Set(source));
        }
        self.try_replacement(&session.texts);
    }

    /// Shows any question over the controls, and stores this tick's changes.
    pub(super) fn end_tick(&mut self, session: &mut Session<Breakout>, ui: &mut Ui, tick: &mut Tick) {
        if let Some(question) = self.question.take()
            && !self.ask(&question, ui, tick, &session.texts)
        {
            self.question = Some(question);
        }
        self.advance_lookup(tick, &session.texts);
        self.store_in_profile(session);
        let name = self.file.as_ref().map_or(self.draft.name.trim(), Stamp::name);
        name.clone_into(session.view.library.in_editor.get_or_insert_default());
    }

    fn advance_lookup(&mut self, tick: &mut Tick, texts: &Texts) {
        match &self.lookup {
            Lookup::NameDue => {
                let wanted = self.draft.name.clone();
                self.lookup = Lookup::Name(tick.storage(move |files| SETS.unused_name(files, &wanted)));
            }
            Lookup::Name(pending) => {
                // If the folder cannot be listed, saving will say so.
                if let Some(Ok(name)) = pending.take() {
                    self.draft.name = name;
                    self.lookup = Lookup::Done;
                }
            }
            Lookup::FileDue(name) => {
                let name = name.clone();
                self.lookup = Lookup::File(tick.storage(move |files| SETS.read(files, &name)));
            }
            Lookup::File(pending) => match pending.take() {
                // The blank set stays if the player has already started on it.
                Some(Some(Document { stamp, value: Ok(set), .. })) if self.draft.revision == 0 => {
                    self.replace_with(Replacement::Set(Source { set, level: 0, file: Some(stamp) }), texts);
                }
                Some(_) => self.lookup = Lookup::NameDue,
                None => {}
            },
            Lookup::Done => {}
        }
    }

    pub(super) fn save(&mut self, tick: &mut Tick) {
        match self.file.clone() {
            _ if self.saving.is_some() => {}
            Some(file) if file.name() != self.draft.name.trim() => {
                self.question = Some(Question::Rename(file))
            }
            file => self.save_to(Target::Named(file), tick),
        }
    }

    fn save_to(&mut self, target: Target, tick: &mut Tick) {
        let set = self.draft.to_set();
        let revision = self.draft.revision;
        self.saving = Some(tick.storage(move |files| saving::write(files, &set, revision, target)));
    }

    fn finish_save(&mut self, saved: Saved, session: &mut Session<Breakout>, tick: &mut Tick) {
        let Saved { revision, renamed, outcome } = saved;
        if let Some((old, new)) = renamed {
            self.cancel_replacement_from(&old);
            self.file = Some(new.clone());
            session.profile.update(move |progress| progress.rename_set(old.name(), new.name()));
        }
        match outcome {
            Ok((file, path)) => {
                let name = file.name().to_owned();
                if revision == self.draft.revision {
                    self.draft.name.clone_from(&name);
                }
                self.cancel_replacement_from(&file);
                self.file = Some(file);
                self.saved_revision = Some(revision);
                session.view.library.newest = Some(name.clone());
                session.profile.update(move |progress| progress.set.clone_from(&name));
                session.notify(session.texts.with("notice-set-saved", &[("file", path.into())]));
            }
            Err(DocumentError::Conflict(conflict)) => self.question = Some(Question::Conflict(conflict)),
            Err(error) => {
                tick.play(theme::REFUSAL);
                let cause = error.describe(&session.texts);
                session.notify(session.texts.with("notice-set-not-saved", &[("cause", cause.into())]));
            }
        }
    }

    /// A replacement that was read from the file just written is out of date: the draft is now that set.
    fn cancel_replacement_from(&mut self, written: &Stamp) {
        if let Some(Replacement::Set(Source { file: Some(file), .. })) = &self.replacement
            && file.name() == written.name()
        {
            self.replacement = None;
        }
    }

    /// Keeps unsaved work in the profile, so that closing the window loses nothing, even in mid-stroke.
    fn store_in_profile(&mut self, session: &mut Session<Breakout>) {
        let file = self.file.clone().filter(|_| !self.is_saved());
        let is_stored = session.profile.draft_file == file
            && if self.is_saved() {
                session.profile.draft.is_none()
            } else {
                self.profile_revision == self.draft.revision
            };
        if !is_stored {
            self.profile_revision = self.draft.revision;
            let draft = (!self.is_saved()).then(|| self.draft.to_set());
            session.profile.update(move |progress| {
                progress.draft.clone_from(&draft);
                progress.draft_file.clone_from(&file);
            });
        }
    }

    /// Shows a question, and returns whether it was answered.
    fn ask(&mut self, question: &Question, ui: &mut Ui, tick: &mut Tick, texts: &Texts) -> bool {
        let name = self.draft.name.trim();
        match question {
            Question::Discard => {
                let body = texts.with("discard-body", &[("name", name.into())]);
                let answers = ["save-set", "discard", "cancel"].map(|answer| texts.get(answer));
                match ui.warning(&texts.get("discard-title"), &body, &answers) {
                    None => return false,
                    Some(0) => self.save(tick),
                    Some(1) => self.replace_now(texts),
                    Some(_) => self.replacement = None,
                }
            }
            Question::Rename(file) => {
                let body = texts.with("rename-body", &[("old", file.name().into()), ("new", name.into())]);
                let answers = ["document-rename", "save-copy", "cancel"].map(|answer| texts.get(answer));
                match ui.dialog(&texts.get("rename-title"), &body, &answers) {
                    None => return false,
                    Some(0) => self.save_to(Target::Renamed(file.clone()), tick),
                    Some(1) => self.save_to(Target::Named(None), tick),
                    Some(_) => self.replacement = None,
                }
            }
            Question::Conflict(conflict) => match conflict.ask(ui, texts) {
                None => return false,
                Some(Resolution::KeepBoth) => self.save_to(Target::New, tick),
                Some(Resolution::Replace(found)) => self.save_to(Target::Named(Some(found)), tick),
                Some(Resolution::Cancel) => self.replacement = None,
            },
        }
        true
    }
}
