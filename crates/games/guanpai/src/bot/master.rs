//! The bot that solves the game.

use parlor_engine::{Bot, Decision, Rng, Seat};

use super::plan::Planner;
use super::playouts::{Playouts, best};
use super::points::PointSearch;
use super::{action, deduce_position, normal};
use crate::rules::{Action, GuanPai, Seen};
use crate::solver::{Answer, Move, NODES_PER_STEP, Position, Solver};

const MEMORY_BYTES: usize = 128 << 20;
/// How long it searches for a proof before it plays the most promising move.
const NODES_PER_MOVE: u64 = 150_000;
/// The same after a move that was proved to win.
const NODES_TO_KEEP_WIN: u64 = 3_000_000;
/// How many moves are weighed against each other when none is proved to win.
const CANDIDATES: usize = 6;
/// How many of the other player's likeliest replies are tried after each candidate.
const REPLIES: usize = 3;
const NODES_PER_TRIAL: u64 = 400;
/// The weight of a trial's proved result against the network's estimate. The estimate says how close
/// the position is, which matters because the other player makes mistakes.
const PROOF_WEIGHT: f32 = 0.6;

/// A position that one candidate may lead to.
struct Trial {
    candidate: usize,
    weight: f32,
    before: Position,
    reply: Move,
}

/// In a lost position, looks for the move after which the other player most likely blunders.
struct TrapSearch {
    scores: Vec<(Move, f32)>,
    trials: Vec<Trial>,
}

/// Work on one move, which is spread over many calls.
enum Task {
    Solving { position: Position, until: u64 },
    FindingTrap(TrapSearch),
    Sampling(Playouts),
    Scoring(PointSearch),
}

/// It decides from a [`Seen`] alone, so it cannot peek.
pub(super) struct Master {
    solver: Solver,
    /// The unfinished task, and the position that it is for.
    task: Option<(Seen, Task)>,
    /// Whether its last move was proved to win. It then searches far longer, so as to keep the win.
    is_winning: bool,
    /// Whether the size of a win or loss matters, as in a match.
    plays_for_points: bool,
}

impl Default for Master {
    fn default() -> Self {
        Self {
            solver: Solver::with_memory(MEMORY_BYTES),
            task: None,
            is_winning: false,
            plays_for_points: false,
        }
    }
}

impl Bot<GuanPai> for Master {
    fn decide(&mut self, seen: &Seen, _: Seat, rng: &mut Rng) -> Decision<Action> {
        if !seen.is_my_turn() {
            return Decision::Wait;
        } else if seen.legal_plays().is_empty() {
            return Decision::Act(Action::Pass);
        }
        let resumed = self.task.take().filter(|(task_seen, _)| task_seen == seen).map(|(_, task)| task);
        let Some(mut task) = resumed.or_else(|| self.begin(seen, rng)) else {
            // No real deal gives this view, but a server could send it.
            return Decision::Act(action(seen, normal(seen, rng)));
        };
        if let Some(play) = self.think(&mut task) {
            return Decision::Act(action(seen, play));
        }
        self.task = Some((seen.clone(), task));
        Decision::Thinking
    }
}

impl Master {
    pub(super) fn playing_for_points() -> Self {
        Self { plays_for_points: true, ..Self::default() }
    }

    fn begin(&mut self, seen: &Seen, rng: &mut Rng) -> Option<Task> {
        if seen.setup.hidden {
            return Playouts::new(seen, rng).map(Task::Sampling);
        }
        let nodes = if self.is_winning { NODES_TO_KEEP_WIN } else { NODES_PER_MOVE };
        Some(Task::Solving { position: deduce_position(seen)?, until: self.solver.nodes() + nodes })
    }

    /// Takes one step, and gives the move once it is chosen.
    fn think(&mut self, task: &mut Task) -> Option<Move> {
        match task {
            Task::Solving { position, until } => {
                let answer = self.solver.solve(position, NODES_PER_STEP);
                self.is_winning = matches!(answer, Some(Answer::Win(_)));
                let is_spent = self.solver.nodes() >= *until;
                match answer {
                    None if !is_spent => {}
                    _ if self.plays_for_points => {
                        let win = if let Some(Answer::Win(play)) = answer { Some(play) } else { None };
                        *task = Task::Scoring(PointSearch::new(*position, win, self.candidates(position)));
                    }
                    Some(Answer::Win(play)) => return Some(play),
                    Some(Answer::Loss) => *task = Task::FindingTrap(self.trap_search(position)),
                    None => return self.solver.best_so_far(),
                }
                None
            }
            Task::FindingTrap(traps) => traps.step(&mut self.solver),
            Task::Scoring(search) => search.step(&mut self.solver),
            Task::Sampling(playouts) => playouts.step(&mut self.solver),
        }
    }

    /// The moves that the network likes best, each with a score of zero.
    fn candidates(&mut self, position: &Position) -> Vec<(Move, f32)> {
        let estimate = |play| (play, self.solver.chance_after(position, play));
        let mut moves: Vec<_> = position.moves().into_iter().map(estimate).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves.into_iter().take(CANDIDATES).map(|(play, _)| (play, 0.0)).collect()
    }

    /// Tries each candidate on the replies that look natural, in the hope that those are mistakes.
    fn trap_search(&mut self, position: &Position) -> TrapSearch {
        let scores = self.candidates(position);
        let mut trials = Vec::new();
        let mut planner = Planner::new(position.runs);
        for (candidate, &(play, _)) in scores.iter().enumerate() {
            let before = position.after(play);
            let mut replies = planner.rank_in(&before);
            replies.truncate(REPLIES);
            // Each reply is taken to be as likely as all the later ones together.
            let weight = |index: usize| 1.0 / (1 << (index + 1).min(replies.len() - 1)) as f32;
            let trial = |(index, &reply)| Trial { candidate, weight: weight(index), before, reply };
            trials.extend(replies.iter().enumerate().map(trial));
        }
        TrapSearch { scores, trials }
    }
}

impl TrapSearch {
    fn step(&mut self, solver: &mut Solver) -> Option<Move> {
        let pause_at = solver.nodes() + NODES_PER_STEP;
        while let Some(Trial { candidate, weight, before, reply }) = self.trials.pop() {
            let estimate = solver.chance_after(&before, reply);
            let answer = solver.solve(&before.after(reply), NODES_PER_TRIAL);
            let proved = answer.map_or(estimate, |answer| f32::from(answer == Answer::Loss));
            let chance = estimate + (proved - estimate) * PROOF_WEIGHT;
            self.scores[candidate].1 += weight * (1.0 - chance);
            if solver.nodes() >= pause_at {
                return None;
            }
        }
        Some(best(&self.scores))
    }
}
