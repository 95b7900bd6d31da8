//! The game as one seat sees it.

use parlor_engine::Seat;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Card, Ending, Hand, Play, Refusal, Runs, Setup};

/// One turn that was taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// Who took it.
    pub(crate) seat: Seat,
    /// What they played, low to high. A pass has no cards.
    pub(crate) cards: Vec<Card>,
}

impl Turn {
    /// The play that was made, or `None` for a pass.
    pub(crate) fn play(&self, runs: Runs) -> Option<Play> {
        Play::of(Hand::of(&self.cards), runs).ok()
    }
}

/// All that a seat or a spectator may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    /// The table's options.
    pub(crate) setup: Setup,
    /// Whose view this is. A spectator has no seat.
    pub(crate) seat: Option<Seat>,
    /// That seat's cards, low to high. A spectator has none.
    #[serde(deserialize_with = "cards_of_one_deck")]
    pub(crate) hand: Vec<Card>,
    /// How many cards each seat holds.
    pub(crate) counts: [u8; 2],
    /// Who is to move, unless the game has ended.
    pub(crate) turn: Seat,
    /// Every turn so far.
    #[serde(deserialize_with = "turns_of_one_deal")]
    pub(crate) history: Vec<Turn>,
    /// How the game ended, once it has.
    pub(crate) ending: Option<Ending>,
    /// The other player's last cards. Empty until the game has ended, and for a spectator.
    #[serde(deserialize_with = "cards_of_one_deck")]
    pub(crate) revealed: Vec<Card>,
}

/// A server is not trusted, and laying out a megabyte of cards would freeze the view.
fn cards_of_one_deck<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Card>, D::Error> {
    let cards = Vec::deserialize(deserializer)?;
    check_fits_deck(cards.len()).map(|()| cards)
}

fn turns_of_one_deal<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Turn>, D::Error> {
    let turns = Vec::<Turn>::deserialize(deserializer)?;
    let played = turns.iter().map(|turn| turn.cards.len()).sum();
    // Each pass answers a play.
    if turns.len() > 2 * played {
        return Err(D::Error::custom("there are more passes than plays"));
    }
    check_fits_deck(played).map(|()| turns)
}

fn check_fits_deck<E: Error>(cards: usize) -> Result<(), E> {
    if cards > Card::deck().count() {
        return Err(E::custom("there are more cards than a deck has"));
    }
    Ok(())
}

impl Seen {
    /// Whether the game goes on and this seat is to move.
    pub(crate) fn is_my_turn(&self) -> bool {
        self.ending.is_none() && self.seat == Some(self.turn)
    }

    /// The play that the next must beat. Without one, the seat to move leads.
    pub(crate) fn to_beat(&self) -> Option<Play> {
        self.history.last()?.play(self.setup.runs)
    }

    /// The cards that are neither in this seat's hand nor played, low to high.
    pub(crate) fn unseen(&self) -> Vec<Card> {
        let is_played = |card: &Card| self.history.iter().any(|turn| turn.cards.contains(card));
        Card::deck().filter(|card| !self.hand.contains(card) && !is_played(card)).collect()
    }

    /// What the other player scores if this seat gives up now.
    pub(crate) fn forfeit_points(&self) -> u32 {
        self.setup.points_for(self.hand.len()).into()
    }

    /// Every play that this seat may make now, in the order of [`Hand::plays`].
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

#[cfg(test)]
mod tests {
    use parlor_engine::{Rng, Rules};
    use serde_json::{from_value, json, to_value};

    use super::*;
    use crate::rules::GuanPai;

    #[test]
    fn a_server_cannot_show_more_than_one_deal_holds() {
        let seen = GuanPai::new(&Setup::default(), Rng::new(1), 1).unwrap().seen(Some(Seat(0)));
        let turn = |cards: usize| json!({"seat": 0, "cards": vec!["3S"; cards]});
        let with = |field: &str, value| {
            let mut message = to_value(&seen).unwrap();
            message[field] = value;
            from_value::<Seen>(message).map(drop).map_err(|error| error.to_string())
        };
        let too_many = Err("there are more cards than a deck has".to_owned());
        assert_eq!(with("history", json!([turn(1), turn(0)])), Ok(()));
        assert_eq!(with("hand", json!(vec!["3S"; 55])), too_many);
        assert_eq!(with("revealed", json!(vec!["3S"; 55])), too_many);
        assert_eq!(with("history", json!([turn(30), turn(30)])), too_many);
        assert!(with("history", json!([turn(1), turn(0), turn(0)])).is_err());
    }
}
