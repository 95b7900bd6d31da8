//! The deal, the turns and the score.

mod card;
mod deal;
mod hand;
mod ladder;
mod level;
mod notation;
mod play;
mod refusal;
mod seen;

use std::borrow::Borrow;

use parlor_engine::{Rng, Rules, Seat, StateHasher};
use serde::{Deserialize, Serialize};

pub(crate) use card::{Card, CardsError, Rank, Suit};
pub(crate) use deal::Deal;
pub(crate) use hand::{EACH_RANK, Hand};
pub(crate) use ladder::{Rival, Standing};
pub use level::{Level, NoSuchLevel};
pub use play::Runs;
pub(crate) use play::{Kind, MIN_RUN, Play};
pub(crate) use refusal::Refusal;
pub(crate) use seen::{Seen, Turn};

/// The table's options. The default is Classic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Whether a third of the deck stays unseen.
    pub(crate) hidden: bool,
    /// How high a run may go.
    pub(crate) runs: Runs,
    /// The cards of a Classic deal that is not shuffled. A server refuses it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) deal: Option<Deal>,
    /// The bot to play against, so that a saved game resumes with it. The rules ignore it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) bot: Option<Level>,
    /// The ladder match that this deal is part of, as it stood before. The rules ignore it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ladder: Option<Standing>,
    /// The opponent in a daily challenge. The rules ignore it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) daily: Option<Rival>,
}

impl Setup {
    /// How many cards each player is dealt.
    pub(crate) fn hand_size(self) -> usize {
        if self.hidden { 18 } else { 27 }
    }

    /// What the winner scores when the loser holds `cards_left`: double if the loser never played.
    pub(crate) fn points_for(self, cards_left: usize) -> u8 {
        (if cards_left == self.hand_size() { 2 * cards_left } else { cards_left }) as u8
    }

    /// The opponent, if it is one with a name and a face.
    pub(crate) fn rival(self) -> Option<Rival> {
        self.ladder.map(|standing| standing.rival).or(self.daily)
    }

    /// Whether it is one of the deals in which the first seat is proved to have a forced win.
    pub(crate) fn is_winnable(self) -> bool {
        self.deal.is_some() && self.daily.is_none()
    }
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Play these cards, listed in any order.
    Play(Vec<Card>),
    /// Give the lead to the other player.
    Pass,
    /// Lose now. This is allowed out of turn, since a player may leave at any time.
    Surrender,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// Who won.
    pub(crate) winner: Seat,
    /// What the winner scores: the loser's cards left, doubled for a shut-out.
    pub(crate) points: u8,
    /// Whether the loser never played.
    pub(crate) shut_out: bool,
    /// Whether the loser surrendered or left.
    pub(crate) surrendered: bool,
}

/// Something that everyone at the table sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// Cards were played.
    Played {
        /// Who played them.
        seat: Seat,
        /// Low to high.
        cards: Vec<Card>,
        /// The kind of play that they make.
        kind: Kind,
    },
    /// A player passed.
    Passed {
        /// Who passed.
        seat: Seat,
    },
    /// The game ended.
    Ended(Ending),
}

/// Guan Pai's rules, for a server to referee: one deal, with both hands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuanPai {
    setup: Setup,
    hands: [Vec<Card>; 2],
    turn: Seat,
    history: Vec<Turn>,
    ending: Option<Ending>,
}

/// The seat across the table.
pub(crate) fn opponent(seat: Seat) -> Seat {
    Seat(u16::from(seat.0 == 0))
}

impl GuanPai {
    /// A game from the middle. The first seat is to move, and leads unless there are cards `to_beat`.
    pub(crate) fn endgame(hands: [Vec<Card>; 2], to_beat: Vec<Card>, runs: Runs) -> Self {
        let history = Vec::from_iter((!to_beat.is_empty()).then_some(Turn { seat: Seat(1), cards: to_beat }));
        Self { setup: Setup { runs, ..Setup::default() }, hands, turn: Seat(0), history, ending: None }
    }

    /// What `seat` may know, or a spectator if there is no such seat.
    pub(crate) fn seen(&self, seat: Option<Seat>) -> Seen {
        let seat = seat.filter(|seat| seat.index() < self.hands.len());
        let hand_of = |seat: Option<Seat>| seat.map_or(vec![], |seat| self.hands[seat.index()].clone());
        Seen {
            setup: self.setup,
            seat,
            hand: hand_of(seat),
            counts: self.hands.each_ref().map(|hand| hand.len() as u8),
            turn: self.turn,
            history: self.history.clone(),
            ending: self.ending,
            revealed: hand_of(self.ending.and(seat).map(opponent)),
        }
    }

    /// Who is to move, unless the game has ended.
    pub(crate) fn turn(&self) -> Seat {
        self.turn
    }

    /// How the game ended, once it has.
    pub(crate) fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn take_turn(&mut self, cards: Vec<Card>) {
        self.hands[self.turn.index()].retain(|card| !cards.contains(card));
        self.history.push(Turn { seat: self.turn, cards });
        self.turn = opponent(self.turn);
    }

    fn end(&mut self, winner: Seat, surrendered: bool) -> Event {
        let left = self.hands[opponent(winner).index()].len();
        let shut_out = left == self.setup.hand_size();
        let points = self.setup.points_for(left);
        Event::Ended(*self.ending.insert(Ending { winner, points, shut_out, surrendered }))
    }
}

impl Rules for GuanPai {
    const GAME: &'static str = "guanpai";
    const TAKES_TURNS: bool = true;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Seen;

    fn new(setup: &Setup, mut rng: Rng, _revision: u32) -> Result<Self, Refusal> {
        let mut deck: Vec<_> = Card::deck().collect();
        rng.shuffle(&mut deck);
        let hands = match setup.deal {
            Some(_) if setup.hidden => return Err(Refusal::HiddenDeal),
            Some(deal) => deal.hands(),
            None => [0, 1].map(|seat| {
                let mut hand = deck[seat * setup.hand_size()..][..setup.hand_size()].to_vec();
                hand.sort();
                hand
            }),
        };
        // In Classic the lowest card dealt is always ♠3.
        let turn = Seat(u16::from(hands[1][0] < hands[0][0]));
        Ok(Self { setup: *setup, hands, turn, history: Vec::new(), ending: None })
    }

    fn seats(&self) -> u16 {
        2
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            Action::Play(cards) => {
                let kind = self.seen(Some(seat)).check_play(cards)?.kind();
                let mut cards = cards.clone();
                cards.sort();
                self.take_turn(cards.clone());
                events.push(Event::Played { seat, cards, kind });
                if self.hands[seat.index()].is_empty() {
                    events.push(self.end(seat, false));
                }
            }
            Action::Pass => {
                self.seen(Some(seat)).check_pass()?;
                self.take_turn(Vec::new());
                events.push(Event::Passed { seat });
            }
            Action::Surrender if self.is_over() => return Err(Refusal::Over),
            Action::Surrender => events.push(self.end(opponent(seat), true)),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn seen_by(&self, seat: Option<Seat>) -> impl Borrow<Seen> {
        self.seen(seat)
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.setup.hidden).int(self.setup.runs == Runs::ToAce).int(self.turn.0);
        hasher.count(self.history.len());
        for cards in self.hands.iter().chain(self.history.iter().map(|turn| &turn.cards)) {
            hasher.int(cards.iter().map(|card| 1u64 << card.index()).sum::<u64>());
        }
        hasher.int(self.ending.map_or(0, |ending| ending.winner.0 + 1));
    }
}
