//! Depth-first search, on an explicit stack so that it can pause anywhere.

use super::dominance::DominanceTable;
use super::features::Features;
use super::network::{Estimate, Network, chance};
use super::node::{Outcome, Proof};
use super::split::Splitter;
use super::transposition::{Key, TranspositionTable};
use super::{Answer, Move, Position};

const DEFAULT_MEMORY_BYTES: usize = 640 << 20;
/// Below these log-odds every move will have to be refuted, so the network is not asked to order them.
const HOPELESS_LOG_ODDS: f32 = -2.5;
/// The cost of one unit of log-odds against a move, in doublings of the proof's size.
const RISK_COST: f32 = 0.8;
/// Around even odds, that cost fades in over about this many units.
const RISK_SOFTNESS: f32 = 2.0;

/// A move whose result is open.
#[derive(Clone, Copy, Debug)]
struct Branch {
    play: Move,
    next: Position,
    key: Key,
    /// Whether the other player moves next.
    changes_turn: bool,
    /// The estimated log-odds for whoever moves next.
    log_odds: f32,
    /// The lowest is tried first.
    cost: f32,
}

/// A position on the path that is being searched.
#[derive(Clone, Copy, Debug)]
struct Frame {
    /// Where its open branches start on the stack. The last of them is the one being searched.
    first_branch: usize,
    nodes_before: u64,
    /// The result of the moves tried so far: a loss until one wins.
    proof: Proof,
    winning_move: Move,
    /// How many open branches hand the turn over.
    contested: usize,
    /// The ranks that the mover is stuck with after each move that hands the turn over.
    stuck: u64,
}

impl Frame {
    /// Records the result of `play`, which is given for the player who makes it.
    fn record(&mut self, play: Move, proof: Proof, is_contested: bool) {
        if proof.wins {
            self.proof = proof;
            self.winning_move = play;
        } else {
            self.proof.margin = self.proof.margin.min(proof.margin);
            self.proof.stuck |= proof.stuck;
            self.stuck |= if is_contested { proof.stuck } else { 0 };
        }
    }

    /// Records the result of a branch, which is given for whoever moves after it.
    fn close_branch(&mut self, branch: &Branch, proof: Proof) {
        self.contested -= usize::from(branch.changes_turn);
        self.record(branch.play, proof.flipped(branch.changes_turn), branch.changes_turn);
    }

    /// Whether `branch` is an unbeatable lead that can only put off the loss.
    ///
    /// Every lead that can be beaten has lost, leaving the leader with a card of the `stuck` ranks.
    /// It loses just the same after any unbeatable leads that take no card of those ranks. And a
    /// series of unbeatable leads with one that does take such a card may as well start with it.
    fn is_futile(&self, branch: &Branch) -> bool {
        self.contested == 0
            && self.stuck != 0
            && branch.play.is_some_and(|play| play.cards().at_least(1) & self.stuck == 0)
    }
}

/// An exact search that can be paused, and remembers what it has proved.
///
/// ```
/// use parlor_guanpai::{Position, Runs, Solver};
///
/// let position = Position::parse("3344K", "55A", None, Runs::ToTwo)?;
/// let solution = Solver::default().search(&position, 1_000).expect("it is small");
/// assert_eq!(solution.winning_move().as_deref(), Some("3344"));
/// # Ok::<(), parlor_guanpai::BadCards>(())
/// ```
pub struct Solver {
    table: TranspositionTable,
    dominance: DominanceTable,
    splitter: Splitter,
    root: Option<Position>,
    frames: Vec<Frame>,
    branches: Vec<Branch>,
    nodes: u64,
}

impl Default for Solver {
    /// A solver that stays under 1 GB.
    fn default() -> Self {
        Self::with_memory(DEFAULT_MEMORY_BYTES)
    }
}

impl Solver {
    /// A solver whose memory grows as needed, up to about `bytes`. With less it is slower, but as exact.
    pub(crate) fn with_memory(bytes: usize) -> Self {
        Self {
            table: TranspositionTable::new(bytes / 8),
            dominance: DominanceTable::new(bytes),
            splitter: Splitter::new(14),
            root: None,
            frames: Vec::new(),
            branches: Vec::new(),
            nodes: 0,
        }
    }

