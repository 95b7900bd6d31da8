//! Finds the move that threw away a won game.

use super::{Answer, Move, NODES_PER_STEP, Position, Solver};
use crate::rules::{Card, Hand, Play, Seen};

/// The most that one review searches.
const NODES_PER_REVIEW: u64 = 3_000_000;

/// A turn at which a won position became a lost one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Its place in [`Seen::history`]. A surrender comes one after the last.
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
struct Choice {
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
    choices: Vec<Choice>,
    turns: usize,
    /// Whether the last of `choices` is known to have left the player lost.
    left_lost: bool,
    won: bool,
}

impl Review {
    /// A review of the player who saw `seen`. There is none for a spectator or an unfinished game.
    pub(crate) fn new(seen: &Seen) -> Option<Self> {
        let (seat, ending, runs) = (seen.seat?, seen.ending?, seen.setup.runs);
        let won = ending.winner == seat;
        let choice = |turn: usize, hands: &[Vec<Card>; 2]| {
            let play = |turn: usize| Some(Play::of(Hand::of(&seen.history.get(turn)?.cards), runs).ok());
            let on = turn.checked_sub(1).and_then(play).flatten();
            let before = Position::new(Hand::of(&hands[0]), Hand::of(&hands[1]), on, runs).ok()?;
            Some(Choice {
                turn,
                hands: hands.clone(),
                before,
                after: play(turn).map(|play| before.after(play)),
            })
        };
        let mut hands = [seen.hand.clone(), seen.revealed.clone()];
        let mut choices = Vec::new();
        if ending.surrendered && !won && seen.turn == seat {
            choices.push(choice(seen.history.len(), &hands)?);
        }
        for (index, turn) in seen.history.iter().enumerate().rev() {
            let hand = &mut hands[usize::from(turn.seat != seat)];
            hand.extend(&turn.cards);
            hand.sort();
            if turn.seat == seat {
                choices.push(choice(index, &hands)?);
            }
        }
        choices.reverse();
        Some(Self { solver: Solver::default(), turns: choices.len(), choices, left_lost: false, won })
    }

    /// Works for a few milliseconds, and gives the finding once there is one.
    pub(crate) fn step(&mut self) -> Option<Finding> {
        let pause_at = self.solver.nodes() + NODES_PER_STEP;
        while let Some(choice) = self.choices.last() {
            if self.solver.nodes() >= NODES_PER_REVIEW {
                return Some(Finding::Unknown);
            }
            let nodes = pause_at.checked_sub(self.solver.nodes())?;
            if let Some(after) = choice.after.filter(|_| !self.left_lost) {
                self.left_lost = self.solver.solve(&after, nodes)? != Answer::Loss;
                if !self.left_lost {
                    self.choices.pop();
                }
            } else if let Answer::Win(better) = self.solver.solve(&choice.before, nodes)? {
                let ([hand, other], on) = (choice.hands.clone(), choice.before.on);
                return Some(Finding::ThrewAway(Mistake { turn: choice.turn, hand, other, on, better }));
            } else {
                self.left_lost = false;
                self.choices.pop();
            }
        }
        Some(if self.won { Finding::Flawless } else { Finding::NeverWinning })
    }

    /// How much of the game has been judged, from 0 to 1. It may end at any point.
    pub(crate) fn progress(&self) -> f32 {
        let judged = 1.0 - self.choices.len() as f32 / self.turns.max(1) as f32;
        judged.max(self.solver.nodes() as f32 / NODES_PER_REVIEW as f32).min(1.0)
    }
}
