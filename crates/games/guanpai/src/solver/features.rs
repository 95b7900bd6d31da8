//! The network's inputs: binary features of a position, of which only a few are set.

use super::Position;
use super::quick_win::{below_and_above, count_ranks};
use super::split::Splitter;
use crate::rules::{Hand, Play, Rank, Runs};

const RANKS: usize = 15;
/// A rank's states: 1 to 4 cards, how many of them are outside runs, and whether any run could take one.
const RANK_STATES: usize = (2 + 3 + 4 + 5) * 2;
const MAX_CARDS: usize = 27;
const MAX_PLAYS: usize = 15;
const TALLY_KINDS: usize = 5;
const TALLY_STATES: usize = 36;
/// The kinds of play, and the lead.
const KINDS: usize = 9;

// Where each group of features starts. Those up to `PER_HAND` come once for each hand.
const SIZE: usize = RANKS * RANK_STATES;
const PLAYS: usize = SIZE + MAX_CARDS + 1;
const ROCKET: usize = PLAYS + MAX_PLAYS + 1;
const TALLIES: usize = ROCKET + 1;
const PER_HAND: usize = TALLIES + TALLY_KINDS * TALLY_STATES;
const ANSWER: usize = 2 * PER_HAND;
const ANSWER_COST: usize = ANSWER + KINDS * RANKS;
const COUNTER: usize = ANSWER_COST + KINDS * 4;
/// How many different features there are.
pub(super) const FEATURES: usize = COUNTER + KINDS * 3;

/// The indices of the features that are set in one position.
#[derive(Clone, Copy)]
pub(super) struct Features {
    list: [u16; 2 * (RANKS + 3 + TALLY_KINDS) + 3],
    len: u16,
}

impl Features {
    fn push(&mut self, feature: usize) {
        self.list[usize::from(self.len)] = feature as u16;
        self.len += 1;
    }

    pub(super) fn as_slice(&self) -> &[u16] {
        &self.list[..self.len.into()]
    }

    pub(super) fn of(position: &Position, splitter: &mut Splitter) -> Self {
        let Position { mover, other, runs, .. } = *position;
        let mut features = Features { list: [0; _], len: 0 };
        // Ranks are counted down from the highest still held, so that all endgames look alike.
        let held = Hand(mover.0 + other.0).at_least(1);
        let held_up_to = held.wrapping_mul(0x1111_1111_1111_1111);
        let depth = |rank: u8| ((held_up_to >> 60) - (held_up_to >> (4 * rank) & 15)) as usize;
        let splits = [splitter.split(mover, runs), splitter.split(other, runs)];
        let sides = [(0, mover, splits[0], other), (PER_HAND, other, splits[1], mover)];
        for (first, hand, split, opposing) in sides {
            let (straights, pair_runs) = hand.links(runs);
            let in_runs = straights | pair_runs | (straights | pair_runs) << 4;
            for rank in Hand::ranks_in(hand.at_least(1)) {
                let cards = [0, 2, 5, 9][hand.count(Rank(rank)) - 1] + split.sets().count(Rank(rank));
                features.push(
                    first + depth(rank) * RANK_STATES + cards * 2 + (in_runs >> (4 * rank) & 1) as usize,
                );
            }
            features.push(first + SIZE + hand.len().min(MAX_CARDS));
            features.push(first + PLAYS + split.plays().min(MAX_PLAYS));
            for (kind, tally) in tallies(hand, split.sets(), opposing, runs).into_iter().enumerate() {
                features.push(first + TALLIES + kind * TALLY_STATES + tally);
            }
            if hand.has_rocket() {
                features.push(first + ROCKET);
            }
        }
        let Some(answer) = position.lowest_answer() else {
            features.push(ANSWER + (KINDS - 1) * RANKS);
            return features;
        };
        let kind = answer.kind() as usize;
        features.push(ANSWER + kind * RANKS + depth(answer.low));
        if !answer.kind().is_bomb() {
            let lows = mover.starts(answer.span, answer.copies, runs) & !0 << (4 * answer.low);
            let top = |hand: Hand| hand.starts(answer.span, answer.copies, runs).checked_ilog2();
            let counter = match top(other) {
                theirs if theirs > top(mover) => 2,
                theirs => usize::from(theirs > Some(4 * u32::from(answer.low))),
            };
            features.push(COUNTER + kind * 3 + counter);
            if answer.span > 1 {
                // How far the best of these answers breaks up the hand is hard to see from ranks alone.
                let rests = Hand::ranks_in(lows).map(|low| Hand(mover.0 - Play { low, ..answer }.cards().0));
                let fewest = rests.map(|rest| splitter.split(rest, runs).plays()).min().unwrap_or(0);
                features.push(ANSWER_COST + kind * 4 + (fewest + 1).saturating_sub(splits[0].plays()).min(3));
            }
        }
        features
    }
}

/// Pairs of counts that say who controls each kind of play. `sets` are the cards outside runs.
fn tallies(hand: Hand, sets: Hand, other: Hand, runs: Runs) -> [usize; TALLY_KINDS] {
    let held = [1, 2, 3, 4].map(|copies| sets.at_least(copies));
    let tops = [1, 2, 3].map(|copies| below_and_above(other.at_least(copies)));
    let weak = [0, 1, 2].map(|kind| count_ranks((held[kind] ^ held[kind + 1]) & tops[kind].0));
    let top_cards = Hand(hand.0 & tops[0].1).len() as i32;
    let top_pairs = count_ranks(hand.at_least(2) & tops[1].1);
    let top_triples = count_ranks(hand.at_least(3) & tops[2].1);
    let bombs = count_ranks(hand.at_least(4)) + i32::from(hand.has_rocket());

    // As an approximation, each stretch of consecutive ranks counts as one run.
    let mut in_runs = Hand(hand.0 - sets.0);
    let mut weak_runs = 0;
    while let Some(low) = Hand::ranks_in(in_runs.at_least(1)).next() {
        let stretch = |copies| ((!(in_runs.at_least(copies) * 15) >> (4 * low)).trailing_zeros() / 4) as u8;
        let copies = if stretch(1) >= 5 && stretch(1) > stretch(2) {
            1
        } else {
            in_runs.count(Rank(low)).min(3) as u8
        };
        let run = Play { low, span: stretch(copies), copies };
        weak_runs += i32::from(other.starts(run.span, copies, runs) >> (4 * (low + 1)) != 0);
        in_runs.0 -= run.cards().0;
    }
    let unstopped =
        (weak[0] - top_cards).max(0) + (weak[1] - top_pairs).max(0) + (weak[2] - top_triples).max(0);
    [
        (weak[0], top_cards),
        (weak[1], top_pairs),
        (weak[2], top_triples),
        (weak_runs, count_ranks(held[3])),
        (unstopped + weak_runs, bombs),
    ]
    .map(|(weak, strong)| (weak.min(8) * 4 + strong.min(3)) as usize)
}
