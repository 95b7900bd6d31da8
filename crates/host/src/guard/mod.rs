//! The limits that keep one address from crowding out the others. All games share them.

mod log;
mod rate;
mod source;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlor_net::Reason;
use parlor_net::protocol::MAX_REQUEST_BYTES;

use self::log::RefusalLog;
pub(crate) use self::rate::{Allowance, Rate};
pub(crate) use self::source::Source;
use crate::Config;
use crate::messages::Rejection;

const WRONG_CODES: Rate = Rate { burst: 20, interval: Duration::from_secs(12) };
/// A whole class may come back to seats that are gone.
const WRONG_TOKENS: Rate = Rate { burst: 64, interval: Duration::from_secs(12) };
/// A browser fetches a page over several connections.
const SOCKETS_PER_CLIENT: usize = 3;
/// So that an address with all its clients can still be told so, and can ask for `/healthz`.
const SPARE_SOCKETS: usize = 32;
/// How many addresses that hold nothing are remembered for what they did lately.
const MAX_REMEMBERED: usize = 1 << 16;

/// What an address can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resource {
    /// Any connection, even one that sends nothing.
    Socket,
    /// A WebSocket that was let in.
    Client,
    /// A table, which counts against whoever opened it.
    Table,
}

const RESOURCES: usize = 3;

/// What costs a write and a message to a whole table, and so is limited in rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    /// Asking to create a table or for a quick match. It costs a setup's check too.
    Open,
    /// Joining or watching by code.
    Enter,
    /// A move in a game of turns.
    Move,
}

const ACTIVITIES: usize = 3;

#[derive(Debug)]
pub(crate) struct Guard {
    max_clients: usize,
    max_tables: usize,
    max_per_address: Option<usize>,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    totals: [usize; RESOURCES],
    usage: HashMap<Source, Usage>,
    /// The size at which `usage` is next swept.
    sweep_at: usize,
    log: RefusalLog,
}

#[derive(Debug, Default)]
struct Usage {
    held: [usize; RESOURCES],
    wrong_codes: Allowance,
    wrong_tokens: Allowance,
    activities: [Allowance; ACTIVITIES],
}

/// One of a [`Resource`], held until this is dropped.
#[derive(Debug)]
pub(crate) struct Permit {
    guard: Arc<Guard>,
    source: Option<Source>,
    resource: Resource,
}

/// The most of `total` that one address may have, whatever else it is allowed.
fn share_of(total: usize) -> usize {
    total - total / 4
}

impl Guard {
    pub(crate) fn new(config: &Config) -> Arc<Self> {
        Arc::new(Self {
            max_clients: config.max_clients as usize,
            max_tables: config.max_tables,
            max_per_address: config.max_per_address.map(|clients| clients as usize),
            state: Mutex::default(),
        })
    }

    pub(crate) fn count(&self, resource: Resource) -> usize {
        self.state().totals[resource as usize]
    }

    /// Whether the server would refuse a new client or a new table to anyone, or to all behind a proxy that
    /// forwards no address.
    pub(crate) fn is_full(&self) -> bool {
        let state = self.state();
        [(Resource::Client, self.max_clients), (Resource::Table, self.max_tables)].into_iter().any(
            |(resource, max)| {
                let by_proxy =
                    state.usage.get(&Source::Proxy).map_or(0, |usage| usage.held[resource as usize]);
                state.totals[resource as usize] >= max || by_proxy >= self.share(Source::Proxy, resource)
            },
        )
    }

    pub(crate) fn take(
        self: &Arc<Self>,
        source: Source,
        resource: Resource,
        now: Instant,
    ) -> Result<Permit, Rejection> {
        let (max_total, none_left, over_share) = match resource {
            Resource::Socket => (usize::MAX, "", "too many connections come from this address"),
            Resource::Client => {
                (self.max_clients, "the server is full", "too many clients share this address")
            }
            Resource::Table => {
                (self.max_tables, "the server has no free table", "this address has too many tables open")
            }
        };
        let mut state = self.state();
        let cause = if state.totals[resource as usize] >= max_total {
            none_left
        } else if state.usage(source, now).held[resource as usize] >= self.share(source, resource) {
            over_share
        } else {
            state.usage(source, now).held[resource as usize] += 1;
            state.totals[resource as usize] += 1;
            return Ok(Permit { guard: Arc::clone(self), source: Some(source), resource });
        };
        drop(state);
        Err(self.refuse(source, Reason::Crowded, cause, now))
    }

    /// Counts a stored table, even past the limit. Addresses are not stored, so it is nobody's.
    pub(crate) fn restore_table(self: &Arc<Self>) -> Permit {
        self.state().totals[Resource::Table as usize] += 1;
        Permit { guard: Arc::clone(self), source: None, resource: Resource::Table }
    }

    /// Whether `source` has as many tables as it may.
    pub(crate) fn has_all_its_tables(&self, source: Source) -> bool {
        let held = self.state().usage.get(&source).map_or(0, |usage| usage.held[Resource::Table as usize]);
        held >= self.share(source, Resource::Table)
    }

