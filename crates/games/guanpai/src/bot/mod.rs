//! The four bots, the ladder's opponents, and hints for a person.

mod duel;
mod master;
mod plan;
mod playouts;
mod points;
mod rivals;

use parlor_engine::{Bot, Decision, Rng, Seat};

use crate::rules::{Action, GuanPai, Hand, Level, Play, Seen, opponent};
use crate::solver::{Move, Position};
pub use duel::Duel;
use master::Master;
use plan::Planner;

impl Level {
    /// A bot of this level. Each call to it takes a few milliseconds at most.
    pub(crate) fn bot(self) -> Box<dyn Bot<GuanPai>> {
        match self {
            Self::Random => quick(random),
            Self::Easy => quick(easy),
            Self::Normal => quick(normal),
            Self::Master => Box::new(Master::default()),
        }
    }
}

/// A bot that remembers nothing and answers at once.
fn quick(choose: fn(&Seen, &mut Rng) -> Move) -> Box<dyn Bot<GuanPai>> {
    Box::new(move |seen: &Seen, _: Seat, rng: &mut Rng| {
        Decision::from(seen.is_my_turn().then(|| action(seen, choose(seen, rng))))
    })
}

/// Every legal play, best first. It uses no knowledge of the other hand.
pub(crate) fn hints(seen: &Seen) -> Vec<Play> {
    if seen.is_my_turn() { planned(seen).into_iter().flatten().collect() } else { Vec::new() }
}

/// Every legal move, in the order in which the normal bot likes them.
pub(crate) fn natural_moves(position: &Position) -> Vec<Move> {
    Planner::new(position.runs).rank_in(position)
}

fn action(seen: &Seen, play: Move) -> Action {
    play.map_or(Action::Pass, |play| Action::Play(play.pick(&seen.hand)))
}

/// How many cards the player who is not to move holds.
fn other_cards(seen: &Seen) -> usize {
    seen.counts[opponent(seen.turn).index()].into()
}

/// The position in a game of Classic, where the unseen cards are the other hand. `None` if no real deal gives `seen`.
fn deduce_position(seen: &Seen) -> Option<Position> {
    Position::new(Hand::of(&seen.hand), Hand::of(&seen.unseen()), seen.to_beat(), seen.setup.runs).ok()
}

fn planned(seen: &Seen) -> Vec<Move> {
    Planner::new(seen.setup.runs).rank(Hand::of(&seen.hand), seen.to_beat(), other_cards(seen))
}

fn random(seen: &Seen, rng: &mut Rng) -> Move {
    let plays = seen.legal_plays().into_iter().map(Some);
    *rng.pick(&plays.chain(seen.to_beat().map(|_| None)).collect::<Vec<_>>())?
}

fn easy(seen: &Seen, _: &mut Rng) -> Move {
    let plays = seen.legal_plays().into_iter();
    plays.min_by_key(|play| (play.kind().is_bomb(), play.rank(), std::cmp::Reverse(play.cards().len())))
}

fn normal(seen: &Seen, _: &mut Rng) -> Move {
    *planned(seen).first()?
}
