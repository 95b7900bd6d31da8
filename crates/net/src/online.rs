//! What a game adds to its rules in order to be played through a server.

use std::fmt::Debug;

use parlor_core::{Rules, Seat};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Rules that a server can referee turn by turn. Each client is sent only [`Rules::seen_by`] its seat.
pub trait Online:
    Debug
    + Rules<
        Setup: PartialEq + Sync,
        Seen: Clone + Debug + Send + Serialize + DeserializeOwned,
        Event: Serialize + DeserializeOwned,
    >
{
    /// The mode's name, or none for a setup that clients may not ask for, such as a fixed deal.
    fn mode(setup: &Self::Setup) -> Option<&'static str>;

    /// Whose turn it is in a match that is not over.
    fn to_move(&self) -> Seat;

    /// The action by which a seat gives up. It must be legal at any time, and end the match.
    fn forfeit() -> Self::Action;

    /// What the server plays for the seat whose turn clock has run out. With none, the seat forfeits.
    fn on_timeout(&self) -> Option<Self::Action> {
        None
    }

    /// What a finished match adds to the running score of `seat`.
    fn points(&self, seat: Seat) -> u32;
}
