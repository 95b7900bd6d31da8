//! The storage thread's side: changes wait here until they can all be committed together.

use super::owners::{Claim, Owners, Subject};
use super::records::{RECENT, Record, Records};
use super::{Contents, RECORDS, profile_file, profile_format, records_file, replay_file, save_file};
use crate::app::documents::{DocumentError, Stamp};
use crate::app::profile::ProfileChange;
use crate::app::settings::Setting;
use crate::app::{View, settings_file};
use crate::storage::shelf::{Shelf, Trouble};
use crate::storage::transaction::Transaction;
use crate::{Files, Log, Rules};

pub(in crate::app) type AddDocument = Box<dyn Fn(&mut dyn Files) -> Result<Stamp, DocumentError> + Send>;
pub(super) type Read = Box<dyn FnOnce(&mut Shelf) + Send>;

/// One change to a game's files, and the claim that it needs.
pub(in crate::app) struct Change<V: View> {
    pub(in crate::app) claim: Option<Claim>,
    pub(in crate::app) edit: Edit<V>,
}

pub(in crate::app) enum Edit<V: View> {
    /// Only makes the claim, or checks that it stands.
    Hold,
    Release,
    Profile(ProfileChange<V::Profile>),
    Save {
        id: String,
        log: Log<V::Rules>,
    },
    /// Ends a match: its save goes, and its record is kept.
    Close {
        id: String,
        record: Option<Record>,
        replay: Option<Log<V::Rules>>,
        tell_is_best: Option<Box<dyn FnOnce(bool) + Send>>,
    },
    /// Adds a document to its folder.
    Keep(AddDocument),
}

impl<V: View> Edit<V> {
    fn holds_progress(&self) -> bool {
        !matches!(self, Self::Hold | Self::Release)
    }
}

/// What the game sends off in one tick.
pub(super) struct Batch<V: View> {
    pub(super) settings: Vec<Setting>,
    pub(super) changes: Vec<Change<V>>,
    /// These see the changes, stored or not.
    pub(super) reads: Vec<Read>,
    /// To take from the window that holds it. Unlike a change this is tried only once.
    pub(super) take_over: Option<Subject>,
    pub(super) wants_contents: bool,
}

impl<V: View> Default for Batch<V> {
    fn default() -> Self {
        Self {
            settings: Vec::new(),
            changes: Vec::new(),
            reads: Vec::new(),
            take_over: None,
            wants_contents: false,
        }
    }
}

/// A claim that was refused, because another window has had its subject.
pub(in crate::app) struct Loss {
    pub(in crate::app) subject: Subject,
    pub(in crate::app) has_dropped_progress: bool,
}

/// How a batch went.
pub(in crate::app) struct Report<V: View> {
    pub(in crate::app) troubles: Vec<Trouble>,
    pub(in crate::app) losses: Vec<Loss>,
    /// If the batch asked for them.
    pub(in crate::app) contents: Option<Result<Contents<V>, Trouble>>,
    /// Why progress is still unsaved, if some is.
    pub(super) unsaved: Option<Trouble>,
    pub(super) needs_retry: bool,
}

pub(super) struct Backlog<V: View> {
    settings: Vec<Setting>,
    changes: Vec<Change<V>>,
    /// These are written outside the transaction, so that a match counts even where its replay finds no room.
    replays: Vec<(String, Log<V::Rules>)>,
}

impl<V: View> Default for Backlog<V> {
    fn default() -> Self {
        Self { settings: Vec::new(), changes: Vec::new(), replays: Vec::new() }
    }
}

impl<V: View> Backlog<V> {
    /// Adds a batch, and tries to store everything.
    pub(super) fn run(&mut self, batch: Batch<V>, files: &mut dyn Files) -> Report<V> {
        let mut report = Report {
            troubles: Vec::new(),
            losses: Vec::new(),
            contents: None,
            unsaved: None,
            needs_retry: false,
        };
        self.settings.extend(batch.settings);
        for change in batch.changes {
            self.add(change);
        }
        report.unsaved = self.write_settings(files, &mut report.troubles);

        let mut transaction = super::begin::<V::Rules>(files, &mut report.troubles);
        let mut shelf = Shelf::new(&mut transaction);
        let staged = self.stage(&mut shelf, &mut report.losses, batch.take_over.as_ref());
        for read in batch.reads {
            read(&mut shelf);
        }
        let contents = batch.wants_contents.then(|| Contents::read(&mut shelf));
        report.troubles.append(&mut shelf.troubles);
        let is_staged = staged.is_ok();
        let committed = staged.and_then(|()| {
            self.write_replays(&mut transaction, &mut report.troubles);
            transaction.commit()
        });
        match committed {
            Ok(()) => {
                self.changes.clear();
                report.contents = contents.map(Ok);
            }
            Err(trouble) => {
                if self.changes.iter().any(|change| change.edit.holds_progress()) {
                    report.unsaved = Some(trouble.clone());
                }
                if report.unsaved.is_some() || batch.take_over.is_some() {
                    report.troubles.push(trouble.clone());
                }
                // The contents must show all of the backlog, and no takeover that did not happen.
                let is_true = is_staged && batch.take_over.is_none();
                report.contents = contents.map(|contents| if is_true { Ok(contents) } else { Err(trouble) });
            }
        }
        report.needs_retry = !self.changes.is_empty() || !self.settings.is_empty();
        report
    }

    fn add(&mut self, change: Change<V>) {
        if let Edit::Save { id, .. } | Edit::Close { id, .. } = &change.edit {
            let is_outdated =
                |edit: &Edit<V>| matches!(edit, Edit::Save { id: earlier, .. } if earlier == id);
            if let Some(earlier) = self.changes.iter_mut().rfind(|earlier| is_outdated(&earlier.edit)) {
                earlier.edit = Edit::Hold;
            }
        }
        self.changes.push(change);
    }

