//! The desktop's transport: a WebSocket, plain or over TLS.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod tls;

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

use crate::{ServerUrl, Signal, Transport};

/// For each step of connecting. It is short enough to try a host's second address in time.
const STEP_TIMEOUT: Duration = Duration::from_secs(4);
/// How often the server's pings are answered while the game is not polling.
const KEEP_ALIVE_INTERVAL: Duration = Duration::from_millis(250);
const MAX_MESSAGE_BYTES: usize = 1 << 20;
const MAX_UNREAD_MESSAGES: usize = 256;

trait Stream: Read + Write + Send {
    fn tcp(&self) -> &TcpStream;
}

impl Stream for TcpStream {
    fn tcp(&self) -> &TcpStream {
        self
    }
}

/// A [`Transport`] over the system's sockets, for `ws` and `wss`.
///
/// A thread makes the connection and keeps it alive while the game sleeps; messages are sent and
/// received on the caller's own thread. `wss` trusts the system's certificate authorities.
pub struct Socket {
    connection: Option<Arc<Mutex<Connection>>>,
    started: Instant,
}

#[derive(Default)]
struct Connection {
    socket: Option<WebSocket<Box<dyn Stream>>>,
    signals: VecDeque<Signal>,
}

impl Default for Socket {
    fn default() -> Self {
        Self { connection: None, started: Instant::now() }
    }
}

impl Transport for Socket {
    fn open(&mut self, server: &ServerUrl) {
        self.close();
        let connection = Arc::<Mutex<Connection>>::default();
        let server = server.clone();
        let shared = Arc::clone(&connection);
        if let Err(error) =
            thread::Builder::new().name("socket".into()).spawn(move || keep_alive(&server, &shared))
        {
            lock(&connection).end(error);
        }
        self.connection = Some(connection);
    }

    fn send(&mut self, text: String) {
        if let Some(connection) = &self.connection {
            lock(connection).attempt(|socket| socket.send(Message::text(text)));
        }
    }

    fn receive(&mut self) -> Option<Signal> {
        let mut connection = lock(self.connection.as_ref()?);
        if connection.signals.is_empty() {
            connection.read_messages();
        }
        connection.signals.pop_front()
    }

    fn close(&mut self) {
        if let Some(connection) = self.connection.take() {
            lock(&connection).attempt(|socket| socket.close(None));
        }
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.close();
    }
}

impl std::fmt::Debug for Socket {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Socket").finish_non_exhaustive()
    }
}

impl Connection {
    /// Does something on the socket, unless that would block. A failure ends the connection.
    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut WebSocket<Box<dyn Stream>>) -> Result<T, Error>,
    ) -> Option<T> {
        match work(self.socket.as_mut()?) {
            Ok(outcome) => return Some(outcome),
            Err(Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Err(Error::ConnectionClosed) => self.end("the server closed the connection"),
            Err(error) => self.end(error),
        }
        None
    }

    fn read_messages(&mut self) {
        for _ in self.signals.len()..MAX_UNREAD_MESSAGES {
            match self.attempt(WebSocket::read) {
                Some(Message::Text(text)) => self.signals.push_back(Signal::Text(text.to_string())),
                Some(_) => {}
                None => break,
            }
        }
        self.attempt(WebSocket::flush);
    }

    fn end(&mut self, cause: impl ToString) {
        self.socket = None;
        self.signals.push_back(Signal::Closed(cause.to_string()));
    }
}

fn lock(connection: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    connection.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Connects, then answers the server's pings until the connection ends or the [`Socket`] drops it.
fn keep_alive(server: &ServerUrl, connection: &Arc<Mutex<Connection>>) {
    match connect(server) {
        Ok(socket) => {
            *lock(connection) = Connection { socket: Some(socket), signals: [Signal::Opened].into() }
        }
        Err(error) => return lock(connection).end(error),
    }
    while Arc::strong_count(connection) > 1 && lock(connection).socket.is_some() {
        thread::sleep(KEEP_ALIVE_INTERVAL);
        lock(connection).read_messages();
    }
}

fn connect(server: &ServerUrl) -> io::Result<WebSocket<Box<dyn Stream>>> {
    let mut outcome = Err(io::Error::other("the host has no address"));
    for address in (server.host.as_str(), server.port).to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&address, STEP_TIMEOUT));
    }
    let tcp = outcome?;
    tcp.set_nodelay(true)?;
    tcp.set_read_timeout(Some(STEP_TIMEOUT))?;
    tcp.set_write_timeout(Some(STEP_TIMEOUT))?;
    let stream = if server.secure { tls::secure(tcp, &server.host)? } else { Box::new(tcp) };
    let config = WebSocketConfig::default()
        .read_buffer_size(8 << 10)
        .max_write_buffer_size(MAX_MESSAGE_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let (socket, _) = tungstenite::client::client_with_config(server.endpoint(), stream, Some(config))
        .map_err(|error| match error {
            tungstenite::HandshakeError::Interrupted(_) => io::Error::other("it does not answer"),
            // That is how Windows reports the same.
            tungstenite::HandshakeError::Failure(Error::Io(error)) if error.kind() == ErrorKind::TimedOut => {
                io::Error::other("it does not answer")
            }
            tungstenite::HandshakeError::Failure(Error::Io(error)) => error,
            tungstenite::HandshakeError::Failure(error) => {
                io::Error::other(format!("it is not a Parlor server ({error})"))
            }
        })?;
    // On the handle that is read: Windows need not pass the mode on to a clone.
    socket.get_ref().tcp().set_nonblocking(true)?;
    Ok(socket)
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod tls {
    pub(super) fn secure(_: super::TcpStream, _: &str) -> std::io::Result<Box<dyn super::Stream>> {
        Err(std::io::Error::other("wss needs an x86-64 or 64-bit ARM processor; use ws"))
    }
}
