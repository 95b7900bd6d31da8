//! A table as one client may see it.

use parlor_core::{Match, Rng, Seat};
use serde::{Deserialize, Serialize, Serializer};

use crate::kind::Status;
use crate::protocol::MAX_TICKS;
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
    /// Whether they have had no part in the latest match: they were away for all of it so far, or came after its end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sat_out: bool,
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
    /// Gone. A bot has the seat or, in a game without bots, there can be no rematch.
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
    #[serde(serialize_with = "without_generators")]
    pub seen: R::Seen,
    /// Whose turn it is, until the match is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_move: Option<Seat>,
    /// What is left of the turn, in milliseconds, or none while no clock runs.
    pub turn_ms_left: Option<u32>,
    /// How it ended, once it is over.
    pub ending: Option<Ending<R>>,
}

/// A game without secrets shows its whole state, which would tell the rolls to come.
fn without_generators<T: Serialize, S: Serializer>(seen: &T, serializer: S) -> Result<S::Ok, S::Error> {
    Rng::concealed(|| seen.serialize(serializer))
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
    /// The tick of each action, and then the match's last. It is empty if one tick followed each action.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ticks: Vec<u32>,
    /// Whose going ended a match that its rules had not ended. That seat has lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abandoned_by: Option<Seat>,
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
        Self { name, score: 0, presence: Presence::Here, wants_rematch: false, sat_out: false }
    }
}

impl<R: Online> TurnMatch<R> {
    /// A match in play, with no clock.
    pub fn new(round: u32, step: u32, seen: R::Seen) -> Self {
        Self { round, step, seen, to_move: None, turn_ms_left: None, ending: None }
    }
}

impl<R: Online> Ending<R> {
    /// The end of the match of this seed and these actions.
    pub fn new(cause: EndingCause, seed: u64, actions: Vec<(Seat, R::Action)>) -> Self {
        Self { cause, seed, actions, ticks: Vec::new(), abandoned_by: None }
    }
}

impl<R: Online> Table<R> {
    /// The finished match with nothing hidden, to review or to keep as a replay. None until it is over.
    pub fn finished_match(&self) -> Option<Match<R>> {
        let ending = self.deal.as_ref()?.ending.as_ref()?;
        let mut game = Match::<R>::new(R::mode(&self.setup)?, self.setup.clone(), ending.seed).ok()?;
        let tick_of =
            |index: usize| ending.ticks.get(index).map_or(index as u32, |&tick| tick).min(MAX_TICKS);
        for (index, (seat, action)) in ending.actions.iter().enumerate() {
            game.advance([], tick_of(index));
            game.act(*seat, action.clone()).ok()?;
        }
        game.advance([], tick_of(ending.actions.len()));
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

    /// Whether the client may [start](crate::Client::start) the match: where bots can fill the seats, the first
    /// connected player may.
    pub fn may_start(&self) -> bool {
        let first = self.players.iter().position(|player| player.presence == Presence::Here);
        self.deal.is_none()
            && self.seat.is_some_and(|seat| Some(seat.index()) == first)
            && K::has_bots(&self.setup)
    }

    /// How many moves the latest match has had. It is 0 in real time, and none before the first match.
    pub fn moves(&self) -> Option<u32> {
        self.deal.as_ref().map(Status::step)
    }

    /// The round of the latest match. None before the first.
    pub fn round(&self) -> Option<u32> {
        self.deal.as_ref().map(Status::round)
    }

    /// The round of the latest match, if that is over.
    pub fn finished_round(&self) -> Option<u32> {
        self.deal.as_ref().filter(|state| state.is_over()).map(Status::round)
    }

    /// Whose turn it is, in a match of turns that is in play.
    pub fn to_move(&self) -> Option<Seat> {
        self.deal.as_ref()?.to_move()
    }

    /// Whose turn clock runs, and how many milliseconds it has left.
    pub fn turn_clock(&self) -> Option<(Seat, u32)> {
        self.to_move().zip(self.deal.as_ref()?.turn_ms_left())
    }

    /// Who lost the latest match by going or by running out of time, and which of those it was.
    pub fn forfeit(&self) -> Option<(Seat, EndingCause)> {
        let (cause, seat) = self.deal.as_ref()?.cause()?;
        Some((seat?, cause)).filter(|_| cause != EndingCause::Played)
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
