//! When a table's next match starts.

use std::time::Duration;

use parlor_net::Reason;

use super::player::Status;
use super::{Context, Player, Room, RoomMatch};
use crate::messages::{PeerId, Rejection};

/// In real time, how long a quick match waits for a third player, and a rematch for those who have not asked.
const START_DELAY: Duration = Duration::from_secs(20);

impl<P: RoomMatch> Room<P> {
    /// Starts the first match on request, with bots in the empty seats.
    pub(crate) fn start(&mut self, id: PeerId, context: &mut Context) -> Result<(), Rejection> {
        let is_first = self.players.iter().find_map(Player::peer).is_some_and(|first| first.id == id);
        if !self.has_bots {
            Err(Rejection::new(
                Reason::OutOfPlace,
                "this game has no bots, so it starts when the table is full",
            ))
        } else if self.current.is_some() {
            Err(Rejection::new(Reason::Stale, "it has started"))
        } else if !is_first {
            Err(Rejection::new(Reason::OutOfPlace, "only the first player can start"))
        } else {
            self.start_match(context)?;
            self.publish(&[], context);
            Ok(())
        }
    }

    pub(crate) fn rematch(&mut self, id: PeerId, context: &mut Context) -> Result<(), Rejection> {
        let Some(seat) = self.seat_of(id).filter(|_| self.is_over()) else {
            return Err(Rejection::new(Reason::OutOfPlace, "you have not finished a match"));
        };
        if !self.has_bots && self.players.iter().any(Player::is_gone) {
            return Err(Rejection::new(Reason::OutOfPlace, "a player has left"));
        }
        if std::mem::replace(&mut self.players[seat.index()].wants_rematch, true) {
            return Err(Rejection::new(Reason::Stale, "you have asked already"));
        }
        self.start_if_due(context);
        self.publish(&[], context);
        Ok(())
    }

    /// Starts a match if everyone is ready or the countdown has ended, and says whether it did.
    pub(super) fn start_if_due(&mut self, context: &Context) -> bool {
        if self.match_in_play().is_some() {
            return false;
        }
        let here = || self.players.iter().filter(|player| player.is_here());
        let is_full = here().count() == self.seats;
        let is_anyone_away = self.is_anyone_away();
        let (is_wanted, is_ready) = if self.current.is_none() {
            (!self.private && self.has_bots && !is_anyone_away && here().count() > 1, is_full)
        } else {
            let can_play = is_full || (self.has_bots && (P::IS_REAL_TIME || !is_anyone_away));
            let is_wanted = can_play && here().any(|player| player.wants_rematch);
            (is_wanted, is_wanted && here().all(|player| player.wants_rematch))
        };
        let starts_at =
            (P::IS_REAL_TIME && is_wanted).then(|| self.starts_at.unwrap_or(context.now + START_DELAY));
        self.presence_changed |= self.starts_at != starts_at;
        self.starts_at = starts_at;
        (is_ready || starts_at.is_some_and(|start| context.now >= start)) && self.start_match(context).is_ok()
    }

    fn start_match(&mut self, context: &Context) -> Result<(), Rejection> {
        let round = self.current.as_ref().map_or(1, |current| current.round().saturating_add(1));
        self.current = Some(P::start(&self.setup, round, context)?);
        self.starts_at = None;
        for player in &mut self.players {
            player.wants_rematch = false;
            player.sat_out = !player.is_here();
            player.timeouts = 0;
            if let Status::Away { until } = &mut player.status {
                *until = (*until).min(context.now + context.config.rejoin_time);
            }
        }
        tracing::debug!(table = %self.code, round, "dealt");
        Ok(())
    }
}
