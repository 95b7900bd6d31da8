//! What a game of turns adds to its rules in order to be played through a server.

use std::fmt::Debug;

use parlor_core::{Bot, NoBot, Rules, Seat};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::protocol::MAX_REQUEST_BYTES;

/// Rules that a server can referee turn by turn. Only [`to_move`](Self::to_move) has no default.
///
/// Each client is sent only what is [seen by](Rules::seen_by) its seat, with every [`Rng`](parlor_core::Rng) in that
/// blanked.
///
/// When a player goes for good, the server plays [`forfeit`](Self::forfeit) for them. Without one the
/// [`substitute_bot`](Self::substitute_bot) plays on, and without that the match is abandoned.
#[allow(unused_variables)]
pub trait Online:
    Debug
    + Rules<
        Setup: PartialEq + Sync,
        Seen: Clone + Debug + Send + Serialize + DeserializeOwned,
        Event: Serialize + DeserializeOwned,
    >
{
    /// The longest message that a client may send. Raise it, to at most 64 KiB, if a setup holds a level.
    const MAX_REQUEST_BYTES: usize = MAX_REQUEST_BYTES;

    /// Whose turn it is in a match that is not over.
    fn to_move(&self) -> Seat;

    /// The mode's name, or none for a setup that clients may not ask for, such as a fixed deal.
    fn mode(setup: &Self::Setup) -> Option<&'static str> {
        Some("classic")
    }

    /// Refuses the JSON of a setup before it is read, if reading it could be slow, as checking a level is.
    ///
    /// # Errors
    ///
    /// With the cause, which the client is told.
    fn vet_setup(json: &serde_json::Value) -> Result<(), String> {
        Ok(())
    }

    /// The action by which a seat gives up. It must be legal at any time, and end the match.
    fn forfeit() -> Option<Self::Action> {
        None
    }

    /// The bot for a seat that is empty, or whose player has gone or is out of time. It runs on the server, so it
    /// must be quick.
    fn substitute_bot(setup: &Self::Setup, seat: Seat) -> Box<dyn Bot<Self>> {
        Box::new(NoBot)
    }

    /// What the server plays for the seat whose turn clock has run out. With none the bot takes that turn, and
    /// with no bot either the seat loses.
    fn on_timeout(&self) -> Option<Self::Action> {
        None
    }

    /// What a finished match adds to the running score of `seat`.
    fn points(&self, seat: Seat) -> u32 {
        0
    }
}
