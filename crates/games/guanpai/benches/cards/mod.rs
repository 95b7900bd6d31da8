//! The game's own packed hands and move generation, compiled again for the solver's opponents.

#![allow(dead_code, unreachable_pub, reason = "the files are the library's, and only a part of each is used")]

#[path = "../../src/rules/card.rs"]
mod card;
#[path = "../../src/rules/hand.rs"]
mod hand;
#[path = "../../src/rules/notation.rs"]
mod notation;
#[path = "../../src/rules/play.rs"]
mod play;
#[path = "../../src/rules/refusal.rs"]
mod refusal;

use card::{Card, CardsError, Rank};
use hand::{EACH_RANK, Hand};
use parlor_guanpai::Position;
use play::{Kind, Play, Runs};
use refusal::Refusal;

/// A play, or with `None` a pass.
pub(crate) type Move = Option<Play>;

/// A game of Classic with both hands open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) mover: Hand,
    pub(crate) other: Hand,
    on: Move,
}

impl State {
    pub(crate) fn dealt(leader: &str, other: &str) -> Self {
        Self { mover: leader.parse().expect("a hand"), other: other.parse().expect("a hand"), on: None }
    }

    /// Rows that start with the leader's hand and the other's.
    pub(crate) fn rows(table: &str) -> impl Iterator<Item = Self> {
        table
            .lines()
            .map(|line| Vec::from_iter(line.split('\t')))
            .map(|fields| Self::dealt(fields[0], fields[1]))
    }

    pub(crate) fn is_over(self) -> bool {
        self.other.is_empty()
    }

    pub(crate) fn moves(self) -> impl Iterator<Item = Move> {
        self.mover.plays(self.on, Runs::ToTwo).into_iter().rev().map(Some).chain(self.on.map(|_| None))
    }

    pub(crate) fn after(self, play: Move) -> Self {
        let left = play.map_or(self.mover, |play| self.mover.without(play.cards()).expect("a legal play"));
        Self { mover: self.other, other: left, on: play }
    }

    pub(crate) fn position(self) -> Position {
        let hands = [self.mover, self.other].map(|hand| hand.to_string());
        let on = self.on.map(|on| on.to_string());
        Position::parse(&hands[0], &hands[1], on.as_deref(), Default::default()).expect("cards of one deck")
    }
}