    /// How many nodes it has searched in all.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches up to `nodes` more nodes, or one if the position is new. Call it again to resume.
    ///
    /// The answer, and the number of nodes that it takes, do not depend on where the search paused.
    pub(crate) fn solve(&mut self, position: &Position, nodes: u64) -> Option<Answer> {
        if position.is_over() {
            return Some(Answer::Loss);
        }
        let pause_at = self.nodes.saturating_add(nodes);
        if self.root.replace(*position) != Some(*position) {
            self.frames.clear();
            self.branches.clear();
            self.enter(position, 0.0);
        }
        loop {
            let frame = *self.frames.last()?;
            let proof = if frame.proof.wins || self.branches.len() == frame.first_branch {
                if self.frames.len() == 1 {
                    return Some(if frame.proof.wins {
                        Answer::Win(frame.winning_move)
                    } else {
                        Answer::Loss
                    });
                }
                self.frames.pop();
                self.branches.truncate(frame.first_branch);
                let Branch { key, next, .. } = self.branches.last()?;
                self.table.put(key, next, frame.proof, self.nodes - frame.nodes_before);
                self.dominance.put(next, frame.proof);
                frame.proof
            } else if self.nodes >= pause_at {
                return None;
            } else {
                let branch = *self.branches.last()?;
                if frame.is_futile(&branch) {
                    Proof { wins: false, margin: 1, stuck: frame.stuck }
                } else if let Some(proof) = self.look_up(&branch, false) {
                    proof
                } else {
                    self.enter(&branch.next, branch.log_odds);
                    continue;
                }
            };
            self.frames.last_mut()?.close_branch(&self.branches.pop()?, proof);
        }
    }

    /// The most promising move that the paused search has not refuted.
    pub(crate) fn best_so_far(&self) -> Option<Move> {
        let end = self.frames.get(1).map_or(self.branches.len(), |frame| frame.first_branch);
        Some(self.branches[..end].last()?.play)
    }

    /// The network's estimate of the probability that the player who makes `play` wins.
    pub(crate) fn chance_after(&mut self, position: &Position, play: Move) -> f32 {
        match position.outcome(play) {
            Outcome::Decided(proof) => f32::from(proof.wins),
            Outcome::Reply(next) => chance(-self.estimate(&next).log_odds),
            Outcome::Again(next) => chance(self.estimate(&next).log_odds),
        }
    }

    fn estimate(&mut self, position: &Position) -> Estimate {
        Network::trained().estimate(&Features::of(position, &mut self.splitter))
    }

    /// A stored proof for `branch`. The dominance table is searched only for the result `wins`.
    fn look_up(&mut self, branch: &Branch, wins: bool) -> Option<Proof> {
        let known = self.table.get(&branch.key, &branch.next);
        known.or_else(|| self.dominance.get(&branch.next, wins != branch.changes_turn))
    }

    /// Pushes a frame for `position`, whose mover has these estimated `log_odds`, and its branches.
    fn enter(&mut self, position: &Position, log_odds: f32) {
        let first_branch = self.branches.len();
        let nodes_before = self.nodes;
        let proof = Proof { wins: false, margin: u8::MAX, stuck: 0 };
        let mut frame =
            Frame { first_branch, nodes_before, proof, winning_move: None, contested: 0, stuck: 0 };
        self.nodes += 1;
        position.each_move(|play| {
            if frame.proof.wins {
                return;
            }
            let (next, changes_turn) = match position.outcome(play) {
                Outcome::Decided(proof) => return frame.record(play, proof, true),
                Outcome::Reply(next) => (next, true),
                Outcome::Again(next) => (next, false),
            };
            frame.contested += usize::from(changes_turn);
            self.branches.push(Branch {
                play,
                next,
                key: Key::of(&next),
                changes_turn,
                log_odds: 0.0,
                cost: 0.0,
            });
        });
        // Futility is argued for leads alone, so a follower's count never gets to zero.
        frame.contested += usize::from(position.on.is_some());
        if log_odds < HOPELESS_LOG_ODDS {
            // Moves that keep more and higher cards go first, since their proofs cover the others.
            let size = |play: Move| play.map_or(0, |play| play.span * play.copies);
            self.branches[first_branch..].reverse();
            self.branches[first_branch..]
                .sort_by_key(|branch| (branch.changes_turn, u8::MAX - size(branch.play)));
        } else {
            self.order_branches(&mut frame);
        }
        self.frames.push(frame);
    }

    /// Looks for a branch that is known to win, and failing that puts the most promising on top.
    fn order_branches(&mut self, frame: &mut Frame) {
        for at in (frame.first_branch..self.branches.len()).rev() {
            let branch = self.branches[at];
            if frame.proof.wins {
                return;
            } else if let Some(proof) = self.look_up(&branch, true) {
                frame.close_branch(&self.branches.swap_remove(at), proof);
            }
        }
        if frame.proof.wins {
            return;
        }
        for at in frame.first_branch..self.branches.len() {
            let Branch { next, changes_turn, .. } = self.branches[at];
            let estimate = self.estimate(&next);
            let (log_odds, cost) = if changes_turn {
                (-estimate.log_odds, estimate.loss_cost)
            } else {
                (estimate.log_odds, estimate.win_cost)
            };
            // A smooth form of `max(0, -log_odds)`.
            let risk = ((log_odds * log_odds + RISK_SOFTNESS * RISK_SOFTNESS).sqrt() - log_odds) / 2.0;
            self.branches[at].log_odds = estimate.log_odds;
            self.branches[at].cost = cost + RISK_COST * risk;
        }
        self.branches[frame.first_branch..].sort_by(|a, b| b.cost.total_cmp(&a.cost));
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("root", &self.root).field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
