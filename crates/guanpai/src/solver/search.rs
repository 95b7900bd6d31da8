//! Depth-first search, on a stack of its own so that it can pause anywhere.

use super::features::Facts;
use super::network::{Guess, Network, chance};
use super::node::{Outcome, Proof};
use super::precedents::Precedents;
use super::split::Splitter;
use super::table::{Key, Table};
use super::{Answer, Move, Position};

const DEFAULT_MEMORY_BYTES: usize = 640 << 20;
/// Below these odds every move will have to be refuted, so that ranking them is a waste.
const HOPELESS_ODDS: f32 = -2.5;
/// How many doublings of the proof's size a unit of odds against a move is worth.
const DOUBT_DOUBLINGS: f32 = 0.8;
/// Around even odds, doubt sets in over about this many units.
const DOUBT_SOFTNESS: f32 = 2.0;

/// A move whose result is open.
#[derive(Clone, Copy, Debug)]
struct Branch {
    play: Move,
    next: Position,
    key: Key,
    /// Whether the other player moves next.
    flips: bool,
    /// The guessed odds for whoever moves next.
    odds: f32,
    /// The lowest is tried first.
    burden: f32,
}

/// A position on the path that is being searched.
#[derive(Clone, Copy, Debug)]
struct Frame {
    /// Where its open branches start on the stack. The last of them is the one being searched.
    first: usize,
    nodes_before: u64,
    /// A loss, as far as the moves tried so far go, until one wins.
    proof: Proof,
    winning: Move,
    /// How many open branches hand the turn over.
    contested: usize,
    /// The ranks that the mover is stuck with after each move that hands the turn over.
    stuck: u64,
}

impl Frame {
    /// Takes in what `play` leads to, for the player who makes it.
    fn learn(&mut self, play: Move, proof: Proof, is_contested: bool) {
        if proof.wins {
            (self.proof, self.winning) = (proof, play);
        } else {
            self.proof.margin = self.proof.margin.min(proof.margin);
            self.proof.stuck |= proof.stuck;
            self.stuck |= if is_contested { proof.stuck } else { 0 };
        }
    }

    /// Takes in the result of a branch, which is given for whoever moves after it.
    fn close(&mut self, branch: &Branch, proof: Proof) {
        self.contested -= usize::from(branch.flips);
        self.learn(branch.play, proof.flipped(branch.flips), branch.flips);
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
    table: Table,
    precedents: Precedents,
    splitter: Splitter,
    root: Option<Position>,
    frames: Vec<Frame>,
    branches: Vec<Branch>,
    nodes: u64,
}

impl Default for Solver {
    /// One that stays under 1 GB.
    fn default() -> Self {
        Self::with_memory(DEFAULT_MEMORY_BYTES)
    }
}

impl Solver {
    /// One whose memory grows as needed, up to about `bytes`. With less it is slower, but as exact.
    pub(crate) fn with_memory(bytes: usize) -> Self {
        Self {
            table: Table::new(bytes / 8),
            precedents: Precedents::new(bytes),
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

    /// Searches up to `nodes` more nodes, or one if the position is new. Ask again to go on.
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
            let proof = if frame.proof.wins || self.branches.len() == frame.first {
                if self.frames.len() == 1 {
                    return Some(if frame.proof.wins { Answer::Win(frame.winning) } else { Answer::Loss });
                }
                self.frames.pop();
                self.branches.truncate(frame.first);
                let Branch { key, next, .. } = self.branches.last()?;
                self.table.put(key, next, frame.proof, self.nodes - frame.nodes_before);
                self.precedents.put(next, frame.proof);
                frame.proof
            } else if self.nodes >= pause_at {
                return None;
            } else {
                let branch = *self.branches.last()?;
                if frame.is_futile(&branch) {
                    Proof { wins: false, margin: 1, stuck: frame.stuck }
                } else if let Some(proof) = self.recall(&branch, false) {
                    proof
                } else {
                    self.enter(&branch.next, branch.odds);
                    continue;
                }
            };
            self.frames.last_mut()?.close(&self.branches.pop()?, proof);
        }
    }

