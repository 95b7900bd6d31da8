//! Splits a hand into the fewest plays.

use crate::rules::{Hand, MIN_RUN, Play, Runs};

/// The number of plays in the top four bits, and below them the cards that are in no run.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split(u64);

const ONE_PLAY: u64 = 1 << 60;

impl Split {
    fn as_sets(hand: Hand) -> Self {
        Self(hand.0 + ONE_PLAY * Hand(hand.at_least(1)).len() as u64)
    }

    pub(super) fn plays(self) -> usize {
        (self.0 / ONE_PLAY) as usize
    }

    /// The cards that are in no run, and so are played as singles, pairs, triples and bombs.
    pub(super) fn sets(self) -> Hand {
        Hand(self.0 % ONE_PLAY)
    }

    /// Fewer plays are better, and then higher cards left over.
    fn cost(self) -> u64 {
        self.0 ^ (ONE_PLAY - 1)
    }
}

/// Caches how recent chains split. A chain is a stretch of ranks that runs join together.
#[derive(Debug)]
pub(super) struct Splitter(Vec<[u64; 2]>);

impl Splitter {
    /// A splitter that caches `1 << bits` chains.
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![[0; 2]; 1 << bits])
    }

    pub(super) fn split(&mut self, hand: Hand, runs: Runs) -> Split {
        let (straights, pair_runs) = hand.links(runs);
        let mut links = (straights | pair_runs) * 15;
        let mut total = Split::as_sets(Hand(hand.0 & !(links | links << 4)));
        while links != 0 {
            let shift = links.trailing_zeros();
            let later = links & (links + (links & links.wrapping_neg()));
            let chain = links ^ later;
            let part = self.split_chain(Hand((hand.0 & (chain | chain << 4)) >> shift));
            total.0 += (part.sets().0 << shift) + part.plays() as u64 * ONE_PLAY;
            links = later;
        }
        total
    }

    /// The chain has been moved down to start at the lowest rank.
    fn split_chain(&mut self, chain: Hand) -> Split {
        let at = (chain.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.0.len().ilog2())) as usize;
        if self.0[at][0] == chain.0 {
            return Split(self.0[at][1]);
        }
        let lowest = chain.0 & 15;
        let mut best = Split(self.split(Hand(chain.0 - lowest), Runs::ToTwo).0 + lowest + ONE_PLAY);
        for (copies, shortest) in (1..).zip(MIN_RUN) {
            let rests =
                (shortest..=13).map_while(|span| chain.without(Play { low: 0, span, copies }.cards()));
            for rest in rests {
                let split = Split(self.split(rest, Runs::ToTwo).0 + ONE_PLAY);
                best = std::cmp::min_by_key(best, split, |split| split.cost());
            }
        }
        self.0[at] = [chain.0, best.0];
        best
    }
}
