//! The match or replay on screen.

use super::autosave::Autosave;
use super::stored::StoredState;
use crate::driver::MatchDriver;
use crate::storage::{Claim, Operation};
use crate::{Outcome, Texts, View};
use parlor_runtime::Pending;

pub(crate) struct MatchInPlay<V: View> {
    /// It stays after its screen has closed, for [`App::report`](crate::App::report).
    driver: Option<MatchDriver<V::Rules>>,
    /// Present while the match counts and is not yet recorded.
    autosave: Option<Autosave>,
}

impl<V: View> Default for MatchInPlay<V> {
    fn default() -> Self {
        Self { driver: None, autosave: None }
    }
}

impl<V: View> MatchInPlay<V> {
    pub(crate) fn driver(&self) -> Option<&MatchDriver<V::Rules>> {
        self.driver.as_ref()
    }

    pub(crate) fn driver_mut(&mut self) -> Option<&mut MatchDriver<V::Rules>> {
        self.driver.as_mut()
    }

    /// Whether the match is being saved, and will be recorded.
    pub(crate) fn is_counted(&self) -> bool {
        self.autosave.is_some()
    }

    /// Whether the match's outcome is settled for the player.
    pub(crate) fn is_decided(&self, view: &V) -> bool {
        self.driver().is_some_and(|driver| driver.is_decided(view))
    }

    /// Whether there is nothing more to play or to show.
    pub(crate) fn has_ended(&self, view: &V) -> bool {
        self.driver().is_none_or(|driver| driver.has_ended(view))
    }

    pub(super) fn claim(&self) -> Option<&Claim> {
        self.autosave.as_ref().map(Autosave::claim)
    }

    /// The claim, if another window could know of this match.
    pub(super) fn claim_to_hold(&self) -> Option<&Claim> {
        self.autosave.as_ref()?.claim_to_hold()
    }

    /// Replaces the match, which must have been [released](Self::release) or closed.
    pub(super) fn show(&mut self, driver: MatchDriver<V::Rules>) -> &mut MatchDriver<V::Rules> {
        self.driver.insert(driver)
    }

    pub(super) fn clear(&mut self) {
        self.driver = None;
    }

    /// Makes the match count.
    pub(super) fn start_autosave(&mut self, autosave: Autosave, stored: &mut StoredState<V>) {
        if let Some(claim) = self.autosave.insert(autosave).claim_to_hold() {
            stored.enqueue(Some(claim), Operation::Hold);
        }
    }

    pub(super) fn is_save_due(&self) -> bool {
        self.autosave
            .as_ref()
            .zip(self.driver())
            .is_some_and(|(autosave, driver)| autosave.is_due(driver.current_match()))
    }

    /// Saves a match that counts, unless nothing would be lost with it.
    pub(super) fn save(
        &mut self,
        has_changed_profile: bool,
        view: &V,
        texts: &Texts,
        stored: &mut StoredState<V>,
    ) {
        let (Some(autosave), Some(driver)) = (&mut self.autosave, &self.driver) else { return };
        if has_changed_profile
            || autosave.has_save()
            || !driver.current_match().entries().is_empty()
            || driver.forfeit(view, texts).is_some()
        {
            autosave.save(driver.current_match(), stored);
        }
    }

    /// Removes the match's save and, given an outcome, records it. The answer is whether that is a new best.
    pub(super) fn close(
        &mut self,
        outcome: Option<Outcome>,
        stored: &mut StoredState<V>,
    ) -> Option<Pending<bool>> {
        let autosave = self.autosave.take()?;
        Some(autosave.close(self.driver()?.current_match(), outcome, stored))
    }

    /// Stops saving the match, and lets any window continue it.
    pub(super) fn release(&mut self, stored: &mut StoredState<V>) {
        if let Some(claim) = self.claim_to_hold() {
            stored.enqueue(Some(claim), Operation::Release);
        }
        self.abandon();
    }

    /// Stops saving the match without releasing it, as when another window has taken it.
    pub(super) fn abandon(&mut self) {
        self.autosave = None;
    }
}
