//! A running game's copy of its stored files, and its way to change them.

use super::problems::{self, Problems};
use super::saves::{Save, Saves};
use crate::date::Date;
use crate::notices::Notices;
use crate::storage::{
    BatchReport, Claim, Contents, DailyResults, FileProblem, Finish, Operation, Ownership, Record, Resource,
    StorageQueue, Store, paths,
};
use crate::{Setting, Texts, View};
use parlor_core::{Log, Match, ReplayError, Rules};
use parlor_runtime::{NextFrame, Pending, Tick};

/// Whether the profile and saves in memory are the stored ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Freshness {
    Fresh,
    /// They are read again as soon as no match or editor is using them.
    Stale,
    /// Reading them again has failed.
    Unknown,
}

pub(crate) struct StoredState<V: View> {
    saves: Saves<V::Rules>,
    /// Which saves other windows had open when `saves` was read.
    ownership: Ownership,
    daily: DailyResults,
    /// When the files were read, in seconds since 1970. It is the only clock that the game's thread has.
    time: u64,
    freshness: Freshness,
    queue: StorageQueue<V>,
    problems: Problems,
}

/// What was last read.
impl<V: View> StoredState<V> {
    pub(super) fn new(
        saves: Vec<(String, Log<V::Rules>)>,
        ownership: Ownership,
        daily: DailyResults,
        time: u64,
        problems: Vec<FileProblem>,
    ) -> Self {
        Self {
            saves: Saves::new(saves),
            ownership,
            daily,
            time,
            freshness: Freshness::Fresh,
            queue: StorageQueue::default(),
            problems: Problems::new(problems),
        }
    }

    pub(crate) fn saves(&self) -> &Saves<V::Rules> {
        &self.saves
    }

    pub(crate) fn daily(&self) -> &DailyResults {
        &self.daily
    }

    pub(crate) fn time(&self) -> u64 {
        self.time
    }

    /// Call it in each tick in which a screen shows the progress of saves.
    pub(crate) fn load_progress(&mut self, tick: &mut Tick) {
        self.saves.load_progress(tick);
    }

    /// How far a saved match has come, or that another window has it.
    pub(crate) fn describe_save(&self, save: &Save<V::Rules>, view: &V, texts: &Texts) -> String {
        match self.is_save_elsewhere(save) {
            true => texts.get("progress-elsewhere").into_owned(),
            false => save.progress(view, texts),
        }
    }

    /// Whether another window holds `resource`.
    pub(crate) fn is_elsewhere(&self, resource: &Resource) -> bool {
        self.ownership.is_elsewhere(resource)
    }

    pub(crate) fn is_save_elsewhere(&self, save: &Save<V::Rules>) -> bool {
        self.is_elsewhere(&Resource::of_match::<V>(&save.id, save.log.mode()))
    }

    pub(super) fn claim(&self, resource: Resource) -> Claim {
        self.ownership.claim(resource)
    }

    pub(crate) fn freshness(&self) -> Freshness {
        self.freshness
    }

    pub(crate) fn mark_stale(&mut self) {
        self.freshness = Freshness::Stale;
    }

    /// The match that a save holds. If the rules no longer play it, the player is told, and its file stays as it is.
    pub(crate) fn restore(&mut self, id: &str) -> Option<Match<V::Rules>> {
        self.restore_or_report(id, false)
    }

    /// Like [`restore`](Self::restore), for a player who wants a new match in its place. One that no longer plays is renamed.
    pub(super) fn restore_to_replace(&mut self, id: &str) -> Option<Match<V::Rules>> {
        self.restore_or_report(id, true)
    }

    fn restore_or_report(&mut self, id: &str, is_replaced: bool) -> Option<Match<V::Rules>> {
        let cause = match self.saves.restore(id)? {
            Ok(game) => return Some(game),
            Err(ReplayError::Setup(cause) | ReplayError::State(cause)) => cause,
            // The tick at which it was noticed says nothing of what has changed.
            Err(_) => String::new(),
        };
        self.saves.remove(id);
        let file = paths::save(V::Rules::GAME, id);
        self.queue.read(move |store| store.keep_outdated(&file, cause, is_replaced));
        None
    }
}

