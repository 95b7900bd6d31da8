//! What differs between turn-based and real-time tables.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use parlor_core::{Match, Rules, Seat};
use parlor_net::protocol::ToServer;
use parlor_net::{EndingCause, Kind, Reason, SetupOf};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Context, Room};
use crate::messages::{PeerId, Rejection};

pub(crate) type RulesOf<P> = <<P as RoomMatch>::Kind as Kind>::Rules;

/// A match at a table, and the part of the table's work that depends on its kind.
#[allow(unused_variables)]
pub(crate) trait RoomMatch: Debug + Send + Sized + 'static {
    type Kind: Kind;
    /// The match as it is stored.
    type Record: Serialize + DeserializeOwned;
    /// How often its tables are updated.
    const UPDATE_INTERVAL: Duration;
    /// If so, it is stored only when the server stops.
    const IS_REAL_TIME: bool = <Self::Kind as Kind>::IS_REAL_TIME;
    /// The earliest rules revision that a stored room may have.
    const MIN_REVISION: u32 = RulesOf::<Self>::REVISION;

    fn start(setup: &SetupOf<Self::Kind>, round: u32, context: &Context) -> Result<Self, Rejection>;

    fn round(&self) -> u32;

    fn is_over(&self) -> bool;

    /// What the table shows of it to `seat`.
    fn state_for(
        &self,
        room: &Room<Self>,
        seat: Option<Seat>,
        now: Instant,
    ) -> <Self::Kind as Kind>::MatchState;

    /// Carries out a request that is about play.
    fn handle_request(
        room: &mut Room<Self>,
        id: PeerId,
        request: ToServer<Self::Kind>,
        context: &mut Context,
    ) -> Result<(), Rejection>;

    /// Runs the ticks, the bots and the turn clock.
    fn update_clocks(room: &mut Room<Self>, context: &mut Context);

    /// Whether the match has gone on for so long that its table must close.
    fn has_overrun(&self) -> bool;

    /// The server stood still, and that time is not to count.
    fn restart_clock(&mut self, context: &Context) {}

    fn on_rejoin(&mut self, seat: Seat, context: &Context) {}

    /// A connection is no longer at the table.
    fn on_disconnect(&mut self, id: PeerId) {}

    /// The table no longer waits for a player, and the others have yet to be told.
    fn on_player_left(room: &mut Room<Self>, seat: Seat, cause: EndingCause, context: &mut Context);

    fn record(&self) -> Result<Self::Record, String>;

    fn restore(record: Self::Record, setup: &SetupOf<Self::Kind>, context: &Context) -> Result<Self, String>;
}

/// A match at its start, as a client's copy of it will be. With no mode, the setup is refused.
pub(super) fn new_match<R: Rules>(
    mode: Option<&str>,
    setup: &R::Setup,
    seed: u64,
) -> Result<Match<R>, Rejection> {
    let mode = mode.ok_or_else(|| Rejection::new(Reason::BadSetup, "this is not played online"))?;
    Match::new(mode, setup.clone(), seed).map_err(|why| Rejection::new(Reason::BadSetup, why))
}
