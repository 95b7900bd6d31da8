//! The shipped endgame puzzles.

use parlor_engine::Rng;

use super::Endgame;
use crate::rules::{Card, Hand, Runs};

/// The packs' names, easiest first.
pub(crate) const PACKS: [&str; 6] = ["first", "easy", "club", "hard", "expert", "master"];
pub(crate) const PACK_SIZE: usize = 20;

/// A line for each: the learner's hand, the other hand, the play to beat or `-`, and the only move that wins.
const TABLE: &str = include_str!("puzzles.tsv");

/// A puzzle's place among them all. Profiles store it, so the table's lines must keep their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle(usize);

impl Puzzle {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..PACKS.len() * PACK_SIZE).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }

    /// An index into [`PACKS`].
    pub(crate) fn pack(self) -> usize {
        self.0 / PACK_SIZE
    }

    /// Its number in its pack, from 1.
    pub(crate) fn number(self) -> usize {
        self.0 % PACK_SIZE + 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub(crate) fn endgame(self) -> Endgame {
        // Suits do not matter, and are mixed only to look dealt.
        let mut deck: Vec<_> = Card::deck().collect();
        Rng::new(self.0 as u64).shuffle(&mut deck);
        let [hand, other, to_beat] = [0, 1, 2].map(|column| {
            let ranks: Hand = self.field(column).trim_matches('-').parse().expect("the table is tested");
            let mut cards = Vec::new();
            for rank in ranks.ranks() {
                cards.extend(deck.iter().position(|card| card.rank() == rank).map(|at| deck.remove(at)));
            }
            cards.sort();
            cards
        });
        Endgame { hands: [hand, other], to_beat, runs: Runs::ToTwo }
    }

    pub(crate) fn field(self, column: usize) -> &'static str {
        TABLE.lines().nth(self.0).and_then(|line| line.split('\t').nth(column)).expect("the table is tested")
    }
}
