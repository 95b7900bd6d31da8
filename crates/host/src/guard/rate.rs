//! A rate limit that needs one instant of state: the generic cell rate algorithm.

use std::time::{Duration, Instant};

/// So many events at once, and then one per interval.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(crate) burst: u32,
    pub(crate) interval: Duration,
}

/// What is left of a [`Rate`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Allowance {
    /// When the whole burst is allowed again.
    full_at: Option<Instant>,
}

impl Allowance {
    /// How long until the next event is allowed, unless it is now.
    pub(crate) fn wait(self, rate: Rate, now: Instant) -> Option<Duration> {
        let wait = self.debt(now).saturating_sub(rate.interval * (rate.burst - 1));
        (!wait.is_zero()).then_some(wait)
    }

    /// Counts an event, even one that is not allowed, up to a second burst.
    pub(crate) fn spend(&mut self, rate: Rate, now: Instant) {
        self.full_at = Some(now + (self.debt(now) + rate.interval).min(rate.interval * rate.burst * 2));
    }

    /// Counts an event if it is allowed.
    pub(crate) fn try_spend(&mut self, rate: Rate, now: Instant) -> bool {
        let is_allowed = self.wait(rate, now).is_none();
        if is_allowed {
            self.spend(rate, now);
        }
        is_allowed
    }

    /// Counts something that weighs as much as `events`, if any event is allowed. What follows waits for the rest.
    pub(crate) fn try_spend_many(&mut self, rate: Rate, events: usize, now: Instant) -> bool {
        let is_allowed = self.try_spend(rate, now);
        if is_allowed {
            for _ in 1..events {
                self.spend(rate, now);
            }
        }
        is_allowed
    }

    pub(crate) fn is_full(self, now: Instant) -> bool {
        self.debt(now).is_zero()
    }

    fn debt(self, now: Instant) -> Duration {
        self.full_at.map_or(Duration::ZERO, |at| at.saturating_duration_since(now))
    }
}
