//! What a server needs in order to run a match, and a client to predict it.

use parlor_engine::{Bot, Seat};
use parlor_net::RealTime;

use crate::{Arena, Event, MOST_ONLINE, Setup, Tuning, bot_for};

impl RealTime for Arena {
    /// Nobody who types a code should find themselves playing by a stranger's numbers.
    fn mode(setup: &Setup) -> Option<&'static str> {
        let is_retuned = matches!(setup, Setup::Warlock(terms) if *terms.tuning != Tuning::default());
        (setup.fighters() <= MOST_ONLINE && !is_retuned).then(|| setup.mode())
    }

    fn stand_in(setup: &Setup, _: Seat) -> Box<dyn Bot<Self>> {
        bot_for(setup)
    }

    fn points(&self, seat: Seat) -> u32 {
        self.has_won(seat).into()
    }

    fn is_same(shown: &Event, again: &Event) -> bool {
        match (*shown, *again) {
            (Event::Cast { seat, .. }, Event::Cast { seat: again, .. }) => seat == again,
            (Event::Hit { victim, by, is_fatal, .. }, Event::Hit { victim: v, by: b, is_fatal: f, .. }) => {
                (victim, by, is_fatal) == (v, b, f)
            }
            (Event::Fizzled(_), Event::Fizzled(_)) => true,
            (Event::Warlock(shown), Event::Warlock(again)) => shown.gist() == again.gist(),
            _ => false,
        }
    }
}
