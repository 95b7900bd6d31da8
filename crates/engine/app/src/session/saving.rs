//! The ways out of a match: it is saved for later, or ends for good.

use crate::storage::Operation;
use crate::{Closing, Session, View};
use parlor_runtime::Pending;

impl<V: View> Session<V> {
    /// Saves the profile's changes, and with them the match in play.
    pub(crate) fn save(&mut self) {
        let has_changed_profile = self.profile.has_unsaved();
        self.queue_profile_changes();
        self.in_play.save(has_changed_profile, &self.view, &self.texts, &mut self.stored);
    }

    pub(crate) fn save_if_due(&mut self) {
        if self.in_play.is_save_due() {
            self.save();
        }
    }

    /// Ends the match for good. Unless it is decided, that gives it up. The answer is whether it set a new best.
    pub(crate) fn conclude(&mut self) -> Option<Pending<bool>> {
        let driver = self.in_play.driver().filter(|_| self.in_play.is_counted())?;
        let is_given_up = !driver.is_decided(&self.view);
        let outcome = match is_given_up {
            true => driver.forfeit(&self.view, &self.texts).map(|forfeit| forfeit.outcome),
            false => Some(driver.outcome(&self.view, &self.texts)),
        };
        if driver.is_daily::<V>() {
            self.count_daily_try(outcome.as_ref());
            // All days share one board, whatever their setups.
            return self.in_play.close(outcome.map(|outcome| outcome.board("")), &mut self.stored);
        }
        let closing = Closing {
            setup: driver.current_match().setup(),
            seat: driver.seat(),
            profile: &mut self.profile,
            is_given_up,
            is_assisted: driver.current_match().is_assisted(),
        };
        driver.with_seen(|seen| self.view.conclude(seen, closing));
        self.queue_profile_changes();
        self.in_play.close(outcome, &mut self.stored)
    }

    /// Records the match if it is decided, and otherwise saves it.
    pub(super) fn save_or_conclude(&mut self) {
        if self.in_play.is_decided(&self.view) {
            self.conclude();
        }
        self.save();
    }

    /// Stops playing, and leaves an unfinished match to whichever window wants it next.
    pub(crate) fn leave_match(&mut self) {
        self.save_or_conclude();
        self.in_play.release(&mut self.stored);
    }

    /// Queues the profile's changes under the claim of the editor or match that made them.
    fn queue_profile_changes(&mut self) {
        let claim = self.editing.claim().or(self.in_play.claim());
        for change in self.profile.take_unsaved() {
            self.stored.enqueue(claim, Operation::Profile(change));
        }
    }
}
