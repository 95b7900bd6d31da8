//! A table as one client may see it.

use parlor_engine::{Match, Seat};
use serde::{Deserialize, Serialize};

use crate::kind::Showing;
use crate::{Code, Kind, Name, Online, SetupOf, hex};

/// All that one client knows of its table. The server sends it whole after every change.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Table<K: Kind> {
    /// What a friend types to join or watch.
    pub code: Code,
    /// Whether quick match passes it by.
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
    pub deal: Option<K::Shown>,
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
    /// Cut off, with the seat kept for a while.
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

/// One match at a table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Deal<R: Online> {
    /// Counts this table's matches from 1.
    pub round: u32,
    /// How many actions have been carried out.
    pub step: u32,
    /// What the client's seat may know.
    pub seen: R::Seen,
    /// What is left of the turn, in milliseconds, or none while no clock runs.
    pub turn_ms_left: Option<u32>,
    /// There once the match is over.
    pub ending: Option<Ending<R>>,
}

/// How a match ended, and what was secret until then.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Ending<R: Online> {
    /// Why it ended.
    pub cause: EndingCause,
    /// The seed of the deal. It travels as hexadecimal text, since JavaScript would round the number.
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
    /// A player was cut off, and did not come back in time.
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

impl<R: Online> Deal<R> {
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
        let (private, seat, players, spectators, deal, starts_in_ms) = Default::default();
        Self { code, private, setup, seat, players, spectators, deal, starts_in_ms }
    }

    /// Runs the countdowns on.
    pub(crate) fn age(&mut self, ms: u32) {
        let absences = self.players.iter_mut().filter_map(|player| match &mut player.presence {
            Presence::Away { ms_left } => Some(ms_left),
            _ => None,
        });
        for ms_left in
            absences.chain(self.deal.as_mut().and_then(Showing::countdown)).chain(&mut self.starts_in_ms)
        {
            *ms_left = ms_left.saturating_sub(ms);
        }
    }
}
