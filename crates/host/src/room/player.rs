//! Someone who has or had a seat.

use std::time::Instant;

use parlor_net::{Name, Phrase, Presence, Token};

use super::millis;
use crate::guard::{Allowance, Rate};
use crate::messages::Peer;

const TALK: Rate = Rate { burst: Phrase::BURST, interval: Phrase::INTERVAL };

#[derive(Debug)]
pub(crate) struct Player {
    pub(super) name: Name,
    pub(super) token: Token,
    pub(super) score: u32,
    pub(super) wants_rematch: bool,
    pub(super) sat_out: bool,
    /// How many times in a row their turn clock has run out.
    pub(super) timeouts: u8,
    pub(super) status: Status,
    talk: Allowance,
}

#[derive(Debug)]
pub(super) enum Status {
    Here(Peer),
    /// Disconnected, and waited for.
    Away {
        until: Instant,
    },
    /// No longer waited for. A bot has the seat, but the token still gets it back.
    Dropped,
    Left,
}

impl Player {
    pub(crate) fn new(name: Name, token: Token, peer: Peer) -> Self {
        Self::with_status(name, token, Status::Here(peer))
    }

    pub(super) fn with_status(name: Name, token: Token, status: Status) -> Self {
        let talk = Allowance::default();
        Self { name, token, score: 0, wants_rematch: false, sat_out: false, timeouts: 0, status, talk }
    }

    pub(super) fn peer(&self) -> Option<&Peer> {
        if let Status::Here(peer) = &self.status { Some(peer) } else { None }
    }

    pub(super) fn is_here(&self) -> bool {
        self.peer().is_some()
    }

    pub(super) fn is_away(&self) -> bool {
        matches!(self.status, Status::Away { .. })
    }

    /// Whether the table no longer waits for them.
    pub(super) fn is_gone(&self) -> bool {
        matches!(self.status, Status::Dropped | Status::Left)
    }

    /// Whether their token has ended.
    pub(super) fn has_left(&self) -> bool {
        matches!(self.status, Status::Left)
    }

    /// Counts a phrase or a change of name, if one is allowed now.
    pub(super) fn try_talk(&mut self, now: Instant) -> bool {
        self.talk.try_spend(TALK, now)
    }

    /// What everyone may know.
    pub(super) fn public(&self, now: Instant) -> parlor_net::Player {
        let mut public = parlor_net::Player::new(self.name.clone());
        public.score = self.score;
        public.wants_rematch = self.wants_rematch;
        public.sat_out = self.sat_out;
        public.presence = match self.status {
            Status::Here(_) => Presence::Here,
            Status::Away { until } => {
                Presence::Away { ms_left: millis(until.saturating_duration_since(now)) }
            }
            Status::Dropped | Status::Left => Presence::Left,
        };
        public
    }
}
