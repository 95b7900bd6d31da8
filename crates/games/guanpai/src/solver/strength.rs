//! What makes a hand strong, in figures that a player can count.

use super::split::Splitter;
use crate::rules::{Hand, Rank, Runs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strength {
    /// The fewest plays that shed the hand.
    pub(crate) plays: usize,
    /// Its 2s and jokers.
    pub(crate) top_cards: usize,
    /// The rocket counts as one.
    pub(crate) bombs: usize,
}

impl Strength {
    pub(crate) fn of(hand: Hand, runs: Runs) -> Self {
        let rockets = usize::from(hand.has_rocket());
        Self {
            plays: Splitter::new(8).split(hand, runs).plays() - rockets,
            top_cards: hand.ranks().filter(|&rank| rank >= Rank::TWO).count(),
            bombs: Hand(hand.at_least(4)).len() + rockets,
        }
    }
}
