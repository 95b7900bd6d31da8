//! How few cards the loser of a position can be left with, since each costs a point.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Move, Position};
use crate::rules::Hand;

/// The search is plain, so it reaches only endgames. This many positions take a few milliseconds.
const MAX_POSITIONS: usize = 30_000;

/// The error for a position that is beyond the search.
pub(super) struct TooDeep;

/// A move after which the mover gets down to `cards` or fewer against any play, if there is one.
pub(super) fn shed_down_to(position: &Position, cards: usize) -> Result<Option<Move>, TooDeep> {
    Race { cards, known: FxHashMap::default() }.winning_move(position, true)
}

/// A game that the loser wins by getting down to `cards`, and the other player by going out first.
struct Race {
    cards: usize,
    /// Whether the mover wins, by their hand, the other hand, the play to beat and whether they are the loser.
    known: FxHashMap<(Hand, Hand, Move, bool), bool>,
}

impl Race {
    fn winning_move(&mut self, position: &Position, is_loser: bool) -> Result<Option<Move>, TooDeep> {
        let goal = if is_loser { self.cards } else { 0 };
        let size = |play: Move| play.map_or(0, |play| play.cards().len());
        let mut moves = position.moves();
        if let Some(&last) = moves.iter().find(|&&play| position.mover.len() - size(play) <= goal) {
            return Ok(Some(last));
        }
        // Plays that keep the lead go first, and long ones before short ones.
        let is_beatable = |play: Move| play.is_none() || position.after(play).lowest_answer().is_some();
        moves.sort_by_key(|&play| (is_beatable(play), Reverse(size(play))));
        for play in moves {
            if !self.wins(&position.after(play), !is_loser)? {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    fn wins(&mut self, position: &Position, is_loser: bool) -> Result<bool, TooDeep> {
        if position.on.is_some() && position.lowest_answer().is_none() {
            return Ok(!self.wins(&position.after(None), !is_loser)?);
        }
        let key = (position.mover, position.other, position.on, is_loser);
        if let Some(&wins) = self.known.get(&key) {
            return Ok(wins);
        } else if self.known.len() >= MAX_POSITIONS {
            return Err(TooDeep);
        }
        let wins = self.winning_move(position, is_loser)?.is_some();
        self.known.insert(key, wins);
        Ok(wins)
    }
}
