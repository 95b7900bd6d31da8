//! Keeps a running game in step with its stored files, which other windows change too.

use super::screens::TakeOverScreen;
use super::stored::{Claim, Contents, Edit, Loss, Subject};
use super::{Profile, Session, View};
use crate::storage::shelf::Trouble;
use crate::{Next, Request, Tick};

/// Whether the profile and saves in memory are the stored ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Freshness {
    Fresh,
    /// They are read again as soon as no match or editor is using them.
    Stale,
    /// That was tried, and storage could not give them.
    Unknown,
}

impl<V: View> Session<V> {
    /// Another window has stored something: check this one's claims now, and read the rest when it has none.
    pub(super) fn hear_of_other_window(&mut self) {
        self.freshness = Freshness::Stale;
        let claims: Vec<Claim> = self.claims().cloned().collect();
        for claim in claims {
            self.queue.add(Some(&claim), Edit::Hold);
        }
    }

    /// Takes in storage's reports. Gives a screen to go to if another window has taken what this one shows.
    pub(super) fn receive_reports(&mut self, tick: &mut Tick) -> Next<Self> {
        let was_failing = self.queue.is_failing();
        let mut next = Next::Stay;
        while let Some(report) = self.queue.receive() {
            self.troubles.waiting.extend(report.troubles);
            for loss in report.losses {
                next = self.accept(loss).unwrap_or(next);
            }
            match report.contents {
                Some(Ok(contents)) => self.adopt_contents(contents),
                Some(Err(_)) => self.freshness = Freshness::Unknown,
                None => {}
            }
        }
        self.tell_troubles(tick);
        if was_failing && !self.queue.is_failing() {
            self.troubles.told.retain(|trouble| !matches!(trouble, Trouble::NotWritten { .. }));
            self.notify(self.texts.get("notice-saving-again").into_owned());
        }
        next
    }

    /// Sends this tick's changes to storage.
    pub(super) fn send_changes(&mut self, tick: &mut Tick, is_ending: bool) {
        if !self.profile.unsaved.is_empty() {
            // A match's change to the profile goes with the save that accounts for it.
            self.save();
        }
        self.release_draft(is_ending);
        if is_ending {
            self.queue.retry();
        } else if self.freshness == Freshness::Stale && !self.is_in_use() && self.queue.is_idle() {
            self.queue.refresh();
        }
        self.queue.send(tick);
    }

    pub(super) fn ask_to_take_over(&mut self, subject: Subject) -> Next<Self> {
        self.freshness = Freshness::Stale;
        self.title_then(Next::push(TakeOverScreen::new(subject)))
    }

    pub(super) fn take_over(&mut self, subject: Subject) {
        self.freshness = Freshness::Stale;
        // If it fails, the player should hear why, even if they have heard it before.
        self.troubles.told.clear();
        self.queue.take_over(subject);
    }

    fn claims(&self) -> impl Iterator<Item = &Claim> {
        let autosave = self.autosave.as_ref().filter(|autosave| autosave.needs_claim());
        autosave.map(|autosave| &autosave.claim).into_iter().chain(self.editing.claim())
    }

    /// Whether a match or an editor is working from the profile and saves as they were read.
    fn is_in_use(&self) -> bool {
        self.autosave.is_some() || self.editing.claim().is_some()
    }

    fn accept(&mut self, Loss { subject, has_dropped_progress }: Loss) -> Option<Next<Self>> {
        self.freshness = Freshness::Stale;
        let is_current = self.claims().any(|claim| claim.subject == subject);
        match subject {
            Subject::Draft if has_dropped_progress => self.rescue_draft(),
            _ if has_dropped_progress => self.notify(self.texts.get("notice-played-elsewhere").into_owned()),
            _ => {}
        }
        if !is_current {
            return None;
        }
        if subject == Subject::Draft {
            self.editing.abandon();
        } else {
            self.autosave = None;
        }
        Some(self.ask_to_take_over(subject))
    }

    fn adopt_contents(&mut self, Contents { profile, saves, ownership }: Contents<V>) {
        // Otherwise they lack a change that this window has made since.
        if self.queue.is_idle() && !self.is_in_use() {
            self.profile = Profile::new(profile);
            self.saves.replace(saves);
            self.ownership = ownership;
            self.freshness = Freshness::Fresh;
        }
    }

    /// Tells the player of each trouble once. Failed writes count as one until a write succeeds.
    fn tell_troubles(&mut self, tick: &mut Tick) {
        for trouble in std::mem::take(&mut self.troubles.waiting) {
            let is_same = |told: &Trouble| {
                *told == trouble
                    || matches!((told, &trouble), (Trouble::NotWritten { .. }, Trouble::NotWritten { .. }))
            };
            if self.troubles.told.iter().any(is_same) {
                continue;
            }
            let message = match trouble {
                Trouble::SetAside { .. } => "notice-set-aside",
                Trouble::LeftAlone { .. } => "notice-left-alone",
                Trouble::Ignored { .. } => "notice-ignored",
                Trouble::NotWritten { .. } => "notice-not-written",
            };
            let text = self.describe(message, &trouble);
            tick.request(Request::Warn(text.clone()));
            self.notify(text);
            self.troubles.told.push(trouble);
        }
    }

    /// What storage has refused so far, in words.
    pub(super) fn unsaved(&self) -> Option<String> {
        self.queue.unsaved().map(|trouble| self.describe("not-saved-body", &trouble))
    }

    fn describe(&self, message: &str, trouble: &Trouble) -> String {
        let (file, cause) = trouble.file_and_cause();
        self.texts.with(message, &[("file", file.into()), ("cause", cause.into())])
    }
}

pub(super) struct Troubles {
    waiting: Vec<Trouble>,
    told: Vec<Trouble>,
}

impl Troubles {
    pub(super) fn new(waiting: Vec<Trouble>) -> Self {
        Self { waiting, told: Vec::new() }
    }
}