    /// The most promising move that the paused search has not refuted.
    pub(crate) fn favourite(&self) -> Option<Move> {
        let end = self.frames.get(1).map_or(self.branches.len(), |frame| frame.first);
        Some(self.branches[..end].last()?.play)
    }

    /// The network's guess, from 0 to 1, at whether the player who makes `play` wins.
    pub(crate) fn chance_after(&mut self, position: &Position, play: Move) -> f32 {
        match position.outcome(play) {
            Outcome::Decided(proof) => f32::from(proof.wins),
            Outcome::Reply(next) => chance(-self.guess(&next).odds),
            Outcome::Again(next) => chance(self.guess(&next).odds),
        }
    }

    fn guess(&mut self, position: &Position) -> Guess {
        Network::trained().guess(&Facts::of(position, &mut self.splitter))
    }

    /// What is known of `branch`. Precedents are searched only for its winning, or only for its losing.
    fn recall(&mut self, branch: &Branch, wins: bool) -> Option<Proof> {
        let known = self.table.get(&branch.key, &branch.next);
        known.or_else(|| self.precedents.get(&branch.next, wins != branch.flips))
    }

    /// Pushes a frame for `position`, whose mover has these guessed `odds`, and its branches.
    fn enter(&mut self, position: &Position, odds: f32) {
        let (first, nodes_before) = (self.branches.len(), self.nodes);
        let proof = Proof { wins: false, margin: u8::MAX, stuck: 0 };
        let mut frame = Frame { first, nodes_before, proof, winning: None, contested: 0, stuck: 0 };
        self.nodes += 1;
        position.each_move(|play| {
            if frame.proof.wins {
                return;
            }
            let (next, flips) = match position.outcome(play) {
                Outcome::Decided(proof) => return frame.learn(play, proof, true),
                Outcome::Reply(next) => (next, true),
                Outcome::Again(next) => (next, false),
            };
            frame.contested += usize::from(flips);
            self.branches.push(Branch { play, next, key: Key::of(&next), flips, odds: 0.0, burden: 0.0 });
        });
        // Futility is argued for leads alone, so a follower's count never gets to zero.
        frame.contested += usize::from(position.on.is_some());
        if odds < HOPELESS_ODDS {
            // Moves that keep more and higher cards go first, since their proofs cover the others.
            let size = |play: Move| play.map_or(0, |play| play.span * play.copies);
            self.branches[first..].reverse();
            self.branches[first..].sort_by_key(|branch| (branch.flips, u8::MAX - size(branch.play)));
        } else {
            self.rank(&mut frame);
        }
        self.frames.push(frame);
    }

    /// Looks for a branch that is known to win, and failing that puts the best bet on top.
    fn rank(&mut self, frame: &mut Frame) {
        for at in (frame.first..self.branches.len()).rev() {
            let branch = self.branches[at];
            if frame.proof.wins {
                return;
            } else if let Some(proof) = self.recall(&branch, true) {
                frame.close(&self.branches.swap_remove(at), proof);
            }
        }
        if frame.proof.wins {
            return;
        }
        for at in frame.first..self.branches.len() {
            let Branch { next, flips, .. } = self.branches[at];
            let guess = self.guess(&next);
            let (odds, cost) =
                if flips { (-guess.odds, guess.loss_cost) } else { (guess.odds, guess.win_cost) };
            let doubt = ((odds * odds + DOUBT_SOFTNESS * DOUBT_SOFTNESS).sqrt() - odds) / 2.0;
            (self.branches[at].odds, self.branches[at].burden) = (guess.odds, cost + DOUBT_DOUBLINGS * doubt);
        }
        self.branches[frame.first..].sort_by(|a, b| b.burden.total_cmp(&a.burden));
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("root", &self.root).field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
