//! What a server needs in order to run a match, and a client to predict it.
//!
//! The state cannot be serialised, so a server sends no snapshots. A client that joins late replays the match, which
//! lasts only a few minutes, from its start.

use std::mem::discriminant;

use parlor_engine::{Bot, Seat};
use parlor_net::RealTime;

use crate::bot::PairBot;
use crate::rules::{Contest, Event, Report, Setup};

impl RealTime for Contest {
    /// Online, a bot only stands in for a player who is missing.
    fn mode(setup: &Setup) -> Option<&'static str> {
        match setup {
            Setup::Together(pair) if !pair.has_bot => Some(Setup::TOGETHER),
            Setup::Against(pair) if !pair.has_bot => Some(Setup::AGAINST),
            _ => None,
        }
    }

    fn substitute_bot(setup: &Setup, _: Seat) -> Box<dyn Bot<Self>> {
        Box::new(PairBot::new(setup))
    }

    fn points(&self, seat: Seat) -> u32 {
        match self {
            Self::Against(duel) => (duel.winner() == Some(seat)).into(),
            _ => self.court().is_won().into(),
        }
    }

    /// Correcting a bat shifts later events a little, so positions are ignored, except where they identify a brick.
    fn is_same_event(delivered: &Report, again: &Report) -> bool {
        let (Report::Field(field, delivered), Report::Field(same_field, again)) = (*delivered, *again) else {
            return delivered == again;
        };
        field == same_field
            && match (delivered, again) {
                (Event::Broke { area, .. }, Event::Broke { area: same, .. }) => area == same,
                (Event::Collected { bonus, .. }, Event::Collected { bonus: same, .. }) => bonus == same,
                _ => discriminant(&delivered) == discriminant(&again),
            }
    }
}
