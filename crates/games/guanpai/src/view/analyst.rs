//! Runs the solver off the game's thread: ahead of the review while a game is played, and for practice.
//!
//! It is given only what the player sees. No bot can reach it, and the table draws nothing of it.

use std::sync::{Arc, Mutex, PoisonError};

use parlor_engine::{Pending, Tick};

use crate::rules::Seen;
use crate::solver::{Review, Solver};

/// In a browser a job shares the page's thread, and must fit in a frame.
pub(super) const STEPS_PER_JOB: usize = if cfg!(target_family = "wasm") { 1 } else { 25 };
const MEMORY_BYTES: usize = 64 << 20;
/// Solving ahead pauses this many nodes after the last press or turn, which is a few seconds of work.
pub(crate) const IDLE_NODES: u64 = if cfg!(test) { 450_000 } else { 3_000_000 };
/// It stops for good after this many nodes in one game.
const GAME_NODES: u64 = 40_000_000;

/// A solver for jobs to share. Only they lock it, so the game's thread never waits.
#[derive(Clone, Debug, Default)]
pub(super) struct SharedSolver(Arc<Mutex<Option<Solver>>>);

impl SharedSolver {
    pub(super) fn with<T>(&self, work: impl FnOnce(&mut Solver) -> T) -> T {
        let mut solver = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(solver.get_or_insert_with(|| Solver::with_memory(MEMORY_BYTES)))
    }
}

/// Keeps the review of the current game.
#[derive(Debug, Default)]
pub(super) struct Analyst {
    pub(super) solver: SharedSolver,
    /// The last game's solver. The next job frees it, as that can take longer than a frame.
    spent_solver: Option<SharedSolver>,
    /// The game that `review` is of.
    seen: Option<Seen>,
    review: Option<Review>,
    /// The job under way, which works on a copy of the review.
    job: Option<Pending<Review>>,
    /// The review's nodes at the last press or turn.
    nodes_when_active: u64,
}

impl Analyst {
    pub(super) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub(super) fn begin_game(&mut self) {
        let spent_solver = self.spent_solver.take().or_else(|| Some(self.solver.clone()));
        *self = Self { spent_solver, ..Self::default() };
    }

    /// Solves the game so far in spare time, while the player is there.
    pub(super) fn solve_ahead(&mut self, seen: &Seen, tick: &mut Tick) {
        let is_active = self.follow(seen) || tick.input.presses().next().is_some();
        self.collect();
        let nodes = self.review.as_ref().map_or(0, Review::nodes);
        if is_active {
            self.nodes_when_active = nodes;
        }
        if tick.input.has_focus()
            && let Some(work) = self.next_job(GAME_NODES.min(self.nodes_when_active + IDLE_NODES))
        {
            self.job = Some(tick.in_spare_time(work));
        }
    }

    /// Prepares to [`solve_now`](Self::solve_now).
    pub(super) fn open_review(&mut self, seen: &Seen) -> Option<&Review> {
        self.follow(seen);
        self.collect();
        // A spare-time job may never run, so it must not hold up the jobs that the player waits for.
        self.job = None;
        self.review()
    }

    /// Solves for a player who is waiting, until the review has taken `max_nodes` in all.
    pub(super) fn solve_now(&mut self, max_nodes: u64, tick: &mut Tick) {
        self.collect();
        if tick.input.has_focus()
            && let Some(work) = self.next_job(max_nodes)
        {
            self.job = Some(tick.background(work));
        }
    }

    /// Returns whether the game has moved on.
    fn follow(&mut self, seen: &Seen) -> bool {
        let is_new = self.seen.as_ref() != Some(seen);
        if is_new {
            self.seen = Some(seen.clone());
            let earlier = std::mem::replace(&mut self.review, Review::new(seen));
            self.learn_from(earlier);
        }
        is_new
    }

    fn collect(&mut self) {
        let worked = self.job.as_ref().and_then(Pending::take);
        if worked.is_some() {
            self.job = None;
        }
        self.learn_from(worked);
    }

    fn learn_from(&mut self, other: Option<Review>) {
        if let (Some(review), Some(other)) = (&mut self.review, other) {
            review.learn_from(&other);
        }
    }

    fn next_job(&mut self, max_nodes: u64) -> Option<impl FnOnce() -> Review + use<>> {
        let is_due =
            |review: &&Review| self.job.is_none() && !review.is_complete() && review.nodes() < max_nodes;
        let mut review = self.review.as_ref().filter(is_due)?.clone();
        let solver = self.solver.clone();
        let spent_solver = self.spent_solver.take();
        Some(move || {
            drop(spent_solver);
            for _ in 0..STEPS_PER_JOB {
                solver.with(|solver| review.step(solver));
            }
            review
        })
    }
}
