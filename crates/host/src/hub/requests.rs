//! Reads what clients send, and passes each request to whatever carries it out.

use std::time::Instant;

use parlor_net::protocol::{ToClient, ToServer};
use parlor_net::{Kind, Reason};
use serde_json::Value;

use super::{ClientState, Hub};
use crate::guard::{Activity, Source};
use crate::messages::{Command, Peer, PeerId, Rejection, request_type, truncate};
use crate::room::{Context, RoomMatch, millis};

/// How many wrong codes and tokens a connection may try.
pub(super) const MAX_WRONG_CODES: u8 = 20;

impl<P: RoomMatch> Hub<P> {
    pub(super) fn handle_command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Connected(peer, name, source) => {
                context.out.send(&peer, &ToClient::<P::Kind>::welcome(millis(context.config.rejoin_time)));
                self.clients.insert(peer.id, ClientState { peer, name, source, table: None, wrong_codes: 0 });
            }
            Command::Message(id, text) => self.handle_message(id, &text, context),
            Command::Disconnected(id) => {
                self.disconnect(id, context);
            }
        }
    }

    fn handle_message(&mut self, id: PeerId, text: &str, context: &mut Context) {
        let Some(source) = self.clients.get(&id).map(|client| client.source) else { return };
        let outcome = self.parse(text, source, context.now);
        let outcome = outcome.and_then(|request| self.handle_request(id, request, context));
        let (Err(Rejection { reason, detail }), Some(client)) = (outcome, self.clients.get_mut(&id)) else {
            return;
        };
        client.wrong_codes += u8::from(matches!(reason, Reason::NoSuchTable | Reason::SeatGone));
        if client.wrong_codes > MAX_WRONG_CODES {
            self.kick(id, Rejection::new(Reason::TooFast, "too many wrong codes"), context);
        } else if matches!(reason, Reason::Malformed | Reason::OutOfStep) {
            self.kick(id, Rejection { reason, detail }, context);
        } else {
            context.out.send(&client.peer, &ToClient::<P::Kind>::refused(reason, truncate(&detail)));
        }
    }

    fn parse(&self, text: &str, source: Source, now: Instant) -> Result<ToServer<P::Kind>, Rejection> {
        let kind = request_type(text).map_err(|error| Rejection::new(Reason::Malformed, error))?;
        let malformed = |error| Rejection::new(Reason::Malformed, error);
        if !matches!(&*kind, "quick_match" | "create") {
            return serde_json::from_str(text).map_err(malformed);
        }
        self.guard.ask_to(Activity::Open, source, text.len(), now)?;
        // It is read from what was vetted, so that a field that comes twice cannot slip past.
        let message: Value = serde_json::from_str(text).map_err(malformed)?;
        let Some(setup) = message.get("setup") else {
            return serde_json::from_value(message).map_err(malformed);
        };
        P::Kind::vet(setup).map_err(|cause| Rejection::new(Reason::BadSetup, cause))?;
        // A setup may have an option of a later release, which is no reason to end the connection.
        serde_json::from_value(message).map_err(|error| Rejection::new(Reason::BadSetup, error))
    }

    fn handle_request(
        &mut self,
        id: PeerId,
        request: ToServer<P::Kind>,
        context: &mut Context,
    ) -> Result<(), Rejection> {
        let Some(client) = self.clients.get_mut(&id) else { return Ok(()) };
        let peer = client.peer.clone();
        let room = client.table.as_ref().and_then(|code| self.rooms.get_mut(code));
        match (request, room) {
            (ToServer::Ping, _) => context.out.send(&peer, &ToClient::<P::Kind>::Pong),
            (ToServer::Unknown, _) => {
                return Err(Rejection::new(Reason::Unsupported, "this server knows no such request"));
            }
            (ToServer::Leave, _) => self.leave(&peer, context),
            (ToServer::Rename { name, .. }, room) => {
                if let Some(room) = room {
                    room.rename(id, &name, context)?;
                }
                client.name = name;
            }
            (request @ (ToServer::Act { .. } | ToServer::Input(_) | ToServer::Resync { .. }), Some(room)) => {
                if !P::IS_REAL_TIME {
                    self.guard.ask_to(Activity::Move, client.source, room.setup_bytes(), context.now)?;
                }
                P::handle_request(room, id, request, context)?;
            }
            (ToServer::Start, Some(room)) => room.start(id, context)?,
            (ToServer::Rematch, Some(room)) => room.rematch(id, context)?,
            (ToServer::Say { phrase, .. }, Some(room)) => room.say(id, phrase, context)?,
            (_, Some(_)) => return Err(Rejection::new(Reason::OutOfPlace, "leave your table first")),
            (request, None) => {
                let name = client.name.clone();
                let source = client.source;
                self.enter_table(&peer, name, source, request, context)?;
            }
        }
        Ok(())
    }

    fn disconnect(&mut self, id: PeerId, context: &mut Context) -> Option<Peer> {
        let client = self.clients.remove(&id)?;
        if let Some(room) = client.table.and_then(|code| self.rooms.get_mut(&code)) {
            room.disconnect(id, context);
        }
        Some(client.peer)
    }

    fn kick(&mut self, id: PeerId, rejection: Rejection, context: &mut Context) {
        if let Some(peer) = self.disconnect(id, context) {
            context.out.kick(&peer, rejection);
        }
    }
}
