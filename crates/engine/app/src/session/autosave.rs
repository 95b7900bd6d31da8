//! Keeps one match saved, and records it when it ends.

use super::stored::StoredState;
use crate::storage::{Claim, Record, Resource, paths};
use crate::{Outcome, View};
use parlor_core::{Match, Rules};
use parlor_runtime::Pending;

/// The most play that a crash can lose in a real-time match.
const INTERVAL_SECONDS: u32 = 5;

pub(super) struct Autosave {
    /// Names the match's save, record and replay.
    id: String,
    claim: Claim,
    /// The tick and the number of actions at the last save.
    saved_at: Option<(u32, usize)>,
}

impl Autosave {
    pub(super) fn new(id: String, claim: Claim) -> Self {
        Self { id, claim, saved_at: None }
    }

    /// Notes that storage has the match as it is now.
    pub(super) fn mark_saved<R: Rules>(&mut self, game: &Match<R>) {
        self.saved_at = Some((game.ticks(), game.entries().len()));
        if let Resource::Match(id) = &self.claim.resource {
            self.claim.save_file.get_or_insert_with(|| paths::save(R::GAME, id));
        }
    }

    pub(super) fn has_save(&self) -> bool {
        self.saved_at.is_some()
    }

    pub(super) fn claim(&self) -> &Claim {
        &self.claim
    }

    /// The claim, if another window could know of this match.
    pub(super) fn claim_to_hold(&self) -> Option<&Claim> {
        (self.has_save() || matches!(self.claim.resource, Resource::Mode(_))).then_some(&self.claim)
    }

    pub(super) fn is_due<R: Rules>(&self, game: &Match<R>) -> bool {
        let (tick, actions) = self.saved_at.unwrap_or_default();
        let has_advanced = match R::TAKES_TURNS {
            true => game.entries().len() != actions,
            false => game.ticks().abs_diff(tick) >= INTERVAL_SECONDS * R::TICKS_PER_SECOND,
        };
        has_advanced && (self.has_save() || !game.entries().is_empty())
    }

    pub(super) fn save<V: View>(&mut self, game: &Match<V::Rules>, stored: &mut StoredState<V>) {
        stored.save_match(&self.id, &self.claim, game);
        self.mark_saved(game);
    }

    /// Removes the match's save and, given an outcome, records it. The answer is whether that is a new best.
    pub(super) fn close<V: View>(
        self,
        game: &Match<V::Rules>,
        outcome: Option<Outcome>,
        stored: &mut StoredState<V>,
    ) -> Pending<bool> {
        let record = outcome.map(|Outcome { verdict, score, board, ticks, .. }| Record {
            id: self.id.clone(),
            // The storage thread has the clock.
            time: 0,
            mode: game.mode().to_owned(),
            board,
            verdict,
            score,
            ticks: ticks.unwrap_or(game.ticks()),
            assisted: game.is_assisted(),
        });
        stored.close_match(self.id, &self.claim, game, record)
    }
}