    /// All games share the settings, so they stay out of this game's transaction.
    fn write_settings(&mut self, files: &mut dyn Files, troubles: &mut Vec<Trouble>) -> Option<Trouble> {
        if self.settings.is_empty() {
            return None;
        }
        let mut shelf = Shelf::new(files);
        settings_file::save(&mut shelf, V::Rules::GAME, self.settings.clone());
        let failure =
            shelf.troubles.iter().find(|trouble| matches!(trouble, Trouble::NotWritten { .. })).cloned();
        if failure.is_none() {
            self.settings.clear();
        }
        troubles.append(&mut shelf.troubles);
        failure
    }

    fn stage(
        &mut self,
        shelf: &mut Shelf,
        losses: &mut Vec<Loss>,
        take_over: Option<&Subject>,
    ) -> Result<(), Trouble> {
        let (game, place) = (V::Rules::GAME, shelf.files.locate(&Owners::file(V::Rules::GAME)));
        let trouble =
            |error: std::io::Error| Trouble::NotWritten { file: place.clone(), cause: error.to_string() };
        let stored = Owners::read(shelf.files, game).map_err(trouble)?;
        let mut owners = stored.clone();
        self.check_claims(&mut owners, shelf.files, losses);
        if let Some(subject) = take_over {
            owners.hold(subject, shelf.files.window());
        }
        if owners != stored {
            owners.write(shelf.files, game).map_err(trouble)?;
        }
        self.stage_profile(shelf)?;
        self.stage_records(shelf)?;
        self.stage_files(shelf);
        Ok(())
    }

    /// Makes the claims that stand, and drops the changes whose claims do not.
    fn check_claims(&mut self, owners: &mut Owners, files: &mut dyn Files, losses: &mut Vec<Loss>) {
        self.changes.retain(|Change { claim, edit }| {
            let Some(claim) = claim else { return true };
            let subject = &claim.subject;
            if owners.honours(claim, files) {
                owners.hold(subject, files.window());
                match edit {
                    Edit::Release => owners.release(subject),
                    Edit::Close { .. } => owners.close(subject),
                    _ => {}
                }
                return true;
            }
            if let Edit::Close { id, .. } = edit {
                self.replays.retain(|(pending, _)| pending != id);
            }
            match losses.iter_mut().find(|loss| loss.subject == *subject) {
                Some(loss) => loss.has_dropped_progress |= edit.holds_progress(),
                None => losses
                    .push(Loss { subject: subject.clone(), has_dropped_progress: edit.holds_progress() }),
            }
            false
        });
    }

    fn stage_profile(&self, shelf: &mut Shelf) -> Result<(), Trouble> {
        if !self.changes.iter().any(|change| matches!(change.edit, Edit::Profile(_))) {
            return Ok(());
        }
        shelf.update(&profile_file::<V>(), profile_format::<V>(), |profile| {
            for change in &self.changes {
                if let Edit::Profile(change) = &change.edit {
                    change(profile);
                }
            }
        })
    }

    fn stage_records(&mut self, shelf: &mut Shelf) -> Result<(), Trouble> {
        if !self.changes.iter().any(|change| matches!(change.edit, Edit::Close { record: Some(_), .. })) {
            return Ok(());
        }
        let time = shelf.files.now();
        let mut dropped = Vec::new();
        shelf.update(&records_file::<V::Rules>(), RECORDS, |records: &mut Records| {
            for change in &mut self.changes {
                if let Edit::Close { id, record: Some(record), replay, tell_is_best } = &mut change.edit {
                    dropped.extend(records.add(Record { time, ..record.clone() }));
                    self.replays.extend(replay.take().map(|log| (id.clone(), log)));
                    if let Some(tell) = tell_is_best.take() {
                        tell(records.is_new_best(id));
                    }
                }
            }
        })?;
        self.replays.retain(|(id, _)| !dropped.contains(id));
        for id in dropped {
            shelf.remove(&replay_file::<V::Rules>(&id));
        }
        Ok(())
    }

    fn stage_files(&self, shelf: &mut Shelf) {
        for change in &self.changes {
            match &change.edit {
                // A log that has outgrown its format is reported. No retry would help it.
                Edit::Save { id, log } => _ = shelf.write(&save_file::<V::Rules>(id), log.to_bytes()),
                Edit::Close { id, .. } => shelf.remove(&save_file::<V::Rules>(id)),
                Edit::Keep(add) => {
                    if let Err(DocumentError::Failed(cause)) = add(shelf.files) {
                        let file = shelf.files.locate(V::Rules::GAME);
                        shelf.troubles.push(Trouble::NotWritten { file, cause });
                    }
                }
                Edit::Hold | Edit::Release | Edit::Profile(_) => {}
            }
        }
    }

    /// Before the commit, so that no kill leaves a record without its replay.
    fn write_replays(&mut self, transaction: &mut Transaction, troubles: &mut Vec<Trouble>) {
        let mut shelf = Shelf::new(transaction.outside());
        while let Some((id, log)) = self.replays.last() {
            let contents = log.to_bytes();
            let is_worth_retrying = contents.is_ok();
            if !shelf.write(&replay_file::<V::Rules>(id), contents) && is_worth_retrying {
                break;
            }
            self.replays.pop();
        }
        self.replays.drain(..self.replays.len().saturating_sub(2 * RECENT));
        troubles.append(&mut shelf.troubles);
    }
}
