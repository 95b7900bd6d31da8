//! Whose turn it is, and what a roll does.

use std::borrow::Borrow;

use parlor_engine::{Rng, Rules, Seat, StateHasher};
use serde::{Deserialize, Serialize};

use crate::board::{Arrival, Board, Cell, Stop};
use crate::solver::Situation;

pub(crate) const MOST_WALKERS: usize = 4;

/// Who moves a walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    /// Someone at this machine.
    Person,
    /// A bot that chooses its die at random.
    RandomBot,
    /// A bot that follows the solver.
    BestBot,
}

/// A board, and who walks it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) board: Board,
    pub(crate) players: Vec<Player>,
    /// Which of the shipped boards it is.
    pub(crate) id: Option<String>,
}

impl Setup {
    /// One person alone.
    pub(crate) fn solo(board: Board) -> Self {
        Self::race(board, vec![Player::Person])
    }

    /// Up to four players, of whom the first one home wins. Who starts is drawn by lot.
    pub(crate) fn race(board: Board, players: Vec<Player>) -> Self {
        Self { board, players, id: None }
    }
}

/// What a player does in their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Sets a die spinning: 0 for the usual one, or a spare one counted from 1.
    Roll(usize),
    /// Settles the die. The face does not depend on when.
    Stop,
    /// Asks which die is best. It costs a star, so the log has it.
    Hint,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A die was set spinning.
    Spun,
    /// The die settled on this face, and the walker moved.
    Settled(u8),
    /// A hint was given.
    Hinted,
}

/// Why a setup or action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The setup has no players, or too many.
    #[error("a board takes 1 to {MOST_WALKERS} players")]
    Players,
    /// It is someone else's turn, or the match is over.
    #[error("it is not this seat's turn")]
    OutOfTurn,
    /// The die is used up, or was never there.
    #[error("there is no such die left")]
    NoSuchDie,
    /// Only [`Action::Stop`] is allowed now.
    #[error("the die is spinning")]
    Spinning,
    /// There is nothing to stop.
    #[error("the die is not spinning")]
    NotSpinning,
}

/// How a walker's way ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Home,
    PastHome,
    InPit,
    OutOfRolls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walker {
    pub(crate) situation: Situation,
    pub(crate) fate: Option<Fate>,
    /// It is in the mud, and misses its next turn.
    pub(crate) is_stuck: bool,
    pub(crate) rolls: u32,
    pub(crate) hints: u32,
}

/// Where everyone stands, and who is to roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Field {
    walkers: [Walker; MOST_WALKERS],
    count: usize,
    pub(crate) turn: usize,
}

impl Field {
    pub(crate) fn walkers(&self) -> &[Walker] {
        &self.walkers[..self.count]
    }

    pub(crate) fn mover(&self) -> &Walker {
        &self.walkers[self.turn]
    }

    pub(crate) fn is_race(&self) -> bool {
        self.count > 1
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        self.walkers().iter().position(|walker| walker.fate == Some(Fate::Home))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.winner().is_some() || self.walkers().iter().all(|walker| walker.fate.is_some())
    }

    fn pass_turn(&mut self) {
        while !self.is_over() {
            self.turn = (self.turn + 1) % self.count;
            let walker = &mut self.walkers[self.turn];
            if !std::mem::take(&mut walker.is_stuck) && walker.fate.is_none() {
                break;
            }
        }
    }
}

/// One roll, as the view and the review need it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) before: Field,
    pub(crate) die: usize,
    pub(crate) face: u8,
    pub(crate) arrival: Arrival,
}

/// The rules of Homeward: one to four walkers on their way home.
#[derive(Clone, Debug)]
pub struct Walk {
    pub(crate) setup: Setup,
    pub(crate) field: Field,
    /// The die that is spinning.
    pub(crate) spinning: Option<usize>,
    /// A hint was given in this turn.
    pub(crate) is_hinted: bool,
    pub(crate) turns: Vec<Turn>,
    rng: Rng,
}

