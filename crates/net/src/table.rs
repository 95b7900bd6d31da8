//! A table as one client may see it.

use parlor_core::{Match, Seat};
use serde::{Deserialize, Serialize};

use crate::kind::Status;
use crate::{Code, Kind, Name, Online, SetupOf, hex};

/// All that one client knows of its table. The server sends it whole after every change.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Table<K: Kind> {
    /// What a friend types to join or watch.
    pub code: Code,
    /// Whether quick match skips it.
    pub private: bool,
    /// What is played here.
    pub setup: SetupOf<K>,
    /// The client's own seat, or none for a spectator.
    pub seat: Option<Seat>,
    /// Those who have sat down, in seat order.
    pub players: Vec<Player>,
    /// How many are watching.
    pub spectators: u32,
    /// The latest match, or none while the table waits for players.
    pub deal: Option<K::MatchState>,
    /// At a real-time table, how many milliseconds until a match starts without waiting for anyone else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_in_ms: Option<u32>,
}

/// Someone with a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// What they call themselves.
    pub name: Name,
    /// Their points from every match at this table.
    pub score: u32,
    /// Whether they are connected.
    pub presence: Presence,
    /// Whether they have asked to play again.
    pub wants_rematch: bool,
}

/// Whether a player is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Presence {
    /// Connected.
    Here,
    /// Disconnected, with the seat kept for a while.
    Away {
        /// How much longer, in milliseconds.
        ms_left: u32,
    },
    /// Gone for good. A game of turns can then have no rematch.
    Left,
    /// A state of a later release.
    #[serde(other)]
    Other,
}

/// One turn-based match at a table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct TurnMatch<R: Online> {
    /// Counts this table's matches from 1.
    pub round: u32,
    /// How many actions have been carried out.
    pub step: u32,
    /// What the client's seat may know.
    pub seen: R::Seen,
    /// What is left of the turn, in milliseconds, or none while no clock runs.
    pub turn_ms_left: Option<u32>,
    /// How it ended, once it is over.
    pub ending: Option<Ending<R>>,
}

/// How a match ended, and what was secret until then.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Ending<R: Online> {
    /// Why it ended.
    pub cause: EndingCause,
    /// The match's seed. It travels as hexadecimal text, since JavaScript would round the number.
    #[serde(with = "hex")]
    pub seed: u64,
    /// Every action, in order.
    pub actions: Vec<(Seat, R::Action)>,
}

/// Why a match ended: by play, or by a forfeit that the server made for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EndingCause {
    /// It was played to its end, or a player gave up.
    Played,
    /// A player left the table.
    Left,
    /// A player was disconnected, and did not come back in time.
    Dropped,
    /// A player let the turn clock run out too often.
    OutOfTime,
    /// A cause of a later release.
    #[serde(other)]
    Other,
}

impl Player {
    /// Someone who is connected, and has no points.
    pub fn new(name: Name) -> Self {
        Self { name, score: 0, presence: Presence::Here, wants_rematch: false }
    }
}

impl<R: Online> TurnMatch<R> {
    /// A match in play, with no clock.
    pub fn new(round: u32, step: u32, seen: R::Seen) -> Self {
        Self { round, step, seen, turn_ms_left: None, ending: None }
    }
}

impl<R: Online> Ending<R> {
    /// The end of the match of this seed and these actions.
    pub fn new(cause: EndingCause, seed: u64, actions: Vec<(Seat, R::Action)>) -> Self {
        Self { cause, seed, actions }
    }
}

impl<R: Online> Table<R> {
    /// The finished match with nothing hidden, to review or to keep as a replay. None until it is over.
    pub fn finished_match(&self) -> Option<Match<R>> {
        let ending = self.deal.as_ref()?.ending.as_ref()?;
        let mut game = Match::<R>::new(R::mode(&self.setup)?, self.setup.clone(), ending.seed).ok()?;
        for (seat, action) in &ending.actions {
            game.act(*seat, action.clone()).ok()?;
            game.step();
        }
        game.take_events().for_each(drop);
        Some(game)
    }
}

impl<K: Kind> Table<K> {
    /// An open table with nobody at it.
    pub fn new(code: Code, setup: SetupOf<K>) -> Self {
        Self {
            code,
            private: false,
            setup,
            seat: None,
            players: Vec::new(),
            spectators: 0,
            deal: None,
            starts_in_ms: None,
        }
    }

    /// The client's own player, or none for a spectator.
    pub fn own_player(&self) -> Option<&Player> {
        self.players.get(self.seat?.index())
    }

    /// Whether the client may [start](crate::Client::start) the match: in real time, the first
    /// connected player may.
    pub fn may_start(&self) -> bool {
        let first = self.players.iter().position(|player| player.presence == Presence::Here);
        K::IS_REAL_TIME && self.deal.is_none() && self.seat.is_some_and(|seat| Some(seat.index()) == first)
    }

    /// How many moves the latest match has had. It is 0 in real time, and none before the first match.
    pub fn moves(&self) -> Option<u32> {
        self.deal.as_ref().map(Status::step)
    }

    /// The round of the latest match, if that is over.
    pub fn finished_round(&self) -> Option<u32> {
        self.deal.as_ref().filter(|state| state.is_over()).map(Status::round)
    }

    /// Takes `ms` off every countdown.
    pub(crate) fn count_down(&mut self, ms: u32) {
        let absences = self.players.iter_mut().filter_map(|player| match &mut player.presence {
            Presence::Away { ms_left } => Some(ms_left),
            _ => None,
        });
        let turn = self.deal.as_mut().and_then(Status::countdown);
        for ms_left in absences.chain(turn).chain(&mut self.starts_in_ms) {
            *ms_left = ms_left.saturating_sub(ms);
        }
    }
}
