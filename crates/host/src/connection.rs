//! One client's WebSocket. Every limit on a connection is here, so that a bad one costs only itself.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use parlor_net::Reason;
use parlor_net::protocol::{Hello, MAX_REQUEST_BYTES, VERSION};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval_at, sleep, timeout};

use crate::guard::{Allowance, Rate, Resource, Source};
use crate::messages::{Command, Outbox, Outgoing, Peer, PeerId, Rejection, request_type, truncate};
use crate::server::Shared;

/// Two bots can play a whole deal within the burst.
const MESSAGES: Rate = Rate { burst: 128, interval: Duration::from_millis(20) };
/// How long a client has to read the `bye` message and close.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a connection ends. None if it broke or the client closed it, so that no `bye` is sent.
type CloseReason = Option<Rejection>;

pub(crate) async fn serve(socket: WebSocket, source: Source, shared: Arc<Shared>) {
    let client_timeout = shared.config.client_timeout;
    let mut connection = Connection {
        socket,
        source,
        client_timeout,
        request_limit: MAX_REQUEST_BYTES,
        allowance: Allowance::default(),
    };
    let permit = shared.guard.take(source, Resource::Client, Instant::now());
    let close_reason = match &permit {
        Ok(_) => connection.run(&shared).await,
        Err(rejection) => Some(rejection.clone()),
    };
    if let Some(cause) = close_reason.as_ref().and_then(|rejection| broken_limit(rejection.reason)) {
        shared.guard.log(source, cause, Instant::now());
    }
    timeout(CLOSE_TIMEOUT, connection.close(close_reason)).await.ok();
}

/// What to log of a connection that ends for this reason, if anything.
fn broken_limit(reason: Reason) -> Option<&'static str> {
    match reason {
        Reason::Malformed => Some("a message is malformed"),
        Reason::TooLarge => Some("a message is too large"),
        Reason::TooFast => Some("a connection asks too much, too fast"),
        _ => None,
    }
}

fn names_a_code(text: &str) -> bool {
    matches!(request_type(text).as_deref(), Ok("join" | "watch"))
}

fn too_large(limit: usize) -> CloseReason {
    reject(Reason::TooLarge, format!("a message is at most {limit} bytes"))
}

fn reject(reason: Reason, detail: impl ToString) -> CloseReason {
    Some(Rejection::new(reason, detail))
}

fn shutting_down() -> CloseReason {
    reject(Reason::ShuttingDown, "the server is stopping")
}

struct Connection {
    socket: WebSocket,
    source: Source,
    client_timeout: Duration,
    /// The longest message, in bytes. The game that the client names may raise it.
    request_limit: usize,
    allowance: Allowance,
}

impl Connection {
    async fn run(&mut self, shared: &Shared) -> CloseReason {
        let hello = tokio::select! {
            hello = timeout(self.client_timeout, self.read_hello(shared)) => hello,
            () = shared.stopping() => return shutting_down(),
        };
        let (hello, hub) = match hello {
            Ok(Ok(accepted)) => accepted,
            Ok(Err(close_reason)) => return close_reason,
            Err(_) => return reject(Reason::TooSlow, "no hello came"),
        };
        let id = shared.next_peer();
        let (mut peer, outbox) = Peer::new(id);
        peer.takes_snapshots = hello.snapshots;
        hub.send(Command::Connected(peer, hello.name, self.source)).await.ok();
        let Err(close_reason) = self.relay(id, hub, outbox, shared).await;
        hub.send(Command::Disconnected(id)).await.ok();
        close_reason
    }

