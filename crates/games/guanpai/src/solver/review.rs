//! Finds the move that threw away a won game.

use super::{Answer, Move, NODES_PER_STEP, Position, Solver};
use crate::rules::{Card, Hand, Play, Seen};

/// One review's search budget.
const MAX_NODES: u64 = 3_000_000;

/// A turn at which a won position became a lost one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Its index in [`Seen::history`]. A surrender comes one after the last.
    pub(crate) turn: usize,
    /// The player's cards before it, low to high.
    pub(crate) hand: Vec<Card>,
    /// The other player's cards then.
    pub(crate) other: Vec<Card>,
    /// The play that was to be beaten.
    pub(crate) on: Option<Play>,
    /// A move that would have won.
    pub(crate) better: Move,
}

/// What a [`Review`] found about one player's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The last move that threw away a win. A winner may have made one too.
    ThrewAway(Mistake),
    /// The player won, and never let a won position go.
    Flawless,
    /// The player lost, and never had a won position.
    NeverWinning,
    /// The later turns hold no mistake, and the earlier ones were too hard to solve.
    Unknown,
}

/// One of the player's turns.
#[derive(Debug)]
struct PlayerTurn {
    turn: usize,
    hands: [Vec<Card>; 2],
    before: Position,
    /// None for a surrender.
    after: Option<Position>,
}

/// Solves a finished game backwards, a little at a time. In `hidden` it judges with both hands open.
#[derive(Debug)]
pub(crate) struct Review {
    solver: Solver,
    /// The turns still to judge, earliest first.
    unjudged: Vec<PlayerTurn>,
    turn_count: usize,
    /// Whether the last of `unjudged` is known to have left the player lost.
    is_lost_after: bool,
    won: bool,
}

impl Review {
    /// A review of the player who saw `seen`. There is none for a spectator or an unfinished game.
    pub(crate) fn new(seen: &Seen) -> Option<Self> {
        let seat = seen.seat?;
        let ending = seen.ending?;
        let runs = seen.setup.runs;
        let won = ending.winner == seat;
        let player_turn = |turn: usize, hands: &[Vec<Card>; 2]| {
            let play = |turn: usize| Some(Play::of(Hand::of(&seen.history.get(turn)?.cards), runs).ok());
            let on = turn.checked_sub(1).and_then(play).flatten();
            let before = Position::new(Hand::of(&hands[0]), Hand::of(&hands[1]), on, runs).ok()?;
            Some(PlayerTurn {
                turn,
                hands: hands.clone(),
                before,
                after: play(turn).map(|play| before.after(play)),
            })
        };
        let mut hands = [seen.hand.clone(), seen.revealed.clone()];
        let mut unjudged = Vec::new();
        if ending.surrendered && !won && seen.turn == seat {
            unjudged.push(player_turn(seen.history.len(), &hands)?);
        }
        for (index, turn) in seen.history.iter().enumerate().rev() {
            let hand = &mut hands[usize::from(turn.seat != seat)];
            hand.extend(&turn.cards);
            hand.sort();
            if turn.seat == seat {
                unjudged.push(player_turn(index, &hands)?);
            }
        }
        unjudged.reverse();
        Some(Self {
            solver: Solver::default(),
            turn_count: unjudged.len(),
            unjudged,
            is_lost_after: false,
            won,
        })
    }

    /// Works for a few milliseconds, and gives the finding once there is one.
    pub(crate) fn step(&mut self) -> Option<Finding> {
        let pause_at = self.solver.nodes() + NODES_PER_STEP;
        while let Some(player_turn) = self.unjudged.last() {
            if self.solver.nodes() >= MAX_NODES {
                return Some(Finding::Unknown);
            }
            let nodes = pause_at.checked_sub(self.solver.nodes())?;
            if let Some(after) = player_turn.after.filter(|_| !self.is_lost_after) {
                self.is_lost_after = self.solver.solve(&after, nodes)? != Answer::Loss;
                if !self.is_lost_after {
                    self.unjudged.pop();
                }
            } else if let Answer::Win(better) = self.solver.solve(&player_turn.before, nodes)? {
                let [hand, other] = player_turn.hands.clone();
                let on = player_turn.before.on;
                return Some(Finding::ThrewAway(Mistake { turn: player_turn.turn, hand, other, on, better }));
            } else {
                self.is_lost_after = false;
                self.unjudged.pop();
            }
        }
        Some(if self.won { Finding::Flawless } else { Finding::NeverWinning })
    }

    /// How much of the game has been judged, from 0 to 1. It may end at any point.
    pub(crate) fn progress(&self) -> f32 {
        let judged = 1.0 - self.unjudged.len() as f32 / self.turn_count.max(1) as f32;
        judged.max(self.solver.nodes() as f32 / MAX_NODES as f32).min(1.0)
    }
}
