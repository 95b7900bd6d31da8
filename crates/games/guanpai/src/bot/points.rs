//! Chooses a move for the score. A match is won on points, so a narrow loss is better than a wild try for the win.

use super::plan::Planner;
use super::playouts::best;
use super::rivals::{likeliest_win, sprint};
use crate::rules::Setup;
use crate::solver::{Answer, Move, NODES_PER_STEP, Position, Solver};

/// How many of the planner's best moves are tried, beside those that the caller offers.
const PLANNED_CANDIDATES: usize = 3;

/// How a player is assumed to choose moves in a playout.
#[derive(Clone, Copy)]
enum Policy {
    /// As the normal bot does.
    Planning,
    /// Long leads first, and no pass by choice.
    Sprinting,
    /// By the network's estimate, which knows both hands.
    Counting,
}

enum Job {
    /// Drop the candidate unless it is proved to win.
    Prove,
    PlayOut(Policy),
}

/// Plays each candidate out against several kinds of player, and adds up the points.
pub(super) struct PointSearch {
    position: Position,
    planner: Planner,
    scores: Vec<(Move, f32)>,
    /// Each with the index of its candidate. The last is done first.
    jobs: Vec<(usize, Job)>,
}

impl PointSearch {
    /// Given a `proved_win`, it chooses only among moves that win for certain.
    pub(super) fn new(position: Position, proved_win: Option<Move>, offered: Vec<(Move, f32)>) -> Self {
        let mut planner = Planner::new(position.runs);
        let planned = planner.rank_in(&position);
        let offered = offered.into_iter().map(|(play, _)| play);
        let mut scores: Vec<(Move, f32)> = Vec::new();
        let mut jobs = Vec::new();
        for play in proved_win.into_iter().chain(offered).chain(planned.into_iter().take(PLANNED_CANDIDATES))
        {
            if scores.iter().any(|&(known, _)| known == play) {
                continue;
            }
            let candidate = scores.len();
            scores.push((play, 0.0));
            jobs.extend(
                [Policy::Planning, Policy::Sprinting, Policy::Counting]
                    .map(|policy| (candidate, Job::PlayOut(policy))),
            );
            if proved_win.is_some_and(|win| win != play) {
                jobs.push((candidate, Job::Prove));
            }
        }
        Self { position, planner, scores, jobs }
    }

    /// Does one job, and gives the move once it is chosen.
    pub(super) fn step(&mut self, solver: &mut Solver) -> Option<Move> {
        let Some((candidate, job)) = self.jobs.pop() else { return Some(best(&self.scores)) };
        let after = self.position.after(self.scores[candidate].0);
        match job {
            Job::PlayOut(policy) => self.scores[candidate].1 += self.play_out(after, policy, solver),
            Job::Prove if solver.solve(&after, NODES_PER_STEP) == Some(Answer::Loss) => {}
            Job::Prove => {
                self.scores[candidate].1 = f32::NEG_INFINITY;
                self.jobs.retain(|&(other, _)| other != candidate);
            }
        }
        None
    }

    /// The points won, which are negative for a loss, from a position in which the other player is to move.
    fn play_out(&mut self, mut position: Position, policy: Policy, solver: &mut Solver) -> f32 {
        let mut is_my_turn = false;
        while !position.is_over() {
            let play = match if is_my_turn { Policy::Counting } else { policy } {
                Policy::Planning => self.planner.best_in(&position),
                Policy::Sprinting => sprint(self.planner.rank_in(&position), position.on.is_none()),
                Policy::Counting => likeliest_win(&position, &mut self.planner, solver),
            };
            position = position.after(play);
            is_my_turn = !is_my_turn;
        }
        let points = f32::from(Setup::default().points_for(position.mover.len()));
        if is_my_turn { -points } else { points }
    }
}