    /// Counts an activity, by the `bytes` of the setup that it moves about.
    pub(crate) fn ask_to(
        &self,
        activity: Activity,
        source: Source,
        bytes: usize,
        now: Instant,
    ) -> Result<(), Rejection> {
        const MIN_TABLES: usize = 64;
        let (per_table, seconds, cause) = match activity {
            Activity::Open => (2, 60, "this address opens tables too fast"),
            Activity::Enter => (4, 60, "this address joins tables too fast"),
            Activity::Move => (16, 4, "this address moves too fast"),
        };
        let burst = self.share(source, Resource::Table).clamp(MIN_TABLES, 1 << 20) as u32 * per_table;
        let rate = Rate { burst, interval: Duration::from_secs(seconds) / burst };
        let weight = bytes.div_ceil(MAX_REQUEST_BYTES);
        if self.max_per_address.is_none()
            || self.state().usage(source, now).activities[activity as usize].try_spend_many(rate, weight, now)
        {
            return Ok(());
        }
        Err(self.refuse(source, Reason::TooFast, cause, now))
    }

    /// Lets an address that has `held` of a table's `places` for spectators take another.
    pub(crate) fn ask_to_watch(
        &self,
        source: Source,
        held: usize,
        places: usize,
        now: Instant,
    ) -> Result<(), Rejection> {
        if self.max_per_address.is_none() || held < share_of(places) {
            return Ok(());
        }
        Err(self.refuse(source, Reason::Crowded, "too many at this address watch this table", now))
    }

    /// Lets a code be looked up. After too many wrong ones even the right one is refused, or it could
    /// still be found. A proxy is never refused, as that would let one person stop everyone's invitations:
    /// it is [slowed](Self::must_slow_codes).
    pub(crate) fn ask_for_code(&self, source: Source, now: Instant) -> Result<(), Rejection> {
        let Some(wait) = self.code_wait(source, now).filter(|_| source != Source::Proxy) else {
            return Ok(());
        };
        let mut rejection = self.refuse(source, Reason::TooFast, "too many wrong codes", now);
        rejection.detail += &format!("; try again in {} s", wait.as_secs_f32().ceil());
        Err(rejection)
    }

    /// Whether a connection must wait before a code of its is looked up.
    pub(crate) fn must_slow_codes(&self, source: Source, now: Instant) -> bool {
        source == Source::Proxy && self.code_wait(source, now).is_some()
    }

    pub(crate) fn count_wrong_code(&self, source: Source, now: Instant) {
        self.state().usage(source, now).wrong_codes.spend(WRONG_CODES, now);
    }

    /// Counts a token that holds no seat. A good one is never held up: at 128 bits none can be guessed.
    pub(crate) fn count_wrong_token(&self, source: Source, now: Instant) -> Result<(), Rejection> {
        let is_limited = self.max_per_address.is_some() && source != Source::Proxy;
        if is_limited && !self.state().usage(source, now).wrong_tokens.try_spend(WRONG_TOKENS, now) {
            return Err(self.refuse(source, Reason::TooFast, "too many wrong tokens", now));
        }
        Ok(())
    }

    /// Logs a refusal, unless there have been many.
    pub(crate) fn log(&self, source: Source, cause: &'static str, now: Instant) {
        let line = self.state().log.admit(source, cause, now);
        if let Some(skipped) = line {
            tracing::warn!(address = %source, skipped, "refused: {cause}");
        }
    }

    fn refuse(&self, source: Source, reason: Reason, cause: &'static str, now: Instant) -> Rejection {
        self.log(source, cause, now);
        Rejection::new(reason, cause)
    }

    fn code_wait(&self, source: Source, now: Instant) -> Option<Duration> {
        self.max_per_address?;
        self.state().usage.get(&source)?.wrong_codes.wait(WRONG_CODES, now)
    }

    fn share(&self, source: Source, resource: Resource) -> usize {
        let clients = match (self.max_per_address, source) {
            (None, _) => return usize::MAX,
            (Some(_), Source::Proxy) => usize::MAX,
            (Some(clients), Source::Address(_)) => clients,
        };
        match resource {
            Resource::Socket => {
                clients.saturating_mul(SOCKETS_PER_CLIENT).min(share_of(self.max_clients)) + SPARE_SOCKETS
            }
            Resource::Client => clients.min(share_of(self.max_clients)),
            Resource::Table => clients.div_ceil(2).min(share_of(self.max_tables)),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn usage(&mut self, source: Source, now: Instant) -> &mut Usage {
        if self.usage.len() >= self.sweep_at && !self.usage.contains_key(&source) {
            self.sweep(now);
        }
        self.usage.entry(source).or_default()
    }

    /// Forgets the addresses that hold and owe nothing, and past the limit some that only owe. It runs
    /// whenever the map has doubled, so its cost per address is constant.
    fn sweep(&mut self, now: Instant) {
        const MIN_SWEEP: usize = 1024;
        let mut remembered = 0;
        self.usage.retain(|_, usage| {
            if usage.held != [0; RESOURCES] {
                return true;
            }
            let owes = [usage.wrong_codes, usage.wrong_tokens]
                .iter()
                .chain(&usage.activities)
                .any(|a| !a.is_full(now));
            remembered += usize::from(owes);
            owes && remembered <= MAX_REMEMBERED
        });
        self.sweep_at = (self.usage.len() * 2).max(MIN_SWEEP);
    }
}

impl Permit {
    /// Whom it counts against, unless it is a table from before a restart.
    pub(crate) fn source(&self) -> Option<Source> {
        self.source
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut state = self.guard.state();
        state.totals[self.resource as usize] -= 1;
        if let Some(usage) = self.source.and_then(|source| state.usage.get_mut(&source)) {
            usage.held[self.resource as usize] -= 1;
        }
    }
}

#[cfg(test)]
mod tests;
