//! The state of a match, and what each action does to it.

mod bet;
mod bet_set;
pub(crate) mod classic;
mod dice;
mod house;
mod refusal;
mod resolution;
mod table;

use std::borrow::Borrow;

pub(crate) use bet::Bet;
pub(crate) use bet_set::BetSet;
use classic::{Round, STAKE_STEP};
pub(crate) use dice::{Dice, Hardway, Number, Pair, Totals};
pub(crate) use house::{Commission, OddsLimit};
pub use house::{House, HouseError};
use parlor_engine::{Rng, Rules, Seat, StateHasher};
pub(crate) use refusal::Refusal;
pub(crate) use resolution::{COMMISSION_PARTS, Payout, Phase, Resolution, Working};
use serde::{Deserialize, Serialize};
pub(crate) use table::{Settlement, Table};

/// A number of chips.
pub(crate) type Chips = u64;

/// The most chips that a player may play with. Even at 999 to 1, a win on them all fits in [`Chips`].
pub(crate) const HOUSE_LIMIT: Chips = 1_000_000_000_000_000;

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    /// One round of the two-roll game.
    #[default]
    Classic,
    /// One shooter's turn at the full table.
    Casino,
}

impl Mode {
    /// Whether a match can start with these chips.
    pub(crate) fn can_start_with(self, chips: Chips) -> bool {
        let min_stake = if self == Self::Classic { STAKE_STEP } else { 1 };
        (min_stake..=HOUSE_LIMIT).contains(&chips)
    }
}

/// What a match starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// Which game.
    pub(crate) mode: Mode,
    /// The chips in hand.
    pub(crate) rack: Chips,
    /// The casino's rules. Classic has none.
    #[serde(default, skip_serializing_if = "House::is_usual")]
    pub(crate) house: House,
    /// With one, the match is a set number of rolls, whoever shoots them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) challenge: Option<Challenge>,
}

/// To hold `goal` chips after the last of `rolls`. Bets that are then still up count at their stakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) goal: Chips,
    pub(crate) rolls: u32,
}

impl Setup {
    /// A match of `mode` with `rack` chips in hand.
    pub(crate) fn new(mode: Mode, rack: Chips) -> Self {
        Self { mode, rack, house: House::USUAL, challenge: None }
    }

    /// The same under the rules of `house`.
    pub(crate) fn in_house(self, house: House) -> Self {
        Self { house, ..self }
    }
}

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Classic: stake these chips and make the first roll.
    Open(Chips),
    /// Casino: add chips to a bet.
    Bet(Bet, Chips),
    /// Casino: take a bet back.
    TakeDown(Bet),
    /// Casino: call a bet on or off.
    Call(Bet, Working),
    /// Casino: take the rack from a bare table to one with these rules.
    MoveTo(House),
    /// Throw the dice; in Classic, for the second time.
    Roll,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Chips were added to a bet.
    Placed(Bet, Chips),
    /// A bet was taken back.
    TakenDown(Bet, Chips),
    /// A bet was called on or off.
    Called(Bet, Working),
    /// The house rules changed.
    Moved,
    /// The dice were thrown. What they settled follows.
    Rolled(Dice),
    /// The roll decided or moved a bet.
    Settled(Settlement),
}

/// The state of the mode being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Classic(Round),
    Casino(Box<Table>),
}

/// A match: one round of Classic, one shooter's turn in the casino, or a challenge there.
#[derive(Clone, Debug)]
pub struct Turn {
    pub(crate) board: Board,
    pub(crate) setup: Setup,
    pub(crate) rolls: u32,
    pub(crate) last_roll: Option<Dice>,
    rng: Rng,
}

impl Turn {
    /// The chips in hand.
    pub(crate) fn rack(&self) -> Chips {
        match &self.board {
            Board::Classic(round) => round.rack,
            Board::Casino(table) => table.rack(),
        }
    }

