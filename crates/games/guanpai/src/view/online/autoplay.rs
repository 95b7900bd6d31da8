//! A bot that plays the player's seat, for `--autoplay`.

use std::time::Duration;

use parlor_engine::{Bot, Decision, Rng};
use parlor_net::Client;

use crate::rules::{GuanPai, Level};

pub(super) struct Autoplay {
    bot: Box<dyn Bot<GuanPai>>,
    rng: Rng,
    delay: Duration,
    /// Seconds since its turn began.
    waited: f32,
}

impl Autoplay {
    pub(super) fn new(level: Level, delay: Duration, seed: u64) -> Self {
        Self { bot: level.bot(), rng: Rng::stream(seed, "pilot"), delay, waited: 0.0 }
    }

    /// Thinks for a tick if it is to move, and moves once it has decided.
    pub(super) fn update(&mut self, client: &mut Client<GuanPai>, dt: f32) {
        let seen = client.table().and_then(|table| table.deal.as_ref()).map(|deal| &deal.seen);
        let Some(seen) = seen.filter(|seen| seen.is_my_turn() && !client.is_waiting()) else {
            self.waited = 0.0;
            return;
        };
        self.waited += dt;
        if self.waited > self.delay.as_secs_f32()
            && let Decision::Act(action) = self.bot.decide(seen, seen.turn, &mut self.rng)
        {
            client.act(action);
        }
    }
}
