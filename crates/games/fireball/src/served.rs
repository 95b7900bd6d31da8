//! What a server needs in order to run a match, and a client to predict it.

use parlor_engine::{Bot, Seat};
use parlor_net::RealTime;

use crate::bot::bot_for;
use crate::rules::{Action, Arena, Event, MAX_ONLINE, Setup};

impl RealTime for Arena {
    const UNCHANGED_SINCE: u32 = 1;

    /// A custom tuning is refused, since those who join by code could not know of it. So is what only one machine plays.
    fn mode(setup: &Setup) -> Option<&'static str> {
        let is_retuned = matches!(setup, Setup::Warlock(config) if !config.tuning.is_standard());
        let is_gauntlet = matches!(setup, Setup::Warlock(config) if config.gauntlet.is_some());
        let is_local = is_gauntlet || setup.people() > 1;
        (setup.fighters() <= MAX_ONLINE && !is_retuned && !is_local).then(|| setup.mode())
    }

    fn substitute_bot(setup: &Setup, _: Seat) -> Box<dyn Bot<Self>> {
        bot_for(setup)
    }

    fn is_lasting(action: &Action) -> bool {
        matches!(action, Action::Buy(_) | Action::Undo | Action::Ready)
    }

    fn points(&self, seat: Seat) -> u32 {
        self.has_won(seat).into()
    }

    fn is_same_event(delivered: &Event, again: &Event) -> bool {
        match (*delivered, *again) {
            (Event::Cast { seat, .. }, Event::Cast { seat: again, .. }) => seat == again,
            (Event::Hit { victim, by, is_fatal, .. }, Event::Hit { victim: v, by: b, is_fatal: f, .. }) => {
                (victim, by, is_fatal) == (v, b, f)
            }
            (Event::Fizzled(_), Event::Fizzled(_)) => true,
            (Event::Warlock(delivered), Event::Warlock(again)) => {
                delivered.without_details() == again.without_details()
            }
            _ => false,
        }
    }
}
