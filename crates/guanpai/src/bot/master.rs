//! The bot that solves the game.

use parlor_engine::{Bot, Decision, Rng, Seat};

use super::plan::Planner;
use super::playouts::{Playouts, best, unseen};
use super::{action, normal};
use crate::rules::{Action, GuanPai, Hand, Seen};
use crate::solver::{Answer, Move, NODES_PER_STEP, Position, Solver};

const MEMORY_BYTES: usize = 128 << 20;
/// How long it searches for a proof before it trusts the network's favourite.
const NODES_PER_MOVE: u64 = 150_000;
/// How many moves are weighed against each other when none is proved to win.
const CANDIDATES: usize = 6;
/// How many of the other player's likeliest replies a trap is tried on.
const REPLIES: usize = 3;
const NODES_PER_TRIAL: u64 = 400;
/// How much a trial's proved result counts beside the network's guess. The guess says how near
/// the result is to going the other way, which matters since the other player is not perfect.
const PROOF_SHARE: f32 = 0.6;

/// A position that one candidate may lead to.
struct Trial {
    candidate: usize,
    weight: f32,
    before: Position,
    /// The other player's reply.
    play: Move,
}

/// Candidate moves, scored by how their trials turn out.
struct Poll {
    scores: Vec<(Move, f32)>,
    trials: Vec<Trial>,
}

enum Thought {
    Solving { position: Position, until: u64 },
    Polling(Poll),
    Sampling(Playouts),
}

/// It decides from a [`Seen`] alone, so it cannot peek.
pub(super) struct Master {
    solver: Solver,
    /// What it is thinking about, and how far it has got.
    thought: Option<(Seen, Thought)>,
    /// Whether its last move was proved to win. It then finds the next whatever that takes.
    is_winning: bool,
}

impl Default for Master {
    fn default() -> Self {
        Self { solver: Solver::with_memory(MEMORY_BYTES), thought: None, is_winning: false }
    }
}

impl Bot<GuanPai> for Master {
    fn decide(&mut self, seen: &Seen, _: Seat, rng: &mut Rng) -> Decision<Action> {
        if !seen.is_my_turn() {
            return Decision::Wait;
        } else if seen.legal_plays().is_empty() {
            return Decision::Act(Action::Pass);
        }
        let resumed = self.thought.take().filter(|(about, _)| about == seen).map(|(_, thought)| thought);
        let Some(mut thought) = resumed.or_else(|| self.begin(seen, rng)) else {
            // Only a view that no deal could give gets here.
            return Decision::Act(action(seen, normal(seen, rng)));
        };
        if let Some(play) = self.think(&mut thought) {
            return Decision::Act(action(seen, play));
        }
        self.thought = Some((seen.clone(), thought));
        Decision::Thinking
    }
}

impl Master {
    fn begin(&mut self, seen: &Seen, rng: &mut Rng) -> Option<Thought> {
        if seen.setup.hidden {
            return Playouts::new(seen, rng).map(Thought::Sampling);
        }
        let (hand, other) = (Hand::of(&seen.hand), Hand::of(&unseen(seen)));
        let nodes = if self.is_winning { 20 * NODES_PER_MOVE } else { NODES_PER_MOVE };
        Some(Thought::Solving {
            position: Position::new(hand, other, seen.to_beat(), seen.setup.runs).ok()?,
            until: self.solver.nodes() + nodes,
        })
    }

    /// Takes one step, and gives the move once it is chosen.
    fn think(&mut self, thought: &mut Thought) -> Option<Move> {
        match thought {
            Thought::Solving { position, until } => {
                let answer = self.solver.solve(position, NODES_PER_STEP);
                self.is_winning = matches!(answer, Some(Answer::Win(_)));
                match answer {
                    Some(Answer::Win(play)) => return Some(play),
                    Some(Answer::Loss) => *thought = Thought::Polling(self.poll_traps(position)),
                    None if self.solver.nodes() >= *until => return self.solver.favourite(),
                    None => {}
                }
                None
            }
            Thought::Polling(poll) => poll.step(&mut self.solver),
            Thought::Sampling(playouts) => playouts.step(&mut self.solver),
        }
    }

    /// The moves that the network likes best, each with a score of zero.
    fn candidates(&mut self, position: &Position) -> Vec<(Move, f32)> {
        let guess = |play| (play, self.solver.chance_after(position, play));
        let mut moves: Vec<_> = position.moves().into_iter().map(guess).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves.into_iter().take(CANDIDATES).map(|(play, _)| (play, 0.0)).collect()
    }

    /// Tries each candidate on the replies that look natural, in the hope that those are mistakes.
    fn poll_traps(&mut self, position: &Position) -> Poll {
        let (scores, mut trials) = (self.candidates(position), Vec::new());
        let mut planner = Planner::new(position.runs);
        for (candidate, &(play, _)) in scores.iter().enumerate() {
            let before = position.after(play);
            let mut replies = planner.rank(before.mover, before.on, before.other.len());
            replies.truncate(REPLIES);
            // Each reply is taken to be as likely as all the later ones together.
            let weight = |place: usize| 1.0 / (1 << (place + 1).min(replies.len() - 1)) as f32;
            let trial = |(place, &play)| Trial { candidate, weight: weight(place), before, play };
            trials.extend(replies.iter().enumerate().map(trial));
        }
        Poll { scores, trials }
    }
}

impl Poll {
    fn step(&mut self, solver: &mut Solver) -> Option<Move> {
        let pause_at = solver.nodes() + NODES_PER_STEP;
        while let Some(Trial { candidate, weight, before, play }) = self.trials.pop() {
            let guess = solver.chance_after(&before, play);
            let answer = solver.solve(&before.after(play), NODES_PER_TRIAL);
            let proved = answer.map_or(guess, |answer| f32::from(answer == Answer::Loss));
            let chance = guess + (proved - guess) * PROOF_SHARE;
            self.scores[candidate].1 += weight * (1.0 - chance);
            if solver.nodes() >= pause_at {
                return None;
            }
        }
        Some(best(&self.scores))
    }
}
