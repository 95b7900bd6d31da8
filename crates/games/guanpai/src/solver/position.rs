//! A game with both hands open.

use crate::rules::{CardsError, Hand, Play, Runs};

/// A play, or with `None` a pass.
pub(crate) type Move = Option<Play>;

/// Why there is no such position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub(crate) enum PositionError {
    /// A player has already gone out.
    #[error("each hand needs at least one card")]
    EmptyHand,
    /// The cards do not come from one deck.
    #[error("{0}, and these cards together have more")]
    NotOneDeck(#[from] CardsError),
}

/// All that decides who wins: both hands, and the play to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) mover: Hand,
    pub(crate) other: Hand,
    pub(crate) on: Option<Play>,
    pub(crate) runs: Runs,
}

impl Position {
    /// The holder of `mover` must beat `on` or pass, or leads if there is nothing to beat.
    pub(crate) fn new(mover: Hand, other: Hand, on: Option<Play>, runs: Runs) -> Result<Self, PositionError> {
        if mover.is_empty() || other.is_empty() {
            return Err(PositionError::EmptyHand);
        }
        mover.with(other)?.with(on.map(Play::cards).unwrap_or_default())?;
        Ok(Self { mover, other, on, runs })
    }

    /// Every legal move. There is none once the game is over.
    pub(crate) fn moves(&self) -> Vec<Move> {
        if self.is_over() {
            return Vec::new();
        }
        let plays = self.mover.plays(self.on, self.runs).into_iter().map(Some);
        plays.chain(self.on.map(|_| None)).collect()
    }

    /// The position after a legal move, from the other side.
    #[inline]
    pub(crate) fn after(&self, play: Move) -> Self {
        let left = Hand(self.mover.0 - play.map_or(0, |play| play.cards().0));
        Self { mover: self.other, other: left, on: play, runs: self.runs }
    }

    /// Whether the last move ended the game.
    pub(crate) fn is_over(&self) -> bool {
        self.other.is_empty()
    }
}
