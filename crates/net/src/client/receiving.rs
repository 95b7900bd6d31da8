//! Applies the server's messages.

use std::time::Duration;

use super::{Client, ClientEvent, Link, truncate};
use crate::kind::Status;
use crate::protocol::{ToClient, ToServer};
use crate::{Kind, Reason, Table};

impl<K: Kind> Client<K> {
    pub(super) fn handle_message(&mut self, message: ToClient<K>) {
        self.received_at = self.transport.now();
        self.waiting_since = None;
        match message {
            ToClient::Welcome { rejoin_ms } => {
                self.rejoin_within = Duration::from_millis(rejoin_ms.into());
                self.return_to_table();
            }
            ToClient::Bye { reason, detail } => match reason {
                Reason::ShuttingDown | Reason::TooSlow | Reason::Crowded => {
                    self.handle_disconnect(reason, detail)
                }
                _ => self.end(reason, detail),
            },
            ToClient::Lobby if self.pending_leaves > 0 => {
                self.pending_leaves -= 1;
                if self.pending_leaves == 0 {
                    self.abandoned = None;
                }
            }
            _ if self.pending_leaves > 0 => {}
            ToClient::Seated { token } => {
                self.token = Some(token);
                self.report_ticket();
            }
            ToClient::Table { table, events } => {
                if self.pending.as_ref().is_some_and(|request| is_answered(request, &table)) {
                    self.pending = None;
                }
                self.table = Some(table);
                self.counted_down_to = self.received_at;
                self.events.push_back(ClientEvent::Table(events));
                self.mark_connected();
            }
            ToClient::Begin { .. } | ToClient::Ticks(_) => {
                if K::IS_REAL_TIME {
                    self.stream.push_back(message);
                }
            }
            ToClient::Lobby | ToClient::Closed => self.enter_lobby(),
            ToClient::Said { seat, phrase } => self.events.push_back(ClientEvent::Said(seat, phrase)),
            ToClient::Missed { table } => self.events.push_back(ClientEvent::Missed(Box::new(table))),
            ToClient::Refused { reason: Reason::Stale, .. } if self.was_repeated => self.was_repeated = false,
            // The table that made the move stale has already cleared it. `pending` may be a newer move.
            ToClient::Refused { reason: Reason::Stale, detail } => {
                self.events.push_back(ClientEvent::Refused(Reason::Stale, truncate(detail)));
            }
            ToClient::Refused { reason, detail } => {
                self.pending = None;
                self.events.push_back(ClientEvent::Refused(reason, truncate(detail)));
                if self.link != Link::Up {
                    self.enter_lobby();
                    self.mark_connected();
                }
            }
            ToClient::Pong | ToClient::Unknown => {}
        }
    }
}

/// Whether `table` shows that the request was carried out, or has become stale.
fn is_answered<K: Kind>(request: &ToServer<K>, table: &Table<K>) -> bool {
    let Some(deal) = &table.deal else { return true };
    match request {
        ToServer::Act { round, step, .. } => deal.round() != *round || deal.step() != *step,
        ToServer::Rematch => !deal.is_over() || table.own_player().is_none_or(|player| player.wants_rematch),
        _ => true,
    }
}
