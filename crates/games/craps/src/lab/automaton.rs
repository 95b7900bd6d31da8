//! A player with endless credit as a finite automaton.
//!
//! With the rack out of the way, what a roll does depends only on the bets, the point and the
//! player's memory. Most strategies reach a few hundred such states at most. So the real table plays
//! each of the 36 rolls in each state once, when it first comes up, and from then on that roll is one
//! look-up with no branch for the dice to mispredict.

use std::collections::HashMap;

use parlor_engine::Rng;

use super::cuts::Cuts;
use super::player::{CREDIT, Memory, Player};
use super::strategy::Strategy;
use super::tally::Tally;
use crate::rules::{Bet, Dice, Table, Totals};

const ROLLS: usize = 36;
const UNKNOWN: u32 = u32::MAX;

/// What one roll does in one state.
#[derive(Clone, Copy, Debug)]
struct Step {
    /// Where the steps of the next state begin.
    next: u32,
    wagered: u64,
    net: i64,
}

#[derive(Debug)]
pub(super) struct Automaton {
    /// Plays the steps that are not known yet.
    player: Player,
    states: Vec<(Table, Memory)>,
    /// Where the steps of each state begin.
    starts: HashMap<(Table, Memory), u32>,
    /// [`ROLLS`] for each state.
    steps: Vec<Step>,
    /// `None` once there were too many states, when `player` plays every roll.
    current: Option<u32>,
    max_states: usize,
    /// Whether a bet cares which points were made, and which totals were rolled.
    has_fire: bool,
    collects: bool,
}

impl Automaton {
    /// Enough for a line bet and several come bets with odds, in about 7 MB.
    pub(super) const MAX_STATES: usize = 2048;

    pub(super) fn new(strategy: &Strategy, max_states: usize) -> Self {
        let mut table = Table::default();
        let moved = table.move_to(strategy.house);
        debug_assert!(moved.is_ok(), "the table is bare, and a strategy's house has been checked");
        let mut automaton = Self {
            player: Player::at(strategy, table),
            states: Vec::new(),
            starts: HashMap::new(),
            steps: Vec::new(),
            current: None,
            max_states,
            has_fire: strategy.rules.iter().any(|rule| rule.bet == Bet::Fire),
            collects: strategy.rules.iter().any(|rule| rule.bet.to_collect() != Totals::NONE),
        };
        automaton.current = automaton.state_of_player();
        automaton
    }

    /// Plays on until `tally` has `rolls`.
    pub(super) fn play_to(&mut self, rolls: u64, tally: &mut Tally, rng: &mut Rng, cuts: &mut Cuts) {
        while tally.rolls < rolls {
            let step = match self.current {
                None => self.play(Dice::throw(rng), cuts),
                Some(start) => {
                    let (reached, unknown) = follow(&self.steps, start, rolls, tally, rng);
                    self.current = Some(reached);
                    let Some(roll) = unknown else { return };
                    self.learn(reached, roll, cuts)
                }
            };
            tally.add(step.wagered, step.net);
        }
    }

    /// The player as the last roll left it.
    pub(super) fn into_player(mut self) -> Player {
        if let Some(start) = self.current {
            self.seat_player(start);
        }
        self.player
    }

    fn learn(&mut self, start: u32, roll: u8, cuts: &mut Cuts) -> Step {
        self.seat_player(start);
        let mut step = self.play(Dice::nth(roll), cuts);
        self.current = self.state_of_player();
        step.next = self.current.unwrap_or(UNKNOWN);
        self.steps[start as usize + usize::from(roll)] = step;
        step
    }

    #[inline]
    fn play(&mut self, dice: Dice, cuts: &mut Cuts) -> Step {
        let player = &mut self.player;
        player.table.refill(CREDIT);
        player.wagered = 0;
        let before = player.table.worth();
        let played = player.play(dice, cuts);
        debug_assert!(played.is_ok(), "credit and stakes stay below the house limit");
        Step {
            next: UNKNOWN,
            wagered: player.wagered as u64,
            net: player.table.worth() as i64 - before as i64,
        }
    }

    fn seat_player(&mut self, start: u32) {
        let (table, memory) = &self.states[start as usize / ROLLS];
        self.player.table.clone_from(table);
        self.player.memory.clone_from(memory);
    }

    /// Where the steps of the player's state begin, unless it is one state too many.
    fn state_of_player(&mut self) -> Option<u32> {
        self.player.table.refill(CREDIT);
        self.player.table.forget(!self.has_fire, !self.collects);
        let state = (self.player.table.clone(), self.player.memory.clone());
        if let Some(&start) = self.starts.get(&state) {
            return Some(start);
        } else if self.states.len() == self.max_states {
            return None;
        }
        let start = self.steps.len() as u32;
        self.steps.extend([Step { next: UNKNOWN, wagered: 0, net: 0 }; ROLLS]);
        self.states.push(state.clone());
        self.starts.insert(state, start);
        Some(start)
    }
}

/// Follows known steps until `tally` has `rolls`. Returns the state reached, and the roll thrown there
/// if its step is not known.
#[inline(never)]
fn follow(steps: &[Step], mut start: u32, rolls: u64, tally: &mut Tally, rng: &mut Rng) -> (u32, Option<u8>) {
    // Copies, so that they stay in registers.
    let mut sum = *tally;
    let mut dice = rng.clone();
    let mut unknown = None;
    while sum.rolls < rolls {
        let roll = Dice::throw_nth(&mut dice);
        let step = steps[start as usize + usize::from(roll)];
        if step.next == UNKNOWN {
            unknown = Some(roll);
            break;
        }
        sum.add(step.wagered, step.net);
        start = step.next;
    }
    *tally = sum;
    *rng = dice;
    (start, unknown)
}
