//! Notices a connection that has broken or gone silent, and makes it again.

use std::time::Duration;

use super::{Client, Link};
use crate::protocol::ToServer;
use crate::{Kind, Reason};

/// How long the server may say nothing before it is pinged.
const PING_AFTER: Duration = Duration::from_secs(4);
/// How long a connection or a ping may go unanswered.
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(8);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const MAX_RETRY: Duration = Duration::from_secs(2);
/// How long a server keeps a table that has yet to start.
const WAITING_TIME: Duration = Duration::from_secs(30 * 60);
/// A server that takes connections and says nothing may be suspended, and keeps its seats for as long as that lasts.
const SILENT_SERVER_TIME: Duration = Duration::from_secs(5 * 60);

/// The attempts to reconnect.
pub(super) struct Outage {
    began_at: Duration,
    give_up_at: Duration,
    retry_at: Option<Duration>,
    delay: Duration,
}

impl<K: Kind> Client<K> {
    /// The connection broke. One that never worked is not tried again, unless a seat is at stake.
    pub(super) fn handle_disconnect(&mut self, reason: Reason, detail: String) {
        let now = self.transport.now();
        let never_connected = self.link == Link::Connecting && self.token.is_none();
        if never_connected || self.outage.as_ref().is_some_and(|outage| now >= outage.give_up_at) {
            return self.end(reason, detail);
        }
        self.transport.close();
        self.welcomed = false;
        self.pending_leaves = 0;
        self.waiting_since = None;
        let is_waiting =
            self.token.is_some() && self.table.as_ref().is_some_and(|table| table.deal.is_none());
        let give_up_at = now + if is_waiting { WAITING_TIME } else { self.rejoin_within };
        let outage = self.outage.get_or_insert(Outage {
            began_at: now,
            give_up_at,
            retry_at: None,
            delay: FIRST_RETRY,
        });
        outage.retry_at = Some((now + outage.delay).min(outage.give_up_at));
        outage.delay = (outage.delay * 2).min(MAX_RETRY);
        self.link = Link::Reconnecting { ms_left: millis(outage.give_up_at.saturating_sub(now)) };
    }

    pub(super) fn update_timers(&mut self) {
        let now = self.transport.now();
        let passed = millis(now.saturating_sub(self.counted_down_to));
        self.counted_down_to += Duration::from_millis(passed.into());
        if let Some(outage) = &mut self.outage {
            self.link = Link::Reconnecting { ms_left: millis(outage.give_up_at.saturating_sub(now)) };
            if outage.retry_at.take_if(|at| now >= *at).is_some() {
                self.transport.open(&self.server);
                self.waiting_since = Some(now);
            }
        } else if let Some(table) = &mut self.table {
            table.count_down(passed);
        }
        match self.waiting_since {
            Some(at) if now >= at + RESPONSE_TIMEOUT => {
                if let Some(outage) = self.outage.as_mut().filter(|_| self.table.is_some()) {
                    outage.give_up_at = outage.give_up_at.max(outage.began_at + SILENT_SERVER_TIME);
                }
                self.handle_disconnect(Reason::Unreachable, "the server does not answer".to_owned());
            }
            None if self.welcomed && now >= self.received_at + PING_AFTER => {
                self.waiting_since = Some(now);
                self.send(&ToServer::<K>::Ping);
            }
            _ => {}
        }
    }

    /// On a new connection, goes back to the table at which the client sat or watched, if any.
    pub(super) fn return_to_table(&mut self) {
        self.welcomed = true;
        if let Some(token) = self.token.clone() {
            self.send(&ToServer::<K>::Rejoin { token });
        } else if let Some(table) = &self.table {
            self.send(&ToServer::<K>::Watch { code: table.code.clone() });
        } else {
            if let Some(token) = self.abandoned.clone() {
                self.send(&ToServer::<K>::Rejoin { token });
                self.send_leave();
            }
            self.mark_connected();
        }
    }

    pub(super) fn mark_connected(&mut self) {
        if self.link != Link::Up {
            self.link = Link::Up;
            self.outage = None;
            if let Some(request) = self.pending.clone() {
                self.was_repeated = self.table.is_some();
                self.send(&request);
            }
        }
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