/// Changes and reads. All that are queued in one tick take effect together.
impl<V: View> StoredState<V> {
    pub(super) fn enqueue(&mut self, claim: Option<&Claim>, operation: Operation<V>) {
        self.queue.add(claim, operation);
    }

    pub(super) fn save_settings(&mut self, changes: Vec<Setting>) {
        self.queue.add_settings(changes);
    }

    pub(super) fn save_match(&mut self, id: &str, claim: &Claim, game: &Match<V::Rules>) {
        let log = game.save();
        self.saves.put(id, log.clone(), game.state().clone());
        self.queue.add(Some(claim), Operation::Save { id: id.to_owned(), log });
    }

    pub(super) fn add_daily_try(&mut self, claim: Option<&Claim>, date: Date, finish: Option<Finish>) {
        self.daily.add(date, finish);
        self.queue.add(claim, Operation::DailyTry(date, finish));
    }

    /// Removes a match's save and, given a record, stores that and the replay. The answer is whether it is a new best.
    pub(super) fn close_match(
        &mut self,
        id: String,
        claim: &Claim,
        game: &Match<V::Rules>,
        record: Option<Record>,
    ) -> Pending<bool> {
        self.saves.remove(&id);
        let replay = record.is_some().then(|| game.log());
        let (is_best, report) = Pending::pair();
        self.queue.add(
            Some(claim),
            Operation::Close { id, record, replay, report_is_best: Some(Box::new(report)) },
        );
        is_best
    }

    /// Takes `resource` from the window that holds it.
    pub(crate) fn take_over(&mut self, resource: Resource) {
        self.mark_stale();
        // If it fails, the player should be told why, even if they have been told before.
        self.problems.forget_all();
        self.queue.take_over(resource);
    }

    /// Runs `read` once, on the files as the queued changes leave them.
    pub(crate) fn read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Pending<T> {
        self.queue.read(read)
    }
}

/// The exchange with the storage thread.
impl<V: View> StoredState<V> {
    /// Sends this tick's changes. Stale contents are read again unless they are in use.
    pub(super) fn send(&mut self, tick: &mut Tick, is_in_use: bool, is_exiting: bool) {
        if is_exiting {
            self.queue.retry();
        } else if self.freshness == Freshness::Stale && !is_in_use && self.queue.is_idle() {
            self.queue.refresh();
        }
        self.queue.send(tick);
    }

    /// The next report. Its problems are kept for [`show_problems`](Self::show_problems).
    pub(super) fn receive(&mut self) -> Option<BatchReport<V>> {
        let mut report = self.queue.receive()?;
        self.problems.add(&mut report.problems);
        Some(report)
    }

    /// Takes in contents that were read again, and returns their profile, unless they are already outdated.
    pub(super) fn reload(
        &mut self,
        contents: Result<Contents<V>, FileProblem>,
        is_in_use: bool,
    ) -> Option<V::Profile> {
        let Ok(Contents { profile, saves, ownership, daily, time }) = contents else {
            self.freshness = Freshness::Unknown;
            return None;
        };
        // They would lack a change that this window has made since.
        if is_in_use || !self.queue.is_idle() {
            return None;
        }
        self.saves.replace(Saves::new(saves));
        self.ownership = ownership;
        self.daily = daily;
        self.time = time;
        self.freshness = Freshness::Fresh;
        Some(profile)
    }

    /// Shows new problems, and says so if saving works again.
    pub(super) fn show_problems(
        &mut self,
        was_failing: bool,
        texts: &Texts,
        notices: &mut Notices,
        tick: &mut Tick,
    ) {
        self.problems.show_new(texts, notices, tick);
        if was_failing && !self.is_failing() {
            self.problems.forget_failed_writes();
            notices.add(texts.get("notice-saving-again").into_owned());
        }
    }

    /// Whether the latest report left progress unsaved.
    pub(crate) fn is_failing(&self) -> bool {
        self.queue.is_failing()
    }

    /// Why progress is unsaved, if some is.
    pub(crate) fn describe_unsaved(&self, texts: &Texts) -> Option<String> {
        self.queue.unsaved().map(|problem| problems::describe(&problem, "not-saved-body", texts))
    }

    pub(crate) fn next_frame(&self) -> NextFrame {
        self.queue.next_frame()
    }
}
