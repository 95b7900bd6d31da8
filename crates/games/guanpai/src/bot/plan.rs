//! Ranks moves by the hand that they leave, without counting cards.

use rustc_hash::FxHashMap;

use crate::rules::{Hand, Kind, Play, Rank, Runs};
use crate::solver::{Move, Position};

/// What it costs to have one more play to get rid of. All other costs are measured against it.
const TURN_COST: i32 = 100;
/// What a high play is worth for winning the lead, by how many ranks it is below the highest of its kind.
const CONTROL_VALUES: [i32; 5] = [190, 130, 80, 45, 20];
/// What it costs to pass while the other player has many cards.
const PASS_COST: i32 = 50;
/// With this few cards in the other hand, a pass may lose the game.
const DANGER_CARDS: usize = 5;

/// The cost of holding `play`. It is negative for one that is likely to win the lead.
fn holding_cost(play: Play) -> i32 {
    let high = i32::from(play.low + play.span - 1);
    let control =
        |top: Rank| CONTROL_VALUES.get((i32::from(top.0) - high).max(0) as usize).copied().unwrap_or(0);
    match play.kind() {
        Kind::Single => TURN_COST - control(Rank::BIG_JOKER) - 3 * high,
        Kind::Pair => TURN_COST - control(Rank::TWO) - 3 * high,
        Kind::Triple => TURN_COST * 3 / 4 - control(Rank::TWO) * 2 / 3 - 3 * high,
        Kind::Straight | Kind::PairRun => {
            TURN_COST * 2 / 3 - 4 * high - 2 * i32::from(play.span * play.copies)
        }
        Kind::TripleRun => 0,
        Kind::Bomb | Kind::Rocket => -TURN_COST * 3 / 2 - high,
    }
}

/// Splits hands into plays at the least holding cost, and caches the results.
#[derive(Debug)]
pub(super) struct Planner {
    runs: Runs,
    /// The holding cost and the number of plays of each hand's best split.
    cache: FxHashMap<Hand, (i32, u8)>,
}

impl Planner {
    pub(super) fn new(runs: Runs) -> Self {
        Self { runs, cache: FxHashMap::default() }
    }

    fn split(&mut self, hand: Hand) -> (i32, u8) {
        if hand.is_empty() {
            return (0, 0);
        } else if let Some(&cached) = self.cache.get(&hand) {
            return cached;
        }
        // Some play must hold the lowest card, so only those need trying.
        let lowest = (hand.0.trailing_zeros() / 4) as u8;
        let mut best = (i32::MAX, 0);
        hand.each_play(None, self.runs, |play| {
            if play.low == lowest {
                let (rest, plays) = self.split(Hand(hand.0 - play.cards().0));
                best = best.min((rest + holding_cost(play), plays + 1));
            }
        });
        self.cache.insert(hand, best);
        best
    }

    /// Every legal move, best first, against a player who holds `other_cards` cards.
    pub(super) fn rank(&mut self, hand: Hand, on: Option<Play>, other_cards: usize) -> Vec<Move> {
        let plays = hand.plays(on, self.runs).into_iter().map(Some);
        let mut moves: Vec<_> = plays.chain(on.map(|_| None)).collect();
        moves.sort_by_cached_key(|&play| self.move_cost(hand, play, on.is_none(), other_cards));
        moves
    }

    /// The same for the player to move in `position`. Of the other hand it uses only the size.
    pub(super) fn rank_in(&mut self, position: &Position) -> Vec<Move> {
        self.rank(position.mover, position.on, position.other.len())
    }

    /// The first of [`rank_in`](Self::rank_in).
    pub(super) fn best_in(&mut self, position: &Position) -> Move {
        *self.rank_in(position).first()?
    }

    fn move_cost(&mut self, hand: Hand, play: Move, leads: bool, other_cards: usize) -> i32 {
        let in_danger = other_cards <= DANGER_CARDS;
        let Some(play) = play else {
            return self.split(hand).0 + if in_danger { 4 * TURN_COST } else { PASS_COST };
        };
        let (left, plays_left) = self.split(Hand(hand.0 - play.cards().0));
        let size = play.cards().len();
        let strength = TURN_COST - holding_cost(play);
        if plays_left == 0 {
            i32::MIN
        } else if plays_left == 1 && (strength > TURN_COST || size > other_cards) {
            -100 * TURN_COST - strength
        } else if size == other_cards && size <= 2 {
            // The other player may go out on this, so prefer a high one.
            left + 4 * TURN_COST - 40 * i32::from(play.low)
        } else if leads {
            // Keep the best split intact, and then prefer low and long plays.
            left + holding_cost(play) * 4 / 5 + 3 * i32::from(play.low) - 3 * size as i32
        } else {
            left - strength.max(0) / 3
        }
    }
}
