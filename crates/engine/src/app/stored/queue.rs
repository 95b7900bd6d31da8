//! The game thread's side: collects a tick's changes, sends them off, and tries again when they fail.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::backlog::{Backlog, Batch, Change, Edit, Report};
use super::{Claim, Subject};
use crate::app::View;
use crate::app::settings::Setting;
use crate::storage::shelf::{Shelf, Trouble};
use crate::{NextFrame, Pending, Tick};

const RETRY_SECONDS: f32 = 2.0;

pub(in crate::app) struct StorageQueue<V: View> {
    /// `None` while this tick has nothing to send.
    batch: Option<Batch<V>>,
    running: VecDeque<Pending<Report<V>>>,
    /// Only jobs lock it. It lives on their side so that the last one, at exit, retries all that came before.
    backlog: Arc<Mutex<Backlog<V>>>,
    /// Set by each job, so that it is right after the last one too.
    unsaved: Arc<Mutex<Option<Trouble>>>,
    is_failing: bool,
    seconds_to_retry: Option<f32>,
}

impl<V: View> Default for StorageQueue<V> {
    fn default() -> Self {
        Self {
            batch: None,
            running: VecDeque::new(),
            backlog: Arc::default(),
            unsaved: Arc::default(),
            is_failing: false,
            seconds_to_retry: None,
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<V: View> StorageQueue<V> {
    /// All that is added in one tick takes effect together.
    pub(in crate::app) fn add(&mut self, claim: Option<&Claim>, edit: Edit<V>) {
        self.batch().changes.push(Change { claim: claim.cloned(), edit });
    }

    pub(in crate::app) fn add_settings(&mut self, settings: impl IntoIterator<Item = Setting>) {
        self.batch().settings.extend(settings);
    }

    /// Runs `read` once, on the files as this game's changes leave them.
    pub(in crate::app) fn read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&mut Shelf) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, answer) = Pending::pair();
        self.batch().reads.push(Box::new(move |shelf| answer(read(shelf))));
        pending
    }

    /// Asks for a report with the stored contents.
    pub(in crate::app) fn refresh(&mut self) {
        self.batch().wants_contents = true;
    }

    /// Takes `subject` from whichever window holds it, and refreshes.
    pub(in crate::app) fn take_over(&mut self, subject: Subject) {
        self.batch().take_over = Some(subject);
        self.refresh();
    }

    /// Tries the backlog again with this tick's batch.
    pub(in crate::app) fn retry(&mut self) {
        self.batch();
    }

    pub(in crate::app) fn send(&mut self, tick: &mut Tick) {
        if let Some(seconds) = &mut self.seconds_to_retry {
            *seconds -= tick.dt;
            if *seconds <= 0.0 {
                self.retry();
            }
        }
        let Some(batch) = self.batch.take() else { return };
        self.seconds_to_retry = None;
        let (backlog, unsaved) = (Arc::clone(&self.backlog), Arc::clone(&self.unsaved));
        self.running.push_back(tick.storage(move |files| {
            let report = lock(&backlog).run(batch, files);
            lock(&unsaved).clone_from(&report.unsaved);
            report
        }));
    }

    /// The report of the oldest job, once that has run.
    pub(in crate::app) fn receive(&mut self) -> Option<Report<V>> {
        let report = self.running.front()?.take()?;
        self.running.pop_front();
        self.is_failing = report.unsaved.is_some();
        self.seconds_to_retry = report.needs_retry.then_some(RETRY_SECONDS);
        Some(report)
    }

    /// Whether every batch has been reported on, so that the latest report knows all of this game's changes.
    pub(in crate::app) fn is_idle(&self) -> bool {
        self.batch.is_none() && self.running.is_empty()
    }

    /// Whether the latest report left progress unsaved.
    pub(in crate::app) fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Why the latest job left progress unsaved, if it did.
    pub(in crate::app) fn unsaved(&self) -> Option<Trouble> {
        lock(&self.unsaved).clone()
    }

    pub(in crate::app) fn next_frame(&self) -> NextFrame {
        self.seconds_to_retry.map_or(NextFrame::OnEvent, NextFrame::In)
    }

    fn batch(&mut self) -> &mut Batch<V> {
        self.batch.get_or_insert_default()
    }
}
