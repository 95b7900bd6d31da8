//! The bots of a turn-based match, and their pace.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::fmt::{self, Debug};
use std::time::{Duration, Instant};

use parlor_core::{Bot, Decision, Match, Rng, Seat};
use parlor_net::Online;

use super::random_bits;

/// The time between a bot's actions, so that people can follow them.
const PACE: Duration = Duration::from_millis(800);
/// A bot that changes nothing for this long never will.
const PATIENCE: Duration = Duration::from_secs(60);
/// A bot expects to be asked in every tick, and a table is updated ten times per second.
const UPDATES_PER_SECOND: u32 = 10;

pub(super) struct TurnBots<R: Online> {
    /// Each is made when it is first needed, with a random stream that clients cannot derive from the seed.
    by_seat: HashMap<Seat, (Box<dyn Bot<R>>, Rng)>,
    /// The seat whose turn a bot finishes, because its player ran out of time.
    pub(super) finishing: Option<Seat>,
    acts_at: Instant,
    gives_up_at: Instant,
}

impl<R: Online> TurnBots<R> {
    pub(super) fn new(now: Instant) -> Self {
        Self { by_seat: HashMap::new(), finishing: None, acts_at: now + PACE, gives_up_at: now + PATIENCE }
    }

    pub(super) fn restart(&mut self, now: Instant) {
        self.acts_at = now + PACE;
        self.gives_up_at = now + PATIENCE;
    }

    pub(super) fn is_stuck(&self, now: Instant) -> bool {
        now >= self.gives_up_at
    }

    /// The action of the bot at `seat`, once it is time and it has one.
    pub(super) fn decide(&mut self, game: &Match<R>, seat: Seat, now: Instant) -> Option<R::Action> {
        if now < self.acts_at {
            return None;
        }
        let new = || (R::substitute_bot(game.setup(), seat), Rng::new(random_bits()));
        let (bot, rng) = self.by_seat.entry(seat).or_insert_with(new);
        let seen = game.state().seen_by(Some(seat));
        for _ in 0..R::TICKS_PER_SECOND.div_ceil(UPDATES_PER_SECOND) {
            if let Decision::Act(action) = bot.decide(seen.borrow(), seat, rng) {
                self.acts_at = now + PACE;
                return Some(action);
            }
        }
        None
    }
}

impl<R: Online> Debug for TurnBots<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.by_seat.keys()).finish()
    }
}
