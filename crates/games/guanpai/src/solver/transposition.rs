//! The transposition table: proofs of positions that the search has already met.

use super::Position;
use super::node::Proof;
use crate::rules::{EACH_RANK, Hand, Play};

/// A position with all that cannot matter taken out, so that many positions share one key.
///
/// Ranks that neither hand holds are squeezed out. The spare bit of each rank says whether a run
/// or the rocket joins it to the next. The play to beat is replaced by the lowest answer to it.
/// Equal keys mean equal games: nothing rests on a hash being unique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    hands: [u64; 2],
    answer: u32,
}

impl Key {
    pub(super) fn of(position: &Position) -> Self {
        let mut hands = [position.mover, position.other].map(|hand| {
            let (straights, pair_runs) = hand.links(position.runs);
            let rocket = u64::from(hand.has_rocket()) << (4 * Play::ROCKET.low);
            hand.0 | (straights | pair_runs | rocket) << 3
        });
        let held = Hand(position.mover.0 + position.other.0).at_least(1);
        let mut gaps = EACH_RANK & !held & ((1 << held.ilog2()) - 1);
        while gaps != 0 {
            let below = (1 << gaps.trailing_zeros()) - 1;
            hands = hands.map(|hand| hand & below | hand >> 4 & !below);
            gaps = (gaps & (gaps - 1)) >> 4;
        }
        let answer = position.lowest_answer().map_or(0, |play| {
            let ranks_below = Hand(held & ((1 << (4 * play.low)) - 1)).len() as u8;
            u32::from_le_bytes([ranks_below, play.span, play.copies, 0])
        });
        Self { hands, answer }
    }

    fn hash(&self) -> u64 {
        let mix = |word: u64| (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mix(mix(mix(self.hands[0]) ^ self.hands[1]) ^ u64::from(self.answer))
    }
}

/// A key's two hands, and then from the top: nodes spent (16 bits), stuck ranks as the key
/// numbers them (16), result (1), margin (7) and answer (24). All zero when free.
type Slot = [u64; 3];

/// How many slots a key may use.
const WAYS: usize = 4;
/// A larger table would add little to the dominance table, and would not fit the processor's cache.
const MAX_SLOTS: usize = 1 << 16;

/// A hash table of fixed size, which forgets what was cheapest to prove.
pub(super) struct TranspositionTable(Vec<Slot>);

impl TranspositionTable {
    pub(super) fn new(max_bytes: usize) -> Self {
        Self(vec![[0; 3]; 1 << (max_bytes / size_of::<Slot>()).clamp(2 * WAYS, MAX_SLOTS).ilog2()])
    }

    fn bucket(&self, key: &Key) -> std::ops::Range<usize> {
        let first = (key.hash() >> (64 - (self.0.len() / WAYS).ilog2())) as usize * WAYS;
        first..first + WAYS
    }

    /// `key` is that of `position`.
    pub(super) fn get(&self, key: &Key, position: &Position) -> Option<Proof> {
        let matches = |slot: &&Slot| slot[..2] == key.hands && slot[2] as u32 & 0xff_ffff == key.answer;
        let details = self.0[self.bucket(key)].iter().find(matches)?[2];
        let stuck = held_ranks(position).map(|(index, rank)| (details >> (32 + index) & 1) << (4 * rank));
        Some(Proof { wins: details >> 31 & 1 != 0, margin: (details >> 24 & 0x7f) as u8, stuck: stuck.sum() })
    }

    pub(super) fn put(&mut self, key: &Key, position: &Position, proof: Proof, nodes: u64) {
        let stuck = held_ranks(position).map(|(index, rank)| (proof.stuck >> (4 * rank) & 1) << index);
        let details = nodes.min(u16::MAX.into()) << 48
            | stuck.sum::<u64>() << 32
            | u64::from(proof.wins) << 31
            | u64::from(proof.margin) << 24
            | u64::from(key.answer);
        let bucket = self.bucket(key);
        if let Some(slot) = self.0[bucket].iter_mut().min_by_key(|slot| slot[2]) {
            *slot = [key.hands[0], key.hands[1], details];
        }
    }
}

/// The index in the key, and the rank, of each rank that either hand holds.
fn held_ranks(position: &Position) -> impl Iterator<Item = (usize, u8)> {
    Hand::ranks_in(Hand(position.mover.0 + position.other.0).at_least(1)).enumerate()
}