    /// The table, in a casino match.
    pub(crate) fn table(&self) -> Option<&Table> {
        match &self.board {
            Board::Classic(_) => None,
            Board::Casino(table) => Some(table),
        }
    }

    /// The rack, and every open bet at its stake.
    pub(crate) fn worth(&self) -> Chips {
        match &self.board {
            Board::Classic(round) => round.rack + round.staked(),
            Board::Casino(table) => table.worth(),
        }
    }

    /// What a player who left now would keep: the rack, and the bets that may be taken down.
    pub(crate) fn keepable(&self) -> Chips {
        let free = |table: &Table| table.bets().filter(|bet| !table.must_stay(bet.0)).map(|bet| bet.1).sum();
        self.rack() + self.table().map_or(0, free)
    }
}

impl Rules for Turn {
    const GAME: &str = "craps";
    /// 2: lay bets work on a come-out roll. 3: house rules, put bets and calls.
    const REVISION: u32 = 3;
    const TAKES_TURNS: bool = true;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Self;

    fn new(setup: &Setup, rng: Rng, revision: u32) -> Result<Self, Refusal> {
        let board = match setup.mode {
            Mode::Classic => Board::Classic(Round::new(setup.rack)?),
            Mode::Casino if setup.rack == 0 => return Err(Refusal::BeyondRack { cost: 1, rack: 0 }),
            Mode::Casino => {
                Board::Casino(Box::new(Table::in_house(setup.house, setup.rack)?.under_revision(revision)))
            }
        };
        Ok(Self { board, setup: *setup, rolls: 0, last_roll: None, rng })
    }

    fn act(&mut self, _: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        // The dice use a copy of the generator, so that a bet or a refusal does not change the next roll.
        let mut rng = self.rng.clone();
        let dice = Dice::throw(&mut rng);
        let first_event = events.len();
        match (&mut self.board, *action) {
            (Board::Classic(round), Action::Open(stake)) => round.open(stake, dice)?,
            (Board::Classic(round), Action::Roll) => round.roll_again(dice)?,
            (Board::Casino(table), Action::Roll) => {
                table.roll(dice, |settled| events.push(Event::Settled(settled)))?
            }
            (Board::Casino(table), Action::Bet(bet, stake)) => {
                table.bet(bet, stake)?;
                events.push(Event::Placed(bet, stake));
                return Ok(());
            }
            (Board::Casino(table), Action::TakeDown(bet)) => {
                events.push(Event::TakenDown(bet, table.take_down(bet)?));
                return Ok(());
            }
            (Board::Casino(table), Action::Call(bet, working)) => {
                table.call(bet, working)?;
                events.push(Event::Called(bet, working));
                return Ok(());
            }
            (Board::Casino(table), Action::MoveTo(house)) if self.setup.challenge.is_none() => {
                table.move_to(house)?;
                events.push(Event::Moved);
                return Ok(());
            }
            _ => return Err(Refusal::NotNow),
        }
        events.insert(first_event, Event::Rolled(dice));
        self.rng = rng;
        self.rolls = self.rolls.saturating_add(1);
        self.last_roll = Some(dice);
        Ok(())
    }

    fn is_over(&self) -> bool {
        match &self.board {
            Board::Classic(round) => round.has_won().is_some(),
            Board::Casino(table) => {
                let has_run_out = match self.setup.challenge {
                    Some(challenge) => self.rolls >= challenge.rolls,
                    // A bet that rested through the seven-out carries the match into the next turn.
                    None => self.rolls > 0 && !table.phase().has_begun && table.staked() == 0,
                };
                has_run_out || !Mode::Casino.can_start_with(table.worth())
            }
        }
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.setup.mode as u8).int(self.rolls).rng(&self.rng);
        if let Some(Challenge { goal, rolls }) = self.setup.challenge {
            hasher.int(goal).int(rolls);
        }
        match &self.board {
            Board::Classic(round) => round.hash(hasher),
            Board::Casino(table) => table.hash(hasher),
        }
    }
}
