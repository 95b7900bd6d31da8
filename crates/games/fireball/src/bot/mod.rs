//! The bots of both modes.

mod casting;
mod classic;
mod gauntlet;
mod movement;
mod situation;
mod warlock;

pub(crate) use gauntlet::GauntletBot;
use parlor_engine::{Bot, Decision, Rng};
pub(crate) use warlock::WarlockBot;

use crate::rules::{Arena, Mode, Setup};

/// The bot that a setup asks for.
pub(crate) fn bot_for(setup: &Setup) -> Box<dyn Bot<Arena>> {
    match setup {
        Setup::Warlock(config) if config.gauntlet.is_some() => Box::new(GauntletBot::new(config.bots)),
        Setup::Warlock(config) => Box::new(WarlockBot::new(config.bots)),
        Setup::Classic | Setup::Crowd { .. } | Setup::Party { .. } => {
            Box::new(|arena: &Arena, seat, rng: &mut Rng| match &arena.0 {
                Mode::Classic(classic) => classic::decide(classic, seat, rng),
                Mode::Warlock(_) => Decision::Wait,
            })
        }
    }
}