    async fn read_hello<'a>(
        &mut self,
        shared: &'a Shared,
    ) -> Result<(Hello, &'a mpsc::Sender<Command>), CloseReason> {
        /// Read before the rest, whose shape depends on it.
        #[derive(Deserialize)]
        #[serde(tag = "type", rename_all = "snake_case")]
        enum FirstMessage {
            Hello { version: u32 },
        }

        let text = loop {
            if let Message::Text(text) = self.read().await? {
                break text;
            }
        };
        let malformed = |error| reject(Reason::Malformed, error);
        let FirstMessage::Hello { version } = serde_json::from_str(&text).map_err(malformed)?;
        if version != VERSION {
            return Err(reject(
                Reason::Version,
                format!("this server speaks version {VERSION}, not {version}"),
            ));
        }
        let hello: Hello = serde_json::from_str(&text).map_err(malformed)?;
        match shared.games.get(hello.game.as_str()) {
            None => Err(reject(Reason::NoSuchGame, "this server does not host that game")),
            Some(game) if game.revision != hello.revision => {
                let detail = format!(
                    "this server has revision {} of the rules, not {}",
                    game.revision, hello.revision
                );
                Err(reject(Reason::Version, detail))
            }
            Some(game) => {
                self.request_limit = game.request_limit;
                Ok((hello, &game.hub))
            }
        }
    }

    async fn relay(
        &mut self,
        id: PeerId,
        hub: &mpsc::Sender<Command>,
        mut outbox: Outbox,
        shared: &Shared,
    ) -> Result<std::convert::Infallible, CloseReason> {
        const PINGS_PER_TIMEOUT: u32 = 3;
        let period = (self.client_timeout / PINGS_PER_TIMEOUT).max(Duration::from_millis(1));
        let mut pings = interval_at((Instant::now() + period).into(), period);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        // Pings are counted, not timed, so that a server that was suspended blames no client.
        let mut unanswered = 0;
        loop {
            tokio::select! {
                outgoing = outbox.receiver.recv() => match outgoing {
                    _ if outbox.has_overflowed() => {
                        return Err(reject(Reason::TooSlow, "messages went unread"));
                    }
                    Some(Outgoing::Text(text)) => self.write(Message::text(text)).await?,
                    Some(Outgoing::Bye(rejection)) => return Err(Some(rejection)),
                    None => return Err(shutting_down()),
                },
                message = self.read() => match message? {
                    Message::Text(text) => {
                        if shared.guard.must_slow_codes(self.source, Instant::now()) && names_a_code(&text) {
                            shared.guard.log(self.source, "too many wrong codes, so all are slowed", Instant::now());
                            sleep(self.client_timeout / 2).await;
                        }
                        hub.send(Command::Message(id, text.to_string())).await.ok();
                    }
                    // Only a pong shows that the client reads.
                    Message::Pong(_) => unanswered = 0,
                    _ => {}
                },
                _ = pings.tick() => {
                    if unanswered == PINGS_PER_TIMEOUT {
                        return Err(reject(Reason::TooSlow, "pings went unanswered"));
                    }
                    unanswered += 1;
                    self.write(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// The next text, ping or pong.
    async fn read(&mut self) -> Result<Message, CloseReason> {
        let limit = self.request_limit;
        let message =
            self.socket.recv().await.ok_or(None)?.map_err(|error| close_reason_for(error, limit))?;
        let bytes = if let Message::Text(text) = &message { text.len() } else { 0 };
        if bytes > limit {
            return Err(too_large(limit));
        } else if !self.allowance.try_spend_many(MESSAGES, bytes.div_ceil(MAX_REQUEST_BYTES), Instant::now())
        {
            return Err(reject(Reason::TooFast, "too many messages"));
        }
        match message {
            Message::Binary(_) => Err(reject(Reason::Malformed, "messages are text, not binary")),
            Message::Close(_) => Err(None),
            message => Ok(message),
        }
    }

    async fn write(&mut self, message: Message) -> Result<(), CloseReason> {
        timeout(self.client_timeout, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }

    async fn close(&mut self, close_reason: CloseReason) -> Result<(), CloseReason> {
        if let Some(Rejection { reason, detail }) = close_reason {
            let detail = truncate(&detail);
            tracing::debug!(?reason, ?detail, "closing a connection");
            let bye = serde_json::json!({ "type": "bye", "reason": reason, "detail": detail });
            self.write(Message::text(bye.to_string())).await?;
            let code = if reason == Reason::ShuttingDown { close_code::AWAY } else { close_code::POLICY };
            self.write(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await?;
        }
        // Closing on unread data resets the connection, and the `bye` might be lost with it.
        for _ in 0..MESSAGES.burst * 8 {
            self.socket.recv().await.and_then(Result::ok).ok_or(None)?;
        }
        Ok(())
    }
}

fn close_reason_for(error: axum::Error, limit: usize) -> CloseReason {
    use tungstenite::Error;
    use tungstenite::error::ProtocolError;
    match *error.into_inner().downcast::<Error>().ok()? {
        Error::Capacity(_) => too_large(limit),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        error @ (Error::Protocol(_) | Error::Utf8(_)) => reject(Reason::Malformed, error),
        _ => None,
    }
}
