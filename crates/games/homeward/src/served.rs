//! Race as a server referees it.

use parlor_engine::{Bot, Decision, Rng, Seat};
use parlor_net::Online;

use crate::rules::{Action, Player, Setup, Walk};
use crate::shipped::{CLASSIC, RACES};

impl Online for Walk {
    /// A setup holds its board. This is room for a thousand special cells.
    const MAX_REQUEST_BYTES: usize = 32 << 10;

    fn to_move(&self) -> Seat {
        self.turn()
    }

    /// A board of one's own cannot pass for a shipped one.
    fn mode(setup: &Setup) -> Option<&'static str> {
        let is_shipped =
            |id| RACES.into_iter().chain([CLASSIC]).any(|race| race.id == id && race.board() == setup.board);
        let are_people = setup.players.iter().all(|&player| player == Player::Person);
        (setup.players.len() > 1 && are_people && setup.id.as_deref().is_none_or(is_shipped))
            .then_some("race")
    }

    /// It rolls the usual die, which needs no solver and leaves the spare ones to their owner.
    fn substitute_bot(_: &Setup, _: Seat) -> Box<dyn Bot<Self>> {
        Box::new(|walk: &Self, seat, _: &mut Rng| match walk.spinning {
            _ if walk.turn() != seat => Decision::Wait,
            Some(_) => Decision::Act(Action::Stop),
            None => Decision::Act(Action::Roll(0)),
        })
    }

    fn points(&self, seat: Seat) -> u32 {
        (self.winner() == Some(seat)).into()
    }
}
