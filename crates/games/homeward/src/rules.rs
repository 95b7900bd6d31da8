//! Whose turn it is, and what a roll does.

use std::borrow::Borrow;

use parlor_engine::{Rng, Rules, Seat, StateHasher};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Destination, RollResult, Situation};
use crate::setup::{MAX_RACER_NAME_CHARS, MAX_WALKERS, Setup, tidy_name};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    #[error("a board takes 1 to {MAX_WALKERS} players")]
    Players,
    /// The setup's racers do not match its players, or a name is too long or is not one line.
    #[error(
        "there must be a racer for each player, with a name of at most {MAX_RACER_NAME_CHARS} characters"
    )]
    Racers,
    /// The setup continues a race, or a walk that has ended.
    #[error("only an unfinished walk of one player can have another go")]
    SecondGo,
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

/// How a walker's match ended.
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

impl Walker {
    /// Whether it still stands on a cell: it is neither home nor lost, though it may be out of rolls.
    pub(crate) fn is_on_path(&self) -> bool {
        matches!(self.fate, None | Some(Fate::OutOfRolls))
    }

    /// The start is safe, and so is a head start until its walker has rolled.
    pub(crate) fn can_be_bumped(&self) -> bool {
        self.fate.is_none() && self.rolls > 0 && self.situation.cell > 0
    }

    /// A bump also frees it from the mud.
    pub(crate) fn bumped(self, setup: &Setup) -> Self {
        let situation = Situation { cell: setup.bumped_to(self.situation.cell), ..self.situation };
        Self { situation, is_stuck: false, ..self }
    }
}

/// Where everyone stands, and who is to roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standings {
    walkers: [Walker; MAX_WALKERS],
    count: usize,
    pub(crate) turn: usize,
}

impl Standings {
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

    /// Moves whoever is to roll, and anyone that it bumps. The turn does not pass.
    pub(crate) fn roll(&mut self, setup: &Setup, die: usize, face: u8) -> Turn {
        let draft = setup.board.draft();
        let before = *self;
        let walker = &mut self.walkers[self.turn];
        let situation = &mut walker.situation;
        let result = draft.resolve_roll(situation.cell, face.into());

        if let Some(spare) = die.checked_sub(1) {
            situation.uses[spare] -= 1;
        }
        match result.special_cell {
            Some((_, Cell::Crow)) => situation.uses.fill(0),
            Some((_, Cell::Mud)) => walker.is_stuck = true,
            _ => {}
        }
        walker.rolls += 1;
        situation.rolls_left =
            situation.rolls_left.map(|left| left.saturating_sub(1 + u32::from(walker.is_stuck)));
        situation.cell = match result.destination {
            Destination::At(cell) => cell,
            Destination::Home => draft.home(),
            Destination::PastHome | Destination::InPit => situation.cell,
        };
        walker.fate = match result.destination {
            Destination::At(_) => (situation.rolls_left == Some(0)).then_some(Fate::OutOfRolls),
            Destination::Home => Some(Fate::Home),
            Destination::PastHome => Some(Fate::PastHome),
            Destination::InPit => Some(Fate::InPit),
        };
        let mut bumped = [false; MAX_WALKERS];
        let cell = walker.situation.cell;
        if setup.has_bumping && cell != before.mover().situation.cell {
            for (seat, other) in self.walkers[..self.count].iter_mut().enumerate() {
                if seat != self.turn && other.situation.cell == cell && other.can_be_bumped() {
                    *other = other.bumped(setup);
                    bumped[seat] = true;
                }
            }
        }
        Turn { before, die, face, result, bumped }
    }

    /// The place of each seat from 0, by how near home it is. The lost come last, and ties share a place.
    pub(crate) fn place(&self, seat: usize) -> usize {
        let progress = |walker: &Walker| {
            (!matches!(walker.fate, Some(Fate::PastHome | Fate::InPit))).then_some(walker.situation.cell)
        };
        self.walkers().iter().filter(|other| progress(other) > progress(&self.walkers[seat])).count()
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
    pub(crate) before: Standings,
    pub(crate) die: usize,
    pub(crate) face: u8,
    pub(crate) result: RollResult,
    /// By seat.
    pub(crate) bumped: [bool; MAX_WALKERS],
}

/// The rules of Homeward: one to four walkers on their way home.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Account", try_from = "Account")]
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

/// A walk as a server tells it: the rolls so far, and nothing of those to come. The reader walks them again, which
/// checks them.
#[derive(Serialize, Deserialize)]
struct Account {
    setup: Setup,
    first: usize,
    /// The die and the face of each.
    rolls: Vec<(usize, u8)>,
    /// How many each walker has had.
    hints: [u16; MAX_WALKERS],
    spinning: Option<usize>,
    is_hinted: bool,
}

impl From<Walk> for Account {
    fn from(Walk { setup, standings, spinning, is_hinted, turns, .. }: Walk) -> Self {
        Self {
            first: turns.first().map_or(standings, |first| first.before).turn,
            rolls: turns.iter().skip(setup.kept_rolls()).map(|turn| (turn.die, turn.face)).collect(),
            setup,
            hints: standings.walkers.map(|walker| walker.hints.try_into().unwrap_or(u16::MAX)),
            spinning,
            is_hinted,
        }
    }
}

impl TryFrom<Account> for Walk {
    type Error = Refusal;

    fn try_from(account: Account) -> Result<Self, Refusal> {
        let mut walk = Self::new(&account.setup, Rng::default(), Self::REVISION)?;
        if account.first >= walk.standings.count {
            return Err(Refusal::OutOfTurn);
        }
        walk.standings.turn = account.first;
        walk.repeat(&account.rolls)?;
        if account.spinning.is_some_and(|die| !walk.may_roll(die)) {
            return Err(Refusal::NoSuchDie);
        }
        for (walker, hints) in walk.standings.walkers.iter_mut().zip(account.hints) {
            walker.hints = hints.into();
        }
        Ok(Self { spinning: account.spinning, is_hinted: account.is_hinted, ..walk })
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
