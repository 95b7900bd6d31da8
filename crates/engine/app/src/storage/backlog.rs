//! The storage thread's side: changes wait here until they can all be committed together.

use super::batch::{Batch, BatchReport, Change, LostClaim, Operation};
use super::contents::profile_format;
use super::owners::Owners;
use super::records::{self, MAX_RECENT};
use super::transaction::Transaction;
use super::{Contents, FileProblem, Record, Records, Resource, Store, paths};
use crate::documents::DocumentError;
use crate::{Setting, View, settings};
use parlor_core::{Log, Rules};
use parlor_runtime::Files;

pub(super) struct Backlog<V: View> {
    settings: Vec<Setting>,
    changes: Vec<Change<V>>,
    /// These are written outside the transaction, so that a match counts even if there is no room for its replay.
    replays: Vec<(String, Log<V::Rules>)>,
}

impl<V: View> Default for Backlog<V> {
    fn default() -> Self {
        Self { settings: Vec::new(), changes: Vec::new(), replays: Vec::new() }
    }
}

impl<V: View> Backlog<V> {
    /// Adds a batch, and tries to store everything.
    pub(super) fn run(&mut self, batch: Batch<V>, files: &mut dyn Files) -> BatchReport<V> {
        let mut report = BatchReport {
            problems: Vec::new(),
            lost_claims: Vec::new(),
            contents: None,
            unsaved: None,
            needs_retry: false,
        };
        self.settings.extend(batch.settings);
        for change in batch.changes {
            self.add(change);
        }
        report.unsaved = self.write_settings(files, &mut report.problems);

        let mut transaction = Transaction::begin(files, paths::journal(V::Rules::GAME), &mut report.problems);
        let mut store = Store::new(&mut transaction);
        let staged = self.stage(&mut store, &mut report.lost_claims, batch.take_over.as_ref());
        for read in batch.reads {
            read(&mut store);
        }
        let contents = batch.wants_contents.then(|| Contents::read(&mut store));
        report.problems.append(&mut store.problems);
        let is_staged = staged.is_ok();
        let committed = staged.and_then(|()| {
            self.write_replays(&mut transaction, &mut report.problems);
            transaction.commit()
        });
        match committed {
            Ok(()) => {
                self.changes.clear();
                report.contents = contents.map(Ok);
            }
            Err(problem) => {
                if self.changes.iter().any(|change| change.operation.holds_progress()) {
                    report.unsaved = Some(problem.clone());
                }
                if report.unsaved.is_some() || batch.take_over.is_some() {
                    report.problems.push(problem.clone());
                }
                // The contents must show all of the backlog, and no takeover that did not happen.
                let is_accurate = is_staged && batch.take_over.is_none();
                report.contents =
                    contents.map(|contents| if is_accurate { Ok(contents) } else { Err(problem) });
            }
        }
        report.needs_retry = !self.changes.is_empty() || !self.settings.is_empty();
        report
    }

    fn add(&mut self, change: Change<V>) {
        if let Operation::Save { id, .. } | Operation::Close { id, .. } = &change.operation {
            let is_outdated = |operation: &Operation<V>| matches!(operation, Operation::Save { id: earlier, .. } if earlier == id);
            if let Some(earlier) = self.changes.iter_mut().rfind(|earlier| is_outdated(&earlier.operation)) {
                earlier.operation = Operation::Hold;
            }
        }
        self.changes.push(change);
    }

    /// All games share the settings, so they stay out of this game's transaction.
    fn write_settings(
        &mut self,
        files: &mut dyn Files,
        problems: &mut Vec<FileProblem>,
    ) -> Option<FileProblem> {
        if self.settings.is_empty() {
            return None;
        }
        let mut store = Store::new(files);
        settings::file::save(&mut store, V::Rules::GAME, self.settings.clone());
        let failure =
            store.problems.iter().find(|problem| matches!(problem, FileProblem::NotWritten { .. })).cloned();
        if failure.is_none() {
            self.settings.clear();
        }
        problems.append(&mut store.problems);
        failure
    }

    fn stage(
        &mut self,
        store: &mut Store,
        lost_claims: &mut Vec<LostClaim>,
        take_over: Option<&Resource>,
    ) -> Result<(), FileProblem> {
        let game = V::Rules::GAME;
        let location = store.files.locate(&paths::owners(game));
        let not_written = |error: std::io::Error| FileProblem::NotWritten {
            file: location.clone(),
            cause: error.to_string(),
        };
        let stored = Owners::read(store.files, game).map_err(not_written)?;
        let mut owners = stored.clone();
        self.check_claims(&mut owners, store.files, lost_claims);
        if let Some(resource) = take_over {
            owners.hold(resource, store.files.window());
        }
        if owners != stored {
            owners.write(store.files, game).map_err(not_written)?;
        }
        self.stage_profile(store)?;
        self.stage_records(store)?;
        self.stage_files(store);
        Ok(())
    }

