//! Dominance: applies a proof to positions in which the loser is no better off.
//!
//! Suppose that a hand has beaten one loser. It also beats a second, if the second's cards can be
//! matched with the first's so that each of its plays becomes one as high: the winner answers just
//! as before. The second loser may have fewer cards, as long as they cannot get out that way, which
//! is what a [`Proof`]'s `margin` and `stuck` ranks are for.

use rustc_hash::FxHashMap;

use super::Position;
use super::node::Proof;
use crate::rules::{EACH_RANK, Hand, Play, Rank};

/// A longer list finds few more matches, and is slower to search.
const MAX_LIST: usize = 32;
/// A list's overhead, including its share of the map's spare capacity.
const LIST_BYTES: usize = 160;

/// What must be the same for a proof to carry over: the winner's hand, the turn and the kind to beat.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ListKey {
    winner: Hand,
    turn: u32,
}

/// A position, seen as a win for one side.
struct Matchup {
    key: ListKey,
    loser: Hand,
    /// How much the rank on the table favours the loser.
    advantage: u8,
}

impl Matchup {
    fn of(position: &Position, mover_wins: bool) -> Self {
        const TOP: u8 = Rank::BIG_JOKER.0 + 1;
        let on = position.on.unwrap_or(Play { low: 0, span: 0, copies: 0 });
        let turn = u32::from_le_bytes([mover_wins.into(), on.span, on.copies, position.runs as u8]);
        let (winner, loser, advantage) = if mover_wins {
            let answer =
                position.lowest_answer().filter(|play| (play.span, play.copies) == (on.span, on.copies));
            (position.mover, position.other, answer.map_or(TOP, |play| play.low))
        } else {
            (position.other, position.mover, TOP - on.low)
        };
        Self { key: ListKey { winner, turn }, loser, advantage }
    }
}

/// A hand that has been beaten.
#[derive(Clone, Copy)]
struct BeatenHand {
    /// Its cards, with the spare bit of each stuck rank set.
    loser: u64,
    /// A loser with this many cards cannot get out.
    min_cards: u8,
    advantage: u8,
}

/// Cards of one rank that no run can take.
#[derive(Clone, Copy, Default)]
struct Set {
    copies: u8,
    rank: u8,
    /// The lowest rank that is as good.
    floor: u8,
}

/// What another hand must hold to match every play of this one.
struct Requirements {
    /// Cards that runs or the rocket could take. They are needed as they are.
    linked: Hand,
    /// The rest, largest first.
    sets: [Set; 15],
    set_count: usize,
    cards: u8,
}

impl Requirements {
    /// Two ranks are equivalent unless a rank in the mask `dividers`, such as the winner's, separates them.
    fn of(hand: Hand, linked: Hand, dividers: u64) -> Self {
        let mut requirements =
            Self { linked, sets: Default::default(), set_count: 0, cards: hand.len() as u8 };
        let mut loose = Hand(hand.0 - linked.0);
        for copies in (1..=4).rev() {
            let ranks = loose.at_least(copies);
            loose.0 -= ranks * u64::from(copies);
            for rank in Hand::ranks_in(ranks) {
                let divider = (dividers & ((2 << (4 * rank)) - 1)).checked_ilog2();
                let floor = divider.map_or(0, |bit| bit as u8 / 4 + 1).min(rank);
                requirements.sets[requirements.set_count] = Set { copies, rank, floor };
                requirements.set_count += 1;
            }
        }
        requirements
    }

    /// The ranks that this hand is stuck with, if `beaten` applies to it.
    fn met_by(&self, beaten: &BeatenHand) -> Option<u64> {
        let stuck_before = beaten.loser >> 3 & EACH_RANK;
        let mut rest = Hand(beaten.loser & (EACH_RANK * 7)).without(self.linked)?;
        let mut stuck = self.linked.at_least(1) & stuck_before;
        for set in &self.sets[..self.set_count] {
            let fits = rest.at_least(set.copies) & !0 << (4 * set.floor);
            let lowest = (fits != 0).then_some(fits & fits.wrapping_neg())?;
            rest.0 -= lowest * u64::from(set.copies);
            stuck |= u64::from(lowest & stuck_before != 0) << (4 * set.rank);
        }
        if rest.at_least(1) & stuck_before == 0 {
            Some(stuck)
        } else {
            (self.cards >= beaten.min_cards).then_some(EACH_RANK)
        }
    }
}

/// The hands that each winning hand has recently beaten. It is cleared when it is full.
pub(super) struct DominanceTable {
    /// In each list, the most recently used come last. The map is never iterated over.
    lists: FxHashMap<ListKey, Vec<BeatenHand>>,
    bytes: usize,
    max_bytes: usize,
}

impl DominanceTable {
    pub(super) fn new(max_bytes: usize) -> Self {
        Self { lists: FxHashMap::default(), bytes: 0, max_bytes }
    }

    pub(super) fn put(&mut self, position: &Position, proof: Proof) {
        if self.bytes > self.max_bytes {
            self.lists.clear();
            self.bytes = 0;
        }
        let Matchup { key, loser, advantage } = Matchup::of(position, proof.wins);
        let list = self.lists.entry(key).or_default();
        if list.len() == MAX_LIST {
            list.drain(..MAX_LIST / 4);
        }
        let capacity = list.capacity();
        let min_cards = loser.len() as u8 + 1 - proof.margin;
        list.push(BeatenHand { loser: loser.0 | proof.stuck << 3, min_cards, advantage });
        self.bytes += (list.capacity() - capacity) * size_of::<BeatenHand>()
            + if capacity == 0 { LIST_BYTES } else { 0 };
    }

    /// Looks only for a proof that the mover wins if `wins`, and otherwise only for one that they lose.
    pub(super) fn get(&mut self, position: &Position, wins: bool) -> Option<Proof> {
        let Matchup { key, loser, advantage } = Matchup::of(position, wins);
        let list = self.lists.get_mut(&key)?;
        let on_table = position.on.filter(|_| !wins).map_or(0, |on| 1 << (4 * on.low));
        let linked = Hand(loser.0 & loser.linked(position.runs));
        // A first pass without branches leaves few for the full test.
        let could_apply = |beaten: &BeatenHand| {
            (advantage <= beaten.advantage) & Hand(beaten.loser & (EACH_RANK * 7)).without(linked).is_some()
        };
        let mut candidates =
            list.iter().rfold(0u64, |bits, beaten| bits << 1 | u64::from(could_apply(beaten)));
        if candidates == 0 {
            return None;
        }
        let requirements = Requirements::of(loser, linked, key.winner.at_least(1) | on_table);
        loop {
            let at = candidates.checked_ilog2()? as usize;
            candidates ^= 1 << at;
            if let Some(stuck) = requirements.met_by(&list[at]) {
                let margin = requirements.cards.saturating_sub(list[at].min_cards) + 1;
                list[at..].rotate_left(1);
                return Some(Proof { wins, margin, stuck: stuck & loser.at_least(1) });
            }
        }
    }
}
