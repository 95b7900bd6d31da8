//! Remembers the seats that were lost lately, so that whoever comes back late learns how their match ended.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use parlor_net::Token;

use crate::room::LostSeat;

const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);
pub(super) const MAX_BYTES: usize = 16 << 20;
/// About what an entry takes besides its message.
const OVERHEAD_BYTES: usize = 256;

#[derive(Default)]
pub(super) struct LostSeats {
    missed: HashMap<Token, Option<String>>,
    /// Oldest first.
    order: VecDeque<(Instant, Token)>,
    bytes: usize,
}

impl LostSeats {
    pub(super) fn insert(&mut self, LostSeat { token, missed }: LostSeat, now: Instant) {
        self.bytes += OVERHEAD_BYTES + missed.as_ref().map_or(0, String::len);
        self.order.push_back((now, token.clone()));
        let replaced = self.missed.insert(token, missed);
        self.bytes -= replaced.flatten().map_or(0, |message| message.len());
        self.forget_old(now);
    }

    /// None for a token that is not known, and else its `missed` message if it has one.
    pub(super) fn get(&mut self, token: &Token, now: Instant) -> Option<Option<&str>> {
        self.forget_old(now);
        self.missed.get(token).map(Option::as_deref)
    }

    fn forget_old(&mut self, now: Instant) {
        while let Some((_, token)) =
            self.order.pop_front_if(|(at, _)| self.bytes > MAX_BYTES || now >= *at + KEPT_FOR)
        {
            self.bytes -=
                OVERHEAD_BYTES + self.missed.remove(&token).flatten().map_or(0, |message| message.len());
        }
    }
}
