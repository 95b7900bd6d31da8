//! The little that a client needs from its platform.

use std::time::Duration;

use crate::ServerUrl;

/// What has happened on a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Signal {
    /// It is ready to send.
    Opened,
    /// A message came.
    Text(String),
    /// It ended or could not be made, for this cause. Nothing follows.
    Closed(String),
}

/// One WebSocket at a time, and a clock. No call may block.
pub trait Transport: Send {
    /// Starts to connect to [`ServerUrl::endpoint`], closing any earlier connection.
    fn open(&mut self, server: &ServerUrl);

    /// Queues a message. It is lost if the connection is not open.
    fn send(&mut self, text: String);

    /// The next thing that happened on the latest connection.
    fn receive(&mut self) -> Option<Signal>;

    /// Closes the connection once what is queued has been sent. No more signals come from it.
    fn close(&mut self);

    /// Real time since any fixed moment. Ticks would not do: they stop or race as the game pleases.
    fn now(&self) -> Duration;
}
