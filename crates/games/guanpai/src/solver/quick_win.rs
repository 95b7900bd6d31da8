//! Wins that need no search.
//!
//! The leader splits their hand into plays. A *weak* play is one that the other hand can beat
//! without a bomb. The leader is certain to win if each weak play but the last has a *stopper*, which is a
//! bomb or a play of its kind above any of the other's; if each of the other's bombs meets a higher
//! one; and if the other player cannot go out merely by answering once every time.

use super::Position;
use crate::rules::{Hand, MIN_RUN, Play, Runs};

/// How many ranks are in a rank mask.
pub(super) fn count_ranks(ranks: u64) -> i32 {
    (ranks.wrapping_mul(0x1111_1111_1111_1111) >> 60) as i32
}

/// All bits of the ranks below the highest of `ranks`, and all bits of those above it.
pub(super) fn below_and_above(ranks: u64) -> (u64, u64) {
    ranks.checked_ilog2().map_or((0, !0), |top| ((1 << top) - 1, !0 << (top + 4)))
}

/// The weak runs that a split has used so far.
#[derive(Clone, Copy, Default)]
struct WeakRuns {
    count: i32,
    cards: i32,
    longest: i32,
}

/// What the leader's plays are up against.
struct WinCheck {
    other: Hand,
    runs: Runs,
    /// The ranks at which a single, a pair and a triple are weak.
    weak: [u64; 3],
    /// The ranks at which they are stoppers.
    stoppers: [u64; 3],
    /// How many cards the other player may shed without going out.
    slack: i32,
    /// Bombs that are free to stop anything.
    bombs: i32,
}

/// How many cards the other player must keep, if the leader has a quick win. `None` proves nothing.
pub(super) fn leader_wins(position: &Position) -> Option<u8> {
    let Position { mover, other, runs, .. } = *position;
    if other.has_rocket() {
        return None;
    }
    let tops = [1, 2, 3].map(|copies| below_and_above(other.at_least(copies)));
    let bombs = mover.at_least(4);
    let other_bombs = other.at_least(4);
    let wins = |rest: Hand, rockets: i32| {
        let check = WinCheck {
            other,
            runs,
            weak: tops.map(|top| top.0),
            stoppers: tops.map(|top| top.1),
            slack: other.len() as i32 - 1 - 4 * count_ranks(other_bombs),
            bombs: count_ranks(bombs) + rockets - count_ranks(other_bombs),
        };
        (count_ranks(bombs & below_and_above(other_bombs).1) + rockets >= count_ranks(other_bombs))
            .then(|| check.wins(rest))?
    };
    let rest = Hand(mover.0 - 4 * bombs);
    wins(rest, 0).or_else(|| mover.has_rocket().then(|| wins(Hand(rest.0 - Play::ROCKET.cards().0), 1))?)
}

impl WinCheck {
    fn wins(&self, hand: Hand) -> Option<u8> {
        // Leaving out the weak cards that some run could take only helps, so this rejects early.
        let (straights, pair_runs) = hand.links(self.runs);
        let links = straights | pair_runs;
        let in_runs = ((links | links << 4) * 7) & self.weak[0];
        let loose = Hand(hand.0 & !(in_runs & (self.weak[1] | ((hand.at_least(2) ^ hand.at_least(1)) * 7))));
        let margin = self.sets_win(loose, WeakRuns::default())?;
        if loose == hand { Some(margin) } else { self.runs_win(hand, 0, WeakRuns::default()) }
    }

    /// Tries every way to take out runs that start at rank `from` or higher.
    fn runs_win(&self, hand: Hand, from: u8, weak: WeakRuns) -> Option<u8> {
        if let Some(margin) = self.sets_win(hand, weak) {
            return Some(margin);
        }
        for (copies, shortest) in (1..).zip(MIN_RUN) {
            let mut lows = hand.starts(shortest, copies, self.runs) & !0 << (4 * from);
            let mut span = shortest;
            while lows != 0 {
                let beaten = below_and_above(self.other.starts(span, copies, self.runs)).0;
                for low in Hand::ranks_in(lows) {
                    let mut weak = weak;
                    if beaten >> (4 * low) & 1 != 0 {
                        let cards = i32::from(span * copies);
                        weak = WeakRuns {
                            count: weak.count + 1,
                            cards: weak.cards + cards,
                            longest: weak.longest.max(cards),
                        };
                    }
                    let rest = Hand(hand.0 - Play { low, span, copies }.cards().0);
                    if weak.count <= self.bombs + 1
                        && let Some(margin) = self.runs_win(rest, low, weak)
                    {
                        return Some(margin);
                    }
                }
                lows &= lows >> 4;
                span += 1;
            }
        }
        None
    }

    /// The margin by which `hand` wins when each rank is played as a set, after `runs` were taken out.
    fn sets_win(&self, hand: Hand, runs: WeakRuns) -> Option<u8> {
        let one = hand.at_least(1);
        let two = hand.at_least(2);
        let three = hand.at_least(3);
        let sets = [one ^ two, two ^ three, three];
        let weak = [0, 1, 2].map(|kind| count_ranks(sets[kind] & self.weak[kind]));
        // Cards above the other's highest can be split up to stop singles, and then pairs.
        let top = self.stoppers[0];
        let top_cards = Hand(hand.0 & top).len() as i32;
        let top_pairs = count_ranks(two & top).min((top_cards - weak[0]).max(0) / 2);
        let stoppers_of = |kind: usize| count_ranks(sets[kind] & self.stoppers[kind] & !top);
        let open = [weak[0] - top_cards, weak[1] - top_pairs - stoppers_of(1), weak[2] - stoppers_of(2)];
        let unstopped = runs.count + open.iter().map(|open| *open.max(&0)).sum::<i32>();
        if unstopped > self.bombs + 1 {
            return None;
        }
        // The last play needs no stopper and gets no answer.
        let may_be_last = if unstopped <= self.bombs { weak } else { open };
        let last = may_be_last.iter().rposition(|&plays| plays > 0).map_or(0, |kind| kind as i32 + 1);
        let shed = runs.cards + weak[0] + 2 * weak[1] + 3 * weak[2] - last.max(runs.longest);
        (shed <= self.slack).then(|| (self.slack - shed + 1) as u8)
    }
}
