//! A bot that plays the player's seat, for `--autoplay`.

use parlor_engine::{Bot, Decision, Match, Rng, Seat};
use parlor_net::{Link, Network, Progress};

use super::{Autopilot, Connection};
use crate::{Action, Arena, Setup, WarlockBot, bot_for};

pub(super) struct Pilot {
    pub(super) orders: Autopilot,
    bot: Option<Box<dyn Bot<Arena>>>,
    rng: Rng,
    /// What was last reported.
    told: Option<Progress>,
}

impl Pilot {
    pub(super) fn new(orders: Autopilot, seed: u64) -> Self {
        Self { orders, bot: None, rng: Rng::stream(seed, "pilot"), told: None }
    }

    /// Reports how it stands, if that has changed.
    pub(super) fn report(&mut self, client: &Connection, network: &mut dyn Network) {
        let progress = match client.table() {
            _ if matches!(client.link(), Link::Reconnecting { .. }) => Some(Progress::Reconnecting),
            Some(table) if table.deal.is_none() => Some(Progress::Waiting),
            table => table.and_then(|table| table.seat).map(|seat| Progress::Seated(seat.0)),
        };
        if let Some(progress) = progress.filter(|progress| self.told.as_ref() != Some(progress)) {
            network.report(self.told.insert(progress).clone());
        }
    }

    pub(super) fn decide(&mut self, game: &Match<Arena>, seat: Seat) -> Option<Action> {
        let bot = self.bot.get_or_insert_with(|| match (game.setup(), self.orders.level) {
            (Setup::Warlock(_), Some(level)) => Box::new(WarlockBot::new(level)),
            (setup, _) => bot_for(setup),
        });
        if let Decision::Act(action) = bot.decide(game.state(), seat, &mut self.rng) {
            Some(action)
        } else {
            None
        }
    }
}
