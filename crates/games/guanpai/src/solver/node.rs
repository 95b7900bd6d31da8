//! Where a move leads, once forced passes are made and quick wins are recognised.

use super::{Move, Position, quick_win};
use crate::rules::{Hand, Play, Rank, Runs};

/// A proved result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    /// Whether the player to move wins.
    pub(super) wins: bool,
    /// The loser is left with at least this many cards, which is one or more.
    pub(super) margin: u8,
    /// The loser is left with a card of one of the ranks in this mask.
    pub(super) stuck: u64,
}

impl Proof {
    /// A result that leaves the loser all of `left`.
    fn leaving(wins: bool, left: Hand, runs: Runs) -> Self {
        // A card that no run can take is the likeliest to be left in other lines too.
        let loose = Hand(left.0 & !left.linked(runs));
        let ranks = if loose.is_empty() { left } else { loose }.at_least(1);
        Self { wins, margin: left.len() as u8, stuck: ranks & ranks.wrapping_neg() }
    }

    /// The leader's quick win, if they have one. `wins` says whether the proof is from the leader's side.
    fn quick_win(wins: bool, position: &Position) -> Option<Self> {
        let margin = quick_win::leader_wins(position)?;
        let loser = position.other;
        let shed = loser.len() - usize::from(margin);
        if shed == 0 {
            return Some(Self::leaving(wins, loser, position.runs));
        }
        // A card no higher than the leader's lowest can never answer, unless as a bomb.
        let lowest = loser.0.trailing_zeros() / 4;
        if lowest <= position.mover.0.trailing_zeros() / 4 && loser.count(Rank(lowest as u8)) < 4 {
            return Some(Self { wins, margin, stuck: 1 << (4 * lowest) });
        }
        let mut stuck = 0;
        for rank in Hand::ranks_in(loser.at_least(1)) {
            if Hand(loser.0 & (stuck * 7)).len() <= shed {
                stuck |= 1 << (4 * rank);
            }
        }
        Some(Self { wins, margin, stuck })
    }

    /// The same proof from the other side, if `changes_turn`.
    pub(super) fn flipped(self, changes_turn: bool) -> Self {
        Self { wins: self.wins != changes_turn, ..self }
    }
}

/// Where a move leads.
pub(super) enum Outcome {
    /// The result needs no search. It is given for the player who moved.
    Decided(Proof),
    /// The other player has a choice to make here.
    Reply(Position),
    /// The other player must pass, so the player who moved leads here.
    Again(Position),
}

impl Position {
    /// Visits every legal move without allocating.
    #[inline]
    pub(super) fn each_move(&self, mut visit: impl FnMut(Move)) {
        self.mover.each_play(self.on, self.runs, |play| visit(Some(play)));
        if self.on.is_some() {
            visit(None);
        }
    }

    pub(super) fn outcome(&self, play: Move) -> Outcome {
        let next = self.after(play);
        if next.is_over() {
            return Outcome::Decided(Proof::leaving(true, next.mover, self.runs));
        }
        let Some(play) = play else {
            return Proof::quick_win(false, &next).map_or(Outcome::Reply(next), Outcome::Decided);
        };
        if next.lowest_answer().is_none() {
            let again = next.after(None);
            Proof::quick_win(true, &again).map_or(Outcome::Again(again), Outcome::Decided)
        } else if next.goes_out_on(play) {
            Outcome::Decided(Proof::leaving(false, next.other, self.runs))
        } else {
            Outcome::Reply(next)
        }
    }

    /// The weakest play that beats the one on the table. It implies all the mover's other choices.
    #[inline]
    pub(super) fn lowest_answer(&self) -> Option<Play> {
        let on = self.on.filter(|&on| on != Play::ROCKET)?;
        let lowest = |lows: u64, span, copies| {
            (lows != 0).then(|| Play { low: (lows.trailing_zeros() / 4) as u8, span, copies })
        };
        let higher = self.mover.starts(on.span, on.copies, self.runs) & !0 << (4 * (on.low + 1));
        lowest(higher, on.span, on.copies)
            .or_else(|| lowest(if on.copies < 4 { self.mover.at_least(4) } else { 0 }, 1, 4))
            .or_else(|| self.mover.has_rocket().then_some(Play::ROCKET))
    }

    /// Whether the mover's whole hand is one play that beats `on`.
    fn goes_out_on(&self, on: Play) -> bool {
        let low = (self.mover.0.trailing_zeros() / 4) as u8;
        let has_right_shape =
            |Hand(cards)| self.mover.0 >> (4 * low) == cards >> (4 * on.low) || self.mover.len() <= 4;
        has_right_shape(on.cards()) && Play::of(self.mover, self.runs).is_ok_and(|play| play.beats(on))
    }
}
