//! The game thread's side: collects a tick's changes, sends them off, and tries again when they fail.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::backlog::Backlog;
use super::batch::{Batch, BatchReport, Change, Operation};
use super::{Claim, FileProblem, Resource, Store};
use crate::{Setting, View};
use parlor_runtime::{NextFrame, Pending, Tick};

const RETRY_SECONDS: f32 = 2.0;

pub(crate) struct StorageQueue<V: View> {
    /// `None` while this tick has nothing to send.
    batch: Option<Batch<V>>,
    running: VecDeque<Pending<BatchReport<V>>>,
    /// Only jobs lock it. They share it so that the last one, at exit, retries all that came before.
    backlog: Arc<Mutex<Backlog<V>>>,
    /// Set by each job, so that it is right after the last one too.
    unsaved: Arc<Mutex<Option<FileProblem>>>,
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
    pub(crate) fn add(&mut self, claim: Option<&Claim>, operation: Operation<V>) {
        self.batch().changes.push(Change { claim: claim.cloned(), operation });
    }

    pub(crate) fn add_settings(&mut self, settings: Vec<Setting>) {
        self.batch().settings.extend(settings);
    }

    /// Runs `read` once, on the files as this game's changes leave them.
    pub(crate) fn read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, answer) = Pending::pair();
        self.batch().reads.push(Box::new(move |store| answer(read(store))));
        pending
    }

    /// Asks for a report with the stored contents.
    pub(crate) fn refresh(&mut self) {
        self.batch().wants_contents = true;
    }

    /// Takes `resource` from whichever window holds it, and refreshes.
    pub(crate) fn take_over(&mut self, resource: Resource) {
        self.batch().take_over = Some(resource);
        self.refresh();
    }

    /// Tries the backlog again with this tick's batch.
    pub(crate) fn retry(&mut self) {
        self.batch();
    }

    pub(crate) fn send(&mut self, tick: &mut Tick) {
        if let Some(seconds) = &mut self.seconds_to_retry {
            *seconds -= tick.dt;
            if *seconds <= 0.0 {
                self.retry();
            }
        }
        let Some(batch) = self.batch.take() else { return };
        self.seconds_to_retry = None;
        let backlog = Arc::clone(&self.backlog);
        let unsaved = Arc::clone(&self.unsaved);
        self.running.push_back(tick.storage(move |files| {
            let report = lock(&backlog).run(batch, files);
            lock(&unsaved).clone_from(&report.unsaved);
            report
        }));
    }

    /// The report of the oldest job, once that has run.
    pub(crate) fn receive(&mut self) -> Option<BatchReport<V>> {
        let report = self.running.front()?.take()?;
        self.running.pop_front();
        self.is_failing = report.unsaved.is_some();
        self.seconds_to_retry = report.needs_retry.then_some(RETRY_SECONDS);
        Some(report)
    }

    /// Whether every batch has been reported on, so that the latest report knows all of this game's changes.
    pub(crate) fn is_idle(&self) -> bool {
        self.batch.is_none() && self.running.is_empty()
    }

    /// Whether the latest report left progress unsaved.
    pub(crate) fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Why the latest job left progress unsaved, if it did.
    pub(crate) fn unsaved(&self) -> Option<FileProblem> {
        lock(&self.unsaved).clone()
    }

    pub(crate) fn next_frame(&self) -> NextFrame {
        self.seconds_to_retry.map_or(NextFrame::OnEvent, NextFrame::In)
    }

    fn batch(&mut self) -> &mut Batch<V> {
        self.batch.get_or_insert_default()
    }
}
