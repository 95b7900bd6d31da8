//! The match: whose turn it is, and which actions it takes.

mod action;
mod serialized;
mod standings;

use std::borrow::Borrow;

pub(crate) use action::{Action, Event, Refusal};
use parlor_engine::{Rng, Rules, Seat, StateHasher};
use serde::{Deserialize, Serialize};
use serialized::SerializedWalk;
pub(crate) use standings::{Fate, Standings, Turn, Walker};

use crate::board::Situation;
use crate::setup::{MAX_WALKERS, Setup, tidy_name};

/// The rules of Homeward: one to four walkers on their way home.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SerializedWalk", try_from = "SerializedWalk")]
pub struct Walk {
    pub(crate) setup: Setup,
    pub(crate) standings: Standings,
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
        Seat(self.standings.turn as u16)
    }

    /// Who got home.
    pub(crate) fn winner(&self) -> Option<Seat> {
        self.standings.winner().map(|seat| Seat(seat as u16))
    }

    fn settle(&mut self, die: usize) -> u8 {
        let faces = self.setup.board.draft().faces(die);
        let face = faces[self.rng.int(0..=faces.len() as i32 - 1) as usize];
        self.move_by(die, face);
        face
    }

    fn move_by(&mut self, die: usize, face: u8) {
        let turn = self.standings.roll(&self.setup, die, face);
        self.turns.push(turn);
        self.standings.pass_turn();
    }

    fn may_roll(&self, die: usize) -> bool {
        !self.is_over() && self.standings.mover().situation.has(die)
    }

    /// Makes rolls whose faces are known, if they can have happened.
    fn repeat(&mut self, rolls: &[(usize, u8)]) -> Result<(), Refusal> {
        for &(die, face) in rolls {
            if !self.may_roll(die) || !self.setup.board.draft().faces(die).contains(&face) {
                return Err(Refusal::NoSuchDie);
            }
            self.move_by(die, face);
        }
        Ok(())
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
        if !(1..=MAX_WALKERS).contains(&count) {
            return Err(Refusal::Players);
        }
        let are_named = setup.racers.iter().all(|racer| racer.name == tidy_name(&racer.name));
        if !are_named || ![0, count].contains(&setup.racers.len()) {
            return Err(Refusal::Racers);
        }
        let walkers = std::array::from_fn(|seat| Walker {
            situation: Situation { cell: setup.first_cell(seat), ..Situation::opening(setup.board.draft()) },
            ..Walker::default()
        });
        let turn = if count > 1 { rng.int(0..=count as i32 - 1) as usize } else { 0 };
        let standings = Standings { walkers, count, turn };
        let mut walk = Self {
            setup: setup.clone(),
            standings,
            spinning: None,
            is_hinted: false,
            turns: Vec::new(),
            rng,
        };
        if let Some(go) = &setup.second_go {
            walk.repeat(&go.rolls)?;
            walk.standings.walkers[0].hints = go.hints.into();
            if count > 1 || walk.is_over() {
                return Err(Refusal::SecondGo);
            }
        }
        Ok(walk)
    }

    fn seats(&self) -> u16 {
        self.standings.count as u16
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if seat != self.turn() || self.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        let event = match (*action, self.spinning) {
            (Action::Stop, None) => return Err(Refusal::NotSpinning),
            (Action::Stop, Some(die)) => {
                self.spinning = None;
                self.is_hinted = false;
                Event::Settled(self.settle(die))
            }
            (_, Some(_)) => return Err(Refusal::Spinning),
            (Action::Roll(die), None) if !self.standings.mover().situation.has(die) => {
                return Err(Refusal::NoSuchDie);
            }
            (Action::Roll(die), None) => {
                self.spinning = Some(die);
                Event::Spun
            }
            (Action::Hint, None) => {
                self.standings.walkers[seat.index()].hints += u32::from(!self.is_hinted);
                self.is_hinted = true;
                Event::Hinted
            }
        };
        events.push(event);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.standings.is_over()
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher
            .count(self.standings.count)
            .count(self.standings.turn)
            .count(self.spinning.map_or(0, |die| die + 1));
        hasher.int(self.is_hinted).rng(&self.rng);
        for Walker { situation, fate, is_stuck, rolls, hints } in self.standings.walkers() {
            hasher
                .count(situation.cell)
                .bytes(&situation.uses)
                .int(situation.rolls_left.map_or(-1, i64::from));
            hasher.int(fate.map_or(0, |fate| fate as u8 + 1)).int(*is_stuck).int(*rolls).int(*hints);
        }
    }
}
