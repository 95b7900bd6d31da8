//! Which puzzles and winnable deals the player has won.

use serde::{Deserialize, Serialize};

use crate::study::Puzzle;

/// How well something was won. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Open,
    /// With a hint, or a move taken back.
    Helped,
    Star,
}

/// Each list holds indices, in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    solved: Vec<usize>,
    starred: Vec<usize>,
    deals_won: Vec<usize>,
}

impl Progress {
    pub(crate) fn of_puzzle(&self, puzzle: Puzzle) -> Mark {
        if self.starred.contains(&puzzle.index()) {
            Mark::Star
        } else if self.solved.contains(&puzzle.index()) {
            Mark::Helped
        } else {
            Mark::Open
        }
    }

    pub(in crate::view) fn puzzles_solved(&self) -> usize {
        Puzzle::all().filter(|&puzzle| self.of_puzzle(puzzle) != Mark::Open).count()
    }

    pub(crate) fn of_deal(&self, index: usize) -> Mark {
        if self.deals_won.contains(&index) { Mark::Star } else { Mark::Open }
    }

    /// A mark never goes down.
    pub(super) fn solve(&mut self, puzzle: Puzzle, mark: Mark) {
        add(&mut self.solved, puzzle.index());
        if mark == Mark::Star {
            add(&mut self.starred, puzzle.index());
        }
    }

    pub(in crate::view) fn win_deal(&mut self, index: usize) {
        add(&mut self.deals_won, index);
    }
}

fn add(list: &mut Vec<usize>, index: usize) {
    if let Err(at) = list.binary_search(&index) {
        list.insert(at, index);
    }
}
