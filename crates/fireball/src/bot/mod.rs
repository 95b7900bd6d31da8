//! From the state to an action.

pub(crate) mod classic;
mod footwork;
mod spellwork;
mod warlock;

use parlor_engine::{Bot, Decision, Rng};
pub(crate) use warlock::WarlockBot;

use crate::rules::{Arena, Mode, Setup};

/// The bot that a setup asks for.
pub(crate) fn bot_for(setup: &Setup) -> Box<dyn Bot<Arena>> {
    match setup {
        Setup::Warlock(terms) => Box::new(WarlockBot::new(terms.bots)),
        Setup::Classic | Setup::Crowd { .. } => {
            Box::new(|arena: &Arena, seat, rng: &mut Rng| match &arena.0 {
                Mode::Classic(classic) => classic::decide(classic, seat, rng),
                Mode::Warlock(_) => Decision::Wait,
            })
        }
    }
}
