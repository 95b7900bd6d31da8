//! Applies a proof to positions in which the loser is no better off.
//!
//! Suppose that a hand has beaten one loser. It also beats a second, if the second's cards can be
//! matched with the first's so that each of its plays becomes one as high: the winner answers just
//! as before. The second loser may have fewer cards, as long as they cannot get out that way, which
//! is what a proof's margin and stuck ranks are for.

use rustc_hash::FxHashMap;

use super::Position;
use super::node::Proof;
use crate::rules::{EACH_RANK, Hand, Play, Rank};

/// A longer list is hardly more use, and slower to search.
const LONGEST_LIST: usize = 32;
/// What a list takes beside its precedents, with the spare room of the map.
const LIST_BYTES: usize = 160;

/// What must be the same for a proof to carry over: the winner's hand, the turn and the kind to beat.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Heading {
    winner: Hand,
    turn: u32,
}

/// A position, seen as a win for one side.
struct Case {
    heading: Heading,
    loser: Hand,
    /// How much the rank on the table favours the loser.
    edge: u8,
}

impl Case {
    fn of(position: &Position, mover_wins: bool) -> Self {
        const TOP: u8 = Rank::BIG_JOKER.0 + 1;
        let on = position.on.unwrap_or(Play { low: 0, span: 0, copies: 0 });
        let turn = u32::from_le_bytes([mover_wins.into(), on.span, on.copies, position.runs as u8]);
        let (winner, loser, edge) = if mover_wins {
            let answer =
                position.lowest_answer().filter(|play| (play.span, play.copies) == (on.span, on.copies));
            (position.mover, position.other, answer.map_or(TOP, |play| play.low))
        } else {
            (position.other, position.mover, TOP - on.low)
        };
        Self { heading: Heading { winner, turn }, loser, edge }
    }
}

/// A hand that has been beaten.
#[derive(Clone, Copy)]
struct Precedent {
    /// Its cards, with the spare bit of each stuck rank set.
    loser: u64,
    /// A loser with this many cards cannot get out.
    fewest: u8,
    edge: u8,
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
struct Demands {
    /// Cards that runs or the rocket could take. They are needed as they are.
    linked: Hand,
    /// The rest, largest first.
    sets: [Set; 15],
    set_count: usize,
    cards: u8,
}

impl Demands {
    /// Ranks are as good as each other unless one of the winner's, in `walls`, tells them apart.
    fn of(hand: Hand, linked: Hand, walls: u64) -> Self {
        let mut demands = Self { linked, sets: Default::default(), set_count: 0, cards: hand.len() as u8 };
        let mut loose = Hand(hand.0 - linked.0);
        for copies in (1..=4).rev() {
            let ranks = loose.at_least(copies);
            loose.0 -= ranks * u64::from(copies);
            for rank in Hand::ranks_in(ranks) {
                let wall = (walls & ((2 << (4 * rank)) - 1)).checked_ilog2();
                let floor = wall.map_or(0, |bit| bit as u8 / 4 + 1).min(rank);
                demands.sets[demands.set_count] = Set { copies, rank, floor };
                demands.set_count += 1;
            }
        }
        demands
    }

    /// The ranks that this hand is stuck with, if `precedent` applies to it.
    fn met_by(&self, precedent: &Precedent) -> Option<u64> {
        let stuck_before = precedent.loser >> 3 & EACH_RANK;
        let mut rest = Hand(precedent.loser & (EACH_RANK * 7)).without(self.linked)?;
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
            (self.cards >= precedent.fewest).then_some(EACH_RANK)
        }
    }
}

/// The hands that each winning hand has lately beaten. When it is full, it starts afresh.
pub(super) struct Precedents {
    /// In each list, the latest to be of use come last. The map is never iterated over.
    lists: FxHashMap<Heading, Vec<Precedent>>,
    bytes: usize,
    most_bytes: usize,
}

impl Precedents {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self { lists: FxHashMap::default(), bytes: 0, most_bytes }
    }

    pub(super) fn put(&mut self, position: &Position, proof: Proof) {
        if self.bytes > self.most_bytes {
            self.lists.clear();
            self.bytes = 0;
        }
        let Case { heading, loser, edge } = Case::of(position, proof.wins);
        let list = self.lists.entry(heading).or_default();
        if list.len() == LONGEST_LIST {
            list.drain(..LONGEST_LIST / 4);
        }
        let room = list.capacity();
        let fewest = loser.len() as u8 + 1 - proof.margin;
        list.push(Precedent { loser: loser.0 | proof.stuck << 3, fewest, edge });
        self.bytes +=
            (list.capacity() - room) * size_of::<Precedent>() + if room == 0 { LIST_BYTES } else { 0 };
    }

    /// A proof that the mover `wins`, or else that they lose.
    pub(super) fn get(&mut self, position: &Position, wins: bool) -> Option<Proof> {
        let Case { heading, loser, edge } = Case::of(position, wins);
        let list = self.lists.get_mut(&heading)?;
        let on_table = position.on.filter(|_| !wins).map_or(0, |on| 1 << (4 * on.low));
        let linked = Hand(loser.0 & loser.linked(position.runs));
        // A first pass without branches leaves few for the full test.
        let could_apply = |precedent: &Precedent| {
            (edge <= precedent.edge) & Hand(precedent.loser & (EACH_RANK * 7)).without(linked).is_some()
        };
        let mut candidates =
            list.iter().rfold(0u64, |bits, precedent| bits << 1 | u64::from(could_apply(precedent)));
        if candidates == 0 {
            return None;
        }
        let demands = Demands::of(loser, linked, heading.winner.at_least(1) | on_table);
        loop {
            let at = candidates.checked_ilog2()? as usize;
            candidates ^= 1 << at;
            if let Some(stuck) = demands.met_by(&list[at]) {
                let margin = demands.cards.saturating_sub(list[at].fewest) + 1;
                list[at..].rotate_left(1);
                return Some(Proof { wins, margin, stuck: stuck & loser.at_least(1) });
            }
        }
    }
}
