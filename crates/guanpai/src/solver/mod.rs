//! Decides who wins when both hands are known.

mod position;
mod review;

use std::collections::HashMap;

pub use position::{Move, Position, PositionError};
pub use review::{Finding, Mistake, Review};

use crate::rules::{Hand, Play};

/// The exact result of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// This move wins against any defence.
    Win(Move),
    /// Every move loses against the best play.
    Loss,
}

/// How many nodes take a few milliseconds, so that a frame can afford them.
pub(crate) const NODES_PER_STEP: u64 = 10_000;

/// An exact search that can be paused, and remembers what it has proved.
#[derive(Debug, Default)]
pub struct Solver {
    known: HashMap<(Hand, Hand, Move), Answer>,
    nodes: u64,
}

impl Solver {
    /// Searches about `nodes` more nodes. Ask again about the same position to go on.
    pub fn solve(&mut self, position: &Position, nodes: u64) -> Option<Answer> {
        self.search(position, self.nodes.saturating_add(nodes))
    }

    /// How many nodes it has searched in all.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn search(&mut self, position: &Position, limit: u64) -> Option<Answer> {
        let key = (position.mover, position.other, position.on);
        if position.is_over() {
            return Some(Answer::Loss);
        } else if let Some(&answer) = self.known.get(&key) {
            return Some(answer);
        } else if self.nodes >= limit {
            return None;
        }
        let mut moves = position.moves();
        moves.sort_by_key(|play| play.map_or(0, |play: Play| -(play.cards().len() as i32)));
        let mut answer = Answer::Loss;
        for play in moves {
            if self.search(&position.after(play), limit)? == Answer::Loss {
                answer = Answer::Win(play);
                break;
            }
        }
        self.nodes += 1;
        self.known.insert(key, answer);
        Some(answer)
    }
}