    /// Makes the valid claims, and drops the changes whose claims are not valid.
    fn check_claims(&mut self, owners: &mut Owners, files: &mut dyn Files, lost_claims: &mut Vec<LostClaim>) {
        self.changes.retain(|Change { claim, operation }| {
            let Some(claim) = claim else { return true };
            let resource = &claim.resource;
            if owners.is_valid(claim, files) {
                owners.hold(resource, files.window());
                match operation {
                    Operation::Release => owners.release(resource),
                    Operation::Close { .. } => owners.close(resource),
                    _ => {}
                }
                return true;
            }
            if let Operation::Close { id, .. } = operation {
                self.replays.retain(|(pending, _)| pending != id);
            }
            match lost_claims.iter_mut().find(|lost| lost.resource == *resource) {
                Some(lost) => lost.has_dropped_progress |= operation.holds_progress(),
                None => lost_claims.push(LostClaim {
                    resource: resource.clone(),
                    has_dropped_progress: operation.holds_progress(),
                }),
            }
            false
        });
    }

    fn stage_profile(&self, store: &mut Store) -> Result<(), FileProblem> {
        if !self.changes.iter().any(|change| matches!(change.operation, Operation::Profile(_))) {
            return Ok(());
        }
        store.update(&paths::profile(V::Rules::GAME), profile_format::<V>(), |profile| {
            for change in &self.changes {
                if let Operation::Profile(change) = &change.operation {
                    change(profile);
                }
            }
        })
    }

    fn stage_records(&mut self, store: &mut Store) -> Result<(), FileProblem> {
        if !self.changes.iter().any(|change| {
            matches!(change.operation, Operation::Close { record: Some(_), .. } | Operation::DailyTry(..))
        }) {
            return Ok(());
        }
        let time = store.files.now();
        let mut dropped = Vec::new();
        store.update(&paths::records(V::Rules::GAME), records::FORMAT, |records: &mut Records| {
            for change in &mut self.changes {
                if let Operation::DailyTry(date, finish) = change.operation {
                    records.daily.add(date, finish);
                }
                if let Operation::Close { id, record: Some(record), replay, report_is_best } =
                    &mut change.operation
                {
                    dropped.extend(records.add(Record { time, ..record.clone() }));
                    self.replays.extend(replay.take().map(|log| (id.clone(), log)));
                    if let Some(report) = report_is_best.take() {
                        report(records.is_new_best(id));
                    }
                }
            }
        })?;
        self.replays.retain(|(id, _)| !dropped.contains(id));
        for id in dropped {
            store.remove(&paths::replay(V::Rules::GAME, &id));
        }
        Ok(())
    }

    fn stage_files(&self, store: &mut Store) {
        for change in &self.changes {
            match &change.operation {
                // A log that has outgrown its format is reported. No retry would help it.
                Operation::Save { id, log } => {
                    store.write(&paths::save(V::Rules::GAME, id), log.to_bytes());
                }
                Operation::Close { id, .. } => store.remove(&paths::save(V::Rules::GAME, id)),
                Operation::AddDocument(add) => {
                    if let Err(DocumentError::Failed(cause)) = add(store.files) {
                        let file = store.files.locate(V::Rules::GAME);
                        store.problems.push(FileProblem::NotWritten { file, cause });
                    }
                }
                Operation::Hold | Operation::Release | Operation::Profile(_) | Operation::DailyTry(..) => {}
            }
        }
    }

    /// Before the commit, so that no kill leaves a record without its replay.
    fn write_replays(&mut self, transaction: &mut Transaction, problems: &mut Vec<FileProblem>) {
        let mut store = Store::new(transaction.outside());
        while let Some((id, log)) = self.replays.last() {
            let contents = log.to_bytes();
            let is_worth_retrying = contents.is_ok();
            if !store.write(&paths::replay(V::Rules::GAME, id), contents) && is_worth_retrying {
                break;
            }
            self.replays.pop();
        }
        self.replays.drain(..self.replays.len().saturating_sub(2 * MAX_RECENT));
        problems.append(&mut store.problems);
    }
}
