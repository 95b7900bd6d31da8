//! The table from one seat.

use parlor_engine::Seat;
use serde::{Deserialize, Serialize};

use super::{Card, Ending, Hand, Play, Refusal, Setup};

/// One turn that was taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// Who took it.
    pub(crate) seat: Seat,
    /// What they played, low to high. A pass has no cards.
    pub(crate) cards: Vec<Card>,
}

/// All that a seat or a spectator may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    /// The table's options.
    pub(crate) setup: Setup,
    /// Whose view this is. A spectator has no seat.
    pub(crate) seat: Option<Seat>,
    /// That seat's cards, low to high. A spectator has none.
    pub(crate) hand: Vec<Card>,
    /// How many cards each seat holds.
    pub(crate) counts: [u8; 2],
    /// Who is to move, unless the game has ended.
    pub(crate) turn: Seat,
    /// Every turn so far.
    pub(crate) history: Vec<Turn>,
    /// How the game ended, once it has.
    pub(crate) ending: Option<Ending>,
    /// The other player's last cards. Empty until the game has ended, and for a spectator.
    pub(crate) revealed: Vec<Card>,
}

impl Seen {
    /// Whether the game goes on and this seat is to move.
    pub(crate) fn is_my_turn(&self) -> bool {
        self.ending.is_none() && self.seat == Some(self.turn)
    }

    /// The play that the next must beat. Without one, the seat to move leads.
    pub(crate) fn to_beat(&self) -> Option<Play> {
        Play::of(Hand::of(&self.history.last()?.cards), self.setup.runs).ok()
    }

    /// Every play open to this seat now, in the order of [`Hand::plays`].
    pub(crate) fn legal_plays(&self) -> Vec<Play> {
        if self.is_my_turn() { Hand::of(&self.hand).plays(self.to_beat(), self.setup.runs) } else { vec![] }
    }

    /// The play that `cards` would make now, or why they cannot be played.
    pub(crate) fn check_play(&self, cards: &[Card]) -> Result<Play, Refusal> {
        self.check_turn()?;
        if cards.len() > self.hand.len()
            || cards.iter().any(|card| !self.hand.contains(card))
            || Hand::of(cards).len() != cards.len()
        {
            return Err(Refusal::NotHeld);
        }
        let play = Play::of(Hand::of(cards), self.setup.runs)?;
        self.to_beat().map_or(Ok(()), |on| play.check_on(on))?;
        Ok(play)
    }

    /// Why this seat cannot pass now, if it cannot.
    pub(crate) fn check_pass(&self) -> Result<(), Refusal> {
        self.check_turn()?;
        self.to_beat().map(drop).ok_or(Refusal::MustLead)
    }

    fn check_turn(&self) -> Result<(), Refusal> {
        match self.ending {
            Some(_) => Err(Refusal::Over),
            None if self.is_my_turn() => Ok(()),
            None => Err(Refusal::NotYourTurn),
        }
    }
}
