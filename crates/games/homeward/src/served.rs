//! Race as a server referees it.

use parlor_engine::{Bot, Decision, Rng, Seat};
use parlor_net::Online;

use crate::board::Draft;
use crate::rules::{Action, Walk};
use crate::setup::{Player, Setup};
use crate::shipped::{CLASSIC, RACES};

/// Checking a board tries every face from every position. This many tries take some milliseconds.
const MAX_TRIES: usize = 500_000;

impl Online for Walk {
    /// A setup holds its board. This is room for a thousand special cells.
    const MAX_REQUEST_BYTES: usize = 32 << 10;

    fn to_move(&self) -> Seat {
        self.turn()
    }

    /// A player's own board may not claim a shipped board's id. Bumping and head starts are not offered online, and
    /// a racer's name would be unchecked text.
    fn mode(setup: &Setup) -> Option<&'static str> {
        let is_shipped =
            |id| RACES.into_iter().chain([CLASSIC]).any(|race| race.id == id && race.board() == setup.board);
        let are_people = setup.players.iter().all(|&player| player == Player::Person);
        let is_plain = setup.racers.is_empty() && !setup.has_bumping && setup.second_go.is_none();
        (setup.players.len() > 1 && are_people && is_plain && setup.id.as_deref().is_none_or(is_shipped))
            .then_some("race")
    }

    fn vet_setup(json: &serde_json::Value) -> Result<(), String> {
        let text = json["board"].as_str().ok_or("its board must be the text of a board file")?;
        let draft = Draft::parse(text.as_bytes()).map_err(|error| format!("its board, {error}"))?;
        let faces: usize = (0..=draft.spares.len()).map(|die| draft.faces(die).len()).sum();
        let stocks = draft.spares.iter().map(|spare| usize::from(spare.uses) + 1);
        let tries = stocks.fold(draft.home() * faces, usize::saturating_mul);
        (tries <= MAX_TRIES)
            .then_some(())
            .ok_or_else(|| "the board is too large; use fewer cells, dice or uses".to_owned())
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
