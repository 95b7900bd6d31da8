//! A bot that plays the player's seat, for `--autoplay`.

use parlor_engine::{Bot, Decision, Rng};
use parlor_net::{Client, Link};

use super::{Autopilot, Network, Progress};
use crate::GuanPai;

pub(super) struct Pilot {
    pub(super) orders: Autopilot,
    bot: Box<dyn Bot<GuanPai>>,
    rng: Rng,
    /// For how many seconds it has been to move.
    waited: f32,
    /// What was last reported.
    told: Vec<Progress>,
}

impl Pilot {
    pub(super) fn new(orders: Autopilot, seed: u64) -> Self {
        Self {
            orders,
            bot: orders.level.bot(),
            rng: Rng::stream(seed, "pilot"),
            waited: 0.0,
            told: Vec::new(),
        }
    }

    /// Reports whatever has changed.
    pub(super) fn report(&mut self, client: &Client<GuanPai>, network: &mut dyn Network) {
        let (table, mut state) = (client.table(), Vec::new());
        match table.map(|table| (table.seat, &table.deal)) {
            Some((Some(seat), Some(deal))) => {
                state.push(Progress::Seated(seat.0));
                state.extend((deal.step > 0).then_some(Progress::Moved(deal.step)));
                state.extend(deal.ending.as_ref().map(|_| Progress::Over));
            }
            Some(_) => state.push(Progress::Waiting),
            None => {}
        }
        state.extend(matches!(client.link(), Link::Reconnecting { .. }).then_some(Progress::Reconnecting));
        state
            .iter()
            .filter(|progress| !self.told.contains(progress))
            .for_each(|progress| network.report(progress.clone()));
        self.told = state;
    }

    /// Thinks for a tick if it is to move, and moves once it has decided.
    pub(super) fn steer(&mut self, client: &mut Client<GuanPai>, dt: f32) {
        let seen = client.table().and_then(|table| table.deal.as_ref()).map(|deal| &deal.seen);
        let Some(seen) = seen.filter(|seen| seen.is_my_turn() && !client.is_waiting()) else {
            self.waited = 0.0;
            return;
        };
        self.waited += dt;
        if self.waited > self.orders.delay
            && let Decision::Act(action) = self.bot.decide(seen, seen.turn, &mut self.rng)
        {
            client.act(action);
        }
    }
}
