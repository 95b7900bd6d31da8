//! Bots, and the loop that lets them play.

use std::borrow::Borrow;

use super::{Match, Rules, Seat};
use crate::Rng;

/// A bot's answer for one tick.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Decision<A> {
    /// Nothing to do in this tick.
    Wait,
    /// Do this.
    Act(A),
    /// Not decided yet. The match waits, drawing goes on, and the bot is asked again.
    Thinking,
}

impl<A> From<Option<A>> for Decision<A> {
    fn from(action: Option<A>) -> Self {
        action.map_or(Self::Wait, Self::Act)
    }
}

/// Plays a seat. Its actions are logged like anyone's, so a better bot leaves old logs valid.
///
/// A function with the arguments of [`decide`](Self::decide) is a bot.
pub trait Bot<R: Rules>: Send {
    /// Called once per tick, in the seat's turn or out of it, with what the seat may know and a random
    /// stream of the bot's own.
    ///
    /// A bot that thinks long does a fixed number of steps per call, never a span of time, and
    /// answers [`Decision::Thinking`] until it is done. Its play then depends on the seed alone.
    fn decide(&mut self, seen: &R::Seen, seat: Seat, rng: &mut Rng) -> Decision<R::Action>;

    /// False only for [`NoBot`].
    fn plays(&self) -> bool {
        true
    }
}

/// Stands for the lack of a bot, where a game has none for a mode or a seat. It never acts.
#[derive(Clone, Copy, Debug)]
pub struct NoBot;

impl<R: Rules> Bot<R> for NoBot {
    fn decide(&mut self, _: &R::Seen, _: Seat, _: &mut Rng) -> Decision<R::Action> {
        Decision::Wait
    }

    fn plays(&self) -> bool {
        false
    }
}

impl<R: Rules, F: FnMut(&R::Seen, Seat, &mut Rng) -> Decision<R::Action> + Send> Bot<R> for F {
    fn decide(&mut self, seen: &R::Seen, seat: Seat, rng: &mut Rng) -> Decision<R::Action> {
        self(seen, seat, rng)
    }
}

/// The bots of one match.
pub struct Bots<R: Rules> {
    seated: Vec<(Seat, Box<dyn Bot<R>>, Rng)>,
    /// How many have decided for the coming tick.
    decided: usize,
}

impl<R: Rules> Bots<R> {
    /// Seats `bot_for(seat)` at each seat of `game` for which it gives one.
    pub fn new(game: &Match<R>, mut bot_for: impl FnMut(Seat) -> Option<Box<dyn Bot<R>>>) -> Self {
        let stream = |seat: Seat| Rng::stream(game.seed(), &format!("bot {} from {}", seat.0, game.ticks()));
        let seats = (0..game.state().seats()).map(Seat);
        Self {
            seated: seats.filter_map(|seat| Some((seat, bot_for(seat)?, stream(seat)))).collect(),
            decided: 0,
        }
    }

    /// Lets each bot act, in seat order, then steps the match. False if one is still thinking.
    pub fn step(&mut self, game: &mut Match<R>) -> bool {
        let turn_is_taken = |game: &Match<R>| {
            R::TAKES_TURNS && game.entries().last().is_some_and(|last| last.tick == game.ticks())
        };
        while let Some((seat, bot, rng)) =
            self.seated.get_mut(self.decided).filter(|_| !game.is_over() && !turn_is_taken(game))
        {
            let decision = bot.decide(game.state().seen_by(Some(*seat)).borrow(), *seat, rng);
            match decision {
                Decision::Thinking => return false,
                Decision::Wait => {}
                Decision::Act(action) => {
                    let outcome = game.act(*seat, action);
                    debug_assert!(outcome.is_ok(), "the bot at {seat:?} was refused: {outcome:?}");
                }
            }
            self.decided += 1;
        }
        self.decided = 0;
        game.step();
        true
    }

    /// Plays until the match is over or has run `tick_limit` ticks, and discards its events.
    pub fn play_out(&mut self, game: &mut Match<R>, tick_limit: u32) {
        while !game.is_over() && game.ticks() < tick_limit {
            self.step(game);
            game.take_events().for_each(drop);
        }
    }
}

impl<R: Rules> std::fmt::Debug for Bots<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.seated.iter().map(|bot| bot.0)).finish()
    }
}
