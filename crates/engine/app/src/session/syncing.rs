//! Keeps a running game in step with its stored files, which other windows change too.

use crate::screens::TakeOverScreen;
use crate::storage::{Claim, LostClaim, Operation, Resource};
use crate::{Next, Profile, Session, View};
use parlor_runtime::Tick;

impl<V: View> Session<V> {
    /// Another window may have stored something: checks this one's claims now, and reloads once it has none.
    pub(super) fn check_claims(&mut self) {
        self.stored.mark_stale();
        let claims: Vec<Claim> = self.claims().cloned().collect();
        for claim in claims {
            self.stored.enqueue(Some(&claim), Operation::Hold);
        }
    }

    /// Takes in storage's reports. Returns a screen to go to if another window has taken what this one shows.
    pub(crate) fn receive_reports(&mut self, tick: &mut Tick) -> Next<Self> {
        let was_failing = self.stored.is_failing();
        let mut next = Next::Stay;
        while let Some(report) = self.stored.receive() {
            for lost in report.lost_claims {
                next = self.handle_lost_claim(lost).unwrap_or(next);
            }
            if let Some(contents) = report.contents
                && let Some(profile) = self.stored.reload(contents, self.is_in_use())
            {
                self.profile = Profile::new(profile);
            }
        }
        self.stored.show_problems(was_failing, &self.texts, &mut self.notices, tick);
        next
    }

    /// Sends this tick's changes to storage.
    pub(super) fn send_changes(&mut self, tick: &mut Tick, is_exiting: bool) {
        if self.profile.has_unsaved() {
            // A match's change to the profile goes with the save that accounts for it.
            self.save();
        }
        if let Some(claim) = self.editing.take_finished_claim(is_exiting) {
            self.stored.enqueue(Some(&claim), Operation::Release);
        }
        self.stored.send(tick, self.is_in_use(), is_exiting);
    }

    pub(super) fn ask_to_take_over(&mut self, resource: Resource) -> Next<Self> {
        self.stored.mark_stale();
        self.title_then(Next::push(TakeOverScreen::new(resource)))
    }

    fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.in_play.claim_to_hold().into_iter().chain(self.editing.claim())
    }

    /// Whether a match or an editor is working from the profile and saves as they were read.
    fn is_in_use(&self) -> bool {
        self.in_play.is_counted() || self.editing.claim().is_some()
    }

    fn handle_lost_claim(
        &mut self,
        LostClaim { resource, has_dropped_progress }: LostClaim,
    ) -> Option<Next<Self>> {
        self.stored.mark_stale();
        let is_current = self.claims().any(|claim| claim.resource == resource);
        match resource {
            Resource::Draft if has_dropped_progress => self.rescue_draft(),
            _ if has_dropped_progress => self.notify(self.texts.get("notice-played-elsewhere").into_owned()),
            _ => {}
        }
        if !is_current {
            return None;
        }
        if resource == Resource::Draft {
            self.editing.abandon();
        } else {
            self.in_play.abandon();
        }
        Some(self.ask_to_take_over(resource))
    }
}
