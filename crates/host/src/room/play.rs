//! What sets a table of turns apart from one in real time.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use parlor_engine::{Match, Rules, Seat};
use parlor_net::protocol::ToServer;
use parlor_net::{EndingCause, Kind, Reason, SetupOf};

use super::{Moment, Room};
use crate::post::{Objection, PeerId};

pub(crate) type RulesOf<P> = <<P as Play>::Kind as Kind>::Rules;

/// A match at a table, and the part of the table's work that depends on its kind.
#[allow(unused_variables)]
pub(crate) trait Play: Debug + Send + Sized + 'static {
    type Kind: Kind;
    /// How often the clocks are looked at.
    const SWEEP_EVERY: Duration;
    /// If so, bots fill its empty seats, and nothing of it is stored.
    const IS_REAL_TIME: bool;

    /// How many seats a setup has, unless it is not one to play here.
    fn seats(setup: &SetupOf<Self::Kind>) -> Result<u16, Objection>;

    fn start(setup: &SetupOf<Self::Kind>, round: u32, at: &Moment) -> Result<Self, Objection>;

    fn round(&self) -> u32;

    fn is_over(&self) -> bool;

    /// What the table shows of it to `seat`.
    fn shown(&self, room: &Room<Self>, seat: Option<Seat>, now: Instant) -> <Self::Kind as Kind>::Shown;

    /// Carries out a request that is about play.
    fn answer(
        room: &mut Room<Self>,
        id: PeerId,
        request: ToServer<Self::Kind>,
        at: &mut Moment,
    ) -> Result<(), Objection>;

    fn keep_time(room: &mut Room<Self>, at: &mut Moment);

    /// Whether the match has gone on for so long that its table must close.
    fn has_overrun(room: &Room<Self>) -> bool {
        false
    }

    fn welcome_back(&mut self, seat: Seat, at: &Moment) {}

    /// A connection is no longer at the table.
    fn forget(&mut self, id: PeerId) {}

    /// A player has gone for good, and the others have yet to be told.
    fn lose_player(room: &mut Room<Self>, seat: Seat, cause: EndingCause, at: &mut Moment);

    fn record(room: &Room<Self>) -> Option<String> {
        None
    }

    fn restore(record: &str, at: &Moment) -> Result<Room<Self>, String> {
        Err("this game's tables are not stored".to_owned())
    }
}

/// A match at its start, as a client's copy of it will be. With no mode, the setup is refused.
pub(super) fn opening<R: Rules>(
    mode: Option<&str>,
    setup: &R::Setup,
    seed: u64,
) -> Result<Match<R>, Objection> {
    let mode = mode.ok_or_else(|| Objection::new(Reason::BadSetup, "this is not played online"))?;
    Match::new(mode, setup.clone(), seed).map_err(|why| Objection::new(Reason::BadSetup, why))
}
