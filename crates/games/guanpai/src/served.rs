//! What a server needs in order to referee.

use parlor_engine::Seat;
use parlor_net::Online;

use crate::rules::{Action, GuanPai, Setup};

impl Online for GuanPai {
    fn mode(setup: &Setup) -> Option<&'static str> {
        (setup.bot.is_none() && setup.rival().is_none() && setup.deal.is_none()).then_some(if setup.hidden {
            "hidden"
        } else {
            "classic"
        })
    }

    fn to_move(&self) -> Seat {
        self.turn()
    }

    fn forfeit() -> Option<Action> {
        Some(Action::Surrender)
    }

    /// A pass, or the lowest card for a leader, who may not pass.
    fn on_timeout(&self) -> Option<Action> {
        let seen = self.seen(Some(self.turn()));
        match seen.check_pass() {
            Ok(()) => Some(Action::Pass),
            Err(_) => seen.hand.first().map(|&lowest| Action::Play(vec![lowest])),
        }
    }

    fn points(&self, seat: Seat) -> u32 {
        self.ending().filter(|ending| ending.winner == seat).map_or(0, |ending| ending.points.into())
    }
}
