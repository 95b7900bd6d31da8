//! The ways out of a match: it is saved for later, or ends for good.

use super::stored::Edit;
use super::{Closing, Session, View};
use crate::Pending;

impl<V: View> Session<V> {
    /// Saves the match in play, unless nothing would be lost with it.
    pub(super) fn save(&mut self) {
        let has_changed_profile = self.queue_profile_changes();
        let (Some(autosave), Some(table)) = (&mut self.autosave, &self.table) else { return };
        let game = table.game();
        if has_changed_profile
            || autosave.has_save()
            || !game.entries().is_empty()
            || table.forfeit(&self.view, &self.texts).is_some()
        {
            let log = game.log();
            self.saves.put(&autosave.id, log.clone(), game.state().clone());
            autosave.save(game, log, &mut self.queue);
        }
    }

    pub(super) fn save_if_due(&mut self) {
        if let (Some(autosave), Some(table)) = (&self.autosave, &self.table)
            && autosave.is_due(table.game())
            && (autosave.has_save() || !table.game().entries().is_empty())
        {
            self.save();
        }
    }

    /// Hands the profile's changes to storage, under the claim of whatever made them. True if there were any.
    pub(super) fn queue_profile_changes(&mut self) -> bool {
        let of_match = self.autosave.as_ref().map(|autosave| &autosave.claim);
        let claim = self.editing.claim().or(of_match);
        let has_changes = !self.profile.unsaved.is_empty();
        for change in self.profile.unsaved.drain(..) {
            self.queue.add(claim, Edit::Profile(change));
        }
        has_changes
    }

    /// Whether the match's outcome is settled for the player.
    pub(super) fn is_decided(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.is_decided(&self.view))
    }

    /// Ends the match for good. Unless it is decided, that gives it up. The answer tells of a new best.
    pub(super) fn conclude(&mut self) -> Option<Pending<bool>> {
        let table = self.table.as_ref().filter(|_| self.autosave.is_some())?;
        let is_given_up = !table.is_decided(&self.view);
        let outcome = match is_given_up {
            true => table.forfeit(&self.view, &self.texts).map(|forfeit| forfeit.outcome),
            false => Some(table.with_seen(|seen| self.view.outcome(seen, table.seat, &self.texts))),
        };
        let closing = Closing {
            setup: table.game().setup(),
            seat: table.seat,
            profile: &mut self.profile,
            is_given_up,
            is_assisted: table.game().is_assisted(),
        };
        table.with_seen(|seen| self.view.conclude(seen, closing));
        self.queue_profile_changes();
        let autosave = self.autosave.take()?;
        self.saves.remove(&autosave.id);
        Some(autosave.close(self.table.as_ref()?.game(), outcome, &mut self.queue))
    }

    /// Records the match if it is decided, and otherwise saves it.
    pub(super) fn settle_match(&mut self) {
        if self.is_decided() {
            self.conclude();
        }
        self.save();
    }

    /// Stops playing, and leaves an unfinished match to whichever window wants it next.
    pub(super) fn set_match_down(&mut self) {
        self.settle_match();
        if let Some(autosave) = self.autosave.take().filter(|autosave| autosave.needs_claim()) {
            self.queue.add(Some(&autosave.claim), Edit::Release);
        }
    }
}
