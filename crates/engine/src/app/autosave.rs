//! Keeps the match in play saved, and files it when it ends.

use super::stored::records::Record;
use super::stored::{self, Claim, Edit, StorageQueue, Subject};
use super::{Outcome, View};
use crate::{Log, Match, Pending, Rules};

/// The longest stretch of a real-time match that a crash can lose.
const INTERVAL_SECONDS: u32 = 5;

/// The stored side of a match that counts.
pub(super) struct Autosave {
    /// Names the match's save, record and replay.
    pub(super) id: String,
    pub(super) claim: Claim,
    /// The tick and the number of actions at the last save.
    saved_at: Option<(u32, usize)>,
}

fn position<R: Rules>(game: &Match<R>) -> (u32, usize) {
    (game.tick(), game.entries().len())
}

impl Autosave {
    pub(super) fn new(id: String, claim: Claim) -> Self {
        Self { id, claim, saved_at: None }
    }

    /// Notes that storage has the match as it is now.
    pub(super) fn mark_saved<R: Rules>(&mut self, game: &Match<R>) {
        self.saved_at = Some(position(game));
        if let Subject::Match(id) = &self.claim.subject {
            self.claim.save_file.get_or_insert_with(|| stored::save_file::<R>(id));
        }
    }

    pub(super) fn has_save(&self) -> bool {
        self.saved_at.is_some()
    }

    /// Whether another window could know of this match.
    pub(super) fn needs_claim(&self) -> bool {
        self.has_save() || matches!(self.claim.subject, Subject::Mode(_))
    }

    pub(super) fn is_due<R: Rules>(&self, game: &Match<R>) -> bool {
        let (tick, actions) = self.saved_at.unwrap_or_default();
        match R::TAKES_TURNS {
            true => game.entries().len() != actions,
            false => game.tick().abs_diff(tick) >= INTERVAL_SECONDS * R::TICKS_PER_SECOND,
        }
    }

    pub(super) fn save<V: View>(
        &mut self,
        game: &Match<V::Rules>,
        log: Log<V::Rules>,
        queue: &mut StorageQueue<V>,
    ) {
        queue.add(Some(&self.claim), Edit::Save { id: self.id.clone(), log });
        self.mark_saved(game);
    }

    /// Drops the match's save and, given an outcome, records it. The answer tells whether that is a new best.
    pub(super) fn close<V: View>(
        self,
        game: &Match<V::Rules>,
        outcome: Option<Outcome>,
        queue: &mut StorageQueue<V>,
    ) -> Pending<bool> {
        let record = outcome.map(|Outcome { verdict, score, board, ticks, .. }| Record {
            id: self.id.clone(),
            time: 0,
            mode: game.mode().to_owned(),
            board,
            verdict,
            score,
            ticks: ticks.unwrap_or(game.tick()),
            assisted: game.is_assisted(),
        });
        let replay = record.is_some().then(|| game.log());
        let (is_best, tell) = Pending::pair();
        queue.add(
            Some(&self.claim),
            Edit::Close { id: self.id, record, replay, tell_is_best: Some(Box::new(tell)) },
        );
        is_best
    }
}
