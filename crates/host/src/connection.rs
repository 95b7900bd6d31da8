//! One client's WebSocket. Every limit on a client is here, so that a bad one costs only itself.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use parlor_net::Reason;
use parlor_net::protocol::{Hello, MOST_REQUEST_BYTES, VERSION};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval_at, timeout};

use crate::post::{Command, Mail, Mailbox, Objection, Peer, PeerId, brief};
use crate::server::Shared;

/// How many messages may come at once. Two bots can play a whole deal within it.
const BURST: u32 = 128;
/// How long each further message must wait, on average: fifty a second.
const MESSAGE_GAP: Duration = Duration::from_millis(20);
/// How long a client has to take its goodbye.
const FAREWELL: Duration = Duration::from_secs(1);

/// Why a connection ends: with nothing to say if it has broken or the client has closed it.
type Parting = Option<Objection>;

pub(crate) async fn serve(socket: WebSocket, shared: Arc<Shared>) {
    let mut line = Line { socket, patience: shared.config.patience, paid_until: Instant::now() };
    let admission = shared.clients.try_acquire();
    let parting = match admission {
        Ok(_) => line.attend(&shared).await,
        Err(_) => object(Reason::Crowded, "the server is full"),
    };
    timeout(FAREWELL, line.part(parting)).await.ok();
}

fn object(reason: Reason, detail: impl ToString) -> Parting {
    Some(Objection::new(reason, detail))
}

fn shutting_down() -> Parting {
    object(Reason::ShuttingDown, "the server is stopping")
}

struct Line {
    socket: WebSocket,
    patience: Duration,
    /// When the messages so far would have come, had they kept to the gap.
    paid_until: Instant,
}

impl Line {
    async fn attend(&mut self, shared: &Shared) -> Parting {
        let greeting = tokio::select! {
            greeting = timeout(self.patience, self.greet(shared)) => greeting,
            () = shared.stopping() => return shutting_down(),
        };
        let (hello, hub) = match greeting {
            Ok(Ok(greeted)) => greeted,
            Ok(Err(parting)) => return parting,
            Err(_) => return object(Reason::TooSlow, "no hello came"),
        };
        let id = shared.next_peer();
        let (peer, mailbox) = Peer::new(id);
        hub.send(Command::Arrive(peer, hello.name)).await.ok();
        let Err(parting) = self.relay(id, hub, mailbox).await;
        hub.send(Command::Depart(id)).await.ok();
        parting
    }

    async fn greet<'a>(&mut self, shared: &'a Shared) -> Result<(Hello, &'a mpsc::Sender<Command>), Parting> {
        /// Read before the rest, whose shape depends on it.
        #[derive(Deserialize)]
        #[serde(tag = "type", rename_all = "snake_case")]
        enum Opening {
            Hello { version: u32 },
        }

        let text = loop {
            if let Message::Text(text) = self.read().await? {
                break text;
            }
        };
        let malformed = |error| object(Reason::Malformed, error);
        let Opening::Hello { version } = serde_json::from_str(&text).map_err(malformed)?;
        if version != VERSION {
            return Err(object(
                Reason::Version,
                format!("this server speaks version {VERSION}, not {version}"),
            ));
        }
        let hello: Hello = serde_json::from_str(&text).map_err(malformed)?;
        match shared.games.get(hello.game.as_str()) {
            None => Err(object(Reason::NoSuchGame, "this server does not host that game")),
            Some(game) if game.revision != hello.revision => {
                let detail = format!(
                    "this server has revision {} of the rules, not {}",
                    game.revision, hello.revision
                );
                Err(object(Reason::Version, detail))
            }
            Some(game) => Ok((hello, &game.hub)),
        }
    }

    async fn relay(
        &mut self,
        id: PeerId,
        hub: &mpsc::Sender<Command>,
        mut mailbox: Mailbox,
    ) -> Result<std::convert::Infallible, Parting> {
        const PINGS_IN_PATIENCE: u32 = 3;
        let period = (self.patience / PINGS_IN_PATIENCE).max(Duration::from_millis(1));
        let mut pings = interval_at((Instant::now() + period).into(), period);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        // Pings are counted, not timed, so that a server that was suspended blames no client.
        let mut unanswered = 0;
        loop {
            tokio::select! {
                mail = mailbox.mail.recv() => match mail {
                    _ if mailbox.has_overflowed() => return Err(object(Reason::TooSlow, "messages went unread")),
                    Some(Mail::Text(text)) => self.write(Message::text(text)).await?,
                    Some(Mail::Bye(objection)) => return Err(Some(objection)),
                    None => return Err(shutting_down()),
                },
                message = self.read() => match message? {
                    Message::Text(text) => drop(hub.send(Command::Say(id, text.to_string())).await),
                    // Only a pong shows that the client reads.
                    Message::Pong(_) => unanswered = 0,
                    _ => {}
                },
                _ = pings.tick() => {
                    if unanswered == PINGS_IN_PATIENCE {
                        return Err(object(Reason::TooSlow, "pings went unanswered"));
                    }
                    unanswered += 1;
                    self.write(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// The next text, ping or pong.
    async fn read(&mut self) -> Result<Message, Parting> {
        let message = self.socket.recv().await.ok_or(None)?.map_err(blame)?;
        let now = Instant::now();
        self.paid_until = self.paid_until.max(now) + MESSAGE_GAP;
        match message {
            _ if self.paid_until > now + MESSAGE_GAP * BURST => {
                Err(object(Reason::TooFast, "too many messages"))
            }
            Message::Binary(_) => Err(object(Reason::Malformed, "messages are text, not binary")),
            Message::Close(_) => Err(None),
            message => Ok(message),
        }
    }

    async fn write(&mut self, message: Message) -> Result<(), Parting> {
        timeout(self.patience, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }

    async fn part(&mut self, parting: Parting) -> Result<(), Parting> {
        if let Some(Objection { reason, detail }) = parting {
            let detail = brief(&detail);
            tracing::debug!(?reason, ?detail, "closing a connection");
            let bye = serde_json::json!({ "type": "bye", "reason": reason, "detail": detail });
            self.write(Message::text(bye.to_string())).await?;
            let code = if reason == Reason::ShuttingDown { close_code::AWAY } else { close_code::POLICY };
            self.write(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await?;
        }
        // Closing on unread data resets the connection, and the goodbye might be lost with it.
        for _ in 0..BURST * 8 {
            self.socket.recv().await.and_then(Result::ok).ok_or(None)?;
        }
        Ok(())
    }
}

fn blame(error: axum::Error) -> Parting {
    use tungstenite::Error;
    use tungstenite::error::ProtocolError;
    match *error.into_inner().downcast::<Error>().ok()? {
        Error::Capacity(_) => {
            object(Reason::TooLarge, format!("a message is at most {MOST_REQUEST_BYTES} bytes"))
        }
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        error @ (Error::Protocol(_) | Error::Utf8(_)) => object(Reason::Malformed, error),
        _ => None,
    }
}