impl Walk {
    /// Who is to roll or to stop the die.
    pub(crate) fn turn(&self) -> Seat {
        Seat(self.field.turn as u16)
    }

    /// Who got home.
    pub(crate) fn winner(&self) -> Option<Seat> {
        self.field.winner().map(|seat| Seat(seat as u16))
    }

    fn settle(&mut self, die: usize) -> u8 {
        let (draft, before) = (self.setup.board.draft(), self.field);
        let faces = draft.faces(die);
        let face = faces[self.rng.int(0..=faces.len() as i32 - 1) as usize];
        let walker = &mut self.field.walkers[before.turn];
        let situation = &mut walker.situation;
        let arrival = draft.arrive(situation.cell + usize::from(face));

        if let Some(spare) = die.checked_sub(1) {
            situation.uses[spare] -= 1;
        }
        match arrival.acted {
            Some((_, Cell::Crow)) => situation.uses.fill(0),
            Some((_, Cell::Mud)) => walker.is_stuck = true,
            _ => {}
        }
        walker.rolls += 1;
        situation.rolls_left =
            situation.rolls_left.map(|left| left.saturating_sub(1 + u32::from(walker.is_stuck)));
        (situation.cell, walker.fate) = match arrival.stop {
            Stop::At(cell) => (cell, (situation.rolls_left == Some(0)).then_some(Fate::OutOfRolls)),
            Stop::Home => (draft.home(), Some(Fate::Home)),
            Stop::PastHome => (situation.cell, Some(Fate::PastHome)),
            Stop::InPit => (situation.cell, Some(Fate::InPit)),
        };
        self.turns.push(Turn { before, die, face, arrival });
        self.field.pass_turn();
        face
    }
}

impl Rules for Walk {
    const GAME: &'static str = "homeward";
    const TAKES_TURNS: bool = true;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Self;

    fn new(setup: &Setup, mut rng: Rng, _: u32) -> Result<Self, Refusal> {
        let count = setup.players.len();
        if !(1..=MOST_WALKERS).contains(&count) {
            return Err(Refusal::Players);
        }
        let walker = Walker { situation: Situation::opening(setup.board.draft()), ..Walker::default() };
        let turn = if count > 1 { rng.int(0..=count as i32 - 1) as usize } else { 0 };
        let field = Field { walkers: [walker; MOST_WALKERS], count, turn };
        Ok(Self { setup: setup.clone(), field, spinning: None, is_hinted: false, turns: Vec::new(), rng })
    }

    fn seats(&self) -> u16 {
        self.field.count as u16
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if seat != self.turn() || self.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        let event = match (*action, self.spinning) {
            (Action::Stop, None) => return Err(Refusal::NotSpinning),
            (Action::Stop, Some(die)) => {
                (self.spinning, self.is_hinted) = (None, false);
                Event::Settled(self.settle(die))
            }
            (_, Some(_)) => return Err(Refusal::Spinning),
            (Action::Roll(die), None) if !self.field.mover().situation.has(die) => {
                return Err(Refusal::NoSuchDie);
            }
            (Action::Roll(die), None) => {
                self.spinning = Some(die);
                Event::Spun
            }
            (Action::Hint, None) => {
                self.field.walkers[seat.index()].hints += u32::from(!self.is_hinted);
                self.is_hinted = true;
                Event::Hinted
            }
        };
        events.push(event);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.field.is_over()
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.count(self.field.count).count(self.field.turn).count(self.spinning.map_or(0, |die| die + 1));
        hasher.int(self.is_hinted).rng(&self.rng);
        for Walker { situation, fate, is_stuck, rolls, hints } in self.field.walkers() {
            hasher
                .count(situation.cell)
                .bytes(&situation.uses)
                .int(situation.rolls_left.map_or(-1, i64::from));
            hasher.int(fate.map_or(0, |fate| fate as u8 + 1)).int(*is_stuck).int(*rolls).int(*hints);
        }
    }
}
